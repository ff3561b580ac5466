// `disassemble` and `assemble`: a code object as text, and that text as a code object again.
#pragma once

#include "driver/config.h"
#include "support/bytes.h"
#include "support/files.h"

namespace gcnweave {

/// Of the one part that its name, `--mcpu` and `--kernel` leave. All of these throw InputError.
std::string disassemblePart(const Contents &file, const std::string &part, const Config &config);

struct Reassembled {
  /// What to change in the original. Without one, a single patch holds the whole new file.
  std::vector<Patch> patches;
  /// Lint's, but for those that the original has too.
  std::vector<Diagnostic> findings;
};

Reassembled assembleInto(const Source &text, const Contents &original, const std::string &part,
                         const Config &config);
/// A linked code object, unless `isRelocatable`.
Reassembled assembleAnew(const Source &text, bool isRelocatable, const Config &config);

} // namespace gcnweave
