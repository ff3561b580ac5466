// LLVM's ExecuteAndWait captures only into files, times out with a process-wide alarm, and hides
// the child from a signal handler, so this uses posix_spawn itself.
#include "support/process.h"

#include "support/diagnostic.h"

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <mutex>
#include <poll.h>
#include <set>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace gcnweave {
namespace {

/// What a signal has to clean up. Never destroyed, since the signal may come during exit.
struct Registry {
  std::mutex mutex;
  std::set<pid_t> children;
  std::set<std::string> folders;
};

Registry &registry() {
  static auto *instance = new Registry;
  return *instance;
}

std::vector<char *> pointersTo(const Command &command) {
  std::vector<char *> pointers;
  for (const std::string &argument : command)
    pointers.push_back(const_cast<char *>(argument.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

InputError cannotRun(const Command &command, int error) {
  return {"program", "cannot run '" + command[0] + "': " + std::strerror(error)};
}

/// Returns the child, and the reading ends of its output and errors, or -1 for each not captured.
pid_t spawn(const Command &command, const RunOptions &options, std::array<pollfd, 2> &pipes) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (!options.input.empty())
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, options.input.c_str(), O_RDONLY, 0);
  std::array<int, 2> writingEnds = {-1, -1};
  for (int i : {0, 1}) {
    std::array<int, 2> ends = {-1, -1};
    if ((i == 0 ? options.captureOutput : options.captureErrors) &&
        pipe2(ends.data(), O_CLOEXEC) == 0)
      posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO + i);
    pipes[i] = {ends[0], POLLIN, 0};
    writingEnds[i] = ends[1];
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

  std::scoped_lock lock(registry().mutex);
  pid_t child = 0;
  int error = posix_spawnp(&child, command[0].c_str(), &actions, &attributes,
                           pointersTo(command).data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  for (int descriptor : {writingEnds[0], writingEnds[1], error != 0 ? pipes[0].fd : -1,
                         error != 0 ? pipes[1].fd : -1})
    if (descriptor >= 0)
      close(descriptor);
  if (error != 0)
    throw cannotRun(command, error);
  registry().children.insert(child);
  return child;
}

} // namespace

Finished run(const Command &command, const RunOptions &options) {
  using Clock = std::chrono::steady_clock;
  std::array<pollfd, 2> pipes{};
  pid_t child = spawn(command, options, pipes);
  Finished finished;
  Clock::time_point deadline = Clock::now() + std::chrono::seconds(options.seconds);
  std::array<char, 1 << 14> chunk{};
  while (pipes[0].fd >= 0 || pipes[1].fd >= 0) {
    finished.timedOut = options.seconds > 0 && Clock::now() > deadline;
    if (finished.timedOut)
      kill(child, SIGKILL);
    else if (poll(pipes.data(), pipes.size(), options.seconds > 0 ? 100 : -1) <= 0)
      continue;
    for (int i : {0, 1}) {
      if (pipes[i].fd < 0 || (pipes[i].revents == 0 && !finished.timedOut))
        continue;
      if (ssize_t got = finished.timedOut ? 0 : read(pipes[i].fd, chunk.data(), chunk.size());
          got > 0) {
        (i == 0 ? finished.output : finished.errors).append(chunk.data(), got);
      } else {
        close(pipes[i].fd);
        pipes[i].fd = -1;
      }
    }
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  finished.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  std::scoped_lock lock(registry().mutex);
  registry().children.erase(child);
  return finished;
}

void become(const Command &command) {
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  execvp(command[0].c_str(), pointersTo(command).data());
  throw cannotRun(command, errno);
}

std::optional<std::string> findProgram(const std::string &name) {
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name);
  return path && llvm::sys::fs::can_execute(*path) ? std::optional(*path) : std::nullopt;
}

std::string siblingProgram(const std::string &name) {
  return std::filesystem::path(llvm::sys::fs::getMainExecutable(nullptr, nullptr))
      .replace_filename(name);
}

void cleanUpOnSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (int signal : {SIGINT, SIGTERM, SIGHUP})
    if (struct sigaction old{}; sigaction(signal, nullptr, &old) == 0 && old.sa_handler != SIG_IGN)
      sigaddset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals] {
    int signal = 0;
    sigwait(&signals, &signal);
    std::scoped_lock lock(registry().mutex);
    for (pid_t child : registry().children)
      kill(child, signal);
    for (pid_t child : registry().children)
      waitpid(child, nullptr, 0);
    std::error_code ignored;
    for (const std::string &folder : registry().folders)
      std::filesystem::remove_all(folder, ignored);
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    raise(signal);
    _exit(128 + signal);
  }).detach();
}

SignalsHeld::SignalsHeld() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &earlier);
  registry().mutex.lock(); // Holds back the thread of `cleanUpOnSignals`.
}

SignalsHeld::~SignalsHeld() {
  registry().mutex.unlock();
  pthread_sigmask(SIG_SETMASK, &earlier, nullptr);
}

std::string environmentValue(const char *name) {
  const char *value = std::getenv(name);
  return value ? value : "";
}

TemporaryFolder::TemporaryFolder() {
  std::scoped_lock lock(registry().mutex);
  // LLVM's own function for this would replace each '%' in TMPDIR.
  llvm::SmallString<128> parent;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, parent);
  folder = std::string(parent) + "/gcnweave-XXXXXX";
  if (!mkdtemp(folder.data()))
    throw InputError("output",
                     std::string("cannot make a temporary folder: ") + std::strerror(errno));
  registry().folders.insert(folder);
}

TemporaryFolder::~TemporaryFolder() {
  std::scoped_lock lock(registry().mutex);
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
  registry().folders.erase(folder);
}

} // namespace gcnweave
