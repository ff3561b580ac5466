#include "upstream/checks.h"

#ifdef GCNWEAVE_MLIR
#include <mlir/IR/BuiltinOps.h>
#include <mlir/IR/Diagnostics.h>
#include <mlir/InitAllDialects.h>
#include <mlir/Parser/Parser.h>
#endif

namespace gcnweave {

#ifdef GCNWEAVE_MLIR
Source printMlirBytecode(const Source &bytecode) {
  mlir::DialectRegistry dialects;
  mlir::registerAllDialects(dialects);
  mlir::MLIRContext context(dialects, mlir::MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  std::string failure = "this is not MLIR";
  mlir::ScopedDiagnosticHandler handler(
      &context, [&](mlir::Diagnostic &diagnostic) { failure = diagnostic.str(); });
  auto module = mlir::parseSourceString<mlir::ModuleOp>(bytecode.text(), &context, bytecode.name());
  if (!module)
    throw InputError("syntax", failure, {bytecode.name(), 1});
  std::string text;
  llvm::raw_string_ostream out(text);
  module->print(out);
  return {bytecode.name(), text};
}
#else
Source printMlirBytecode(const Source &bytecode) {
  throw InputError("input", "this build cannot read MLIR bytecode; print it as text with mlir-opt",
                   {bytecode.name(), 1});
}
#endif

} // namespace gcnweave
