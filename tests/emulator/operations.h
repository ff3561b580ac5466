// What each plain VALU opcode computes in one lane.
#pragma once

#include <cstdint>
#include <string>

namespace emulator {

/// `old` is what the destination held.
using Operation = uint64_t (*)(uint64_t a, uint64_t b, uint64_t c, uint64_t old);

/// Null if unknown. Carry operations return the carry in bit 32.
Operation findOperation(const std::string &name);

} // namespace emulator
