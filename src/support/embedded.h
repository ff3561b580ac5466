// Files of the source tree that are compiled into the program.
#pragma once

#include <span>
#include <string_view>

namespace gcnweave {

struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

/// Defined in a source that cmake/Embed.cmake writes.
std::span<const EmbeddedFile> embeddedFiles();

/// Empty if there is no such file.
inline std::string_view embeddedFile(std::string_view path) {
  for (const EmbeddedFile &file : embeddedFiles())
    if (file.path == path)
      return file.text;
  return {};
}

} // namespace gcnweave
