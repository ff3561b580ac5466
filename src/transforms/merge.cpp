// Two `ds_read_b32` from one address register become a `ds_read2_b32`, in the place of the first.
// Only ALU work and other such reads may lie between them.
#include "mc/builder.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

bool readsAWord(const SsaOp &op) {
  return op.desc().mnemonic == "ds_read_b32" && op.desc().hasLdsAddress() && op.standsAlone() &&
         !op.access->mayRace() && op.desc().memory().offsets[0] % WordBytes == 0;
}

/// To the memory rules, the merged read is both of the two.
Access bothOf(Access first, const Access &second) {
  first.seesNoWrites = first.seesNoWrites && second.seesNoWrites;
  first.lds.anywhere = first.lds.anywhere.hull(second.lds.anywhere);
  for (int phase = 0; phase < LdsBytes::Phases; ++phase)
    first.lds.inPhase[phase] = first.lds.inPhase[phase].hull(second.lds.inPhase[phase]);
  return first;
}

std::optional<Body> withPairMerged(const Target &target, Body body, size_t at, size_t later) {
  SsaOp &first = body.ops[at];
  const SsaOp &second = body.ops[later];
  std::optional<Instruction> instruction =
      InstructionBuilder(target, "ds_read2_b32")
          .add({reg::Vgpr0, 2})
          .add(first.instruction.vectorAddress()->regs)
          .addField("offset0", first.desc().memory().offsets[0] / WordBytes)
          .addField("offset1", second.desc().memory().offsets[0] / WordBytes)
          .build();
  if (!instruction)
    return std::nullopt;
  first.instruction = *instruction;
  first.writes.push_back(second.writes[0]);
  body.madeAccesses.push_back(std::make_shared<Access>(bothOf(*first.access, *second.access)));
  first.access = body.madeAccesses.back().get();
  // It owes all that the later one did, and is owed as soon as either was.
  first.issued = second.issued;
  for (Counter counter : AllCounters)
    first.completed[counter] = std::min(first.completed[counter], second.completed[counter]);
  first.expectedResult.reset();
  body.ops.erase(body.ops.begin() + static_cast<ptrdiff_t>(later));
  return Webs(target, body).isConsistent() ? std::optional(std::move(body)) : std::nullopt;
}

} // namespace

std::optional<Body> merge(const Target &target, const Body &original) {
  Body body = original;
  auto canMerge = [&](const SsaOp &op) {
    return readsAWord(op) && !original.values[op.writes[0]].pinned;
  };
  for (size_t at = 0; at < body.ops.size(); ++at) {
    if (!canMerge(body.ops[at]))
      continue;
    for (size_t later = at + 1; body.ops[later].desc().isAlu() || readsAWord(body.ops[later]);
         ++later) {
      if (!canMerge(body.ops[later]) || body.ops[later].reads != body.ops[at].reads)
        continue;
      if (std::optional<Body> merged = withPairMerged(target, body, at, later))
        body = std::move(*merged);
      break;
    }
  }
  return body.ops.size() == original.ops.size() ? std::nullopt : std::optional(std::move(body));
}

} // namespace gcnweave
