// Follows the first wave from the kernel's entry through one iteration. An address mostly has a
// part that all lanes share and that only the launch knows. So the walk is made twice, with other
// guesses for the unknown scalars, and counts if the lanes lie equally far apart both times.
#include "analysis/timing/access_shapes.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

using Addresses = std::array<uint32_t, WaveLanes>;

std::vector<std::optional<Addresses>> addressesAlong(const Analyses &analyses, const Loop &loop,
                                                     size_t whichGuess) {
  GuessedValues guess = analyses.guessesAt(loop)[whichGuess];
  const ThreadValues &values = guess.values;
  std::vector<std::optional<Addresses>> found(loop.path.size());
  for (size_t place = 0; place < loop.path.size(); ++place) {
    const Instruction &instruction = analyses.function.code[loop.path[place]];
    const Operand *address = instruction.vectorAddress();
    if (address && values[address->regs.first].known()) {
      Addresses &lanes = found[place].emplace();
      for (int lane = 0; lane < WaveLanes; ++lane)
        lanes[lane] = values[address->regs.first].at(lane);
    }
    guess.step(instruction);
  }
  return found;
}

bool liesAlike(const Addresses &a, const Addresses &b) {
  for (int lane = 1; lane < WaveLanes; ++lane)
    if (a[lane] - a[0] != b[lane] - b[0])
      return false;
  return true;
}

/// The lanes that LDS serves together have one number.
int laneGroup(int lane, int words, int banks, bool isRead) {
  constexpr int Half = WaveLanes / 2, Quad = 4, NarrowBanks = 32;
  // For 16-byte reads, by the quads of each half of the wave.
  constexpr std::array Narrow = {0, 1, 2, 3, 1, 0, 3, 2}, Wide = {0, 1, 1, 0, 1, 0, 0, 1};
  if (words < Quad || !isRead)
    return lane / (banks / words);
  return lane / Half * Quad + (banks == NarrowBanks ? Narrow : Wide)[lane % Half / Quad];
}

int conflictWays(const MemoryDesc &memory, const Addresses &lanes, int banks) {
  int words = static_cast<int>(std::bit_ceil(std::max(1U, unsigned(memory.laneBytes) / WordBytes)));
  std::map<int, std::set<uint32_t>> wordsOfGroup;
  for (int lane = 0; lane < WaveLanes; ++lane)
    for (int word = 0; word < words; ++word)
      wordsOfGroup[laneGroup(lane, words, banks, memory.stores == 0)].insert(
          lanes[lane] / WordBytes + word);
  int cycles = 0, groups = static_cast<int>(wordsOfGroup.size());
  for (const auto &[group, touched] : wordsOfGroup) {
    std::vector<int> inBank(banks);
    for (uint32_t word : touched)
      ++inBank[word % banks];
    cycles += std::ranges::max(inBank);
  }
  return (cycles + groups / 2) / groups;
}

int segmentsOf(const MemoryDesc &memory, const Addresses &lanes) {
  std::set<uint32_t> segments;
  for (uint32_t address : lanes) {
    segments.insert(address / SegmentBytes);
    segments.insert((address + memory.laneBytes - 1) / SegmentBytes);
  }
  return static_cast<int>(segments.size());
}

/// The least padding of rows that would rid the access at this place of its bank conflicts.
std::optional<RowPadding> paddingFor(const Analyses &analyses, const Loop &loop, size_t place) {
  constexpr uint32_t WidestPadding = 128;
  const MemoryDesc &memory = analyses.function.code[loop.path[place]].desc->memory();
  Addresses lanes = addressesAlong(analyses, loop, 0)[place].value();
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
      Addresses padded = lanes;
      for (uint32_t &address : padded)
        address += (address - lowest) / row * extra;
      if (conflictWays(memory, padded, analyses.target.facts().ldsBanks) == 1)
        return RowPadding{static_cast<int>(row), static_cast<int>(extra)};
    }
  return std::nullopt;
}

} // namespace

std::vector<AccessShape> accessShapes(const Analyses &analyses, const Loop &loop) {
  std::vector<AccessShape> shapes(loop.path.size());
  const Function &function = analyses.function;
  bool lanesAreNumbered =
      function.descriptor && function.descriptorValue("system_vgpr_workitem_id").value_or(0) == 0;
  if (!lanesAreNumbered)
    return shapes;
  auto first = addressesAlong(analyses, loop, 0), second = addressesAlong(analyses, loop, 1);
  for (size_t place = 0; place < shapes.size(); ++place) {
    const std::optional<Addresses> &lanes = first[place], &again = second[place];
    if (!lanes || !again || !liesAlike(*lanes, *again))
      continue;
    const InstructionDesc &desc = *function.code[loop.path[place]].desc;
    if (desc.kind() == Kind::Lds && desc.memory().spaces() != 0)
      shapes[place].conflictWays =
          conflictWays(desc.memory(), *lanes, analyses.target.facts().ldsBanks);
    else if (desc.kind() == Kind::VectorMemory && !analyses.isSpill(loop.path[place]))
      shapes[place].segments = segmentsOf(desc.memory(), *lanes);
  }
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
  return LoopConflicts{place, worst->conflictWays, static_cast<int>(count),
                       paddingFor(analyses, loop, place)};
}

std::string LoopConflicts::remedy() const {
  if (!padding)
    return "no padding of rows removes it, but a swizzle may";
  return fmt::format("padding rows of {} bytes to {} removes it", padding->rowBytes,
                     padding->rowBytes + padding->extraBytes);
}

} // namespace gcnweave
