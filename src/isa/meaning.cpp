#include "isa/meaning.h"

namespace gcnweave {
namespace {

uint32_t fieldOf(uint32_t value, uint32_t from, uint32_t width) {
  return width >= 32 ? value >> (from & 31) : value >> (from & 31) & ((1U << width) - 1);
}

uint32_t shiftArithmetically(uint32_t value, uint32_t by) {
  return static_cast<uint32_t>(static_cast<int32_t>(value) >> (by & 31));
}

} // namespace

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
  case Primitive::Carry:
    return static_cast<uint32_t>((uint64_t{a} + b + c) >> 32);
  default:
    return std::nullopt;
  }
}

} // namespace gcnweave
