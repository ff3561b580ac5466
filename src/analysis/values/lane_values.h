// Runs one wave on concrete values: each lane's word, or each bit of a scalar, is known or not.
// Bank conflicts, races and trip counts come from this. No proof does.
#pragma once

#include "analysis/values/register_file.h"
#include "ir/function.h"
#include "target/target.h"

namespace gcnweave {

struct Arithmetic;

struct LaneValue {
  /// Only the first counts if it is a scalar.
  std::array<uint32_t, WaveLanes> words = {};
  bool isScalar = true;
  /// Of a vector, the lanes that are known. Of a scalar, the bits.
  uint64_t known = 0;

  static LaneValue scalar(uint32_t word, uint32_t knownBits = UINT32_MAX);
  uint32_t at(int lane) const { return words[isScalar ? 0 : lane]; }
  uint64_t knownLanes() const { return !isScalar ? known : known == UINT32_MAX ? UINT64_MAX : 0; }
  bool isKnown() const { return knownLanes() == UINT64_MAX; }
};

/// Bits that are known to be set, and known to be clear.
struct LaneMask {
  uint64_t on, off;
};

class LaneValues {
public:
  void step(const Instruction &instruction);
  /// For a spill or a reload, of these words of scratch.
  void step(const Instruction &instruction, RegRange slots);
  /// As if nothing were known of what the instruction computes.
  void forgetResultsOf(const Instruction &instruction);

  const LaneValue &operator[](int r) const { return registers[r]; }
  void set(int r, const LaneValue &value) { registers.set(r, value); }
  /// Of one scalar register or a pair.
  LaneMask maskOf(RegRange range) const;
  void setMask(RegRange range, uint64_t bits);
  /// Each register moves on from `earlier` as far again, so many times.
  void extrapolate(const LaneValues &earlier, uint32_t times);
  /// The low or the high word of a source in the instruction's text.
  LaneValue wordOf(const Instruction &instruction, const Argument &source, int word = 0) const;

private:
  void byArithmetic(const Instruction &instruction, const Arithmetic &arithmetic);
  void byMeaning(const Instruction &instruction);
  void readFirstLane(const Instruction &instruction);
  void write(int r, const LaneValue &value, LaneMask exec);

  RegisterFile<LaneValue> registers;
  std::vector<LaneValue> scratch;
};

/// False if its results stay unknown, whatever its sources.
bool canCompute(const InstructionDesc &desc);

/// A wave at its first instruction, in a workgroup with so many threads in x, y and z.
/// `knowsShape` is false if only their product is right.
LaneValues startOfWave(const Function &kernel, const Target &target, std::array<int, 3> shape,
                       bool knowsShape, int wave);

} // namespace gcnweave
