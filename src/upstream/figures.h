// What one way of compiling a module comes to, after gcnweave's own rewrite.
#pragma once

#include "driver/config.h"
#include "upstream/rounding.h"

namespace gcnweave {

/// What each integer argument is taken to be, unless the user names any.
constexpr int UsualArgument = 1024;

/// Of the kernel that takes longest, for a model of format 2.
using KernelFeatures = std::array<float, 18>;

struct Figures {
  /// Of code.
  double bytes = 0;
  /// Modelled microseconds: one launch of each kernel.
  double time = 0;
  int occupancy = 0, spilledBytes = 0, calls = 0;
  /// The trips of a loop were assumed, so the time is not comparable with that of other loops.
  bool assumesTrips = false;
  KernelFeatures features = {};
  Rounding rounding = {};
  /// Of the compiler's assembly.
  size_t digest = 0;
};

/// By kernel, the positions of its integer arguments.
using IntegerArguments = std::map<std::string, std::vector<unsigned>>;
IntegerArguments integerArgumentsOf(const llvm::Module &module);

/// Throws InputError.
Figures figuresOf(const Source &assembly, const IntegerArguments &kernels, const Config &config);

} // namespace gcnweave
