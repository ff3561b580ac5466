#include "formats/binary/debug/tables.h"

#include <fmt/format.h>
#include <llvm/Support/LEB128.h>

namespace gcnweave {
namespace {

using namespace llvm::dwarf;

class ListMover {
public:
  ListMover(llvm::DWARFUnit &unit, ListOf kind, uint64_t offset, const CodeMap &map,
            DwarfSection &section)
      : unit(unit), kind(kind), map(map), section(section), at(offset),
        base(unit.getBaseAddress() ? unit.getBaseAddress()->Address : 0) {}

  void moveVersion4() {
    while (true) {
      uint64_t first = at;
      AddressRange offsets{take<uint64_t>(), take<uint64_t>()};
      if (offsets.begin == 0 && offsets.end == 0)
        return;
      if (offsets.begin == UINT64_MAX) {
        base = offsets.end;
        section.set(first + sizeof(uint64_t), map.begin(base));
        continue;
      }
      offsets = movedOffsets(offsets);
      // Two zeros would end the list.
      if (offsets.end == 0)
        offsets = {1, 1};
      section.set(first, offsets.begin);
      section.set(first + sizeof(uint64_t), offsets.end);
      if (kind == ListOf::Locations) {
        auto length = take<uint16_t>();
        at += length;
      }
    }
  }

  /// The two kinds of list number their entries alike, as far as compilers use them.
  void moveVersion5() {
    for (auto entry = take<uint8_t>(); entry != DW_RLE_end_of_list; entry = take<uint8_t>()) {
      if (entry == DW_RLE_base_addressx) {
        base = indexedAddress();
        continue;
      }
      if (entry == DW_RLE_offset_pair) {
        uint64_t first = at;
        AddressRange offsets = movedOffsets({number(), number()});
        replaceNumbers(first, {offsets.begin, offsets.end});
      } else if (entry == DW_RLE_startx_length) {
        moveLength(indexedAddress());
      } else if (entry == DW_RLE_start_length && kind == ListOf::Ranges) {
        section.set(at, map.begin(section.get<uint64_t>(at)));
        moveLength(take<uint64_t>());
      } else {
        throw Unkept(fmt::format("a list of addresses has an entry of kind {}", entry));
      }
      if (kind == ListOf::Locations) {
        uint64_t length = number();
        at += std::min<uint64_t>(length, section.bytes.size());
      }
    }
  }

private:
  template <class Field> Field take() {
    return section.get<Field>(std::exchange(at, at + sizeof(Field)));
  }

  uint64_t number() {
    llvm::Error error = llvm::Error::success();
    uint64_t value =
        llvm::DataExtractor(section.bytes, true, sizeof(uint64_t)).getULEB128(&at, &error);
    if (error)
      throw Unkept(llvm::toString(std::move(error)));
    return value;
  }

  uint64_t indexedAddress() {
    auto address = unit.getAddrOffsetSectionItem(static_cast<uint32_t>(number()));
    if (!address)
      throw Unkept("a list names an address that its table lacks");
    return address->Address;
  }

  void replaceNumbers(uint64_t first, std::initializer_list<uint64_t> values) {
    Patch patch{first, at - first, ""};
    llvm::raw_string_ostream out(patch.bytes);
    for (uint64_t value : values)
      llvm::encodeULEB128(value, out);
    section.replace(std::move(patch));
  }

  AddressRange moved(AddressRange old) const {
    AddressRange now = map.map(old);
    return kind == ListOf::Locations && map.touchesRewritten(old)
               ? AddressRange{now.begin, now.begin}
               : now;
  }

  AddressRange movedOffsets(AddressRange offsets) const {
    AddressRange now = moved({base + offsets.begin, base + offsets.end});
    return {now.begin - map.begin(base), now.end - map.begin(base)};
  }

  void moveLength(uint64_t begin) {
    uint64_t first = at;
    AddressRange now = moved({begin, begin + number()});
    replaceNumbers(first, {now.end - now.begin});
  }

  llvm::DWARFUnit &unit;
  ListOf kind;
  const CodeMap &map;
  DwarfSection &section;
  uint64_t at, base;
};

} // namespace

void moveList(llvm::DWARFUnit &unit, ListOf kind, uint64_t offset, const CodeMap &map,
              DwarfSection &section) {
  ListMover mover(unit, kind, offset, map, section);
  if (unit.getVersion() == 4)
    mover.moveVersion4();
  else
    mover.moveVersion5();
}

void updateListHeaders(DwarfSection &section) {
  constexpr uint64_t CountAt = 8, HeaderBytes = 12;
  for (uint64_t start = 0; start < section.bytes.size(); start = section.updateLength(start)) {
    uint64_t offsets = start + HeaderBytes;
    for (uint64_t i = 0; i < section.get<uint32_t>(start + CountAt); ++i) {
      uint64_t at = offsets + i * sizeof(uint32_t), list = offsets + section.get<uint32_t>(at);
      section.set(at, static_cast<uint32_t>(section.moved(list) - section.moved(offsets)));
    }
  }
}

void moveAddressTables(const CodeMap &map, DwarfSections &sections) {
  auto forEachEntry = [](DwarfSection &section, uint64_t headerBytes, uint64_t entryBytes,
                         auto move) {
    for (uint64_t start = 0, end = 0; start < section.bytes.size(); start = end) {
      end = section.updateLength(start);
      for (uint64_t at = start + headerBytes; at < end; at += entryBytes)
        move(at, section.get<uint64_t>(at));
    }
  };
  constexpr uint64_t AddressBytes = sizeof(uint64_t);
  DwarfSection &addresses = sections[".debug_addr"], &ranges = sections[".debug_aranges"];
  // Each header is padded to the size of an entry.
  forEachEntry(addresses, AddressBytes, AddressBytes,
               [&](uint64_t at, uint64_t address) { addresses.set(at, map.begin(address)); });
  forEachEntry(ranges, 2 * AddressBytes, 2 * AddressBytes, [&](uint64_t at, uint64_t begin) {
    AddressRange now = map.map({begin, begin + ranges.get<uint64_t>(at + AddressBytes)});
    ranges.set(at, now.begin);
    ranges.set(at + AddressBytes, now.end - now.begin);
  });
}

} // namespace gcnweave
