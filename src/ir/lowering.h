// From a row of the opcode table and an instruction's operands to its meaning.
#pragma once

#include "ir/instruction.h"

namespace gcnweave {

/// The opaque function of a mask's halves that gives each lane its bit.
constexpr std::string_view OwnBit = "own bit";

/// No SDWA, DPP, clamp, negation or the like changes what the opcode computes.
bool isUnmodified(const InstructionDesc &desc);

/// For a packed f32 opcode, the one that does the same to a single register.
std::optional<Opcode> unpackedOpcode(const InstructionDesc &desc);

Meaning lowerToPrimitives(const InstructionDesc &desc, const Operands &operands);

/// For bitwise work on 64-bit masks: bit (2a + b) of the table is the result for the inputs a and
/// b.
std::optional<int> maskLogicOf(const InstructionDesc &desc);

} // namespace gcnweave
