#include "support/diagnostic.h"
#include "support/files.h"

#include <array>
#include <cstdio>
#include <cstring>
#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <sys/mman.h>
#include <unistd.h>

namespace gcnweave {
namespace {

using FileHandle = std::unique_ptr<FILE, int (*)(FILE *)>;

std::mutex recordMutex;
std::optional<std::set<std::string>> recordedReads;

FileHandle openToRead(const std::string &path) {
  if (path == "-")
    return {stdin, [](FILE *) { return 0; }};
  return {std::fopen(path.c_str(), "rb"), &std::fclose};
}

[[noreturn]] void tooLarge(const std::string &name) {
  throw InputError("limit", fmt::format("the file is over {} MiB", LargestInputBytes >> 20),
                   {name});
}

[[noreturn]] void cannotRead(const std::string &name) {
  throw InputError("input", fmt::format("cannot read: {}", std::strerror(errno)), {name});
}

std::string nameOf(const std::string &path) { return path == "-" ? "<stdin>" : path; }

std::string readBytes(const std::string &path) {
  FileHandle file = openToRead(path);
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (file && !std::feof(file.get()) && !std::ferror(file.get())) {
    text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (text.size() > LargestInputBytes)
      tooLarge(nameOf(path));
  }
  if (!file || std::ferror(file.get()))
    cannotRead(nameOf(path));
  return text;
}

/// Only a regular file can be lost.
std::optional<llvm::sys::fs::UniqueID> regularFileAt(const std::string &path) {
  llvm::sys::fs::file_status status;
  bool isAbsent = static_cast<bool>(path == "-" ? llvm::sys::fs::status(STDIN_FILENO, status)
                                                : llvm::sys::fs::status(path, status));
  if (isAbsent || !llvm::sys::fs::is_regular_file(status))
    return std::nullopt;
  return status.getUniqueID();
}

} // namespace

void startRecordingReads() {
  std::scoped_lock lock(recordMutex);
  recordedReads.emplace();
}

void recordRead(const std::string &path) {
  std::scoped_lock lock(recordMutex);
  if (recordedReads)
    recordedReads->insert(path);
}

void refuseToOverwriteInputs(std::span<const std::string> outputs, const std::string &renewed) {
  std::map<llvm::sys::fs::UniqueID, std::string> atRisk;
  for (const std::string &output : outputs)
    if (auto file = regularFileAt(output); file && output != "-")
      atRisk.emplace(*file, output);
  std::scoped_lock lock(recordMutex);
  if (atRisk.empty() || !recordedReads)
    return;
  for (const std::string &input : *recordedReads)
    if (auto file = regularFileAt(input); file && input != renewed && atRisk.contains(*file))
      throw InputError("usage", fmt::format("writing '{}' would overwrite {}", atRisk.at(*file),
                                            input == "-" ? "the input" : "'" + input + "'"));
}

Source readFile(const std::string &path) { return Contents(path).asText(); }

Contents::Contents(std::string name, std::string bytes)
    : name(std::move(name)), held(std::move(bytes)) {}

Contents::Contents(const std::string &path) : name(nameOf(path)) {
  constexpr uint64_t SmallestMapped = 16 << 20;
  recordRead(path);
  uint64_t length = 0;
  if (path == "-" || llvm::sys::fs::file_size(path, length) || length < SmallestMapped) {
    held = readBytes(path);
    return;
  }
  FileHandle file = openToRead(path);
  void *start =
      file ? mmap(nullptr, length, PROT_READ, MAP_PRIVATE, fileno(file.get()), 0) : MAP_FAILED;
  if (start == MAP_FAILED)
    cannotRead(name);
  size = length;
  mapping = {static_cast<char *>(start), [length](char *bytes) { munmap(bytes, length); }};
}

void Contents::release() const {
  if (mapping)
    madvise(mapping.get(), size, MADV_DONTNEED);
}

Source Contents::asText() const {
  if (bytes().size() > LargestInputBytes)
    tooLarge(name);
  Source source(name, std::string(bytes()));
  release();
  return source;
}

} // namespace gcnweave
