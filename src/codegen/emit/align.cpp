// An instruction that straddles a fetch boundary costs its wave a slot. Of the eight possible
// starts, the one with the fewest such is taken. Where each of them costs, some 4-byte instructions
// first take their 8-byte encoding, which shifts all that follows; dynamic programming over the
// offsets finds the fewest.
#include "codegen/emit/code.h"

#include "model/steps.h"

#include <algorithm>

namespace gcnweave {
namespace {

constexpr int Offsets = FetchBytes / WordBytes;

/// The address, modulo the fetch size, at which the segment runs fastest.
int bestAlignment(const Segment &segment, const Costs &costs) {
  std::array<int, Offsets> crossings{};
  std::vector<Fetch> fetches(crossings.size(), Fetch(costs));
  int offset = 0;
  forEachInstruction(segment, [&](const Instruction &instruction) {
    for (int start = 0; start < Offsets; ++start)
      crossings[start] += fetches[start].penaltyOf(*instruction.desc, start * WordBytes + offset);
    offset += instruction.desc->size();
  });
  return WordBytes * static_cast<int>(std::ranges::min_element(crossings) - crossings.begin());
}

void widen(const LongForms &longForms, Segment &segment) {
  // Longer code is not quite free.
  constexpr int CostOfCrossing = 8, CostOfWidening = 1;
  struct Choice {
    int cost = 0;
    bool widens = false;
  };
  auto paddingWords = [](const Item &item) { return bytesOf(item.padding) / WordBytes; };
  std::vector<Item> &items = segment.items;
  // By item, and by the word of a fetch at which its padding starts: the best for the rest.
  std::vector<std::array<Choice, Offsets>> best(items.size() + 1);
  for (size_t i = items.size(); i-- > 0;) {
    int words = items[i].op.desc().size() / WordBytes, padding = paddingWords(items[i]);
    bool canWiden = items[i].op.instruction.asmBlock == 0 && longForms.of(items[i].op.desc());
    for (int offset = 0; offset < Offsets; ++offset) {
      auto costWith = [&](int length) {
        int end = (offset + padding) % Offsets + length;
        return (end > Offsets ? CostOfCrossing : 0) + best[i + 1][end % Offsets].cost;
      };
      best[i][offset] = {costWith(words)};
      if (int widened = costWith(words + 1) + CostOfWidening;
          canWiden && widened < best[i][offset].cost)
        best[i][offset] = {widened, true};
    }
  }
  auto offset = std::ranges::min_element(best[0], {}, &Choice::cost) - best[0].begin();
  for (size_t i = 0; i < items.size(); ++i) {
    const InstructionDesc *&desc = items[i].op.instruction.desc;
    desc = best[i][offset].widens ? longForms.of(*desc) : desc;
    offset = (offset + paddingWords(items[i]) + desc->size() / WordBytes) % Offsets;
  }
}

} // namespace

void layOut(const LoopContext &context, const LongForms &longForms, bool align, Code &code) {
  int address = context.code()[context.header().begin].address + bytesOf(code.prologue);
  for (int id : context.deadBlocks)
    address -= id < context.loop.header ? context.analyses.cfg.bytesOf(id) : 0;
  if (align && everyCrossingCosts(context.costs))
    widen(longForms, code.steadyState);
  if (align && context.costs.fetchCrossing > 0)
    code.filler = (bestAlignment(code.steadyState, context.costs) - address) & (FetchBytes - 1);
  code.steadyStateAddress = address + code.filler;
}

} // namespace gcnweave
