// Reading and writing whole files. The path "-" is stdin or stdout.
#pragma once

#include "support/source.h"

#include <span>

namespace gcnweave {

constexpr size_t LargestInputBytes = size_t{256} << 20;

/// Throws InputError if the file cannot be read or is too large.
Source readFile(const std::string &path);

/// Throws InputError if writing `output` would replace one of the inputs, also through a link.
void refuseToOverwrite(const std::string &output, std::span<const std::string> inputs);

/// Replaces the file in one step, so that a failure leaves the old one, and keeps its owner and its
/// permissions. Throws InputError.
void writeFile(const std::string &path, std::string_view text);

} // namespace gcnweave
