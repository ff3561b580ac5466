// Why the chosen loop or region is slow, and what would help.

const STALLS_LISTED = 5;

function showUsage(kernel) {
  const figure = (key) => change(kernel, (usage) => whole(usage[key]));
  const lds = kernel.lds_is_lower_limit
    ? `at least ${figure("lds_bytes")} bytes of LDS (it is set at launch, so this is what its addresses reach; see --dynamic-lds)`
    : `${figure("lds_bytes")} bytes of LDS`;
  byId("usage").textContent = `${figure("vgprs")} VGPRs, ${figure("agprs")} AGPRs, ${figure("sgprs")} SGPRs, ${lds}, `
    + `${figure("scratch_bytes")} of scratch, ${kernel.workgroup_size} threads in a workgroup`;
}

function accountOf(side, longest) {
  const { stalls_by_cause: causes, spill_wait_cycles: onSpills, cycles } = side.timing;
  const shown = Object.entries(causes).filter(([, amount]) => amount >= 0.5);
  const bar = element("div", "shares", ...shown.map(([cause, amount]) => {
    const share = element("i", "");
    Object.assign(share.style, { width: `${100 * amount / longest}%`, background: causeOf(cause).colour });
    share.title = `${cause}: ${whole(amount)}`;
    return share;
  }));
  const words = shown.map(([cause, amount]) =>
    `${cause} ${whole(amount)}${cause === "memory wait" && onSpills > 0 ? ` (${whole(onSpills)} on spills)` : ""}`);
  return element("div", "", bar, element("p", "", element("b", "", `${side.name}, ${whole(cycles)}: `), words.join(", ")));
}

const orNone = (items, none) => (items.length > 0 ? items : [element("li", "faint", none)]);

function stallsOf(side, most, linkTo) {
  const items = side.timing.stalls.slice(0, most).map((stall) =>
    element("li", "", element("b", "", whole(stall.cycles)), " ", causeBadge(stall.cause), linkTo(side, stall, `${stall.cause} at ${placeName(placeOf(stall))}`),
      stall.source ? ` (${stall.source})` : "", stall.waits_for ? `, for ${mnemonicOf(stall.waits_for.instruction)}` : ""));
  return element("div", "", element("span", "faint", `${side.name}, in ${side.file}`), element("ol", "", ...orNone(items, "None.")));
}

// `loop` is missing for a region.
function showDiagnosis(loop, sides, onSelect) {
  const last = sides.at(-1), longest = Math.max(...sides.map((side) => side.timing.cycles));
  const linkTo = (side, item, ...children) =>
    link(() => onSelect(side, side.rows.findIndex((row) => row.line === placeOf(item))), ...children);
  byId("account").replaceChildren(...sides.map((side) => accountOf(side, longest)));
  byId("stalls").replaceChildren(...sides.map((side) => stallsOf(side, Math.ceil(STALLS_LISTED / sides.length), linkTo)));
  const { chain } = last.timing;
  byId("chain").replaceChildren(...(chain.length === 0 ? [] : [element("details", "",
    element("summary", "", `A chain of ${plural(chain.length, "wait")} takes ${whole(chain.reduce((sum, step) => sum + step.cycles, 0))} cycles`),
    ...chain.map((step) => element("div", "", `${whole(step.cycles)} `, linkTo(last, step.access, mnemonicOf(step.access.instruction)), " → ",
      linkTo(last, step.wait, placeName(placeOf(step.wait))))))]));
  const advice = loop?.advice ?? [];
  byId("advice-title").textContent = `Advice, by the ${advice.every((item) => item.launch_speedup) ? "launch" : "loop"}'s modelled gain`;
  byId("advice").replaceChildren(...orNone(advice.map((item) =>
    element("li", "", item.speedup > 1 ? element("b", "good", `${factor(item.launch_speedup ?? item.speedup)} `) : "", item.message, " ",
      item.instruction ? linkTo(last, item, item.source ?? placeName(placeOf(item))) : "")),
  loop ? "No change that was tried gains enough." : "Advice is given for loops."));
}
