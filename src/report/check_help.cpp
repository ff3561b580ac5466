#include "report/check_help.h"

#include "support/embedded.h"

#include <algorithm>
#include <llvm/ADT/StringRef.h>
#include <regex>

namespace gcnweave {

CheckHelp helpFor(const std::string &check) {
  llvm::StringRef manual = embeddedFile("docs/lint.md");
  llvm::StringRef section = manual.split("### `" + check + "`\n\n").second;
  section = section.split("\n### ").first.split("\n## ").first.trim();
  if (section.empty()) {
    std::string text = "gcnweave could not do all its work on this input; the message says why.";
    return {text, text, text};
  }
  // A link to another page of the manual leads nowhere from here.
  std::string markdown =
      std::regex_replace(section.str(), std::regex(R"(\[([^\]]+)\]\([a-z#][^)]*\))"), "$1");
  // The first sentence is the check's severity.
  std::string description = llvm::StringRef(markdown).split("\n\n").first.split(". ").second.str();
  std::ranges::replace(description, '\n', ' ');
  return {description.substr(0, (description + " ").find(". ") + 1), description, markdown};
}

} // namespace gcnweave
