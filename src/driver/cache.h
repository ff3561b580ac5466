// Results on disk, under XDG_CACHE_HOME. Any number of processes may use it at once. Whatever goes
// wrong with it is a miss, never an error.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gcnweave {

/// A digest of the parts, in hexadecimal.
std::string digestOf(const std::vector<std::string_view> &parts);

class Cache {
public:
  using Entry = std::vector<std::string>;

  struct Stats {
    uint64_t entries = 0;
    uint64_t bytes = 0;
  };

  /// Reads XDG_CACHE_HOME or HOME, and GCNWEAVE_CACHE_MB. Throws InputError if that is no number.
  Cache();

  std::optional<Entry> load(const std::string &key) const;
  /// Removes the least recently used entries if the cache has grown past its limit.
  void store(const std::string &key, const Entry &entry) const;
  Stats stats() const;
  void clear() const;

  /// Empty if the user has no home.
  std::string directory;
  uint64_t limitBytes;

private:
  void trim() const;
};

} // namespace gcnweave
