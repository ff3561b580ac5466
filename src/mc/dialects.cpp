#include "mc/dialects.h"

#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr std::string_view HexDigits = "0123456789abcdefABCDEF";
constexpr size_t AddressDigits = 16;

/// Compiler Explorer prints `gemm(float const*, int):`.
std::string_view demangledLabelIn(std::string_view line) {
  if (line.empty() ||
      (std::isalpha(static_cast<unsigned char>(line[0])) == 0 && line[0] != '_' && line[0] != '('))
    return {};
  line = trim(line.substr(0, line.find(';')));
  bool isLabel = line.ends_with(':') && contains(line, "(") && !containsAny(line, {"//", "/*"});
  return isLabel ? line.substr(0, line.size() - 1) : std::string_view();
}

} // namespace

Dialect::Dialect(const Source &source) : text(source.text()) {
  blank({0, source.contentBegin()});
  std::set<std::string> names;
  for (int number = 1; number <= source.lineCount(); ++number) {
    std::string_view line = source.lineText(number);
    uint32_t begin = source.lineSpan(number).begin;
    readListingLine({begin, begin + static_cast<uint32_t>(line.size())});
    if (std::string_view name = demangledLabelIn(line); !name.empty())
      names.emplace(name);
  }
  replaceDemangledNames(names);
  dropDefaultSelections();
}

void Dialect::blank(Span span) { std::fill(&text[span.begin], &text[span.end], ' '); }

void Dialect::readListingLine(Span span) {
  std::string_view line = trim(std::string_view(text).substr(span.begin, span.end - span.begin));
  bool hasAddress =
      line.size() > AddressDigits && line.find_first_not_of(HexDigits) == AddressDigits;
  std::string_view rest = hasAddress ? trim(line.substr(AddressDigits)) : line;
  if (rest.starts_with('<') && rest.ends_with(">:")) {
    listedSymbols.emplace(rest.substr(1, rest.size() - std::string_view("<>:").size()));
    auto open = static_cast<uint32_t>(rest.data() - text.data());
    text[open] = text[open + rest.size() - 2] = '"';
    blank({span.begin, open});
  } else if (line.starts_with("Disassembly of section ") ||
             line.ends_with("file format elf64-amdgpu") ||
             (hasAddress && contains(rest, " R_AMDGPU_")) ||
             (line == "..." && !listedSymbols.empty())) {
    blank(span);
  }
}

void Dialect::replaceDemangledNames(const std::set<std::string> &names) {
  // A name may be part of a longer one.
  std::vector<std::string> longestFirst(names.begin(), names.end());
  std::ranges::stable_sort(longestFirst, std::greater{}, &std::string::size);
  for (const std::string &name : longestFirst) {
    std::string standIn = fmt::format("Z{:x}", demangledNames.size());
    standIn.resize(name.size(), '$');
    demangledNames[standIn] = name;
    for (size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1))
      text.replace(at, name.size(), standIn);
  }
}

/// Older tools wrote it for the 4- and 8-element dot products, to which it means nothing.
void Dialect::dropDefaultSelections() {
  for (std::string_view dot : {"v_dot4_", "v_dot8_"})
    for (size_t at = text.find(dot); at != std::string::npos; at = text.find(dot, at + 1)) {
      std::string_view line = std::string_view(text).substr(at, text.find('\n', at) - at);
      for (std::string_view select :
           {"op_sel:[0,0]", "op_sel:[0,0,0]", "op_sel_hi:[1,1]", "op_sel_hi:[1,1,1]"})
        if (size_t found = line.find(select); found != std::string_view::npos)
          text.replace(at + found, select.size(), select.size(), ' ');
    }
}

void Dialect::restore(Listing &listing) const {
  if (demangledNames.empty() && listedSymbols.empty())
    return;
  std::set<std::string> branchedTo;
  for (const Statement &statement : listing.statements)
    if (statement.type == Statement::Type::Instruction)
      branchedTo.insert(statement.text);
  for (Descriptor &descriptor : listing.descriptors)
    if (demangledNames.contains(descriptor.kernel))
      descriptor.kernel = demangledNames.at(descriptor.kernel);
  bool betweenFunctions = true;
  for (Statement &statement : listing.statements) {
    if (statement.type == Statement::Type::Instruction)
      if (Kind kind = listing.instructions[statement.number].kind(); kind != Kind::Nop)
        betweenFunctions = kind == Kind::End || kind == Kind::Return || kind == Kind::Branch;
    if (statement.type != Statement::Type::Label)
      continue;
    if (demangledNames.contains(statement.name))
      listing.entrySymbols.insert(statement.name = demangledNames.at(statement.name));
    else if (betweenFunctions && listedSymbols.contains(statement.name) &&
             !branchedTo.contains(statement.name) &&
             !startsWithAny(statement.name, {"label_", ".L"}))
      listing.entrySymbols.insert(statement.name);
  }
}

} // namespace gcnweave
