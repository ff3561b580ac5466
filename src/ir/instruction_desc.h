// All that instructions have in common when they differ only in their registers.
#pragma once

#include "target/encoding.h"
#include "target/meaning.h"
#include "target/opcodes.h"

#include <algorithm>
#include <array>
#include <variant>

namespace gcnweave {

enum Counter : uint8_t { Vmcnt, Lgkmcnt };
constexpr std::array AllCounters = {Vmcnt, Lgkmcnt};
using WaitCounts = std::array<int, 2>;
/// A field of this value waits for nothing.
constexpr WaitCounts NoWait = {63, 15};
constexpr WaitCounts FullWait = {0, 0};

constexpr WaitCounts stricter(WaitCounts a, WaitCounts b) {
  return {std::min(a[Vmcnt], b[Vmcnt]), std::min(a[Lgkmcnt], b[Lgkmcnt])};
}

/// Sets of address spaces.
enum Space : uint8_t { LdsSpace = 1, GlobalSpace = 2, ScratchSpace = 4, AnySpace = 7 };

/// A source in the text.
struct Argument {
  enum class Type : uint8_t {
    Register,
    Constant,
    /// A symbol or a hardware value such as `src_vccz`, which `name` tells apart.
    Named,
  };

  Type type = Type::Constant;
  /// Of a register, or of a hardware value that follows from one: its index in the operands.
  std::optional<size_t> operand = {};
  int64_t value = 0;
  std::string name = {};
  int words = 1;
  /// A constant that is written with `lit()`. It takes a word of its own whatever its value, and a
  /// source of another width makes something else of that word than of an inline constant.
  bool isForcedLiteral = false;
};

struct ValuForm {
  enum class Shift : uint8_t {
    None,
    /// By a rule that not every LLVM release applies.
    Maybe,
    Sure
  };

  /// Copies one vector register to another, and nothing else.
  bool copy = false;
  /// Whether its result is shifted within its register.
  Shift shiftedWrite = Shift::None;
  /// Packed f32 work with the selection that is reported to misbehave on gfx950.
  bool dropsLowHalf = false;
  /// Reads `src_vccz` or `src_execz`.
  bool readsZeroFlag = false;
};

struct MatrixForm {
  int passes = 0;
  /// As on gfx908.
  bool onlyAgprResults = false;
};

/// Also of the fences that count on a counter, which neither load nor store.
struct MemoryDesc {
  uint8_t loads = 0;
  uint8_t stores = 0;
  std::array<bool, 2> counts = {false, false};
  /// Finishes out of order, so that only a wait for zero covers it.
  bool unordered = false;
  bool coherent = false;
  bool directToLds = false;
  /// Bytes that one lane moves at each offset.
  int laneBytes = 0;
  std::vector<int> offsets;
  /// The operand that holds each lane's address.
  std::optional<size_t> address;

  uint8_t spaces() const { return loads | stores; }
  bool isCounted() const { return counts[Vmcnt] || counts[Lgkmcnt]; }
};

/// What a branch tests.
enum class Condition : uint8_t { Always, Scc, Vcc, Exec };

struct BranchForm {
  Condition condition = Condition::Always;
  bool takenIfZero = false;
};

struct WaitForm {
  WaitCounts counts = NoWait;
};

/// What an operand that is a symbol stands for.
enum class SymbolUse : uint8_t {
  None,
  Absolute,
  /// An offset from the `s_getpc_b64` before it.
  PcRelative,
  /// The assembler alone does not settle it: a label, or a name that a preprocessor would replace.
  Unresolved
};

struct InstructionDesc {
  /// Without its encoding suffix.
  std::string mnemonic;
  /// Equal signatures and equal register values give equal results.
  std::string signature;
  /// The statement, with `{0}` in place of operand 0 and so on.
  std::string syntax;
  OpcodeInfo info;
  Encoding encoding;
  std::vector<Argument> arguments;
  SymbolUse symbolUse = SymbolUse::None;
  /// The wait states that it fills.
  int waitStates = 1;
  /// Of ALU instructions.
  Meaning meaning;
  std::variant<std::monostate, ValuForm, MatrixForm, MemoryDesc, BranchForm, WaitForm> details;

  Kind kind() const { return info.kind; }
  int size() const { return encoding.size; }
  bool is(Opcode opcode) const { return info.opcode == opcode; }
  bool has(Trait trait) const { return (info.traits & trait) == trait; }

  // Asked of another kind of instruction, each gives the details of one that does nothing.
  const ValuForm &valu() const { return detailsAs<ValuForm>(); }
  const MatrixForm &matrix() const { return detailsAs<MatrixForm>(); }
  const MemoryDesc &memory() const { return detailsAs<MemoryDesc>(); }
  const BranchForm &branch() const { return detailsAs<BranchForm>(); }
  WaitCounts waits() const { return detailsAs<WaitForm>().counts; }

  bool isMemory() const {
    return kind() == Kind::Lds || kind() == Kind::VectorMemory || kind() == Kind::ScalarMemory;
  }
  bool hasLdsAddress() const {
    return memory().directToLds || (kind() == Kind::Lds && !memory().offsets.empty());
  }
  bool isVectorAlu() const { return kind() == Kind::Valu || kind() == Kind::Mfma; }
  bool isAlu() const { return kind() == Kind::Salu || isVectorAlu(); }
  /// Other waves or the outside world can tell when it runs.
  bool isEvent() const {
    return isMemory() || kind() == Kind::Barrier || kind() == Kind::Fence || kind() == Kind::Call;
  }
  bool endsBlock() const {
    return kind() == Kind::Branch || kind() == Kind::Return || kind() == Kind::End;
  }
  bool fallsThrough() const { return !endsBlock() || isConditionalBranch(); }
  bool isConditionalBranch() const { return branch().condition != Condition::Always; }
  bool isJump() const { return kind() == Kind::Branch && !isConditionalBranch(); }
  /// An `s_barrier`, and not the comment that stands for one in a single wave.
  bool isHardwareBarrier() const { return kind() == Kind::Barrier && !is(Opcode::WaveBarrier); }
  bool isAgprMove() const {
    return is(Opcode::AgprRead) || is(Opcode::AgprWrite) || is(Opcode::AgprMove);
  }
  /// Of `s_setreg` and `s_getreg`.
  int hardwareRegister() const { return encoding.immediate & 0x3f; }
  /// Of `s_setprio`.
  int priority() const { return encoding.immediate & 3; }

private:
  template <class Details> static inline const Details neutral{};
  template <class Details> const Details &detailsAs() const {
    const Details *own = std::get_if<Details>(&details);
    return own ? *own : neutral<Details>;
  }
};

} // namespace gcnweave
