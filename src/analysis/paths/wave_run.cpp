// A block runs whole the first two times, which shows its addresses and their strides. After that
// only what steers the branches does. A value that rests on a guess is marked, so that no loop's
// end is taken from it.
#include "analysis/paths/wave_run.h"

#include "analysis/memory/scratch_slots.h"
#include "analysis/paths/loop_skipping.h"
#include "analysis/paths/steering.h"
#include "formats/assembly/layout.h"
#include "support/text.h"

namespace gcnweave {
namespace {

constexpr int WholeRuns = 2;
/// In trips. A loop with forks may have a counter that wraps every 64 or 96.
constexpr int PeriodOfOuterLoop = 4, PeriodOfPlainLoop = 12, PeriodWithForks = 192;
/// Blocks that a wave may run before each loop ends at once, beside those that the function has.
constexpr int64_t MostBlocks = 20'000;
constexpr size_t MostBlocksForeseen = 6;

struct LoopVisit {
  size_t loop;
  LoopSkipper skipper;
  BranchGuesses::Trips wanted;
  double trips = 0;
  size_t firstDecisionOfPeriod = 0;
  bool hasKnownExit = false, hasUnknownExit = false;

  bool endsByGuess() const { return hasUnknownExit && (!hasKnownExit || skipper.seesNoEnd()); }
};

/// The value of SCC that says "they differ", if it is such a comparison.
std::optional<uint32_t> outcomeIfUnequal(const InstructionDesc &desc) {
  if (desc.kind() == Kind::Salu && desc.info.formula == "eq(a,b)")
    return 0;
  return desc.info.formula == "xor(eq(a,b),1)" ? std::optional(1U) : std::nullopt;
}

class Runner {
public:
  Runner(const WaveRunner &shared, LaneValues start)
      : shared(shared), cfg(shared.analyses.cfg), guesses(shared.guesses), values(std::move(start)),
        runs(cfg.blocks.size()), blocksLeft(MostBlocks + FewTrips * std::ssize(cfg.code)) {}

  WaveRun run() {
    int id = cfg.blockOf[entryOf(shared.analyses)];
    enter(id);
    // Past the limit all loops end, and past twice that a cycle with no exit does.
    for (int64_t least = -blocksLeft; blocksLeft > least; --blocksLeft) {
      runBlock(id);
      const std::vector<int> &ways = cfg.blocks[id].successors;
      if (ways.empty())
        return std::move(result);
      id = ways.size() == 1 ? ways[0] : decide(id);
      enter(id);
    }
    result.wasCutShort = true;
    return std::move(result);
  }

private:
  void runBlock(int id) {
    if (++runs[id] > WholeRuns) {
      for (int i : shared.steering[id])
        step(i);
      return;
    }
    for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i) {
      if (cfg.code[i].kind() == Kind::VectorMemory && !shared.analyses.isSpill(i))
        watch(i, runs[id] == 1);
      step(i);
    }
  }

  void watch(int index, bool isFirst) {
    std::optional<SeenAccess> seen = seeAccess(cfg.code[index], values);
    if (!seen)
      return;
    result.traffic.try_emplace(index, seen->traffic);
    if (!seen->range || seen->range->isEmpty())
      return;
    Sweep &sweep = result.sweeps[index];
    if (isFirst || sweep.starts == 0)
      ++sweep.starts;
    else
      sweep.stride = static_cast<int64_t>(seen->range->begin - sweep.last);
    sweep.last = seen->range->begin;
    sweep.range.cover(*seen->range);
  }

  void step(int index) {
    const Instruction &instruction = cfg.code[index];
    if (!visits.empty() && instruction.desc->has(Decides))
      noteComparison(index);
    markGuesses(instruction);
    if (instruction.kind() == Kind::ScalarMemory)
      shared.memory.load(instruction, values);
    else if (std::optional<RegRange> slots =
                 shared.followsSpills ? slotsOf(shared.analyses, index) : std::nullopt)
      values.step(instruction, *slots);
    else
      values.step(instruction);
    guessWhatIsUnknown(instruction);
  }

  void noteComparison(int index) {
    const Instruction &comparison = cfg.code[index];
    const std::vector<Argument> &sources = comparison.desc->arguments;
    if (sources.size() < 2 || !contains(comparison.desc->mnemonic, "_cmp"))
      return;
    LaneValue a = values.wordOf(comparison, sources[0]), b = values.wordOf(comparison, sources[1]);
    if ((a.knownLanes() & b.knownLanes() & 1) != 0)
      visits.back().skipper.noteComparison(index, static_cast<int32_t>(a.at(0) - b.at(0)));
  }

  /// Vector work does not count as guessed for its mask, and a mask that is restored is none.
  void markGuesses(const Instruction &instruction) {
    const InstructionDesc &desc = *instruction.desc;
    bool restoresMask =
        (desc.is(Opcode::Or64) || desc.is(Opcode::Move64)) && instruction.writes(ExecPair);
    bool isGuessed = !restoresMask && std::ranges::any_of(instruction.operands, [&](auto &operand) {
      return operand.reads && operand.role != Role::Result && guessed.hasAny(operand.regs) &&
             (desc.kind() == Kind::Salu || operand.regs != ExecPair);
    });
    for (const Operand &operand : instruction.operands)
      if (operand.writes && isGuessed)
        guessed.add(operand.regs);
      else if (operand.writes)
        guessed.remove(operand.regs);
  }

  /// Lanes are on unless they are known to be off. In a loop, two numbers are seldom equal.
  void guessWhatIsUnknown(const Instruction &instruction) {
    if (instruction.writes(ExecPair))
      if (LaneMask exec = values.maskOf(ExecPair); (exec.on | exec.off) != UINT64_MAX) {
        values.setMask(ExecPair, ~exec.off);
        if (!instruction.desc->is(Opcode::Or64) && !instruction.desc->is(Opcode::Move64))
          guessed.add(ExecPair);
      }
    if (visits.empty() || values[reg::Scc].isKnown())
      return;
    if (std::optional<uint32_t> outcome = outcomeIfUnequal(*instruction.desc)) {
      values.set(reg::Scc, LaneValue::scalar(*outcome));
      guessed.add({reg::Scc, 1});
    }
  }

  std::optional<int> wayShownBy(const LaneValues &known, int id) const {
    const std::vector<int> &ways = cfg.blocks[id].successors;
    if (ways.size() < 2)
      return ways.empty() ? std::nullopt : std::optional(ways[0]);
    const Instruction &branch = cfg.code[cfg.blocks[id].end - 1];
    LaneMask tested = known.maskOf(branch.operands[0].regs);
    if (tested.on == 0 && tested.off != UINT64_MAX)
      return std::nullopt;
    return ways[(tested.on == 0) == branch.desc->branch().takenIfZero ? 0 : 1];
  }

  /// LLVM often sets a flag in each arm of an `if`, and only a later branch on that skips a loop.
  std::vector<int> sureWayOn(int id) const {
    LaneValues known = values;
    std::vector<int> path = {id};
    while (path.size() < MostBlocksForeseen && !cfg.forest.loopOf[id]) {
      for (int i : shared.steering[id])
        known.step(cfg.code[i]);
      std::optional<int> next = wayShownBy(known, id);
      if (!next)
        break;
      path.push_back(id = *next);
    }
    return path;
  }

  int decide(int id) {
    int index = cfg.blocks[id].end - 1;
    const Instruction &branch = cfg.code[index];
    const std::vector<int> &ways = cfg.blocks[id].successors;
    bool takenIfZero = branch.desc->branch().takenIfZero;
    std::optional<int> shown = wayShownBy(values, id);
    bool isSure = shown && !guessed.hasAny(branch.operands[0].regs);
    int way = !visits.empty() && isExitTest(cfg, id) ? atExit(id, isSure ? shown : std::nullopt)
              : isSure                               ? *shown
                                                     : atUnsureFork(id, shown);
    result.decisions.push_back({index, (way == ways[0]) == takenIfZero});
    return way;
  }

  int atUnsureFork(int id, std::optional<int> likely) {
    if (cfg.code[cfg.blocks[id].end - 1].desc->branch().condition != Condition::Exec)
      result.guessedForks.insert(id);
    const std::vector<int> &ways = cfg.blocks[id].successors;
    if (!likely && visits.empty())
      return guesses.busierWay(id, sureWayOn(ways[0]), sureWayOn(ways[1]));
    bool keepsCycling = blocksLeft < 0 && likely && cfg.rank[*likely] <= cfg.rank[id];
    return likely && !keepsCycling && !guesses.avoidsMfmas(id, *likely) ? *likely
                                                                        : guesses.busierWay(id);
  }

  int atExit(int id, std::optional<int> known) {
    LoopVisit &visit = visits.back();
    const std::vector<int> &ways = cfg.blocks[id].successors;
    int inside = cfg.forest.holds(visit.loop, ways[0]) ? 0 : 1;
    (known ? visit.hasKnownExit : visit.hasUnknownExit) = true;
    if (known == ways[1 - inside])
      return *known;
    bool isOver =
        !known && visit.endsByGuess() && guesses.endsAt(id, visit.trips, visit.wanted.count);
    if (isOver && visit.wanted.isAssumed)
      result.assumedTrips[cfg.forest.nodes[visit.loop].header] = visit.wanted.count;
    bool mustEnd = visit.skipper.hasGivenUp() || blocksLeft < 0;
    result.wasCutShort = result.wasCutShort || (mustEnd && !isOver);
    return ways[isOver || mustEnd ? 1 - inside : inside];
  }

  int periodOf(const LoopForest::Node &loop) const {
    if (!loop.children.empty() && !guesses.isHottest(*cfg.forest.loopOf[loop.header]))
      return PeriodOfOuterLoop;
    bool hasForks = std::ranges::any_of(loop.ownBlocks, [&](int id) {
      return isFork(cfg, id) &&
             cfg.code[cfg.blocks[id].end - 1].desc->branch().condition != Condition::Exec;
    });
    return hasForks && !loop.parent ? PeriodWithForks : PeriodOfPlainLoop;
  }

  void enter(int id) {
    while (!visits.empty() && !cfg.forest.holds(visits.back().loop, id))
      visits.pop_back();
    std::optional<size_t> loop = cfg.forest.headedBy(id);
    if (!loop)
      return;
    if (!visits.empty() && visits.back().loop == loop)
      return endTrip(visits.back());
    const LoopForest::Node &node = cfg.forest.nodes[*loop];
    visits.push_back({*loop, LoopSkipper(periodOf(node)),
                      guesses.tripsOf(*loop, hottestRun && hottestRun != loop)});
    if (guesses.isHottest(*loop) && !hottestRun)
      hottestRun = loop;
    for (int block : node.ownBlocks)
      runs[block] = 0;
  }

  /// The prologue and the epilogue of a pipelined rewrite run once, whatever decisions they take.
  /// So the period that stands for many has plain ones on both sides.
  void repeatPeriod(const LoopVisit &visit, int64_t skipped) {
    constexpr int64_t DeepestPipeline = 16;
    std::vector<Decision> &decisions = result.decisions;
    std::vector<Decision> period(
        decisions.begin() + static_cast<ptrdiff_t>(visit.firstDecisionOfPeriod), decisions.end());
    bool isInnermost = cfg.forest.nodes[visit.loop].children.empty();
    int64_t plain = isInnermost ? std::min(skipped, 2 * DeepestPipeline) : 0;
    decisions.resize(visit.firstDecisionOfPeriod);
    for (int64_t copy = 0; copy <= plain; ++copy)
      for (Decision decision : period) {
        decision.weight *= static_cast<double>(copy == plain / 2 ? 1 + skipped - plain : 1);
        decisions.push_back(decision);
      }
  }

  void endTrip(LoopVisit &visit) {
    ++visit.trips;
    int64_t skipped = visit.skipper.endTrip(
        values,
        visit.endsByGuess() ? std::optional(visit.wanted.count - visit.trips) : std::nullopt);
    visit.trips += static_cast<double>(skipped * visit.skipper.period);
    if (skipped > 0)
      repeatPeriod(visit, skipped);
    if (visit.skipper.startsPeriod())
      visit.firstDecisionOfPeriod = result.decisions.size();
  }

  const WaveRunner &shared;
  const Cfg &cfg;
  const BranchGuesses &guesses;
  LaneValues values;
  RegSet guessed;
  /// By block, since its loop was entered.
  std::vector<int> runs;
  int64_t blocksLeft;
  /// The loops that the wave is in, outermost first.
  std::vector<LoopVisit> visits;
  std::optional<size_t> hottestRun;
  WaveRun result;
};

} // namespace

int entryOf(const Analyses &analyses) {
  std::optional<int> past =
      hasPreloadEntry(analyses.function) ? analyses.function.indexAt(PreloadEntry) : std::nullopt;
  return past && analyses.cfg.reaches(*past) ? *past : 0;
}

WaveRunner::WaveRunner(const Analyses &analyses, const Dispatch &dispatch,
                       std::array<int, 3> threads)
    : analyses(analyses), threads(threads), memory(analyses.function, dispatch, threads),
      guesses(analyses, dispatch), steering(findSteering(analyses)),
      followsSpills(countSlots(analyses).has_value()) {}

WaveRun WaveRunner::run(std::optional<GridPlace> workgroup, int wave) const {
  LaneValues values;
  values.setMask(ExecPair, UINT64_MAX);
  if (analyses.function.isKernel()) {
    values = startOfWave(analyses.function, analyses.target, threads, true, wave);
    memory.start(values, workgroup);
  }
  return Runner(*this, std::move(values)).run();
}

} // namespace gcnweave
