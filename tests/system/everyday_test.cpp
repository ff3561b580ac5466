// Norms, scans, gathers and the like, from their source through the whole tool.
#include "referee/referee.h"
#include "support/files.h"
#include "support/process.h"
#include "support/testing.h"
#include "support/workload.h"

namespace gcnweave::test {
namespace {

constexpr int Threads = 256, Workgroups = 2;

std::string compiledFor(const std::string &cpu, const std::string &qualifier) {
  Finished clang = run({"clang-22", "-x", "hip", "-std=c++17", "-O3", "-nogpulib", "-nogpuinc",
                        "--cuda-device-only", "--offload-arch=" + cpu, "-DRESTRICT=" + qualifier,
                        "-S", sourcePath("samples/src/everyday.hip"), "-o", "-"});
  EXPECT_EQ(clang.status, 0) << clang.errors;
  return clang.output;
}

Workload workloadOf(const std::string &kernel, int n) {
  Workload work;
  size_t elements = size_t{Workgroups} * std::max(n, Threads);
  work.addInput("f32", elements);
  work.addInput("f32", elements);
  work.addInput("i32", elements, 7);
  work.addOutput("f32", elements);
  work.launch.addNumbers({n});
  work.launch.kernel = kernel;
  work.launch.threads[0] = Threads;
  work.launch.grid[0] = Workgroups;
  return work;
}

/// Gives each kernel's modelled gain, after the judges have seen the rewrite.
std::map<std::string, double> judgedGains(const std::string &text) {
  Request request;
  request.grid = "64";
  request.arguments = {"4=4096"};
  TemporaryFolder folder;
  writeFile(folder / "rules.toml", "[assume]\nbarriers-only = true\n");
  request.rules = {folder / "rules.toml"};
  Optimized result = optimizeText(text, request);
  EXPECT_FALSE(result.proofFailed);
  EXPECT_THAT(referee::objections(referee::requestsFor(text), result.assembly), IsEmpty());
  emulator::Program before(text), after(result.assembly);
  std::map<std::string, double> gains;
  for (const KernelReport &kernel : result.report.kernels) {
    gains[kernel.name] = kernel.speedup();
    for (int n : {100, 256, 700, 1024, 1300, 2304}) {
      SCOPED_TRACE(kernel.name + " of " + std::to_string(n));
      Workload work = workloadOf(kernel.name, n);
      emulator::Memory reference = run(before, work.launch, work.memory);
      EXPECT_TRUE(n < Threads || reference != work.memory);
      for (emulator::Timing timing : emulator::AllTimings)
        EXPECT_TRUE(run(after, work.launch, work.memory, timing) == reference);
    }
  }
  return gains;
}

class Everyday : public ::testing::TestWithParam<std::string> {};

TEST_P(Everyday, KernelsComputeTheSameAndLoadsPassStoresOnlyWithRestrict) {
  std::map<std::string, double> plain = judgedGains(compiledFor(GetParam(), "")),
                                restricted = judgedGains(compiledFor(GetParam(), "__restrict"));
  EXPECT_GT(plain["dot"], 1.5);
  EXPECT_GT(plain["gather"], 1.5);
  EXPECT_GT(plain["route"], 1.2);
  EXPECT_LT(plain["swiglu"], 1.1);
  // On gfx908 its guards are chained by the carries of their addresses, all in VCC.
  EXPECT_EQ(restricted["rope"] > 1.05, GetParam() != "gfx908");
  EXPECT_GT(restricted["rms_norm"], 1.2);
  EXPECT_GT(restricted["swiglu"], 1.4);
  EXPECT_GT(restricted["decayed_scan"], 1.5);
}

TEST(EverydayInTriton, KernelsComputeTheSame) {
  std::map<std::string, double> gains;
  for (std::string kernel : {"activate", "axpy", "decayed_scan", "dot", "gather", "quantize",
                             "rms_norm", "rope", "route"})
    gains.merge(judgedGains(readText("samples/everyday/triton_" + kernel + "_f32_gfx942.s")));
  for (const char *kernel : {"activate", "dot", "gather", "route"})
    EXPECT_GT(gains[kernel], 1.2) << kernel;
}

TEST(Tuning, NoChoiceChangesABit) {
  TemporaryFolder folder;
  auto compiled = [&](const std::string &choices) {
    writeFile(folder / "saved.json",
              R"({"schema": 1, "pipeline": "default<O3>", "choices": [)" + choices + "]}");
    Finished applied = run({siblingProgram("gcnweave-upstream"), "apply", folder / "saved.json",
                            sourcePath("samples/src/everyday.hip"), "--mcpu", "gfx942",
                            "--flag=-DRESTRICT=__restrict", "-o", folder / "k.s"});
    EXPECT_EQ(applied.status, 0) << applied.errors;
    return readFile(folder / "k.s").text();
  };
  std::string usualText = compiled("");
  emulator::Program usual(usualText);
  for (const char *choices : {R"("unroll-by-2", "schedule-ilp", "loads-merged")",
                              R"("unroll-by-4", "schedule-clauses", "waves-at-least-8")",
                              R"("unroll-by-8", "schedule-iterative-ilp", "waves-at-most-2")",
                              R"("unroll-less", "schedule-few-registers", "loads-apart")"}) {
    std::string text = compiled(choices);
    EXPECT_NE(text, usualText);
    emulator::Program tuned(text);
    for (const char *kernel : {"axpy", "dot", "rms_norm", "quantize", "rope", "swiglu",
                               "decayed_scan", "gather", "route"}) {
      Workload work = workloadOf(kernel, 2900);
      EXPECT_TRUE(run(tuned, work.launch, work.memory) == run(usual, work.launch, work.memory))
          << kernel << " with " << choices;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(On, Everyday, ::testing::Values("gfx908", "gfx90a", "gfx942", "gfx950"),
                         [](const auto &info) { return info.param; });

} // namespace
} // namespace gcnweave::test
