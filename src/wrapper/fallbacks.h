// A compiler cache keeps whatever ends with status 0. If we had to fall back on the compiler's own
// code, the cause may be gone next time, so the cache is told that the compile failed, and its
// caller that it did not.
#pragma once

#include "support/process.h"

namespace gcnweave {

/// Runs a cache that runs another copy of the wrapper. Returns the exit status.
int runCache(const Command &cached);

/// In any copy below such a cache, and otherwise it does nothing.
void noteFallback();
bool isBelowCache();
/// The status with which the copy that the cache ran is to end.
int statusForCache(int status);

} // namespace gcnweave
