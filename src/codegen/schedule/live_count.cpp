#include "codegen/schedule/live_count.h"

#include <map>

namespace gcnweave {
namespace {

/// One register from one node's write until the next.
struct Word {
  NodeId maker;
  int r;
  std::vector<NodeId> readers;
};

template <class Visit> void forEachCounted(const Op &op, bool Operand::*access, Visit visit) {
  for (const Operand &operand : op.instruction.operands)
    if (operand.*access && (operand.isVector() || op.isTemporary(operand)))
      std::ranges::for_each(op.identityOf(operand).numbers(), visit);
}

/// The second walk finds the readers in the next iteration.
std::vector<Word> wordsOf(const LoweredBody &body, const Graph &graph) {
  constexpr int None = -1;
  std::vector<Word> words;
  std::vector<int> current(body.registerLimit, None);
  for (bool isFirstWalk : {true, false})
    for (NodeId id : graph.nodes.ids()) {
      size_t madeBefore = words.size();
      for (int op = graph.nodes[id].begin; op < graph.nodes[id].end; ++op) {
        forEachCounted(body.ops[op], &Operand::reads, [&](int r) {
          if (current[r] == None || std::cmp_greater_equal(current[r], madeBefore))
            return;
          if (std::vector<NodeId> &readers = words[current[r]].readers;
              std::ranges::count(readers, id) == 0)
            readers.push_back(id);
        });
        forEachCounted(body.ops[op], &Operand::writes, [&](int r) {
          current[r] = isFirstWalk ? static_cast<int>(words.size()) : None;
          if (isFirstWalk)
            words.push_back({id, r});
        });
      }
    }
  return words;
}

} // namespace

LiveCount::LiveCount(const MachineLimits &machine, const LoweredBody &body, const Graph &graph,
                     int reserve)
    : limit(capacityOf(machine, body)), effects(graph.size()) {
  limit.add({.vgprs = 1, .all = 1}, -reserve);
  // Without renaming every register is where it was, and no order needs more.
  if (body.groups.empty() && body.temporaryWords.empty())
    return;
  std::vector<RegisterLoad> loads = loadsOf(machine, body);
  std::vector<bool> isInvariant(body.registerLimit);
  for (const LoweredExit &exit : body.exits)
    for (const RegisterBinding &binding : exit.live)
      isInvariant[binding.inLoop] = true;
  for (const Op &op : body.ops)
    forEachCounted(op, &Operand::reads, [&](int r) { isInvariant[r] = true; });
  ByNode<std::map<std::vector<NodeId>, RegisterLoad>> made(graph.size());
  for (const Word &word : wordsOf(body, graph)) {
    isInvariant[word.r] = false;
    if (!word.readers.empty())
      made[word.maker][word.readers].add(loads[word.r], 1);
  }
  for (int r = 0; r < body.registerLimit; ++r)
    invariant.add(loads[r], isInvariant[r] ? 1 : 0);

  ByNode<std::vector<int>> read(graph.size());
  for (NodeId id : graph.nodes.ids()) {
    effects[id].firstMade = static_cast<int>(values.size());
    for (const auto &[readers, size] : made[id]) {
      for (NodeId reader : readers)
        read[reader].push_back(static_cast<int>(values.size()));
      values.push_back({size, static_cast<int16_t>(readers.size())});
      effects[id].makes.add(size, 1);
    }
    effects[id].endOfMade = static_cast<int>(values.size());
  }
  for (NodeId id : graph.nodes.ids()) {
    effects[id].firstRead = static_cast<int>(reads.size());
    reads.insert(reads.end(), read[id].begin(), read[id].end());
    effects[id].endOfReads = static_cast<int>(reads.size());
  }
}

} // namespace gcnweave
