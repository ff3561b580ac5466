// What a disassembler writes, and an assembler cannot follow.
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

} // namespace gcnweave
