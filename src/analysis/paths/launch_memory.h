// The memory whose contents a launch settles: the kernel's arguments and its dispatch packet.
// Each pointer argument gets a made-up address, so that an access shows which buffer it is to.
#pragma once

#include "analysis/paths/dispatch.h"
#include "analysis/values/lane_values.h"

namespace gcnweave {

/// The bits of an address above these tell the buffer.
constexpr int BufferBits = 36;

class LaunchMemory {
public:
  LaunchMemory(const Function &kernel, const Dispatch &dispatch, std::array<int, 3> threads);

  /// Sets the SGPRs that the hardware does.
  void start(LaneValues &values, std::optional<GridPlace> workgroup) const;
  /// Runs a scalar load.
  void load(const Instruction &instruction, LaneValues &values) const;

private:
  void put(uint64_t address, int64_t size, int64_t value);
  LaneValue wordAt(uint64_t address) const;

  const Function &kernel;
  std::map<uint64_t, uint8_t> bytes;
};

/// What a key of `Dispatch::arguments` names, if the kernel has it.
std::optional<KernelArgument> findArgument(const Function &kernel, const std::string &key);

} // namespace gcnweave
