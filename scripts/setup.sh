# shellcheck shell=bash
# Sourced by the other scripts. `need PACKAGE...` makes Debian packages available: root installs
# them, and any other user gets them unpacked below $tools, which is then put on the paths.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=${GCNWEAVE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gcnweave/tools}
unpacked=$tools/debian
libraries=$unpacked/usr/lib/$(uname -m)-linux-gnu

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

unpack() {
  local apt=(apt-get -qq -o "Dir::State::lists=$tools/apt/lists" -o "Dir::Cache=$tools/apt"
    -o Debug::NoLocking=1 -o APT::Update::Post-Invoke::=)
  local archive package
  mkdir -p "$tools/apt/lists/partial" "$tools/apt/archives/partial" "$unpacked/.have"
  "${apt[@]}" update 2>&1 | grep -v '^rm: ' || true
  "${apt[@]}" install -y --no-install-recommends --download-only "$@"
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
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so please see to these yourself: $*" >&2
    return
  fi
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

# `conda_environment NAME PACKAGE...` prints the folder of an environment from conda-forge.
conda_environment() {
  local folder=$tools/$1
  shift
  if [ ! -e "$folder/.complete" ]; then
    echo "Getting $* from conda-forge" >&2
    micromamba create -y -q -p "$folder" -c conda-forge "$@" >&2 && touch "$folder/.complete" || return
  fi
  echo "$folder"
}

cd "$project" || exit
