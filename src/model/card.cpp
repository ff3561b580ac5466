#include "model/card.h"

#include "support/settings.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr int LargestFigure = 1'000'000, Permille = 1000;

std::string keyOf(const Settings &settings, const std::string &card, std::string_view name) {
  std::string own = fmt::format("card.{}.{}", card, name);
  return settings.has(own) ? own : fmt::format("card.default.{}", name);
}

std::string chooseCard(const Settings &settings, const Target &target, const std::string &wanted) {
  std::string chosen = "default";
  for (const std::string &card : Card::names(settings))
    if (settings.text(keyOf(settings, card, "target")) == target.facts().name) {
      if (card == wanted)
        return card;
      if (chosen == "default" || settings.flag(keyOf(settings, card, "is-default")))
        chosen = card;
    }
  return chosen;
}

} // namespace

std::span<const Card::Figure> Card::fittedFigures() {
  static constexpr std::array<Figure, 8> Figures = {
      {{"launch-ns", &Card::launchNs, 1, LargestFigure},
       {"latency-ns", &Card::latencyNs, 1, 50'000},
       {"read-permille", &Card::readPermille, 1, Permille},
       {"write-permille", &Card::writePermille, 1, Permille},
       {"atomic-permille", &Card::atomicPermille, 1, Permille},
       {"cache-bytes-per-kilocycle", &Card::cacheBytesPerKilocycle, Permille, 64'000},
       {"loaded-clock-permille", &Card::loadedClockPermille, 1, Permille},
       {"fetch-miss-ns", &Card::fetchMissNs, 1, LargestFigure}}};
  return Figures;
}

std::vector<std::string> Card::names(const Settings &settings) {
  constexpr std::string_view Suffix = ".target";
  std::vector<std::string> all;
  for (const std::string &key : settings.keysUnder("card"))
    if (key.ends_with(Suffix) && !key.starts_with("default."))
      all.push_back(key.substr(0, key.size() - Suffix.size()));
  return all;
}

Card::Card(const Settings &settings, const Target &target, const std::string &wanted)
    : name(chooseCard(settings, target, wanted)) {
  auto number = [&](std::string_view figure, int least = 1, int most = LargestFigure) {
    std::string key = keyOf(settings, name, figure);
    if (settings.number(key) < least || settings.number(key) > most)
      throw InputError("rules", fmt::format("'{}' must be from {} to {}", figure, least, most),
                       settings.origin(key));
    return settings.number(key);
  };
  computeUnits = number("compute-units");
  peakMhz = number("peak-mhz");
  peakGbPerSecond = number("peak-gb-per-second");
  for (const Figure &figure : fittedFigures())
    this->*figure.member = number(figure.key, figure.least, figure.most);
}

int Card::latencyCycles() const {
  constexpr double NanosecondsInOneMicrosecond = 1000;
  return static_cast<int>(std::lround(latencyNs * peakMhz / NanosecondsInOneMicrosecond));
}

} // namespace gcnweave
