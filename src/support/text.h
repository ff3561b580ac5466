// Small string helpers.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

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

inline std::string_view trim(std::string_view text) {
  constexpr std::string_view Blank = " \t\r\n";
  size_t first = text.find_first_not_of(Blank);
  if (first == std::string_view::npos)
    return {};
  return text.substr(first, text.find_last_not_of(Blank) - first + 1);
}

template <class Range> std::string join(const Range &parts, std::string_view separator) {
  std::string result;
  bool first = true;
  for (const auto &part : parts) {
    result += first ? "" : separator;
    result += part;
    first = false;
  }
  return result;
}

/// "1 loop", "2 loops".
inline std::string counted(long long count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace gcnweave
