// Where paths meet, finds terms that cover the values on both.
#pragma once

#include "verify/terms.h"

namespace gcnweave {

/// Every way is sound. Each keeps relations that the others may lose.
enum class Likeness : uint8_t {
  /// Keeps what two terms share in how they were computed. That is all that moving and renaming
  /// instructions needs.
  Shape,
  /// The same, also of two terms with one value, such as a lane that was read before and after
  /// `v_writelane` wrote another.
  WholeShape,
  /// Keeps values equal that are so on both paths, however computed, but may lose how they were.
  Value,
  /// Also keeps the distance between values that change by the same amount, however computed.
  Stride,
  /// The same, also where one amount is the other times a power of two. That ties together some
  /// counters that are better left apart.
  ScaledStride,
};

constexpr bool keepsStrides(Likeness likeness) {
  return likeness == Likeness::Stride || likeness == Likeness::ScaledStride;
}

/// Makes `known` cover `other` too: some choice of its variables then gives each of the two.
/// Returns false, and changes nothing, if it did already. Below the depth `deepest`, terms that
/// differ become variables, which loses precision but not soundness.
bool generalize(Terms &terms, Likeness likeness, int deepest, std::span<Term> known,
                std::span<const Term> other);

} // namespace gcnweave
