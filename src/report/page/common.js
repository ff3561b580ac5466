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
  "matrix unit": { letter: "X", colour: "#b5d96a" },
  "VALU": { letter: "V", colour: "#8fb4f5" },
  "scalar unit": { letter: "S", colour: "#b4bcc8" },
  "instruction fetch": { letter: "F", colour: "#e8a3a3" },
  "issue": { letter: "I", colour: "#5fc79a" },
};
const causeOf = (stall) => CAUSES[stall] ?? CAUSES.issue;
const mnemonicOf = (text) => text.split(/\s/)[0];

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
const microseconds = (time) => `${time.toPrecision(Math.max(3, whole(time).replaceAll(",", "").length))} µs`;
