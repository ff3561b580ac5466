#include "formats/assembly/conditional_text.h"

#include "formats/assembly/file.h"
#include "support/text.h"

#include <cctype>

namespace gcnweave {
namespace {

bool isNameCharacter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$';
}

/// Takes blanks and then a name off the front of `text`.
std::string_view takeName(std::string_view &text) {
  text = trim(text);
  std::string_view name(text.begin(), std::ranges::find_if_not(text, isNameCharacter));
  text.remove_prefix(name.size());
  return name;
}

/// The directive that a line starts with, after any label, in lower case and with its `#` or `.`.
std::string directiveOf(std::string_view &line) {
  line = trim(line);
  if (size_t colon = line.find(':');
      colon != std::string_view::npos && line.find_first_of(" \t;#/") > colon)
    line = trim(line.substr(colon + 1));
  if (!startsWithAny(line, {"#", "."}))
    return "";
  std::string directive(1, line.front());
  line.remove_prefix(1);
  for (char c : takeName(line))
    directive += directive[0] == '#' ? c : static_cast<char>(std::tolower(c));
  return directive;
}

} // namespace

ConditionalText::ConditionalText(const Source &source, const Listing &listing)
    : source(source), listing(listing) {
  findLines();
  findUncertainNames();
}

void ConditionalText::findLines() {
  struct Found {
    int line;
    std::string directive;
  };
  std::vector<Found> found;
  for (int line = 1; line <= source.lineCount(); ++line) {
    std::string_view text = source.lineText(line);
    std::string directive = directiveOf(text);
    if (startsWithAny(directive, {".if", ".else", ".endif"}) ||
        isOneOf(directive, {"#if", "#ifdef", "#ifndef", "#elif", "#elifdef", "#elifndef", "#else",
                            "#endif", "#define", "#undef"}) ||
        (directive == "#include" && startsWithAny(trim(text), {"<", "\""})))
      found.push_back({line, directive});
  }
  // Without an end, "# if the tile is full" is the comment that it looks like.
  if (std::ranges::count(found, "#endif", &Found::directive) == 0)
    std::erase_if(found, [](auto &f) { return startsWithAny(f.directive, {"#if", "#el"}); });
  int depth = 0;
  for (const auto &[line, directive] : found) {
    std::string_view name = std::string_view(directive).substr(1);
    depth = std::max(0, depth + (name.starts_with("if") ? 1 : name == "endif" ? -1 : 0));
    lines.push_back({source.lineSpan(line), directive[0] == '#', depth});
  }
}

void ConditionalText::findUncertainNames() {
  for (const Line &line : lines) {
    std::string_view rest = source.text(line.span);
    std::string directive = directiveOf(rest);
    if (isOneOf(directive, {"#define", "#undef"}))
      uncertainNames.emplace(takeName(rest), &line);
    if (!firstOpenChoice && (line.preprocessor || directive.ends_with("def")))
      firstOpenChoice = &line;
  }
  if (lines.empty())
    return;
  for (const Statement &statement : listing.statements) {
    if (statement.type != Statement::Type::Assignment)
      continue;
    // The statement has the value after folding, so the names that it came from are in the line.
    const Line *cause = blockAround(statement.span.begin);
    cause = cause ? cause : uncertainNameIn(source.lineText(source.lineOf(statement.span.begin)));
    if (cause)
      uncertainNames.emplace(statement.name, cause);
  }
  // A branch that is skipped today may set a symbol too.
  for (size_t i = 0; i + 1 < lines.size(); ++i)
    for (int number = source.lineOf(lines[i].span.end);
         lines[i].depth > 0 && number < source.lineOf(lines[i + 1].span.begin); ++number) {
      std::string_view rest = source.lineText(number);
      std::string directive = directiveOf(rest);
      std::string_view name = takeName(rest);
      if (isOneOf(directive, {".set", ".equ"}) ||
          (directive.empty() && trim(rest).starts_with('=')))
        if (trim(rest).starts_with(directive.empty() ? '=' : ','))
          uncertainNames.emplace(name, &lines[i]);
    }
}

size_t ConditionalText::linesBefore(uint32_t offset) const {
  return std::ranges::partition_point(lines, [&](const Line &l) { return l.span.begin < offset; }) -
         lines.begin();
}

const ConditionalText::Line *ConditionalText::blockAround(uint32_t offset) const {
  size_t count = linesBefore(offset);
  return count > 0 && lines[count - 1].depth > 0 ? &lines[count - 1] : nullptr;
}

const ConditionalText::Line *ConditionalText::firstLineIn(Span span) const {
  auto next =
      std::ranges::partition_point(lines, [&](const Line &l) { return l.span.end <= span.begin; });
  return next != lines.end() && next->span.begin < span.end ? &*next : nullptr;
}

const ConditionalText::Line *ConditionalText::uncertainNameIn(std::string_view text) const {
  while (!uncertainNames.empty() && !text.empty()) {
    std::string_view name = takeName(text);
    if (auto found = uncertainNames.find(name); !name.empty() && found != uncertainNames.end())
      return found->second;
    text.remove_prefix(name.empty() && !text.empty() ? 1 : 0);
  }
  return nullptr;
}

const ConditionalText::Line *ConditionalText::dependenceOf(const Function &function) const {
  if (lines.empty())
    return nullptr;
  // The rewriter writes register names and a few mnemonics of its own, so none may be a macro.
  for (const auto &[name, line] : uncertainNames)
    if (line->preprocessor && name.size() > 1 &&
        (findOpcode(name) || (startsWithAny(name, {"v", "a", "s"}) &&
                              name.find_first_not_of("0123456789", 1) == std::string::npos)))
      return line;
  std::vector<Span> parts = {{function.span.begin, function.code.back().span.end}};
  if (function.descriptor)
    parts.push_back(function.descriptor->span);
  const Line *ownBlock = blockAround(function.span.begin);
  for (Span part : parts) {
    const Line *block = blockAround(part.begin);
    for (const Line *cause :
         {firstLineIn(part), block == ownBlock ? nullptr : (block ? block : ownBlock)})
      if (cause)
        return cause;
  }
  for (const Instruction &instruction : function.code) {
    const Line *cause =
        instruction.expanded ? firstOpenChoice : uncertainNameIn(source.text(instruction.span));
    if (cause)
      return cause;
  }
  if (function.descriptor)
    if (const Line *cause = uncertainNameIn(source.text(function.descriptor->span)))
      return cause;
  for (Span block : listing.metadata)
    if (const Line *cause = function.metadata ? firstLineIn(block) : nullptr)
      return cause;
  return nullptr;
}

} // namespace gcnweave
