// The bytes of LDS that an instruction touches, over all threads of the workgroup.
#pragma once

#include "analysis/cfg/loops.h"
#include "analysis/memory/thread_values.h"
#include "formats/assembly/file.h"

#include <map>

namespace gcnweave {

/// How many iterations of their loop lie between two accesses; empty if that is not known.
using Iterations = std::optional<int>;

/// Bytes [begin, end). By default, any.
struct ByteRange {
  int64_t begin = 0;
  int64_t end = INT64_MAX;

  bool isKnown() const { return end != INT64_MAX; }
  bool overlaps(ByteRange other) const { return begin < other.end && other.begin < end; }
  ByteRange hull(ByteRange other) const {
    return {std::min(begin, other.begin), std::max(end, other.end)};
  }
};

struct LdsBytes {
  /// Iterations are told apart modulo this, which covers double and triple buffering.
  static constexpr int Phases = 6;

  /// Whether this access, and `later` that many iterations on, share no byte.
  bool isDisjointFrom(const LdsBytes &later, Iterations apart) const;

  ByteRange anywhere;
  /// The header of its innermost loop, if it is in one.
  std::optional<int> loop;
  std::array<ByteRange, Phases> inPhase;
};

class LdsRanges {
public:
  LdsRanges(const Function &function, const Target &target, const Cfg &cfg,
            const std::vector<bool> &fullExec, std::span<const Loop> loops);

  /// By its index in the function.
  const LdsBytes &bytesAt(int index) const;

  /// Whether `second` may touch what the latest `first` before it did.
  bool mayOverlap(int first, int second) const;

  /// For each access whose address is known: a byte that every wave reaches up to.
  std::map<int, int64_t> surelyReaches;
  /// What the accesses with all lanes on need, in a workgroup of the size that its source bounds.
  int64_t leastSize = 0;

private:
  /// Of all threads in any launch, with what the hardware may make of an odd address.
  ByteRange bytesTouched(const Instruction &access, const ThreadValues &values) const;
  void followLoop(const Cfg &cfg, const std::vector<bool> &fullExec, const Loop &loop,
                  ThreadValues entry);

  int threads = 0;
  int64_t ldsSize;
  std::map<int, LdsBytes> accesses;
};

} // namespace gcnweave
