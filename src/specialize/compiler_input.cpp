#include "specialize/compiler_input.h"

#include "driver/cache.h"
#include "support/diagnostic.h"
#include "support/files.h"
#include "support/text.h"
#include "support/version.h"

#include <filesystem>
#include <llvm/ADT/StringExtras.h>
#include <set>

namespace gcnweave {
namespace {

namespace fs = std::filesystem;

/// clang writes a rule for make, with a backslash before a space or '#', and with '$' doubled.
std::set<std::string> prerequisitesIn(std::string_view rule) {
  std::set<std::string> paths;
  std::string path;
  for (size_t i = rule.find(':') + 1; i < rule.size(); ++i) {
    if (startsWithAny(rule.substr(i), {"\\ ", "\\#", "$$"}))
      path += rule[++i];
    else if (rule[i] == ' ' || rule[i] == '\n')
      paths.insert(std::exchange(path, ""));
    else
      path += rule[i];
  }
  return paths;
}

/// Any word, or any value of an option, may name a file: a plugin, a library, a list of functions.
void addPathsIn(llvm::StringRef word, std::set<std::string> &paths) {
  paths.insert(word.ltrim('@').str());
  for (; word.contains('='); word = word.split('=').second)
    paths.insert(word.split('=').second.str());
}

std::string digestOfFiles(const std::set<std::string> &paths) {
  constexpr uintmax_t LargestRead = 16 << 20;
  std::string digests;
  for (const std::string &path : paths)
    if (std::error_code absent; fs::is_regular_file(path, absent))
      digests += fs::file_size(path, absent) > LargestRead
                     ? fileIdentity(path)
                     : digestOf({path, Contents(path).bytes()});
  return digestOf({digests});
}

std::string without(llvm::StringRef part, llvm::StringRef text) {
  return llvm::join(llvm::split(text, part), "");
}

} // namespace

std::optional<std::string> digestOfCompilerInput(const Command &compile,
                                                 const TemporaryFolder &folder) {
  auto runWith = [&](const Command &action) {
    Command command = compile;
    command.insert(command.end(), action.begin(), action.end());
    return run(command, {.input = "/dev/null"});
  };
  // The plan has response files, configuration files and the environment worked in.
  Finished plan = runWith({"-S", "-###", "-o", "-"});
  // The driver does not pass -MD on to a compile for the device.
  Finished source =
      runWith({"-E", "-o", "-", "-Xclang", "-dependency-file", "-Xclang", folder / "rule",
               "-Xclang", "-MT", "-Xclang", "kernel", "-Xclang", "-sys-header-deps"});
  if (plan.status != 0 || source.status != 0 || !fs::exists(folder / "rule"))
    return std::nullopt;
  std::set<std::string> paths = prerequisitesIn(readFile(folder / "rule").text());
  for (llvm::StringRef word : llvm::split(plan.errors, '"'))
    addPathsIn(word, paths);
  for (const std::string &word : compile)
    addPathsIn(word, paths);
  std::erase_if(paths, [&](const std::string &path) { return path.starts_with(folder.path()); });
  // The folder in which we run counts only through the files that are found from it.
  std::string flags = without(folder.path(), plan.errors);
  if (!contains(flags, "-debug-info-kind"))
    flags = without("-compilation-dir=" + fs::current_path().string(), flags);
  return digestOf({flags, without(folder.path(), source.output), digestOfFiles(paths)});
}

std::string digestOfCompiler(const std::string &clang) {
  std::error_code absent;
  std::set<std::string> configurations;
  fs::path program = fs::canonical(clang, absent);
  for (const fs::directory_entry &entry : fs::directory_iterator(program.parent_path(), absent))
    if (entry.path().native().ends_with(".cfg"))
      configurations.insert(entry.path());
  std::string variables;
  for (const char *name :
       {"CCC_OVERRIDE_OPTIONS", "CLANG_NO_DEFAULT_CONFIG", "ROCM_PATH", "HIP_PATH"})
    variables += environmentValue(name) + "\n";
  return digestOf({fileIdentity(clang), variables, digestOfFiles(configurations)});
}

} // namespace gcnweave
