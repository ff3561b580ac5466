// A kernel round a given loop, whose rewrite is proved, refereed and run.
#pragma once

#include "support/loops.h"
#include "support/random_kernel.h"

namespace gcnweave::test {

inline const std::string Mfma = "v_mfma_i32_16x16x32_i8 a[0:3], v[8:9], v[10:11], a[0:3]|";

/// Takes the arguments of a random kernel. The loop finds data in v8 to v15, and its result is v12.
std::string kernelWith(const std::string &before, const std::string &loop, const std::string &after,
                       KernelShape shape = {.vgprs = 24, .agprs = 4, .lds = 65536});

Optimized rewriteAndJudge(const std::string &text, const Request &request = {});

/// The proof must refuse the rewrite once it has `to` in place of `from`.
void expectRefused(const std::string &text, const Optimized &result, const std::string &from,
                   const std::string &to);

} // namespace gcnweave::test
