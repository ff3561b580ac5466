// Greedy, in program order. A refused pair is tried again, because the copy that stood in its way
// may have gone since. Then the uses of each copy that has one register take its source.
// A move of 64 bits counts as two copies, if one of them can go.
#include "mc/builder.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

constexpr int Rounds = 3;

/// What an op's result would best share a register with.
std::optional<Use> partnerOf(const SsaOp &op) {
  if (op.isCopy())
    return op.reads[0];
  const Operand *accumulator =
      op.desc().kind() == Kind::Mfma ? op.instruction.find(Role::SrcC) : nullptr;
  if (!accumulator || !accumulator->isVector() || op.inPlace)
    return std::nullopt;
  return op.readsOf(accumulator - op.instruction.operands.begin())[0];
}

bool isWideCopy(const SsaOp &op) {
  const Operands &operands = op.instruction.operands;
  return op.desc().is(Opcode::VectorMove64) && op.standsAlone() && operands[1].isVector() &&
         op.desc().encoding.size == WordBytes && !operands[0].regs.overlaps(operands[1].regs);
}

template <class Chosen> Body withWideCopiesSplit(const Target &target, Body body, Chosen chosen) {
  for (const SsaOp &op : std::exchange(body.ops, {})) {
    if (!isWideCopy(op) || !chosen(op)) {
      body.ops.push_back(op);
      continue;
    }
    const Operands &operands = op.instruction.operands;
    for (int word : {0, 1})
      body.ops.push_back(op.withInstruction(
          makeCopy(operands[0].regs.first + word, operands[1].regs.first + word, target)));
  }
  return body;
}

std::optional<Body> removeCopies(const Target &target, const Body &original) {
  Webs webs(target, original);
  for (int round = 0; round < Rounds; ++round)
    for (const SsaOp &op : original.ops)
      if (std::optional<Use> partner = partnerOf(op))
        webs.tryShare(partner->value, op.writes[0]);

  Body body = original;
  // What the loop does not read at the top must not come to stand for a value that it does.
  std::erase_if(body.entry, [&](const Binding &binding) {
    return binding.use.distance > 0 && binding.place.isVectorRegister() &&
           !webs.isCarried(binding.use.value) && webs.isFree(binding.use.value);
  });
  bool changed = false;
  std::map<ValueId, Use> sources;
  for (SsaOp &op : body.ops) {
    std::optional<Use> partner = partnerOf(op);
    if (!partner || !webs.share(partner->value, op.writes[0]))
      continue;
    Use source = *partner;
    for (auto earlier = sources.find(source.value); earlier != sources.end();
         earlier = sources.find(source.value))
      source = {earlier->second.value, source.distance + earlier->second.distance};
    if (op.isCopy() && source.value == op.writes[0]) // The last of a ring of copies.
      continue;
    changed = true;
    if (op.isCopy())
      sources.emplace(op.writes[0], source);
    else
      op.inPlace = true;
  }
  std::erase_if(body.ops, [&](const SsaOp &op) {
    return !op.writes.empty() && sources.contains(op.writes[0]);
  });
  body.forEachUse([&](Use &use) {
    for (auto copy = sources.find(use.value); copy != sources.end(); copy = sources.find(use.value))
      use = {copy->second.value, use.distance + copy->second.distance};
  });

  Webs coalesced(target, body);
  bool overlaps = std::ranges::any_of(coalesced.lower().ops, [&](const Op &op) {
    return brokenRegisterRule(op.instruction, target, RegSet::all()) == &ResultOverlapsSource;
  });
  return changed && coalesced.isConsistent() && !overlaps ? std::optional(std::move(body))
                                                          : std::nullopt;
}

} // namespace

std::optional<Body> coalesce(const Target &target, const Body &original) {
  if (std::ranges::none_of(original.ops, isWideCopy))
    return removeCopies(target, original);
  std::optional<Body> trial = removeCopies(
      target, withWideCopiesSplit(target, original, [](const SsaOp &) { return true; }));
  if (!trial)
    return removeCopies(target, original);
  IndexedVector<ValueId, std::optional<int>> left = trial->definitions();
  return removeCopies(target, withWideCopiesSplit(target, original, [&](const SsaOp &op) {
                        return !left[op.writes[0]] || !left[op.writes[1]];
                      }));
}

} // namespace gcnweave
