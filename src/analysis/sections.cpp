#include "analysis/sections.h"

namespace gcnweave {

std::vector<SectionMember> sectionAfter(const Facts &facts, int barrier) {
  const Cfg &cfg = facts.cfg;
  const Loop *own = nullptr;
  for (const Loop &loop : facts.innermostLoops())
    own = loop.contains(cfg.blockOf[barrier]) ? &loop : own;
  auto onEntering = [&](int id, Iterations later) -> Iterations {
    if (!later || !own->contains(id))
      return std::nullopt;
    if (id != own->header)
      return later;
    return later == 0 ? Iterations(1) : std::nullopt;
  };

  std::vector<SectionMember> members;
  std::set<std::pair<int, Iterations>> seen;
  struct Walk {
    int block, from;
    Iterations later;
  };
  std::vector<Walk> work = {
      {cfg.blockOf[barrier], barrier + 1, own ? Iterations(0) : std::nullopt}};
  while (!work.empty()) {
    auto [id, index, later] = work.back();
    work.pop_back();
    const Block &block = cfg.blocks[id];
    for (; index < block.end && !cfg.code[index].form->isHardwareBarrier(); ++index)
      if (cfg.code[index].form->isEvent())
        members.push_back({index, later});
    if (index < block.end)
      continue;
    for (int next : block.successors)
      if (Iterations there = onEntering(next, later); seen.emplace(next, there).second)
        work.push_back({next, cfg.blocks[next].begin, there});
  }
  return members;
}

} // namespace gcnweave
