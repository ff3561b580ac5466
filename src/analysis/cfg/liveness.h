// Which registers hold a value that is read later, in any lane.
#pragma once

#include "analysis/cfg/dataflow.h"
#include "formats/assembly/file.h"

namespace gcnweave {

class Liveness {
public:
  Liveness(const Cfg &cfg, const std::vector<bool> &fullExec);

  RegSet before(int index) const;
  /// The same for each instruction from that one to the end of its block.
  std::vector<RegSet> fromOn(int index) const;

private:
  /// A write under a partial EXEC ends a value's life only in the lanes that are on.
  struct Live {
    RegSet on, off;
  };

  /// Appends what is live before each instruction on the way to `passed`, if given.
  Live walkBackTo(int index, std::vector<RegSet> *passed = nullptr) const;

  const Cfg &cfg;
  const std::vector<bool> &fullExec;
  std::vector<Live> atStart;
};

/// Says which register is read after a far jump has left part of an address in it, if one is.
std::string findLeakedAddress(const Function &function, const Cfg &cfg,
                              const std::vector<bool> &fullExec);

} // namespace gcnweave
