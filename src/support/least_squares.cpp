#include "support/least_squares.h"

namespace gcnweave {

void LeastSquares::add(std::span<const double> slopes, double wanted, double weight) {
  for (size_t i = 0; i < rows.size(); ++i) {
    for (size_t j = 0; j < rows.size(); ++j)
      rows[i][j] += weight * slopes[i] * slopes[j];
    rows[i].back() += weight * slopes[i] * wanted;
  }
}

/// The matrix is positive definite, so elimination needs no pivoting.
std::vector<double> LeastSquares::solve() const {
  std::vector<std::vector<double>> left = rows;
  for (size_t pivot = 0; pivot < left.size(); ++pivot)
    for (size_t i = 0; i < left.size(); ++i) {
      double factor = i == pivot ? 0 : left[i][pivot] / left[pivot][pivot];
      for (size_t j = 0; j < left[i].size(); ++j)
        left[i][j] -= factor * left[pivot][j];
    }
  std::vector<double> unknowns;
  unknowns.reserve(left.size());
  for (size_t i = 0; i < left.size(); ++i)
    unknowns.push_back(left[i].back() / left[i][i]);
  return unknowns;
}

} // namespace gcnweave
