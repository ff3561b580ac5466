// A function as blocks in their order in memory, whose branches name blocks. The rewriter edits
// control flow here, and only the printer deals in labels and lines.
#pragma once

#include "codegen/emit/code.h"
#include "codegen/straight/stretch.h"

#include <list>

namespace gcnweave {

struct WovenLoop {
  const Loop *loop;
  Code code;
  std::set<int> deadBlocks;
  /// Pads the end, so that later loops keep their place within a fetch.
  bool keepsAlignment;
  /// Filled in: for each instruction of the steady state, the one that it was in the original, if
  /// any.
  std::vector<std::optional<int>> origins = {};
  /// Filled in likewise: how many trips behind it runs.
  std::vector<int> stages = {};
  /// Filled in: the steady state's label.
  std::string label = {};
};

struct LaidBlock;

struct LaidInstruction {
  Instruction instruction;
  /// The original instruction that it stands for, if any.
  std::optional<int> origin = {};
  /// Of a branch.
  const LaidBlock *target = nullptr;
  int stage = 0;
};

struct LaidBlock {
  enum class Role : uint8_t {
    /// The user's instructions [begin, end), which stay or go.
    Kept,
    Removed,
    /// A stretch's trace in their place, which `code` holds.
    Reordered,
    /// The others are new, and stand ahead of the user's instruction `begin`. The first is what a
    /// side exit of the trace before it has to make up for.
    Compensation,
    Prologue,
    SteadyState,
    Epilogue,
    Trampoline
  };

  bool isOriginal() const { return role <= Role::Reordered; }

  Role role;
  int begin, end;
  /// For the parts of a rewritten loop.
  WovenLoop *woven = nullptr;
  std::vector<LaidInstruction> code = {};
  /// Where the branch that ends a kept block goes, and whether that is another place than before.
  const LaidBlock *target = nullptr;
  bool isRedirected = false;
  /// Of a reordered block.
  const WovenStretch *stretch = nullptr;
};

class Layout {
public:
  /// A list, so that blocks can point at each other.
  using Blocks = std::list<LaidBlock>;

  /// As the function stands.
  explicit Layout(const Analyses &analyses);
  Layout(const Layout &) = delete;
  Layout &operator=(const Layout &) = delete;

  /// The kept block that starts at that instruction, which may be split off for it.
  Blocks::iterator keptBlockAt(int index);
  /// One kept block for the instructions [begin, end), whose branches are to go. No other may lead
  /// among them.
  LaidBlock &mergedBlockOf(int begin, int end);
  /// Of the block that holds one of the user's instructions.
  LaidBlock::Role roleAt(int index) const {
    return std::prev(originalByStart.upper_bound(index))->second->role;
  }
  int bytesOf(const LaidBlock &block) const;
  /// For each instruction in the order of the new text: the original's that it stands for.
  std::vector<LaidInstruction> flattened() const;
  /// Empty if the graph is well formed.
  std::string findFault() const;

  const Analyses &analyses;
  Blocks blocks;

private:
  std::map<int, Blocks::iterator> originalByStart;
};

/// Puts each trace in the place of its first piece, and removes what nothing leads to any more.
void spliceStretches(Layout &layout, std::span<const WovenStretch> stretches);

/// Puts each loop's prologue, steady state and epilogues in the place of its header block, and
/// sends every way into the loop to the prologue.
void spliceLoops(Layout &layout, std::span<WovenLoop *const> loops);

/// Branch relaxation. A branch that longer code has put out of reach goes by way of a trampoline.
void relaxBranches(Layout &layout, const Source &source);

} // namespace gcnweave
