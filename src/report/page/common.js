// What the parts of the page share. Text from the input only ever becomes text nodes.

const UNITS = ["matrix", "VALU", "scalar", "LDS", "memory", "control"];

// Every cause has a letter as well as a colour.
const CAUSES = {
  "LDS wait": { letter: "L", colour: "#56c4e8" },
  "memory wait": { letter: "M", colour: "#e58fd0" },
  "barrier": { letter: "B", colour: "#f2894e" },
  "LDS queue": { letter: "q", colour: "#a9dbd2" },
  "memory queue": { letter: "Q", colour: "#c2aef5" },
  "hazard nop": { letter: "N", colour: "#ead34f" },
  "branch": { letter: "J", colour: "#c9b79c" },
  "unit busy": { letter: "·", colour: "#b4bcc8" },
};
const WORK_COLOUR = "#5fc79a";
const causeOf = (stall) => CAUSES[stall] ?? CAUSES["unit busy"];

const byId = (id) => document.getElementById(id);
const whole = (number) => Math.round(number).toLocaleString("en-US");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function causeBadge(stall) {
  const badge = element("span", "cause", causeOf(stall).letter);
  badge.style.background = causeOf(stall).colour;
  badge.title = stall;
  return badge;
}

function link(onClick, ...children) {
  const button = element("button", "link", ...children);
  button.type = "button";
  button.addEventListener("click", onClick);
  return button;
}

const plural = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
const factor = (speedup) => `${speedup.toFixed(2)}×`;
// A binary has addresses in place of lines.
const placeOf = (item) => (item.address === undefined ? item.line : `0x${item.address.toString(16)}`);
const placeName = (place) => (typeof place === "number" ? `line ${place}` : place);
const isPadding = (row) => /^s_(waitcnt|nop)\b/i.test(row.text);

// One version of a loop, with the columns of its listing named.
function sideOf(name, timing) {
  const rows = timing.listing.map(
    ([line, text, source, unit, reached, started, length, finished, stallCycles, stall, waitedFor, waitedAcross, origin, renamed, stage], index) =>
      ({ line, text, source, unit, reached, started, length, finished, stallCycles, stall, waitedFor, waitedAcross, origin, renamed, stage,
        index, traced: timing.measured?.[index], counterpart: -1, change: "" }));
  return { name, timing, rows, selected: -1, awaited: -1 };
}

// Ties each instruction to its counterpart, and names what the rewrite did with the others.
function sidesOf(loop) {
  if (!loop.after) return [sideOf("Loop", loop)];
  const before = sideOf("Before", loop), after = sideOf("After", loop.after);
  for (const row of after.rows) {
    const original = before.rows[row.counterpart = row.origin];
    const isOther = original && original.text.split(/\s/)[0] !== row.text.split(/\s/)[0];
    if (original?.counterpart < 0) original.counterpart = row.index;
    row.change = row.stage > 0 ? `i−${row.stage}` : (original ? isOther : true) && !isPadding(row) && row.unit < 5 ? "new" : "";
  }
  for (const row of before.rows) row.change = row.counterpart < 0 && !isPadding(row) && row.unit < 5 ? "gone" : "";
  return [before, after];
}
