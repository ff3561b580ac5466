#include "rewrite/passes.h"

#include "support/spelling.h"
#include "support/text.h"

#include <array>
#include <fmt/core.h>

namespace gcnweave {
namespace {

enum Property : uint8_t { Webs = 1, Waits = 2, Nops = 4, Alignment = 8 };

struct Declaration {
  std::string_view name;
  int needs, provides, invalidates;
};

constexpr int Layout = Waits | Nops | Alignment;
constexpr std::array<Declaration, 8> Declarations = {{{"rename", 0, Webs, Layout},
                                                      {"coalesce", Webs, 0, Layout},
                                                      {"hoist", Webs, 0, Layout},
                                                      {"pipeline", 0, 0, Layout},
                                                      {"interleave", 0, 0, Layout},
                                                      {"waits", 0, Waits, Nops | Alignment},
                                                      {"nops", 0, Nops, Alignment},
                                                      {"align", 0, Alignment, 0}}};

const Declaration &declarationOf(Pass pass) { return Declarations[static_cast<size_t>(pass)]; }

std::string_view nearestName(std::string_view name) {
  return std::ranges::min(Declarations, {}, [&](auto &d) { return editDistance(name, d.name); })
      .name;
}

/// The same passes, with those that they call for.
PassSet completed(const std::vector<Pass> &order) {
  PassSet set;
  for (Pass pass : order) {
    const Declaration &declared = declarationOf(pass);
    set.add(pass);
    for (Pass other : {Pass::Rename, Pass::Waits, Pass::Nops})
      if ((declarationOf(other).provides & (declared.needs | declared.invalidates)) != 0)
        set.add(other);
  }
  return set;
}

std::string whyUnsafe(const std::vector<Pass> &order) {
  int valid = Waits | Nops;
  std::string_view brokeWaits, brokeNops;
  for (Pass pass : order) {
    const Declaration &declared = declarationOf(pass);
    if ((declared.needs & ~valid) != 0)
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

std::string PassSet::text() const {
  std::vector<std::string_view> names;
  for (size_t i = 0; i < Declarations.size(); ++i)
    if (passes[i])
      names.push_back(Declarations[i].name);
  return join(names, ",");
}

Pass passNamed(std::string_view name, const Location &at) {
  const auto *found = std::ranges::find(Declarations, name, &Declaration::name);
  if (found == Declarations.end())
    throw InputError("pass-order",
                     fmt::format("unknown pass '{}'; the nearest is '{}'", name, nearestName(name)),
                     at);
  return static_cast<Pass>(found - Declarations.begin());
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
    warnings.push_back(
        {Severity::Warning, "pass-order",
         fmt::format("'{}' is of no use before '{}'; running {}", declarationOf(late[0]).name,
                     declarationOf(late[1]).name, set.text()),
         at});
  return set;
}

} // namespace gcnweave
