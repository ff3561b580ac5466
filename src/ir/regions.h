// The parts of a function: its loops, and the acyclic code before, between and behind them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace gcnweave {

struct Cfg;

struct Region {
  enum class Type : uint8_t {
    /// All of a function that has no loop.
    Body,
    Prologue,
    Loop,
    /// The blocks of a loop that are in none of the loops inside it.
    OuterLoop,
    Between,
    Epilogue
  };

  bool isLoop() const { return type == Type::Loop || type == Type::OuterLoop; }
  std::string_view typeName() const;

  Type type;
  /// In reverse post-order, so a loop's header is first.
  std::vector<int> blocks;
};

/// Each block that can be reached is in one. They are in the order of their first blocks.
std::vector<Region> findRegions(const Cfg &cfg);

} // namespace gcnweave
