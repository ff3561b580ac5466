// The YAML in `.amdgpu_metadata`, with the place of each number.
#pragma once

#include "mc/listing.h"

namespace gcnweave {

class Metadata {
public:
  /// Throws InputError if the YAML is malformed.
  Metadata(const Source &source, std::span<const Span> blocks);

  const KernelMetadata *find(const std::string &kernel) const;
  std::span<const KernelArgument> argumentsOf(const std::string &kernel) const;

  /// Every scalar under its path, for comparing two files.
  std::map<std::string, std::pair<std::string, Span>> scalars;

private:
  std::vector<KernelArgument> readArguments(const std::string &entry) const;

  std::map<std::string, KernelMetadata> kernels;
  std::map<std::string, std::vector<KernelArgument>> arguments;
};

} // namespace gcnweave
