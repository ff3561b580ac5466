// A `.kpack` archive, in which ROCm keeps the code objects of its libraries, one file for each GPU.
#pragma once

#include "formats/binary/containers.h"

namespace gcnweave {

constexpr std::string_view KernelPackMagic = "KPAK";

/// One for each code object. Throws InputError.
std::vector<Container> containersOfKernelPack(const Contents &file);
std::vector<Patch> patchesForKernelPack(const Contents &file, const NewContainers &contents);

/// What to tell the user who gave a library with this `.rocm_kpack_ref` section.
std::string describeKernelPacks(std::string_view reference);

/// Of a zstd frame. Empty if it is damaged, or does not say.
std::optional<uint64_t> decompressedSizeOf(std::string_view frame);

} // namespace gcnweave
