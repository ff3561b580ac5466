// The wrapper's own settings. Each has a variable, and a form on the command line, which a compiler
// cache in front of the wrapper can see.
#pragma once

#include "support/process.h"

namespace gcnweave {

struct WrapperSettings {
  /// Takes the `--gcnweave-` words out of the arguments. Throws InputError.
  explicit WrapperSettings(Command &arguments);

  /// Makes them the variables' values, for the copies of the wrapper that a compiler starts.
  void exportAll() const;
  Command asArguments() const;
  bool isStrict() const;

  std::string compiler, flags, dumpFolder, summary, disable;
};

} // namespace gcnweave
