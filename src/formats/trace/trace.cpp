#include "formats/trace/trace.h"

#include "mc/disassembly.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr int LongestInstruction = 16;

/// Symbols and branch targets are numbers in a trace.
bool isSameInTrace(const Instruction &written, const Instruction &traced) {
  if (written.kind() == Kind::Branch || written.desc->symbolUse != SymbolUse::None)
    return written.desc->mnemonic == traced.desc->mnemonic;
  return isSameOperation(written, traced);
}

} // namespace

Trace::Trace(const Source &source, const std::string &mcpu)
    : name(source.name()), kernels(readTrace(source)), file(decode(mcpu)) {}

void Trace::write(const TracedKernel &kernel, std::string &text) {
  int line = kernel.rows.front().line;
  auto add = [&](const std::string &statement) {
    text += statement + "\n";
    lines.push_back(line);
  };
  auto label = [&](const TraceRow &row) { return fmt::format(".Lrow{}", row.line); };
  std::string symbol = kernel.name.empty() ? fmt::format("row{}", line) : kernel.name;
  // Two code objects may hold kernels of one name.
  if (std::ranges::count(kernels, kernel.name, &TracedKernel::name) > 1)
    symbol += fmt::format(".row{}", line);
  add(fmt::format(".type \"{}\",@function", symbol));
  add(fmt::format("\"{}\":", symbol));
  std::string nowhere = fmt::format(".Lnowhere{}", line);
  for (const TraceRow &row : kernel.rows) {
    line = row.line;
    std::string statement = row.instruction;
    if (std::optional<NumericBranch> branch = numericBranch(statement)) {
      auto target = std::ranges::lower_bound(kernel.rows, row.address + branch->bytes, {},
                                             &TraceRow::address);
      bool ran = target != kernel.rows.end() && target->address == row.address + branch->bytes;
      statement = branch->mnemonic + " " + (ran ? label(*target) : nowhere);
    }
    add(label(row) + ": " + statement);
    const TraceRow *next = &row == &kernel.rows.back() ? nullptr : &row + 1;
    bool isBranch = statement != row.instruction;
    int64_t gap = next ? next->address - row.address - WordBytes : 0;
    // A gap follows a branch. It keeps its size modulo a fetch, which the model depends on.
    for (int64_t left = (gap - 1) % FetchBytes + 1; isBranch && left > 0; left -= WordBytes)
      add(std::string(EndOfProgram));
    if (!isBranch && gap >= LongestInstruction)
      add(std::string(EndOfProgram));
  }
  add(nowhere + ": " + std::string(EndOfProgram));
}

AsmFile Trace::decode(const std::string &mcpu) {
  if (mcpu.empty())
    throw InputError("usage", "a trace names no target; give --mcpu", {name});
  std::string text;
  for (const TracedKernel &kernel : kernels)
    write(kernel, text);
  try {
    return {Source(name, text), mcpu};
  } catch (const InputError &error) {
    Diagnostic diagnostic = error.diagnostic();
    if (diagnostic.at.line > 0)
      diagnostic.at.line = lineInTrace(diagnostic.at.line);
    throw InputError("trace", diagnostic.message, diagnostic.at);
  }
}

Measurements Trace::match(size_t kernel, const AsmFile &other, const Function &function) const {
  bool isOwnProgram = other.source.text() == file.source.text();
  const std::vector<Instruction> &traced = file.functions.at(kernel).code;
  Measurements measurements(function.code.size());
  std::map<int, const TraceRow *> byLine;
  for (const TraceRow &row : kernels[kernel].rows)
    byLine[row.line] = &row;
  for (size_t i = 0; i < traced.size(); ++i) {
    // What fills a gap comes after the row whose line it has.
    auto found = byLine.extract(lineInTrace(file.lineOf(traced[i])));
    if (!found)
      continue;
    const TraceRow &row = *found.mapped();
    auto written = std::ranges::partition_point(function.code, [&](const Instruction &candidate) {
      return candidate.address + candidate.desc->size() <= row.address;
    });
    // The assembler pads up to an aligned label with nops, which run like any other.
    if (!isOwnProgram && traced[i].kind() == Kind::Nop && written != function.code.end() &&
        written->address > row.address)
      continue;
    if (isOwnProgram)
      written = function.code.begin() + static_cast<ptrdiff_t>(i);
    else if (written == function.code.end() || written->address != row.address ||
             !isSameInTrace(*written, traced[i]))
      throw InputError(
          "trace",
          fmt::format("the trace is of other code: line {} of {} has '{}' here", row.line, name,
                      row.instruction),
          other.locate(written == function.code.end() ? function.code.back() : *written));
    measurements[written - function.code.begin()] = &row;
  }
  return measurements;
}

std::map<const Function *, Measurements> Trace::measurementsOf(const AsmFile &other) const {
  std::map<const Function *, Measurements> all;
  for (size_t i = 0; i < kernels.size(); ++i) {
    auto function = std::ranges::find(other.functions, file.functions.at(i).name, &Function::name);
    if (kernels.size() == 1 && other.functions.size() == 1)
      function = other.functions.begin();
    if (function != other.functions.end())
      all[&*function] = match(i, other, *function);
  }
  if (all.empty())
    throw InputError("trace",
                     fmt::format("the trace is of other code: it measured '{}'", kernels[0].name),
                     {other.source.name()});
  return all;
}

} // namespace gcnweave
