// Kernels with no MFMA, as people write them. All take the same arguments, and 256 threads.
// RESTRICT is empty or __restrict. x and w have n floats for each workgroup,
// and index has as many whole numbers.
#include "mfma.h"

#define ARGUMENTS                                                                              \
  const float *RESTRICT x, const float *RESTRICT w, const int *RESTRICT index, float *RESTRICT y, \
      int n
constexpr int Threads = 256, Lanes = 64;

DEV float from_lane(float value, int lane) {
  return __builtin_bit_cast(float,
                            __builtin_amdgcn_ds_bpermute(lane * 4, __builtin_bit_cast(int, value)));
}

template <class Join> DEV float over_workgroup(float value, Join join) {
  LDS float of_wave[Threads / Lanes];
  UNROLL for (int d = Lanes / 2; d; d /= 2) value = join(value, from_lane(value, thread_id() ^ d));
  if (thread_id() % Lanes == 0) of_wave[thread_id() / Lanes] = value;
  block_barrier();
  return join(join(of_wave[0], of_wave[1]), join(of_wave[2], of_wave[3]));
}

KERNEL(Threads) axpy(ARGUMENTS) {
  int row = block_x() * n;
  for (int i = thread_id(); i < n; i += Threads) y[row + i] = 3 * x[row + i] + w[row + i];
}

KERNEL(Threads) dot(ARGUMENTS) {
  int row = block_x() * n;
  float sum = 0;
  for (int i = thread_id(); i < n; i += Threads) sum += x[row + i] * w[row + i];
  sum = over_workgroup(sum, [](float a, float b) { return a + b; });
  if (thread_id() == 0) y[block_x()] = sum;
}

KERNEL(Threads) rms_norm(ARGUMENTS) {
  int row = block_x() * n;
  float squares = 0;
  for (int i = thread_id(); i < n; i += Threads) squares += x[row + i] * x[row + i];
  squares = over_workgroup(squares, [](float a, float b) { return a + b; });
  float scale = __builtin_amdgcn_rsqf(squares * __builtin_amdgcn_rcpf(n) + 1e-6f);
  for (int i = thread_id(); i < n; i += Threads) y[row + i] = x[row + i] * scale * w[i];
}

// A row of up to 1,024 stays in registers.
KERNEL(Threads) quantize(ARGUMENTS) {
  int row = block_x() * n;
  float held[4], most = 1;
  UNROLL for (int j = 0; j < 4; ++j) {
    int i = j * Threads + thread_id();
    held[j] = i < n ? x[row + i] * w[i] : 0;
    most = __builtin_fmaxf(most, __builtin_fabsf(held[j]));
  }
  most = over_workgroup(most, [](float a, float b) { return __builtin_fmaxf(a, b); });
  UNROLL for (int j = 0; j < 4; ++j)
    if (int i = j * Threads + thread_id(); i < n)
      y[row + i] = int(held[j] * 127 * __builtin_amdgcn_rcpf(most));
}

// Rotates the first four pairs of each thread by the sines and cosines in w.
KERNEL(Threads) rope(ARGUMENTS) {
  int row = block_x() * n;
  UNROLL for (int j = 0; j < 4; ++j)
    if (int i = 2 * (j * Threads + thread_id()); i + 1 < n) {
      y[row + i] = x[row + i] * w[i] - x[row + i + 1] * w[i + 1];
      y[row + i + 1] = x[row + i] * w[i + 1] + x[row + i + 1] * w[i];
    }
}

KERNEL(Threads) swiglu(ARGUMENTS) {
  int row = block_x() * n;
  for (int first = 0; first + Threads <= n; first += Threads) {
    int i = row + first + thread_id();
    y[i] = w[i] * x[i] * __builtin_amdgcn_rcpf(1 + __builtin_amdgcn_exp2f(-1.442695f * x[i]));
  }
}

// Each thread scans a column.
KERNEL(Threads) decayed_scan(ARGUMENTS) {
  float state = 0;
  for (int step = 0; step < n / Threads; ++step) {
    int i = block_x() * n + step * Threads + thread_id();
    y[i] = state = state * w[i] * 0.25f + x[i];
  }
}

// Sums the rows of x that index names.
KERNEL(Threads) gather(ARGUMENTS) {
  float sum = 0;
  for (int step = 0; step < n / Threads; ++step) {
    int i = step * Threads + thread_id();
    sum += x[(index[block_x() * n + i] & 7) * 16 + thread_id() % 16] * w[i];
  }
  y[block_x() * Threads + thread_id()] = sum;
}

// Each thread finds the best of a token's experts.
KERNEL(Threads) route(ARGUMENTS) {
  float best = -1e30f;
  int chosen = 0;
  for (int expert = 0; expert < n / Threads; ++expert)
    if (float score = x[block_x() * n + expert * Threads + thread_id()] + w[expert]; score > best)
      best = score, chosen = expert;
  y[block_x() * Threads + thread_id()] = chosen;
}
