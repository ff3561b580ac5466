// What the grid says of how many workgroups share a compute unit.
#include "search/judge.h"
#include "support/samples.h"
#include "support/testing.h"

namespace gcnweave::test {
namespace {

TEST(Company, ASmallGridGetsTheScheduleForOneWorkgroup) {
  // Seven workgroups fit, and together they keep the loop at its bound.
  Sample sample = sampleNamed("64x64x64-ktail");
  auto reportFor = [&](const std::string &grid) {
    Request request = sample.request();
    request.grid = grid;
    return optimizeText(sample.text(), request).report.kernels[0];
  };
  KernelReport small = reportFor("64");
  EXPECT_THAT(small.loops[0].bestCase, HasSubstr("one workgroup"));
  EXPECT_GT(small.speedup(), 1.5);
  EXPECT_LT(reportFor("20000").speedup(), 1.1);
}

TEST(Company, OneWorkgroupMayLoseOnlyIfTheGridFillsTheCard) {
  Parsed parsed(kernel("top:|global_load_dword v1, v0, s[0:1]|s_waitcnt vmcnt(0)|"
                       "s_cbranch_scc1 top|s_endpgm"));
  Costs costs(parsed.file.target, Settings::defaults());
  std::vector<Step> steps =
      stepsAlong(parsed.analyses.function.code, parsed.analyses.loops[0].path, costs);
  auto workgroupsThatMayNotLose = [&](Company company) {
    constexpr double TwiceAsSlow = 2;
    std::set<int> groups;
    for (const Judge::Case &one : Judge(steps, {.groups = 4}, costs, company).cases)
      if (one.mostAllowed < TwiceAsSlow)
        groups.insert(one.scenario.groups);
    return groups;
  };
  EXPECT_THAT(workgroupsThatMayNotLose(Company::Always), ElementsAre(4));
  EXPECT_THAT(workgroupsThatMayNotLose(Company::Mostly), ElementsAre(1, 4));
  EXPECT_THAT(workgroupsThatMayNotLose(Company::Seldom), ElementsAre(1, 4));
}

} // namespace
} // namespace gcnweave::test
