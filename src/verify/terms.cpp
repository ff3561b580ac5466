#include "verify/terms.h"

#include <algorithm>

namespace gcnweave {
namespace {

constexpr int Variable = -1;
/// Below this depth terms are generalized to variables, which loses precision but not soundness.
constexpr int DeepestTerm = 4000;

} // namespace

Term Terms::variable() {
  nodes.push_back({Variable, 0, 0});
  return static_cast<Term>(nodes.size() - 1);
}

int Terms::operation(const std::string &name) {
  return operations.try_emplace(name, static_cast<int>(operations.size())).first->second;
}

Term Terms::part(Term whole, int index) { return apply(Variable - 1 - index, {&whole, 1}); }

Term Terms::apply(int operation, std::span<const Term> given) {
  auto hash = static_cast<uint64_t>(operation);
  for (Term argument : given)
    hash = (hash * 0x9e3779b97f4a7c15) + argument;
  for (auto [it, end] = byHash.equal_range(hash); it != end; ++it) {
    const Node &node = nodes[it->second];
    if (node.operation == operation &&
        std::ranges::equal(given, std::span(arguments).subspan(node.first, node.count)))
      return it->second;
  }
  nodes.push_back(
      {operation, static_cast<uint32_t>(arguments.size()), static_cast<uint32_t>(given.size())});
  arguments.insert(arguments.end(), given.begin(), given.end());
  return byHash.emplace(hash, static_cast<Term>(nodes.size() - 1))->second;
}

std::vector<Term> Terms::argumentsOf(Term term) const {
  auto first = arguments.begin() + nodes[term].first;
  return {first, first + nodes[term].count};
}

bool Terms::sameShape(Term a, Term b) const {
  return nodes[a].operation != Variable && nodes[a].operation == nodes[b].operation &&
         nodes[a].count == nodes[b].count;
}

bool Terms::covers(std::span<const Term> general, std::span<const Term> special) {
  bindings.resize(nodes.size());
  ++call;
  std::vector<std::pair<Term, Term>> work;
  work.reserve(general.size());
  for (size_t i = 0; i < general.size(); ++i)
    work.emplace_back(general[i], special[i]);
  while (!work.empty()) {
    auto [a, b] = work.back();
    work.pop_back();
    if (bindings[a].first == call) {
      if (bindings[a].second != b)
        return false;
      continue;
    }
    bindings[a] = {call, b};
    if (nodes[a].operation != Variable && !sameShape(a, b))
      return false;
    for (uint32_t i = 0; i < nodes[a].count; ++i)
      work.emplace_back(arguments[nodes[a].first + i], arguments[nodes[b].first + i]);
  }
  return true;
}

Term Terms::generalize(Term a, Term b, int depth, Pairs &done) {
  if (a == b)
    return a;
  uint64_t key = uint64_t{a} << 32 | b;
  if (auto found = done.find(key); found != done.end())
    return found->second;
  if (!sameShape(a, b) || depth > DeepestTerm)
    return done[key] = variable();
  std::vector<Term> merged = argumentsOf(a);
  for (size_t i = 0; i < merged.size(); ++i)
    merged[i] = generalize(merged[i], arguments[nodes[b].first + i], depth + 1, done);
  return done[key] = apply(nodes[a].operation, merged);
}

void Terms::generalize(std::span<Term> known, std::span<const Term> other) {
  Pairs done;
  for (size_t i = 0; i < known.size(); ++i)
    known[i] = generalize(known[i], other[i], 0, done);
}

} // namespace gcnweave
