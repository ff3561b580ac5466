// Findings in SARIF 2.1.0, which code-review tools read.
#include "report/check_help.h"
#include "report/views.h"
#include "support/json.h"
#include "support/version.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

std::string uriOf(const std::string &path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (unsigned char c : path)
    uri += std::isalnum(c) != 0 || std::string_view("/-._~").find(char(c)) != std::string_view::npos
               ? std::string(1, char(c))
               : fmt::format("%{:02X}", c);
  return uri;
}

int columnInCodePoints(const Location &at) {
  constexpr unsigned char TopBits = 0xc0, Continuation = 0x80;
  int bytes = std::max(at.column, 1);
  auto continues = [](unsigned char c) { return (c & TopBits) == Continuation; };
  return bytes - static_cast<int>(std::ranges::count_if(
                     std::string_view(at.lineText).substr(0, bytes - 1), continues));
}

json::Object locationOf(const Location &at) {
  json::Object physical{{"artifactLocation", json::Object{{"uri", uriOf(at.file)}}}};
  if (at.binary)
    physical["address"] =
        json::Object{{"absoluteAddress", at.binary->address},
                     {"fullyQualifiedName", jsonText(at.binary->part + ":" + at.binary->function)}};
  else if (at.line > 0)
    physical["region"] =
        json::Object{{"startLine", at.line}, {"startColumn", columnInCodePoints(at)}};
  return json::Object{{"physicalLocation", std::move(physical)}};
}

json::Object ruleFor(const std::string &check) {
  CheckHelp help = helpFor(check);
  return json::Object{
      {"id", check},
      {"shortDescription", json::Object{{"text", help.summary}}},
      {"fullDescription", json::Object{{"text", help.description}}},
      {"help", json::Object{{"text", help.description}, {"markdown", help.markdown}}}};
}

} // namespace

std::string findingsSarif(std::span<const Diagnostic> findings) {
  std::set<std::string> checks;
  json::Array results, rules;
  for (const Diagnostic &finding : findings) {
    if (checks.insert(finding.check).second)
      rules.push_back(ruleFor(finding.check));
    json::Array related;
    for (const Diagnostic &note : finding.notes) {
      json::Object place = locationOf(note.at);
      place["message"] = json::Object{{"text", jsonText(note.message)}};
      related.push_back(std::move(place));
    }
    results.push_back(json::Object{{"ruleId", finding.check},
                                   {"level", jsonText(severityName(finding.severity))},
                                   {"message", json::Object{{"text", jsonText(finding.message)}}},
                                   {"locations", json::Array{locationOf(finding.at)}},
                                   {"relatedLocations", std::move(related)}});
  }
  json::Object driver{
      {"name", "gcnweave"}, {"version", jsonText(versionText())}, {"rules", std::move(rules)}};
  json::Object run{{"tool", json::Object{{"driver", std::move(driver)}}},
                   {"columnKind", "unicodeCodePoints"},
                   {"results", std::move(results)}};
  return jsonDocument([&](json::OStream &out) {
    out.attribute("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    out.attribute("version", "2.1.0");
    out.attribute("runs", json::Array{std::move(run)});
  });
}

} // namespace gcnweave
