// Runs both programs from one conditional branch to the next, on symbolic values. README.md in this
// folder says why that is sound. No hints are needed: a software pipeline shows up as BEFORE's
// registers holding terms that are built from AFTER's.
#include "verify/product.h"

#include "analysis/cfg/idle_work.h"
#include "formats/assembly/layout.h"
#include "support/log.h"
#include "verify/branch_facts.h"
#include "verify/cuts.h"
#include "verify/failure.h"
#include "verify/strategies.h"

#include <algorithm>
#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr size_t MostStepsPerInstruction = 2000;
/// Where strides never settle, each merge makes more terms than the last.
constexpr size_t MostTermsPerInstruction = 2000, TermsForAnyProof = 1'000'000;

/// Kernels nest less deeply, and lose no precision by more merges.
constexpr int DeepNest = 8;

/// For each instruction, whether it starts an outer loop of a deep nest. States are merged there
/// too: else each back edge would run through the heads of all the loops inside.
std::vector<bool> findDeepHeaders(const Cfg &cfg) {
  std::vector<bool> isHeader(cfg.code.size() + 1);
  for (const LoopForest::Node &loop : cfg.forest.nodes)
    if (loop.depth >= DeepNest && !loop.children.empty())
      isHeader[cfg.blocks[loop.header].begin] = true;
  return isHeader;
}

class Product {
public:
  Product(const Analyses &beforeAnalyses, const Analyses &afterAnalyses, const MemoryOrder &order,
          const Strategy &strategy)
      : stepper(beforeAnalyses, afterAnalyses, order, strategy.slots, strategy.pairing),
        terms(stepper.terms), before(stepper.before), after(stepper.after),
        cuts(beforeAnalyses, afterAnalyses, strategy, terms),
        passesWaterfalls(strategy.passesWaterfalls),
        learnsFromBranches(strategy.learnsFromBranches), folding(strategy.folding),
        deepBefore(findDeepHeaders(beforeAnalyses.cfg)),
        deepAfter(findDeepHeaders(afterAnalyses.cfg)),
        hasLostGuards(guardsOutsideLoops(afterAnalyses) != guardsOutsideLoops(beforeAnalyses)),
        stepsLeft(MostStepsPerInstruction * (before.code.size() + after.code.size())),
        mostTerms(TermsForAnyProof +
                  MostTermsPerInstruction * (before.code.size() + after.code.size())) {}

  Departures run() {
    const ProductState start = stepper.start();
    advance(start, 0, 0);
    if (hasPreloadEntry(before.analyses.function))
      advance(start, preloadEntryOf(before.code), preloadEntryOf(after.code));
    while (std::optional<Cut> cut = cuts.takeNext())
      leave(*cut);
    return departures;
  }

private:
  void leave(const Cut &cut) {
    if (cut.runsStraightOn)
      return advance(cuts.stateAt(cut), cut.before, cut.after);
    for (bool zero : {false, true}) {
      ProductState state = cuts.stateAt(cut);
      int a = before.code[cut.before].successor(cut.before, zero);
      if (learnsFromBranches && !zero &&
          before.code[cut.before].desc->branch().condition == Condition::Vcc)
        learnThatVccIsSet(terms, state);
      crossEdge(state, cut.before, a);
      advance(std::move(state), a, after.code[cut.after].successor(cut.after, zero));
    }
  }

  /// Any padding on the way is made of nops.
  static int preloadEntryOf(std::span<const Instruction> code) {
    auto entry = std::ranges::lower_bound(code, PreloadEntry, {}, [](const Instruction &i) {
      return i.address + i.desc->size() - 1;
    });
    if (entry != code.end() && entry->address < PreloadEntry)
      throw ProofFailure("control-flow",
                         "the entry for preloaded arguments is in the middle of an instruction", {},
                         {});
    return static_cast<int>(entry - code.begin());
  }

  void crossEdge(ProductState &state, int from, int to) {
    const Cfg &cfg = before.analyses.cfg;
    int block = cfg.blockOf[to];
    if (cfg.blocks[block].begin != to || cuts.innerLoopOf(block) != block)
      return;
    if (cuts.innerLoopOf(cfg.blockOf[from]) == block)
      state.ledger.nextIteration();
    else
      state.ledger.enterLoop();
  }

  /// For a branch whose two ways are taken at once. One may be a loop's back edge, and the other
  /// lead out of the loop and into it again.
  void crossBothWays(ProductState &state, int branch, std::span<const int> work, int join) {
    const Cfg &cfg = before.analyses.cfg;
    auto isApart = [&](int index) {
      int block = cfg.blockOf[index];
      return cuts.innerLoopOf(block) != cuts.innerLoopOf(cfg.blockOf[branch]) ||
             (cuts.innerLoopOf(block) == block && cfg.blocks[block].begin == index);
    };
    if (std::ranges::any_of(work, isApart))
      state.ledger.enterLoop();
    else
      crossEdge(state, branch, join);
  }

  void spendStep() {
    if (stepsLeft == 0 || terms.size() > mostTerms)
      throw ProofFailure("too-complex", "the proof does not settle", {}, {});
    --stepsLeft;
  }

  /// Runs up to a conditional branch, a call or an exit, and returns its index.
  template <class Run> int runTo(const Executor &program, int index, Run run) {
    std::span<const Instruction> code = program.code;
    while (std::cmp_less(index, code.size())) {
      const InstructionDesc &desc = *code[index].desc;
      // The analyses have followed the code from the first entry alone.
      if (!program.analyses.cfg.reaches(index))
        throw ProofFailure("unsupported", "some code is reached only with preloaded arguments", {},
                           {});
      if (passesWaterfalls && program.analyses.waterfalls.idle.contains(index)) {
        ++index;
        continue;
      }
      if ((desc.endsBlock() && !desc.isJump()) || desc.kind() == Kind::Call)
        break;
      spendStep();
      int next = desc.kind() == Kind::Branch ? code[index].target : index + 1;
      run(index, next);
      index = next;
    }
    return index;
  }

  void compare(ProductState &state, RegRange range, int a, int b, std::string_view where) {
    for (int r = range.first; r < range.end(); ++r)
      if (!terms.same(before.whole(r, state.before()), after.whole(r, state.after())))
        throw ProofFailure("different-value",
                           fmt::format("{} may hold another value at {}", before.nameOf(r), where),
                           a, b);
  }

  /// Where `runAfter` will stop.
  int nextStopOfAfter(int b) {
    auto pass = [](int, int) {};
    for (b = runTo(after, b, pass); folding.after.contains(b);
         b = runTo(after, folding.after.at(b).join, pass))
      spendStep();
    return b;
  }

  /// Whether AFTER's next branch may be the one that BEFORE has at `a`, round idle work.
  bool afterHasItToo(const ProductState &state, int a, int b) {
    int next = nextStopOfAfter(b);
    if (std::cmp_greater_equal(next, after.code.size()) ||
        after.code[next].desc->branch().condition != Condition::Exec)
      return false;
    if (!hasLostGuards || before.analyses.isInHotLoop(a))
      return true;
    // A later guard's branch has accesses ahead of it that BEFORE has yet to issue.
    try {
      ProductState trial = state;
      runAfter(trial, b);
      compare(trial, ExecPair, a, next, "this branch");
      return true;
    } catch (const ProofFailure &) {
      return false;
    }
  }

  bool meetsAfter(int a, int b) {
    auto first = folding.meetings.lower_bound({a, 0});
    return first != folding.meetings.end() && first->first == a &&
           folding.meetings.contains({a, nextStopOfAfter(b)});
  }

  int runAfter(ProductState &state, int b) {
    while (true) {
      b = runTo(after, b, [&](int index, int) { stepper.stepAfter(state, index); });
      auto skip = folding.after.find(b);
      if (skip == folding.after.end())
        return b;
      spendStep();
      stepper.useRegistersAfter(state, b);
      for (int index : skip->second.work)
        stepper.useRegistersAfter(state, index);
      after.computeBothWays(b, skip->second, state.after());
      b = skip->second.join;
    }
  }

  /// With no lane on, to skip idle work and to run it differ only in the scalars that it writes. So
  /// where AFTER has no such branch, BEFORE runs the work, and those scalars become unknown.
  int runBefore(ProductState &state, int a, int b) {
    while (true) {
      a = runTo(before, a, [&](int index, int next) {
        stepper.stepBefore(state, index);
        crossEdge(state, index, next);
      });
      if (auto skip = folding.before.find(a); skip != folding.before.end()) {
        if (meetsAfter(a, b))
          return a;
        spendStep();
        stepper.stepThroughSkip(state, a, skip->second);
        crossBothWays(state, a, skip->second.work, skip->second.join);
        a = skip->second.join;
        continue;
      }
      std::optional<std::vector<int>> idle = std::cmp_less(a, before.code.size())
                                                 ? idleWorkSkippedBy(before.analyses.cfg, a)
                                                 : std::nullopt;
      if (!idle || afterHasItToo(state, a, b))
        return a;
      spendStep();
      stepper.stepThroughIdleWork(state, *idle);
      int join = before.code[a].successor(a, true);
      crossBothWays(state, a, *idle, join);
      a = join;
    }
  }

  /// The next deep header, if the code falls through to it.
  static std::optional<int> deepHeaderAhead(const Cfg &cfg, const std::vector<bool> &isHeader,
                                            int index) {
    if (std::cmp_greater_equal(index, cfg.code.size()) || cfg.rank[cfg.blockOf[index]] < 0)
      return std::nullopt;
    int end = cfg.blocks[cfg.blockOf[index]].end;
    bool isStraight = std::ranges::none_of(cfg.code.subspan(index, end - index), [](auto &next) {
      return next.desc->endsBlock() || next.kind() == Kind::Call;
    });
    return isHeader[end] && isStraight ? std::optional(end) : std::nullopt;
  }

  bool advanceToDeepHeaders(ProductState &state, int a, int b) {
    std::optional<int> endBefore = deepHeaderAhead(before.analyses.cfg, deepBefore, a);
    std::optional<int> endAfter = deepHeaderAhead(after.analyses.cfg, deepAfter, b);
    if (!endBefore || !endAfter)
      return false;
    for (; a < *endBefore; ++a) {
      spendStep();
      stepper.stepBefore(state, a);
    }
    for (; b < *endAfter; ++b) {
      spendStep();
      stepper.stepAfter(state, b);
    }
    // A counter's term would else grow with each level of the nest.
    for (Term &term : state.terms)
      term = terms.normal(term);
    cuts.reach(a, b, true, std::move(state));
    return true;
  }

  void advance(ProductState state, int a, int b) {
    if (advanceToDeepHeaders(state, a, b))
      return;
    a = runBefore(state, a, b);
    b = runAfter(state, b);
    auto ending = [](std::span<const Instruction> code, int index) {
      return std::cmp_less(index, code.size())
                 ? std::pair(code[index].kind(), code[index].desc->branch().condition)
                 : std::pair(Kind::Nop, Condition::Always);
    };
    auto [kind, condition] = ending(before.code, a);
    if (ending(before.code, a) != ending(after.code, b))
      throw ProofFailure("control-flow", "the two programs branch or end differently here", a, b);
    if (kind == Kind::Call)
      return call(std::move(state), a, b);
    if (kind == Kind::Branch) {
      state.ledger.unseen.useBefore(before.code[a]);
      stepper.useRegistersAfter(state, b);
      compare(state, before.code[a].operands[0].regs, a, b, "this branch");
      if (condition == Condition::Vcc)
        compare(state, {Locations::VccZero, 1}, a, b, "this branch");
      cuts.reach(a, b, false, std::move(state));
      return;
    }
    state.ledger.close(kind != Kind::End, b, before.analyses);
    if (kind != Kind::End) {
      compare(state, {0, state.before().count()}, a, b, "the exit");
      departures.emplace(a, b);
    }
    if (kind != Kind::Nop &&
        !terms.same(before.describeEvent(a, state.before()), after.describeEvent(b, state.after())))
      throw ProofFailure("control-flow",
                         "the function ends in another way, or returns to another address", a, b);
  }

  /// The callee takes over as the code after an exit does, and may itself leave anything in flight.
  void call(ProductState state, int a, int b) {
    stepper.stepBefore(state, a);
    stepper.stepAfter(state, b);
    state.ledger.close(true, b, before.analyses);
    state.ledger.unseen.assumeAny();
    departures.emplace(a, b);
    crossEdge(state, a, a + 1);
    cuts.reach(a + 1, b + 1, true, std::move(state));
  }

  Stepper stepper;
  Terms &terms;
  Executor &before, &after;
  Cuts cuts;
  bool passesWaterfalls, learnsFromBranches;
  const Folding &folding;
  std::vector<bool> deepBefore, deepAfter;
  bool hasLostGuards;
  size_t stepsLeft, mostTerms;
  Departures departures;
};

} // namespace

Departures proveSameBehaviour(const Analyses &before, const Analyses &after,
                              const Assumptions &assumptions, WeakStrategies &weak) {
  MemoryOrder order(before, assumptions);
  std::optional<ProofFailure> reported;
  std::vector<Strategy> strategies = strategiesFor(before, after);
  for (const Strategy &strategy : strategies) {
    // The last one always runs, so that a failure has a cause.
    if (weak.contains(strategy.name()) && &strategy != &strategies.back())
      continue;
    try {
      Departures departures = Product(before, after, order, strategy).run();
      logStep("{}: proved by {}", before.function.name, strategy.name());
      for (const Strategy &other : strategies)
        if (&other < &strategy || strategy.keepsMoreThan(other))
          weak.insert(other.name());
      return departures;
    } catch (const ProofFailure &failure) {
      logStep("{}: by {}, at instructions {} and {}, {}", before.function.name, strategy.name(),
              failure.before.value_or(0), failure.after.value_or(0), failure.what());
      if (!reported)
        reported = failure;
    }
  }
  throw ProofFailure(*reported);
}

} // namespace gcnweave
