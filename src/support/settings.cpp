#include "support/settings.h"

#include "support/embedded.h"
#include "support/spelling.h"
#include "support/text.h"

#include <array>
#include <fmt/core.h>

#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace gcnweave {
namespace {

constexpr int FormatVersion = 1;
constexpr int LargestNumber = 1'000'000;
using Entries = std::map<std::string, Settings::Entry>;

Location locate(const Source &file, const toml::source_position &position) {
  int line = std::clamp(static_cast<int>(position.line), 1, file.lineCount());
  return {file.name(), line, static_cast<int>(position.column), std::string(file.lineText(line))};
}

Settings::Value convert(const toml::node &node, const std::string &key, const Location &at) {
  if (const auto *flag = node.as_boolean())
    return flag->get();
  if (const auto *text = node.as_string())
    return text->get();
  if (const auto *array = node.as_array()) {
    Settings::List list;
    for (const toml::node &item : *array) {
      if (!item.is_string())
        throw InputError("rules", fmt::format("'{}' takes a list of strings", key), at);
      list.push_back(item.as_string()->get());
    }
    return list;
  }
  std::optional<int64_t> number = node.value<int64_t>();
  if (!number || *number < 0 || *number > LargestNumber)
    throw InputError(
        "rules", fmt::format("'{}' is not a whole number from 0 to {}", key, LargestNumber), at);
  return static_cast<int>(*number);
}

void flatten(const toml::table &table, const std::string &prefix, const Source &file,
             Entries &entries) {
  for (const auto &[name, node] : table) {
    std::string key = prefix + std::string(name.str());
    Location at = locate(file, name.source().begin);
    if (const toml::table *inner = node.as_table())
      flatten(*inner, key + ".", file, entries);
    else
      entries[key] = {convert(node, key, at), at};
  }
}

Entries parse(const Source &file) {
  Entries entries;
  try {
    flatten(toml::parse(file.text()), "", file, entries);
  } catch (const toml::parse_error &error) {
    throw InputError("rules", std::string(error.description()), locate(file, error.source().begin));
  }
  if (auto version = entries.extract("version");
      version && version.mapped().value != Settings::Value(FormatVersion))
    throw InputError("rules",
                     fmt::format("this release reads rules that say 'version = {}'", FormatVersion),
                     version.mapped().origin);
  return entries;
}

/// The compiled-in key whose type an override must have: targets inherit from `target.default`,
/// and a table with a key "*" takes any name.
std::string modelKey(const std::string &key, const Entries &entries) {
  if (entries.contains(key))
    return key;
  size_t dot = key.rfind('.');
  if (dot == std::string::npos)
    return key;
  std::string table = key.substr(0, dot);
  if (key.starts_with("target.") && entries.contains(table + ".lds-bytes-per-cycle"))
    return "target.default" + key.substr(dot);
  return table + ".*";
}

} // namespace

const Settings &Settings::defaults() {
  static const Settings compiledIn = [] {
    Settings settings;
    for (const EmbeddedFile &file : embeddedFiles())
      if (file.path.starts_with("rules/"))
        settings.entries.merge(parse({std::string(file.path), std::string(file.text)}));
    return settings;
  }();
  return compiledIn;
}

void Settings::override(const Source &file) {
  for (auto &[key, entry] : parse(file)) {
    checkOverride(key, entry);
    entries[key] = std::move(entry);
  }
}

void Settings::checkOverride(const std::string &key, const Entry &entry) const {
  auto model = entries.find(modelKey(key, entries));
  if (model == entries.end()) {
    auto nearest = std::ranges::min_element(
        entries, {}, [&](const auto &known) { return editDistance(key, known.first); });
    throw InputError("rules",
                     fmt::format("unknown setting '{}'; the nearest is '{}'", key, nearest->first),
                     entry.origin);
  }
  constexpr std::array Types = {"true or false", "a whole number", "a string", "a list of strings"};
  size_t type = model->second.value.index();
  if (entry.value.index() != type)
    throw InputError("rules", fmt::format("'{}' takes {}", key, Types[type]), entry.origin);
}

Settings::List Settings::keysUnder(const std::string &table) const {
  List keys;
  std::string prefix = table + ".";
  for (auto it = entries.lower_bound(prefix); it != entries.end() && it->first.starts_with(prefix);
       ++it)
    if (!it->first.ends_with("*"))
      keys.push_back(it->first.substr(prefix.size()));
  return keys;
}

} // namespace gcnweave
