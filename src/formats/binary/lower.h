// The text of a lifted routine, rewritten or not, as machine code again.
#pragma once

#include "formats/assembly/file.h"
#include "formats/binary/lift.h"

namespace gcnweave {

struct Lowered {
  /// With zeros for the references.
  std::string code;
  std::vector<Reference> references;
  /// The offset of each.
  std::map<std::string, uint64_t> labels;
  /// The numbers in its descriptor and its metadata.
  std::map<std::string, int64_t> fields;
};

/// `known` are the references of the routine that the text came from. Throws InputError.
Lowered lower(Source text, std::span<const Reference> known);

/// Whether it is the routine's code as the object has it.
bool isSameCode(const CodeObject &object, const Routine &routine, const Lifted &lifted,
                const Lowered &lowered);

} // namespace gcnweave
