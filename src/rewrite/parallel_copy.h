// Turns moves that are to happen all at once into a sequence.
#pragma once

#include "isa/registers.h"
#include "isa/target.h"

#include <vector>

namespace gcnweave {

struct Move {
  int to, from;
};

/// gfx908 has no move from one AGPR to another.
inline bool canCopy(int to, int from, const Target &target) {
  return target.unifiedRegisters() || !reg::isAgpr(to) || !reg::isAgpr(from);
}

/// `spare` is a free VGPR, or -1. Empty if the moves need one and have none.
std::optional<std::vector<Move>> sequenceMoves(std::vector<Move> moves, int spare,
                                               const Target &target);

} // namespace gcnweave
