// Random loops: rewrite, prove, referee, emulate. GCNWEAVE_RANDOM_LOOPS and GCNWEAVE_SEED widen it.
#include "referee/referee.h"
#include "support/files.h"
#include "support/random_kernel.h"
#include "support/testing.h"

namespace gcnweave::test {
namespace {

constexpr int Batches = 4;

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
    if (const char *folder = std::getenv("GCNWEAVE_DUMP_DIR"))
      writeFile(folder + ("/" + std::to_string(seed) + ".s"), kernel.text);
    EXPECT_FALSE(result.proofFailed) << render(result.diagnostics.back());
    if (result.assembly == kernel.text)
      continue;
    ++rewritten;
    EXPECT_THAT(referee::objections(referee::requestsFor(kernel.text), result.assembly), IsEmpty());
    for (int trips : {1, 2, 3, 4, 7}) {
      emulator::Memory reference = kernel.run(kernel.text, trips, {});
      for (emulator::Timing timing : emulator::AllTimings)
        ASSERT_TRUE(kernel.run(result.assembly, trips, timing) == reference) << trips << " trips";
    }
  }
  EXPECT_GT(rewritten, count / 2);
}

INSTANTIATE_TEST_SUITE_P(Batch, RandomLoops, ::testing::Range(0, Batches));

} // namespace
} // namespace gcnweave::test
