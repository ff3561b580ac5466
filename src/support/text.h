// Small string helpers.
#pragma once

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace gcnweave {

using Words = std::initializer_list<std::string_view>;

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool containsAny(std::string_view text, Words parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

inline bool startsWithAny(std::string_view text, Words prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view p) { return text.starts_with(p); });
}

inline bool endsWithAny(std::string_view text, Words suffixes) {
  return std::ranges::any_of(suffixes, [&](std::string_view s) { return text.ends_with(s); });
}

inline bool isOneOf(std::string_view text, Words words) {
  return std::ranges::find(words, text) != words.end();
}

std::string_view trim(std::string_view text);

/// The parts between any of the separators, trimmed, and without the empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);

template <class Range> std::string join(const Range &parts, std::string_view separator) {
  return fmt::format("{}", fmt::join(parts, separator));
}

/// Control characters from the input must not reach a terminal. A tab becomes a space, and the
/// others are written as `\x1b`, but for those in `kept`.
inline std::string printable(std::string_view text, std::string_view kept = "") {
  constexpr std::string_view Digits = "0123456789abcdef";
  constexpr unsigned char Delete = 0x7f, LeadOfC1 = 0xc2, LastOfC1 = 0x9f;
  std::string shown;
  for (size_t i = 0; i < text.size(); ++i) {
    auto c = static_cast<unsigned char>(text[i]);
    auto isC1 = [&](size_t lead) {
      return lead + 1 < text.size() && static_cast<unsigned char>(text[lead]) == LeadOfC1 &&
             static_cast<unsigned char>(text[lead + 1]) <= LastOfC1;
    };
    bool control = c < ' ' || c == Delete || isC1(i) || (i > 0 && isC1(i - 1));
    if (!control || kept.find(text[i]) != std::string_view::npos)
      shown += text[i];
    else
      shown +=
          c == '\t' ? std::string(" ") : std::string{'\\', 'x', Digits[c / 16], Digits[c % 16]};
  }
  return shown;
}

/// "1 loop", "2 loops".
inline std::string counted(long long count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace gcnweave
