// Every sample through the whole tool, and before the judges that the rewriter does not control.
#include "driver/analyzed_file.h"
#include "referee/referee.h"
#include "report/views.h"
#include "support/files.h"
#include "support/process.h"
#include "support/testing.h"
#include "support/text.h"
#include "support/workload.h"

#include <filesystem>

namespace gcnweave::test {
namespace {

/// LLVM 22 counts `global_load_lds` on lgkmcnt, so it gave this sample waits that are too weak.
bool isMiscompiled(const Sample &sample) {
  return std::ranges::count(lintText(sample.text(), sample.request()), "warning miscounted-wait") >
         0;
}

void expectGolden(const std::string &path, const std::string &text) {
  if (std::getenv("GCNWEAVE_REFRESH_GOLDEN"))
    writeFile(sourcePath(path), text);
  EXPECT_TRUE(text == readText(path)) << path << " differs; see scripts/refresh-golden.sh";
}

class Samples : public ::testing::TestWithParam<Sample> {
protected:
  static const Optimized &rewritten() {
    static std::map<std::string, Optimized> known;
    auto [entry, added] = known.try_emplace(GetParam().name());
    if (added)
      entry->second = optimizeText(GetParam().text(), GetParam().request());
    return entry->second;
  }
};

TEST_P(Samples, AreProvedAndLoseNothing) {
  EXPECT_FALSE(rewritten().proofFailed);
  EXPECT_THAT(proofFailures(GetParam().text(), rewritten().assembly), IsEmpty());
  bool changed = false;
  for (const KernelReport &kernel : rewritten().report.kernels) {
    EXPECT_EQ(kernel.after.value_or(kernel.before).occupancy.groups,
              kernel.before.occupancy.groups);
    for (const LoopReport &loop : kernel.loops) {
      EXPECT_GE(loop.speedup(), 1);
      EXPECT_NE(loop.after.has_value(), !loop.reason.empty());
    }
    changed = changed || kernel.after;
  }
  EXPECT_EQ(rewritten().assembly != GetParam().text(), changed);
  for (const std::string &text : {GetParam().text(), rewritten().assembly})
    EXPECT_THAT(lintText(text, GetParam().request()), Not(::testing::Contains(HasSubstr("error"))));
}

TEST_P(Samples, KeepTheNamesOfTheirLoops) {
  for (const KernelReport &kernel : rewritten().report.kernels)
    for (const LoopReport &loop : kernel.loops)
      EXPECT_EQ(loop.after ? loop.newLabel : loop.label, loop.label);
}

TEST_P(Samples, HaveTheirHotLoopFirst) {
  const Sample &sample = GetParam();
  const auto &kernels = rewritten().report.kernels;
  const KernelReport &kernel =
      *std::ranges::find(kernels, sample.row.at("hot_kernel"), &KernelReport::name);
  ASSERT_EQ(kernel.loops.empty(), sample.row.at("hot_loop") == "-");
  if (kernel.loops.empty())
    return;
  EXPECT_EQ(kernel.loops[0].label, sample.row.at("hot_loop"));
  EXPECT_EQ(kernel.loops[0].mfmas, sample.number("loop_mfmas"));
  EXPECT_EQ(kernel.loops[0].blocks, sample.number("loop_blocks"));
}

TEST_P(Samples, AssembleWithOldAndNewTools) {
  TemporaryFolder folder;
  writeFile(folder / "out.s", rewritten().assembly);
  std::string producer = GetParam().row.at("producer");
  for (const std::string &version :
       {std::string("22"), producer.starts_with("clang") ? producer.substr(6, 2) : "22"}) {
    Finished done = run({"llvm-mc-" + version, "-triple=amdgcn-amd-amdhsa",
                         "-mcpu=" + GetParam().row.at("target"), "-filetype=obj", folder / "out.s",
                         "-o", folder / "out.o"});
    EXPECT_EQ(done.status, 0) << done.errors;
  }
}

TEST_P(Samples, SatisfyTheReferee) {
  EXPECT_THAT(referee::objections(referee::requestsFor(GetParam().text()), rewritten().assembly),
              IsEmpty());
}

TEST_P(Samples, RunTheirHotLoopInTheAssumedLaunch) {
  Config config(GetParam().request());
  AnalyzedFile analyzed({"test.s", GetParam().text()}, config);
  for (const auto &analyses : analyzed.analyses) {
    if (!analyses || analyses->loops.empty())
      continue;
    LaunchRun run = analyzed.model.run(*analyses, {});
    std::vector<double> runs = countRuns(analyses->cfg, pathOf(*analyses, run.runs[0].decisions));
    EXPECT_GT(runs[analyses->loops[0].header], 1) << analyses->function.name;
  }
}

TEST_P(Samples, ComputeTheSameInTheEmulator) {
  emulator::Program before(GetParam().text()), after(rewritten().assembly);
  for (int steps : {1, 2, 3, 4, 5, 8})
    for (const Workload &work : workloadsFor(GetParam(), steps)) {
      SCOPED_TRACE(work.launch.kernel + " with " + counted(steps, "step"));
      emulator::Memory reference = run(before, work.launch, work.memory);
      ASSERT_EQ(work.mismatch(reference), "");
      for (size_t i = 0; i < emulator::AllTimings.size(); ++i)
        if (steps == 5 || i == 1)
          EXPECT_TRUE(run(after, work.launch, work.memory, emulator::AllTimings[i]) == reference)
              << "timing " << i;
      if (steps == 5)
        EXPECT_NE(run(before, work.launch, work.memory, {true, true, false}) == reference,
                  isMiscompiled(GetParam()));
    }
}

TEST_P(Samples, MatchTheirGoldenFiles) {
  std::string path = "tests/golden/" + GetParam().name();
  expectGolden(path + ".txt", summaryText(rewritten().report, false));
  if (std::filesystem::exists(sourcePath(path + ".s")))
    expectGolden(path + ".s", rewritten().assembly);
}

INSTANTIATE_TEST_SUITE_P(All, Samples, ::testing::ValuesIn(allSamples()),
                         [](const auto &info) { return info.param.identifier(); });

TEST(Referee, ObjectsToAMissingNopOrWait) {
  std::string good =
      kernel("global_load_dword v1, v0, s[0:1]|s_waitcnt vmcnt(0)|v_add_u32 v2, v1, v1|s_nop 1|"
             "v_mfma_f32_16x16x4_f32 v[4:7], v2, v2, v[4:7]|s_endpgm");
  referee::Requests none = referee::requestsFor(good);
  EXPECT_THAT(none, IsEmpty());
  EXPECT_THAT(referee::objections(none, replaced(good, "s_nop 1", "s_nop 0")),
              ElementsAre(HasSubstr("S_NOP 0 before")));
  EXPECT_THAT(referee::objections(none, replaced(good, "vmcnt(0)", "vmcnt(1)")),
              ElementsAre(HasSubstr("vmcnt before")));
}

TEST(Referee, ObjectsWhenARewrittenSampleLosesItsWaits) {
  Sample sample = sampleNamed("128x128x32-m32-twobuf-buffer");
  std::string after = optimizeText(sample.text(), sample.request()).assembly;
  size_t wait = after.find("s_waitcnt vmcnt", after.find(sample.row.at("hot_loop") + ":"));
  after.replace(wait, after.find('\n', wait) - wait, "");
  EXPECT_THAT(referee::objections(referee::requestsFor(sample.text()), after), Not(IsEmpty()));
}

TEST(Emulator, RefusesWhatItDoesNotKnow) {
  EXPECT_THROW(run(emulator::Program(kernel("v_sin_f32 v1, v0|s_endpgm")), {"k"}, {}),
               emulator::Unsupported);
  EXPECT_THROW(run(emulator::Program(kernel("v_mov_b32 v99, v0|s_endpgm")), {"k"}, {}),
               emulator::Fault);
}

} // namespace
} // namespace gcnweave::test
