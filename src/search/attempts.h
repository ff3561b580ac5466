// Searches one loop under each of the conditions that are worth a try, and keeps the best result.
#pragma once

#include "search/loop_decisions.h"
#include "search/search.h"

namespace gcnweave {

/// A search's result, with what it takes to turn that into code.
struct Attempt {
  std::unique_ptr<LoopContext> context;
  std::unique_ptr<Planner> planner;
  SearchResult found;
};

/// With `pinsAreHints`, they are ignored whatever the options say.
Attempt bestAttempt(const FunctionContext &function, const Loop &loop, const Rule &rule,
                    const RewriteOptions &options, bool pinsAreHints);

} // namespace gcnweave
