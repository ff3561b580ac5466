// The rows of samples/MANIFEST.tsv.
#pragma once

#include "driver/config.h"

namespace gcnweave::test {

struct Sample {
  std::map<std::string, std::string> row;

  std::string name() const;
  std::string text() const;
  int number(const std::string &column) const { return std::stoi(row.at(column)); }
  /// A `NAME=value` of the options that it was compiled with; empty if there is none.
  std::string option(const std::string &key) const;
  int size(const std::string &key) const { return std::stoi(option(key)); }
  Request request() const;
  /// The name as GoogleTest allows it.
  std::string identifier() const;
};

inline std::ostream &operator<<(std::ostream &out, const Sample &sample) {
  return out << sample.name();
}

std::vector<std::map<std::string, std::string>> readTable(const std::string &relativePath);
std::vector<Sample> allSamples();
Sample sampleNamed(std::string_view part);

} // namespace gcnweave::test
