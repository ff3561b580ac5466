#include "target/meaning.h"

namespace gcnweave {
namespace {

uint32_t fieldOf(uint32_t value, uint32_t from, uint32_t width) {
  return width >= 32 ? value >> (from & 31) : value >> (from & 31) & ((1U << width) - 1);
}

uint32_t shiftArithmetically(uint32_t value, uint32_t by) {
  return static_cast<uint32_t>(static_cast<int32_t>(value) >> (by & 31));
}

constexpr uint32_t ByteBits = 8, ByteMask = 0xff;
/// A selector's byte picks one of eight bytes, or from here on the sign of one, 0, or all ones.
constexpr uint32_t PicksSign = 8, PicksZero = 12;

uint32_t permute(uint32_t high, uint32_t low, uint32_t selector) {
  uint64_t bytes = uint64_t{high} << 32 | low;
  uint32_t result = 0;
  for (uint32_t bit = 0; bit < 32; bit += ByteBits) {
    uint32_t pick = selector >> bit & ByteMask, byte = pick == PicksZero ? 0 : ByteMask;
    if (pick < PicksSign)
      byte = bytes >> (pick * ByteBits) & ByteMask;
    else if (pick < PicksZero)
      byte *= bytes >> ((pick - PicksSign + 1) * HalfWordBits - 1) & 1;
    result |= byte << bit;
  }
  return result;
}

} // namespace

std::optional<uint32_t> withOtherHalf(uint32_t selector, int source, Half half) {
  constexpr uint32_t OfFirstSource = 4, OfHighHalf = 2;
  uint32_t other = selector;
  for (uint32_t bit = 0; bit < 32; bit += ByteBits) {
    uint32_t pick = selector >> bit & ByteMask;
    if (pick >= PicksSign && pick < PicksZero)
      return std::nullopt;
    if (pick >= PicksZero || ((pick & OfFirstSource) != 0) != (source == 0))
      continue;
    if (((pick & OfHighHalf) != 0) != (half == Half::High))
      return std::nullopt;
    other ^= OfHighHalf << bit;
  }
  return other == selector ? std::nullopt : std::optional(other);
}

std::optional<uint32_t> evaluate(Primitive primitive, uint32_t a, uint32_t b, uint32_t c) {
  switch (primitive) {
  case Primitive::Add:
    return a + b;
  case Primitive::Sub:
    return a - b;
  case Primitive::Mul:
    return a * b;
  case Primitive::And:
    return a & b;
  case Primitive::Or:
    return a | b;
  case Primitive::Xor:
    return a ^ b;
  case Primitive::Shl:
    return a << (b & 31);
  case Primitive::Lshr:
    return a >> (b & 31);
  case Primitive::Ashr:
    return shiftArithmetically(a, b);
  case Primitive::Field:
    return fieldOf(a, b, c);
  case Primitive::SignedField:
    return c == 0 ? 0 : shiftArithmetically(shiftArithmetically(a, b) << (32 - c), 32 - c);
  case Primitive::Equal:
    return a == b ? 1 : 0;
  case Primitive::LessUnsigned:
    return a < b ? 1 : 0;
  case Primitive::LessSigned:
    return static_cast<int32_t>(a) < static_cast<int32_t>(b) ? 1 : 0;
  case Primitive::Select:
    return a != 0 ? b : c;
  case Primitive::Permute:
    return permute(a, b, c);
  case Primitive::Carry:
    return static_cast<uint32_t>((uint64_t{a} + b + c) >> 32);
  default:
    return std::nullopt;
  }
}

} // namespace gcnweave
