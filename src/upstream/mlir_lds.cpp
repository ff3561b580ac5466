// Per function, adds up the allocations in the workgroup address space, each rounded up to its
// alignment. Sizes are counted in bits, wide enough that no product overflows.
#include "upstream/checks.h"

#include <mlir/IR/BuiltinOps.h>
#include <mlir/IR/BuiltinTypes.h>
#include <mlir/IR/Diagnostics.h>
#include <mlir/InitAllDialects.h>
#include <mlir/Interfaces/FunctionInterfaces.h>
#include <mlir/Parser/Parser.h>

namespace gcnweave {
namespace {

constexpr unsigned Width = 128, PointerBits = 64, LdsAddressSpace = 3;

template <class T> std::string printed(T item) {
  std::string text;
  llvm::raw_string_ostream(text) << item;
  return text;
}

bool isInWorkgroup(mlir::BaseMemRefType type) {
  mlir::Attribute space = type.getMemorySpace();
  auto number = mlir::dyn_cast_or_null<mlir::IntegerAttr>(space);
  return number ? number.getValue() == LdsAddressSpace
                : space && printed(space) == "#gpu.address_space<workgroup>";
}

/// Empty if the size is not static.
std::optional<llvm::APInt> bitsOf(mlir::Type type) {
  if (auto complex = mlir::dyn_cast<mlir::ComplexType>(type))
    return llvm::APInt(Width, uint64_t{2} * complex.getElementType().getIntOrFloatBitWidth());
  auto shaped = mlir::dyn_cast<mlir::ShapedType>(type);
  if (!shaped)
    return llvm::APInt(Width, type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : PointerBits);
  auto vector = mlir::dyn_cast<mlir::VectorType>(type);
  std::optional<llvm::APInt> bits = bitsOf(shaped.getElementType());
  if (!bits || !shaped.hasStaticShape() || (vector && vector.isScalable()))
    return std::nullopt;
  for (int64_t extent : shaped.getShape())
    bits = bits->umul_sat(llvm::APInt(Width, extent));
  return bits;
}

Location locate(const Source &source, mlir::Location location) {
  auto place = location->findInstanceOf<mlir::FileLineColLoc>();
  if (!place)
    return {source.name(), 1};
  int line = static_cast<int>(place.getLine());
  bool here = place.getFilename() == source.name() && line >= 1 && line <= source.lineCount();
  return {place.getFilename().str(), line, static_cast<int>(place.getColumn()),
          here ? std::string(source.lineText(line)) : ""};
}

void checkFunction(mlir::FunctionOpInterface function, const Source &source, const LdsQuery &query,
                   Findings &findings) {
  std::vector<LdsAllocation> allocations{{"dynamic", query.dynamicBytes}};
  uint64_t total = query.dynamicBytes;
  auto add = [&](mlir::Value value, mlir::IntegerAttr alignment) {
    auto type = mlir::dyn_cast<mlir::BaseMemRefType>(value.getType());
    if (!type || !isInWorkgroup(type))
      return;
    std::optional<llvm::APInt> bits = bitsOf(type);
    if (!bits)
      return findings.add("lds-dynamic-size",
                          printed(type) +
                              " has no static size, so shared memory cannot be laid out",
                          locate(source, value.getLoc()));
    llvm::APInt step(Width,
                     alignment ? std::max<uint64_t>(alignment.getValue().getLimitedValue(), 1) : 1);
    uint64_t bytes =
        (llvm::APIntOps::RoundingUDiv(*bits, step * 8, llvm::APInt::Rounding::UP) * step)
            .getLimitedValue();
    allocations.push_back({printed(type), bytes, locate(source, value.getLoc())});
    total = llvm::SaturatingAdd(total, bytes);
  };
  // The attributions of a gpu.func are block arguments after those of its type.
  auto attributes = function->getAttrOfType<mlir::ArrayAttr>("workgroup_attrib_attrs");
  for (auto [index, argument] :
       llvm::enumerate(function.front().getArguments().drop_front(function.getNumArguments()))) {
    auto own = attributes && index < attributes.size()
                   ? mlir::dyn_cast<mlir::DictionaryAttr>(attributes[index])
                   : nullptr;
    add(argument, own ? own.getAs<mlir::IntegerAttr>("llvm.align") : nullptr);
  }
  function->walk([&](mlir::Operation *op) {
    if (llvm::is_contained({"memref.alloc", "memref.alloca"}, op->getName().getStringRef()) &&
        op->getParentOfType<mlir::FunctionOpInterface>() == function)
      add(op->getResult(0), op->getAttrOfType<mlir::IntegerAttr>("alignment"));
  });
  checkLdsLimit(function.getName().str(), locate(source, function.getLoc()), total, query.limit,
                std::move(allocations), findings);
}

} // namespace

void checkMlirLds(const Source &source, const LdsQuery &query, Findings &findings) {
  mlir::DialectRegistry dialects;
  mlir::registerAllDialects(dialects);
  mlir::MLIRContext context(dialects, mlir::MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  std::optional<Diagnostic> failure;
  mlir::ScopedDiagnosticHandler handler(&context, [&](mlir::Diagnostic &diagnostic) {
    if (!failure && diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error)
      failure = {Severity::Error, "syntax", diagnostic.str(),
                 locate(source, diagnostic.getLocation())};
  });
  std::string text(source.content());
  if (!text.starts_with("ML\xEFR"))
    rejectBinary(source);
  mlir::OwningOpRef<mlir::ModuleOp> module =
      mlir::parseSourceString<mlir::ModuleOp>(text, &context, source.name());
  if (!module)
    throw InputError(failure.value_or(
        Diagnostic{Severity::Error, "syntax", "this is not MLIR", {source.name(), 1}}));
  module->walk([&](mlir::FunctionOpInterface function) {
    if (!function.isExternal() && query.selects(function.getName()))
      checkFunction(function, source, query, findings);
  });
}

} // namespace gcnweave
