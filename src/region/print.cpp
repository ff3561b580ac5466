#include "region/body.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

std::string nameOf(const Body &body, Use use) {
  const Value &value = body.values[use.value];
  if (value.pinned)
    return value.home.name();
  return fmt::format("%{}{}", indexOf(use.value), use.distance > 0 ? "@1" : "");
}

/// A tuple is a range where its values are numbered in a row, and otherwise a list.
std::string nameOf(const Body &body, std::span<const Use> words) {
  const Value &first = body.values[words[0].value];
  bool inRow = true;
  std::vector<std::string> names;
  for (int i = 0; i < std::ssize(words); ++i) {
    const Value &value = body.values[words[i].value];
    inRow =
        inRow && value.pinned == first.pinned &&
        (value.pinned ? value.home.number == first.home.number + i
                      : words[i] == Use{ValueId{indexOf(words[0].value) + i}, words[0].distance});
    names.push_back(nameOf(body, words[i]));
  }
  if (words.size() == 1 || !inRow)
    return words.size() == 1 ? names[0] : "{" + join(names, " ") + "}";
  auto count = static_cast<int>(words.size());
  if (first.pinned)
    return registerName({first.home.number, count});
  return registerName({reg::Virtual0 + indexOf(words[0].value), count}) +
         (words[0].distance > 0 ? "@1" : "");
}

std::string print(const Body &body, const SsaOp &op) {
  std::string kept;
  std::string text = op.instruction.spell([&](size_t operand) {
    std::vector<Use> written;
    for (ValueId value : op.writesOf(operand))
      written.push_back({value});
    std::span<const Use> read = op.readsOf(operand);
    if (!written.empty() && !read.empty() && nameOf(body, read) != nameOf(body, written))
      kept += " ; from " + nameOf(body, read);
    return nameOf(body, written.empty() ? read : written);
  });
  return text + kept;
}

} // namespace

std::string print(const Body &body) {
  std::string text;
  for (const SsaOp &op : body.hoisted)
    text += fmt::format("\t{} ; hoisted\n", print(body, op));
  for (const SsaOp &op : body.ops)
    text += fmt::format("\t{}\n", print(body, op));
  return text;
}

} // namespace gcnweave
