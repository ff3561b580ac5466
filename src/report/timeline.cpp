// One iteration in a few rows of characters.
#include "report/paint.h"
#include "report/views.h"

#include <fmt/format.h>

namespace gcnweave {

std::string timelineText(const LoopTiming &timing, const TextStyle &style) {
  constexpr std::array Names = {"matrix", "VALU", "scalar", "LDS", "memory", "stalls"};
  constexpr std::array Colours = {Paint::Green, Paint::Blue,    Paint::Faint,
                                  Paint::Cyan,  Paint::Magenta, Paint::Red};
  constexpr std::string_view StallLetters = " ...qQlmbnj";
  int columns = std::clamp(style.width - 14, 20, 160);
  const std::vector<StepProfile> &steps = timing.profile.steps;
  int span = steps.back().started + IssueCycles;
  std::array<std::string, Names.size()> rows;
  rows.fill(std::string(columns, ' '));
  auto draw = [&](size_t row, int from, int to, char mark) {
    for (int64_t c = int64_t{from} * columns / span;
         c < columns && c * span < int64_t{to} * columns; ++c)
      rows[row][c] = mark;
  };
  for (size_t i = 0; i < steps.size(); ++i) {
    const Cost &cost = timing.listing[i].cost;
    auto row = static_cast<size_t>(cost.unit);
    if (cost.unit != Unit::None)
      draw(row, steps[i].started, steps[i].started + cost.busy, '#');
    if (int64_t{steps[i].started - steps[i].reached} * columns * 2 >= span)
      draw(rows.size() - 1, steps[i].reached, steps[i].started,
           StallLetters[static_cast<size_t>(steps[i].stall)]);
  }
  std::string text;
  for (size_t row = 0; row < rows.size(); ++row)
    text +=
        fmt::format("    {:<7}|{}|\n", Names[row], paint(rows[row], Colours[row], style.colour));
  return text +
         fmt::format("            0{:>{}}\n", fmt::format("{} modelled cycles of one wave", span),
                     columns - 1) +
         paint("    . busy unit, l/m LDS/memory wait, q/Q their queues, b barrier\n", Paint::Faint,
               style.colour);
}

} // namespace gcnweave
