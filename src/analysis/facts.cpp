#include "analysis/facts.h"

#include "analysis/lanes.h"
#include "analysis/scratch.h"

namespace gcnweave {

Facts::Facts(const Function &function, const Target &target)
    : function(function), target(target), cfg(function.code), loops(findHotLoops(cfg)),
      fullExec(findFullExec(cfg, function.isKernel())),
      scratch(findScratchAccesses(function, target, cfg)), counters(solveCounters(cfg)),
      lds(function, target, cfg, fullExec, loops) {}

} // namespace gcnweave
