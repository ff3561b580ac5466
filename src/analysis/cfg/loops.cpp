#include "analysis/cfg/loops.h"

#include "analysis/cfg/dominators.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace gcnweave {
namespace {

constexpr double AssumedTripsOfOuterLoop = 4;

bool hasMfma(const Cfg &cfg, int id) {
  const Block &block = cfg.blocks[id];
  return std::ranges::count(cfg.code.subspan(block.begin, block.end - block.begin), Kind::Mfma,
                            &Instruction::kind) > 0;
}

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

void findHeaviestPath(const Cfg &cfg, Loop &loop) {
  struct Best {
    int work = 0;
    int from = -1;
  };
  std::map<int, Best> best;
  int latch = -1, allMfmas = 0;
  for (int id : loop.blocks) {
    const Block &block = cfg.blocks[id];
    Best here;
    for (int from : block.predecessors)
      if (auto found = best.find(from); found != best.end() && found->second.work > here.work)
        here = {found->second.work, from};
    for (int i = block.begin; i < block.end; ++i) {
      here.work += 1 + cfg.code[i].desc->matrix().passes;
      allMfmas += cfg.code[i].kind() == Kind::Mfma ? 1 : 0;
    }
    best[id] = here;
    if (std::ranges::count(block.successors, loop.header) > 0 &&
        (latch < 0 || here.work > best[latch].work))
      latch = id;
  }
  int passes = 0;
  for (int id = latch; id >= 0; id = best[id].from)
    for (int i = cfg.blocks[id].end - 1; i >= cfg.blocks[id].begin; --i) {
      loop.path.push_back(i);
      loop.mfmas += cfg.code[i].kind() == Kind::Mfma ? 1 : 0;
      passes += cfg.code[i].desc->matrix().passes;
    }
  loop.mfmasElsewhere = allMfmas - loop.mfmas;
  loop.hotness =
      (passes > 0 ? passes : best[latch].work) * std::pow(AssumedTripsOfOuterLoop, loop.depth);
  std::ranges::reverse(loop.path);
}

std::vector<int> allBlocksOf(const Cfg &cfg, const LoopForest &forest, size_t root) {
  std::vector<int> blocks;
  for (std::vector<size_t> work{root}; !work.empty();) {
    const LoopForest::Node &node = forest.nodes[work.back()];
    work.pop_back();
    std::ranges::copy(node.ownBlocks, std::back_inserter(blocks));
    std::ranges::copy(node.children, std::back_inserter(work));
  }
  std::ranges::sort(blocks, {}, [&](int id) { return cfg.rank[id]; });
  return blocks;
}

} // namespace

bool Loop::contains(int block) const { return std::ranges::find(blocks, block) != blocks.end(); }

/// Inner loops are found first. Walking back from an outer loop's latches then steps over each.
LoopForest::LoopForest(const Cfg &cfg) {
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
  for (Node &node : std::views::reverse(nodes))
    node.depth = node.parent ? nodes[*node.parent].depth + 1 : 0;
}

std::vector<Loop> findHotLoops(const Cfg &cfg) {
  LoopForest forest(cfg);
  std::vector<Loop> loops;
  std::vector<bool> holdsMfmas(forest.nodes.size());
  for (size_t i = 0; i < forest.nodes.size(); ++i) {
    const LoopForest::Node &node = forest.nodes[i];
    bool own = std::ranges::any_of(node.ownBlocks, [&](int id) { return hasMfma(cfg, id); });
    bool inside = std::ranges::any_of(node.children, [&](size_t c) { return holdsMfmas[c]; });
    holdsMfmas[i] = own || inside;
    if (node.children.empty() || (own && !inside)) {
      loops.push_back(
          {node.header, node.depth, node.children.empty(), allBlocksOf(cfg, forest, i)});
      findHeaviestPath(cfg, loops.back());
    }
  }
  std::ranges::sort(loops, {}, [](const Loop &loop) {
    return std::tuple(loop.mfmas == 0 && loop.innermost, !loop.innermost, -loop.hotness,
                      loop.header);
  });
  return loops;
}

} // namespace gcnweave
