// Code whose meaning depends on where its bytes lie, or on text that the parser does not see.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

/// With preloaded arguments the hardware may enter a kernel here, past the code that loads them.
constexpr int PreloadEntry = 256;
bool hasPreloadEntry(const Function &function);

/// `s_getpc_b64` and the two additions that make an address of it.
constexpr int AddressSequenceLength = 3;

/// Why the function's text must stay as it is, or an empty string.
std::string findTextDependence(const AsmFile &file, const Function &function);

} // namespace gcnweave
