#include "verify/verify.h"

#include "analysis/hazards.h"
#include "analysis/occupancy.h"
#include "assembly/coverage.h"
#include "support/parallel.h"
#include "support/settings.h"
#include "support/text.h"
#include "verify/failure.h"
#include "verify/frame.h"
#include "verify/product.h"

#include <fmt/core.h>

namespace gcnweave {
namespace {

constexpr int BranchReach = 4 * 32767;

bool sameInstruction(const Instruction &a, const Instruction &b) {
  return a.form->signature == b.form->signature && a.target == b.target &&
         std::ranges::equal(a.operands, b.operands, {}, &Operand::regs, &Operand::regs);
}

/// An open hazard or a missing wait, named so that it can be found again in unchanged code.
struct Fault {
  std::string_view rule;
  std::string message;
  int first, second;
  /// Higher is worse.
  int size;
};

std::multimap<std::string, Fault> faultsOf(const Facts &facts) {
  const std::vector<Instruction> &code = facts.function.code;
  std::multimap<std::string, Fault> faults;
  auto add = [&](const Fault &fault) {
    faults.emplace(fmt::format("{} {} {}", fault.rule, code[fault.first].describe(),
                               code[fault.second].describe()),
                   fault);
  };
  for (const MissingWait &wait : findMissingWaits(facts.cfg, facts.counters))
    add({"missing-wait",
         fmt::format("{} is used while its load may be in flight",
                     registerName(code[wait.load].operands[0].regs)),
         wait.load, wait.user, 0});
  for (const Hazard &hazard : findHazards(facts.cfg, facts.target))
    add({"missing-nop",
         hazard.missing == 0
             ? fmt::format("its registers break the rule {}", hazard.rule)
             : fmt::format("{} short after '{}' ({})", counted(hazard.missing, "wait state"),
                           hazard.first->describe(), hazard.rule),
         facts.indexOf(hazard.first), facts.indexOf(hazard.second), hazard.missing});
  return faults;
}

class FunctionProof {
public:
  FunctionProof(const AsmFile &beforeFile, const AsmFile &afterFile, size_t index)
      : beforeFile(beforeFile), afterFile(afterFile), before(beforeFile.functions[index]),
        after(afterFile.functions[index]) {}

  std::vector<Diagnostic> run(Assumptions assumptions) {
    checkRegisters();
    bool sameLabels =
        std::ranges::equal(before.labels, after.labels, {}, &Label::index, &Label::index);
    std::string obstacle = before.obstacle.empty() ? after.obstacle : before.obstacle;
    if (std::ranges::equal(before.code, after.code, sameInstruction) &&
        (obstacle.empty() ||
         (sameLabels && branchLabels(beforeFile, before) == branchLabels(afterFile, after))))
      return failures;
    if (!obstacle.empty()) {
      fail("unsupported", fmt::format("'{}' changed, and {}", before.name, obstacle), 0, 0);
      return failures;
    }
    Facts old(before, beforeFile.target), now(after, afterFile.target);
    try {
      proveSameBehaviour(old, now, assumptions);
    } catch (const ProofFailure &failure) {
      fail(failure.rule, failure.what(), failure.before, failure.after);
    }
    checkFaults(old, now);
    for (int i = 0; i < std::ssize(after.code); ++i)
      if (int target = after.code[i].target;
          target >= 0 &&
          std::abs(after.code[std::min<size_t>(target, after.code.size() - 1)].address -
                   after.code[i].address) > BranchReach)
        fail("branch-range", "the branch cannot reach its label", -1, i);
    return failures;
  }

private:
  static std::vector<std::string> branchLabels(const AsmFile &file, const Function &function) {
    std::vector<std::string> labels;
    for (const Statement &statement : file.statementsIn(function.span))
      if (statement.type == Statement::Type::Instruction)
        labels.push_back(statement.text);
    return labels;
  }

  static Location locate(const AsmFile &file, const Function &function, int index) {
    return index < 0
               ? file.source.locate(function.span.begin)
               : file.locate(function.code[std::min<size_t>(index, function.code.size() - 1)]);
  }

  Diagnostic &fail(std::string_view rule, const std::string &message, int inBefore, int inAfter) {
    return failures.emplace_back(
        Diagnostic{Severity::Error,
                   std::string(rule),
                   "not proved: " + message,
                   locate(afterFile, after, inAfter),
                   {{Severity::Note, "", inBefore < 0 ? "the original function" : "in the original",
                     locate(beforeFile, before, inBefore)}}});
  }

  void checkFaults(const Facts &old, const Facts &now) {
    std::multimap<std::string, Fault> excused = faultsOf(old);
    for (const auto &[key, fault] : faultsOf(now)) {
      auto [first, last] = excused.equal_range(key);
      int size = fault.size;
      auto same = std::find_if(first, last, [&](auto &entry) { return entry.second.size >= size; });
      // A choice of registers is as good in a second copy of the instruction.
      if (same != last && fault.first != fault.second)
        excused.erase(same);
      else if (same == last)
        fail(fault.rule, fault.message, -1, fault.second)
            .notes.push_back(
                {Severity::Note, "", "because of this", locate(afterFile, after, fault.first)});
    }
  }

  void checkRegisters() {
    const Target &target = afterFile.target;
    std::set<std::string> excused;
    for (const Shortfall &shortfall : findShortfalls(before, target))
      excused.insert(shortfall.message());
    for (const Shortfall &shortfall : findShortfalls(after, target))
      if (!excused.contains(shortfall.message()))
        fail("descriptor", shortfall.message(), -1, -1).at =
            afterFile.source.locate(shortfall.span.begin);
    Resources old = resourcesOf(before, target), now = resourcesOf(after, target);
    Costs costs(target, Settings::defaults());
    if (Footprint(now, 0).occupancy(target, costs).groups == 0 &&
        Footprint(old, 0).occupancy(target, costs).groups > 0)
      fail("descriptor", "a workgroup no longer fits on a compute unit", -1, -1);
    if (old.hasCalls &&
        (now.allocated.vgprs < old.allocated.vgprs || now.allocated.agprs < old.allocated.agprs ||
         now.sgprsDeclared < old.sgprsDeclared))
      fail("descriptor", "it has fewer registers, which its callees may need", -1, -1);
    if (!before.descriptorValue("next_free_vgpr") &&
        (now.used.vgprs > old.used.vgprs || now.used.agprs > old.used.agprs ||
         now.sgprsUsed > old.sgprsUsed))
      fail("descriptor", "it uses more registers, and no descriptor shows that they exist", -1, -1);
    if (before.isEntry())
      return;
    RegSet written;
    for (const Instruction &instruction : before.code)
      for (const Operand &operand : instruction.operands)
        if (operand.writes)
          written.add(operand.regs);
    for (int i = 0; i < std::ssize(after.code); ++i)
      for (const Operand &operand : after.code[i].operands)
        if (operand.writes && written.merge(RegSet::of(operand.regs)))
          fail("caller-register",
               fmt::format("{} may hold a caller's value", registerName(operand.regs)), -1, i);
  }

  const AsmFile &beforeFile, &afterFile;
  const Function &before, &after;
  std::vector<Diagnostic> failures;
};

} // namespace

std::vector<Diagnostic> verifyFunction(const AsmFile &before, const AsmFile &after, size_t index,
                                       Assumptions assumptions) {
  return FunctionProof(before, after, index).run(assumptions);
}

std::vector<Diagnostic> verifyFiles(const AsmFile &before, const AsmFile &after,
                                    Assumptions assumptions, int jobs) {
  std::vector<Diagnostic> failures = compareFrames(before, after);
  if (!std::ranges::equal(before.functions, after.functions, {}, &Function::name, &Function::name))
    failures.push_back({Severity::Error,
                        "file-changed",
                        "not proved: the files do not hold the same functions",
                        {after.source.name()}});
  if (!failures.empty())
    return failures;
  std::vector<std::vector<Diagnostic>> byFunction(before.functions.size());
  parallelFor(byFunction.size(), jobs,
              [&](size_t i) { byFunction[i] = verifyFunction(before, after, i, assumptions); });
  for (const std::vector<Diagnostic> &found : byFunction)
    failures.insert(failures.end(), found.begin(), found.end());
  return failures;
}

} // namespace gcnweave
