#include "ir/cfg.h"

namespace gcnweave {
namespace {

/// The sources of the back edges into a block.
std::vector<int> latchesOf(const Cfg &cfg, const std::vector<int> &dominator, int header) {
  std::vector<int> latches;
  for (int from : cfg.blocks[header].predecessors) {
    int above = from;
    while (cfg.rank[above] > cfg.rank[header])
      above = dominator[above];
    if (above == header)
      latches.push_back(from);
  }
  return latches;
}

} // namespace

bool LoopForest::holds(size_t loop, int block) const {
  std::optional<size_t> around = loopOf[block];
  while (around && around < loop)
    around = nodes[*around].parent;
  return around == loop;
}

std::optional<size_t> LoopForest::headedBy(int block) const {
  std::optional<size_t> loop = loopOf[block];
  return loop && nodes[*loop].header == block ? loop : std::nullopt;
}

/// Inner loops are found first. Walking back from an outer loop's latches then steps over each.
LoopForest findLoops(const Cfg &cfg) {
  std::vector<LoopForest::Node> nodes;
  std::vector<int> dominator = immediateDominators(cfg.graph(), 0);
  std::vector<std::optional<size_t>> owner(cfg.blocks.size());
  for (int header : std::views::reverse(cfg.order)) {
    std::vector<int> work = latchesOf(cfg, dominator, header);
    if (work.empty())
      continue;
    size_t loop = nodes.size();
    nodes.push_back({header, {header}});
    owner[header] = loop;
    while (!work.empty()) {
      int id = work.back();
      work.pop_back();
      size_t outermost = owner[id].value_or(loop);
      while (nodes[outermost].parent)
        outermost = *nodes[outermost].parent;
      if (!owner[id]) {
        owner[id] = loop;
        nodes[loop].ownBlocks.push_back(id);
      } else if (outermost != loop) {
        nodes[outermost].parent = loop;
        nodes[loop].children.push_back(outermost);
        id = nodes[outermost].header;
      } else {
        continue;
      }
      std::ranges::copy(cfg.blocks[id].predecessors, std::back_inserter(work));
    }
  }
  for (LoopForest::Node &node : std::views::reverse(nodes))
    node.depth = node.parent ? nodes[*node.parent].depth + 1 : 0;
  return {std::move(nodes), std::move(owner)};
}

} // namespace gcnweave
