// The assembly of one version of a loop. Only the rows in view exist.

class Listing {
  static ROW = 19;

  constructor(side, onSelect) {
    this.side = side;
    this.rows = element("div", "rows");
    this.rows.style.height = `${side.rows.length * Listing.ROW}px`;
    this.frame = element("div", "panel listing", this.rows);
    this.frame.id = `listing-${side.name.toLowerCase()}`;
    this.frame.tabIndex = 0;
    this.frame.role = "listbox";
    this.frame.ariaLabel = `${side.name}: assembly`;
    const marks = side.rows.some((row) => row.renamed.length > 0) ? "; renamed registers are marked" : "";
    this.node = element("div", "", element("h3", "", `${side.name}: line, stall cycles, instruction${marks}`), this.frame);

    this.frame.addEventListener("scroll", () => this.draw());
    this.frame.addEventListener("click", (event) => {
      const row = event.target.closest(".row");
      if (row) onSelect(side, Number(row.dataset.index));
    });
    this.frame.addEventListener("keydown", (event) => {
      const move = { ArrowDown: 1, ArrowUp: -1, PageDown: 12, PageUp: -12, End: Infinity, Home: -Infinity }[event.key];
      if (move === undefined) return;
      event.preventDefault();
      onSelect(side, side.selected + move);
    });
  }

  static marked(row) {
    return row.text.split(/(\b[va](?:\d+\b|\[[^\]]*\]))/)
      .map((part) => (row.renamed.includes(part) ? element("mark", "", part) : part));
  }

  makeRow(row, index) {
    const stall = row.stallCycles > 0 ? [String(row.stallCycles), causeBadge(row.stall)] : [];
    const note = row.traced
      ? `${whole(row.traced.measured_cycles)} measured, ${whole(row.traced.cycles)} modelled` : row.source;
    const node = element("div", `row ${UNITS[row.unit]}`,
      element("span", "line", String(row.line)), element("span", "stall", ...stall),
      element("span", "text", ...Listing.marked(row)), element("span", "source", note));
    node.id = `${this.frame.id}-${index}`;
    node.role = "option";
    node.ariaSelected = String(index === this.side.selected);
    node.title = row.text;
    node.dataset.index = index;
    node.style.top = `${index * Listing.ROW}px`;
    return node;
  }

  draw() {
    const first = Math.max(Math.floor(this.frame.scrollTop / Listing.ROW) - 10, 0);
    const shown = this.side.rows.slice(first, first + Math.ceil(screen.height / Listing.ROW) + 40);
    this.rows.replaceChildren(...shown.map((row, offset) => this.makeRow(row, first + offset)));
    this.frame.setAttribute("aria-activedescendant", this.side.selected < 0 ? "" : `${this.frame.id}-${this.side.selected}`);
  }

  reveal() {
    const top = this.side.selected * Listing.ROW, { scrollTop, clientHeight } = this.frame;
    if (top >= 0 && (top < scrollTop || top + Listing.ROW > scrollTop + clientHeight))
      this.frame.scrollTop = top - clientHeight / 2;
    this.draw();
  }
}
