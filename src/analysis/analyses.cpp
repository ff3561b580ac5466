#include "analysis/analyses.h"

#include "analysis/memory/scratch.h"
#include "analysis/paths/launch_run.h"
#include "analysis/timing/access_shapes.h"
#include "analysis/values/lanes.h"

namespace gcnweave {

Analyses::Analyses(const Function &function, const Target &target, const Dispatch *dispatch)
    : function(function), target(target), waterfalls(function),
      cfg(function.code, waterfalls.branches), loops(findHotLoops(cfg)),
      fullExec(findFullExec(cfg, function.isKernel())),
      scratch(findScratchAccesses(function, target, cfg)), counters(solveCounters(cfg)),
      lds(function, target, cfg, fullExec, loops) {
  if (dispatch)
    followCommonPaths(*this, *dispatch, loops);
}

const std::map<int, LaneAddresses> &Analyses::laneAddresses() const {
  std::call_once(foundAddresses, [&] { addresses = findLaneAddresses(function, target, cfg); });
  return addresses;
}

const std::vector<AccessShape> &Analyses::shapes() const {
  std::call_once(foundShapes, [&] { accessShapes = findAccessShapes(*this); });
  return accessShapes;
}

} // namespace gcnweave
