// An assembly file: its functions, and for kernels their descriptors and metadata.
#pragma once

#include "formats/assembly/conditional_text.h"
#include "formats/assembly/metadata.h"
#include "mc/listing.h"

#include <memory>

namespace gcnweave {

class AsmFile {
public:
  /// `mcpu` is the target for a file that names none. Throws InputError.
  AsmFile(Source source, const std::string &mcpu, const ReadOptions &options = {});
  AsmFile(const AsmFile &) = delete;
  AsmFile &operator=(const AsmFile &) = delete;

  Source source;
  Target target;
  Listing listing;
  Metadata metadata;
  ConditionalText conditionalText;
  std::vector<Function> functions;
  /// The functions that hold data, and not one instruction.
  std::vector<Label> unread;

  Location locate(const Instruction &instruction) const;
  int lineOf(const Instruction &instruction) const { return source.lineOf(instruction.span.begin); }
  /// The statements that begin within a span.
  std::span<const Statement> statementsIn(Span span) const;
};

/// The target id that the file names, else `mcpu`. Throws InputError if there is neither, or if
/// the two disagree.
std::string findTargetId(const Source &source, const std::string &mcpu);

} // namespace gcnweave
