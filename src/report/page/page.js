// The selection that ties the views of a loop together, the address that records it, and the findings.

const report = JSON.parse(byId("data").textContent);
const entries = entriesOf(report);
const timeline = new Timeline(select, saveView);
let entry = null, sides = [], listings = [], activeSide = null;

function explainWait(side, row) {
  if (row.stallCycles === 0) return [" It waited for nothing."];
  const drawn = row.started - row.reached, awaited = side.rows[row.waitedFor];
  const parts = [` It loses ${whole(row.stallCycles)} cycles on average`,
    drawn > 0 && drawn !== row.stallCycles ? `, and ${whole(drawn)} in the iteration that is drawn,` : "", ` to: ${row.stall}.`];
  if (!awaited) return parts;
  return [...parts, " It waited for ", link(() => select(side, awaited.index), `${placeName(awaited.line)}, `, element("code", "", awaited.text)),
    row.waitedAcross > 0 ? `, from ${plural(row.waitedAcross, "iteration")} earlier.` : "."];
}

function explainChange(side, row) {
  const other = sides.find((candidate) => candidate !== side), counterpart = other?.rows[row.counterpart];
  if (!other) return [];
  if (!counterpart)
    return [isPadding(row) ? " Waits and nops are placed anew, so the selected one has no counterpart."
      : side === sides[0] ? " The selected instruction is not in the new loop." : " The selected instruction is new."];
  const rewritten = side === sides[0] ? counterpart : row;
  const renamings = rewritten.renamed.map(([at, length, oldName]) => `${oldName} → ${rewritten.text.slice(at, at + length)}`);
  return [" ", link(() => select(other, counterpart.index), `${other.name}: ${placeName(counterpart.line)}, cycle ${whole(counterpart.started)}`),
    rewritten.stage > 0 ? `; it now runs ${plural(rewritten.stage, "iteration")} behind` : "",
    renamings.length > 0 ? `; renamed ${[...new Set(renamings)].join(", ")}.` : "."];
}

function select(side, wanted) {
  const row = side.rows[Math.min(Math.max(wanted, 0), side.rows.length - 1)];
  activeSide = side;
  for (const each of sides) {
    each.selected = each === side ? row.index : row.counterpart;
    each.awaited = each === side && row.stallCycles > 0 ? row.waitedFor : -1;
  }
  for (const listing of listings) listing.showSelection();
  timeline.reveal(row);
  const isAccess = UNITS[row.unit] === "LDS" || UNITS[row.unit] === "memory";
  byId("inspector").replaceChildren(element("b", "", `${side.name}, ${placeName(row.line)}: `), element("code", "", row.text),
    ` issues at cycle ${whole(row.started)}${isAccess ? ` and is done at ${whole(row.finished)}` : ""}.`,
    ...explainWait(side, row), ...explainChange(side, row));
  saveView();
}

// An instruction with no counterpart, such as a wait, goes by the next one that has one.
function switchTo(side) {
  if (side === activeSide) return select(side, side.selected);
  const { rows, selected } = activeSide, isTied = (row) => row.counterpart >= 0;
  const nearest = rows.slice(Math.max(selected, 0)).find(isTied) ?? rows.findLast(isTied);
  return select(side, nearest?.counterpart ?? 0);
}

function showLoop(chosen) {
  entry?.row.removeAttribute("aria-current");
  entry = chosen;
  entry.row.ariaCurrent = "true";
  byId("detail").hidden = false;
  byId("loop-name").textContent = `${titleOf(entry.kernel)} ${entry.loop.label}`;
  sides = sidesOf(entry.loop);
  [activeSide] = sides;
  listings = sides.map((side) => new Listing(side, select));
  byId("listings").replaceChildren(...listings.map((listing) => listing.node));
  byId("inspector").replaceChildren(element("span", "faint", "Select an instruction in a listing or a timeline to see what it waited for."));
  showUsage(entry.kernel);
  showDiagnosis(entry.loop, sides, select);
  timeline.show(sides);
}

// Browsers limit how often the address may change, so it follows after a pause.
let pendingSave = 0;
function saveView() {
  const PAUSE = 100;
  clearTimeout(pendingSave);
  pendingSave = setTimeout(() => {
    const view = new URLSearchParams({ loop: entries.indexOf(entry) });
    if (activeSide.selected >= 0) view.set(activeSide.name.toLowerCase().replace("loop", "row"), activeSide.selected);
    if (timeline.zoom > 1) view.set("zoom", timeline.zoom.toFixed(2));
    history.replaceState(null, "", `#${view}`);
  }, PAUSE);
}

function restoreView() {
  const view = new URLSearchParams(location.hash.slice(1));
  const chosen = [entries[view.get("loop")], entries[0]].find((candidate) => candidate?.loop);
  if (!chosen) return;
  showLoop(chosen);
  byId("summary").scrollTop = chosen.row.offsetTop - byId("summary").clientHeight / 2;
  const side = view.has("after") ? sides.at(-1) : sides[0], row = view.get("after") ?? view.get("before") ?? view.get("row");
  if (row !== null) select(side, Math.trunc(row) || 0);
  if (view.get("zoom") > 1) timeline.zoomBy(Number(view.get("zoom")));
}

function findingItem(finding) {
  const place = placeOf(finding), holds = (row) => row[0] === place;
  const home = entries.find(({ kernel, loop }) => (kernel.part ?? "") === (finding.part ?? kernel.part ?? "") && loop?.listing.some(holds));
  const where = home ? link(() => {
    showLoop(home);
    select(sides[0], home.loop.listing.findIndex(holds));
    byId("inspector").scrollIntoView({ block: "center" });
  }, placeName(place)) : placeName(place);
  return element("li", "", element("b", finding.severity, finding.severity), where, `: ${finding.message} `,
    element("span", "faint", `[${finding.check}] `), finding.fixed_by_rewrite ? element("span", "good", "✓ fixed by the rewrite") : "");
}

function fillPage() {
  document.title = `gcnweave: ${report.file}`;
  byId("file").textContent = report.file;
  const assuming = report.assumptions.map((name) => ` Assuming ${name}.`).join("");
  byId("subtitle").textContent = `${report.target}. All times are modelled; no GPU measured them.${assuming}`;
  byId("legend").append("Stalls: ", ...Object.keys(CAUSES).flatMap((name) => [element("span", "", causeBadge(name), name), " "]));
  for (const each of entries) {
    each.row = byId("loops").appendChild(summaryRow(each, () => {
      showLoop(each);
      saveView();
    }));
  }
  const FEW_ROWS = 7;
  byId("filter").hidden = entries.length <= FEW_ROWS;
  for (const finding of report.findings) byId("findings").append(findingItem(finding));
  if (report.findings.length === 0) byId("findings").append(element("li", "faint", "None."));
  filterRows("");
}

function filterRows(text) {
  for (const { row } of entries) row.hidden = !row.dataset.names.includes(text.toLowerCase());
  const shown = entries.filter(({ row }) => !row.hidden);
  byId("summary").hidden = shown.length === 0;
  byId("empty").hidden = shown.some(({ loop }) => loop);
  byId("empty").textContent = shown.length > 0 ? "There is no loop here, so there is nothing to time or to rewrite."
    : text ? `No kernel's name contains “${text}”.` : "This file holds no function for a gfx9 GPU.";
}

function toggleHelp() {
  byId("help").hidden = !byId("help").hidden;
  byId("help-button").ariaExpanded = String(!byId("help").hidden);
}

function connectControls() {
  const zooms = { "+": 2, "=": 2, "-": 0.5, "0": 0 };
  for (const [id, key] of [["zoom-in", "+"], ["zoom-out", "-"], ["zoom-fit", "0"]])
    byId(id).addEventListener("click", () => timeline.zoomBy(zooms[key]));
  byId("timeline").addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey) return;
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key], side = { ArrowUp: sides[0], ArrowDown: sides.at(-1) }[event.key];
    if (event.key in zooms) timeline.zoomBy(zooms[event.key]);
    else if (step) select(activeSide, activeSide.selected + step);
    else if (side) switchTo(side);
    else return;
    event.preventDefault();
  });
  byId("help-button").addEventListener("click", toggleHelp);
  document.addEventListener("keydown", (event) => {
    if (event.target === byId("filter") || event.ctrlKey || event.metaKey) return;
    if (event.key === "?") toggleHelp();
    if (event.key === "w" && activeSide?.awaited >= 0) select(activeSide, activeSide.awaited);
  });
  byId("filter").addEventListener("input", (event) => filterRows(event.target.value));
  window.addEventListener("hashchange", restoreView);
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersDark.addEventListener("change", () => timeline.draw());
  byId("theme").addEventListener("click", () => {
    const root = document.documentElement.dataset;
    root.theme = (root.theme ?? (prefersDark.matches ? "dark" : "light")) === "dark" ? "light" : "dark";
    timeline.draw();
  });
}

fillPage();
connectControls();
restoreView();
