// Where the stretches of a function begin, which way they take, and where they end.
#pragma once

#include "formats/assembly/file.h"
#include "region/context.h"

namespace gcnweave {

struct StretchBounds {
  /// Every instruction on its way, the branches included.
  std::vector<int> path;
  /// The new code takes the place of the instructions from the path's first up to this one. The
  /// rest of the path is copied, and stays for those who come to it in another way.
  int replacedEnd = 0;
  /// The instruction that follows it.
  int next = 0;
  /// Their places are indices in the function.
  std::vector<Guard> guards = {};
  /// How many of its instructions lie behind a place where other paths join it.
  int duplicated = 0;
};

struct CommonWays {
  /// By a conditional branch that may be crossed: the instruction at which nearly all waves go on.
  std::map<int, int> next;
  /// By a block: the one that most waves come from. Only a trace through that one copies it.
  std::map<int, int> previous;
  /// The branches that are not to be copied. The proof learns how a pipeline steps from its first
  /// trips, and so wants one way through its prologue.
  std::set<int> ofPipelines;
};

/// What earlier stretches have left for the next.
struct CopyLimits {
  /// That may yet be duplicated.
  int instructions;
  /// By instruction: a stretch has it.
  std::vector<bool> isCopied;
};

class StretchFinder {
public:
  /// No stretch has much more than `longest` instructions.
  StretchFinder(const AsmFile &file, const FunctionContext &function, int longest);

  /// From that instruction for as far as its block goes, or with `flattensGuards` the guards that
  /// follow it. Its path is empty if the instruction cannot move.
  StretchBounds pieceAt(int begin, bool flattensGuards) const;
  /// Whether its text and the original's faults let it change.
  bool isUsable(const StretchBounds &piece) const;
  /// Goes on from a usable piece along the common ways, up to a hot loop. In an outer loop it may
  /// go round, so that one tile's end is scheduled with the next one's start.
  StretchBounds extended(StretchBounds piece, const CommonWays &ways, bool flattensGuards,
                         const CopyLimits &limits) const;

private:
  bool isOutsideLoops(int index) const;
  bool canMove(int index) const;
  bool canCross(int branch) const;
  bool followsPlainly(int index) const;
  std::optional<Guard> guardAt(int open) const;
  bool endsInSharedBranch(const StretchBounds &piece, const CopyLimits &limits) const;
  bool isWorthACopy(const StretchBounds &trace) const;
  bool canChange(int begin, int end) const;
  std::optional<int> blockAfter(const StretchBounds &piece, const CommonWays &ways) const;

  const AsmFile &file;
  const FunctionContext &function;
  const Analyses &analyses;
  const Cfg &cfg;
  int longest;
  /// By block.
  std::vector<bool> isInHotLoop;
  /// The function as one path, so that a place is an index.
  std::vector<int> everyIndex;
  /// The two ends of each hazard that the original leaves open.
  std::vector<std::pair<int, int>> openHazards;
  /// By first instruction: each needless waterfall, as its work alone.
  std::map<int, Guard> waterfalls;
  std::set<int> targetsOfUnreachedCode;
  /// A symbol may mean something else in another block.
  bool assignsSymbols;
};

} // namespace gcnweave
