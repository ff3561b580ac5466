#include "formats/binary/message_pack.h"

namespace gcnweave {
namespace {

namespace msgpack = llvm::msgpack;

constexpr int DeepestNesting = 32;

/// LLVM's document takes only some of what MessagePack can hold, and does not check.
bool isPlain(msgpack::Reader &reader, int depth, bool isKey = false) {
  msgpack::Object item;
  if (!llvm::expectedToOptional(reader.read(item)).value_or(false) || depth > DeepestNesting ||
      item.Kind == msgpack::Type::Extension || item.Kind == msgpack::Type::Binary ||
      (isKey && item.Kind != msgpack::Type::String))
    return false;
  bool isMap = item.Kind == msgpack::Type::Map;
  for (size_t i = 0; (isMap || item.Kind == msgpack::Type::Array) && i < item.Length; ++i)
    if ((isMap && !isPlain(reader, depth + 1, true)) || !isPlain(reader, depth + 1))
      return false;
  return true;
}

} // namespace

bool readMap(std::string_view bytes, msgpack::Document &document) {
  msgpack::Reader reader(bytes);
  return isPlain(reader, 0) && document.readFromBlob(bytes, false) && document.getRoot().isMap();
}

std::optional<int64_t> numberIn(const msgpack::DocNode &node) {
  if (node.isEmpty())
    return std::nullopt;
  if (node.getKind() == msgpack::Type::UInt)
    return static_cast<int64_t>(node.getUInt());
  return node.getKind() == msgpack::Type::Int ? std::optional(node.getInt()) : std::nullopt;
}

std::string_view stringIn(const msgpack::DocNode &node) {
  return !node.isEmpty() && node.isString() ? node.getString() : "";
}

msgpack::DocNode fieldOf(msgpack::DocNode node, std::string_view key) {
  if (node.isEmpty() || !node.isMap())
    return {};
  auto found = node.getMap().find(llvm::StringRef(key));
  return found == node.getMap().end() ? msgpack::DocNode() : found->second;
}

} // namespace gcnweave
