// The findings of another run, from its JSON.
#include "report/views.h"
#include "support/json.h"

namespace gcnweave {
namespace {

Diagnostic readDiagnostic(const json::Object &object) {
  auto text = [&](llvm::StringRef key) { return object.getString(key).value_or("").str(); };
  auto number = [&](llvm::StringRef key) {
    return static_cast<int>(object.getInteger(key).value_or(0));
  };
  Diagnostic diagnostic{Severity::Note,
                        text("check"),
                        text("message"),
                        {text("file"), number("line"), number("column"), text("line_text")}};
  if (object.get("address"))
    diagnostic.at.binary = {text("part"), text("kernel")};
  for (Severity severity : {Severity::Warning, Severity::Error})
    diagnostic.severity =
        text("severity") == severityName(severity) ? severity : diagnostic.severity;
  for (const char *name : {"bytes", "limit"})
    if (const json::Value *figure = object.get(name))
      diagnostic.figures.emplace_back(name, figure->getAsUINT64().value_or(0));
  if (const json::Array *notes = object.getArray("notes"))
    for (const json::Value &note : *notes)
      if (note.getAsObject())
        diagnostic.notes.push_back(readDiagnostic(*note.getAsObject()));
  return diagnostic;
}

} // namespace

std::optional<std::vector<Diagnostic>> readFindings(std::string_view text) {
  std::optional<json::Value> parsed = llvm::expectedToOptional(json::parse(text));
  const json::Object *document = parsed ? parsed->getAsObject() : nullptr;
  if (!document || !document->getArray("findings"))
    return std::nullopt;
  std::vector<Diagnostic> findings;
  for (const json::Value &finding : *document->getArray("findings"))
    if (finding.getAsObject())
      findings.push_back(readDiagnostic(*finding.getAsObject()));
  return findings;
}

} // namespace gcnweave
