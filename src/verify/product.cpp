// Runs both programs from one conditional branch to the next, on symbolic values. The two branches
// must test the same term. Where paths meet, the state is generalized until it covers all of them,
// so what is checked from there holds for every trip count. No hints are needed: a software
// pipeline shows up as BEFORE's registers holding terms that are built from AFTER's.
#include "verify/product.h"

#include "verify/failure.h"
#include "verify/ledger.h"
#include "verify/symbolic.h"

#include <algorithm>
#include <fmt/core.h>

namespace gcnweave {
namespace {

constexpr size_t MostShapesAtOneBranch = 64;
constexpr size_t MostStepsPerInstruction = 2000;

struct State {
  /// BEFORE's registers, AFTER's, and then the inputs and the result of each owed event.
  std::vector<Term> terms;
  Ledger ledger;

  Registers before() { return std::span(terms).first(RegisterTerms); }
  Registers after() { return std::span(terms).subspan(RegisterTerms, RegisterTerms); }
  static size_t inputsOf(size_t position) { return 2 * (RegisterTerms + position); }
};

class Product {
public:
  Product(const Facts &beforeFacts, const Facts &afterFacts, Assumptions assumptions)
      : before(beforeFacts, terms), after(afterFacts, terms), order(beforeFacts, assumptions),
        loopOf(beforeFacts.cfg.blocks.size(), -1),
        stepsLeft(MostStepsPerInstruction * (before.code.size() + after.code.size())) {
    for (const Loop &loop : beforeFacts.loops)
      for (int block : loop.blocks)
        loopOf[block] = loop.header;
  }

  void run() {
    State start;
    for (int r = 0; r < reg::Count; ++r)
      start.terms.push_back(terms.variable());
    start.terms.resize(2 * RegisterTerms);
    for (size_t i = reg::Count; i < start.terms.size(); ++i)
      start.terms[i] = start.terms[i % reg::Count];
    advance(std::move(start), 0, 0);
    while (!work.empty()) {
      Cut cut = work.extract(work.begin()).value();
      for (bool zero : {false, true}) {
        State state = states.at(cut);
        int a = follow(before.code, cut.before, zero);
        crossEdge(state, cut.before, a);
        advance(std::move(state), a, follow(after.code, cut.after, zero));
      }
    }
  }

private:
  /// A pair of branches, with the events that AFTER owes there.
  struct Cut {
    int rankBefore, rankAfter, before, after;
    std::vector<Ledger::Event> owed;
    auto operator<=>(const Cut &) const = default;
  };

  static int follow(std::span<const Instruction> code, int branch, bool zero) {
    return code[branch].form->takenIfZero == zero ? code[branch].target : branch + 1;
  }

  void crossEdge(State &state, int from, int to) {
    const Cfg &cfg = before.facts.cfg;
    int block = cfg.blockOf[to];
    if (cfg.blocks[block].begin != to || loopOf[block] != block)
      return;
    if (loopOf[cfg.blockOf[from]] == block)
      state.ledger.nextIteration();
    else
      state.ledger.enterLoop();
  }

  /// Runs up to a conditional branch or an exit, and returns its index.
  template <class Run> int runTo(std::span<const Instruction> code, int index, Run run) {
    while (std::cmp_less(index, code.size())) {
      const Form &form = *code[index].form;
      if (form.isConditionalBranch() || form.kind == Kind::End || form.kind == Kind::Return)
        break;
      if (--stepsLeft == 0)
        throw ProofFailure("too-complex", "the proof does not settle", -1, -1);
      int next = form.kind == Kind::Branch ? code[index].target : index + 1;
      run(index, next);
      index = next;
    }
    return index;
  }

  void stepBefore(State &state, int index) {
    const Form &form = *before.code[index].form;
    if (form.isAlu())
      before.compute(index, state.before());
    if (form.kind == Kind::Wait)
      state.ledger.waitBefore(form.waits);
    if (!form.isEvent())
      return;
    Term inputs = before.inputs(index, state.before());
    Term result = resultOfLoad(state, index, inputs);
    state.terms.insert(state.terms.end(), {inputs, result});
    state.ledger.issueBefore(index, form);
    before.writeResults(index, state.before(), result);
  }

  /// Two reads of one address with nothing between them share a result, so that they may swap.
  Term resultOfLoad(const State &state, int index, Term inputs) {
    for (size_t i = state.ledger.owed.size(); i-- > 0 && order.isRepeatable(index);) {
      if (state.terms[State::inputsOf(i)] == inputs)
        return state.terms[State::inputsOf(i) + 1];
      if (!order.isRepeatable(state.ledger.owed[i].index))
        break;
    }
    return terms.variable();
  }

  void stepAfter(State &state, int index) {
    const Form &form = *after.code[index].form;
    if (form.isAlu())
      after.compute(index, state.after());
    if (form.kind == Kind::Wait)
      state.ledger.waitAfter(form.waits);
    if (!form.isEvent())
      return;
    Term inputs = after.inputs(index, state.after());
    for (size_t i = 0; i < state.ledger.owed.size(); ++i) {
      auto entry = state.terms.begin() + static_cast<ptrdiff_t>(State::inputsOf(i));
      if (entry[0] != inputs)
        continue;
      Term result = entry[1];
      state.terms.erase(entry, entry + 2);
      state.ledger.settle(i, index, order, before.facts);
      after.writeResults(index, state.after(), result);
      return;
    }
    throw unmatched(state, index, inputs);
  }

  ProofFailure unmatched(const State &state, int index, Term inputs) {
    const Form &form = *after.code[index].form;
    std::vector<Term> got = terms.argumentsOf(inputs);
    const std::vector<Ledger::Event> &owed = state.ledger.owed;
    for (size_t i = 0; i < owed.size(); ++i) {
      if (before.code[owed[i].index].form->signature != form.signature || got.empty())
        continue;
      std::vector<Term> wanted = terms.argumentsOf(state.terms[State::inputsOf(i)]);
      size_t argument = std::ranges::mismatch(got, wanted).in1 - got.begin();
      return {"different-value",
              fmt::format("{} may give {} another value than {} does in the original",
                          registerName({after.registerOfInput(index, argument), 1}), form.mnemonic,
                          registerName({before.registerOfInput(owed[i].index, argument), 1})),
              owed[i].index, index};
    }
    return {
        "extra-access",
        fmt::format("the original runs no such '{}' at this point", after.code[index].describe()),
        owed.empty() ? -1 : owed[0].index, index};
  }

  void compareRegisters(State &state, RegRange range, int a, int b, std::string_view where) {
    for (int r = range.first; r < range.end(); ++r)
      if (before.whole(r, state.before()) != after.whole(r, state.after()))
        throw ProofFailure(
            "different-value",
            fmt::format("{} may hold another value at {}", registerName({r, 1}), where), a, b);
  }

  void advance(State state, int a, int b) {
    a = runTo(before.code, a, [&](int index, int next) {
      stepBefore(state, index);
      crossEdge(state, index, next);
    });
    b = runTo(after.code, b, [&](int index, int) { stepAfter(state, index); });
    auto ending = [](std::span<const Instruction> code, int index) {
      return std::cmp_less(index, code.size())
                 ? std::pair(code[index].kind(), code[index].form->condition)
                 : std::pair(Kind::Nop, Condition::Always);
    };
    Kind kind = ending(before.code, a).first;
    if (ending(before.code, a) != ending(after.code, b))
      throw ProofFailure("control-flow", "the two programs branch or end differently here", a, b);
    if (kind == Kind::Branch) {
      compareRegisters(state, before.code[a].operands[0].regs, a, b, "this branch");
      reach(a, b, std::move(state));
      return;
    }
    state.ledger.close(kind != Kind::End, b, before.facts);
    if (kind == Kind::End)
      return;
    compareRegisters(state, {0, reg::Count}, a, b, "the exit");
    if (kind == Kind::Return && before.inputs(a, state.before()) != after.inputs(b, state.after()))
      throw ProofFailure("control-flow", "the function returns to another address", a, b);
  }

  void reach(int a, int b, State state) {
    auto rank = [](const Cfg &cfg, int index) { return cfg.rank[cfg.blockOf[index]]; };
    Cut cut{rank(before.facts.cfg, a), rank(after.facts.cfg, b), a, b, state.ledger.owed};
    auto known = states.find(cut);
    if (known == states.end()) {
      if (++shapes[{a, b}] > MostShapesAtOneBranch)
        throw ProofFailure("missing-access", "more accesses are left out with every iteration",
                           cut.owed.empty() ? a : cut.owed[0].index, b);
      states.emplace(cut, std::move(state));
      work.insert(cut);
      return;
    }
    if (known->second.ledger.join(state.ledger))
      work.insert(cut);
    if (!terms.covers(known->second.terms, state.terms)) {
      terms.generalize(known->second.terms, state.terms);
      work.insert(cut);
    }
  }

  Terms terms;
  Executor before, after;
  MemoryOrder order;
  /// For each block of BEFORE, the header of its innermost loop, or -1.
  std::vector<int> loopOf;
  size_t stepsLeft;
  std::map<Cut, State> states;
  std::map<std::pair<int, int>, size_t> shapes;
  std::set<Cut> work;
};

} // namespace

void proveSameBehaviour(const Facts &before, const Facts &after, Assumptions assumptions) {
  Product(before, after, assumptions).run();
}

} // namespace gcnweave
