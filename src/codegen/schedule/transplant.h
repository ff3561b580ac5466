// Carries a schedule over to the same loop after other transforms.
#pragma once

#include "codegen/schedule/schedule.h"

namespace gcnweave {

struct ScheduledBody {
  const LoweredBody &body;
  const Graph &graph;
};

/// The result keeps every dependence, but may need more registers than there are.
Schedule transplant(const Schedule &schedule, ScheduledBody from, ScheduledBody to);

} // namespace gcnweave
