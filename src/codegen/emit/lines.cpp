#include "codegen/emit/lines.h"

#include "support/text.h"

#include <ranges>

namespace gcnweave {
namespace {

uint32_t lineEnd(const Source &source, uint32_t offset) {
  return source.lineSpan(source.lineOf(offset)).end;
}

/// Where the blanks before an offset begin.
uint32_t indentBegin(const Source &source, uint32_t offset) {
  while (offset > 0 && (source.text()[offset - 1] == ' ' || source.text()[offset - 1] == '\t'))
    --offset;
  return offset;
}

/// Keeps the lines that say something, other than the marks around inline assembly.
std::string commentsIn(const Source &source, std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r'))
      line.remove_suffix(1);
    if (!trim(line).empty() &&
        !startsWithAny(trim(line), {";;#ASM", ";#ASM", "//#ASM", "///#ASM", "//;#ASM"}))
      kept.append(line).append(source.newline());
  }
  return kept;
}

std::string lineOf(const Source &source, const Statement &statement) {
  return std::string(source.text(
      {indentBegin(source, statement.span.begin), lineEnd(source, statement.span.end)}));
}

std::string locationBefore(const AsmFile &file, const Function &function, uint32_t offset) {
  for (const Statement &s : std::views::reverse(file.statementsIn({function.span.begin, offset})))
    if (s.name == ".loc")
      return lineOf(file.source, s);
  return "";
}

} // namespace

MovedText::MovedText(const AsmFile &file, const Analyses &analyses, std::span<const int> moved,
                     int begin, int end) {
  const Source &source = file.source;
  const std::vector<Instruction> &code = analyses.function.code;
  for (int index : moved) {
    const Instruction &instruction = code[index];
    SourceLine &line = lines[index];
    uint32_t start = indentBegin(source, instruction.span.begin);
    line.indent = source.text({start, instruction.span.begin});
    std::string_view trailer =
        source.text({instruction.span.end, lineEnd(source, instruction.span.end)});
    line.trailer = trailer.substr(0, trailer.find_last_not_of("\r\n") + 1);
    bool isReplaced = begin <= index && index < end;
    bool startsBlock = isReplaced ? index == begin
                                  : analyses.cfg.blocks[analyses.cfg.blockOf[index]].begin == index;
    if (!startsBlock && code[index - 1].span.begin == instruction.span.begin) {
      // The comments of a macro call go with its first instruction.
      line = {.location = lines[index - 1].location, .indent = line.indent};
      continue;
    }
    if (startsBlock) {
      line.location = locationBefore(file, analyses.function, start);
      continue;
    }
    line.location = lines[index - 1].location;
    uint32_t from = lineEnd(source, code[index - 1].span.end);
    std::string between;
    for (const Statement &statement : file.statementsIn({from, start})) {
      between += source.text({from, std::max(from, statement.span.begin)});
      from = lineEnd(source, statement.span.end);
      if (statement.name == ".loc") {
        line.location = lineOf(source, statement);
      } else if (statement.type == Statement::Type::Label) {
        from = static_cast<uint32_t>(source.text().find(':', statement.span.begin)) + 1;
        if (isReplaced)
          line.labels.emplace_back(source.text({statement.span.begin, from}));
      }
    }
    line.comments = commentsIn(source, between.append(source.text({std::min(from, start), start})));
  }
  replaced = {indentBegin(source, code[begin].span.begin), lineEnd(source, code[end - 1].span.end)};
}

Span labelOf(const AsmFile &file, const Analyses &analyses, const Loop &loop) {
  Span span;
  for (const Label &label : analyses.function.labels)
    if (label.index == analyses.cfg.blocks[loop.header].begin &&
        label.name == analyses.nameOf(loop))
      span = {label.span.begin,
              static_cast<uint32_t>(file.source.text().find(':', label.span.begin)) + 1};
  return span;
}

TextEdit insertionBefore(const Source &source, const Instruction &next,
                         std::span<const Instruction> added) {
  uint32_t offset = next.span.begin;
  std::string_view lead = source.text({source.lineSpan(source.lineOf(offset)).begin, offset});
  TextEdit edit{{offset, offset}, ""};
  for (const Instruction &instruction : added)
    edit.replacement.append(instruction.spell())
        .append(source.newline())
        .append(trim(lead).empty() ? lead : "\t");
  return edit;
}

Span removalOf(const Source &source, const Instruction &instruction) {
  uint32_t begin = indentBegin(source, instruction.span.begin);
  bool alone = begin == source.lineSpan(source.lineOf(begin)).begin;
  return alone ? Span{begin, lineEnd(source, instruction.span.end)} : instruction.span;
}

std::string respell(const AsmFile &file, const Instruction &original, const Instruction &now) {
  if (now.desc != original.desc || now.kind() == Kind::Branch || original.expanded)
    return now.spell();
  std::vector<TextEdit> edits;
  for (size_t i = 0; i < now.operands.size(); ++i) {
    const Operand &operand = now.operands[i];
    if (operand.regs == original.operands[i].regs)
      continue;
    if (operand.tokenLength == 0)
      return now.spell();
    edits.push_back(
        {{operand.tokenAt, static_cast<uint32_t>(operand.tokenAt + operand.tokenLength)},
         registerName(operand.regs)});
  }
  return applyEdits(file.source.text(original.span), std::move(edits));
}

} // namespace gcnweave
