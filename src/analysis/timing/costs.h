// What instructions cost on one target, from rules/targets.toml.
#pragma once

#include "ir/instruction.h"
#include "target/target.h"

namespace gcnweave {

class Settings;

/// A wave issues at most one instruction in this many cycles.
constexpr int IssueCycles = 4;
constexpr int SimdsPerCu = 4;
/// The memory pipe takes one aligned piece of this many bytes in a cycle.
constexpr int SegmentBytes = 64;

/// The part of the machine that an instruction occupies.
enum class Unit : uint8_t { Matrix, Valu, Scalar, Lds, Memory, None };

/// What the addresses of a wave's lanes show of an access. Each is 0 where they are not known.
struct AccessShape {
  /// Of LDS: how many times the work of an access without bank conflicts.
  int conflictWays = 0;
  /// Of global memory: how many segments it touches.
  int segments = 0;
  /// It goes to scratch, whatever its opcode.
  bool isSpill = false;
  /// Of global memory: the cycles that its bytes take in one launch on one card.
  std::optional<int> transfer = {};
};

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
  /// Set if it waits for the end of its own wave's last MFMA, and then this long.
  std::optional<int> afterMfma = {};
  /// An LDS access whose bank conflicts are not in `busy`.
  bool conflictsUnknown = false;
  /// Of LDS: what `busy` would be without conflicts.
  int conflictFree = 0;
  /// A scalar instruction or a branch.
  bool isScalar = false;
  /// Cycles from its issue until the wave's next access, and next scalar instruction, can issue.
  int delaysAccess = 0, delaysScalar = 0;
  /// Cycles of the compute unit's bandwidth to the caches.
  int transfer = 0;
  bool isSpill = false;
};

struct Costs {
  Costs(const Target &target, const Settings &settings);

  Cost of(const Instruction &instruction, AccessShape shape = {}) const;

  std::array<int, 8> valuCycles{};
  int takenBranch, fetchCrossing, fetchRun;
  int mfmaBlocksValu, sparseMfmaBlocksValu;
  bool f32MfmaHasShadow, f64MfmaHasShadow, packedF32Hides, wideLdsWriteHides;
  int packedF32AfterMfma, valuThenAccess, valuThenScalar;
  int ldsBytesPerCycle, ldsLatency, ldsQueue, ldsWriteIssue;
  int scalarLatency, memoryLatency, scratchLatency, memoryAcceptDword, memoryAcceptWide;
  /// Of a load while all compute units of the card work. Schedules are made for this one.
  int busyLatency;
  int memoryQueue, memoryInFlight, memoryBytesPerCycle;
  int ldsBytes, ldsGranule;

private:
  Cost ofValu(const Instruction &instruction) const;
  Cost ofLds(const MemoryDesc &memory, int conflictWays) const;
  Cost ofVectorMemory(const MemoryDesc &memory, int segments) const;
};

} // namespace gcnweave
