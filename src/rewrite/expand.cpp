#include "rewrite/code.h"

#include "isa/builder.h"

#include <algorithm>

namespace gcnweave {
namespace {

class Expander {
public:
  Expander(const Body &body, const Graph &graph, const Schedule &schedule)
      : body(body), graph(graph), schedule(schedule) {}

  Code run() {
    code.depth = std::ranges::max(schedule.stage);
    for (const Op &op : body.hoisted)
      code.prologue.items.push_back({op});
    for (int lap = 0; lap < code.depth; ++lap)
      addLap(code.prologue, lap, 0);
    addLap(code.kernel, code.depth, code.depth);
    return std::move(code);
  }

private:
  void addNode(Piece &piece, int node, int iteration) const {
    for (int op = graph.nodes[node].begin; op < graph.nodes[node].end; ++op)
      piece.items.push_back({body.ops[op], iteration});
  }

  void addLap(Piece &piece, int lap, int base) {
    piece.items.reserve(piece.items.size() + body.ops.size());
    for (int position = 0; position < graph.size(); ++position) {
      int node = schedule.order[position];
      int exit = body.ops[graph.nodes[node].begin].exit;
      bool isKernelEnd = &piece == &code.kernel && node == graph.size() - 1;
      if (schedule.stage[node] > lap || (graph.nodes[node].isBranch && exit < 0 && !isKernelEnd))
        continue;
      addNode(piece, node, lap - schedule.stage[node] - base);
      if (exit < 0)
        continue;
      piece.items.back().stub = static_cast<int>(code.stubs.size());
      piece.items.back().op.instruction =
          makeBranch(body.exits[exit].condition, body.exits[exit].leavesIfZero != isKernelEnd);
      code.stubs.push_back(stubAt(position, lap, base));
      code.stubs.back().exit = exit;
    }
  }

  /// The rest of the schedule, without all that follows the branch in the original.
  Piece stubAt(int branchPosition, int branchLap, int base) const {
    Piece stub;
    int branch = schedule.order[branchPosition];
    for (int lap = branchLap; lap <= branchLap + code.depth; ++lap)
      for (int position = lap == branchLap ? branchPosition + 1 : 0; position < graph.size();
           ++position) {
        int node = schedule.order[position], iteration = lap - schedule.stage[node];
        if (iteration >= 0 && std::pair(iteration, node) < std::pair(branchLap, branch))
          addNode(stub, node, iteration - base);
      }
    return stub;
  }

  const Body &body;
  const Graph &graph;
  const Schedule &schedule;
  Code code;
};

} // namespace

Code expand(const Body &body, const Graph &graph, const Schedule &schedule) {
  return Expander(body, graph, schedule).run();
}

std::vector<Instruction> instructionsOf(const Padding &padding) {
  std::vector<Instruction> instructions;
  if (padding.wait != NoWait)
    instructions.push_back(makeWait(padding.wait));
  for (int left = padding.nops; left > 0; left -= LongestNop)
    instructions.push_back(makeNop(std::min(left, LongestNop)));
  return instructions;
}

int bytesOf(const Piece &piece) {
  int bytes = 0;
  forEachInstruction(piece,
                     [&](const Instruction &instruction) { bytes += instruction.form->size(); });
  return bytes;
}

} // namespace gcnweave
