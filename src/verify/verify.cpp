#include "verify/verify.h"

#include "analysis/cfg/liveness.h"
#include "support/parallel.h"
#include "support/text.h"
#include "support/timed_phase.h"
#include "verify/boundaries.h"
#include "verify/faults.h"
#include "verify/frame.h"
#include "verify/registers.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// The statements that decide the bytes of a function's code.
std::vector<const Statement *> layoutOf(const AsmFile &file, const Function &function) {
  std::vector<const Statement *> layout;
  for (const Statement &statement : file.statementsIn(function.codeSpan()))
    if (!startsWithAny(statement.name, {".loc", ".file", ".cfi_"}) ||
        statement.type != Statement::Type::Directive)
      layout.push_back(&statement);
  return layout;
}

class FunctionProof {
public:
  FunctionProof(const AsmFile &beforeFile, const AsmFile &afterFile, size_t index)
      : beforeFile(beforeFile), afterFile(afterFile), before(beforeFile.functions[index]),
        after(afterFile.functions[index]) {}

  std::vector<Diagnostic> run(const Assumptions &assumptions, WeakStrategies &weak) {
    bool unchanged = sameCode();
    for (const RegisterFailure &failure :
         checkRegisters(before, after, afterFile.target, unchanged))
      fail({failure.rule, failure.message, {}, {}}).at = afterFile.source.locate(failure.offset);
    if (unchanged)
      return failures;
    for (const std::string &obstacle : {before.whyUnchangeable(), after.whyUnchangeable()})
      if (!obstacle.empty()) {
        fail({"unsupported", fmt::format("'{}' changed, and {}", before.name, obstacle), 0, 0});
        return failures;
      }
    Analyses old(before, beforeFile.target), now(after, afterFile.target);
    Departures departures;
    try {
      // The proof takes the addresses in a far jump to be the same in both programs. They are not.
      for (const Analyses *analyses : {&old, &now})
        if (std::string leak =
                findLeakedAddress(analyses->function, analyses->cfg, analyses->fullExec);
            !leak.empty())
          throw ProofFailure("unsupported", leak, {}, {});
      departures = proveSameBehaviour(old, now, assumptions, weak);
    } catch (const ProofFailure &failure) {
      fail(failure);
    }
    for (const ProofFailure &failure : findNewFaults(old, now))
      fail(failure);
    if (failures.empty()) // Otherwise this would mostly repeat them.
      for (const ProofFailure &failure : checkBoundaries(old, now, departures))
        fail(failure);
    for (int i = 0; i < std::ssize(after.code); ++i)
      if (!after.reachesTarget(i))
        fail({"branch-range", "the branch cannot reach its label", {}, i});
    return failures;
  }

private:
  bool sameCode() const {
    // What a preprocessor would make of two spellings is not known.
    if (!before.whyFixed.empty() || !after.whyFixed.empty())
      for (size_t i = 0; i < std::min(before.code.size(), after.code.size()); ++i)
        if (beforeFile.source.text(before.code[i].span) !=
                afterFile.source.text(after.code[i].span) ||
            beforeFile.conditionalText.linesBefore(before.code[i].span.begin) !=
                afterFile.conditionalText.linesBefore(after.code[i].span.begin))
          return false;
    auto isSame = [](const Instruction &a, const Instruction &b) {
      // The signature of a branch leaves out where it goes, which may be a number.
      return isSameOperation(a, b) && a.desc->encoding.immediate == b.desc->encoding.immediate;
    };
    return std::ranges::equal(before.code, after.code, isSame) &&
           std::ranges::equal(layoutOf(beforeFile, before), layoutOf(afterFile, after),
                              [](const Statement *a, const Statement *b) {
                                return a->type == b->type && a->name == b->name &&
                                       a->text == b->text;
                              });
  }

  static Location locate(const AsmFile &file, const Function &function, ProofFailure::Where index) {
    return index ? file.locate(function.code[std::min<size_t>(*index, function.code.size() - 1)])
                 : file.source.locate(function.span.begin);
  }

  Diagnostic &fail(const ProofFailure &failure) {
    Diagnostic &diagnostic = failures.emplace_back(Diagnostic{
        Severity::Error,
        std::string(failure.rule),
        std::string("not proved: ") + failure.what(),
        locate(afterFile, after, failure.after),
        {{Severity::Note, "", failure.before ? "in the original" : "the original function",
          locate(beforeFile, before, failure.before)}}});
    if (failure.cause)
      diagnostic.notes.push_back(
          {Severity::Note, "", "because of this", locate(afterFile, after, failure.cause)});
    return diagnostic;
  }

  const AsmFile &beforeFile, &afterFile;
  const Function &before, &after;
  std::vector<Diagnostic> failures;
};

} // namespace

std::vector<Diagnostic> verifyFunction(const AsmFile &before, const AsmFile &after, size_t index,
                                       const Assumptions &assumptions, WeakStrategies &weak) {
  TimedPhase phase("the proof");
  return FunctionProof(before, after, index).run(assumptions, weak);
}

std::vector<Diagnostic> verifyFiles(const AsmFile &before, const AsmFile &after,
                                    const Assumptions &assumptions, int jobs) {
  std::vector<Diagnostic> failures = compareFrames(before, after);
  if (!std::ranges::equal(before.functions, after.functions, {}, &Function::name, &Function::name))
    failures.push_back({Severity::Error,
                        "file-changed",
                        "not proved: the files do not hold the same functions",
                        {after.source.name()}});
  if (!failures.empty())
    return failures;
  std::vector<std::vector<Diagnostic>> byFunction(before.functions.size());
  parallelFor(byFunction.size(), jobs, [&](size_t i) {
    WeakStrategies none;
    byFunction[i] = verifyFunction(before, after, i, assumptions, none);
  });
  for (const std::vector<Diagnostic> &found : byFunction)
    failures.insert(failures.end(), found.begin(), found.end());
  return failures;
}

} // namespace gcnweave
