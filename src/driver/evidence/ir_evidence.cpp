// Without an atomic, a volatile access or a fence of its own, a kernel has no way to synchronize
// but a barrier, and LLVM has already compiled it as free of races. The text is read line by line,
// as LLVM prints it, since a compiler's IR may be newer than our LLVM. Whatever is not known to be
// harmless counts against the kernel.
#include "driver/evidence/ir_evidence.h"

#include "support/text.h"

#include <llvm/ADT/StringExtras.h>
#include <map>

namespace gcnweave {
namespace {

using llvm::StringRef;

/// The instructions of LLVM's language reference that touch no memory.
bool onlyComputes(std::string_view opcode) {
  return isOneOf(opcode,
                 {"ret",           "br",           "switch",      "unreachable",    "fneg",
                  "add",           "fadd",         "sub",         "fsub",           "mul",
                  "fmul",          "udiv",         "sdiv",        "fdiv",           "urem",
                  "srem",          "frem",         "shl",         "lshr",           "ashr",
                  "and",           "or",           "xor",         "extractelement", "insertelement",
                  "shufflevector", "extractvalue", "insertvalue", "alloca",         "getelementptr",
                  "trunc",         "zext",         "sext",        "fptrunc",        "fpext",
                  "fptoui",        "fptosi",       "uitofp",      "sitofp",         "ptrtoint",
                  "ptrtoaddr",     "inttoptr",     "bitcast",     "addrspacecast",  "icmp",
                  "fcmp",          "phi",          "select",      "freeze"});
}

/// Intrinsics that are marked as having effects, so that they stay in place, but access nothing.
bool onlyPaces(std::string_view name) {
  return startsWithAny(
             name, {"llvm.amdgcn.sched.", "llvm.amdgcn.iglp.", "llvm.dbg.", "llvm.lifetime."}) ||
         isOneOf(name, {"llvm.amdgcn.s.waitcnt", "llvm.amdgcn.s.setprio", "llvm.amdgcn.s.nop",
                        "llvm.amdgcn.asyncmark", "llvm.amdgcn.wait.asyncmark", "llvm.assume",
                        "llvm.trap", "llvm.experimental.noalias.scope.decl"});
}

bool isBarrier(std::string_view name) {
  return isOneOf(name, {"llvm.amdgcn.s.barrier", "llvm.amdgcn.wave.barrier"});
}

/// The last argument of a call, as `i32 0`.
StringRef lastArgumentOf(StringRef call) {
  return call.split(", !").first.rsplit(')').first.rsplit(", ").second;
}

/// The bits of the intrinsics' last argument: sc0, nt, and a buffer's swizzle. Triton's `.cg` sets
/// the first two. All others, and sc0 alone, are for meeting other waves, or say volatile.
bool isPlainPolicy(StringRef argument) {
  constexpr uint32_t Sc0 = 1, Streaming = 2, Swizzled = 8;
  uint32_t bits = 0;
  if (argument.rsplit(' ').second.getAsInteger(10, bits))
    return false;
  bits &= ~Swizzled;
  return bits == 0 || bits == Streaming || bits == (Sc0 | Streaming);
}

bool isPlainAccess(StringRef name, StringRef call) {
  if (name.starts_with("llvm.amdgcn.") &&
      containsAny(name, {"buffer.load", "buffer.store", "load.lds", "load.to.lds"}))
    return !name.contains("atomic") && isPlainPolicy(lastArgumentOf(call));
  if (startsWithAny(name, {"llvm.memcpy.", "llvm.memmove.", "llvm.memset."}))
    return lastArgumentOf(call).ends_with(" false");
  return startsWithAny(name, {"llvm.masked.", "llvm.amdgcn.ds.read.tr"});
}

/// Takes a string in quotes off the front, and gives it with its `\0A` and the like resolved.
std::string takeQuoted(StringRef &text) {
  auto [quoted, rest] = text.split('"').second.split('"');
  text = rest;
  std::string plain;
  for (size_t i = 0; i < quoted.size(); ++i) {
    bool isEscape = quoted[i] == '\\' && i + 2 < quoted.size() && quoted[i + 1] != '\\';
    plain += isEscape ? static_cast<char>(llvm::hexFromNibbles(quoted[i + 1], quoted[i + 2]))
                      : quoted[i];
    i += isEscape ? 2 : quoted[i] == '\\' ? 1 : 0;
  }
  return plain;
}

/// A clobber of memory with no barrier beside it is how a plain variable is polled.
bool isHarmlessAssembly(StringRef call) {
  std::string code = takeQuoted(call), constraints = takeQuoted(call);
  for (StringRef line : llvm::split(code, '\n')) {
    std::string_view statement = trim(line);
    if (!statement.empty() &&
        !startsWithAny(statement, {"v_", "s_nop", "s_waitcnt", "s_barrier", "s_setprio", ";"}))
      return false;
  }
  return !contains(constraints, "*") &&
         (!contains(constraints, "~{memory}") || contains(code, "s_barrier"));
}

/// The name at the front, after its `@`.
std::string nameAt(StringRef text) {
  return text.starts_with("\"") ? takeQuoted(text) : text.split('(').first.str();
}

/// What stands before a call's arguments: `@name`, `%pointer`, `asm` or a constant expression.
StringRef calleeOf(StringRef call) {
  int depth = 0;
  for (size_t i = 0; i < call.size(); ++i) {
    StringRef rest = call.substr(i);
    bool isPointer = rest.starts_with("%") && rest.split(' ').first.contains('(');
    if (depth == 0 && (rest.starts_with("@") || rest.starts_with(" asm ") || isPointer))
      return rest;
    depth += (call[i] == '(') - (call[i] == ')');
  }
  return "";
}

/// The places of those in the first list of a function's header. Brackets and quotes hide commas.
std::set<int> noAliasParametersOf(StringRef header) {
  std::set<int> places;
  int depth = 0, place = 0;
  bool isQuoted = false;
  for (size_t i = 0; i < header.size(); ++i) {
    isQuoted = isQuoted != (header[i] == '"');
    if (isQuoted)
      continue;
    depth += StringRef("([{<").contains(header[i]) ? 1 : 0;
    if (StringRef(")]}>").contains(header[i]) && --depth == 0)
      break;
    place += depth == 1 && header[i] == ',' ? 1 : 0;
    if (depth == 1 && header.substr(i).starts_with(" noalias "))
      places.insert(place);
  }
  return places;
}

class ModuleReader {
public:
  void read(StringRef line) {
    if (line.starts_with("define ") || line.starts_with("declare "))
      readHeader(line);
    else if (line.consume_front("attributes #"))
      groups[line.split(' ').first.str()] = line.str();
    else if (line.starts_with("}"))
      endFunction();
    else if (current && line.starts_with(" "))
      readInstruction(line.trim());
    else if (current && !line.trim().empty())
      endRun();
  }

  IrEvidence evidence() const {
    IrEvidence found;
    for (const auto &[name, function] : functions) {
      if (function.isKernel && reachesNothingElse(name))
        found.barriersOnly.insert(name);
      if (function.isKernel && function.isKnown && !function.noAlias.empty())
        found.noAlias[name] = function.noAlias;
    }
    return found;
  }

  bool isEmpty() const { return functions.empty(); }

private:
  struct Function {
    bool isKernel = false;
    /// Its whole body was read, and the linker cannot put another in its place.
    bool isKnown = false;
    bool synchronizesOtherwise = false;
    std::string attributeGroup;
    std::set<std::string> callees;
    std::set<int> noAlias;
  };

  void readHeader(StringRef line) {
    auto [before, named] = line.split('@');
    Function &function = functions[nameAt(named)];
    function.isKernel = before.contains(" amdgpu_kernel ");
    function.noAlias = noAliasParametersOf(named);
    function.attributeGroup = named.rsplit(" #").second.take_while(llvm::isDigit).str();
    current = line.starts_with("define ") ? &function : nullptr;
    isReplaceable = containsAny(before, {" weak ", " linkonce "});
  }

  void endFunction() {
    if (!current)
      return;
    endRun();
    std::exchange(current, nullptr)->isKnown = !isReplaceable;
  }

  /// A fence is a barrier's if only other fences and waits stand between the two.
  void endRun() {
    current->synchronizesOtherwise = current->synchronizesOtherwise || (hasFence && !hasBarrier);
    hasFence = hasBarrier = false;
  }

  void readInstruction(StringRef text) {
    if (isInSwitch || text.empty() || text.starts_with(";") || text.starts_with("#dbg_")) {
      isInSwitch = isInSwitch && !text.starts_with("]");
      return;
    }
    if (text.starts_with("%"))
      text = text.split(" = ").second;
    for (StringRef marker : {"tail ", "musttail ", "notail "})
      text.consume_front(marker);
    auto [opcode, rest] = text.split(' ');
    opcode.consume_back(",");
    bool isHarmless = false;
    if (opcode == "fence") {
      hasFence = true;
      isHarmless = startsWithAny(rest, {"syncscope(\"workgroup", "syncscope(\"wavefront"});
    } else if (opcode == "call") {
      isHarmless = readCall(calleeOf(text));
    } else {
      endRun();
      isInSwitch = opcode == "switch" && !rest.contains(']');
      bool isAccess = opcode == "load" || opcode == "store";
      isHarmless = isAccess ? !startsWithAny(rest, {"atomic ", "volatile "}) : onlyComputes(opcode);
    }
    current->synchronizesOtherwise = current->synchronizesOtherwise || !isHarmless;
  }

  /// Returns false if it is of harm whatever the module goes on to say of the callee.
  bool readCall(StringRef callee) {
    std::string name = callee.starts_with("@") ? nameAt(callee.drop_front()) : "";
    hasBarrier = hasBarrier || isBarrier(name);
    if (isBarrier(name) || onlyPaces(name))
      return true;
    endRun();
    if (name.empty())
      return callee.starts_with(" asm ") && isHarmlessAssembly(callee);
    if (!isPlainAccess(name, callee))
      current->callees.insert(name);
    return true;
  }

  bool touchesNoMemory(const std::string &name, const Function &declared) const {
    auto group = groups.find(declared.attributeGroup);
    return name.starts_with("llvm.") && group != groups.end() &&
           containsAny(group->second, {" memory(none)", " readnone "});
  }

  bool reachesNothingElse(const std::string &kernel) const {
    std::set<std::string> seen = {kernel};
    for (std::vector<std::string> work = {kernel}; !work.empty();) {
      auto found = functions.find(work.back());
      work.pop_back();
      if (found == functions.end())
        return false;
      const auto &[name, function] = *found;
      if (function.isKnown ? function.synchronizesOtherwise : !touchesNoMemory(name, function))
        return false;
      for (const std::string &callee : function.callees)
        if (seen.insert(callee).second)
          work.push_back(callee);
    }
    return true;
  }

  std::map<std::string, Function> functions;
  std::map<std::string, std::string> groups;
  Function *current = nullptr;
  bool isReplaceable = false, isInSwitch = false, hasFence = false, hasBarrier = false;
};

} // namespace

IrEvidence readIrEvidence(const Source &ir) {
  if (ir.text().starts_with("BC\xC0\xDE"))
    throw InputError("input", "this is bitcode; give --ir the text that llvm-dis makes of it",
                     {ir.name()});
  rejectBinary(ir);
  ModuleReader reader;
  for (int line = 1; line <= ir.lineCount(); ++line)
    reader.read(ir.lineText(line));
  if (reader.isEmpty() && !contains(ir.text(), "target triple"))
    throw InputError("input", "this is not LLVM IR", {ir.name()});
  return reader.evidence();
}

} // namespace gcnweave
