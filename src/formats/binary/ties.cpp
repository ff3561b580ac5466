#include "formats/binary/ties.h"

#include "formats/binary/descriptor.h"
#include "support/parallel.h"

#include <set>

namespace gcnweave {

Ties::Ties(const CodeObject &object, const Notes &notes, int jobs)
    : references(object.routines.size()), whyFixed(object.routines.size()) {
  const std::vector<Routine> &routines = object.routines;
  std::vector<Lifted> lifted(routines.size());
  parallelFor(routines.size(), jobs, [&](size_t i) {
    Lifted whole = lift(object, notes, routines[i]);
    references[i] = std::move(whole.references);
    lifted[i] = {.entersOthers = whole.entersOthers, .hidesReferences = whole.hidesReferences};
  });
  if (std::ranges::count(object.sections, ".amdgpu.info", &Section::name) > 0)
    std::ranges::fill(
        whyFixed, "the linker takes its register counts from .amdgpu.info; rewrite its assembly");
  auto fix = [&](Spot spot, const char *why) {
    if (const Routine *routine = object.routineAt(spot))
      whyFixed[routine - routines.data()] = why;
  };
  auto isInner = [&](Spot spot) {
    const Routine *routine = object.routineAt(spot);
    return routine && routine->start != spot;
  };
  auto isKernel = [&](Spot spot) {
    const Routine *routine = object.routineAt(spot);
    return routine && routine->descriptor;
  };
  std::set<Spot> entryFields;
  for (size_t i = 0; i < routines.size(); ++i) {
    if (lifted[i].hidesReferences && !anchor)
      anchor = &routines[i];
    for (Spot spot : lifted[i].entersOthers)
      fix(spot, "other code runs or jumps into it");
    if (std::optional<Spot> descriptor = routines[i].descriptor)
      entryFields.insert({descriptor->section, descriptor->offset + EntryOffsetAt});
  }
  for (const auto &[at, relocation] : object.relocations)
    if (std::optional<Spot> target = object.targetOf(relocation);
        !object.sections[at.section].isCode() && !entryFields.contains(at) && target &&
        (isInner(*target) || (isKernel(*target) && object.sections[at.section].isLoaded())))
      fix(*target, "data points into it");
  for (const auto &[spot, symbol] : object.codeSymbols)
    if (!symbol.isLocal && isInner(spot))
      fix(spot, "it exports a label");
}

} // namespace gcnweave
