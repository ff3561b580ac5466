// The text is assembled before it is handed out, so what it cannot spell is known and said.
#include "formats/binary/editing/whole_text.h"

#include "formats/binary/descriptor.h"
#include "mc/assembler.h"
#include "support/bytes.h"
#include "support/text.h"
#include "target/registers.h"

#include <llvm/BinaryFormat/ELF.h>

namespace gcnweave {
namespace {

using namespace llvm::ELF;

/// With no relocated field and no padding, which depend on where things lie.
std::string comparableCode(const CodeObject &object, const Routine &routine,
                           std::span<const Reference> references) {
  std::string code(object.bytesAt(routine.start, routine.size));
  for (const Reference &reference : references)
    if (liesWithin(reference.at, sizeof(uint32_t), code.size()))
      store<uint32_t>(code, reference.at, 0);
  return code;
}

std::string comparableDescriptor(const CodeObject &object, const Routine &routine) {
  if (!routine.descriptor)
    return "";
  std::string bytes(object.bytesAt(*routine.descriptor, DescriptorBytes));
  store<uint64_t>(bytes, EntryOffsetAt, 0);
  return bytes;
}

class ObjectPrinter {
public:
  ObjectPrinter(const CodeObject &object, const Notes &notes, const Ties &ties)
      : object(object), routines(object.routines), notes(notes), ties(ties),
        header(load<Elf64_Ehdr>(object.bytes, 0)), spellings(routines.size(), Spelling::Text),
        usesVcc(routines.size()) {}

  WholeText run() {
    // Refused instructions turn into words in the first round, and unfaithful routines in the
    // second.
    constexpr int Rounds = 3;
    for (int round = 1;; ++round) {
      print();
      Assembled assembled = assembleObject({object.where.file, text}, targetId());
      for (const Diagnostic &error : assembled.errors)
        refused.emplace(
            trim(std::string_view(error.at.lineText).substr(0, error.at.lineText.find(';'))));
      if (assembled.errors.empty() && (isFaithful(assembled.object) || round == Rounds))
        return {heading() + text, std::move(assembled.object)};
      if (round == Rounds)
        throw InputError("input",
                         fmt::format("it cannot be written as text: LLVM says '{}' of '{}'",
                                     assembled.errors[0].message,
                                     trim(assembled.errors[0].at.lineText)),
                         object.where);
    }
  }

private:
  std::string targetId() const {
    bool hasSettings = header.e_ident[EI_ABIVERSION] > ELFABIVERSION_AMDGPU_HSA_V3;
    unsigned ecc = hasSettings ? header.e_flags & EF_AMDGPU_FEATURE_SRAMECC_V4 : 0;
    return object.target.cpu +
           (ecc == EF_AMDGPU_FEATURE_SRAMECC_ON_V4    ? ":sramecc+"
            : ecc == EF_AMDGPU_FEATURE_SRAMECC_OFF_V4 ? ":sramecc-"
                                                      : "") +
           object.targetId.substr(std::min(object.targetId.find(':'), object.targetId.size()));
  }

  std::string heading() const {
    std::string features = featuresOf(targetId());
    return fmt::format(
        "; Assemble it with: gcnweave assemble FILE.s [--into ORIGINAL] -o OUT\n"
        "; or with: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu={}{} -filetype=obj\n"
        "; Behind each instruction is the offset that it had. Leave that out of new ones.\n{}",
        object.target.cpu, features.empty() ? "" : " -mattr=" + features,
        whyOnlyInto.empty() ? "" : fmt::format("{}{}\n", OnlyIntoNote, whyOnlyInto));
  }

  template <class... Values> void add(fmt::format_string<Values...> format, Values &&...values) {
    fmt::format_to(std::back_inserter(text), format, std::forward<Values>(values)...);
  }

  void print() {
    constexpr int OldestWritten = 4, VersionOfAbiZero = 2;
    int version = header.e_ident[EI_ABIVERSION] + VersionOfAbiZero;
    text.clear();
    whyOnlyInto.clear();
    if (version < OldestWritten || processorOf(object.targetId) != object.target.cpu)
      whyOnlyInto = "LLVM no longer writes its version or its processor";
    add("\t.amdgcn_target \"amdgcn-amd-amdhsa--{}\"\n\t.amdhsa_code_object_version {}\n",
        targetId(), std::max(version, OldestWritten));
    declareSymbols();
    printCode();
    for (size_t i = 0; i < object.sections.size(); ++i)
      if (holdsData(object.sections[i]))
        printData(i);
    for (std::string_view metadata : notes.metadata)
      add("\n\t.amdgpu_metadata\n{}\t.end_amdgpu_metadata\n", metadataAsYaml(metadata));
  }

  /// The assembler makes the symbol of a descriptor.
  static bool isDeclared(const Symbol &symbol) {
    return !symbol.isLocal && !symbol.name.empty() && !symbol.name.ends_with(".kd");
  }

  void declareSymbols() {
    for (const Symbol &symbol : object.symbols) {
      if (!symbol.isLocal && !symbol.name.empty() && !isPlainName(symbol.name))
        whyOnlyInto = "one of its symbols has a name that the text cannot spell";
      if (!isDeclared(symbol))
        continue;
      std::string name = editableName(symbol.name);
      add("\t.{} {}\n", symbol.isWeak ? "weak" : "globl", name);
      if (symbol.visibility != STV_DEFAULT)
        add("\t.{} {}\n", symbol.visibility == STV_PROTECTED ? "protected" : "hidden", name);
    }
  }

  void printCode() {
    std::vector<Lifted> lifted;
    lifted.reserve(routines.size());
    for (size_t i = 0; i < routines.size(); ++i)
      lifted.push_back(liftForEditing(object, routines[i], {i, spellings[i], refused}));
    std::string whyAllStay;
    if (auto found = std::ranges::find_if(lifted, &Lifted::countsBeyond); found != lifted.end())
      whyOnlyInto = whyAllStay =
          fmt::format("'{}' reaches outside itself in a way that has no label",
                      routines[found - lifted.begin()].name);
    add("\n\t.text\n");
    for (size_t i = 0; i < routines.size(); ++i) {
      const Routine &routine = routines[i];
      bool isAligned = routine.descriptor || routine.start.offset == 0;
      add("\n\t.p2align {0}\n\t.type {1},@function\n{1}:\n",
          std::countr_zero(isAligned ? KernelAlignment : WordBytes), routine.name);
      std::string why = lifted[i].countsWithin ? "it has a distance as a number" : ties.whyFixed[i];
      if (why = why.empty() ? whyAllStay : why; !why.empty())
        add("\t{}{}\n", KeepOffsetsNote, why);
      add("{0}.L{1}_end:\n\t.size {2}, .L{1}_end-{2}\n", lifted[i].text, i, routine.name);
      printPadding(object.bytesAt(routine.start, routine.room).substr(routine.size));
      usesVcc[i] = contains(lifted[i].text, "vcc");
    }
  }

  void printPadding(std::string_view bytes) {
    std::vector words = loadAll<uint32_t>(bytes);
    for (auto first = words.begin(), last = first; first != words.end(); first = last) {
      last = std::find_if(first, words.end(), [&](uint32_t word) { return word != *first; });
      add("\t.fill {}, {}, {:#x}\n", last - first, WordBytes, *first);
    }
  }

  /// What stands at an offset of a data section, and how many of its bytes that spells.
  struct Item {
    std::string text;
    uint64_t size = 0;
  };

  std::map<uint64_t, Item> itemsOf(size_t section) {
    std::map<uint64_t, Item> items;
    for (const Symbol &symbol : object.symbols)
      if (isDeclared(symbol) && symbol.spot && symbol.spot->section == section)
        items[symbol.spot->offset].text +=
            fmt::format("\t.type {0},@object\n\t.size {0}, {1}\n{0}:\n", editableName(symbol.name),
                        symbol.size);
    std::set<uint64_t> entryFields;
    for (size_t i = 0; i < routines.size(); ++i) {
      std::optional<Spot> spot = routines[i].descriptor;
      if (!spot || spot->section != section)
        continue;
      Item &item = items[spot->offset];
      item.text += fmt::format(
          "\t.amdhsa_kernel {}\n{}\t.end_amdhsa_kernel\n", routines[i].name,
          exactDescriptorText(object.bytesAt(*spot, DescriptorBytes), object.target, usesVcc[i]));
      item.size = DescriptorBytes;
      entryFields.insert(spot->offset + EntryOffsetAt);
    }
    for (auto it = object.relocations.lower_bound({section, 0});
         it != object.relocations.end() && it->first.section == section; ++it) {
      if (entryFields.contains(it->first.offset))
        continue;
      if (it->second.type != R_AMDGPU_ABS64 && it->second.type != R_AMDGPU_RELATIVE64) {
        whyOnlyInto = "its data has a relocation that the text cannot spell";
        continue;
      }
      Item &item = items[it->first.offset];
      item.text += fmt::format("\t.quad {}\n", addressIn(it->second));
      item.size = sizeof(uint64_t);
    }
    return items;
  }

  std::string addressIn(const Relocation &relocation) const {
    const Symbol &symbol = object.symbols[relocation.symbol];
    std::optional<Spot> target = object.targetOf(relocation);
    if (!symbol.isLocal || !target)
      return fmt::format("{}{:+}", editableName(symbol.name), relocation.addend);
    auto [name, offset] = object.nameOf(*target);
    return fmt::format("{}+{}", name, offset);
  }

  void printData(size_t index) {
    const Section &section = object.sections[index];
    add("\n\t.section {},\"{}\",@{}\n\t.p2align {}\n", object.nameOf({index, 0}).first,
        (section.flags & SHF_WRITE) != 0 ? "aw" : "a",
        section.type == SHT_NOBITS       ? "nobits"
        : section.type == SHT_INIT_ARRAY ? "init_array"
        : section.type == SHT_FINI_ARRAY ? "fini_array"
                                         : "progbits",
        std::countr_zero(section.alignment));
    uint64_t at = 0;
    for (const auto &[offset, item] : itemsOf(index)) {
      if (offset < at || offset + item.size > section.size) {
        whyOnlyInto = "its symbols overlap";
        continue;
      }
      printBytes(section, at, offset);
      text += item.text;
      at = offset + item.size;
    }
    printBytes(section, at, section.size);
  }

  void printBytes(const Section &section, uint64_t from, uint64_t to) {
    constexpr size_t BytesPerLine = 16;
    std::string_view bytes =
        section.type == SHT_NOBITS ? "" : section.bytes.substr(from, to - from);
    if (from < to && bytes.find_first_not_of('\0') == std::string_view::npos)
      return add("\t.zero {}\n", to - from);
    for (size_t at = 0; at < bytes.size(); at += BytesPerLine)
      add("\t.byte {:#04x}\n", fmt::join(loadAll<uint8_t>(bytes.substr(at, BytesPerLine)), ", "));
  }

  /// False if another spelling may come closer.
  bool isFaithful(const std::string &bytes) {
    CodeObject again(bytes, object.where);
    bool canImprove = false;
    for (size_t i = 0; i < routines.size(); ++i) {
      auto twin = std::ranges::find(again.routines, routines[i].name, &Routine::name);
      if (twin == again.routines.end() ||
          comparableCode(again, *twin, ties.references[i]) !=
              comparableCode(object, routines[i], ties.references[i])) {
        whyOnlyInto = fmt::format("LLVM assembles '{}' to other bits", routines[i].name);
        canImprove = std::exchange(spellings[i], Spelling::Words) == Spelling::Text || canImprove;
      } else if (comparableDescriptor(again, *twin) != comparableDescriptor(object, routines[i])) {
        whyOnlyInto =
            fmt::format("the descriptor of '{}' has bits that no directive sets", routines[i].name);
      }
    }
    if (!std::ranges::equal(notes.metadata, Notes(again).metadata, {}, metadataAsYaml,
                            metadataAsYaml))
      whyOnlyInto = "LLVM reads its metadata back otherwise";
    return !canImprove;
  }

  const CodeObject &object;
  const std::vector<Routine> &routines;
  const Notes &notes;
  const Ties &ties;
  Elf64_Ehdr header;
  /// Both by routine.
  std::vector<Spelling> spellings;
  std::vector<bool> usesVcc;
  std::set<std::string, std::less<>> refused;
  std::string text, whyOnlyInto;
};

} // namespace

bool holdsData(const Section &section) {
  bool isPlain = section.type == SHT_PROGBITS || section.type == SHT_NOBITS ||
                 section.type == SHT_INIT_ARRAY || section.type == SHT_FINI_ARRAY;
  return isPlain && section.isLoaded() && !section.isCode() && !section.isDebugInformation() &&
         section.name != ".relro_padding";
}

WholeText disassembleObject(const CodeObject &object, const Notes &notes, const Ties &ties) {
  return ObjectPrinter(object, notes, ties).run();
}

} // namespace gcnweave
