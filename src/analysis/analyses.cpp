#include "analysis/analyses.h"

#include "analysis/values/lanes.h"
#include "analysis/memory/scratch.h"

namespace gcnweave {

Analyses::Analyses(const Function &function, const Target &target)
    : function(function), target(target), cfg(function.code), loops(findHotLoops(cfg)),
      fullExec(findFullExec(cfg, function.isKernel())),
      scratch(findScratchAccesses(function, target, cfg)), counters(solveCounters(cfg)),
      lds(function, target, cfg, fullExec, loops) {}

} // namespace gcnweave
