#include "codegen/emit/pipeline_paths.h"

namespace gcnweave {

PipelinePaths::PipelinePaths(Code &code, int trips, Parts parts) : code(code), parts(parts) {
  int block = -1;
  if (parts != Parts::SteadyState)
    block = addSegment(code.prologue, 0, block, -1);
  for (int trip = 0; trip < trips; ++trip)
    block = addSegment(code.steadyState, code.depth + trip, block, -1);
}

int PipelinePaths::addBlock(int from) {
  int block = static_cast<int>(graph.blocks.size()), begin = static_cast<int>(visits.size());
  graph.blocks.push_back({.begin = begin, .end = begin});
  graph.order.push_back(block);
  graph.rank.push_back(block);
  if (from >= 0)
    graph.blocks[from].successors.push_back(block);
  return block;
}

// NOLINTNEXTLINE(misc-no-recursion): an epilogue has no epilogues.
int PipelinePaths::addSegment(Segment &segment, int trip, int from, int exit) {
  int previous = from < 0 ? -1 : graph.blocks[from].end - 1;
  int block = addBlock(from), skipsFrom = -1;
  auto addSite = [&](const Item *item, Padding &padding) {
    graph.sites.push_back(
        {item ? &item->op.instruction : nullptr, &padding, graph.blocks[block].end});
    visits.push_back({&segment, item, trip, previous, exit});
    previous = graph.blocks[block].end++;
  };
  for (Item &item : segment.items) {
    addSite(&item, item.padding);
    if (item.op.skips()) {
      skipsFrom = block;
      block = addBlock(block);
    }
    if (item.endsSkip) {
      block = addBlock(block);
      graph.blocks[skipsFrom].successors.push_back(block);
    }
    if (item.epilogue && parts == Parts::WithEpilogues) {
      addSegment(code.epilogues[*item.epilogue], trip, block, previous);
      block = addBlock(block);
    }
  }
  addSite(nullptr, segment.atEnd);
  return block;
}

void chooseBridge(Code &code, std::span<const Padding> bridges,
                  const std::function<void()> &place) {
  std::vector<Item> &items = code.steadyState.items;
  std::vector<Padding> settled;
  std::ranges::transform(items, std::back_inserter(settled), &Item::padding);
  for (const Padding &bridge : bridges) {
    code.prologue.atEnd = bridge;
    place();
    if (std::ranges::equal(items, settled, {}, &Item::padding))
      return;
    for (size_t i = 0; i < items.size(); ++i)
      items[i].padding = settled[i];
  }
}

} // namespace gcnweave
