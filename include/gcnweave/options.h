// What the rewriter may be told. Each field is the command-line option of the same name.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#define GCNWEAVE_API __attribute__((visibility("default")))

namespace gcnweave {

struct Options {
  /// The target, for input that names none.
  std::string mcpu;
  /// Bytes of LDS that are added at launch, if known.
  std::optional<int> dynamicLds;
  std::optional<int64_t> ldsLimit;
  /// Waves per SIMD to model; 0 means the occupancy.
  int waves = 0;
  /// From 0 to 5.
  int effort = 2;
  /// Registers may grow until this many waves per SIMD are left; 0 keeps the occupancy.
  int minOccupancy = 0;
  bool ignorePins = false;
  /// Paths of files that override the built-in rules.
  std::vector<std::string> rules;
  /// Threads; 0 means one for each core.
  int jobs = 0;
  bool cache = true;
};

/// Bad input or bad options. The message is ready to print.
class GCNWEAVE_API Error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

} // namespace gcnweave
