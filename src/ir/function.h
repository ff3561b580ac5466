// A kernel, a device function or a fragment: its code, its labels, and how it is launched.
#pragma once

#include "ir/instruction.h"

#include <map>

namespace gcnweave {

/// A number in the text that an edit may replace.
struct NumberField {
  /// Empty if it depends on symbols from another file.
  std::optional<int64_t> value;
  Span span;
  bool expanded = false;
};

/// An `.amdhsa_kernel` block; the keys lack their `.amdhsa_` prefix.
struct Descriptor {
  std::string kernel;
  Span span;
  std::map<std::string, NumberField> fields;
};

/// The numbers of one entry of `amdhsa.kernels`, by key. Items of a list are `.key.0` and so on.
using KernelMetadata = std::map<std::string, NumberField>;

/// An entry of the metadata's `.args`.
struct KernelArgument {
  std::string name;
  /// Such as `by_value`, `global_buffer` or `hidden_block_count_x`.
  std::string kind;
  /// From `__restrict__`: `read_only`, `write_only` or `read_write`. Mostly empty.
  std::string actualAccess;
  int64_t offset = 0, size = 0;
};

struct Label {
  std::string name;
  /// The instruction that it stands before.
  int index;
  Span span;
  bool isBranchedTo = false;
};

/// Instructions [begin, end) compute the address of another, and jump there.
struct FarJump {
  int begin, end;
  int target;
  /// Its distance is a number, which would not follow the code.
  bool byNumber;
};

struct Function {
  enum class Type : uint8_t { Kernel, Device, Fragment };

  std::string name;
  Type type = Type::Fragment;
  /// From its label to the next function's.
  Span span;
  std::vector<Instruction> code;
  std::vector<Label> labels;
  std::vector<FarJump> farJumps;
  /// A branch names its target as a number of words.
  bool branchesByNumber = false;
  /// It comes from machine code, and so has lost its comments.
  bool isLifted = false;
  /// It jumps to code that is not its own, or runs on into such code.
  bool leavesItself = false;
  /// As in `Statement`.
  int codeSection = 0;
  const Descriptor *descriptor = nullptr;
  const KernelMetadata *metadata = nullptr;
  std::span<const KernelArgument> arguments;
  /// Why its control flow or effects cannot be followed; empty if they can.
  std::string obstacle;
  /// Why it must stay as it is, though it can be followed; empty if it need not.
  std::string whyFixed;

  std::string whyUnchangeable() const { return whyFixed.empty() ? obstacle : whyFixed; }
  /// From its label to the end of its last instruction.
  Span codeSpan() const {
    return {span.begin, std::max(code.back().span.end, code.back().span.begin + 1)};
  }
  RegSet writtenRegisters() const;
  /// False for a branch whose label is too far away for its 16 bits.
  bool reachesTarget(int index) const;
  bool isKernel() const { return type == Type::Kernel; }
  bool hasCalls() const { return std::ranges::count(code, Kind::Call, &Instruction::kind) > 0; }
  /// Whether a path may lead past its last instruction.
  bool runsOn() const;
  /// It does not return to a caller.
  bool isEntry() const { return type != Type::Device; }
  std::optional<int64_t> descriptorValue(const std::string &key) const;
  /// The instruction that starts so many bytes into the function.
  std::optional<int> indexAt(int64_t address) const;
  /// The label that names this instruction, or an empty string.
  std::string labelAt(int index) const;
};

} // namespace gcnweave
