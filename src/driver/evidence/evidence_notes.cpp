#include "driver/evidence/evidence_notes.h"

#include "driver/cache.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr std::string_view Lead = "; barriers-only, by the LLVM IR of the original ";
constexpr size_t NotedDigits = 32;

std::string digestOfCode(const Function &kernel) {
  std::string code;
  for (const Instruction &instruction : kernel.code)
    code += fmt::format("{} {}\n", instruction.spell(), instruction.target);
  return digestOf({kernel.name, code}).substr(0, NotedDigits);
}

} // namespace

TextEdit noteEvidence(const AsmFile &file, const Function &kernel) {
  uint32_t start = file.source.lineSpan(file.source.lineOf(kernel.span.begin)).begin;
  return {{start, start}, fmt::format("{}{}{}", Lead, digestOfCode(kernel), file.source.newline())};
}

bool hasEvidenceNotes(std::string_view text) { return contains(text, Lead); }

Assumptions withNotedEvidence(Assumptions assumptions, const AsmFile &before,
                              const AsmFile &after) {
  const std::string &text = after.source.text();
  std::set<std::string> noted;
  for (size_t at = text.find(Lead); at != std::string::npos; at = text.find(Lead, at + 1))
    noted.insert(text.substr(at + Lead.size(), NotedDigits));
  for (const Function &kernel : before.functions)
    if (!noted.empty() && noted.contains(digestOfCode(kernel)))
      assumptions.barriersOnlyByIr.insert(kernel.name);
  return assumptions;
}

} // namespace gcnweave
