#include "support/progress.h"

#include <cstdlib>
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace gcnweave {
namespace {

bool isCapableTerminal(int descriptor) {
  const char *kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (!kind || std::string_view(kind) != "dumb");
}

} // namespace

Progress::Progress(std::string what, size_t total, bool wanted)
    : what(std::move(what)), total(total), enabled(wanted && isCapableTerminal(STDERR_FILENO)) {}

Progress::~Progress() {
  if (shown)
    std::fputs("\r\x1b[K", stderr);
}

void Progress::advance() {
  std::scoped_lock lock(mutex);
  ++done;
  if (!enabled || std::chrono::steady_clock::now() - began < std::chrono::milliseconds(500))
    return;
  shown = true;
  fmt::print(stderr, "\r\x1b[K{} of {} {}", done, total, what);
}

bool wantsColour(int descriptor) {
  const char *off = std::getenv("NO_COLOR");
  return isCapableTerminal(descriptor) && (!off || *off == '\0');
}

int terminalWidth(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 100;
}

} // namespace gcnweave
