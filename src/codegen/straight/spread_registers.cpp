// Compilers reuse a register at once, which chains work that has nothing in common: a load must
// wait for the last reader of what its registers held before. Here each web moves, if there is
// room, to registers that are idle for a while ahead of it and behind it. Loads choose first. The
// code is right after every step, so this cannot fail.
#include "codegen/straight/stretch.h"
#include "mc/builder.h"

#include <bit>
#include <llvm/ADT/IntEqClasses.h>

namespace gcnweave {
namespace {

/// Op i reads at time 2i, and writes one later.
constexpr int TimesPerOp = 2;
/// How far ahead it is worth being able to start, in ops.
constexpr int LeadOfLoads = 300, LeadOfLdsReads = 48, LeadOfOthers = 40;
/// Room ahead of a web counts for this much more than room behind it.
constexpr int WeightOfLead = 4;

/// One register from a write to the last read of that.
struct Tenancy {
  int r, begin, end;
  int readers = 0;
};

/// Tenancies that operands tie together.
struct TenancyWeb {
  std::vector<Tenancy> tenancies;
  /// Each is an op, and the index of its operand.
  std::vector<std::pair<int, size_t>> operands;
  int alignment = 1, lead = 0;
  bool isFixed = false;
};

class WebFinder {
public:
  WebFinder(const Stretch &stretch, const LoweredBody &body) : stretch(stretch), body(body) {
    current.fill(-1);
  }

  std::vector<TenancyWeb> run() {
    for (int at = 0; at < std::ssize(body.ops); ++at)
      addOp(at);
    findLeads();
    tied.compress();
    std::vector<TenancyWeb> webs(tied.getNumClasses());
    for (size_t id = 0; id < tenancies.size(); ++id) {
      TenancyWeb &web = webs[tied[id]];
      web.tenancies.push_back(tenancies[id]);
      web.isFixed = web.isFixed || isFixed[id];
    }
    for (const Mention &mention : mentions) {
      TenancyWeb &web = webs[tied[mention.tenancy]];
      const Operand &operand = body.ops[mention.op].instruction.operands[mention.operand];
      web.operands.emplace_back(mention.op, mention.operand);
      web.alignment = std::max(web.alignment, alignmentOf(operand));
      web.lead = std::max(web.lead, operand.writes ? leads[mention.op] : 0);
    }
    return webs;
  }

private:
  struct Mention {
    int op;
    size_t operand;
    int tenancy;
  };

  int alignmentOf(const Operand &operand) const {
    constexpr int WidestAlignment = 4;
    int most = !operand.isVector() ? WidestAlignment : stretch.target().unifiedRegisters() ? 2 : 1;
    return std::min<int>(std::bit_ceil<unsigned>(operand.regs.count), most);
  }

  int start(int r, int time) {
    current[r] = static_cast<int>(tenancies.size());
    tenancies.push_back({r, time, time});
    bool isOrdinary = r < AllSgprs.end() || VccPair.contains(r);
    isFixed.push_back(time < 0 || !isOrdinary || body.reserved.has(r));
    tied.grow(tenancies.size());
    return current[r];
  }

  int read(int r, int time) {
    int id = current[r] >= 0 ? current[r] : start(r, -1);
    tenancies[id].readers += std::exchange(tenancies[id].end, time) < time ? 1 : 0;
    return id;
  }

  bool mustStay(const Op &op, const Operand &operand) const {
    bool mayLeaveVcc = operand.regs == VccPair && op.desc().kind() == Kind::Valu &&
                       op.desc().encoding.format == Format::Vop;
    return (operand.role == Role::Hidden && !mayLeaveVcc) ||
           (operand.isVector() && keepsRegisters(op)) || op.desc().valu().readsZeroFlag ||
           &operand == shiftAmountOf(op.instruction);
  }

  void addOp(int at) {
    const Op &op = body.ops[at];
    const Operands &operands = op.instruction.operands;
    std::array<int, Operands::Capacity> tenancyOf{};
    tenancyOf.fill(-1);
    for (bool writes : {false, true})
      for (size_t i = 0; i < operands.size(); ++i)
        for (int r : operands[i].regs.numbers())
          if (writes ? operands[i].writes : operands[i].reads) {
            int id = writes ? start(r, TimesPerOp * at + 1) : read(r, TimesPerOp * at);
            tenancyOf[i] = tenancyOf[i] < 0 ? id : tenancyOf[i];
            tied.join(tenancyOf[i], id);
          }
    for (size_t i = 0; i < operands.size(); ++i) {
      mentions.push_back({at, i, tenancyOf[i]});
      isFixed[tenancyOf[i]] = isFixed[tenancyOf[i]] || mustStay(op, operands[i]);
      // An accumulator that is updated in place stays so, which takes half the registers.
      if (operands[i].role == Role::SrcC && operands[i].regs == operands[0].regs)
        tied.join(tenancyOf[0], tenancyOf[i]);
    }
    for (int r = 0; op.exit && r < reg::Count; ++r)
      if (body.exits[*op.exit].needed.has(r))
        isFixed[read(r, TimesPerOp * at)] = true;
  }

  /// The work on a load's address has to start as early as the load.
  void findLeads() {
    leads.assign(body.ops.size(), LeadOfOthers);
    for (const Mention &mention : std::views::reverse(mentions)) {
      const InstructionDesc &desc = body.ops[mention.op].desc();
      int &lead = leads[mention.op];
      if (desc.isMemory() && !desc.has(Stores))
        lead = std::max(lead, desc.kind() == Kind::Lds ? LeadOfLdsReads : LeadOfLoads);
      int made = tenancies[mention.tenancy].begin;
      if (made >= 0 && lead == LeadOfLoads && made / TimesPerOp != mention.op)
        leads[made / TimesPerOp] = LeadOfLoads;
    }
  }

  const Stretch &stretch;
  const LoweredBody &body;
  /// Both by tenancy.
  std::vector<Tenancy> tenancies;
  std::vector<bool> isFixed;
  llvm::IntEqClasses tied;
  std::array<int, reg::Count> current{};
  std::vector<Mention> mentions;
  /// By op.
  std::vector<int> leads;
};

class Spreader {
public:
  Spreader(const Stretch &stretch, RegisterCounts budget, LoweredBody &body)
      : stretch(stretch), budget(budget), body(body), webs(WebFinder(stretch, body).run()) {
    for (const TenancyWeb &web : webs)
      occupy(web, 0);
  }

  void run() {
    // Leaving VCC changes the encoding, and with it the order of the operands. So that comes last.
    std::erase_if(webs, [](const TenancyWeb &web) { return web.isFixed; });
    std::ranges::stable_sort(
        webs, {}, [](const TenancyWeb &web) { return std::pair(isInVcc(web), -web.lead); });
    for (const TenancyWeb &web : webs)
      place(web);
  }

private:
  /// The times for which a web's registers are idle ahead of it, and behind it.
  struct Room {
    int ahead, behind;

    int worth() const { return WeightOfLead * ahead + behind; }
  };

  static bool isInVcc(const TenancyWeb &web) { return VccPair.contains(web.tenancies[0].r); }

  void occupy(const TenancyWeb &web, int shift) {
    for (Tenancy tenancy : web.tenancies) {
      std::vector<Tenancy> &list = held[tenancy.r + shift];
      list.insert(std::ranges::lower_bound(list, tenancy.begin, {}, &Tenancy::begin), tenancy);
    }
  }

  void vacate(const TenancyWeb &web) {
    for (const Tenancy &tenancy : web.tenancies) {
      std::vector<Tenancy> &list = held[tenancy.r];
      list.erase(std::ranges::lower_bound(list, tenancy.begin, {}, &Tenancy::begin));
    }
  }

  /// An op that takes the register of a value which it alone reads has to follow that anyway.
  static int timeBetween(const Tenancy &earlier, const Tenancy &later, bool isAtHome) {
    int time = later.begin - earlier.end;
    return isAtHome && time == 1 && earlier.readers == 1 && earlier.r < reg::Sgpr0 ? INT_MAX : time;
  }

  /// No more than is wanted. It stops short once the room is of no use.
  Room roomAt(const TenancyWeb &web, int shift) const {
    Room room{TimesPerOp * web.lead, TimesPerOp * LeadOfOthers};
    for (const Tenancy &tenancy : web.tenancies) {
      const std::vector<Tenancy> &list = held[tenancy.r + shift];
      auto next = std::ranges::lower_bound(list, tenancy.begin, {}, &Tenancy::begin);
      if (next != list.begin())
        room.ahead = std::min(room.ahead, timeBetween(next[-1], tenancy, shift == 0));
      if (next != list.end())
        room.behind = std::min(room.behind, timeBetween(tenancy, *next, shift == 0));
      if (shift != 0 && (!isClear(room) || body.reserved.has(tenancy.r + shift)))
        return {0, 0};
    }
    return room;
  }

  /// It does not even share an op with a neighbour, which some instructions do not allow.
  static bool isClear(Room room) { return std::min(room.ahead, room.behind) > 1; }

  RegRange bankOf(const TenancyWeb &web) const {
    int r = web.tenancies[0].r;
    if (!reg::isVector(r))
      return {reg::Sgpr0, stretch.function.mostSgprs};
    return reg::isVgpr(r) ? RegRange{reg::Vgpr0, budget.vgprs} : RegRange{reg::Agpr0, budget.agprs};
  }

  void place(const TenancyWeb &web) {
    vacate(web);
    auto [lowest, highest] = std::ranges::minmax(web.tenancies, {}, &Tenancy::r);
    RegRange bank = bankOf(web);
    int most = Room{TimesPerOp * web.lead, TimesPerOp * LeadOfOthers}.worth();
    int best = 0, bestWorth = roomAt(web, 0).worth();
    for (int shift = (bank.first - lowest.r) / web.alignment * web.alignment;
         highest.r + shift < bank.end() && bestWorth < most; shift += web.alignment)
      if (int worth = roomAt(web, shift).worth(); worth > bestWorth)
        std::tie(best, bestWorth) = std::pair(shift, worth);
    if (!isInVcc(web))
      rename(web, best);
    else if (best != 0 && !leaveVcc(web, best))
      best = 0;
    occupy(web.lead > LeadOfOthers ? withItsLead(web, best) : web, best);
  }

  /// So that no later web takes the room that a load has found.
  TenancyWeb withItsLead(TenancyWeb web, int shift) const {
    int first = std::ranges::min(web.tenancies, {}, &Tenancy::begin).begin;
    for (Tenancy &tenancy : web.tenancies) {
      const std::vector<Tenancy> &list = held[tenancy.r + shift];
      auto next = std::ranges::lower_bound(list, tenancy.begin, {}, &Tenancy::begin);
      if (tenancy.begin == first)
        tenancy.begin =
            std::max(first - TimesPerOp * web.lead, next == list.begin() ? 0 : next[-1].end + 1);
    }
    return web;
  }

  void rename(const TenancyWeb &web, int shift) {
    for (auto [op, operand] : web.operands)
      body.ops[op].instruction.operands[operand].regs.first += shift;
  }

  /// Returns false, and changes nothing, if one of its instructions can name no other register.
  bool leaveVcc(const TenancyWeb &web, int shift) {
    std::map<int, Instruction> changed;
    for (int op : web.operands | std::views::keys) {
      Instruction instruction = body.ops[op].instruction;
      if (std::ranges::any_of(instruction.operands, [](const Operand &operand) {
            return operand.role == Role::Hidden && operand.regs == VccPair;
          })) {
        std::optional<Instruction> wide = inLongEncoding(instruction, stretch.target());
        if (!wide)
          return false;
        instruction = *wide;
      }
      for (Operand &operand : instruction.operands)
        if (operand.role != Role::Hidden && VccPair.contains(operand.regs.first) &&
            holds(web, operand.regs.first, TimesPerOp * op + (operand.writes ? 1 : 0)))
          operand.regs.first += shift;
      changed.emplace(op, instruction);
    }
    for (const auto &[op, instruction] : changed)
      body.ops[op].instruction = instruction;
    return true;
  }

  static bool holds(const TenancyWeb &web, int r, int time) {
    return std::ranges::any_of(web.tenancies, [&](const Tenancy &tenancy) {
      return tenancy.r == r && tenancy.begin <= time && time <= tenancy.end;
    });
  }

  const Stretch &stretch;
  RegisterCounts budget;
  LoweredBody &body;
  std::vector<TenancyWeb> webs;
  /// By register, in the order of time.
  std::array<std::vector<Tenancy>, reg::Count> held;
};

} // namespace

void spreadRegisters(const Stretch &stretch, RegisterCounts budget, LoweredBody &body) {
  Spreader(stretch, budget, body).run();
}

} // namespace gcnweave
