#include "verify/accesses.h"

namespace gcnweave {
namespace {

/// Moves whole words as they are. A buffer's descriptor may swizzle them, so it is left out.
bool isWordwise(const InstructionDesc &desc) {
  const MemoryDesc &memory = desc.memory();
  Format format = desc.encoding.format;
  // With both offsets alike, a `ds_write2` stores only its first word.
  if (desc.has(Stores) && memory.offsets.size() == 2 && memory.offsets[0] == memory.offsets[1])
    return false;
  return (format == Format::Ds || format == Format::Global || format == Format::Scratch) &&
         !memory.offsets.empty() && !memory.coherent && !memory.directToLds &&
         !desc.has(Converts) && memory.laneBytes >= WordBytes;
}

int offsetOf(const InstructionDesc &desc, int piece) {
  const MemoryDesc &memory = desc.memory();
  int wordsAtEach = isWordwise(desc) ? memory.laneBytes / WordBytes : 1;
  return memory.offsets[piece / wordsAtEach] + piece % wordsAtEach * WordBytes;
}

int addressWords(const IssuedEvent &access) {
  const Operand *address = access.program.code[access.index].vectorAddress();
  return address ? address->regs.count : 0;
}

/// The arguments of its term that lie between the address and the words that a piece has to itself.
size_t sharedEnd(const Terms &terms, const IssuedEvent &access) {
  const InstructionDesc &desc = access.desc();
  return terms.arity(access.inputs) - (isWordwise(desc) && desc.has(Stores) ? piecesOf(desc) : 0);
}

bool sameKindOfAccess(const InstructionDesc &a, const InstructionDesc &b) {
  auto hasOneOffset = [](const InstructionDesc &f) {
    // The offset of a direct-to-LDS load moves its LDS address too.
    return isWordwise(f) || (f.memory().offsets.size() == 1 && !f.memory().directToLds);
  };
  auto constantsOf = [](const InstructionDesc &f) {
    std::vector<std::pair<std::string, int64_t>> constants;
    for (const Argument &argument : f.arguments)
      if (argument.type != Argument::Type::Register)
        constants.emplace_back(argument.name, argument.value);
    return constants;
  };
  if (!a.isMemory() || !b.isMemory() || !hasOneOffset(a) || !hasOneOffset(b) || a.has(Converts))
    return false;
  bool bothWordwise = isWordwise(a) && isWordwise(b) && a.has(Stores) == b.has(Stores);
  return (bothWordwise || a.mnemonic == b.mnemonic) && a.encoding.format == b.encoding.format &&
         a.encoding.cachePolicy == b.encoding.cachePolicy && !a.encoding.indexed &&
         !b.encoding.indexed && constantsOf(a) == constantsOf(b);
}

bool cannotWrap(const Terms &terms, const IssuedEvent &access, int offset) {
  uint64_t most = terms.rangeOf(terms.argument(access.inputs, 0)).most;
  return offset == 0 || (offset > 0 && most + offset <= UINT32_MAX) ||
         access.program.analyses.lds.bytesAt(access.index).anywhere.isKnown();
}

/// Whether the 64-bit address of `to` is that of `from` plus a number.
bool isAhead(Terms &terms, const IssuedEvent &from, const IssuedEvent &to, int64_t bytes) {
  Term low = terms.argument(from.inputs, 0), high = terms.argument(from.inputs, 1);
  Term addedLow = terms.constant(static_cast<uint32_t>(bytes));
  Term addedHigh = terms.constant(static_cast<uint32_t>(bytes >> 32));
  Term carry = terms.apply(Primitive::Carry, {low, addedLow, terms.constant(0)});
  high = terms.apply(Primitive::Add, {terms.apply(Primitive::Add, {high, addedHigh}), carry});
  return terms.same(terms.apply(Primitive::Add, {low, addedLow}), terms.argument(to.inputs, 0)) &&
         terms.same(high, terms.argument(to.inputs, 1));
}

bool sameAddress(Terms &terms, const IssuedEvent &a, int offsetA, const IssuedEvent &b,
                 int offsetB) {
  int words = addressWords(a);
  bool identical = offsetA == offsetB;
  for (int word = 0; word < words; ++word)
    identical =
        identical && terms.same(terms.argument(a.inputs, word), terms.argument(b.inputs, word));
  // The hardware picks a flat access's space, and checks a scratch one, before it adds the offset.
  Format format = a.desc().encoding.format;
  if (identical || words == 0 || format == Format::Flat || format == Format::Scratch)
    return identical;
  if (words == 2)
    return isAhead(terms, a, b, offsetA - offsetB) || isAhead(terms, b, a, offsetB - offsetA);
  auto sum = [&](const IssuedEvent &access, int offset) {
    return terms.apply(Primitive::Add, {terms.argument(access.inputs, 0), terms.constant(offset)});
  };
  return cannotWrap(terms, a, offsetA) && cannotWrap(terms, b, offsetB) &&
         terms.same(sum(a, offsetA), sum(b, offsetB));
}

} // namespace

int piecesOf(const InstructionDesc &desc) {
  const MemoryDesc &memory = desc.memory();
  return isWordwise(desc) ? static_cast<int>(memory.offsets.size()) * memory.laneBytes / WordBytes
                          : 1;
}

bool samePiece(Terms &terms, const IssuedEvent &a, int pieceOfA, const IssuedEvent &b,
               int pieceOfB) {
  if (terms.isVariable(a.inputs) || terms.isVariable(b.inputs) ||
      !sameKindOfAccess(a.desc(), b.desc()))
    return false;
  size_t end = sharedEnd(terms, a);
  if (addressWords(a) != addressWords(b) || end != sharedEnd(terms, b))
    return false;
  for (size_t i = addressWords(a); i < end; ++i)
    if (!terms.same(terms.argument(a.inputs, i), terms.argument(b.inputs, i)))
      return false;
  if (end < terms.arity(a.inputs) && !terms.same(terms.argument(a.inputs, end + pieceOfA),
                                                 terms.argument(b.inputs, end + pieceOfB)))
    return false;
  return sameAddress(terms, a, offsetOf(a.desc(), pieceOfA), b, offsetOf(b.desc(), pieceOfB));
}

bool lanesCannotOverlap(const Terms &terms, const IssuedEvent &store) {
  const InstructionDesc &desc = store.desc();
  if (desc.encoding.format == Format::Scratch)
    return true;
  auto [lowest, highest] = std::ranges::minmax(desc.memory().offsets);
  auto span = static_cast<uint32_t>(highest - lowest + desc.memory().laneBytes);
  return std::cmp_greater_equal(terms.rangeOf(terms.argument(store.inputs, 0)).trailingZeros,
                                std::bit_width(span - 1));
}

} // namespace gcnweave
