#include "formats/binary/lift.h"

#include "formats/binary/descriptor.h"
#include "mc/disassembler.h"
#include "mc/disassembly.h"
#include "support/bytes.h"
#include "support/text.h"
#include "target/registers.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/BinaryFormat/ELF.h>

namespace gcnweave {
namespace {

using namespace llvm::ELF;
using Sequence = AddressSequence;

/// As text, a routine of this size would be near the limit on statements.
constexpr uint64_t LargestRoutine = 16 << 20;

std::string_view suffixOf(uint32_t relocationType) {
  static const std::map<uint32_t, std::string_view> suffixes = {
      {R_AMDGPU_REL32_LO, "rel32@lo"},           {R_AMDGPU_REL32_HI, "rel32@hi"},
      {R_AMDGPU_GOTPCREL32_LO, "gotpcrel32@lo"}, {R_AMDGPU_GOTPCREL32_HI, "gotpcrel32@hi"},
      {R_AMDGPU_ABS32_LO, "abs32@lo"},           {R_AMDGPU_ABS32_HI, "abs32@hi"}};
  auto found = suffixes.find(relocationType);
  return found == suffixes.end() ? "" : found->second;
}

/// Making one takes longer than a small routine does.
const Disassembler &disassemblerFor(const Target &target) {
  thread_local std::map<std::string, Disassembler> known;
  return known.try_emplace(target.cpu, target).first->second;
}

class Lifter {
public:
  Lifter(const CodeObject &object, const Routine &routine, Spelling spelling,
         const EditableStyle *editable = nullptr)
      : object(object), routine(routine), code(object.bytesAt(routine.start, routine.size)),
        spelling(spelling), editable(editable) {
    if (routine.size > LargestRoutine)
      throw InputError(
          "limit",
          fmt::format("'{}' has more than {} MiB of code", routine.name, LargestRoutine >> 20),
          object.where);
    result.origin.start = {object.where.binary ? object.where.binary->part : "", routine.name,
                           object.addressOf(routine.start)};
  }

  Lifted run(std::string_view metadata) {
    decode();
    for (auto &[at, item] : items)
      nameTarget(at, item);
    auto [first, last] = within(object.relocations);
    for (auto it = first; it != last; ++it)
      nameRelocation(it->second);
    std::ranges::sort(result.references, {}, &Reference::at);
    for (auto [it, end] = within(object.codeSymbols); it != end; ++it)
      labelled.insert(it->first.offset - routine.start.offset);
    if (editable) {
      writeInstructions();
      return std::move(result);
    }
    writeCode();
    if (routine.descriptor)
      writeKernel(metadata);
    return std::move(result);
  }

private:
  struct Item {
    int size;
    /// Empty for a word that is no instruction.
    std::string text;
    bool asWords;
  };

  template <class Map>
  std::pair<typename Map::const_iterator, typename Map::const_iterator>
  within(const Map &map) const {
    return {map.lower_bound(routine.start), map.lower_bound(spotAt(routine.size))};
  }
  Spot spotAt(uint64_t at) const { return {routine.start.section, routine.start.offset + at}; }

  std::string label(uint64_t at) const {
    return editable ? fmt::format(".L{}_{:x}", editable->number, at) : labelFor(at);
  }

  void decode() {
    const Disassembler &disassembler = disassemblerFor(object.target);
    for (uint64_t at = 0; at < code.size();) {
      std::optional<Disassembler::Line> line = disassembler.read(code.substr(at));
      Item item =
          line ? Item{line->size, line->text, !line->encodesAlike || spelling == Spelling::Words}
               : Item{Disassembler::sizeOfUnknown(code.substr(at)), "", true};
      item.asWords = item.asWords || (editable && editable->refused.contains(item.text));
      result.hidesReferences = result.hidesReferences || !line;
      at += items.emplace_hint(items.end(), at, std::move(item))->second.size;
    }
    const std::string &last = items.rbegin()->second.text;
    // Padding is run like any other code.
    if (!startsWithAny(last, {EndOfProgram, "s_setpc_b64", "s_branch"}) && last != "s_trap 2")
      result.entersOthers.push_back(spotAt(routine.room));
  }

  void replaceLastOperand(uint64_t at, const std::string &operand) {
    Item &item = items.at(at);
    item.text = item.text.substr(0, item.text.rfind(' ') + 1) + operand;
    item.asWords = false;
  }

  void nameTarget(uint64_t at, Item &item) {
    if (std::optional<NumericBranch> branch = numericBranch(item.text)) {
      uint64_t target = at + branch->bytes;
      if (items.contains(target)) {
        labelled.insert(target);
        return replaceLastOperand(at, label(target));
      }
      bool isInPadding = target >= routine.size && target < routine.room;
      result.entersOthers.push_back(spotAt(isInPadding ? routine.room : target));
      result.hidesReferences = result.countsBeyond = true;
    } else if (startsWithAny(item.text, {"s_call_b64", "s_cbranch_i_fork"})) {
      uint64_t target = at + (load<int16_t>(code, at) + 1) * WordBytes;
      result.entersOthers.push_back(spotAt(target));
      result.hidesReferences = result.hidesReferences || target >= code.size();
      (target < code.size() ? result.countsWithin : result.countsBeyond) = true;
      result.fix("it calls by a number of words");
    } else if (startsWithGetPc(code.substr(at))) {
      nameAddress(at);
    }
  }

  void nameAddress(uint64_t at) {
    std::optional<Sequence> sequence = addressSequenceAt(code.substr(at));
    if (sequence && object.relocations.contains(spotAt(at + Sequence::LowHalf)))
      return;
    std::optional<int64_t> distance =
        sequence ? sequence->distance : tensileDistanceAt(code.substr(at));
    uint64_t base = at + Sequence::Base, own = base + distance.value_or(0);
    uint64_t addLow = at + Sequence::LowHalf - WordBytes,
             addHigh = at + Sequence::HighHalf - WordBytes;
    if (sequence && sequence->jumps && own > 0 && items.contains(own)) {
      labelled.insert({base, own});
      std::string difference = fmt::format("({}-{})", label(own), label(base));
      replaceLastOperand(addLow, difference + "&4294967295");
      return replaceLastOperand(addHigh, difference + ">>32");
    }
    // A distance within the routine stays right for as long as the routine stays whole.
    if (distance && own > 0 && own < code.size()) {
      result.countsWithin = true;
      return;
    }
    std::optional<Spot> target =
        object.isLinked ? object.spotAt(object.addressOf(spotAt(own))) : spotAt(own);
    if (!sequence || !target || target->offset > object.sections[target->section].size) {
      result.hidesReferences = result.countsBeyond = true;
      return;
    }
    noteEntry(*target);
    for (bool high : {false, true}) {
      uint64_t literal = at + (high ? Sequence::HighHalf : Sequence::LowHalf);
      addReference({static_cast<uint32_t>(literal),
                    spell(object.nameOf(*target), high ? R_AMDGPU_REL32_HI : R_AMDGPU_REL32_LO,
                          literal - base),
                    {},
                    *target,
                    high});
    }
  }

  void noteEntry(Spot target) {
    // A kernel's code would run under another descriptor than its own.
    if (const Routine *other = object.routineAt(target);
        other && (other->start != target || other->descriptor))
      result.entersOthers.push_back(target);
  }

  static std::string spell(const std::pair<std::string, uint64_t> &place, uint32_t type,
                           uint64_t bias) {
    return fmt::format("{}@{}{:+}", place.first, suffixOf(type),
                       static_cast<int64_t>(place.second + bias));
  }

  void addReference(Reference reference) {
    replaceLastOperand(reference.at - WordBytes, reference.operand);
    result.references.push_back(std::move(reference));
  }

  void nameRelocation(const Relocation &relocation) {
    uint64_t at = relocation.at.offset - routine.start.offset;
    auto item = items.find(at - WordBytes);
    auto follows = [&](uint64_t half) {
      return at >= half && items.contains(at - half) && addressSequenceAt(code.substr(at - half));
    };
    bool isMove = item != items.end() && item->second.size == 2 * WordBytes &&
                  startsWithAny(item->second.text, {"s_mov_b32 ", "v_mov_b32_e32 "});
    int64_t bias = follows(Sequence::LowHalf)    ? Sequence::LowHalf - Sequence::Base
                   : follows(Sequence::HighHalf) ? Sequence::HighHalf - Sequence::Base
                                                 : 0;
    std::optional<Spot> target = object.targetOf(relocation, bias);
    if (target)
      noteEntry(*target);
    // An undefined name may be any bytes.
    std::pair place =
        target ? object.nameOf(*target)
               : std::pair("extern." + llvm::toHex(object.symbols[relocation.symbol].name),
                           static_cast<uint64_t>(relocation.addend) - bias);
    if (const Symbol &symbol = object.symbols[relocation.symbol]; editable && !symbol.isLocal)
      place = {editableName(symbol.name), relocation.addend - bias};
    std::string_view suffix = suffixOf(relocation.type);
    if (object.isLinked || suffix.empty() || (suffix.starts_with("abs") ? !isMove : bias == 0) ||
        object.relocations.count(relocation.at) > 1) {
      // The proof compares directives, and so sees that it stays.
      trailer += fmt::format("\t.ident \"{} {} {}\"\n", at, relocation.type,
                             spell(place, R_AMDGPU_NONE, 0));
      result.countsBeyond = true;
      return result.fix("it has a relocation that gcnweave cannot carry along");
    }
    addReference({static_cast<uint32_t>(at), spell(place, relocation.type, bias), relocation});
  }

  void addLines(const std::string &lines, uint64_t at) {
    result.text += lines;
    result.origin.offsets.insert(result.origin.offsets.end(), std::ranges::count(lines, '\n'),
                                 static_cast<uint32_t>(at));
  }

  std::string wordsAt(uint64_t at, int size) const {
    return fmt::format(".long {:#010x}", fmt::join(loadAll<uint32_t>(code.substr(at, size)), ", "));
  }

  void writeInstructions() {
    constexpr int NoteColumn = 72;
    // A note travels with its instruction, and so tells where the new code came from.
    bool hasNotes = editable || std::ranges::any_of(object.sections, &Section::isDebugInformation);
    for (const auto &[at, item] : items) {
      if (labelled.contains(at))
        addLines(label(at) + ":\n", at);
      for (auto [it, end] = object.codeSymbols.equal_range(spotAt(at)); editable && it != end; ++it)
        if (std::string name = editableName(it->second.name);
            !it->second.isLocal && name != routine.name && exported.insert(name).second)
          addLines(name + ":\n", at);
      std::string line = item.asWords ? wordsAt(at, item.size) : item.text;
      if (hasNotes)
        line = fmt::format("{:<{}} {}{:x}", line, editable ? NoteColumn : 0, OffsetNote, at);
      if (item.asWords)
        result.fix("LLVM would not write one of its instructions with the same bits");
      if (item.asWords && editable && !item.text.empty())
        line += " " + item.text;
      addLines("\t" + line + "\n", at);
    }
  }

  void writeCode() {
    addLines(fmt::format("\t.amdgcn_target \"amdgcn-amd-amdhsa--{0}\"\n\t.text\n\t.p2align 8\n"
                         "\t.type {1},@function\n{1}:\n",
                         object.targetId, routine.name),
             0);
    writeInstructions();
    addLines(fmt::format(".Lend:\n\t.size {0}, .Lend-{0}\n", routine.name) + trailer, 0);
  }

  void writeKernel(std::string_view metadata) {
    bool usesVcc =
        std::ranges::any_of(items, [](auto &item) { return contains(item.second.text, "vcc"); });
    result.text += fmt::format(
        "\t.section .rodata.kd,\"a\"\n\t.p2align 6\n\t.amdhsa_kernel {}\n{}\t.end_amdhsa_kernel\n",
        routine.name,
        descriptorText(object.bytesAt(*routine.descriptor, DescriptorBytes), object.target,
                       usesVcc));
    if (!metadata.empty())
      result.text += fmt::format("\t.amdgpu_metadata\n---\namdhsa.kernels:\n  - .symbol: "
                                 "{}.kd\n{}...\n\t.end_amdgpu_metadata\n",
                                 routine.name, metadata);
  }

  const CodeObject &object;
  const Routine &routine;
  std::string_view code;
  Spelling spelling;
  const EditableStyle *editable;
  /// Both by offset.
  std::map<uint64_t, Item> items;
  std::set<uint64_t> labelled;
  std::set<std::string> exported;
  std::string trailer;
  Lifted result;
};

} // namespace

std::string labelFor(uint64_t offset) { return fmt::format(".L{:x}", offset); }

Lifted lift(const CodeObject &object, const Notes &notes, const Routine &routine,
            Spelling spelling) {
  return Lifter(object, routine, spelling).run(notes.entryOf(routine));
}

Lifted liftForEditing(const CodeObject &object, const Routine &routine,
                      const EditableStyle &style) {
  return Lifter(object, routine, style.spelling, &style).run("");
}

std::string editableName(const std::string &symbol) {
  return isPlainName(symbol) ? symbol : "unnamed." + llvm::toHex(symbol);
}

} // namespace gcnweave
