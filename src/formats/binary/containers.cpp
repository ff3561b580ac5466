#include "formats/binary/containers.h"

#include "formats/binary/bundle.h"
#include "formats/binary/code_object.h"
#include "formats/binary/host_growth.h"
#include "formats/binary/kernel_pack.h"
#include "support/text.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ELF.h>
#include <llvm/Object/OffloadBinary.h>
#include <set>

namespace gcnweave {
namespace {

using Type = Container::Type;

constexpr std::string_view ArchiveMagic = "!<arch>\n", ThinArchiveMagic = "!<thin>\n";
/// What clang's new offload driver wraps a device's object in.
constexpr std::string_view PackageMagic = "\x10\xFF\x10\xAD";
constexpr uint32_t NewestPackageVersion = 2;
constexpr std::string_view NoCode = "this binary holds no code for an AMD GPU";

class Finder {
public:
  explicit Finder(const Contents &file) : file(file) {}

  std::vector<Container> run() {
    std::string_view bytes = file.bytes();
    if (bytes.starts_with(ThinArchiveMagic))
      throw InputError("input", "a thin archive only names its members; give those", {file.name});
    if (bytes.starts_with(KernelPackMagic))
      return containersOfKernelPack(file);
    if (bytes.starts_with(ArchiveMagic))
      readArchive();
    else if (isTextBundle(bytes))
      add(Type::TextBundle, bytes, bytes.size());
    else
      readFile(bytes);
    if (containers.empty())
      throw InputError("input", whyEmpty, {file.name});
    std::ranges::sort(containers, {}, &Container::offset);
    for (size_t i = 0; i + 1 < containers.size(); ++i)
      if (containers[i].offset + *containers[i].room > containers[i + 1].offset)
        fail("its sections overlap");
    if (!isInsideHost)
      containers.back().room.reset();
    return std::move(containers);
  }

private:
  [[noreturn]] void fail(const std::string &why) const {
    throw InputError("input", "the file is damaged: " + why, {file.name});
  }

  template <class Value> Value valueOf(llvm::Expected<Value> expected) const {
    if (!expected)
      fail(llvm::toString(expected.takeError()));
    return std::move(*expected);
  }

  std::string_view slice(std::string_view bytes, uint64_t offset, uint64_t size,
                         const std::string &what) const {
    if (!liesWithin(offset, size, bytes.size()))
      fail(what + " runs past its end");
    return bytes.substr(offset, size);
  }

  void add(Type type, std::string_view bytes, uint64_t room) {
    containers.push_back({type, member, static_cast<uint64_t>(bytes.data() - file.bytes().data()),
                          bytes.size(), room});
  }

  void readArchive() {
    isInsideHost = true;
    auto archive = valueOf(llvm::object::Archive::create({file.bytes(), file.name}));
    canMembersGrow = archive->kind() == llvm::object::Archive::K_GNU;
    llvm::Error failure = llvm::Error::success();
    for (const llvm::object::Archive::Child &child : archive->children(failure)) {
      member = valueOf(child.getName());
      std::string_view bytes = valueOf(child.getBuffer());
      uint64_t offset = bytes.data() - file.bytes().data();
      readFile(slice(file.bytes(), offset, bytes.size(), "its member " + member));
    }
    if (failure)
      fail(llvm::toString(std::move(failure)));
  }

  void readFile(std::string_view bytes) {
    size_t first = containers.size();
    if (targetOfElf(bytes))
      add(Type::Single, bytes, bytes.size());
    else if (bytes.starts_with(llvm::ELF::ElfMagic))
      readHost(bytes);
    else if (bytes.starts_with(PackageMagic))
      readPackages(bytes);
    else if (startsWithAny(bytes, {BundleMagic, CompressedBundleMagic}))
      readBundles(bytes);
    for (size_t i = first; containers.size() > first + 1 && i < containers.size(); ++i)
      containers[i].name += (member.empty() ? "" : "/") + std::to_string(i - first + 1);
  }

  void readHost(std::string_view bytes) {
    isInsideHost = true;
    // An archive's members are not aligned as LLVM's reader needs.
    std::string aligned;
    if (std::bit_cast<uintptr_t>(bytes.data()) % alignof(uint64_t) != 0)
      aligned = bytes;
    auto elf = valueOf(llvm::object::ELF64LEFile::create(aligned.empty() ? bytes : aligned));
    for (const auto &header : valueOf(elf.sections())) {
      std::string_view name = valueOf(elf.getSectionName(header));
      bool isEntry = name.starts_with(BundleMagic) && contains(name, "amd-amdhsa");
      if (name == ".rocm_kpack_ref")
        whyEmpty = describeKernelPacks(slice(bytes, header.sh_offset, header.sh_size, "a section"));
      if (name == ".hip_fatbin" && header.sh_type == llvm::ELF::SHT_NOBITS && whyEmpty == NoCode)
        whyEmpty = "its GPU code was taken out: give the .kpack archive that ROCm keeps it in, or, "
                   "for a file of debug information, the binary itself";
      if (header.sh_type == llvm::ELF::SHT_NOBITS ||
          (!isEntry && !isOneOf(name, {".hip_fatbin", ".llvm.offloading"})))
        continue;
      std::string_view section =
          slice(bytes, header.sh_offset, header.sh_size, "its section " + std::string(name));
      if (isEntry)
        add(Type::Single, section, section.size());
      else if (section.starts_with(PackageMagic))
        readPackages(section);
      else
        readBundlesOfHost(bytes, section, name == ".hip_fatbin");
    }
  }

  void readBundlesOfHost(std::string_view host, std::string_view section, bool isFatBinary) {
    size_t first = containers.size();
    readBundles(section);
    bool canMove = isFatBinary && canMembersGrow && canMoveBundles(host);
    for (Container &container : std::span(containers).subspan(first)) {
      container.canMove = canMove;
      container.hostOffset = host.data() - file.bytes().data();
      container.hostSize = host.size();
    }
  }

  /// LLVM's reader follows the offsets of a package's strings unchecked, so only its layout is
  /// used.
  void readPackages(std::string_view bytes) {
    using Package = llvm::object::OffloadBinary;
    const std::string what = "an offload package";
    isInsideHost = true;
    while (bytes.starts_with(PackageMagic)) {
      auto header = load<Package::Header>(slice(bytes, 0, sizeof(Package::Header), what), 0);
      if (header.Version < 1 || header.Version > NewestPackageVersion)
        throw InputError("input",
                         "version " + std::to_string(header.Version) +
                             " of clang's offload packages is not known",
                         {file.name});
      std::string_view package = slice(bytes, 0, header.Size, what);
      // Version 2 counts its entries where version 1 has the size of its one. The strings follow.
      uint64_t count = header.Version == 1 ? 1 : header.EntrySize, stringsAt = package.size();
      for (uint64_t at = header.EntryOffset; count > 0 && at != stringsAt;
           --count, at += sizeof(Package::Entry)) {
        auto entry = load<Package::Entry>(slice(package, at, sizeof(Package::Entry), what), 0);
        stringsAt = std::min(stringsAt, entry.StringOffset);
        if (entry.ImageSize > 0)
          add(Type::Single, slice(package, entry.ImageOffset, entry.ImageSize, what),
              entry.ImageSize);
      }
      bytes = afterZeros(bytes, package.size());
    }
  }

  static std::string_view afterZeros(std::string_view bytes, uint64_t from) {
    return bytes.substr(std::min(bytes.find_first_not_of('\0', from), bytes.size()));
  }

  /// The linker puts one after another, one for each source file.
  void readBundles(std::string_view bytes) {
    while (!bytes.empty()) {
      uint64_t size = sizeOfBundle(bytes, {file.name});
      std::string_view rest = afterZeros(bytes, size);
      add(bytes.starts_with(BundleMagic) ? Type::Bundle : Type::CompressedBundle,
          bytes.substr(0, size), bytes.size() - rest.size());
      bytes = rest;
    }
  }

  const Contents &file;
  std::vector<Container> containers;
  /// Of an archive.
  std::string member;
  bool isInsideHost = false, canMembersGrow = true;
  std::string whyEmpty{NoCode};
};

} // namespace

bool holdsParts(std::string_view bytes) {
  return isTextBundle(bytes) ||
         startsWithAny(bytes, {llvm::ELF::ElfMagic, ArchiveMagic, ThinArchiveMagic, PackageMagic,
                               BundleMagic, CompressedBundleMagic, KernelPackMagic});
}

std::vector<Container> findContainers(const Contents &file) { return Finder(file).run(); }

std::vector<Patch> placeContainers(const Contents &file, std::span<const Container> containers,
                                   const NewContainers &contents) {
  if (contents.empty())
    return {};
  if (file.bytes().starts_with(KernelPackMagic))
    return patchesForKernelPack(file, contents);
  std::set<uint64_t> crampedHosts;
  for (const auto &[index, bytes] : contents)
    if (!containers[index].hasRoomFor(bytes.size()))
      crampedHosts.insert(containers[index].hostOffset);
  std::vector<Patch> patches;
  std::map<uint64_t, GrownHost> grown;
  for (const auto &[index, bytes] : contents) {
    const Container &container = containers[index];
    Patch patch{container.offset, container.room.value_or(container.size), bytes};
    if (container.canMove && crampedHosts.contains(container.hostOffset)) {
      GrownHost &host = grown[container.hostOffset];
      host.bytes = file.bytes().substr(container.hostOffset, container.hostSize);
      patch.offset -= container.hostOffset;
      host.bundles.push_back(std::move(patch));
      continue;
    }
    patch.bytes.resize(container.room.value_or(bytes.size()));
    patches.push_back(std::move(patch));
  }
  std::ranges::move(patchesForGrowth(file, grown), std::back_inserter(patches));
  std::ranges::sort(patches, {}, [](const Patch &p) { return std::pair(p.offset, p.length); });
  return patches;
}

} // namespace gcnweave
