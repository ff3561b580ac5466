#include "support/diagnostic.h"

#include "support/names.h"
#include "support/text.h"

#include <fmt/format.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/raw_ostream.h>

namespace gcnweave {
namespace {

constexpr size_t LongestShownLine = 400;

llvm::SourceMgr::DiagKind kindOf(Severity severity) {
  if (severity == Severity::Error)
    return llvm::SourceMgr::DK_Error;
  return severity == Severity::Warning ? llvm::SourceMgr::DK_Warning : llvm::SourceMgr::DK_Note;
}

std::string fileOf(const Location &at) {
  std::string name = at.file.empty() ? "gcnweave" : at.file;
  if (at.binary && !at.binary->part.empty())
    name += "(" + at.binary->part + ")";
  if (at.binary && !at.binary->function.empty())
    name += fmt::format(":{}:{:#x}", shortName(at.binary->function), at.binary->address);
  return printable(name);
}

void print(const Diagnostic &diagnostic, llvm::raw_ostream &out, bool colour) {
  const Location &at = diagnostic.at;
  std::string message = printable(diagnostic.message, "\n\t");
  if (!diagnostic.check.empty())
    message += fmt::format(" [{}]", diagnostic.check);
  std::string line = printable(at.lineText, "\t");
  auto column = static_cast<int>(
      printable(std::string_view(at.lineText).substr(0, std::max(at.column - 1, 0)), "\t").size());
  bool showLine = at.column > 0 && !line.empty() && line.size() <= LongestShownLine;
  llvm::SourceMgr sources;
  llvm::SMDiagnostic(sources, {}, fileOf(at), at.line && !at.binary ? at.line : -1,
                     showLine ? column : -1, kindOf(diagnostic.severity), message, line, {})
      .print(nullptr, out, colour);
  if (at.binary && showLine)
    out << line << "\n";
  for (const Diagnostic &note : diagnostic.notes)
    print(note, out, colour);
}

} // namespace

std::string_view severityName(Severity severity) {
  if (severity == Severity::Error)
    return "error";
  return severity == Severity::Warning ? "warning" : "note";
}

std::string render(const Diagnostic &diagnostic, bool colour) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out.enable_colors(colour);
  print(diagnostic, out, colour);
  return text;
}

InputError::InputError(Diagnostic cause)
    : std::runtime_error(render(cause)), cause(std::move(cause)) {}

InputError::InputError(std::string check, std::string message, Location at)
    : InputError(Diagnostic{Severity::Error, std::move(check), std::move(message), std::move(at)}) {
}

} // namespace gcnweave
