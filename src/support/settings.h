// The values in rules/*.toml, with a user's overrides on top.
#pragma once

#include "support/source.h"

#include <map>
#include <variant>

namespace gcnweave {

/// A flat map from dotted keys to values. The compiled-in files define which keys exist and their
/// types, so a user's file is checked against them and nothing else.
class Settings {
public:
  using List = std::vector<std::string>;
  using Value = std::variant<bool, int, std::string, List>;

  static const Settings &defaults();

  /// Throws InputError on bad TOML, an unknown key, or a value of the wrong type or range.
  void override(const Source &file);
  void set(const std::string &key, Value value) { entries[key] = {std::move(value), {}}; }

  bool has(const std::string &key) const { return entries.contains(key); }
  bool flag(const std::string &key) const { return std::get<bool>(entries.at(key).value); }
  int number(const std::string &key) const { return std::get<int>(entries.at(key).value); }
  const std::string &text(const std::string &key) const {
    return std::get<std::string>(entries.at(key).value);
  }
  const List &list(const std::string &key) const { return std::get<List>(entries.at(key).value); }
  const Location &origin(const std::string &key) const { return entries.at(key).origin; }
  /// The keys below a table, without its name.
  List keysUnder(const std::string &table) const;

  struct Entry {
    Value value;
    Location origin;
  };

private:
  void checkOverride(const std::string &key, const Entry &entry) const;

  std::map<std::string, Entry> entries;
};

} // namespace gcnweave
