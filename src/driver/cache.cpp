// An entry is one file: a line with the format's version, a line with the digest of the key and
// the rest, and then each part as its length, a newline and its bytes.
#include "driver/cache.h"

#include "support/files.h"
#include "support/process.h"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>
#include <llvm/Support/FileSystem.h>

namespace gcnweave {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view Header = "gcnweave-cache 1\n";
constexpr uint64_t DefaultMegabytes = 256;
constexpr size_t DigestLength = 64;

struct Stored {
  fs::file_time_type used;
  uint64_t bytes;
  fs::path path;
};

/// Only what we wrote: entries, and the temporary files of a writer that was killed.
std::vector<Stored> list(const std::string &directory) {
  std::vector<Stored> all;
  std::error_code failure, gone;
  for (fs::directory_iterator it(directory, failure); !failure && it != fs::directory_iterator();
       it.increment(failure)) {
    std::string stem = it->path().stem();
    if (stem.size() != DigestLength || !std::ranges::all_of(stem, llvm::isHexDigit))
      continue;
    if (uint64_t bytes = it->file_size(gone); !gone)
      all.push_back({it->last_write_time(gone), bytes, it->path()});
  }
  return all;
}

} // namespace

std::string digestOf(const std::vector<std::string_view> &parts) {
  llvm::BLAKE3 hasher;
  for (std::string_view part : parts) {
    hasher.update(std::to_string(part.size()) + ":");
    hasher.update(llvm::StringRef(part));
  }
  return llvm::toHex(hasher.final(), /*LowerCase=*/true);
}

Cache::Cache() {
  if (std::string base = environmentValue("XDG_CACHE_HOME"); base.starts_with('/'))
    directory = base + "/gcnweave/results";
  else if (!environmentValue("HOME").empty())
    directory = environmentValue("HOME") + "/.cache/gcnweave/results";
  uint32_t megabytes = DefaultMegabytes;
  if (std::string given = environmentValue("GCNWEAVE_CACHE_MB");
      !given.empty() && llvm::StringRef(given).getAsInteger(10, megabytes))
    throw InputError("usage", "GCNWEAVE_CACHE_MB is not a whole number of megabytes");
  limitBytes = uint64_t{megabytes} << 20;
}

std::optional<Cache::Entry> Cache::load(const std::string &key) const {
  std::string path = directory + "/" + key, text;
  std::error_code ignored;
  if (directory.empty() || !fs::is_regular_file(path, ignored))
    return std::nullopt;
  try {
    text = readFile(path).text();
  } catch (const InputError &) {
    return std::nullopt;
  }
  size_t start = Header.size() + DigestLength + 1;
  if (!text.starts_with(Header) || text.size() < start)
    return std::nullopt;
  std::string_view rest = std::string_view(text).substr(start);
  if (text.compare(Header.size(), DigestLength, digestOf({key, rest})) != 0)
    return std::nullopt;
  Entry entry;
  while (!rest.empty()) {
    size_t length = 0;
    size_t digits =
        std::from_chars(rest.data(), rest.data() + rest.size(), length).ptr - rest.data();
    if (digits == 0 || length >= rest.size() - digits)
      return std::nullopt;
    entry.emplace_back(rest.substr(digits + 1, length));
    rest.remove_prefix(digits + 1 + length);
  }
  fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
  return entry;
}

void Cache::store(const std::string &key, const Entry &entry) const {
  std::string body;
  for (const std::string &part : entry)
    body += std::to_string(part.size()) + "\n" + part;
  if (directory.empty() || body.size() > limitBytes)
    return;
  std::error_code ignored;
  // An entry holds a kernel, which may be private. An earlier release left the folder open to all.
  ignored = llvm::sys::fs::create_directories(directory, true, llvm::sys::fs::owner_all);
  fs::permissions(directory, fs::perms::owner_all, ignored);
  try {
    writeFile(directory + "/" + key, std::string(Header) + digestOf({key, body}) + "\n" + body,
              Audience::OwnerAlone);
  } catch (const InputError &) {
    return;
  }
  trim();
}

void Cache::trim() const {
  std::vector<Stored> all = list(directory);
  std::ranges::sort(all, std::greater{}, &Stored::used);
  uint64_t total = 0;
  std::error_code ignored;
  for (const Stored &stored : all)
    if (total += stored.bytes; total > limitBytes)
      fs::remove(stored.path, ignored);
}

Cache::Stats Cache::stats() const {
  Stats stats;
  for (const Stored &stored : list(directory))
    stats = {stats.entries + 1, stats.bytes + stored.bytes};
  return stats;
}

void Cache::clear() const {
  for (const Stored &stored : list(directory))
    if (std::error_code failure; !fs::remove(stored.path, failure) && failure)
      throw InputError("output", "cannot remove: " + failure.message(), {stored.path});
}

} // namespace gcnweave
