#include "ir/cfg.h"

#include <algorithm>

namespace gcnweave {

Digraph Cfg::graph() const {
  Digraph successors;
  for (const Block &block : blocks)
    successors.push_back(block.successors);
  return successors;
}

std::vector<int> Cfg::successorsOf(int index) const {
  const Block &block = blocks[blockOf[index]];
  if (index + 1 < block.end)
    return {index + 1};
  std::vector<int> next;
  for (int id : block.successors)
    next.push_back(blocks[id].begin);
  return next;
}

Cfg::Cfg(std::span<const Instruction> code, const std::set<int> &neverTaken) : code(code) {
  int size = static_cast<int>(code.size());
  std::vector<bool> starts(size + 1);
  starts[0] = starts[size] = true;
  for (int i = 0; i < size; ++i) {
    if (code[i].desc->endsBlock())
      starts[i + 1] = true;
    if (code[i].target >= 0)
      starts[code[i].target] = true;
  }
  for (int i = 0; i <= size; ++i) {
    if (starts[i])
      blocks.push_back({i, i});
    blocks.back().end = std::min(i + 1, size);
    blockOf.push_back(static_cast<int>(blocks.size()) - 1);
  }
  for (int id = 0; id < outside(); ++id) {
    Block &block = blocks[id];
    const Instruction &last = code[block.end - 1];
    if (last.kind() == Kind::Branch && !neverTaken.contains(block.end - 1))
      block.successors.push_back(last.target >= 0 ? blockOf[last.target] : outside());
    if (last.desc->fallsThrough() && last.target != block.end)
      block.successors.push_back(id + 1);
  }
  order = reversePostOrder(graph(), 0);
  rank.assign(blocks.size(), -1);
  for (int i = 0; i < std::ssize(order); ++i) {
    rank[order[i]] = i;
    for (int next : blocks[order[i]].successors)
      blocks[next].predecessors.push_back(order[i]);
  }
  forest = findLoops(*this);
  regions = findRegions(*this);
  regionOf.resize(blocks.size());
  for (size_t region = 0; region < regions.size(); ++region)
    for (int id : regions[region].blocks)
      regionOf[id] = region;
}

} // namespace gcnweave
