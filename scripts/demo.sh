#!/usr/bin/env bash
# Builds gcnweave, rewrites a sample, and proves the result once more.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/build.sh

show() {
  printf '\n$ %s\n' "$*"
  "$@"
}
sample=samples/clang15_gemm_f16-128x128x32-m32-twobuf-buffer_gfx90a.s
show build/bin/gcnweave analyze "$sample" --timeline
show build/bin/gcnweave opt "$sample" -o build/demo.s --report build/demo.html
show build/bin/gcnweave verify "$sample" build/demo.s
printf '\nOpen build/demo.html to see the schedule before and after.\n'
