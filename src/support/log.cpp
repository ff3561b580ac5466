#include "support/log.h"

#include "support/text.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace gcnweave {
namespace {

/// Our own, and not spdlog's default, which belongs to the program that links the library.
std::unique_ptr<spdlog::logger> logger;

} // namespace

void enableLog() {
  logger = std::make_unique<spdlog::logger>("gcnweave",
                                            std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger->set_pattern("%n: %v");
  logger->set_level(spdlog::level::debug);
}

bool isLogEnabled() { return logger != nullptr; }

void logLine(const std::string &line) { logger->debug(printable(line, "\n")); }

} // namespace gcnweave
