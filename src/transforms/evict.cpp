// Makes room in the loop. The values that it does not change may move, which closes the gaps
// between them and lets some go to AGPRs. Those that it does not even read wait in scratch, if the
// kernel has some already and no AGPR to spare.
#include "mc/builder.h"
#include "region/editor.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

bool mayUseScratch(const LoopContext &context) {
  const Function &function = context.analyses.function;
  const Resources &resources = context.function.resources;
  return context.function.slots && resources.scratchBytes > 0 && resources.canGrow &&
         context.budget.agprs == resources.used.agprs &&
         function.descriptorValue("enable_private_segment") == 1 &&
         !function.descriptor->fields.at("private_segment_fixed_size").expanded;
}

/// Empty if the offset is out of reach.
std::optional<Eviction> evictionOf(int r, int offset, const Target &target) {
  std::optional<Instruction> store = InstructionBuilder(target, Opcode::ScratchStore)
                                         .addOff()
                                         .add({r, 1})
                                         .addOff()
                                         .addField("offset", offset)
                                         .build();
  std::optional<Instruction> reload = InstructionBuilder(target, Opcode::ScratchLoad)
                                          .add({r, 1})
                                          .addOff()
                                          .addOff()
                                          .addField("offset", offset)
                                          .build();
  return store && reload ? std::optional(Eviction{store, *reload, offset + WordBytes})
                         : std::nullopt;
}

} // namespace

std::optional<Body> evict(const LoopContext &context, const Body &original) {
  if (!context.hasPlainEdges())
    return std::nullopt;
  Body body = original;
  RegSet byLane = registersUsedByLane(context.analyses.function);
  std::set<ValueId> read, leaving = leavingValues(body);
  for (const std::vector<SsaOp> *ops : {&body.hoisted, &body.ops})
    for (const SsaOp &op : *ops)
      for (Use use : op.reads)
        read.insert(use.value);
  int offset = roundUp(context.function.resources.scratchBytes, WordBytes);
  bool toScratch = mayUseScratch(context), changed = false;
  for (const auto &[place, use] : original.entry) {
    if (use.distance > 0 || !place.isVectorRegister() || byLane.has(place.number) ||
        !context.function.writable.has(place.number))
      continue;
    changed = true;
    body.values[use.value].pinned = false;
    std::optional<Eviction> eviction =
        toScratch && leaving.contains(use.value) && !read.contains(use.value)
            ? evictionOf(place.number, offset, context.target())
            : std::nullopt;
    if (!eviction)
      continue;
    offset = eviction->scratchBytes;
    body.evictions.push_back(*eviction);
    auto isEvicted = [&](const Binding &binding) { return binding.place == place; };
    std::erase_if(body.entry, isEvicted);
    for (Exit &exit : body.exits)
      std::erase_if(exit.live, isEvicted);
  }
  Webs webs(context.target(), body);
  for (ValueId id : body.values.ids())
    body.values[id].pinned = !webs.isFree(id);
  return changed ? std::optional(std::move(body)) : std::nullopt;
}

} // namespace gcnweave
