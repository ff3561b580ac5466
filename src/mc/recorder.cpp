#include "mc/recorder.h"

#include "mc/builder.h"
#include "mc/disassembly.h"
#include "mc/machine.h"
#include "mc/raw_words.h"
#include "support/bytes.h"
#include "support/text.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCSectionELF.h>
#include <llvm/MC/MCSymbol.h>
#include <llvm/Support/SourceMgr.h>

namespace gcnweave {
namespace {

DebugSection debugSectionNamed(std::string_view name) {
  if (name == ".debug_info")
    return DebugSection::Entries;
  if (isOneOf(name, {".debug_loc", ".debug_loclists", ".debug_loc.dwo", ".debug_loclists.dwo"}))
    return DebugSection::Locations;
  return DebugSection::Other;
}

} // namespace

Recorder::Recorder(llvm::MCContext &context, const llvm::SourceMgr &sources, const Machine &machine,
                   const Target &target, const ReadOptions &options, Listing &listing)
    : MCStreamer(context), machine(machine), target(target), options(options), listing(listing),
      decoder(machine, context, target, listing.descs),
      mainText(sources.getMemoryBuffer(sources.getMainFileID())->getBuffer()) {}

bool Recorder::isExpanded(llvm::SMLoc location) const {
  return location.getPointer() < mainText.begin() || location.getPointer() > mainText.end();
}

uint32_t Recorder::offsetOf(llvm::SMLoc location) const {
  return isExpanded(location) ? span.begin
                              : static_cast<uint32_t>(location.getPointer() - mainText.begin());
}

void Recorder::beginStatement(llvm::SMLoc begin, llvm::SMLoc end,
                              std::vector<RegisterToken> found) {
  expanded = isExpanded(begin);
  Span next = expanded ? span : Span{offsetOf(begin), offsetOf(end)};
  flushComments(next.begin);
  span = next;
  tokens = expanded ? std::vector<RegisterToken>{} : std::move(found);
}

void Recorder::noteMacroCall(llvm::SMLoc begin, llvm::SMLoc end) {
  if (!isExpanded(begin))
    beginStatement(begin, end);
}

int Recorder::codeSection() {
  const llvm::MCSection *section = getCurrentSectionOnly();
  if (!section || !section->isText())
    return 0;
  return sectionNumbers.try_emplace(getCurrentSection(), sectionNumbers.size() + 1).first->second;
}

Statement &Recorder::record(Statement::Type type, std::string name, std::string text) {
  expandedStatements += expanded ? 1 : 0;
  Statement &statement = listing.statements.emplace_back(
      Statement{type, std::move(name), std::move(text), span, expanded, codeSection()});
  if (const auto *section = static_cast<const llvm::MCSectionELF *>(getCurrentSectionOnly())) {
    statement.isLoaded = (section->getFlags() & llvm::ELF::SHF_ALLOC) != 0;
    statement.debugSection = debugSectionNamed(section->getName());
  }
  return statement;
}

void Recorder::recordData(std::string_view bytes) {
  if (codeSection() == 0)
    return;
  Statement &last = listing.statements.back();
  if (last.type == Statement::Type::Data && last.text.empty() == bytes.empty())
    last.text += bytes;
  else
    record(Statement::Type::Data, "", std::string(bytes));
}

void Recorder::emitFill(const llvm::MCExpr &count, int64_t size, int64_t value, llvm::SMLoc) {
  // Enough for the header of a kernel with preloaded arguments, which clang 19 fills with nops.
  constexpr int64_t MostNops = 64;
  bool fillsWithNops = size == WordBytes && static_cast<uint32_t>(value) == NopWord;
  std::string bytes;
  if (int64_t words = 0; fillsWithNops && count.evaluateAsAbsolute(words) && words <= MostNops)
    for (; words > 0; --words)
      append(bytes, NopWord);
  recordData(bytes);
}

void Recorder::addInstruction(Instruction instruction, std::string branchLabel, std::string bytes) {
  if (options.keepsMachineCode)
    listing.machineCode.push_back(std::move(bytes));
  instruction.span = span;
  instruction.expanded = expanded;
  instruction.asmBlock = inAsmBlock ? asmBlocks : 0;
  record(Statement::Type::Instruction, "", std::move(branchLabel)).number =
      static_cast<int>(listing.instructions.size());
  listing.instructions.push_back(instruction);
}

void Recorder::emitInstruction(const llvm::MCInst &inst, const llvm::MCSubtargetInfo &) {
  Instruction instruction = decoder.decode(inst, tokens);
  std::string label;
  if (instruction.kind() == Kind::Branch && inst.getOperand(0).isExpr())
    if (const auto *symbol = llvm::dyn_cast<llvm::MCSymbolRefExpr>(inst.getOperand(0).getExpr()))
      label = symbol->getSymbol().getName();
  addInstruction(instruction, std::move(label),
                 options.keepsMachineCode ? decoder.machineCodeOf(inst) : "");
}

void Recorder::emitLabel(llvm::MCSymbol *symbol, llvm::SMLoc location) {
  MCStreamer::emitLabel(symbol, location);
  if (!location.isValid())
    return;
  beginStatement(location, location);
  record(Statement::Type::Label, symbol->getName().str());
}

void Recorder::emitAssignment(llvm::MCSymbol *symbol, const llvm::MCExpr *value) {
  MCStreamer::emitAssignment(symbol, value);
  std::string text;
  llvm::raw_string_ostream out(text);
  machine.syntax->printExpr(out, *value);
  record(Statement::Type::Assignment, symbol->getName().str(), text);
}

bool Recorder::emitSymbolAttribute(llvm::MCSymbol *symbol, llvm::MCSymbolAttr attribute) {
  if (attribute == llvm::MCSA_Global || attribute == llvm::MCSA_Weak ||
      attribute == llvm::MCSA_ELF_TypeFunction)
    listing.entrySymbols.insert(symbol->getName().str());
  return true;
}

void Recorder::emitValueToAlignment(llvm::Align alignment, int64_t fill, uint8_t fillBytes,
                                    unsigned most) {
  // Padding is run like any other code, so it is harmless only if it is made of nops.
  if (fillBytes != WordBytes || static_cast<uint32_t>(fill) != NopWord)
    recordData();
  emitCodeAlignment(alignment, nullptr, most);
}

void Recorder::emitCodeAlignment(llvm::Align alignment, const llvm::MCSubtargetInfo *,
                                 unsigned most) {
  Statement &statement = record(Statement::Type::Alignment, "");
  statement.number = static_cast<int>(std::min<uint64_t>(alignment.value(), 1 << 20));
  statement.mostSkipped = static_cast<int>(most);
}

void Recorder::HandleComment(llvm::SMLoc location, llvm::StringRef comment) {
  if (isExpanded(location))
    return;
  lastComment = offsetOf(location);
  std::string_view text = trim(comment.ltrim(';'));
  if (lastComment >= commentsDoneUpTo &&
      startsWithAny(text,
                    {"#ASM", "wave barrier", "sched_barrier", "sched_group_barrier", "iglp_opt"}))
    comments.emplace(lastComment, text);
}

void Recorder::flushComments(uint32_t offset) {
  while (!comments.empty() && comments.begin()->first < offset) {
    auto comment = comments.extract(comments.begin());
    commentsDoneUpTo = comment.key() + 1;
    size_t marker = mainText.find_last_not_of(";/*", comment.key());
    size_t end = std::min(mainText.find_first_of("\r\n", comment.key()), mainText.size());
    actOnComment({static_cast<uint32_t>(marker + 1), static_cast<uint32_t>(end)}, comment.mapped());
  }
}

void Recorder::endFile(uint32_t size) {
  flushComments(size);
  decodeRawWords(listing, decoder, target, options.keepsMachineCode);
  decoder.resolveSymbols();
}

void Recorder::actOnComment(Span comment, std::string_view text) {
  if (text.starts_with("#ASM")) {
    inAsmBlock = text == "#ASMSTART";
    asmBlocks += inAsmBlock ? 1 : 0;
    return;
  }
  if (codeSection() == 0)
    return;
  bool wasExpanded = std::exchange(expanded, false);
  span = comment;
  addInstruction(makeComment(text.starts_with("wave barrier")    ? Opcode::WaveBarrier
                             : text.starts_with("sched_barrier") ? Opcode::SchedBarrier
                                                                 : Opcode::SchedGroup),
                 "", "");
  expanded = wasExpanded;
}

} // namespace gcnweave
