// The emulator's own reading of an assembly file. It shares nothing with the rewriter, whose table
// of effects would otherwise be judging itself.
#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace emulator {

/// The program did something that the hardware would not survive.
struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};
/// The emulator does not know an opcode or a modifier. Tests never catch this.
struct Unsupported : std::logic_error {
  using std::logic_error::logic_error;
};

constexpr int Vcc = 106, M0 = 124, Exec = 126, FirstAgpr = 256;

struct Operand {
  enum class Type : uint8_t { Vector, Scalar, Integer, Real, Word };

  Type type = Type::Word;
  int index = 0, count = 1;
  int64_t integer = 0;
  double real = 0;
  std::string word;
  bool negate = false, absolute = false, signExtend = false;
};

struct Instruction {
  /// Without its encoding suffix.
  std::string name;
  std::string text;
  std::vector<Operand> operands;
  std::map<std::string, std::string> modifiers;

  bool has(const std::string &modifier) const { return modifiers.contains(modifier); }
  int number(const std::string &modifier, int otherwise = 0) const;
  /// An element of a modifier such as `op_sel:[0,1]`.
  int element(const std::string &modifier, size_t index, int otherwise) const;
};

struct Program {
  explicit Program(const std::string &text);

  std::string target;
  std::vector<Instruction> code;
  std::map<std::string, size_t> labels;
  /// By kernel, without the `.amdhsa_` prefix.
  std::map<std::string, std::map<std::string, int>> descriptors;
};

} // namespace emulator
