// LLVM's hazard recognizer and wait inserter, run on finished assembly.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace referee {

/// What LLVM would add, and before which instruction.
using Requests = std::multiset<std::string>;

Requests requestsFor(const std::string &assembly);
/// What it asks for in `after` and did not ask for at the same instruction in the original.
std::vector<std::string> objections(const Requests &original, const std::string &after);

} // namespace referee
