#include "lint/findings.h"

#include "support/text.h"

#include <fmt/core.h>

namespace gcnweave {

Findings::Findings(const Settings &settings) {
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

void Findings::add(std::string_view check, std::string message, Location at,
                   std::vector<Diagnostic> notes) {
  if (std::optional<Severity> severity = severities.at(std::string(check)))
    all.push_back(
        {*severity, std::string(check), std::move(message), std::move(at), std::move(notes)});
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
  findings.add("lds-limit",
               fmt::format("'{}' needs {} bytes of shared memory, and the limit is {}; largest: {}",
                           kernel, bytes(total), limit, join(largest, ", ")),
               at, std::move(notes));
  if (findings.isOn("lds-limit"))
    findings.all.back().figures = {{"bytes", total}, {"limit", limit}};
}

} // namespace gcnweave
