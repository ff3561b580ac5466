#include "codegen/emit/code.h"

#include "mc/builder.h"

#include <algorithm>

namespace gcnweave {
namespace {

class Expander {
public:
  Expander(const LoweredBody &body, const Graph &graph, const Schedule &schedule, bool withEdges)
      : body(body), graph(graph), schedule(schedule), withEdges(withEdges) {}

  Code run() {
    code.depth = std::ranges::max(schedule.stage);
    for (const Op &op : body.hoisted)
      code.prologue.items.push_back({op});
    for (int trip = 0; withEdges && trip < code.depth; ++trip)
      addTrip(code.prologue, trip, 0);
    addTrip(code.steadyState, code.depth, code.depth);
    return std::move(code);
  }

private:
  void addNode(Segment &segment, NodeId node, int iteration) const {
    for (int op = graph.nodes[node].begin; op < graph.nodes[node].end; ++op)
      segment.items.push_back({body.ops[op], iteration});
    segment.items.back().endsSkip = body.ops[graph.nodes[node].begin].skips();
    segment.items.back().splits = schedule.split.contains(node);
  }

  void addTrip(Segment &segment, int trip, int base) {
    segment.items.reserve(segment.items.size() + body.ops.size());
    for (int position = 0; position < graph.size(); ++position) {
      NodeId node = schedule.order[position];
      std::optional<size_t> exit = body.ops[graph.nodes[node].begin].exit;
      bool isBackEdge = &segment == &code.steadyState && node == graph.backEdge();
      if (schedule.stage[node] > trip || (graph.nodes[node].isBranch && !exit && !isBackEdge))
        continue;
      addNode(segment, node, trip - schedule.stage[node] - base);
      if (!exit)
        continue;
      segment.items.back().epilogue = code.epilogues.size();
      segment.items.back().op.instruction =
          makeBranch(body.exits[*exit].condition, body.exits[*exit].leavesIfZero != isBackEdge);
      code.epilogues.push_back(withEdges ? epilogueAt(position, trip, base) : Segment{});
      code.epilogues.back().exit = *exit;
      code.epilogues.back().destination = body.exits[*exit].destination;
    }
  }

  /// The rest of the schedule, without all that follows the branch in the original.
  Segment epilogueAt(int branchPosition, int branchTrip, int base) const {
    Segment epilogue;
    NodeId branch = schedule.order[branchPosition];
    for (int trip = branchTrip; trip <= branchTrip + code.depth; ++trip)
      for (int position = trip == branchTrip ? branchPosition + 1 : 0; position < graph.size();
           ++position) {
        NodeId node = schedule.order[position];
        int iteration = trip - schedule.stage[node];
        if (iteration >= 0 && std::pair(iteration, node) < std::pair(branchTrip, branch))
          addNode(epilogue, node, iteration - base);
      }
    return epilogue;
  }

  const LoweredBody &body;
  const Graph &graph;
  const Schedule &schedule;
  bool withEdges;
  Code code;
};

} // namespace

Code expand(const LoweredBody &body, const Graph &graph, const Schedule &schedule) {
  return Expander(body, graph, schedule, true).run();
}

Code expandSteadyState(const LoweredBody &body, const Graph &graph, const Schedule &schedule) {
  return Expander(body, graph, schedule, false).run();
}

int bytesOf(const Segment &segment) {
  int bytes = 0;
  forEachInstruction(segment,
                     [&](const Instruction &instruction) { bytes += instruction.desc->size(); });
  return bytes;
}

} // namespace gcnweave
