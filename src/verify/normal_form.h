// The laws that the proof knows. Each is an identity on 32-bit integers, or on which lane holds
// what. None is about floating point, whose operations are opaque functions.
#pragma once

#include "verify/terms.h"

#include <array>
#include <map>

namespace gcnweave {

class Normalizer {
public:
  explicit Normalizer(Terms &terms) : terms(terms) {}

  /// For a new term, whose arguments have their normal forms already.
  Term normalize(Term term);

private:
  /// A constant plus multiples of terms, modulo 2^32.
  struct Sum {
    uint32_t constant = 0;
    std::map<Term, uint32_t> multiples;
  };

  Term simplify(Terms::Head head, std::vector<Term> in);
  Term bitwise(Primitive primitive, Term a, Term b);
  std::optional<Term> shiftedSelect(Term value, Term amount);
  std::optional<Term> selectOfHighHalves(std::vector<Term> in);
  Term withSameLowHalf(Term word) const;
  Term permute(std::array<Term, 2> words, uint32_t selector);
  Term readLane(Term vector, Term lane);
  std::optional<Term> linear(Term a, uint32_t timesA, Term b, uint32_t timesB);
  std::optional<Term> product(Term a, Term b);
  std::optional<Term> carry(Term a, Term b);
  Term wrapsOf(const Sum &sum);
  Sum sumOf(Term term) const;
  std::vector<Term> argumentsOf(const Sum &sum);
  std::optional<Term> termIfShort(const Sum &sum);
  void accumulate(Sum &sum, Term term, uint32_t times) const;
  Term termOf(const Sum &sum);
  /// A term that no law applies to.
  Term irreducible(Terms::Head head, std::span<const Term> in);
  Terms::Range rangeOf(Terms::Head head, std::span<const Term> in) const;
  Term constant(uint32_t value) { return irreducible({Primitive::Constant, value}, {}); }
  std::optional<uint32_t> valueOf(Term term) const;

  Terms &terms;
};

} // namespace gcnweave
