// A function as blocks, edges, loops and regions. Every later stage works on this one graph.
#pragma once

#include "ir/dominators.h"
#include "ir/instruction.h"
#include "ir/loop_forest.h"
#include "ir/regions.h"

#include <set>

namespace gcnweave {

/// Instructions [begin, end).
struct Block {
  int begin = 0;
  int end = 0;
  std::vector<int> successors;
  /// Only those that can be reached.
  std::vector<int> predecessors;
};

struct Cfg {
  /// The conditional branches in `neverTaken` still end their blocks, but only fall through.
  explicit Cfg(std::span<const Instruction> code, const std::set<int> &neverTaken = {});

  /// An empty block after the last instruction, reached by code that runs off its end.
  int outside() const { return static_cast<int>(blocks.size()) - 1; }

  Digraph graph() const;
  /// Whether a path leads from the entry to the instruction.
  bool reaches(int index) const { return rank[blockOf[index]] >= 0; }
  /// The instructions that can run next. One past the last stands for the code that follows.
  std::vector<int> successorsOf(int index) const;

  std::span<const Instruction> codeOf(int block) const {
    return code.subspan(blocks[block].begin, blocks[block].end - blocks[block].begin);
  }
  int bytesOf(int block) const {
    const Instruction &last = code[blocks[block].end - 1];
    return last.address + last.desc->size() - code[blocks[block].begin].address;
  }

  std::span<const Instruction> code;
  std::vector<Block> blocks;
  std::vector<int> blockOf;
  /// The reachable blocks in reverse post-order.
  std::vector<int> order;
  /// Each block's place in `order`, or -1.
  std::vector<int> rank;
  LoopForest forest;
  std::vector<Region> regions;
  /// By block, if it can be reached: its place in `regions`.
  std::vector<size_t> regionOf;
};

} // namespace gcnweave
