#include "wrapper/plan.h"

#include "support/text.h"
#include "target/target.h"

#include <charconv>
#include <filesystem>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

namespace gcnweave {
namespace {

/// Reads the quoted words of one job, which may hold newlines, and removes them from `text`.
Job takeJob(std::string_view &text) {
  Job job;
  while (text.starts_with(" \"")) {
    std::string &word = job.command.emplace_back();
    size_t at = 2;
    for (; at < text.size() && text[at] != '"'; ++at) {
      at += text[at] == '\\' && at + 1 < text.size() ? 1 : 0;
      word += text[at];
    }
    text.remove_prefix(std::min(at + 1, text.size()));
  }
  return job;
}

} // namespace

Command splitWords(std::string_view text) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char *, 16> words;
  llvm::cl::TokenizeGNUCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

Plan::Plan(std::string_view text) {
  while (!text.empty()) {
    if (text.starts_with(" \""))
      jobs.push_back(takeJob(text));
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (size_t at = line.find("clang version "); at != std::string_view::npos)
      std::from_chars(line.data() + at + 14, line.data() + line.size(), clangVersion);
    hasErrors = hasErrors || contains(line, "error: ");
    if (containsAny(line, {"warning: ", "note: ", "remark: ", "Warning: "}))
      diagnostics.append(line).append("\n");
  }
}

bool Job::has(std::string_view argument) const { return std::ranges::count(command, argument) > 0; }

std::string Job::valueOf(std::string_view option) const {
  auto found = std::ranges::find(command, option);
  return command.end() - found > 1 ? found[1] : "";
}

std::string Job::valueAfter(std::string_view prefix) const {
  auto found = std::ranges::find_if(command, [&](auto &word) { return word.starts_with(prefix); });
  return found == command.end() ? "" : found->substr(prefix.size());
}

Job Job::withValue(std::string_view option, const std::string &value) const {
  Job changed = *this;
  if (auto found = std::ranges::find(changed.command, option); changed.command.end() - found > 1)
    found[1] = value;
  return changed;
}

Job Job::withFirst(const Command &arguments) const {
  Job changed = *this;
  int mode = has("-cc1") ? 1 : has("-flavor") ? 2 : 0;
  changed.command.insert(changed.command.begin() + 1 + mode, arguments.begin(), arguments.end());
  return changed;
}

Job Job::replacing(std::string_view argument, const Command &replacement) const {
  Job changed;
  for (const std::string &word : command)
    if (word == argument)
      changed.command.insert(changed.command.end(), replacement.begin(), replacement.end());
    else
      changed.command.push_back(word);
  return changed;
}

Job Job::without(std::string_view option, int values) const {
  Job changed;
  for (size_t i = 0; i < command.size(); ++i)
    if (command[i] == option)
      i += values;
    else
      changed.command.push_back(command[i]);
  return changed;
}

bool Job::isDeviceCompile() const {
  return has("-cc1") && startsWithAny(valueOf("-triple"), {"amdgcn", "amdgpu"});
}

bool Job::isDeviceLink() const {
  return !valueAfter("-plugin-opt=mcpu=gfx").empty() || has("elf64_amdgpu");
}

bool Job::isLinkerWrapper() const { return contains(command[0], "clang-linker-wrapper"); }

bool Job::generatesCode() const {
  return isDeviceCompile() && parseTarget(cpu()) && (has("-emit-obj") || has("-S")) &&
         !has("-split-dwarf-output");
}

bool Job::defersCodeToLink() const {
  return isDeviceCompile() && parseTarget(cpu()) && has("-emit-llvm-bc") && has("-fgpu-rdc");
}

bool Job::mentionsGfx9() const {
  return std::ranges::any_of(command, [](const std::string &word) {
    bool namesTarget = word.starts_with("gfx") ||
                       (word.starts_with('-') && containsAny(word, {"arch=", "mcpu=", "-target="}));
    return namesTarget && contains(word, "gfx9");
  });
}

std::string Job::cpu() const {
  std::string named = isDeviceLink() ? valueAfter("-plugin-opt=mcpu=") : valueOf("-target-cpu");
  return named.empty() ? processorOf(valueOf("-triple")) : named;
}

bool Plan::compilesDeviceCode() const { return std::ranges::any_of(jobs, &Job::generatesCode); }

std::string Plan::deviceLinker() const {
  for (const Job &job : jobs) {
    if (job.isDeviceLink())
      return job.command[0];
    if (job.isLinkerWrapper())
      return findProgram(std::filesystem::path(job.command[0]).replace_filename("ld.lld"))
          .value_or(findProgram("ld.lld").value_or(""));
  }
  return "";
}

} // namespace gcnweave
