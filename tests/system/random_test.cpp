// Random loops: rewrite, prove, referee, emulate. GCNWEAVE_RANDOM_LOOPS and GCNWEAVE_SEED widen it.
#include "codegen/allocate/compact.h"
#include "codegen/emit/function_edits.h"
#include "codegen/planner.h"
#include "driver/analyzed_file.h"
#include "referee/referee.h"
#include "region/obstacles.h"
#include "search/stretches.h"
#include "support/files.h"
#include "support/loop_fixture.h"
#include "support/random_kernel.h"
#include "support/settings.h"
#include "support/testing.h"
#include "transforms/transforms.h"

#include <random>

namespace gcnweave::test {
namespace {

constexpr int Batches = 4;

void dump(const std::string &name, const std::string &text) {
  if (const char *folder = std::getenv("GCNWEAVE_DUMP_DIR"))
    writeFile(folder + ("/" + name + ".s"), text);
}

void expectSameResults(const RandomKernel &kernel, const std::string &rewritten) {
  EXPECT_THAT(referee::objections(referee::requestsFor(kernel.text), rewritten), IsEmpty());
  for (int trips : {1, 2, 3, 4, 7}) {
    emulator::Memory reference = kernel.run(kernel.text, trips, {});
    for (emulator::Timing timing : emulator::AllTimings)
      ASSERT_TRUE(kernel.run(rewritten, trips, timing) == reference) << trips << " trips";
  }
}

class RandomLoops : public ::testing::TestWithParam<int> {};

TEST_P(RandomLoops, SurviveEveryJudge) {
  int count = countFromEnvironment("GCNWEAVE_RANDOM_LOOPS", 160) / Batches, rewritten = 0;
  int first = countFromEnvironment("GCNWEAVE_SEED", 1) + GetParam() * count;
  for (int seed = first; seed < first + count; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    RandomKernel kernel(seed);
    Request request;
    request.effort = seed % 2;
    request.waves = seed % 3;
    Optimized result = optimizeText(kernel.text, request);
    dump(std::to_string(seed), kernel.text);
    EXPECT_FALSE(result.proofFailed) << render(result.diagnostics.back());
    if (result.assembly == kernel.text)
      continue;
    ++rewritten;
    expectSameResults(kernel, result.assembly);
  }
  EXPECT_GT(rewritten, count / 2);
}

/// Whichever ways the waves really take, and whatever the launch would gain.
std::string wovenAlongRandomWays(const std::string &text, const Assumptions &assumptions,
                                 int seed) {
  Config config{{}};
  AnalyzedFile analyzed({"k.s", text}, config);
  const Analyses &analyses = *analyzed.analyses[0];
  LaunchRun run = analyzed.model.run(analyses);
  StretchGuide guide(analyzed.model, analyses, {analyses, run});
  guide.isRun.assign(guide.isRun.size(), true);
  std::mt19937 random(seed);
  for (auto &[branch, next] : guide.ways->next)
    next = analyses.cfg.code[branch].successor(branch, random() % 2 == 0);
  for (int block : analyses.cfg.order)
    if (const std::vector<int> &from = analyses.cfg.blocks[block].predecessors; !from.empty())
      guide.ways->previous[block] = from[random() % from.size()];
  std::vector<WovenStretch> stretches =
      weaveStretches(analyzed.file, {analyses, Settings::defaults(), assumptions},
                     {.settings = Settings::defaults(),
                      .assumptions = assumptions,
                      .passesOutsideLoops = PassSet::upTo(Pass::Align)},
                     guide);
  return stretches.empty() ? text
                           : applyEdits(text, editsFor(analyzed.file, analyses, stretches).edits);
}

/// The random kernels keep both promises: they have no races, and write to one buffer alone.
TEST_P(RandomLoops, SurviveAsStraightCodeWithBothPromises) {
  int count = countFromEnvironment("GCNWEAVE_RANDOM_LOOPS", 160) / Batches, rewritten = 0;
  int first = countFromEnvironment("GCNWEAVE_SEED", 1) + GetParam() * count;
  Assumptions promises = barriersOnly();
  promises.distinctArguments = true;
  for (int seed = first; seed < first + count; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    RandomKernel kernel(seed);
    kernel.text = withPointers(replaced(kernel.text, " .Lloop\n", " .Lonce\n.Lonce:\n"));
    Assumptions assumptions = seed % 3 == 0 ? Assumptions{} : promises;
    std::string after = wovenAlongRandomWays(kernel.text, assumptions, seed);
    if (after == kernel.text)
      continue;
    ++rewritten;
    dump("straight" + std::to_string(seed), kernel.text);
    dump("straight" + std::to_string(seed) + "-after", after);
    EXPECT_THAT(proofFailures(kernel.text, after, "", assumptions), IsEmpty());
    expectSameResults(kernel, after);
  }
  EXPECT_GT(rewritten, count / 2);
}

TEST_P(RandomLoops, SurviveOnFewerRegisters) {
  constexpr int MostSaved = 8;
  int count = countFromEnvironment("GCNWEAVE_RANDOM_LOOPS", 160) / Batches / 2, rewritten = 0;
  int first = countFromEnvironment("GCNWEAVE_SEED", 1) + GetParam() * count;
  for (int seed = first; seed < first + count; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    RandomKernel kernel(seed);
    Parsed parsed(kernel.text);
    FunctionContext function(parsed.analyses, Settings::defaults(), {});
    std::optional<std::vector<Instruction>> renamed;
    int used = function.resources.used.vgprs;
    for (int vgprs = used - MostSaved; !renamed && vgprs < used; ++vgprs)
      renamed = compactRegisters(function, vgprs);
    if (!renamed)
      continue;
    ++rewritten;
    std::string after =
        applyEdits(kernel.text, editsFor(parsed.file, parsed.analyses, *renamed, 1).edits);
    dump("fewer" + std::to_string(seed), kernel.text);
    dump("fewer" + std::to_string(seed) + "-after", after);
    EXPECT_THAT(proofFailures(kernel.text, after), IsEmpty());
    expectSameResults(kernel, after);
  }
  EXPECT_GT(rewritten, count / 4);
}

INSTANTIATE_TEST_SUITE_P(Batch, RandomLoops, ::testing::Range(0, Batches));

/// The kernel after `rename` and that transform, if any, whatever the model thinks of it. Empty if
/// the transform finds nothing, or the registers do not fit.
std::optional<std::string> forced(const std::string &text, std::optional<Pass> transform,
                                  Knobs knobs) {
  if (Parsed parsed(text);
      !findObstacle(parsed.file, parsed.analyses, parsed.analyses.loops[0]).empty())
    return std::nullopt;
  LoopFixture loop(text);
  Planner planner(loop.context);
  knobs.transforms =
      planner.prepare(PassSet{}.with(Pass::Rename).with(transform.value_or(Pass::Rename)));
  std::optional<Candidate> candidate =
      !transform || knobs.transforms.has(*transform) ? planner.schedule(knobs) : std::nullopt;
  std::optional<Code> code = candidate ? planner.generate(*candidate, Extent::Whole) : std::nullopt;
  if (!code)
    return std::nullopt;
  WovenLoop woven{&loop.context.loop, std::move(*code), loop.context.deadBlocks, false};
  return applyEdits(text,
                    editsFor(loop.parsed.file, loop.parsed.analyses, std::array{&woven}).edits);
}

/// The search seldom finds some of these worth having in a random loop.
class ForcedTransform : public ::testing::TestWithParam<std::string> {};

TEST_P(ForcedTransform, SurvivesEveryJudge) {
  constexpr int MostSeedsForOneLoop = 100;
  int wanted = countFromEnvironment("GCNWEAVE_RANDOM_LOOPS", 160) / 20, rewritten = 0;
  int first = countFromEnvironment("GCNWEAVE_SEED", 1);
  for (int seed = first; rewritten < wanted; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    ASSERT_LT(seed - first, wanted * MostSeedsForOneLoop);
    RandomKernel kernel(seed);
    Knobs knobs{.loadsAhead = seed % 2, .lagPercent = seed % 4 * 25};
    if (std::optional<std::string> text = forced(kernel.text, passNamed(GetParam()), knobs)) {
      ++rewritten;
      dump(std::to_string(seed), kernel.text);
      dump(std::to_string(seed) + "." + GetParam(), *text);
      EXPECT_THAT(proofFailures(kernel.text, *text), IsEmpty());
      expectSameResults(kernel, *text);
    }
  }
}

/// No judge but the proof, which is quick enough for many loops.
TEST(MovesBetweenLanes, AreProvedWhereverTheSchedulerPutsThem) {
  int count = countFromEnvironment("GCNWEAVE_RANDOM_LOOPS", 160), rewritten = 0;
  int first = countFromEnvironment("GCNWEAVE_SEED", 1);
  for (int seed = first; seed < first + count; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    RandomKernel kernel(seed);
    if (kernel.text.find("lane_b32") == std::string::npos)
      continue;
    Knobs knobs{.loadsAhead = seed % 2, .lagPercent = seed % 4 * 25};
    if (std::optional<std::string> text = forced(kernel.text, std::nullopt, knobs)) {
      ++rewritten;
      dump(std::to_string(seed), kernel.text);
      dump(std::to_string(seed) + ".lanes", *text);
      EXPECT_THAT(proofFailures(kernel.text, *text), IsEmpty());
    }
  }
  EXPECT_GT(rewritten, count / 4);
}

std::vector<std::string> everyTransform() {
  std::vector<std::string> names;
  for (const PassInfo &info : allPasses())
    if (transformOf(info.pass))
      names.emplace_back(info.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Each, ForcedTransform, ::testing::ValuesIn(everyTransform()),
                         [](const auto &info) {
                           std::string name = info.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

} // namespace
} // namespace gcnweave::test
