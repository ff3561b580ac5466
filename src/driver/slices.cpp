#include "driver/slices.h"

namespace gcnweave {
namespace {

bool standsAlone(const Function &function) {
  return function.whyUnchangeable().empty() && function.farJumps.empty() &&
         !function.branchesByNumber;
}

/// No other function can tell whether it is there.
bool isPlain(const Instruction &instruction) {
  const InstructionDesc &desc = *instruction.desc;
  return !instruction.expanded && desc.symbolUse == SymbolUse::None &&
         (desc.isAlu() || desc.isMemory() || desc.kind() == Kind::Wait);
}

} // namespace

Slices::Slices(const Source &source, const Config &config, size_t bytesOfEach) : source(source) {
  AsmFile file(source, config.request.mcpu, config.reading);
  if (!file.unread.empty() || !std::ranges::all_of(file.functions, standsAlone))
    return;
  for (size_t i = 0; i < file.functions.size(); ++i) {
    const Function &function = file.functions[i];
    if (all.empty() ||
        function.span.begin - file.functions[all.back().begin].span.begin >= bytesOfEach)
      all.push_back({i, i});
    all.back().end = i + 1;
    std::vector<Span> &spans = plainInstructions.emplace_back();
    // Callers read the waits that it starts with. The last one stays, so that the function does.
    auto first = std::ranges::find_if(function.code, [](const Instruction &instruction) {
      return instruction.kind() != Kind::Wait && instruction.kind() != Kind::Nop;
    });
    for (size_t at = first - function.code.begin() + 1; at + 1 < function.code.size(); ++at)
      if (isPlain(function.code[at]))
        spans.push_back(function.code[at].span);
  }
}

Source Slices::sourceFor(FunctionRange slice) const {
  std::string text = source.text();
  auto isInLine = [](char c) { return c != '\n' && c != '\r'; };
  for (size_t i = 0; i < plainInstructions.size(); ++i)
    if (!slice.contains(i))
      for (Span span : plainInstructions[i])
        std::replace_if(text.begin() + span.begin, text.begin() + span.end, isInLine, ' ');
  return {source.name(), std::move(text)};
}

} // namespace gcnweave
