#include "codegen/schedule/schedule.h"

#include <fmt/format.h>

namespace gcnweave {

std::string Knobs::describe() const {
  constexpr std::array<std::pair<std::string_view, int Knobs::*>, 16> Names = {
      {{"cut", &Knobs::cutPercent},
       {"loads-ahead", &Knobs::loadsAhead},
       {"indices-ahead", &Knobs::indicesAhead},
       {"lag", &Knobs::lagPercent},
       {"on-demand", &Knobs::onDemand},
       {"pace", &Knobs::pacePercent},
       {"lds-latency", &Knobs::ldsLatencyPercent},
       {"memory-latency", &Knobs::memoryLatencyPercent},
       {"lds-spread", &Knobs::ldsSpreadPercent},
       {"memory-spread", &Knobs::memorySpreadPercent},
       {"window", &Knobs::window},
       {"alu-lookahead", &Knobs::aluLookahead},
       {"reserve", &Knobs::reserve},
       {"mfma-first", &Knobs::mfmaFirst},
       {"patience", &Knobs::patience},
       {"settled", &Knobs::settledCycles}}};
  std::string text = "[" + transforms.text() + "]";
  for (auto [name, knob] : Names)
    if (this->*knob != Knobs{}.*knob)
      text += fmt::format(" {}={}", name, this->*knob);
  return text;
}

} // namespace gcnweave
