// The kernel on its card: its rate of work against its work for each byte, both on logarithmic axes.

function drawing(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function showRoofline(launches) {
  const WIDTH = 270, HEIGHT = 110, LEFT = 44, BOTTOM = 94, TOP = 8, TERA = 1e12, MARGIN = 3;
  const { roofline, footprint_bytes: bytes } = launches.at(-1);
  const { peak_operations_per_second: peak, peak_bytes_per_second: bandwidth } = roofline;
  const points = launches.map((launch) =>
    ({ intensity: launch.roofline.operations / launch.footprint_bytes, rate: 1e6 * launch.roofline.operations / launch.microseconds }));
  byId("roofline").hidden = !(bytes > 0) || points.some(({ rate }) => !(rate > 0));
  if (byId("roofline").hidden) return;
  const ridge = peak / bandwidth, intensities = [ridge, ...points.map(({ intensity }) => intensity)];
  const least = Math.min(...intensities) / MARGIN, most = Math.max(...intensities) * MARGIN;
  const slowest = Math.min(least * bandwidth, ...points.map(({ rate }) => rate / MARGIN));
  const x = (intensity) => LEFT + (WIDTH - LEFT) * Math.log(intensity / least) / Math.log(most / least);
  const y = (rate) => BOTTOM - (BOTTOM - TOP) * Math.log(rate / slowest) / Math.log(peak / slowest);
  const figure = (number) => Number(number.toPrecision(3)).toLocaleString("en-US", { maximumSignificantDigits: 3 });
  const label = (left, top, anchor, text) => drawing("text", { x: left, y: top, "text-anchor": anchor }, text);
  const last = points.at(-1);
  const caption = `Roofline: ${points.map(({ rate }) => figure(rate / TERA)).join(" → ")} of ${figure(peak / TERA)} tera ${roofline.unit} `
    + `operations a second, at ${figure(last.intensity)} for each byte`;
  byId("roofline").replaceChildren(drawing("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": caption },
    drawing("path", { class: "axes", d: `M ${LEFT} 0 V ${BOTTOM} H ${WIDTH}` }),
    drawing("path", { class: "roof", d: `M ${LEFT} ${y(least * bandwidth)} L ${x(ridge)} ${TOP} H ${WIDTH}` }),
    label(LEFT - 4, TOP + 3, "end", figure(peak / TERA)), label(LEFT - 4, BOTTOM, "end", figure(slowest / TERA)),
    label(LEFT, HEIGHT - 3, "start", figure(least)), label(WIDTH, HEIGHT - 3, "end", figure(most)),
    label((LEFT + WIDTH) / 2, HEIGHT - 3, "middle", "operations per byte"),
    ...points.map((point) => drawing("circle", { class: point === last ? "latest" : "", cx: x(point.intensity), cy: y(point.rate), r: 3.5 }))),
  element("figcaption", "faint", caption));
}
