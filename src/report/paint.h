// Colours for a terminal.
#pragma once

#include "support/text.h"

#include <string>
#include <string_view>

namespace gcnweave {

enum class Paint : uint8_t { Bold = 1, Faint = 2, Red = 31, Green, Yellow, Blue, Magenta, Cyan };

inline std::string paint(std::string_view text, Paint colour, bool enabled) {
  if (!enabled)
    return std::string(text);
  return "\x1b[" + std::to_string(static_cast<int>(colour)) + "m" + std::string(text) + "\x1b[0m";
}

} // namespace gcnweave
