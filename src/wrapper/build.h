// Runs a compiler's plan, with gcnweave between code generation and the assembler.
#pragma once

#include "wrapper/plan.h"
#include "wrapper/settings.h"

#include <cstdint>

namespace gcnweave {

/// Holds what the whole command builds, for the build's summary. It reaches our stand-in for the
/// linker.
constexpr const char *ProductVariable = "GCNWEAVE_PRODUCT";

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
  Build(const Plan &plan, const TemporaryFolder &folder, std::string input,
        const WrapperSettings &settings);

  Outcome run();
  /// Rewrites the assembly that the link generates, or else the code object that it makes.
  Outcome link(const Job &job);
  /// In place. Empty if the file holds no machine code for gfx9.
  std::optional<Outcome> rewriteBinary(const std::string &path);

  bool sawDeviceCode = false;
  /// Held back, so that the real compiler can be run in our place if a job fails.
  std::string compilerOutput, compilerErrors;
  std::string ownMessages;

private:
  enum class Rewrite : uint8_t { Done, Failed, Refused };

  bool runJob(const Job &job, bool quietly = false);
  /// Runs a job that generates code, and notes in `ir` where the IR of that code is.
  bool runKeepingIr(const Job &job);
  Outcome compile(const Job &job);
  bool generateAssembly(const Job &job, const std::string &assembly);
  /// Empty unless the link generates all its code as one text.
  std::optional<std::string> assemblyOfLink(const Job &job);
  Outcome rewriteDeviceOutput(const Job &job);
  bool applyPassOrder(const Job &job, const std::string &assembly);
  void explainOversizedKernel(const Job &job);
  Rewrite rewrite(const std::string &name, const std::string &from, const std::string &to,
                  const std::string &extension = ".s");
  bool assemble(const Job &like, const std::string &from, const std::string &to);
  void warn(const std::string &what, const std::string &detail);
  std::string temporary(std::string_view extension);

  const Plan &plan;
  const TemporaryFolder &folder;
  const WrapperSettings &settings;
  std::string input, passOrder, source;
  /// Of the code that was generated last.
  std::optional<std::string> ir;
  Command flags;
  int files = 0;
};

} // namespace gcnweave
