// Messages about a place in a user's file.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gcnweave {

enum class Severity : uint8_t { Note, Warning, Error };

std::string_view severityName(Severity severity);

/// Where something lies in a file that holds machine code.
struct BinaryPlace {
  /// Empty if the file is one code object.
  std::string part;
  /// Empty for the part as a whole.
  std::string function = {};
  uint64_t address = 0;
};

/// Lines and columns count from 1; 0 means that there is none.
struct Location {
  std::string file;
  int line = 0;
  int column = 0;
  std::string lineText;
  /// If it is set, the line is one of the disassembly, which no user sees.
  std::optional<BinaryPlace> binary = {};
};

/// An edit of the file that mends a finding.
struct Remedy {
  uint32_t offset, length;
  std::string text;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string check;
  std::string message;
  Location at;
  /// Further places that explain this one.
  std::vector<Diagnostic> notes = {};
  /// The numbers in the message that a program may want, by name.
  std::vector<std::pair<std::string, uint64_t>> figures = {};
  /// Of a hazard: the rule that is broken.
  std::string rule = {};
  std::optional<Remedy> remedy = {};
  /// `--fix` mends it with a wait or a nop.
  bool lacksPadding = false;
};

/// `file:line:col: error: what [check]`, then the line and a caret.
std::string render(const Diagnostic &diagnostic, bool colour = false);

/// Bad usage or bad input: exit status 2.
class InputError : public std::runtime_error {
public:
  explicit InputError(Diagnostic cause);
  InputError(std::string check, std::string message, Location at = {});
  const Diagnostic &diagnostic() const { return cause; }

private:
  Diagnostic cause;
};

} // namespace gcnweave
