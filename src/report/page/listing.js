// The assembly of one version of a loop. Every row exists, so that the browser can search and copy
// them, and it lays out only the chunks that are in view.

class Listing {
  static CHUNK = 50;
  static CHANGES = {
    new: "the rewrite made this",
    gone: "the new loop lacks this: it runs once ahead of it, or was not needed",
  };

  constructor(side, onSelect) {
    this.side = side;
    this.frame = element("div", "panel listing");
    this.frame.id = `listing-${side.name.toLowerCase()}`;
    this.frame.tabIndex = 0;
    this.frame.role = "listbox";
    this.frame.ariaLabel = `${side.name}: assembly`;
    this.rows = side.rows.map((row) => this.makeRow(row));
    for (let first = 0; first < this.rows.length; first += Listing.CHUNK)
      this.frame.append(element("div", "chunk", ...this.rows.slice(first, first + Listing.CHUNK)));
    this.marked = [];
    const notes = [side.rows.some((row) => row.renamed.length > 0) && "renamed registers are marked",
      side.rows.some((row) => row.stage > 0) && "i−1 works for the iteration before"].filter(Boolean);
    this.node = element("div", "", element("h3", "", [`${side.name}: line, stall cycles, instruction`, ...notes].join("; ")), this.frame);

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

  static withMarks(row) {
    const parts = [];
    let done = 0;
    for (const [at, length, oldName] of row.renamed) {
      const mark = element("mark", "", row.text.slice(at, at + length));
      mark.title = `was ${oldName}`;
      parts.push(row.text.slice(done, at), mark);
      done = at + length;
    }
    return [...parts, row.text.slice(done)];
  }

  makeRow(row) {
    const stall = row.stallCycles > 0 ? [String(row.stallCycles), causeBadge(row.stall)] : [];
    const note = row.traced
      ? `${whole(row.traced.measured_cycles)} measured, ${whole(row.traced.cycles)} modelled` : row.source;
    const node = element("div", `row ${UNITS[row.unit]}`, element("span", "line", String(row.line)),
      element("span", "stall", ...stall), element("span", "text", ...Listing.withMarks(row)));
    if (row.change) {
      const tag = node.appendChild(element("span", "change", row.change));
      tag.title = Listing.CHANGES[row.change] ?? `it works for ${plural(row.stage, "iteration")} before`;
    }
    if (note) node.append(element("span", "source", note));
    node.id = `${this.frame.id}-${row.index}`;
    node.role = "option";
    node.dataset.index = row.index;
    return node;
  }

  showSelection() {
    for (const node of this.marked) {
      node.ariaSelected = null;
      node.classList.remove("awaited");
    }
    const chosen = this.rows[this.side.selected], awaited = this.rows[this.side.awaited];
    this.marked = [chosen, awaited].filter(Boolean);
    awaited?.classList.add("awaited");
    this.frame.setAttribute("aria-activedescendant", chosen?.id ?? "");
    if (!chosen) return;
    chosen.ariaSelected = "true";
    const box = chosen.getBoundingClientRect(), view = this.frame.getBoundingClientRect();
    if (box.top < view.top || box.bottom > view.bottom) this.frame.scrollTop += box.top - (view.top + view.bottom) / 2;
  }
}
