#include "isa/disassembly.h"

#include "isa/registers.h"
#include "support/text.h"

#include <charconv>

namespace gcnweave {

std::optional<NumericBranch> numericBranch(std::string_view statement) {
  size_t space = statement.find_first_of(" \t");
  if (!startsWithAny(statement, {"s_branch", "s_cbranch_"}) || space == std::string_view::npos)
    return std::nullopt;
  std::string number(trim(statement.substr(space)));
  int words = 0;
  if (std::from_chars(number.data(), number.data() + number.size(), words).ec != std::errc())
    return std::nullopt;
  return NumericBranch{std::string(statement.substr(0, space)),
                       (int64_t{static_cast<int16_t>(words)} + 1) * WordBytes};
}

} // namespace gcnweave
