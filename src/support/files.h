// Reading and writing whole files. The path "-" is stdin or stdout.
#pragma once

#include "support/source.h"

namespace gcnweave {

constexpr size_t LargestInputBytes = size_t{256} << 20;

/// Throws InputError if the file cannot be read or is too large.
Source readFile(const std::string &path);

/// Replaces the file in one step, so that a failure leaves the old one. Throws InputError.
void writeFile(const std::string &path, std::string_view text);

} // namespace gcnweave
