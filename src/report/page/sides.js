// A loop or a region before and after its rewrite, and what ties the instructions of the two.

// `file` is the one that its lines belong to.
function sideOf(name, file, timing) {
  const rows = timing.listing.map(
    ([line, text, source, unit, reached, started, length, finished, stallCycles, stall, waitedFor, waitedAcross, origin, renamed, stage], index) =>
      ({ line, text, source, unit, reached, started, length, finished, stallCycles, stall, waitedFor, waitedAcross, origin, renamed, stage,
        index, traced: timing.measured?.[index], counterparts: [], change: "" }));
  return { name, file, timing, rows, selected: -1, related: [], awaited: -1 };
}

const isWork = (row) => !isPadding(row) && UNITS[row.unit] !== "control";

function tie(original, row) {
  original.counterparts.push(row.index);
  row.counterparts.push(original.index);
}

const operation = ({ text }) => mnemonicOf(text).replace(/_e(32|64)$/, "");

function changeOf(row, original) {
  if (row.stage > 0) return `i−${row.stage}`;
  if (!original) return isWork(row) ? "new" : "";
  if (operation(original) === operation(row)) return "";
  return row.isHalf ? "half" : "changed";
}

function sidesOfLoop(loop) {
  if (!loop.after) return [sideOf("Loop", report.file, loop)];
  const before = sideOf("Before", report.file, loop), after = sideOf("After", report.output, loop.after);
  for (const row of after.rows) {
    const original = before.rows[row.origin];
    if (original) tie(original, row);
    row.isHalf = Boolean(original) && operation(original) === operation(row).replace("v_", "v_pk_") && row.text.startsWith("v_");
    row.change = changeOf(row, original);
  }
  for (const row of before.rows) row.change = row.counterparts.length === 0 && isWork(row) ? "gone" : "";
  return [before, after];
}

// Either may be missing. Outside loops, instructions are tied by their text.
function sidesOfRegion(old, rewritten, isRewritten) {
  const before = old && sideOf(isRewritten ? "Before" : "Code", report.file, old.timing);
  const after = rewritten && sideOf("After", report.output, rewritten.timing);
  if (!before || !after) return [before ?? after];
  const untied = Map.groupBy(before.rows.filter(isWork), (row) => row.text);
  for (const row of after.rows) {
    const original = untied.get(row.text)?.shift();
    if (original) tie(original, row);
  }
  return [before, after];
}
