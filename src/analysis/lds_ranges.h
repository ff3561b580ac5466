// The bytes of LDS that an instruction touches, over all threads of the workgroup.
#pragma once

#include "analysis/loops.h"
#include "analysis/thread_values.h"
#include "assembly/file.h"

#include <map>

namespace gcnweave {

class LdsRanges {
public:
  LdsRanges(const Function &function, const Cfg &cfg, const std::vector<bool> &fullExec,
            std::span<const Loop> loops);

  /// Whether `first`, and `second` that many iterations later, share no byte.
  bool disjoint(int first, int second, int iterations) const;

  /// Whether `second` may touch what the latest `first` before it did.
  bool mayOverlap(int first, int second) const;

  /// For each access whose address is known: a byte that every wave reaches up to.
  std::map<int, int64_t> surelyReaches;

private:
  /// Iterations are told apart modulo this, which covers double and triple buffering.
  static constexpr int Phases = 6;

  struct Bytes {
    int64_t begin = 0;
    int64_t end = INT64_MAX;
  };
  struct Access {
    int header = -1;
    std::array<Bytes, Phases> inPhase;
  };

  Bytes bytesOf(const Instruction &access, const ThreadValues &values, int from, int to) const;
  void followLoop(const Cfg &cfg, const std::vector<bool> &fullExec, const Loop &loop,
                  ThreadValues entry);

  int threads = 0;
  std::map<int, Access> inLoops;
  std::map<int, Bytes> anywhere;
};

} // namespace gcnweave
