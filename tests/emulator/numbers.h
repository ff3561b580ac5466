// The number formats of the GPU.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace emulator {

inline float toFloat(uint64_t bits) { return std::bit_cast<float>(static_cast<uint32_t>(bits)); }
inline uint32_t fromFloat(float value) { return std::bit_cast<uint32_t>(value); }

inline float decodeSmall(uint32_t bits, int exponentBits, int fractionBits, int bias) {
  int exponent = static_cast<int>(bits >> fractionBits & ((1U << exponentBits) - 1));
  auto fraction = static_cast<float>((bits & ((1U << fractionBits) - 1)) |
                                     (exponent > 0 ? 1U << fractionBits : 0));
  float size = std::ldexp(fraction, std::max(exponent, 1) - bias - fractionBits);
  return (bits >> (exponentBits + fractionBits) & 1) != 0 ? -size : size;
}

inline float fromHalf(uint64_t bits) {
  if ((bits & 0x7c00) == 0x7c00)
    return toFloat((bits & 0x8000) << 16 | 0x7f800000 | (bits & 0x3ff) << 13);
  return decodeSmall(bits & 0xffff, 5, 10, 15);
}

inline uint32_t toHalf(float value) {
  uint32_t sign = std::signbit(value) ? 0x8000 : 0;
  float size = std::fabs(value);
  if (!(size < 65520))
    return sign | (std::isnan(value) ? 0x7e00 : 0x7c00);
  int exponent = size == 0 ? -14 : std::max(std::ilogb(size), -14);
  return sign | (((exponent + 14) << 10) +
                 static_cast<int>(std::nearbyint(std::ldexp(size, 10 - exponent))));
}

inline float fromBfloat(uint64_t bits) { return toFloat(bits << 16); }
inline uint32_t toBfloat(float value) {
  uint32_t bits = fromFloat(value);
  return std::isnan(value) ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

/// E4M3. gfx942's variant has a bias that is one higher.
inline float fromFp8(uint32_t bits, bool gfx942) { return decodeSmall(bits, 4, 3, gfx942 ? 8 : 7); }

} // namespace emulator
