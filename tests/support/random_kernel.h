// Random kernels with one loop, free of races, and rich in effects that the text hides.
#pragma once

#include "emulator/emulator.h"

namespace gcnweave::test {

struct RandomKernel {
  explicit RandomKernel(uint32_t seed);

  emulator::Memory run(const std::string &assembly, int trips, emulator::Timing timing) const;

  std::string text;
  int threads;
};

} // namespace gcnweave::test
