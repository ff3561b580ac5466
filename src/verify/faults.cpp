#include "verify/faults.h"

#include "analysis/sync/hazards.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

struct Fault {
  std::string_view check, rule;
  std::string message;
  int first, second;
};

std::vector<Fault> faultsOf(const Analyses &analyses) {
  const std::vector<Instruction> &code = analyses.function.code;
  std::vector<Fault> faults;
  std::vector<MissingWait> missing =
      analyses.function.hasCalls()
          ? findMissingWaits(analyses.cfg, solveCounters(analyses.cfg, Counting::Certain))
          : findMissingWaits(analyses.cfg, analyses.counters);
  for (const MissingWait &wait : missing)
    faults.push_back({"missing-wait", "",
                      fmt::format("{} is used while its load may be in flight",
                                  registerName(code[wait.load].operands[0].regs)),
                      wait.load, wait.user});
  for (const Hazard &hazard : findHazards(analyses.cfg, analyses.target))
    faults.push_back(
        {"missing-nop", hazard.rule,
         hazard.missing == 0
             ? fmt::format("its registers break the rule {}", hazard.rule)
             : fmt::format("{} short after '{}' ({})", counted(hazard.missing, "wait state"),
                           hazard.first->describe(), hazard.rule),
         analyses.indexOf(hazard.first), analyses.indexOf(hazard.second)});
  return faults;
}

/// The instructions that can be reached from one end of a fault without passing either end.
template <class Neighbours> std::set<int> reachedFrom(int end, const Fault &fault, Neighbours of) {
  std::set<int> reached;
  for (std::vector<int> work = of(end); !work.empty();) {
    int index = work.back();
    work.pop_back();
    if (index != fault.first && index != fault.second && reached.insert(index).second)
      std::ranges::copy(of(index), std::back_inserter(work));
  }
  return reached;
}

std::set<int> instructionsBetween(const Cfg &cfg, const Fault &fault) {
  std::set<int> later =
      reachedFrom(fault.first, fault, [&](int index) { return cfg.successorsOf(index); });
  return reachedFrom(fault.second, fault, [&](int index) {
    const Block &block = cfg.blocks[cfg.blockOf[index]];
    std::vector<int> previous;
    for (int id : block.predecessors)
      previous.push_back(cfg.blocks[id].end - 1);
    previous = index > block.begin ? std::vector{index - 1} : previous;
    std::erase_if(previous, [&](int i) { return !later.contains(i); });
    return previous;
  });
}

/// Equal for two faults only if they are the same one, in the same surroundings.
std::string fingerprintOf(const Analyses &analyses, const Fault &fault) {
  const Cfg &cfg = analyses.cfg;
  std::set<int> region = {fault.first, fault.second};
  if (fault.rule == ShiftAmountRegister.name) {
    const Block &block = cfg.blocks[cfg.blockOf[fault.first]];
    for (int index = block.begin; index < block.end; ++index)
      region.insert(index);
  } else if (fault.rule != ResultOverlapsSource.name) {
    region.merge(instructionsBetween(cfg, fault));
  }
  std::vector<int> indices(region.begin(), region.end());
  auto placeOf = [&](int index) {
    return region.contains(index) ? std::ranges::lower_bound(indices, index) - indices.begin() : -1;
  };
  std::string text =
      fmt::format("{} {} {}", fault.message, placeOf(fault.first), placeOf(fault.second));
  for (int index : indices)
    text += fmt::format("\n{} {} {}", cfg.code[index].desc->signature, cfg.code[index].describe(),
                        placeOf(cfg.code[index].target));
  return text;
}

} // namespace

std::vector<ProofFailure> findNewFaults(const Analyses &before, const Analyses &after) {
  std::vector<Fault> found = faultsOf(after);
  std::multiset<std::string> excuses;
  for (const Fault &fault : found.empty() ? std::vector<Fault>{} : faultsOf(before))
    excuses.insert(fingerprintOf(before, fault));
  std::vector<ProofFailure> failures;
  for (const Fault &fault : found) {
    auto excuse = excuses.empty() ? excuses.end() : excuses.find(fingerprintOf(after, fault));
    // An overlap of registers is as good, or as bad, in a second copy of the instruction.
    if (excuse == excuses.end())
      failures.emplace_back(fault.check, fault.message, std::nullopt, fault.second, fault.first);
    else if (fault.rule != ResultOverlapsSource.name)
      excuses.erase(excuse);
  }
  return failures;
}

} // namespace gcnweave
