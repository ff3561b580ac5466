// A rule says which loops it is for, and how to treat them.
#pragma once

#include "analysis/analyses.h"
#include "analysis/timing/costs.h"
#include "rules/passes.h"

namespace gcnweave {

class Settings;

/// Each returns why its rule does not apply to the loop, or an empty string.
std::string declineMfmaInterleave(const Analyses &analyses, const Loop &loop,
                                  const Settings &settings);
std::string declineDecodeGemv(const Analyses &analyses, const Loop &loop, const Settings &settings);
std::string declineStream(const Analyses &analyses, const Loop &loop, const Settings &settings);

struct Rule {
  std::string name;
  std::string (*decline)(const Analyses &, const Loop &, const Settings &);
  /// The search aims at one workgroup alone, not at full occupancy. It may lose in neither.
  bool leadsWithOneWorkgroup;
  PassSet passes;
  int mostInstructions = 0;
  bool overrulesPriorities = false;
  std::vector<std::string> exempt;
  std::map<std::string, int, std::less<>> weights;

  bool exempts(const InstructionDesc &desc) const;
  /// The cost that the scheduler works with.
  Cost weigh(const InstructionDesc &desc, Cost cost) const;
};

/// The enabled rules, in the order in which they are tried. Throws InputError.
std::vector<Rule> loadRules(const Settings &settings,
                            const std::optional<std::vector<std::string>> &passes,
                            std::vector<Diagnostic> &warnings);

/// The passes of the rule for code outside loops; none if it is not enabled.
PassSet loadStraightLinePasses(const Settings &settings,
                               const std::optional<std::vector<std::string>> &passes,
                               std::vector<Diagnostic> &warnings);

} // namespace gcnweave
