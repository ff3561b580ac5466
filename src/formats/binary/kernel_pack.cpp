// A header, the code objects, and a table of contents in MessagePack. The code objects are either
// plain, with their places in the table, or zstd frames that each follow their size.
#include "formats/binary/kernel_pack.h"

#include "formats/binary/message_pack.h"
#include "support/text.h"

#include <zstd.h>

namespace gcnweave {
namespace {

using llvm::msgpack::DocNode;

struct PackHeader {
  uint32_t magic, version;
  uint64_t tableOffset;
};

class KernelPack {
public:
  explicit KernelPack(const Contents &file) : file(file), bytes(file.bytes()) {
    if (bytes.size() < sizeof(PackHeader))
      fail("its header runs past its end");
    header = load<PackHeader>(bytes, 0);
    if (header.version != 1)
      throw InputError("input", fmt::format("version {} of kpack is not known", header.version),
                       {file.name});
    if (header.tableOffset >= bytes.size() || !readMap(bytes.substr(header.tableOffset), table))
      fail("it has no table of contents");
    std::string_view scheme = stringIn(fieldOf(table.getRoot(), "compression_scheme"));
    if (!isOneOf(scheme, {"none", "zstd-per-kernel"}))
      fail(fmt::format("its compression '{}' is not known", scheme));
    isCompressed = scheme != "none";
    if (isCompressed)
      readFrames();
    else
      readBlobs();
    readNames();
  }

  std::vector<Patch> patchesFor(const NewContainers &contents) {
    std::vector<Patch> patches;
    uint64_t growth = 0;
    for (size_t i = 0; i < containers.size(); ++i) {
      const Container &old = containers[i];
      auto replaced = contents.find(i);
      uint64_t size = replaced == contents.end() ? old.size : replaced->second.size();
      if (!isCompressed) {
        llvm::msgpack::MapDocNode blob = fieldOf(table.getRoot(), "blobs").getArray()[i].getMap();
        blob["offset"] = old.offset + growth;
        blob["size"] = size;
      }
      growth += size - old.size;
      if (replaced == contents.end())
        continue;
      if (isCompressed)
        patches.push_back(patchOf(old.offset - sizeof(uint32_t), static_cast<uint32_t>(size)));
      patches.push_back({old.offset, old.size, replaced->second});
      for (DocNode entry : entries[i])
        if (!fieldOf(entry, "original_size").isEmpty())
          entry.getMap()["original_size"] =
              isCompressed ? decompressedSizeOf(replaced->second).value_or(0) : size;
    }
    if (isCompressed)
      table.getRoot().getMap()["zstd_size"] = number(table.getRoot(), "zstd_size") + growth;
    patches.insert(patches.begin(),
                   patchOf(offsetof(PackHeader, tableOffset), header.tableOffset + growth));
    patches.push_back({header.tableOffset, bytes.size() - header.tableOffset, ""});
    table.writeToBlob(patches.back().bytes);
    return patches;
  }

  /// By what the table calls their ordinal.
  std::vector<Container> containers;

private:
  [[noreturn]] void fail(const std::string &why) const {
    throw InputError("input", "the kpack archive is damaged: " + why, {file.name});
  }

  uint64_t number(DocNode map, std::string_view key) const {
    std::optional<int64_t> value = numberIn(fieldOf(map, key));
    if (!value)
      fail(fmt::format("its table lacks '{}'", key));
    return *value;
  }

  void add(Container::Type type, uint64_t offset, uint64_t size) {
    uint64_t free =
        containers.empty() ? sizeof(PackHeader) : containers.back().offset + containers.back().size;
    if (offset < free || !liesWithin(offset, size, header.tableOffset))
      fail("a code object runs past its end");
    containers.push_back({type, std::to_string(containers.size()), offset, size, size, true});
  }

  void readFrames() {
    uint64_t at = number(table.getRoot(), "zstd_offset");
    auto word = [&] {
      if (!liesWithin(at, sizeof(uint32_t), header.tableOffset))
        fail("a code object runs past its end");
      return load<uint32_t>(bytes, std::exchange(at, at + sizeof(uint32_t)));
    };
    for (uint32_t count = word(); containers.size() < count;) {
      uint32_t size = word();
      add(Container::Type::CompressedSingle, std::exchange(at, at + size), size);
    }
  }

  void readBlobs() {
    DocNode blobs = fieldOf(table.getRoot(), "blobs");
    if (blobs.isEmpty() || !blobs.isArray())
      fail("its table lacks 'blobs'");
    for (const DocNode &blob : blobs.getArray())
      add(Container::Type::Single, number(blob, "offset"), number(blob, "size"));
  }

  void readNames() {
    auto mapOf = [&](DocNode node) {
      if (node.isEmpty() || !node.isMap())
        fail("its table does not list its code objects");
      return node.getMap();
    };
    entries.resize(containers.size());
    for (auto &[binary, targets] : mapOf(fieldOf(table.getRoot(), "toc")))
      for (auto &[target, entry] : mapOf(targets)) {
        uint64_t ordinal = number(entry, "ordinal");
        if (ordinal >= containers.size())
          fail("its table names a code object that it lacks");
        containers[ordinal].name = fmt::format("{}/{}", stringIn(binary), stringIn(target));
        entries[ordinal].push_back(entry);
      }
    if (containers.empty())
      throw InputError("input", "this kpack archive is empty", {file.name});
  }

  const Contents &file;
  std::string_view bytes;
  PackHeader header{};
  llvm::msgpack::Document table;
  bool isCompressed = false;
  /// For each container, where the table names it.
  std::vector<std::vector<DocNode>> entries;
};

} // namespace

std::vector<Container> containersOfKernelPack(const Contents &file) {
  return KernelPack(file).containers;
}

std::vector<Patch> patchesForKernelPack(const Contents &file, const NewContainers &contents) {
  return KernelPack(file).patchesFor(contents);
}

std::string describeKernelPacks(std::string_view reference) {
  llvm::msgpack::Document document;
  std::vector<std::string_view> paths;
  if (readMap(reference, document))
    if (DocNode list = fieldOf(document.getRoot(), "kpack_search_paths");
        !list.isEmpty() && list.isArray())
      std::ranges::transform(list.getArray(), std::back_inserter(paths), stringIn);
  return "its GPU code is in a .kpack archive; give that" +
         (paths.empty() ? "" : ", which it looks for at " + join(paths, ", "));
}

std::optional<uint64_t> decompressedSizeOf(std::string_view frame) {
  uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  bool isKnown = size != ZSTD_CONTENTSIZE_UNKNOWN && size != ZSTD_CONTENTSIZE_ERROR;
  return isKnown ? std::optional(size) : std::nullopt;
}

} // namespace gcnweave
