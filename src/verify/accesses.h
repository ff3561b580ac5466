// Matches an access of AFTER with what BEFORE has issued: the same instruction on the same values,
// or the same words of memory, reached with another offset or another width.
#pragma once

#include "verify/ledger.h"
#include "verify/symbolic.h"

namespace gcnweave {

/// An event with the values that it read.
struct IssuedEvent {
  const Executor &program;
  int index;
  /// From `Executor::describeEvent`.
  Term inputs;

  const InstructionDesc &desc() const { return *program.code[index].desc; }
};

/// The pieces that an access may be taken apart into: its words, or else one piece for all of it.
int piecesOf(const InstructionDesc &desc);

/// Whether a piece of one access reads or writes what a piece of the other does.
bool samePiece(Terms &terms, const IssuedEvent &a, int pieceOfA, const IssuedEvent &b,
               int pieceOfB);

/// Whether no two lanes of a store can overlap in part. Only then may several stores become one,
/// which has no order among its words.
bool lanesCannotOverlap(const Terms &terms, const IssuedEvent &store);

} // namespace gcnweave
