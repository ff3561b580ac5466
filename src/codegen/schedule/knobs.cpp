#include "codegen/schedule/schedule.h"

#include <fmt/format.h>

namespace gcnweave {

std::string Knobs::describe() const {
  constexpr std::array<std::pair<std::string_view, int Knobs::*>, 6> Names = {
      {{"cut", &Knobs::cutPercent},
       {"loads-ahead", &Knobs::loadsAhead},
       {"indices-ahead", &Knobs::indicesAhead},
       {"lag", &Knobs::lagPercent},
       {"reserve", &Knobs::reserve},
       {"settled", &Knobs::settledCycles}}};
  std::string text = "[" + transforms.text() + "]";
  for (auto [name, knob] : Names)
    if (this->*knob != Knobs{}.*knob)
      text += fmt::format(" {}={}", name, this->*knob);
  if (onDemand != OnDemand::Nothing)
    text += fmt::format(" on-demand={}", static_cast<int>(onDemand));
  return text;
}

} // namespace gcnweave
