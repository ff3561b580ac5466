// What keeps a loop from being rewritten at all.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

/// Why no pass can handle the loop, or an empty string.
std::string findObstacle(const AsmFile &file, const Analyses &analyses, const Loop &loop);

} // namespace gcnweave
