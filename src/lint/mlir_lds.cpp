// For each function, adds up its allocations in the workgroup's memory and the globals there that
// it reaches. A dump may hold many modules, and each has its own symbols and target.
#include "lint/mlir_lds.h"

#include "lint/mlir_types.h"
#include "lint/triton_buffers.h"
#include "support/text.h"

#include <llvm/Support/MathExtras.h>
#include <regex>

namespace gcnweave {
namespace {

constexpr uint64_t LdsAddressSpace = 3;

using Operations = std::vector<MlirOperation>;

bool isFunction(const MlirOperation &operation) {
  return operation.name == "func" || operation.name.ends_with(".func");
}

/// With its `@`.
std::string symbolOf(const MlirOperation &operation) {
  constexpr std::string_view Key = "sym_name = \"";
  const std::string &text = operation.text;
  if (size_t at = text.find(Key); at != std::string::npos)
    return "@" + text.substr(at + Key.size(), text.find('"', at + Key.size()) - at - Key.size());
  std::vector<std::string> names = namesIn(text, '@');
  return names.empty() ? "@" : names[0];
}

template <class Visit> void forEachInside(const MlirOperation &operation, Visit visit) {
  for (const MlirOperation &child : operation.children)
    if (!isFunction(child)) {
      visit(child);
      forEachInside(child, visit);
    }
}

/// What the modules around a function say.
struct Surroundings {
  std::string processor;
  /// Triton's own total, once it has laid its buffers out.
  std::optional<uint64_t> laidOut;
};

class FunctionCheck {
public:
  FunctionCheck(const Source &source, const LdsQuery &query, Findings &findings,
                const Operations &module, const MlirOperation &function)
      : source(source), query(query), findings(findings), function(function),
        name(symbolOf(function).substr(1)) {
    for (const MlirOperation &operation : module)
      if (isFunction(operation) || operation.name.ends_with(".global"))
        symbols[symbolOf(operation)] = &operation;
  }

  void run(const Surroundings &around) {
    if (function.children.empty() || !query.selects(name))
      return;
    addAttributions(function);
    forEachInside(function, [&](const MlirOperation &operation) { addOwn(operation); });
    addGlobalsOf(function);
    std::optional<int> given = query.launches.dynamicLdsOf(name);
    // All of Triton's shared memory is dynamic, so each of these figures stands for the whole.
    std::vector<LdsAllocation> dynamic = buffersAtPeak(function, source);
    if (uint64_t whole = std::max<uint64_t>(around.laidOut.value_or(0), given.value_or(0));
        whole > totalOf(dynamic) || around.laidOut)
      dynamic = {{"dynamic", whole}};
    std::ranges::move(dynamic, std::back_inserter(allocations));
    uint64_t total = totalOf(allocations), limit = query.limitFor(around.processor);
    if (!given && !around.laidOut && sizedLater && total <= limit)
      noteUncounted(name, sizedLater->first, source.locate(sizedLater->second), findings);
    checkLdsLimit(name, source.locate(function.offset), total, limit, std::move(allocations),
                  findings);
  }

private:
  static uint64_t totalOf(const std::vector<LdsAllocation> &all) {
    uint64_t total = 0;
    for (const LdsAllocation &allocation : all)
      total = llvm::SaturatingAdd(total, allocation.bytes);
    return total;
  }

  void add(const std::string &what, std::optional<uint64_t> bytes,
           std::optional<uint64_t> alignment, uint32_t offset) {
    if (!bytes)
      return noteUncounted(name, "the size of " + what + " is not known", source.locate(offset),
                           findings);
    uint64_t step = std::max<uint64_t>(alignment.value_or(1), 1);
    allocations.push_back(
        {what, llvm::SaturatingAdd(*bytes, (step - *bytes % step) % step), source.locate(offset)});
  }

  void add(const SharedBuffer &buffer, std::optional<uint64_t> alignment, uint32_t offset) {
    if (buffer.isDynamic)
      findings.add("lds-dynamic-size",
                   buffer.type + " has no static size, so shared memory cannot be laid out",
                   source.locate(offset));
    else
      add(buffer.type, buffer.bytes, alignment, offset);
  }

  /// Of a `gpu.func` or a `gpu.launch`. The generic form has them as its block's last arguments.
  void addAttributions(const MlirOperation &operation) {
    constexpr std::string_view Lead = "workgroup(";
    if (size_t at = operation.text.find(Lead); at != std::string::npos)
      for (std::string_view part : partsInside(operation.text, at + Lead.size() - 1))
        for (const SharedBuffer &buffer : sharedBuffersIn(part))
          add(buffer, numberAfter(part, "llvm.align"), operation.offset);
    uint64_t count = numberAfter(operation.text, "workgroup_attributions").value_or(0);
    std::vector<SharedBuffer> arguments =
        sharedBuffersIn(operation.children.empty() ? "" : operation.children[0].text);
    for (const SharedBuffer &buffer :
         std::span(arguments).last(std::min<uint64_t>(count, arguments.size())))
      add(buffer, {}, operation.offset);
  }

  void addOwn(const MlirOperation &operation) {
    const std::string &kind = operation.name;
    if (isOneOf(kind, {"memref.alloc", "memref.alloca"})) {
      for (const SharedBuffer &buffer : sharedBuffersIn(operation.text))
        add(buffer, numberAfter(operation.text, "alignment"), operation.offset);
    } else if (kind == "gpu.launch") {
      addAttributions(operation);
    } else if (kind == "gpu.dynamic_shared_memory") {
      sizedLater = {SizedAtLaunch, operation.offset};
    } else if (!sizedLater && (kind.ends_with(".convert_layout") ||
                               isOneOf(kind, {"tt.reduce", "tt.scan", "tt.histogram", "tt.gather",
                                              "tt.atomic_rmw", "tt.atomic_cas"}) ||
                               (kind == "tt.dot" && !contains(operation.text, "dot_op")))) {
      sizedLater = {"Triton adds some for this in a later stage", operation.offset};
    } else if (contains(kind, "alloc") && !contains(kind, "dealloc") &&
               contains(operation.text, "address_space<workgroup>")) {
      noteUncounted(name, kind + " allocates some", source.locate(operation.offset), findings);
    }
  }

  void addGlobal(const MlirOperation &global) {
    std::string_view text = global.text;
    std::optional<uint64_t> alignment = numberAfter(text, "alignment");
    for (const SharedBuffer &buffer : sharedBuffersIn(text))
      return buffer.bytes == 0 ? (void)(sizedLater = {SizedAtLaunch, global.offset})
                               : add(buffer, alignment, global.offset);
    if (numberAfter(text, "addr_space") != LdsAddressSpace)
      return;
    constexpr std::string_view Key = "global_type = ", Colon = " : ";
    size_t type =
        contains(text, Key) ? text.find(Key) + Key.size() : text.rfind(Colon) + Colon.size();
    std::optional<uint64_t> bytes = bytesOfType(text.substr(std::min(type, text.size())));
    if (bytes == 0)
      sizedLater = {SizedAtLaunch, global.offset};
    else
      add(symbolOf(global), bytes, alignment, global.offset);
  }

  void addGlobalsOf(const MlirOperation &start) {
    for (std::vector work{&start}; !work.empty();) {
      const MlirOperation *next = work.back();
      work.pop_back();
      if (!isFunction(*next))
        addGlobal(*next);
      forEachInside(*next, [&](const MlirOperation &operation) {
        for (const std::string &symbol : namesIn(operation.text, '@'))
          if (auto reached = symbols.extract(symbol))
            work.push_back(reached.mapped());
          else if (operation.name == "memref.get_global" && seen.insert(symbol).second)
            addUndeclared(operation);
        if (operation.name == "memref.get_global")
          seen.insert(symbolOf(operation));
      });
    }
  }

  /// A dump of one function lacks the globals, but names their types.
  void addUndeclared(const MlirOperation &use) {
    for (const SharedBuffer &buffer : sharedBuffersIn(use.text))
      add(buffer, {}, use.offset);
  }

  const Source &source;
  const LdsQuery &query;
  Findings &findings;
  const MlirOperation &function;
  std::string name;
  /// Those that it has not reached yet, and the globals that it has.
  std::map<std::string, const MlirOperation *> symbols;
  std::set<std::string> seen;
  std::vector<LdsAllocation> allocations;
  /// Why there is more than the file shows, and where.
  std::optional<std::pair<std::string_view, uint32_t>> sizedLater;
};

std::string processorIn(const std::string &text) {
  static const std::regex name("[\":](gfx[0-9a-f]+)");
  std::smatch match;
  return contains(text, "gfx") && std::regex_search(text, match, name) ? match[1].str() : "";
}

/// A function that a pass printed by itself is taken to be for the target named before it.
int checkModule(const Operations &module, Surroundings &around, const Source &source,
                const LdsQuery &query, Findings &findings) {
  int functions = 0;
  for (const MlirOperation &operation : module) {
    if (std::string named = processorIn(operation.text); !named.empty())
      around.processor = named;
    std::optional<uint64_t> outer = around.laidOut;
    for (const char *key : {"ttg.shared", "triton_gpu.shared"})
      if (std::optional<uint64_t> total = numberAfter(operation.text, key))
        around.laidOut = total;
    if (isFunction(operation))
      FunctionCheck(source, query, findings, module, operation).run(around);
    functions += (isFunction(operation) ? 1 : 0) +
                 checkModule(operation.children, around, source, query, findings);
    around.laidOut = outer;
  }
  return functions;
}

} // namespace

void checkMlirLds(const Source &source, const LdsQuery &query, Findings &findings) {
  Surroundings around;
  if (checkModule(readMlir(source), around, source, query, findings) == 0)
    findings.add("not-checked", "the file holds no function", {source.name()});
}

} // namespace gcnweave
