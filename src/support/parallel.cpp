#include "support/parallel.h"

#include <atomic>
#include <llvm/Support/SaveAndRestore.h>
#include <llvm/Support/ThreadPool.h>
#include <vector>

namespace gcnweave {
namespace {

/// That of the outermost call. Null outside any call.
thread_local llvm::StdThreadPool *currentPool = nullptr;

/// Each task takes indices until none is left. With a task for each index, a thread that waits for
/// an inner call would take up the outer call's next piece, and so hold two in memory.
void runOn(llvm::StdThreadPool *pool, size_t count, const std::function<void(size_t)> &work) {
  std::vector<std::exception_ptr> failures(count);
  std::atomic<size_t> next = 0;
  auto takeIndices = [&] {
    llvm::SaveAndRestore inPool(currentPool, pool);
    for (size_t index = next++; index < count; index = next++)
      try {
        work(index);
      } catch (...) {
        failures[index] = std::current_exception();
      }
  };
  if (pool && pool->getMaxConcurrency() > 1 && (count > 1 || !currentPool)) {
    llvm::ThreadPoolTaskGroup tasks(*pool);
    for (size_t task = 0; task < std::min<size_t>(count, pool->getMaxConcurrency()); ++task)
      tasks.async(takeIndices);
    tasks.wait();
  } else {
    takeIndices();
  }
  for (const std::exception_ptr &failure : failures)
    if (failure)
      std::rethrow_exception(failure);
}

} // namespace

void parallelFor(size_t count, int jobs, const std::function<void(size_t)> &work) {
  if (currentPool)
    return shareOut(count, work);
  llvm::StdThreadPool pool(llvm::hardware_concurrency(jobs));
  runOn(&pool, count, work);
}

void shareOut(size_t count, const std::function<void(size_t)> &work) {
  runOn(currentPool, count, work);
}

} // namespace gcnweave
