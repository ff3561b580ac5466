#include "formats/binary/lower.h"

#include "mc/disassembly.h"
#include "support/bytes.h"

#include <charconv>

namespace gcnweave {
namespace {

void fillInTargets(const Function &function, std::string &code) {
  for (const Instruction &branch : function.code) {
    if (branch.target < 0 || branch.desc->is(Opcode::FarJump))
      continue;
    int words = (function.code.at(branch.target).address - branch.address) / WordBytes - 1;
    store(code, branch.address, static_cast<int16_t>(words));
  }
  for (const FarJump &jump : function.farJumps) {
    if (jump.byNumber)
      continue;
    int start = function.code[jump.begin].address;
    int distance = function.code.at(jump.target).address - start - AddressSequence::Base;
    store<int32_t>(code, start + AddressSequence::LowHalf, distance);
    store<int32_t>(code, start + AddressSequence::HighHalf, distance < 0 ? -1 : 0);
  }
}

} // namespace

std::vector<InstructionOrigin> originsIn(const AsmFile &file, const Function &function) {
  constexpr int Hexadecimal = 16;
  std::vector<InstructionOrigin> origins;
  size_t settled = 0;
  for (const Instruction &instruction : function.code) {
    if (instruction.desc->size() == 0)
      continue;
    std::string_view line = file.source.lineText(file.lineOf(instruction));
    InstructionOrigin next{static_cast<uint32_t>(instruction.address),
                           origins.empty() ? 0 : origins.back().origin, true};
    if (size_t note = line.find(OffsetNote); note != std::string_view::npos)
      next.isNew = std::from_chars(line.data() + note + OffsetNote.size(),
                                   line.data() + line.size(), next.origin, Hexadecimal)
                       .ec != std::errc();
    origins.push_back(next);
    for (; !next.isNew && settled < origins.size(); ++settled)
      origins[settled].origin = next.origin;
  }
  return origins;
}

Lowered lower(Source text, std::span<const Reference> known) {
  AsmFile file(std::move(text), "", {.keepsMachineCode = true});
  Lowered lowered;
  std::string &code = lowered.code;
  for (const Statement &statement : file.listing.statements) {
    if (statement.type == Statement::Type::Label)
      lowered.labels[statement.name] = code.size();
    if (statement.type == Statement::Type::Data)
      code += statement.text;
    if (statement.type != Statement::Type::Instruction)
      continue;
    std::string_view line = file.source.text(statement.span);
    auto reference =
        std::ranges::find(known, line.substr(line.rfind(' ') + 1), &Reference::operand);
    if (reference != known.end())
      lowered.references.emplace_back(*reference).at =
          static_cast<uint32_t>(code.size()) + WordBytes;
    code += file.listing.machineCode[statement.number];
  }
  for (const Function &function : file.functions) {
    fillInTargets(function, code);
    lowered.origins = originsIn(file, function);
    for (const KernelMetadata *fields :
         {function.descriptor ? &function.descriptor->fields : nullptr, function.metadata})
      for (const auto &[key, field] : fields ? *fields : KernelMetadata{})
        lowered.fields[key] = field.value.value_or(0);
  }
  return lowered;
}

bool isSameCode(const CodeObject &object, const Routine &routine, const Lifted &lifted,
                const Lowered &lowered) {
  std::string code(object.bytesAt(routine.start, routine.size));
  for (const Reference &reference : lifted.references)
    store<uint32_t>(code, reference.at, 0);
  auto isSame = [](const Reference &a, const Reference &b) {
    return a.at == b.at && a.operand == b.operand;
  };
  return code == lowered.code && std::ranges::equal(lifted.references, lowered.references, isSame);
}

} // namespace gcnweave
