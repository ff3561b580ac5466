#include "analysis/timing/access_shapes.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// The lanes that LDS serves together have one number.
int laneGroup(int lane, int words, int banks, bool isRead) {
  constexpr int Half = WaveLanes / 2, Quad = 4, NarrowBanks = 32;
  // For 16-byte reads, by the quads of each half of the wave.
  constexpr std::array Narrow = {0, 1, 2, 3, 1, 0, 3, 2}, Wide = {0, 1, 1, 0, 1, 0, 0, 1};
  if (words < Quad || !isRead)
    return lane / (banks / words);
  return lane / Half * Quad + (banks == NarrowBanks ? Narrow : Wide)[lane % Half / Quad];
}

int conflictWays(const MemoryDesc &memory, const LaneAddresses &lanes, int banks) {
  int words = static_cast<int>(std::bit_ceil(std::max(1U, unsigned(memory.laneBytes) / WordBytes)));
  // A group, a bank, and a word in it.
  std::vector<std::tuple<int, uint32_t, uint32_t>> touched;
  for (int lane = 0; lane < WaveLanes; ++lane)
    for (uint32_t word = lanes[lane] / WordBytes; word < lanes[lane] / WordBytes + words; ++word)
      touched.emplace_back(laneGroup(lane, words, banks, memory.stores == 0), word % banks, word);
  std::ranges::sort(touched);
  touched.erase(std::ranges::unique(touched).begin(), touched.end());
  std::map<int, int> cyclesOfGroup;
  for (size_t i = 0, first = 0; i < touched.size(); ++i) {
    auto [group, bank, word] = touched[i];
    if (group != std::get<0>(touched[first]) || bank != std::get<1>(touched[first]))
      first = i;
    cyclesOfGroup[group] = std::max(cyclesOfGroup[group], static_cast<int>(i - first) + 1);
  }
  int cycles = 0, groups = static_cast<int>(cyclesOfGroup.size());
  for (auto [group, ofGroup] : cyclesOfGroup)
    cycles += ofGroup;
  return (cycles + groups / 2) / groups;
}

/// Whether each bit of a lane's number flips bits of its address, in a way that no sum would.
bool isSwizzled(const LaneAddresses &lanes) {
  auto isLinearUnder = [&](auto combine, auto difference) {
    uint32_t lowest = std::ranges::min(lanes);
    for (unsigned lane = 1; lane < WaveLanes; ++lane) {
      unsigned bit = std::bit_floor(lane);
      if (lanes[lane] - lowest !=
          combine(lanes[lane - bit] - lowest, difference(lanes[bit] - lowest, lanes[0] - lowest)))
        return false;
    }
    return true;
  };
  return isLinearUnder(std::bit_xor{}, std::bit_xor{}) && !isLinearUnder(std::plus{}, std::minus{});
}

/// The least padding of rows that would rid the access at this place of its bank conflicts.
std::optional<RowPadding> paddingFor(const Analyses &analyses, const Loop &loop, size_t place) {
  constexpr uint32_t WidestPadding = 128;
  const MemoryDesc &memory = analyses.function.code[loop.path[place]].desc->memory();
  LaneAddresses lanes = analyses.laneAddresses().at(loop.path[place]);
  uint32_t lowest = std::ranges::min(lanes), step = std::max<uint32_t>(WordBytes, memory.laneBytes);
  // A row is as long as the way from one lane to the next that does not adjoin it.
  std::set<uint32_t> rows;
  for (int lane = 1; lane < WaveLanes; ++lane)
    if (lanes[lane] > lanes[lane - 1] + step)
      rows.insert(lanes[lane] - lanes[lane - 1]);
  for (int distance = 2; distance < WaveLanes; distance *= 2)
    if (lanes[distance] > lanes[0] + distance * step)
      rows.insert(lanes[distance] - lanes[0]);
  for (uint32_t row : rows)
    for (uint32_t extra = step; extra <= std::min(WidestPadding, row); extra += step) {
      LaneAddresses padded = lanes;
      for (uint32_t &address : padded)
        address += (address - lowest) / row * extra;
      if (conflictWays(memory, padded, analyses.target.facts().ldsBanks) == 1)
        return RowPadding{static_cast<int>(row), static_cast<int>(extra)};
    }
  return std::nullopt;
}

} // namespace

int segmentsOf(const MemoryDesc &memory, std::span<const uint32_t> addresses) {
  std::vector<uint32_t> segments;
  for (uint32_t address : addresses) {
    segments.push_back(address / SegmentBytes);
    segments.push_back((address + memory.laneBytes - 1) / SegmentBytes);
  }
  std::ranges::sort(segments);
  return static_cast<int>(std::ranges::unique(segments).begin() - segments.begin());
}

std::vector<AccessShape> findAccessShapes(const Analyses &analyses) {
  std::vector<AccessShape> shapes(analyses.cfg.code.size());
  for (const auto &[index, lanes] : analyses.laneAddresses()) {
    const InstructionDesc &desc = *analyses.cfg.code[index].desc;
    if (desc.kind() == Kind::Lds && desc.memory().spaces() != 0)
      shapes[index].conflictWays =
          conflictWays(desc.memory(), lanes, analyses.target.facts().ldsBanks);
    else if (desc.kind() == Kind::VectorMemory && !analyses.isSpill(index))
      shapes[index].segments = segmentsOf(desc.memory(), lanes);
  }
  for (int i = 0; i < std::ssize(shapes); ++i)
    shapes[i].isSpill = analyses.isSpill(i);
  return shapes;
}

std::vector<AccessShape> accessShapes(const Analyses &analyses, const Loop &loop) {
  std::vector<AccessShape> shapes;
  shapes.reserve(loop.path.size());
  for (int index : loop.path)
    shapes.push_back(analyses.shapes()[index]);
  return shapes;
}

std::optional<LoopConflicts> conflictsOf(const Analyses &analyses, const Loop &loop,
                                         std::span<const AccessShape> shapes) {
  auto worst = std::ranges::max_element(shapes, {}, &AccessShape::conflictWays);
  if (worst == shapes.end() || worst->conflictWays < 2)
    return std::nullopt;
  size_t place = worst - shapes.begin();
  auto count = std::ranges::count_if(
      shapes, [](const AccessShape &shape) { return shape.conflictWays > 1; });
  bool swizzled = isSwizzled(analyses.laneAddresses().at(loop.path[place]));
  return LoopConflicts{place, worst->conflictWays, static_cast<int>(count),
                       swizzled ? std::nullopt : paddingFor(analyses, loop, place), swizzled};
}

std::string LoopConflicts::remedy() const {
  if (isSwizzled)
    return "its rows are swizzled already, but not for this access; try another swizzle or tile";
  if (!padding)
    return "no padding of rows removes it, but a swizzle may";
  return fmt::format("padding rows of {} bytes to {} removes it", padding->rowBytes,
                     padding->rowBytes + padding->extraBytes);
}

} // namespace gcnweave
