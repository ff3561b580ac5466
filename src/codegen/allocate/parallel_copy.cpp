#include "codegen/allocate/parallel_copy.h"

#include <algorithm>
#include <array>
#include <utility>

namespace gcnweave {

std::optional<std::vector<Move>> sequenceMoves(std::vector<Move> moves, std::optional<int> spare,
                                               const Target &target) {
  std::erase_if(moves, [](Move move) { return move.to == move.from; });
  std::vector<Move> sequence;
  std::array<int, reg::Sgpr0> readers{};
  for (Move move : moves)
    ++readers[move.from];
  auto isSource = [&](int r) { return readers[r] > 0; };
  while (!moves.empty()) {
    auto next = std::ranges::find_if(moves, [&](Move move) { return !isSource(move.to); });
    if (next != moves.end() && canCopy(next->to, next->from, target)) {
      sequence.push_back(*next);
      --readers[next->from];
      moves.erase(next);
      continue;
    }
    if (!spare || isSource(*spare))
      return std::nullopt;
    // Going through the spare register breaks a cycle, or bridges two AGPRs.
    Move &detour = next == moves.end() ? moves.front() : *next;
    sequence.push_back({*spare, detour.from});
    --readers[std::exchange(detour.from, *spare)];
    ++readers[*spare];
  }
  return sequence;
}

} // namespace gcnweave
