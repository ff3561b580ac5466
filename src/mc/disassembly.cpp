#include "mc/disassembly.h"

#include "support/bytes.h"
#include "support/text.h"
#include "target/registers.h"

#include <charconv>

namespace gcnweave {

namespace {

// Scalar instructions, with their register fields at zero.
constexpr uint32_t GetPc = 0xbe801c00, SetPc = 0xbe801d00;
constexpr uint32_t AddLow = 0x80000000, AddSigned = 0x81000000, AddHigh = 0x82000000;
constexpr int ResultShift = 16, SecondSourceShift = 8;
constexpr uint32_t ResultField = 0x7f << ResultShift, Literal = 0xff, InlineFour = 0x84;

uint32_t wordAt(std::string_view bytes, size_t offset) {
  return offset + WordBytes <= bytes.size() ? load<uint32_t>(bytes, offset) : 0;
}

} // namespace

bool isPadding(uint32_t word) {
  constexpr uint32_t CodeEnd = 0xbf9f0000;
  return word == NopWord || word == CodeEnd || word == 0;
}

bool startsWithGetPc(std::string_view bytes) {
  // Its source field is not used.
  return (wordAt(bytes, 0) & ~ResultField & ~Literal) == GetPc;
}

std::optional<AddressSequence> addressSequenceAt(std::string_view bytes) {
  using Sequence = AddressSequence;
  uint32_t low = (wordAt(bytes, 0) & ResultField) >> ResultShift;
  auto adds = [&](int literal, uint32_t opcode, uint32_t r) {
    return wordAt(bytes, literal - WordBytes) ==
           (opcode | r << ResultShift | Literal << SecondSourceShift | r);
  };
  if (bytes.size() < Sequence::Size || !startsWithGetPc(bytes) ||
      !adds(Sequence::LowHalf, AddLow, low) || !adds(Sequence::HighHalf, AddHigh, low + 1))
    return std::nullopt;
  uint64_t distance =
      uint64_t{wordAt(bytes, Sequence::HighHalf)} << 32 | wordAt(bytes, Sequence::LowHalf);
  return Sequence{static_cast<int64_t>(distance), wordAt(bytes, Sequence::Size) == (SetPc | low)};
}

std::optional<int64_t> tensileDistanceAt(std::string_view bytes) {
  if (!startsWithGetPc(bytes) || (wordAt(bytes, AddressSequence::Base) & ~ResultField) !=
                                     (AddSigned | InlineFour << SecondSourceShift | Literal))
    return std::nullopt;
  return int64_t{static_cast<int32_t>(wordAt(bytes, AddressSequence::LowHalf))} + WordBytes;
}

std::optional<NumericBranch> numericBranch(std::string_view statement) {
  size_t space = statement.find_first_of(" \t");
  if (!startsWithAny(statement, {"s_branch", "s_cbranch_"}) || space == std::string_view::npos)
    return std::nullopt;
  std::string number(trim(statement.substr(space)));
  int words = 0;
  if (std::from_chars(number.data(), number.data() + number.size(), words).ec != std::errc())
    return std::nullopt;
  return NumericBranch{std::string(statement.substr(0, space)),
                       (int64_t{static_cast<int16_t>(words)} + 1) * WordBytes};
}

} // namespace gcnweave
