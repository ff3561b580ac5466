#include "rewrite/form/obstacles.h"
#include "rewrite/planner.h"
#include "support/loop_fixture.h"
#include "support/random_kernel.h"

namespace gcnweave::test {
namespace {

void expectLegal(const Graph &graph, const Schedule &schedule) {
  ByNode<int> position(graph.size());
  for (int i = 0; i < graph.size(); ++i)
    position[schedule.order[i]] = i;
  for (const Edge &edge : graph.edges)
    EXPECT_GE(schedule.trips(edge), position[edge.from] < position[edge.to] ? 0 : 1);
  for (NodeId node : graph.nodes.ids()) {
    EXPECT_GE(schedule.stage[node], 0);
    EXPECT_LE(schedule.stage[node], graph.nodes[node].isBranch ? 0 : LastStage);
  }
  EXPECT_TRUE(schedule.order.back() == graph.backEdge());
}

TEST(Rotate, KeepsEveryDependenceInEitherDirection) {
  constexpr int RandomLoops = 100;
  int putOff = 0, broughtForward = 0;
  for (int seed = 1; seed <= RandomLoops; ++seed) {
    SCOPED_TRACE(seed);
    std::string text = RandomKernel(seed).text;
    if (Parsed parsed(text);
        !findObstacle(parsed.file, parsed.facts, parsed.facts.loops[0]).empty())
      continue;
    LoopFixture loop(text);
    Planner planner(loop.context);
    const Graph &graph = planner.variantWith(PassSet::upTo(Pass::Rename)).graph;
    Schedule schedule = assignStages(graph, {});
    for (int percent : {30, -10, 60, 60, 60, 60, 60, -40, 4, -100, 100}) {
      Schedule before = schedule;
      rotate(graph, percent, schedule);
      expectLegal(graph, schedule);
      (percent > 0 ? putOff : broughtForward) += schedule == before ? 0 : 1;
    }
  }
  EXPECT_GT(putOff, RandomLoops);
  EXPECT_GT(broughtForward, RandomLoops);
}

} // namespace
} // namespace gcnweave::test
