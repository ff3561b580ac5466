// In words: what the selected instruction waited for, and what the rewrite did with it.

const rowLink = (side, row, onSelect) => link(() => onSelect(side, row.index), `${placeName(row.line)}, `, element("code", "", row.text));

// The other waves run the same code, so what holds them is what held this one on its way here.
function explainBarrier(side, row, onSelect) {
  const isBarrier = (other) => mnemonicOf(other.text) === "s_barrier";
  const earlier = [...side.rows.slice(row.index + 1), ...side.rows.slice(0, row.index)];
  const since = earlier.slice(earlier.findLastIndex(isBarrier) + 1);
  const weight = (other) => other.stallCycles + other.length;
  const heaviest = since.reduce((best, other) => (weight(other) > weight(best) ? other : best), since[0]);
  const work = Object.entries(Object.groupBy(since.filter(isWork), (other) => UNITS[other.unit])).map(([unit, rows]) => `${rows.length} ${unit}`);
  return [" It waits for the other waves of its workgroup", work.length > 0 ? ` to get through the instructions ahead of it (${work.join(", ")})` : "",
    ...(heaviest ? [". Of those, the longest is ", rowLink(side, heaviest, onSelect)] : []), "."];
}

function explainBusyUnit(side, row, onSelect) {
  const unit = row.stall === "matrix unit" ? "matrix" : row.stall === "VALU" ? "VALU" : "scalar";
  const own = side.rows.slice(0, row.index).findLast((other) =>
    (UNITS[other.unit] === unit || UNITS[other.unit] === "matrix") && other.started + other.length > row.reached);
  const sharers = side.timing.waves - 1, others = `the ${unit} work of the ${plural(sharers, "other wave")} on its SIMD`;
  if (own) return [" It waits for this wave's ", rowLink(side, own, onSelect), sharers > 0 ? `, and takes turns with ${others}.` : "."];
  return [sharers > 0 ? ` It waits for ${others}.` : " It waits for earlier work of this wave."];
}

function explainWait(side, row, onSelect) {
  const drawn = row.started - row.reached, awaited = side.rows[row.waitedFor], isLoop = side.timing.bound > 0;
  if (row.stallCycles === 0 && drawn === 0) return [" It waited for nothing."];
  const parts = [` It loses ${row.stallCycles === 0 ? "under 1 cycle" : plural(row.stallCycles, "cycle")}${isLoop ? " on average" : ""}`,
    drawn > 0 && drawn !== row.stallCycles ? `, and ${whole(drawn)} in the iteration that is drawn,` : "", ` to: ${row.stall}.`];
  if (awaited)
    return [...parts, " It waited for ", rowLink(side, awaited, onSelect),
      row.waitedAcross > 0 ? `, from ${plural(row.waitedAcross, "iteration")} earlier.` : "."];
  if (row.stall === "barrier") return [...parts, ...explainBarrier(side, row, onSelect)];
  if (["matrix unit", "VALU", "scalar unit"].includes(row.stall)) return [...parts, ...explainBusyUnit(side, row, onSelect)];
  return [...parts, !isLoop && row.stall.endsWith("wait") ? " It waited for an access of an earlier region." : ""];
}

function explainChange(sides, side, row, onSelect) {
  const other = sides.find((candidate) => candidate !== side);
  if (!other) return [];
  if (row.counterparts.length === 0)
    return [isPadding(row) ? " Waits and nops are placed anew, so the selected one has no counterpart."
      : side.timing.bound === 0 ? " The other version has no instruction with this text."
        : side === sides[0] ? " The selected instruction is not in the new loop." : " The selected instruction is new."];
  const linkTo = (home, target) => link(() => onSelect(home, target.index), `${home.name}: ${placeName(target.line)}, cycle ${whole(target.started)}`);
  const detailsOf = (rewritten) => {
    const renamings = new Set(rewritten.renamed.map(([at, length, oldName]) => `${oldName} → ${rewritten.text.slice(at, at + length)}`));
    return (rewritten.isHalf ? "; one half of it" : "")
      + (rewritten.stage > 0 ? `; it now runs ${plural(rewritten.stage, "iteration")} behind` : "")
      + (renamings.size > 0 ? `; renamed ${[...renamings].join(", ")}.` : ".");
  };
  const counterparts = row.counterparts.map((index) => other.rows[index]);
  if (side === sides[0]) return counterparts.flatMap((rewritten) => [" ", linkTo(other, rewritten), detailsOf(rewritten)]);
  const siblings = counterparts[0].counterparts.filter((index) => index !== row.index);
  return [" ", linkTo(other, counterparts[0]), detailsOf(row), ...siblings.flatMap((index) => [" Also ", linkTo(side, side.rows[index]), "."])];
}

function showInspector(sides, side, row, onSelect) {
  const isAccess = UNITS[row.unit] === "LDS" || UNITS[row.unit] === "memory";
  byId("inspector").replaceChildren(element("b", "", `${side.name}, ${placeName(row.line)}: `), element("code", "", row.text),
    row.source ? ` (${row.source})` : "", ` issues at cycle ${whole(row.started)}${isAccess ? ` and is done at ${whole(row.finished)}` : ""}.`,
    ...explainWait(side, row, onSelect), ...explainChange(sides, side, row, onSelect));
}
