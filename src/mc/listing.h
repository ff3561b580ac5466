// A file as the assembler sees it: its statements, with macros expanded.
#pragma once

#include "ir/function.h"
#include "target/target.h"

#include <deque>
#include <map>
#include <set>

namespace gcnweave {

/// What an assembler's command line says.
struct ReadOptions {
  std::vector<std::string> includeFolders;
  std::map<std::string, int64_t> symbols;
  bool keepsMachineCode = false;
};

/// The sections that say where the variables of the source are.
enum class DebugSection : uint8_t { Other, Entries, Locations };

struct Statement {
  enum class Type : uint8_t { Instruction, Label, Directive, Assignment, Data, Alignment };

  Type type = Type::Directive;
  /// A label, a directive or an assigned symbol.
  std::string name;
  /// The tokens of a directive, the value of an assignment, the label that a branch names, or the
  /// bytes of data. Empty for data that is not made of plain numbers.
  std::string text;
  Span span;
  bool expanded = false;
  /// The executable section that it is in, numbered from 1, or 0 in any other.
  int codeSection = 0;
  /// For an instruction, its index in the listing. For an alignment, its bytes.
  int number = 0;
  /// For an alignment, the most bytes that it may skip, or 0.
  int mostSkipped = 0;
  /// Its section is in memory while the kernel runs, which debug information is not.
  bool isLoaded = true;
  DebugSection debugSection = DebugSection::Other;
};

/// An `.amdgpu_info` block. With object linking, the linker makes the descriptor from its counts.
struct LinkRecord {
  static constexpr const char *Vgprs = ".amdgpu_num_vgpr", *Agprs = ".amdgpu_num_agpr",
                              *Sgprs = ".amdgpu_num_sgpr",
                              *Scratch = ".amdgpu_private_segment_size";
  /// One that is absent is 0.
  std::map<std::string, NumberField> counts;
  std::string otherWords;
  /// Where `.end_amdgpu_info` starts.
  uint32_t end = 0;
};

struct Listing {
  std::deque<InstructionDesc> descs;
  std::vector<Statement> statements;
  std::deque<Instruction> instructions;
  /// For each instruction, if the options ask for it.
  std::vector<std::string> machineCode;
  std::vector<Descriptor> descriptors;
  /// By function.
  std::map<std::string, LinkRecord> linkRecords;
  /// The YAML between `.amdgpu_metadata` and its end.
  std::vector<Span> metadata;
  /// Symbols that are global or typed as functions.
  std::set<std::string> entrySymbols;
  /// The paths at which `.include` and `.incbin` look for their files.
  std::vector<std::string> includedFiles;
};

/// Parses with LLVM MC. Throws InputError at the first error.
Listing readListing(const Source &source, const Target &target, const ReadOptions &options = {});

} // namespace gcnweave
