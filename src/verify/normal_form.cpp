#include "verify/normal_form.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace gcnweave {
namespace {

using Head = Terms::Head;

/// Its arguments are the constant, and then each term with its factor.
constexpr Head SumHead{Primitive::Add, 1};
/// Longer sums are left in pieces, so that a long integer reduction takes linear time.
constexpr size_t MostTermsInSum = 16;
constexpr uint32_t AllOnes = UINT32_MAX, MinusOne = UINT32_MAX;
constexpr int WordBits = 32, Lanes = 64;

uint32_t onesUpTo(uint32_t most) {
  return static_cast<uint32_t>((uint64_t{1} << std::bit_width(most)) - 1);
}

} // namespace

std::optional<uint32_t> Normalizer::valueOf(Term term) const {
  Head head = terms.headOf(term);
  return head.primitive == Primitive::Constant ? std::optional(head.number) : std::nullopt;
}

Term Normalizer::normalize(Term term) {
  Head head = terms.headOf(term);
  bool noLawApplies =
      head.primitive == Primitive::Part ||
      (head.primitive == Primitive::Opaque && head != terms.blendHead && head != terms.ownBitHead);
  for (size_t i = 0; noLawApplies && i < terms.arity(term); ++i)
    noLawApplies = terms.normal(terms.argument(term, i)) == terms.argument(term, i);
  if (noLawApplies)
    return term;
  std::vector<Term> in = terms.argumentsOf(term);
  for (Term &argument : in)
    argument = terms.normal(argument);
  return simplify(head, std::move(in));
}

Term Normalizer::simplify(Head head, std::vector<Term> in) {
  if (head == SumHead) {
    Sum sum;
    accumulate(sum, in[0], 1);
    for (size_t i = 1; i < in.size(); i += 2) {
      std::optional<uint32_t> factor = valueOf(in[i + 1]);
      if (!factor)
        return irreducible(terms.function("sum"), in);
      accumulate(sum, in[i], *factor);
    }
    return termOf(sum);
  }
  std::array<std::optional<uint32_t>, 3> known = {0, 0, 0};
  for (size_t i = 0; i < std::min(in.size(), known.size()); ++i)
    known[i] = valueOf(in[i]);
  if (known[0] && known[1] && known[2])
    if (std::optional<uint32_t> value = evaluate(head.primitive, *known[0], *known[1], *known[2]))
      return constant(*value);

  std::optional<Term> result;
  switch (head.primitive) {
  case Primitive::Add:
    result = linear(in[0], 1, in[1], 1);
    std::ranges::sort(in);
    break;
  case Primitive::Sub:
    result = linear(in[0], 1, in[1], MinusOne);
    break;
  case Primitive::Mul:
    result = product(in[0], in[1]);
    std::ranges::sort(in);
    break;
  case Primitive::Shl:
    if (known[1])
      result = linear(in[0], 1U << (*known[1] % WordBits), in[1], 0);
    break;
  case Primitive::Lshr:
    result = shiftedSelect(in[0], in[1]);
    break;
  case Primitive::Select:
    if (known[0])
      return in[*known[0] != 0 ? 1 : 2];
    result = selectOfHighHalves(in);
    break;
  case Primitive::Permute:
    if (known[2])
      return permute({in[0], in[1]}, *known[2]);
    break;
  case Primitive::And:
  case Primitive::Or:
  case Primitive::Xor:
    return bitwise(head.primitive, in[0], in[1]);
  case Primitive::Field:
    if (known[1] && known[2] && *known[2] < WordBits) {
      Term shifted =
          *known[1] % WordBits == 0 ? in[0] : simplify({Primitive::Lshr}, {in[0], in[1]});
      return bitwise(Primitive::And, shifted, constant((1U << *known[2]) - 1));
    }
    break;
  case Primitive::Carry:
    if (known[2] == 0)
      result = carry(in[0], in[1]);
    [[fallthrough]];
  case Primitive::Equal:
    std::ranges::sort(in.begin(), in.begin() + 2);
    break;
  case Primitive::LaneBit: {
    // A mask gives back its bits in the lanes that were on when it was made.
    std::vector<Term> low = terms.argumentsOf(in[0]);
    if (terms.headOf(in[0]).primitive == Primitive::MaskLow &&
        terms.headOf(in[1]).primitive == Primitive::MaskHigh && low == terms.argumentsOf(in[1]) &&
        low[1] == in[2] && low[2] == in[3])
      return low[0];
    break;
  }
  case Primitive::ReadLane:
    return readLane(in[0], in[1]);
  default:
    if (head == terms.blendHead && in[0] == in[1])
      return in[0];
    if (head == terms.ownBitHead && in[0] == in[1] && (known[0] == 0 || known[0] == AllOnes))
      return constant(*known[0] & 1);
  }
  return result ? *result : irreducible(head, in);
}

Term Normalizer::bitwise(Primitive primitive, Term a, Term b) {
  if (valueOf(a) || (!valueOf(b) && b < a))
    std::swap(a, b);
  std::optional<uint32_t> mask = valueOf(b);
  if (mask && valueOf(a))
    return constant(*evaluate(primitive, *valueOf(a), *mask, 0));
  if (a == b)
    return primitive == Primitive::Xor ? constant(0) : a;
  // Absorption, which gives EXEC back after a mask, and a mask back under EXEC.
  for (auto [both, one] : {std::pair{a, b}, std::pair{b, a}})
    if (primitive != Primitive::Xor && terms.headOf(both).primitive == Primitive::And &&
        (terms.argument(both, 0) == one || terms.argument(both, 1) == one))
      return primitive == Primitive::And ? both : one;
  if (primitive == Primitive::And) {
    if (mask && (onesUpTo(terms.rangeOf(a).most) & ~*mask) == 0)
      return a;
    return mask == 0 ? b : irreducible({primitive}, std::array{a, b});
  }
  // Where no bit can be set in both, `or` and `xor` add.
  for (auto [low, high] : {std::pair{a, b}, std::pair{b, a}})
    if (std::cmp_less_equal(std::bit_width(terms.rangeOf(low).most),
                            terms.rangeOf(high).trailingZeros))
      if (std::optional<Term> sum = linear(a, 1, b, 1))
        return *sum;
  return primitive == Primitive::Or && mask == AllOnes ? b
                                                       : irreducible({primitive}, std::array{a, b});
}

/// A shift by 16 of a choice between a constant and another value is a choice of the shifted two.
std::optional<Term> Normalizer::shiftedSelect(Term value, Term amount) {
  if (terms.headOf(value).primitive != Primitive::Select || valueOf(amount) != HalfWordBits)
    return std::nullopt;
  std::vector<Term> in = terms.argumentsOf(value);
  if (!valueOf(in[1]) && !valueOf(in[2]))
    return std::nullopt;
  for (Term &arm : std::span(in).subspan(1))
    arm = simplify({Primitive::Lshr}, {arm, amount});
  return simplify({Primitive::Select}, std::move(in));
}

/// A choice between two words whose low halves are clear is one of their high halves, moved up.
std::optional<Term> Normalizer::selectOfHighHalves(std::vector<Term> in) {
  for (auto [masked, other] : {std::pair{1, 2}, std::pair{2, 1}}) {
    std::optional<uint32_t> value = valueOf(in[other]);
    if (!value || (*value & ~HighHalfMask) != 0 ||
        terms.headOf(in[masked]).primitive != Primitive::And ||
        valueOf(terms.argument(in[masked], 1)) != HighHalfMask)
      continue;
    in[masked] =
        simplify({Primitive::Lshr}, {terms.argument(in[masked], 0), constant(HalfWordBits)});
    in[other] = constant(*value >> HalfWordBits);
    return permute({simplify({Primitive::Select}, in), constant(0)}, JoinsLowHalves);
  }
  return std::nullopt;
}

/// A word with the same low half. Two low halves side by side, shifted down, have the first one's.
Term Normalizer::withSameLowHalf(Term word) const {
  if (terms.headOf(word).primitive != Primitive::Lshr ||
      valueOf(terms.argument(word, 1)) != HalfWordBits)
    return word;
  Term joined = terms.argument(word, 0);
  bool joinsHalves = terms.headOf(joined).primitive == Primitive::Permute &&
                     valueOf(terms.argument(joined, 2)) == JoinsLowHalves;
  return joinsHalves ? terms.argument(joined, 0) : word;
}

/// The high half of a word is the low half of that word shifted down.
Term Normalizer::permute(std::array<Term, 2> words, uint32_t selector) {
  for (int source : {0, 1})
    if (std::optional<uint32_t> ofLowHalf = withOtherHalf(selector, source, Half::High)) {
      words[source] = simplify({Primitive::Lshr}, {words[source], constant(HalfWordBits)});
      selector = *ofLowHalf;
    }
  if (selector == JoinsLowHalves)
    words = {withSameLowHalf(words[0]), withSameLowHalf(words[1])};
  return irreducible({Primitive::Permute}, std::array{words[0], words[1], constant(selector)});
}

Term Normalizer::readLane(Term vector, Term lane) {
  while (valueOf(lane) && terms.headOf(vector).primitive == Primitive::WriteLane) {
    std::optional<uint32_t> written = valueOf(terms.argument(vector, 1));
    if (!written)
      break;
    if (*written % Lanes == *valueOf(lane) % Lanes)
      return terms.argument(vector, 2);
    vector = terms.argument(vector, 0);
  }
  return irreducible({Primitive::ReadLane}, std::array{vector, lane});
}

void Normalizer::accumulate(Sum &sum, Term term, uint32_t times) const {
  if (std::optional<uint32_t> value = valueOf(term)) {
    sum.constant += times * *value;
  } else if (terms.headOf(term) == SumHead) {
    sum.constant += times * *valueOf(terms.argument(term, 0));
    for (size_t i = 1; i < terms.arity(term); i += 2)
      accumulate(sum, terms.argument(term, i), times * *valueOf(terms.argument(term, i + 1)));
  } else {
    sum.multiples[term] += times;
    if (sum.multiples[term] == 0)
      sum.multiples.erase(term);
  }
}

std::optional<Term> Normalizer::linear(Term a, uint32_t timesA, Term b, uint32_t timesB) {
  Sum sum;
  accumulate(sum, a, timesA);
  accumulate(sum, b, timesB);
  return termIfShort(sum);
}

Normalizer::Sum Normalizer::sumOf(Term term) const {
  Sum sum;
  accumulate(sum, term, 1);
  return sum;
}

/// Multiplied out.
std::optional<Term> Normalizer::product(Term a, Term b) {
  Sum left = sumOf(a), right = sumOf(b), sum;
  if (left.multiples.size() * right.multiples.size() > MostTermsInSum)
    return std::nullopt;
  accumulate(sum, b, left.constant);
  for (auto [x, timesX] : left.multiples) {
    accumulate(sum, x, timesX * right.constant);
    for (auto [y, timesY] : right.multiples)
      accumulate(sum, irreducible({Primitive::Mul}, std::array{std::min(x, y), std::max(x, y)}),
                 timesX * timesY);
  }
  return termIfShort(sum);
}

/// How often a sum passes 2^32, with its words and factors taken as whole numbers. That is a
/// function of those, and not of the sum's value.
Term Normalizer::wrapsOf(const Sum &sum) {
  return terms.headOf(termOf(sum)) == SumHead
             ? irreducible(terms.function("wraps"), argumentsOf(sum))
             : constant(0);
}

/// A carry is a wrap that the whole sum has, and its two parts have not. So the carries of a longer
/// sum add up to the same, however it is grouped.
std::optional<Term> Normalizer::carry(Term a, Term b) {
  Sum left = sumOf(a), right = sumOf(b), whole = left;
  accumulate(whole, b, 1);
  for (auto [word, factor] : right.multiples)
    if (auto other = left.multiples.find(word);
        other != left.multiples.end() && other->second > UINT32_MAX - factor)
      return std::nullopt;
  Sum carries{.constant = whole.constant < left.constant ? 1U : 0U};
  accumulate(carries, wrapsOf(whole), 1);
  accumulate(carries, wrapsOf(left), MinusOne);
  accumulate(carries, wrapsOf(right), MinusOne);
  return termOf(carries);
}

std::optional<Term> Normalizer::termIfShort(const Sum &sum) {
  return sum.multiples.size() <= MostTermsInSum ? std::optional(termOf(sum)) : std::nullopt;
}

std::vector<Term> Normalizer::argumentsOf(const Sum &sum) {
  std::vector<Term> in = {constant(sum.constant)};
  for (auto [term, factor] : sum.multiples)
    in.insert(in.end(), {term, constant(factor)});
  return in;
}

Term Normalizer::termOf(const Sum &sum) {
  if (sum.multiples.empty())
    return constant(sum.constant);
  if (sum.constant == 0 && sum.multiples.size() == 1 && sum.multiples.begin()->second == 1)
    return sum.multiples.begin()->first;
  return irreducible(SumHead, argumentsOf(sum));
}

Term Normalizer::irreducible(Head head, std::span<const Term> in) {
  Term term = terms.intern(head, in).first;
  if (head.primitive != Primitive::Opaque)
    terms.nodes[term].range = rangeOf(head, in);
  return term;
}

Terms::Range Normalizer::rangeOf(Head head, std::span<const Term> in) const {
  auto of = [&](size_t i) { return terms.rangeOf(in[i]); };
  if (head == SumHead) {
    uint64_t most = of(0).most;
    int zeros = of(0).trailingZeros;
    for (size_t i = 1; i < in.size(); i += 2) {
      most = std::min<uint64_t>(most + uint64_t{of(i).most} * of(i + 1).most, UINT32_MAX);
      zeros = std::min(zeros, of(i).trailingZeros + of(i + 1).trailingZeros);
    }
    return {static_cast<uint32_t>(most), zeros};
  }
  switch (head.primitive) {
  case Primitive::Constant:
    return {head.number, std::countr_zero(head.number)};
  case Primitive::And:
    return {std::min(of(0).most, of(1).most), std::max(of(0).trailingZeros, of(1).trailingZeros)};
  case Primitive::Or:
  case Primitive::Xor:
    return {onesUpTo(std::max(of(0).most, of(1).most)),
            std::min(of(0).trailingZeros, of(1).trailingZeros)};
  case Primitive::Lshr:
    return {of(0).most >> (valueOf(in[1]).value_or(0) % WordBits), 0};
  default:
    return {};
  }
}

} // namespace gcnweave
