// A table with a line of heads. A spreadsheet may have saved it again: with other separators,
// quotes and line ends, and with its rows or columns in another order.
#pragma once

#include "support/source.h"

#include <map>
#include <vector>

namespace gcnweave {

struct Record {
  int line;
  std::vector<std::string> fields;
};

/// A column goes by the letters of its head, in lower case.
class Table {
public:
  /// `check` names its errors. Throws InputError.
  Table(const Source &source, int headLine, std::string check);

  bool has(const std::string &column) const { return columns.contains(column); }
  /// Throws InputError if the row has no such cell.
  std::string_view text(const Record &record, const std::string &column) const;
  /// Empty in that case.
  std::string_view textOr(const Record &record, const std::string &column) const;
  [[noreturn]] void fail(const Record &record, const std::string &message) const;

  /// Below the heads.
  std::vector<Record> records;

private:
  const Source &source;
  std::string check;
  std::map<std::string, size_t> columns;
};

} // namespace gcnweave
