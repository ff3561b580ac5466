// The summary, the findings, and the selection that ties the views of a loop together.

const report = JSON.parse(byId("data").textContent);
const timeline = new Timeline(select);
let sides = [], listings = [], activeSide = null;

function explain(side, row) {
  const parts = [element("b", "", `${side.name}, line ${row.line}: `), element("code", "", row.text), ` issues at cycle ${whole(row.started)}`];
  if (row.unit === 3 || row.unit === 4) parts.push(` and is done at ${whole(row.finished)}`);
  const awaited = side.rows[row.waitedFor];
  if (row.stallCycles === 0) parts.push(". It waited for nothing.");
  else parts.push(`. It loses ${whole(row.stallCycles)} cycles on average to: ${row.stall}`,
    ...(awaited ? [`. It waited for line ${awaited.line}, `, element("code", "", awaited.text)] : []), ".");
  if (sides.some((other) => other.selected < 0)) parts.push(" The other version has no counterpart of it.");
  byId("inspector").replaceChildren(...parts);
}

function select(side, wanted) {
  const index = Math.min(Math.max(wanted, 0), side.rows.length - 1);
  const [before, after] = sides;
  activeSide = side;
  side.selected = index;
  if (side === after) before.selected = after.rows[index].origin;
  else if (after) after.selected = after.rows.findIndex((row) => row.origin === index);
  for (const listing of listings) listing.reveal();
  timeline.reveal(side.rows[index]);
  explain(side, side.rows[index]);
}

function showLoop(kernel, loop, tableRow) {
  for (const other of byId("loops").querySelectorAll("[aria-current]")) other.removeAttribute("aria-current");
  tableRow.ariaCurrent = "true";
  byId("detail").hidden = false;
  byId("loop-name").textContent = `${kernel.name} ${loop.label}`;
  sides = loop.after ? [sideOf("Before", loop), sideOf("After", loop.after)] : [sideOf("Loop", loop)];
  activeSide = sides[0];
  listings = sides.map((side) => new Listing(side, select));
  byId("listings").replaceChildren(...listings.map((listing) => listing.node));
  for (const listing of listings) listing.draw();
  byId("inspector").replaceChildren(element("span", "faint", "Select an instruction in a listing or a timeline to see what it waited for."));
  timeline.show(sides);
}

function gauge(loop) {
  const last = loop.after ?? loop, longest = Math.max(loop.cycles, last.cycles);
  const bar = (className, side, cycles) => {
    const node = element("i", className);
    node.style[side] = `${100 * cycles / longest}%`;
    return node;
  };
  const bars = [bar("", "width", loop.cycles), ...(loop.after ? [bar("after", "width", last.cycles)] : []), bar("bound", "left", last.bound)];
  return [element("span", "gauge", ...bars), `+${Math.round(100 * (last.cycles / last.bound - 1))}% of ${whole(last.bound)}`];
}

function outcome(loop) {
  if (loop.after) {
    const elsewhere = loop.speedup < 1.01 ? `; ${loop.best_case.speedup.toFixed(2)}× with ${loop.best_case.with}` : "";
    return [element("span", "good", `✓ proved, ${loop.speedup.toFixed(2)}× modelled`), elsewhere];
  }
  return [loop.reason ? `Left alone: ${loop.reason}` : `Bound by ${loop.bound_by}`];
}

function summaryRow(kernel, loop) {
  const change = (item, show) => (item.after && show(item.after) !== show(item) ? `${show(item)} → ${show(item.after)}` : show(item));
  const limit = (kernel.after ?? kernel).limited_by;
  const cells = [
    [element("b", "", kernel.name), " ", loop?.label ?? ""],
    loop ? [change(loop, (timing) => whole(timing.cycles)),
      ...(loop.measured ? [` (${whole(loop.measured_cycles)} measured)`] : [])] : [],
    loop ? gauge(loop) : [],
    loop?.mfmas ? [change(loop, (timing) => `${Math.round(100 * timing.mfma_utilization)}%`)] : [],
    [change(kernel, (usage) => `${usage.vgprs} + ${usage.agprs}`)],
    [`${whole(kernel.lds_bytes)} B`],
    [change(kernel, (usage) => String(usage.occupancy)), element("span", "faint", limit === "waves" ? " (the most)" : ` (by ${limit.toUpperCase().replace("RS", "Rs")})`)],
    loop ? outcome(loop) : ["No loops"],
  ];
  const row = element("tr", "", ...cells.map((children) => element("td", "", ...children)));
  row.firstChild.title = kernel.name;
  if (!loop) return row;
  row.tabIndex = 0;
  row.addEventListener("click", () => showLoop(kernel, loop, row));
  row.addEventListener("keydown", (event) => {
    const rows = [...byId("loops").querySelectorAll("tr[tabindex]:not([hidden])")];
    const target = rows[rows.indexOf(row) + { ArrowDown: 1, ArrowUp: -1, Enter: 0, " ": 0 }[event.key]];
    if (!target) return;
    event.preventDefault();
    target.focus();
    target.click();
  });
  return row;
}

function fillPage() {
  document.title = `gcnweave: ${report.file}`;
  byId("file").textContent = report.file;
  const assuming = report.assumptions.map((name) => ` Assuming ${name}.`).join("");
  byId("subtitle").textContent = `${report.target}. All times are modelled; no GPU measured them.${assuming}`;
  byId("legend").append("Stalls: ", ...Object.keys(CAUSES).flatMap((name) => [element("span", "", causeBadge(name), name), " "]));
  for (const kernel of report.kernels)
    for (const loop of kernel.loops.length > 0 ? kernel.loops : [null]) byId("loops").append(summaryRow(kernel, loop));
  byId("filter").hidden = byId("loops").children.length <= 7;
  for (const { severity, line, message, check } of report.findings)
    byId("findings").append(element("li", "", element("b", severity, severity), `line ${line}: ${message} `, element("span", "faint", `[${check}]`)));
  if (report.findings.length === 0) byId("findings").append(element("li", "faint", "None."));
  byId("loops").querySelector("tr[tabindex]")?.click();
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
    else if (side) select(side, side.selected);
    else return;
    event.preventDefault();
  });
  byId("filter").addEventListener("input", (event) => {
    for (const row of byId("loops").children)
      row.hidden = !row.firstChild.textContent.toLowerCase().includes(event.target.value.toLowerCase());
  });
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
