// Reading a file that holds parts. Each function of a code object is lifted to a text of its own,
// so that memory follows the largest function and not the file.
#pragma once

#include "driver/config.h"
#include "formats/binary/bundle.h"
#include "formats/binary/lift.h"
#include "report/report.h"

namespace gcnweave {

/// A code object that is ready to be lifted.
struct OpenObject {
  /// Throws InputError.
  OpenObject(const std::string &file, const std::string &part, std::string_view bytes);

  Source textOf(const Lifted &lifted) const;
  /// Calls `use` on the routine's text, and once more on its words if LLVM refuses that.
  void withText(size_t routine, const std::function<void(Lifted)> &use) const;

  CodeObject object;
  Notes notes;
};

/// With blank lines before it, so that its lines have their numbers in the file.
Source textOf(const Contents &file, const Bundle &bundle, const Part &part);

/// Gathers the reports of a file's pieces.
class PartsReport {
public:
  /// `consequence` ends the warning about parts that are not for gfx9.
  PartsReport(const Contents &file, const Config &config, std::string consequence);

  /// Whether the part is for gfx9, and for the processor that `--mcpu` names.
  bool admits(const Part &part);
  void add(const Part &part, Report piece);
  void addNames(const CodeObject &object);
  /// Throws InputError if an option selects what the file does not have.
  Report finish();

  /// One for each kind of part that was not admitted.
  std::vector<Diagnostic> warnings;

private:
  const Config &config;
  std::string consequence;
  Report report;
  std::set<std::string> targets, others;
};

/// Each includes the one before. The last tries the rewriter's options on the hottest loops.
enum class Depth : uint8_t { Lint, Model, Options };

/// Of any file that holds assembly or machine code. The findings include the warnings about other
/// targets. Throws InputError.
Report inspect(const Contents &file, const Config &config, Depth depth);

} // namespace gcnweave
