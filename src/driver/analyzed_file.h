// A parsed file with the analyses, lint findings and model figures of its functions.
#pragma once

#include "driver/config.h"
#include "report/report.h"

#include <memory>

namespace gcnweave {

/// By their places in the file. By default, all.
struct FunctionRange {
  size_t begin = 0, end = SIZE_MAX;

  bool contains(size_t index) const { return begin <= index && index < end; }
};

class AnalyzedFile {
public:
  /// Throws InputError, also if `--kernel` or `--loop` names what the file does not have.
  AnalyzedFile(Source source, const Config &config, FunctionRange among = {});

  /// The findings of the selected functions.
  std::vector<Diagnostic> findings() const;
  /// Runs the model on the selected functions and loops.
  Report report() const;
  /// Of one function, which must be selected. It has no launch yet.
  KernelReport survey(size_t index) const;
  /// Adds what changes to the source would gain. `loop` is the report's latest form.
  void advise(const Analyses &function, const Loop &loop, const KernelReport &kernel,
              LoopReport &report) const;
  bool isSelected(std::string_view loopLabel) const;
  /// A report with no kernels yet.
  Report emptyReport() const;

  const Config &config;
  AsmFile file;
  Costs costs;
  LaunchModel model;
  /// Both by function. The analyses are null for one that is not selected.
  std::vector<std::unique_ptr<Analyses>> analyses;
  std::vector<Findings> lint;
  Surveyor surveyor;

private:
  void checkSelection() const;
  std::vector<std::string> functionNames() const;
  std::set<std::string> usedOptions() const;
};

/// The warning for a file whose target is outside gfx9; empty if it is gfx9. Throws InputError.
std::optional<Diagnostic> foreignTarget(const Source &source, const Config &config,
                                        std::string_view consequence);
Diagnostic foreignTarget(const std::string &file, std::string_view target,
                         std::string_view consequence);

} // namespace gcnweave
