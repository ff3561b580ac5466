// Small loops that several tests start from.
#pragma once

#include "support/testing.h"

namespace gcnweave::test {

/// Reads LDS into the same registers four times, each time waits, and each time multiplies.
inline std::string serialReads(const std::string &extra = "") {
  std::string body = "v_lshlrev_b32 v1, 4, v0|.Lloop:|" + extra;
  for (int i = 0; i < 4; ++i)
    body += "ds_read_b128 v[4:7], v1 offset:" + std::to_string(1024 * i) +
            "|s_waitcnt lgkmcnt(0)|v_mfma_f32_32x32x8_f16 a[0:15], v[4:5], v[6:7], a[0:15]|";
  return body + "s_add_i32 s2, s2, -1|s_cmp_lg_u32 s2, 0|s_cbranch_scc1 .Lloop|s_nop 15|"
                "global_store_dwordx4 v1, a[0:3], s[0:1]|s_endpgm";
}

/// One workgroup fills the LDS, so there is one wave on each SIMD and registers are plenty.
inline const KernelShape Roomy{.vgprs = 8, .agprs = 16, .lds = 65536};

inline const LoopReport &firstLoop(const Optimized &result) {
  return result.report.kernels.at(0).loops.at(0);
}

/// The statements of the new kernel.
inline std::vector<std::string> newLoop(const Optimized &result) {
  std::vector<std::string> texts;
  for (const ListedInstruction &line : firstLoop(result).after.value().listing)
    texts.push_back(line.text);
  return texts;
}

} // namespace gcnweave::test
