#include "support/names.h"

#include "support/spelling.h"

#include <algorithm>
#include <cstdlib>
#include <fnmatch.h>
#include <llvm/Demangle/Demangle.h>
#include <map>
#include <set>

namespace gcnweave {
namespace {

constexpr size_t LongestShortName = 72;
/// How much of a long name's start is kept, and how much before the place where it differs.
constexpr size_t KeptStart = 32, KeptContext = 12;
constexpr std::string_view Ellipsis = "...";

/// With its scopes and template arguments, but no return type or parameters.
std::string bareName(const std::string &name) {
  llvm::ItaniumPartialDemangler demangler;
  if (demangler.partialDemangle(name.c_str()) || !demangler.isFunction())
    return name;
  char *text = demangler.getFunctionName(nullptr, nullptr);
  std::string bare = text ? text : name;
  std::free(text);
  return bare;
}

/// Keeps the start, and the part around `place`.
std::string cutAround(const std::string &name, size_t place) {
  if (name.size() <= LongestShortName)
    return name;
  size_t room = LongestShortName - Ellipsis.size();
  if (place + KeptContext < room)
    return name.substr(0, room).append(Ellipsis);
  room -= KeptStart;
  size_t from = std::min(place - KeptContext, name.size() - room);
  std::string text = name.substr(0, KeptStart).append(Ellipsis) + name.substr(from, room);
  return from + room < name.size() ? text.append(Ellipsis) : text;
}

size_t commonLength(const std::string &a, const std::string &b) {
  return std::ranges::mismatch(a, b).in1 - a.begin();
}

} // namespace

std::string demangled(const std::string &name) {
  return name.starts_with("_Z") ? llvm::demangle(name) : name;
}

std::string shortName(const std::string &name) { return cutAround(bareName(name), 0); }

std::vector<std::string> shortNames(std::span<const std::string> names) {
  std::map<std::string, std::set<std::string>> overloads;
  for (const std::string &name : names)
    overloads[bareName(name)].insert(name);
  std::multimap<std::string, std::string> byLongName;
  for (const auto &[bare, all] : overloads)
    for (const std::string &name : all)
      byLongName.emplace(all.size() == 1 ? bare : demangled(name), name);

  // In sorted order, the names that are most like one are its neighbours.
  std::map<std::string, std::string> shortened;
  std::map<std::string, int> uses;
  for (auto it = byLongName.begin(); it != byLongName.end(); ++it) {
    size_t differsAt = it == byLongName.begin() ? 0 : commonLength(it->first, std::prev(it)->first);
    if (std::next(it) != byLongName.end())
      differsAt = std::max(differsAt, commonLength(it->first, std::next(it)->first));
    std::string text = cutAround(it->first, differsAt);
    int use = ++uses[text];
    shortened[it->second] = use == 1 ? text : text + " #" + std::to_string(use);
  }
  std::vector<std::string> result;
  for (const std::string &name : names)
    result.push_back(shortened[name]);
  return result;
}

bool matchesPattern(const std::string &pattern, const std::string &name) {
  auto matches = [&](const std::string &text) {
    return text == pattern || fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
  };
  if (matches(name))
    return true;
  std::string bare = bareName(name);
  return matches(bare) || matches(bare.substr(0, bare.find('<'))) || matches(demangled(name));
}

std::vector<std::string> nearNames(const std::string &pattern, std::span<const std::string> names) {
  constexpr size_t Listed = 3;
  std::string wanted = bareName(pattern).substr(0, LongestShortName);
  std::erase(wanted, '*');
  std::set<std::pair<size_t, std::string>> ranked;
  for (const std::string &name : shortNames(names)) {
    size_t start = name.find(wanted);
    ranked.emplace(
        start == std::string::npos ? 1 + editDistance(wanted, name.substr(0, wanted.size())) : 0,
        name);
  }
  std::vector<std::string> near;
  for (const auto &[distance, name] : ranked)
    if (near.size() < Listed)
      near.push_back(name);
  return near;
}

} // namespace gcnweave
