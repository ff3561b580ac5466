#include "analysis/memory/base_offsets.h"

#include "analysis/cfg/dataflow.h"
#include "analysis/values/lane_spreads.h"
#include "analysis/values/low_words.h"
#include "formats/assembly/layout.h"

namespace gcnweave {
namespace {

/// A constant plus multiples of unknown words, modulo 2^32. The first `reg::Count` of those are
/// what the registers hold as the block starts.
struct LinearSum {
  uint32_t constant = 0;
  std::map<int, uint32_t> multiples = {};

  void add(const LinearSum &other, uint32_t times) {
    constant += other.constant * times;
    for (auto [symbol, factor] : other.multiples)
      multiples[symbol] += factor * times;
    std::erase_if(multiples, [](const auto &multiple) { return multiple.second == 0; });
  }

  auto operator<=>(const LinearSum &) const = default;
};

/// What each lane that is on holds, along one block.
class BlockSums {
public:
  using Word = LinearSum;

  explicit BlockSums(const LaneSpreads &atStart) : atStart(atStart) {}

  static Word constant(uint32_t value) { return {value}; }
  Word unknown() { return {0, {{nextSymbol++, 1}}}; }

  Word inRegister(int r) const {
    if (auto written = registers.find(r); written != registers.end())
      return written->second;
    LaneSpread known = atStart.inRegister(r);
    return known.spread == 0 && known.least ? constant(*known.least) : Word{0, {{r, 1}}};
  }

  Word apply(Primitive primitive, Word a, const Word &b) {
    constexpr size_t MostTerms = 8;
    constexpr uint32_t MinusOne = UINT32_MAX, ShiftMask = 31;
    Word product;
    if ((primitive == Primitive::Add || primitive == Primitive::Sub) &&
        a.multiples.size() + b.multiples.size() <= MostTerms) {
      a.add(b, primitive == Primitive::Add ? 1 : MinusOne);
      return a;
    }
    if (primitive == Primitive::Shl && b.multiples.empty())
      product.add(a, 1U << (b.constant & ShiftMask));
    else if (primitive == Primitive::Mul && b.multiples.empty())
      product.add(a, b.constant);
    else
      return unknown();
    return product;
  }

  void step(const Instruction &instruction) {
    std::vector<std::pair<int, Word>> results;
    LowWords words(instruction, *this);
    for (const Operand &operand : instruction.operands)
      for (int r = operand.regs.first; operand.writes && r < operand.regs.end(); ++r)
        results.emplace_back(r, words.result(results.size()));
    for (auto &[r, result] : results)
      registers[r] = std::move(result);
  }

  /// At the end of a loop's only block: by how much a sum grows from one iteration to the next.
  std::optional<uint32_t> strideOf(const LinearSum &sum) const {
    uint32_t stride = 0;
    for (auto [symbol, factor] : sum.multiples) {
      if (symbol >= reg::Count)
        return std::nullopt;
      LinearSum next = inRegister(symbol);
      if (next.multiples != std::map<int, uint32_t>{{symbol, 1}})
        return std::nullopt;
      stride += factor * next.constant;
    }
    return stride;
  }

private:
  LaneSpreads atStart;
  std::map<int, Word> registers;
  int nextSymbol = reg::Count;
};

/// What must be the same for two addresses to have one base.
struct AddressBase {
  /// What is added up, without its constant.
  LinearSum sum;
  /// A buffer's descriptor and scalar offset, which may swizzle the sum.
  std::vector<LinearSum> buffer;

  auto operator<=>(const AddressBase &) const = default;
};

bool hasPlainAddress(const Analyses &analyses, int index) {
  const InstructionDesc &desc = *analyses.cfg.code[index].desc;
  Format format = desc.encoding.format;
  return desc.kind() == Kind::VectorMemory && !analyses.isSpill(index) && !desc.has(Converts) &&
         !desc.has(Atomic) && !desc.memory().directToLds && desc.memory().address &&
         (format == Format::Global || (format == Format::Buffer && !desc.encoding.indexed));
}

constexpr int WordsOfBufferDescriptor = 4;

/// The last word of a buffer's descriptor can have each lane's number added to its index.
bool mayAddLane(const LinearSum &lastWord) {
  constexpr uint32_t AddsLane = 1U << 23;
  return !lastWord.multiples.empty() || (lastWord.constant & AddsLane) != 0;
}

AddressBase addressOf(const Instruction &access, BlockSums &sums) {
  const InstructionDesc &desc = *access.desc;
  AddressBase address{sums.inRegister(access.vectorAddress()->regs.first)};
  address.sum.constant += desc.encoding.offset;
  for (const Argument &argument : desc.arguments) {
    const Operand *operand = argument.operand ? &access.operands[*argument.operand] : nullptr;
    if (operand && operand->isVector())
      continue;
    if (argument.type == Argument::Type::Named)
      address.buffer.push_back(sums.unknown());
    else if (!operand)
      address.buffer.push_back(BlockSums::constant(argument.value));
    else if (desc.encoding.format == Format::Global)
      address.sum.add(sums.inRegister(operand->regs.first), 1);
    else
      for (int r : operand->regs.numbers())
        address.buffer.push_back(sums.inRegister(r));
    if (operand && operand->regs.count == WordsOfBufferDescriptor &&
        mayAddLane(address.buffer.back()))
      address.buffer.push_back(sums.unknown());
  }
  return address;
}

bool isWorthFollowing(const Analyses &analyses, int id) {
  const Cfg &cfg = analyses.cfg;
  std::optional<size_t> loop = cfg.forest.loopOf[id];
  if (loop &&
      (cfg.forest.nodes[*loop].ownBlocks.size() > 1 || !cfg.forest.nodes[*loop].children.empty()))
    return false;
  bool loads = false, stores = false;
  for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i)
    if (hasPlainAddress(analyses, i)) {
      stores = stores || cfg.code[i].desc->has(Stores);
      loads = loads || (cfg.code[i].desc->has(Loads) && (stores || loop));
    }
  return loads && stores;
}

/// A cycle with several ways in is no loop of the forest, and yet its blocks run more than once.
bool hasOnlyNaturalLoops(const Cfg &cfg) {
  for (int id : cfg.order)
    for (int next : cfg.blocks[id].successors)
      if (std::optional<size_t> loop = cfg.forest.headedBy(next);
          cfg.rank[next] <= cfg.rank[id] && !(loop && cfg.forest.holds(*loop, id)))
        return false;
  return true;
}

BlockStates<LaneSpreads> solveSpreads(const Analyses &analyses) {
  const LaneSpreads atEntry(analyses);
  int secondEntry = hasPreloadEntry(analyses.function) ? PreloadEntry : 0;
  return solveForward(analyses.cfg, atEntry, [&](LaneSpreads &state, int i) {
    state.step(analyses.cfg.code[i], analyses.fullExec[i]);
    if (analyses.cfg.code[i].address < secondEntry)
      state.join(atEntry);
  });
}

void followSums(const Analyses &analyses, int id, LaneSpreads spreads,
                std::map<int, OffsetFromBase> &offsets) {
  const Cfg &cfg = analyses.cfg;
  bool isInLoop = cfg.forest.loopOf[id].has_value();
  BlockSums sums(spreads);
  std::map<AddressBase, int> firstOfBase;
  std::map<int, AddressBase> bases;
  for (int i = cfg.blocks[id].begin; i < cfg.blocks[id].end; ++i) {
    const Instruction &instruction = cfg.code[i];
    // Lanes that come back on have missed what the others did.
    if (instruction.writes(ExecPair) && !onlyTurnsLanesOff(instruction))
      return;
    if (hasPlainAddress(analyses, i)) {
      AddressBase &base = bases[i] = addressOf(instruction, sums);
      uint32_t offset = std::exchange(base.sum.constant, 0);
      offsets[i] = {firstOfBase.try_emplace(base, i).first->second, offset,
                    spreads.inRegister(instruction.vectorAddress()->regs.first).spread,
                    static_cast<uint32_t>(instruction.desc->memory().laneBytes), isInLoop};
    }
    sums.step(instruction);
    spreads.step(instruction, analyses.fullExec[i]);
  }
  for (const auto &[index, base] : bases)
    if (isInLoop && std::ranges::all_of(base.buffer, [&](const LinearSum &word) {
          return sums.strideOf(word) == 0;
        }))
      offsets[index].stride = sums.strideOf(base.sum);
}

} // namespace

bool OffsetFromBase::isDisjointFrom(const OffsetFromBase &later, Iterations apart) const {
  if (base != later.base)
    return false;
  uint32_t ahead = later.offset - offset;
  if (isInLoop && apart != 0) {
    if (!apart || !stride || *apart < 0 || *apart > MostIterations)
      return false;
    ahead += *stride * *apart;
  }
  // Lanes only go off, so this one's spread covers those of both.
  uint64_t reach = spread;
  // The hardware may round an odd address down, and for a narrower access less far.
  reach += bytes == later.bytes ? 0 : WordBytes - 1;
  uint32_t behind = 0 - ahead;
  return ahead >= reach + bytes && behind >= reach + later.bytes;
}

std::map<int, OffsetFromBase> findOffsetsFromBases(const Analyses &analyses) {
  const Cfg &cfg = analyses.cfg;
  std::map<int, OffsetFromBase> offsets;
  BlockStates<LaneSpreads> spreads;
  for (int id : cfg.order) {
    if (!isWorthFollowing(analyses, id))
      continue;
    if (spreads.empty()) {
      if (!hasOnlyNaturalLoops(cfg))
        break;
      spreads = solveSpreads(analyses);
    }
    followSums(analyses, id, *spreads[id], offsets);
  }
  return offsets;
}

} // namespace gcnweave
