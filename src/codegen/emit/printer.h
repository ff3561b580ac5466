// Prints a function's layout into the user's text, whose own lines stay wherever they can.
#pragma once

#include "codegen/emit/layout.h"

namespace gcnweave {

/// A loop's new code takes the place of its header block, and its steady state takes the label.
std::vector<TextEdit> printLayout(const AsmFile &file, const Layout &layout);

} // namespace gcnweave
