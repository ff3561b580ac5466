// The address records the view, so that a reload or a link gives the same one.

// Browsers limit how often the address may change, so it follows after a pause.
let pendingSave = 0;
function saveView() {
  const PAUSE = 100;
  clearTimeout(pendingSave);
  pendingSave = setTimeout(() => {
    const view = new URLSearchParams(entry ? { loop: entries.indexOf(entry), ...openRegion } : {});
    if (activeSide?.selected >= 0) view.set({ Before: "before", After: "after" }[activeSide.name] ?? "row", activeSide.selected);
    if (timeline.zoom > 1) view.set("zoom", timeline.zoom.toFixed(4));
    if (timeline.zoom > 1) view.set("from", timeline.firstCycle.toFixed(1));
    if (document.documentElement.dataset.theme) view.set("theme", document.documentElement.dataset.theme);
    history.replaceState(null, "", `#${view}`);
  }, PAUSE);
}

function restoreView() {
  history.scrollRestoration = "manual";
  const view = new URLSearchParams(location.hash.slice(1));
  if (["light", "dark"].includes(view.get("theme"))) document.documentElement.dataset.theme = view.get("theme");
  const chosen = [entries[view.get("loop")], entries[0]].find((candidate) => candidate?.kernel);
  if (!chosen) return;
  showEntry(chosen);
  byId("summary").scrollTop = chosen.row.offsetTop - byId("summary").clientHeight / 2;
  const launch = launchesOf(chosen.kernel)[view.get("launch")], region = launch?.regions?.[view.get("region")];
  if (region?.timing) showRegion(launch, region);
  const side = view.has("after") ? sides.at(-1) : sides[0], row = view.get("after") ?? view.get("before") ?? view.get("row");
  if (side && row !== null) goTo(side, Math.trunc(row) || 0);
  if (side && view.get("zoom") > 1) timeline.zoomBy(Number(view.get("zoom")));
  if (side && view.get("from") >= 0 && view.has("from")) timeline.firstCycle = Number(view.get("from"));
}
