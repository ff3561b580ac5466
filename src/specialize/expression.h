// Whole-number expressions, as in C, for the declarations of a template.
#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace gcnweave {

using Dimensions = std::map<std::string, int64_t, std::less<>>;

struct BadExpression : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Has + - * / % == != < <= > >= && || ! ?: and min, max, cdiv, gcd. Commas separate the results.
/// Appends the names that it reads to `used`. Throws BadExpression, also on overflow.
std::vector<int64_t> evaluate(std::string_view text, const Dimensions &names,
                              std::vector<std::string> &used);

} // namespace gcnweave
