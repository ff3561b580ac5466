// y[n] = activation(bias[n] + sum over k of decode(W)[n][k] * x[k]), for one token.
//   decode_gemv(const void *W, const half *scale, const half *x, const half *bias, half *y)
//
// With BITS 4 or 8, a 32-bit word of W holds consecutive weights along the PACKED axis, the first
// in its lowest bits, and a weight q stands for (q - 2^(BITS-1)) * its group's scale. With BITS 16,
// a word is one f16 and `scale` is not read. The strides are in words. `scale` is [N][groups] if k
// is innermost in W, and [groups][N] if n is. W and x are 16-byte aligned.
//
// gcnweave: version 1
// gcnweave: kernel decode_gemv
// gcnweave: dynamic N
// gcnweave: dynamic K
// gcnweave: dynamic BITS = 4
// gcnweave: dynamic GROUP = 128
// gcnweave: option LAYOUT ; nk kn
// gcnweave: option PACKED ; k n
// gcnweave: option BIAS ; no yes
// gcnweave: option ACTIVATION ; none relu silu
// gcnweave: require BITS == 4 || BITS == 8 || BITS == 16 ; BITS must be 4, 8 or 16
// gcnweave: let PER_WORD = BITS == 16 ? 1 : 32 / BITS
// gcnweave: let PACK_K = PACKED == 0 ? PER_WORD : 1
// gcnweave: let PACK_N = PER_WORD / PACK_K
// gcnweave: require K % PACK_K == 0 ; K must fill whole words
// gcnweave: require N % PACK_N == 0 ; N must fill whole words
// gcnweave: require GROUP % PACK_K == 0 ; GROUP must fill whole words
// gcnweave: let WORDS_K = K / PACK_K
// gcnweave: let WORDS_N = N / PACK_N
// gcnweave: dynamic STRIDE_N = LAYOUT == 0 ? WORDS_K : 1
// gcnweave: dynamic STRIDE_K = LAYOUT == 0 ? 1 : WORDS_N
// gcnweave: require STRIDE_N == 1 || STRIDE_K == 1 ; no schedule fits this layout, since neither the reduction axis nor the output axis is innermost
// gcnweave: let ALONG_K = STRIDE_K == 1 && (STRIDE_N > 1 || LAYOUT == 0)
// gcnweave: require (WORDS_N - 1) * STRIDE_N + (WORDS_K - 1) * STRIDE_K < 1073741824 ; N and K overflow the 32-bit offsets into W
// gcnweave: require N * cdiv(K, GROUP) < 1073741824 ; N and K overflow the 32-bit offsets into the scales
// gcnweave: let WIDEST = BITS == 16 ? 8 : (PACK_N > 1 && !ALONG_K ? 1 : 4)
// gcnweave: let WIDTH_K = gcd(gcd(WIDEST, WORDS_K), gcd(STRIDE_N, BITS == 16 ? 8 : GROUP / PACK_K))
// gcnweave: let WIDTH = ALONG_K ? WIDTH_K : gcd(gcd(WIDEST, WORDS_N), STRIDE_K)
// gcnweave: schedule ALONG_K ; reduction axis innermost
// gcnweave: schedule !ALONG_K ; output axis innermost
// gcnweave: grid ALONG_K ? WORDS_N : cdiv(WORDS_N / WIDTH, 16)
// gcnweave: block ALONG_K ? 64 : 16, ALONG_K ? 1 : 16
#define DEVICE __attribute__((device, always_inline)) inline
#define UNROLL _Pragma("unroll")

#if GCNWEAVE_BITS == 16
using Word = _Float16;
#else
using Word = unsigned;
#endif

// One load.
template <class T, int Size> struct alignas(sizeof(T) * Size < 16 ? sizeof(T) * Size : 16) Run {
  T at[Size];
};
template <int Size, class T> DEVICE Run<T, Size> load(const T *base, unsigned index) {
  return *(const Run<T, Size> *)((const char *)base + index * unsigned(sizeof(T)));
}

constexpr int Groups = (K - 1) / GROUP + 1;

DEVICE float decode(_Float16 word, int) { return word; }
DEVICE float decode(unsigned word, int index) {
  // Under the exponent of 2^23 the low bits count in ones, which saves a slow conversion.
  unsigned bits = (word >> index * BITS & ((1u << BITS) - 1)) | 0x4b000000;
  return __builtin_bit_cast(float, bits) - (0x1p23f + (1 << (BITS - 1)));
}

DEVICE float scaleAt(const _Float16 *scale, unsigned n, unsigned k) {
  return BITS == 16 ? 1.0f : float(load<1>(scale, ALONG_K ? n * Groups + k / GROUP : k / GROUP * N + n).at[0]);
}

DEVICE void finish(float sum, int n, const _Float16 *bias, _Float16 *y) {
  sum += BIAS ? float(bias[n]) : 0.0f;
  if (ACTIVATION == 1)
    sum = __builtin_fmaxf(sum, 0.0f);
  if (ACTIVATION == 2)
    sum *= __builtin_amdgcn_rcpf(1.0f + __builtin_amdgcn_exp2f(-1.44269504f * sum));
  y[n] = _Float16(sum);
}

// Calls `step` for this worker's share of `Count` items. All workers make the same number of trips
// through the loop, so that EXEC stays whole there; the remainder follows it.
template <int Count, int Workers, class Step> DEVICE void share(unsigned worker, Step step) {
  _Pragma("nounroll") for (int trip = 0; trip < Count / Workers; ++trip) step(trip * Workers + worker);
  if (worker < Count % Workers)
    step(Count / Workers * Workers + worker);
}

#if GCNWEAVE_ALONG_K
// A wave for each output (or word of outputs). Its lanes split the reduction.
extern "C" __attribute__((global, amdgpu_flat_work_group_size(64, 64))) void
decode_gemv(const Word *__restrict W, const _Float16 *__restrict scale, const _Float16 *__restrict x,
            const _Float16 *__restrict bias, _Float16 *__restrict y) {
  constexpr int Span = WIDTH * PACK_K;
  unsigned row = __builtin_amdgcn_workgroup_id_x(), lane = __builtin_amdgcn_workitem_id_x();
  float sums[PACK_N] = {};
  share<WORDS_K / WIDTH, 64>(lane, [&](unsigned run) __attribute__((always_inline)) {
    auto words = load<WIDTH>(W, row * STRIDE_N + run * WIDTH);
    auto inputs = load<Span>(x, run * Span);
    UNROLL for (int n = 0; n < PACK_N; ++n) {
      float part = 0;
      UNROLL for (int k = 0; k < Span; ++k) part += decode(words.at[k / PACK_K], k % PACK_K + n) * float(inputs.at[k]);
      sums[n] += part * scaleAt(scale, row * PACK_N + n, run * Span);
    }
  });
  UNROLL for (int n = 0; n < PACK_N; ++n) {
    UNROLL for (int distance = 32; distance > 0; distance /= 2)
      sums[n] += __builtin_bit_cast(float, __builtin_amdgcn_ds_bpermute((lane ^ distance) * 4, __builtin_bit_cast(int, sums[n])));
    if (lane == 0)
      finish(sums[n], row * PACK_N + n, bias, y);
  }
}
#else
// Sixteen runs of outputs across, sixteen shares of the reduction down.
extern "C" __attribute__((global, amdgpu_flat_work_group_size(256, 256))) void
decode_gemv(const Word *__restrict W, const _Float16 *__restrict scale, const _Float16 *__restrict x,
            const _Float16 *__restrict bias, _Float16 *__restrict y) {
  constexpr int Side = 16, Outputs = WIDTH * PACK_N;
  static __attribute__((shared)) float partial[Side][Side * Outputs];
  unsigned across = __builtin_amdgcn_workitem_id_x(), down = __builtin_amdgcn_workitem_id_y();
  unsigned firstRun = __builtin_amdgcn_workgroup_id_x() * Side;
  // Past the edge, any run will do: its results are not stored.
  unsigned run = firstRun + across < WORDS_N / WIDTH ? firstRun + across : 0;
  float sums[Outputs] = {};
  share<WORDS_K, Side>(down, [&](unsigned row) __attribute__((always_inline)) {
    auto words = load<WIDTH>(W, row * STRIDE_K + run * WIDTH);
    auto inputs = load<PACK_K>(x, row * PACK_K);
    UNROLL for (int n = 0; n < Outputs; ++n) {
      float part = 0;
      UNROLL for (int k = 0; k < PACK_K; ++k) part += decode(words.at[n / PACK_N], n % PACK_N + k) * float(inputs.at[k]);
      sums[n] += part * scaleAt(scale, run * Outputs + n, row * PACK_K);
    }
  });
  UNROLL for (int n = 0; n < Outputs; ++n) partial[down][across * Outputs + n] = sums[n];
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  unsigned own = down * Side + across, n = firstRun * Outputs + own;
  if (own >= Side * Outputs || n >= N)
    return;
  float sum = 0;
  UNROLL for (int i = 0; i < Side; ++i) sum += partial[i][own];
  finish(sum, n, bias, y);
}
#endif
