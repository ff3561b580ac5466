#include "support/samples.h"

#include "support/testing.h"

#include <sstream>

namespace gcnweave::test {

std::string Sample::name() const { return row.at("file").substr(0, row.at("file").size() - 2); }
std::string Sample::text() const { return readText("samples/" + row.at("file")); }

std::string Sample::identifier() const {
  std::string text = name();
  std::ranges::replace(text, '-', '_');
  return text;
}

std::string Sample::option(const std::string &key) const {
  std::istringstream words(row.at("options"));
  for (std::string word; words >> word;)
    if (word.starts_with(key + "=") || word.starts_with("-D" + key + "="))
      return word.substr(word.find('=') + 1);
  return "";
}

Request Sample::request() const {
  Request request;
  request.dynamicLds = number("dynamic_lds_bytes");
  request.jobs = 1;
  return request;
}

std::vector<std::map<std::string, std::string>> readTable(const std::string &relativePath) {
  std::istringstream lines(readText(relativePath));
  std::string header;
  std::getline(lines, header);
  std::vector<std::map<std::string, std::string>> rows;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream names(header), cells(line);
    rows.emplace_back();
    for (std::string name; std::getline(names, name, '\t');)
      std::getline(cells, rows.back()[name], '\t');
  }
  return rows;
}

std::vector<Sample> allSamples() {
  std::vector<Sample> samples;
  for (auto &row : readTable("samples/MANIFEST.tsv"))
    samples.push_back({std::move(row)});
  return samples;
}

Sample sampleNamed(std::string_view part) {
  for (const Sample &sample : allSamples())
    if (sample.name().find(part) != std::string::npos)
      return sample;
  throw std::logic_error("no such sample");
}

} // namespace gcnweave::test
