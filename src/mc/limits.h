// How much text is read. The limits are far above what real files need, and a file that is past
// one is refused before it has cost much time or memory.
#pragma once

#include "support/source.h"

namespace gcnweave {

constexpr size_t MostStatements = 4'000'000;
/// Of what macros, repetitions and included files add.
constexpr size_t MostExpandedStatements = 1'000'000, MostExpandedBytes = size_t{128} << 20;

std::string tooMuchExpansion();

/// Throws InputError if the file's own lines are too many.
void checkLength(const Source &source);

/// Whether `count` repetitions are past a limit. `text` starts at the line after their `.rept`.
bool repeatsTooMuch(std::string_view text, int64_t count);

} // namespace gcnweave
