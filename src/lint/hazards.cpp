// Instructions that are closer together than the hardware allows.
#include "analysis/sync/hazards.h"
#include "analysis/sync/stale_vccz.h"
#include "analysis/timing/least_time.h"
#include "codegen/emit/padding.h"
#include "lint/checks.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr std::string_view StallsCoverIt = "the instructions in between stall for long enough";

struct JudgedHazard {
  Hazard hazard;
  /// Why it most likely does no harm; empty if it does.
  std::string_view excuse;

  auto rank() const { return std::tuple(hazard.confirmed, excuse.empty(), hazard.missing); }
};

/// The rules count instructions, but an MFMA's result needs only time.
bool isCoveredByStalls(const LintSubject &subject, const Hazard &hazard) {
  const Analyses &analyses = subject.analyses;
  if (hazard.first->kind() != Kind::Mfma || hazard.second->kind() == Kind::Mfma)
    return false;
  int cycles =
      (1 + hazardBetween(*hazard.first, *hazard.second, analyses.target).waitStates) * IssueCycles;
  return leastCyclesBetween(analyses.cfg, subject.costs, analyses.indexOf(hazard.first),
                            analyses.indexOf(hazard.second), cycles) >= cycles;
}

/// Whether DPP takes the register from other lanes, as it does only with its first source.
bool comesFromOtherLanes(const Hazard &hazard) {
  const Operands &operands = hazard.second->operands;
  const auto *source = std::ranges::find_if(
      operands, [](const Operand &o) { return o.isVector() && o.role != Role::Result; });
  return source == operands.end() || hazard.first->writes(source->regs);
}

std::string_view excuseFor(const LintSubject &subject, const Hazard &hazard) {
  if (hazard.missing == 0)
    return "";
  if (hazard.rule == "valu-sgpr-then-valu" ||
      (hazard.rule == "m0-write" && hazard.second->desc->memory().directToLds))
    return "most of AMD's own assembly kernels break this rule, and no harm is reported";
  if (hazard.rule == "valu-then-dpp" && !comesFromOtherLanes(hazard))
    return "the register is not the one that crosses lanes";
  if (isCoveredByStalls(subject, hazard))
    return StallsCoverIt;
  return "";
}

/// Compilers give a generic target the wait states of gfx942.
bool holdsOnlyOnGfx950(const Hazard &hazard, Target target) {
  int onBoth = hazardBetween(*hazard.first, *hazard.second, target).waitStates;
  if (!std::exchange(target.generic, false))
    return false;
  return onBoth - hazardBetween(*hazard.first, *hazard.second, target).waitStates >= hazard.missing;
}

std::string describe(const JudgedHazard &judged, const Target &target) {
  const Hazard &hazard = judged.hazard;
  std::vector<std::string> spelled;
  for (const Instruction &nop : instructionsOf({.nops = hazard.missing}))
    spelled.push_back(nop.spell());
  std::string text = fmt::format("{} short after {} ({})", counted(hazard.missing, "wait state"),
                                 hazard.first->desc->mnemonic, hazard.rule);
  if (holdsOnlyOnGfx950(hazard, target))
    text += " on gfx950, where gfx9-4-generic also runs";
  if (!judged.excuse.empty())
    text += fmt::format(", but {}", judged.excuse);
  return text + "; add " + join(spelled, " and ");
}

void report(const LintSubject &subject, int index, const JudgedHazard &judged, Findings &findings) {
  const Hazard &hazard = judged.hazard;
  std::string_view check = hazard.confirmed ? "missing-nop" : "unconfirmed-hazard";
  if (hazard.missing == 0) {
    findings.add(check, fmt::format("these registers break the rule {}", hazard.rule),
                 subject.at(index), {}, hazard.rule);
    return;
  }
  Diagnostic *finding = findings.addUnsure(
      judged.excuse.empty() ? Severity::Error : Severity::Warning, check,
      describe(judged, subject.analyses.target), subject.at(index),
      {subject.note("the earlier instruction", subject.analyses.indexOf(hazard.first))},
      hazard.rule);
  // A binary's author may have counted on the stalls, and measured it.
  bool isCompilersSlip =
      hazard.confirmed && judged.excuse == StallsCoverIt && !subject.analyses.function.isLifted;
  if (finding && (hazard.confirmed || hazard.rule != ReplayedClause.name) &&
      subject.canInsertBefore(index)) {
    finding->lacksPadding = true;
    findings.lackNops[index] = {hazard.missing,
                                finding->severity == Severity::Error || isCompilersSlip};
  }
}

} // namespace

void checkHazards(const LintSubject &subject, Findings &findings) {
  const Analyses &analyses = subject.analyses;
  std::map<int, JudgedHazard> worst;
  for (Hazard hazard : findHazards(analyses.cfg, analyses.target)) {
    // Compilers leave clauses alone unless the target says that accesses may be replayed.
    if (hazard.rule == ReplayedClause.name && !analyses.target.xnackOn)
      hazard.confirmed = false;
    if (findings.ignores(hazard.rule))
      continue;
    JudgedHazard next{hazard, excuseFor(subject, hazard)};
    JudgedHazard &known = worst.try_emplace(analyses.indexOf(hazard.second), next).first->second;
    if (next.rank() > known.rank())
      known = next;
  }
  for (const auto &[index, judged] : worst)
    report(subject, index, judged, findings);
  for (auto [branch, write] : findStaleVccz(analyses.cfg))
    findings.add("stale-vccz",
                 "VCCZ may be stale, since VCC was written in halves; add s_mov_b64 vcc, vcc",
                 subject.at(branch), {subject.note("the write", write)});
  for (int i = 0; analyses.target.hazardArch() == Arch::Gfx950 && i < std::ssize(subject.code());
       ++i)
    if (subject.code()[i].desc->valu().dropsLowHalf)
      findings.add("packed-fma-select",
                   subject.code()[i].desc->mnemonic +
                       " with op_sel:[0,1] is reported to lose results on gfx950",
                   subject.at(i));
}

} // namespace gcnweave
