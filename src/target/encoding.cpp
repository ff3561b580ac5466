#include "target/encoding.h"

#include <algorithm>

namespace gcnweave {
namespace {

constexpr int Sdwa = 0xf9, Dpp = 0xfa;
constexpr int ExtendSign = 1, PreserveUnused = 2;
/// In the format fields of an MFMA, 0 and 1 are fp8 and bf8.
constexpr int FirstNarrowFormat = 2;

/// Up to 64 bits of machine code.
struct Bits {
  uint64_t value;

  int field(int high, int low) const {
    return static_cast<int>(value >> low & ((uint64_t{1} << (high - low + 1)) - 1));
  }
  uint8_t mask(int high, int low) const { return static_cast<uint8_t>(field(high, low)); }
  int signedField(int high, int low) const {
    return field(high - 1, low) - (field(high, high) << (high - low));
  }
  bool bit(int at) const { return field(at, at) != 0; }
};

Format formatOf(Bits bits) {
  if (!bits.bit(31)) {
    int source = bits.field(8, 0);
    return source == Sdwa ? Format::Sdwa : source == Dpp ? Format::Dpp : Format::Vop;
  }
  if (!bits.bit(30)) {
    if (bits.field(31, 23) == 0b101111111)
      return Format::Sopp;
    return bits.field(31, 28) == 0b1011 && bits.field(27, 23) < 0b11101 ? Format::Sopk
                                                                        : Format::Sop;
  }
  switch (bits.field(31, 26)) {
  case 0b110000:
    return Format::Smem;
  case 0b110100:
    return bits.field(25, 23) == 0b111 ? Format::Vop3p : Format::Vop3;
  case 0b110110:
    return Format::Ds;
  case 0b110111:
    return bits.bit(15) ? Format::Global : bits.bit(14) ? Format::Scratch : Format::Flat;
  case 0b111000:
  case 0b111010:
    return Format::Buffer;
  default:
    return Format::Graphics;
  }
}

void setCachePolicy(Encoding &encoding, bool glc, bool slc, bool scc) {
  encoding.cachePolicy = static_cast<uint8_t>(
      (glc ? Encoding::Glc : 0) | (slc ? Encoding::Slc : 0) | (scc ? Encoding::Scc : 0));
  encoding.coherent = glc || scc;
}

void readBuffer(Encoding &encoding, Bits bits, bool hasAgprField) {
  bool typed = bits.bit(27);
  encoding.offset = bits.field(11, 0);
  encoding.indexed = bits.bit(13);
  encoding.toLds = !typed && bits.bit(16);
  encoding.exotic = !hasAgprField && bits.bit(55);
  setCachePolicy(encoding, bits.bit(14), bits.bit(typed ? 54 : 17), bits.bit(typed ? 53 : 15));
}

} // namespace

Encoding::Encoding(std::span<const uint8_t> bytes, bool hasCarryOut, bool hasAgprField)
    : size(static_cast<int>(bytes.size())) {
  // An MFMA with scales has eight bytes for those, and then the usual eight.
  constexpr size_t Usual = 8, Scaled = 16;
  bytes = bytes.size() == Scaled ? bytes.last(Usual) : bytes.first(std::min(bytes.size(), Usual));
  Bits bits{0};
  for (size_t i = 0; i < bytes.size(); ++i)
    bits.value |= uint64_t{bytes[i]} << (8 * i);

  format = formatOf(bits);
  switch (format) {
  case Format::Sopk:
  case Format::Sopp:
    immediate = static_cast<uint16_t>(bits.field(15, 0));
    break;
  case Format::Sdwa: {
    bool isComparison = bits.field(31, 25) == 0b0111110;
    writesPart = !isComparison && SubWord(bits.field(42, 40)) != SubWord::Whole;
    preservesRest = writesPart && bits.field(44, 43) == PreserveUnused;
    bool isModified = bits.field(44, 43) == ExtendSign || bits.field(47, 45) != 0 ||
                      bits.field(53, 51) != 0 || bits.field(61, 59) != 0;
    if (!isComparison && !isModified)
      plainParts = {SubWord(bits.field(42, 40)), SubWord(bits.field(50, 48)),
                    SubWord(bits.field(58, 56))};
    break;
  }
  case Format::Vop3:
    modifiers = {.negate = bits.mask(63, 61),
                 .absolute = hasCarryOut ? uint8_t{0} : bits.mask(10, 8),
                 .select = hasCarryOut ? uint8_t{0} : bits.mask(14, 11),
                 .outputScale = bits.mask(60, 59),
                 .clamp = bits.bit(15)};
    break;
  case Format::Vop3p:
    modifiers = {.negate = bits.mask(63, 61),
                 .absolute = bits.mask(10, 8),
                 .select = bits.mask(13, 11),
                 .selectHigh = static_cast<uint8_t>(bits.field(14, 14) << 2 | bits.field(60, 59)),
                 .clamp = bits.bit(15)};
    hasByteInput = std::min(bits.field(10, 8), bits.field(63, 61)) < FirstNarrowFormat;
    break;
  case Format::Smem:
    setCachePolicy(*this, bits.bit(16), false, false);
    offset = bits.bit(17) ? bits.signedField(52, 32) : 0;
    break;
  case Format::Ds:
    offset = bits.field(15, 0);
    exotic = bits.bit(16);
    break;
  case Format::Flat:
  case Format::Scratch:
  case Format::Global:
    offset = format == Format::Flat ? bits.field(11, 0) : bits.signedField(12, 0);
    // From gfx942 on, the bit says of a scratch access that it has a vector address.
    toLds = bits.bit(13) && format != Format::Scratch;
    setCachePolicy(*this, bits.bit(16), bits.bit(17), bits.bit(25));
    break;
  case Format::Buffer:
    readBuffer(*this, bits, hasAgprField);
    break;
  default:
    break;
  }
}

int Encoding::truthTable() const {
  return modifiers.outputScale << 6 | modifiers.absolute << 3 | modifiers.negate;
}

} // namespace gcnweave
