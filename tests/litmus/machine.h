// An operational model of one CU's memory, after the GFX90A and GFX942 sections of LLVM's "User
// Guide for AMDGPU Backend". It shares nothing with gcnweave's rules.
//
// - A wave issues in order. An access takes effect at some later time, and a wait or the wave's end
//   blocks until it has. A barrier waits for the other wave, or its end, and for no access.
// - LDS serves each wave's accesses in order.
// - The CU's accesses to one global word take effect in the order in which its waves issued them.
//   Those to different words do so in any order, but for an invalidation between them.
// - A load below agent scope may read the CU's cache, which holds what the CU last saw of a word.
// - The agent works on memory itself, one step after the other.
#pragma once

#include "litmus/program.h"

#include <array>
#include <optional>
#include <set>

namespace gcnweave::litmus {

/// What each load of the two waves read, by its number, then the agent's, and then the memory.
using Outcome = std::array<uint8_t, 2 * MostSteps + MostAgentSteps + WordCount>;

struct Behaviour {
  std::set<Outcome> outcomes;
  /// The agent can store to a word while a wave loads it through the cache. No target defines what
  /// such a load gives: to meet an agent, a kernel must use that scope.
  bool racesWithAgent = false;
};

Behaviour behaviourOf(const Program &program, const Program &agent);

/// An outcome that only the rewrite has. Where the original races with the agent, only those count
/// in which no cached load has read the agent's value.
std::optional<Outcome> addedOutcome(const Program &original, const Behaviour &before,
                                    const Behaviour &after);

} // namespace gcnweave::litmus
