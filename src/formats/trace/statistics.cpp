// A spreadsheet may have saved the file again: with other separators, quotes and line ends, with
// its rows or columns in another order, and with groups of digits.
#include "formats/trace/statistics.h"

#include "formats/trace/whole_number.h"
#include "support/diagnostic.h"
#include "support/text.h"

#include <boost/tokenizer.hpp>
#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <map>
#include <optional>
#include <span>

namespace gcnweave {
namespace {

struct Record {
  int line;
  std::vector<std::string> fields;
};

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

std::vector<Record> recordsOf(const Source &source, int first) {
  std::string_view heads = source.lineText(first);
  char separator = std::ranges::max(std::string_view(",;\t"), {},
                                    [&](char c) { return std::ranges::count(heads, c); });
  boost::escaped_list_separator<char> dialect("", std::string(1, separator), "\"");
  std::vector<Record> records;
  for (int line = first; line <= source.lineCount(); ++line) {
    int start = line;
    std::string text(source.lineText(line));
    for (auto quotes = std::ranges::count(text, '"'); quotes % 2 != 0;) {
      if (++line > source.lineCount())
        throw InputError("trace", "a quotation mark is not closed", {source.name(), start});
      quotes += std::ranges::count(source.lineText(line), '"');
      text += source.lineText(line);
    }
    for (const char *space : {"\u00a0", "\u202f"})
      text = llvm::join(llvm::split(text, space), " ");
    boost::tokenizer fields(text, dialect);
    records.push_back({start, {fields.begin(), fields.end()}});
  }
  return records;
}

class Table {
public:
  Table(const Source &source, const Record &heads) : source(source) {
    for (size_t i = 0; i < heads.fields.size(); ++i) {
      std::string name = lowered(heads.fields[i]);
      std::erase_if(name, [](unsigned char c) { return std::isalpha(c) == 0; });
      columns.emplace(name, i);
    }
  }

  bool has(const std::string &column) const { return columns.contains(column); }

  std::string_view text(const Record &record, const std::string &column) const {
    if (!has(column) || columns.at(column) >= record.fields.size())
      fail(record, fmt::format("the row has no '{}'", column));
    return trim(record.fields[columns.at(column)]);
  }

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
      if (has(column) && columns.at(column) < record.fields.size())
        marks.learnFrom(readWholeNumber(text(record, column)));
  }

  [[noreturn]] void fail(const Record &record, const std::string &message) const {
    throw InputError("trace", message,
                     {source.name(), record.line, 1, std::string(source.lineText(record.line))});
  }

private:
  const Source &source;
  std::map<std::string, size_t> columns;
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
  std::vector<Record> records = recordsOf(source, *heads);
  Table table(source, records.front());
  for (const Record &record : std::span(records).subspan(1))
    table.learnMarksFrom(record);
  // By code object and address. A name comes before the instruction that it labels.
  std::map<std::tuple<int64_t, int64_t, bool>, const Record *> sorted;
  for (const Record &record : std::span(records).subspan(1)) {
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
