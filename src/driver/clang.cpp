#include "driver/clang.h"

#include "support/diagnostic.h"
#include "support/text.h"

#include <charconv>
#include <filesystem>
#include <set>

namespace gcnweave {
namespace {

int firstNumberFrom(const Command &command) {
  std::string text = run(command, {.input = "/dev/null"}).output;
  size_t first = std::min(text.find_first_of("0123456789"), text.size());
  int number = 0;
  std::from_chars(text.data() + first, text.data() + text.size(), number);
  return number;
}

} // namespace

std::string findClang(const std::string &named) {
  const char *fromEnvironment = std::getenv("GCNWEAVE_CLANG");
  std::string wanted = named.empty() && fromEnvironment ? fromEnvironment : named;
  for (const std::string &name :
       wanted.empty() ? Command{"clang-22", "amdclang", "clang"} : Command{wanted})
    if (std::optional<std::string> path = findProgram(name))
      return *path;
  throw InputError("program", "cannot find " + (wanted.empty() ? "clang-22" : wanted) +
                                  "; name a clang with --compiler or GCNWEAVE_CLANG");
}

int versionOfClang(const std::string &clang) { return firstNumberFrom({clang, "-dumpversion"}); }

int versionOfLld(const std::string &lld) {
  return firstNumberFrom({lld, "-flavor", "gnu", "--version"});
}

Command flagsToDumpIr(const std::string &folder) {
  return {"-mllvm", "-print-after=constmerge", "-mllvm", "-ir-dump-directory=" + folder};
}

std::optional<std::string> findDumpedIr(const std::string &folder) {
  // If the pass ran more than once, any of the modules will do: each is the same program.
  std::set<std::string> dumps;
  std::error_code absent;
  for (const auto &entry : std::filesystem::directory_iterator(folder, absent))
    dumps.insert(entry.path());
  return dumps.empty() ? std::nullopt : std::optional(*dumps.rbegin());
}

Command deviceCompileCommand(const std::string &clang, const std::string &mcpu,
                             std::string_view sourceText) {
  Command command = {clang,
                     "-x",
                     "hip",
                     "--cuda-device-only",
                     "--no-gpu-bundle-output",
                     "--offload-arch=" + mcpu,
                     "-O3",
                     "-std=c++17",
                     "-fuse-cuid=none",
                     "-mcode-object-version=5"};
  if (!containsAny(sourceText, {"<hip/", "\"hip/"})) {
    command.insert(command.end(), {"-nogpulib", "-nogpuinc"});
    return command;
  }
  // Debian's headers are older than its clang, which does not look where Debian puts the libraries.
  constexpr std::string_view DebianLibraries = "/usr/lib/" GCNWEAVE_MULTIARCH "/amdgcn/bitcode";
  if (std::error_code absent;
      !std::getenv("ROCM_PATH") && std::filesystem::exists(DebianLibraries, absent))
    command.insert(command.end(), {"-D__AMDGCN_WAVEFRONT_SIZE=64",
                                   "--rocm-device-lib-path=" + std::string(DebianLibraries)});
  return command;
}

} // namespace gcnweave
