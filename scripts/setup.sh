# shellcheck shell=bash
# Sourced by the other scripts. `need PACKAGE...` makes Debian packages available: root installs
# them, and any other user gets them unpacked below $tools, which is then put on the paths.
# A system whose packages lack LLVM 22 gets what it needs from conda-forge, as does GCNWEAVE_CONDA=1.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=${GCNWEAVE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gcnweave/tools}
unpacked=$tools/debian
libraries=$unpacked/usr/lib/$(uname -m)-linux-gnu
own_apt=(-o "Dir::State::lists=$tools/apt/lists" -o "Dir::Cache=$tools/apt" -o Debug::NoLocking=1
  -o APT::Update::Post-Invoke::=)

is_root() { [ "$(id -u)" = 0 ]; }

is_present() {
  [ -e "$unpacked/.have/$1" ] ||
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

# A link in a package may point to a file of another, which is either unpacked here or installed.
mend_links() {
  local link target
  while IFS= read -r -d '' link; do
    target=$(realpath -ms "$(dirname "$link")/$(readlink "$link")")
    [[ $(readlink "$link") == /* ]] && target=$unpacked$(readlink "$link")
    if [ -e "$target" ] || [ -L "$target" ]; then
      ln -sfn "$target" "$link"
    elif [ -e "${target#"$unpacked"}" ]; then
      # CMake packages name the versioned file that such a link ends at.
      target=$(realpath "${target#"$unpacked"}")
      [ -f "$target" ] && [ ! -e "$unpacked$target" ] && [ -d "$(dirname "$unpacked$target")" ] &&
        ln -sfn "$target" "$unpacked$target"
      ln -sfn "$target" "$link"
    fi
  done < <(find "$unpacked" -xtype l -print0)
}

update_own_lists() {
  mkdir -p "$tools/apt/lists/partial" "$tools/apt/archives/partial"
  apt-get -qq "${own_apt[@]}" update 2>&1 | grep -v '^rm: ' || true
}

unpack() {
  local archive package
  mkdir -p "$unpacked/.have"
  update_own_lists
  apt-get -qq "${own_apt[@]}" install -y --no-install-recommends --download-only "$@"
  for archive in "$tools"/apt/archives/*.deb; do
    dpkg -x "$archive" "$unpacked"
    rm "$archive"
  done
  mend_links
  for package; do touch "$unpacked/.have/$package"; done
}

use_unpacked() {
  [ -d "$unpacked" ] && [[ :$PATH: != *":$unpacked/usr/bin:"* ]] || return 0
  export PATH=$PATH:$unpacked/usr/bin
  export LD_LIBRARY_PATH=$libraries:$unpacked/usr/lib/llvm-22/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
  export CMAKE_PREFIX_PATH=$unpacked/usr${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}
}

need() {
  local package missing=()
  for package; do is_present "$package" || missing+=("$package"); done
  if [ ${#missing[@]} -gt 0 ]; then
    echo "Getting ${missing[*]}" >&2
    if is_root; then
      apt-get -qq update
      DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null
    else
      unpack "${missing[@]}" >&2
    fi
  fi
  use_unpacked
}

# Some releases of Debian have LLVM 22, and most other systems do not.
has_debian_packages() {
  [ "${GCNWEAVE_CONDA:-0}" = 0 ] && command -v dpkg-query >/dev/null || return 1
  is_present llvm-22-dev && return
  if is_root; then apt-get -qq update; else update_own_lists; fi
  local lists=()
  is_root || lists=("${own_apt[@]}")
  [ -n "$(apt-cache "${lists[@]}" madison llvm-22-dev 2>/dev/null)" ]
}

find_conda() { command -v micromamba || command -v mamba || command -v conda; }

# `conda_environment NAME PACKAGE...` prints the folder of an environment from conda-forge.
conda_environment() {
  local folder=$tools/$1
  shift
  if [ ! -e "$folder/.complete" ]; then
    if ! find_conda >/dev/null; then
      echo "This needs packages from conda-forge. Install micromamba, mamba or conda, and run it again." >&2
      return 1
    fi
    echo "Getting $* from conda-forge" >&2
    "$(find_conda)" create -y -q -p "$folder" --override-channels -c conda-forge "$@" >&2 && touch "$folder/.complete" || return
  fi
  echo "$folder"
}

# `name_by_release FOLDER NUMBER` puts LLVM's programs on PATH as Debian names them.
name_by_release() {
  local program
  mkdir -p "$tools/names"
  for program in clang clang++ clang-offload-bundler ld.lld llc opt llvm-{ar,as,dwarfdump,mc,objcopy,objdump,readelf}; do
    [ -e "$1/bin/$program" ] && ln -sfn "$1/bin/$program" "$tools/names/$program-$2"
  done
  [[ :$PATH: == *":$tools/names:"* ]] || export PATH=$tools/names:$PATH
}

# Its compiler builds for glibc 2.28, whatever the system has.
use_conda_toolchain() {
  local platform=linux-64
  [ "$(uname -m)" = aarch64 ] && platform=linux-aarch64
  toolchain=$(conda_environment toolchain llvmdev=22 clangxx=22 lld=22 "sysroot_$platform=2.28" \
    "libstdcxx-devel_$platform" "libgcc-devel_$platform" cmake ninja fmt 'spdlog>=1.15' cli11 \
    libboost-headers tomlplusplus zlib zstd zstd-static python=3.12 scikit-build-core wheel gtest gmock clang-tools=22)
  export PATH=$toolchain/bin:$PATH CMAKE_PREFIX_PATH=$toolchain CXX=$toolchain/bin/clang++
  name_by_release "$toolchain" 22
}

cd "$project" || exit
