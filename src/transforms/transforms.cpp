#include "transforms/transforms.h"

namespace gcnweave {

Transform transformOf(Pass pass) {
  static const std::map<Pass, Transform> all = {{Pass::Rename, rename},
                                                {Pass::Unspill, unspill},
                                                {Pass::Simplify, simplify},
                                                {Pass::Narrow, narrow},
                                                {Pass::Unshift, unshift},
                                                {Pass::Scalarize, scalarize},
                                                {Pass::Fold, fold},
                                                {Pass::Merge, merge},
                                                {Pass::Unpack, unpack},
                                                {Pass::Rebank, rebank},
                                                {Pass::Coalesce, coalesce},
                                                {Pass::Pack, pack},
                                                {Pass::Hoist, hoist},
                                                {Pass::Rematerialize, rematerialize},
                                                {Pass::Evict, evict},
                                                {Pass::CopyCounters, copyCounters},
                                                {Pass::RenameScalars, renameScalars}};
  return all.contains(pass) ? all.at(pass) : nullptr;
}

} // namespace gcnweave
