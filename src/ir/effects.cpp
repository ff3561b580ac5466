#include "ir/effects.h"

#include "ir/lowering.h"
#include "support/text.h"

namespace gcnweave {
namespace {

/// An MFMA whose result has more registers than this may not overlap it with a source.
constexpr int WidestOverlappingResult = 4;

class Describer {
public:
  Describer(const Target &target, InstructionDesc &desc, Operands &operands)
      : target(target), desc(desc), encoding(desc.encoding), operands(operands) {}

  void run() {
    if (isOutOfSight())
      desc.info = {.traits = Unsupported};
    if (desc.has(KeepsDestination))
      keepDestination();
    switch (desc.kind()) {
    case Kind::Wait:
      desc.details = WaitForm{{(encoding.immediate & 0xf) | (encoding.immediate >> 10 & 0x30),
                               encoding.immediate >> 8 & 0xf}};
      break;
    case Kind::Nop:
      desc.waitStates = (encoding.immediate & 0xf) + 1;
      break;
    case Kind::Branch:
      branch();
      break;
    case Kind::Mfma:
      mfma();
      break;
    case Kind::Valu:
      valu();
      break;
    case Kind::Lds:
      lds();
      break;
    case Kind::VectorMemory:
      vectorMemory();
      break;
    case Kind::ScalarMemory:
      scalarMemory();
      break;
    default:
      countedFence();
    }
    if (desc.has(ReadsM0))
      addHidden({reg::M0, 1});
    if (desc.isAlu() && usesReservedRegister())
      desc.info.kind = Kind::Fence;
    if (desc.isAlu())
      desc.meaning = lowerToPrimitives(desc, operands);
  }

private:
  /// An unlisted opcode that touches memory may count on any counter, which a fence cannot express.
  bool isOutOfSight() const {
    bool isAluFormat = encoding.format < Format::Ds && encoding.format != Format::Smem;
    return encoding.exotic || (!isAluFormat && !findOpcode(desc.mnemonic)) ||
           hasNamedArgument({"LDS_DIRECT"});
  }

  bool hasNamedArgument(Words names) const {
    return std::ranges::any_of(desc.arguments,
                               [&](const Argument &a) { return containsAny(a.name, names); });
  }

  /// The hardware changes these by itself, or ignores a kernel's writes to them.
  bool usesReservedRegister() const {
    return std::ranges::any_of(operands, [](const Operand &o) {
      return o.role != Role::Hidden && reg::isReserved(o.regs.first);
    });
  }

  void addHidden(RegRange regs) {
    if (std::ranges::none_of(operands, [&](const Operand &o) {
          return o.role == Role::Hidden && o.reads && o.regs == regs;
        }))
      operands.add({.regs = regs, .reads = true, .role = Role::Hidden});
  }

  Operand *argument(size_t index) {
    if (index >= desc.arguments.size() || !desc.arguments[index].operand)
      return nullptr;
    return &operands[*desc.arguments[index].operand];
  }

  void setRole(size_t index, Role role) {
    if (Operand *operand = argument(index))
      operand->role = role;
  }

  void keepDestination() {
    if (operands.size() > 0 && operands[0].role == Role::Result)
      operands[0].reads = true;
  }

  void countedFence() {
    if (desc.has(Message))
      desc.details = MemoryDesc{.counts = {false, true}, .unordered = true};
    else if (desc.has(CacheControl))
      desc.details = MemoryDesc{.counts = {true, false}};
  }

  void branch() {
    BranchForm known =
        std::ranges::find(BranchOpcodes, desc.info.opcode, &std::pair<Opcode, BranchForm>::first)
            ->second;
    desc.details = known;
    desc.signature = desc.syntax = desc.mnemonic;
    desc.symbolUse = SymbolUse::None;
    operands = branchOperands(known.condition);
  }

  int passes() const {
    int side = desc.info.side;
    Arch arch = target.hazardArch();
    if (desc.info.pipeline == Pipeline::Dgemm)
      return side == 4 ? 4 : (arch == Arch::Gfx950 ? 16 : 8);
    int usual = side / 2;
    bool oneBlock = operands[0].regs.count * WaveLanes == side * side;
    bool hasByteInput = desc.has(MixedFormats) && encoding.hasByteInput;
    bool quick =
        desc.info.pipeline == Pipeline::Xdl && oneBlock && arch >= Arch::Gfx942 && !hasByteInput;
    return quick ? usual / 2 : usual;
  }

  void mfma() {
    desc.details = MatrixForm{passes(), target.arch == Arch::Gfx908};
    if (operands[0].regs.count > WidestOverlappingResult)
      desc.info.traits |= EarlyClobber;
    if (!desc.has(Sparse))
      setRole(2, Role::SrcC);
    for (size_t input : {0, 1})
      if (Operand *operand = argument(input))
        operand->eitherBank = target.unifiedRegisters();
  }

  ValuForm::Shift shiftOfResult() const {
    const Modifiers &modifiers = encoding.modifiers;
    if (encoding.writesPart || writesHighHalf() || desc.has(IntoFp4) ||
        (desc.has(IntoByte) && modifiers.select != 0))
      return ValuForm::Shift::Sure;
    // LLVM takes the first bit of op_sel_hi for the destination's bit of op_sel.
    bool firstSourceHigh = encoding.format != Format::Vop3p || (modifiers.selectHigh & 1) != 0;
    return desc.is(Opcode::MixHigh) || (desc.has(Packed) && firstSourceHigh)
               ? ValuForm::Shift::Maybe
               : ValuForm::Shift::None;
  }

  bool writesHighHalf() const {
    return encoding.format == Format::Vop3 &&
           (encoding.modifiers.select & Modifiers::DestinationSelect) != 0;
  }

  void valu() {
    constexpr uint8_t FirstTwoSources = 0b11, OnlySecondHigh = 0b10;
    constexpr size_t AfterScale = 3;
    bool dpp = encoding.format == Format::Dpp;
    bool moves = (desc.is(Opcode::VectorMove) || desc.isAgprMove()) && isUnmodified(desc);
    desc.details =
        ValuForm{.copy = moves && argument(0) && argument(0)->isVector(),
                 .shiftedWrite = shiftOfResult(),
                 .dropsLowHalf = desc.info.pipeline == Pipeline::PackedF32 &&
                                 (encoding.modifiers.select & FirstTwoSources) == OnlySecondHigh,
                 .readsZeroFlag = hasNamedArgument({"VCCZ", "EXECZ"})};
    if (dpp)
      desc.info.traits |= CrossesLanes;
    if (operands[0].regs.count > 2)
      desc.info.traits |= EarlyClobber;
    if (operands[0].isVector() && (dpp || encoding.preservesRest || writesHighHalf()))
      keepDestination();
    // LLVM lists the bytes that stay as one more source, which the text does not show.
    if (desc.has(IntoFp4) && desc.has(EarlyClobber))
      setRole(AfterScale, Role::Result);
    if (desc.is(Opcode::ReadLane) || desc.is(Opcode::WriteLane))
      setRole(1, Role::LaneSelect);
    if (desc.has(Dot))
      setRole(2, Role::SrcC);
    if (desc.has(WritesExec) && std::ranges::none_of(operands, [](const Operand &o) {
          return o.writes && o.regs == ExecPair;
        }))
      operands.add({.regs = ExecPair, .writes = true, .role = Role::Hidden});
    for (Operand &operand : operands)
      if (desc.has(Exchanges) && operand.isVector())
        operand.reads = operand.writes = true;
  }

  MemoryDesc &access(uint8_t spaces, std::array<bool, 2> counts) {
    return desc.details.emplace<MemoryDesc>(
        MemoryDesc{.loads = desc.has(Loads) ? spaces : uint8_t{0},
                   .stores = desc.has(Stores) ? spaces : uint8_t{0},
                   .counts = counts,
                   .coherent = desc.has(Atomic) || encoding.coherent});
  }

  void scalarMemory() {
    MemoryDesc &memory = access(GlobalSpace | ScratchSpace, {false, true});
    memory.unordered = true;
    memory.laneBytes = WordBytes * operands[0].regs.count;
  }

  std::vector<size_t> vectorSources() const {
    std::vector<size_t> sources;
    for (size_t i = 0; i < operands.size(); ++i)
      if (operands[i].isVector() && operands[i].role == Role::Source)
        sources.push_back(i);
    return sources;
  }

  /// Marks the vector operands that travel to or from memory, once the address is known.
  void markData(MemoryDesc &memory) {
    std::vector<Operand *> data;
    for (size_t i = 0; i < operands.size(); ++i)
      if (operands[i].isVector() && memory.address != i)
        data.push_back(&operands[i]);
    for (Operand *operand : data) {
      operand->role = operand->role == Role::Source ? Role::Data : operand->role;
      operand->eitherBank = data.size() == 1 && target.unifiedRegisters();
      memory.laneBytes = WordBytes * operand->regs.count;
    }
    if (desc.has(OneByte) || desc.has(TwoBytes))
      memory.laneBytes = desc.has(OneByte) ? 1 : 2;
  }

  void lds() {
    // LLVM lists M0 for every ds opcode, because targets before gfx9 clamp by it.
    Operands needed;
    for (const Operand &operand : operands)
      if (operand.regs.first != reg::M0)
        needed.add(operand);
    operands = needed;
    MemoryDesc &memory = access(LdsSpace, {false, true});
    if (std::vector<size_t> sources = vectorSources(); !desc.has(ReadsM0) && !sources.empty())
      memory.address = sources.front();
    markData(memory);
    if (!memory.address || memory.spaces() == 0)
      return;
    memory.offsets = {encoding.offset};
    if (!desc.has(TwoAddresses))
      return;
    memory.laneBytes /= desc.has(Stores) ? 1 : 2;
    int stride = memory.laneBytes * (desc.has(Stride64) ? WaveLanes : 1);
    memory.offsets = {stride * (encoding.offset & 0xff), stride * (encoding.offset >> 8)};
  }

  void vectorMemory() {
    bool flat = encoding.format == Format::Flat, buffer = encoding.format == Format::Buffer;
    uint8_t spaces = flat                                 ? AnySpace
                     : buffer                             ? GlobalSpace | ScratchSpace
                     : encoding.format == Format::Scratch ? ScratchSpace
                                                          : GlobalSpace;
    MemoryDesc &memory = access(spaces, {true, flat});
    memory.unordered = flat;
    memory.offsets = {encoding.offset};
    desc.info.traits |= EarlyClobber; // A replay after a page fault reads the address again.

    // Buffer and scratch operations list their data before their address; the others after it.
    std::vector<size_t> sources = vectorSources();
    bool sendsData = desc.has(Stores) && (!buffer || operands[0].role != Role::Result);
    bool addressLast = buffer || encoding.format == Format::Scratch;
    if (sources.size() > (sendsData ? 1U : 0U))
      memory.address = addressLast ? sources.back() : sources.front();
    markData(memory);

    bool hasNoResult = desc.has(Loads) && !desc.has(Stores) && !operands[0].writes;
    if (desc.has(ToLds) || encoding.toLds || hasNoResult) {
      memory.directToLds = true;
      memory.stores = LdsSpace;
      memory.laneBytes = WordBytes * (desc.has(Wide) ? 4 : 1);
      desc.info.traits |= ReadsM0;
    }
  }

  const Target &target;
  InstructionDesc &desc;
  const Encoding &encoding;
  Operands &operands;
};

} // namespace

Operands branchOperands(Condition condition) {
  constexpr std::array Tested = {RegRange{}, RegRange{reg::Scc, 1}, VccPair, ExecPair};
  Operands operands;
  if (condition != Condition::Always)
    operands.add(
        {.regs = Tested[static_cast<size_t>(condition)], .reads = true, .role = Role::Hidden});
  return operands;
}

void describeEffects(const Target &target, InstructionDesc &desc, Operands &operands) {
  Describer(target, desc, operands).run();
}

} // namespace gcnweave
