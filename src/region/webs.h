// Which of a body's vector values must share or adjoin registers.
#pragma once

#include "region/body.h"
#include "region/lowered.h"

#include <llvm/ADT/BitVector.h>

namespace gcnweave {

class Webs {
public:
  Webs(const Target &target, const Body &body);

  /// False if the operands ask for two live values in one register, or for one value in two.
  bool isConsistent() const { return consistent; }
  /// Neither it nor a value that is tied to it is pinned.
  bool isFree(ValueId value) const { return !clusters[members[value].cluster].pinned; }
  bool hasRegisterToItself(ValueId value) const;
  /// The next iteration uses it.
  bool isCarried(ValueId value) const { return members[value].carriedUntil.has_value(); }
  /// It enters or leaves the loop in a register.
  bool crossesBoundary(ValueId value) const { return isCarried(value) || members[value].leaves; }

  /// It may be made once, ahead of the loop: nothing else writes its register.
  bool canLeaveLoop(ValueId value) const {
    return !body.runsOnce && isFree(value) && hasRegisterToItself(value) && !isCarried(value);
  }

  /// Puts two values in one register, if all that is tied to them allows it.
  bool tryShare(ValueId a, ValueId b);
  bool share(ValueId a, ValueId b) const;
  /// Whether the values are side by side already, as an operand needs them.
  bool formTuple(std::span<const Use> uses) const;
  /// Puts each two values into an aligned pair of registers, or else changes nothing. It moves no
  /// value into a register that another has, so lifetimes may change afterwards.
  bool tryPair(std::span<const std::pair<ValueId, ValueId>> pairs);
  /// Whether an op at that time could read the value, or its register has got another by then.
  bool isAtHand(Use use, int time) const;

  /// The most vector registers that the ops need at once, in the order that they have.
  int mostLive() const;

  LoweredBody lower() const;

private:
  enum class ClusterId : int {};

  /// Times are indices of ops.
  struct Member {
    std::optional<int> definition, lastUse;
    /// Its last use in the next iteration.
    std::optional<int> carriedUntil;
    std::optional<ValueId> copyOf;
    bool leaves = false;
    ClusterId cluster{};
    int offset = 0;
  };
  /// The values that become one register.
  struct Web {
    std::vector<ValueId> values;
    /// The ops after which one of them is live.
    llvm::BitVector live;
  };
  struct Cluster {
    /// By offset.
    std::map<int, Web> webs;
    /// Clusters that must be in one bank lead to one of them, which has the `banks` of all.
    std::optional<ClusterId> bankLeader;
    uint8_t banks = EitherBank;
    /// It leads another cluster, so the allocator may not choose its bank.
    bool leads = false;
    /// Offsets of this parity land in even registers, if that matters.
    std::optional<int> evenOffsets;
    bool pinned = false;
  };

  ClusterId leaderOf(ValueId value) const;
  uint8_t banksOf(ValueId value) const { return clusters[leaderOf(value)].banks; }
  void shareBank(ValueId a, ValueId b);
  void findLifetimes();
  void constrain(const Target &target, const SsaOp &op, size_t operand);
  bool clobbers(const Web &writer, const Web &holder) const;
  void tie(ValueId a, ValueId b, int distance);
  void merge(ValueId a, ValueId b, int distance);
  Group groupOf(const Cluster &cluster, int first) const;

  const Body &body;
  IndexedVector<ValueId, Member> members;
  IndexedVector<ClusterId, Cluster> clusters;
  /// For each value that enters or leaves the loop, the register in which it does.
  std::map<ValueId, int> boundaryRegisters;
  /// By home: when a value that is not free is written there. Made on demand.
  mutable std::optional<std::map<Place, std::vector<int>>> fixedWrites;
  bool consistent = true;
};

} // namespace gcnweave
