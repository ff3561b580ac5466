#include "wrapper/compiler.h"

#include "driver/cache.h"
#include "support/diagnostic.h"
#include "support/text.h"
#include "support/version.h"
#include "wrapper/plan.h"

#include <filesystem>
#include <fmt/format.h>
#include <ranges>

namespace gcnweave {
namespace {

namespace fs = std::filesystem;

/// The copies of the wrapper that led to this process, as on PATH.
constexpr const char *ChainVariable = "GCNWEAVE_WRAPPERS";

std::vector<std::string> pathsIn(const char *variable) {
  std::string list = environmentValue(variable);
  std::vector<std::string> paths;
  for (auto path : std::views::split(list, ':'))
    paths.emplace_back(path.begin(), path.end());
  return paths;
}

std::string thisProgram() { return fs::canonical("/proc/self/exe"); }

bool isWrapper(const std::string &path) {
  std::error_code absent;
  return std::ranges::any_of(pathsIn(ChainVariable), [&](const std::string &copy) {
    return fs::equivalent(path, copy, absent);
  });
}

/// Looks along PATH, past whatever makes us stand in under the compiler's own name.
std::optional<std::string> findCompiler(const std::string &name) {
  for (const std::string &folder : pathsIn("PATH"))
    if (std::optional<std::string> found =
            findProgram(contains(name, "/") ? name : (fs::path(".") / folder / name).string());
        found && !isWrapper(*found))
      return found;
  return std::nullopt;
}

bool namesProgram(const std::string &word) {
  return !startsWithAny(word, {"-", "@"}) &&
         !endsWithAny(
             word, {".hip", ".cpp", ".cc", ".cxx", ".c", ".cu", ".o", ".a", ".so", ".s", ".bc"}) &&
         findCompiler(word);
}

/// It changes with the compiler, with gcnweave, and with each file that the flags name.
std::string keyOf(const std::string &compiler, const WrapperSettings &settings) {
  Command paths = splitWords(settings.flags);
  paths.push_back(compiler);
  std::string stamps(buildIdentity());
  for (const std::string &word : paths)
    if (std::error_code absent; fs::is_regular_file(word.substr(word.find('=') + 1), absent))
      stamps += fmt::format(
          " {}", fs::last_write_time(word.substr(word.find('=') + 1)).time_since_epoch().count());
  return digestOf({stamps});
}

} // namespace

bool joinChainOfWrappers() {
  std::string earlier = environmentValue(ChainVariable);
  setenv(ChainVariable, (earlier + ":" + thisProgram()).c_str(), /*replace=*/1);
  return !earlier.empty();
}

RealCommand::RealCommand(Command arguments, const WrapperSettings &settings) {
  // As a compiler launcher, we are given the compiler as the first argument.
  if (arguments.empty() || !namesProgram(arguments[0])) {
    const std::string &named = settings.compiler;
    command = named.empty()         ? Command{"hipcc"}
              : findCompiler(named) ? Command{named}
                                    : splitWords(named);
  }
  command.insert(command.end(), arguments.begin(), arguments.end());
  if (command.size() > 1 &&
      isOneOf(fs::path(command[0]).filename().string(), {"ccache", "sccache"})) {
    cache = command[0];
    command.erase(command.begin());
  }
  std::optional<std::string> compiler = command.empty() ? std::nullopt : findCompiler(command[0]);
  // What was named may be a wrapper, which stands for the next program of its name.
  if (!compiler && !command.empty() && isWrapper(command[0]))
    compiler = findCompiler(fs::path(command[0]).filename());
  if (!compiler)
    throw InputError("program",
                     fmt::format("cannot find the compiler '{}'; name it in GCNWEAVE_HIPCC",
                                 command.empty() ? "" : command[0]));
  command[0] = *compiler;
}

Command RealCommand::asGiven() const {
  Command whole = command;
  if (!cache.empty())
    whole.insert(whole.begin(), cache);
  return whole;
}

Command RealCommand::withCacheOutside(WrapperSettings settings) const {
  if (fs::path(cache).filename() != "ccache")
    return {};
  settings.compiler = command[0];
  Command whole = {"env", "-u",          ChainVariable,
                   cache, thisProgram(), "--gcnweave-key=" + keyOf(command[0], settings)};
  std::ranges::copy(settings.asArguments(), std::back_inserter(whole));
  whole.insert(whole.end(), command.begin() + 1, command.end());
  return whole;
}

} // namespace gcnweave
