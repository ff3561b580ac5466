// The fields of an instruction's machine code, as the "Microcode Formats" chapter of AMD's ISA
// guides lays them out. Modifiers are read here, because bits do not change with LLVM's printer.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace gcnweave {

enum class Format : uint8_t {
  /// Scalar ALU with register or literal sources.
  Sop,
  /// Scalar ALU with a 16-bit number.
  Sopk,
  /// Program control.
  Sopp,
  Smem,
  /// VOP1, VOP2 and VOPC, which have no modifiers.
  Vop,
  Sdwa,
  Dpp,
  Vop3,
  Vop3p,
  Ds,
  Flat,
  Scratch,
  Global,
  Buffer,
  /// Images, exports and interpolation.
  Graphics,
};

/// Of VOP3 and VOP3P. In a mask, bit i belongs to source i.
struct Modifiers {
  /// In VOP3, this bit of `select` is the destination's.
  static constexpr uint8_t DestinationSelect = 8;

  uint8_t negate = 0;
  /// In VOP3P: negates the sources of the high half.
  uint8_t absolute = 0;
  uint8_t select = 0;
  uint8_t selectHigh = 0;
  uint8_t outputScale = 0;
  bool clamp = false;

  bool operator==(const Modifiers &) const = default;
};

/// What SDWA takes of a register. The values are those of its fields.
enum class SubWord : uint8_t { Byte0, Byte1, Byte2, Byte3, Low, High, Whole };

struct Encoding {
  Encoding() = default;
  /// `hasCarryOut`: a VOP3 with a second, scalar result, which takes the place of two modifiers.
  Encoding(std::span<const uint8_t> bytes, bool hasCarryOut, bool hasAgprField);

  /// The table of `v_bitop3`, which takes the place of three modifiers.
  int truthTable() const;

  Format format = Format::Graphics;
  int size = 0;
  Modifiers modifiers;
  /// Of SOPK and SOPP.
  uint16_t immediate = 0;

  /// Of SDWA: writes less than a whole register, and whether it keeps the rest.
  bool writesPart = false;
  bool preservesRest = false;
  /// Of SDWA, if it neither extends a sign nor has a modifier: the destination's, then the
  /// sources'.
  std::optional<std::array<SubWord, 3>> plainParts;
  /// Of an MFMA with mixed formats: an input has 8 bits an element.
  bool hasByteInput = false;

  /// Of memory instructions. In `Ds`, the two 8-bit fields as one number.
  int offset = 0;
  /// Later targets call these sc0, nt and sc1.
  enum CacheBit : uint8_t { Glc = 1, Slc = 2, Scc = 4 };
  uint8_t cachePolicy = 0;
  bool coherent = false;
  bool toLds = false;
  /// Of buffers: the vector address holds an index.
  bool indexed = false;
  /// Uses GDS, or returns a status beside its result.
  bool exotic = false;
};

} // namespace gcnweave
