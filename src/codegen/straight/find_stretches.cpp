#include "codegen/straight/find_stretches.h"

#include "formats/assembly/layout.h"
#include "region/obstacles.h"

#include <numeric>

namespace gcnweave {
namespace {

/// Each may need a copy of what the stretch has put off.
constexpr int MostSideExits = 8;

} // namespace

StretchFinder::StretchFinder(const AsmFile &file, const FunctionContext &function, int longest)
    : file(file), function(function), analyses(function.analyses), cfg(analyses.cfg),
      longest(longest), isInHotLoop(cfg.blocks.size()), everyIndex(cfg.code.size()),
      assignsSymbols(std::ranges::count(file.statementsIn(analyses.function.codeSpan()),
                                        Statement::Type::Assignment, &Statement::type) > 0) {
  std::iota(everyIndex.begin(), everyIndex.end(), 0);
  for (const Loop &loop : analyses.loops)
    for (int id : loop.blocks)
      isInHotLoop[id] = true;
  for (const Hazard &hazard : findHazards(cfg, analyses.target))
    openHazards.emplace_back(analyses.indexOf(hazard.first), analyses.indexOf(hazard.second));
  for (int branch : analyses.waterfalls.branches)
    waterfalls.emplace(cfg.code[branch].target, workOfWaterfall(analyses, everyIndex, branch));
  for (int index : everyIndex)
    if (!cfg.reaches(index))
      targetsOfUnreachedCode.insert(cfg.code[index].target);
}

bool StretchFinder::isOutsideLoops(int index) const {
  const Instruction &instruction = cfg.code[index];
  bool isInHeader = hasPreloadEntry(analyses.function) && instruction.address < PreloadEntry;
  return !isInHeader && !instruction.expanded && instruction.asmBlock == 0 && cfg.reaches(index) &&
         !isInHotLoop[cfg.blockOf[index]];
}

bool StretchFinder::canMove(int index) const {
  const InstructionDesc &desc = *cfg.code[index].desc;
  bool isPlain = desc.isAlu() || desc.isMemory() || desc.isHardwareBarrier() ||
                 desc.kind() == Kind::Wait || desc.kind() == Kind::Nop ||
                 desc.is(Opcode::SetPriority);
  return isPlain && desc.symbolUse == SymbolUse::None && isOutsideLoops(index);
}

bool StretchFinder::canCross(int branch) const {
  return cfg.code[branch].kind() == Kind::Branch && isOutsideLoops(branch) &&
         !analyses.waterfalls.branches.contains(branch);
}

/// No directive stands ahead of it, and it has a line of its own.
bool StretchFinder::followsPlainly(int index) const {
  return findTextObstacle(file, analyses, index - 1, index + 1).empty();
}

/// A needless waterfall, or a guard round a load, that nothing else branches into.
std::optional<Guard> StretchFinder::guardAt(int open) const {
  std::optional<Guard> guard = waterfalls.contains(open)
                                   ? waterfalls.at(open)
                                   : flattenGuard(analyses, function.liveness, everyIndex, open);
  if (!guard || std::ranges::none_of(guard->parts,
                                     [](auto &part) { return part.instruction.desc->isMemory(); }))
    return std::nullopt;
  for (int i = open + 1; i <= guard->close; ++i) {
    const Block &block = cfg.blocks[cfg.blockOf[i]];
    bool isEntered = block.begin == i && std::ranges::any_of(block.predecessors, [&](int from) {
                       return !guard->covers(cfg.blocks[from].end - 1);
                     });
    bool isItsBranch = cfg.code[i].desc->isConditionalBranch() && isOutsideLoops(i);
    if (isEntered || targetsOfUnreachedCode.contains(i) || !(canMove(i) || isItsBranch) ||
        !followsPlainly(i))
      return std::nullopt;
  }
  return guard;
}

/// A long block is cut at fixed places, so that pieces which start apart never overlap in part.
StretchBounds StretchFinder::pieceAt(int begin, bool flattensGuards) const {
  StretchBounds piece;
  int end = begin;
  for (; end < std::ssize(cfg.code) && canMove(end); ++end) {
    if (end > begin && (cfg.blocks[cfg.blockOf[end]].begin == end || !followsPlainly(end)))
      break;
    int from = end;
    if (std::optional<Guard> guard = flattensGuards ? guardAt(end) : std::nullopt)
      end = piece.guards.emplace_back(std::move(*guard)).close;
    if (from / longest != (end + 1) / longest) {
      ++end;
      break;
    }
  }
  piece.path.assign(everyIndex.begin() + begin, everyIndex.begin() + end);
  piece.replacedEnd = piece.next = end;
  return piece;
}

/// The proof excuses a hazard of the original only where all between its two ends is unchanged.
bool StretchFinder::canChange(int begin, int end) const {
  auto isInside = [&](int index) { return begin <= index && index < end; };
  bool cutsAHazard = std::ranges::any_of(openHazards, [&](auto hazard) {
    auto [first, second] = hazard;
    bool isNear = std::min(first, second) < end && begin <= std::max(first, second);
    return isNear && !(isInside(first) && isInside(second) && first < second);
  });
  bool sharesLine =
      end < std::ssize(cfg.code) && file.lineOf(cfg.code[end]) == file.lineOf(cfg.code[end - 1]);
  return !cutsAHazard && !sharesLine && findTextObstacle(file, analyses, begin, end).empty();
}

bool StretchFinder::isUsable(const StretchBounds &piece) const {
  return piece.path.empty() || canChange(piece.path.front(), piece.next);
}

/// The instruction at which the common way goes on in another block.
std::optional<int> StretchFinder::blockAfter(const StretchBounds &piece,
                                             const CommonWays &ways) const {
  int at = piece.next;
  if (!piece.path.empty() && cfg.blocks[cfg.blockOf[at]].begin == at)
    return at;
  if (!canCross(at) || !canChange(piece.path.empty() ? at : piece.path.front(), at + 1))
    return std::nullopt;
  if (cfg.code[at].desc->isJump())
    return cfg.code[at].target;
  return ways.next.contains(at) ? std::optional(ways.next.at(at)) : std::nullopt;
}

/// That branch becomes the outer loop's top. Without one, the two loops would come to share theirs.
bool StretchFinder::endsInSharedBranch(const StretchBounds &piece, const CopyLimits &limits) const {
  return cfg.code[piece.next].desc->isConditionalBranch() && isOutsideLoops(piece.next) &&
         !limits.isCopied[piece.next];
}

/// A little scalar work has nothing to share with the code that it would get its own copy of.
bool StretchFinder::isWorthACopy(const StretchBounds &trace) const {
  return std::ranges::any_of(trace.path, [&](int index) {
    const InstructionDesc &desc = *cfg.code[index].desc;
    return desc.isVectorAlu() || desc.kind() == Kind::VectorMemory || desc.kind() == Kind::Lds;
  });
}

StretchBounds StretchFinder::extended(StretchBounds piece, const CommonWays &ways,
                                      bool flattensGuards, const CopyLimits &limits) const {
  StretchBounds trace = piece;
  // Branches join the trace only once some work follows them.
  std::vector<int> branches;
  std::set<int> starts = {piece.path.empty() ? piece.next : piece.path.front()};
  std::optional<size_t> loop = cfg.forest.loopOf[cfg.blockOf[*starts.begin()]];
  bool isJoined = false, hasGoneRound = false;
  for (int exits = 0; !assignsSymbols && exits < MostSideExits;) {
    std::optional<int> start = blockAfter(piece, ways);
    if (!start || !starts.insert(*start).second ||
        (isJoined && ways.ofPipelines.contains(piece.next)))
      break;
    int block = cfg.blockOf[*start];
    // Past the top of its outer loop, a side exit would be a second way into that loop.
    bool branchesOff = *start != piece.next && cfg.code[piece.next].desc->isConditionalBranch();
    if (cfg.forest.loopOf[block] != loop || (hasGoneRound && branchesOff))
      break;
    hasGoneRound = hasGoneRound || cfg.forest.headedBy(block);
    if (*start != piece.next)
      branches.push_back(piece.next);
    exits += branchesOff ? 1 : 0;
    if (cfg.blocks[block].predecessors.size() > 1) {
      int from = cfg.blockOf[*start == piece.next ? piece.next - 1 : piece.next];
      auto usual = ways.previous.find(block);
      if (usual == ways.previous.end() || usual->second != from || !isWorthACopy(trace))
        break;
      isJoined = true;
    }
    piece = pieceAt(*start, flattensGuards);
    int duplicated = trace.duplicated + (isJoined ? static_cast<int>(piece.path.size()) : 0);
    if (!isUsable(piece) || (hasGoneRound && !endsInSharedBranch(piece, limits)) ||
        duplicated > limits.instructions ||
        std::cmp_greater(trace.path.size() + piece.path.size(), longest))
      break;
    if (piece.path.empty())
      continue;
    // A stretch that starts with a branch takes that one's place.
    if (trace.path.empty())
      ++trace.replacedEnd;
    std::ranges::move(std::exchange(branches, {}), std::back_inserter(trace.path));
    std::ranges::copy(piece.path, std::back_inserter(trace.path));
    std::ranges::copy(piece.guards, std::back_inserter(trace.guards));
    trace.next = piece.next;
    trace.duplicated = duplicated;
  }
  return trace;
}

} // namespace gcnweave
