#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test.
# GCNWEAVE_OPTIONAL=1 adds ONNX Runtime and gRPC. With CI=1, a test that lacks its tool fails.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/setup.sh"

if has_debian_packages; then
  need python3 git make strace libgtest-dev libgmock-dev llvm-22 llvm-19 llvm-15 clang-19 clang-15 \
    clang-tools-22 librocrand1 libamd-comgr2 ccache
  # These work only where they are installed, so other users skip their tests unless they are.
  is_root && need hipcc chromium chromium-driver python3-selenium dpkg-dev file
  for library in {"$libraries","${libraries#"$unpacked"}"}/librocrand.so.1; do
    [ -e "$library" ] && export GCNWEAVE_BINARIES=$library
  done
else
  use_conda_toolchain
  for release in 15 19; do
    older=$(conda_environment "llvm$release" "clang=$release" "llvm-tools=$release")
    name_by_release "$older" "$release"
  done
fi

options=(-DGCNWEAVE_TESTS=ON)
if [ "${GCNWEAVE_OPTIONAL:-0}" = 1 ]; then
  need libgrpc++-dev libprotobuf-dev protobuf-compiler protobuf-compiler-grpc pkg-config
  onnx=$(conda_environment onnx 'onnxruntime-cpp=*=*cpu*' 'onnxruntime=*=*cpu*' grpcio python=3.12)
  export GCNWEAVE_POLICY_PYTHON=$onnx/bin/python
  options+=(-DGCNWEAVE_GRPC=ON "-DGCNWEAVE_ONNX_ROOT=$onnx")
fi

get_tritons() {
  find_conda >/dev/null || return 0
  GCNWEAVE_TRITON_PYTHON=$(conda_environment triton triton=3.6)/bin/python || true
  GCNWEAVE_OLD_TRITON_PYTHON=$(conda_environment old-triton triton=3.3)/bin/python || true
  export GCNWEAVE_TRITON_PYTHON GCNWEAVE_OLD_TRITON_PYTHON
}
# They download while the build runs.
get_tritons &
scripts/build.sh "${options[@]}"
wait
get_tritons

# Debian's Python, where there is one, since that has Selenium.
python=$(PATH=/usr/bin:$PATH command -v python3)
cores=$(nproc)
shards=$((6 * cores))
# The arguments of `env`, for one job on each line. The short shards keep all cores busy to the end.
list_jobs() {
  local file shard
  for file in tests/programs/test_*.py; do
    echo "-C tests/programs '$python' -B -m unittest ${file##*/}"
  done
  for ((shard = 0; shard < shards; ++shard)); do
    echo "GTEST_TOTAL_SHARDS=$shards GTEST_SHARD_INDEX=$shard build/bin/gcnweave_tests --gtest_brief=1"
  done
}
list_jobs | xargs -P "$cores" -L 1 env || exit 1
echo "All tests passed."
