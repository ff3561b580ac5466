#include "analysis/paths/branch_guesses.h"

namespace gcnweave {
namespace {

/// In instructions, for ranking the ways of a branch.
constexpr double WeightOfALoop = 16, WeightOfRareWork = -1000;

template <class Predicate>
bool hasOwn(const Cfg &cfg, const LoopForest::Node &loop, Predicate predicate) {
  return std::ranges::any_of(loop.ownBlocks, [&](int id) {
    return std::ranges::any_of(cfg.codeOf(id), [&](const Instruction &instruction) {
      return predicate(*instruction.desc);
    });
  });
}

bool isMfma(const InstructionDesc &desc) { return desc.kind() == Kind::Mfma; }

bool isBrief(const Cfg &cfg, const LoopForest::Node &loop) {
  auto has = [&](auto predicate) { return hasOwn(cfg, loop, predicate); };
  if (!loop.children.empty() || has(isMfma))
    return false;
  bool isWaterfall = has([](auto &desc) { return desc.is(Opcode::ReadFirstLane); }) &&
                     has([](auto &desc) { return desc.branch().condition == Condition::Exec; }) &&
                     loop.ownBlocks.size() == 1;
  return isWaterfall || !has([](auto &desc) { return desc.isMemory() && !desc.memory().coherent; });
}

} // namespace

bool isExitTest(const Cfg &cfg, int block) {
  const std::vector<int> &ways = cfg.blocks[block].successors;
  std::optional<size_t> loop = cfg.forest.loopOf[block];
  return loop && ways.size() == 2 &&
         cfg.forest.holds(*loop, ways[0]) != cfg.forest.holds(*loop, ways[1]);
}

bool isFork(const Cfg &cfg, int block) {
  return cfg.blocks[block].successors.size() == 2 && !isExitTest(cfg, block);
}

BranchGuesses::BranchGuesses(const Analyses &analyses, const Dispatch &dispatch)
    : analyses(analyses), cfg(analyses.cfg), dispatch(dispatch), workAhead(cfg.blocks.size()),
      reachOfExit(cfg.blocks.size()) {
  findRoles();
  findWorkAhead();
  placeExits();
}

void BranchGuesses::findRoles() {
  const std::vector<LoopForest::Node> &loops = cfg.forest.nodes;
  bool hasMfmaLoop = !analyses.loops.empty() && analyses.loops.front().mfmas > 0;
  std::vector<bool> holdsMain(loops.size());
  for (size_t i = 0; i < loops.size(); ++i) {
    bool inside = std::ranges::any_of(loops[i].children, [&](size_t c) { return holdsMain[c]; });
    bool isMain = !inside && (!hasMfmaLoop || hasOwn(cfg, loops[i], isMfma));
    roles.push_back(isBrief(cfg, loops[i]) ? LoopRole::Brief
                    : isMain               ? LoopRole::Main
                                           : LoopRole::Minor);
    holdsMain[i] = inside || roles[i] == LoopRole::Main;
  }
  // A loop of arithmetic alone may be all that a kernel has.
  auto roleOf = [&](const Loop &loop) -> LoopRole & {
    return roles[*cfg.forest.loopOf[loop.header]];
  };
  auto hottest = std::ranges::find(analyses.loops, LoopRole::Main, roleOf);
  for (const Loop &loop : analyses.loops)
    if (loop.hotness ==
            (hottest == analyses.loops.end() ? analyses.loops.front() : *hottest).hotness &&
        (roleOf(loop) == LoopRole::Main || dispatch.trips.contains("")))
      roleOf(loop) = LoopRole::Hottest;
}

void BranchGuesses::findWorkAhead() {
  // Atomics sum up the workgroups of a split reduction, for which a grid mostly has a third axis.
  bool isSplit = dispatch.grid && dispatch.grid->back() > 1;
  for (int id : std::views::reverse(cfg.order)) {
    WorkAhead own;
    for (const Instruction &instruction : cfg.codeOf(id)) {
      const InstructionDesc &desc = *instruction.desc;
      bool isRare = desc.has(Message) || desc.mnemonic == "s_trap" ||
                    (desc.kind() == Kind::VectorMemory && desc.has(Atomic) && !isSplit);
      own.passes += desc.matrix().passes;
      own.instructions += isRare ? WeightOfRareWork : 1;
    }
    double weight = cfg.forest.loopOf[id] ? WeightOfALoop : 1;
    std::optional<WorkAhead> most;
    for (int way : cfg.blocks[id].successors)
      most = std::max(most, std::optional(workVia(id, way)));
    workAhead[id] = {most.value_or(WorkAhead{}).passes + weight * own.passes,
                     most.value_or(WorkAhead{}).instructions + weight * own.instructions};
  }
}

void BranchGuesses::placeExits() {
  for (const Region &region : cfg.regions) {
    double length = 0, done = 0, exits = 0;
    for (int id : region.blocks) {
      length += static_cast<double>(cfg.codeOf(id).size());
      exits += isExitTest(cfg, id) ? 1 : 0;
    }
    for (int id : region.blocks) {
      done += static_cast<double>(cfg.codeOf(id).size());
      reachOfExit[id] = done / length + 1 / (2 * std::max(exits, 1.0));
    }
  }
}

BranchGuesses::Trips BranchGuesses::tripsOf(size_t loop, bool hottestHasRun) const {
  int first = cfg.blocks[cfg.forest.nodes[loop].header].begin;
  if (auto given = dispatch.trips.find(analyses.function.labelAt(first));
      given != dispatch.trips.end() && !given->first.empty())
    return {given->second, false};
  auto ofHottest = dispatch.trips.find("");
  bool isGiven = ofHottest != dispatch.trips.end();
  if (isHottest(loop) && isGiven && !hottestHasRun)
    return {ofHottest->second, false};
  if (roles[loop] == LoopRole::Brief)
    return {1, false};
  // A second MFMA loop mostly does the masked or the last tiles of the first.
  bool isTail = hottestHasRun && hasOwn(cfg, cfg.forest.nodes[loop], isMfma);
  double usual = isGiven ? ofHottest->second : dispatch.assumedTrips;
  return {roles[loop] == LoopRole::Minor || isTail ? std::min<double>(usual, FewTrips) : usual,
          true};
}

bool BranchGuesses::endsAt(int block, double done, double wanted) const {
  return done + reachOfExit[block] >= wanted;
}

BranchGuesses::WorkAhead BranchGuesses::workVia(int block, int way) const {
  return cfg.rank[way] > cfg.rank[block] ? workAhead[way] : WorkAhead{};
}

int BranchGuesses::busierWay(int block) const {
  return std::ranges::max(cfg.blocks[block].successors, {},
                          [&](int way) { return workVia(block, way); });
}

BranchGuesses::WorkAhead BranchGuesses::workAlong(int block, std::span<const int> path) const {
  WorkAhead work = workVia(block, path.front());
  for (size_t i = 0; i + 1 < path.size(); ++i) {
    WorkAhead most = workVia(path[i], busierWay(path[i])), taken = workVia(path[i], path[i + 1]);
    work.passes -= most.passes - taken.passes;
    work.instructions -= most.instructions - taken.instructions;
  }
  return work;
}

int BranchGuesses::busierWay(int block, std::span<const int> one,
                             std::span<const int> other) const {
  return (workAlong(block, one) < workAlong(block, other) ? other : one).front();
}

bool BranchGuesses::avoidsMfmas(int block, int way) const {
  return workVia(block, way).passes < workVia(block, busierWay(block)).passes;
}

} // namespace gcnweave
