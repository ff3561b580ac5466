#include "verify/branch_facts.h"

#include "verify/strategies.h"

namespace gcnweave {
namespace {

/// The word is zero if any of these is.
std::vector<Term> factorsOf(const Terms &terms, Term word) {
  word = terms.normal(word);
  std::vector<Term> factors = {word};
  if (terms.headOf(word).primitive == Primitive::And)
    std::ranges::copy(terms.argumentsOf(word), std::back_inserter(factors));
  return factors;
}

/// A term, and the constant that it is known to be.
using Fact = std::pair<Term, Term>;

/// Of a word that is not zero, if it is a choice between all ones and zero, or such a choice
/// inverted.
std::optional<Fact> factAbout(Terms &terms, Term word) {
  Term ones = terms.constant(UINT32_MAX), zero = terms.constant(0);
  bool isInverted =
      terms.headOf(word).primitive == Primitive::Xor && terms.argument(word, 1) == ones;
  Term mask = isInverted ? terms.argument(word, 0) : word;
  if (terms.headOf(mask).primitive != Primitive::Select ||
      std::set{terms.argument(mask, 1), terms.argument(mask, 2)} != std::set{ones, zero})
    return std::nullopt;
  return Fact{mask, isInverted ? zero : ones};
}

/// To miss a place loses a proof at worst.
class Substitution {
public:
  Substitution(Terms &terms, Fact fact, Term oldest) : terms(terms), fact(fact), oldest(oldest) {}

  Term in(Term term, int depth = 0) {
    if (terms.same(term, fact.first))
      return fact.second;
    // A term is made after its arguments.
    if (term < oldest || depth > DeepestTerm || terms.arity(term) == 0)
      return term;
    if (auto known = done.find(term); known != done.end())
      return known->second;
    std::vector<Term> arguments = terms.argumentsOf(term);
    for (Term &argument : arguments)
      argument = in(argument, depth + 1);
    return done[term] = terms.apply(terms.headOf(term), arguments);
  }

private:
  Terms &terms;
  Fact fact;
  Term oldest;
  std::unordered_map<Term, Term> done;
};

} // namespace

void learnThatVccIsSet(Terms &terms, ProductState &state) {
  Locations before = state.before();
  Term low = before.on(reg::Vcc), high = before.on(reg::Vcc + 1);
  // The branch reads a flag, which is stale after a write of half of VCC.
  if (!terms.same(before.on(Locations::VccZero),
                  terms.apply(terms.function("vccz"), std::array{low, high})))
    return;
  std::vector<Term> ofHigh = factorsOf(terms, high);
  for (Term factor : factorsOf(terms, low)) {
    std::optional<Fact> fact =
        std::ranges::count(ofHigh, factor) > 0 ? factAbout(terms, factor) : std::nullopt;
    if (!fact)
      continue;
    Term oldest = fact->first;
    for (Term term : state.terms)
      oldest = terms.same(term, fact->first) ? std::min(oldest, term) : oldest;
    Substitution substitution(terms, *fact, oldest);
    for (Term &term : state.terms)
      term = substitution.in(term);
  }
}

} // namespace gcnweave
