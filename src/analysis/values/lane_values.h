// The registers of one wave, where each lane's word, or each bit of a scalar, is known or not.
#pragma once

#include "ir/instruction.h"

namespace gcnweave {

struct LaneValue {
  /// Only the first counts if it is a scalar.
  std::array<uint32_t, WaveLanes> words = {};
  bool isScalar = true;
  /// Of a vector, the lanes that are known. Of a scalar, the bits.
  uint64_t known = 0;

  static LaneValue scalar(uint32_t word, uint32_t knownBits = UINT32_MAX);
  uint32_t at(int lane) const { return words[isScalar ? 0 : lane]; }
  uint64_t knownLanes() const { return !isScalar ? known : known == UINT32_MAX ? UINT64_MAX : 0; }
};

/// Bits that are known to be set, and known to be clear.
struct LaneMask {
  uint64_t on, off;
};

class LaneValues {
public:
  explicit LaneValues(int slotCount) : registers(reg::Count), scratch(slotCount) {}

  void step(const Instruction &instruction);
  /// For a spill or a reload, of these words of scratch.
  void step(const Instruction &instruction, RegRange slots);
  LaneValue &operator[](int r) { return registers[r]; }
  /// Of one scalar register or a pair.
  LaneMask maskOf(RegRange range) const;

private:
  bool compare(const Instruction &instruction, LaneMask exec);
  void compute(const Instruction &instruction);
  void write(int r, const LaneValue &value, LaneMask exec);

  std::vector<LaneValue> registers, scratch, nodes;
};

} // namespace gcnweave
