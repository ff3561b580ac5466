// What keeps a loop from being rewritten at all.
#pragma once

#include "analysis/facts.h"

namespace gcnweave {

/// Why no pass can handle the loop, or an empty string.
std::string findObstacle(const AsmFile &file, const Facts &facts, const Loop &loop);

} // namespace gcnweave
