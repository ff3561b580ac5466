#include "codegen/straight/find_stretches.h"

#include "formats/assembly/layout.h"
#include "region/obstacles.h"

#include <numeric>

namespace gcnweave {

StretchFinder::StretchFinder(const AsmFile &file, const FunctionContext &function,
                             std::vector<bool> isInLoop, int longest)
    : file(file), function(function), analyses(function.analyses), cfg(analyses.cfg),
      isInLoop(std::move(isInLoop)), longest(longest), everyIndex(cfg.code.size()) {
  std::iota(everyIndex.begin(), everyIndex.end(), 0);
  for (const Hazard &hazard : findHazards(cfg, analyses.target))
    openHazards.emplace_back(analyses.indexOf(hazard.first), analyses.indexOf(hazard.second));
}

bool StretchFinder::canMove(int index) const {
  const Instruction &instruction = cfg.code[index];
  const InstructionDesc &desc = *instruction.desc;
  bool isPlain = desc.isAlu() || desc.isMemory() || desc.isHardwareBarrier() ||
                 desc.kind() == Kind::Wait || desc.kind() == Kind::Nop;
  bool isInHeader = hasPreloadEntry(analyses.function) && instruction.address < PreloadEntry;
  return isPlain && !isInHeader && !instruction.expanded && instruction.asmBlock == 0 &&
         desc.symbolUse == SymbolUse::None && cfg.reaches(index) && !isInLoop[cfg.blockOf[index]];
}

/// No directive stands ahead of it, and it has a line of its own.
bool StretchFinder::followsPlainly(int index) const {
  return findTextObstacle(file, analyses, index - 1, index + 1).empty();
}

/// One round a load, that nothing else branches into.
std::optional<Guard> StretchFinder::guardAt(int open) const {
  std::optional<Guard> guard = flattenGuard(analyses, function.liveness, everyIndex, open);
  if (!guard || std::ranges::none_of(guard->parts,
                                     [](auto &part) { return part.instruction.desc->isMemory(); }))
    return std::nullopt;
  for (int i = open + 1; i <= guard->close; ++i) {
    const Block &block = cfg.blocks[cfg.blockOf[i]];
    bool isEntered = block.begin == i && std::ranges::any_of(block.predecessors, [&](int from) {
                       return !guard->covers(cfg.blocks[from].end - 1);
                     });
    bool isItsBranch = cfg.code[i].desc->isConditionalBranch() && !cfg.code[i].expanded &&
                       cfg.code[i].asmBlock == 0;
    if (isEntered || !(canMove(i) || isItsBranch) || !followsPlainly(i))
      return std::nullopt;
  }
  return guard;
}

/// The proof excuses a hazard of the original only where all between its two ends is unchanged.
bool StretchFinder::cutsAHazard(int begin, int end) const {
  auto isInside = [&](int index) { return begin <= index && index < end; };
  return std::ranges::any_of(openHazards, [&](auto hazard) {
    auto [first, second] = hazard;
    bool isNear = std::min(first, second) < end && begin <= std::max(first, second);
    return isNear && !(isInside(first) && isInside(second) && first < second);
  });
}

StretchBounds StretchFinder::longestFrom(int begin, int to, bool flattensGuards) const {
  StretchBounds bounds{begin, begin};
  for (int &end = bounds.end; end < to && end - begin < longest && canMove(end); ++end) {
    if (end > begin && (cfg.blocks[cfg.blockOf[end]].begin == end || !followsPlainly(end)))
      break;
    if (std::optional<Guard> guard = flattensGuards ? guardAt(end) : std::nullopt)
      end = bounds.guards.emplace_back(std::move(*guard)).close;
  }
  return bounds;
}

std::vector<StretchBounds> StretchFinder::find(int from, int to, bool flattensGuards) const {
  auto stalls = [](const Instruction &i) {
    return i.kind() == Kind::Wait || i.kind() == Kind::Nop;
  };
  std::vector<StretchBounds> found;
  for (int begin = from, end = from; begin < to; begin = std::max(end, begin + 1)) {
    StretchBounds bounds = longestFrom(begin, to, flattensGuards);
    end = bounds.end;
    std::span<const Instruction> code = cfg.code.subspan(begin, end - begin);
    if (std::ranges::none_of(code, stalls) || std::ranges::all_of(code, stalls))
      continue;
    bool sharesLine =
        end < std::ssize(cfg.code) && file.lineOf(cfg.code[end]) == file.lineOf(code.back());
    bool isPossible = !sharesLine && !cutsAHazard(begin, end) &&
                      findTextObstacle(file, analyses, begin, end).empty();
    if (!bounds.guards.empty() && !isPossible)
      std::ranges::move(find(begin, end, false), std::back_inserter(found));
    else if (isPossible)
      found.push_back(std::move(bounds));
  }
  return found;
}

} // namespace gcnweave
