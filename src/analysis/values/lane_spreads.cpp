#include "analysis/values/lane_spreads.h"

#include "analysis/values/low_words.h"
#include "formats/assembly/resources.h"

namespace gcnweave {
namespace {

LaneSpread spreadOf(uint64_t spread, std::optional<uint32_t> least) {
  return spread < LaneSpread::Any ? LaneSpread{static_cast<uint32_t>(spread), least} : LaneSpread{};
}

std::optional<uint32_t> sharedConstantOf(LaneSpread word) {
  return word.spread == 0 ? word.least : std::nullopt;
}

LaneSpread scaledBy(LaneSpread word, uint32_t factor) {
  return spreadOf(uint64_t{word.spread} * factor,
                  word.least ? std::optional(*word.least * factor) : std::nullopt);
}

} // namespace

LaneSpreads::LaneSpreads(const Analyses &analyses) {
  const Function &kernel = analyses.function;
  for (int r = reg::Sgpr0; r < reg::Count; ++r)
    file.set(r, {0});
  Resources resources = resourcesOf(kernel, analyses.target);
  int threads = resources.workgroupSizeKnown ? resources.workgroupSize : UnboundedWorkgroup;
  if (kernel.descriptorValue("system_vgpr_workitem_id").value_or(0) == 0)
    file.set(reg::Vgpr0, spreadOf(threads - 1, 0));
}

LaneSpread LaneSpreads::apply(Primitive primitive, Word a, Word b) {
  constexpr uint32_t ShiftMask = 31;
  std::optional<uint32_t> ofBoth =
      a.least && b.least ? evaluate(primitive, *a.least, *b.least, 0) : std::nullopt;
  if (a.spread == 0 && b.spread == 0)
    return {0, ofBoth};
  if (primitive == Primitive::Shl && sharedConstantOf(b))
    return scaledBy(a, 1U << (*b.least & ShiftMask));
  // The others do not mind the order of their sources.
  if (a.spread == 0)
    std::swap(a, b);
  std::optional<uint32_t> other = sharedConstantOf(b);
  if (primitive == Primitive::Add)
    return spreadOf(uint64_t{a.spread} + b.spread, ofBoth);
  if (primitive == Primitive::Mul && other)
    return scaledBy(a, *other);
  if (primitive == Primitive::And && other)
    return spreadOf(std::min(*other, a.least == 0 ? a.spread : LaneSpread::Any), 0);
  // That adds those bits of `a` that `b` lacks.
  if (primitive == Primitive::Or && a.least == 0 && b.spread == 0)
    return {a.spread};
  return unknown();
}

void LaneSpreads::step(const Instruction &instruction, bool fullExec) {
  std::vector<std::pair<int, LaneSpread>> results;
  LowWords words(instruction, *this);
  for (const Operand &operand : instruction.operands)
    for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r) {
      LaneSpread result = words.result(results.size());
      results.emplace_back(r, operand.isVector() || result.spread == 0 ? result : LaneSpread{0});
    }
  for (auto [r, result] : results) {
    if (file[r] != result)
      file.set(r, result);
    if (!fullExec && reg::isVector(r))
      writtenUnderMask.add({r, 1});
  }
  if (!instruction.writes(ExecPair) || onlyTurnsLanesOff(instruction))
    return;
  for (int r = 0; r < reg::Sgpr0; ++r)
    if (writtenUnderMask.has(r))
      file.set(r, unknown());
  writtenUnderMask = {};
}

/// A wave takes one of the two ways as a whole.
bool LaneSpreads::join(const LaneSpreads &other) {
  bool changed = writtenUnderMask.merge(other.writtenUnderMask);
  for (int r = 0; r < reg::Count; ++r) {
    if (file.sharesWith(other.file, r) || file[r] == other.file[r])
      continue;
    LaneSpread joined =
        file[r].spread == other.file[r].spread ? LaneSpread{file[r].spread} : unknown();
    changed = changed || joined != file[r];
    file.set(r, joined);
  }
  return changed;
}

} // namespace gcnweave
