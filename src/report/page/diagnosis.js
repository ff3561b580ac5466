// Why the chosen loop is slow, and what would help.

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
  const colourOf = (cause) => (cause === "issue" ? WORK_COLOUR : causeOf(cause).colour);
  const shown = Object.entries(causes).filter(([, amount]) => amount >= 0.5);
  const bar = element("div", "shares", ...shown.map(([cause, amount]) => {
    const share = element("i", "");
    Object.assign(share.style, { width: `${100 * amount / longest}%`, background: colourOf(cause) });
    share.title = `${cause}: ${whole(amount)}`;
    return share;
  }));
  const words = shown.map(([cause, amount]) =>
    `${cause} ${whole(amount)}${cause === "memory wait" && onSpills > 0 ? ` (${whole(onSpills)} on spills)` : ""}`);
  return element("div", "", bar, element("p", "", element("b", "", `${side.name}, ${whole(cycles)}: `), words.join(", ")));
}

function showDiagnosis(loop, sides, onSelect) {
  const last = sides.at(-1), longest = Math.max(...sides.map((side) => side.timing.cycles));
  const linkTo = (item, ...children) =>
    link(() => onSelect(last, last.rows.findIndex((row) => row.line === placeOf(item))), ...children);
  const orNone = (items, none) => (items.length > 0 ? items : [element("li", "faint", none)]);
  byId("account").replaceChildren(...sides.map((side) => accountOf(side, longest)));
  byId("stalls").replaceChildren(...orNone(last.timing.stalls.slice(0, STALLS_LISTED).map((stall) =>
    element("li", "", element("b", "", whole(stall.cycles)), " ", causeBadge(stall.cause), linkTo(stall, `${stall.cause} at ${placeName(placeOf(stall))}`),
      stall.waits_for ? `, for ${stall.waits_for.instruction.split(/\s/)[0]}` : "")), "None."));
  const { chain } = last.timing;
  byId("chain").replaceChildren(...(chain.length === 0 ? [] : [element("details", "",
    element("summary", "", `A chain of ${plural(chain.length, "wait")} takes ${whole(chain.reduce((sum, step) => sum + step.cycles, 0))} cycles`),
    ...chain.map((step) => element("div", "", `${whole(step.cycles)} `, linkTo(step.access, step.access.instruction.split(/\s/)[0]), " → ",
      linkTo(step.wait, placeName(placeOf(step.wait))))))]));
  byId("advice").replaceChildren(...orNone(loop.advice.map((item) =>
    element("li", "", item.speedup > 1 ? element("b", "good", `${factor(item.speedup)} `) : "", item.message, " ",
      item.instruction ? linkTo(item, item.source ?? placeName(placeOf(item))) : "")), "No change that was tried gains 3%."));
}
