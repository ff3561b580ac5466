// Which sources an instruction's result surely depends on, for the checks of undefined values.
#pragma once

#include "ir/instruction.h"

#include <functional>

namespace gcnweave {

/// Whether word `word` of a result is as `isLost` says of the sources.
bool inherits(const Instruction &instruction, int word,
              const std::function<bool(RegRange)> &isLost);

/// An access to memory, or a branch.
bool dependsOnItsSources(const InstructionDesc &desc);

/// For a message, such as "is part of this address".
std::string_view describeUse(const InstructionDesc &desc, const Operand &operand);

} // namespace gcnweave
