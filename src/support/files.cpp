#include "support/files.h"

#include <array>
#include <cstdio>
#include <cstring>
#include <fmt/core.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>
#include <memory>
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

void writeStream(const std::string &path, std::string_view text) {
  FileHandle file = openFile(path, "wb", stdout);
  if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
      std::fflush(file.get()) != 0)
    cannotWrite(path, std::strerror(errno));
}

} // namespace

Source readFile(const std::string &path) {
  std::string name = path == "-" ? "<stdin>" : path;
  auto tooLarge = [&] {
    return InputError("limit", fmt::format("the file is over {} MiB", LargestInputBytes >> 20),
                      {name});
  };
  if (uint64_t size = 0; !fs::file_size(path, size) && size > LargestInputBytes)
    throw tooLarge();
  FileHandle file = openFile(path, "rb", stdin);
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (file && !std::feof(file.get()) && !std::ferror(file.get())) {
    text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (text.size() > LargestInputBytes)
      throw tooLarge();
  }
  if (!file || std::ferror(file.get()))
    throw InputError("input", fmt::format("cannot read: {}", std::strerror(errno)), {name});
  return {name, std::move(text)};
}

void writeFile(const std::string &path, std::string_view text) {
  fs::file_status old;
  bool exists = path != "-" && !fs::status(path, old);
  if (path == "-" || (exists && !fs::is_regular_file(old)))
    return writeStream(path, text);

  // Replace what a link points to, and keep the file's permissions.
  llvm::SmallString<256> target(path);
  if (exists && (fs::real_path(path, target) || access(path.c_str(), W_OK) != 0))
    cannotWrite(path, std::strerror(errno));
  auto temporary = fs::TempFile::create(target + ".tmp%%%%%%");
  if (!temporary)
    cannotWrite(path, llvm::toString(temporary.takeError()));
  llvm::raw_fd_ostream out(temporary->FD, /*shouldClose=*/false);
  out << text;
  out.flush();
  std::error_code failure = out.error();
  out.clear_error();
  if (!failure && exists)
    failure = fs::setPermissions(temporary->FD, old.permissions());
  if (failure) {
    llvm::consumeError(temporary->discard());
    cannotWrite(path, failure.message());
  }
  if (llvm::Error error = temporary->keep(target))
    cannotWrite(path, llvm::toString(std::move(error)));
}

} // namespace gcnweave
