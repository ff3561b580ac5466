"""Generates HIP kernels that synchronize inside a hot loop, and checks the order in their assembly.

The generator knows which access must precede which, and marks each by its width: a flag has two
bytes or is a read-modify-write, the data that it guards has four, and all else has more. The check
walks every path of the assembly and shares nothing with gcnweave's own rules.
"""
import itertools
import re
from dataclasses import dataclass

# Wavefront scope is absent: it orders nothing that another wave could see.
SCOPES = {"WORKGROUP": "workgroup", "AGENT": "agent", "SYSTEM": ""}
SPACES = [*itertools.product(["lds", "global"], repeat=2), ("flat", "flat")]
STYLES = ["atomic", "fence", "rmw"]
USES = {
    "select": "sum += ready ? product : f4{};",
    "mask": 'if (ready) { asm volatile(""); sum += product; }',
    "branch": 'if (__builtin_amdgcn_readfirstlane(ready)) { asm volatile(""); sum += product; }',
}
EXITS = {"wave": "__builtin_amdgcn_readfirstlane(t) < 64", "lane": "t < 64"}

FLAG_STORE = r"\w+_store_short|ds_write_b16|\w+_atomic_add|ds_add_u32"
FLAG_LOAD = r"\w+_load_ushort|ds_read_u16|\w+_atomic_xor|ds_xor_rtn_b32"
DATA_STORE = r"(global|flat)_store_dword|ds_write_b32"
DATA_LOAD = r"(global|flat)_load_dword|ds_read_b32"

PRELUDE = """
typedef float f2 __attribute__((ext_vector_type(2)));
typedef float f4 __attribute__((ext_vector_type(4)));
extern __attribute__((shared)) char lds[];
#define KERNEL extern "C" __attribute__((global, amdgpu_flat_work_group_size(128, 128))) void
#define THREAD __builtin_amdgcn_workitem_id_x()
#define MFMA(x, y, sum) __builtin_amdgcn_mfma_f32_16x16x4f32(x, y, sum, 0, 0, 0)
"""


@dataclass
class Litmus:
    name: str
    source: str
    # Pairs of mnemonic patterns: the nth of the first must precede the nth of the second.
    orders: list


def message_passing(scope, flag_space, data_space, style, use):
    """One wave publishes running sums, and the other takes those whose flag it has seen."""
    name = f"{scope}_{flag_space}_{data_space}_{style}_{use}".lower()
    flag_type = "unsigned" if style == "rmw" else "unsigned short"
    places = {"lds": "lds + {} * 8192", "global": "memory + {} * 65536", "flat": "generic[{}]"}
    scoped = f"__HIP_MEMORY_SCOPE_{scope}"

    def fence(order):
        return f'__builtin_amdgcn_fence(__ATOMIC_{order}, "{SCOPES[scope]}");'

    release, acquire = {
        "atomic": (f"__hip_atomic_store(flag + at, 1, __ATOMIC_RELEASE, {scoped});",
                   f"ready = __hip_atomic_load(flag + at, __ATOMIC_ACQUIRE, {scoped});"),
        "fence": (fence("RELEASE") + f"__hip_atomic_store(flag + at, 1, 0, {scoped});",
                  f"ready = __hip_atomic_load(flag + at, 0, {scoped});" + fence("ACQUIRE")),
        "rmw": (f"__hip_atomic_fetch_add(flag + at, 1, __ATOMIC_RELEASE, {scoped});",
                f"ready = __hip_atomic_fetch_xor(flag + at, 2, __ATOMIC_ACQUIRE, {scoped});"),
    }[style]
    source = f"""
KERNEL {name}(char *memory, long *numbers, const f2 *__restrict__ in, f4 *out, int n) {{
  char *generic[] = {{(char *)numbers[0], (char *)numbers[1]}};
  {flag_type} *flag = ({flag_type} *)({places[flag_space].format(0)});
  float *data = (float *)({places[data_space].format(1)});
  unsigned t = THREAD, at = t & 63;
  f4 sum = {{}};
  if (__builtin_amdgcn_readfirstlane(t) < 64) {{
#pragma nounroll
    for (int i = 0; i < n; ++i, at += 64) {{
      f2 x = in[at];
      for (int j = 0; j < 4; ++j) sum = MFMA(x.x, x.y, sum);
      __hip_atomic_store(data + at, sum.x, __ATOMIC_RELAXED, {scoped});
      {release}
    }}
    return;
  }}
#pragma nounroll
  for (int i = 0; i < n; ++i, at += 64) {{
    unsigned ready;
    {acquire}
    float x = __hip_atomic_load(data + at, __ATOMIC_RELAXED, {scoped});
    f4 product = {{}};
    for (int j = 0; j < 4; ++j) product = MFMA(x, x, product);
    asm volatile("" : "+v"(product));
    {USES[use]}
  }}
  out[t] = sum;
}}"""
    return Litmus(name, source, [(DATA_STORE, FLAG_STORE), (FLAG_LOAD, DATA_LOAD)])


def early_exit(kind):
    """Some threads fill a table and end, which lets the others through their first barrier."""
    source = f"""
KERNEL exit_{kind}(float *table, f4 *out, int n) {{
  f2 *tile = (f2 *)lds;
  unsigned t = THREAD;
  if ({EXITS[kind]}) {{ table[t] = t; return; }}
  f4 sum = {{}};
#pragma nounroll
  for (int i = 0; i < n; ++i) {{
    tile[t] = sum.xy;
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    float x = table[i * 64 + (t & 63)];
    f2 y = tile[t ^ 1];
    for (int j = 0; j < 4; ++j) sum = MFMA(x, y[j & 1], sum);
  }}
  out[t] = sum;
}}"""
    return Litmus(f"exit_{kind}", source, [("s_barrier", DATA_LOAD)])


def suite():
    return [*(message_passing(scope, *spaces, style, use) for scope, spaces, style, use
              in itertools.product(SCOPES, SPACES, STYLES, USES)), *map(early_exit, EXITS)]


def kernels_of(assembly):
    """By name: the statements, and where each label stands."""
    kernels = {}
    for name, body in re.findall(r"^(\w+):(.*?)^\.Lfunc_end", assembly, re.M | re.S):
        code, labels = [], {}
        for line in body.splitlines():
            line = line.split(";")[0].strip()
            if line.endswith(":"):
                labels[line[:-1]] = len(code)
            elif line and not line.startswith("."):
                code.append(line)
        kernels[name] = code, labels
    return kernels


def counters_of(mnemonic):
    if mnemonic.startswith("flat_"):
        return ["vmcnt", "lgkmcnt"]
    return ["vmcnt"] if mnemonic.startswith("global_") else ["lgkmcnt"] * mnemonic.startswith("ds_")


def step(line, first, pending):
    """`pending` has, for each `first` in flight, its counters and the accesses behind it."""
    mnemonic = line.split()[0]
    if mnemonic == "s_waitcnt":
        counts = {name: int(count) for name, count in re.findall(r"(\w+)\((\d+)\)", line)}
        pending = [tuple((c, age) for c, age in ages if age < counts.get(c, 99))
                   for ages in pending]
    in_order = [] if mnemonic.startswith("flat_") else counters_of(mnemonic)
    pending = [tuple((c, min(age + (c in in_order), 8)) for c, age in ages) for ages in pending]
    if re.fullmatch(first, mnemonic):
        pending.append(tuple((c, 0) for c in counters_of(mnemonic)))
    return tuple(ages for ages in pending if ages)[-4:]


def margins(kernel, first, second, after=None):
    """Over all paths, at any `second`: the least lead of `first`, as issued and as complete.

    With `after`, the paths start at that instruction.
    """
    code, labels = kernel
    issued = complete = None
    seen, work = set(), [(code.index(after) if after else 0, 0, ())]
    while work:
        at, lead, pending = state = work.pop()
        if state in seen or at >= len(code):
            continue
        seen.add(state)
        mnemonic, *operands = code[at].split()
        if re.fullmatch(second, mnemonic):
            issued = lead if issued is None else min(issued, lead)
            complete = min(lead - len(pending), lead if complete is None else complete)
            lead = max(lead - 1, -1)
        lead = min(lead + bool(re.fullmatch(first, mnemonic)), 4)
        pending = step(code[at], first, pending)
        if "branch" in mnemonic:
            work.append((labels[operands[0]], lead, pending))
        if mnemonic not in ("s_branch", "s_endpgm"):
            work.append((at + 1, lead, pending))
    return issued, complete


def violations(tests, before, after):
    old, new = kernels_of(before), kernels_of(after)
    found = []
    for test in tests:
        for first, second in test.orders:
            was_issued, was_complete = margins(old[test.name], first, second)
            assert was_issued == 1, f"the compiler's {test.name} has not {first}, then {second}"
            issued, complete = margins(new[test.name], first, second)
            # LDS serves a wave's accesses in order, so two of them need no wait.
            needs_wait = was_complete == 1 and "_lds_lds_" not in test.name
            if issued < 1 or (needs_wait and complete < 1):
                found.append(f"{test.name}: {second} {'passes' if issued < 1 else 'overlaps'}")
    return found
