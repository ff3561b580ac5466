// Calls gcnweave-upstream, the program that reads LLVM IR and MLIR.
#pragma once

#include "driver/config.h"
#include "support/process.h"

namespace gcnweave {

[[noreturn]] void becomeCompanion(Command arguments);

/// Throws InputError if the file is malformed.
std::vector<Diagnostic> lintWithCompanion(const std::string &path, const Config &config,
                                          const Command &forwarded);

} // namespace gcnweave
