// The C++ interface of gcnweave. Every function may be called from any thread.
#pragma once

#include "gcnweave/options.h"
#include "gcnweave/specializer.h"

#include <string_view>

namespace gcnweave {

GCNWEAVE_API std::string version();

struct Rewritten {
  /// Proved equivalent to the input; the input itself where nothing was gained. For a code object
  /// or a bundle, it holds the bytes of one.
  std::string assembly;
  /// As `opt --report FILE.json` writes it.
  std::string reportJson;
  /// One line for each loop.
  std::string summary;
  /// Lint errors, which leave their kernel untouched, and warnings. Ready to print.
  std::string diagnostics;
};

/// Does what `gcnweave opt` does, to assembly or to the bytes of a binary. Throws Error.
GCNWEAVE_API Rewritten rewrite(std::string_view assembly, const Options &options = {});

struct Verdict {
  bool proved = false;
  /// Why not. Ready to print.
  std::string diagnostics;
};

/// Does what `gcnweave verify` does. Throws Error.
GCNWEAVE_API Verdict verify(std::string_view before, std::string_view after,
                            const Options &options = {});

} // namespace gcnweave
