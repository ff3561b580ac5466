#include "rules/passes.h"

#include "support/spelling.h"
#include "support/text.h"

#include <array>
#include <fmt/format.h>

namespace gcnweave {
namespace {

using enum PassInfo::Property;
constexpr int Finish = Waits | Nops | Alignment;

constexpr std::array Passes = {PassInfo{Pass::Compact, "compact", false, 0, 0},
                               PassInfo{Pass::Unroll, "unroll", false, 0, Finish},
                               PassInfo{Pass::Flatten, "flatten", false, 0, Finish},
                               PassInfo{Pass::Enclose, "enclose", false, 0, Finish},
                               PassInfo{Pass::Decide, "decide", false, 0, Finish},
                               PassInfo{Pass::Rename, "rename", false, 0, Finish},
                               PassInfo{Pass::Unspill, "unspill", true, 0, Finish},
                               PassInfo{Pass::Simplify, "simplify", true, 0, Finish},
                               PassInfo{Pass::Narrow, "narrow", true, 0, Finish},
                               PassInfo{Pass::Fuse, "fuse", true, 0, Finish},
                               PassInfo{Pass::Halves, "halves", true, 0, Finish},
                               PassInfo{Pass::Unshift, "unshift", true, 0, Finish},
                               PassInfo{Pass::Scalarize, "scalarize", true, 0, Finish},
                               PassInfo{Pass::Regroup, "regroup", true, 0, Finish},
                               PassInfo{Pass::UnspillSome, "unspill-some", true, 0, Finish},
                               PassInfo{Pass::Fold, "fold", true, 0, Finish},
                               PassInfo{Pass::Merge, "merge", true, 0, Finish},
                               PassInfo{Pass::Unpack, "unpack", true, 0, Finish},
                               PassInfo{Pass::Rebank, "rebank", true, 0, Finish},
                               PassInfo{Pass::Coalesce, "coalesce", true, 0, Finish},
                               PassInfo{Pass::Pack, "pack", true, 0, Finish},
                               PassInfo{Pass::Hoist, "hoist", true, 0, Finish},
                               PassInfo{Pass::Rematerialize, "rematerialize", true, 0, Finish},
                               PassInfo{Pass::Evict, "evict", true, 0, Finish},
                               PassInfo{Pass::CopyCounters, "copy-counters", true, 0, Finish},
                               PassInfo{Pass::Predicate, "predicate", true, 0, Finish},
                               PassInfo{Pass::RenameScalars, "rename-scalars", true, 0, Finish},
                               PassInfo{Pass::Pipeline, "pipeline", false, 0, Finish},
                               PassInfo{Pass::Interleave, "interleave", false, 0, Finish},
                               PassInfo{Pass::Waits, "waits", false, Waits, Nops | Alignment},
                               PassInfo{Pass::Nops, "nops", false, Nops, Alignment},
                               PassInfo{Pass::Align, "align", false, Alignment, 0}};

const PassInfo &infoOf(Pass pass) { return *std::ranges::find(Passes, pass, &PassInfo::pass); }

std::string_view nearestName(std::string_view name) {
  return std::ranges::min(Passes, {}, [&](auto &d) { return editDistance(name, d.name); }).name;
}

/// The same passes, with those that they call for.
PassSet completed(const std::vector<Pass> &order) {
  PassSet set;
  for (Pass pass : order) {
    const PassInfo &declared = infoOf(pass);
    set = declared.needsRename ? set.with(pass).with(Pass::Rename) : set.with(pass);
    for (Pass other : {Pass::Waits, Pass::Nops})
      if ((infoOf(other).provides & declared.invalidates) != 0)
        set = set.with(other);
  }
  return set;
}

std::string whyUnsafe(const std::vector<Pass> &order) {
  int valid = Waits | Nops;
  bool renamed = false;
  std::string_view brokeWaits, brokeNops;
  for (Pass pass : order) {
    const PassInfo &declared = infoOf(pass);
    renamed = renamed || pass == Pass::Rename;
    if (declared.needsRename && !renamed)
      return fmt::format("'{}' needs 'rename' before it", declared.name);
    valid = (valid & ~declared.invalidates) | declared.provides;
    brokeWaits = (declared.invalidates & Waits) != 0 ? declared.name : brokeWaits;
    brokeNops = (declared.invalidates & Nops) != 0 ? declared.name : brokeNops;
  }
  if ((valid & Waits) == 0)
    return fmt::format("'{}' makes the waits stale, and no 'waits' follows it", brokeWaits);
  if ((valid & Nops) == 0)
    return fmt::format("'{}' makes the hazard nops stale, and no 'nops' follows it", brokeNops);
  return "";
}

} // namespace

std::span<const PassInfo> allPasses() { return Passes; }

PassSet PassSet::upTo(Pass last) { return PassSet(2 * bitOf(last) - 1); }

std::string PassSet::text() const {
  std::vector<std::string_view> names;
  for (const PassInfo &info : Passes)
    if (has(info.pass))
      names.push_back(info.name);
  return join(names, ",");
}

Pass passNamed(std::string_view name, const Location &at) {
  const auto *found = std::ranges::find(Passes, name, &PassInfo::name);
  if (found == Passes.end())
    throw InputError("pass-order",
                     fmt::format("unknown pass '{}'; the nearest is '{}'", name, nearestName(name)),
                     at);
  return found->pass;
}

PassSet checkPassOrder(const std::vector<std::string> &names, const Location &at,
                       std::vector<Diagnostic> &warnings) {
  std::vector<Pass> order;
  std::string fault;
  for (const std::string &name : names) {
    order.push_back(passNamed(nearestName(name)));
    if (name != nearestName(name) && fault.empty())
      fault = fmt::format("unknown pass '{}'", name);
  }
  PassSet set = completed(order);
  fault = fault.empty() ? whyUnsafe(order) : fault;
  if (!fault.empty())
    throw InputError("pass-order",
                     fmt::format("{}; the nearest valid order is {}", fault, set.text()), at);
  if (auto late = std::ranges::adjacent_find(order, std::greater_equal{}); late != order.end())
    warnings.push_back({Severity::Warning, "pass-order",
                        fmt::format("'{}' is of no use before '{}'; running {}",
                                    infoOf(late[0]).name, infoOf(late[1]).name, set.text()),
                        at});
  return set;
}

} // namespace gcnweave
