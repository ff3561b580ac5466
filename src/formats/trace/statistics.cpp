#include "formats/trace/statistics.h"

#include "formats/trace/table.h"
#include "formats/trace/whole_number.h"
#include "support/diagnostic.h"
#include "support/text.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <map>
#include <optional>
#include <span>

namespace gcnweave {
namespace {

std::string lowered(std::string_view text) { return llvm::StringRef(text).lower(); }

/// The line of the heads, which a title may precede.
std::optional<int> headLine(const Source &source) {
  constexpr int MostTitleLines = 10;
  for (int line = 1; line <= std::min(source.lineCount(), MostTitleLines + 1); ++line)
    if (std::string text = lowered(source.lineText(line));
        contains(text, "vaddr") && contains(text, "hitcount") && contains(text, "instruction"))
      return line;
  return std::nullopt;
}

class StatisticsTable : public Table {
public:
  using Table::Table;

  int64_t number(const Record &record, const std::string &column) const {
    std::string_view cell = text(record, column);
    WholeNumber read = readWholeNumber(cell);
    if (read.asGrouped && read.asDecimal &&
        marks.groups.contains(read.mark) != marks.decimal.contains(read.mark))
      return *(marks.groups.contains(read.mark) ? read.asGrouped : read.asDecimal);
    if (read.asGrouped && read.asDecimal)
      fail(record, fmt::format("its '{}' is '{}', which may be {} or {}; save numbers without "
                               "groups of digits or decimals",
                               column, cell, *read.asDecimal, *read.asGrouped));
    if (!read.asGrouped && !read.asDecimal)
      fail(record, fmt::format("its '{}' is not a whole number: '{}'", column,
                               cell.substr(0, LongestNumber)));
    if (read.mayBeRounded && column == "vaddr")
      fail(record, fmt::format("its address '{}' has lost digits; save numbers in full", cell));
    return *(read.asGrouped ? read.asGrouped : read.asDecimal);
  }

  /// A cell that has one meaning shows what its mark means in this file.
  void learnMarksFrom(const Record &record) {
    for (const char *column : {"codeobj", "vaddr", "hitcount", "latency", "stall", "idle"})
      if (has(column))
        marks.learnFrom(readWholeNumber(textOr(record, column)));
  }

private:
  NumberMarks marks;
};

} // namespace

bool isTrace(const Source &source) { return headLine(source).has_value(); }

std::vector<TracedKernel> readTrace(const Source &source) {
  std::optional<int> heads = headLine(source);
  if (!heads)
    throw InputError("trace",
                     "it lacks the heads Vaddr, Instruction and Hitcount of a thread trace",
                     {source.name()});
  StatisticsTable table(source, *heads, "trace");
  for (const Record &record : table.records)
    table.learnMarksFrom(record);
  // By code object and address. A name comes before the instruction that it labels.
  std::map<std::tuple<int64_t, int64_t, bool>, const Record *> sorted;
  for (const Record &record : table.records) {
    if (std::ranges::all_of(record.fields, [](auto &field) { return trim(field).empty(); }))
      continue;
    std::tuple key(table.has("codeobj") ? table.number(record, "codeobj") : 0,
                   table.number(record, "vaddr"),
                   !table.text(record, "instruction").starts_with(';'));
    if (!sorted.emplace(key, &record).second)
      table.fail(record, "an earlier row has the same address");
  }
  std::vector<TracedKernel> kernels;
  int64_t object = 0, start = 0;
  for (const auto &[key, record] : sorted) {
    auto [inObject, address, isInstruction] = key;
    std::string_view text = table.text(*record, "instruction");
    if (!isInstruction || kernels.empty() || inObject != object) {
      kernels.push_back({isInstruction ? "" : std::string(trim(text.substr(1))), {}});
      object = inObject;
      start = address;
    }
    if (int64_t hits = table.number(*record, "hitcount"); isInstruction && hits > 0)
      kernels.back().rows.push_back({record->line, address - start, std::string(text), hits,
                                     table.number(*record, "latency") +
                                         (table.has("idle") ? table.number(*record, "idle") : 0)});
  }
  std::erase_if(kernels, [](const TracedKernel &kernel) { return kernel.rows.empty(); });
  if (kernels.empty())
    throw InputError("trace", "no instruction in it ran", {source.name()});
  return kernels;
}

} // namespace gcnweave
