// The table of loops, the hottest first.

const AT_BOUND = 1.005;
const LIMIT_NAMES = { vgprs: "VGPRs", sgprs: "SGPRs", lds: "LDS", waves: "the hardware" };
const EVIDENCE_NAMES = { text: "the text alone", ir: "its LLVM IR", promise: "a promise" };
const limitsOf = (usage) => usage.limits.map((limit) => LIMIT_NAMES[limit]).join(" and ");
const change = (item, show) => (item.after && show(item.after) !== show(item) ? `${show(item)} → ${show(item.after)}` : show(item));
const titleOf = (kernel) => kernel.short_name + (kernel.part ? ` (${kernel.part})` : "");

function gauge(loop) {
  const last = loop.after ?? loop, longest = Math.max(loop.cycles, last.cycles);
  const bar = (className, side, cycles) => {
    const node = element("i", className);
    node.style[side] = `${100 * cycles / longest}%`;
    return node;
  };
  const bars = [bar("", "width", loop.cycles), ...(loop.after ? [bar("after", "width", last.cycles)] : []), bar("bound", "left", last.bound)];
  const over = last.cycles / last.bound;
  return [element("span", "gauge", ...bars), over < AT_BOUND ? "at its bound" : `${Math.round(100 * (over - 1))}% over ${whole(last.bound)}`];
}

// A loop that is over its bound is held by its longest wait.
function holderOf(timing) {
  const NEAR_BOUND = 1.03;
  const [longest] = Object.entries(timing.stalls_by_cause).filter(([cause]) => cause !== "issue" && cause !== timing.bound_by)
    .sort((a, b) => b[1] - a[1]);
  return timing.cycles <= timing.bound * NEAR_BOUND || !longest ? `Bound by ${timing.bound_by}`
    : `Held by ${longest[0]}, ${whole(longest[1])} cycles; its bound is set by ${timing.bound_by}`;
}

function outcome(kernel, loop) {
  if (!loop.after) return [holderOf(loop), loop.reason ? `. Left alone: ${loop.reason}` : ""];
  const changes = [loop.unrolled > 1 && `unrolled ${loop.unrolled} times`,
    loop.after.waves !== loop.waves && `at ${plural(loop.after.waves, "wave")} per SIMD where there were ${loop.waves}`].filter(Boolean);
  const traded = changes.length > 0 ? ` for the same work, ${changes.join(", ")}` : "";
  const elsewhere = loop.speedup < 1.01 ? `; ${factor(loop.best_case.speedup)} with ${loop.best_case.with}` : "";
  return [element("span", "good", `✓ proved, ${factor(loop.speedup)} modelled`), traded, elsewhere,
    element("span", "faint", ` (memory order by ${EVIDENCE_NAMES[kernel.evidence]})`)];
}

function summaryRow({ kernel, loop }, onChoose) {
  const cells = [
    [element("b", "", titleOf(kernel)), " ", loop?.label ?? ""],
    loop ? [change(loop, (timing) => whole(timing.cycles)),
      ...(loop.measured ? [` (${whole(loop.measured_cycles)} measured)`] : [])] : [],
    loop ? gauge(loop) : [],
    loop?.mfmas ? [change(loop, (timing) => `${Math.round(100 * timing.mfma_utilization)}%`)] : [],
    [kernel.lds_is_lower_limit ? "at most " : "", change(kernel, (usage) => String(usage.occupancy)),
      element("span", "faint", ` (by ${limitsOf(kernel.after ?? kernel)})`)],
    loop ? outcome(kernel, loop) : [kernel.after ? element("span", "good", `✓ proved, ${factor(kernel.speedup)} modelled; `) : "", "No loops"],
  ];
  const row = element("tr", "", ...cells.map((children) => element("td", "", ...children)));
  row.firstChild.title = kernel.demangled_name;
  row.dataset.names = `${row.firstChild.textContent} ${kernel.name} ${kernel.demangled_name}`.toLowerCase();
  row.tabIndex = 0;
  row.addEventListener("click", onChoose);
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

// One for each loop, and for each kernel that has none.
function entriesOf(report) {
  const entries = report.kernels.flatMap((kernel) => (kernel.loops.length > 0 ? kernel.loops : [null]).map((loop) => ({ kernel, loop })));
  const rank = ({ loop }) => (loop ? (loop.mfmas > 0 ? 2 : 1) : 0);
  return entries.sort((a, b) => rank(b) - rank(a) || (b.loop?.heat ?? 0) - (a.loop?.heat ?? 0));
}
