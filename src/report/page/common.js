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
  "unit busy": { letter: "·", colour: "#8892a066" },
};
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

// One version of a loop, with the columns of its listing named.
function sideOf(name, timing) {
  const rows = timing.listing.map(
    ([line, text, source, unit, reached, started, length, finished, stallCycles, stall, waitedFor, origin, renamed], index) =>
      ({ line, text, source, unit, reached, started, length, finished, stallCycles, stall, waitedFor, origin, renamed,
        traced: timing.measured?.[index] }));
  return { name, timing, rows, selected: -1 };
}
