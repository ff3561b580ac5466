#include "formats/assembly/entries.h"

#include "formats/assembly/layout.h"
#include "formats/assembly/references.h"
#include "support/text.h"

#include <fmt/format.h>
#include <unordered_map>

namespace gcnweave {
namespace {

/// Directives that say something about a symbol, but put its address nowhere.
bool onlyDescribes(std::string_view directive) {
  return startsWithAny(directive, {".cfi_", ".amd", ".addrsig", ".asci", ".llvm_", ".loc"}) ||
         isOneOf(directive,
                 {".size",     ".type",       ".globl",     ".global",      ".hidden", ".protected",
                  ".internal", ".weak",       ".section",   ".pushsection", ".file",   ".ident",
                  ".string",   ".cg_profile", ".prefalign", ".macro",       ".print",  ".warning",
                  ".include",  ".incbin",     ".set",       ".equ",         ".equiv"});
}

bool isInFarJump(const Function &function, int index) {
  return std::ranges::any_of(function.farJumps, [&](const FarJump &jump) {
    return jump.begin <= index && index < jump.end;
  });
}

class EntryFinder {
public:
  explicit EntryFinder(AsmFile &file)
      : file(file), functions(file.functions), following(functions.size()) {
    std::map<int, size_t> nextInSection;
    for (size_t i = functions.size(); i-- > 0;) {
      if (auto next = nextInSection.find(functions[i].codeSection); next != nextInSection.end())
        following[i] = next->second;
      if (!functions[i].code.empty())
        nextInSection[functions[i].codeSection] = i;
      for (const Label &label : functions[i].labels)
        places[label.name] = {i, label.index};
    }
  }

  void run() {
    for (size_t i = 0; i < functions.size(); ++i) {
      followEnd(i);
      followInstructions(functions[i]);
    }
    for (const Statement &statement : file.listing.statements)
      followStatement(statement);
    for (size_t i = 0; i < functions.size() && !whyNothingMoves.empty(); ++i)
      fix(i, whyNothingMoves);
  }

private:
  struct Place {
    size_t function;
    int index;
  };

  void fix(std::optional<size_t> function, const std::string &why) {
    if (function && functions[*function].whyUnchangeable().empty())
      functions[*function].whyFixed = why;
  }

  void followEnd(size_t index) {
    const Function &function = functions[index];
    bool endsInCall = !function.code.empty() && function.code.back().kind() == Kind::Call;
    if (function.code.empty() && function.isKernel())
      fix(following[index], fmt::format("it shares its code with '{}'", function.name));
    else if (function.runsOn() || (endsInCall && function.leavesItself))
      fix(following[index], fmt::format("'{}' may run on into it", function.name));
  }

  /// A device function is proved for any caller, so its start may be known to anyone.
  void enter(const std::string &symbol, bool isDisplaced, uint32_t offset) {
    auto found = places.find(symbol);
    if (found == places.end())
      return;
    int line = file.source.lineOf(offset);
    if (isDisplaced)
      whyNothingMoves =
          fmt::format("line {} counts bytes from '{}', which may lead anywhere", line, symbol);
    auto [index, instruction] = found->second;
    std::optional<size_t> entered = index;
    if (instruction == std::ssize(functions[index].code)) {
      entered = following[index];
      instruction = 0;
    }
    if (entered && (instruction > 0 || functions[*entered].isKernel()))
      fix(entered, fmt::format("line {} may lead into it, at '{}'", line, symbol));
  }

  void enter(const SymbolReferences &references, uint32_t offset) {
    for (const std::string &symbol : references.symbols)
      enter(symbol, references.isDisplaced, offset);
  }

  /// Whether it makes an address of its own place and a plain number.
  static bool countsBytes(std::span<const Instruction> code) {
    const InstructionDesc &desc = *code.front().desc;
    if (desc.mnemonic == "s_call_b64")
      return desc.symbolUse == SymbolUse::None;
    return desc.is(Opcode::GetPc) &&
           std::ranges::none_of(code | std::views::take(AddressSequenceLength),
                                [](auto &next) { return next.desc->symbolUse != SymbolUse::None; });
  }

  void followInstructions(const Function &function) {
    std::span<const Instruction> code = function.code;
    for (int i = 0; i < std::ssize(code); ++i) {
      if (isInFarJump(function, i))
        continue;
      enter(referencesIn(code[i]), code[i].span.begin);
      bool leavesByNumber =
          function.branchesByNumber && code[i].kind() == Kind::Branch && code[i].target < 0;
      if (leavesByNumber || countsBytes(code.subspan(i)))
        whyNothingMoves = fmt::format("line {} counts bytes from itself, which may lead anywhere",
                                      file.lineOf(code[i]));
    }
  }

  void followStatement(const Statement &statement) {
    using Type = Statement::Type;
    if (statement.type == Type::Instruction) {
      followBranch(statement);
    } else if (statement.type == Type::Assignment) {
      SymbolReferences references = referencesIn(statement.text);
      enter(references, statement.span.begin);
      // LLVM makes a label of its own for the `.` in `name = .`.
      if (statement.codeSection != 0 && std::ranges::any_of(references.symbols, [&](auto &symbol) {
            return symbol.starts_with(".Ltmp") && !places.contains(symbol);
          }))
        fix(functionAround(statement), fmt::format("'{}' names a place in it", statement.name));
    } else if (statement.type == Type::Directive && statement.isLoaded &&
               !onlyDescribes(statement.name)) {
      enter(referencesIn(statement.text), statement.span.begin);
    }
  }

  void followBranch(const Statement &branch) {
    auto target = branch.text.empty() ? places.end() : places.find(branch.text);
    if (target != places.end() && target->second.function != functionAround(branch))
      enter(branch.text, false, branch.span.begin);
  }

  std::optional<size_t> functionAround(const Statement &statement) const {
    auto next = std::ranges::partition_point(
        functions, [&](const Function &f) { return f.span.begin <= statement.span.begin; });
    return next == functions.begin() ? std::nullopt
                                     : std::optional<size_t>(next - functions.begin() - 1);
  }

  AsmFile &file;
  std::vector<Function> &functions;
  /// For each function, the next with instructions in its section.
  std::vector<std::optional<size_t>> following;
  std::unordered_map<std::string, Place> places;
  std::string whyNothingMoves;
};

} // namespace

std::set<std::string> labelsOnlyCalled(const Listing &listing) {
  std::set<std::string> labels;
  for (const Instruction &instruction : listing.instructions)
    if (instruction.desc->symbolUse == SymbolUse::PcRelative)
      std::ranges::move(referencesIn(instruction).symbols, std::inserter(labels, labels.end()));
  for (const Statement &statement : listing.statements)
    if (statement.type == Statement::Type::Instruction)
      labels.erase(statement.text);
  return labels;
}

void fixWhatIsEnteredElsewhere(AsmFile &file) { EntryFinder(file).run(); }

} // namespace gcnweave
