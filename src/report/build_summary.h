// What happened to the kernels of a whole build. Its file has one line of JSON for each compile.
#pragma once

#include "support/diagnostic.h"
#include "support/source.h"

namespace gcnweave {

/// `origin` tells the input from others of its name.
/// Any number of processes may do so at once. Throws InputError.
void addToBuildSummary(const std::string &path, std::string_view reportJson,
                       const std::string &origin);

struct BuildSummary {
  std::string text;
  std::vector<Diagnostic> warnings;
};

/// A kernel that was compiled again counts once, as it last was. Throws InputError.
BuildSummary readBuildSummary(const Source &records, bool asJson);

} // namespace gcnweave
