// Instructions that are closer together than the hardware allows.
#include "analysis/hazards.h"
#include "lint/checks.h"
#include "support/text.h"

#include <fmt/core.h>

namespace gcnweave {

void checkHazards(const LintSubject &subject, Findings &findings) {
  const Facts &facts = subject.facts;
  std::map<int, Hazard> worst;
  for (const Hazard &hazard : findHazards(facts.cfg, facts.target)) {
    Hazard &known = worst.try_emplace(facts.indexOf(hazard.second), hazard).first->second;
    if (std::pair(hazard.confirmed, hazard.missing) > std::pair(known.confirmed, known.missing))
      known = hazard;
  }
  for (const auto &[index, hazard] : worst) {
    std::string_view check = hazard.confirmed ? "missing-nop" : "unconfirmed-hazard";
    if (hazard.missing == 0)
      findings.add(check, fmt::format("these registers break the rule {}", hazard.rule),
                   subject.at(index));
    else
      findings.add(
          check,
          fmt::format("{} short after {} ({}); add s_nop {}", counted(hazard.missing, "wait state"),
                      hazard.first->form->mnemonic, hazard.rule, std::min(hazard.missing, 16) - 1) +
              (hazard.missing > 16 ? fmt::format(" and s_nop {}", hazard.missing - 17) : ""),
          subject.at(index),
          {subject.note("the earlier instruction", facts.indexOf(hazard.first))});
  }
  for (int i = 0; facts.target.hazardArch() == Arch::Gfx950 && i < std::ssize(subject.code()); ++i)
    if (subject.code()[i].form->valu().dropsLowHalf)
      findings.add("packed-fma-select",
                   subject.code()[i].form->mnemonic +
                       " with op_sel:[0,1] is reported to lose results on gfx950",
                   subject.at(i));
}

} // namespace gcnweave
