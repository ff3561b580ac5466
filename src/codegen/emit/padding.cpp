// Both are dataflow problems whose step also adds what is missing. Padding only ever grows, and a
// state that was found with less of it only overstates what is pending, so the result is safe.
#include "codegen/emit/padding.h"

#include "mc/builder.h"

namespace gcnweave {

std::vector<Instruction> instructionsOf(const Padding &padding) {
  std::vector<Instruction> instructions;
  if (padding.wait != NoWait)
    instructions.push_back(makeWait(padding.wait));
  for (int left = padding.nops; left > 0; left -= LongestNop)
    instructions.push_back(makeNop(std::min(left, LongestNop)));
  return instructions;
}

int bytesOf(const Padding &padding) {
  int nops = (padding.nops + LongestNop - 1) / LongestNop;
  return (nops + (padding.wait == NoWait ? 0 : 1)) * WordBytes;
}

std::vector<Padding> placeWaits(const Cfg &cfg, Counters atStart, const WaitNeed &need) {
  std::vector<Padding> paddings(cfg.code.size());
  solveForward(cfg, std::move(atStart), [&](Counters &state, int i) {
    WaitCounts &wait = paddings[i].wait;
    wait = stricter(wait, need(state, i));
    state.wait(wait);
    state.step(cfg.code[i]);
  });
  return paddings;
}

void placeNops(const Cfg &cfg, RecentInstructions atStart, const NopNeed &need,
               std::span<Padding> paddings) {
  solveForward(cfg, std::move(atStart), [&](RecentInstructions &recent, int i) {
    recent.pass(paddings[i].waitStates());
    int missing = need(recent, i);
    paddings[i].nops += missing;
    recent.pass(missing);
    recent.step(cfg.code[i]);
  });
}

} // namespace gcnweave
