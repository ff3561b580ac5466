// The natural loops of a function. Each lies wholly inside another or outside it.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace gcnweave {

struct Cfg;

struct LoopForest {
  struct Node {
    int header;
    /// The blocks that are in none of its children.
    std::vector<int> ownBlocks;
    std::optional<size_t> parent;
    std::vector<size_t> children;
    /// How many loops enclose it.
    int depth = 0;
  };

  /// Whether the block is in the loop, or in one inside it.
  bool holds(size_t loop, int block) const;
  /// The loop that starts with this block, if there is one.
  std::optional<size_t> headedBy(int block) const;

  /// A loop comes after those inside it.
  std::vector<Node> nodes;
  /// By block: the innermost loop that holds it.
  std::vector<std::optional<size_t>> loopOf;
};

LoopForest findLoops(const Cfg &cfg);

} // namespace gcnweave
