#include "upstream/ir.h"

#include "driver/clang.h"
#include "support/files.h"
#include "support/text.h"
#include "target/target.h"

#include <fmt/format.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>

namespace gcnweave {
namespace {

std::string brokenness(const llvm::Module &module) {
  std::string why;
  llvm::raw_string_ostream out(why);
  llvm::verifyModule(module, &out);
  return why.substr(0, why.find('\n'));
}

} // namespace

Ir::Ir(const Source &source) : name(source.name()), context(std::make_unique<llvm::LLVMContext>()) {
  context->setDiagnosticHandlerCallBack(
      [](const llvm::DiagnosticInfo *info, void *self) {
        llvm::raw_string_ostream out(static_cast<Ir *>(self)->errors);
        llvm::DiagnosticPrinterRawOStream printer(out);
        if (info->getSeverity() == llvm::DS_Error)
          info->print(printer);
      },
      this);
  std::string text(source.content());
  if (!name.ends_with(".bc") && !text.starts_with("BC"))
    rejectBinary(source);
  llvm::SMDiagnostic error;
  owned = llvm::parseIR(llvm::MemoryBufferRef(text, name), error, *context);
  if (!owned)
    throw InputError("syntax", error.getMessage().str(),
                     {name, std::max(error.getLineNo(), 1), error.getColumnNo() + 1,
                      error.getLineContents().str()});
  if (std::string why = brokenness(*owned); !why.empty())
    throw InputError("syntax", why, {name, 1});
}

Ir::~Ir() = default;

std::string Ir::namedCpu() const {
  for (const llvm::Function &function : *owned)
    if (llvm::StringRef cpu = function.getFnAttribute("target-cpu").getValueAsString();
        cpu.starts_with("gfx"))
      return cpu.str();
  return "";
}

void Ir::setTarget(const std::string &mcpu) {
  std::optional<Target> target = parseTarget(mcpu.empty() ? namedCpu() : mcpu);
  if (!target)
    throw InputError("target", "a gfx9 target is needed; give one with --mcpu", {name});
  if (owned->getTargetTriple().empty())
    owned->setTargetTriple(llvm::Triple("amdgcn-amd-amdhsa"));
  if (!owned->getTargetTriple().isAMDGCN() || (!namedCpu().empty() && namedCpu() != target->cpu))
    throw InputError("target",
                     fmt::format("the IR is for {}, not {}",
                                 namedCpu().empty() ? owned->getTargetTriple().str() : namedCpu(),
                                 target->cpu),
                     {name});
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmParser();
  LLVMInitializeAMDGPUAsmPrinter();
  std::string unused;
  llvm::TargetOptions options;
  options.MCOptions.AsmVerbose = true;
  machine.reset(llvm::TargetRegistry::lookupTarget(owned->getTargetTriple(), unused)
                    ->createTargetMachine(owned->getTargetTriple(), target->cpu,
                                          target->xnackOff ? "-xnack" : "", options,
                                          llvm::Reloc::PIC_, std::nullopt,
                                          llvm::CodeGenOptLevel::Aggressive));
  owned->setDataLayout(machine->createDataLayout());
}

std::string Ir::checkPipeline(const std::string &pipeline) const {
  llvm::ModulePassManager passes;
  return llvm::toString(llvm::PassBuilder(machine.get()).parsePassPipeline(passes, pipeline));
}

void Ir::optimize(const std::string &pipeline) {
  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager calls;
  llvm::ModuleAnalysisManager modules;
  llvm::PassInstrumentationCallbacks callbacks;
  llvm::OptNoneInstrumentation honoursOptNone(false);
  honoursOptNone.registerCallbacks(callbacks);
  llvm::PassBuilder builder(machine.get(), {}, std::nullopt, &callbacks);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(calls);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, calls, modules);
  llvm::ModulePassManager passes;
  std::string why = llvm::toString(builder.parsePassPipeline(passes, pipeline));
  if (why.empty()) {
    passes.run(*owned, modules);
    why = brokenness(*owned);
  }
  if (!why.empty())
    throw InputError("pass-order", why, {name});
}

std::string Ir::compile() {
  llvm::SmallString<0> text;
  llvm::raw_svector_ostream out(text);
  {
    llvm::legacy::PassManager passes;
    machine->addPassesToEmitFile(passes, out, nullptr, llvm::CodeGenFileType::AssemblyFile);
    passes.run(*owned);
  }
  if (!errors.empty())
    throw InputError("compile", errors, {name});
  return text.str().str();
}

std::string Ir::print(bool asBitcode) const {
  std::string text;
  llvm::raw_string_ostream out(text);
  if (asBitcode)
    llvm::WriteBitcodeToFile(*owned, out);
  else
    owned->print(out, nullptr);
  return text;
}

Source readIr(const std::string &path, const std::string &mcpu, const std::string &compiler,
              const std::vector<std::string> &flags) {
  Source source = readFile(path);
  if (endsWithAny(path, {".ll", ".bc"}) || path == "-")
    return source;
  if (!parseTarget(mcpu))
    throw InputError("target", "a gfx9 target is needed; give one with --mcpu", {path});
  Command command = deviceCompileCommand(findClang(compiler), mcpu, source.text());
  command.insert(command.end(), flags.begin(), flags.end());
  command.insert(command.end(),
                 {"-Xclang", "-disable-llvm-passes", "-emit-llvm", "-c", path, "-o", "-"});
  Finished finished = run(command);
  if (finished.status != 0)
    throw InputError("compile", "the compiler failed:\n" + finished.errors, {path});
  return {path, finished.output};
}

} // namespace gcnweave
