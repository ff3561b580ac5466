// From the addresses of a code object to those that it has after a rewrite.
#pragma once

#include "formats/binary/lower.h"

namespace gcnweave {

/// By the index of the routine.
using RewrittenRoutines = std::map<size_t, const Lowered *>;

struct AddressRange {
  uint64_t begin, end;
};

/// The sections of an object that is not linked yet get made-up addresses.
class CodeMap {
public:
  struct Rewritten {
    AddressRange before, after;
    /// Where the padding behind it ended.
    uint64_t roomEnd;
    std::span<const InstructionOrigin> origins;
    /// By instruction: the highest origin up to it, and the lowest from it on.
    std::vector<uint32_t> highestSoFar = {}, lowestToCome = {};
  };

  /// `newAddress` is right for all but the insides of the rewritten routines.
  CodeMap(const CodeObject &object, const RewrittenRoutines &routines,
          std::function<uint64_t(Spot)> newAddress);

  uint64_t oldAddressOf(Spot spot) const { return bases[spot.section] + object.addressOf(spot); }
  uint64_t newAddressOf(Spot spot) const { return bases[spot.section] + newAddress(spot); }

  /// The first place behind which no instruction comes from before this address.
  uint64_t begin(uint64_t address) const;
  /// The last place before which every instruction comes from before this address.
  uint64_t end(uint64_t address) const;
  /// Shrinks to where it holds none but its own instructions, so ranges still nest as they did.
  AddressRange map(AddressRange range) const;

  const Rewritten *rewrittenAt(uint64_t address) const;
  bool touchesRewritten(AddressRange range) const;

private:
  std::optional<Spot> spotAt(uint64_t address) const;
  /// The last that starts at this address or before it.
  const Rewritten *lastFrom(uint64_t address) const;

  const CodeObject &object;
  std::function<uint64_t(Spot)> newAddress;
  /// By section. All are 0 in a linked object.
  std::vector<uint64_t> bases;
  /// The loaded sections, by their base.
  std::map<uint64_t, size_t> sectionsByBase;
  /// By where each started.
  std::map<uint64_t, Rewritten> rewritten;
};

} // namespace gcnweave
