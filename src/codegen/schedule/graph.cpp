#include "codegen/schedule/graph.h"

#include "ir/lowering.h"
#include <algorithm>

namespace gcnweave {
namespace {

/// A load rises above at most this many barriers, which keeps the graph sparse.
constexpr int MostBarriersCrossed = 24;
/// A repeated edge mostly follows its twin closely, and one that is missed does no harm.
constexpr size_t EdgesCompared = 4;

bool isMergedRead(const Op &op) {
  return op.desc().has(TwoAddresses) && op.instruction.span.end == 0;
}

class Builder {
public:
  Builder(const OrderRules &rules, const LoweredBody &body, Graph &graph)
      : rules(rules), loop(rules.loop), exits(body.exits), ops(body.ops),
        size(static_cast<int>(ops.size())), period(body.period), graph(graph),
        lastWriter(body.registerLimit, -1), readers(body.registerLimit),
        clobberers(body.registerLimit), clobbered(size) {}

  void run() {
    makeNodes();
    findClobbers();
    for (int time = startOf(1); time < 2 * size; ++time)
      registerEdges(time);
    memoryEdges();
    slotEdges();
    pinEdges();
    if (!loop)
      sideExitEdges();
  }

private:
  /// Where to start, so as to see the edges into that iteration.
  int startOf(int iteration) const { return loop ? 0 : iteration * size; }

  const InstructionDesc &desc(int op) const { return *ops[op % size].instruction.desc; }

  /// Inline assembly stays in one piece. So does a bundle, and `s_getpc_b64` with the additions
  /// that follow it.
  bool continuesNode(int op) const {
    int asmBlock = ops[op].instruction.asmBlock;
    return (op > 0 && asmBlock != 0 && asmBlock == ops[op - 1].instruction.asmBlock) ||
           (op > 0 && ops[op].bundle != 0 && ops[op].bundle == ops[op - 1].bundle) ||
           desc(op).symbolUse == SymbolUse::PcRelative;
  }

  void makeNodes() {
    for (int op = 0; op < size; ++op) {
      const Instruction &instruction = ops[op].instruction;
      if (!continuesNode(op))
        graph.nodes.add({op, op, {Unit::None, 0}});
      Node &node = graph.nodes[graph.nodes.last()];
      Cost cost = rules.costs.of(instruction, ops[op].shape);
      cost = loop ? loop->rule.weigh(desc(op), cost) : cost;
      cost.issue += node.cost.issue;
      node.cost.issue = cost.issue;
      node.cost = cost.busy >= node.cost.busy ? cost : node.cost;
      node.end = op + 1;
      node.waitStates += desc(op).waitStates;
      node.isBranch = ops[op].steersLoop();
      node.isBarrier = node.isBarrier || desc(op).isHardwareBarrier();
      node.fetches = node.fetches || (cost.unit == Unit::Memory && desc(op).memory().stores == 0);
      node.maySplit = cost.needsIdleMatrix && ops[op].standsAlone() && loop &&
                      loop->rule.passes.has(Pass::Unpack) && unpackedOpcode(desc(op));
      node.latency = std::max(node.latency, latencyOf(desc(op).kind(), cost));
      nodeOf.push_back(graph.nodes.last());
    }
  }

  int latencyOf(Kind kind, const Cost &cost) const {
    if (kind == Kind::VectorMemory)
      return cost.isSpill ? rules.costs.memoryLatency : rules.costs.busyLatency;
    if (kind == Kind::ScalarMemory)
      return rules.costs.scalarLatency;
    return kind == Kind::Lds ? rules.costs.ldsLatency : 0;
  }

  /// The arguments are times: an op, plus the number of ops for each iteration.
  void connect(int from, int to, int waitStates = 0, bool awaits = false) {
    Edge edge{nodeOf[from % size], nodeOf[to % size], to / size - from / size, waitStates, awaits};
    if (edge.from == edge.to)
      return;
    std::vector<EdgeId> &in = graph.nodes[edge.to].in;
    for (size_t back = 1; back <= std::min<size_t>(in.size(), EdgesCompared); ++back) {
      Edge &known = graph.edges[in[in.size() - back]];
      if (known.from == edge.from && known.distance == edge.distance) {
        known.waitStates = std::max(known.waitStates, waitStates);
        known.awaits = known.awaits || awaits;
        return;
      }
    }
    in.push_back(graph.edges.add(edge));
    graph.nodes[edge.from].out.push_back(in.back());
  }

  /// A clobber is a scalar result that nothing reads, such as SCC after most additions. It must
  /// keep clear of the values that are read, but not of other clobbers.
  void findClobbers() {
    RegSet overwritten;
    for (int op = size - 1; op >= 0; --op) {
      const Instruction &instruction = ops[op].instruction;
      if (desc(op).kind() != Kind::Valu && desc(op).kind() != Kind::Salu &&
          desc(op).kind() != Kind::Mfma && !desc(op).isMemory())
        overwritten = {};
      for (const Operand &operand : instruction.operands)
        for (int r = operand.regs.first;
             operand.writes && !operand.isVector() && r < operand.regs.end(); ++r) {
          if (overwritten.has(r) && !desc(op).isMemory() && !instruction.reads({r, 1}))
            clobbered[op].add({r, 1});
          overwritten.add({r, 1});
        }
      for (const Operand &operand : instruction.operands)
        if (operand.reads && !operand.isVector())
          overwritten.remove(operand.regs);
    }
  }

  /// The first trip only fills the tables, so that the second sees across the back edge.
  void registerEdges(int time) {
    const Op &op = ops[time % size];
    const Instruction &instruction = op.instruction;
    auto clobbers = [&](int r) { return r < reg::Count && clobbered[time % size].has(r); };
    auto operands = instruction.operands | std::views::filter([&](const Operand &operand) {
                      return !op.bringsItsMask || operand.regs != ExecPair;
                    });
    std::vector<int> earlier;
    for (const Operand &operand : operands)
      for (int r : op.identityOf(operand).numbers()) {
        if (lastWriter[r] >= 0)
          earlier.push_back(lastWriter[r]);
        if (!operand.writes || op.onlyBorrows(r))
          continue;
        std::ranges::copy(readers[r], std::back_inserter(earlier));
        if (!clobbers(r))
          std::ranges::copy(clobberers[r], std::back_inserter(earlier));
      }
    std::ranges::sort(earlier);
    earlier.erase(std::ranges::unique(earlier).begin(), earlier.end());
    for (int from : time < size ? std::vector<int>{} : earlier) {
      const Instruction &first = ops[from % size].instruction;
      connect(from, time, hazardBetween(first, instruction, rules.target).waitStates,
              first.desc->isMemory() && InFlight{&first}.blocks(instruction));
    }
    for (const Operand &operand : operands)
      for (int r : op.identityOf(operand).numbers())
        if (!operand.writes || op.onlyBorrows(r)) {
          readers[r].push_back(time);
        } else if (clobbers(r)) {
          clobberers[r].push_back(time);
        } else {
          lastWriter[r] = time;
          readers[r].clear();
          clobberers[r].clear();
        }
  }

  /// Returns whether the two are now ordered.
  bool orderEvents(int from, int to) {
    const Op &first = ops[from % size], &second = ops[to % size];
    const InstructionDesc &a = desc(from), &b = desc(to);
    // A wait in inline assembly stays between the accesses that it separates.
    if (a.kind() == Kind::Wait || b.kind() == Kind::Wait) {
      const InstructionDesc &wait = a.kind() == Kind::Wait ? a : b,
                            &other = a.kind() == Kind::Wait ? b : a;
      bool counted = std::ranges::any_of(AllCounters, [&](Counter c) {
        return other.memory().counts[c] && wait.waits()[c] != NoWait[c];
      });
      if (counted || other.kind() != Kind::VectorMemory)
        connect(from, to, 0, counted && b.kind() == Kind::Wait);
      return counted;
    }
    const MemoryOrder &memory = rules.memory;
    PathTime later = second.issued + (to / size - from / size) * period;
    Iterations iterations = loop ? loop->iterationsBetween(first.issued, later) : 0;
    bool awaits = a.memory().isCounted() && std::ranges::max(first.completed) < later &&
                  memory.keepsWait(*first.access, *second.access, iterations);
    // The proof pairs equal loads in their order, so two that may read differently must keep it.
    // Two reads that `merge` has made one may each have a twin.
    bool isMerged = a.kind() == b.kind() && (isMergedRead(first) || isMergedRead(second));
    bool mayBeTwins =
        (a.signature == b.signature || isMerged) && !memory.isRepeatable(*second.access);
    bool ordered = awaits || mayBeTwins ||
                   !memory.orderRule(*first.access, *second.access, iterations).empty();
    if (ordered)
      connect(from, to, 0, awaits);
    return ordered;
  }

  void memoryEdges() {
    std::vector<int> events;
    for (int time = startOf(LastStage); time < (LastStage + 1) * size; ++time)
      if (ops[time % size].access || desc(time).kind() == Kind::Wait)
        events.push_back(time);
    for (size_t later = loop ? events.size() / (LastStage + 1) * LastStage : 0;
         later < events.size(); ++later) {
      int to = events[later], crossed = 0;
      for (size_t i = later; i-- > 0;) {
        int from = events[i];
        bool ordered = orderEvents(from, to);
        if (desc(from).kind() != Kind::Barrier)
          continue;
        if (!ordered && ++crossed > MostBarriersCrossed)
          connect(from, to);
        // All earlier events precede this barrier, but a later barrier may wait for them.
        if ((ordered && desc(to).kind() != Kind::Barrier) || crossed > MostBarriersCrossed)
          break;
        crossed += ordered ? 1 : 0;
      }
    }
  }

  /// As for registers. One wave's accesses to scratch take effect in order, so none needs a wait.
  void slotEdges() {
    std::map<int, int> lastSpill;
    std::map<int, std::vector<int>> reloads;
    for (int time = startOf(1); time < 2 * size; ++time) {
      RegRange slots = ops[time % size].slots.value_or(RegRange{0, 0});
      for (int slot = slots.first; slot < slots.end(); ++slot) {
        std::vector<int> earlier;
        if (desc(time).has(Stores))
          earlier = std::exchange(reloads[slot], {});
        if (auto spill = lastSpill.find(slot); spill != lastSpill.end())
          earlier.push_back(spill->second);
        for (int from : time < size ? std::vector<int>{} : earlier)
          connect(from, time);
        if (desc(time).has(Stores))
          lastSpill[slot] = time;
        else
          reloads[slot].push_back(time);
      }
    }
  }

  bool isFence(int op) const {
    bool pin = desc(op).kind() == Kind::Pin || desc(op).is(Opcode::SetPriority);
    // The other half of the waves counts on each cluster's work staying between its barriers.
    if (loop && loop->staggered && (pin || desc(op).kind() == Kind::Barrier))
      return true;
    if (ops[op % size].steersLoop())
      return loop && loop->keepsBlocksApart();
    return pin ? !loop || !loop->ignorePins
               : desc(op).kind() == Kind::Fence && !desc(op).is(Opcode::GetPc);
  }

  /// MFMA traffic is reported to expose a fault of gfx950 in some packed instructions.
  bool staysAmongMfmas(const InstructionDesc &desc) const {
    return (loop && loop->rule.exempts(desc)) ||
           (desc.valu().dropsLowHalf && rules.target.hazardArch() == Arch::Gfx950);
  }

  void pinEdges() {
    bool holdsAny = std::ranges::any_of(
        ops, [&](const Op &op) { return staysAmongMfmas(*op.instruction.desc); });
    int fence = -1, branch = -1, mfma = -1;
    std::vector<int> exemptSinceMfma;
    for (int time = startOf(1); time < 2 * size; ++time) {
      auto after = [&](int from) {
        if (from >= 0 && time >= size)
          connect(from, time);
      };
      after(fence);
      after(branch >= size ? branch : -1); // Nothing runs that the original might have skipped.
      if (isFence(time)) {
        for (int from = std::max(fence + 1, startOf(1)); (fence >= 0 || !loop) && from < time;
             ++from)
          after(from);
        fence = time;
      } else if (ops[time % size].steersLoop()) {
        branch = loop ? time : -1;
      } else if (desc(time).kind() == Kind::Mfma && holdsAny) {
        after(std::exchange(mfma, time));
        std::ranges::for_each(std::exchange(exemptSinceMfma, {}), after);
      } else if (staysAmongMfmas(desc(time))) {
        after(mfma);
        exemptSinceMfma.push_back(time);
      }
    }
  }

  /// In a stretch, ALU work may rise above an exit if the other way has no use for its registers.
  void sideExitEdges() {
    std::vector<int> branches;
    for (int time = 0; time < size; ++time) {
      const Op &op = ops[time];
      auto holdsIt = [&](int branch) {
        const RegSet &needed = exits[*ops[branch].exit].needed;
        return !op.desc().isAlu() || op.instruction.writes(ExecPair) ||
               std::ranges::any_of(op.instruction.operands, [&](const Operand &operand) {
                 return operand.writes && needed.hasAny(operand.regs);
               });
      };
      if (auto last = std::ranges::find_if(branches.rbegin(), branches.rend(), holdsIt);
          last != branches.rend())
        connect(*last, time);
      if (op.exit)
        branches.push_back(time);
    }
  }

  const OrderRules &rules;
  const LoopContext *loop;
  const std::vector<LoweredExit> &exits;
  const std::vector<Op> &ops;
  int size;
  PathTime period;
  Graph &graph;
  std::vector<NodeId> nodeOf;
  std::vector<int> lastWriter;
  /// By register: those since its last writer.
  std::vector<std::vector<int>> readers, clobberers;
  /// By op.
  std::vector<RegSet> clobbered;
};

} // namespace

Graph::Graph(const OrderRules &rules, const LoweredBody &body) {
  Builder(rules, body, *this).run();
}

Graph::Graph(const LoopContext &context, const LoweredBody &body)
    : Graph({context.target(), context.costs, context.function.memory, &context}, body) {}

} // namespace gcnweave
