// A file as it is rewritten so far. Each stage of `opt` edits the draft that the one before left.
#pragma once

#include "codegen/emit/function_edits.h"
#include "driver/analyzed_file.h"

namespace gcnweave {

class Draft {
public:
  /// By function.
  using Changes = std::vector<std::optional<FunctionEdits>>;

  /// With no change yet.
  explicit Draft(const AnalyzedFile &original) : original(&original) {}

  /// The changes are to this draft's text.
  Draft with(const Changes &changes) const;
  /// Only if it has no faults.
  const AsmFile &file() const { return parsed ? *parsed : original->file; }
  bool hasChanged(size_t function) const { return origins.contains(function); }
  /// Null for a function that has not changed.
  const Origins *originsOf(size_t function) const {
    return hasChanged(function) ? &origins.at(function) : nullptr;
  }

  /// What turns the source into it.
  std::vector<TextEdit> edits;
  /// What is wrong with it as a whole.
  std::vector<Diagnostic> faults;

private:
  /// With those that a function gets when it first changes.
  std::vector<TextEdit> editsOf(const Changes &changes) const;
  void read(std::string text);

  const AnalyzedFile *original;
  std::shared_ptr<const AsmFile> parsed;
  std::map<size_t, Origins> origins;
};

} // namespace gcnweave
