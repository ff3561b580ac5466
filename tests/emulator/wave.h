// The state of one wave, and the units that change it.
#pragma once

#include "emulator/emulator.h"

#include <deque>
#include <functional>
#include <utility>

namespace emulator {

constexpr int Lanes = 64;
template <class T> using PerLane = std::array<T, Lanes>;

struct Wave {
  const Program &program;
  Memory &memory;
  std::vector<std::byte> &lds;
  Timing timing;
  int vgprs, agprs;

  size_t pc = 0;
  bool ended = false;
  bool scc = false;
  std::array<uint32_t, 128> scalars{};
  std::vector<PerLane<uint32_t>> vectors = std::vector<PerLane<uint32_t>>(512);
  PerLane<std::vector<std::byte>> scratch{};
  /// Accesses that have been issued and have not taken effect.
  std::deque<std::function<void()>> memoryQueue{}, ldsQueue{}, scalarQueue{};

  uint64_t pair(int index) const { return scalars[index] | uint64_t{scalars[index + 1]} << 32; }
  bool isOn(int lane) const { return (pair(Exec) >> lane & 1) != 0; }
  /// Throws Fault past what the descriptor allocates.
  PerLane<uint32_t> &vector(int index);
  /// Up to 64 bits of an operand; a real constant counts as a float.
  uint64_t read(const Operand &operand, int lane = 0);
  void write(const Operand &operand, uint64_t value, int lane = 0);
};

void runScalar(Wave &wave, const Instruction &instruction);
void runVector(Wave &wave, const Instruction &instruction);
void runMatrix(Wave &wave, const Instruction &instruction);
void runMemory(Wave &wave, const Instruction &instruction);

[[noreturn]] inline void unsupported(const Instruction &instruction) {
  throw Unsupported("the emulator does not know: " + instruction.text);
}
inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
/// For a mnemonic such as `v_cmp_lt_f32` or `s_cmpk_lg_i32`.
bool compare(const Instruction &instruction, uint64_t a, uint64_t b);

} // namespace emulator
