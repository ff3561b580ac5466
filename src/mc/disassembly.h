// What machine code holds in place of labels, and what lies between its functions.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gcnweave {

constexpr std::string_view EndOfProgram = "s_endpgm";

/// A branch that names its target as a number of words.
struct NumericBranch {
  std::string mnemonic;
  /// From its own address to its target.
  int64_t bytes;
};

std::optional<NumericBranch> numericBranch(std::string_view statement);

constexpr uint32_t NopWord = 0xbf800000;
/// What linkers and assemblers put between functions.
bool isPadding(uint32_t word);

/// `s_getpc_b64` and the two additions that make an address of its result.
struct AddressSequence {
  /// In bytes from its start.
  static constexpr int Base = 4, LowHalf = 8, HighHalf = 16, Size = 20;

  /// From the base.
  int64_t distance;
  /// An `s_setpc_b64` of the address follows.
  bool jumps;
};

bool startsWithGetPc(std::string_view bytes);
std::optional<AddressSequence> addressSequenceAt(std::string_view bytes);
/// Likewise for the sequence that Tensile writes, of which only the distance is read.
std::optional<int64_t> tensileDistanceAt(std::string_view bytes);

} // namespace gcnweave
