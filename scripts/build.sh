#!/usr/bin/env bash
# Installs what is missing and builds into build/. Arguments go to CMake, as in -DGCNWEAVE_GRPC=ON.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/setup.sh"

linking=-fuse-ld=lld
first=(-G Ninja -DGCNWEAVE_TESTS=OFF)
if has_debian_packages; then
  need cmake ninja-build g++ clang-22 lld-22 llvm-22-dev libmlir-22-dev libzstd-dev zlib1g-dev \
    libboost-dev libcli11-dev libfmt-dev libspdlog-dev libtomlplusplus-dev
  # The programs then find unpacked libraries, and what those need, with no variable set.
  [ -d "$unpacked" ] && linking+=" -Wl,--disable-new-dtags -Wl,-rpath,$libraries"
else
  use_conda_toolchain
  linking+=" -Wl,-rpath,$toolchain/lib"
fi
first+=("-DCMAKE_CXX_COMPILER=${CXX:-clang++-22}" "-DCMAKE_EXE_LINKER_FLAGS=$linking"
  "-DCMAKE_SHARED_LINKER_FLAGS=$linking")

folder=${GCNWEAVE_BUILD_DIR:-build}
[ -e "$folder/build.ninja" ] && first=()
cmake -B "$folder" --log-level=WARNING "${first[@]}" "$@" >/dev/null
cmake --build "$folder" -j "$(nproc)"
