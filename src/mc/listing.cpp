// Runs LLVM's assembly parser. A proxy stands between it and the AMDGPU parser, to see where
// registers stand in the text, to bound macro expansion, and to read the directives that LLVM 22
// would refuse from older toolchains.
#include "mc/listing.h"

#include "mc/dialects.h"
#include "mc/limits.h"
#include "mc/machine.h"
#include "mc/recorder.h"
#include "support/files.h"
#include "support/text.h"
#include "support/timed_phase.h"

#include <fmt/format.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCParsedAsmOperand.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCSymbol.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace gcnweave {
namespace {

using llvm::AsmToken;
using llvm::SMLoc;

constexpr int MostIncludes = 1000;
/// In bytes of expansion, so that macros which call each other and little else are limited too.
constexpr size_t CostOfABuffer = 600;

/// Directives of later LLVM releases that tell only debuggers and linkers something.
bool isOfNoConcern(std::string_view directive) {
  return startsWithAny(directive, {".cfi_llvm_", ".prefalign", ".llvm_", ".loc_label"});
}

/// After a bad operand, LLVM looks for a line end forever. This follows the file and gives it some:
/// it closes an open string or comment, and is otherwise a comment itself.
constexpr std::string_view Closer = "\n; \" ; */\n\n\n";

/// The length of the register that starts here: `v3`, `v[0:3]`, `v[base+1]` or `[v0,v1]`.
size_t registerLength(const char *start) {
  const char *end = start;
  while (std::isalnum(static_cast<unsigned char>(*end)) || *end == '_')
    ++end;
  const char *bracket = end;
  while (*bracket == ' ' || *bracket == '\t')
    ++bracket;
  if (*bracket != '[' || (end > start && std::isdigit(static_cast<unsigned char>(end[-1]))))
    return end - start;
  int depth = 0;
  for (end = bracket; *end != '\0';) {
    depth += (*end == '[') - (*end == ']');
    ++end;
    if (depth == 0)
      break;
  }
  return end - start;
}

bool startsRegister(const char *start) {
  std::string_view text(start, registerLength(start));
  return text.size() > 1 && text[0] == 'v' &&
         (text[1] == '[' || text.find_first_not_of("0123456789", 1) == std::string_view::npos);
}

class Proxy final : public llvm::MCTargetAsmParser {
public:
  Proxy(const Machine &machine, llvm::MCAsmParser &parser, Recorder &recorder, Listing &listing,
        const std::optional<Diagnostic> &failure)
      : MCTargetAsmParser(machine.options, *machine.subtarget, *machine.instructions),
        machine(machine), recorder(recorder), listing(listing), failure(failure),
        real(machine.backend->createMCAsmParser(*machine.subtarget, parser, *machine.instructions,
                                                machine.options)) {}

  void Initialize(llvm::MCAsmParser &parser) override {
    MCTargetAsmParser::Initialize(parser);
    real->Initialize(parser);
  }
  void onBeginOfFile() override { real->onBeginOfFile(); }
  bool parsePrimaryExpr(const llvm::MCExpr *&result, SMLoc &end) override {
    return real->parsePrimaryExpr(result, end);
  }
  bool parseRegister(llvm::MCRegister &reg, SMLoc &start, SMLoc &end) override {
    return real->parseRegister(reg, start, end);
  }
  llvm::ParseStatus tryParseRegister(llvm::MCRegister &reg, SMLoc &start, SMLoc &end) override {
    return real->tryParseRegister(reg, start, end);
  }
  void convertToMapAndConstraints(unsigned, const llvm::OperandVector &) override {}

  bool parseInstruction(llvm::ParseInstructionInfo &info, llvm::StringRef name, SMLoc at,
                        llvm::OperandVector &operands) override {
    if (mustStop(at))
      return true;
    findMacroCall(at);
    Scanned scanned = scanStatement(at);
    // A macro's text has no `Closer`.
    if (scanned.isOpen)
      return Error(at, "a comment or a string that starts here is not closed");
    statementEnd = scanned.end;
    mnemonic = name.str();
    return real->parseInstruction(info, name, at, operands);
  }

  bool matchAndEmitInstruction(SMLoc at, unsigned &opcode, llvm::OperandVector &operands,
                               llvm::MCStreamer &out, uint64_t &errorInfo,
                               bool inlineAsm) override {
    std::vector<RegisterToken> tokens;
    for (const auto &operand : operands) {
      const char *start = operand->getStartLoc().getPointer();
      if (start <= at.getPointer() || start - at.getPointer() >= 0x8000)
        continue;
      // isReg() is false for a register under a modifier, as in `-v3`; getReg() still works.
      if (operand->isReg() || (!operand->isImm() && !operand->isToken() && startsRegister(start)))
        tokens.push_back({operand->getReg(), static_cast<uint16_t>(start - at.getPointer()),
                          static_cast<uint16_t>(registerLength(start))});
    }
    recorder.beginStatement(at, statementEnd, std::move(tokens));
    return real->matchAndEmitInstruction(at, opcode, operands, out, errorInfo, inlineAsm);
  }

  llvm::ParseStatus parseDirective(AsmToken directive) override {
    SMLoc at = directive.getLoc();
    if (mustStop(at))
      return llvm::ParseStatus::Failure;
    findMacroCall(at);
    std::string name = directive.getIdentifier().lower();
    // LLVM ends each expansion with this.
    if (name == ".endmacro" && recorder.isExpanded(at))
      return llvm::ParseStatus::NoMatch;
    Scanned scanned = scanStatement(at);
    recorder.beginStatement(at, scanned.end);
    recorder.record(Statement::Type::Directive, name, std::move(scanned.tokens));
    if (isOneOf(name, {".amdgcn_target", ".amd_amdgpu_isa", ".amdhsa_code_object_version"}) ||
        isOfNoConcern(name)) {
      getParser().eatToEndOfStatement();
      return llvm::ParseStatus::Success;
    }
    if (name == ".amdhsa_kernel")
      return parseDescriptor(at);
    if (name == ".amdgpu_metadata")
      return skipMetadata(at);
    if (name == ".amdgpu_info")
      return parseLinkRecord(at);
    if (isOneOf(name, {".include", ".incbin"}) && checkInclude(at))
      return llvm::ParseStatus::Failure;
    if ((isOneOf(name, {".rept", ".rep"}) || startsWithAny(name, {".dcb", ".ds"})) &&
        checkRepeatCount(at))
      return llvm::ParseStatus::Failure;
    llvm::ParseStatus status = real->parseDirective(directive);
    if (!status.isNoMatch() || !startsWithAny(name, {".amdgpu_", ".amdgcn_"}))
      return status;
    // One of a later release. Among instructions, it keeps their function as it is.
    getParser().eatToEndOfStatement();
    return llvm::ParseStatus::Success;
  }

  void doBeforeLabelEmit(llvm::MCSymbol *, SMLoc at) override { findMacroCall(at); }

  /// Descriptors may use symbols that are defined after them.
  void onEndOfFile() override {
    for (const auto &[descriptor, key, expression] : laterFields)
      if (int64_t value = 0; expression->evaluateAsAbsolute(value))
        listing.descriptors[descriptor].fields[key].value = value;
  }

  const std::string &lastMnemonic() const { return mnemonic; }

private:
  struct Scanned {
    std::string tokens;
    SMLoc end;
    /// Something in it runs on to the end of the file.
    bool isOpen = false;
  };

  /// The statement's tokens without comments or spacing, and where the last one ends.
  Scanned scanStatement(SMLoc at) {
    llvm::SourceMgr &sources = getParser().getSourceManager();
    unsigned buffer = sources.getNumBuffers();
    while (buffer > 1 && !holds(buffer, at))
      buffer = recorder.isExpanded(at) ? buffer - 1 : 1;
    llvm::AsmLexer lexer(*machine.syntax);
    lexer.setBuffer(sources.getMemoryBuffer(buffer)->getBuffer(), at.getPointer());
    Scanned scanned{"", at};
    for (bool first = true;; first = false) {
      const AsmToken &token = lexer.Lex();
      scanned.isOpen = scanned.isOpen || token.is(AsmToken::Eof) ||
                       (token.is(AsmToken::Error) && *token.getEndLoc().getPointer() == '\0');
      if (token.is(AsmToken::EndOfStatement) || token.is(AsmToken::Eof))
        return scanned;
      if (token.is(AsmToken::Comment))
        continue;
      scanned.end = token.getEndLoc();
      if (!first)
        scanned.tokens += (scanned.tokens.empty() ? "" : " ") + token.getString().str();
    }
  }

  /// The parser shows no macro call to a target's parser. It names them only after a message, so
  /// this sends itself one, once for each expansion.
  void findMacroCall(SMLoc at) {
    llvm::SourceMgr &sources = getParser().getSourceManager();
    if (!recorder.isExpanded(at) ||
        std::exchange(buffersPlaced, sources.getNumBuffers()) == sources.getNumBuffers())
      return;
    SMLoc outermost;
    llvm::SourceMgr::DiagHandlerTy usual = sources.getDiagHandler();
    void *usualContext = sources.getDiagContext();
    sources.setDiagHandler([](const llvm::SMDiagnostic &message,
                              void *place) { *static_cast<SMLoc *>(place) = message.getLoc(); },
                           &outermost);
    getParser().Note({}, "");
    sources.setDiagHandler(usual, usualContext);
    if (outermost.isValid() && !recorder.isExpanded(outermost))
      recorder.noteMacroCall(outermost, scanStatement(outermost).end);
  }

  bool holds(unsigned buffer, SMLoc at) {
    llvm::StringRef text = getParser().getSourceManager().getMemoryBuffer(buffer)->getBuffer();
    return at.getPointer() >= text.begin() && at.getPointer() <= text.end();
  }

  /// After the first error or past a limit, runs the lexer to its end, which ends the parse.
  bool mustStop(SMLoc at) {
    llvm::SourceMgr &sources = getParser().getSourceManager();
    for (; buffersCounted < sources.getNumBuffers(); ++buffersCounted)
      expandedBytes += sources.getMemoryBuffer(buffersCounted + 1)->getBufferSize() + CostOfABuffer;
    if (!failure && expandedBytes <= MostExpandedBytes &&
        recorder.expandedStatements <= MostExpandedStatements)
      return false;
    Error(at, tooMuchExpansion());
    while (getLexer().isNot(AsmToken::Eof))
      getLexer().Lex();
    return true;
  }

  /// LLVM expands a repetition all at once, so its size must be checked before it starts.
  bool checkRepeatCount(SMLoc at) {
    AsmToken first = getTok();
    int64_t count = 0;
    if (getParser().parseAbsoluteExpression(count))
      return true;
    getLexer().UnLex(AsmToken(AsmToken::Integer, first.getString(), count));
    llvm::StringRef rest(at.getPointer());
    bool repeatsText = rest.starts_with_insensitive(".rep");
    return repeatsTooMuch(repeatsText ? rest.split('\n').second : "", count) &&
           Error(at, tooMuchExpansion());
  }

  bool checkInclude(SMLoc at) {
    if (++includes > MostIncludes)
      return Error(at, fmt::format("more than {} files are included", MostIncludes));
    if (getTok().isNot(AsmToken::String))
      return false;
    llvm::StringRef path = getTok().getStringContents();
    size_t known = listing.includedFiles.size();
    listing.includedFiles.push_back(path.str());
    for (const std::string &folder : getParser().getSourceManager().getIncludeDirs())
      listing.includedFiles.push_back(folder + "/" + path.str());
    std::ranges::for_each(std::span(listing.includedFiles).subspan(known), recordRead);
    if (bool special = false; !llvm::sys::fs::is_other(path, special) && special)
      return Error(at, "'" + path + "' is not a regular file");
    return false;
  }

  bool parseDescriptor(SMLoc at) {
    llvm::StringRef name;
    if (getParser().parseIdentifier(name))
      return TokError("expected the kernel's name");
    Descriptor &descriptor = listing.descriptors.emplace_back();
    descriptor.kernel = name;
    descriptor.span = {recorder.offsetOf(at), recorder.offsetOf(at)};
    while (true) {
      while (getTok().is(AsmToken::EndOfStatement))
        Lex();
      llvm::StringRef key;
      SMLoc keyAt = getTok().getLoc();
      if (getTok().is(AsmToken::Eof))
        return Error(at, "the file ends before .end_amdhsa_kernel");
      if (getParser().parseIdentifier(key) ||
          (key != ".end_amdhsa_kernel" && !key.consume_front(".amdhsa_")))
        return Error(keyAt, "expected an .amdhsa_ directive or .end_amdhsa_kernel");
      descriptor.span.end = recorder.offsetOf(keyAt);
      if (key == ".end_amdhsa_kernel")
        return false;
      SMLoc begin = getTok().getLoc();
      SMLoc end = scanStatement(begin).end;
      const llvm::MCExpr *expression = nullptr;
      if (getParser().parseExpression(expression))
        return true;
      descriptor.fields[key.str()] = {
          {}, {recorder.offsetOf(begin), recorder.offsetOf(end)}, recorder.isExpanded(begin)};
      laterFields.emplace_back(listing.descriptors.size() - 1, key.str(), expression);
    }
  }

  bool parseLinkRecord(SMLoc at) {
    LinkRecord &record = listing.linkRecords[getTok().getIdentifier().str()];
    while (getTok().getString() != ".end_amdgpu_info") {
      if (getTok().is(AsmToken::Eof))
        return Error(at, "the file ends before .end_amdgpu_info");
      std::string word = getTok().getString().str();
      bool endsStatement = getTok().is(AsmToken::EndOfStatement);
      getLexer().Lex();
      if (!isOneOf(word, {LinkRecord::Vgprs, LinkRecord::Agprs, LinkRecord::Sgprs,
                          LinkRecord::Scratch})) {
        record.otherWords += endsStatement ? "" : word + " ";
        continue;
      }
      SMLoc begin = getTok().getLoc(), end = getTok().getEndLoc();
      int64_t value = 0;
      const llvm::MCExpr *expression = nullptr;
      if (getParser().parseExpression(expression, end) || !expression->evaluateAsAbsolute(value))
        return Error(begin, word + " needs a number");
      record.counts[word] = {
          value, {recorder.offsetOf(begin), recorder.offsetOf(end)}, recorder.isExpanded(begin)};
    }
    record.end = recorder.offsetOf(getTok().getLoc());
    Lex();
    return false;
  }

  bool skipMetadata(SMLoc at) {
    SMLoc begin = getTok().getLoc();
    std::string end = ".end_amdgpu_metadata";
    while (getTok().isNot(AsmToken::Identifier) || getTok().getString() != end) {
      if (getTok().is(AsmToken::Eof))
        return Error(at, "the file ends before " + end);
      getLexer().Lex();
    }
    if (!recorder.isExpanded(begin))
      listing.metadata.push_back({recorder.offsetOf(begin), recorder.offsetOf(getTok().getLoc())});
    Lex();
    return false;
  }

  const Machine &machine;
  Recorder &recorder;
  Listing &listing;
  const std::optional<Diagnostic> &failure;
  std::unique_ptr<llvm::MCTargetAsmParser> real;
  std::vector<std::tuple<size_t, std::string, const llvm::MCExpr *>> laterFields;
  SMLoc statementEnd;
  std::string mnemonic;
  unsigned buffersCounted = 1, buffersPlaced = 1;
  size_t expandedBytes = 0;
  int includes = 0;
};

} // namespace

Listing readListing(const Source &source, const Target &target, const ReadOptions &options) {
  TimedPhase phase("parsing");
  rejectBinary(source);
  checkLength(source);
  Machine machine(target);
  Dialect dialect(source);
  const std::string &text = dialect.text.append(Closer);
  llvm::SourceMgr sources;
  sources.setVirtualFileSystem(llvm::vfs::getRealFileSystem());
  std::vector<std::string> folders = options.includeFolders;
  folders.push_back(llvm::sys::path::parent_path(source.name()).str());
  sources.setIncludeDirs(folders);
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, source.name()), {});
  llvm::MCContext context(machine.triple, machine.syntax.get(), machine.registers.get(),
                          machine.subtarget.get(), &sources, &machine.options);
  context.setUseNamesOnTempLabels(true);
  std::unique_ptr<llvm::MCObjectFileInfo> sections(
      machine.backend->createMCObjectFileInfo(context, /*PIC=*/true));
  context.setObjectFileInfo(sections.get());

  Listing listing;
  Recorder recorder(context, sources, machine, target, options, listing);
  machine.backend->createNullTargetStreamer(recorder); // The recorder owns it.

  std::optional<Diagnostic> failure;
  // The first error, then the outermost of the notes that say which macro it is in.
  bool placing = false;
  std::function<void(const llvm::SMDiagnostic &)> report = [&](const llvm::SMDiagnostic &message) {
    bool isFirstError = message.getKind() == llvm::SourceMgr::DK_Error && !failure;
    placing = isFirstError || (placing && message.getKind() == llvm::SourceMgr::DK_Note);
    if (isFirstError) {
      std::string what = message.getMessage().str();
      failure = {Severity::Error, contains(what, "more than") ? "limit" : "syntax", what,
                 source.locate(recorder.offsetOf(message.getLoc()))};
    } else if (placing && failure && !recorder.isExpanded(message.getLoc())) {
      failure->at = source.locate(recorder.offsetOf(message.getLoc()));
    }
  };
  sources.setDiagHandler(
      [](const llvm::SMDiagnostic &message, void *handler) {
        (*static_cast<decltype(report) *>(handler))(message);
      },
      &report);
  context.setDiagnosticHandler([&](const llvm::SMDiagnostic &message, bool, const llvm::SourceMgr &,
                                   std::vector<const llvm::MDNode *> &) { report(message); });

  std::unique_ptr<llvm::MCAsmParser> parser(
      llvm::createMCAsmParser(sources, context, recorder, *machine.syntax));
  parser->getLexer().setCommentConsumer(&recorder);
  Proxy proxy(machine, *parser, recorder, listing, failure);
  parser->setTargetParser(proxy);
  for (const auto &[name, value] : options.symbols) {
    llvm::MCSymbol *symbol = context.getOrCreateSymbol(name);
    symbol->setVariableValue(llvm::MCConstantExpr::create(value, context));
    symbol->setRedefinable(true);
  }
  parser->Run(/*NoInitialTextSection=*/false);
  if (failure) {
    if (failure->message.starts_with("invalid instruction"))
      failure->message.replace(0, 19, "unknown instruction '" + proxy.lastMnemonic() + "'");
    // Text that was pasted from a web page or a terminal has faults that cannot be seen.
    std::string_view line = failure->at.lineText;
    if (line = line.substr(0, line.find(';')); contains(line, "\xC2\xA0"))
      failure->message += "; the line has a no-break space";
    else if (contains(line, "\x1B"))
      failure->message += "; the line has a terminal's colour codes";
    throw InputError(*failure);
  }
  auto end = static_cast<uint32_t>(source.text().size());
  if (recorder.lastComment != end + Closer.find(';') + 1)
    throw InputError("syntax", "the file ends inside a comment or a string",
                     source.locate(recorder.lastComment < end ? recorder.lastComment : end - 1));
  recorder.endFile(end);
  dialect.restore(listing);
  return listing;
}

} // namespace gcnweave
