// In the steady state a temporary lives on an arc of a circle. The circle is cut where fewest are
// live, and the rest is a linear scan. The prologue and the epilogues only leave instructions out,
// so the same places serve them.
#include "codegen/allocate/scalars.h"

#include <algorithm>
#include <numeric>

namespace gcnweave {
namespace {

/// From the item that writes it to the last that reads it, which may be in the next trip.
struct Arc {
  int temporary = 0;
  int begin = 0, length = 0;
};

std::vector<Arc> arcsOf(const LoweredBody &body, const std::vector<Item> &items, int words) {
  int size = static_cast<int>(items.size());
  std::vector<Arc> arcs(body.temporaryWords.size());
  for (bool findsWrites : {true, false})
    for (int time = 0; time < size; ++time) {
      const Op &op = items[time].op;
      for (const Operand &operand : op.instruction.operands) {
        if (!op.isTemporary(operand) || operand.writes != findsWrites)
          continue;
        int temporary = op.identityOf(operand).first - body.firstTemporary();
        Arc &arc = arcs[temporary];
        if (findsWrites)
          arc = {temporary, time};
        else
          arc.length = std::max(arc.length, (time - arc.begin + size) % size);
      }
    }
  std::erase_if(arcs, [&](const Arc &arc) { return body.temporaryWords[arc.temporary] != words; });
  return arcs;
}

/// The item ahead of which fewest are live.
int emptiestTime(const std::vector<Arc> &arcs, int size) {
  std::vector<int> live(2 * size + 1);
  for (const Arc &arc : arcs) {
    ++live[arc.begin + 1];
    --live[arc.begin + arc.length + 1];
  }
  std::partial_sum(live.begin(), live.end(), live.begin());
  return std::ranges::min(std::views::iota(0, size), {},
                          [&](int time) { return live[time] + live[time + size]; });
}

bool placeArcs(std::vector<Arc> arcs, int size, const std::vector<int> &registers,
               std::vector<int> &placeOf) {
  int cut = emptiestTime(arcs, size);
  for (Arc &arc : arcs)
    arc.begin = (arc.begin - cut + size) % size;
  auto crossesCut = [&](const Arc &arc) { return arc.begin + arc.length >= size; };
  std::ranges::stable_sort(arcs, {},
                           [&](const Arc &arc) { return std::pair(!crossesCut(arc), arc.begin); });

  struct Gap {
    int r, begin, end;
  };
  std::vector<Gap> gaps;
  for (int r : registers)
    gaps.push_back({r, 0, 2 * size});
  for (const Arc &arc : arcs) {
    int end = arc.begin + arc.length;
    Gap *tightest = nullptr;
    for (Gap &gap : gaps)
      if (gap.begin <= arc.begin && end <= gap.end && (!tightest || gap.end < tightest->end))
        tightest = &gap;
    if (!tightest)
      return false;
    placeOf[arc.temporary] = tightest->r;
    tightest->begin = crossesCut(arc) ? end - size : end;
    tightest->end = crossesCut(arc) ? arc.begin : tightest->end;
  }
  return true;
}

void substitute(const LoweredBody &body, const std::vector<int> &placeOf, Segment &segment) {
  for (Item &item : segment.items) {
    for (Operand &operand : item.op.instruction.operands)
      if (item.op.isTemporary(operand))
        operand.regs.first = placeOf[item.op.identityOf(operand).first - body.firstTemporary()];
    item.op.temporaries = {};
  }
}

} // namespace

bool placeScalars(const LoweredBody &body, Code &code) {
  if (body.temporaryWords.empty())
    return true;
  const std::vector<Item> &items = code.steadyState.items;
  std::vector<int> placeOf(body.temporaryWords.size());
  for (int words : {1, 2})
    if (!placeArcs(arcsOf(body, items, words), static_cast<int>(items.size()),
                   body.scalarPool.of(words), placeOf))
      return false;
  substitute(body, placeOf, code.prologue);
  substitute(body, placeOf, code.steadyState);
  for (Segment &epilogue : code.epilogues)
    substitute(body, placeOf, epilogue);
  return true;
}

} // namespace gcnweave
