"""Small HIP kernels to train on. None is of a family in samples/ or templates/, which judge."""
import random
from typing import Callable

PRELUDE = """
#define DEVICE __attribute__((device)) inline
#define SHARED __attribute__((shared))
#define KERNEL extern "C" __attribute__((global, amdgpu_flat_work_group_size(256, 256))) HINT void
DEVICE int thread() { return __builtin_amdgcn_workitem_id_x(); }
DEVICE int group() { return __builtin_amdgcn_workgroup_id_x(); }
DEVICE void meet() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
"""


def stencil(size: int, hint: str) -> str:
    return f"""KERNEL stencil(const T *in, const T *weights, T *out, int width, int height) {{
  int x = group() * 256 + thread();
  for (int y = 0; y < height; ++y) {{
    T sum = 0;
    {hint} for (int d = 0; d < {size}; ++d)
      if (x + d < width) sum += weights[d] * in[y * width + x + d];
    out[y * width + x] = sum;
  }}
}}"""


def reduction(size: int, hint: str) -> str:
    return f"""KERNEL reduce(const T *in, T *out, int n) {{
  static SHARED T parts[256];
  T sums[{size}] = {{}};
  for (int i = thread(); i < n * 16; i += 256)
    {hint} for (int j = 0; j < {size}; ++j) sums[j] += in[(group() * {size} + j) * n + i];
  T all = 0;
  {hint} for (int j = 0; j < {size}; ++j) all += sums[j] * sums[j];
  parts[thread()] = all;
  for (int step = 128; step > 0; step /= 2) {{
    meet();
    if (thread() < step) parts[thread()] += parts[thread() + step];
  }}
  if (thread() == 0) out[group()] = parts[0];
}}"""


def transpose(size: int, hint: str) -> str:
    return f"""KERNEL transpose(const T *in, T *out, int rows, int columns) {{
  static SHARED T tile[{size} * 8][33];
  int x = thread() % 32, y = thread() / 32;
  for (int top = 0; top < rows; top += {size} * 8) {{
    {hint} for (int j = 0; j < {size}; ++j)
      tile[y + 8 * j][x] = in[(top + y + 8 * j) * columns + group() * 32 + x];
    meet();
    {hint} for (int j = 0; j < {size}; ++j) {{
      int at = thread() + 256 * j, row = at % ({size} * 8), column = at / ({size} * 8);
      out[(group() * 32 + column) * rows + top + row] = tile[row][column];
    }}
    meet();
  }}
}}"""


def polynomial(size: int, hint: str) -> str:
    return f"""struct Horner {{
  T terms[{size}];
  DEVICE T operator()(T x) const {{
    T y = 0;
    {hint} for (int i = 0; i < {size}; ++i) y = y * x + terms[i];
    return y < 0 ? -y : y;
  }}
}};
KERNEL polynomial(const T *in, const T *terms, T *out, int n, int stride) {{
  Horner f;
  {hint} for (int i = 0; i < {size}; ++i) f.terms[i] = terms[i];
  for (int i = 0; i < n; ++i) {{
    long at = long(i) * stride + group() * 256 + thread();
    out[at] = f(in[at]);
  }}
}}"""


def forces(size: int, hint: str) -> str:
    return f"""struct Point {{ T x, y, z; }};
DEVICE T pull(Point a, Point b) {{
  T dx = a.x - b.x, dy = a.y - b.y, dz = a.z - b.z;
  return dx * dx + dy * dy + dz * dz;
}}
KERNEL forces(const Point *points, T *out, int n) {{
  static SHARED Point near[256];
  Point own = points[group() * 256 + thread()];
  T sum = 0;
  for (int first = 0; first < n; first += 256) {{
    near[thread()] = points[first + thread()];
    meet();
    for (int i = 0; i < 256 / {size}; ++i)
      {hint} for (int j = 0; j < {size}; ++j) sum += pull(own, near[i * {size} + j]);
    meet();
  }}
  out[group() * 256 + thread()] = sum;
}}"""


def histogram(size: int, hint: str) -> str:
    return f"""KERNEL histogram(const T *in, int *out, int n) {{
  int bins[{size} * 4] = {{}};
  for (int i = thread(); i < n * 4; i += 256) {{
    int bin = int(in[group() * n * 4 + i]);
    {hint} for (int j = 0; j < {size} * 4; ++j) bins[j] += bin == j;
  }}
  {hint} for (int j = 0; j < {size} * 4; ++j)
    out[(group() * {size} * 4 + j) * 256 + thread()] = bins[j];
}}"""


def recurrence(size: int, hint: str) -> str:
    """A chain of small matrices, each applied to the state that the last one left."""
    return f"""using Row = _Float16 __attribute__((ext_vector_type(4)));
using State = float __attribute__((ext_vector_type(4)));
KERNEL recurrence(const Row *steps, State *out, int n) {{
  State states[{size} * 2] = {{}};
  for (int i = 0; i < n / 8; ++i) {{
    Row step = steps[i * 256 + thread()];
    {hint} for (int j = 0; j < {size} * 2; ++j) {{
      Row last = __builtin_convertvector(states[j], Row);
      states[j] = __builtin_amdgcn_mfma_f32_16x16x16f16(step, last, states[j], 0, 0, 0);
    }}
  }}
  {hint} for (int j = 0; j < {size} * 2; ++j)
    out[(group() * {size} * 2 + j) * 256 + thread()] = states[j];
}}"""


def filter_bank(size: int, hint: str) -> str:
    """Filters that lie in LDS, run over a signal on the matrix units."""
    return f"""using Sums = float __attribute__((ext_vector_type(16)));
KERNEL filter_bank(const float *signal, Sums *out, int n) {{
  static SHARED float taps[{size}][256];
  {hint} for (int j = 0; j < {size}; ++j) taps[j][thread()] = signal[j * 256 + thread()];
  meet();
  Sums sums[{size} / 2] = {{}};
  for (int i = 0; i < n / 4; ++i) {{
    float sample = signal[group() * n + i * 4 + thread() % 64];
    {hint} for (int j = 0; j < {size} / 2; ++j)
      sums[j] = __builtin_amdgcn_mfma_f32_32x32x2f32(taps[2 * j][(thread() + i) % 256], sample,
                                                     sums[j], 0, 0, 0);
  }}
  {hint} for (int j = 0; j < {size} / 2; ++j)
    out[(group() * {size} + j) * 256 + thread()] = sums[j];
}}"""


FAMILIES: list[Callable[[int, str], str]] = [
    stencil, reduction, transpose, polynomial, forces, histogram, recurrence, filter_bank]


def training_kernels(per_family: int, seed: int) -> dict[str, str]:
    chance = random.Random(seed)
    kernels = {}
    for family in FAMILIES:
        for number in range(per_family):
            element = chance.choice(["float", "float", "int", "_Float16"])
            hint = chance.choice(["", '_Pragma("unroll")'])
            body = family(chance.choice([2, 4, 8, 16]), hint)
            waves = chance.choice(["", "", "", "1, 1", "8"])
            attribute = f"__attribute__((amdgpu_waves_per_eu({waves})))" if waves else ""
            kernels[f"{family.__name__}{number}"] = (
                f"#define HINT {attribute}\nusing T = {element};{PRELUDE}{body}\n")
    return kernels
