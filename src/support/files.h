// Reading and writing whole files. The path "-" is stdin or stdout.
#pragma once

#include "support/source.h"

#include <memory>
#include <span>

namespace gcnweave {

constexpr size_t LargestInputBytes = size_t{256} << 20;

/// Throws InputError if the file cannot be read or is too large.
Source readFile(const std::string &path);

/// A file's bytes. A large one is mapped into memory, not read.
class Contents {
public:
  /// Throws InputError.
  explicit Contents(const std::string &path);
  Contents(std::string name, std::string bytes);

  std::string_view bytes() const { return mapping ? std::string_view(mapping.get(), size) : held; }
  /// Lets the system have back the pages that were read so far.
  void release() const;
  /// Throws InputError if it is too large for a text.
  Source asText() const;

  std::string name;

private:
  std::string held;
  std::shared_ptr<char> mapping;
  size_t size = 0;
};

/// Throws InputError if writing `output` would replace one of the inputs, also through a link.
void refuseToOverwrite(const std::string &output, std::span<const std::string> inputs);

/// Replaces the file in one step, so that a failure leaves the old one, and keeps its owner and its
/// permissions. Throws InputError.
void writeFile(const std::string &path, std::string_view text);
void writeFile(const std::string &path, std::span<const std::string_view> pieces);

} // namespace gcnweave
