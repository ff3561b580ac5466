// Modelled cycles beside those of a thread trace, and the memory figures that bring them closest.
#pragma once

#include "driver/config.h"
#include "report/report.h"

namespace gcnweave {

/// Of the assembly that was traced, or without it of the trace alone. Throws InputError.
Report measuredReport(const Source &trace, std::optional<Source> assembly, const Config &config);

struct Calibration {
  /// The text of a rules file.
  std::string rules;
  int memoryLatency, memoryBytesPerCycle;
  int loops;
  /// The mean error of the loops' cycles, as a fraction.
  double errorBefore, errorAfter;
};

/// Throws InputError if no traced loop loads from memory.
Calibration calibrate(std::span<const Source> traces, const Config &config);

} // namespace gcnweave
