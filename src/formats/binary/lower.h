// The text of a lifted routine, rewritten or not, as machine code again.
#pragma once

#include "formats/assembly/file.h"
#include "formats/binary/lift.h"

namespace gcnweave {

/// Where an instruction is in its routine, and where it was.
struct InstructionOrigin {
  uint32_t offset, origin;
  /// It has the origin of the instruction that it prepares for.
  bool isNew;
};

/// From the notes behind the instructions.
std::vector<InstructionOrigin> originsIn(const AsmFile &file, const Function &function);

struct Lowered {
  /// With zeros for the references.
  std::string code;
  std::vector<Reference> references;
  /// The offset of each.
  std::map<std::string, uint64_t> labels;
  /// The numbers in its descriptor and its metadata.
  std::map<std::string, int64_t> fields;
  std::vector<InstructionOrigin> origins = {};
};

/// `known` are the references of the routine that the text came from. Throws InputError.
Lowered lower(Source text, std::span<const Reference> known);

/// Whether it is the routine's code as the object has it.
bool isSameCode(const CodeObject &object, const Routine &routine, const Lifted &lifted,
                const Lowered &lowered);

} // namespace gcnweave
