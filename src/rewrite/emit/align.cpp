// Counts, for each of the eight possible starts, the instructions that straddle a fetch boundary.
#include "rewrite/emit/code.h"

#include "model/steps.h"

#include <algorithm>

namespace gcnweave {
namespace {

/// The address, modulo the fetch size, at which the segment runs fastest.
int bestAlignment(const Segment &segment, const Costs &costs) {
  std::array<int, FetchBytes / WordBytes> crossings{};
  std::vector<Fetch> fetches(crossings.size(), Fetch(costs));
  int offset = 0;
  forEachInstruction(segment, [&](const Instruction &instruction) {
    for (int start = 0; start < std::ssize(crossings); ++start)
      crossings[start] += fetches[start].penaltyOf(*instruction.form, start * WordBytes + offset);
    offset += instruction.form->size();
  });
  return WordBytes * static_cast<int>(std::ranges::min_element(crossings) - crossings.begin());
}

} // namespace

void layOut(const LoopContext &context, bool align, Code &code) {
  int address = context.code()[context.header().begin].address + bytesOf(code.prologue);
  for (int id : context.deadBlocks)
    address -= id < context.loop.header ? context.facts.cfg.bytesOf(id) : 0;
  if (align && context.costs.fetchCrossing > 0)
    code.filler = (bestAlignment(code.steadyState, context.costs) - address) & (FetchBytes - 1);
  code.steadyStateAddress = address + code.filler;
}

} // namespace gcnweave
