// Static branch prediction, for where neither the arguments nor the code tell which way a wave
// goes.
#pragma once

#include "analysis/analyses.h"
#include "analysis/paths/dispatch.h"

namespace gcnweave {

class BranchGuesses {
public:
  struct Trips {
    double count;
    /// Neither the user nor the kind of loop says so.
    bool isAssumed;
  };

  BranchGuesses(const Analyses &analyses, const Dispatch &dispatch);

  /// Of a loop in the forest. `hottestHasRun`: the wave has been in another that is as hot.
  Trips tripsOf(size_t loop, bool hottestHasRun) const;
  /// Waves of one workgroup may each run their own copy of the hottest loop.
  bool isHottest(size_t loop) const { return roles[loop] == LoopRole::Hottest; }
  /// Whether a loop that has done so many whole trips, of those wanted, ends at this block's exit.
  bool endsAt(int block, double done, double wanted) const;
  /// The successor with more work behind it.
  int busierWay(int block) const;
  /// Likewise, where each way is sure to go on through the blocks that are listed behind it.
  int busierWay(int block, std::span<const int> one, std::span<const int> other) const;
  /// Whether to go that way leaves out MFMAs that the other way has.
  bool avoidsMfmas(int block, int way) const;

private:
  enum class LoopRole : uint8_t {
    /// A retry, a spin, a waterfall, or arithmetic alone: it mostly runs once.
    Brief,
    Minor,
    Main,
    Hottest
  };
  /// On the busiest way from a block to the end, with no back edge.
  struct WorkAhead {
    double passes = 0, instructions = 0;
    auto operator<=>(const WorkAhead &) const = default;
  };

  void findRoles();
  void findWorkAhead();
  void placeExits();
  WorkAhead workVia(int block, int way) const;
  WorkAhead workAlong(int block, std::span<const int> path) const;

  const Analyses &analyses;
  const Cfg &cfg;
  const Dispatch &dispatch;
  std::vector<LoopRole> roles;
  /// By block.
  std::vector<WorkAhead> workAhead;
  /// By block: the share of a trip that is done at its exit, plus half of that between two exits.
  std::vector<double> reachOfExit;
};

/// Whether one way of the block's branch leaves its innermost loop, and one does not.
bool isExitTest(const Cfg &cfg, int block);
/// Whether the block ends in a conditional branch that is no such test.
bool isFork(const Cfg &cfg, int block);

} // namespace gcnweave
