// What many tests share.
#pragma once

#include "driver/optimize.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace gcnweave::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// A file of the source tree.
std::string readText(const std::string &relativePath);
std::string sourcePath(const std::string &relativePath);
/// A count that the environment may raise, for a long run.
int countFromEnvironment(const char *name, int usual);

struct KernelShape {
  std::string cpu = "gfx942";
  int vgprs = 64, agprs = 0, lds = 4096, threads = 256;
  /// More lines for the descriptor.
  std::string extra;
};
/// For `KernelShape::extra`.
constexpr const char *ScratchOf32Bytes =
    ".amdhsa_private_segment_fixed_size 32|.amdhsa_enable_private_segment 1";
/// A whole file with one kernel `k`. In `body`, `|` separates lines too.
std::string kernel(const std::string &body, const KernelShape &shape = {});
/// Its metadata then lists two pointers, each with any `.actual_access`, and an integer `n`.
std::string withPointers(const std::string &kernel, const std::string &first = "",
                         const std::string &second = "");
std::string lines(std::string text);
std::string repeat(const std::string &text, int times);
/// Replaces the first `from`, which must be there.
std::string replaced(std::string text, const std::string &from, const std::string &to);

/// A parsed file with the analyses of its first function.
struct Parsed {
  explicit Parsed(const std::string &text, const std::string &mcpu = "");

  AsmFile file;
  Analyses analyses;
};

inline Assumptions barriersOnly() {
  Assumptions assumptions;
  assumptions.barriersOnly = true;
  return assumptions;
}

Optimized optimizeText(const std::string &text, Request request = {});
/// The names of the rules that the proof fails on; none if it holds.
std::vector<std::string> proofFailures(const std::string &before, const std::string &after,
                                       const std::string &mcpu = "",
                                       const Assumptions &assumptions = {});
/// `severity check` for each error and warning, and with `notes` each note.
std::vector<std::string> lintText(const std::string &text, Request request = {},
                                  bool notes = false);

} // namespace gcnweave::test
