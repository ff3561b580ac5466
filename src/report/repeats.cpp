#include "report/repeats.h"

#include "support/text.h"

#include <fmt/format.h>
#include <llvm/Support/JSON.h>
#include <map>
#include <regex>

namespace gcnweave {
namespace {

constexpr int RepeatsShown = 3;

/// Without line numbers, spacing, comments or the folder of the checkout.
std::string identityOf(const Diagnostic &finding) {
  static const std::regex lineNumber("line [0-9]+");
  const Location &at = finding.at;
  std::string statement =
      at.lineText.substr(0, std::min(at.lineText.find(';'), at.lineText.find("//")));
  std::erase_if(statement, [](unsigned char c) { return std::isspace(c) != 0; });
  std::string identity =
      join(std::array{finding.check, std::string(severityName(finding.severity)),
                      at.file.substr(at.file.rfind('/') + 1), at.binary ? at.binary->function : "",
                      statement, std::regex_replace(finding.message, lineNumber, "")},
           "\n");
  // The baseline has been through JSON.
  return llvm::json::isUTF8(identity) ? identity : llvm::json::fixUTF8(identity);
}

} // namespace

std::vector<Diagnostic> groupRepeats(std::span<const Diagnostic> findings) {
  using Key = std::tuple<Severity, std::string, std::string>;
  std::map<Key, int, std::greater<>> counts;
  std::vector<Diagnostic> shown;
  for (const Diagnostic &finding : findings)
    if (++counts[{finding.severity, finding.check, finding.rule}] <= RepeatsShown)
      shown.push_back(finding);
  if (shown.size() == findings.size())
    return shown;
  std::ranges::stable_sort(shown, std::greater{}, &Diagnostic::severity);
  for (const auto &[key, count] : counts)
    if (const auto &[severity, check, rule] = key; count > RepeatsShown)
      shown.push_back(
          {severity, check,
           fmt::format("{} more{}, {} in all; lint -v shows them, and --disable {} none",
                       count - RepeatsShown, rule.empty() ? "" : " of " + rule, count,
                       rule.empty() ? check : rule)});
  return shown;
}

void dropKnown(std::vector<Diagnostic> &findings, std::span<const Diagnostic> baseline) {
  std::map<std::string, int> known;
  for (const Diagnostic &finding : baseline)
    ++known[identityOf(finding)];
  if (!known.empty())
    std::erase_if(findings,
                  [&](const Diagnostic &finding) { return known[identityOf(finding)]-- > 0; });
}

} // namespace gcnweave
