// How to have clang compile HIP for the device alone.
#pragma once

#include "support/process.h"

namespace gcnweave {

/// `named` if given, else GCNWEAVE_CLANG, else the first on PATH. Throws InputError.
std::string findClang(const std::string &named);

/// Without the input, the output, and what to emit. Sources that include HIP's headers get them.
Command deviceCompileCommand(const std::string &clang, const std::string &mcpu,
                             std::string_view sourceText);

} // namespace gcnweave
