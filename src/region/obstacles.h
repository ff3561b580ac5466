// What keeps a loop from being rewritten at all.
#pragma once

#include "analysis/analyses.h"

namespace gcnweave {

/// Why no pass can handle the loop, or an empty string.
std::string findObstacle(const AsmFile &file, const Analyses &analyses, const Loop &loop);

/// The same for any change to the function, and for moving the lines of instructions [begin, end).
std::string findObstacle(const Analyses &analyses);
std::string findTextObstacle(const AsmFile &file, const Analyses &analyses, int begin, int end);

} // namespace gcnweave
