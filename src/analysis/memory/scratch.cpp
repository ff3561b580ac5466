// From gfx942 on, the hardware gives each wave its base. Before that, a kernel gets the base of the
// whole launch, as a buffer descriptor and as a value for FLAT_SCRATCH, and must add the wave's
// offset itself. Those words are followed through copies and that one addition.
#include "analysis/memory/scratch.h"

#include "formats/assembly/resources.h"

#include <algorithm>

namespace gcnweave {
namespace {

constexpr int DescriptorWords = 4, AddressWords = 2;
constexpr RegRange FlatScratchPair{reg::FlatScratch, AddressWords};

class ScratchBases {
public:
  enum class Of : uint8_t { Descriptor, FlatScratch, WaveOffset };

  ScratchBases(const Function &kernel, const Target &target) {
    auto hold = [&](std::optional<RegRange> regs, Of of, Stage stage) {
      for (int word = 0; regs && word < regs->count; ++word)
        held[regs->first + word] = {of, word, word < AddressWords ? stage : Stage::Ready};
    };
    if (!usesScratch(kernel))
      return;
    if (target.arch >= Arch::Gfx942) {
      hold(FlatScratchPair, Of::FlatScratch, Stage::Ready);
      return;
    }
    hold(userSgprs(kernel, "private_segment_buffer"), Of::Descriptor, Stage::Shared);
    hold(userSgprs(kernel, "flat_scratch_init"), Of::FlatScratch, Stage::Shared);
    if (std::optional<int> offset = scratchOffsetSgpr(kernel))
      held[*offset] = {Of::WaveOffset, 0, Stage::Ready};
  }

  void step(const Instruction &instruction) {
    Held written = resultOf(instruction);
    // The calling convention keeps FLAT_SCRATCH.
    std::erase_if(held, [&](const auto &entry) {
      return (instruction.kind() == Kind::Call && !FlatScratchPair.contains(entry.first)) ||
             instruction.writes({entry.first, 1});
    });
    held.merge(written);
  }

  bool join(const ScratchBases &other) {
    return std::erase_if(
               held, [&](const auto &entry) { return other.at(entry.first) != entry.second; }) > 0;
  }

  bool isPrivate(const Instruction &access) const {
    Format format = access.desc->encoding.format;
    if (format == Format::Scratch)
      return holds(FlatScratchPair, Of::FlatScratch);
    return format == Format::Buffer && std::ranges::any_of(access.operands, [&](const Operand &o) {
             return o.regs.count == DescriptorWords && holds(o.regs, Of::Descriptor);
           });
  }

  /// Whether it does anything else with a word of the address.
  bool leaks(const Instruction &instruction) const {
    if (isPrivate(instruction) || !resultOf(instruction).empty())
      return false;
    return std::ranges::any_of(held, [&](const auto &entry) {
      const auto &[r, word] = entry;
      return word.of != Of::WaveOffset && word.index < AddressWords &&
             std::ranges::any_of(
                 instruction.operands,
                 [&](const Operand &o) {
                   return o.reads && o.role != Role::Hidden && o.regs.contains(r);
                 });
    });
  }

private:
  enum class Stage : uint8_t {
    /// All waves have the same.
    Shared,
    /// It is the carry out of the low word's addition.
    Carry,
    Ready
  };
  struct Word {
    Of of;
    int index;
    Stage stage;
    bool operator==(const Word &) const = default;
  };
  using Held = std::map<int, Word>;

  std::optional<Word> at(int r) const {
    auto found = held.find(r);
    return found == held.end() ? std::nullopt : std::optional(found->second);
  }

  std::optional<Word> argumentOf(const Instruction &instruction, size_t index, int word = 0) const {
    std::optional<size_t> operand = instruction.desc->arguments[index].operand;
    return operand ? at(instruction.operands[*operand].regs.first + word) : std::nullopt;
  }

  bool holds(RegRange range, Of of) const {
    return std::ranges::all_of(
        range.numbers(), [&](int r) { return at(r) == Word{of, r - range.first, Stage::Ready}; });
  }

  Held sumOf(const Instruction &addition, size_t base, size_t addend) const {
    std::optional<Word> word = argumentOf(addition, base);
    if (!word || word->stage != Stage::Shared)
      return {};
    Held sum = {{addition.operands[0].regs.first, {word->of, word->index, Stage::Ready}}};
    Word carry{word->of, 0, Stage::Carry};
    if (addition.desc->is(Opcode::AddLow)) {
      sum[reg::Scc] = carry;
      bool addsOffset = argumentOf(addition, addend) == Word{Of::WaveOffset, 0, Stage::Ready};
      return word->index == 0 && addsOffset ? sum : Held{};
    }
    const Argument &other = addition.desc->arguments[addend];
    bool addsZero = other.type == Argument::Type::Constant && other.value == 0;
    return word->index == 1 && addsZero && at(reg::Scc) == carry ? sum : Held{};
  }

  Held resultOf(const Instruction &instruction) const {
    const InstructionDesc &desc = *instruction.desc;
    Held written;
    if (desc.is(Opcode::AddLow) || desc.is(Opcode::AddHigh)) {
      written = sumOf(instruction, 0, 1);
      written.merge(sumOf(instruction, 1, 0));
    } else if (desc.is(Opcode::Move32) || desc.is(Opcode::Move64)) {
      RegRange result = instruction.operands[0].regs;
      for (int i = 0; i < result.count; ++i)
        if (std::optional<Word> word = argumentOf(instruction, 0, i))
          written[result.first + i] = *word;
    }
    return written;
  }

  /// By register.
  Held held;
};

} // namespace

std::vector<bool> findScratchAccesses(const Function &function, const Target &target,
                                      const Cfg &cfg) {
  std::vector<bool> scratch(function.code.size());
  if (!function.isKernel()) {
    for (size_t i = 0; i < scratch.size(); ++i)
      scratch[i] = function.code[i].desc->encoding.format == Format::Scratch;
    return scratch;
  }
  if (!usesScratch(function))
    return scratch;
  bool leaks = false;
  auto step = [&](ScratchBases &bases, int i) { bases.step(function.code[i]); };
  visitForward(cfg, solveForward(cfg, ScratchBases(function, target), step), step,
               [&](const ScratchBases &bases, int i) {
                 scratch[i] = bases.isPrivate(function.code[i]);
                 leaks = leaks || bases.leaks(function.code[i]);
               });
  return leaks ? std::vector<bool>(scratch.size()) : scratch;
}

} // namespace gcnweave
