#include "lint/mlir_types.h"

#include "lint/mlir_text.h"
#include "support/text.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/MathExtras.h>

namespace gcnweave {
namespace {

constexpr uint64_t PointerBits = 64, ByteBits = 8;
constexpr size_t LongestType = 4096;

/// Takes `4x2x` off the front. Empty if a dimension is not static.
std::optional<uint64_t> takeElementCount(llvm::StringRef &shape) {
  uint64_t count = 1;
  for (uint64_t extent = 0; !shape.consumeInteger(10, extent); shape = shape.ltrim(" x"))
    count = llvm::SaturatingMultiply(count, extent);
  return startsWithAny(shape, {"?", "*", "["}) ? std::nullopt : std::optional(count);
}

std::optional<uint64_t> bitsOf(llvm::StringRef type);

std::optional<uint64_t> bitsOfShape(llvm::StringRef shape) {
  std::optional<uint64_t> count = takeElementCount(shape),
                          bits = count ? bitsOf(shape) : std::nullopt;
  return bits ? std::optional(llvm::SaturatingMultiply(*count, *bits)) : std::nullopt;
}

std::optional<uint64_t> bitsOfStructure(std::string_view type) {
  uint64_t total = 0;
  for (std::string_view member : partsInside(type, type.find('('))) {
    std::optional<uint64_t> bits = bitsOf(member);
    if (!bits)
      return std::nullopt;
    total = llvm::SaturatingAdd(total, *bits);
  }
  return total;
}

std::optional<uint64_t> bitsOf(llvm::StringRef type) {
  type.consume_front("!llvm.");
  std::vector<std::string_view> inner = partsInside(type, type.find('<'));
  if (type.size() > LongestType)
    return std::nullopt;
  if (startsWithAny(type, {"vector<", "array<"}) && !inner.empty())
    return bitsOfShape(inner[0]);
  if (type.starts_with("complex<") && !inner.empty())
    return bitsOfShape("2x" + std::string(inner[0]));
  if (type.starts_with("struct<"))
    return bitsOfStructure(type);
  if (startsWithAny(type, {"index", "ptr", "!tt.ptr", "memref<"}))
    return type.starts_with("ptr<3>") ? PointerBits / 2 : PointerBits;
  uint64_t bits = 0;
  for (llvm::StringRef prefix : {"i", "si", "ui", "f", "bf", "tf"})
    if (llvm::StringRef rest = type; rest.consume_front(prefix) && !rest.consumeInteger(10, bits))
      return bits;
  return std::nullopt;
}

uint64_t bytesFor(uint64_t bits) {
  return bits == UINT64_MAX ? bits : llvm::divideCeil(bits, ByteBits);
}

/// Triton's `padded_shared<[512:+16] ...>` adds so many elements after each such run but the last.
uint64_t paddingOf(std::string_view layout, uint64_t elements) {
  constexpr std::string_view Lead = "padded_shared<";
  size_t at = layout.find(Lead);
  uint64_t padding = 0;
  for (llvm::StringRef pair :
       partsInside(layout, at == std::string_view::npos ? at : at + Lead.size()))
    if (uint64_t run = 0, extra = 0;
        !pair.consumeInteger(10, run) && run > 0 && !pair.ltrim(" :+").getAsInteger(10, extra))
      padding += (std::max<uint64_t>(elements, 1) - 1) / run * extra;
  return padding;
}

} // namespace

std::optional<uint64_t> bytesOfType(std::string_view type) {
  std::optional<uint64_t> bits = bitsOf(type);
  return bits ? std::optional(bytesFor(*bits)) : std::nullopt;
}

std::vector<SharedBuffer> sharedBuffersIn(std::string_view text) {
  std::vector<SharedBuffer> buffers;
  for (std::string_view lead : {"memref<", "memdesc<"})
    for (size_t at = text.find(lead); at != std::string_view::npos; at = text.find(lead, at + 1)) {
      std::vector<std::string_view> parts = partsInside(text, at + lead.size() - 1);
      bool isOfTriton = lead == "memdesc<";
      if (parts.size() < 2 || (isOfTriton ? contains(join(parts, ""), "tensor_memory")
                                          : !isOneOf(parts.back().substr(0, parts.back().find(' ')),
                                                     {"3", "#gpu.address_space<workgroup>"})))
        continue;
      size_t end = text.find('>', parts.back().end() - text.begin()) + 1;
      llvm::StringRef element = parts[0];
      std::optional<uint64_t> count = takeElementCount(element),
                              bits = count ? bitsOf(element) : std::nullopt;
      SharedBuffer &buffer = buffers.emplace_back(
          SharedBuffer{std::string(text.substr(at, end - at)), {}, !count, end});
      if (bits && isOfTriton)
        buffer.bytes = bytesFor(llvm::SaturatingMultiply(
            llvm::SaturatingAdd(*count, paddingOf(parts[1], *count)), std::max(*bits, ByteBits)));
      else if (bits)
        buffer.bytes = bytesFor(llvm::SaturatingMultiply(*count, *bits));
    }
  return buffers;
}

std::optional<uint64_t> numberAfter(std::string_view text, std::string_view key) {
  for (size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
    llvm::StringRef rest = llvm::StringRef(text).substr(at + key.size()).ltrim("\" ");
    if (uint64_t number = 0; rest.consume_front("=") && !rest.ltrim().consumeInteger(10, number))
      return number;
  }
  return std::nullopt;
}

} // namespace gcnweave
