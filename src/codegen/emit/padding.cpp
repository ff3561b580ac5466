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

SiteGraph::SiteGraph(const Cfg &cfg, std::span<Padding> paddings)
    : blocks(cfg.blocks), order(cfg.order), rank(cfg.rank) {
  for (size_t i = 0; i < cfg.code.size(); ++i)
    sites.push_back({&cfg.code[i], &paddings[i]});
}

void placeWaits(const SiteGraph &graph, Counters atStart, const WaitNeed &need) {
  solveForward(graph, std::move(atStart), [&](Counters &state, int i) {
    auto [instruction, padding, tag] = graph.sites[i];
    state.wait(padding->wait);
    if (WaitCounts missing = need(state, i); missing != NoWait) {
      padding->wait = stricter(padding->wait, missing);
      state.wait(padding->wait);
    }
    if (instruction)
      state.step(*instruction, tag);
  });
}

void placeNops(const SiteGraph &graph, RecentInstructions atStart, const NopNeed &need) {
  solveForward(graph, std::move(atStart), [&](RecentInstructions &recent, int i) {
    auto [instruction, padding, tag] = graph.sites[i];
    recent.pass(padding->waitStates());
    int missing = need(recent, i);
    padding->nops += missing;
    recent.pass(missing);
    if (instruction)
      recent.step(*instruction);
  });
}

} // namespace gcnweave
