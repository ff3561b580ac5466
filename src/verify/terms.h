// Symbolic values: each denotes one 32-bit word in every lane. A term is kept as it was computed,
// because generalization needs its shape. Beside it stands its normal form, and two terms are the
// same value if they have the same one.
#pragma once

#include "target/meaning.h"

#include <span>
#include <unordered_map>

namespace gcnweave {

using Term = uint32_t;

class Terms {
public:
  /// What a term is, apart from its arguments.
  struct Head {
    Primitive primitive;
    /// A constant, a part's word, an opaque function's name, or a variable's number.
    uint32_t number = 0;

    bool operator==(const Head &) const = default;
  };
  /// Bits that are the same whatever the variables hold.
  struct Range {
    uint32_t most = UINT32_MAX;
    int trailingZeros = 0;
  };

  Terms();

  /// A value about which nothing is known.
  Term variable();
  /// An unknown value that is not generalized, and so keeps its bound.
  Term bounded(const std::string &name, uint32_t most);
  Term constant(uint32_t value) { return apply({Primitive::Constant, value}, {}); }
  /// The same head for the same name.
  Head function(const std::string &name);
  Term apply(Head head, std::span<const Term> arguments);
  Term apply(Primitive primitive, std::initializer_list<Term> arguments) {
    return apply({primitive}, {arguments.begin(), arguments.size()});
  }
  /// One register of a result that fills several.
  Term part(Term whole, int word);
  /// `on` in the lanes that EXEC has on, and `off` in the others.
  Term blend(Term on, Term off, Term execLow, Term execHigh);
  bool isBlendBy(Term term, Term execLow, Term execHigh) const {
    return headOf(term) == blendHead && same(argument(term, 2), execLow) &&
           same(argument(term, 3), execHigh);
  }

  Term normal(Term term) const { return nodes[term].normal; }
  bool same(Term a, Term b) const { return normal(a) == normal(b); }
  Range rangeOf(Term term) const { return nodes[normal(term)].range; }
  Head headOf(Term term) const { return nodes[term].head; }
  bool isVariable(Term term) const { return headOf(term).primitive == Primitive::State; }
  size_t arity(Term term) const { return nodes[term].count; }
  Term argument(Term term, size_t index) const { return arguments[nodes[term].first + index]; }
  std::vector<Term> argumentsOf(Term term) const;
  size_t size() const { return nodes.size(); }

private:
  friend class Normalizer;

  struct Node {
    Head head;
    uint32_t first, count;
    Term normal;
    Range range;
  };

  /// With its hash at hand, a probe seldom has to fetch a node.
  struct Slot {
    static constexpr Term Empty = UINT32_MAX;
    Term term = Empty;
    uint32_t hash = 0;
  };

  /// Finds or adds a node, and says which. A new one is its own normal form.
  std::pair<Term, bool> intern(Head head, std::span<const Term> given);
  Slot &slotFor(uint32_t hash, Head head, std::span<const Term> given);
  void growTable();

  std::vector<Node> nodes;
  std::vector<Term> arguments;
  /// Open addressing.
  std::vector<Slot> table;
  std::unordered_map<std::string, uint32_t> names;
  Head blendHead, ownBitHead;
};

} // namespace gcnweave
