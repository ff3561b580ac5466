#include "codegen/emit/variable_locations.h"

#include "support/text.h"

#include <llvm/BinaryFormat/Dwarf.h>

namespace gcnweave {
namespace {

/// For each label in code, whether its function was rewritten.
using CodeLabels = std::map<std::string, bool, std::less<>>;

CodeLabels codeLabelsOf(const AsmFile &file, const std::set<size_t> &rewritten) {
  CodeLabels labels;
  for (size_t i = 0; i < file.functions.size(); ++i)
    for (const Statement &statement : file.statementsIn(file.functions[i].span))
      if (statement.type == Statement::Type::Label && statement.codeSection != 0)
        labels[statement.name] = rewritten.contains(i);
  return labels;
}

std::string_view commentOn(const Source &source, const Statement &statement) {
  return source.text({statement.span.end, source.lineSpan(source.lineOf(statement.span.end)).end});
}

/// A place that holds for a whole scope stands in the variable's entry, behind its length. It
/// becomes a length of 0 that is padded to the same size. The compiler's comments mark the fields.
std::optional<TextEdit> forgetSingleLocation(const Source &source,
                                             std::span<const Statement> rest) {
  namespace dwarf = llvm::dwarf;
  unsigned length = 0, operation = 0;
  if (rest.size() < 2 || rest[0].name != ".byte" || rest[1].name != ".byte" ||
      !contains(commentOn(source, rest[0]), "DW_AT_location") ||
      contains(commentOn(source, rest[1]), "DW_") ||
      llvm::StringRef(rest[0].text).getAsInteger(0, length) ||
      llvm::StringRef(rest[1].text).getAsInteger(0, operation) || operation < dwarf::DW_OP_reg0 ||
      operation > dwarf::DW_OP_bregx)
    return std::nullopt;
  auto next = std::ranges::find_if(rest.subspan(1), [&](const Statement &statement) {
    return !isOneOf(statement.name, {".byte", ".ascii", ".asciz"}) ||
           contains(commentOn(source, statement), ";");
  });
  if (next == rest.end() || !contains(commentOn(source, *next), "DW_AT_") ||
      next == rest.begin() + 1)
    return std::nullopt;
  return TextEdit{{rest[0].span.begin, next[-1].span.end},
                  fmt::format(".fill\t{}, 1, 0x80 ; DW_AT_location: none{}\t.byte\t0", length,
                              source.newline())};
}

} // namespace

std::vector<TextEdit> forgetVariableLocations(const AsmFile &file,
                                              const std::set<size_t> &rewritten) {
  std::span<const Statement> statements = file.listing.statements;
  std::vector<TextEdit> edits;
  std::optional<CodeLabels> labels;
  bool isOfRewrittenCode = false;
  for (size_t i = 0; i < statements.size() && !rewritten.empty(); ++i) {
    const Statement &statement = statements[i];
    if (statement.debugSection == DebugSection::Other || statement.expanded ||
        statement.type != Statement::Type::Directive)
      continue;
    if (!labels)
      labels = codeLabelsOf(file, rewritten);
    auto label = labels->find(std::string_view(statement.text).substr(0, statement.text.find(' ')));
    if (label != labels->end())
      isOfRewrittenCode = label->second;
    if (!isOfRewrittenCode)
      continue;
    if (statement.debugSection == DebugSection::Entries) {
      if (std::optional<TextEdit> edit = forgetSingleLocation(file.source, statements.subspan(i)))
        edits.push_back(std::move(*edit));
    } else if (label != labels->end() && isOneOf(statement.name, {".uleb128", ".quad"})) {
      // Both ends of a range become equal. Two zeros would end a list of DWARF 4.
      edits.push_back({statement.span, statement.name == ".quad" ? ".quad\t1" : ".uleb128 0"});
    }
  }
  return edits;
}

} // namespace gcnweave
