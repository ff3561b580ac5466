#!/usr/bin/env python3
"""The kernels of everyday.hip in Triton, with the same arguments: everyday.py [OUT_DIR].

x and w have n floats for each program, and index has as many whole numbers.
"""
import triton
import triton.language as tl

from corpus import Triton, build, tuning


@triton.jit
def axpy(x, w, index, y, n, BLOCK: tl.constexpr):
    for first in range(0, n, BLOCK):
        column = first + tl.arange(0, BLOCK)
        i, inside = tl.program_id(0) * n + column, column < n
        tl.store(y + i, 3 * tl.load(x + i, inside) + tl.load(w + i, inside), inside)


@triton.jit
def dot(x, w, index, y, n, BLOCK: tl.constexpr):
    sums = tl.zeros((BLOCK,), tl.float32)
    for first in range(0, n, BLOCK):
        column = first + tl.arange(0, BLOCK)
        i, inside = tl.program_id(0) * n + column, column < n
        sums += tl.load(x + i, inside, 0.0) * tl.load(w + i, inside, 0.0)
    tl.store(y + tl.program_id(0), tl.sum(sums, 0))


@triton.jit
def rms_norm(x, w, index, y, n, BLOCK: tl.constexpr):
    """A row of up to 4 * BLOCK stays in registers, and is rounded to bf16 on the way."""
    column = tl.arange(0, 4 * BLOCK)
    i, inside = tl.program_id(0) * n + column, column < n
    row = tl.load(x + i, inside, 0.0)
    normed = (row * tl.rsqrt(tl.sum(row * row, 0) + 1e-6)).to(tl.bfloat16)
    tl.store(y + i, normed.to(tl.float32) * tl.load(w + column, inside), inside)


@triton.jit
def quantize(x, w, index, y, n, BLOCK: tl.constexpr):
    column = tl.arange(0, 4 * BLOCK)
    i, inside = tl.program_id(0) * n + column, column < n
    row = tl.load(x + i, inside, 0.0)
    scale = 127 * tl.rsqrt(tl.max(row * row, 0) + 1)
    smoothed = row * scale * tl.load(w + column, inside, 0.0)
    tl.store(y + i, smoothed.to(tl.int32).to(tl.float32), inside)


@triton.jit
def rope(x, w, index, y, n, BLOCK: tl.constexpr):
    """Rotates the halves of a row by the cosines and sines in a row of w that index names."""
    half = n // 2
    column = tl.arange(0, 2 * BLOCK)
    i, inside = tl.program_id(0) * n + column, column < half
    angle = w + (tl.load(index + tl.program_id(0)) & 1) * n + column
    cos, sin = tl.load(angle, inside), tl.load(angle + half, inside)
    low, high = tl.load(x + i, inside), tl.load(x + i + half, inside)
    tl.store(y + i, low * cos - high * sin, inside)
    tl.store(y + i + half, low * sin + high * cos, inside)


@triton.jit
def activate(x, w, index, y, n, BLOCK: tl.constexpr):
    """Works in place, so each trip's loads follow the last one's store to the same buffer."""
    for step in range(n // BLOCK):
        i = tl.program_id(0) * n + step * BLOCK + tl.arange(0, BLOCK)
        tl.store(y + i, tl.maximum(tl.load(y + i), 1.0) * 3)


@triton.jit
def decayed_scan(x, w, index, y, n, BLOCK: tl.constexpr):
    state = tl.zeros((BLOCK,), tl.float32)
    for step in range(n // BLOCK):
        i = tl.program_id(0) * n + step * BLOCK + tl.arange(0, BLOCK)
        state = state * tl.load(w + i) * 0.25 + tl.load(x + i)
        tl.store(y + i, state)


@triton.jit
def gather(x, w, index, y, n, BLOCK: tl.constexpr):
    lane = tl.arange(0, BLOCK)
    sums = tl.zeros((BLOCK,), tl.float32)
    for step in range(n // BLOCK):
        row = tl.load(index + tl.program_id(0) * n + step * BLOCK + lane) & 7
        sums += tl.load(x + row * 16 + lane % 16) * tl.load(w + step * BLOCK + lane)
    tl.store(y + tl.program_id(0) * BLOCK + lane, sums)


@triton.jit
def route(x, w, index, y, n, BLOCK: tl.constexpr):
    token = tl.arange(0, BLOCK)
    best = tl.full((BLOCK,), -1e30, tl.float32)
    chosen = tl.zeros((BLOCK,), tl.int32)
    for expert in range(n // BLOCK):
        score = tl.load(x + tl.program_id(0) * n + expert * BLOCK + token) + tl.load(w + expert)
        chosen = tl.where(score > best, expert, chosen)
        best = tl.maximum(score, best)
    tl.store(y + tl.program_id(0) * BLOCK + token, chosen.to(tl.float32))


if __name__ == "__main__":
    build([Triton("gfx942", kernel.__name__, "f32", kernel, "fp32 fp32 i32 fp32", dict(BLOCK=256),
                  tuning(4, 1), "rows", unaligned=("n",))
           for kernel in (axpy, dot, rms_norm, quantize, rope, activate, decayed_scan, gather, route)],
          "everyday")
