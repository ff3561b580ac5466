// Where the processor's time goes, for the log.
#pragma once

#include <string_view>

namespace gcnweave {

/// While one exists and the log is on, this thread's time counts for its name, but for that of the
/// phases inside it. The name must be a constant.
class TimedPhase {
public:
  explicit TimedPhase(std::string_view name);
  ~TimedPhase();
  TimedPhase(const TimedPhase &) = delete;
  TimedPhase &operator=(const TimedPhase &) = delete;

private:
  std::string_view outer;
};

/// The longest first.
void logPhaseTimes();

} // namespace gcnweave
