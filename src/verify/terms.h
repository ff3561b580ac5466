// Symbolic values. Equal terms have equal numbers, so comparing two is comparing integers.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace gcnweave {

using Term = uint32_t;

class Terms {
public:
  /// A value about which nothing is known.
  Term variable();
  /// The same number for the same name.
  int operation(const std::string &name);
  Term apply(int operation, std::span<const Term> arguments);
  /// One register of a result that fills several.
  Term part(Term whole, int index);
  std::vector<Term> argumentsOf(Term term) const;

  /// Whether some choice of the variables in `general` turns it into `special`.
  bool covers(std::span<const Term> general, std::span<const Term> special);
  /// Replaces `known` with the most special terms that cover both it and `other`.
  void generalize(std::span<Term> known, std::span<const Term> other);

private:
  struct Node {
    int operation;
    uint32_t first, count;
  };
  using Pairs = std::unordered_map<uint64_t, Term>;

  bool sameShape(Term a, Term b) const;
  Term generalize(Term a, Term b, int depth, Pairs &done);

  std::vector<Node> nodes;
  std::vector<Term> arguments;
  std::unordered_multimap<uint64_t, Term> byHash;
  std::unordered_map<std::string, int> operations;
  /// For `covers`: the call that last visited each term, and what it stood for then.
  std::vector<std::pair<uint32_t, Term>> bindings;
  uint32_t call = 0;
};

} // namespace gcnweave
