#include "lint/mlir_text.h"

#include "support/text.h"

#include <map>
#include <utility>

namespace gcnweave {
namespace {

constexpr int DeepestNesting = 200;
/// Longer ones, such as constants and locations, say nothing of memory.
constexpr size_t LongestAlias = 4096;

bool isNameCharacter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || c == '$';
}

/// The length of the string, name or single character that the text starts with.
size_t tokenLength(std::string_view text) {
  size_t end = contains("%@#!^", text.substr(0, 1)) ? 1 : 0;
  if (text.substr(end).starts_with('"')) {
    for (++end; end < text.size() && text[end] != '"' && text[end] != '\n'; ++end)
      end += text[end] == '\\' ? 1 : 0;
    return std::min(end + 1, text.size());
  }
  auto continues = [&](char c) {
    return isNameCharacter(c) || (text[0] == '%' && (c == '#' || c == '-'));
  };
  while (end < text.size() && continues(text[end]))
    ++end;
  return std::max<size_t>(end, 1);
}

class Reader {
public:
  explicit Reader(const Source &source)
      : source(source), text(source.text()), at(source.contentBegin()) {}

  std::vector<MlirOperation> readRegion(int depth) {
    if (depth > DeepestNesting)
      fail("the regions are nested too deeply", at);
    std::vector<MlirOperation> operations;
    for (skipBlanks(true); at < text.size() && text[at] != '}'; skipBlanks(true)) {
      if (rest().starts_with("{-#"))
        at = std::min(text.find("#-}", at), text.size() - 3) + 3;
      else if (depth == 0 && startsWithAny(rest(), {"#", "!"}))
        readAlias();
      else if (startsOperation())
        operations.push_back(readOperation(depth));
      else if (depth > 0 ||
               (!operations.empty() && startsWithAny(rest(), {"{", ":", "->", "attributes",
                                                              "workgroup", "private", "kernel"})))
        readRest(operations.empty() ? operations.emplace_back() : operations.back(), depth);
      else
        fail("expected an operation", at);
    }
    if ((depth == 0) != (at == text.size()))
      fail(depth == 0 ? "this brace closes nothing" : "the file ends inside a region", at);
    return operations;
  }

private:
  [[noreturn]] void fail(const std::string &why, size_t offset) const {
    throw InputError("syntax", why, source.locate(static_cast<uint32_t>(offset)));
  }

  std::string_view rest() const { return text.substr(at); }
  std::string_view peek() const {
    return at < text.size() ? rest().substr(0, tokenLength(rest())) : "";
  }
  std::string_view take() {
    std::string_view token = peek();
    at += token.size();
    return token;
  }

  /// Returns whether there were any.
  bool skipBlanks(bool lineEnds) {
    size_t from = at;
    while (at < text.size() && (rest().starts_with("//") ||
                                contains(lineEnds ? " \t\r\n" : " \t\r", rest().substr(0, 1))))
      at = rest().starts_with("//") ? std::min(text.find('\n', at), text.size()) : at + 1;
    return at > from;
  }

  bool startsOperation() const {
    std::string_view token = peek();
    if (token.starts_with('^') || isOneOf(token, {"module", "func", "return", "call"}))
      return true;
    std::string_view after = rest().substr(token.size(), 4);
    bool isAttribute = !token.starts_with('%') && trim(after).starts_with('=');
    return !isAttribute && (token.starts_with('%') ||
                            (contains(token, ".") && !startsWithAny(token, {"#", "!", "@"})));
  }

  void readAlias() {
    std::string name(take());
    skipBlanks(false);
    if (take() != "=")
      fail("expected '=' after an alias", at);
    MlirOperation value;
    readRest(value, 0);
    bool matters = value.text.size() < LongestAlias && !trim(value.text).starts_with("loc(");
    aliases[name] = matters ? trim(value.text) : name;
  }

  MlirOperation readOperation(int depth) {
    MlirOperation operation{.offset = static_cast<uint32_t>(at)};
    for (; startsWithAny(peek(), {"%", ",", ":", "="}) ||
           std::isdigit(static_cast<unsigned char>(text[std::min(at, text.size() - 1)])) != 0;
         skipBlanks(true)) {
      std::string_view token = take();
      if (token.empty() || token == "=") {
        skipBlanks(true);
        break;
      }
      if (token.starts_with('%'))
        operation.results.emplace_back(token);
      else if (token != "," && !operation.results.empty())
        operation.results.back() += token;
    }
    std::string_view name = take();
    operation.name = name.starts_with('^')   ? "^"
                     : name.starts_with('"') ? name.substr(1, name.size() - 2)
                                             : name;
    readRest(operation, depth);
    return operation;
  }

  /// Up to the end of a line that leaves no bracket open, or the end of the region.
  void readRest(MlirOperation &operation, int depth) {
    std::vector<size_t> open;
    while (true) {
      operation.text += skipBlanks(!open.empty()) ? " " : "";
      if (at == text.size() && !open.empty())
        fail("this bracket is not closed", open.back());
      if (open.empty() && (at == text.size() || text[at] == '\n' || text[at] == '}'))
        return;
      std::string_view token = take();
      if (token == "{" && readsAsRegion()) {
        std::ranges::move(readRegion(depth + 1), std::back_inserter(operation.children));
        ++at;
        continue;
      }
      if (isOneOf(token, {"(", "[", "{"}))
        open.push_back(at - 1);
      else if (isOneOf(token, {")", "]", "}"}) && open.empty())
        fail("this bracket closes nothing", at - 1);
      else if (isOneOf(token, {")", "]", "}"}))
        open.pop_back();
      auto alias = aliases.find(token);
      operation.text += alias == aliases.end() ? token : alias->second;
    }
  }

  /// The other thing that a brace opens is a dictionary of attributes.
  bool readsAsRegion() {
    size_t brace = at;
    skipBlanks(true);
    bool isRegion = startsOperation();
    if (isRegion && !startsWithAny(take(), {"%", "^"})) {
      skipBlanks(false);
      isRegion = peek() != ",";
    }
    at = brace;
    return isRegion;
  }

  const Source &source;
  std::string_view text;
  size_t at;
  std::map<std::string, std::string, std::less<>> aliases;
};

} // namespace

std::vector<MlirOperation> readMlir(const Source &source) {
  rejectBinary(source);
  return Reader(source).readRegion(0);
}

std::vector<std::string> namesIn(std::string_view text, char sigil) {
  std::vector<std::string> names;
  for (; !text.empty(); text.remove_prefix(tokenLength(text)))
    if (text[0] == sigil)
      std::erase(names.emplace_back(text.substr(0, tokenLength(text))), '"');
  return names;
}

std::vector<std::string_view> partsInside(std::string_view text, size_t open) {
  std::vector<std::string_view> parts;
  int depth = 0;
  for (size_t at = open, from = open + 1; at < text.size(); ++at) {
    bool isArrow = at > 0 && text.substr(at - 1, 2) == "->";
    depth += contains("<([{", text.substr(at, 1))               ? 1
             : contains(">)]}", text.substr(at, 1)) && !isArrow ? -1
                                                                : 0;
    if (depth == 0 || (depth == 1 && text[at] == ',')) {
      parts.push_back(trim(text.substr(from, at - from)));
      from = at + 1;
    }
    if (depth == 0)
      return parts;
  }
  return {};
}

} // namespace gcnweave
