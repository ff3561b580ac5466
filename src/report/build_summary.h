// What happened to the kernels of a whole build. Its file has one line of JSON for each compile.
#pragma once

#include "support/source.h"

namespace gcnweave {

/// Any number of processes may do so at once. Throws InputError.
void addToBuildSummary(const std::string &path, std::string_view reportJson);

/// A kernel that was compiled again counts once, as it last was. Throws InputError.
std::string buildSummaryText(const Source &records, bool asJson);

} // namespace gcnweave
