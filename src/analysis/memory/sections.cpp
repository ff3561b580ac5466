#include "analysis/memory/sections.h"

namespace gcnweave {

Sections::Sections(const Analyses &analyses)
    : analyses(analyses), loopOf(analyses.cfg.blocks.size()) {
  for (const Loop &loop : analyses.innermostLoops())
    for (int id : loop.blocks)
      loopOf[id] = &loop;
}

Iterations Sections::onEntering(int block, const Loop *own, Iterations sofar, int most) const {
  if (!sofar || loopOf[block] != own)
    return std::nullopt;
  if (block != own->header)
    return sofar;
  return *sofar < most ? Iterations(*sofar + 1) : std::nullopt;
}

std::vector<SectionMember> Sections::after(int barrier) const {
  const Cfg &cfg = analyses.cfg;
  int first = cfg.blockOf[std::max(barrier, 0)];
  const Loop *own = barrier == KernelStart ? nullptr : loopOf[first];
  std::vector<SectionMember> members;
  std::set<std::pair<int, Iterations>> seen;
  struct Walk {
    int block, from;
    Iterations later;
  };
  std::vector<Walk> work = {{first, barrier + 1, own ? Iterations(0) : std::nullopt}};
  while (!work.empty()) {
    auto [id, index, later] = work.back();
    work.pop_back();
    const Block &block = cfg.blocks[id];
    for (; index < block.end && !cfg.code[index].desc->isHardwareBarrier(); ++index)
      if (cfg.code[index].desc->isEvent())
        members.push_back({index, later});
    if (index < block.end)
      continue;
    for (int next : block.successors)
      if (Iterations there = onEntering(next, own, later, 1); seen.emplace(next, there).second)
        work.push_back({next, cfg.blocks[next].begin, there});
  }
  return members;
}

void Sections::followFlight(int access, std::map<int, std::set<SectionMember>> &found) const {
  const Cfg &cfg = analyses.cfg;
  const Loop *own = loopOf[cfg.blockOf[access]];
  struct Walk {
    int block, from;
    Iterations since;
    Ages age;
  };
  // A younger access stays in flight for longer, so an older one need not be followed again.
  std::map<std::pair<int, Iterations>, Ages> youngest;
  std::vector<Walk> work = {{cfg.blockOf[access], access + 1, own ? Iterations(0) : std::nullopt,
                             agesAtIssue(*cfg.code[access].desc)}};
  while (!work.empty()) {
    auto [id, index, since, age] = work.back();
    work.pop_back();
    for (; index < cfg.blocks[id].end && age != Complete; ++index) {
      const InstructionDesc &desc = *cfg.code[index].desc;
      if (desc.isHardwareBarrier())
        found[index].insert({access, since ? Iterations(-*since) : std::nullopt});
      land(age, desc.waits());
      growOlder(age, desc);
    }
    if (age == Complete)
      continue;
    for (int next : cfg.blocks[id].successors) {
      Iterations there = onEntering(next, own, since, LdsBytes::Phases);
      auto [known, isNew] = youngest.try_emplace({next, there}, age);
      if (!isNew && landsNoLater(age, known->second))
        continue;
      for (Counter counter : AllCounters)
        if (!landsNoLater(age[counter], known->second[counter]))
          known->second[counter] = age[counter];
      work.push_back({next, cfg.blocks[next].begin, there, known->second});
    }
  }
}

std::map<int, std::set<SectionMember>> Sections::ldsInFlight() const {
  std::map<int, std::set<SectionMember>> found;
  for (int i = 0; i < std::ssize(analyses.cfg.code); ++i)
    if ((analyses.cfg.code[i].desc->memory().spaces() & LdsSpace) != 0 && analyses.cfg.reaches(i))
      followFlight(i, found);
  return found;
}

} // namespace gcnweave
