// LLVM's JSON, made safe for bytes from a user's file.
#pragma once

#include <cmath>
#include <llvm/Support/JSON.h>

namespace gcnweave {

namespace json = llvm::json;

constexpr int JsonSchema = 1;

inline json::Value jsonText(std::string_view text) {
  return json::isUTF8(text) ? std::string(text) : json::fixUTF8(text);
}

/// Prints only the digits that mean something.
inline void jsonNumber(json::OStream &out, llvm::StringRef key, double value, int decimals = 1) {
  std::array<char, 64> digits{};
  std::snprintf(digits.data(), digits.size(), "%.*f", decimals, value);
  out.attributeBegin(key);
  out.rawValue(digits.data());
  out.attributeEnd();
}

/// The document that `write` fills, which is an object.
inline std::string jsonDocument(llvm::function_ref<void(json::OStream &)> write,
                                unsigned indent = 2) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  json::OStream out(stream, indent);
  out.object([&] { write(out); });
  return text + "\n";
}

/// An array of objects, one for each item.
template <class Range, class Write>
void jsonObjects(json::OStream &out, llvm::StringRef key, const Range &items, Write write) {
  out.attributeArray(key, [&] {
    for (const auto &item : items)
      out.object([&] { write(item); });
  });
}

} // namespace gcnweave
