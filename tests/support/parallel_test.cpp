#include "support/parallel.h"

#include <atomic>
#include <gtest/gtest.h>
#include <latch>
#include <set>
#include <thread>

namespace gcnweave::test {
namespace {

TEST(Parallel, NestedWorkGetsTheIdleThreads) {
  constexpr int Jobs = 3;
  std::vector<std::thread::id> threads(Jobs);
  std::latch allStarted(Jobs);
  parallelFor(1, Jobs, [&](size_t) {
    shareOut(Jobs, [&](size_t i) {
      threads[i] = std::this_thread::get_id();
      allStarted.arrive_and_wait();
    });
  });
  EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), Jobs);
}

TEST(Parallel, NestedWorkKeepsToTheJobsAndIsAllDone) {
  constexpr int Count = 12;
  for (int jobs : {1, 2, 5}) {
    std::atomic<int> running = 0, tooMany = 0, done = 0;
    parallelFor(Count, jobs, [&](size_t) {
      shareOut(Count, [&](size_t) {
        tooMany += ++running > jobs ? 1 : 0;
        std::this_thread::yield();
        --running;
        ++done;
      });
    });
    EXPECT_EQ(tooMany, 0);
    EXPECT_EQ(done, Count * Count);
  }
}

} // namespace
} // namespace gcnweave::test
