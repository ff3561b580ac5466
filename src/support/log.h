// What `-vv` prints: the rewriter's account of its own work.
#pragma once

#include <fmt/format.h>

namespace gcnweave {

/// Sends the log to stderr. Call it before any thread starts.
void enableLog();
bool isLogEnabled();
void logLine(const std::string &line);

template <class... Arguments>
void logStep(fmt::format_string<Arguments...> format, Arguments &&...arguments) {
  if (isLogEnabled())
    logLine(fmt::format(format, std::forward<Arguments>(arguments)...));
}

} // namespace gcnweave
