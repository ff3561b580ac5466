// No rewrite that the proof accepts may add an outcome, in any small program and beside any agent.
#include "litmus/machine.h"
#include "support/files.h"
#include "support/process.h"
#include "support/testing.h"
#include "verify/verify.h"

#include <fmt/format.h>

namespace gcnweave::litmus {
namespace {

using ::testing::IsEmpty;
using ::testing::Not;

class Judge {
public:
  explicit Judge(const std::string &cpu) : dialect(cpu) {}

  void examine(const Program &program) {
    ++programs;
    std::vector<Program> accepted = rewritesOf(program);
    rewrites += std::ssize(accepted);
    std::erase_if(accepted, [&](const Program &rewrite) { return !isProved(program, rewrite); });
    proved += std::ssize(accepted);
    for (const Program &agent : accepted.empty() ? std::vector<Program>{} : agentsFor(program)) {
      Behaviour before = behaviourOf(program, agent);
      std::erase_if(accepted, [&](const Program &rewrite) {
        if (!addedOutcome(program, before, behaviourOf(rewrite, agent)))
          return false;
        wrong.push_back(fmt::format("\n{}\n  becomes {}\n  beside {}", describe(program),
                                    describe(rewrite), describe(agent)));
        return true;
      });
    }
  }

  void examineRandomPrograms(int count) {
    std::mt19937 random(test::countFromEnvironment("GCNWEAVE_SEED", 1));
    for (int i = 0; i < count; ++i)
      examine(randomProgram(dialect, random));
  }

  void expectNothingWrong() const {
    fmt::print("{}: {} programs, {} of {} rewrites proved, {} of those wrong\n", dialect.cpu,
               programs, proved, rewrites, wrong.size());
    EXPECT_THAT(wrong, IsEmpty());
    EXPECT_GT(proved, rewrites / 10) << "a proof that refuses everything shows nothing";
  }

  Dialect dialect;
  Assumptions assumptions;
  std::vector<std::string> wrong;

private:
  /// GCNWEAVE_LITMUS_PROGRAM names another gcnweave to judge.
  bool isProved(const Program &program, const Program &rewrite) const {
    std::string before = dialect.assemblyOf(program), after = dialect.assemblyOf(rewrite);
    const char *other = std::getenv("GCNWEAVE_LITMUS_PROGRAM");
    if (!other)
      return verifyFiles({{"before.s", before}, ""}, {{"after.s", after}, ""}, assumptions, 1)
          .empty();
    TemporaryFolder folder;
    writeFile(folder / "before.s", before);
    writeFile(folder / "after.s", after);
    return run({other, "verify", folder / "before.s", folder / "after.s"}).status == 0;
  }

  int64_t programs = 0, rewrites = 0, proved = 0;
};

class MemoryOrderOn : public ::testing::TestWithParam<std::string> {};

TEST_P(MemoryOrderOn, EveryShortProgram) {
  Judge judge(GetParam());
  forEachProgram(judge.dialect, test::countFromEnvironment("GCNWEAVE_LITMUS_STEPS", 2),
                 [&](const Program &program) { judge.examine(program); });
  judge.expectNothingWrong();
}

TEST_P(MemoryOrderOn, RandomPrograms) {
  Judge judge(GetParam());
  judge.examineRandomPrograms(test::countFromEnvironment("GCNWEAVE_LITMUS_PROGRAMS", 300));
  judge.expectNothingWrong();
}

INSTANTIATE_TEST_SUITE_P(Litmus, MemoryOrderOn, ::testing::Values("gfx908", "gfx90a", "gfx942"),
                         [](const auto &info) { return info.param; });

/// None of these programs compares what it loads, so a rule that looks for flags by their use takes
/// them all to synchronize through barriers alone.
TEST(LitmusJudge, CatchesARuleThatSeesNoFlags) {
  Judge judge("gfx90a");
  judge.assumptions.barriersOnly = true;
  judge.examineRandomPrograms(150);
  EXPECT_THAT(judge.wrong, Not(IsEmpty()));
}

Program numbered(Program program) {
  for (size_t i = 0; i < program.size(); ++i)
    program[i].number = static_cast<uint8_t>(i);
  return program;
}

bool swapIsSeen(const Program &steps, size_t first, const Program &agent = {}) {
  Program program = numbered(steps), swapped = program;
  std::swap(swapped[first], swapped[first + 1]);
  return addedOutcome(program, behaviourOf(program, agent), behaviourOf(swapped, agent))
      .has_value();
}

TEST(LitmusJudge, KnowsTheClassicShapes) {
  using enum Action;
  auto by = [](Waves waves, Action action, Word word = LdsX) {
    return Step{action, word, Scope::Plain, waves};
  };
  Program passing = {by(FirstWave, Store, GlobalX), by(FirstWave, Store, LdsX),
                     by(SecondWave, Load, LdsX), by(SecondWave, WaitForLds),
                     by(SecondWave, Load, GlobalX)};
  EXPECT_TRUE(swapIsSeen(passing, 0));
  EXPECT_TRUE(swapIsSeen(passing, 3));
  passing.insert(passing.begin() + 2, by(BothWaves, Barrier));
  EXPECT_FALSE(swapIsSeen(passing, 0));

  Program readThenSignal = {by(BothWaves, Load, GlobalX), by(BothWaves, WaitForGlobal),
                            by(BothWaves, Barrier), by(FirstWave, Store, GlobalY)};
  EXPECT_FALSE(swapIsSeen(readThenSignal, 1));
  EXPECT_TRUE(swapIsSeen(readThenSignal, 1, {{Await, GlobalY}, {Store, GlobalX}}));
}

} // namespace
} // namespace gcnweave::litmus
