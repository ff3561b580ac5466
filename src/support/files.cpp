#include "support/files.h"

#include "support/process.h"
#include "support/text.h"

#include <array>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>
#include <memory>
#include <sys/mman.h>
#include <unistd.h>

namespace gcnweave {
namespace {

namespace fs = llvm::sys::fs;
using FileHandle = std::unique_ptr<FILE, int (*)(FILE *)>;

FileHandle openFile(const std::string &path, const char *mode, FILE *standard) {
  if (path == "-")
    return {standard, [](FILE *) { return 0; }};
  return {std::fopen(path.c_str(), mode), &std::fclose};
}

[[noreturn]] void cannotWrite(const std::string &path, const std::string &why) {
  throw InputError("output", "cannot write: " + why, {path == "-" ? "<stdout>" : path});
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
  FileHandle file = openFile(path, "rb", stdin);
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

void writeStream(const std::string &path, std::span<const std::string_view> pieces) {
  FileHandle file = openFile(path, "wb", stdout);
  auto write = [&](std::string_view piece) {
    return piece.empty() || std::fwrite(piece.data(), 1, piece.size(), file.get()) == piece.size();
  };
  if (!file || !std::ranges::all_of(pieces, write) || std::fflush(file.get()) != 0)
    cannotWrite(path, std::strerror(errno));
}

bool isSameFile(const std::string &output, const std::string &input) {
  fs::file_status written, read;
  if (fs::status(output, written)) {
    std::error_code failure;
    auto resolved = [&](const std::string &path) {
      return std::filesystem::weakly_canonical(std::filesystem::absolute(path, failure), failure);
    };
    return input != "-" && resolved(output) == resolved(input) && !failure;
  }
  return fs::is_regular_file(written) &&
         !(input == "-" ? fs::status(STDIN_FILENO, read) : fs::status(input, read)) &&
         fs::equivalent(written, read);
}

/// Returns false, and changes nothing, if the new file cannot have the old one's owner.
bool replaceFile(const std::string &path, const llvm::Twine &target, const fs::file_status *old,
                 std::span<const std::string_view> pieces) {
  int descriptor = -1;
  llvm::SmallString<256> temporary;
  if (std::error_code failure = fs::createUniqueFile(target + ".tmp%%%%%%", descriptor, temporary))
    cannotWrite(path, failure.message());
  llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/true);
  bool owned = !old || !fs::changeFileOwnership(descriptor, old->getUser(), old->getGroup());
  std::error_code failure =
      old ? fs::setPermissions(descriptor, old->permissions()) : std::error_code();
  for (std::string_view piece : pieces)
    out << piece;
  out.close();
  failure = failure ? failure : out.error();
  out.clear_error();
  if (!failure && owned)
    failure = fs::rename(temporary, target);
  if (failure || !owned)
    std::remove(temporary.c_str());
  if (failure)
    cannotWrite(path, failure.message());
  return owned;
}

} // namespace

void refuseToOverwrite(const std::string &output, std::span<const std::string> inputs) {
  for (const std::string &input : inputs)
    if (!output.empty() && output != "-" && isSameFile(output, input))
      throw InputError("usage", fmt::format("writing '{}' would overwrite {}", output,
                                            input == "-" ? "the input" : "'" + input + "'"));
}

Source readFile(const std::string &path) { return Contents(path).asText(); }

Contents::Contents(std::string name, std::string bytes)
    : name(std::move(name)), held(std::move(bytes)) {}

Contents::Contents(const std::string &path) : name(nameOf(path)) {
  constexpr uint64_t SmallestMapped = 16 << 20;
  uint64_t length = 0;
  if (path == "-" || fs::file_size(path, length) || length < SmallestMapped) {
    held = readBytes(path);
    return;
  }
  FileHandle file = openFile(path, "rb", stdin);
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

void writeFile(const std::string &path, std::string_view text) { writeFile(path, {&text, 1}); }

void writeFile(const std::string &path, std::span<const std::string_view> pieces) {
  fs::file_status old;
  bool exists = path != "-" && !fs::status(path, old);
  if (path == "-" || (exists && !fs::is_regular_file(old)))
    return writeStream(path, pieces);

  // Replace what a link points to.
  llvm::SmallString<256> target(path);
  if (exists && (fs::real_path(path, target) || access(path.c_str(), W_OK) != 0))
    cannotWrite(path, std::strerror(errno));
  SignalsHeld untilTheFileIsWhole;
  // Only root can give a file away, so another user's file is written where it is. The attempt has
  // shown that there is room for it.
  if (replaceFile(path, target, exists ? &old : nullptr, pieces))
    return;
  // The pieces may be mapped from that very file.
  std::string whole = join(pieces, "");
  writeStream(path, std::array{std::string_view(whole)});
}

} // namespace gcnweave
