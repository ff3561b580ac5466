// A workgroup's whole paths as steps for the simulator, with the memory costs of one launch.
#pragma once

#include "analysis/paths/launch_run.h"
#include "model/compute_unit.h"

namespace gcnweave {

/// A kernel, or a rewrite of it, and the work that it is to do.
struct KernelWork {
  /// `origins` is null for the kernel that `run` is of.
  KernelWork(const Analyses &analyses, const LaunchRun &run, const Origins *origins = nullptr);

  const Traffic *trafficOf(size_t kind, int index) const;

  const Analyses &analyses;
  const LaunchRun &run;
  const Origins *origins;
  /// For each of `run.runs`.
  std::vector<WavePath> paths;
  /// By block: one of the paths visits it.
  std::vector<bool> isRun;
  /// The bytes of global memory that the typical workgroup moves.
  double loaded = 0, stored = 0, addedAtomically = 0;
  /// Its arithmetic: a multiply-add of an MFMA counts twice, and a lane of the VALU once.
  double matrixOperations = 0, vectorOperations = 0;
  /// Of the instructions that any of its waves runs.
  int codeBytes = 0;
  bool hasMfmas = false;
};

/// The cycles that a byte takes of a compute unit's share of the way to memory.
struct ByteCosts {
  double load, store, atomic;

  double of(const InstructionDesc &access) const {
    return access.has(Atomic) ? atomic : access.has(Stores) ? store : load;
  }
};

/// By instruction, with what the first wave's global accesses are seen to move.
std::vector<AccessShape> shapesInLaunch(const KernelWork &work, ByteCosts byteCosts);

struct WaveSteps {
  WaveSteps(const KernelWork &work, size_t kind, const Costs &costs, ByteCosts byteCosts);

  /// Of the visits [begin, end).
  std::span<const Step> of(size_t begin, size_t end) const {
    return std::span(steps).subspan(firstStep[begin], firstStep[end] - firstStep[begin]);
  }

  /// They end in `s_endpgm`.
  std::vector<Step> steps;
  /// For each visit of the path, and one more.
  std::vector<size_t> firstStep;
};

} // namespace gcnweave
