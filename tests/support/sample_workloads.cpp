// What each family of samples computes, by the comments in samples/src.
#include "support/text.h"
#include "support/workload.h"

#include <cmath>

namespace gcnweave::test {
namespace {

std::string typeOf(const Sample &sample) {
  std::string name = sample.name();
  size_t at = name.find('_', name.find('_') + 1) + 1;
  return name.substr(at, name.find('-', at) - at);
}

int nibble(uint32_t word, int index) { return static_cast<int>(word >> (4 * index) & 15) - 8; }

Workload gemm(const Sample &sample, int steps, const std::string &kernel) {
  std::string type = typeOf(sample);
  bool triton = sample.name().starts_with("triton");
  int m = sample.size("BM"), n = sample.size("BN"), k = sample.size("BK") * steps;
  k *= contains(sample.row.at("options"), "gemm_direct") ? 2 : 1;
  k -= sample.option("TAIL") == "True" ? 16 : 0;
  std::string output = type == "i8"                      ? "i32"
                       : type == "f64"                   ? type
                       : !triton                         ? "f32"
                       : type == "bf16" || type == "f32" ? type
                                                         : "f16";
  Workload work = gemmWorkload(type, output, m, n, k, sample.option("NT") != "False");
  if (triton)
    work.launch.addNumbers({m});
  work.launch.addNumbers({n, k});
  for (double &value : work.expected)
    value = kernel == "gemm_relu" ? std::max(value, 0.0) : value;
  return work;
}

Workload scaledGemm(const Sample &sample, int steps, const std::string &) {
  int m = sample.size("BM"), n = sample.size("BN"), tile = sample.size("BK"), k = tile * steps;
  Workload work;
  std::vector<double> a = work.addInput(typeOf(sample), size_t(m) * k),
                      b = work.addInput(typeOf(sample), size_t(n) * k),
                      scaleA = work.addInput("f32", size_t(steps) * m),
                      scaleB = work.addInput("f32", size_t(steps) * n);
  work.addOutput("f32", size_t(m) * n);
  work.launch.addNumbers({m, n, k});
  for (int i = 0; i < m * n; ++i)
    for (int x = 0; x < k; ++x)
      work.expected[i] += a[i / n * k + x] * b[i % n * k + x] * scaleA[x / tile * m + i / n] *
                          scaleB[x / tile * n + i % n];
  return work;
}

Workload gatherGemm(const Sample &sample, int steps, const std::string &) {
  constexpr int LastRow = 7;
  int m = sample.size("BM"), n = sample.size("BN"), k = sample.size("BK") * steps;
  Workload work;
  std::vector<double> a = work.addInput(typeOf(sample), size_t(m) * k),
                      b = work.addInput(typeOf(sample), size_t(LastRow + 1) * n),
                      rows = work.addInput("i32", k, LastRow);
  work.addOutput(typeOf(sample), size_t(m) * n);
  work.launch.addNumbers({n, k});
  for (int i = 0; i < m * n; ++i)
    for (int x = 0; x < k; ++x)
      if (int row = static_cast<int>(rows[x]); row >= 0)
        work.expected[i] += a[i / n * k + x] * b[row * n + i % n];
  return work;
}

Workload persistentGemm(const Sample &sample, int steps, const std::string &) {
  int m = 2 * sample.size("BM"), n = sample.size("BN"), k = sample.size("BK") * steps;
  Workload work = gemmWorkload(typeOf(sample), typeOf(sample), m, n, k);
  work.launch.addNumbers({m, n, k});
  return work;
}

/// Goes both ways at its branch, from two steps on.
Workload decayedGemm(const Sample &sample, int steps, const std::string &) {
  constexpr int Period = 2;
  int m = sample.size("BM"), n = sample.size("BN"), tile = sample.size("BK"), k = tile * steps;
  Workload work;
  std::vector<double> a = work.addInput(typeOf(sample), size_t(m) * k),
                      b = work.addInput(typeOf(sample), size_t(n) * k);
  work.addOutput("f32", size_t(m) * n);
  work.launch.addNumbers({n, k, Period});
  for (int i = 0; i < m * n; ++i)
    for (int x = 0; x < k; ++x) {
      if (x % (Period * tile) == 0)
        work.expected[i] /= 2;
      work.expected[i] += a[i / n * k + x] * b[i % n * k + x];
    }
  return work;
}

/// The input of a convolution, or 0 outside the image.
double pixelAt(const std::vector<double> &x, int image, int h, int w, int c,
               std::array<int, 3> shape) {
  auto [height, width, channels] = shape;
  return h < 0 || w < 0 || h >= height || w >= width
             ? 0
             : x[((image * height + h) * width + w) * channels + c];
}

Workload wgrad(const Sample &sample, int steps, const std::string &kernel) {
  int tiles = steps + 1, pad = kernel == "wgrad_padded" ? 1 : 0, r = 2, ho = 4, wo = 8, h = 5 - pad,
      w = 9 - pad;
  int k = sample.size("BM"), columns = sample.size("BN"), c = columns / (r * r);
  Workload work;
  std::vector<double> x = work.addInput(typeOf(sample), size_t(tiles) * h * w * c);
  std::vector<double> dy = work.addInput(typeOf(sample), size_t(tiles) * ho * wo * k);
  work.addOutput("f32", size_t(k) * columns);
  work.launch.addNumbers({tiles, h, w, c, k, r, ho, wo, 1, pad, tiles});
  for (int i = 0; i < k * columns; ++i)
    for (int p = 0, tap = i % columns / c; p < tiles * ho * wo; ++p)
      work.expected[i] +=
          dy[p * k + i / columns] * pixelAt(x, p / wo / ho, p / wo % ho + tap / r - pad,
                                            p % wo + tap % r - pad, i % c, {h, w, c});
  return work;
}

Workload conv(const Sample &sample, int steps, const std::string &) {
  int pixels = sample.size("BM"), k = sample.size("BN"), c = sample.size("BK") * (1 + steps % 2),
      side = 8, r = 3;
  Workload work;
  std::vector<double> x = work.addInput(typeOf(sample), size_t(pixels) * c, 1);
  std::vector<double> f = work.addInput(typeOf(sample), size_t(k) * r * r * c, 1);
  work.addOutput(typeOf(sample), size_t(pixels) * k);
  work.launch.addNumbers({pixels, side, side, c, k, side, side, 1, 1});
  for (int i = 0; i < pixels * k; ++i)
    for (int j = 0, p = i / k; j < r * r * c; ++j)
      work.expected[i] +=
          f[i % k * r * r * c + j] * pixelAt(x, p / side / side, p / side % side + j / c / r - 1,
                                             p % side + j / c % r - 1, j % c, {side, side, c});
  return work;
}

Workload attention(const Sample &sample, int steps, const std::string &) {
  int rows = sample.size("BM"), d = sample.size("D"), s = rows * std::min(steps, 3);
  bool causal = sample.option("CAUSAL") == "True";
  Workload work;
  std::string type = typeOf(sample);
  std::vector<double> q = work.addInput(type, size_t(s) * d, 1),
                      k = work.addInput(type, size_t(s) * d, 1),
                      v = work.addInput(type, size_t(s) * d);
  work.addOutput(type, size_t(s) * d);
  work.launch.addNumbers({s});
  work.launch.grid[0] = s / rows;
  work.tolerance = type == "f16" ? 0.004 : 0.02;
  for (int m = 0; m < s; ++m) {
    double total = 0;
    for (int n = 0; n < (causal ? m + 1 : s); ++n) {
      double score = 0;
      for (int x = 0; x < d; ++x)
        score += q[m * d + x] * k[n * d + x];
      double weight = std::exp(score / std::sqrt(d));
      total += weight;
      for (int x = 0; x < d; ++x)
        work.expected[m * d + x] += weight * v[n * d + x];
    }
    for (int x = 0; x < d; ++x)
      work.expected[m * d + x] /= total;
  }
  return work;
}

Workload w4a16(const Sample &sample, int steps, const std::string &) {
  int m = sample.size("BM"), n = sample.size("BN"), k = 128 * steps;
  Workload work;
  std::vector<double> a = work.addInput("f16", size_t(m) * k);
  std::vector<uint32_t> w = work.addWords(size_t(n) * k / 8);
  std::vector<double> scale = work.addInput("f16", size_t(steps) * n);
  work.addOutput("f16", size_t(m) * n);
  work.launch.addNumbers({m, n, k});
  for (int i = 0; i < m * n; ++i)
    for (int x = 0; x < k; ++x)
      work.expected[i] +=
          a[i / n * k + x] * nibble(w[(i % n * k + x) / 8], x % 8) * scale[x / 128 * n + i % n];
  return work;
}

Workload gemv(const Sample &sample, int steps, const std::string &kernel) {
  bool triton = kernel == "gemv_q4", rows = kernel == "gemv_rows";
  int n = triton ? sample.size("BN") : rows ? 4 * sample.size("ROWS") : 64 * sample.size("COLS");
  int k = rows ? 2048 * steps - 1024 : 128 * steps; // Half of the lanes sit out the last trip.
  Workload work;
  std::vector<double> x = triton ? work.addInput("f16", k) : std::vector<double>{};
  std::vector<uint32_t> w = work.addWords(size_t(n) * k / 8);
  std::vector<double> scale = work.addInput("f16", size_t(n) * k / 128);
  x = triton ? x : work.addInput("f16", k);
  work.addOutput(triton ? "f16" : "f32", n);
  work.launch.addNumbers({n, k});
  for (int i = 0; i < n; ++i)
    for (int j = 0; j < k; ++j)
      work.expected[i] +=
          x[j] * scale[rows ? (i * k + j) / 128 : j / 128 * n + i] *
          nibble(w[rows ? (i * k + j) / 8 : j / 8 * n + i], triton ? j % 8 : j % 8 / 2 + j % 2 * 4);
  return work;
}

Workload layerNorm(const Sample &sample, int steps, const std::string &) {
  int n = sample.size("BN") * steps - 512;
  Workload work;
  std::vector<double> x = work.addInput("f16", n), gain = work.addInput("f16", n),
                      bias = work.addInput("f16", n);
  work.addOutput("f16", n);
  work.launch.addNumbers({n});
  work.tolerance = 0.008;
  double mean = 0, square = 0;
  for (double value : x) {
    mean += value / n;
    square += value * value / n;
  }
  for (int i = 0; i < n; ++i)
    work.expected[i] = (x[i] - mean) / std::sqrt(square - mean * mean + 1e-5) * gain[i] + bias[i];
  return work;
}

Workload softmax(const Sample &, int steps, const std::string &) {
  int n = 512 * steps;
  Workload work;
  std::vector<double> x = work.addInput("f32", n);
  work.addOutput("f32", n);
  work.launch.addNumbers({n});
  work.tolerance = 1e-7;
  double total = 0;
  for (double value : x)
    total += std::exp(value);
  for (int i = 0; i < n; ++i)
    work.expected[i] = std::exp(x[i]) / total;
  return work;
}

} // namespace

std::vector<Workload> workloadsFor(const Sample &sample, int steps) {
  static const std::map<std::string, Workload (*)(const Sample &, int, const std::string &)>
      families = {{"gemm", gemm},
                  {"wgrad", wgrad},
                  {"conv", conv},
                  {"attn", attention},
                  {"w4a16", w4a16},
                  {"gemvq4", gemv},
                  {"layernorm", layerNorm},
                  {"softmax", softmax},
                  {"scaled", scaledGemm},
                  {"gather", gatherGemm},
                  {"persistent", persistentGemm},
                  {"flattened", persistentGemm},
                  {"decayed", decayedGemm}};
  std::vector<Workload> all;
  for (const auto &[kernel, fields] : emulator::Program(sample.text()).descriptors) {
    if (kernel.empty())
      continue;
    Workload &work = all.emplace_back(families.at(sample.row.at("family"))(sample, steps, kernel));
    work.launch.kernel = kernel;
    work.launch.threads[0] = kernel == "gemv_rows"      ? 256
                             : kernel == "gemv_columns" ? 64
                                                        : sample.number("workgroup_size");
    work.launch.dynamicLds = sample.number("dynamic_lds_bytes");
  }
  return all;
}

} // namespace gcnweave::test
