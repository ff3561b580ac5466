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
javascript=$(conda_environment eslint eslint=10)
cat src/report/page/*.js |
  CONDA_PREFIX=$javascript PATH=$javascript/bin:$PATH eslint --stdin --stdin-filename page.js
tidy=(clang-tidy-22 --quiet)
# The files that the build joins are checked as it joins them, and then all the others.
mapfile -t units < <(grep -oP '"file": "\K.*/Unity/[^"]*' build/compile_commands.json)
joined() { cat /dev/null "${units[@]}" | grep -oP '#include ".*/\Ksrc/[^"]*' || true; }
{
  printf '%s\n' "${units[@]}"
  git ls-files 'src/*.cpp' 'tests/*.cpp' ':!tests/programs' | grep -vxFf <(joined)
} | grep . | xargs -d '\n' -P "$(nproc)" -n 1 "${tidy[@]}" -p build 2>&1 |
  { grep -Ev 'warnings generated|Processing file' || true; }
"${tidy[@]}" tests/programs/consumer/main.cpp -- -std=c++17 -Iinclude
echo "All linters passed."
