// What is known of a kernel beyond what its text shows.
#pragma once

#include "formats/assembly/file.h"

#include <map>
#include <set>

namespace gcnweave {

class Settings;

/// What the order of a function's memory accesses is judged by.
enum class Evidence : uint8_t {
  /// Any access may be a flag.
  Text,
  /// Its LLVM IR shows that its waves synchronize through barriers alone.
  Ir,
  /// The user says so.
  Promise
};

/// What a module's LLVM IR shows of its kernels, by their names.
struct IrEvidence {
  /// Those that synchronize through barriers alone.
  std::set<std::string> barriersOnly;
  /// The places of the arguments that are `noalias`.
  std::map<std::string, std::set<int>> noAlias;
};

struct Assumptions {
  Assumptions() = default;
  explicit Assumptions(const Settings &settings);

  Evidence evidenceFor(const Function &function) const;
  /// What is written of that argument's buffer is reached through no other argument.
  bool hasOwnBuffer(const Function &kernel, int argument) const;

  /// No access faults while its wave waits at a barrier.
  bool relaxBarrierDrains = false;
  /// Between two barriers of a loop, LDS writes touch no byte that is read there.
  bool disjointLds = false;
  /// The waves of every function synchronize through barriers alone.
  bool barriersOnly = false;
  /// A buffer that a kernel writes through one pointer argument is reached through no other.
  bool distinctArguments = false;
  IrEvidence ir;
};

} // namespace gcnweave
