#include "analysis/cfg/loops.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace gcnweave {
namespace {

constexpr double AssumedTripsOfOuterLoop = 4;

bool hasMfma(const Cfg &cfg, int id) {
  return std::ranges::count(cfg.codeOf(id), Kind::Mfma, &Instruction::kind) > 0;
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

void Loop::follow(const Cfg &cfg, std::span<const int> way) {
  mfmasElsewhere += std::exchange(mfmas, 0);
  path.clear();
  for (int id : way)
    for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i) {
      path.push_back(i);
      mfmas += cfg.code[i].kind() == Kind::Mfma ? 1 : 0;
    }
  mfmasElsewhere -= mfmas;
}

std::vector<Loop> findHotLoops(const Cfg &cfg) {
  const LoopForest &forest = cfg.forest;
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
