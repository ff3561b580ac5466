#include "codegen/emit/function_edits.h"

#include "codegen/emit/lines.h"
#include "codegen/emit/printer.h"

namespace gcnweave {
namespace {

bool isLandmark(const Instruction &instruction) {
  return instruction.desc->isConditionalBranch() || instruction.desc->isEvent();
}

void addEdits(FunctionEdits &function, std::vector<TextEdit> edits) {
  std::ranges::move(edits, std::back_inserter(function.edits));
}

std::vector<std::optional<int>> landmarksOf(const Layout &layout) {
  std::vector<std::optional<int>> landmarks;
  for (const LaidInstruction &laid : layout.flattened())
    if (isLandmark(laid.instruction))
      landmarks.push_back(laid.origin);
  return landmarks;
}

FunctionEdits editsOfLayout(const AsmFile &file, Layout &layout) {
  const Function &function = layout.analyses.function;
  relaxBranches(layout, file.source);
  if (std::string fault = layout.findFault(); !fault.empty())
    throw std::logic_error(fault);
  FunctionEdits printed{printLayout(file, layout), landmarksOf(layout)};
  RegisterCounts needed = resourcesOf(function, file.target).used;
  int sgprs = 0;
  for (const LaidBlock &block : layout.blocks)
    for (const LaidInstruction &laid : block.code) {
      needed.cover(laid.instruction);
      sgprs = std::max(sgprs, sgprsNamedBy(laid.instruction));
    }
  addEdits(printed, declareRegisters(file, function, needed));
  addEdits(printed, declareScalars(file, function, sgprs));
  return printed;
}

std::vector<Padding> paddingsOfRenamed(const Analyses &analyses,
                                       std::span<const Instruction> renamed) {
  std::vector<Padding> paddings(renamed.size());
  SiteGraph graph(analyses.cfg, paddings);
  for (size_t i = 0; i < renamed.size(); ++i)
    graph.sites[i].instruction = &renamed[i];
  placeWaits(graph, {}, [&](const Counters &state, int i) { return state.waitBefore(renamed[i]); });
  placeNops(graph, {}, [&](const RecentInstructions &recent, int i) {
    return recent.missingBefore(renamed[i], analyses.target);
  });
  return paddings;
}

} // namespace

Origins FunctionEdits::originsIn(const Function &rewritten) const {
  Origins origins;
  size_t next = 0;
  for (int i = 0; i < std::ssize(rewritten.code) && next < landmarks.size(); ++i)
    if (isLandmark(rewritten.code[i]))
      if (std::optional<int> origin = landmarks[next++])
        origins[i] = *origin;
  return origins;
}

FunctionEdits editsFor(const AsmFile &file, const Analyses &analyses,
                       std::span<WovenLoop *const> loops) {
  Layout layout(analyses);
  spliceLoops(layout, loops);
  FunctionEdits printed = editsOfLayout(file, layout);
  int scratchBytes = 0;
  for (const WovenLoop *loop : loops)
    scratchBytes = std::max(scratchBytes, loop->code.scratchBytes);
  if (scratchBytes > 0)
    addEdits(printed, declareScratch(file, analyses.function, scratchBytes));
  return printed;
}

FunctionEdits editsFor(const AsmFile &file, const Analyses &analyses,
                       std::span<const WovenStretch> stretches) {
  Layout layout(analyses);
  spliceStretches(layout, stretches);
  return editsOfLayout(file, layout);
}

FunctionEdits editsFor(const AsmFile &file, const Analyses &analyses,
                       std::span<const Instruction> renamed, int waves) {
  FunctionEdits printed{.landmarks = landmarksOf(Layout(analyses))};
  std::vector<Padding> paddings = paddingsOfRenamed(analyses, renamed);
  RegisterCounts needed;
  for (size_t i = 0; i < renamed.size(); ++i) {
    const Instruction &old = analyses.function.code[i];
    needed.cover(renamed[i]);
    if (paddings[i] != Padding{})
      printed.edits.push_back(insertionBefore(file.source, old, instructionsOf(paddings[i])));
    if (!isSameOperation(old, renamed[i]))
      printed.edits.push_back({old.span, respell(file, old, renamed[i])});
  }
  addEdits(printed, declareFewerRegisters(file, analyses.function, needed, waves));
  return printed;
}

} // namespace gcnweave
