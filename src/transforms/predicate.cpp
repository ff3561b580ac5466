// In `for (i = thread; i < n; i += threads)` the lanes leave one by one, so each trip has its own
// EXEC, and no work can cross into the next. This saves that mask, and bundles the work that no
// load or exit needs with instructions that put it in place. Such a bundle may run at any time.
#include "mc/builder.h"
#include "region/editor.h"
#include "region/webs.h"
#include "transforms/transforms.h"

namespace gcnweave {
namespace {

/// Two bundles always have another op between them, so one number does for all.
constexpr int Bundle = 1;

bool mayWearAMask(const SsaOp &op) {
  const InstructionDesc &desc = op.desc();
  bool onlyStores = desc.memory().stores != 0 && desc.memory().loads == 0 &&
                    desc.kind() != Kind::ScalarMemory && !op.slots;
  return (desc.kind() == Kind::Valu || onlyStores) && op.standsAlone() &&
         !op.instruction.writes(ExecPair) && !desc.has(CrossesLanes) &&
         !desc.is(Opcode::WriteLane) && !desc.valu().readsZeroFlag;
}

/// By op: whether it may run late, since only others of its kind need its results.
std::vector<bool> findLateOps(const Body &body) {
  std::vector<bool> isLate;
  std::vector<int> early;
  for (const SsaOp &op : body.ops) {
    bool setsThePace = op.steersLoop() || op.instruction.writes(ExecPair) ||
                       (op.desc().isEvent() && !mayWearAMask(op));
    if (setsThePace)
      early.push_back(static_cast<int>(isLate.size()));
    isLate.push_back(mayWearAMask(op));
  }
  IndexedVector<ValueId, std::optional<int>> definitions = body.definitions();
  for (std::set<int> seen; !early.empty();) {
    int time = early.back();
    early.pop_back();
    if (!seen.insert(time).second)
      continue;
    isLate[time] = false;
    for (Use use : body.ops[time].reads)
      if (definitions[use.value])
        early.push_back(*definitions[use.value]);
  }
  return isLate;
}

SsaOp copyOf(const Target &target, Use from, ValueId to, const SsaOp &beside) {
  return {{makeCopy(reg::Vgpr0, reg::Vgpr0, target), {}, beside.issued},
          {from, beside.readOf(reg::Exec), beside.readOf(reg::Exec + 1)},
          {to}};
}

/// Two trips' loads cannot be in flight into one register. So where a result must be in its own,
/// the load lands elsewhere, and a copy goes ahead of the first use under the same mask.
Body withFreeLoads(const Target &target, const Body &original) {
  Body body = original;
  std::vector<bool> isLate = findLateOps(original);
  IndexedVector<ValueId, std::vector<int>> readers = readersOf(original);
  std::multimap<int, SsaOp, std::greater<>> copies;
  for (int time = 0; time < std::ssize(body.ops); ++time) {
    SsaOp &load = body.ops[time];
    auto canBeFreed = [&](ValueId id) {
      return body.values[id].pinned &&
             body.values[id].home.registerClass == RegisterClass::Vector &&
             std::ranges::all_of(readers[id], [&](int reader) { return isLate[reader]; });
    };
    if (load.desc().kind() != Kind::VectorMemory || load.writes.empty() || load.slots ||
        load.instruction.operands[0].reads || !std::ranges::all_of(load.writes, canBeFreed))
      continue;
    auto isInResult = [&](ValueId id) {
      return std::ranges::any_of(load.writes, [&](ValueId word) {
        return body.values[id].pinned && body.values[id].home == body.values[word].home;
      });
    };
    auto passesBy = [&](const SsaOp &op) {
      return !op.steersLoop() && !op.instruction.writes(ExecPair) &&
             std::ranges::none_of(op.reads, isInResult, &Use::value) &&
             std::ranges::none_of(op.writes, isInResult);
    };
    int firstUse = time + 1;
    while (passesBy(original.ops[firstUse]))
      ++firstUse;
    for (ValueId &id : load.writes) {
      ValueId home = std::exchange(id, addVector(body, id));
      copies.emplace(firstUse, copyOf(target, {id}, home, load));
    }
  }
  for (auto &[time, copy] : copies)
    body.ops.insert(body.ops.begin() + time, std::move(copy));
  return body;
}

class Predicator {
public:
  Predicator(const LoopContext &context, const Body &original)
      : context(context), original(original), definitions(original.definitions()),
        isLate(findLateOps(original)), body(original) {
    for (const Binding &binding : original.entry)
      if (binding.place.registerClass == RegisterClass::Scalar &&
          ExecPair.contains(binding.place.number))
        exec.push_back(binding.use);
  }

  std::optional<Body> run() {
    std::optional<Pair> spare = addPair();
    if (!spare || exec.size() != 2 || std::ranges::count(isLate, true) == 0)
      return std::nullopt;
    outerHome = homeOf(*spare);
    body.ops.clear();
    for (size_t time = 0; time < original.ops.size();) {
      size_t end = time;
      while (end < isLate.size() && isLate[end])
        ++end;
      if (end == time)
        addEarly(original.ops[time++]);
      else if (!addBundle(std::exchange(time, end), end))
        return std::nullopt;
    }
    if (!Webs(context.target(), body).isConsistent())
      return std::nullopt;
    return std::move(body);
  }

private:
  using Pair = std::vector<Use>;

  RegRange homeOf(const Pair &pair) const { return {body.values[pair[0].value].home.number, 2}; }

  Pair addPairAt(RegRange home) {
    return {{body.values.add({Place::ofRegister(home.first)})},
            {body.values.add({Place::ofRegister(home.first + 1)})}};
  }

  std::optional<Pair> addPair() {
    std::vector<int> spare = spareScalars(context, body);
    auto pair = std::ranges::adjacent_find(
        spare, [](int low, int high) { return (low - reg::Sgpr0) % 2 == 0 && high == low + 1; });
    return pair == spare.end() ? std::nullopt : std::optional(addPairAt({*pair, 2}));
  }

  SsaOp movePair(const Pair &to, const Pair &from) const {
    InstructionBuilder builder(context.target(), Opcode::Move64);
    builder.add(homeOf(to)).add(homeOf(from));
    return {{builder.build().value()}, from, {to[0].value, to[1].value}};
  }

  void addEarly(const SsaOp &op) {
    body.ops.push_back(op);
    for (ValueId id : op.writes)
      if (Place home = body.values[id].home;
          home.registerClass == RegisterClass::Scalar && ExecPair.contains(home.number)) {
        exec[home.number - reg::Exec] = {id};
        mask.reset();
      }
  }

  /// A counter that must keep its register is stepped before late work would read it.
  bool isOverwrittenEarly(Use use) const {
    const Value &value = original.values[use.value];
    std::optional<int> time = definitions[use.value];
    return value.pinned && value.home.registerClass == RegisterClass::Vector && time &&
           !isLate[*time] && original.ops[*time].desc().isAlu();
  }

  void readCopies(SsaOp &op) {
    for (size_t i = 0; i < op.instruction.operands.size(); ++i) {
      std::span<const Use> words = op.readsOf(i);
      if (op.instruction.operands[i].writes || !op.instruction.operands[i].isVector() ||
          !std::ranges::all_of(words, [&](Use use) { return isOverwrittenEarly(use); }))
        continue;
      for (Use &use : std::span(op.reads).subspan(words.data() - op.reads.data(), words.size())) {
        ValueId copy = addVector(body, use.value);
        body.ops.push_back(copyOf(context.target(), use, copy, op));
        use = {copy};
      }
    }
  }

  bool addBundle(size_t begin, size_t end) {
    PathTime issued = original.ops[begin].issued;
    if (!mask) {
      mask = addPair();
      if (!mask)
        return false;
      body.ops.push_back(movePair(*mask, exec));
      body.ops.back().issued = issued;
    }
    Pair outer = addPairAt(outerHome);
    std::vector<SsaOp> bundle = {movePair(outer, exec), movePair(addPairAt(ExecPair), *mask)};
    bundle[0].issued = bundle[1].issued = issued;
    for (size_t time = begin; time < end; ++time)
      readCopies(bundle.emplace_back(original.ops[time]));
    bundle.push_back(movePair(addPairAt(ExecPair), outer));
    bundle.back().issued = original.ops[end - 1].issued;
    for (SsaOp &op : bundle) {
      op.bundle = Bundle;
      op.bringsItsMask = true;
      body.ops.push_back(std::move(op));
    }
    return true;
  }

  const LoopContext &context;
  const Body &original;
  IndexedVector<ValueId, std::optional<int>> definitions;
  std::vector<bool> isLate;
  Body body;
  /// What EXEC holds at the op that is added next, and the copy of that, once there is one.
  Pair exec;
  std::optional<Pair> mask;
  /// Where a bundle keeps the EXEC that it finds.
  RegRange outerHome;
};

/// The proof treats a write with every lane on in another way, and so could not pair the first
/// trip.
bool mayStartWithAllLanes(const LoopContext &context) {
  const Cfg &cfg = context.analyses.cfg;
  return std::ranges::any_of(context.header().predecessors, [&](int from) {
    int last = cfg.blocks[from].end - 1;
    return !context.loop.contains(from) && context.analyses.fullExec[last];
  });
}

} // namespace

std::optional<Body> predicate(const LoopContext &context, const Body &body) {
  bool losesLanes = std::ranges::count(body.exits, Condition::Exec, &Exit::condition) > 0;
  if (!losesLanes || !context.replacesWholeLoop() || context.keepsBlocksApart() ||
      context.loop.header == 0 || mayStartWithAllLanes(context) ||
      std::ranges::any_of(body.ops, &Op::bundle))
    return std::nullopt;
  return Predicator(context, withFreeLoads(context.target(), body)).run();
}

} // namespace gcnweave
