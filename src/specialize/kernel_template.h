// A HIP source that declares its dimensions in `// gcnweave:` comments. docs/specialize.md has the
// format.
#pragma once

#include "specialize/expression.h"
#include "support/source.h"

#include <array>

namespace gcnweave {

/// A shape that the template accepts, with all that follows from it.
struct Instance {
  Dimensions values;
  std::array<uint32_t, 3> grid = {1, 1, 1}, block = {1, 1, 1};
  std::string schedule;

  /// The C++ that declares the values.
  std::string prelude() const;
};

class KernelTemplate {
public:
  /// A built-in name, or a path. Throws InputError.
  explicit KernelTemplate(const std::string &name);

  /// `at` is where the shape was written, if in a file. Throws InputError.
  Instance resolve(std::string_view shape, const Location &at = {}) const;

  Source source;
  std::string kernel;

private:
  struct Declaration {
    std::string keyword, name, expression;
    /// After `;`: the words of an option, or the reason for a requirement.
    std::string remark;
    Location at;
  };
  class Resolver;

  void declare(std::string_view text, const Location &at);

  std::vector<Declaration> declarations;
};

} // namespace gcnweave
