// Runs a GEMM on a GPU, checks it against the host, and prints its time. It has been compiled and
// linked, but never run on a GPU. The line that starts with "time" is the only one that may differ
// between two builds.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

using Halves = _Float16 __attribute__((ext_vector_type(8)));
using Sums = float __attribute__((ext_vector_type(16)));

constexpr int Tile = 128, Depth = 32, Threads = 256;

__device__ inline void meet() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// C = A * B^T for square matrices whose side is a multiple of the tile.
__global__ __launch_bounds__(Threads) void gemm(const Halves *A, const Halves *B, float *C, int side) {
  __shared__ Halves tiles[2][Depth / 8][Tile + 1];
  int thread = threadIdx.x, lane = thread % 32, half = thread / 32 % 2;
  int down = thread / 128 * 64, across = thread / 64 % 2 * 64, pitch = side / 8;
  const Halves *from[2] = {A + blockIdx.y * Tile * pitch, B + blockIdx.x * Tile * pitch};
  Sums sums[2][2] = {};
  for (int k = 0; k < pitch; k += Depth / 8) {
    for (int which = 0; which < 2; ++which)
      for (int top = 0; top < Tile; top += Threads / 4)
        tiles[which][thread % 4][top + thread / 4] = from[which][(top + thread / 4) * pitch + k + thread % 4];
    meet();
    for (int run = 0; run < Depth / 8; run += 2)
      for (int i = 0; i < 2; ++i)
        for (int j = 0; j < 2; ++j) {
          Halves a = tiles[0][run + half][down + 32 * i + lane];
          Halves b = tiles[1][run + half][across + 32 * j + lane];
          sums[i][j] = __builtin_amdgcn_mfma_f32_32x32x8f16(a.lo, b.lo, sums[i][j], 0, 0, 0);
          sums[i][j] = __builtin_amdgcn_mfma_f32_32x32x8f16(a.hi, b.hi, sums[i][j], 0, 0, 0);
        }
    meet();
  }
  C += (blockIdx.y * Tile + down) * side + blockIdx.x * Tile + across;
#pragma unroll
  for (int n = 0; n < 64; ++n) {
    int i = n / 32, j = n / 16 % 2, r = n % 16;
    C[(32 * i + r / 4 * 8 + 4 * half + r % 4) * side + 32 * j + lane] = sums[i][j][r];
  }
}

static void check(hipError_t status, const char *what) {
  if (status == hipSuccess)
    return;
  std::fprintf(stderr, "%s failed: %s\n", what, hipGetErrorString(status));
  std::exit(1);
}

template <class T> static T *toDevice(const std::vector<T> &values) {
  void *copy = nullptr;
  check(hipMalloc(&copy, values.size() * sizeof(T)), "hipMalloc");
  check(hipMemcpy(copy, values.data(), values.size() * sizeof(T), hipMemcpyHostToDevice), "hipMemcpy");
  return static_cast<T *>(copy);
}

int main() {
  constexpr int Side = 4096, Runs = 50, NoGpu = 77;
  int devices = 0;
  if (hipGetDeviceCount(&devices) != hipSuccess || devices == 0) {
    std::fprintf(stderr, "No AMD GPU was found, so nothing was run.\n");
    return NoGpu;
  }
  // The f16 bits of -1, 0 and 1, so that every sum is exact.
  const unsigned short bits[] = {0xbc00, 0, 0x3c00};
  std::vector<signed char> numbers(2 * Side * Side);
  std::vector<unsigned short> halves;
  for (signed char &number : numbers) {
    number = static_cast<signed char>(std::rand() % 3 - 1);
    halves.push_back(bits[number + 1]);
  }
  std::vector<float> result(Side * Side);
  const Halves *A = reinterpret_cast<Halves *>(toDevice(halves)), *B = A + Side * Side / 8;
  float *C = toDevice(result);

  hipEvent_t start, stop;
  check(hipEventCreate(&start), "hipEventCreate");
  check(hipEventCreate(&stop), "hipEventCreate");
  for (int run = -Runs; run < Runs; ++run) { // The first half warms up.
    if (run == 0)
      check(hipEventRecord(start), "hipEventRecord");
    gemm<<<dim3(Side / Tile, Side / Tile), Threads>>>(A, B, C, Side);
  }
  check(hipGetLastError(), "the launch");
  check(hipEventRecord(stop), "hipEventRecord");
  check(hipEventSynchronize(stop), "the kernel");
  float milliseconds = 0;
  check(hipEventElapsedTime(&milliseconds, start, stop), "hipEventElapsedTime");
  check(hipMemcpy(result.data(), C, result.size() * sizeof(float), hipMemcpyDeviceToHost), "hipMemcpy");

  int wrong = 0;
  unsigned digest = 0;
  for (int at = 0; at < Side * Side; ++at) {
    digest = digest * 31 + static_cast<unsigned>(static_cast<int>(result[at]));
    if (at % 251 != 0)
      continue;
    int expected = 0;
    for (int k = 0; k < Side; ++k)
      expected += numbers[at / Side * Side + k] * numbers[(Side + at % Side) * Side + k];
    wrong += result[at] != static_cast<float>(expected);
  }
  std::printf("wrong: %d\ndigest: %08x\ntime: %.4f ms\n", wrong, digest, milliseconds / Runs);
  return wrong == 0 ? 0 : 1;
}
