// The names of functions, as people read and type them.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace gcnweave {

/// The name itself if it is not mangled.
std::string demangled(const std::string &name);

/// Demangled, without its parameters, and cut to fit a line.
std::string shortName(const std::string &name);

/// Likewise, but names that differ go on differing.
std::vector<std::string> shortNames(std::span<const std::string> names);

/// A pattern is a glob on the mangled name, or on the demangled one with or without its parameters.
bool matchesPattern(const std::string &pattern, const std::string &name);

/// The short forms of the few names that are most like a pattern.
std::vector<std::string> nearNames(const std::string &pattern, std::span<const std::string> names);

} // namespace gcnweave
