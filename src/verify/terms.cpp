#include "verify/terms.h"

#include "verify/normal_form.h"

#include "ir/lowering.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace gcnweave {
namespace {

constexpr size_t FirstTableSize = size_t{1} << 12;

uint32_t hashOf(Terms::Head head, std::span<const Term> arguments) {
  constexpr uint64_t Mixer = 0x9e3779b97f4a7c15;
  uint64_t hash = (uint64_t{head.number} << 8 | static_cast<uint8_t>(head.primitive)) * Mixer;
  for (Term argument : arguments)
    hash = (hash + argument + (hash >> 32)) * Mixer;
  return static_cast<uint32_t>(hash >> 32);
}

} // namespace

Terms::Terms()
    : table(FirstTableSize), blendHead(function("blend")),
      ownBitHead(function(std::string(OwnBit))) {}

Term Terms::variable() {
  auto term = static_cast<Term>(nodes.size());
  nodes.push_back({{Primitive::State, term}, 0, 0, term, {}});
  return term;
}

Term Terms::bounded(const std::string &name, uint32_t most) {
  Term term = apply(function(name), {});
  nodes[term].range.most = most;
  return term;
}

Terms::Head Terms::function(const std::string &name) {
  return {Primitive::Opaque,
          names.try_emplace(name, static_cast<uint32_t>(names.size())).first->second};
}

Term Terms::part(Term whole, int word) {
  return word == 0 ? whole : apply({Primitive::Part, static_cast<uint32_t>(word)}, {&whole, 1});
}

Term Terms::blend(Term on, Term off, Term execLow, Term execHigh) {
  return apply(blendHead, std::array{on, off, execLow, execHigh});
}

Terms::Slot &Terms::slotFor(uint32_t hash, Head head, std::span<const Term> given) {
  for (size_t place = hash;; ++place) {
    Slot &slot = table[place & (table.size() - 1)];
    if (slot.term == Slot::Empty)
      return slot;
    if (slot.hash != hash)
      continue;
    const Node &node = nodes[slot.term];
    if (node.head == head &&
        std::ranges::equal(given, std::span(arguments).subspan(node.first, node.count)))
      return slot;
  }
}

void Terms::growTable() {
  for (Slot slot : std::exchange(table, std::vector<Slot>(std::bit_ceil(4 * nodes.size())))) {
    if (slot.term == Slot::Empty)
      continue;
    size_t place = slot.hash & (table.size() - 1);
    while (table[place].term != Slot::Empty)
      place = (place + 1) & (table.size() - 1);
    table[place] = slot;
  }
}

std::pair<Term, bool> Terms::intern(Head head, std::span<const Term> given) {
  if (2 * nodes.size() > table.size())
    growTable();
  uint32_t hash = hashOf(head, given);
  Slot &slot = slotFor(hash, head, given);
  if (slot.term != Slot::Empty)
    return {slot.term, false};
  auto term = static_cast<Term>(nodes.size());
  nodes.push_back({head,
                   static_cast<uint32_t>(arguments.size()),
                   static_cast<uint32_t>(given.size()),
                   term,
                   {}});
  arguments.insert(arguments.end(), given.begin(), given.end());
  slot = {term, hash};
  return {term, true};
}

Term Terms::apply(Head head, std::span<const Term> given) {
  auto [term, added] = intern(head, given);
  if (added) {
    Term normalForm = Normalizer(*this).normalize(term);
    nodes[term].normal = normalForm;
  }
  return term;
}

std::vector<Term> Terms::argumentsOf(Term term) const {
  auto first = arguments.begin() + nodes[term].first;
  return {first, first + nodes[term].count};
}

} // namespace gcnweave
