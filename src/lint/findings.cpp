#include "lint/findings.h"

#include "analysis/sync/hazard_rules.h"
#include "support/text.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace gcnweave {

namespace {

/// `gcnweave: ignore` alone silences all. Any words behind it are the names of what it silences, so
/// that a slip in typing them hides nothing else.
bool isSilenced(llvm::StringRef line, std::string_view check, std::string_view rule) {
  constexpr std::string_view Marker = "gcnweave:";
  size_t at = line.find(Marker);
  llvm::StringRef rest = line.substr(at).substr(Marker.size()).ltrim();
  if (at == llvm::StringRef::npos || !rest.consume_front("ignore"))
    return false;
  for (llvm::StringRef beforeRemark : {";", "//", "*/", " -- "})
    rest = rest.split(beforeRemark).first;
  if (rest.trim().empty())
    return true;
  llvm::SmallVector<llvm::StringRef> names;
  llvm::SplitString(rest.split(')').first, names, " \t,:=([]\"'");
  return std::ranges::any_of(names, [&](llvm::StringRef name) {
    return name.equals_insensitive(check) || name.equals_insensitive(rule);
  });
}

} // namespace

Findings::Findings(const Settings &settings) : ignoredRules(settings.list("ignore.hazards")) {
  for (const std::string &rule : ignoredRules)
    if (std::ranges::count(allHazardRules(), rule, &HazardRule::name) == 0)
      throw InputError("rules", fmt::format("'{}' is not a hazard rule", rule),
                       settings.origin("ignore.hazards"));
  for (const std::string &check : settings.keysUnder("lint")) {
    const std::string &level = settings.text("lint." + check);
    std::optional<Severity> &severity = severities[check];
    for (Severity known : {Severity::Note, Severity::Warning, Severity::Error})
      severity = level == severityName(known) ? known : severity;
    if (!severity && level != "off")
      throw InputError("rules", fmt::format("'{}' is not error, warning, note or off", level),
                       settings.origin("lint." + check));
  }
}

bool Findings::isOn(std::string_view check) const {
  return severities.at(std::string(check)).has_value();
}

Diagnostic *Findings::add(std::string_view check, std::string message, Location at,
                          std::vector<Diagnostic> notes, std::string_view rule) {
  std::optional<Severity> severity = severities.at(std::string(check));
  if (!severity || isSilenced(at.lineText, check, rule))
    return nullptr;
  return &all.emplace_back(Diagnostic{*severity,
                                      std::string(check),
                                      std::move(message),
                                      std::move(at),
                                      std::move(notes),
                                      {},
                                      std::string(rule)});
}

Diagnostic *Findings::addUnsure(Severity most, std::string_view check, std::string message,
                                Location at, std::vector<Diagnostic> notes, std::string_view rule) {
  Diagnostic *finding = add(check, std::move(message), std::move(at), std::move(notes), rule);
  if (finding)
    finding->severity = std::min(finding->severity, most);
  return finding;
}

bool Findings::hasErrors() const {
  return std::ranges::count(all, Severity::Error, &Diagnostic::severity) > 0;
}

void checkLdsLimit(const std::string &kernel, const Location &at, uint64_t total, uint64_t limit,
                   std::vector<LdsAllocation> allocations, Findings &findings) {
  constexpr size_t Listed = 3;
  if (total <= limit)
    return;
  auto bytes = [](uint64_t count) {
    return (count == UINT64_MAX ? "at least " : "") + std::to_string(count);
  };
  std::ranges::stable_sort(allocations, std::greater{}, &LdsAllocation::bytes);
  std::vector<std::string> largest;
  std::vector<Diagnostic> notes;
  for (const LdsAllocation &allocation : allocations) {
    if (largest.size() == Listed || allocation.bytes == 0)
      break;
    largest.push_back(fmt::format("{} ({})", allocation.name, bytes(allocation.bytes)));
    if (allocation.at.line > 0)
      notes.push_back({Severity::Note, "", bytes(allocation.bytes) + " bytes", allocation.at});
  }
  Diagnostic *finding = findings.add(
      "lds-limit",
      fmt::format("'{}' needs {} bytes of shared memory, and the limit is {}; largest: {}", kernel,
                  bytes(total), limit, join(largest, ", ")),
      at, std::move(notes));
  if (finding)
    finding->figures = {{"bytes", total}, {"limit", limit}};
}

} // namespace gcnweave
