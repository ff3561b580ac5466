#include "analysis/memory/lds_ranges.h"

#include "formats/assembly/resources.h"

#include <algorithm>

namespace gcnweave {
namespace {

/// An address this high is more likely a negative number, which the offset brings back into range.
constexpr int64_t HighestPlausibleAddress = 1 << 24;

const ThreadValue &baseOf(const Instruction &access, const ThreadValues &values) {
  return values[access.desc->memory().directToLds ? reg::M0 : access.vectorAddress()->regs.first];
}

/// As the addresses are written. A direct-to-LDS load has a base for the wave, and lanes in a row.
ByteRange bytesFrom(const InstructionDesc &desc, std::span<const uint32_t> bases,
                    int lanes = WaveLanes) {
  const MemoryDesc &memory = desc.memory();
  auto [lowestBase, highestBase] = std::ranges::minmax(bases);
  auto [lowestOffset, highestOffset] = std::ranges::minmax(memory.offsets);
  int64_t first = int64_t{lowestBase} + lowestOffset, last = int64_t{highestBase} + highestOffset;
  last += memory.directToLds ? (lanes - 1) * memory.laneBytes : 0;
  if (first < 0 || last >= HighestPlausibleAddress)
    return {};
  return {first, last + std::max(memory.laneBytes, 1)};
}

/// Of the threads [from, to) of a workgroup with one row.
ByteRange bytesOfWave(const Instruction &access, const ThreadValues &values, int from, int to) {
  const ThreadValue &base = baseOf(access, values);
  if (!base.known())
    return {};
  std::vector<uint32_t> bases;
  for (int thread = from; thread < to; ++thread)
    bases.push_back(base.at(thread));
  return bytesFrom(*access.desc, bases, to - from);
}

} // namespace

bool LdsBytes::isDisjointFrom(const LdsBytes &later, Iterations apart) const {
  if (!anywhere.overlaps(later.anywhere))
    return true;
  if (!apart || !loop || loop != later.loop)
    return false;
  if (*apart < 0)
    return later.isDisjointFrom(*this, -*apart);
  for (int phase = 0; phase < Phases; ++phase)
    if (inPhase[phase].overlaps(later.inPhase[(phase + *apart) % Phases]))
      return false;
  return true;
}

LdsRanges::LdsRanges(const Function &function, const Target &target, const Cfg &cfg,
                     const std::vector<bool> &fullExec, std::span<const Loop> loops)
    : ldsSize(target.facts().ldsBytes) {
  if (std::ranges::none_of(cfg.code, [](auto &i) { return i.desc->hasLdsAddress(); }))
    return;
  Resources resources = resourcesOf(function, target);
  bool numbered = function.descriptor && resources.workgroupSizeKnown &&
                  function.descriptorValue("system_vgpr_workitem_id").value_or(0) == 0;
  threads = numbered ? resources.workgroupSize : WaveLanes;
  ThreadValues start = numbered && !resources.workgroupSizeRequired
                           ? ThreadValues::ofAnyShape(threads)
                           : ThreadValues(numbered ? threads : 0, resources.workgroupShape[0]);
  auto step = [&](ThreadValues &values, int i) { values.step(cfg.code[i], fullExec[i]); };
  BlockStates<ThreadValues> states = solveForward(cfg, start, step);
  visitForward(cfg, states, step, [&](const ThreadValues &values, int i) {
    if (cfg.code[i].desc->hasLdsAddress())
      accesses[i].anywhere = bytesTouched(cfg.code[i], values);
    if (!cfg.code[i].desc->hasLdsAddress() || !fullExec[i])
      return;
    int64_t reached = INT64_MAX;
    for (int first = 0; first < threads; first += WaveLanes)
      reached = std::min(
          reached,
          bytesOfWave(cfg.code[i], values, first, std::min(first + WaveLanes, threads)).end);
    if (reached != INT64_MAX)
      surelyReaches[i] = reached;
    if (reached <= ldsSize)
      leastSize = std::max(leastSize, reached);
  });

  for (const Loop &loop : loops)
    if (loop.innermost)
      followLoop(cfg, fullExec, loop,
                 stateOnEntry(cfg, states, step, start, loop.header,
                              [&](int from) { return loop.contains(from); }));
  for (const auto &[index, bytes] : accesses) {
    auto cover = [&](ByteRange range) {
      leastSize = range.isKnown() ? std::max(leastSize, range.end) : leastSize;
    };
    if (!fullExec[index] || resources.workgroupSize == UnboundedWorkgroup)
      continue;
    cover(bytes.anywhere);
    std::ranges::for_each(bytes.inPhase, cover);
  }
}

ByteRange LdsRanges::bytesTouched(const Instruction &access, const ThreadValues &values) const {
  const ThreadValue &base = baseOf(access, values);
  ByteRange bytes = base.known() ? bytesFrom(*access.desc, base.everyValue()) : ByteRange{};
  // Past the end of LDS the high bits of an address may be dropped, as those of M0 are.
  if (bytes.end > ldsSize)
    return {};
  // Unless unaligned accesses are enabled, so are the low bits.
  auto laneBytes = static_cast<unsigned>(access.desc->memory().laneBytes);
  return {bytes.begin - bytes.begin % std::bit_ceil(laneBytes), bytes.end};
}

void LdsRanges::followLoop(const Cfg &cfg, const std::vector<bool> &fullExec, const Loop &loop,
                           ThreadValues entry) {
  using Place = std::pair<int, int>; // The phase, and the block's rank.
  std::map<Place, ThreadValues> states;
  std::set<Place> work{{0, cfg.rank[loop.header]}};
  states.emplace(*work.begin(), std::move(entry));
  while (!work.empty()) {
    Place place = work.extract(work.begin()).value();
    ThreadValues values = states.at(place);
    const Block &block = cfg.blocks[cfg.order[place.second]];
    for (int i = block.begin; i < block.end; ++i) {
      if (cfg.code[i].desc->hasLdsAddress()) {
        accesses[i].loop = loop.header;
        accesses[i].inPhase[place.first] = bytesTouched(cfg.code[i], values);
      }
      values.step(cfg.code[i], fullExec[i]);
    }
    for (int next : block.successors) {
      if (!loop.contains(next))
        continue;
      Place to{(place.first + (next == loop.header ? 1 : 0)) % LdsBytes::Phases, cfg.rank[next]};
      if (auto [state, added] = states.try_emplace(to, values); added || state->second.join(values))
        work.insert(to);
    }
  }
}

const LdsBytes &LdsRanges::bytesAt(int index) const {
  static const LdsBytes unknown;
  auto found = accesses.find(index);
  return found == accesses.end() ? unknown : found->second;
}

bool LdsRanges::mayOverlap(int first, int second) const {
  const LdsBytes &a = bytesAt(first), &b = bytesAt(second);
  return !a.isDisjointFrom(b, first < second ? 0 : 1);
}

} // namespace gcnweave
