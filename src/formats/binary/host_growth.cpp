// The section gets a new, longer copy. In a linked file that goes to the end of the last segment,
// so no address of the host's own changes, and there is no need for another program header. The
// runtime finds a bundle through a record in `.hipFatBinSegment`, which is pointed at the copy.
#include "formats/binary/host_growth.h"

#include "support/text.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Object/ELF.h>

namespace gcnweave {
namespace {

using namespace llvm::ELF;

/// What HIP aligns a bundle to.
constexpr uint64_t BundleAlignment = 4096;
/// The zeros at the end of the last segment become part of the file.
constexpr uint64_t MostZerosWritten = 64 << 20;

struct FatBinaryRecord {
  uint32_t magic, version;
  uint64_t bundle, unused;
};

class Host {
public:
  explicit Host(std::string_view bytes) : bytes(bytes), header(load<Elf64_Ehdr>(bytes, 0)) {
    sections = loadAll<Elf64_Shdr>(within(header.e_shoff, header.e_shnum * sizeof(Elf64_Shdr)));
    segments = loadAll<Elf64_Phdr>(within(header.e_phoff, header.e_phnum * sizeof(Elf64_Phdr)));
    for (size_t i = 0; i < segments.size(); ++i)
      if (segments[i].p_type == PT_LOAD)
        lastLoaded = i;
    fatBinary = onlySectionNamed(".hip_fatbin");
    records = onlySectionNamed(".hipFatBinSegment");
  }

  bool canMove() const {
    bool hasAddends = std::ranges::count(sections, SHT_REL, &Elf64_Shdr::sh_type) == 0 &&
                      std::ranges::count(sections, SHT_CREL, &Elf64_Shdr::sh_type) == 0 &&
                      std::ranges::count(sections, SHT_ANDROID_RELA, &Elf64_Shdr::sh_type) == 0;
    if (fatBinary == 0 || !hasAddends || !isLinked())
      return fatBinary != 0 && hasAddends;
    if (records == 0 || segments.empty() || relativeRelocation() == 0)
      return false;
    const Elf64_Phdr &last = segments[lastLoaded];
    uint64_t end = last.p_offset + last.p_filesz;
    return liesWithin(last.p_offset, last.p_filesz, bytes.size()) &&
           last.p_memsz - last.p_filesz <= MostZerosWritten && header.e_phoff < end &&
           std::ranges::all_of(
               segments,
               [&](const Elf64_Phdr &segment) {
                 return segment.p_offset + segment.p_filesz <= end;
               });
  }

  std::vector<Patch> move(std::vector<Patch> bundles) {
    old = sections[fatBinary];
    uint64_t growth = 0;
    for (Patch &bundle : bundles) {
      bundle.offset -= old.sh_offset;
      uint64_t lack = std::max<uint64_t>(bundle.bytes.size(), bundle.length) - bundle.length;
      bundle.bytes.resize(bundle.length + llvm::alignTo(lack, BundleAlignment));
      growth += bundle.bytes.size() - bundle.length;
      growthUpTo[bundle.offset + bundle.length] = growth;
    }
    insert(join(piecesOf(contentsOf(old), bundles), ""));
    for (const Elf64_Shdr &section : sections)
      if (section.sh_type == SHT_SYMTAB || section.sh_type == SHT_DYNSYM)
        mendSymbols(section);
      else if (section.sh_type == SHT_RELA)
        mendRelocations(section);
    if (isLinked())
      mendRecords();
    return std::move(patches);
  }

private:
  bool isLinked() const { return header.e_type != ET_REL; }
  uint32_t relativeRelocation() const {
    return llvm::object::getELFRelativeRelocationType(header.e_machine);
  }
  /// Empty if it lies outside.
  std::string_view within(uint64_t offset, uint64_t size) const {
    return liesWithin(offset, size, bytes.size()) ? bytes.substr(offset, size) : "";
  }
  std::string_view contentsOf(const Elf64_Shdr &section) const {
    return within(section.sh_offset, section.sh_size);
  }

  /// 0 if there is none, or more than one.
  size_t onlySectionNamed(std::string_view name) const {
    if (header.e_shstrndx >= sections.size())
      return 0;
    std::string_view names = contentsOf(sections[header.e_shstrndx]);
    std::vector<size_t> found;
    for (size_t i = 0; i < sections.size(); ++i) {
      std::string_view rest = names.substr(std::min<size_t>(sections[i].sh_name, names.size()));
      if (rest.substr(0, rest.find('\0')) == name)
        found.push_back(i);
    }
    return found.size() == 1 ? found.front() : 0;
  }

  void insert(const std::string &copy) {
    Patch insertion{bytes.size(), 0, ""};
    uint64_t zeros = llvm::alignTo(bytes.size(), BundleAlignment) - bytes.size();
    if (isLinked()) {
      Elf64_Phdr last = segments[lastLoaded];
      insertion.offset = last.p_offset + last.p_filesz;
      newAddress = llvm::alignTo(last.p_vaddr + last.p_memsz, BundleAlignment);
      zeros = newAddress - last.p_vaddr - last.p_filesz;
      last.p_memsz = last.p_filesz += zeros + copy.size();
      patches.push_back(patchOf(header.e_phoff + lastLoaded * sizeof(Elf64_Phdr), last));
    }
    insertion.bytes.append(zeros, '\0').append(copy);
    insertion.bytes.resize(llvm::alignTo(insertion.bytes.size(), BundleAlignment));
    auto pushed = [&](uint64_t at) {
      return at + (at < insertion.offset ? 0 : insertion.bytes.size());
    };
    for (size_t i = 1; i < sections.size(); ++i) {
      Elf64_Shdr section = sections[i];
      if (isLinked() && (section.sh_flags & SHF_ALLOC) == 0)
        section.sh_offset = pushed(section.sh_offset);
      if (i == fatBinary) {
        section.sh_offset = insertion.offset + zeros;
        section.sh_addr = newAddress;
        section.sh_size = copy.size();
      }
      patches.push_back(patchOf(header.e_shoff + i * sizeof(Elf64_Shdr), section));
    }
    patches.push_back(patchOf(offsetof(Elf64_Ehdr, e_shoff), pushed(header.e_shoff)));
    patches.push_back(std::move(insertion));
  }

  bool isInOld(uint64_t address) const { return address - old.sh_addr < old.sh_size; }
  uint64_t moved(uint64_t address) const {
    uint64_t offset = address - old.sh_addr;
    auto later = growthUpTo.upper_bound(offset);
    return newAddress + offset + (later == growthUpTo.begin() ? 0 : std::prev(later)->second);
  }

  void mendSymbols(const Elf64_Shdr &table) {
    uint64_t at = table.sh_offset;
    for (Elf64_Sym symbol : loadAll<Elf64_Sym>(contentsOf(table))) {
      if (symbol.st_shndx == fatBinary) {
        uint64_t end = moved(symbol.st_value + symbol.st_size);
        symbol.st_value = moved(symbol.st_value);
        symbol.st_size = end - symbol.st_value;
        patches.push_back(patchOf(at, symbol));
      }
      at += sizeof(Elf64_Sym);
    }
  }

  /// One that names a bundle's symbol follows that by itself.
  bool holdsPlaceOfBundle(const Elf64_Shdr &table, const Elf64_Rela &relocation) const {
    if (!isInOld(relocation.r_addend))
      return false;
    if (isLinked())
      return relocation.getType() == relativeRelocation() &&
             relocation.r_offset - sections[records].sh_addr < sections[records].sh_size;
    std::string_view symbols =
        table.sh_link < sections.size() ? contentsOf(sections[table.sh_link]) : "";
    uint64_t at = relocation.getSymbol() * sizeof(Elf64_Sym);
    if (!liesWithin(at, sizeof(Elf64_Sym), symbols.size()))
      return false;
    auto symbol = load<Elf64_Sym>(symbols, at);
    return symbol.getType() == STT_SECTION && symbol.st_shndx == fatBinary;
  }

  void mendRelocations(const Elf64_Shdr &table) {
    uint64_t at = table.sh_offset + offsetof(Elf64_Rela, r_addend);
    for (const Elf64_Rela &relocation : loadAll<Elf64_Rela>(contentsOf(table))) {
      if (holdsPlaceOfBundle(table, relocation))
        patches.push_back(patchOf(at, moved(relocation.r_addend)));
      at += sizeof(Elf64_Rela);
    }
  }

  /// The address stands in the record itself in a program of fixed place, or with packed
  /// relocations.
  void mendRecords() {
    uint64_t at = sections[records].sh_offset + offsetof(FatBinaryRecord, bundle);
    for (const FatBinaryRecord &record : loadAll<FatBinaryRecord>(contentsOf(sections[records]))) {
      if (isInOld(record.bundle))
        patches.push_back(patchOf(at, moved(record.bundle)));
      at += sizeof(FatBinaryRecord);
    }
  }

  std::string_view bytes;
  Elf64_Ehdr header;
  std::vector<Elf64_Shdr> sections;
  std::vector<Elf64_Phdr> segments;
  size_t fatBinary = 0, records = 0, lastLoaded = 0;
  Elf64_Shdr old{};
  uint64_t newAddress = 0;
  /// By where a bundle's room ended in the section.
  std::map<uint64_t, uint64_t> growthUpTo;
  std::vector<Patch> patches;
};

constexpr uint64_t FirstMemberAt = 8, MemberHeaderBytes = 60, MemberSizeAt = 48,
                   MemberSizeDigits = 10;

/// An archive's index, if it has one, is its first member: a count, and where each symbol's member
/// is.
void mendArchiveIndex(std::string_view archive, const std::map<uint64_t, uint64_t> &growthUpTo,
                      std::vector<Patch> &patches) {
  if (!archive.substr(FirstMemberAt).starts_with("/ "))
    return;
  uint64_t at = FirstMemberAt + MemberHeaderBytes;
  for (uint32_t left = llvm::byteswap(load<uint32_t>(archive, at)); left > 0; --left) {
    at += sizeof(uint32_t);
    uint32_t member = llvm::byteswap(load<uint32_t>(archive, at));
    if (auto later = growthUpTo.upper_bound(member); later != growthUpTo.begin())
      patches.push_back(patchOf(at, llvm::byteswap<uint32_t>(member + std::prev(later)->second)));
  }
}

} // namespace

bool canMoveBundles(std::string_view host) { return Host(host).canMove(); }

std::vector<Patch> patchesForGrowth(const Contents &file,
                                    const std::map<uint64_t, GrownHost> &hosts) {
  std::vector<Patch> patches;
  std::map<uint64_t, uint64_t> growthUpTo;
  uint64_t growth = 0;
  for (const auto &[offset, host] : hosts) {
    uint64_t size = host.bytes.size();
    for (Patch &patch : Host(host.bytes).move(host.bundles)) {
      size += patch.bytes.size() - patch.length;
      patch.offset += offset;
      patches.push_back(std::move(patch));
    }
    if (offset == 0)
      continue;
    patches.push_back({offset - MemberHeaderBytes + MemberSizeAt, MemberSizeDigits,
                       fmt::format("{:<{}}", size, MemberSizeDigits)});
    growthUpTo[offset] = growth += size - host.bytes.size();
  }
  if (!growthUpTo.empty())
    mendArchiveIndex(file.bytes(), growthUpTo, patches);
  return patches;
}

} // namespace gcnweave
