// The options that describe a launch, read from their text.
#pragma once

#include "analysis/timing/occupancy.h"
#include "driver/options.h"

namespace gcnweave {

/// Throws InputError.
Launches launchesOf(const Request &request);

/// Splits `NAME=NUMBER`. The name is empty if there is no `=`.
std::pair<std::string, std::optional<int64_t>> readAssignment(const std::string &text);

} // namespace gcnweave
