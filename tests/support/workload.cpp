#include "support/workload.h"

#include "emulator/numbers.h"

#include <fmt/format.h>

namespace gcnweave::test {
namespace {

size_t bytesOf(const std::string &type) {
  return std::stoul(type.substr(type.find_first_of("0123456789"))) / 8;
}

uint64_t encode(const std::string &type, double value) {
  auto single = static_cast<float>(value);
  if (type.starts_with("fp8")) {
    uint32_t bits = 0;
    while (emulator::fromFp8(bits, type == "fp8fnuz") != single)
      ++bits;
    return bits;
  }
  if (type[0] == 'i')
    return static_cast<int64_t>(value);
  if (type == "f64")
    return std::bit_cast<uint64_t>(value);
  return type == "f32"   ? emulator::fromFloat(single)
         : type == "f16" ? emulator::toHalf(single)
                         : emulator::toBfloat(single);
}

double decode(const std::string &type, uint64_t bits) {
  if (type == "i32")
    return static_cast<int32_t>(bits);
  if (type == "f64")
    return std::bit_cast<double>(bits);
  return type == "f32"   ? emulator::toFloat(bits)
         : type == "f16" ? emulator::fromHalf(bits)
                         : emulator::fromBfloat(bits & 0xffff);
}

} // namespace

std::vector<double> Workload::addInput(const std::string &type, size_t count, int size) {
  std::vector<uint64_t> codes;
  for (int value = -size; value <= size; ++value)
    codes.push_back(encode(type, value));
  std::vector<double> values(count);
  size_t width = bytesOf(type);
  std::vector<std::byte> raw(count * width);
  for (size_t i = 0; i < count; ++i) {
    size_t choice = random() % codes.size();
    values[i] = static_cast<double>(choice) - size;
    std::memcpy(&raw[i * width], &codes[choice], width);
  }
  launch.addPointer(memory.add(raw));
  return values;
}

std::vector<uint32_t> Workload::addWords(size_t count) {
  std::vector<uint32_t> words(count);
  std::ranges::generate(words, std::ref(random));
  launch.addPointer(memory.add(words));
  return words;
}

void Workload::addOutput(const std::string &type, size_t count) {
  outputType = type;
  expected.resize(count);
  output = memory.add(std::vector<uint8_t>(count * bytesOf(type), 0x77));
  launch.addPointer(output);
}

std::vector<double> Workload::results(const emulator::Memory &after) const {
  std::vector<std::byte> raw = after.read<std::byte>(output);
  std::vector<double> values;
  for (size_t at = 0, width = bytesOf(outputType); at < raw.size(); at += width) {
    uint64_t bits = 0;
    std::memcpy(&bits, &raw[at], width);
    values.push_back(decode(outputType, bits));
  }
  return values;
}

std::string Workload::mismatch(const emulator::Memory &after) const {
  std::vector<double> got = results(after);
  for (size_t i = 0; i < expected.size(); ++i)
    if (!(std::abs(got[i] - decode(outputType, encode(outputType, expected[i]))) <= tolerance))
      return fmt::format("element {} is {}, not {}", i, got[i], expected[i]);
  return "";
}

Workload gemmWorkload(const std::string &type, const std::string &outputType, int m, int n, int k,
                      bool transposed) {
  Workload work;
  std::vector<double> a = work.addInput(type, size_t(m) * k),
                      b = work.addInput(type, size_t(n) * k);
  work.addOutput(outputType, size_t(m) * n);
  for (int i = 0; i < m * n; ++i)
    for (int x = 0; x < k; ++x)
      work.expected[i] += a[i / n * k + x] * b[transposed ? i % n * k + x : x * n + i % n];
  return work;
}

} // namespace gcnweave::test
