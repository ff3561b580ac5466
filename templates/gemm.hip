// C[M][N] = A[M][K] * B[N][K]^T, all row-major. A and B are f16 and 16-byte aligned; C is f32.
//   gemm(const half *A, const half *B, float *C)
//
// gcnweave: version 1
// gcnweave: kernel gemm
// gcnweave: dynamic M
// gcnweave: dynamic N
// gcnweave: dynamic K
// gcnweave: fixed BK = 32
// gcnweave: require K % BK == 0 ; K must be a multiple of BK
// gcnweave: require K <= 4194304 ; K overflows the 32-bit offsets within a tile
// gcnweave: let BM = M > 64 ? 128 : 64
// gcnweave: let BN = N > 64 ? 128 : 64
// gcnweave: require cdiv(M, BM) <= 65535 ; M overflows the grid
// gcnweave: require cdiv(N, BN) * 256 <= 2147483647 ; N overflows the grid
// gcnweave: grid cdiv(N, BN), cdiv(M, BM)
// gcnweave: block 256
#define DEVICE __attribute__((device, always_inline)) inline
#define UNROLL _Pragma("unroll")

template <class T, int Size> using Vector = T __attribute__((ext_vector_type(Size)));
using Run = Vector<_Float16, 8>; // Sixteen bytes of one row.
using Sums = Vector<float, 16>;

constexpr int Threads = 256, Side = 32, RunsPerRow = BK / 8;

DEVICE Sums multiply(Run a, Run b, Sums sums) {
#ifdef __gfx950__
  return __builtin_amdgcn_mfma_f32_32x32x16_f16(a, b, sums, 0, 0, 0);
#else
  sums = __builtin_amdgcn_mfma_f32_32x32x8f16(a.lo, b.lo, sums, 0, 0, 0);
  return __builtin_amdgcn_mfma_f32_32x32x8f16(a.hi, b.hi, sums, 0, 0, 0);
#endif
}

DEVICE void barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// Carries a tile of one matrix from memory, through registers, to LDS.
template <int Rows, int AllRows> struct Stream {
  using Tile = Run[RunsPerRow][Rows + 1]; // The extra row spreads the banks.
  static constexpr int Count = Rows * RunsPerRow / Threads;

  const char *base;
  unsigned offsets[Count];
  Run runs[Count];
  int row = __builtin_amdgcn_workitem_id_x() / RunsPerRow;
  int column = __builtin_amdgcn_workitem_id_x() % RunsPerRow;

  DEVICE Stream(const _Float16 *matrix, int firstRow) : base((const char *)(matrix + long(firstRow) * K)) {
    UNROLL for (int i = 0; i < Count; ++i) {
      int at = row + i * Threads / RunsPerRow;
      if (AllRows % Rows != 0 && at >= AllRows - firstRow)
        at = 0; // Past the edge, any row will do: its results are not stored.
      offsets[i] = 2 * (at * K + 8 * column);
    }
  }
  DEVICE void fetch() {
    UNROLL for (int i = 0; i < Count; ++i) runs[i] = *(const Run *)(base + offsets[i]);
    base += 2 * BK;
  }
  DEVICE void deposit(Tile &tile) const {
    UNROLL for (int i = 0; i < Count; ++i) tile[column][row + i * Threads / RunsPerRow] = runs[i];
  }
};

extern "C" __attribute__((global, amdgpu_flat_work_group_size(Threads, Threads))) void
gemm(const _Float16 *__restrict A, const _Float16 *__restrict B, float *__restrict C) {
  static __attribute__((shared)) struct {
    Stream<BM, M>::Tile a;
    Stream<BN, N>::Tile b;
  } lds;
  constexpr int Down = BM / 2 / Side, Across = BN / 2 / Side; // Four waves, two by two.
  int thread = __builtin_amdgcn_workitem_id_x(), lane = thread % Side, half = thread / Side % 2;
  int top = __builtin_amdgcn_workgroup_id_y() * BM, left = __builtin_amdgcn_workgroup_id_x() * BN;
  int waveTop = thread / 128 * (BM / 2), waveLeft = thread / 64 % 2 * (BN / 2);
  Stream<BM, M> a(A, top);
  Stream<BN, N> b(B, left);
  Sums sums[Down][Across] = {};

  auto accumulate = [&]() __attribute__((always_inline)) {
    UNROLL for (int run = 0; run < RunsPerRow; run += 2)
      UNROLL for (int i = 0; i < Down; ++i)
        UNROLL for (int j = 0; j < Across; ++j)
          sums[i][j] = multiply(lds.a[run + half][waveTop + i * Side + lane],
                                lds.b[run + half][waveLeft + j * Side + lane], sums[i][j]);
  };
  a.fetch(), b.fetch();
  a.deposit(lds.a), b.deposit(lds.b);
  _Pragma("nounroll") for (int tile = 1; tile < K / BK; ++tile) {
    barrier();
    a.fetch(), b.fetch();
    accumulate();
    barrier();
    a.deposit(lds.a), b.deposit(lds.b);
  }
  barrier();
  accumulate();

  UNROLL for (int i = 0; i < Down; ++i)
    UNROLL for (int j = 0; j < Across; ++j)
      UNROLL for (int r = 0; r < 16; ++r) {
        int row = top + waveTop + i * Side + r / 4 * 8 + half * 4 + r % 4;
        int column = left + waveLeft + j * Side + lane;
        if ((M % BM == 0 || row < M) && (N % BN == 0 || column < N))
          C[long(row) * N + column] = sums[i][j][r];
      }
}
