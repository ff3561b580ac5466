// Runs wave64 workgroups. It knows values, counters and barriers, but not time or hazards.
#pragma once

#include "emulator/program.h"

#include <array>
#include <cstring>
#include <span>

namespace emulator {

class Memory {
public:
  template <class T> uint64_t add(const std::vector<T> &values) {
    auto raw = std::as_bytes(std::span(values));
    buffers.emplace_back(raw.begin(), raw.end());
    return uint64_t{buffers.size()} << 32 | Offset;
  }
  template <class T> std::vector<T> read(uint64_t address) const {
    const std::vector<std::byte> &buffer = buffers.at((address >> 32) - 1);
    std::vector<T> values(buffer.size() / sizeof(T));
    std::memcpy(values.data(), buffer.data(), values.size() * sizeof(T));
    return values;
  }
  /// Throws Fault outside every buffer.
  std::byte *at(uint64_t address, size_t bytes);
  bool operator==(const Memory &) const = default;

private:
  static constexpr uint64_t Offset = 0x1000;
  std::vector<std::vector<std::byte>> buffers;
};

/// How unkind to be. A late access takes effect only when a wait forces it to.
struct Timing {
  bool lateLds = false;
  bool lateMemory = false;
  /// Waves run one at a time from barrier to barrier, in this order.
  bool lastWaveFirst = false;
  /// A vector load lands at once, and so forces the late accesses ahead of it.
  bool promptLoads = false;
};
constexpr std::array<Timing, 5> AllTimings = {
    {{},
     {.lateLds = true, .lateMemory = true, .lastWaveFirst = true},
     {.lateLds = true},
     {.lateMemory = true, .lastWaveFirst = true},
     {.lateMemory = true, .promptLoads = true}}};

struct Launch {
  std::string kernel;
  std::array<int, 2> threads = {64, 1};
  std::array<int, 3> grid = {1, 1, 1};
  int dynamicLds = 0;
  std::vector<uint32_t> arguments;

  void addPointer(uint64_t address) {
    arguments.resize((arguments.size() + 1) / 2 * 2);
    arguments.insert(arguments.end(),
                     {static_cast<uint32_t>(address), static_cast<uint32_t>(address >> 32)});
  }
  void addNumbers(std::initializer_list<int> numbers) {
    arguments.insert(arguments.end(), numbers.begin(), numbers.end());
  }
};

/// Returns the memory afterwards. Throws Fault or Unsupported.
Memory run(const Program &program, const Launch &launch, Memory memory, Timing timing = {});

} // namespace emulator
