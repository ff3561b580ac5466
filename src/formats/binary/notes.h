// The metadata of a code object, which is MessagePack in an ELF note.
#pragma once

#include "formats/binary/code_object.h"

#include <functional>
#include <span>

namespace gcnweave {

class Notes {
public:
  /// Gives a kernel's new value for a key, by its descriptor's symbol, or nothing to keep it.
  using Counts = std::function<std::optional<int64_t>(const std::string &, const std::string &)>;

  /// Throws InputError.
  explicit Notes(const CodeObject &object);

  /// The numbers and the arguments of a kernel's entry, as lines of YAML. Empty if it has none.
  std::string_view entryOf(const Routine &kernel) const;
  /// The bytes of a note section, with other register and scratch counts.
  std::string withCounts(const Section &section, const Counts &counts) const;
  /// Likewise, with one replacement for each of `metadata`.
  std::string withMetadata(const Section &section,
                           std::span<const std::string_view> replacements) const;

  /// There is one for each object that was linked in.
  std::vector<std::string_view> metadata;

private:
  const CodeObject &object;
  /// By the descriptor's symbol.
  std::map<std::string, std::string> entries;
};

std::string metadataAsYaml(std::string_view metadata);
/// Part of the section's bytes. Empty if it has none.
std::string_view buildIdIn(const CodeObject &object, const Section &section);

} // namespace gcnweave
