// A routine's machine code as an assembly file of its own.
#pragma once

#include "formats/binary/notes.h"
#include "support/source.h"

#include <set>

namespace gcnweave {

/// A literal that holds half of an address, or half of the distance to one.
struct Reference {
  /// From the start of the routine.
  uint32_t at;
  /// As the text spells it.
  std::string operand;
  /// Either the linker will fill it in, or it counts from the `s_getpc_b64` to `target`.
  std::optional<Relocation> relocation = {};
  Spot target = {};
  bool isHighHalf = false;
};

struct Lifted {
  /// It holds no address, so it stays the same when the routine moves.
  std::string text;
  Origin origin;
  std::vector<Reference> references;
  /// Places in other routines that it goes to, other than by a call.
  std::vector<Spot> entersOthers;
  /// It may hold a distance to other code or data that `references` lacks.
  bool hidesReferences = false;
  /// It has a distance as a number: to a place of its own, or to one outside it.
  bool countsWithin = false, countsBeyond = false;

  /// Says why it must keep its bytes, unless there is a reason already.
  void fix(const std::string &why) {
    if (origin.whyFixed.empty())
      origin.whyFixed = why;
  }
};

enum class Spelling : uint8_t {
  Text,
  /// As numbers, but for branches and references. LLVM prints some instructions that it refuses.
  Words
};

/// Comes before the offset that an instruction has in its routine, in a comment behind it.
constexpr std::string_view OffsetNote = "; +0x";

/// The label of the instruction at this offset in its routine.
std::string labelFor(uint64_t offset);

Lifted lift(const CodeObject &object, const Notes &notes, const Routine &routine,
            Spelling spelling = Spelling::Text);

/// For a text of the whole object.
struct EditableStyle {
  /// Sets its labels apart from those of other routines.
  size_t number;
  Spelling spelling;
  /// The instructions that LLVM prints, but does not take.
  const std::set<std::string, std::less<>> &refused;
};

/// The text has only the instructions and their labels.
Lifted liftForEditing(const CodeObject &object, const Routine &routine, const EditableStyle &style);

/// What a text of the whole object calls a symbol.
std::string editableName(const std::string &symbol);

} // namespace gcnweave
