#include "formats/binary/bundle.h"

#include "formats/binary/code_object.h"
#include "formats/binary/kernel_pack.h"
#include "support/text.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/OffloadBundle.h>

namespace gcnweave {
namespace {

using Compression = llvm::object::CompressedOffloadBundle;

constexpr std::string_view TextStart = "__CLANG_OFFLOAD_BUNDLE____START__ ",
                           TextEnd = "__CLANG_OFFLOAD_BUNDLE____END__ ";
/// What HIP aligns its parts to.
constexpr uint64_t WidestAlignment = 4096;

[[noreturn]] void fail(const std::string &why, const Location &where) {
  throw InputError("input", "the offload bundle is damaged: " + why, where);
}

struct Entry {
  /// Where the table holds these two.
  uint64_t fieldsAt;
  uint64_t offset, size;
  std::string_view id;
};

/// LLVM's reader does not say where the table has each entry, which the writer needs.
std::vector<Entry> entriesOf(std::string_view bytes, const Location &where) {
  uint64_t at = BundleMagic.size();
  auto take = [&](uint64_t size) {
    if (!liesWithin(at, size, bytes.size()))
      fail("its table runs past its end", where);
    return bytes.substr(std::exchange(at, at + size), size);
  };
  auto number = [&] { return load<uint64_t>(take(sizeof(uint64_t)), 0); };
  if (!bytes.starts_with(BundleMagic))
    fail("it does not start as one does", where);
  std::vector<Entry> entries;
  for (uint64_t count = number(); entries.size() < count;) {
    Entry &entry = entries.emplace_back(Entry{at, number(), number(), take(number())});
    if (!liesWithin(entry.offset, entry.size, bytes.size()))
      fail(fmt::format("its part {} runs past its end", entry.id), where);
  }
  std::ranges::stable_sort(entries, {}, [](const Entry &e) { return std::pair(e.offset, e.size); });
  for (const Entry &entry : entries)
    if (entry.size > 0 && entry.offset < std::exchange(at, entry.offset + entry.size))
      fail("its parts overlap", where);
  return entries;
}

Compression::CompressedBundleHeader headerOf(std::string_view bytes, const Location &where) {
  constexpr size_t LongestHeader = 32;
  if (bytes.size() < LongestHeader)
    fail("its header runs past its end", where);
  auto header = Compression::CompressedBundleHeader::tryParse(bytes);
  if (!header)
    fail(llvm::toString(header.takeError()), where);
  if (header->FileSize && (header->FileSize > bytes.size() || header->FileSize < LongestHeader))
    fail("it is shorter than its header says", where);
  return *header;
}

void checkDecompressedSize(uint64_t size, const Location &where) {
  if (size > MostDecompressedBytes)
    throw InputError("limit",
                     fmt::format("a bundle would take over {} MiB when decompressed",
                                 MostDecompressedBytes >> 20),
                     where);
}

} // namespace

std::string Part::label() const { return name.empty() ? processorOf(target) : name; }

std::string listOfParts(std::vector<std::string> labels) {
  constexpr size_t Listed = 12;
  if (labels.size() > Listed) {
    labels.resize(Listed);
    labels.emplace_back("and more");
  }
  return labels.empty() ? "none" : join(labels, ", ");
}

bool isTextBundle(std::string_view bytes) {
  constexpr size_t Searched = 256;
  return contains(bytes.substr(0, Searched), TextStart);
}

uint64_t sizeOfBundle(std::string_view bytes, const Location &where) {
  // The first version of the compressed format has no size.
  if (bytes.starts_with(CompressedBundleMagic))
    return headerOf(bytes, where)
        .FileSize.value_or(
            std::min(bytes.find(bytes.substr(0, sizeof(uint64_t)), 1), bytes.size()));
  uint64_t end = BundleMagic.size() + sizeof(uint64_t);
  for (const Entry &entry : entriesOf(bytes, where))
    end = std::max({end, entry.offset + entry.size, uint64_t(entry.id.end() - bytes.begin())});
  return end;
}

Bundle::Bundle(const Contents &file, const Container &container)
    : where{file.name}, container(container),
      stored(file.bytes().substr(container.offset, container.size)), bytes(stored) {
  if (container.type == Container::Type::CompressedSingle)
    decompressFrame();
  if (container.holdsOnePart()) {
    addPart("", bytes);
  } else if (container.type == Container::Type::TextBundle) {
    readText();
  } else {
    if (container.type == Container::Type::CompressedBundle)
      decompress();
    for (const Entry &entry : entriesOf(bytes, where))
      if (entry.size > 0 && !entry.id.starts_with("host-"))
        addPart(entry.id, bytes.substr(entry.offset, entry.size));
  }
}

void Bundle::decompress() {
  checkDecompressedSize(headerOf(stored, where).UncompressedFileSize, where);
  auto buffer = Compression::decompress(*llvm::MemoryBuffer::getMemBuffer(stored, "", false));
  if (!buffer)
    fail(llvm::toString(buffer.takeError()), where);
  bytes = decompressed = (*buffer)->getBuffer();
}

void Bundle::decompressFrame() {
  size_t size = decompressedSizeOf(stored).value_or(0);
  checkDecompressedSize(size, where);
  decompressed.resize(size);
  if (llvm::Error error = llvm::compression::zstd::decompress(
          llvm::arrayRefFromStringRef(stored), reinterpret_cast<uint8_t *>(decompressed.data()),
          size))
    throw InputError(
        "input",
        fmt::format("its part {} is damaged: {}", container.name, llvm::toString(std::move(error))),
        where);
  bytes = decompressed;
}

void Bundle::addPart(std::string_view id, std::string_view contents) {
  std::string named(id.substr(std::min(id.find("gfx"), id.size())));
  Part part{Part::Type::Other, container.name, named, contents};
  if (container.type == Container::Type::TextBundle) {
    part.type = parseTarget(named) ? Part::Type::Assembly : Part::Type::Other;
  } else if (std::optional<std::string> own = targetOfElf(contents)) {
    part.type = parseTarget(*own) ? Part::Type::CodeObject : Part::Type::Other;
    part.target = parseTarget(*own) || parseTarget(named) || named.empty() ? *own : named;
  } else if (contents.starts_with("BC")) {
    part.target = "LLVM bitcode, which is compiled only when it is linked,";
  } else if (parseTarget(named)) {
    fail(fmt::format("its part {} is no code object", id), where);
  }
  part.target = part.target.empty() ? "code of an unknown kind" : part.target;
  if (!container.holdsOnePart())
    part.name += (part.name.empty() ? "" : "/") + (named.empty() ? std::string(id) : named);
  parts.push_back(std::move(part));
}

void Bundle::readText() {
  for (size_t at = bytes.find(TextStart); at != std::string_view::npos;
       at = bytes.find(TextStart, at)) {
    at += TextStart.size();
    size_t begin = bytes.find('\n', at), end = bytes.find(TextEnd, begin);
    if (end == std::string_view::npos)
      fail("a part has no end", where);
    if (std::string_view id = trim(bytes.substr(at, begin - at)); !id.starts_with("host-"))
      addPart(id, bytes.substr(begin + 1, bytes.rfind('\n', end) - begin));
    at = end;
  }
}

size_t Bundle::linesBefore(const Part &part) const {
  return std::ranges::count(bytes.substr(0, part.bytes.data() - bytes.data()), '\n');
}

std::string Bundle::frame() const {
  std::string rest;
  if (container.type == Container::Type::TextBundle) {
    std::map<size_t, std::string> nothing;
    for (size_t i = 0; i < parts.size(); ++i)
      nothing[i];
    return repack(nothing);
  }
  for (const Entry &entry :
       container.holdsOnePart() ? std::vector<Entry>{} : entriesOf(bytes, where))
    rest.append(entry.id).append(
        entry.id.starts_with("host-") ? bytes.substr(entry.offset, entry.size) : "\n");
  return rest;
}

std::string Bundle::repack(const std::map<size_t, std::string> &replacements) const {
  std::vector<Patch> patches;
  for (const auto &[index, replacement] : replacements)
    patches.push_back({static_cast<uint64_t>(parts[index].bytes.data() - bytes.data()),
                       parts[index].bytes.size(), replacement});
  if (container.holdsOnePart() || container.type == Container::Type::TextBundle)
    return join(piecesOf(bytes, patches), "");

  std::vector<Entry> entries = entriesOf(bytes, where);
  uint64_t alignment = WidestAlignment, tableEnd = 0;
  for (const Entry &entry : entries) {
    tableEnd = std::max<uint64_t>(tableEnd, entry.id.end() - bytes.begin());
    while (entry.size > 0 && entry.offset % alignment != 0)
      alignment /= 2;
  }
  std::string result(bytes.substr(0, tableEnd));
  for (const Entry &entry : entries) {
    auto patch = std::ranges::find(patches, entry.offset, &Patch::offset);
    std::string_view contents = entry.size > 0 && patch != patches.end()
                                    ? patch->bytes
                                    : bytes.substr(entry.offset, entry.size);
    result.resize(
        std::max(entry.offset, llvm::alignTo(result.size(), entry.size > 0 ? alignment : 1)));
    store(result, entry.fieldsAt, std::array<uint64_t, 2>{result.size(), contents.size()});
    result += contents;
  }
  return result;
}

std::string Bundle::compress(const std::string &bundle) const {
  namespace compression = llvm::compression;
  if (container.type == Container::Type::CompressedSingle) {
    llvm::SmallVector<uint8_t> frame;
    compression::zstd::compress(llvm::arrayRefFromStringRef(bundle), frame);
    return llvm::toStringRef(frame).str();
  }
  Compression::CompressedBundleHeader header = headerOf(stored, where);
  // LLVM no longer writes the first version, and the runtimes that need it read no other.
  if (!header.FileSize)
    throw InputError("no-room", "format 1 of compressed bundles is not written", where);
  compression::Params parameters(header.CompressionFormat);
  if (container.room)
    parameters.level = header.CompressionFormat == compression::Format::Zstd
                           ? compression::zstd::BestSizeCompression
                           : compression::zlib::BestSizeCompression;
  parameters.zstdEnableLdm = true;
  auto packed =
      Compression::compress(parameters, *llvm::MemoryBuffer::getMemBuffer(bundle), header.Version);
  if (!packed)
    throw std::runtime_error(llvm::toString(packed.takeError()));
  return (*packed)->getBuffer().str();
}

std::string Bundle::with(const std::map<size_t, std::string> &replacements) const {
  std::string result = repack(replacements);
  if (container.type == Container::Type::CompressedBundle ||
      container.type == Container::Type::CompressedSingle)
    result = compress(result);
  if (!container.hasRoomFor(result.size()) && !container.canMove)
    throw InputError("no-room",
                     container.holdsOnePart()
                         ? "the new code has another size, and its package or section cannot grow"
                         : "the new code is longer, and the bundles of this file cannot be moved",
                     where);
  return result;
}

} // namespace gcnweave
