#include "codegen/emit/layout.h"

#include "mc/builder.h"
#include "model/steps.h"

namespace gcnweave {
namespace {

class StretchSplicer {
public:
  explicit StretchSplicer(Layout &layout) : layout(layout), cfg(layout.analyses.cfg) {}

  void run(std::span<const WovenStretch> stretches) {
    for (const WovenStretch &stretch : stretches) {
      LaidBlock &head =
          layout.mergedBlockOf(stretch.bounds.path.front(), stretch.bounds.replacedEnd);
      head.role = Role::Reordered;
      head.stretch = &stretch;
    }
    for (const WovenStretch &stretch : stretches)
      fill(layout.keptBlockAt(stretch.bounds.path.front()));
    removeUnreachedBlocks();
    dropJumpsToNextBlock();
    if (std::ranges::any_of(stretches, &WovenStretch::keepsLoopsAligned))
      keepLoopsAligned();
  }

private:
  using Role = LaidBlock::Role;
  using Place = Layout::Blocks::iterator;

  static void pad(LaidBlock &block, const Padding &padding) {
    for (const Instruction &instruction : instructionsOf(padding))
      block.code.push_back({instruction});
  }

  void append(LaidBlock &block, const Segment &segment, std::span<const LaidBlock *const> exits) {
    for (const Item &item : segment.items) {
      pad(block, item.padding);
      block.code.push_back(
          {item.op.instruction, item.op.origin, item.epilogue ? exits[*item.epilogue] : nullptr});
    }
    pad(block, segment.atEnd);
    block.code.push_back(
        {makeBranch(Condition::Always, false), {}, &*layout.keptBlockAt(segment.destination)});
  }

  void fill(Place head) {
    Place behind = std::next(head);
    std::vector<const LaidBlock *> exits;
    for (const Segment &exit : head->stretch->sideExits) {
      if (exit.items.empty() && exit.atEnd == Padding{}) {
        exits.push_back(&*layout.keptBlockAt(exit.destination));
        continue;
      }
      LaidBlock &block = *layout.blocks.insert(behind, {Role::Compensation, head->end, head->end});
      append(block, exit, {});
      exits.push_back(&block);
    }
    append(*head, head->stretch->trace, exits);
  }

  void removeUnreachedBlocks() {
    std::map<const LaidBlock *, Place> places;
    for (auto block = layout.blocks.begin(); block != layout.blocks.end(); ++block)
      places[&*block] = block;
    // What is visited leaves `places`.
    for (std::vector<const LaidBlock *> work = {&layout.blocks.front()}; !work.empty();) {
      auto visited = places.extract(work.back());
      work.pop_back();
      if (!visited)
        continue;
      Place block = visited.mapped();
      work.push_back(block->target);
      for (const LaidInstruction &laid : block->code)
        work.push_back(laid.target);
      if (block->role == Role::Kept && block->begin < block->end &&
          cfg.code[block->end - 1].desc->fallsThrough())
        work.push_back(&*std::next(block));
    }
    for (Place block : places | std::views::values)
      if (block->role == Role::Kept && block->begin < block->end && cfg.reaches(block->begin))
        block->role = Role::Removed;
  }

  void dropJumpsToNextBlock() {
    const LaidBlock *next = nullptr;
    for (LaidBlock &block : std::views::reverse(layout.blocks)) {
      if (!block.code.empty() && block.code.back().target == next)
        block.code.pop_back();
      next = block.role == Role::Removed ? next : &block;
    }
  }

  /// Each loop was aligned for where it stands now. Ahead of a wait, nops mostly cost nothing.
  void keepLoopsAligned() {
    std::set<int> tops;
    for (const Loop &loop : layout.analyses.loops)
      tops.insert(cfg.blocks[loop.header].begin);
    LaidBlock *lastTrace = nullptr;
    int address = 0;
    for (LaidBlock &block : layout.blocks) {
      if (block.role == Role::Kept && tops.contains(block.begin) && lastTrace) {
        int bytes = (cfg.code[block.begin].address - address) & (FetchBytes - 1);
        std::vector<LaidInstruction> &code = std::exchange(lastTrace, nullptr)->code;
        auto place = std::ranges::find_if(code, [](const LaidInstruction &laid) {
          return laid.instruction.kind() == Kind::Wait || laid.instruction.desc->isJump();
        });
        code.insert(place, bytes / WordBytes, {makeNop(1)});
        address += bytes;
      }
      address += layout.bytesOf(block);
      lastTrace = block.role == Role::Reordered ? &block : lastTrace;
    }
  }

  Layout &layout;
  const Cfg &cfg;
};

} // namespace

void spliceStretches(Layout &layout, std::span<const WovenStretch> stretches) {
  StretchSplicer(layout).run(stretches);
}

} // namespace gcnweave
