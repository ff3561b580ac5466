#include "mc/limits.h"

#include "support/text.h"

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

namespace gcnweave {
namespace {

bool holdsStatement(std::string_view line) {
  line = trim(line);
  return !line.empty() && !startsWithAny(line, {";", "//", "#", "/*"});
}

} // namespace

std::string tooMuchExpansion() {
  return fmt::format("the file expands to more than {} MiB or {} statements",
                     MostExpandedBytes >> 20, MostExpandedStatements);
}

void checkLength(const Source &source) {
  if (std::cmp_less_equal(source.lineCount(), MostStatements))
    return;
  size_t statements = 0;
  for (int line = 1; line <= source.lineCount(); ++line)
    if (holdsStatement(source.lineText(line)) && ++statements > MostStatements)
      throw InputError("limit", fmt::format("the file has more than {} statements", MostStatements),
                       {source.name(), line});
}

bool repeatsTooMuch(std::string_view text, int64_t count) {
  // How often a line is repeated, at each depth. A count that is no plain number is taken as 1.
  std::vector<double> times = {static_cast<double>(std::max<int64_t>(count, 0))};
  double statements = 0, bytes = 0;
  for (llvm::StringRef rest = text; !rest.empty() && !times.empty();) {
    llvm::StringRef line;
    std::tie(line, rest) = rest.split('\n');
    bytes += times.back() * static_cast<double>(line.size() + 1);
    line = line.trim();
    if (line.contains_insensitive(".endr")) {
      times.pop_back();
    } else if (line.starts_with_insensitive(".rep") || line.starts_with_insensitive(".irp")) {
      uint64_t inner = 1;
      bool isNumber = !line.drop_until(isspace).ltrim().consumeInteger(0, inner);
      times.push_back(times.back() * static_cast<double>(isNumber ? inner : 1));
    } else if (holdsStatement(line)) {
      statements += times.back();
    }
  }
  return std::cmp_greater(count, MostStatements) || statements > MostExpandedStatements ||
         bytes > MostExpandedBytes;
}

} // namespace gcnweave
