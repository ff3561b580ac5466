// For each kind of advice a kernel that earns it, and with FOLLOWED, the same after taking it.
#include "../../samples/src/mfma.h"

#ifdef FOLLOWED
#define EITHER(before, after) after
#else
#define EITHER(before, after) before
#endif

using Sum = vec<float, 16>;
using Row = vec<f16, 4>;

DEV Sum multiply(Row a, Sum sum, int times) {
  UNROLL for (int i = 0; i < times; ++i) sum = __builtin_amdgcn_mfma_f32_32x32x8f16(a, a, sum, 0, 0, 0);
  return sum;
}
DEV void forget_memory() { asm volatile("" ::: "memory"); }
DEV int place() { return block_x() * 256 + thread_id(); }

DEV void load_and_multiply(const Row *in, Sum *out, int n) {
  Sum sum = {};
  _Pragma("nounroll") for (int i = 0; i < n; ++i) sum = multiply(in[i * 256 + thread_id()], sum, 4);
  out[place()] = sum;
}

KERNEL(256) EITHER(__attribute__((amdgpu_waves_per_eu(1, 1))), ) padded(const Row *in, Sum *out, int n) {
  load_and_multiply(in, out, n);
}

KERNEL(256) much_lds(const Row *in, Sum *out, int n) {
  static LDS volatile char unused[EITHER(49152, 32768)];
  unused[thread_id()] = 0;
  load_and_multiply(in, out, n);
}

KERNEL(256) conflicts(const Row *in, Sum *out, int n) {
  static LDS float rows[256][EITHER(16, 17)];
  float sum = 0;
  _Pragma("nounroll") for (int i = 0; i < n; ++i) {
    rows[thread_id()][0] = sum;
    forget_memory();
    sum += rows[thread_id() ^ 64][0];
  }
  out[place()][0] = sum;
}

KERNEL(256) swizzled(const Row *in, Sum *out, int n) {
  static LDS float rows[256][16];
  float sum = 0;
  _Pragma("nounroll") for (int i = 0; i < n; ++i) {
    rows[thread_id()][(thread_id() ^ thread_id() / 2) % 2] = sum;
    forget_memory();
    sum += rows[0][0];
  }
  out[place()][0] = sum;
}

KERNEL(256) __attribute__((amdgpu_waves_per_eu(1, 1))) shallow(const Row *in, Sum *out, int n) {
  Sum sum = {};
  Row next = in[thread_id()];
  _Pragma("nounroll") for (int i = 0; i < n; ++i) {
    Row later = in[(i + EITHER(0, 1)) * 256 + thread_id()];
    forget_memory();
    __builtin_amdgcn_sched_barrier(0);
    sum = multiply(EITHER(later, next), sum, 16);
    __builtin_amdgcn_sched_barrier(0);
    next = later;
  }
  out[place()] = sum;
}

KERNEL(256) __attribute__((amdgpu_waves_per_eu(1, 1))) stores(const Row *in, volatile float *out, int n) {
  _Pragma("nounroll") for (int i = 0; i < n; ++i) out[i * 256 + thread_id()] = i;
}

KERNEL(256) __attribute__((amdgpu_waves_per_eu(EITHER(8, 4)))) spills(const int *in, int *out, int n) {
  int sums[80] = {};
  _Pragma("nounroll") for (int i = 0; i < n; ++i) {
    int x = in[i * 256 + thread_id()];
    UNROLL for (int j = 0; j < 80; ++j) sums[j] = (sums[j] ^ x) + j;
  }
  UNROLL for (int j = 0; j < 80; ++j) out[place() * 80 + j] = sums[j];
}

KERNEL(256) __attribute__((amdgpu_waves_per_eu(1, 1)))
aliased(const Row *EITHER(, __restrict__) in, float *EITHER(, __restrict__) out, int n) {
  Sum sum = {};
  _Pragma("nounroll") for (int i = 0; i < n; ++i) {
    sum = multiply(in[i * 256 + thread_id()], sum, 16);
    out[i * 256 + thread_id()] = sum[0];
  }
}
