// What transforms need in order to add values and ops to a body.
#pragma once

#include "region/body.h"

namespace gcnweave {

/// For each value, the indices of the ops that read it, once for each read.
IndexedVector<ValueId, std::vector<int>> readersOf(const Body &body);

/// The values that the code after the loop needs.
std::set<ValueId> leavingValues(const Body &body);

/// Which op makes each value of a body, and what needs it.
struct ValueUses {
  explicit ValueUses(const Body &body);

  /// The op of this iteration that makes the value, if one read is all that needs it.
  std::optional<int> soleMakerOf(std::optional<Use> use) const;

  IndexedVector<ValueId, std::optional<int>> definitions;
  IndexedVector<ValueId, std::vector<int>> readers;
  std::set<ValueId> leaving;
};

/// Single lanes hold spilled scalars, also the lanes that a small workgroup lacks.
RegSet registersUsedByLane(const Function &function);

/// The SGPRs that the loop may write, and that neither it nor the code round it has a use for.
std::vector<int> spareScalars(const LoopContext &context, const Body &body);

/// The same for a stretch, whose pool lists all that it may write.
std::vector<int> spareScalars(const Body &body);
/// A new value in a spare SGPR, if there is one.
std::optional<ValueId> addScalar(const LoopContext &context, Body &body);

/// A new value that is free to move. `like` lends it the place where it would be at home.
ValueId addVector(Body &body, ValueId like);

/// What a register holds all through the loop, if it is live at the top.
std::optional<Use> invariantIn(const Body &body, int r);

/// Of a new op: a value, or a constant.
using OpSource = std::variant<Use, uint32_t>;

/// An ALU op that writes one word. If it sets SCC too, that gets a value which nothing reads.
/// Empty if the target has no such instruction.
std::optional<SsaOp> makeOp(const Target &target, Body &body, std::string_view mnemonic,
                            ValueId result, std::initializer_list<OpSource> sources);

/// What an op reads for one node of its meaning, if that is a register or a constant.
std::optional<OpSource> sourceOf(const SsaOp &op, Meaning::NodeIndex node);

/// If a node of an op's meaning is a multiple of `value`, plus what does not depend on it: that
/// factor. The op must read the value only once.
std::optional<OpSource> slopeOf(const SsaOp &op, Meaning::NodeIndex node, Use value);

/// What one word of an op's results is, if it only passes on a value or a constant.
std::optional<OpSource> passedOn(const SsaOp &op, size_t word);
/// What a value is known to hold in the lanes that are on for its reader.
std::optional<uint32_t> constantIn(const Body &body,
                                   const IndexedVector<ValueId, std::optional<int>> &definitions,
                                   const SsaOp &reader, Use use);
/// Every lane that is on for the second op was on for the first.
bool coversLanesOf(const SsaOp &first, const SsaOp &second);
/// The last node of the meaning of an op that writes one vector register and may be moved at will.
/// Null for any other op.
const Meaning::Node *vectorResultOf(const SsaOp &op);

} // namespace gcnweave
