// The assembly of one version of a loop or a region. Every row exists, so that the browser can search and copy
// them, and it lays out only the chunks that are in view.

class Listing {
  static CHUNK = 50;
  static CHANGES = {
    new: "the rewrite made this",
    half: "one of the two that a packed instruction was split into",
    changed: "it does the work of another kind of instruction",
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
    this.laidOut = [];
    const notes = [side.rows.some((row) => row.renamed.length > 0) && "renamed registers are marked",
      side.rows.some((row) => row.stage > 0) && "i−1 works for the iteration before"].filter(Boolean);
    this.node = element("div", "", element("h3", "", [`${side.name}, in ${side.file}: line, stall cycles, instruction`, ...notes].join("; ")), this.frame);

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
    if (note) node.appendChild(element("span", "source", note)).title = note;
    node.id = `${this.frame.id}-${row.index}`;
    node.role = "option";
    node.dataset.index = row.index;
    return node;
  }

  // A chunk that is out of view has only a guessed height, which wrapped rows exceed.
  layOutAround(chunk) {
    const REACH = 2;
    for (const node of this.laidOut) node.classList.remove("laid-out");
    this.laidOut = [...this.frame.children].slice(Math.max(chunk - REACH, 0), chunk + REACH + 1);
    for (const node of this.laidOut) node.classList.add("laid-out");
  }

  takeFocus() {
    this.frame.focus({ preventScroll: true });
    this.rows[this.side.selected].scrollIntoView({ block: "nearest" });
    const box = this.rows[this.side.selected].getBoundingClientRect(), { top } = byId("inspector").getBoundingClientRect();
    if (box.bottom > top) window.scrollBy(0, box.bottom - top + box.height);
  }

  showSelection() {
    for (const node of this.marked) {
      node.ariaSelected = null;
      node.classList.remove("awaited", "related");
    }
    const chosen = this.rows[this.side.selected], awaited = this.rows[this.side.awaited];
    const related = this.side.related.map((index) => this.rows[index]);
    for (const node of related) node.classList.add("related");
    this.marked = [chosen, awaited, ...related].filter(Boolean);
    awaited?.classList.add("awaited");
    this.frame.setAttribute("aria-activedescendant", chosen?.id ?? "");
    if (!chosen) return;
    chosen.ariaSelected = "true";
    this.layOutAround(Math.floor(this.side.selected / Listing.CHUNK));
    const box = chosen.getBoundingClientRect(), view = this.frame.getBoundingClientRect();
    if (box.top < view.top || box.bottom > view.bottom) this.frame.scrollTop += box.top - (view.top + view.bottom) / 2;
  }
}
