// The options that decide what a run does. One table serves the command line and the cache's key,
// so that no option can be in the first and missing from the second.
#pragma once

#include "gcnweave/options.h"

#include <span>
#include <string_view>
#include <variant>

namespace gcnweave {

constexpr int MostLdsBytes = 1 << 30;

/// The public options, and those that only the command line has.
struct Request : Options {
  using List = std::vector<std::string>;

  std::optional<List> passes;
  std::string printAfter, irFile;
  /// As `256` or `16,16,1`.
  std::string workgroupSize;
  /// The launch, as the user typed it.
  std::string gpu, grid, footprint;
  List arguments, trips;
  List kernels, loops;
  std::optional<int> maxLoops;
  /// In percent.
  std::optional<double> minGain;
  /// Each is `BYTES` or `PATTERN=BYTES`.
  List dynamicLdsEntries;
  /// Each is `NAME=VALUE`.
  List symbols;
  List includeFolders;
  List enabledChecks, disabledChecks, errorChecks;
  bool strict = false;
  bool fixes = false;
  bool showProgress = false;
  /// The report is to have a listing of each region.
  bool listsRegions = false;
};

enum Commands : uint8_t {
  ForOpt = 1,
  ForAnalyze = 2,
  ForVerify = 4,
  ForLint = 8,
  ForSpecialize = 16,
  ForCalibrate = 32,
  ForDisassemble = 64,
  ForAssemble = 128
};

struct OptionInfo {
  template <class Type> using Field = Type Request::*;

  std::string_view flag, valueName, help;
  /// A set of `Commands`.
  int commands;
  std::variant<Field<bool>, Field<int>, Field<std::optional<double>>, Field<std::optional<int>>,
               Field<std::optional<int64_t>>, Field<std::string>, Field<Request::List>,
               Field<std::optional<Request::List>>>
      field;
  /// Of a number. None may be negative.
  int64_t most = 0;
  /// Of a list.
  bool commaSeparated = false;
  bool changesResult = true;
};

std::span<const OptionInfo> allOptions();

/// Throws InputError for a number that is out of its range.
void checkRanges(const Request &request);
/// The values that can change a result, as one string.
std::string describeOptions(const Request &request);

} // namespace gcnweave
