#include "rewrite/workshop.h"

#include "analysis/caller.h"
#include "isa/builder.h"
#include "rewrite/lines.h"
#include "rewrite/registers.h"
#include "rewrite/webs.h"

#include <fmt/core.h>

namespace gcnweave {

Workshop::Workshop(const Site &site) : site(site), originalWaits(site) {
  const PassSet &passes = site.rule.passes;
  auto add = [&](std::optional<Body> body, std::optional<Pass> pass, size_t parent) {
    if (!body)
      return;
    Graph graph(site, *body, originalWaits);
    variants.push_back({std::move(*body), std::move(graph), pass, static_cast<int>(parent)});
  };
  add(extractBody(site), std::nullopt, 0);
  if (!passes.has(Pass::Rename) || !canRename(site))
    return;
  add(Webs(site, variants[0].body).renamed(), Pass::Rename, 0);
  if (passes.has(Pass::Coalesce))
    add(coalesce(site, variants[0].body), Pass::Coalesce, 1);
  if (passes.has(Pass::Hoist))
    add(hoist(site, variants.back().body), Pass::Hoist, variants.size() - 1);
}

std::optional<Candidate> Workshop::schedule(const Knobs &knobs) const {
  const Variant &variant = variants[knobs.variant];
  const PassSet &passes = site.rule.passes;
  Schedule schedule = assignStages(variant.graph, passes.has(Pass::Pipeline) ? knobs : Knobs{});
  if (passes.has(Pass::Interleave) &&
      !interleave(site, variant.body, variant.graph, knobs, schedule))
    return std::nullopt;
  return Candidate{knobs, std::move(schedule)};
}

std::optional<Code> Workshop::realize(const Candidate &candidate, Extent extent) const {
  const Variant &variant = variants[candidate.knobs.variant];
  Code code = expand(variant.body, variant.graph, candidate.schedule);
  if (!allocate(site, variant.body, code))
    return std::nullopt;
  int nops = site.header().begin == 0 || site.code()[site.header().begin - 1].kind() >= Kind::Wait
                 ? leadingNops(site.facts.function)
                 : 0;
  for (const Instruction &instruction : instructionsOf({site.callerWait, nops}))
    code.prologue.items.insert(code.prologue.items.begin(), Item{Op{instruction}});
  if (site.rule.passes.has(Pass::Waits))
    insertWaits(site, originalWaits, candidate.knobs.settledCycles, extent, code);
  if (site.rule.passes.has(Pass::Nops))
    insertNops(site, variant.body, extent, code);
  return code;
}

int Workshop::prologueEnd(const Code &code) const {
  int address = site.code()[site.header().begin].address + bytesOf(code.prologue);
  for (int id : site.deadBlocks)
    address -= id < site.loop.header ? site.facts.cfg.bytesOf(id) : 0;
  return address;
}

int Workshop::kernelAddress(const Code &code) const {
  int address = prologueEnd(code);
  if (site.costs.fetchCrossing == 0 || !site.rule.passes.has(Pass::Align))
    return address;
  return address + ((bestAlignment(code.kernel) - address) & (FetchBytes - 1));
}

std::vector<Step> Workshop::kernelSteps(const Code &code) const {
  std::vector<Step> steps;
  int address = kernelAddress(code);
  forEachInstruction(code.kernel, [&](const Instruction &instruction) {
    steps.push_back(makeStep(instruction, address,
                             &instruction == &code.kernel.items.back().op.instruction, site.costs));
    address += instruction.form->size();
  });
  return steps;
}

std::string Workshop::show(const AsmFile &file, const Candidate &candidate, Pass pass) const {
  std::map<uint32_t, const Instruction *> originals;
  for (int index : site.loop.path)
    originals[site.code()[index].span.end] = &site.code()[index];
  auto spelled = [&](const Instruction &instruction) {
    auto original = originals.find(instruction.span.end);
    return original == originals.end() || instruction.kind() == Kind::Branch
               ? instruction.spell()
               : respell(file, *original->second, instruction);
  };
  std::string text;
  if (pass >= Pass::Waits) {
    Code code = realize(candidate, Extent::Whole).value_or(Code{});
    for (Item &item : code.kernel.items)
      item.padding.nops = pass == Pass::Waits ? 0 : item.padding.nops;
    if (pass == Pass::Align)
      text = fmt::format("\t; starts at byte {}\n", kernelAddress(code));
    forEachInstruction(code.kernel,
                       [&](const Instruction &i) { text += "\t" + spelled(i) + "\n"; });
    return text;
  }
  const Variant *variant = &variants[candidate.knobs.variant];
  while (variant->madeBy > pass)
    variant = &variants[variant->parent];
  bool staged = pass >= Pass::Pipeline && site.rule.passes.has(Pass::Pipeline);
  Schedule schedule = pass == Pass::Interleave
                          ? candidate.schedule
                          : assignStages(variant->graph, staged ? candidate.knobs : Knobs{});
  for (const Op &op : variant->body.hoisted)
    text += fmt::format("\t{} ; hoisted\n", spelled(op.instruction));
  for (const Item &item : expand(variant->body, variant->graph, schedule).kernel.items)
    text += fmt::format("\t{}{}\n", spelled(item.op.instruction),
                        item.iteration == 0 ? "" : fmt::format(" ; stage {}", -item.iteration));
  return text;
}

} // namespace gcnweave
