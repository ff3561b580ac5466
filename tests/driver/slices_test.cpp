// A file that is rewritten in slices comes out as it does whole.
#include "driver/optimize.h"
#include "report/views.h"
#include "support/loops.h"
#include "support/samples.h"

namespace gcnweave::test {
namespace {

TEST(Slices, GiveTheSameTextAndReportAsTheWholeFile) {
  for (const char *name : {"single-buffer-relu", "gemvq4_r4c4"}) {
    Sample sample = sampleNamed(name);
    Config config(sample.request());
    Source source("k.s", sample.text());
    Optimized whole = optimize(source, config);
    std::optional<Optimized> sliced = optimizeInSlices(source, config, 1);
    ASSERT_TRUE(sliced);
    ASSERT_EQ(whole.report.kernels.size(), 2);
    EXPECT_NE(whole.assembly, source.text());
    EXPECT_TRUE(sliced->assembly == whole.assembly);
    EXPECT_EQ(reportJson(sliced->report), reportJson(whole.report));
  }
}

TEST(Slices, AreNotMadeWhereAFunctionCannotBeFollowed) {
  Config config({});
  EXPECT_TRUE(optimizeInSlices({"k.s", kernel("s_endpgm")}, config, 1));
  EXPECT_FALSE(optimizeInSlices({"k.s", kernel("s_branch 0|s_endpgm")}, config, 1));
}

} // namespace
} // namespace gcnweave::test
