// An assembly file: its functions, and for kernels their descriptors and metadata.
#pragma once

#include "formats/assembly/conditional_text.h"
#include "formats/assembly/metadata.h"
#include "mc/listing.h"

#include <memory>

namespace gcnweave {

struct Label {
  std::string name;
  /// The instruction that it stands before.
  int index;
  Span span;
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

class AsmFile {
public:
  /// `mcpu` is the target for a file that names none. Throws InputError.
  AsmFile(Source source, const std::string &mcpu, const ReadOptions &options = {});
  AsmFile(const AsmFile &) = delete;
  AsmFile &operator=(const AsmFile &) = delete;

  Source source;
  Target target;
  Listing listing;
  Metadata metadata;
  ConditionalText conditionalText;
  std::vector<Function> functions;
  /// The functions that hold data, and not one instruction.
  std::vector<Label> unread;

  Location locate(const Instruction &instruction) const;
  int lineOf(const Instruction &instruction) const { return source.lineOf(instruction.span.begin); }
  /// The statements that begin within a span.
  std::span<const Statement> statementsIn(Span span) const;
};

/// The target id that the file names, else `mcpu`. Throws InputError if there is neither, or if
/// the two disagree.
std::string findTargetId(const Source &source, const std::string &mcpu);

} // namespace gcnweave
