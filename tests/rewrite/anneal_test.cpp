#include "codegen/planner.h"
#include "codegen/schedule/live_count.h"
#include "codegen/schedule/transplant.h"
#include "region/obstacles.h"
#include "support/judged_rewrite.h"
#include "support/loop_fixture.h"
#include "transforms/transforms.h"

namespace gcnweave::test {
namespace {

constexpr int WorkPerNode = 2000;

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

bool canBeRenamed(const std::string &text) {
  if (Parsed parsed(text);
      !findObstacle(parsed.file, parsed.analyses, parsed.analyses.loops[0]).empty())
    return false;
  LoopFixture loop(text);
  return rename(loop.context, extractBody(loop.context)).has_value();
}

/// A loop, renamed and still in its own order.
struct Start {
  explicit Start(const std::string &text)
      : loop(text), planner(loop.context),
        variant(loop.context, rename(loop.context, extractBody(loop.context)).value()),
        candidate{{.transforms = planner.prepare(PassSet{}.with(Pass::Rename))},
                  assignStages(variant.graph, Knobs{})} {}

  Candidate annealed() const {
    return planner.annealed(candidate, {.work = int64_t{WorkPerNode} * variant.graph.size()});
  }

  double modelledCycles(const Candidate &timed) const {
    return simulate(planner.steadyStateSteps(planner.sketch(timed)), OneWave, loop.context.costs);
  }

  static inline const Scenario OneWave{.groups = 1, .wavesPerGroup = SimdsPerCu};
  LoopFixture loop;
  Planner planner;
  Planner::Variant variant;
  Candidate candidate;
};

void forEachRandomStart(int seeds, const std::function<void(Start &)> &check) {
  for (int seed = 1; seed <= seeds; ++seed) {
    SCOPED_TRACE(seed);
    std::string text = RandomKernel(seed).text;
    if (!canBeRenamed(text))
      continue;
    Start start(text);
    check(start);
  }
}

TEST(Anneal, KeepsEveryDependence) {
  constexpr int RandomLoops = 60;
  int reordered = 0, restaged = 0;
  forEachRandomStart(RandomLoops, [&](Start &start) {
    Schedule schedule = start.annealed().schedule;
    expectLegal(start.variant.graph, schedule);
    reordered += schedule.order == start.candidate.schedule.order ? 0 : 1;
    restaged += schedule.stage == start.candidate.schedule.stage ? 0 : 1;
  });
  EXPECT_GT(reordered, RandomLoops / 2);
  EXPECT_GT(restaged, RandomLoops / 10);
}

TEST(Transplant, KeepsAScheduleOrWhatAnotherVariantAllowsOfIt) {
  constexpr int RandomLoops = 20;
  int moved = 0;
  forEachRandomStart(RandomLoops, [&](Start &start) {
    const LoopContext &context = start.loop.context;
    ScheduledBody from{start.variant.lowered, start.variant.graph};
    Schedule schedule = start.annealed().schedule, same = transplant(schedule, from, from);
    EXPECT_TRUE(same.order == schedule.order && same.stage == schedule.stage);
    for (Pass pass : {Pass::Coalesce, Pass::Unpack, Pass::Hoist, Pass::Rematerialize})
      if (std::optional<Body> body =
              transformOf(pass)(context, rename(context, extractBody(context)).value())) {
        Planner::Variant other(context, *body);
        expectLegal(other.graph, transplant(schedule, from, {other.lowered, other.graph}));
        ++moved;
      }
  });
  EXPECT_GT(moved, RandomLoops / 2);
}

TEST(Anneal, HidesReadsWithNoOtherScheduler) {
  Start start(kernel(serialReads(), Roomy));
  EXPECT_LT(start.modelledCycles(start.annealed()) * 1.5, start.modelledCycles(start.candidate));
}

// It takes the four SIMDs to reach the LDS together, while in the model they drift apart.
// That matters only while the wave waits for its reads.
TEST(Timeline, IsALittleSlowerThanTheModel) {
  constexpr int Laps = 4;
  Start start(kernel(serialReads(), Roomy));
  for (const auto &[candidate, most] :
       {std::pair{start.candidate, 1.25}, {start.annealed(), 1.02}}) {
    Timeline timeline(start.variant.graph, start.loop.context.costs, {});
    Timeline::Clock clock;
    int lapStart = 0;
    for (int lap = 0; lap < Laps; ++lap) {
      std::vector<NodeInstance> order;
      for (NodeId node : candidate.schedule.order)
        order.push_back({node, lap - candidate.schedule.stage[node]});
      lapStart = clock.now;
      clock = timeline.run(clock, order);
    }
    double ratio = (clock.now - lapStart) / start.modelledCycles(candidate);
    EXPECT_THAT(ratio, ::testing::AllOf(::testing::Ge(0.98), ::testing::Le(most)));
  }
}

TEST(LiveCount, GrowsWithEachReadThatGoesAhead) {
  constexpr int RegistersOfARead = 4, Reads = 4;
  Start start(kernel(serialReads(), Roomy));
  const Graph &graph = start.variant.graph;
  auto peakOf = [&](const std::vector<NodeId> &order) {
    LiveCount count(start.loop.context.machine(), start.variant.lowered, graph, 0);
    LiveCount::State state = count.start();
    for (NodeId node : order)
      count.issue(state, node);
    int peak = 0;
    for (NodeId node : order) {
      count.issue(state, node);
      peak = std::max(peak, state.live.all);
    }
    return peak;
  };
  std::vector<NodeId> serial = start.candidate.schedule.order, readsFirst = serial;
  std::ranges::stable_partition(readsFirst,
                                [&](NodeId id) { return graph.nodes[id].cost.unit == Unit::Lds; });
  EXPECT_EQ(peakOf(readsFirst) - peakOf(serial), (Reads - 1) * RegistersOfARead);
}

} // namespace
} // namespace gcnweave::test
