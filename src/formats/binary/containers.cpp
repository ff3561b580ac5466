#include "formats/binary/containers.h"

#include "formats/binary/bundle.h"
#include "formats/binary/code_object.h"
#include "support/bytes.h"
#include "support/text.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ELF.h>
#include <llvm/Object/OffloadBinary.h>

namespace gcnweave {
namespace {

using Type = Container::Type;

constexpr std::string_view ArchiveMagic = "!<arch>\n", ThinArchiveMagic = "!<thin>\n";
/// What clang's new offload driver wraps a device's object in.
constexpr std::string_view PackageMagic = "\x10\xFF\x10\xAD";

class Finder {
public:
  explicit Finder(const Contents &file) : file(file) {}

  std::vector<Container> run() {
    std::string_view bytes = file.bytes();
    if (bytes.starts_with(ThinArchiveMagic))
      throw InputError("input", "a thin archive only names its members; give those", {file.name});
    if (bytes.starts_with(ArchiveMagic))
      readArchive();
    else if (isTextBundle(bytes))
      add(Type::TextBundle, bytes, bytes.size());
    else
      readFile(bytes);
    if (containers.empty())
      throw InputError("input", "this binary holds no code for an AMD GPU", {file.name});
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
        readBundles(section);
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
      if (header.Version != Package::Version)
        throw InputError("input",
                         "version " + std::to_string(header.Version) +
                             " of clang's offload packages is not known",
                         {file.name});
      std::string_view package = slice(bytes, 0, header.Size, what);
      auto entry =
          load<Package::Entry>(slice(package, header.EntryOffset, sizeof(Package::Entry), what), 0);
      add(Type::Single, slice(package, entry.ImageOffset, entry.ImageSize, what), entry.ImageSize);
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
  bool isInsideHost = false;
};

} // namespace

bool holdsParts(std::string_view bytes) {
  return isTextBundle(bytes) ||
         startsWithAny(bytes, {llvm::ELF::ElfMagic, ArchiveMagic, ThinArchiveMagic, PackageMagic,
                               BundleMagic, CompressedBundleMagic});
}

std::vector<Container> findContainers(const Contents &file) { return Finder(file).run(); }

} // namespace gcnweave
