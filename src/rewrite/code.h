// A scheduled loop written out: a prologue that fills the pipeline, the kernel, and for each branch
// a stub that finishes the work which the original would have done by then.
#pragma once

#include "rewrite/schedule.h"

namespace gcnweave {

/// What is put ahead of an instruction, in this order.
struct Padding {
  WaitCounts wait = NoWait;
  int nops = 0;

  bool operator==(const Padding &) const = default;
};

struct Item {
  Op op;
  /// The iteration that it works for. In the kernel and its stubs, relative to the lap.
  int iteration = 0;
  /// For a conditional branch, the stub that it leaves through.
  int stub = -1;
  Padding padding;
};

struct Piece {
  std::vector<Item> items;
  Padding atEnd;
  /// For a stub, the exit that it leads to.
  int exit = -1;
};

struct Code {
  Piece prologue, kernel;
  std::vector<Piece> stubs;
  /// How many laps the prologue runs.
  int depth = 0;
  RegisterCounts registers;
};

Code expand(const Body &body, const Graph &graph, const Schedule &schedule);

/// Gives each virtual register a physical one, and adds the copies that the loop's edges then need.
/// Returns false if the budget does not suffice.
bool allocate(const Site &site, const Body &body, Code &code);

/// A search needs only the kernel, which does not depend on the rest.
enum class Extent : uint8_t { Kernel, Whole };

/// The `waits` pass.
void insertWaits(const Site &site, const OriginalWaits &original, int settledCycles, Extent extent,
                 Code &code);
/// The `nops` pass.
void insertNops(const Site &site, const Body &body, Extent extent, Code &code);

/// The wait and the nops as instructions.
std::vector<Instruction> instructionsOf(const Padding &padding);
/// Calls `visit` with each instruction of a piece, padding included.
template <class Visit> void forEachInstruction(const Piece &piece, Visit visit) {
  auto pad = [&](const Padding &padding) {
    if (padding != Padding{})
      std::ranges::for_each(instructionsOf(padding), visit);
  };
  for (const Item &item : piece.items) {
    pad(item.padding);
    visit(item.op.instruction);
  }
  pad(piece.atEnd);
}
int bytesOf(const Piece &piece);

/// The `align` pass: the address, modulo the fetch size, at which the kernel runs fastest.
int bestAlignment(const Piece &kernel);

} // namespace gcnweave
