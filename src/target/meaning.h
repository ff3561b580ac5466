// What an ALU instruction computes, as operations on 32-bit words, lane by lane. Integer work is
// spelled out. Everything else, all floating point included, is an opaque function of its sources.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gcnweave {

enum class Primitive : uint8_t {
  Constant,
  /// One register of an operand.
  Source,
  /// A register that is no operand: MODE, or half of EXEC.
  State,
  Opaque,
  /// One word of an opaque result that has several.
  Part,
  Add,
  Sub,
  Mul,
  And,
  Or,
  Xor,
  /// Shifts use the low five bits of their amount.
  Shl,
  Lshr,
  Ashr,
  /// (value, lowest bit, width).
  Field,
  SignedField,
  Equal,
  LessUnsigned,
  LessSigned,
  /// (condition, if it is set, if not).
  Select,
  /// (high word, low word, selector): the bytes that `v_perm_b32` picks.
  Permute,
  /// The carry out of the sum of three words, the last of which is 0 or 1.
  Carry,
  /// (a bit in each lane, EXEC's halves): the halves of the mask of those bits.
  MaskLow,
  MaskHigh,
  /// (a mask's halves, EXEC's halves): each lane's own bit.
  LaneBit,
  /// (vector, lane) and (vector, lane, value).
  ReadLane,
  WriteLane,
};

struct Meaning {
  using NodeIndex = uint16_t;

  struct Node {
    Primitive primitive;
    /// A constant, a source's or a part's word, or a register.
    uint32_t number = 0;
    /// Of a source.
    int operand = 0;
    /// Of an opaque function.
    std::string name = {};
    /// Earlier nodes.
    std::vector<NodeIndex> inputs = {};
  };

  std::vector<Node> nodes;
  /// For each register that the instruction writes, in the order of its operands.
  std::vector<NodeIndex> results;
};

/// Empty for the primitives that are not a function of one lane's words.
std::optional<uint32_t> evaluate(Primitive primitive, uint32_t a, uint32_t b, uint32_t c);

/// By which `v_lshl_add_u64` can shift.
constexpr int MostShiftOfShiftAdd = 4;
constexpr uint32_t SignBit = 31;
constexpr uint32_t HalfWordBits = 16, HighHalfMask = 0xffff0000;
/// The selector with which a permute puts the low halves of its two sources side by side.
constexpr uint32_t JoinsLowHalves = 0x05040100;
enum class Half : uint8_t { Low, High };

/// If a permute's selector takes only bytes of that half from its first source (0) or its second
/// (1): the selector that takes those of the other half.
std::optional<uint32_t> withOtherHalf(uint32_t selector, int source, Half half);

} // namespace gcnweave
