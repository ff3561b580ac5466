// Kernels built from a template, for shapes that are known only at run time.
#pragma once

#include "gcnweave/options.h"

#include <array>
#include <map>
#include <memory>

namespace gcnweave {

struct SpecializerOptions : Options {
  /// The clang to run; empty for GCNWEAVE_CLANG, or else the newest on PATH.
  std::string compiler;
  std::vector<std::string> compilerFlags;
};

struct Kernel {
  /// For `hipModuleGetFunction`.
  std::string name;
  /// For `hipModuleLoadData`.
  std::string codeObject;
  std::string assembly;
  /// In workgroups, and in threads.
  std::array<uint32_t, 3> grid{}, block{};
  /// The schedule that the template chose; empty if it names none.
  std::string schedule;
  /// One line for each loop, and the compiler's warnings.
  std::string summary, diagnostics;
};

class GCNWEAVE_API Specializer {
public:
  /// `source` is the path of a template, or `gemm` or `decode-gemv`. Compiles nothing. Throws
  /// Error.
  Specializer(const std::string &source, const SpecializerOptions &options);
  ~Specializer();
  Specializer(const Specializer &) = delete;
  Specializer &operator=(const Specializer &) = delete;

  /// From memory, from the disk cache, or newly compiled. Threads that ask for one shape at once
  /// share one compile. The shape is as for `--shape`: `N=4096,K=11008`. Throws Error.
  std::shared_ptr<const Kernel> get(const std::string &shape);
  std::shared_ptr<const Kernel> get(const std::map<std::string, int64_t> &shape);

  /// How many shapes this object has run the compiler for.
  size_t compileCount() const;

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace gcnweave
