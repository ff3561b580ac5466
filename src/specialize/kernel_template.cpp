#include "specialize/kernel_template.h"

#include "support/embedded.h"
#include "support/files.h"
#include "support/text.h"

#include <charconv>
#include <fmt/format.h>
#include <set>

namespace gcnweave {
namespace {

constexpr std::string_view Marker = "// gcnweave:";
constexpr int MostThreads = 1024;

Source load(const std::string &name) {
  std::string_view builtIn = embeddedFile("templates/" + name + ".hip");
  return builtIn.empty() ? readFile(name) : Source(name + ".hip", std::string(builtIn));
}

bool isIdentifier(std::string_view name) {
  return !name.empty() && std::isdigit(static_cast<unsigned char>(name[0])) == 0 &&
         std::ranges::all_of(name,
                             [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
}

} // namespace

std::string Instance::prelude() const {
  std::string text;
  for (const auto &[name, value] : values)
    text += fmt::format("#define GCNWEAVE_{0} {1}\nconstexpr auto {0} = {1};\n", name, value);
  return text;
}

KernelTemplate::KernelTemplate(const std::string &name) : source(load(name)) {
  rejectBinary(source);
  for (int line = 1; line <= source.lineCount(); ++line) {
    std::string_view text = trim(source.lineText(line));
    if (text.starts_with(Marker))
      declare(trim(text.substr(Marker.size())), source.locate(source.lineSpan(line).begin));
  }
  for (std::string_view needed : {"kernel", "grid", "block"})
    if (std::ranges::count(declarations, needed, &Declaration::keyword) != 1)
      throw InputError("template", fmt::format("a template needs one '{} {}' line", Marker, needed),
                       {source.name(), 1});
}

void KernelTemplate::declare(std::string_view text, const Location &at) {
  auto cut = [&](char separator) {
    size_t end = std::min(text.find(separator), text.size());
    std::string head(trim(text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
    return head;
  };
  Declaration declaration{.keyword = cut(' '), .at = at};
  declaration.expression = cut(';');
  declaration.remark = trim(text);
  const std::string &keyword = declaration.keyword;
  if (isOneOf(keyword, {"dynamic", "fixed", "option", "let", "kernel"})) {
    std::string whole = std::move(declaration.expression);
    text = whole;
    declaration.name = cut('=');
    declaration.expression = trim(text);
    if (!isIdentifier(declaration.name) ||
        std::ranges::count(declarations, declaration.name, &Declaration::name) > 0)
      throw InputError("template", fmt::format("'{}' is not a new name", declaration.name), at);
    kernel = keyword == "kernel" ? declaration.name : kernel;
  } else if (keyword == "version" && declaration.expression != "1") {
    throw InputError("template", "this release reads templates of version 1", at);
  } else if (!isOneOf(keyword, {"version", "require", "schedule", "grid", "block"})) {
    throw InputError("template", fmt::format("unknown declaration '{}'", keyword), at);
  }
  declarations.push_back(std::move(declaration));
}

class KernelTemplate::Resolver {
public:
  Resolver(const std::vector<Declaration> &declarations, const Location &at)
      : declarations(declarations), at(at) {}

  Instance run(std::string_view shape) {
    for (const std::string &item : split(shape, ","))
      give(item);
    for (const Declaration &declaration : declarations) {
      const std::string &keyword = declaration.keyword;
      if (isOneOf(keyword, {"dynamic", "fixed", "option", "let"}))
        define(declaration);
      else if (keyword == "require" && valuesOf(declaration)[0] == 0)
        throw refusal(declaration, declaration.remark.empty()
                                       ? "the template needs " + declaration.expression
                                       : declaration.remark);
      else if (keyword == "schedule" && valuesOf(declaration)[0] != 0 && instance.schedule.empty())
        instance.schedule = declaration.remark;
      else if (keyword == "grid" || keyword == "block")
        setGeometry(declaration, keyword == "grid" ? instance.grid : instance.block);
    }
    return instance;
  }

private:
  InputError bad(const std::string &message) const { return {"shape", message, at}; }

  void give(const std::string &item) {
    size_t equals = item.find('=');
    std::string name(trim(item.substr(0, equals)));
    if (equals == std::string::npos)
      throw bad(fmt::format("'{}' has no value; write NAME=VALUE", name));
    std::vector<std::string> known;
    for (const Declaration &declaration : declarations)
      if (isOneOf(declaration.keyword, {"dynamic", "fixed", "option"}))
        known.push_back(declaration.name);
    if (std::ranges::count(known, name) == 0)
      throw bad(
          fmt::format("unknown dimension '{}'; the template has {}", name, join(known, ", ")));
    if (!given.emplace(name, trim(item.substr(equals + 1))).second)
      throw bad(fmt::format("the dimension '{}' is given twice", name));
  }

  int64_t read(const Declaration &declaration, const std::string &text) const {
    std::vector<std::string> words =
        split(declaration.keyword == "option" ? declaration.remark : "", " ");
    if (auto word = std::ranges::find(words, text); word != words.end())
      return word - words.begin();
    int64_t value = 0, least = declaration.keyword == "dynamic" ? 1 : 0;
    int64_t most = words.empty() ? INT32_MAX : std::ssize(words) - 1;
    auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < least || value > most)
      throw bad(fmt::format("the dimension '{}' is '{}', but must be {}", declaration.name, text,
                            words.empty() ? fmt::format("a whole number from {} to {}", least, most)
                                          : "one of " + join(words, ", ")));
    return value;
  }

  void define(const Declaration &declaration) {
    const std::string &name = declaration.name;
    auto text = given.find(name);
    int64_t value = 0;
    if (text != given.end())
      value = read(declaration, text->second);
    else if (!declaration.expression.empty())
      value = valuesOf(declaration)[0];
    else if (declaration.keyword != "option")
      throw bad(fmt::format("the dimension '{}' is missing", name));
    if (declaration.keyword == "fixed" && value != valuesOf(declaration)[0])
      throw bad(fmt::format("the dimension '{}' is fixed at {}, not {}", name,
                            valuesOf(declaration)[0], value));
    instance.values[name] = value;
    sources[name] = declaration.keyword == "let" ? lastUsed : std::set{name};
  }

  std::vector<int64_t> valuesOf(const Declaration &declaration) {
    std::vector<std::string> used;
    auto remember = [&] {
      lastUsed.clear();
      for (const std::string &name : used)
        lastUsed.insert(sources[name].begin(), sources[name].end());
    };
    try {
      std::vector<int64_t> values = evaluate(declaration.expression, instance.values, used);
      remember();
      return values;
    } catch (const BadExpression &error) {
      remember();
      throw refusal(declaration, fmt::format("in '{}', {}", declaration.expression, error.what()));
    }
  }

  /// Names the dimensions that the last expression rests on.
  InputError refusal(const Declaration &declaration, const std::string &why) const {
    std::vector<std::string> values;
    values.reserve(lastUsed.size());
    for (const std::string &name : lastUsed)
      values.push_back(fmt::format(
          "{}={}", name,
          given.contains(name) ? given.at(name) : std::to_string(instance.values.at(name))));
    return InputError(
        Diagnostic{Severity::Error,
                   "shape",
                   values.empty() ? why : fmt::format("{} ({})", why, join(values, ", ")),
                   at,
                   {{Severity::Note, "", "declared here", declaration.at}}});
  }

  void setGeometry(const Declaration &declaration, std::array<uint32_t, 3> &axes) {
    std::vector<int64_t> values = valuesOf(declaration);
    int64_t room = declaration.keyword == "block" ? MostThreads : INT32_MAX;
    for (size_t axis = 0; axis < values.size(); ++axis) {
      if (axis >= axes.size() || values[axis] < 1 || values[axis] > room)
        throw refusal(declaration, fmt::format("the {} cannot be launched", declaration.keyword));
      axes[axis] = static_cast<uint32_t>(values[axis]);
      room /= declaration.keyword == "block" ? values[axis] : 1;
    }
  }

  const std::vector<Declaration> &declarations;
  const Location &at;
  std::map<std::string, std::string> given;
  /// For each name, the dimensions that it is computed from.
  std::map<std::string, std::set<std::string>> sources;
  std::set<std::string> lastUsed;
  Instance instance;
};

Instance KernelTemplate::resolve(std::string_view shape, const Location &at) const {
  return Resolver(declarations, at).run(shape);
}

} // namespace gcnweave
