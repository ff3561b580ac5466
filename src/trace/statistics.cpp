// A spreadsheet may have saved the file again: with other separators, quotes and line ends, with
// its rows or columns in another order, and with groups of digits.
#include "trace/statistics.h"

#include "support/diagnostic.h"
#include "support/text.h"

#include <charconv>
#include <fmt/format.h>
#include <functional>
#include <map>
#include <optional>
#include <regex>
#include <span>

namespace gcnweave {
namespace {

struct Record {
  int line;
  std::vector<std::string> fields;
};

std::string lowered(std::string_view text) {
  std::string result(text);
  for (char &c : result)
    c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return result;
}

/// The line of the heads, which a title may precede.
std::optional<int> headLine(const Source &source) {
  constexpr int MostTitleLines = 10;
  for (int line = 1; line <= std::min(source.lineCount(), MostTitleLines + 1); ++line)
    if (std::string text = lowered(source.lineText(line));
        contains(text, "vaddr") && contains(text, "hitcount") && contains(text, "instruction"))
      return line;
  return std::nullopt;
}

std::string withPlainSpaces(std::string_view line) {
  std::string text(line);
  for (std::string_view space : {"\u00a0", "\u202f"})
    for (size_t at = text.find(space); at != std::string::npos; at = text.find(space, at))
      text.replace(at, space.size(), " ");
  return text;
}

std::vector<Record> recordsOf(const Source &source, int first) {
  std::string_view heads = source.lineText(first);
  char separator = std::ranges::max(std::string_view(",;\t"), {},
                                    [&](char c) { return std::ranges::count(heads, c); });
  std::vector<Record> records;
  bool quoted = false;
  for (int line = first; line <= source.lineCount(); ++line) {
    if (!quoted)
      records.push_back({line, {""}});
    std::vector<std::string> &fields = records.back().fields;
    for (char c : withPlainSpaces(source.lineText(line))) {
      if (c == '"')
        quoted = !quoted;
      else if (c == separator && !quoted)
        fields.emplace_back();
      else
        fields.back() += c;
    }
  }
  if (quoted)
    throw InputError("trace", "a quotation mark is not closed",
                     {source.name(), records.back().line});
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
    constexpr size_t MostCharacters = 24;
    constexpr int64_t Largest = int64_t{1} << 56;
    static const std::regex Grouped(R"(\d{1,3}([,.' ]\d{3})+)"), Whole(R"(\d+([.,]0{1,2})?)");
    std::string digits(text(record, column).substr(0, MostCharacters));
    auto isDigit = [](unsigned char c) { return std::isdigit(c) != 0; };
    bool valid = !digits.empty() && std::ranges::all_of(digits, isDigit);
    if (!valid && std::regex_match(digits, Grouped)) {
      std::erase_if(digits, std::not_fn(isDigit));
      valid = true;
    }
    int64_t value = 0;
    if ((!valid && !std::regex_match(digits, Whole)) ||
        std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc() ||
        value > Largest)
      fail(record, fmt::format("its '{}' is not a whole number: '{}'", column, digits));
    return value;
  }

  [[noreturn]] void fail(const Record &record, const std::string &message) const {
    throw InputError("trace", message,
                     {source.name(), record.line, 1, std::string(source.lineText(record.line))});
  }

private:
  const Source &source;
  std::map<std::string, size_t> columns;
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
