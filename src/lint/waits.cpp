// Registers used, barriers passed and LDS read while an access may still be in flight.
#include "analysis/sync/feasible_waits.h"
#include "analysis/timing/least_time.h"
#include "formats/assembly/resources.h"
#include "lint/checks.h"
#include "mc/builder.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// LDS has short queues and no misses. So many times its latency is more than full queues take,
/// unless their accesses conflict badly.
constexpr int LatenciesOfFullQueues = 16;

bool hasLongLanded(const LintSubject &subject, const MissingWait &wait) {
  int enough = LatenciesOfFullQueues * subject.costs.ldsLatency;
  return subject.code()[wait.load].kind() == Kind::Lds &&
         leastCyclesBetween(subject.analyses.cfg, subject.costs, wait.load, wait.user, enough) >=
             enough;
}

std::string_view describe(Exposure exposure) {
  if (exposure == Exposure::None)
    return ", but only on a path that its counters rule out";
  if (exposure == Exposure::BehindFullCounter)
    return ", unless a full counter has forced it to land";
  return exposure == Exposure::LongAgo ? ", unless it has landed in the long time since" : "";
}

void checkRegisters(const LintSubject &subject, Findings &findings) {
  const Cfg &cfg = subject.analyses.cfg;
  std::vector<MissingWait> missing = findMissingWaits(cfg, subject.analyses.counters);
  if (missing.empty())
    return;
  if (std::ranges::any_of(cfg.code, [](const Instruction &i) { return i.desc->has(CacheControl); }))
    missing = findMissingWaits(cfg, solveCounters(cfg, Counting::WithCacheOperations));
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
    if (next.exposure == Exposure::Pending && exposures.contains(wait.load) &&
        hasLongLanded(subject, wait))
      next.exposure = Exposure::LongAgo;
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
    if (exposure != Exposure::Pending)
      most = exposure == Exposure::None ? Severity::Note : Severity::Warning;
    message += describe(exposure);
    Diagnostic *finding =
        findings.addUnsure(most, isCounted ? "missing-wait" : "miscounted-wait", message,
                           subject.at(user), {subject.note("the load", wait.load)});
    if (finding && exposure != Exposure::None && subject.canInsertBefore(user)) {
      finding->lacksPadding = true;
      findings.lackWaits.insert(user);
    }
  }
}

/// A release writes the L2 cache back, and only then may the store or atomic that tells of it go.
void checkWriteBacks(const LintSubject &subject, Findings &findings) {
  const Analyses &analyses = subject.analyses;
  auto isWriteBack = [](const Instruction &i) { return i.desc->mnemonic == "buffer_wbl2"; };
  if (std::ranges::none_of(subject.code(), isWriteBack))
    return;
  std::set<const Instruction *> reported;
  visitForward(
      analyses.cfg, solveCounters(analyses.cfg, Counting::WithCacheOperations),
      [&](Counters &state, int i) { state.step(subject.code()[i]); },
      [&](const Counters &state, int i) {
        const MemoryDesc &memory = subject.code()[i].desc->memory();
        if (!memory.coherent || (memory.stores & GlobalSpace) == 0)
          return;
        for (const InFlight &entry : state.pending)
          if (isWriteBack(*entry.access) && reported.insert(entry.access).second &&
              findings.add("unwaited-writeback",
                           "this may be seen before the data that buffer_wbl2 writes back; it "
                           "needs s_waitcnt vmcnt(0)",
                           subject.at(i),
                           {subject.note("the write-back", analyses.indexOf(entry.access))}) &&
              subject.canInsertBefore(i))
            findings.lackWaitsForWriteBack.insert(i);
      });
}

} // namespace

void checkWaits(const LintSubject &subject, Findings &findings) {
  checkRegisters(subject, findings);
  checkWriteBacks(subject, findings);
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
