// What registers hold in each thread of a workgroup, as far as that follows from the thread's
// number and constants. LDS addresses nearly always do.
#pragma once

#include "isa/instruction.h"

#include <memory>

namespace gcnweave {

struct ThreadValue {
  /// One for each thread, or a single one that all share.
  std::shared_ptr<const std::vector<uint32_t>> values;
  /// Only these low bits are known, as the parity of a counter is.
  int knownBits = 0;

  static ThreadValue constant(uint32_t value);
  bool known() const { return knownBits == 32; }
  uint32_t at(size_t thread) const { return (*values)[values->size() == 1 ? 0 : thread]; }
};

class ThreadValues {
public:
  /// With `threads` above 0, v0 holds the thread's number, or its place in a row of that length.
  explicit ThreadValues(int threads, int rowLength = 0);

  void step(const Instruction &instruction, bool fullExec);
  void assume(int r, uint32_t value) { registers[r] = ThreadValue::constant(value); }
  bool join(const ThreadValues &other);
  const ThreadValue &operator[](int r) const { return registers[r]; }

private:
  /// One for each register that the instruction writes, or none if nothing is known.
  std::vector<ThreadValue> resultsOf(const Instruction &instruction, bool fullExec) const;

  std::vector<ThreadValue> registers;
};

} // namespace gcnweave
