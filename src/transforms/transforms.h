// Each transform is a function from a body to a body, with a file of its own. `transformOf` lists
// them. Only those that depend on the code round the loop get to see it.
#pragma once

#include "region/body.h"

namespace gcnweave {

/// Returns nothing if it finds nothing to change.
using Transform = std::optional<Body> (*)(const LoopContext &, const Body &);

/// One that does not depend on the code round the body, and so serves stretches too.
using BodyTransform = std::optional<Body> (*)(const Target &, const Body &);

/// Null for the passes that make a body, schedule it or finish its code.
Transform transformOf(Pass pass);

/// Makes a copy of each select whose mask an earlier branch on the path has decided.
std::optional<Body> decide(const Target &target, const Body &body);
/// Frees each vector value that need not stay in its register.
std::optional<Body> rename(const LoopContext &context, const Body &body);

/// Keeps in registers what the loop reloads from scratch.
std::optional<Body> unspill(const LoopContext &context, const Body &body);
/// The same for as much as there are registers to spare.
std::optional<Body> unspillSome(const LoopContext &context, const Body &body);

/// In a stretch: reloads become copies of what it has spilled itself.
std::optional<Body> forwardSpills(const Target &target, const Body &body);
/// In a stretch: uses of a copy take its source, and those of a zero the constant.
std::optional<Body> propagate(const Target &target, const Body &body);
/// Removes what only passes on a value that is the same in every iteration.
std::optional<Body> simplify(const Target &target, const Body &body);

/// Makes 32-bit sums of the 64-bit ones whose high words are never used.
std::optional<Body> narrow(const Target &target, const Body &body);

/// Makes one multiply-add of the sign extension and the scaled sum that form a 64-bit address.
std::optional<Body> fuse(const LoopContext &context, const Body &body);
std::optional<Body> fuseStretch(const Target &target, const Body &body);
/// Lets selects read and write half words, in place of the shifts and permutes round them.
std::optional<Body> halves(const Target &target, const Body &body);
/// Drops a shift by 16 whose result a permute could take from the high half.
std::optional<Body> unshift(const LoopContext &context, const Body &body);

std::optional<Body> unshiftStretch(const Target &target, const Body &body);
/// Steps one scalar counter in place of the vector ones that all lanes step alike.
std::optional<Body> scalarize(const LoopContext &context, const Body &body);
/// Does the invariant part of a chain of integer sums and products once, and its uniform part on
/// the scalar unit.
std::optional<Body> regroup(const LoopContext &context, const Body &body);

/// Moves a constant that is added to an LDS address into the access's offset.
std::optional<Body> fold(const Target &target, const Body &body);

/// Makes one LDS read of two that each read a word.
std::optional<Body> merge(const Target &target, const Body &body);

/// Splits packed f32 work into its halves, where only those can hide behind an MFMA.
std::optional<Body> unpack(const LoopContext &context, const Body &body);

/// Lets each MFMA have its result in the bank where it is needed.
std::optional<Body> rebank(const Target &target, const Body &body);

/// Removes copies, and gives each MFMA and its accumulator one register.
std::optional<Body> coalesce(const Target &target, const Body &body);

/// Makes one packed instruction of two f32 ones.
std::optional<Body> pack(const Target &target, const Body &body);

/// Moves what every iteration computes alike ahead of the loop.
std::optional<Body> hoist(const LoopContext &context, const Body &body);

/// Makes invariants anew where they are needed, so that they hold no VGPR in between.
std::optional<Body> rematerialize(const LoopContext &context, const Body &body);

/// Moves the values that the loop does not change out of its way.
std::optional<Body> evict(const LoopContext &context, const Body &body);

/// Lets vector and memory work read a copy of each scalar counter that the exit test needs.
std::optional<Body> copyCounters(const LoopContext &context, const Body &body);

/// Where lanes leave the loop one by one, lets work take its trip's mask with it into the next.
std::optional<Body> predicate(const LoopContext &context, const Body &body);

/// Frees short-lived scalar values from the registers that they share.
std::optional<Body> renameScalars(const LoopContext &context, const Body &body);

} // namespace gcnweave
