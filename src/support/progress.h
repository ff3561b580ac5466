// A line on stderr that counts the work of a long run. It shows on a terminal only.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace gcnweave {

class Progress {
public:
  Progress(std::string what, size_t total, bool wanted);
  ~Progress();
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;

  /// May be called from any thread.
  void advance();

private:
  std::string what;
  size_t total, done = 0;
  bool enabled, shown = false;
  std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
  std::mutex mutex;
};

/// Whether the stream is a terminal that takes colours, and NO_COLOR is not set.
bool wantsColour(int descriptor);
int terminalWidth(int descriptor);

} // namespace gcnweave
