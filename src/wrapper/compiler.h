// Finds the real compiler, past other copies of the wrapper and past compiler caches.
#pragma once

#include "wrapper/settings.h"

namespace gcnweave {

struct RealCommand {
  /// Throws InputError if there is no compiler.
  RealCommand(Command arguments, const WrapperSettings &settings);

  Command asGiven() const;
  /// The same build with the cache in front of the wrapper, if that is ccache. Else empty.
  Command withCacheOutside(WrapperSettings settings) const;

  /// Such as ccache, if it stands before the compiler.
  std::string cache;
  Command command;
};

/// Whether another copy of the wrapper has started this one, and does the work. Notes this one for
/// the copies that it starts in turn.
bool joinChainOfWrappers();

} // namespace gcnweave
