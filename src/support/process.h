// Running other programs, never through a shell, and a folder for their files.
#pragma once

#include <csignal>
#include <optional>
#include <string>
#include <vector>

namespace gcnweave {

using Command = std::vector<std::string>;

struct Finished {
  /// The exit status, or 128 plus the signal, as shells report it.
  int status = 0;
  bool timedOut = false;
  std::string output, errors;
};

struct RunOptions {
  /// A file for its stdin; empty for ours.
  std::string input;
  /// Without these, it writes to our streams.
  bool captureOutput = true, captureErrors = true;
  /// 0 for no limit.
  int seconds = 0;
};

/// Throws InputError if the program cannot be started.
Finished run(const Command &command, const RunOptions &options = {});
/// Replaces this process. Throws InputError if that fails.
[[noreturn]] void become(const Command &command);

/// Empty if the variable is not set.
std::string environmentValue(const char *name);

/// Looks a bare name up on PATH.
std::optional<std::string> findProgram(const std::string &name);
/// A program that is installed in the same folder as this one.
std::string siblingProgram(const std::string &name);

/// On SIGINT, SIGTERM or SIGHUP: stop our children, remove every TemporaryFolder, and die of it.
/// For programs, not libraries; call it before any thread starts.
void cleanUpOnSignals();

/// While one exists, a signal that would end the program waits.
class SignalsHeld {
public:
  SignalsHeld();
  ~SignalsHeld();
  SignalsHeld(const SignalsHeld &) = delete;
  SignalsHeld &operator=(const SignalsHeld &) = delete;

private:
  sigset_t earlier{};
};

class TemporaryFolder {
public:
  /// Throws InputError.
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder &) = delete;
  TemporaryFolder &operator=(const TemporaryFolder &) = delete;

  const std::string &path() const { return folder; }
  std::string operator/(std::string_view name) const { return folder + "/" + std::string(name); }

private:
  std::string folder;
};

} // namespace gcnweave
