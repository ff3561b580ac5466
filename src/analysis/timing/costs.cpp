#include "analysis/timing/costs.h"

#include "support/settings.h"

#include <algorithm>
#include <fmt/format.h>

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
  fetchRun = number("fetch-run");
  packedF32AfterMfma = number("packed-f32-after-mfma");
  valuThenAccess = number("valu-then-access");
  valuThenScalar = number("valu-then-scalar");
  wideLdsWriteHides = settings.flag(key("wide-lds-write-hides"));
  memoryBytesPerCycle = positive("memory-bytes-per-cycle");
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
  busyLatency = memoryLatency = number("memory-latency");
  scratchLatency = number("scratch-latency");
  memoryAcceptDword = positive("memory-accept-dword");
  memoryAcceptWide = positive("memory-accept-wide");
  memoryQueue = positive("memory-queue", 256);
  memoryInFlight = positive("memory-in-flight", 256);
  ldsBytes = number("lds-bytes") > 0 ? number("lds-bytes") : target.facts().ldsBytes;
  ldsGranule = number("lds-granule") > 0 ? positive("lds-granule") : target.facts().ldsGranule;
}

Cost Costs::ofValu(const Instruction &instruction) const {
  Pipeline pipeline = instruction.desc->info.pipeline;
  int cycles = valuCycles[static_cast<size_t>(pipeline)];
  Cost cost{.unit = Unit::Valu, .busy = cycles, .valu = cycles, .delaysAccess = valuThenAccess};
  if (pipeline == Pipeline::PackedF32 && !packedF32Hides) {
    cost.needsIdleMatrix = true;
    cost.afterMfma = packedF32AfterMfma;
  }
  if (std::ranges::any_of(instruction.operands, [](auto &o) { return o.writes && !o.isVector(); }))
    cost.delaysScalar = valuThenScalar;
  return cost;
}

Cost Costs::ofLds(const MemoryDesc &memory, int conflictWays) const {
  constexpr int WideWords = 4;
  int accesses = std::max(1, static_cast<int>(memory.offsets.size()));
  int words = accesses * std::max(1, memory.laneBytes / 4);
  int cycles = std::max(1, words * 4 * WaveLanes / ldsBytesPerCycle);
  Cost cost{.unit = Unit::Lds,
            .busy = cycles * std::max(1, conflictWays),
            .conflictsUnknown = conflictWays == 0,
            .conflictFree = cycles};
  if (memory.stores != 0)
    cost.issue = std::max(IssueCycles, ldsWriteIssue * (words + 1));
  if (memory.stores != 0 && words >= WideWords && !wideLdsWriteHides)
    cost.afterMfma = 0;
  return cost;
}

Cost Costs::ofVectorMemory(const MemoryDesc &memory, int segments) const {
  Cost cost{.unit = Unit::Memory,
            .busy =
                std::max(segments, memory.laneBytes > 4 ? memoryAcceptWide : memoryAcceptDword)};
  int bytes = memory.laneBytes * WaveLanes;
  if (segments > 0) // Lanes that read one address share its bytes.
    bytes = std::min(bytes, segments * SegmentBytes);
  if ((memory.loads & GlobalSpace) != 0)
    cost.transfer = (bytes + memoryBytesPerCycle / 2) / memoryBytesPerCycle;
  return cost;
}

Cost Costs::of(const Instruction &instruction, AccessShape shape) const {
  const InstructionDesc &desc = *instruction.desc;
  switch (desc.kind()) {
  case Kind::Mfma: {
    int busy = desc.matrix().passes * IssueCycles;
    bool hasShadow = (desc.info.pipeline != Pipeline::Sgemm || f32MfmaHasShadow) &&
                     (desc.info.pipeline != Pipeline::Dgemm || f64MfmaHasShadow);
    int blocked = desc.has(Sparse) ? sparseMfmaBlocksValu : mfmaBlocksValu;
    return {Unit::Matrix, IssueCycles, busy, hasShadow ? std::min(blocked, busy) : busy};
  }
  case Kind::Valu:
    return ofValu(instruction);
  case Kind::Lds:
    return ofLds(desc.memory(), shape.conflictWays);
  case Kind::VectorMemory: {
    Cost cost = ofVectorMemory(desc.memory(), shape.segments);
    cost.transfer = shape.transfer.value_or(cost.transfer);
    cost.isSpill = shape.isSpill || desc.encoding.format == Format::Scratch;
    return cost;
  }
  case Kind::Salu:
  case Kind::ScalarMemory:
    return {.unit = Unit::Scalar, .busy = IssueCycles, .isScalar = true};
  case Kind::Branch:
    return {.isScalar = true};
  default:
    return {Unit::None, desc.waitStates * IssueCycles};
  }
}

} // namespace gcnweave
