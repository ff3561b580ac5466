#include "support/parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>
#include <vector>

namespace gcnweave {
namespace {

/// How many more threads the outermost call allows just now. Null outside any call.
thread_local std::atomic<int> *idleThreads = nullptr;

bool tryHire(std::atomic<int> &idle) {
  int count = idle;
  while (count > 0 && !idle.compare_exchange_weak(count, count - 1))
    continue;
  return count > 0;
}

void runWith(std::atomic<int> &idle, size_t count, const std::function<void(size_t)> &work) {
  std::vector<std::exception_ptr> failures(count);
  std::atomic<size_t> next = 0;
  auto attempt = [&](size_t index) {
    std::atomic<int> *outer = std::exchange(idleThreads, &idle);
    try {
      work(index);
    } catch (...) {
      failures[index] = std::current_exception();
    }
    idleThreads = outer;
  };
  // A thread that is done gives up its place, but the last one leaves it to the caller.
  std::atomic<int> working = 1;
  auto leave = [&] {
    if (--working > 0)
      ++idle;
  };
  auto help = [&] {
    for (size_t index = next++; index < count; index = next++)
      attempt(index);
    leave();
  };
  std::vector<std::jthread> helpers;
  for (size_t index = next++; index < count; index = next++) {
    for (size_t unclaimed = next; unclaimed < count && tryHire(idle); ++unclaimed) {
      ++working;
      helpers.emplace_back(help);
    }
    attempt(index);
  }
  leave();
  helpers.clear();
  for (const std::exception_ptr &failure : failures)
    if (failure)
      std::rethrow_exception(failure);
}

} // namespace

void parallelFor(size_t count, int jobs, const std::function<void(size_t)> &work) {
  int threads = jobs > 0 ? jobs : static_cast<int>(std::thread::hardware_concurrency());
  std::atomic<int> idle = std::max(threads, 1) - 1;
  runWith(idleThreads ? *idleThreads : idle, count, work);
}

void shareOut(size_t count, const std::function<void(size_t)> &work) {
  parallelFor(count, 1, work);
}

} // namespace gcnweave
