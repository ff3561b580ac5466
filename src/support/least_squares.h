// Linear least squares, for the few unknowns of a fit.
#pragma once

#include <span>
#include <vector>

namespace gcnweave {

class LeastSquares {
public:
  explicit LeastSquares(size_t unknowns) : rows(unknowns, std::vector<double>(unknowns + 1)) {}

  /// Asks that `slopes` times the unknowns be `wanted`.
  void add(std::span<const double> slopes, double wanted, double weight);
  /// Each unknown must have been asked about by itself too, or there may be no one answer.
  std::vector<double> solve() const;

private:
  /// The normal equations, each with its right side last.
  std::vector<std::vector<double>> rows;
};

} // namespace gcnweave
