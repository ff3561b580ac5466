#!/usr/bin/env bash
# Runs every linter. clang-tidy needs the build that scripts/test.sh leaves.
set -euo pipefail
# shellcheck source=scripts/setup.sh
. "$(dirname "$0")/setup.sh"
need clang-format-22 clang-tidy-22 shellcheck flake8 mypy

git ls-files -z '*.cpp' '*.h' ':!samples/src' | xargs -0 clang-format-22 --dry-run --Werror
shellcheck -x scripts/*.sh .ci/run
git ls-files -z '*.py' scripts/bench | xargs -0 flake8
mypy --cache-dir build/mypy python scripts/*.py scripts/tune scripts/bench
tidy=(clang-tidy-22 --quiet)
git ls-files -z 'src/*.cpp' 'tests/*.cpp' ':!tests/programs' |
  xargs -0 -P "$(nproc)" -n 4 "${tidy[@]}" -p build 2>&1 | { grep -Ev 'warnings generated|Processing file' || true; }
"${tidy[@]}" tests/programs/consumer/main.cpp -- -std=c++17 -Iinclude
echo "All linters passed."
