// Running independent pieces of work on several threads.
#pragma once

#include <cstddef>
#include <functional>

namespace gcnweave {

/// Calls work(0) to work(count - 1) on up to `jobs` threads; 0 means one for each core.
/// Rethrows the exception of the lowest index, so that the outcome does not depend on `jobs`.
/// Within another call's work it has only the threads which that call leaves idle.
void parallelFor(size_t count, int jobs, const std::function<void(size_t)> &work);

/// The same with idle threads alone, so outside any `parallelFor` it uses one.
void shareOut(size_t count, const std::function<void(size_t)> &work);

} // namespace gcnweave
