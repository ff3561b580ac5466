#include "formats/binary/debug/tables.h"

#include <llvm/Support/LEB128.h>

namespace gcnweave {
namespace {

using Row = llvm::DWARFDebugLine::Row;
using namespace llvm::dwarf;

/// An extended opcode of 9 bytes, of which 8 are the address.
constexpr std::string_view SetAddress("\x00\x09\x02", 3), EndSequence("\x00\x01\x01", 3);

void addRowsOfRewritten(const CodeMap::Rewritten &routine, std::span<const Row> old,
                        std::vector<Row> &rows) {
  std::set<const Row *> used;
  const Row *last = nullptr;
  for (const InstructionOrigin &instruction : routine.origins) {
    auto later = std::ranges::upper_bound(old, routine.before.begin + instruction.origin, {},
                                          [](const Row &row) { return row.Address.Address; });
    const Row *own = later == old.begin() ? &old.front() : &later[-1];
    if (std::exchange(last, own) == own)
      continue;
    Row &row = rows.emplace_back(*own);
    row.Address.Address = routine.after.begin + instruction.offset;
    row.PrologueEnd = used.insert(own).second && row.PrologueEnd;
  }
}

/// The last row ends the sequence.
std::vector<Row> movedSequence(std::span<const Row> old, const CodeMap &map) {
  std::vector<Row> rows;
  std::span<const Row> body = old.first(old.size() - 1);
  const CodeMap::Rewritten *done = nullptr;
  for (const Row &row : body) {
    const CodeMap::Rewritten *routine = map.rewrittenAt(row.Address.Address);
    if (!routine)
      rows.emplace_back(row).Address.Address = map.begin(row.Address.Address);
    else if (std::exchange(done, routine) != routine)
      addRowsOfRewritten(*routine, body, rows);
  }
  uint64_t end = old.back().Address.Address;
  if (done && end < done->before.end)
    throw Unkept("a sequence of its line table ends inside a function");
  rows.emplace_back(old.back()).Address.Address = map.map({old.front().Address.Address, end}).end;
  return rows;
}

/// All that follows the opcode that sets the first address.
std::string encodeSequence(std::span<const Row> rows,
                           const llvm::DWARFDebugLine::Prologue &header) {
  std::string bytes;
  llvm::raw_string_ostream out(bytes);
  auto put = [&](bool isNeeded, char opcode, std::optional<uint64_t> operand = {}) {
    if (isNeeded)
      out << opcode;
    if (isNeeded && operand)
      llvm::encodeULEB128(*operand, out);
  };
  Row state(header.DefaultIsStmt != 0);
  state.Address = rows.front().Address;
  for (const Row &row : rows) {
    uint64_t distance = row.Address.Address - state.Address.Address;
    if (row.Address.Address < state.Address.Address || distance % header.MinInstLength != 0)
      throw Unkept("its line table is out of order");
    put(distance != 0, DW_LNS_advance_pc, distance / header.MinInstLength);
    if (row.EndSequence)
      break;
    put(row.File != state.File, DW_LNS_set_file, row.File);
    put(row.Column != state.Column, DW_LNS_set_column, row.Column);
    put(row.Isa != state.Isa, DW_LNS_set_isa, row.Isa);
    put(row.IsStmt != state.IsStmt, DW_LNS_negate_stmt);
    put(row.BasicBlock, DW_LNS_set_basic_block);
    put(row.PrologueEnd, DW_LNS_set_prologue_end);
    put(row.EpilogueBegin, DW_LNS_set_epilogue_begin);
    put(row.Discriminator != 0, DW_LNS_extended_op, 1 + llvm::getULEB128Size(row.Discriminator));
    put(row.Discriminator != 0, DW_LNE_set_discriminator, row.Discriminator);
    put(row.Line != state.Line, DW_LNS_advance_line);
    if (row.Line != state.Line)
      llvm::encodeSLEB128(int64_t{row.Line} - state.Line, out);
    put(true, DW_LNS_copy);
    state = row;
  }
  return bytes.append(EndSequence);
}

} // namespace

// Each sequence keeps the opcode that sets its address, and with that any relocation.
void moveLineTable(const llvm::DWARFDebugLine::LineTable &table, uint64_t offset,
                   const CodeMap &map, DwarfSection &section) {
  const llvm::DWARFDebugLine::Prologue &header = table.Prologue;
  if (header.MinInstLength == 0)
    throw Unkept("its line table is damaged");
  uint64_t end = offset + header.sizeofTotalLength() + header.TotalLength;
  Patch pending{offset + header.getLength(), 0, ""};
  for (auto first = table.Rows.begin(); first != table.Rows.end();) {
    auto last =
        std::find_if(first, table.Rows.end(), [](const Row &row) { return row.EndSequence; });
    std::string opcode(SetAddress);
    append(opcode, first->Address.Address);
    size_t at = section.bytes.find(opcode, pending.offset);
    if (last == table.Rows.end() || at >= end)
      throw Unkept("a sequence of its line table lacks its start or its end");
    std::vector<Row> rows = movedSequence({first, last + 1}, map);
    pending.length = at - pending.offset;
    section.replace(std::exchange(pending, {at + opcode.size(), 0, encodeSequence(rows, header)}));
    section.set(at + SetAddress.size(), rows.front().Address.Address);
    first = last + 1;
  }
  pending.length = end - pending.offset;
  section.replace(std::move(pending));
}

} // namespace gcnweave
