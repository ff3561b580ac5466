// Inputs for a kernel, with the result that the host computes for them.
#pragma once

#include "emulator/emulator.h"
#include "support/samples.h"

#include <random>

namespace gcnweave::test {

// NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must be repeatable.
struct Workload {
  emulator::Launch launch;
  emulator::Memory memory;
  uint64_t output = 0;
  /// f16, bf16, f32, f64 or i32.
  std::string outputType;
  std::vector<double> expected;
  /// Inputs are small whole numbers, so most results are exact once rounded to their type.
  double tolerance = 0;
  std::mt19937 random{7}; // NOLINT(bugprone-random-generator-seed)

  /// Adds a buffer of random whole numbers from `-size` to `size` as the next argument.
  std::vector<double> addInput(const std::string &type, size_t count, int size = 2);
  std::vector<uint32_t> addWords(size_t count);
  void addOutput(const std::string &type, size_t count);

  std::vector<double> results(const emulator::Memory &after) const;
  /// Where the result departs from the reference; empty if nowhere.
  std::string mismatch(const emulator::Memory &after) const;
};

/// C[M][N] = A[M][K] * B, where B is [N][K], or [K][N] if not `transposed`. Adds the three buffers.
Workload gemmWorkload(const std::string &type, const std::string &outputType, int m, int n, int k,
                      bool transposed = true);

/// One for each kernel of the sample. `steps` is the number of tiles along the reduction.
std::vector<Workload> workloadsFor(const Sample &sample, int steps);

} // namespace gcnweave::test
