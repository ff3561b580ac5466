#include "codegen/emit/line_writer.h"

#include "support/text.h"

namespace gcnweave {

LineWriter::LineWriter(const AsmFile &file, const Analyses &analyses, std::span<const int> moved,
                       int begin, int end, std::set<std::optional<int>> written)
    : file(file), code(analyses.function.code), end(end), source(file, analyses, moved, begin, end),
      newline(file.source.newline()), indent(source.lines.at(begin).indent),
      location(source.lines.at(begin).location), asmBlock(code[begin].asmBlock),
      nextLabelsAt(begin), written(std::move(written)) {
  indent = indent.empty() ? "\t" : indent;
  if (source.replaced.begin > 0 && file.source.text()[source.replaced.begin - 1] != '\n')
    text = newline;
}

void LineWriter::setLocation(const std::string &wanted) {
  size_t at = std::exchange(paddingAt, std::nullopt).value_or(text.size());
  if (wanted != location && !wanted.empty())
    text.insert(at, location = wanted);
}

void LineWriter::setAsmBlock(int wanted) {
  if (wanted != asmBlock && asmBlock != 0)
    text += indent + ";;#ASMEND" + newline;
  if (wanted != asmBlock && wanted != 0)
    text += indent + ";;#ASMSTART" + newline;
  asmBlock = wanted;
}

void LineWriter::writeLabelsUpTo(int index) {
  for (; nextLabelsAt <= index && nextLabelsAt < end; ++nextLabelsAt) {
    const SourceLine &line = source.lines.at(nextLabelsAt);
    for (const std::string &label : line.labels)
      text += label + newline;
    if (!written.contains(nextLabelsAt))
      text += line.comments + (trim(line.trailer).empty()
                                   ? ""
                                   : line.indent + std::string(trim(line.trailer)) + newline);
  }
}

void LineWriter::write(const LaidInstruction &laid, const std::string &target) {
  const Instruction &instruction = laid.instruction;
  if (instruction.asmBlock != asmBlock)
    setAsmBlock(0);
  if (!laid.origin) {
    if (instruction.kind() == Kind::Branch)
      paddingAt.reset();
    else if (!paddingAt && (instruction.kind() == Kind::Wait || instruction.kind() == Kind::Nop))
      paddingAt = text.size();
    text += indent + instruction.spell() + target + newline;
    return;
  }
  const SourceLine &line = source.lines.at(*laid.origin);
  text += line.comments;
  setLocation(line.location);
  setAsmBlock(instruction.asmBlock);
  text += (line.indent.empty() ? indent : line.indent) +
          respell(file, code[*laid.origin], instruction) + target + line.trailer + newline;
}

TextEdit LineWriter::finish() {
  writeLabelsUpTo(end - 1);
  setLocation(source.lines.at(end - 1).location);
  setAsmBlock(code[end - 1].asmBlock);
  return {source.replaced, std::move(text)};
}

} // namespace gcnweave
