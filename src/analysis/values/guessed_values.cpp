#include "analysis/values/guessed_values.h"

namespace gcnweave {

void GuessedValues::step(const Instruction &instruction) {
  // A guess is as aligned as a buffer, and small enough for no sum to wrap.
  constexpr uint32_t GuessMask = 0x00ff'ff00;
  for (const Operand &operand : instruction.operands)
    for (int r = operand.regs.first; operand.reads && r < operand.regs.end(); ++r)
      if (!reg::isVector(r) && !values[r].known())
        values.assume(r, random() & GuessMask);
  values.step(instruction, true);
}

GuessesAtLoops guessAtLoops(const Cfg &cfg, std::span<const Loop> loops) {
  GuessesAtLoops atStart = {{0, {GuessedValues(1), GuessedValues(2)}}};
  for (const Loop &loop : loops) {
    // The way goes back through earliest predecessors, until it meets that of another loop.
    std::vector<int> way = {loop.header};
    while (!atStart.contains(way.back()))
      way.push_back(std::ranges::min(cfg.blocks[way.back()].predecessors, {},
                                     [&](int from) { return cfg.rank[from]; }));
    for (size_t next = way.size() - 1; next > 0; --next) {
      std::array<GuessedValues, 2> guesses = atStart.at(way[next]);
      for (GuessedValues &guess : guesses)
        for (int i = cfg.blocks[way[next]].begin; i < cfg.blocks[way[next]].end; ++i)
          guess.step(cfg.code[i]);
      atStart.emplace(way[next - 1], std::move(guesses));
    }
  }
  GuessesAtLoops atLoops;
  for (const Loop &loop : loops)
    atLoops.emplace(loop.header, atStart.at(loop.header));
  return atLoops;
}

} // namespace gcnweave
