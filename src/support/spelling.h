// For suggesting the name that a user meant.
#pragma once

#include <string_view>

namespace gcnweave {

unsigned editDistance(std::string_view a, std::string_view b);

} // namespace gcnweave
