// LLVM reads the entries, and their fields are changed where they stand. So `.debug_info` keeps its
// size, and only the tables that it points into change theirs.
#include "formats/binary/debug/debug_information.h"

#include "formats/binary/debug/tables.h"
#include "support/text.h"

#include <llvm/DebugInfo/DWARF/DWARFCompileUnit.h>

namespace gcnweave {
namespace {

using namespace llvm::dwarf;

bool isKnownSection(std::string_view name) {
  return isOneOf(name, {".debug_abbrev",      ".debug_addr",         ".debug_aranges",
                        ".debug_frame",       ".debug_gnu_pubnames", ".debug_gnu_pubtypes",
                        ".debug_info",        ".debug_line",         ".debug_line_str",
                        ".debug_loc",         ".debug_loclists",     ".debug_macinfo",
                        ".debug_names",       ".debug_pubnames",     ".debug_pubtypes",
                        ".debug_ranges",      ".debug_rnglists",     ".debug_str",
                        ".debug_str_offsets", ".eh_frame",           ".eh_frame_hdr"});
}

class DebugMover {
public:
  DebugMover(const CodeObject &object, const CodeMap &map)
      : map(map), sections(object, map), entries(sections[".debug_info"]) {}

  std::map<size_t, std::string> run() {
    for (const auto &[name, section] : sections.byName) {
      if (!isKnownSection(name))
        throw Unkept("gcnweave does not know " + name);
      buffers[name.substr(1)] = llvm::MemoryBuffer::getMemBuffer(section.bytes, name, false);
    }
    // LLVM is built without exceptions, so none may pass through it.
    std::string damage;
    auto note = [&](llvm::Error error) { damage = llvm::toString(std::move(error)); };
    auto context = llvm::DWARFContext::create(buffers, sizeof(uint64_t), true, note, note);
    for (const auto &unit : context->normal_units())
      moveUnit(*unit, note);
    if (!damage.empty())
      throw Unkept(damage);
    for (uint64_t table : lineTables)
      sections[".debug_line"].updateLength(table);
    updateListHeaders(sections[".debug_rnglists"]);
    updateListHeaders(sections[".debug_loclists"]);
    for (const auto &[at, section] : offsetFields)
      entries.set(at, static_cast<uint32_t>(section->moved(entries.get<uint32_t>(at))));
    moveAddressTables(map, sections);
    moveFrames(map, sections);
    return sections.finish();
  }

private:
  void moveUnit(llvm::DWARFUnit &unit, llvm::function_ref<void(llvm::Error)> note) {
    if (unit.getVersion() < 4 || unit.getFormat() != DWARF32)
      throw Unkept("it is not 32-bit DWARF of version 4 or 5");
    llvm::DWARFDie top = unit.getUnitDIE(/*ExtractUnitDIEOnly=*/false);
    if (top.find({DW_AT_dwo_name, DW_AT_GNU_dwo_name}))
      throw Unkept("part of it is in a .dwo file");
    for (const llvm::DWARFDebugInfoEntry &entry : unit.dies()) {
      llvm::DWARFDie die(&unit, &entry);
      if (die.isNULL())
        continue;
      for (const llvm::DWARFAttribute &attribute : die.attributes())
        moveAttribute(die, attribute);
    }
    std::optional<uint64_t> offset = toSectionOffset(top.find(DW_AT_stmt_list));
    if (!offset || !lineTables.insert(*offset).second)
      return;
    auto table = unit.getContext().getLineTableForUnit(&unit, note);
    if (!table)
      note(table.takeError());
    else if (*table)
      moveLineTable(**table, *offset, map, sections[".debug_line"]);
  }

  void moveAttribute(llvm::DWARFDie die, const llvm::DWARFAttribute &attribute) {
    Form form = attribute.Value.getForm();
    if (attribute.Attr == DW_AT_high_pc)
      moveEnd(die, attribute);
    else if (form == DW_FORM_addr)
      entries.set(attribute.Offset, map.begin(attribute.Value.getRawUValue()));
    else if (form == DW_FORM_exprloc)
      moveExpression(die, attribute);
    else if (attribute.Attr == DW_AT_stmt_list)
      offsetFields[attribute.Offset] = &sections[".debug_line"];
    else if (attribute.Attr == DW_AT_rnglists_base)
      offsetFields[attribute.Offset] = &sections[".debug_rnglists"];
    else if (attribute.Attr == DW_AT_loclists_base)
      offsetFields[attribute.Offset] = &sections[".debug_loclists"];
    else if (attribute.Attr == DW_AT_ranges)
      moveListOf(*die.getDwarfUnit(), ListOf::Ranges, attribute);
    else if (form == DW_FORM_loclistx ||
             (form == DW_FORM_sec_offset &&
              llvm::DWARFAttribute::mayHaveLocationList(attribute.Attr)))
      moveListOf(*die.getDwarfUnit(), ListOf::Locations, attribute);
  }

  void moveEnd(llvm::DWARFDie die, const llvm::DWARFAttribute &attribute) {
    uint64_t begin = toAddress(die.find(DW_AT_low_pc), 0), value = attribute.Value.getRawUValue();
    if (attribute.Value.getForm() == DW_FORM_addr)
      return entries.set(attribute.Offset, map.map({begin, value}).end);
    if (attribute.Value.getForm() != DW_FORM_data4)
      throw Unkept("the end of a range has an unusual form");
    AddressRange now = map.map({begin, begin + value});
    entries.set(attribute.Offset, static_cast<uint32_t>(now.end - now.begin));
  }

  bool isInRewrittenCode(llvm::DWARFDie die) const {
    while (die && die.getTag() != DW_TAG_subprogram)
      die = die.getParent();
    auto ranges = die ? llvm::expectedToOptional(die.getAddressRanges()) : std::nullopt;
    return ranges && std::ranges::any_of(*ranges, [&](const llvm::DWARFAddressRange &range) {
             return map.touchesRewritten({range.LowPC, range.HighPC});
           });
  }

  void moveExpression(llvm::DWARFDie die, const llvm::DWARFAttribute &attribute) {
    constexpr char MoreFollows = '\x80';
    llvm::ArrayRef<uint8_t> expression =
        attribute.Value.getAsBlock().value_or(llvm::ArrayRef<uint8_t>());
    if (expression.empty() || expression.front() == DW_OP_addrx)
      return;
    uint64_t operand = attribute.Offset + attribute.ByteSize - expression.size() + 1;
    bool isOfVariable = attribute.Attr == DW_AT_location || attribute.Attr == DW_AT_call_value;
    if (expression.front() == DW_OP_addr)
      entries.set(operand, map.begin(entries.get<uint64_t>(operand)));
    else if (isOfVariable && isInRewrittenCode(die)) // A length of 0, padded to the old size.
      entries.replace({attribute.Offset, attribute.ByteSize,
                       std::string(attribute.ByteSize - 1, MoreFollows) + '\0'});
  }

  void moveListOf(llvm::DWARFUnit &unit, ListOf kind, const llvm::DWARFAttribute &attribute) {
    bool isOld = unit.getVersion() == 4;
    DwarfSection &section = kind == ListOf::Ranges
                                ? sections[isOld ? ".debug_ranges" : ".debug_rnglists"]
                                : sections[isOld ? ".debug_loc" : ".debug_loclists"];
    uint64_t offset = attribute.Value.getRawUValue();
    if (attribute.Value.getForm() == DW_FORM_sec_offset) {
      offsetFields[attribute.Offset] = &section;
    } else {
      // It is an index. LLVM's own look-up crashes where the table is damaged.
      std::optional<uint64_t> base = toSectionOffset(unit.getUnitDIE().find(
          kind == ListOf::Ranges ? DW_AT_rnglists_base : DW_AT_loclists_base));
      if (!base)
        throw Unkept("an entry names a list that is not there");
      offset = *base + section.get<uint32_t>(*base + offset * sizeof(uint32_t));
    }
    moveList(unit, kind, offset, map, section);
  }

  const CodeMap &map;
  DwarfSections sections;
  DwarfSection &entries;
  llvm::StringMap<std::unique_ptr<llvm::MemoryBuffer>> buffers;
  std::set<uint64_t> lineTables;
  /// The fields of `.debug_info` that point into a section whose tables change their lengths.
  std::map<uint64_t, DwarfSection *> offsetFields;
};

} // namespace

std::map<size_t, std::string> movedDebugInformation(const CodeObject &object, const CodeMap &map) {
  try {
    return DebugMover(object, map).run();
  } catch (const Unkept &why) {
    throw InputError(
        "debug-information",
        fmt::format("the code stays as it is, since its debug information could not be "
                    "kept true: {}; llvm-objcopy --strip-debug removes that",
                    why.what()),
        object.where);
  }
}

} // namespace gcnweave
