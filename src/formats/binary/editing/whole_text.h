// A code object as one assembly file, which LLVM's assembler takes too.
#pragma once

#include "formats/binary/ties.h"

namespace gcnweave {

/// Each starts a comment that `assemble` heeds, and a reason follows.
constexpr std::string_view OnlyIntoNote = "; Only with --into: ",
                           KeepOffsetsNote = "; Its instructions must keep their offsets: ";

struct WholeText {
  std::string text;
  /// The relocatable object that the text assembles to.
  std::string assembled;
};

/// Throws InputError.
WholeText disassembleObject(const CodeObject &object, const Notes &notes, const Ties &ties);

/// It is loaded, and neither code nor one of the linker's tables.
bool holdsData(const Section &section);

} // namespace gcnweave
