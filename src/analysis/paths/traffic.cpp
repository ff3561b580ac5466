#include "analysis/paths/traffic.h"

#include "analysis/timing/access_shapes.h"

namespace gcnweave {
namespace {

constexpr int HighWordShift = 32, DescriptorWords = 4, RecordsInDescriptor = 2;
/// A descriptor has other fields above these.
constexpr uint64_t AddressMask = (uint64_t{1} << 48) - 1;

/// What all lanes share.
struct ScalarPart {
  std::optional<uint64_t> base = 0;
  std::optional<uint32_t> offset = 0;
  /// Of a buffer: offsets from here on are out of range.
  std::optional<uint32_t> limit;
};

std::optional<uint32_t> knownWord(const LaneValue &value) {
  return value.isKnown() ? std::optional(value.at(0)) : std::nullopt;
}

ScalarPart scalarPartOf(const Instruction &access, const LaneValues &values) {
  ScalarPart part;
  for (const Operand &operand : access.operands) {
    if (operand.isVector() || operand.role != Role::Source)
      continue;
    int first = operand.regs.first;
    if (operand.regs.count == 1) {
      part.offset = knownWord(values[first]);
      continue;
    }
    LaneMask bits = values.maskOf({first, 2});
    bool isKnown = ((bits.on | bits.off) & AddressMask) == AddressMask;
    part.base = isKnown ? std::optional(bits.on & AddressMask) : std::nullopt;
    if (operand.regs.count == DescriptorWords)
      part.limit = knownWord(values[first + RecordsInDescriptor]);
  }
  return part;
}

} // namespace

std::optional<SeenAccess> seeAccess(const Instruction &access, const LaneValues &values) {
  const MemoryDesc &memory = access.desc->memory();
  const Operand *address = access.vectorAddress();
  const LaneValue zero = LaneValue::scalar(0);
  const LaneValue &low = address ? values[address->regs.first] : zero;
  const LaneValue &high =
      address && address->regs.count > 1 ? values[address->regs.first + 1] : zero;
  uint64_t lanes = ~values.maskOf(ExecPair).off;
  if ((lanes & ~low.knownLanes()) != 0 || access.desc->encoding.indexed)
    return std::nullopt;
  ScalarPart part = scalarPartOf(access, values);
  std::vector<uint32_t> offsets;
  AddressRange range;
  for (int lane = 0; lane < WaveLanes; ++lane) {
    uint32_t offset = low.at(lane) + memory.offsets.front() + part.offset.value_or(0);
    if ((lanes >> lane & 1) == 0 || (part.limit && offset >= *part.limit))
      continue;
    uint64_t whole = part.base.value_or(0) + (uint64_t{high.at(lane)} << HighWordShift) + offset;
    offsets.push_back(static_cast<uint32_t>(whole));
    range.cover({whole, whole + memory.laneBytes});
  }
  int segments = segmentsOf(memory, offsets);
  bool hasRange = part.base && part.offset && (lanes & ~high.knownLanes()) == 0;
  return SeenAccess{
      {std::min(static_cast<int>(offsets.size()) * memory.laneBytes, segments * SegmentBytes),
       segments},
      hasRange ? std::optional(range) : std::nullopt};
}

} // namespace gcnweave
