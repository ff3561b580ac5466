#include "support/diagnostic.h"
#include "support/files.h"
#include "support/process.h"
#include "support/text.h"

#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <fmt/format.h>
#include <linux/limits.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/raw_ostream.h>
#include <random>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace gcnweave {
namespace {

namespace fs = std::filesystem;
using Pieces = std::span<const std::string_view>;

constexpr mode_t ReadBits = 0444, OwnerMode = 0600, FileMode = 0666, ProgramMode = 0777;
constexpr const char *AccessControlList = "system.posix_acl_access";

[[noreturn]] void cannotWrite(const std::string &path,
                              const std::string &why = std::strerror(errno)) {
  throw InputError("output", "cannot write: " + why, {path == "-" ? "<stdout>" : path});
}

/// Where a path leads.
struct Destination {
  /// No link. It need not exist.
  fs::path file;
  /// Set for one of our open streams. Opening that anew would lose its position.
  std::optional<int> descriptor = {};
};

Destination follow(const std::string &path) {
  constexpr int MostLinks = 40;
  if (path == "-")
    return {path, STDOUT_FILENO};
  if (path == StandardError)
    return {path, STDERR_FILENO};
  fs::path file = path;
  for (int links = 0; links < MostLinks; ++links) {
    std::error_code failure;
    if (int descriptor = 0; fs::equivalent(file.parent_path(), "/proc/self/fd", failure) &&
                            llvm::to_integer(file.filename().string(), descriptor))
      return {file, descriptor};
    fs::path target = fs::read_symlink(file, failure);
    if (failure)
      return {file};
    file = file.parent_path() / target;
  }
  cannotWrite(path, std::strerror(ELOOP));
}

std::error_code writeAll(int descriptor, Pieces pieces, bool closes) {
  llvm::raw_fd_ostream out(descriptor, closes, /*unbuffered=*/true);
  for (std::string_view piece : pieces)
    out << piece;
  if (closes && descriptor > STDERR_FILENO)
    out.close();
  std::error_code failure = out.error();
  out.clear_error();
  return failure;
}

/// Writes over what is there, and only then cuts off the rest.
std::error_code overwrite(const fs::path &file, Pieces pieces) {
  // The pieces may be mapped from that very file.
  std::string whole = join(pieces, "");
  int descriptor = open(file.c_str(), O_WRONLY | O_CLOEXEC);
  if (descriptor < 0)
    return {errno, std::generic_category()};
  std::error_code failure = writeAll(descriptor, std::array{std::string_view(whole)}, true);
  if (!failure && fs::is_regular_file(file))
    fs::resize_file(file, whole.size(), failure);
  return failure;
}

fs::path temporaryBeside(const fs::path &file) {
  std::string name = file.filename(), ending = fmt::format(".tmp{:08x}", std::random_device()());
  return file.parent_path() / ((name.size() + ending.size() > NAME_MAX ? "long" : name) + ending);
}

/// False if the access control list could not be kept. Other attributes are kept where we may.
bool copyAttributes(const fs::path &from, int to) {
  // The new file may have had one from its folder.
  fremovexattr(to, AccessControlList);
  std::string names(XATTR_LIST_MAX, '\0'), value(XATTR_SIZE_MAX, '\0');
  names.resize(std::max<ssize_t>(listxattr(from.c_str(), names.data(), names.size()), 0));
  for (const std::string &name : split(names, {"\0", 1})) {
    ssize_t size = getxattr(from.c_str(), name.c_str(), value.data(), value.size());
    bool copied = size >= 0 && fsetxattr(to, name.c_str(), value.data(), size, 0) == 0;
    if (!copied && name.starts_with("system."))
      return false;
  }
  return true;
}

bool takeOverAccess(int descriptor, const fs::path &file, const struct stat &old,
                    Audience audience) {
  constexpr int FromReadToExecute = 2;
  mode_t mode = old.st_mode & ALLPERMS;
  if (audience == Audience::Program && (mode & S_IXUSR) == 0)
    mode |= (mode & ReadBits) >> FromReadToExecute;
  return fchown(descriptor, old.st_uid, old.st_gid) == 0 && copyAttributes(file, descriptor) &&
         fchmod(descriptor, mode) == 0;
}

void replaceRegularFile(const std::string &path, const fs::path &file, const struct stat *old,
                        Pieces pieces, Audience audience) {
  SignalsHeld untilTheFileIsWhole;
  fs::path temporary = temporaryBeside(file);
  mode_t mode = old || audience == Audience::OwnerAlone ? OwnerMode
                : audience == Audience::Program         ? ProgramMode
                                                        : FileMode;
  int descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (descriptor < 0)
    cannotWrite(path);
  bool canTakeItsPlace =
      !old || audience == Audience::OwnerAlone || takeOverAccess(descriptor, file, *old, audience);
  std::error_code failure = writeAll(descriptor, pieces, true);
  if (!failure && canTakeItsPlace)
    fs::rename(temporary, file, failure);
  // Only root can give a file away, so another user's is written where it is. Until that is done,
  // the copy is what a kill leaves whole.
  if (!failure && !canTakeItsPlace)
    if (std::error_code halfDone = overwrite(file, pieces))
      cannotWrite(path, fmt::format("{}; the whole result is in '{}'", halfDone.message(),
                                    temporary.string()));
  unlink(temporary.c_str());
  if (failure)
    cannotWrite(path, failure.message());
}

} // namespace

bool isSameFile(const std::string &first, const std::string &second) {
  std::error_code failure;
  auto resolved = [&](const std::string &path) {
    return fs::weakly_canonical(fs::absolute(follow(path).file, failure), failure);
  };
  return !first.empty() && !second.empty() && first != "-" && second != "-" &&
         (fs::equivalent(first, second, failure) ||
          (resolved(first) == resolved(second) && !failure));
}

bool namesStandardOutput(const std::string &path) {
  return follow(path).descriptor == STDOUT_FILENO;
}

Audience audienceLike(const std::string &path) {
  struct stat status{};
  bool runs = path != "-" && stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
              (status.st_mode & S_IXUSR) != 0;
  return runs ? Audience::Program : Audience::Usual;
}

void writeFile(const std::string &path, std::string_view text, Audience audience) {
  writeFile(path, {&text, 1}, audience);
}

void writeFile(const std::string &path, Pieces pieces, Audience audience) {
  Destination to = follow(path);
  struct stat old{};
  bool exists = stat(path.c_str(), &old) == 0;
  if (to.descriptor || (exists && !S_ISREG(old.st_mode))) {
    if (std::error_code failure =
            to.descriptor ? writeAll(*to.descriptor, pieces, false) : overwrite(path, pieces))
      cannotWrite(path, failure.message());
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0)
    cannotWrite(path);
  replaceRegularFile(path, to.file, exists ? &old : nullptr, pieces, audience);
}

} // namespace gcnweave
