// Registers used, barriers passed and LDS read while an access may still be in flight.
#include "analysis/sync/feasible_waits.h"
#include "formats/assembly/resources.h"
#include "lint/checks.h"
#include "mc/builder.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

void checkRegisters(const LintSubject &subject, Findings &findings) {
  const Cfg &cfg = subject.analyses.cfg;
  std::vector<MissingWait> missing = findMissingWaits(cfg, subject.analyses.counters);
  if (missing.empty())
    return;
  std::set<int> confirmed;
  for (const MissingWait &wait : findMissingWaits(cfg, solveCounters(cfg, Counting::Llvm22)))
    confirmed.insert(wait.user);
  // To follow a load takes a pass over the function. After so many, the rest count as exposed.
  constexpr size_t MostFollowed = 256;
  std::map<int, std::vector<Exposure>> exposures;
  struct Worst {
    MissingWait wait;
    Exposure exposure;
  };
  std::map<int, Worst> byUser;
  for (const MissingWait &wait : missing) {
    if (!exposures.contains(wait.load) && exposures.size() < MostFollowed)
      exposures[wait.load] = exposuresTo(cfg, wait.load);
    Worst next{wait,
               exposures.contains(wait.load) ? exposures[wait.load][wait.user] : Exposure::Pending};
    Worst &known = byUser.try_emplace(wait.user, next).first->second;
    if (next.exposure > known.exposure)
      known = next;
    if (next.exposure == known.exposure)
      known.wait.needed = stricter(known.wait.needed, wait.needed);
  }
  std::set<std::tuple<int, bool, Exposure>> reported;
  for (const auto &[user, worst] : byUser) {
    const auto &[wait, exposure] = worst;
    bool isCounted = confirmed.contains(user);
    if (!reported.emplace(wait.load, isCounted, exposure).second)
      continue;
    std::string message = fmt::format("{} is used while its load may be in flight; it needs {}",
                                      registerName(subject.code()[wait.load].operands[0].regs),
                                      makeWait(wait.needed).spell());
    Severity most = Severity::Error;
    if (!isCounted)
      message += ", since global_load_lds does not count on lgkmcnt";
    if (exposure != Exposure::Pending) {
      most = exposure == Exposure::None ? Severity::Note : Severity::Warning;
      message += exposure == Exposure::None ? ", but only on a path that its counters rule out"
                                            : ", unless a full counter has forced it to land";
    }
    Diagnostic *finding =
        findings.addUnsure(most, isCounted ? "missing-wait" : "miscounted-wait", message,
                           subject.at(user), {subject.note("the load", wait.load)});
    if (finding && exposure != Exposure::None && subject.canInsertBefore(user))
      findings.lackWaits.insert(user);
  }
}

} // namespace

void checkWaits(const LintSubject &subject, Findings &findings) {
  checkRegisters(subject, findings);
  const Analyses &analyses = subject.analyses;
  bool oneWave = resourcesOf(analyses.function, analyses.target).workgroupSize <= WaveLanes;
  auto touchesLds = [](const InstructionDesc &f) {
    return f.kind() == Kind::Lds && f.memory().spaces() != 0;
  };
  bool racing = false;
  visitForward(
      analyses.cfg, analyses.counters,
      [&](Counters &state, int i) { state.step(subject.code()[i]); },
      [&](const Counters &state, int i) {
        const InstructionDesc &desc = *subject.code()[i].desc;
        racing = racing && desc.kind() != Kind::Barrier && desc.waits()[Vmcnt] == NoWait[Vmcnt];
        for (const InFlight &entry : state.pending) {
          const InstructionDesc &pending = *entry.access->desc;
          int index = analyses.indexOf(entry.access);
          if (desc.isHardwareBarrier() && !oneWave && touchesLds(pending))
            return (void)findings.add(
                "lds-at-barrier",
                fmt::format("{} may still be in flight at this barrier", pending.mnemonic),
                subject.at(i), {subject.note("the access", index)});
          if (touchesLds(desc) && pending.memory().directToLds &&
              analyses.lds.mayOverlap(index, i) && !std::exchange(racing, true))
            return (void)findings.add(
                "lds-load-race",
                fmt::format("{} may touch bytes that a direct-to-LDS load has yet to write",
                            desc.mnemonic),
                subject.at(i), {subject.note("the load", index)});
        }
      });
}

} // namespace gcnweave
