#include "driver/clang.h"

#include "support/diagnostic.h"
#include "support/text.h"

#include <filesystem>

namespace gcnweave {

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
