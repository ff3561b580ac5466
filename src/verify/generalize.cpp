// Anti-unification. For a pair of terms it returns one that becomes the first or the second, as
// each new variable is given the first or the second of the pair that it stands for. Nothing was
// lost if each new variable only renames an old one, which then has no other role.
#include "verify/generalize.h"

#include <algorithm>
#include <set>

namespace gcnweave {
namespace {

/// Counters are scaled to bytes, or to rows of a tile.
constexpr uint32_t LargestScaleShift = 12;

class Generalizer {
public:
  Generalizer(Terms &terms, Likeness likeness, int deepest)
      : terms(terms), likeness(likeness), deepest(deepest) {}

  Term run(Term a, Term b, int depth) {
    bool isTakenApart =
        likeness == Likeness::WholeShape && a != b && terms.headOf(a) == terms.headOf(b);
    if (terms.same(a, b) && !isTakenApart) {
      kept.push_back(a);
      return a;
    }
    bool goesByValue = likeness == Likeness::Value || (keepsStrides(likeness) && hidesStrides(b));
    uint64_t key = goesByValue ? keyOf(terms.normal(a), terms.normal(b)) : keyOf(a, b);
    if (auto found = byShape.find(key); found != byShape.end())
      return found->second;
    Term result = keepsStrides(likeness) && !isSameFunction(a, b) ? byStride(a, b, depth)
                                                                  : byParts(a, b, depth);
    return byShape[key] = result;
  }

  /// Notes the multiples of the stride of one location, so that terms which step by one of them can
  /// follow it, whichever of the two is met first.
  void addCounter(Term a, Term b) {
    if (terms.same(a, b) || isSameFunction(a, b))
      return;
    for (uint32_t shift = 1; shift <= LargestScaleShift; ++shift)
      multiples.try_emplace(terms.normal(scaled(strideOf(a, b), shift)), a, b, shift);
  }

  /// Call it once, at the end.
  bool lostSomething() { return mergedTwoRoles || keepsARenamedVariable(); }

private:
  struct Multiple {
    Term a, b;
    uint32_t shift;
  };

  static uint64_t keyOf(Term a, Term b) { return uint64_t{a} << 32 | b; }

  bool keepsARenamedVariable() {
    if (renamed.empty())
      return false;
    // A term is made after its arguments, so one that is older than all those variables has none.
    Term oldest = *renamed.begin();
    std::vector<bool> isSeen(terms.size() - oldest);
    while (!kept.empty()) {
      Term term = kept.back();
      kept.pop_back();
      if (term < oldest || isSeen[term - oldest])
        continue;
      if (renamed.contains(term))
        return true;
      isSeen[term - oldest] = true;
      for (size_t i = 0; i < terms.arity(term); ++i)
        kept.push_back(terms.argument(term, i));
    }
    return false;
  }

  /// No stride runs through such a function, so two ways to its result need not stay apart.
  bool hidesStrides(Term term) const {
    Primitive primitive = terms.headOf(term).primitive;
    return primitive == Primitive::Opaque || primitive == Primitive::Permute;
  }

  /// One that no sum could stand for, so that its shape is worth more than its stride.
  bool isSameFunction(Term a, Term b) const {
    Primitive primitive = terms.headOf(a).primitive;
    bool isLinear = primitive == Primitive::Add || primitive == Primitive::Sub ||
                    primitive == Primitive::Mul || primitive == Primitive::Shl;
    return terms.headOf(a) == terms.headOf(b) && !isLinear;
  }

  Term strideOf(Term a, Term b) { return terms.normal(terms.apply(Primitive::Sub, {b, a})); }
  Term scaled(Term term, uint32_t shift) {
    return terms.apply(Primitive::Shl, {term, terms.constant(shift)});
  }

  Term byStride(Term a, Term b, int depth) {
    Term stride = strideOf(a, b);
    // It is taken out, since the counter's own parts may lead back here.
    if (auto multiple = multiples.extract(stride)) {
      auto [first, second, shift] = multiple.mapped();
      Term counter = run(first, second, depth + 1);
      strides.try_emplace(stride, scaled(first, shift), scaled(counter, shift));
    }
    if (auto found = strides.find(stride); found != strides.end()) {
      auto [leader, general] = found->second;
      Term distance = terms.normal(terms.apply(Primitive::Sub, {a, leader}));
      kept.push_back(distance);
      return terms.same(a, leader) ? general : terms.apply(Primitive::Add, {general, distance});
    }
    Term general = byParts(a, b, depth);
    strides.try_emplace(stride, a, general);
    return general;
  }

  Term byParts(Term a, Term b, int depth) {
    if (terms.headOf(a) != terms.headOf(b) || terms.arity(a) != terms.arity(b) || depth > deepest)
      return variableFor(a, b);
    std::vector<Term> merged = terms.argumentsOf(a);
    for (size_t i = 0; i < merged.size(); ++i)
      merged[i] = run(merged[i], terms.argument(b, i), depth + 1);
    return terms.apply(terms.headOf(a), merged);
  }

  Term variableFor(Term a, Term b) {
    auto [entry, added] = variables.try_emplace(keyOf(terms.normal(a), terms.normal(b)));
    if (!added)
      return entry->second;
    mergedTwoRoles = mergedTwoRoles || !terms.isVariable(a) || !renamed.insert(a).second;
    return entry->second = terms.variable();
  }

  Terms &terms;
  Likeness likeness;
  int deepest;
  std::unordered_map<uint64_t, Term> byShape, variables;
  /// For each stride: the first term that had it, and what that became.
  std::unordered_map<Term, std::pair<Term, Term>> strides;
  /// By stride.
  std::unordered_map<Term, Multiple> multiples;
  /// Terms whose variables go on standing for themselves.
  std::vector<Term> kept;
  std::set<Term> renamed;
  bool mergedTwoRoles = false;
};

} // namespace

bool generalize(Terms &terms, Likeness likeness, int deepest, std::span<Term> known,
                std::span<const Term> other) {
  Generalizer generalizer(terms, likeness, deepest);
  for (size_t i = 0; likeness == Likeness::ScaledStride && i < known.size(); ++i)
    generalizer.addCounter(known[i], other[i]);
  std::vector<Term> general;
  general.reserve(known.size());
  for (size_t i = 0; i < known.size(); ++i)
    general.push_back(generalizer.run(known[i], other[i], 0));
  if (!generalizer.lostSomething())
    return false;
  std::ranges::copy(general, known.begin());
  return true;
}

} // namespace gcnweave
