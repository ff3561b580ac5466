// Where the stretches of a function begin and end.
#pragma once

#include "region/context.h"

namespace gcnweave {

struct StretchBounds {
  /// Instructions [begin, end).
  int begin, end;
  std::vector<Guard> guards = {};
};

class StretchFinder {
public:
  /// `isInLoop` is by block. No stretch has much more than `longest` instructions.
  StretchFinder(const AsmFile &file, const FunctionContext &function, std::vector<bool> isInLoop,
                int longest);

  /// Those among the instructions [from, to) that have a wait or a nop.
  std::vector<StretchBounds> find(int from, int to, bool flattensGuards) const;

private:
  StretchBounds longestFrom(int begin, int to, bool flattensGuards) const;
  bool canMove(int index) const;
  bool followsPlainly(int index) const;
  std::optional<Guard> guardAt(int open) const;
  bool cutsAHazard(int begin, int end) const;

  const AsmFile &file;
  const FunctionContext &function;
  const Analyses &analyses;
  const Cfg &cfg;
  std::vector<bool> isInLoop;
  int longest;
  /// The function as one path, so that a place is an index.
  std::vector<int> everyIndex;
  /// The two ends of each hazard that the original leaves open.
  std::vector<std::pair<int, int>> openHazards;
};

} // namespace gcnweave
