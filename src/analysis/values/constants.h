// The registers that hold one known number on every path, in all lanes.
#pragma once

#include "analysis/cfg/dataflow.h"
#include "analysis/values/register_file.h"

namespace gcnweave {

/// It follows moves, and no arithmetic: the compiler has folded that.
class Constants {
public:
  std::optional<uint32_t> operator[](int r) const { return file[r]; }
  void step(const Instruction &instruction, bool fullExec);
  bool join(const Constants &other);
  void keepOnly(const RegSet &registers);

private:
  /// For one of the words that it writes.
  std::optional<uint32_t> resultOf(const Instruction &instruction, size_t word) const;

  RegisterFile<std::optional<uint32_t>> file;
};

BlockStates<Constants> solveConstants(const Cfg &cfg, const std::vector<bool> &fullExec);

} // namespace gcnweave
