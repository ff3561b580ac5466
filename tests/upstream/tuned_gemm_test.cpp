#include "support/files.h"
#include "support/process.h"
#include "support/testing.h"
#include "support/workload.h"

namespace gcnweave::test {
namespace {

TEST(TunedGemm, ComputesTheRightThingInTheEmulator) {
  TemporaryFolder folder;
  Command command = {siblingProgram("gcnweave"),
                     "tune",
                     sourcePath("samples/src/gemm.hip"),
                     "--mcpu",
                     "gfx942",
                     "--budget",
                     "12",
                     "--size-weight",
                     "1",
                     "-o",
                     folder / "tuned.s"};
  for (const char *macro :
       {"TYPE=f16", "MI=32", "BM=128", "BN=128", "BK=32", "WM=2", "WN=2", "LOOP=single"})
    command.push_back(std::string("--flag=-D") + macro);
  Finished tuned = run(command);
  ASSERT_EQ(tuned.status, 0) << tuned.errors;
  EXPECT_THAT(tuned.output, Not(HasSubstr("actions: none")));
  emulator::Program program(readFile(folder / "tuned.s").text());
  for (int k : {32, 64, 160}) {
    Workload work = gemmWorkload("f16", "f32", 128, 128, k);
    work.launch.addNumbers({128, k});
    work.launch.kernel = "gemm";
    work.launch.threads[0] = 256;
    EXPECT_EQ(work.mismatch(run(program, work.launch, work.memory, emulator::AllTimings[1])), "");
  }
}

} // namespace
} // namespace gcnweave::test
