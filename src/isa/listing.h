// A file as the assembler sees it: its statements, with macros expanded.
#pragma once

#include "isa/instruction.h"
#include "isa/target.h"

#include <deque>
#include <map>
#include <set>

namespace gcnweave {

/// Limits on macro expansion, far above what real files need.
constexpr size_t MostExpandedBytes = size_t{128} << 20;
constexpr size_t MostStatements = 4'000'000;

struct Statement {
  enum class Type : uint8_t { Instruction, Label, Directive, Assignment, Data, Alignment };

  Type type = Type::Directive;
  /// A label, a directive or an assigned symbol.
  std::string name;
  /// The tokens of a directive, the value of an assignment, or the label that a branch names.
  std::string text;
  Span span;
  bool expanded = false;
  /// The executable section that it is in, numbered from 1, or 0 in any other.
  int codeSection = 0;
  /// For an instruction, its index in the listing. For an alignment, its bytes.
  int number = 0;
  /// For an alignment, the most bytes that it may skip, or 0.
  int mostSkipped = 0;
};

/// A number in the text that an edit may replace.
struct NumberField {
  /// Empty if it depends on symbols from another file.
  std::optional<int64_t> value;
  Span span;
  bool expanded = false;
};

/// An `.amdhsa_kernel` block; the keys lack their `.amdhsa_` prefix.
struct Descriptor {
  std::string kernel;
  Span span;
  std::map<std::string, NumberField> fields;
};

struct Listing {
  std::deque<Form> forms;
  std::vector<Statement> statements;
  std::vector<Instruction> instructions;
  std::vector<Descriptor> descriptors;
  /// The YAML between `.amdgpu_metadata` and its end.
  std::vector<Span> metadata;
  /// Symbols that are global or typed as functions.
  std::set<std::string> entrySymbols;
  /// The paths at which `.include` and `.incbin` look for their files.
  std::vector<std::string> includedFiles;
};

/// Parses with LLVM MC. Throws InputError at the first error.
Listing readListing(const Source &source, const Target &target);

} // namespace gcnweave
