#!/usr/bin/env bash
# Builds with AddressSanitizer and UBSan into build-sanitize/, runs the unit tests and random loops
# there, and then fuzzes the readers. Usage: sanitize.sh [SECONDS OF FUZZING]
# With --quick it builds the program alone, and runs that on the samples and the cases.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/setup.sh"
need libclang-rt-22-dev libgtest-dev libgmock-dev llvm-22 llvm-19 llvm-15

# Debian's LLVM is not instrumented, but its allocators poison memory from our inline copies.
export ASAN_OPTIONS=allow_user_poisoning=0:exitcode=99 UBSAN_OPTIONS=exitcode=99
export LSAN_OPTIONS=suppressions=$PWD/tests/fuzz/leaks.supp

if [ "${1:-}" = --quick ]; then
  folder=build-sanitize-quick
  CXX=clang++-22 GCNWEAVE_BUILD_DIR=$folder scripts/build.sh -DGCNWEAVE_TESTS=OFF -DGCNWEAVE_UPSTREAM=OFF \
    -DCMAKE_BUILD_TYPE=None \
    "-DCMAKE_CXX_FLAGS=-O0 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all"
  # A finding gives status 1, which is no fault of the program's.
  # shellcheck disable=SC2016
  printf '%s\0' tests/cases/*.s tests/cases/proof/*.s | xargs -0 -P "$(nproc)" -I{} sh -c \
    '"$0" lint "$1" -q >/dev/null 2>&1 || [ $? -le 2 ] || "$0" lint "$1"' "$folder/bin/gcnweave" {}
  printf '%s\0' samples/clang22_gemm_*.s samples/triton_{conv,w4a16}*.s | xargs -0 -P "$(nproc)" -I{} \
    "$folder/bin/gcnweave" opt {} -o /dev/null -q --strict --no-cache --effort 1
  echo "The sanitizers found nothing."
  exit
fi

folder=build-sanitize
CXX=clang++-22 GCNWEAVE_BUILD_DIR=$folder scripts/build.sh -DGCNWEAVE_TESTS=ON -DGCNWEAVE_FUZZ=ON \
  -DGCNWEAVE_UPSTREAM=OFF -DCMAKE_BUILD_TYPE=None \
  "-DCMAKE_CXX_FLAGS=-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize=vptr -fno-sanitize-recover=all"

"$folder/bin/gcnweave_tests" --gtest_brief=1 --gtest_filter='-*Mutants*:*InTheEmulator*:*Golden*'
mkdir -p "$folder/corpus"
seed() {
  clang-22 -x hip -O3 -nogpulib -nogpuinc --offload-arch=gfx942 -c tests/fuzz/seed.hip -o "$folder/corpus/$1" "${@:2}"
}
seed host.o
seed packaged.o --offload-new-driver -fgpu-rdc
seed compressed --cuda-device-only --offload-compress
seed linked --cuda-device-only --no-gpu-bundle-output
llvm-ar-22 rc "$folder/corpus/archive.a" "$folder/corpus/host.o"
"$folder/bin/gcnweave_fuzz" -max_total_time="${1:-600}" -max_len=16384 -timeout=20 -close_fd_mask=1 \
  -artifact_prefix="$folder/" "$folder/corpus" tests/fuzz/seeds tests/cases rules
