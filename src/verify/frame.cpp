#include "verify/frame.h"

#include "formats/assembly/resources.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

using Type = Statement::Type;

struct Item {
  std::string name;
  std::string value;
  Span span;
};

/// The proof of a kernel checks that these are large enough.
bool isResourceCount(std::string_view name) {
  return endsWithAny(name, {"private_segment_fixed_size", "enable_private_segment",
                            "next_free_vgpr", "next_free_sgpr", "accum_offset", ".vgpr_count",
                            ".agpr_count", ".sgpr_count"});
}

bool isAmongInstructions(const AsmFile &file, const Statement &statement) {
  auto next = std::ranges::partition_point(
      file.functions, [&](const Function &f) { return f.span.begin <= statement.span.begin; });
  return next != file.functions.begin() &&
         next[-1].code.front().span.begin < statement.span.begin &&
         statement.span.begin < next[-1].code.back().span.begin;
}

std::vector<Item> frameOf(const AsmFile &file) {
  std::vector<Item> items;
  std::set<std::string> sourceFiles;
  Type previous = Type::Directive;
  for (const Statement &statement : file.listing.statements) {
    bool followsData = std::exchange(previous, statement.type) == Type::Data;
    bool alignment = statement.type == Type::Alignment ||
                     isOneOf(statement.name, {".p2align", ".p2alignl", ".align", ".balign"});
    bool codeLabel = statement.type == Type::Label && statement.codeSection != 0 && !followsData &&
                     !file.listing.entrySymbols.contains(statement.name);
    bool tellsOfVariables =
        statement.debugSection != DebugSection::Other && !statement.isLoaded &&
        isOneOf(statement.name, {".byte", ".ascii", ".asciz", ".fill", ".uleb128", ".quad"});
    if (statement.type == Type::Instruction || codeLabel || tellsOfVariables ||
        statement.name == ".loc" || (alignment && isAmongInstructions(file, statement)))
      continue;
    // The compiler's own record of a function's registers; descriptors that use it are evaluated.
    bool count = containsAny(statement.name + statement.text.substr(0, statement.text.find(',')),
                             {".num_vgpr", ".num_agpr", ".numbered_sgpr", ".private_seg_size"}) &&
                 (statement.type == Type::Assignment || statement.name == ".set");
    if (statement.name == ".file")
      sourceFiles.insert(statement.text);
    else if (statement.name != ".amdgpu_info")
      items.push_back({statement.name, count ? "" : statement.text, statement.span});
  }
  // The assembler passes over these lines, and over the branches that they turn off.
  const std::vector<ConditionalText::Line> &lines = file.conditionalText.lines;
  for (size_t i = 0; i < lines.size(); ++i) {
    Span text = lines[i].span;
    if (i + 1 < lines.size() && lines[i].depth > 0 &&
        file.statementsIn({text.end, lines[i + 1].span.begin}).empty())
      text.end = lines[i + 1].span.begin;
    items.push_back({std::string(trim(file.source.text(lines[i].span))),
                     std::string(trim(file.source.text(text))), text});
  }
  for (const auto &[function, record] : file.listing.linkRecords)
    items.push_back({".amdgpu_info " + function, record.otherWords, {record.end, record.end}});
  for (const std::string &text : sourceFiles)
    items.push_back({".file", text, {}});
  // A binary has no such field: its text only says whether the code names VCC.
  auto isDerived = [&](const std::string &key) {
    return isResourceCount(key) || (file.source.origin() && key == "reserve_vcc");
  };
  std::set<const Descriptor *> provedDescriptors;
  std::set<uint32_t> provedNumbers;
  for (const Function &function : file.functions) {
    provedDescriptors.insert(function.descriptor);
    if (function.metadata)
      for (const auto &[key, field] : *function.metadata)
        provedNumbers.insert(field.span.begin);
  }
  for (const Descriptor &descriptor : file.listing.descriptors)
    for (const auto &[key, field] : descriptor.fields) {
      std::string value(file.source.text(field.span));
      if (field.value)
        value = isDerived(key) && provedDescriptors.contains(&descriptor)
                    ? ""
                    : std::to_string(*field.value);
      items.push_back({".amdhsa_" + key, value, field.span});
    }
  for (const auto &[path, scalar] : file.metadata.scalars) {
    bool isProved = isResourceCount(path) && provedNumbers.contains(scalar.second.begin);
    items.push_back({path, isProved ? "" : scalar.first, scalar.second});
  }
  return items;
}

using LinkCounts = std::map<std::string, int64_t>;

LinkCounts linkCountsNeeded(const AsmFile &file, const Function *function) {
  Resources resources = function ? resourcesOf(*function, file.target) : Resources{};
  return {{LinkRecord::Vgprs, resources.used.vgprs},
          {LinkRecord::Agprs, resources.used.agprs},
          {LinkRecord::Sgprs, resources.sgprsUsed},
          {LinkRecord::Scratch, resources.scratchBytes}};
}

/// For each function with a link record, what `linkCountsNeeded` gives.
std::map<std::string, LinkCounts> linkNeedsOf(const AsmFile &file) {
  std::map<std::string, LinkCounts> needs;
  for (const auto &[name, record] : file.listing.linkRecords)
    needs[name] = linkCountsNeeded(file, nullptr);
  for (const Function &function : file.functions)
    if (needs.contains(function.name))
      needs[function.name] = linkCountsNeeded(file, &function);
  return needs;
}

/// No count that the linker reads may fall, and each must cover what its function now needs more.
std::vector<Diagnostic> compareLinkCounts(const AsmFile &before, const AsmFile &after) {
  auto declared = [](const LinkRecord &record, const std::string &key) {
    return record.counts.contains(key) ? record.counts.at(key).value.value_or(0) : 0;
  };
  std::vector<Diagnostic> failures;
  std::map<std::string, LinkCounts> oldNeeds = linkNeedsOf(before);
  for (const auto &[name, needs] : linkNeedsOf(after))
    for (const auto &[key, needed] : needs) {
      const LinkRecord &record = after.listing.linkRecords.at(name);
      int64_t least = std::max(declared(before.listing.linkRecords.at(name), key),
                               needed > oldNeeds[name][key] ? needed : 0);
      if (declared(record, key) < least)
        failures.push_back(
            {Severity::Error, "descriptor",
             fmt::format("not proved: {} of '{}' must be at least {}", key, name, least),
             after.source.locate(record.end)});
    }
  return failures;
}

} // namespace

std::vector<Diagnostic> compareFrames(const AsmFile &before, const AsmFile &after) {
  std::vector<Item> old = frameOf(before), now = frameOf(after);
  auto [a, b] = std::ranges::mismatch(old, now, [](const Item &x, const Item &y) {
    return x.name == y.name && x.value == y.value;
  });
  if (a == old.end() && b == now.end())
    return compareLinkCounts(before, after);
  Diagnostic failure{Severity::Error, "file-changed",
                     fmt::format("not proved: the files differ outside their instructions, at '{}'",
                                 b == now.end() ? a->name : b->name),
                     after.source.locate(b == now.end() ? 0 : b->span.begin)};
  if (a != old.end())
    failure.notes.push_back(
        {Severity::Note, "", "the original has this", before.source.locate(a->span.begin)});
  return {failure};
}

} // namespace gcnweave
