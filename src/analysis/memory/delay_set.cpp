// Shasha and Snir's delay sets. An order within a wave can be seen only if it lies on a cycle of
// program order and conflicts. Two accesses conflict if they may touch the same bytes, one of them
// writes, and no barrier keeps them apart. All waves run one program, so a single graph of its
// instructions serves for all of them, and the cycles are its strongly connected components.
//
// A barrier cuts the graph, since no conflict leads back across it, unless an access to LDS is
// still in flight there. Global accesses take their place in the CU's order as they issue.
#include "analysis/memory/delay_set.h"

#include "formats/assembly/resources.h"

namespace gcnweave {
namespace {

/// Sections can overlap, and LDS accesses are compared in pairs, so the work needs a limit.
constexpr int64_t LeastSteps = 1'000'000, StepsPerInstruction = 100;

} // namespace

DelaySet::DelaySet(const Analyses &analyses, std::span<const Access> accesses, bool disjointLds)
    : analyses(analyses), accesses(accesses), disjointLds(disjointLds),
      hasOtherWaves(!isSingleWave(analyses.function)),
      stepsLeft(LeastSteps + StepsPerInstruction * std::ssize(accesses)), graph(accesses.size()),
      conflicts(accesses.size()) {
  const Cfg &cfg = analyses.cfg;
  waveEnd = addNode();
  std::vector<int> barriers = {KernelStart};
  for (int i = 0; i < waveEnd; ++i) {
    if (!cfg.reaches(i))
      continue;
    if (cfg.code[i].desc->isHardwareBarrier())
      barriers.push_back(i);
    else
      graph[i] = cfg.code[i].kind() == Kind::End ? std::vector{waveEnd} : cfg.successorsOf(i);
  }
  Sections sections(analyses);
  std::map<int, std::set<SectionMember>> inFlight;
  if (barriers.size() > 1)
    inFlight = sections.ldsInFlight();
  for (size_t i = 0; i < barriers.size() && !gaveUp(); ++i)
    addSection(barriers[i], sections.after(barriers[i]), inFlight[barriers[i]]);
  component = stronglyConnectedComponents(graph);
  for (int node : globalNodes)
    componentsWithOutside.insert(component[node]);
}

std::optional<int> DelaySet::cycleOf(int index) const {
  return conflicts[index] ? std::optional(component[index]) : std::nullopt;
}

bool DelaySet::reachesOutside(int index) const {
  return barriersBeforeOutside.contains(index) ||
         (conflicts[index] && componentsWithOutside.contains(component[index]));
}

int DelaySet::addNode() {
  graph.emplace_back();
  conflicts.push_back(false);
  return static_cast<int>(graph.size()) - 1;
}

void DelaySet::addConflict(int a, int b) {
  graph[a].push_back(b);
  graph[b].push_back(a);
  conflicts[a] = conflicts[b] = true;
}

/// A wave's end releases a barrier too.
void DelaySet::letCyclesCross(int barrier) {
  if (!graph[barrier].empty())
    return;
  graph[barrier].push_back(barrier + 1);
  graph[waveEnd].push_back(barrier);
}

void DelaySet::addSection(int barrier, std::vector<SectionMember> members,
                          const std::set<SectionMember> &inFlight) {
  stepsLeft -= std::ssize(members) + std::ssize(inFlight);
  if (addGlobalConflicts(barrier, members))
    barriersBeforeOutside.insert(barrier);
  std::erase_if(members, [&](SectionMember m) { return !accesses[m.index].touches(LdsSpace); });
  size_t firstInFlight = members.size();
  members.insert(members.end(), inFlight.begin(), inFlight.end());
  if (hasOtherWaves)
    addLdsConflicts(barrier, members, firstInFlight);
}

/// The text does not tell global addresses apart, so one node stands for all of them, and for the
/// other agents. Those may have heard of anything that came before the section, and so the node
/// also leads to its start. Returns whether the section meets them.
bool DelaySet::addGlobalConflicts(int barrier, std::span<const SectionMember> members) {
  auto meetsOthers = [&](SectionMember member) {
    const Access &access = accesses[member.index];
    return (access.stores & GlobalSpace) != 0 || (access.coherent && access.touches(GlobalSpace)) ||
           analyses.cfg.code[member.index].desc->has(CacheControl);
  };
  if (std::ranges::none_of(members, meetsOthers))
    return false;
  int global = globalNodes.emplace_back(addNode());
  graph[global].push_back(barrier + 1);
  for (SectionMember member : members) {
    const Access &access = accesses[member.index];
    if (meetsOthers(member) ||
        (hasOtherWaves && access.touches(GlobalSpace) && !access.readsConstants))
      addConflict(global, member.index);
  }
  return true;
}

bool DelaySet::mayConflictInLds(SectionMember a, SectionMember b) const {
  const Access &first = accesses[a.index], &second = accesses[b.index];
  Iterations apart = a.later && b.later ? Iterations(*b.later - *a.later) : std::nullopt;
  bool promised = disjointLds && apart && (first.stores == 0) != (second.stores == 0) &&
                  a.later >= 0 && b.later >= 0;
  return !promised && !first.lds.isDisjointFrom(second.lds, apart);
}

/// A write conflicts with itself: nothing says that two waves give it different addresses.
void DelaySet::addLdsConflicts(int barrier, std::span<const SectionMember> members,
                               size_t firstInFlight) {
  for (size_t writer = 0; writer < members.size() && !gaveUp(); ++writer) {
    if ((accesses[members[writer].index].stores & LdsSpace) == 0)
      continue;
    stepsLeft -= std::ssize(members);
    for (size_t other = 0; other < members.size(); ++other) {
      if (!mayConflictInLds(members[writer], members[other]))
        continue;
      addConflict(members[writer].index, members[other].index);
      if ((writer >= firstInFlight) != (other >= firstInFlight))
        letCyclesCross(barrier);
    }
  }
}

} // namespace gcnweave
