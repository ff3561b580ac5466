// Finds where each register is live in the expanded code, stubs included, and packs the groups
// first-fit: those that cross the loop's edges at home if they can be, then the rest, widest first.
#include "isa/builder.h"
#include "rewrite/code.h"
#include "rewrite/parallel_copy.h"
#include "support/bits.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace gcnweave {
namespace {

class Allocator {
public:
  Allocator(const Site &site, const Body &body, Code &code)
      : site(site), body(body), code(code), pieces{&code.prologue, &code.kernel},
        placeOf(body.registerLimit), shiftAmount(body.registerLimit) {
    for (Piece &stub : code.stubs)
      pieces.push_back(&stub);
    std::iota(placeOf.begin(), placeOf.end(), 0);
  }

  bool run() {
    if (!body.groups.empty()) {
      findLiveRanges();
      if (!placeGroups() || !substitute() || !addEdgeCopies())
        return false;
    }
    code.registers = site.used;
    for (const Piece *piece : pieces)
      for (const Item &item : piece->items) {
        code.registers.cover(item.op.instruction);
        // A shift that kept its register is safe only while the next one is in use elsewhere.
        if (brokenRegisterRule(item.op.instruction, site.target(), site.usedOutside) ==
            &ShiftAmountRegister)
          return false;
      }
    return true;
  }

private:
  /// Item i of a piece reads at its start + 2i + 1, and writes one later.
  std::vector<int> scan(size_t index, const std::vector<int> &liveAtEnd) {
    const std::vector<Item> &items = pieces[index]->items;
    int time = starts[index + 1] - 1, runEnd = 0;
    std::vector<int> until(body.registerLimit, -1);
    auto use = [&](int r) { until[r] = until[r] < 0 ? time + 1 : until[r]; };
    std::ranges::for_each(liveAtEnd, use);
    for (const Item &item : std::views::reverse(items)) {
      const Instruction &instruction = item.op.instruction;
      time -= 2;
      if (item.stub >= 0)
        std::ranges::for_each(stubNeeds[item.stub], use);
      for (const Operand &o : instruction.operands)
        for (int r = o.regs.first; o.writes && o.isVector() && r < o.regs.end(); ++r)
          busy[r].add(instruction.form->has(EarlyClobber) ? time : time + 1,
                      std::max(std::exchange(until[r], -1), time + 2));
      // A later load of the same run must not land on an address, or a nop has to part them.
      runEnd = instruction.kind() == Kind::VectorMemory && !site.target().xnackOff
                   ? std::max(runEnd, time + 1)
                   : 0;
      for (const Operand &o : instruction.operands)
        for (int r = o.regs.first; o.reads && o.isVector() && r < o.regs.end(); ++r) {
          use(r);
          until[r] = reg::isVirtual(r) ? std::max(until[r], runEnd) : until[r];
        }
      if (const Operand *amount = shiftAmountOf(instruction))
        shiftAmount[amount->regs.first] = true;
    }
    std::vector<int> liveAtStart;
    for (int r = 0; r < body.registerLimit; ++r)
      if (until[r] >= 0) {
        busy[r].add(starts[index], until[r]);
        liveAtStart.push_back(r);
      }
    return liveAtStart;
  }

  void findLiveRanges() {
    starts = {0};
    for (const Piece *piece : pieces)
      starts.push_back(starts.back() + 2 * static_cast<int>(piece->items.size()) + 2);
    busy.assign(body.registerLimit, Bits(starts.back()));
    for (int r = 0; r < reg::Sgpr0; ++r)
      if (body.reserved.has(r) || !mayWrite(r))
        busy[r].add(0, starts.back());
    for (size_t stub = 0; stub < code.stubs.size(); ++stub) {
      std::vector<int> leaving;
      for (const Binding &binding : body.exits[code.stubs[stub].exit].live)
        leaving.push_back(binding.inLoop);
      stubNeeds.push_back(scan(stub + 2, leaving));
    }
    scan(0, scan(1, scan(1, {})));
    for (const Binding &binding : body.entry)
      busy[binding.inLoop].add(0, 1);
  }

  bool mayWrite(int r) const {
    return site.writable.has(r) &&
           (reg::isVgpr(r) ? r < site.budget.vgprs : r - reg::Agpr0 < site.budget.agprs);
  }

  bool tryPlace(const Group &group, int first) {
    int last = first + group.regs.count - 1;
    if (last >= reg::Sgpr0 || bankOf(first) != bankOf(last) || (bankOf(first) & group.banks) == 0 ||
        (group.parity >= 0 && first % 2 != group.parity))
      return false;
    for (int i = 0; i < group.regs.count; ++i)
      if (busy[first + i].meets(busy[group.regs.first + i]) ||
          (shiftAmount[group.regs.first + i] && isRiskyShiftAmount(first + i, site.target())))
        return false;
    for (int i = 0; i < group.regs.count; ++i) {
      busy[first + i].merge(busy[group.regs.first + i]);
      placeOf[group.regs.first + i] = first + i;
    }
    return true;
  }

  bool placeAnywhere(const Group &group) {
    bool agprsFirst = reg::isAgpr(group.home);
    for (bool agprs : {agprsFirst, !agprsFirst}) {
      int count = agprs ? site.budget.agprs : site.budget.vgprs;
      for (int i = 0; i + group.regs.count <= count; ++i)
        if (tryPlace(group, (agprs ? reg::Agpr0 : reg::Vgpr0) + i))
          return true;
    }
    return false;
  }

  /// Values that stay at home need no copies, but may leave no gap that is wide enough.
  bool placeGroups() {
    std::vector<Bits> empty(busy.begin(), busy.begin() + reg::Sgpr0);
    if (placeGroups(true))
      return true;
    std::ranges::copy(empty, busy.begin());
    return placeGroups(false);
  }

  bool placeGroups(bool edgesAtHome) {
    std::vector<const Group *> rest;
    std::vector<int> lifetime(body.registerLimit);
    for (const Group &group : body.groups) {
      lifetime[group.regs.first] = busy[group.regs.first].count();
      bool staysHome = group.crossesBoundary && (edgesAtHome || reg::isAgpr(group.home));
      if (!staysHome || !tryPlace(group, group.home))
        rest.push_back(&group);
    }
    std::ranges::stable_sort(rest, std::greater{}, [&](const Group *g) {
      return std::tuple(g->regs.count, lifetime[g->regs.first]);
    });
    std::vector<Bits> withEdgesPlaced(busy.begin(), busy.begin() + reg::Sgpr0);
    // A group that found no room goes first in the next attempt.
    for (int attempt = 0; attempt < Attempts; ++attempt) {
      auto homeless =
          std::ranges::find_if(rest, [&](const Group *g) { return !placeAnywhere(*g); });
      if (homeless == rest.end())
        return true;
      std::rotate(rest.begin(), homeless, homeless + 1);
      std::ranges::copy(withEdgesPlaced, busy.begin());
    }
    return false;
  }

  bool substitute() {
    for (Piece *piece : pieces)
      for (Item &item : piece->items) {
        Instruction &instruction = item.op.instruction;
        for (Operand &operand : instruction.operands)
          operand.regs.first = placeOf[operand.regs.first];
        if (!instruction.form->valu().copy)
          continue;
        int to = instruction.operands[0].regs.first, from = instruction.operands[1].regs.first;
        if (!canCopy(to, from, site.target()))
          return false;
        if (Instruction copy = makeCopy(to, from, site.target());
            !instruction.form->is(copy.form->info.opcode)) {
          copy.asmBlock = instruction.asmBlock;
          instruction = copy;
        }
      }
    return true;
  }

  std::optional<std::vector<Item>> copiesFor(const std::vector<Binding> &bindings, bool entering) {
    std::vector<Move> moves;
    RegSet taken = body.reserved;
    for (const Binding &binding : bindings) {
      Move move{binding.physical, placeOf[binding.inLoop]};
      moves.push_back(entering ? Move{move.from, move.to} : move);
      taken.add({move.to, 1});
      taken.add({move.from, 1});
    }
    int spare = -1;
    for (int r = site.budget.vgprs - 1; r >= 0; --r)
      spare = !taken.has(r) && mayWrite(r) ? r : spare;
    std::optional<std::vector<Move>> sequence = sequenceMoves(moves, spare, site.target());
    if (!sequence)
      return std::nullopt;
    std::vector<Item> items;
    for (Move move : *sequence)
      items.push_back({{makeCopy(move.to, move.from, site.target())}});
    return items;
  }

  bool addEdgeCopies() {
    for (Piece *piece : pieces) {
      if (piece == &code.kernel)
        continue;
      bool entering = piece == &code.prologue;
      auto copies = copiesFor(entering ? body.entry : body.exits[piece->exit].live, entering);
      if (!copies)
        return false;
      piece->items.insert(entering ? piece->items.begin() : piece->items.end(), copies->begin(),
                          copies->end());
    }
    return true;
  }

  static constexpr int Attempts = 4;

  const Site &site;
  const Body &body;
  Code &code;
  std::vector<Piece *> pieces;
  std::vector<int> starts, placeOf;
  std::vector<bool> shiftAmount;
  std::vector<std::vector<int>> stubNeeds;
  /// For each register, the times at which it holds something.
  std::vector<Bits> busy;
};

} // namespace

bool allocate(const Site &site, const Body &body, Code &code) {
  return Allocator(site, body, code).run();
}

} // namespace gcnweave
