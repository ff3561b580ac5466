#include "formats/assembly/file.h"

#include "formats/assembly/callees.h"
#include "formats/assembly/entries.h"
#include "formats/assembly/far_jumps.h"
#include "formats/assembly/foreign_text.h"
#include "formats/assembly/hardware_state.h"
#include "formats/assembly/layout.h"
#include "support/text.h"

#include <fmt/format.h>
#include <unordered_map>

namespace gcnweave {
namespace {

using Type = Statement::Type;

/// The value after a directive or YAML key that starts a line, and its offset.
std::optional<std::pair<std::string, uint32_t>> findValue(const Source &source,
                                                          std::string_view key) {
  const std::string &text = source.text();
  for (size_t at = text.find(key); at != std::string::npos; at = text.find(key, at + 1)) {
    int line = source.lineOf(at);
    std::string_view lead = trim(source.text({source.lineSpan(line).begin, uint32_t(at)}));
    if (!lead.empty())
      continue;
    std::string_view rest = trim(source.lineText(line).substr(at - source.lineSpan(line).begin));
    rest = trim(rest.substr(key.size()));
    rest.remove_prefix(startsWithAny(rest, {"\"", "'"}) ? 1 : 0);
    return std::pair(std::string(rest.substr(0, rest.find_first_of("\"' \t;"))), uint32_t(at));
  }
  return std::nullopt;
}

/// Groups the statements into functions, and resolves their branches.
class Splitter {
public:
  explicit Splitter(AsmFile &file) : file(file), localRoutines(labelsOnlyCalled(file.listing)) {
    for (const Descriptor &descriptor : file.listing.descriptors)
      descriptors[descriptor.kernel] = &descriptor;
  }

  void run() {
    for (const Statement &statement : file.listing.statements)
      if (statement.codeSection != 0 || statement.type == Type::Instruction)
        add(statement);
    file.listing.instructions = {};
    std::vector<Function> &functions = file.functions;
    for (size_t i = 0; i < functions.size(); ++i)
      functions[i].span.end = i + 1 < functions.size() ? functions[i + 1].span.begin
                                                       : uint32_t(file.source.text().size());
    resolveBranches();
    for (size_t i : withData)
      if (functions[i].code.empty() && functions[i].type == Function::Type::Device)
        file.unread.push_back({functions[i].name, 0, functions[i].span});
    for (Function &function : functions) {
      resolveFarJumps(function);
      labelTargets(function);
      classify(function);
    }
    for (Function &function : functions)
      if (!function.code.empty())
        function.whyFixed = findTextDependence(file, function);
    readCallees(file);
    fixWhatIsEnteredElsewhere(file);
    std::erase_if(functions, [](const Function &function) { return function.code.empty(); });
    fixWhatUsesUnmodelledState(functions);
    for (const Descriptor &descriptor : file.listing.descriptors)
      if (!places.contains(descriptor.kernel))
        throw InputError("syntax", fmt::format("the kernel '{}' has no code", descriptor.kernel),
                         file.source.locate(descriptor.span.begin));
  }

private:
  struct Place {
    size_t function;
    int index;
  };

  void add(const Statement &statement) {
    bool isLabel = statement.type == Type::Label;
    bool isEntry = isLabel && (descriptors.contains(statement.name) ||
                               file.listing.entrySymbols.contains(statement.name));
    bool outside = file.functions.empty() || section != statement.codeSection;
    isEntry = isEntry || (isLabel && !outside && localRoutines.contains(statement.name) &&
                          !file.functions.back().code.empty() && !file.functions.back().runsOn());
    if (isEntry || (outside && (isLabel || statement.type == Type::Instruction)))
      open(statement, isEntry);
    else if (outside)
      return;
    Function &function = file.functions.back();
    int index = static_cast<int>(function.code.size());
    if (isLabel) {
      function.labels.push_back({statement.name, index, statement.span});
      places[statement.name] = {file.functions.size() - 1, index};
    } else if (statement.type == Type::Alignment) {
      int skip = (statement.number - address % statement.number) % statement.number;
      address += statement.mostSkipped == 0 || skip <= statement.mostSkipped ? skip : 0;
    } else if (statement.type == Type::Data) {
      sawData = true;
      withData.insert(file.functions.size() - 1);
      address += static_cast<int>(statement.text.size());
      if (!function.code.empty() && !function.code.back().desc->endsBlock())
        function.obstacle = "it has raw data among its instructions";
    } else if (statement.type == Type::Instruction) {
      if (sawData)
        function.obstacle = "it has raw data among its instructions";
      Instruction &added = function.code.emplace_back(take(statement.number));
      added.address = address;
      address += added.desc->size();
      if (added.kind() == Kind::Branch)
        branches.emplace_back(Place{file.functions.size() - 1, index}, statement.text);
    }
  }

  /// Frees the listing's instructions as it goes, so that a large file is never held twice.
  Instruction take(int number) {
    std::deque<Instruction> &all = file.listing.instructions;
    Instruction instruction = all[number - freed];
    if (number == freed) {
      all.pop_front();
      ++freed;
    }
    return instruction;
  }

  void open(const Statement &statement, bool isEntry) {
    if (!file.functions.empty())
      file.functions.back().code.shrink_to_fit();
    Function &function = file.functions.emplace_back();
    function.name = statement.name.empty() ? "<fragment>" : statement.name;
    function.type = isEntry ? Function::Type::Device : Function::Type::Fragment;
    function.span.begin = statement.span.begin;
    function.isLifted = file.source.origin().has_value();
    section = function.codeSection = statement.codeSection;
    address = 0;
    sawData = false;
  }

  /// A loop is known by its label, so a place that only a number leads to gets one.
  static void labelTargets(Function &function) {
    std::map<int, Label> added;
    for (const Instruction &branch : function.code)
      if (branch.target >= 0 && function.labelAt(branch.target).empty()) {
        const Instruction &target = function.code[branch.target];
        added[branch.target] = {fmt::format("+{:#x}", target.address), branch.target, target.span};
      }
    for (const auto &[index, label] : added)
      function.labels.push_back(label);
    std::ranges::stable_sort(function.labels, {}, &Label::index);
  }

  static bool resolveNumber(Function &function, Instruction &branch) {
    auto words = static_cast<int16_t>(branch.desc->encoding.immediate);
    function.branchesByNumber = true;
    branch.target = function.indexAt(branch.address + (words + 1) * WordBytes).value_or(-1);
    return branch.target >= 0;
  }

  void resolveBranches() {
    for (const auto &[from, label] : branches) {
      Function &function = file.functions[from.function];
      if (Instruction &branch = function.code[from.index];
          label.empty() && branch.desc->arguments.empty() && resolveNumber(function, branch))
        continue;
      auto to = places.find(label);
      if (to != places.end() && to->second.function == from.function) {
        function.code[from.index].target = to->second.index;
        for (Label &there :
             std::ranges::equal_range(function.labels, to->second.index, {}, &Label::index))
          there.isBranchedTo = there.isBranchedTo || there.name == label;
        continue;
      }
      function.obstacle = "it branches to a place outside itself";
      function.leavesItself = true;
      if (to != places.end())
        file.functions[to->second.function].obstacle = "another function branches into it";
    }
  }

  void classify(Function &function) {
    auto has = [&](Kind kind) {
      return std::ranges::any_of(function.code, [&](auto &i) { return i.kind() == kind; });
    };
    if (auto found = descriptors.find(function.name); found != descriptors.end()) {
      function.type = Function::Type::Kernel;
      function.descriptor = found->second;
      function.metadata = file.metadata.find(function.name);
      function.arguments = file.metadata.argumentsOf(function.name);
    } else if (has(Kind::Return)) {
      function.type = Function::Type::Device;
    } else if (has(Kind::End)) {
      function.type = Function::Type::Fragment;
    } else if (function.type == Function::Type::Device && function.runsOn() &&
               &function == &file.functions.back() && !hasSize(function)) {
      throw InputError("syntax", fmt::format("the file ends in the middle of '{}'", function.name),
                       file.locate(function.code.back()));
    }
    constexpr RegRange ReturnAddress{reg::Sgpr0 + 30, 2};
    for (const Instruction &instruction : function.code) {
      if (instruction.desc->has(Unsupported)) {
        function.obstacle = "it uses " + instruction.desc->mnemonic;
      } else if (instruction.kind() == Kind::Return &&
                 (function.isEntry() || !instruction.reads(ReturnAddress))) {
        function.obstacle = "it jumps to a computed address";
        function.leavesItself = true;
      }
    }
    function.leavesItself = function.leavesItself || function.runsOn();
    if (function.type == Function::Type::Kernel && function.runsOn() && !hasSize(function) &&
        !has(Kind::End))
      function.obstacle = "it has no s_endpgm";
  }

  bool hasSize(const Function &function) const {
    return std::ranges::any_of(file.statementsIn(function.span),
                               [](const Statement &s) { return s.name == ".size"; });
  }

  AsmFile &file;
  std::set<std::string> localRoutines;
  std::unordered_map<std::string, const Descriptor *> descriptors;
  std::unordered_map<std::string, Place> places;
  std::vector<std::pair<Place, std::string>> branches;
  /// Functions.
  std::set<size_t> withData;
  int freed = 0;
  int section = 0;
  int address = 0;
  bool sawData = false;
};

Target gfx9Target(const Source &source, const std::string &mcpu) {
  std::string id = findTargetId(source, mcpu);
  if (std::optional<Target> target = parseTarget(id))
    return *target;
  throw InputError("target", fmt::format("{} is not a gfx9 target", processorOf(id)),
                   {source.name()});
}

} // namespace

std::string findTargetId(const Source &source, const std::string &mcpu) {
  if (!mcpu.empty() && !isProcessorName(processorOf(mcpu)))
    throw InputError("usage", fmt::format("--mcpu: '{}' is not an AMD GPU", mcpu));
  rejectForeignText(source);
  for (std::string_view key : {".amdgcn_target", ".amd_amdgpu_isa", "amdhsa.target:"}) {
    auto found = findValue(source, key);
    if (!found)
      continue;
    const auto &[id, offset] = *found;
    std::string named = processorOf(id);
    if (!named.starts_with("gfx") || (named.size() <= 6 && !isProcessorName(named)))
      throw InputError("target", fmt::format("'{}' names no AMD GPU", id), source.locate(offset));
    auto own = parseTarget(id), given = parseTarget(mcpu);
    if (!mcpu.empty() && (own && given ? own->arch != given->arch : named != processorOf(mcpu)))
      throw InputError("target", fmt::format("the file is for {}, but --mcpu says {}", named, mcpu),
                       source.locate(offset));
    return id;
  }
  if (mcpu.empty())
    throw InputError("target", "the file names no target; give one with --mcpu",
                     {source.name(), 1});
  return mcpu;
}

AsmFile::AsmFile(Source text, const std::string &mcpu, const ReadOptions &options)
    : source(std::move(text)), target(gfx9Target(source, mcpu)),
      listing(readListing(source, target, options)), metadata(source, listing.metadata),
      conditionalText(source, listing) {
  Splitter(*this).run();
}

Location AsmFile::locate(const Instruction &instruction) const {
  Location at = source.locate(instruction.span.begin);
  if (instruction.expanded)
    at.lineText += " ; " + instruction.spell();
  return at;
}

std::span<const Statement> AsmFile::statementsIn(Span span) const {
  auto from = [&](uint32_t offset) {
    return std::ranges::partition_point(listing.statements,
                                        [&](const Statement &s) { return s.span.begin < offset; });
  };
  return {from(span.begin), from(span.end)};
}

} // namespace gcnweave
