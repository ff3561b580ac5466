// The values that a loop's vector registers hold, and which of them must share or adjoin registers.
#pragma once

#include "rewrite/body.h"
#include "support/bits.h"

namespace gcnweave {

class Webs {
public:
  Webs(const Site &site, const Body &body);

  /// The value in the first register of an operand; `written` picks the one that the op makes.
  int valueAt(int op, size_t operand, bool written) const;
  /// Puts two values in one register, if all that is tied to them allows it.
  bool tryShare(int a, int b);
  /// The body with a virtual register for each web that is free to move.
  Body renamed() const;

private:
  struct Value {
    int physical;
    /// The op that writes it, or -1 if none in the loop does.
    int definition;
    int copyOf = -1;
    int lastUse = -1;
    /// Its last use in the next iteration, or -1.
    int carriedUntil = -1;
    bool leaves = false;
    int cluster = 0;
    int offset = 0;
  };
  struct Slot {
    std::vector<int> values;
    /// The ops after which one of them is live.
    Bits live;
  };
  struct Cluster {
    std::map<int, Slot> slots;
    uint8_t banks = EitherBank;
    /// Offsets of this parity land in even registers; -1 if that does not matter.
    int evenOffsets = -1;
    bool pinned = false;
  };
  struct Named {
    std::vector<int> read, written;
  };

  void findValues();
  void formClusters(const Site &site);
  void constrain(const Site &site, int op, size_t operand);
  bool clobbers(const Slot &writer, const Slot &holder) const;
  void merge(int a, int b, int distance);
  Group groupOf(const Cluster &cluster, int first) const;

  const Body &body;
  std::vector<Value> values;
  std::vector<Cluster> clusters;
  std::vector<std::array<Named, Operands::Capacity>> named;
  std::vector<std::vector<int>> atExit;
  std::vector<int> atTop;
};

/// MFMA, DPP and their like see lanes that EXEC has switched off, so none may be lost.
bool canRename(const Site &site);

} // namespace gcnweave
