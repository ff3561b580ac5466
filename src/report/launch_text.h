// The lines of a text report that are about a whole launch.
#pragma once

#include "report/views.h"

namespace gcnweave {

/// Its time and its limit, where the time goes, and what was assumed.
std::string launchText(const LaunchReport &launch, const TextStyle &style);
/// One line, with no line break: what `opt` did for the launch.
std::string launchOutcomeText(const KernelReport &kernel, bool colour);

} // namespace gcnweave
