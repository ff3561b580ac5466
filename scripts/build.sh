#!/usr/bin/env bash
# Installs what is missing and builds into build/. Arguments go to CMake, as in -DGCNWEAVE_GRPC=ON.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/setup.sh"

need cmake ninja-build g++ clang-22 lld-22 llvm-22-dev libmlir-22-dev libzstd-dev zlib1g-dev \
  libcli11-dev libfmt-dev libspdlog-dev libtomlplusplus-dev

folder=${GCNWEAVE_BUILD_DIR:-build}
first=()
if [ ! -e "$folder/build.ninja" ]; then
  linking=-fuse-ld=lld
  # The programs then find unpacked libraries, and what those need, with no variable set.
  [ -d "$unpacked" ] && linking+=" -Wl,--disable-new-dtags -Wl,-rpath,$libraries"
  first=(-G Ninja -DGCNWEAVE_TESTS=OFF "-DCMAKE_CXX_COMPILER=${CXX:-clang++-22}"
    "-DCMAKE_EXE_LINKER_FLAGS=$linking" "-DCMAKE_SHARED_LINKER_FLAGS=$linking")
fi
cmake -B "$folder" --log-level=WARNING "${first[@]}" "$@" >/dev/null
cmake --build "$folder" -j "$(nproc)"
