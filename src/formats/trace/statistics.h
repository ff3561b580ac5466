// The statistics that `rocprofv3 --att` writes: a row for each instruction, summed over waves.
#pragma once

#include "support/source.h"

#include <vector>

namespace gcnweave {

struct TraceRow {
  /// In the file.
  int line;
  /// Bytes from the start of the kernel.
  int64_t address;
  std::string instruction;
  int64_t hits;
  /// Its stall, its issue, and the idle time before it.
  int64_t cycles;
};

struct TracedKernel {
  /// Empty if the file does not say.
  std::string name;
  /// Those that ran, by address.
  std::vector<TraceRow> rows;
};

/// Whether the file starts with the heads of such a table.
bool isTrace(const Source &source);

/// Throws InputError.
std::vector<TracedKernel> readTrace(const Source &source);

} // namespace gcnweave
