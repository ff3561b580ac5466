#include "specialize/expression.h"

#include "support/text.h"

#include <array>
#include <charconv>
#include <numeric>

namespace gcnweave {
namespace {

constexpr int DeepestNesting = 100;

class Evaluator {
public:
  Evaluator(std::string_view text, const Dimensions &names, std::vector<std::string> &used)
      : rest(text), names(names), used(used) {}

  std::vector<int64_t> all() {
    std::vector<int64_t> values = {conditional()};
    while (take(","))
      values.push_back(conditional());
    if (!rest.empty())
      throw BadExpression("cannot read '" + std::string(rest) + "'");
    return values;
  }

private:
  bool take(std::string_view token) {
    rest = trim(rest);
    bool found = rest.starts_with(token);
    rest.remove_prefix(found ? token.size() : 0);
    return found;
  }

  void expect(std::string_view token) {
    if (!take(token))
      throw BadExpression("expected '" + std::string(token) + "'");
  }

  /// A side that C would not evaluate cannot fail.
  template <class Read> int64_t onlyIf(bool taken, Read read) {
    skipping += taken ? 0 : 1;
    int64_t value = read();
    skipping -= taken ? 0 : 1;
    return value;
  }

  int64_t conditional() {
    if (++depth > DeepestNesting)
      throw BadExpression("it is nested too deeply");
    int64_t value = binary(0);
    if (take("?")) {
      int64_t yes = onlyIf(value != 0, [&] { return conditional(); });
      expect(":");
      int64_t no = onlyIf(value == 0, [&] { return conditional(); });
      value = value != 0 ? yes : no;
    }
    --depth;
    return value;
  }

  int64_t binary(size_t level) {
    static const std::array<std::vector<std::string_view>, 6> levels = {
        {{"||"}, {"&&"}, {"==", "!="}, {"<=", ">=", "<", ">"}, {"+", "-"}, {"*", "/", "%"}}};
    if (level == levels.size())
      return primary();
    for (int64_t left = binary(level + 1);;) {
      auto op =
          std::ranges::find_if(levels[level], [&](std::string_view token) { return take(token); });
      if (op == levels[level].end())
        return left;
      bool decided = (*op == "||" && left != 0) || (*op == "&&" && left == 0);
      left = apply(*op, left, onlyIf(!decided, [&] { return binary(level + 1); }));
    }
  }

  int64_t apply(std::string_view op, int64_t a, int64_t b) const {
    if (skipping > 0)
      return 0;
    int64_t result = 0;
    if ((op == "+" && __builtin_add_overflow(a, b, &result)) ||
        (op == "-" && __builtin_sub_overflow(a, b, &result)) ||
        (op == "*" && __builtin_mul_overflow(a, b, &result)) || result == INT64_MIN)
      throw BadExpression("it overflows");
    if (isOneOf(op, {"+", "-", "*"}))
      return result;
    if (isOneOf(op, {"/", "%", "cdiv"})) {
      if (b == 0)
        throw BadExpression("it divides by zero");
      return op == "%" ? a % b : a / b + (op == "cdiv" && a % b > 0 ? 1 : 0);
    }
    const std::map<std::string_view, int64_t> results = {
        {"||", a != 0 || b != 0}, {"&&", a != 0 && b != 0}, {"==", a == b},         {"!=", a != b},
        {"<=", a <= b},           {">=", a >= b},           {"<", a < b},           {">", a > b},
        {"min", std::min(a, b)},  {"max", std::max(a, b)},  {"gcd", std::gcd(a, b)}};
    return results.at(op);
  }

  int64_t primary() {
    int negations = 0;
    while (take("!"))
      ++negations;
    int64_t value = atom();
    return negations == 0 ? value : static_cast<int64_t>((value != 0) == (negations % 2 == 0));
  }

  int64_t atom() {
    if (take("(")) {
      int64_t value = conditional();
      expect(")");
      return value;
    }
    size_t length = std::ranges::find_if(
                        rest, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }) -
                    rest.begin();
    std::string word(rest.substr(0, length));
    rest.remove_prefix(length);
    if (isOneOf(word, {"min", "max", "cdiv", "gcd"})) {
      expect("(");
      int64_t first = conditional();
      expect(",");
      int64_t second = conditional();
      expect(")");
      return apply(word, first, second);
    }
    if (auto found = names.find(word); found != names.end()) {
      if (std::ranges::count(used, word) == 0)
        used.push_back(word);
      return found->second;
    }
    int64_t number = 0;
    if (auto [end, error] = std::from_chars(word.data(), word.data() + length, number);
        error != std::errc() || end != word.data() + length)
      throw BadExpression(word.empty() ? "a value is missing"
                                       : "'" + word + "' is not declared above");
    return number;
  }

  std::string_view rest;
  const Dimensions &names;
  std::vector<std::string> &used;
  int depth = 0, skipping = 0;
};

} // namespace

std::vector<int64_t> evaluate(std::string_view text, const Dimensions &names,
                              std::vector<std::string> &used) {
  return Evaluator(text, names, used).all();
}

} // namespace gcnweave
