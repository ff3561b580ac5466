// Both versions of a loop or a region on one time scale. The canvas holds only what is in view.

class Timeline {
  static GUTTER = 62;
  static LANE = 16;
  static TITLE = 20;
  static AXIS = 18;
  static LANES = ["matrix", "VALU", "scalar", "LDS", "memory", "stalls"];
  static COLOURS = ["#3fb07f", "#6b9cf0", "#98a2b1", "#2fb0d2", "#d276c0"];

  constructor(onSelect, onMove) {
    this.onMove = onMove;
    this.frame = byId("timeline");
    this.canvas = byId("canvas");
    this.sides = [];
    this.zoom = 1;
    this.frame.addEventListener("scroll", () => {
      this.draw();
      onMove();
    });
    new ResizeObserver(() => requestAnimationFrame(() => this.layOut())).observe(this.frame);
    this.canvas.addEventListener("pointerdown", (event) => {
      this.drag = { x: event.clientX, scroll: this.frame.scrollLeft, moved: false };
      this.canvas.setPointerCapture(event.pointerId);
    });
    this.canvas.addEventListener("pointermove", (event) => {
      if (this.drag) return this.pan(event.clientX);
      const hit = this.hit(event.offsetX, event.offsetY);
      this.canvas.title = hit ? hit[0].rows[hit[1]].text : "";
    });
    this.canvas.addEventListener("pointerup", (event) => {
      const hit = this.drag?.moved === false && this.hit(event.offsetX, event.offsetY);
      this.drag = null;
      if (hit) onSelect(...hit);
    });
    this.canvas.addEventListener("pointercancel", () => { this.drag = null; });
    this.frame.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.25 : 0.8, event.offsetX);
    }, { passive: false });
  }

  static captionOf({ cycles, waves, bound, bound_by: resource }) {
    return `${whole(cycles)} modelled cycles${bound > 0 ? `; bound ${whole(bound)} (${resource}, dashed)` : ""}`
      + (waves > 1 ? `; one of ${waves} waves that share the SIMD` : "");
  }

  show(sides) {
    this.sides = sides;
    this.cycles = 1.02 * Math.max(...sides.map((side) => Math.max(side.timing.cycles, side.rows.at(-1).started)));
    this.zoom = 1;
    this.chosen = null;
    byId("captions").replaceChildren(...sides.map((side) => element("p", "", element("b", "", `${side.name}: `), Timeline.captionOf(side.timing))));
    this.layOut();
  }

  pan(x) {
    const JITTER = 4;
    this.drag.moved ||= Math.abs(x - this.drag.x) > JITTER;
    if (this.drag.moved) this.frame.scrollLeft = this.drag.scroll + this.drag.x - x;
  }

  get scale() { return (this.width - Timeline.GUTTER) * this.zoom / this.cycles; }
  get sideHeight() { return Timeline.TITLE + Timeline.LANES.length * Timeline.LANE; }
  x(cycle) { return Timeline.GUTTER + cycle * this.scale - this.scrolled; }
  cycleAt(x) { return (x - Timeline.GUTTER + this.scrolled) / this.scale; }

  get firstCycle() { return this.cycleAt(Timeline.GUTTER); }
  set firstCycle(cycle) { this.scrollBy(this.x(cycle) - Timeline.GUTTER); }

  // The frame is slow to ask for its width and position, so both are kept here.
  scrollBy(pixels) {
    this.frame.scrollLeft += pixels;
    this.draw();
  }

  isInView(row) { return this.x(row.started) >= Timeline.GUTTER && this.x(row.started) <= this.width; }

  // The selection stays where it is on the screen, unless the pointer gives another place.
  zoomBy(factor, anchor = this.chosen && this.isInView(this.chosen) ? this.x(this.chosen.started) : this.width / 2) {
    const cycle = this.cycleAt(anchor);
    this.zoom = Math.min(Math.max(this.zoom * factor, 1), Math.max(this.cycles / 40, 1));
    this.layOut();
    this.scrollBy(this.x(cycle) - anchor);
    this.onMove();
  }

  reveal(row) {
    this.chosen = row;
    const x = this.x(row.started);
    this.scrollBy(x < Timeline.GUTTER || x > this.width - 20 ? x - this.width / 2 : 0);
  }

  layOut() {
    this.width = this.frame.clientWidth;
    const height = this.sides.length * this.sideHeight + Timeline.AXIS;
    byId("timeline-extent").style.width = `${Timeline.GUTTER + (this.width - Timeline.GUTTER) * this.zoom}px`;
    this.canvas.width = this.width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    Object.assign(this.canvas.style, { width: `${this.width}px`, height: `${height}px` });
    this.draw();
  }

  // The lane and the cycles of each box that a row draws.
  static boxes(row) {
    const boxes = row.unit < 5 ? [[row.unit, row.started, row.started + row.length]] : [];
    if (row.started > row.reached) boxes.push([5, row.reached, row.started]);
    if (row.stall === "hazard nop" || row.stall === "branch") boxes.push([5, row.started, row.started + row.stallCycles]);
    return boxes;
  }

  hit(x, y) {
    const side = this.sides[Math.floor(y / this.sideHeight)];
    const lane = Math.floor((y % this.sideHeight - Timeline.TITLE) / Timeline.LANE);
    const cycle = this.cycleAt(x);
    if (lane < 0 && side?.pointer && x >= side.pointer.from) return [side, side.selected];
    let best = null, nearest = 6 / this.scale;
    side?.rows.forEach((row, index) => {
      for (const [boxLane, from, to] of Timeline.boxes(row)) {
        const distance = Math.max(from - cycle, cycle - to, 0);
        if (boxLane === lane && distance <= nearest) [best, nearest] = [[side, index], distance];
      }
    });
    return best;
  }

  draw() {
    if (this.sides.length === 0) return;
    this.scrolled = this.frame.scrollLeft;
    const pen = this.canvas.getContext("2d"), style = getComputedStyle(this.frame);
    this.ink = style.color;
    this.paper = style.backgroundColor;
    this.rule = style.borderTopColor;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.width, this.canvas.height);
    pen.textBaseline = "middle";
    this.drawAxis(pen);
    this.sides.forEach((side, index) => this.drawSide(pen, side, index * this.sideHeight));
  }

  drawAxis(pen) {
    const bottom = this.sides.length * this.sideHeight;
    const decade = 10 ** Math.floor(Math.log10(90 / this.scale));
    const step = Math.max(1, [1, 2, 5, 10].map((n) => n * decade).find((n) => n * this.scale >= 90) ?? decade);
    pen.font = "11px system-ui, sans-serif";
    for (let cycle = Math.ceil(this.cycleAt(Timeline.GUTTER) / step) * step; this.x(cycle) < this.width; cycle += step) {
      pen.fillStyle = this.rule;
      pen.fillRect(Math.round(this.x(cycle)), Timeline.TITLE, 1, bottom);
      pen.fillStyle = this.ink;
      pen.fillText(whole(cycle), this.x(cycle) + 4, bottom + 10);
    }
    pen.fillText("cycles", 8, bottom + 10);
  }

  drawRow(pen, row, lanesTop, selected) {
    for (const [lane, from, to] of Timeline.boxes(row)) {
      const x = this.x(from), y = lanesTop + lane * Timeline.LANE + 1, full = (to - from) * this.scale;
      if (x > this.width || x + full < 0) continue;
      const width = Math.max(full - (full > 3 ? 1 : 0), 1), height = Timeline.LANE - 2;
      pen.fillStyle = lane === 5 ? causeOf(row.stall).colour : Timeline.COLOURS[lane];
      pen.fillRect(x, y, width, height);
      if (selected) pen.strokeRect(x - 1, y - 1, width + 2, height + 2);
      if (width <= 10) continue;
      const name = lane === 5 ? row.stall : mnemonicOf(row.text);
      const label = width > 6.2 * name.length + 6 ? name : lane === 5 ? causeOf(row.stall).letter : "";
      pen.fillStyle = "#0b0d10";
      pen.fillText(label, x + 3, y + height / 2 + 1);
    }
  }

  drawSide(pen, side, top) {
    const lanesTop = top + Timeline.TITLE, height = Timeline.LANES.length * Timeline.LANE;
    pen.font = "10px ui-monospace, monospace";
    pen.strokeStyle = this.ink;
    pen.lineWidth = 2;
    for (const row of side.rows) this.drawRow(pen, row, lanesTop, false);
    const chosen = side.rows[side.selected];
    pen.fillStyle = this.ink;
    if (chosen) {
      pen.fillRect(this.x(chosen.started), lanesTop, 1, height);
      this.drawRow(pen, chosen, lanesTop, true);
    }
    for (const index of side.related) this.drawRow(pen, side.rows[index], lanesTop, true);
    pen.setLineDash([3, 3]);
    const awaited = side.rows[side.awaited];
    if (awaited) {
      this.drawRow(pen, awaited, lanesTop, true);
      const y = lanesTop + (awaited.unit + 0.5) * Timeline.LANE, from = chosen.waitedAcross > 0 ? 0 : this.x(awaited.started);
      pen.stroke(new Path2D(`M ${from} ${y} H ${this.x(chosen.started)}`));
    }
    pen.lineWidth = 1;
    if (side.timing.bound > 0) pen.stroke(new Path2D(`M ${Math.round(this.x(side.timing.bound)) + 0.5} ${lanesTop} v ${height}`));
    pen.setLineDash([]);

    pen.fillStyle = this.paper;
    pen.fillRect(0, lanesTop, Timeline.GUTTER, height);
    pen.fillRect(0, top, this.width, Timeline.TITLE);
    pen.fillStyle = this.ink;
    pen.font = "11px system-ui, sans-serif";
    Timeline.LANES.forEach((name, lane) => pen.fillText(name, 8, lanesTop + (lane + 0.5) * Timeline.LANE));
    pen.font = "600 12px system-ui, sans-serif";
    pen.fillText(side.name, 8, top + 11);
    pen.font = "12px system-ui, sans-serif";
    this.drawPointer(pen, side, top);
  }

  // Says which way a selection that is out of view lies. A click goes there.
  drawPointer(pen, side, top) {
    const chosen = side.rows[side.selected];
    side.pointer = null;
    if (!chosen || this.isInView(chosen)) return;
    const place = `selected, at ${whole(chosen.started)}`, text = this.x(chosen.started) < Timeline.GUTTER ? `◀ ${place}` : `${place} ▶`;
    side.pointer = { from: this.width - pen.measureText(text).width - 16 };
    pen.fillRect(side.pointer.from, top + 2, this.width, Timeline.TITLE - 3);
    pen.fillStyle = this.paper;
    pen.fillText(text, side.pointer.from + 8, top + 11);
  }
}
