// Fits a card's figures to timed launches.
#pragma once

#include "driver/config.h"

namespace gcnweave {

struct CardFit {
  /// The text of a rules file.
  std::string rules;
  /// The errors before and after, in a line.
  std::string summary;
  /// A table with a row for each launch.
  std::string predictions;
};

/// Throws InputError.
CardFit fitCard(std::span<const Source> tables, const Config &config);

} // namespace gcnweave
