#include "support/timed_phase.h"

#include "support/log.h"

#include <algorithm>
#include <ctime>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

namespace gcnweave {
namespace {

std::mutex totalsMutex;
std::map<std::string_view, double> secondsByPhase;
thread_local std::string_view currentPhase = "other";
thread_local double lastSwitch = 0;

/// Returns the phase that ends.
std::string_view switchTo(std::string_view phase) {
  constexpr double Nanosecond = 1e-9;
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  double seconds = static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * Nanosecond;
  std::scoped_lock lock(totalsMutex);
  secondsByPhase[currentPhase] += seconds - std::exchange(lastSwitch, seconds);
  return std::exchange(currentPhase, phase);
}

} // namespace

TimedPhase::TimedPhase(std::string_view name) : outer(isLogEnabled() ? switchTo(name) : "") {}

TimedPhase::~TimedPhase() {
  if (!outer.empty())
    switchTo(outer);
}

void logPhaseTimes() {
  switchTo(currentPhase);
  std::vector<std::pair<std::string_view, double>> phases(secondsByPhase.begin(),
                                                          secondsByPhase.end());
  std::ranges::stable_sort(phases, std::greater{}, [](const auto &phase) { return phase.second; });
  for (const auto &[name, seconds] : phases)
    logStep("time: {:.3f} s for {}", seconds, name);
}

} // namespace gcnweave
