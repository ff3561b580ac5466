#include "formats/binary/debug/code_map.h"

#include <numeric>

namespace gcnweave {
namespace {

/// Keeps the end of a section from being the start of the next, and any address from being 0.
constexpr uint64_t GapBetweenSections = 16;

uint64_t addressOfInstruction(const CodeMap::Rewritten &routine, size_t index) {
  return index < routine.origins.size() ? routine.after.begin + routine.origins[index].offset
                                        : routine.after.end;
}

} // namespace

CodeMap::CodeMap(const CodeObject &object, const RewrittenRoutines &routines,
                 std::function<uint64_t(Spot)> newAddress)
    : object(object), newAddress(std::move(newAddress)), bases(object.sections.size()) {
  uint64_t free = GapBetweenSections;
  for (size_t i = 0; i < bases.size() && !object.isLinked; ++i)
    if (object.sections[i].isLoaded()) {
      sectionsByBase[bases[i] = free] = i;
      free += object.sections[i].size + GapBetweenSections;
    }
  for (const auto &[index, lowered] : routines) {
    const Routine &routine = object.routines[index];
    uint64_t from = oldAddressOf(routine.start), to = newAddressOf(routine.start);
    Rewritten moved{{from, from + routine.size},
                    {to, to + lowered->code.size()},
                    from + routine.room,
                    lowered->origins};
    for (const InstructionOrigin &instruction : moved.origins)
      moved.highestSoFar.push_back(instruction.origin);
    moved.lowestToCome = moved.highestSoFar;
    std::vector<uint32_t> &highest = moved.highestSoFar, &lowest = moved.lowestToCome;
    std::partial_sum(highest.begin(), highest.end(), highest.begin(), std::ranges::max);
    std::partial_sum(lowest.rbegin(), lowest.rend(), lowest.rbegin(), std::ranges::min);
    rewritten.emplace(from, std::move(moved));
  }
}

std::optional<Spot> CodeMap::spotAt(uint64_t address) const {
  if (object.isLinked)
    return object.spotAt(address);
  auto later = sectionsByBase.upper_bound(address);
  if (later == sectionsByBase.begin())
    return std::nullopt;
  return Spot{std::prev(later)->second, address - std::prev(later)->first};
}

const CodeMap::Rewritten *CodeMap::lastFrom(uint64_t address) const {
  auto later = rewritten.upper_bound(address);
  return later == rewritten.begin() ? nullptr : &std::prev(later)->second;
}

const CodeMap::Rewritten *CodeMap::rewrittenAt(uint64_t address) const {
  const Rewritten *routine = lastFrom(address);
  return routine && address < routine->before.end ? routine : nullptr;
}

bool CodeMap::touchesRewritten(AddressRange range) const {
  const Rewritten *routine = range.begin < range.end ? lastFrom(range.end - 1) : nullptr;
  return routine && range.begin < routine->before.end;
}

uint64_t CodeMap::begin(uint64_t address) const {
  if (const Rewritten *routine = rewrittenAt(address)) {
    auto first = std::ranges::lower_bound(routine->lowestToCome, address - routine->before.begin);
    return address == routine->before.begin
               ? routine->after.begin
               : addressOfInstruction(*routine, first - routine->lowestToCome.begin());
  }
  if (const Rewritten *routine = lastFrom(address); routine && address < routine->roomEnd)
    return routine->after.end;
  std::optional<Spot> spot = spotAt(address);
  return spot ? newAddressOf(*spot) : address;
}

uint64_t CodeMap::end(uint64_t address) const {
  const Rewritten *routine = lastFrom(address - 1);
  if (!routine || address > routine->roomEnd)
    return begin(address - 1) + 1;
  if (address >= routine->before.end)
    return routine->after.end;
  auto first = std::ranges::lower_bound(routine->highestSoFar, address - routine->before.begin);
  return addressOfInstruction(*routine, first - routine->highestSoFar.begin());
}

AddressRange CodeMap::map(AddressRange range) const {
  // The linker gives code that it has dropped an address of nowhere.
  if (!spotAt(range.begin))
    return range;
  uint64_t first = begin(range.begin);
  return {first, range.end <= range.begin ? first : std::max(first, end(range.end))};
}

} // namespace gcnweave
