// How to have clang compile HIP for the device alone.
#pragma once

#include "support/process.h"

namespace gcnweave {

/// `named` if given, else GCNWEAVE_CLANG, else the first on PATH. Throws InputError.
std::string findClang(const std::string &named);

/// Without the input, the output, and what to emit. Sources that include HIP's headers get them.
Command deviceCompileCommand(const std::string &clang, const std::string &mcpu,
                             std::string_view sourceText);

/// Each gives the program's major version, or 0 if it does not say.
int versionOfClang(const std::string &clang);
int versionOfLld(const std::string &lld);

/// From this release on, LLVM can write its IR to a folder as it compiles.
constexpr int FirstLlvmToDumpIr = 18;
/// Flags for clang or lld that have it do so, near the end of its optimizer. They change no code.
Command flagsToDumpIr(const std::string &folder);
/// The file that they led to. There is none at -O0.
std::optional<std::string> findDumpedIr(const std::string &folder);

} // namespace gcnweave
