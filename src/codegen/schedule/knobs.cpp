#include "codegen/schedule/schedule.h"

#include <fmt/format.h>

namespace gcnweave {

std::string Knobs::describe() const {
  constexpr std::array<std::pair<std::string_view, int Knobs::*>, 8> Names = {
      {{"cut", &Knobs::cutPercent},
       {"loads-ahead", &Knobs::loadsAhead},
       {"indices-ahead", &Knobs::indicesAhead},
       {"lag", &Knobs::lagPercent},
       {"on-demand", &Knobs::onDemand},
       {"alu-lookahead", &Knobs::aluLookahead},
       {"reserve", &Knobs::reserve},
       {"settled", &Knobs::settledCycles}}};
  std::string text = "[" + transforms.text() + "]";
  for (auto [name, knob] : Names)
    if (this->*knob != Knobs{}.*knob)
      text += fmt::format(" {}={}", name, this->*knob);
  return text;
}

} // namespace gcnweave
