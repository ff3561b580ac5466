#include "formats/assembly/layout.h"

#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

using Type = Statement::Type;

/// Directives that put nothing into the code, or only what is recorded as data or as alignment.
bool isHarmlessAmongInstructions(std::string_view directive) {
  return startsWithAny(directive, {".cfi_", ".loc", ".p2align", ".balign", ".end", ".irp", ".rep",
                                   ".amd", ".equ"}) ||
         isOneOf(directive, {".file",        ".align",      ".set",        ".macro",   ".exitm",
                             ".purgem",      ".altmacro",   ".noaltmacro", ".include", ".globl",
                             ".global",      ".type",       ".size",       ".hidden",  ".protected",
                             ".weak",        ".print",      ".warning",    ".ident",   ".section",
                             ".pushsection", ".popsection", ".previous",   ".rodata",  ".data",
                             ".text",        ".fill"});
}

bool hasAlignmentBetween(const AsmFile &file, const Instruction &first, const Instruction &last) {
  return std::ranges::count(file.statementsIn({first.span.begin, last.span.begin + 1}),
                            Type::Alignment, &Statement::type) > 0;
}

/// The additions count bytes from the end of the `s_getpc_b64`, so nothing may come between, and
/// only their sum is the same wherever the code lies.
bool isAddressSequence(const AsmFile &file, std::span<const Instruction> code) {
  if (code.size() < AddressSequenceLength || !code[1].desc->is(Opcode::AddLow) ||
      !code[2].desc->is(Opcode::AddHigh) || hasAlignmentBetween(file, code[0], code[2]))
    return false;
  for (int half : {0, 1}) {
    const Instruction &addition = code[1 + half];
    RegRange word{code[0].operands[0].regs.first + half, 1};
    if (addition.desc->symbolUse != SymbolUse::PcRelative || !addition.reads(word) ||
        !addition.writes(word))
      return false;
  }
  return true;
}

std::string findAddressDependence(const AsmFile &file, const Function &function) {
  std::span<const Instruction> code = function.code;
  for (size_t i = 0; i < code.size(); ++i) {
    const InstructionDesc &desc = *code[i].desc;
    auto jump = std::ranges::find(function.farJumps, static_cast<int>(i), &FarJump::begin);
    if (jump != function.farJumps.end() && !jump->byNumber &&
        !hasAlignmentBetween(file, code[i], code[jump->end - 1]))
      i = jump->end - 1;
    else if (desc.is(Opcode::GetPc) && isAddressSequence(file, code.subspan(i)))
      i += AddressSequenceLength - 1;
    else if (desc.is(Opcode::GetPc) || desc.symbolUse == SymbolUse::PcRelative)
      return fmt::format("it computes with its own address, at line {}", file.lineOf(code[i]));
    else if (desc.symbolUse == SymbolUse::Unresolved)
      return fmt::format("line {} uses a label or an undefined name as a number; if that is a "
                         "macro, preprocess the file first",
                         file.lineOf(code[i]));
  }
  return "";
}

} // namespace

bool hasPreloadEntry(const Function &function) {
  return function.descriptorValue("user_sgpr_kernarg_preload_length").value_or(0) > 0;
}

std::string findTextDependence(const AsmFile &file, const Function &function) {
  if (const ConditionalText::Line *line = file.conditionalText.dependenceOf(function))
    return fmt::format(line->preprocessor
                           ? fmt::runtime("it depends on the preprocessor, at line {}; preprocess "
                                          "the file first, as with clang -E")
                           : fmt::runtime("it depends on the conditional block at line {}; expand "
                                          "the file first, as with llvm-mc"),
                       file.source.lineOf(line->span.begin));
  if (file.source.origin() && !file.source.origin()->whyFixed.empty())
    return file.source.origin()->whyFixed;
  if (!function.obstacle.empty())
    return "";
  for (const Statement &statement : file.statementsIn(function.codeSpan()))
    if (statement.type == Type::Directive && statement.codeSection != 0 &&
        !isHarmlessAmongInstructions(statement.name))
      return fmt::format("it has {} among its instructions", statement.name);
  if (function.branchesByNumber)
    return "its branches count words, as in a listing; give opt the code object itself";
  return findAddressDependence(file, function);
}

} // namespace gcnweave
