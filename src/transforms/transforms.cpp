#include "transforms/transforms.h"

namespace gcnweave {
namespace {

template <auto transform>
std::optional<Body> onTarget(const LoopContext &context, const Body &body) {
  return transform(context.target(), body);
}

} // namespace

Transform transformOf(Pass pass) {
  static const std::map<Pass, Transform> all = {{Pass::Decide, onTarget<decide>},
                                                {Pass::Rename, rename},
                                                {Pass::Unspill, unspill},
                                                {Pass::Simplify, onTarget<simplify>},
                                                {Pass::Narrow, onTarget<narrow>},
                                                {Pass::Fuse, fuse},
                                                {Pass::Halves, onTarget<halves>},
                                                {Pass::Unshift, unshift},
                                                {Pass::Scalarize, scalarize},
                                                {Pass::Regroup, regroup},
                                                {Pass::UnspillSome, unspillSome},
                                                {Pass::Fold, onTarget<fold>},
                                                {Pass::Merge, onTarget<merge>},
                                                {Pass::Unpack, unpack},
                                                {Pass::Rebank, onTarget<rebank>},
                                                {Pass::Coalesce, onTarget<coalesce>},
                                                {Pass::Pack, onTarget<pack>},
                                                {Pass::Hoist, hoist},
                                                {Pass::Rematerialize, rematerialize},
                                                {Pass::Evict, evict},
                                                {Pass::CopyCounters, copyCounters},
                                                {Pass::Predicate, predicate},
                                                {Pass::RenameScalars, renameScalars}};
  return all.contains(pass) ? all.at(pass) : nullptr;
}

} // namespace gcnweave
