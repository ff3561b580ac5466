#include "analysis/memory/assumptions.h"

#include "analysis/memory/provenance.h"
#include "support/settings.h"

namespace gcnweave {

Assumptions::Assumptions(const Settings &settings)
    : relaxBarrierDrains(settings.flag("assume.no-faults-at-barriers")),
      disjointLds(settings.flag("assume.disjoint-lds")),
      barriersOnly(settings.flag("assume.barriers-only")),
      distinctArguments(settings.flag("assume.distinct-arguments")) {}

Evidence Assumptions::evidenceFor(const Function &function) const {
  if (function.isKernel() && ir.barriersOnly.contains(function.name))
    return Evidence::Ir;
  return barriersOnly ? Evidence::Promise : Evidence::Text;
}

bool Assumptions::hasOwnBuffer(const Function &kernel, int argument) const {
  auto marked = ir.noAlias.find(kernel.name);
  return distinctArguments || isRestricted(kernel, argument) ||
         (marked != ir.noAlias.end() && marked->second.contains(argument));
}

} // namespace gcnweave
