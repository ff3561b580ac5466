// Code objects in and out, on the samples and on whatever GCNWEAVE_BINARIES names.
#include "driver/binaries/verify_parts.h"
#include "formats/binary/relink.h"
#include "referee/referee.h"
#include "support/bytes.h"
#include "support/parallel.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/testing.h"
#include "support/text.h"
#include "support/workload.h"

#include <fmt/format.h>
#include <llvm/Object/OffloadBinary.h>
#include <random>
#include <sstream>

namespace gcnweave::test {
namespace {

std::string build(const std::string &assembly, bool links) {
  TemporaryFolder folder;
  writeFile(folder / "k.s", assembly);
  std::string id = findTargetId({"k.s", assembly}, "");
  Command command = {"llvm-mc-22",
                     "-triple=amdgcn-amd-amdhsa",
                     "-mcpu=" + processorOf(id),
                     "-filetype=obj",
                     folder / "k.s",
                     "-o",
                     folder / "k.o"};
  Finished done = run(command);
  EXPECT_EQ(done.status, 0) << done.errors;
  if (links)
    EXPECT_EQ(run({"ld.lld-22", "-shared", folder / "k.o", "-o", folder / "k.hsaco"}).status, 0);
  return readFile(folder / (links ? "k.hsaco" : "k.o")).text();
}

std::string complaintsOfReadelf(const std::string &bytes) {
  TemporaryFolder folder;
  writeFile(folder / "k", bytes);
  return run({"llvm-readelf-22", "--all", folder / "k"}).errors;
}

std::string disassembly(const std::string &bytes, const std::string &kernel) {
  OpenObject open("k", "", bytes);
  return lift(open.object, open.notes,
              *std::ranges::find(open.object.routines, kernel, &Routine::name))
      .text;
}

std::vector<std::string> failuresOf(const std::string &before, const std::string &after) {
  std::vector<std::string> rules;
  for (const Diagnostic &failure : verifyContents({"before", before}, {"after", after}, Config({})))
    rules.push_back(failure.check);
  return rules;
}

struct Counts {
  int objects = 0, sameObjects = 0, routines = 0, kernels = 0, unfollowed = 0, fixed = 0;
};

/// Lifts and lowers every routine, and links the object again from those alone.
void roundTrip(const std::string &name, std::string_view bytes, Counts &counts) {
  OpenObject open(name, "", bytes);
  const std::vector<Routine> &routines = open.object.routines;
  std::vector<Lifted> lifted(routines.size());
  NewCode code;
  for (size_t i = 0; i < routines.size(); ++i)
    code[i];
  parallelFor(routines.size(), 0, [&](size_t i) {
    open.withText(i, [&](Lifted text) {
      code.at(i) = lower(open.textOf(text), text.references);
      lifted[i] = std::move(text);
    });
    EXPECT_TRUE(isSameCode(open.object, routines[i], lifted[i], code.at(i)))
        << name << " " << routines[i].name;
  });
  for (size_t i = 0; i < routines.size(); ++i) {
    ++counts.routines;
    counts.kernels += routines[i].descriptor ? 1 : 0;
    counts.unfollowed += lifted[i].hidesReferences ? 1 : 0;
    counts.fixed += lifted[i].origin.whyFixed.empty() ? 0 : 1;
  }
  ++counts.objects;
  counts.sameObjects +=
      relink(open.object, open.notes, Ties(open.object, open.notes, 0), code) == bytes ? 1 : 0;
}

class LinkedSamples : public ::testing::TestWithParam<Sample> {};

TEST_P(LinkedSamples, GainWhatTheirTextGains) {
  const Sample &sample = GetParam();
  std::string linked = build(sample.text(), true), hot = sample.row.at("hot_kernel");
  Counts counts;
  roundTrip(sample.name(), linked, counts);
  EXPECT_EQ(counts.sameObjects, 1);
  EXPECT_EQ(counts.fixed, 0);

  Optimized result = optimizeText(linked, sample.request());
  EXPECT_FALSE(result.proofFailed);
  EXPECT_EQ(complaintsOfReadelf(result.assembly), "");
  const KernelReport &kernel = *std::ranges::find(result.report.kernels, hot, &KernelReport::name);
  if (kernel.loops.empty())
    return;
  // The golden summary has what the text gains. It is a float between a bracket and an x.
  std::string golden = readText("tests/golden/" + sample.name() + ".txt");
  std::string line = golden.substr(golden.find(hot + " " + sample.row.at("hot_loop") + ":"));
  size_t gain = line.substr(0, line.find('\n')).find("cycles (");
  double gainOfText = gain == std::string::npos ? 1 : std::stod(line.substr(line.find('(') + 1));
  // Machine code lacks the compiler's markers, so its search takes another course, to either side.
  constexpr double LeastShareOfGain = 0.95;
  EXPECT_GT(kernel.loops[0].speedup(), LeastShareOfGain * gainOfText);

  std::string before = disassembly(linked, hot), after = disassembly(result.assembly, hot);
  if (before == after)
    return;
  EXPECT_THAT(referee::objections(referee::requestsFor(before), after), IsEmpty());
  for (const Workload &work : workloadsFor(sample, 3))
    if (work.launch.kernel == hot)
      EXPECT_EQ(work.mismatch(run(emulator::Program(after), work.launch, work.memory,
                                  emulator::AllTimings[1])),
                "");
}

INSTANTIATE_TEST_SUITE_P(All, LinkedSamples, ::testing::ValuesIn(allSamples()),
                         [](const auto &info) { return info.param.identifier(); });

/// A kernel that grows, and after it code and data that refer to each other.
std::string objectWithTies() {
  std::string text = sampleNamed("256x128x64-m32-twobuf-buffer").text();
  auto addressOf = [](const std::string &name, const std::string &kind) {
    return fmt::format(
        "s_getpc_b64 s[4:5]|s_add_u32 s4, s4, {0}@{1}@lo+4|s_addc_u32 s5, s5, {0}@{1}@hi+12|", name,
        kind);
  };
  return text +
         lines(
             ".text|.p2align 2|.type helper,@function|helper:|s_setpc_b64 s[30:31]|.size helper, 4|"
             ".globl caller|.type caller,@function|caller:|" +
             addressOf("table", "rel32") + addressOf("counter", "gotpcrel32") +
             addressOf("pointer", "rel32") + addressOf("helper", "rel32") +
             "s_setpc_b64 s[30:31]|.size caller, .-caller|"
             ".section .rodata|table:|.long 1, 2|.data|pointer:|.quad helper|.globl "
             "counter|counter:|.long 7|");
}

TEST(CodeObjects, ReferencesFollowWhatMoves) {
  std::string text = objectWithTies();
  for (bool links : {false, true}) {
    std::string before = build(text, links);
    Optimized result = optimizeText(before);
    ASSERT_GT(result.assembly.size(), before.size());
    EXPECT_EQ(complaintsOfReadelf(result.assembly), "");
    EXPECT_EQ(disassembly(result.assembly, "caller"), disassembly(before, "caller"));
    EXPECT_THAT(disassembly(before, "caller"), HasSubstr("helper@rel32@hi+12"));
    EXPECT_THAT(failuresOf(before, result.assembly), IsEmpty());
  }
  // The real linker agrees: linking the new object gives what rewriting the linked one does.
  TemporaryFolder folder;
  writeFile(folder / "k.o", optimizeText(build(text, false)).assembly);
  ASSERT_EQ(run({"ld.lld-22", "-shared", folder / "k.o", "-o", folder / "k.hsaco"}).status, 0);
  EXPECT_THAT(
      failuresOf(readFile(folder / "k.hsaco").text(), optimizeText(build(text, true)).assembly),
      IsEmpty());
}

TEST(CodeObjects, TheProofRefusesWrongTwins) {
  std::string text = objectWithTies();
  for (bool links : {false, true})
    for (const auto &[from, to] : std::vector<std::pair<std::string, std::string>>{
             {".long 1, 2", ".long 1, 3"},
             {"helper@rel32@lo+4", "helper@rel32@lo+8"},
             {".quad helper", ".quad caller"},
             {"s_waitcnt vmcnt(0)", "s_waitcnt vmcnt(1)"},
             {".amdhsa_ieee_mode 1", ".amdhsa_ieee_mode 0"},
             {".amdhsa_exception_int_div_zero 0", ".amdhsa_exception_int_div_zero 1"},
             {".amdhsa_next_free_sgpr 96", ".amdhsa_next_free_sgpr 8"},
             {".offset:         8", ".offset:         9"}})
      EXPECT_THAT(failuresOf(build(text, links), build(replaced(text, from, to), links)),
                  Not(IsEmpty()))
          << to;
}

TEST(CodeObjects, AreProvedWhereAFoldedReadHasATwin) {
  Optimized result = optimizeText(build(readText("tests/cases/proof/unproved_binary.s"), true));
  EXPECT_FALSE(result.proofFailed);
  EXPECT_TRUE(result.report.kernels.at(0).loops.at(0).after);
}

TEST(CodeObjects, KeepAKernelThatAnotherEnters) {
  std::string jumping = readText("tests/cases/proof/jump_in.s");
  std::string toTheStart = replaced(replaced(jumping, "body@", "k@"), "body@", "k@");
  for (const std::string &text : {jumping, toTheStart})
    for (bool links : {false, true}) {
      std::string object = build(text, links);
      EXPECT_EQ(optimizeText(object).assembly, object);
    }
}

TEST(CodeObjects, MayLoseTheirLastUseOfVcc) {
  auto selectingBy = [](const std::string &mask) {
    std::string text =
        kernel("v_cmp_gt_u32_e64 " + mask + ", 5, v0|s_nop 1|v_cndmask_b32_e64 v1, 0, v0, " + mask +
               "|global_store_dword v0, v1, s[0:1]|s_endpgm");
    return build(text.substr(0, text.find(".amdgpu_metadata")), true);
  };
  EXPECT_THAT(failuresOf(selectingBy("vcc"), selectingBy("s[2:3]")), IsEmpty());
}

TEST(CodeObjects, NothingMovesPastAnAddressThatIsNotUnderstood) {
  std::string before =
      build(replaced(objectWithTies(), "helper:\n", "helper:\ns_getpc_b64 s[4:5]\n"), true);
  Optimized result = optimizeText(before);
  EXPECT_EQ(result.assembly, before);
  EXPECT_THAT(result.report.kernels.at(0).loops.at(0).reason, HasSubstr("would move 'helper'"));
}

TEST(CodeObjects, DamageGivesAnInputError) {
  std::string whole = build(readText("tests/cases/vmcnt_back_edge.good.s"), true);
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must be repeatable.
  std::minstd_rand random;
  Request request;
  request.jobs = 1;
  Config config(request);
  for (size_t size = 8; size < whole.size(); size += 97)
    EXPECT_THROW(inspect({"cut", whole.substr(0, size)}, config, Depth::Lint), InputError) << size;
  int refused = 0;
  for (int i = 0; i < 500; ++i) {
    std::string damaged = whole;
    damaged[random() % damaged.size()] = static_cast<char>(random());
    try {
      // The search takes most of the time, and sees little of the damage.
      if (i % 25 == 0)
        optimize({"damaged", damaged}, config);
      else
        inspect({"damaged", damaged}, config, Depth::Lint);
    } catch (const InputError &) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

TEST(Packages, NoOffsetIsFollowedOutOfTheFile) {
  using Package = llvm::object::OffloadBinary;
  Package::OffloadingImage image;
  image.StringData["arch"] = "gfx90a";
  image.Image = llvm::MemoryBuffer::getMemBufferCopy(
      build(readText("tests/cases/vmcnt_back_edge.good.s"), false));
  const std::string whole(Package::write(image).str());
  Config config({});
  auto kernelsIn = [&](const std::string &bytes) {
    return inspect({"package", bytes}, config, Depth::Model).kernels.size();
  };
  auto withFar = [&](size_t field) {
    std::string damaged = whole;
    store(damaged, field, uint64_t{1} << 60);
    return damaged;
  };
  size_t entry = load<Package::Header>(whole, 0).EntryOffset;
  EXPECT_EQ(kernelsIn(whole + whole), 2);
  for (size_t field :
       {offsetof(Package::Header, Version), offsetof(Package::Header, Size),
        offsetof(Package::Header, EntryOffset), entry + offsetof(Package::Entry, ImageOffset),
        entry + offsetof(Package::Entry, ImageSize)})
    EXPECT_THROW(kernelsIn(withFar(field)), InputError) << field;
  // Nothing needs the strings.
  for (size_t field : {entry + offsetof(Package::Entry, NumStrings),
                       load<Package::Entry>(whole, entry).StringOffset})
    EXPECT_EQ(kernelsIn(withFar(field)), 1) << field;
}

TEST(RealBinaries, LiftAndLowerToTheSameBytes) {
  const char *named = std::getenv("GCNWEAVE_BINARIES");
  if (!named && !std::getenv("CI"))
    GTEST_SKIP() << "GCNWEAVE_BINARIES names no file";
  Counts counts;
  std::istringstream paths(named ? named : "");
  for (std::string path; std::getline(paths, path, ':');) {
    Contents file(path);
    for (const Container &container : findContainers(file)) {
      for (Bundle bundle(file, container); const Part &part : bundle.parts)
        if (part.type == Part::Type::CodeObject)
          roundTrip(path + " " + part.name, part.bytes, counts);
      file.release();
    }
  }
  fmt::print("{} objects, {} the same; {} functions, {} kernels, {} that must keep their bytes, {} "
             "that must not move\n",
             counts.objects, counts.sameObjects, counts.routines, counts.kernels, counts.fixed,
             counts.unfollowed);
  EXPECT_GT(counts.kernels, 0);
  EXPECT_EQ(counts.sameObjects, counts.objects);
}

} // namespace
} // namespace gcnweave::test
