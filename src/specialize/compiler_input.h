// What a compiler would see if it ran now, as the key of a cache.
#pragma once

#include "support/process.h"

namespace gcnweave {

/// A digest of the compile's expanded command line, of its preprocessed source, and of every file
/// that either names. `compile` lacks only its action and its output. Its source is in `folder`,
/// whose name does not count. Empty if the preprocessor fails.
std::optional<std::string> digestOfCompilerInput(const Command &compile,
                                                 const TemporaryFolder &folder);

/// What can change a compile that includes no file and has only our own flags. It runs nothing.
std::string digestOfCompiler(const std::string &clang);

} // namespace gcnweave
