// What each check means, for the tools that show findings.
#pragma once

#include <string>

namespace gcnweave {

struct CheckHelp {
  /// One sentence, one paragraph, and the whole section with its example.
  std::string summary, description, markdown;
};

/// From docs/lint.md, which is compiled in.
CheckHelp helpFor(const std::string &check);

} // namespace gcnweave
