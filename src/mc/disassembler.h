// Machine code to instructions, through LLVM's disassembler.
#pragma once

#include "target/target.h"

#include <memory>

namespace llvm {
class MCInst;
}

namespace gcnweave {

class Disassembler {
public:
  struct Line {
    int size;
    /// A branch names its target as a number.
    std::string text;
    /// LLVM would write these very bytes for it. Other assemblers fill unused fields otherwise.
    bool encodesAlike;
  };

  explicit Disassembler(const Target &target);
  ~Disassembler();

  /// The instruction that the bytes start with, if they do with one.
  std::optional<Line> read(std::string_view bytes) const;
  std::optional<Line> read(std::string_view bytes, llvm::MCInst &inst) const;
  /// How far to skip where `read` finds none.
  static int sizeOfUnknown(std::string_view bytes);

private:
  struct Tools;
  std::unique_ptr<Tools> tools;
};

} // namespace gcnweave
