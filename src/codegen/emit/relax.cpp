#include "codegen/emit/layout.h"
#include "mc/builder.h"
#include "support/text.h"

#include <numeric>

namespace gcnweave {
namespace {

/// Less than 16 bits can reach, since the padding of alignments may change too.
constexpr int SafeReach = WordBytes * INT16_MAX - 256;
/// Each trampoline can push other branches out of reach.
constexpr int MostRelaxations = 4;

class Relaxer {
public:
  Relaxer(Layout &layout, const Source &source)
      : layout(layout), source(source), code(layout.analyses.function.code) {}

  /// Returns whether it changed anything.
  bool run() {
    std::vector<FarBranch> far = findFarBranches();
    return std::ranges::count_if(far, [&](const FarBranch &branch) { return bridge(branch); }) > 0;
  }

private:
  struct FarBranch {
    /// The user's instructions at which the branch and its target stand.
    int from, to;
    /// Null for the user's own branch.
    LaidInstruction *laid;
  };

  std::vector<FarBranch> findFarBranches() {
    std::map<const LaidBlock *, int> startOf;
    int address = 0;
    for (const LaidBlock &block : layout.blocks)
      startOf[&block] = std::exchange(address, address + layout.bytesOf(block));
    std::vector<FarBranch> far;
    for (LaidBlock &block : layout.blocks) {
      address = startOf.at(&block);
      for (LaidInstruction &laid : block.code) {
        if (laid.target && std::abs(startOf.at(laid.target) - address) > SafeReach)
          far.push_back({block.begin, laid.target->begin, &laid});
        address += laid.instruction.desc->size();
      }
      if (block.role != LaidBlock::Role::Kept || !block.target)
        continue;
      const Instruction &branch = code[block.end - 1];
      int distance = std::abs(startOf.at(block.target) -
                              (address + branch.address - code[block.begin].address));
      int before =
          std::abs(code[std::min<size_t>(branch.target, code.size() - 1)].address - branch.address);
      if (distance > std::max(SafeReach, before) && !branch.expanded &&
          !branch.desc->is(Opcode::FarJump))
        far.push_back({block.end - 1, block.target->begin, nullptr});
    }
    return far;
  }

  /// Code can go ahead of an ALU instruction that has a line to itself, outside the hot loops.
  bool hasRoomAhead(int index) const {
    const Analyses &analyses = layout.analyses;
    const Instruction &next = code[index];
    Span line = source.lineSpan(source.lineOf(next.span.begin));
    return layout.roleAt(index) == LaidBlock::Role::Kept &&
           (next.desc->isAlu() || next.kind() == Kind::Nop) && !next.expanded &&
           next.asmBlock == 0 && next.desc->symbolUse == SymbolUse::None &&
           trim(source.text({line.begin, next.span.begin})).empty() && !analyses.isInHotLoop(index);
  }

  /// The trampoline takes the first place from half way on.
  bool bridge(const FarBranch &branch) {
    int place = std::midpoint(branch.from, branch.to);
    while (place != branch.to && !hasRoomAhead(place))
      place += branch.to > branch.from ? 1 : -1;
    if (place == branch.to)
      return false;
    auto next = layout.keptBlockAt(place);
    auto add = [&] {
      return layout.blocks.insert(next, {LaidBlock::Role::Trampoline, place, place});
    };
    Layout::Blocks::iterator ahead = add(), trampoline = add(), past = add();
    // The three fill a whole fetch, so that the loops after them keep their alignment.
    ahead->code.assign(FetchBytes / WordBytes - 2, {makeNop(1)});
    ahead->code.push_back({makeBranch(Condition::Always, false), {}, &*past});
    const LaidBlock *target = nullptr;
    if (branch.laid) {
      target = std::exchange(branch.laid->target, &*trampoline);
    } else {
      auto block = std::ranges::find_if(
          layout.blocks, [&](const LaidBlock &b) { return b.target && b.end == branch.from + 1; });
      target = std::exchange(block->target, &*trampoline);
      block->isRedirected = true;
    }
    trampoline->code.push_back({makeBranch(Condition::Always, false), {}, target});
    return true;
  }

  Layout &layout;
  const Source &source;
  const std::vector<Instruction> &code;
};

} // namespace

void relaxBranches(Layout &layout, const Source &source) {
  for (int round = 0; round < MostRelaxations && Relaxer(layout, source).run(); ++round)
    continue;
}

} // namespace gcnweave
