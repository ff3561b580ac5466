// A table of launches that a user has timed, with the code of each.
#pragma once

#include "driver/analyzed_file.h"
#include "formats/trace/table.h"

#include <deque>

namespace gcnweave {

struct TimedLaunch {
  /// In its table.
  int line;
  double microseconds;
  /// The launches of one kernel share it.
  const Analyses *kernel;
  const Costs *costs;
  Launches launches;
  LaunchRun run;
};

class TimedLaunches {
public:
  explicit TimedLaunches(const Config &config);

  /// Whether the file starts with the heads of such a table.
  static bool isTable(const Source &source);
  /// Throws InputError.
  void add(const Source &source);

  std::deque<TimedLaunch> all;

private:
  const AnalyzedFile &open(const std::string &path, const std::string &kernel);
  void add(const Table &table, const Record &record, const std::string &folder);

  const Config &config;
  /// Selects every kernel, and asks for no launch.
  Config forReading;
  std::map<std::pair<std::string, std::string>, std::unique_ptr<AnalyzedFile>> files;
};

} // namespace gcnweave
