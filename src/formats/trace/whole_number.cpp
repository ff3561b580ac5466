#include "formats/trace/whole_number.h"

#include <llvm/ADT/StringExtras.h>
#include <regex>

namespace gcnweave {
namespace {

std::optional<int64_t> valueOfDigits(std::string digits) {
  constexpr int64_t Largest = int64_t{1} << 56;
  std::erase_if(digits, [](char c) { return !llvm::isDigit(c); });
  int64_t value = 0;
  return llvm::to_integer(digits, value, 10) && value <= Largest ? std::optional(value)
                                                                 : std::nullopt;
}

} // namespace

WholeNumber readWholeNumber(std::string_view view) {
  std::string text(view.substr(0, LongestNumber + 1));
  if (text.size() > LongestNumber)
    return {};
  if (std::ranges::all_of(text, llvm::isDigit))
    return {.asDecimal = valueOfDigits(text)};
  static const std::regex Grouped(R"(([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?)"),
      Decimal(R"((\d+)(?:([.,])(\d*))?(?:[eE]\+?(\d{1,2}))?)");
  WholeNumber number;
  std::smatch parts;
  if (std::regex_match(text, parts, Grouped)) {
    number.asGrouped = valueOfDigits(parts[1]);
    number.mark = parts.str(2)[0];
  }
  if (!std::regex_match(text, parts, Decimal))
    return number;
  std::string fraction = parts[3];
  size_t exponent = parts[4].matched ? std::stoul(parts[4]) : 0;
  if (fraction.find_first_not_of('0', exponent) != std::string::npos)
    return number;
  number.mayBeRounded = fraction.size() < exponent;
  fraction.resize(exponent, '0');
  number.asDecimal = valueOfDigits(parts.str(1) + fraction);
  number.mark = parts.str(2)[0];
  return number;
}

void NumberMarks::learnFrom(const WholeNumber &number) {
  if (number.asGrouped.has_value() == number.asDecimal.has_value())
    return;
  (number.asGrouped ? groups : decimal).insert(number.mark);
}

} // namespace gcnweave
