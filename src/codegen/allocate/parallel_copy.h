// Turns moves that are to happen all at once into a sequence.
#pragma once

#include "mc/builder.h"

#include <vector>

namespace gcnweave {

struct Move {
  int to, from;
};

/// `spare` is a free VGPR. Empty if the moves need one and have none.
std::optional<std::vector<Move>> sequenceMoves(std::vector<Move> moves, std::optional<int> spare,
                                               const Target &target);

} // namespace gcnweave
