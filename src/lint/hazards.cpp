// Instructions that are closer together than the hardware allows.
#include "analysis/sync/hazards.h"
#include "analysis/sync/stale_vccz.h"
#include "codegen/emit/padding.h"
#include "lint/checks.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {

void checkHazards(const LintSubject &subject, Findings &findings) {
  const Analyses &analyses = subject.analyses;
  std::map<int, Hazard> worst;
  for (Hazard hazard : findHazards(analyses.cfg, analyses.target)) {
    // Compilers leave clauses alone unless the target says that accesses may be replayed.
    if (hazard.rule == ReplayedClause.name && !analyses.target.xnackOn)
      hazard.confirmed = false;
    if (findings.ignores(hazard.rule))
      continue;
    Hazard &known = worst.try_emplace(analyses.indexOf(hazard.second), hazard).first->second;
    if (std::pair(hazard.confirmed, hazard.missing) > std::pair(known.confirmed, known.missing))
      known = hazard;
  }
  for (const auto &[index, hazard] : worst) {
    std::string_view check = hazard.confirmed ? "missing-nop" : "unconfirmed-hazard";
    if (hazard.missing == 0) {
      findings.add(check, fmt::format("these registers break the rule {}", hazard.rule),
                   subject.at(index), {}, hazard.rule);
      continue;
    }
    std::vector<std::string> spelled;
    for (const Instruction &nop : instructionsOf({.nops = hazard.missing}))
      spelled.push_back(nop.spell());
    Diagnostic *finding = findings.add(
        check,
        fmt::format("{} short after {} ({}); add {}", counted(hazard.missing, "wait state"),
                    hazard.first->desc->mnemonic, hazard.rule, join(spelled, " and ")),
        subject.at(index),
        {subject.note("the earlier instruction", analyses.indexOf(hazard.first))}, hazard.rule);
    if (finding && (hazard.confirmed || hazard.rule != ReplayedClause.name) &&
        subject.canInsertBefore(index))
      findings.lackNops[index] = hazard.missing;
  }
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
