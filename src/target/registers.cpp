#include "target/registers.h"

#include <fmt/format.h>

namespace gcnweave {

std::string registerName(RegRange range) {
  auto numbered = [&](std::string_view prefix, int base) {
    int first = range.first - base;
    return range.count == 1 ? fmt::format("{}{}", prefix, first)
                            : fmt::format("{}[{}:{}]", prefix, first, first + range.count - 1);
  };
  auto paired = [&](const std::string &name, int base) {
    return range.count == 2 ? name : name + (range.first == base ? "_lo" : "_hi");
  };
  int r = range.first;
  if (reg::isVirtual(r))
    return numbered("%", reg::Virtual0);
  if (reg::isVgpr(r))
    return numbered("v", reg::Vgpr0);
  if (reg::isAgpr(r))
    return numbered("a", reg::Agpr0);
  if (r < reg::FlatScratch)
    return numbered("s", reg::Sgpr0);
  if (r < reg::FlatScratch + 2)
    return paired("flat_scratch", reg::FlatScratch);
  if (r < reg::Vcc)
    return paired("xnack_mask", reg::FlatScratch + 2);
  if (VccPair.contains(r))
    return paired("vcc", reg::Vcc);
  if (r < reg::M0)
    return numbered("ttmp", reg::Ttmp0);
  if (ExecPair.contains(r))
    return paired("exec", reg::Exec);
  if (r == reg::M0)
    return "m0";
  return r == reg::Scc ? "scc" : "mode";
}

} // namespace gcnweave
