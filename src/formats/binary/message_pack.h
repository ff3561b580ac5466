// MessagePack from a file that may be damaged, as LLVM's document.
#pragma once

#include <llvm/BinaryFormat/MsgPackDocument.h>

namespace gcnweave {

/// False unless the bytes start with a map. The document points into them.
bool readMap(std::string_view bytes, llvm::msgpack::Document &document);

std::optional<int64_t> numberIn(const llvm::msgpack::DocNode &node);
/// Empty if it is no string.
std::string_view stringIn(const llvm::msgpack::DocNode &node);
/// An empty node if this is no map, or lacks the key.
llvm::msgpack::DocNode fieldOf(llvm::msgpack::DocNode node, std::string_view key);

} // namespace gcnweave
