#include "isa/costs.h"

#include "support/settings.h"

#include <algorithm>
#include <fmt/core.h>

namespace gcnweave {

Costs::Costs(const Target &target, const Settings &settings) {
  auto key = [&](std::string_view name) {
    std::string own = fmt::format("target.{}.{}", target.facts().name, name);
    return settings.has(own) ? own : fmt::format("target.default.{}", name);
  };
  auto number = [&](std::string_view name) { return settings.number(key(name)); };
  auto positive = [&](std::string_view name, int most = 200'000) {
    if (number(name) < 1 || number(name) > most)
      throw InputError("rules", fmt::format("'{}' must be from 1 to {}", name, most),
                       settings.origin(key(name)));
    return number(name);
  };
  valuCycles = {positive("valu"),       positive("transcendental"),
                positive("multiply32"), positive("convert"),
                positive("float64"),    positive("transcendental64"),
                positive("shift64"),    positive("valu")};
  takenBranch = positive("taken-branch");
  fetchCrossing = number("fetch-crossing");
  mfmaBlocksValu = number("mfma-blocks-valu");
  sparseMfmaBlocksValu = number("sparse-mfma-blocks-valu");
  f32MfmaHasShadow = settings.flag(key("f32-mfma-has-shadow"));
  f64MfmaHasShadow = settings.flag(key("f64-mfma-has-shadow"));
  packedF32Hides = settings.flag(key("packed-f32-hides"));
  ldsBytesPerCycle = positive("lds-bytes-per-cycle");
  ldsLatency = number("lds-latency");
  ldsQueue = positive("lds-queue", 256);
  ldsWriteIssue = number("lds-write-issue");
  scalarLatency = number("scalar-latency");
  memoryLatency = number("memory-latency");
  memoryAcceptDword = positive("memory-accept-dword");
  memoryAcceptWide = positive("memory-accept-wide");
  memoryQueue = positive("memory-queue", 256);
  memoryInFlight = positive("memory-in-flight", 256);
  ldsBytes = number("lds-bytes") > 0 ? number("lds-bytes") : target.facts().ldsBytes;
  ldsGranule = number("lds-granule") > 0 ? positive("lds-granule") : target.facts().ldsGranule;
}

Cost Costs::of(const Instruction &instruction) const {
  const Form &form = *instruction.form;
  switch (form.kind()) {
  case Kind::Mfma: {
    int busy = form.matrix().passes * IssueCycles;
    bool hasShadow = (form.info.pipeline != Pipeline::Sgemm || f32MfmaHasShadow) &&
                     (form.info.pipeline != Pipeline::Dgemm || f64MfmaHasShadow);
    int blocked = form.has(Sparse) ? sparseMfmaBlocksValu : mfmaBlocksValu;
    return {Unit::Matrix, IssueCycles, busy, hasShadow ? std::min(blocked, busy) : busy};
  }
  case Kind::Valu: {
    int cycles = valuCycles[static_cast<size_t>(form.info.pipeline)];
    return {Unit::Valu, IssueCycles, cycles, cycles,
            form.info.pipeline == Pipeline::PackedF32 && !packedF32Hides};
  }
  case Kind::Lds: {
    int accesses = std::max(1, static_cast<int>(form.memory().offsets.size()));
    int dwords = accesses * std::max(1, form.memory().laneBytes / 4);
    int issue = form.memory().stores != 0 ? ldsWriteIssue * (dwords + 1) : 0;
    return {Unit::Lds, std::max(IssueCycles, issue),
            std::max(1, dwords * 4 * WaveLanes / ldsBytesPerCycle)};
  }
  case Kind::VectorMemory:
    return {Unit::Memory, IssueCycles,
            form.memory().laneBytes > 4 ? memoryAcceptWide : memoryAcceptDword};
  case Kind::Salu:
  case Kind::ScalarMemory:
    return {Unit::Scalar, IssueCycles, IssueCycles};
  default:
    return {Unit::None, form.waitStates * IssueCycles};
  }
}

} // namespace gcnweave
