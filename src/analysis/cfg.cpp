#include "analysis/cfg.h"

#include <algorithm>

namespace gcnweave {
namespace {

std::vector<int> reversePostOrder(const std::vector<Block> &blocks) {
  std::vector<int> order;
  std::vector<bool> seen(blocks.size());
  std::vector<std::pair<int, size_t>> stack{{0, 0}};
  seen[0] = true;
  while (!stack.empty()) {
    auto &[id, done] = stack.back();
    if (done == blocks[id].successors.size()) {
      order.push_back(id);
      stack.pop_back();
    } else if (int next = blocks[id].successors[done++]; !seen[next]) {
      seen[next] = true;
      stack.emplace_back(next, 0);
    }
  }
  std::ranges::reverse(order);
  return order;
}

} // namespace

Cfg::Cfg(std::span<const Instruction> code) : code(code) {
  int size = static_cast<int>(code.size());
  std::vector<bool> starts(size + 1);
  starts[0] = starts[size] = true;
  for (int i = 0; i < size; ++i) {
    if (code[i].form->endsBlock())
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
    if (last.kind() == Kind::Branch)
      block.successors.push_back(last.target >= 0 ? blockOf[last.target] : outside());
    if ((!last.form->endsBlock() || last.form->isConditionalBranch()) && last.target != block.end)
      block.successors.push_back(id + 1);
  }
  order = reversePostOrder(blocks);
  rank.assign(blocks.size(), -1);
  for (int i = 0; i < std::ssize(order); ++i) {
    rank[order[i]] = i;
    for (int next : blocks[order[i]].successors)
      blocks[next].predecessors.push_back(order[i]);
  }
}

} // namespace gcnweave
