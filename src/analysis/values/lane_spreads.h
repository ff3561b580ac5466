// How far apart the values in one register can be, over the lanes of a wave that are on.
#pragma once

#include "analysis/analyses.h"
#include "analysis/values/register_file.h"

namespace gcnweave {

/// Each lane holds one number that all share, plus at most `spread`, modulo 2^32.
struct LaneSpread {
  static constexpr uint32_t Any = UINT32_MAX;

  uint32_t spread = Any;
  /// The number that they share.
  std::optional<uint32_t> least = {};

  bool operator==(const LaneSpread &) const = default;
};

class LaneSpreads {
public:
  using Word = LaneSpread;

  /// At the kernel's entry.
  explicit LaneSpreads(const Analyses &analyses);

  void step(const Instruction &instruction, bool fullExec);
  bool join(const LaneSpreads &other);

  Word inRegister(int r) const { return file[r]; }
  static Word constant(uint32_t value) { return {0, value}; }
  static Word unknown() { return {}; }
  static Word apply(Primitive primitive, Word a, Word b);

private:
  RegisterFile<LaneSpread> file;
  /// Lanes that are off hold something else in them.
  RegSet writtenUnderMask;
};

} // namespace gcnweave
