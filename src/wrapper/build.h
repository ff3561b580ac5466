// Runs a compiler's plan, with gcnweave between code generation and the assembler.
#pragma once

#include "wrapper/plan.h"

namespace gcnweave {

class Build {
public:
  enum class Outcome : uint8_t {
    Done,
    /// A check of ours stops the build.
    Stopped,
    /// One of the compiler's own jobs failed.
    JobFailed
  };

  /// `input` is a file that stands for stdin, or empty.
  Build(const Plan &plan, const TemporaryFolder &folder, std::string input);

  static bool compilesDeviceCode(const Plan &plan);
  /// The linker, if it is to generate gfx9 code because no job before it has; else an empty string.
  static std::string linkerOfBitcode(const Plan &plan);
  /// What to tell the user if code is generated where we cannot reach it; else an empty string.
  static std::string whyOutOfReach(const Plan &plan);

  Outcome run();

  /// Held back, so that the real compiler can be run in our place if a job fails.
  std::string compilerOutput, compilerErrors;
  std::string ownMessages;

private:
  enum class Rewrite : uint8_t { Done, Failed, Refused };

  bool runJob(const Job &job, bool quietly = false);
  Outcome compile(const Job &job);
  Outcome link(const Job &job);
  bool generateAssembly(const Job &job, const std::string &assembly);
  bool applyPassOrder(const Job &job, const std::string &assembly);
  void explainOversizedKernel(const Job &job);
  Rewrite rewrite(const std::string &name, const std::string &from, const std::string &to);
  bool assemble(const Job &like, const std::string &from, const std::string &to);
  void warn(const std::string &what, const std::string &detail);
  std::string temporary(std::string_view extension);

  const Plan &plan;
  const TemporaryFolder &folder;
  std::string input, passOrder;
  Command flags;
  int files = 0;
};

std::string environmentValue(const char *name);

} // namespace gcnweave
