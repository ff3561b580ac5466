#!/usr/bin/env bash
# Rewrites tests/golden from today's output. Read the diff before you commit it.
set -euo pipefail
cd "$(dirname "$0")/.."
cmake --build build --target gcnweave_tests
GCNWEAVE_REFRESH_GOLDEN=1 build/bin/gcnweave_tests --gtest_brief=1 --gtest_filter='*Golden*'
git diff --stat -- tests/golden
