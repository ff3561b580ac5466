#include "formats/trace/table.h"

#include "support/diagnostic.h"
#include "support/text.h"

#include <boost/tokenizer.hpp>
#include <llvm/ADT/StringExtras.h>

namespace gcnweave {
namespace {

std::vector<Record> recordsOf(const Source &source, int first, const std::string &check) {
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
        throw InputError(check, "a quotation mark is not closed", {source.name(), start});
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

} // namespace

Table::Table(const Source &source, int headLine, std::string name)
    : records(recordsOf(source, headLine, name)), source(source), check(std::move(name)) {
  for (size_t i = 0; i < records.front().fields.size(); ++i) {
    std::string head = llvm::StringRef(records.front().fields[i]).lower();
    std::erase_if(head, [](unsigned char c) { return std::isalpha(c) == 0; });
    columns.emplace(head, i);
  }
  records.erase(records.begin());
}

std::string_view Table::text(const Record &record, const std::string &column) const {
  if (!has(column) || columns.at(column) >= record.fields.size())
    fail(record, fmt::format("the row has no '{}'", column));
  return textOr(record, column);
}

std::string_view Table::textOr(const Record &record, const std::string &column) const {
  bool isThere = has(column) && columns.at(column) < record.fields.size();
  return isThere ? trim(record.fields[columns.at(column)]) : "";
}

void Table::fail(const Record &record, const std::string &message) const {
  throw InputError(check, message,
                   {source.name(), record.line, 1, std::string(source.lineText(record.line))});
}

} // namespace gcnweave
