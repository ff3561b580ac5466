// The schedule and the allocator take a packed instruction as one. Only then is it split, so to
// choose for each instruction costs no other dependence graph.
#include "codegen/emit/code.h"

#include "mc/builder.h"

namespace gcnweave {
namespace {

/// In an order in which the first destroys nothing that the second reads.
std::optional<std::array<Instruction, 2>> halvesInOrder(const Instruction &packed,
                                                        const Target &target) {
  std::optional<std::array<Instruction, 2>> halves = halvesOf(packed, target);
  if (!halves)
    return std::nullopt;
  auto [low, high] = *halves;
  if (!high.reads(low.operands[0].regs))
    return halves;
  if (!low.reads(high.operands[0].regs))
    return std::array{high, low};
  return std::nullopt;
}

void splitPacked(const Target &target, Segment &segment) {
  if (std::ranges::none_of(segment.items, &Item::splits))
    return;
  for (const Item &item : std::exchange(segment.items, {})) {
    std::optional<std::array<Instruction, 2>> halves =
        item.splits ? halvesInOrder(item.op.instruction, target) : std::nullopt;
    if (!halves) {
      segment.items.push_back(item);
      continue;
    }
    for (const Instruction &half : *halves)
      segment.items.push_back({{half, item.op.origin, item.op.issued}, item.iteration});
  }
}

} // namespace

void splitPacked(const Target &target, Code &code) {
  splitPacked(target, code.prologue);
  splitPacked(target, code.steadyState);
  for (Segment &epilogue : code.epilogues)
    splitPacked(target, epilogue);
}

} // namespace gcnweave
