#include "analysis/paths/launch_memory.h"

#include "formats/assembly/resources.h"

#include <llvm/ADT/StringRef.h>

namespace gcnweave {
namespace {

constexpr uint64_t baseOfBuffer(uint64_t number) { return (number + 1) << BufferBits; }
constexpr uint64_t ArgumentsAt = baseOfBuffer(0), PacketAt = baseOfBuffer(1);
constexpr int FirstPointerBuffer = 2;
/// In `hsa_kernel_dispatch_packet_t`.
constexpr uint64_t ThreadsInPacket = 4, GridInPacket = 12;
constexpr int ByteBits = 8, ShortBytes = 2;

} // namespace

std::optional<KernelArgument> findArgument(const Function &kernel, const std::string &key) {
  llvm::StringRef text = key;
  bool isOffset = text.consume_front("@");
  if (uint32_t number = 0; !text.getAsInteger(isOffset ? 0 : 10, number)) {
    if (isOffset)
      return KernelArgument{.offset = number, .size = WordBytes};
    return number < kernel.arguments.size() ? std::optional(kernel.arguments[number])
                                            : std::nullopt;
  }
  auto named = std::ranges::find(kernel.arguments, key, &KernelArgument::name);
  return named == kernel.arguments.end() ? std::nullopt : std::optional(*named);
}

LaunchMemory::LaunchMemory(const Function &kernel, const Dispatch &dispatch,
                           std::array<int, 3> threads)
    : kernel(kernel) {
  std::map<std::string, int64_t> hidden;
  for (size_t axis = 0; axis < threads.size(); ++axis) {
    char name = "xyz"[axis];
    hidden[std::string("hidden_group_size_") + name] = threads[axis];
    hidden[std::string("hidden_remainder_") + name] = 0;
    hidden[std::string("hidden_global_offset_") + name] = 0;
    put(PacketAt + ThreadsInPacket + axis * ShortBytes, ShortBytes, threads[axis]);
    if (!dispatch.grid)
      continue;
    hidden[std::string("hidden_block_count_") + name] = (*dispatch.grid)[axis];
    put(PacketAt + GridInPacket + axis * WordBytes, WordBytes,
        (*dispatch.grid)[axis] * threads[axis]);
  }
  uint64_t buffer = FirstPointerBuffer;
  for (const KernelArgument &argument : kernel.arguments)
    if (argument.kind == "global_buffer")
      put(ArgumentsAt + argument.offset, argument.size,
          static_cast<int64_t>(baseOfBuffer(buffer++)));
    else if (hidden.contains(argument.kind))
      put(ArgumentsAt + argument.offset, argument.size, hidden.at(argument.kind));
  for (const auto &[key, value] : dispatch.arguments)
    if (std::optional<KernelArgument> argument = findArgument(kernel, key))
      put(ArgumentsAt + argument->offset, argument->size, value);
}

void LaunchMemory::put(uint64_t address, int64_t size, int64_t value) {
  for (int64_t byte = 0; byte < std::min<int64_t>(size, sizeof(value)); ++byte)
    bytes[address + byte] = static_cast<uint8_t>(value >> (byte * ByteBits));
}

LaneValue LaunchMemory::wordAt(uint64_t address) const {
  uint32_t word = 0, known = 0;
  for (int byte = 0; byte < WordBytes; ++byte)
    if (auto found = bytes.find(address + byte); found != bytes.end()) {
      word |= uint32_t{found->second} << (byte * ByteBits);
      known |= uint32_t{UINT8_MAX} << (byte * ByteBits);
    }
  return LaneValue::scalar(word, known);
}

void LaunchMemory::start(LaneValues &values, std::optional<GridPlace> workgroup) const {
  if (std::optional<RegRange> pointer = userSgprs(kernel, "kernarg_segment_ptr"))
    values.setMask(*pointer, ArgumentsAt);
  if (std::optional<RegRange> pointer = userSgprs(kernel, "dispatch_ptr"))
    values.setMask(*pointer, PacketAt);
  RegRange preloaded = preloadedSgprs(kernel);
  int64_t word = kernel.descriptorValue("user_sgpr_kernarg_preload_offset").value_or(0);
  for (int r = preloaded.first; r < std::min(preloaded.end(), AllSgprs.end()); ++r)
    values.set(r, wordAt(ArgumentsAt + word++ * WordBytes));
  std::array<std::optional<int>, 3> ids = workgroupIdSgprs(kernel);
  for (size_t axis = 0; workgroup && axis < ids.size(); ++axis)
    if (ids[axis])
      values.set(*ids[axis], LaneValue::scalar(static_cast<uint32_t>((*workgroup)[axis])));
}

void LaunchMemory::load(const Instruction &instruction, LaneValues &values) const {
  const InstructionDesc &desc = *instruction.desc;
  uint64_t address = desc.encoding.offset;
  bool isKnown = !desc.has(Stores);
  // A buffer's descriptor has four words, and never names this memory.
  for (const Operand &operand : instruction.operands)
    if (operand.role == Role::Source) {
      LaneMask part = values.maskOf(operand.regs);
      isKnown = isKnown && operand.regs.count <= 2 && (part.on | part.off) == UINT64_MAX;
      address += part.on;
    }
  const Operand *result = instruction.find(Role::Result);
  for (int word = 0; result && word < result->regs.count; ++word)
    values.set(result->regs.first + word,
               isKnown ? wordAt(address + uint64_t{WordBytes} * word) : LaneValue{});
}

} // namespace gcnweave
