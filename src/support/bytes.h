// Numbers and records in the bytes of a little-endian file, and changes to those bytes.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace gcnweave {

static_assert(std::endian::native == std::endian::little);

/// Whether [offset, offset + size) lies within `total` bytes, whatever a damaged file says.
constexpr bool liesWithin(uint64_t offset, uint64_t size, uint64_t total) {
  return offset <= total && size <= total - offset;
}

template <class Record> Record load(std::string_view bytes, uint64_t offset) {
  if (!liesWithin(offset, sizeof(Record), bytes.size()))
    throw std::out_of_range("a read past the end of a file");
  Record record;
  std::memcpy(&record, bytes.data() + offset, sizeof(Record));
  return record;
}

template <class Record> void store(std::string &bytes, uint64_t offset, const Record &record) {
  if (!liesWithin(offset, sizeof(Record), bytes.size()))
    throw std::out_of_range("a write past the end of a file");
  std::memcpy(bytes.data() + offset, &record, sizeof(Record));
}

template <class Record> void append(std::string &bytes, const Record &record) {
  bytes.append(reinterpret_cast<const char *>(&record), sizeof(Record));
}

template <class Record> std::vector<Record> loadAll(std::string_view bytes) {
  std::vector<Record> records;
  for (size_t at = 0; at + sizeof(Record) <= bytes.size(); at += sizeof(Record))
    records.push_back(load<Record>(bytes, at));
  return records;
}

/// Takes the place of `length` bytes.
struct Patch {
  uint64_t offset, length;
  std::string bytes;
};

template <class Record> Patch patchOf(uint64_t offset, const Record &record) {
  Patch patch{offset, sizeof(Record), ""};
  append(patch.bytes, record);
  return patch;
}

/// What makes up the patched bytes. The patches are in order, and do not overlap.
inline std::vector<std::string_view> piecesOf(std::string_view bytes,
                                              std::span<const Patch> patches) {
  std::vector<std::string_view> pieces;
  uint64_t copied = 0;
  for (const Patch &patch : patches) {
    pieces.insert(pieces.end(), {bytes.substr(copied, patch.offset - copied), patch.bytes});
    copied = patch.offset + patch.length;
  }
  pieces.push_back(bytes.substr(copied));
  return pieces;
}

} // namespace gcnweave
