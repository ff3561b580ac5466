#!/usr/bin/env bash
# Writes an archive and a Python wheel into dist/. They need nothing but glibc 2.28.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/setup.sh"
use_conda_toolchain

machine=$(uname -m)
folder=$project/build-portable
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p dist

# The wheel and the archive are two ways to install one build.
options="-DGCNWEAVE_PORTABLE=ON;-DGCNWEAVE_TESTS=OFF;-DGCNWEAVE_UPSTREAM=OFF"
SKBUILD_BUILD_DIR=$folder SKBUILD_CMAKE_ARGS=$options LDFLAGS=-fuse-ld=lld \
  "$toolchain/bin/python" -c 'import sys, scikit_build_core.build as b; b.build_wheel(sys.argv[1])' "$stage"
wheel=$("$toolchain/bin/python" -m wheel tags --remove --platform-tag "manylinux_2_28_$machine" "$stage"/*.whl)
name=${wheel%%-py3*}-linux-$machine
cmake -B "$folder" -U 'SKBUILD*' -DCMAKE_INSTALL_LIBDIR=lib --log-level=WARNING >/dev/null
cmake --build "$folder" >/dev/null
cmake --install "$folder" --prefix "$stage/$name" >/dev/null

for file in "$stage/$name"/bin/gcnweave{,-hipcc} "$stage/$name/lib/libgcnweave.so"; do
  needs=$(llvm-readelf --dynamic --version-info "$file" | grep -oE '(Shared library: \[|Name: )[^] ]+' | sed 's/.*[[ ]//' | sort -u)
  # Every C++ program that could call the library has the unwinder.
  [[ $file == *.so ]] && needs=$(grep -vE '^(libgcc_s\.so|GCC_[34]\.)' <<<"$needs")
  if others=$(grep -vE '^(lib(c|m|dl|rt|pthread)\.so|ld-linux|GLIBC_2\.([0-9]|1[0-9]|2[0-8])(\.|$))' <<<"$needs"); then
    echo "$file needs more than glibc 2.28: $others" >&2
    exit 1
  fi
done

# Each must work by itself, away from the checkout and the toolchain.
sample=$project/samples/clang15_gemm_f16-128x128x32-m32-twobuf-buffer_gfx90a.s
"$toolchain/bin/python" -m venv "$stage/venv"
"$stage/venv/bin/pip" install -q --no-index "$stage/$wheel"
for prefix in "$stage/$name" "$stage/venv"; do
  (cd "$stage" && env -i "$prefix/bin/gcnweave" opt "$sample" -o out.s | grep -q proved)
done
(cd "$stage" && env -i venv/bin/python -c 'import gcnweave_triton')
(cd "$stage" && env -i PATH="$stage/venv/bin:/usr/bin:/bin" sh -ec '
  gcnweave assemble out.s -o out.o -q 2>/dev/null
  gcnweave disassemble out.o -o edit.s
  gcnweave assemble edit.s --into out.o -o same.o
  cmp out.o same.o
  gcnweave-compare --runs 1 --run "python -m gcnweave_triton -c pass" --report report.json')
"$CXX" -std=c++17 tests/programs/consumer/main.cpp -o "$stage/consumer" "-I$stage/$name/include" \
  "-L$stage/$name/lib" -lgcnweave "-Wl,-rpath,$stage/$name/lib:$toolchain/lib"
if ! grep -q error: <("$stage/consumer" <<<nonsense 2>&1); then
  echo "A caller cannot catch the library's errors." >&2
  exit 1
fi

mv "$stage/$wheel" dist/
tar -C "$stage" --owner=0 --group=0 -czf "dist/$name.tar.gz" "$name"
printf 'Wrote dist/%s\n' "$name.tar.gz" "$wheel"
