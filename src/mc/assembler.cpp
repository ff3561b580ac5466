#include "mc/assembler.h"

#include "mc/machine.h"
#include "support/text.h"

#include <llvm/MC/MCAsmBackend.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCObjectWriter.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace gcnweave {

std::string featuresOf(std::string_view targetId) {
  std::vector<std::string> features;
  for (const std::string &word : split(targetId, ":"))
    if (isOneOf(word, {"sramecc+", "sramecc-", "xnack+", "xnack-"}))
      features.push_back(word.back() + word.substr(0, word.size() - 1));
  return join(features, ",");
}

Assembled assembleObject(const Source &source, const std::string &targetId,
                         const ReadOptions &options) {
  Target target = parseTarget(targetId).value();
  Machine machine(target);
  const llvm::Target &backend = *machine.backend;
  machine.subtarget.reset(
      backend.createMCSubtargetInfo(machine.triple, target.cpu, featuresOf(targetId)));
  llvm::SourceMgr sources;
  sources.setVirtualFileSystem(llvm::vfs::getRealFileSystem());
  std::vector<std::string> folders = options.includeFolders;
  folders.push_back(llvm::sys::path::parent_path(source.name()).str());
  sources.setIncludeDirs(folders);
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(source.content(), source.name()), {});

  Assembled result;
  std::function<void(const llvm::SMDiagnostic &)> report = [&](const llvm::SMDiagnostic &message) {
    if (message.getKind() != llvm::SourceMgr::DK_Error)
      return;
    std::string_view text = source.text();
    const char *at = message.getLoc().getPointer();
    bool isInText = at >= text.data() && at <= text.data() + text.size();
    result.errors.push_back({Severity::Error, "syntax", message.getMessage().str(),
                             isInText ? source.locate(static_cast<uint32_t>(at - text.data()))
                                      : Location{source.name()}});
  };
  sources.setDiagHandler(
      [](const llvm::SMDiagnostic &message, void *handler) {
        (*static_cast<decltype(report) *>(handler))(message);
      },
      &report);
  llvm::MCContext context(machine.triple, machine.syntax.get(), machine.registers.get(),
                          machine.subtarget.get(), &sources, &machine.options);
  context.setDiagnosticHandler([&](const llvm::SMDiagnostic &message, bool, const llvm::SourceMgr &,
                                   std::vector<const llvm::MDNode *> &) { report(message); });
  std::unique_ptr<llvm::MCObjectFileInfo> sections(
      backend.createMCObjectFileInfo(context, /*PIC=*/true));
  context.setObjectFileInfo(sections.get());

  llvm::SmallString<0> bytes;
  llvm::raw_svector_ostream out(bytes);
  std::unique_ptr<llvm::MCAsmBackend> encoder(
      backend.createMCAsmBackend(*machine.subtarget, *machine.registers, machine.options));
  std::unique_ptr<llvm::MCObjectWriter> writer = encoder->createObjectWriter(out);
  std::unique_ptr<llvm::MCStreamer> streamer(backend.createMCObjectStreamer(
      machine.triple, context, std::move(encoder), std::move(writer),
      std::unique_ptr<llvm::MCCodeEmitter>(
          backend.createMCCodeEmitter(*machine.instructions, context)),
      *machine.subtarget));
  std::unique_ptr<llvm::MCAsmParser> parser(
      llvm::createMCAsmParser(sources, context, *streamer, *machine.syntax));
  std::unique_ptr<llvm::MCTargetAsmParser> instructions(backend.createMCAsmParser(
      *machine.subtarget, *parser, *machine.instructions, machine.options));
  parser->setTargetParser(*instructions);
  for (const auto &[name, value] : options.symbols)
    context.setSymbolValue(*streamer, name, value);
  parser->Run(/*NoInitialTextSection=*/false);
  result.object = bytes.str();
  return result;
}

} // namespace gcnweave
