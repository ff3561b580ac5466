// A whole number as a spreadsheet may have saved it, in any locale.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string_view>

namespace gcnweave {

constexpr size_t LongestNumber = 32;

/// "4.000" has both readings. What is no whole number has neither.
struct WholeNumber {
  /// If the mark parts groups of digits, and if it is the decimal mark or there is none.
  std::optional<int64_t> asGrouped, asDecimal;
  /// The last mark between its digits, or 0.
  char mark = 0;
  /// It has an exponent and too few digits for its size, as 1.23E+05 has.
  bool mayBeRounded = false;
};

WholeNumber readWholeNumber(std::string_view text);

/// What a file's marks are seen to mean.
struct NumberMarks {
  void learnFrom(const WholeNumber &number);

  std::set<char> groups, decimal;
};

} // namespace gcnweave
