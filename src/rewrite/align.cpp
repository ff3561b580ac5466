// Counts, for each of the eight possible starts, the instructions that straddle a fetch boundary.
#include "rewrite/code.h"

#include <algorithm>

namespace gcnweave {

int bestAlignment(const Piece &kernel) {
  std::array<int, FetchBytes / 4> crossings{};
  int offset = 0;
  forEachInstruction(kernel, [&](const Instruction &instruction) {
    for (int start = 0; start < FetchBytes; start += 4)
      if ((start + offset) % FetchBytes + instruction.form->size() > FetchBytes)
        ++crossings[start / 4];
    offset += instruction.form->size();
  });
  return 4 * static_cast<int>(std::ranges::min_element(crossings) - crossings.begin());
}

} // namespace gcnweave
