// Which inputs of a link are bitcode, from which the linker generates code.
#pragma once

#include <string>

namespace gcnweave {

/// Whether the file is bitcode that is all merged into the link's one module, or an archive of
/// such.
bool isMergedByLinker(const std::string &path);
/// Whether it is or holds a module for thin LTO, whose code the linker generates apart.
bool holdsThinModule(const std::string &path);

} // namespace gcnweave
