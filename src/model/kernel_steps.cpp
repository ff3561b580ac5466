#include "model/kernel_steps.h"

#include <charconv>
#include <cmath>

namespace gcnweave {
namespace {

bool isGlobalAccess(const Analyses &analyses, int index) {
  return analyses.cfg.code[index].kind() == Kind::VectorMemory && !analyses.isSpill(index);
}

/// Each element of the result sums as many products as the K in `v_mfma_f32_MxNxK` says.
double operationsOfMfma(const Instruction &mfma) {
  std::string_view name = mfma.desc->mnemonic;
  size_t shape = name.find('x', name.find('x') + 1) + 1;
  int depth = 0;
  std::from_chars(name.data() + shape, name.data() + name.size(), depth);
  int wordsPerElement = name.starts_with("v_mfma_f64") ? 2 : 1;
  return 2.0 * depth * WaveLanes * mfma.operands[0].regs.count / wordsPerElement;
}

/// For a path that was cut short, or that leaves the kernel's own code.
const InstructionDesc *endOfProgram() {
  static const InstructionDesc end{.info = {.kind = Kind::End}};
  return &end;
}

} // namespace

KernelWork::KernelWork(const Analyses &analyses, const LaunchRun &run, const Origins *origins)
    : analyses(analyses), run(run), origins(origins), isRun(analyses.cfg.blocks.size()) {
  const Cfg &cfg = analyses.cfg;
  for (size_t kind = 0; kind < run.runs.size(); ++kind) {
    std::vector<double> runs =
        countRuns(cfg, paths.emplace_back(pathOf(analyses, run.runs[kind].decisions, origins)));
    auto waves = static_cast<double>(std::ranges::count(run.runOfWave, kind));
    for (int i = 0; i < std::ssize(cfg.code); ++i) {
      const InstructionDesc &desc = *cfg.code[i].desc;
      if (runs[cfg.blockOf[i]] == 0)
        continue;
      hasMfmas = hasMfmas || desc.kind() == Kind::Mfma;
      if (desc.kind() == Kind::Mfma)
        matrixOperations += waves * runs[cfg.blockOf[i]] * operationsOfMfma(cfg.code[i]);
      if (desc.kind() == Kind::Valu)
        vectorOperations += waves * runs[cfg.blockOf[i]] * WaveLanes;
      if (isGlobalAccess(analyses, i))
        (desc.has(Atomic)   ? addedAtomically
         : desc.has(Stores) ? stored
                            : loaded) +=
            waves * runs[cfg.blockOf[i]] * bytesMovedBy(analyses, i, trafficOf(kind, i));
    }
  }
  for (const WavePath &path : paths)
    for (const BlockVisit &visit : path.visits)
      isRun[visit.block] = true;
  for (int id : cfg.order)
    codeBytes += isRun[id] ? cfg.bytesOf(id) : 0;
}

const Traffic *KernelWork::trafficOf(size_t kind, int index) const {
  if (origins && !origins->contains(index))
    return nullptr;
  const std::map<int, Traffic> &traffic = run.runs[kind].traffic;
  auto seen = traffic.find(origins ? origins->at(index) : index);
  return seen == traffic.end() ? nullptr : &seen->second;
}

std::vector<AccessShape> shapesInLaunch(const KernelWork &work, ByteCosts byteCosts) {
  const Analyses &analyses = work.analyses;
  std::vector<AccessShape> shapes = analyses.shapes();
  for (int i = 0; i < std::ssize(shapes); ++i) {
    if (!isGlobalAccess(analyses, i))
      continue;
    const Traffic *seen = work.trafficOf(0, i);
    shapes[i].segments = seen ? seen->segments : shapes[i].segments;
    shapes[i].transfer =
        std::lround(bytesMovedBy(analyses, i, seen) * byteCosts.of(*analyses.cfg.code[i].desc));
  }
  return shapes;
}

WaveSteps::WaveSteps(const KernelWork &work, size_t kind, const Costs &costs, ByteCosts byteCosts) {
  const Analyses &analyses = work.analyses;
  const Cfg &cfg = analyses.cfg;
  const auto &[visits, entry] = work.paths[kind];
  StepList list(costs);
  // Transfers take whole cycles, so each passes its fraction on to the next.
  double fraction = 0;
  for (size_t place = 0; place < visits.size(); ++place) {
    const Block &block = cfg.blocks[visits[place].block];
    bool jumps = place + 1 < visits.size() && visits[place + 1].block != visits[place].block + 1;
    firstStep.push_back(list.steps.size());
    for (int i = place == 0 ? entry : block.begin; i < block.end; ++i) {
      AccessShape shape = analyses.shapes()[i];
      const Traffic *seen = isGlobalAccess(analyses, i) ? work.trafficOf(kind, i) : nullptr;
      shape.segments = seen ? seen->segments : shape.segments;
      list.add(cfg.code[i], cfg.code[i].address, jumps && i + 1 == block.end, shape);
      if (!isGlobalAccess(analyses, i))
        continue;
      fraction += bytesMovedBy(analyses, i, seen) * byteCosts.of(*cfg.code[i].desc);
      fraction -= list.steps.back().cost.transfer = static_cast<int>(fraction);
    }
  }
  steps = std::move(list.steps);
  if (steps.back().desc->kind() != Kind::End)
    steps.push_back({{}, endOfProgram()});
  firstStep.push_back(steps.size());
}

} // namespace gcnweave
