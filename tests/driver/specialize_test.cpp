#include "driver/cache.h"
#include "gcnweave/gcnweave.h"
#include "specialize/kernel_template.h"
#include "support/files.h"
#include "support/loops.h"
#include "support/parallel.h"
#include "support/process.h"
#include "support/workload.h"

#include <filesystem>
#include <fmt/format.h>

namespace gcnweave::test {
namespace {

using ::testing::ThrowsMessage;

class Specialize : public ::testing::Test {
protected:
  void SetUp() override { setenv("XDG_CACHE_HOME", folder.path().c_str(), 1); }
  void TearDown() override { unsetenv("GCNWEAVE_CACHE_MB"); }

  static SpecializerOptions optionsFor(const std::string &mcpu) {
    SpecializerOptions options;
    options.mcpu = mcpu;
    return options;
  }

  static void expectRight(const Kernel &kernel, Workload work) {
    work.launch.kernel = kernel.name;
    std::copy_n(kernel.grid.begin(), 3, work.launch.grid.begin());
    std::copy_n(kernel.block.begin(), 2, work.launch.threads.begin());
    EXPECT_EQ(work.mismatch(run(emulator::Program(kernel.assembly), work.launch, work.memory,
                                emulator::AllTimings[1])),
              "");
    EXPECT_TRUE(kernel.codeObject.starts_with("\177ELF"));
  }

  std::string writeTemplate(const std::string &body) {
    writeFile(folder / "own.hip",
              "// gcnweave: kernel k\n// gcnweave: dynamic N\n// gcnweave: grid N\n// gcnweave: "
              "block 64\n"
              "#include \"value.h\"\nextern \"C\" __attribute__((global)) void k(int *p) { " +
                  body + " }\n");
    writeFile(folder / "value.h", "constexpr int Value = 1000;\n");
    return folder / "own.hip";
  }

  TemporaryFolder folder;
};

Workload gemvWorkload(const Dimensions &given) {
  auto d = [&](const char *name) { return static_cast<int>(given.at(name)); };
  int n = d("N"), k = d("K"), bits = d("BITS"), groups = (k - 1) / d("GROUP") + 1;
  size_t words =
      size_t(d("WORDS_N") - 1) * d("STRIDE_N") + size_t(d("WORDS_K") - 1) * d("STRIDE_K") + 1;
  Workload work;
  std::vector<double> plain = bits == 16 ? work.addInput("f16", words) : std::vector<double>{};
  std::vector<uint32_t> packed = bits == 16 ? std::vector<uint32_t>{} : work.addWords(words);
  std::vector<double> scale = work.addInput("f16", size_t(n) * groups, 1),
                      x = work.addInput("f16", k), bias = work.addInput("f16", n);
  work.addOutput("f16", n);
  work.tolerance = d("ACTIVATION") == 2 ? 0.01 : 0;
  for (int i = 0; i < n; ++i) {
    double sum = d("BIAS") * bias[i];
    for (int j = 0; j < k; ++j) {
      int word = i / d("PACK_N") * d("STRIDE_N") + j / d("PACK_K") * d("STRIDE_K"),
          group = j / d("GROUP");
      int shift = (i % d("PACK_N") + j % d("PACK_K")) * bits;
      sum += x[j] * (bits == 16
                         ? plain[word]
                         : (int(packed[word] >> shift & ((1U << bits) - 1)) - (1 << (bits - 1))) *
                               scale[d("ALONG_K") != 0 ? i * groups + group : group * n + i]);
    }
    work.expected[i] = d("ACTIVATION") == 1   ? std::max(sum, 0.0)
                       : d("ACTIVATION") == 2 ? sum / (1 + std::exp(-sum))
                                              : sum;
  }
  return work;
}

TEST_F(Specialize, DecodeGemvMatchesTheHostInBothSchedules) {
  size_t turn = 0;
  for (const char *layout : {"nk", "kn"})
    for (const char *rest :
         {"N=16,K=8192", "N=67,K=4552,BIAS=yes,ACTIVATION=relu", "N=5,K=2084,BITS=8,GROUP=32",
          "N=136,K=1288,BITS=16,ACTIVATION=silu", "N=7,K=131,BITS=16", "N=1,K=8",
          "N=136,K=523,PACKED=n", "N=20,K=1024,PACKED=n,BITS=8,BIAS=1"}) {
      std::string shape = fmt::format("{},LAYOUT={}", rest, layout);
      SCOPED_TRACE(shape);
      auto kernel =
          Specializer("decode-gemv", optionsFor(std::array{"gfx908", "gfx90a", "gfx942", "gfx950",
                                                           "gfx942"}[turn++ % 5]))
              .get(shape);
      EXPECT_EQ(kernel->schedule,
                layout[0] == 'n' ? "reduction axis innermost" : "output axis innermost");
      expectRight(*kernel, gemvWorkload(KernelTemplate("decode-gemv").resolve(shape).values));
    }
}

TEST_F(Specialize, GemmMatchesTheHostOnEveryTarget) {
  for (const char *mcpu : {"gfx908", "gfx90a", "gfx942", "gfx950"})
    for (auto [m, n, k] : {std::array{128, 256, 192}, {33, 130, 96}}) {
      SCOPED_TRACE(fmt::format("{} {}", mcpu, m));
      expectRight(*Specializer("gemm", optionsFor(mcpu)).get({{"M", m}, {"N", n}, {"K", k}}),
                  gemmWorkload("f16", "f32", m, n, k));
    }
}

TEST_F(Specialize, NamesTheDimensionThatIsWrong) {
  for (auto [name, shape, message] : std::vector<std::array<const char *, 3>>{
           {"gemm", "M=1,N=1", "'K' is missing"},
           {"gemm", "M=1,N=1,K=32,Q=1", "unknown dimension 'Q'"},
           {"gemm", "M=-1,N=1,K=32", "'M' is '-1'"},
           {"gemm", "M=1,N=99999999999999999999,K=32", "'N' is '9999"},
           {"gemm", "M=1,N=1,K=32,K=64", "'K' is given twice"},
           {"gemm", "M=1,N=1,K=64,BK=64", "'BK' is fixed at 32"},
           {"gemm", "M=1,N=1,K=33", "K=33"},
           {"decode-gemv", "N=2000000000,K=2000000000", "overflow"},
           {"decode-gemv", "N=8,K=8,LAYOUT=tiled", "one of nk, kn"},
           {"decode-gemv", "N=8,K=64,STRIDE_N=16,STRIDE_K=2",
            "neither the reduction axis nor the output axis"}})
    EXPECT_THAT([&] { Specializer(name, optionsFor("gfx942")).get(shape); },
                ThrowsMessage<Error>(HasSubstr(message)))
        << shape;
}

TEST_F(Specialize, CompilesEachShapeOnce) {
  std::string path = writeTemplate("*p = N + Value;");
  Specializer first(path, optionsFor("gfx942")), second(path, optionsFor("gfx942"));
  EXPECT_EQ(first.compileCount(), 0);
  std::vector<std::shared_ptr<const Kernel>> kernels(8);
  parallelFor(kernels.size(), 8, [&](size_t i) { kernels[i] = first.get("N=24"); });
  EXPECT_EQ(first.compileCount(), 1);
  EXPECT_THAT(kernels, ::testing::Each(kernels[0]));
  EXPECT_THAT(kernels[0]->assembly, HasSubstr("0x400"));
  EXPECT_EQ(second.get("N=24")->codeObject, kernels[0]->codeObject);
  EXPECT_EQ(second.compileCount(), 0);
}

TEST_F(Specialize, MissesWhenAHeaderOrAFlagChanges) {
  std::string path = writeTemplate("*p = N + Value;");
  SpecializerOptions options = optionsFor("gfx942");
  Specializer(path, options).get("N=24");
  writeFile(folder / "value.h", "constexpr int Value = 2024;\n");
  EXPECT_THAT(Specializer(path, options).get("N=24")->assembly, HasSubstr("0x800"));
  options.compilerFlags = {"-O1"};
  Specializer flagged(path, options);
  flagged.get("N=24");
  EXPECT_EQ(flagged.compileCount(), 1);
}

TEST_F(Specialize, ShowsACompileErrorAndCachesNothing) {
  Specializer broken(writeTemplate("*p = nothing;"), optionsFor("gfx942"));
  for (int attempt = 0; attempt < 2; ++attempt)
    EXPECT_THAT([&] { broken.get("N=1"); }, ThrowsMessage<Error>(HasSubstr("own.hip:6:")));
  EXPECT_EQ(broken.compileCount(), 2);
  EXPECT_EQ(Cache().stats().entries, 0);
}

TEST_F(Specialize, CacheMissesOnDamageAndStaysInBounds) {
  setenv("GCNWEAVE_CACHE_MB", "1", 1);
  Cache cache;
  std::string key = digestOf({"a"}), path = cache.directory + "/" + key;
  cache.store(key, {"one", "", "three\n"});
  EXPECT_THAT(cache.load(key).value(), ElementsAre("one", "", "three\n"));
  std::string whole = readFile(path).text();
  for (const std::string &damaged :
       {replaced(whole, "one", "two"), whole.substr(0, whole.size() - 1), std::string()}) {
    writeFile(path, damaged);
    EXPECT_FALSE(cache.load(key));
  }
  parallelFor(16, 4, [&](size_t i) {
    cache.store(digestOf({std::to_string(i)}), {std::string(200'000, 'x')});
  });
  cache.store(key, {"last"});
  EXPECT_LE(cache.stats().bytes, 1 << 20);
  EXPECT_TRUE(cache.load(key));
}

TEST_F(Specialize, PublicInterfaceRewritesAndVerifies) {
  std::string text = kernel(serialReads(), Roomy);
  Rewritten result = rewrite(text);
  EXPECT_THAT(result.summary, HasSubstr("proved"));
  EXPECT_TRUE(verify(text, result.assembly).proved);
  EXPECT_THAT(verify(text, replaced(text, "offset:1024", "offset:8")).diagnostics,
              HasSubstr("not proved"));
  EXPECT_THROW(rewrite("nonsense"), Error);
}

} // namespace
} // namespace gcnweave::test
