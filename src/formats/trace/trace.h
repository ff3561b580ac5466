// A thread trace as a program, and its figures laid over the functions that it measured.
#pragma once

#include "formats/assembly/file.h"
#include "formats/trace/statistics.h"

#include <map>

namespace gcnweave {

/// By instruction. Null where it never ran.
using Measurements = std::vector<const TraceRow *>;

class Trace {
public:
  /// Throws InputError.
  Trace(const Source &source, const std::string &mcpu);

  /// What ran, as assembly. Where the trace has a gap, the program ends.
  const Source &program() const { return file.source; }
  /// The line of the trace that a line of the program comes from.
  int lineInTrace(int line) const { return lines.at(line - 1); }
  /// By function. Throws InputError, which names the first instruction that differs.
  std::map<const Function *, Measurements> measurementsOf(const AsmFile &other) const;

private:
  AsmFile decode(const std::string &mcpu);
  void write(const TracedKernel &kernel, std::string &text);
  Measurements match(size_t kernel, const AsmFile &other, const Function &function) const;

  std::string name;
  std::vector<TracedKernel> kernels;
  std::vector<int> lines;
  AsmFile file;
};

} // namespace gcnweave
