// One-block MFMAs. Lane l holds row (or column) l % side of each input, and the (l / side)-th run
// of consecutive k. Of the result it holds column l % side.
#include "emulator/numbers.h"
#include "emulator/wave.h"

namespace emulator {
namespace {

/// side x depth, row by row.
std::vector<double> gather(Wave &wave, const Instruction &in, const Operand &operand, int side,
                           int depth) {
  int perLane = side * depth / Lanes, bits = 32 * operand.count / perLane;
  bool brain = has(in.name, "bf16"), integer = in.name.ends_with("i8"),
       gfx942 = wave.program.target == "gfx942";
  std::vector<double> matrix(static_cast<size_t>(side) * depth);
  for (int lane = 0; lane < Lanes; ++lane)
    for (int e = 0; e < perLane; ++e) {
      uint32_t raw = wave.vector(operand.index + e * bits / 32)[lane] >> (e * bits % 32);
      double &value = matrix[lane % side * depth + lane / side * perLane + e];
      if (bits >= 32)
        value = bits == 64 ? std::bit_cast<double>(wave.read(operand, lane)) : toFloat(raw);
      else if (bits == 16)
        value = brain ? fromBfloat(raw) : fromHalf(raw);
      else
        value = integer ? static_cast<float>(static_cast<int8_t>(raw)) : fromFp8(raw & 255, gfx942);
    }
  return matrix;
}

} // namespace

void runMatrix(Wave &wave, const Instruction &in) {
  size_t shapeAt = in.name.find('_', 7) + 1;
  int side = std::stoi(in.name.substr(shapeAt));
  int depth = std::stoi(in.name.substr(in.name.find('x', in.name.find('x', shapeAt) + 1) + 1));
  bool wide = has(in.name, "_f64_"), integer = has(in.name, "_i32_");
  int width = wide ? 2 : 1, results = side * side / Lanes;
  if (in.operands[0].count != results * width || in.has("cbsz") || in.has("blgp") ||
      has(in.name, "bf8"))
    unsupported(in);
  std::vector<double> a = gather(wave, in, in.operands[1], side, depth),
                      b = gather(wave, in, in.operands[2], side, depth);
  auto slice = [&](Operand operand, int r) {
    operand.index += r * width;
    operand.count = width;
    return operand;
  };
  std::vector<PerLane<uint64_t>> out(results);
  for (int r = 0; r < results; ++r) {
    Operand accumulator = slice(in.operands[3], r);
    for (int lane = 0; lane < Lanes; ++lane) {
      int row = wide ? 4 * r + lane / side : r / 4 * 8 + lane / side * 4 + r % 4;
      uint64_t old = wave.read(accumulator, lane);
      double sum = 0;
      for (int k = 0; k < depth; ++k)
        sum += a[row * depth + k] * b[lane % side * depth + k];
      if (wide)
        out[r][lane] = std::bit_cast<uint64_t>(sum + std::bit_cast<double>(old));
      else
        out[r][lane] = integer ? old + static_cast<int64_t>(sum)
                               : fromFloat(static_cast<float>(sum + toFloat(old)));
    }
  }
  for (int r = 0; r < results; ++r) {
    Operand destination = slice(in.operands[0], r);
    for (int lane = 0; lane < Lanes; ++lane)
      wave.write(destination, out[r][lane], lane);
  }
}

} // namespace emulator
