#include "rules/rule.h"

#include "support/settings.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

std::string_view classOf(const InstructionDesc &desc) {
  switch (desc.kind()) {
  case Kind::Mfma:
    return "mfma";
  case Kind::Valu:
    return "valu";
  case Kind::Lds:
    return desc.memory().stores != 0 ? "lds-write" : "lds-read";
  case Kind::VectorMemory:
    return desc.memory().loads != 0 ? "global-load" : "global-store";
  case Kind::Barrier:
    return "barrier";
  default:
    return "salu";
  }
}

void readOptions(Rule &rule, const Settings &settings) {
  std::string table = "rule." + rule.name;
  rule.mostInstructions = settings.number(table + ".most-instructions");
  rule.overrulesPriorities = settings.flag(table + ".overrule-priorities");
  rule.exempt = settings.list(table + ".exempt");
  for (const std::string &name : rule.exempt)
    if (!isOneOf(name, {"barriers", "global-loads", "lds-writes"}))
      throw InputError("rules",
                       fmt::format("'{}' is not barriers, global-loads or lds-writes", name),
                       settings.origin(table + ".exempt"));
  for (const std::string &name : settings.keysUnder(table + ".weights")) {
    std::string key = fmt::format("{}.weights.{}", table, name);
    if (!isOneOf(name, {"mfma", "valu", "salu", "lds-read", "lds-write", "global-load",
                        "global-store", "barrier"}) &&
        !startsWithAny(name, {"v_", "s_", "ds_", "buffer_", "global_", "flat_", "scratch_"}))
      throw InputError("rules", fmt::format("'{}' is neither a mnemonic nor a class", name),
                       settings.origin(key));
    rule.weights[name] = std::min(settings.number(key), 10'000);
  }
}

} // namespace

bool Rule::exempts(const InstructionDesc &desc) const {
  return !exempt.empty() && std::ranges::count(exempt, std::string(classOf(desc)) + "s") > 0;
}

Cost Rule::weigh(const InstructionDesc &desc, Cost cost) const {
  auto weight = weights.find(desc.mnemonic);
  weight = weight == weights.end() ? weights.find(classOf(desc)) : weight;
  if (weight != weights.end())
    (cost.unit == Unit::Matrix ? cost.busy : cost.issue) = weight->second;
  return cost;
}

std::vector<Rule> loadRules(const Settings &settings,
                            const std::optional<std::vector<std::string>> &passes,
                            std::vector<Diagnostic> &warnings) {
  std::vector<Rule> rules = {{"mfma-interleave", declineMfmaInterleave, false},
                             {"decode-gemv", declineDecodeGemv, true},
                             {"stream", declineStream, true}};
  std::optional<PassSet> given;
  if (passes)
    given = checkPassOrder(*passes, {}, warnings);
  for (Rule &rule : rules) {
    std::string key = "rule." + rule.name + ".passes";
    PassSet own = checkPassOrder(settings.list(key), settings.origin(key), warnings);
    rule.passes = given.value_or(own);
    readOptions(rule, settings);
  }
  std::erase_if(rules,
                [&](const Rule &r) { return !settings.flag("rule." + r.name + ".enabled"); });
  return rules;
}

PassSet loadStraightLinePasses(const Settings &settings,
                               const std::optional<std::vector<std::string>> &passes,
                               std::vector<Diagnostic> &warnings) {
  const std::string key = "rule.straight-line.passes";
  PassSet own = checkPassOrder(settings.list(key), settings.origin(key), warnings);
  // `loadRules` has warned of their order.
  std::vector<Diagnostic> repeated;
  PassSet chosen = passes ? checkPassOrder(*passes, {}, repeated) : own;
  return settings.flag("rule.straight-line.enabled") ? chosen : PassSet{};
}

} // namespace gcnweave
