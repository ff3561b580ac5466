// One iteration along a loop's heaviest path, as a straight line with exits. An exit may lead back
// into the loop's other blocks, which stay as they are.
#pragma once

#include "rewrite/site.h"

namespace gcnweave {

struct Op {
  Instruction instruction;
  /// Its index in the function, and its place on the loop's path.
  int origin = -1;
  int place = 0;
  /// For a conditional branch, its exit.
  int exit = -1;
};

/// Where the value lives that the code outside the loop knows as `physical`.
struct Binding {
  int physical;
  int inLoop;
};

struct Exit {
  int destination;
  Condition condition;
  bool leavesIfZero;
  /// The vector registers that are live there.
  std::vector<Binding> live;
};

enum Bank : uint8_t { VgprBank = 1, AgprBank = 2, EitherBank = 3 };
constexpr Bank bankOf(int physical) { return reg::isAgpr(physical) ? AgprBank : VgprBank; }

/// Virtual registers that must be placed side by side.
struct Group {
  RegRange regs;
  uint8_t banks = EitherBank;
  /// The first register's number modulo 2, or -1 for any.
  int parity = -1;
  /// Where it stood in the original.
  int home = 0;
  /// It holds a value that enters or leaves the loop, so any other place costs copies.
  bool crossesBoundary = false;
};

struct Body {
  /// The last is the branch back to the top.
  std::vector<Op> ops;
  std::vector<Op> hoisted;
  std::vector<Exit> exits;
  /// The vector registers that are live at the top.
  std::vector<Binding> entry;
  std::vector<Group> groups;
  /// Live where EXEC changes, so lanes that are off hold values in them.
  RegSet reserved;
  /// One past the highest register number, virtual ones included.
  int registerLimit = reg::Virtual0;
};

/// Leaves out the waits and nops that a pass will recompute.
Body extractBody(const Site &site);

/// Why no pass can handle the loop, or an empty string.
std::string findObstacle(const AsmFile &file, const Facts &facts, const Loop &loop,
                         bool ignorePins);

} // namespace gcnweave
