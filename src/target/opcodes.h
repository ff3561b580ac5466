// What each opcode is and does. An opcode that the table does not list is a fence.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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

/// The opcodes that code asks for by name. A few names stand for a small family.
enum class Opcode : uint8_t {
  Other,
  // Scalar.
  Move32,
  Move64,
  Or64,
  AndSaveExec,
  OrSaveExec,
  AddLow,
  AddHigh,
  GetPc,
  GetRegister,
  SetRegister,
  SetPriority,
  SetVskip,
  IndexRegisters,
  ReturnFromTrap,
  Branch,
  BranchIfSccZero,
  BranchIfScc,
  BranchIfVccZero,
  BranchIfVcc,
  BranchIfExecZero,
  BranchIfExec,
  /// Not in the table: see `farJumpForm`.
  FarJump,
  Wait,
  Nop,
  // Vector.
  VectorMove,
  VectorMove64,
  VectorSelect,
  PackedMove,
  AgprRead,
  AgprWrite,
  AgprMove,
  Swap,
  ReadLane,
  ReadFirstLane,
  WriteLane,
  PermuteLanes,
  ShiftAdd64,
  SignedMultiplyAdd64,
  BitOp3,
  AddF32,
  MulF32,
  FmaF32,
  FmaF32Short,
  PackedAddF32,
  PackedMulF32,
  PackedFmaF32,
  FmaF64,
  DivFmas,
  MixHigh,
  // Memory.
  ScratchLoad,
  ScratchStore,
  // Comments.
  WaveBarrier,
  SchedBarrier,
  SchedGroup,
};

enum Trait : uint32_t {
  // Of any instruction.
  /// Keeps part of its destination, or accumulates into it.
  KeepsDestination = 1U << 0,
  /// Looks at lanes that EXEC has switched off.
  CrossesLanes = 1U << 1,
  ReadsM0 = 1U << 2,
  /// Its effects reach past what gcnweave tracks, so its function is left alone.
  Unsupported = 1U << 3,
  /// Chooses by a condition: a comparison, a select or a conditional move.
  Decides = 1U << 4,

  // Of ALU instructions.
  /// Its formula applies to each word of 64-bit operands.
  Wordwise = 1U << 5,
  /// Its result is the old EXEC, and its formula gives the new one.
  SavesExec = 1U << 6,
  WritesExec = 1U << 7,
  UnsignedImmediate = 1U << 8,
  /// Has a 16-bit source, so a constant there need not mean what it does in a register.
  NarrowSource = 1U << 9,
  /// Works on two halves, which `op_sel` and `op_sel_hi` pick.
  Packed = 1U << 10,
  Dot = 1U << 11,
  /// Converts into one byte of its destination, which `op_sel` picks.
  IntoByte = 1U << 12,
  IntoFp4 = 1U << 13,
  /// Reads and writes both of its operands.
  Exchanges = 1U << 14,
  /// The destination must not overlap a source.
  EarlyClobber = 1U << 15,
  /// Gives the lanes different results for the same sources.
  DependsOnLane = 1U << 16,
  Sparse = 1U << 17,
  /// Takes twice as long if an input has 8 bits an element.
  MixedFormats = 1U << 18,

  // Of memory instructions.
  Loads = 1U << 19,
  Stores = 1U << 20,
  Atomic = Loads | Stores,
  OneByte = 1U << 21,
  TwoBytes = 1U << 22,
  /// Converts or rearranges what it moves.
  Converts = 1U << 23,
  ToLds = 1U << 24,
  /// Has two addresses, whose offsets count elements, or 64 elements each.
  TwoAddresses = 1U << 25,
  Stride64 = 1U << 26,
  CacheControl = 1U << 27,
  /// Is no access, but counts on lgkmcnt as a scalar load does.
  Message = 1U << 28,
  /// A load of three or four words. Sent to LDS, it has no register that would show that.
  Wide = 1U << 29,
};

/// Instructions that take the same time, and the three families of MFMA.
enum class Pipeline : uint8_t {
  Plain,
  Transcendental,
  Multiply32,
  Convert,
  Float64,
  Transcendental64,
  Shift64,
  PackedF32,
  Sgemm,
  Xdl,
  Dgemm,
};

struct OpcodeInfo {
  Kind kind = Kind::Fence;
  uint32_t traits = 0;
  Pipeline pipeline = Pipeline::Plain;
  Opcode opcode = Opcode::Other;
  /// What it computes, if that is known exactly. lowering.cpp reads it.
  std::string_view formula;
  /// Of an MFMA: the rows of its result.
  int side = 0;
};

/// Null if the table does not list the mnemonic, which is without its encoding suffix.
const OpcodeInfo *findOpcode(std::string_view mnemonic);
/// The first that the table lists under this name.
std::string_view mnemonicOf(Opcode opcode);
std::vector<std::string> listedMnemonics();

} // namespace gcnweave
