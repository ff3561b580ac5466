// One instruction: what it reads, writes, counts on and costs.
#pragma once

#include "isa/registers.h"
#include "support/source.h"

#include <algorithm>
#include <span>
#include <utility>

namespace gcnweave {

enum class Kind : uint8_t {
  Salu,
  Valu,
  Mfma,
  Lds,
  VectorMemory,
  ScalarMemory,
  /// `s_barrier`, or a `; wave barrier` comment.
  Barrier,
  Wait,
  Nop,
  Branch,
  /// Reads and writes every register and all memory.
  Call,
  /// `s_setpc_b64`: a return, or a jump to somewhere unknown.
  Return,
  End,
  /// Effects beyond its operands, or unknown ones. Nothing crosses it.
  Fence,
  /// A comment that pins the schedule.
  Pin,
};

/// What a branch tests. It is taken if the register is non-zero, or zero, as `Form` says.
enum class Condition : uint8_t { Always, Scc, Vcc, Exec };

enum class MfmaClass : uint8_t { None, Sgemm, Xdl, Dgemm };

enum class ValuClass : uint8_t {
  Plain,
  Transcendental,
  Multiply32,
  Convert,
  Float64,
  Transcendental64,
  Shift64,
  PackedF32
};

enum Counter : uint8_t { Vmcnt, Lgkmcnt };
constexpr std::array AllCounters = {Vmcnt, Lgkmcnt};
/// A field of this value waits for nothing.
constexpr std::array<int, 2> NoWait = {63, 15};
using WaitCounts = std::array<int, 2>;

/// Sets of address spaces.
enum Space : uint8_t { LdsSpace = 1, GlobalSpace = 2, ScratchSpace = 4, AnySpace = 7 };

/// A source that may be a register or a number.
struct Argument {
  /// Index into the operands, or -1 for a constant.
  int operand = -1;
  int64_t value = 0;
  /// False for symbols and hardware constants, whose value the text does not give.
  bool known = true;
};

/// All that instructions have in common when they differ only in their registers.
struct Form {
  /// Without its encoding suffix.
  std::string mnemonic;
  /// Equal signatures and equal register values give equal results.
  std::string signature;
  Kind kind = Kind::Fence;
  int size = 4;
  /// The wait states that it fills.
  int waitStates = 1;
  std::vector<Argument> arguments;

  ValuClass valuClass = ValuClass::Plain;
  MfmaClass mfmaClass = MfmaClass::None;
  int passes = 0;

  WaitCounts waits = NoWait;
  Condition condition = Condition::Always;
  bool takenIfZero = false;
  /// The truth table of `v_bitop3`.
  int truthTable = 0;
  /// The hardware register of `s_setreg` and `s_getreg`.
  int hardwareRegister = -1;

  uint8_t loads = 0;
  uint8_t stores = 0;
  std::array<bool, 2> counts = {false, false};
  /// Finishes out of order, so that only a wait for zero covers it.
  bool unordered = false;
  bool coherent = false;
  bool cacheControl = false;
  bool directToLds = false;
  /// Bytes that one lane moves at each offset.
  int laneBytes = 0;
  std::vector<int> offsets;

  /// Copies one vector register to another, and nothing else.
  bool copy = false;
  /// Has a modifier that changes the result: SDWA, DPP, clamp, negation and so on.
  bool modified = false;
  /// Looks at lanes that EXEC has switched off.
  bool crossLane = false;
  bool dpp = false;
  bool dot = false;
  bool sparse = false;
  /// An MFMA of gfx908.
  bool onlyAgprResults = false;
  /// Writes a result that is shifted within its register.
  bool shiftedWrite = false;
  /// The same, by a rule that not every LLVM release applies.
  bool maybeShiftedWrite = false;
  /// A packed FMA with the selection that is reported to misbehave on gfx950.
  bool dropsLowHalf = false;
  /// The destination must not overlap a source.
  bool earlyClobber = false;
  /// An operand is a symbol, so its value may depend on the instruction's address.
  bool symbolic = false;
  /// Its effects reach past what gcnweave tracks, so its function is left alone.
  bool unsupported = false;

  bool isMemory() const {
    return kind == Kind::Lds || kind == Kind::VectorMemory || kind == Kind::ScalarMemory;
  }
  bool isAlu() const { return kind == Kind::Salu || kind == Kind::Valu || kind == Kind::Mfma; }
  /// Other waves or the outside world can tell when it runs.
  bool isEvent() const {
    return isMemory() || kind == Kind::Barrier || kind == Kind::Fence || kind == Kind::Call;
  }
  bool endsBlock() const {
    return kind == Kind::Branch || kind == Kind::Return || kind == Kind::End;
  }
  bool isConditionalBranch() const { return condition != Condition::Always; }
};

enum class Role : uint8_t {
  Result,
  Source,
  /// The accumulator of an MFMA or a dot product.
  SrcC,
  LaneSelect,
  /// What a store or an atomic sends to memory.
  Data,
  /// Not in the text.
  Hidden
};

struct Operand {
  RegRange regs;
  bool reads = false;
  bool writes = false;
  Role role = Role::Source;
  /// May be in VGPRs or in AGPRs.
  bool eitherBank = false;
  /// Where the register stands in the statement; the length is 0 if that is not known.
  uint16_t tokenAt = 0;
  uint16_t tokenLength = 0;

  bool isVector() const { return reg::isVector(regs.first); }
};

class Operands {
public:
  static constexpr size_t Capacity = 9;

  void add(const Operand &operand) { items.at(used++) = operand; }
  size_t size() const { return used; }
  Operand &operator[](size_t i) { return items[i]; }
  const Operand &operator[](size_t i) const { return items[i]; }
  Operand *begin() { return items.data(); }
  Operand *end() { return items.data() + used; }
  const Operand *begin() const { return items.data(); }
  const Operand *end() const { return items.data() + used; }

private:
  uint32_t used = 0;
  std::array<Operand, Capacity> items;
};

struct Instruction {
  const Form *form = nullptr;
  Operands operands;
  /// The statement, or the line that it was expanded from. Empty if the rewriter made it.
  Span span;
  /// Comes from a macro, `.rept` or `.include`, so it has no text of its own.
  bool expanded = false;
  /// Instructions of one inline-assembly block share a number; others have 0.
  int asmBlock = 0;
  /// Bytes from the start of the function.
  int address = 0;
  /// For a branch, the index of its target in the function, or -1.
  int target = -1;

  Kind kind() const { return form->kind; }
  bool reads(RegRange range) const;
  bool writes(RegRange range) const;
  /// The first operand in that role, if any.
  const Operand *find(Role role) const;
  const Operand *firstVectorSource() const;
  /// The mnemonic and the registers, for messages.
  std::string describe() const;
};

Instruction makeWait(WaitCounts counts);
/// Fills 1 to 16 wait states.
Instruction makeNop(int waitStates);
/// The move between these banks. gfx908 has none from an AGPR to an AGPR.
Instruction makeCopy(int to, int from);
/// A branch on a condition; `Condition::Always` gives `s_branch`.
Instruction makeBranch(Condition condition, bool takenIfZero);
/// The form of a comment that acts as an instruction.
const Form &commentForm(Kind kind, bool isFence);
/// The text of what the four functions above return. A branch lacks its label.
std::string spell(const Instruction &made);

} // namespace gcnweave
