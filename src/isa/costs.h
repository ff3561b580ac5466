// What instructions cost on one target, from rules/targets.toml.
#pragma once

#include "isa/instruction.h"
#include "isa/target.h"

namespace gcnweave {

class Settings;

/// A wave issues at most one instruction in this many cycles.
constexpr int IssueCycles = 4;
constexpr int SimdsPerCu = 4;
/// Instructions are fetched in pieces of this many bytes.
constexpr int FetchBytes = 32;

/// The part of the machine that an instruction occupies.
enum class Unit : uint8_t { Matrix, Valu, Scalar, Lds, Memory, None };

struct Cost {
  Unit unit = Unit::None;
  /// Cycles until the wave can issue again.
  int issue = IssueCycles;
  /// Cycles for which the unit is busy.
  int busy = 0;
  /// Cycles for which the SIMD's VALU is blocked.
  int valu = 0;
  /// A VALU instruction that does not run in an MFMA's shadow.
  bool needsIdleMatrix = false;
};

struct Costs {
  Costs(const Target &target, const Settings &settings);

  Cost of(const Instruction &instruction) const;

  std::array<int, 8> valuCycles{};
  int takenBranch, fetchCrossing;
  int mfmaBlocksValu, sparseMfmaBlocksValu;
  bool f32MfmaHasShadow, f64MfmaHasShadow, packedF32Hides;
  int ldsBytesPerCycle, ldsLatency, ldsQueue, ldsWriteIssue;
  int scalarLatency, memoryLatency, memoryAcceptDword, memoryAcceptWide;
  int memoryQueue, memoryInFlight;
  int ldsBytes, ldsGranule;
};

} // namespace gcnweave
