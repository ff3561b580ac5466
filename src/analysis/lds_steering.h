// Whether control flow depends on LDS, which is how waves that synchronize through a flag look.
#pragma once

#include "analysis/facts.h"

namespace gcnweave {

/// True if a branch or an EXEC mask may depend on a value that was read from LDS.
bool isSteeredByLds(const Facts &facts);

} // namespace gcnweave
