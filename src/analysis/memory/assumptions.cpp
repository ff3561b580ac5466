#include "analysis/memory/assumptions.h"

#include "support/settings.h"

namespace gcnweave {

Assumptions::Assumptions(const Settings &settings)
    : relaxBarrierDrains(settings.flag("assume.no-faults-at-barriers")),
      disjointLds(settings.flag("assume.disjoint-lds")),
      barriersOnly(settings.flag("assume.barriers-only")),
      distinctArguments(settings.flag("assume.distinct-arguments")) {}

Evidence Assumptions::evidenceFor(const Function &function) const {
  if (function.isKernel() && barriersOnlyByIr.contains(function.name))
    return Evidence::Ir;
  return barriersOnly ? Evidence::Promise : Evidence::Text;
}

} // namespace gcnweave
