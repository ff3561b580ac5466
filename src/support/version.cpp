#include "support/version.h"

#include <fmt/format.h>
#include <sys/stat.h>

extern const char *const gcnweaveSourceDigest;

namespace gcnweave {

std::string_view versionText() { return GCNWEAVE_VERSION; }

std::string buildIdentity() { return fmt::format("{} {}", versionText(), gcnweaveSourceDigest); }

std::string fileIdentity(const std::string &path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0)
    return path;
  return fmt::format("{} {} {}.{}", path, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

} // namespace gcnweave
