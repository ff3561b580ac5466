#include "codegen/emit/layout.h"
#include "mc/builder.h"

namespace gcnweave {
namespace {

using BlockRole = LaidBlock::Role;
/// By the first instruction of a rewritten loop: its prologue.
using Entrances = std::map<int, Layout::Blocks::iterator>;

class Splicer {
public:
  Splicer(Layout &layout, WovenLoop &woven, const Entrances &entrances)
      : layout(layout), woven(woven), entrances(entrances), cfg(layout.analyses.cfg),
        header(cfg.blocks[woven.loop->header]), current(entrances.at(header.begin)),
        behind(std::next(current)) {}

  void run() {
    Layout::Blocks::iterator prologue = current, steadyState = addBlock(BlockRole::SteadyState);
    top = &*steadyState;
    std::vector<std::pair<size_t, Layout::Blocks::iterator>> epilogues = addEpilogues();
    append(woven.code.prologue);
    appendNops(woven.code.filler);
    current = steadyState;
    append(woven.code.steadyState);
    for (auto [index, block] : epilogues) {
      const Segment &epilogue = woven.code.epilogues[index];
      current = block;
      append(epilogue);
      if (index != epilogues.back().first || epilogue.destination != header.end)
        current->code.push_back(
            {makeBranch(Condition::Always, false), {}, blockAt(epilogue.destination)});
    }
    int grownBy = -cfg.bytesOf(woven.loop->header);
    for (int id : woven.deadBlocks)
      grownBy -= cfg.bytesOf(id);
    for (const LaidBlock &block : std::ranges::subrange(prologue, behind))
      grownBy += layout.bytesOf(block);
    if (woven.keepsAlignment)
      appendNops(-grownBy & (FetchBytes - 1));
  }

private:
  Layout::Blocks::iterator addBlock(BlockRole role) {
    return layout.blocks.insert(behind, {role, header.begin, header.begin, &woven});
  }

  const LaidBlock *blockAt(int index) const {
    return entrances.contains(index) ? &*entrances.at(index) : &*layout.keptBlockAt(index);
  }

  /// The steady state falls into the first. A side exit with no compensation code needs none.
  std::vector<std::pair<size_t, Layout::Blocks::iterator>> addEpilogues() {
    std::vector<std::pair<size_t, Layout::Blocks::iterator>> added;
    std::optional<size_t> fallsInto = woven.code.steadyState.items.back().epilogue;
    if (fallsInto)
      added.emplace_back(*fallsInto, addBlock(BlockRole::Epilogue));
    for (size_t i = 0; i < woven.code.epilogues.size(); ++i) {
      const Segment &epilogue = woven.code.epilogues[i];
      if (i == fallsInto)
        exits.push_back(&*added.front().second);
      else if (epilogue.items.empty() && epilogue.atEnd == Padding{})
        exits.push_back(blockAt(epilogue.destination));
      else
        exits.push_back(&*added.emplace_back(i, addBlock(BlockRole::Epilogue)).second);
    }
    return added;
  }

  void appendNops(int bytes) {
    current->code.insert(current->code.end(), bytes / WordBytes, {makeNop(1)});
  }

  void append(const Padding &padding, int asmBlock) {
    for (Instruction instruction : instructionsOf(padding)) {
      instruction.asmBlock = asmBlock;
      current->code.push_back({instruction});
    }
  }

  void append(const Segment &segment) {
    Layout::Blocks::iterator pastSkip;
    for (const Item &item : segment.items) {
      const LaidBlock *target = nullptr;
      if (item.op.skips()) {
        pastSkip = layout.blocks.insert(std::next(current),
                                        {current->role, header.begin, header.begin, &woven});
        target = &*pastSkip;
      } else if (item.op.instruction.kind() == Kind::Branch) {
        target = &item == &woven.code.steadyState.items.back() ? top : exits[*item.epilogue];
      }
      append(item.padding, item.op.instruction.asmBlock);
      current->code.push_back({item.op.instruction, item.op.origin, target, -item.iteration});
      if (item.endsSkip)
        current = pastSkip;
    }
    append(segment.atEnd, 0);
  }

  Layout &layout;
  WovenLoop &woven;
  const Entrances &entrances;
  const Cfg &cfg;
  const Block &header;
  /// The block that is being filled, and the one behind all of this loop's.
  Layout::Blocks::iterator current, behind;
  const LaidBlock *top = nullptr;
  /// By epilogue.
  std::vector<const LaidBlock *> exits;
};

} // namespace

void spliceLoops(Layout &layout, std::span<WovenLoop *const> loops) {
  const Cfg &cfg = layout.analyses.cfg;
  Entrances entrances;
  for (WovenLoop *woven : loops) {
    int top = cfg.blocks[woven->loop->header].begin;
    entrances[top] =
        layout.blocks.insert(layout.keptBlockAt(top), {BlockRole::Prologue, top, top, woven});
    layout.keptBlockAt(top)->role = BlockRole::Removed;
    layout.keptBlockAt(top)->woven = woven;
    for (int id : woven->deadBlocks)
      layout.keptBlockAt(cfg.blocks[id].begin)->role = BlockRole::Removed;
  }
  for (LaidBlock &block : layout.blocks)
    if (block.role == BlockRole::Kept && block.target && entrances.contains(block.target->begin)) {
      block.target = &*entrances.at(block.target->begin);
      block.isRedirected = true;
    }
  for (WovenLoop *woven : loops)
    Splicer(layout, *woven, entrances).run();
}

} // namespace gcnweave
