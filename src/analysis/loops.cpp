#include "analysis/loops.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace gcnweave {
namespace {

constexpr double AssumedTripsOfOuterLoop = 4;

/// Cooper, Harvey and Kennedy's iteration, on ranks.
std::vector<int> immediateDominators(const Cfg &cfg) {
  std::vector<int> dominator(cfg.order.size(), -1);
  dominator[0] = 0;
  for (bool changed = true; changed;) {
    changed = false;
    for (size_t rank = 1; rank < cfg.order.size(); ++rank) {
      int common = -1;
      for (int from : cfg.blocks[cfg.order[rank]].predecessors) {
        int other = cfg.rank[from];
        if (dominator[other] < 0)
          continue;
        while (common >= 0 && common != other) {
          int &later = common > other ? common : other;
          later = dominator[later];
        }
        common = other;
      }
      changed = changed || dominator[rank] != common;
      dominator[rank] = common;
    }
  }
  return dominator;
}

std::vector<int> naturalLoop(const Cfg &cfg, const std::vector<int> &dominator, int header) {
  std::vector<int> work;
  for (int from : cfg.blocks[header].predecessors) {
    int rank = cfg.rank[from];
    while (rank > cfg.rank[header])
      rank = dominator[rank];
    if (rank == cfg.rank[header])
      work.push_back(from);
  }
  if (work.empty())
    return {};
  std::set<int> ranks{cfg.rank[header]};
  while (!work.empty()) {
    int id = work.back();
    work.pop_back();
    if (ranks.insert(cfg.rank[id]).second)
      std::ranges::copy(cfg.blocks[id].predecessors, std::back_inserter(work));
  }
  std::vector<int> blocks;
  blocks.reserve(ranks.size());
  for (int rank : ranks)
    blocks.push_back(cfg.order[rank]);
  return blocks;
}

void findHeaviestPath(const Cfg &cfg, Loop &loop) {
  struct Best {
    int work = 0;
    int from = -1;
  };
  std::map<int, Best> best;
  int latch = -1;
  for (int id : loop.blocks) {
    const Block &block = cfg.blocks[id];
    Best here;
    for (int from : block.predecessors)
      if (auto found = best.find(from); found != best.end() && found->second.work > here.work)
        here = {found->second.work, from};
    for (int i = block.begin; i < block.end; ++i)
      here.work += 1 + cfg.code[i].form->passes;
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
      passes += cfg.code[i].form->passes;
    }
  loop.heat =
      (passes > 0 ? passes : best[latch].work) * std::pow(AssumedTripsOfOuterLoop, loop.depth);
  std::ranges::reverse(loop.path);
}

/// Outer loops come before those inside them.
std::vector<Loop> allLoops(const Cfg &cfg) {
  std::vector<int> dominator = immediateDominators(cfg);
  std::vector<int> depth(cfg.blocks.size());
  std::vector<Loop> loops;
  for (int header : cfg.order) {
    std::vector<int> blocks = naturalLoop(cfg, dominator, header);
    if (blocks.empty())
      continue;
    loops.push_back({header, blocks, depth[header]});
    for (int id : blocks)
      ++depth[id];
  }
  return loops;
}

std::vector<Loop> innermostOf(const Cfg &cfg, std::vector<Loop> loops) {
  std::vector<bool> isHeader(cfg.blocks.size());
  for (const Loop &loop : loops)
    isHeader[loop.header] = true;
  std::erase_if(loops, [&](const Loop &loop) {
    return std::ranges::count_if(loop.blocks, [&](int id) { return isHeader[id]; }) > 1;
  });
  for (Loop &loop : loops)
    findHeaviestPath(cfg, loop);
  std::ranges::sort(loops, {},
                    [](const Loop &l) { return std::tuple(l.mfmas == 0, -l.heat, l.header); });
  return loops;
}

} // namespace

bool Loop::contains(int block) const { return std::ranges::find(blocks, block) != blocks.end(); }

std::vector<Loop> findLoops(const Cfg &cfg) { return innermostOf(cfg, allLoops(cfg)); }

std::vector<Loop> findOuterMfmaLoops(const Cfg &cfg) {
  std::vector<Loop> loops = allLoops(cfg);
  std::set<int> headers;
  for (const Loop &loop : loops)
    headers.insert(loop.header);
  std::erase_if(loops, [&](const Loop &loop) {
    return std::ranges::none_of(loop.blocks, [&](int id) {
      const Block &block = cfg.blocks[id];
      return std::ranges::count(cfg.code.subspan(block.begin, block.end - block.begin), Kind::Mfma,
                                &Instruction::kind) > 0;
    });
  });
  loops = innermostOf(cfg, std::move(loops));
  std::erase_if(loops, [&](const Loop &loop) {
    return std::ranges::count_if(loop.blocks, [&](int id) { return headers.contains(id); }) == 1;
  });
  return loops;
}

} // namespace gcnweave
