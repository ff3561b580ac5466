#include "analysis/lds_ranges.h"

#include "assembly/resources.h"
#include "isa/costs.h"

#include <algorithm>

namespace gcnweave {
namespace {

bool hasLdsAddress(const Form &form) {
  return form.directToLds || (form.kind == Kind::Lds && !form.offsets.empty());
}

} // namespace

LdsRanges::LdsRanges(const Function &function, const Cfg &cfg, const std::vector<bool> &fullExec,
                     std::span<const Loop> loops) {
  if (std::ranges::none_of(cfg.code, [](auto &i) { return hasLdsAddress(*i.form); }))
    return;
  Resources resources = resourcesOf(function, Target{});
  bool numbered = function.descriptor && resources.workgroupSizeKnown &&
                  function.descriptorValue("system_vgpr_workitem_id").value_or(0) == 0;
  threads = numbered ? resources.workgroupSize : WaveLanes;
  ThreadValues start(numbered ? threads : 0);
  auto step = [&](ThreadValues &values, int i) { values.step(cfg.code[i], fullExec[i]); };
  BlockStates<ThreadValues> states = solveForward(cfg, start, step);
  visitForward(cfg, states, step, [&](const ThreadValues &values, int i) {
    if (hasLdsAddress(*cfg.code[i].form))
      anywhere[i] = bytesOf(cfg.code[i], values, 0, threads);
    if (!hasLdsAddress(*cfg.code[i].form) || !fullExec[i])
      return;
    int64_t reached = INT64_MAX;
    for (int first = 0; first < threads; first += WaveLanes)
      reached = std::min(
          reached, bytesOf(cfg.code[i], values, first, std::min(first + WaveLanes, threads)).end);
    if (reached != INT64_MAX)
      surelyReaches[i] = reached;
  });

  for (const Loop &loop : loops) {
    std::optional<ThreadValues> entry;
    if (loop.header == 0)
      entry = start;
    for (int from : cfg.blocks[loop.header].predecessors) {
      if (loop.contains(from))
        continue;
      ThreadValues values = *states[from];
      for (int i = cfg.blocks[from].begin; i < cfg.blocks[from].end; ++i)
        step(values, i);
      if (entry)
        entry->join(values);
      else
        entry = values;
    }
    followLoop(cfg, fullExec, loop, *entry);
  }
}

LdsRanges::Bytes LdsRanges::bytesOf(const Instruction &access, const ThreadValues &values, int from,
                                    int to) const {
  const Form &form = *access.form;
  const Operand *address = access.firstVectorSource();
  if (!form.directToLds && !address)
    return {};
  const ThreadValue &base = values[form.directToLds ? reg::M0 : address->regs.first];
  if (!base.known())
    return {};
  // The sum of address and offset wraps; what lands this high is not followed.
  constexpr int64_t Plausible = 1 << 24;
  Bytes bytes{INT64_MAX, 0};
  for (int thread = from; thread < to; ++thread)
    for (int offset : form.offsets) {
      int64_t at = base.at(thread) + offset;
      at += form.directToLds ? thread % WaveLanes * form.laneBytes : 0;
      if (at >= Plausible)
        return {};
      bytes = {std::min(bytes.begin, at), std::max(bytes.end, at + std::max(form.laneBytes, 1))};
    }
  return bytes;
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
      if (hasLdsAddress(*cfg.code[i].form)) {
        inLoops[i].header = loop.header;
        inLoops[i].inPhase[place.first] = bytesOf(cfg.code[i], values, 0, threads);
      }
      values.step(cfg.code[i], fullExec[i]);
    }
    for (int next : block.successors) {
      if (!loop.contains(next))
        continue;
      Place to{(place.first + (next == loop.header ? 1 : 0)) % Phases, cfg.rank[next]};
      if (auto [state, added] = states.try_emplace(to, values); added || state->second.join(values))
        work.insert(to);
    }
  }
}

bool LdsRanges::mayOverlap(int first, int second) const {
  auto a = anywhere.find(first), b = anywhere.find(second);
  return a == anywhere.end() || b == anywhere.end() ||
         (a->second.begin < b->second.end && b->second.begin < a->second.end &&
          !disjoint(first, second, first < second ? 0 : 1));
}

bool LdsRanges::disjoint(int first, int second, int iterations) const {
  auto a = inLoops.find(first), b = inLoops.find(second);
  if (iterations < 0 || a == inLoops.end() || b == inLoops.end() ||
      a->second.header != b->second.header)
    return false;
  for (int phase = 0; phase < Phases; ++phase) {
    Bytes x = a->second.inPhase[phase], y = b->second.inPhase[(phase + iterations) % Phases];
    if (x.begin < y.end && y.begin < x.end)
      return false;
  }
  return true;
}

} // namespace gcnweave
