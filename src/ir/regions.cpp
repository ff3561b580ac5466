#include "ir/cfg.h"

#include <map>

namespace gcnweave {
namespace {

/// By block: whether a path leads from it to a loop.
std::vector<bool> findLoopsAhead(const Cfg &cfg) {
  std::vector<bool> ahead(cfg.blocks.size());
  for (int id : std::views::reverse(cfg.order))
    ahead[id] = cfg.forest.loopOf[id] ||
                std::ranges::any_of(cfg.blocks[id].successors, [&](int to) { return ahead[to]; });
  return ahead;
}

} // namespace

std::string_view Region::typeName() const {
  constexpr std::array Names = {"body", "prologue", "loop", "outer-loop", "between", "epilogue"};
  return Names[static_cast<size_t>(type)];
}

std::vector<Region> findRegions(const Cfg &cfg) {
  using enum Region::Type;
  const LoopForest &forest = cfg.forest;
  std::vector<bool> loopsAhead = findLoopsAhead(cfg);
  // By block: the last block of a loop on any way to it, by rank.
  std::vector<int> lastInLoop(cfg.blocks.size(), -1);
  // The number tells apart the regions of one type.
  auto keyOf = [&](int id) -> std::pair<Region::Type, int> {
    if (std::optional<size_t> loop = forest.loopOf[id])
      return {forest.nodes[*loop].children.empty() ? Loop : OuterLoop, *loop};
    if (!loopsAhead[id])
      return {forest.nodes.empty() ? Body : Epilogue, 0};
    return {lastInLoop[id] < 0 ? Prologue : Between, lastInLoop[id]};
  };
  std::vector<Region> regions;
  std::map<std::pair<Region::Type, int>, size_t> places;
  for (int id : cfg.order) {
    if (id == cfg.outside())
      continue;
    for (int from : cfg.blocks[id].predecessors)
      lastInLoop[id] =
          std::max(lastInLoop[id], forest.loopOf[from] ? cfg.rank[from] : lastInLoop[from]);
    auto [place, isNew] = places.try_emplace(keyOf(id), regions.size());
    if (isNew)
      regions.push_back({place->first.first, {}});
    regions[place->second].blocks.push_back(id);
  }
  return regions;
}

} // namespace gcnweave
