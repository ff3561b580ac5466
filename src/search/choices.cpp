#include "search/choices.h"

namespace gcnweave {

PassSet harmlessTransforms() {
  return PassSet{}.with(Pass::Rename).with(Pass::Simplify).with(Pass::Narrow).with(Pass::Unshift);
}

std::vector<Pass> optionalTransforms(Planner &planner) {
  PassSet all = planner.effectOf(planner.context.rule.passes);
  std::vector<Pass> optional;
  for (const PassInfo &info : allPasses())
    if (all.has(info.pass) && !harmlessTransforms().has(info.pass))
      optional.push_back(info.pass);
  return optional;
}

PassSet toggled(Planner &planner, PassSet transforms, Pass pass) {
  for (const PassInfo &info : allPasses())
    if (harmlessTransforms().has(info.pass))
      transforms = transforms.with(info.pass);
  // These only leave copies to be removed.
  if (pass == Pass::Rebank || pass == Pass::Unspill || pass == Pass::UnspillSome)
    transforms = transforms.with(Pass::Coalesce);
  return planner.effectOf(transforms.has(pass) ? transforms.without(pass) : transforms.with(pass));
}

} // namespace gcnweave
