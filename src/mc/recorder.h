// The MCStreamer that writes what the parser emits into a Listing.
#pragma once

#include "mc/decoder.h"
#include "mc/listing.h"

#include <llvm/MC/MCParser/AsmLexer.h>
#include <llvm/MC/MCStreamer.h>

namespace llvm {
class SourceMgr;
}

namespace gcnweave {

class Recorder final : public llvm::MCStreamer, public llvm::AsmCommentConsumer {
public:
  Recorder(llvm::MCContext &context, const llvm::SourceMgr &sources, const Machine &machine,
           const Target &target, const ReadOptions &options, Listing &listing);

  /// Says that what is expanded next comes from the statement here, in the main file.
  void noteMacroCall(llvm::SMLoc begin, llvm::SMLoc end);

  /// Where a location lies in the main file, or the macro call that it was expanded from.
  uint32_t offsetOf(llvm::SMLoc location) const;
  bool isExpanded(llvm::SMLoc location) const;

  /// Announces the statement that the following emit calls belong to.
  void beginStatement(llvm::SMLoc begin, llvm::SMLoc end, std::vector<RegisterToken> tokens = {});
  Statement &record(Statement::Type type, std::string name, std::string text = {});
  /// Acts on the comments that the lexer has seen before this offset.
  void flushComments(uint32_t offset);
  void endFile(uint32_t size);

  void emitInstruction(const llvm::MCInst &inst, const llvm::MCSubtargetInfo &) override;
  void emitLabel(llvm::MCSymbol *symbol, llvm::SMLoc location) override;
  void emitAssignment(llvm::MCSymbol *symbol, const llvm::MCExpr *value) override;
  bool emitSymbolAttribute(llvm::MCSymbol *symbol, llvm::MCSymbolAttr attribute) override;
  void emitCommonSymbol(llvm::MCSymbol *, uint64_t, llvm::Align) override {}
  void emitBytes(llvm::StringRef bytes) override { recordData(bytes); }
  void emitValueImpl(const llvm::MCExpr *, unsigned, llvm::SMLoc) override { recordData(); }
  void emitFill(const llvm::MCExpr &, uint64_t, llvm::SMLoc) override { recordData(); }
  void emitFill(const llvm::MCExpr &count, int64_t size, int64_t value, llvm::SMLoc) override;
  void emitValueToOffset(const llvm::MCExpr *, unsigned char, llvm::SMLoc) override {
    recordData();
  }
  void emitValueToAlignment(llvm::Align alignment, int64_t fill, uint8_t fillBytes,
                            unsigned most) override;
  void emitCodeAlignment(llvm::Align alignment, const llvm::MCSubtargetInfo *,
                         unsigned most) override;
  void HandleComment(llvm::SMLoc location, llvm::StringRef text) override;

  /// Where the text of the last comment in the main file starts.
  uint32_t lastComment = 0;
  size_t expandedStatements = 0;

private:
  int codeSection();
  /// With no bytes, they are not known.
  void recordData(std::string_view bytes = {});
  void addInstruction(Instruction instruction, std::string branchLabel, std::string bytes);
  void actOnComment(Span span, std::string_view text);

  const Machine &machine;
  const Target &target;
  const ReadOptions &options;
  Listing &listing;
  Decoder decoder;
  llvm::StringRef mainText;
  /// A subsection counts as a section, since the assembler moves its code elsewhere.
  std::map<llvm::MCSectionSubPair, int> sectionNumbers;
  /// Comments that matter, by offset. The lexer runs ahead of the statements.
  std::map<uint32_t, std::string> comments;
  uint32_t commentsDoneUpTo = 0;
  Span span;
  bool expanded = false;
  std::vector<RegisterToken> tokens;
  int asmBlocks = 0;
  bool inAsmBlock = false;
};

} // namespace gcnweave
