// Each kind of DWARF table that holds addresses, brought up to date. All throw Unkept.
#pragma once

#include "formats/binary/debug/dwarf_sections.h"

#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/DebugInfo/DWARF/DWARFUnit.h>

namespace gcnweave {

/// Gives each new instruction the row that it had.
void moveLineTable(const llvm::DWARFDebugLine::LineTable &table, uint64_t offset,
                   const CodeMap &map, DwarfSection &section);

enum class ListOf : uint8_t { Ranges, Locations };

/// A location in rewritten code becomes empty, which marks its variable as optimized out there.
void moveList(llvm::DWARFUnit &unit, ListOf kind, uint64_t offset, const CodeMap &map,
              DwarfSection &section);
/// Of `.debug_rnglists` or `.debug_loclists`, once its lists have their new lengths.
void updateListHeaders(DwarfSection &section);
/// `.debug_addr` and `.debug_aranges`.
void moveAddressTables(const CodeMap &map, DwarfSections &sections);

/// `.debug_frame`, `.eh_frame` and `.eh_frame_hdr`.
void moveFrames(const CodeMap &map, DwarfSections &sections);

} // namespace gcnweave
