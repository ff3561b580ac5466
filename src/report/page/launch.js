// A kernel's launch: its time against its limit, and a bar of where that time goes.

const PART_COLOURS = { start: "#b4bcc8", prologue: "#8fb4f5", body: "#8fb4f5", loop: "#5fc79a", "outer-loop": "#b5d96a",
  between: "#c9b79c", epilogue: "#e58fd0", "last round": "#f2894e" };

const launchesOf = (kernel) => [kernel.launch, kernel.after?.launch].filter(Boolean);
const regionName = (region) => (region.label ? `${region.kind} ${region.label}` : region.kind);

// The same region in the other launch. Where the rewrite has changed their number, none is.
function counterpartOf(region, own, other) {
  const alike = (launch) => launch?.regions.filter(({ kind, timing }) => kind === region.kind && timing) ?? [];
  return alike(own).length === alike(other).length ? alike(other)[alike(own).indexOf(region)] : undefined;
}

function partsOf(launch) {
  const inRegions = launch.microseconds - launch.start_microseconds - launch.last_round_microseconds;
  return [{ kind: "start", name: "starting the launch", time: launch.start_microseconds },
    ...launch.regions.map((region) => ({ kind: region.kind, name: regionName(region), time: region.share * inRegions, region })),
    { kind: "last round", name: "the last round, which leaves part of the card idle", time: launch.last_round_microseconds },
  ].filter(({ time, region }) => region || time > 0);
}

function launchBar(name, launch, longest, onOpen) {
  const LISTED = 8;
  const width = (time) => `${100 * time / longest}%`, parts = partsOf(launch);
  const captionOf = (part) => `${part.name} ${microseconds(part.time)}`;
  const opener = (part, ...children) => (part.region ? link(() => onOpen(launch, part.region), ...children) : element("span", "", ...children));
  const bar = element("div", "launch-bar", ...parts.map((part) => {
    const piece = opener(part);
    Object.assign(piece, { title: captionOf(part), tabIndex: -1 });
    Object.assign(piece.style, { width: width(part.time), background: PART_COLOURS[part.kind] });
    return piece;
  }));
  const limit = bar.appendChild(element("i", "limit"));
  limit.style.left = width(launch.limit_microseconds);
  limit.title = `limit ${microseconds(launch.limit_microseconds)}`;
  const captions = (some) => some.flatMap((part) => {
    const swatch = element("i", "swatch");
    swatch.style.background = PART_COLOURS[part.kind];
    return [element("span", "part", swatch, opener(part, captionOf(part))), " "];
  });
  const largest = new Set(parts.toSorted((a, b) => b.time - a.time).slice(0, LISTED)), rest = parts.filter((part) => !largest.has(part));
  return element("div", "", bar, element("b", "", name), ...captions(parts.filter((part) => largest.has(part))),
    rest.length > 0 ? element("details", "", element("summary", "", plural(rest.length, "smaller part")), ...captions(rest)) : "");
}

function showLaunch(kernel, onOpen) {
  const launches = launchesOf(kernel), last = launches.at(-1);
  byId("launch").hidden = !last;
  if (!last) return;
  byId("launch-title").replaceChildren(`${titleOf(kernel)}: ${launches.map((launch) => microseconds(launch.microseconds)).join(" → ")} modelled `,
    launches.length > 1 ? element("span", "good", factor(kernel.speedup)) : "");
  const transforms = new Set(kernel.loops.flatMap((loop) => loop.transforms ?? []));
  if (kernel.after?.stretches > 0) transforms.add(`${plural(kernel.after.stretches, "block")} outside loops rescheduled`);
  byId("launch-limit").textContent = `Its limit is ${microseconds(last.limit_microseconds)} (${last.limited_by}, the dark line), `
    + `for ${plural(last.workgroups, "workgroup")} in ${plural(Math.ceil(last.rounds), "round")} on an ${last.gpu}.`
    + (last.bound_by_hbm ? " HBM holds it, so only fewer bytes would help." : "")
    + (transforms.size > 0 ? ` Transforms: ${[...transforms].join(", ")}.` : "");
  const longest = Math.max(...launches.map((launch) => launch.microseconds)), names = launches.length > 1 ? ["Before ", "After "] : [""];
  byId("launch-bars").replaceChildren(...launches.map((launch, index) => launchBar(names[index], launch, longest, onOpen)));
  byId("assumed").hidden = last.assumed.length === 0;
  byId("assumed").replaceChildren(element("summary", "", plural(last.assumed.length, "assumption")),
    element("ul", "", ...last.assumed.map((sentence) => element("li", "", sentence))));
  showRoofline(launches);
}
