// Counts that do not cover what the code uses. The hardware goes by the descriptor alone, and
// rounds that up, so some are wrong and yet harmless.
#include "formats/assembly/coverage.h"
#include "formats/assembly/resources.h"
#include "lint/checks.h"

#include <fmt/format.h>

namespace gcnweave {

void checkDescriptor(const LintSubject &subject, Findings &findings) {
  const Function &kernel = subject.analyses.function;
  const Target &target = subject.file.target;
  Resources resources = resourcesOf(kernel, target);
  int allocated = roundUp(std::max(resources.declared, 1), target.facts().registerGranule);
  bool aliases = resources.namesAgprsAsVgprs(target);
  int highest =
      aliases ? std::max(resources.used.vgprs, resources.allocated.vgprs + resources.used.agprs)
              : 0;
  for (const Shortfall &shortfall : findShortfalls(kernel, target)) {
    bool isOfSgprs = shortfall.field.ends_with("next_free_sgpr"),
         isOfVgprs = shortfall.field.ends_with("next_free_vgpr");
    bool isOffset = shortfall.field.ends_with("accum_offset");
    int reserved = resources.sgprsDeclared - static_cast<int>(shortfall.declared);
    if (aliases && (isOfVgprs || shortfall.field == ".vgpr_count") && highest <= shortfall.declared)
      continue;
    bool isHarmless =
        shortfall.inMetadata ||
        (isOfVgprs && (aliases ? highest : shortfall.needed) <= allocated) ||
        (isOfSgprs && shortfall.needed + reserved <= roundUp(resources.sgprsDeclared, SgprGranule));
    std::string message = fmt::format("in '{}', {}", kernel.name, shortfall.message());
    Location at = subject.file.source.locate(shortfall.span.begin);
    if (isOffset && aliases) {
      findings.addUnsure(Severity::Note, "descriptor",
                         message + ", unless it means the VGPRs past that as AGPRs", at);
      continue;
    }
    Diagnostic *finding = findings.addUnsure(isHarmless ? Severity::Warning : Severity::Error,
                                             "descriptor", message, at);
    if (finding && resources.canGrow && !aliases && kernel.whyUnchangeable().empty())
      finding->remedy = {shortfall.span.begin, shortfall.span.end - shortfall.span.begin,
                         std::to_string(roundUp(shortfall.needed, isOffset ? AccumGranule : 1))};
  }
}

} // namespace gcnweave
