// The commands that a clang driver would run, from its `-###` output.
#pragma once

#include "support/process.h"

namespace gcnweave {

struct Job {
  Command command;

  bool has(std::string_view argument) const;
  /// The argument after `option`, or an empty string.
  std::string valueOf(std::string_view option) const;
  /// The rest of the first argument that starts so, or an empty string.
  std::string valueAfter(std::string_view prefix) const;
  Job withValue(std::string_view option, const std::string &value) const;
  /// With these arguments ahead of its own, but behind those that say what the program is to be.
  Job withFirst(const Command &arguments) const;
  Job replacing(std::string_view argument, const Command &replacement) const;
  Job without(std::string_view option, int values) const;

  bool isDeviceCompile() const;
  bool isDeviceLink() const;
  /// The new offload driver's, which runs a compiler and a linker of its own for each device.
  bool isLinkerWrapper() const;
  /// It compiles for gfx9 to an object or to assembly.
  bool generatesCode() const;
  bool defersCodeToLink() const;
  bool mentionsGfx9() const;
  /// The processor that a device job is for.
  std::string cpu() const;
};

struct Plan {
  explicit Plan(std::string_view driverOutput);
  explicit Plan(Job only) : jobs{std::move(only)} {}

  bool compilesDeviceCode() const;
  /// The linker that makes its code objects, or an empty string.
  std::string deviceLinker() const;

  std::vector<Job> jobs;
  /// The driver's own warnings.
  std::string diagnostics;
  bool hasErrors = false;
  int clangVersion = 0;
};

/// Splits as a shell would, but expands nothing.
Command splitWords(std::string_view text);

} // namespace gcnweave
