// Registers used, barriers passed and LDS read while an access may still be in flight.
#include "assembly/resources.h"
#include "isa/builder.h"
#include "lint/checks.h"

#include <fmt/core.h>

namespace gcnweave {
namespace {

void checkRegisters(const LintSubject &subject, Findings &findings) {
  std::map<int, MissingWait> byUser;
  for (const MissingWait &wait : findMissingWaits(subject.facts.cfg, subject.facts.counters)) {
    MissingWait &known = byUser.try_emplace(wait.user, wait).first->second;
    known.needed = stricter(known.needed, wait.needed);
  }
  if (byUser.empty())
    return;
  std::set<int> confirmed, reported;
  for (const MissingWait &wait :
       findMissingWaits(subject.facts.cfg, solveCounters(subject.facts.cfg, Counting::Llvm22)))
    confirmed.insert(wait.user);
  for (const auto &[user, wait] : byUser) {
    bool sure = confirmed.contains(user);
    if (reported.insert(sure ? wait.load : -1 - wait.load).second)
      findings.add(sure ? "missing-wait" : "miscounted-wait",
                   fmt::format("{} is used while its load may be in flight; it needs {}{}",
                               registerName(subject.code()[wait.load].operands[0].regs),
                               makeWait(wait.needed).spell(),
                               sure ? "" : ", since global_load_lds does not count on lgkmcnt"),
                   subject.at(user), {subject.note("the load", wait.load)});
  }
}

} // namespace

void checkWaits(const LintSubject &subject, Findings &findings) {
  checkRegisters(subject, findings);
  const Facts &facts = subject.facts;
  bool oneWave = resourcesOf(facts.function, facts.target).workgroupSize <= WaveLanes;
  auto touchesLds = [](const Form &f) { return f.kind() == Kind::Lds && f.memory().spaces() != 0; };
  bool racing = false;
  visitForward(
      facts.cfg, facts.counters, [&](Counters &state, int i) { state.step(subject.code()[i]); },
      [&](const Counters &state, int i) {
        const Form &form = *subject.code()[i].form;
        racing = racing && form.kind() != Kind::Barrier && form.waits()[Vmcnt] == NoWait[Vmcnt];
        for (const InFlight &entry : state.pending) {
          const Form &pending = *entry.access->form;
          int index = facts.indexOf(entry.access);
          if (form.isHardwareBarrier() && !oneWave && touchesLds(pending))
            return findings.add(
                "lds-at-barrier",
                fmt::format("{} may still be in flight at this barrier", pending.mnemonic),
                subject.at(i), {subject.note("the access", index)});
          if (touchesLds(form) && pending.memory().directToLds && facts.lds.mayOverlap(index, i) &&
              !std::exchange(racing, true))
            return findings.add(
                "lds-load-race",
                fmt::format("{} may touch bytes that a direct-to-LDS load has yet to write",
                            form.mnemonic),
                subject.at(i), {subject.note("the load", index)});
        }
      });
}

} // namespace gcnweave
