#include "codegen/planner.h"

#include "codegen/allocate/allocate.h"
#include "codegen/allocate/scalars.h"
#include "codegen/schedule/transplant.h"
#include "region/webs.h"
#include "support/log.h"
#include "support/timed_phase.h"
#include "transforms/transforms.h"

namespace gcnweave {

Planner::Variant::Variant(const LoopContext &context, const Body &body)
    : lowered(Webs(context.target(), body).lower()), graph(context, lowered) {}

Planner::Planner(const LoopContext &context) : context(context) {
  bodies.emplace(PassSet{}, extractBody(context));
}

PassSet Planner::effectOf(PassSet transforms) {
  PassSet ran;
  for (const PassInfo &info : allPasses()) {
    bool wanted =
        transformOf(info.pass) && transforms.has(info.pass) && context.rule.passes.has(info.pass);
    if (!wanted || (info.needsRename && !ran.has(Pass::Rename)))
      continue;
    const Body &before = *bodies.at(ran);
    auto [entry, added] = bodies.try_emplace(ran.with(info.pass));
    std::optional<Body> &after = entry->second;
    if (added) {
      TimedPhase phase(info.name);
      after = transformOf(info.pass)(context, before);
    }
    if (added && after && isLogEnabled()) {
      logStep("{}: {} after [{}] leaves {} of {} instructions", context.name(), info.name,
              ran.text(), after->ops.size(), before.ops.size());
      if (std::vector<std::string> faults = validate(context.target(), *after); !faults.empty())
        throw std::logic_error(fmt::format("after {}: {}", info.name, faults.front()));
    }
    ran = after ? entry->first : ran;
  }
  return ran;
}

PassSet Planner::prepare(PassSet transforms) {
  TimedPhase phase("dependence graphs");
  PassSet ran = effectOf(transforms);
  auto [entry, added] = variants.try_emplace(ran, context, *bodies.at(ran));
  if (added && everyCrossingCosts(context.costs))
    for (const Op &op : entry->second.lowered.ops)
      longForms.learn(op.instruction, context.target());
  return ran;
}

const Planner::Variant &Planner::variantOf(const Candidate &candidate) const {
  return variants.at(candidate.knobs.transforms);
}

bool Planner::pipelines() const {
  return context.rule.passes.has(Pass::Pipeline) && !context.keepsBlocksApart();
}

std::optional<Candidate> Planner::schedule(const Knobs &knobs) const {
  TimedPhase phase("pipeline");
  const Variant &variant = variants.at(knobs.transforms);
  Candidate candidate{knobs, assignStages(variant.graph, pipelines() ? knobs : Knobs{})};
  if (context.rule.passes.has(Pass::Interleave) &&
      !interleave(context.machine(), variant.lowered, variant.graph, knobs, candidate.schedule))
    return std::nullopt;
  return candidate;
}

Candidate Planner::transplanted(const Candidate &candidate, PassSet transforms) const {
  const Variant &from = variantOf(candidate), &to = variants.at(transforms);
  Candidate moved{candidate.knobs, transplant(candidate.schedule, {from.lowered, from.graph},
                                              {to.lowered, to.graph})};
  moved.knobs.transforms = transforms;
  return moved;
}

Candidate Planner::annealed(Candidate candidate, Annealing annealing) const {
  const Variant &variant = variantOf(candidate);
  annealing.lastStage = pipelines() ? std::max(1, std::ranges::max(candidate.schedule.stage)) : 0;
  anneal(context.machine(), variant.lowered, variant.graph, annealing, candidate.schedule);
  return candidate;
}

std::optional<Code> Planner::generate(const Candidate &candidate, Extent extent, Pass last) const {
  TimedPhase phase("emission");
  const Variant &variant = variantOf(candidate);
  Code code = expand(variant.lowered, variant.graph, candidate.schedule);
  if (!placeScalars(variant.lowered, code) ||
      !allocate(context.function, context.budget, variant.lowered, code))
    return std::nullopt;
  const LeftByUnseenCode &left = context.leftOnEntry;
  for (const Instruction &instruction : instructionsOf({left.wait, left.waitStates}))
    code.prologue.items.insert(code.prologue.items.begin(), Item{Op{instruction}});
  finish(candidate, extent, last, code);
  return code;
}

Code Planner::sketch(const Candidate &candidate) const {
  TimedPhase phase("emission");
  const Variant &variant = variantOf(candidate);
  Code code = expandSteadyState(variant.lowered, variant.graph, candidate.schedule);
  // Where that fails, the original's SGPRs will do for an estimate.
  placeScalars(variant.lowered, code);
  finish(candidate, Extent::SteadyState, Pass::Align, code);
  return code;
}

void Planner::finish(const Candidate &candidate, Extent extent, Pass last, Code &code) const {
  const Variant &variant = variantOf(candidate);
  auto runs = [&](Pass pass) { return pass <= last && context.rule.passes.has(pass); };
  splitPacked(context.target(), code);
  if (runs(Pass::Waits))
    insertWaits(context, variant.lowered, candidate.knobs.settledCycles, extent, code);
  if (runs(Pass::Nops))
    insertNops(context, variant.lowered, extent, code);
  layOut(context, longForms, runs(Pass::Align), code);
}

std::vector<Step> Planner::stepsOf(std::span<const Segment *const> segments, int address,
                                   const Item *taken) const {
  StepList list(context.costs);
  auto add = [&](const Instruction &instruction, bool jumps = false, AccessShape shape = {}) {
    list.add(instruction, address, jumps, shape);
    address += instruction.desc->size();
  };
  for (const Segment *segment : segments) {
    for (const Item &item : segment->items) {
      std::ranges::for_each(instructionsOf(item.padding), add);
      add(item.op.instruction, &item == taken, item.op.shape);
    }
    std::ranges::for_each(instructionsOf(segment->atEnd), add);
  }
  return std::move(list.steps);
}

std::vector<Step> Planner::steadyStateSteps(const Code &code) const {
  return stepsOf(std::array{&code.steadyState}, code.steadyStateAddress,
                 &code.steadyState.items.back());
}

std::vector<Step> Planner::shortestRunSteps(const Code &code) const {
  auto last = std::ranges::find_if(code.steadyState.items | std::views::reverse,
                                   [](const Item &item) { return item.epilogue.has_value(); });
  return stepsOf(std::array{&code.prologue, &code.steadyState, &code.epilogues[*last->epilogue]},
                 code.steadyStateAddress - code.filler - bytesOf(code.prologue), nullptr);
}

std::string Planner::show(const Candidate &candidate, Pass pass) {
  if (pass < Pass::Pipeline)
    return print(*bodies.at(effectOf(PassSet::upTo(pass))));
  std::string text;
  if (pass >= Pass::Waits) {
    Code code = generate(candidate, Extent::Whole, pass).value_or(Code{});
    if (pass == Pass::Align)
      text = fmt::format("\t; starts at byte {}\n", code.steadyStateAddress);
    forEachInstruction(code.steadyState,
                       [&](const Instruction &i) { text += "\t" + i.spell() + "\n"; });
    return text;
  }
  const Variant &variant = variantOf(candidate);
  Schedule schedule = candidate.schedule;
  if (pass == Pass::Pipeline)
    restoreOriginalOrder(schedule);
  for (const Op &op : variant.lowered.hoisted)
    text += fmt::format("\t{} ; hoisted\n", op.instruction.spell());
  Code code = expandSteadyState(variant.lowered, variant.graph, schedule);
  placeScalars(variant.lowered, code);
  for (const Item &item : code.steadyState.items)
    text += fmt::format("\t{}{}\n", item.op.instruction.spell(),
                        item.iteration == 0 ? "" : fmt::format(" ; stage {}", -item.iteration));
  return text;
}

} // namespace gcnweave
