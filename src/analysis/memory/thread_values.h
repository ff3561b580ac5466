// What registers hold in each thread of a workgroup, as far as that follows from the thread's
// number and constants. LDS addresses nearly always do. Proofs rest on this, so unlike `LaneValues`
// it covers all paths and all shapes of workgroup, and knows only what `Meaning` spells out.
#pragma once

#include "analysis/values/register_file.h"
#include "ir/instruction.h"

#include <memory>

namespace gcnweave {

/// A kernel that asks only for the x of its work-item id may still be launched with several rows.
/// A wave's first lane can then have any x of a row, so a value may need more cases than threads.
struct ThreadValue {
  /// A single one that all share, or one for each x. If it depends on the x of the wave's first
  /// lane too, there follows one for each x of a short row, with each wave's worth of first lanes.
  std::shared_ptr<const std::vector<uint32_t>> values;
  /// Only these low bits are known, as the parity of a counter is.
  int knownBits = 0;
  /// The values go by the x of the wave's first lane, and not by the thread's own.
  bool ofFirstLane = false;

  static ThreadValue constant(uint32_t value);
  bool known() const { return knownBits == 32; }
  /// The first cases are the threads of a workgroup with one row.
  uint32_t at(size_t index) const;
  /// Over all shapes that the workgroup may have.
  std::vector<uint32_t> everyValue() const;
};

class ThreadValues {
public:
  /// With `threads` above 0, v0 holds the thread's number, or its place in a row of that length.
  explicit ThreadValues(int threads, int rowLength = 0);
  /// For at most so many threads, in rows of any length.
  static ThreadValues ofAnyShape(int threads);

  void step(const Instruction &instruction, bool fullExec);
  void assume(int r, uint32_t value) { registers.set(r, ThreadValue::constant(value)); }
  bool join(const ThreadValues &other);
  const ThreadValue &operator[](int r) const { return registers[r]; }

private:
  /// One for each register that the instruction writes, or none if nothing is known.
  std::vector<ThreadValue> resultsOf(const Instruction &instruction, bool fullExec) const;

  ThreadValue firstLaneOf(const ThreadValue &source) const;

  RegisterFile<ThreadValue> registers;
  /// Set if the length of a row is open.
  std::optional<size_t> mostThreads;
};

} // namespace gcnweave
