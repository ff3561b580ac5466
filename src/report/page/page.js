// The selection that ties the views together, the findings, and the controls.

const report = JSON.parse(byId("data").textContent);
const entries = entriesOf(report);
const timeline = new Timeline(select, saveView);
// `openRegion` is set while a region is shown in place of the entry's loop.
let entry = null, openRegion = null, sides = [], listings = [], activeSide = null;

function select(side, wanted) {
  const row = side.rows[Math.min(Math.max(wanted, 0), side.rows.length - 1)];
  activeSide = side;
  const original = side === sides[0] ? row : sides[0].rows[row.counterparts[0]];
  for (const each of sides) {
    each.selected = each === side ? row.index : row.counterparts[0] ?? -1;
    each.related = each === sides[0] ? [] : original?.counterparts ?? [];
    each.awaited = each === side && row.stallCycles > 0 ? row.waitedFor : -1;
  }
  for (const listing of listings) listing.showSelection();
  timeline.reveal(row);
  showInspector(sides, side, row, goTo);
  saveView();
}

// For links: the row comes into view, and the keys work on it.
function goTo(side, index) {
  select(side, index);
  listings[sides.indexOf(side)].takeFocus();
}

// An instruction with no counterpart, such as a wait, goes by the next one that has one.
function switchTo(side) {
  if (side === activeSide) return select(side, side.selected);
  const { rows, selected } = activeSide, isTied = (row) => row.counterparts.length > 0;
  const nearest = rows.slice(Math.max(selected, 0)).find(isTied) ?? rows.findLast(isTied);
  return select(side, nearest?.counterparts[0] ?? 0);
}

function showSides(name, shown, loop) {
  sides = shown;
  [activeSide] = sides;
  byId("detail").hidden = sides.length === 0;
  if (sides.length === 0) return;
  byId("loop-name").textContent = `${entry.kernel.demangled_name}${entry.kernel.part ? ` (${entry.kernel.part})` : ""} ${name}`;
  listings = sides.map((side) => new Listing(side, select));
  byId("listings").replaceChildren(...listings.map((listing) => listing.node));
  byId("inspector").replaceChildren(element("span", "faint", "Select an instruction in a listing or a timeline to see what it waited for."));
  showUsage(entry.kernel);
  showDiagnosis(loop, sides, goTo);
  timeline.show(sides);
}

function showRegion(launch, region) {
  const launches = launchesOf(entry.kernel), [before, after] = launches;
  openRegion = { launch: launches.indexOf(launch), region: launch.regions.indexOf(region) };
  const pair = launch === before ? [region, counterpartOf(region, before, after)] : [counterpartOf(region, after, before), region];
  showSides(`${regionName(region)}, the first time that a wave runs it`, sidesOfRegion(...pair, Boolean(after)));
}

// A kernel with no loop shows its longest region.
function showEntry(chosen) {
  const { kernel, loop } = chosen;
  if (kernel !== entry?.kernel) showLaunch(kernel, openFromBar);
  entry?.row.removeAttribute("aria-current");
  entry = chosen;
  entry.row.ariaCurrent = "true";
  openRegion = null;
  const [longest] = kernel.launch?.regions.filter(({ timing }) => timing).sort((a, b) => b.share - a.share) ?? [];
  if (!loop && longest) showRegion(kernel.launch, longest);
  else showSides(loop?.label, loop ? sidesOfLoop(loop) : [], loop);
}

function openFromBar(launch, region) {
  const labelOf = (loop) => (launch === entry.kernel.launch ? loop : loop.after ?? loop).label;
  const home = entries.find(({ kernel, loop }) => kernel === entry.kernel && loop && labelOf(loop) === region.label);
  if (region.timing) showRegion(launch, region);
  else if (home) showEntry(home);
  saveView();
}

function findingItem(finding) {
  const place = placeOf(finding), holds = (row) => row[0] === place;
  const home = entries.find(({ kernel, loop }) => (kernel.part ?? "") === (finding.part ?? kernel.part ?? "") && loop?.listing.some(holds));
  const where = home ? link(() => {
    showEntry(home);
    goTo(sides[0], home.loop.listing.findIndex(holds));
  }, placeName(place)) : placeName(place);
  return element("li", "", element("b", finding.severity, finding.severity), where, `: ${finding.message} `,
    element("span", "faint", `[${finding.check}] `), finding.fixed_by_rewrite ? element("span", "good", "✓ fixed by the rewrite") : "");
}

function fillPage() {
  document.title = `gcnweave: ${report.file}`;
  byId("file").textContent = report.file;
  const assuming = report.assumptions.map((name) => ` Assuming ${name}.`).join("");
  byId("subtitle").textContent = `${report.target}. All times are modelled; no GPU measured them.${assuming}`;
  byId("legend").append("Cycles go to: ", ...Object.keys(CAUSES).flatMap((name) => [element("span", "", causeBadge(name), name), " "]));
  for (const each of entries) {
    each.row = byId("loops").appendChild(summaryRow(each, () => {
      if (each === entry && (!openRegion || !each.loop)) return;
      showEntry(each);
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
  byId("empty").hidden = shown.length > 0;
  byId("empty").textContent = text ? `No kernel's name contains “${text}”.` : "This file holds no function for a gfx9 GPU.";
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
  document.addEventListener("keydown", (event) => {
    if (event.target === byId("filter") || event.ctrlKey || event.metaKey) return;
    if (event.key === "?") byId("help").togglePopover();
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
    saveView();
  });
}

fillPage();
connectControls();
restoreView();
