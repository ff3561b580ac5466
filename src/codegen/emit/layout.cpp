#include "codegen/emit/layout.h"

namespace gcnweave {

Layout::Layout(const Analyses &analyses) : analyses(analyses) {
  for (const Block &block : analyses.cfg.blocks)
    originalByStart[block.begin] =
        blocks.insert(blocks.end(), {LaidBlock::Role::Kept, block.begin, block.end});
  for (LaidBlock &block : blocks)
    if (block.begin < block.end && analyses.function.code[block.end - 1].target >= 0)
      block.target = &*originalByStart.at(analyses.function.code[block.end - 1].target);
}

Layout::Blocks::iterator Layout::keptBlockAt(int index) {
  Blocks::iterator first = std::prev(originalByStart.upper_bound(index))->second;
  if (first->begin == index)
    return first;
  auto second = blocks.insert(std::next(first), *first);
  first->end = second->begin = index;
  first->target = nullptr;
  first->isRedirected = false;
  return originalByStart[index] = second;
}

LaidBlock &Layout::mergedBlockOf(int begin, int end) {
  Blocks::iterator behind = keptBlockAt(end), first = keptBlockAt(begin);
  blocks.erase(std::next(first), behind);
  originalByStart.erase(originalByStart.upper_bound(begin), originalByStart.find(end));
  first->end = end;
  first->target = nullptr;
  return *first;
}

int Layout::bytesOf(const LaidBlock &block) const {
  const std::vector<Instruction> &code = analyses.function.code;
  auto addressOf = [&](int index) {
    return index < std::ssize(code) ? code[index].address
                                    : code.back().address + code.back().desc->size();
  };
  int bytes =
      block.role == LaidBlock::Role::Kept ? addressOf(block.end) - addressOf(block.begin) : 0;
  for (const LaidInstruction &laid : block.code)
    bytes += laid.instruction.desc->size();
  return bytes;
}

std::vector<LaidInstruction> Layout::flattened() const {
  std::vector<LaidInstruction> all;
  for (const LaidBlock &block : blocks) {
    for (int i = block.begin; block.role == LaidBlock::Role::Kept && i < block.end; ++i)
      all.push_back({analyses.function.code[i], i});
    std::ranges::copy(block.code, std::back_inserter(all));
  }
  return all;
}

std::string Layout::findFault() const {
  auto isRemoved = [](const LaidBlock *target) {
    return target && target->role == LaidBlock::Role::Removed;
  };
  for (const LaidBlock &block : blocks) {
    if (block.role == LaidBlock::Role::Kept && isRemoved(block.target) &&
        analyses.cfg.reaches(block.begin))
      return "a kept block branches to a removed one";
    for (const LaidInstruction &laid : block.code)
      if (isRemoved(laid.target) ||
          (laid.instruction.kind() == Kind::Branch) != (laid.target != nullptr))
        return "a new branch has no block to go to";
  }
  return "";
}

} // namespace gcnweave
