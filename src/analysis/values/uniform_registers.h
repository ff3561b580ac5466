// Which vector registers hold one value in all of a wave's threads.
#pragma once

#include "analysis/cfg/dataflow.h"
#include "ir/function.h"

namespace gcnweave {

/// At the start of each block of a kernel that calls nothing. A scalar pair is among them if it is
/// a mask with the same bit for every thread.
std::vector<RegSet> findUniformRegisters(const Function &kernel, const Cfg &cfg,
                                         const std::vector<bool> &fullExec);

} // namespace gcnweave
