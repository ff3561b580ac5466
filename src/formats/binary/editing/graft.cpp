#include "formats/binary/editing/graft.h"

#include "formats/binary/editing/whole_text.h"
#include "support/bytes.h"
#include "support/text.h"

#include <llvm/BinaryFormat/ELF.h>

namespace gcnweave {
namespace {

/// By the name that the text gives each.
std::map<std::string, size_t> dataSectionsOf(const CodeObject &object) {
  std::map<std::string, size_t> sections;
  for (size_t i = 0; i < object.sections.size(); ++i)
    if (holdsData(object.sections[i]) && object.sections[i].size > 0)
      sections[object.nameOf({i, 0}).first] = i;
  return sections;
}

/// What an edit must leave as it is: the names, and where the data lies and points.
std::vector<std::string> outlineOf(const CodeObject &object) {
  std::vector<std::string> outline;
  for (const Routine &routine : object.routines)
    outline.push_back(
        fmt::format("the {} '{}'", routine.descriptor ? "kernel" : "function", routine.name));
  for (const auto &[name, index] : dataSectionsOf(object))
    outline.push_back(fmt::format("{} of {} bytes", name, object.sections[index].size));
  auto describe = [&](Spot spot) {
    auto [name, offset] = object.nameOf(spot);
    return fmt::format("{}+{}", name, offset);
  };
  for (const auto &[at, relocation] : object.relocations)
    if (std::optional<Spot> target = object.targetOf(relocation);
        holdsData(object.sections[at.section]))
      outline.push_back(fmt::format(
          "the address of {} at {}",
          target ? describe(*target) : object.symbols[relocation.symbol].name, describe(at)));
  for (const Symbol &symbol : object.symbols)
    if (!symbol.isLocal)
      outline.push_back(fmt::format("the symbol '{}'{}", symbol.name,
                                    symbol.spot && holdsData(object.sections[symbol.spot->section])
                                        ? " at " + describe(*symbol.spot)
                                        : ""));
  std::ranges::sort(outline);
  return outline;
}

class Grafter {
public:
  Grafter(const CodeObject &original, const Notes &notes, const Ties &ties,
          const CodeObject &unedited, const CodeObject &edited, const AsmFile &text)
      : original(original), unedited(unedited), edited(edited), notes(notes),
        uneditedNotes(unedited), editedNotes(edited), ties(ties), text(text) {
    for (const std::vector<Reference> &references : ties.references)
      for (const Reference &reference : references)
        known.emplace(reference.operand, reference);
  }

  std::string run() {
    checkOutline();
    for (size_t i = 0; i < original.routines.size(); ++i)
      takeCode(i);
    takeData();
    takeMetadata();
    std::string bytes = relink(original, notes, ties, newCode, newSections);
    checkCode(bytes);
    return bytes;
  }

private:
  [[noreturn]] void refuse(const std::string &why) const {
    throw InputError("input", why + "; without --into, it is linked anew", {text.source.name()});
  }

  void checkOutline() const {
    std::vector<std::string> old = outlineOf(unedited), now = outlineOf(edited), lost, added;
    std::ranges::set_difference(old, now, std::back_inserter(lost));
    std::ranges::set_difference(now, old, std::back_inserter(added));
    if (!lost.empty())
      refuse(fmt::format("the original has {}, and the text does not", lost.front()));
    if (!added.empty())
      refuse(fmt::format("the text has {}, and the original does not", added.front()));
  }

  static const Routine &twinIn(const CodeObject &object, const Routine &routine) {
    auto twin = std::ranges::find(object.routines, routine.name, &Routine::name);
    if (twin == object.routines.end())
      object.fail(fmt::format("'{}' is missing", routine.name));
    return *twin;
  }

  /// With each reference as the original has it, and zeros in its place.
  Lowered codeOf(const CodeObject &object, const Notes &own, const Routine &routine) const {
    Lowered lowered{std::string(object.bytesAt(routine.start, routine.size))};
    for (const Reference &reference : lift(object, own, routine).references) {
      auto found = known.find(reference.operand);
      if (found == known.end() && reference.relocation)
        refuse(fmt::format("'{}' refers to {}, and nothing in the original does", routine.name,
                           reference.operand));
      if (found == known.end())
        continue;
      lowered.references.emplace_back(found->second).at = reference.at;
      store<uint32_t>(lowered.code, reference.at, 0);
    }
    return lowered;
  }

  static bool isSame(const Lowered &a, const Lowered &b) {
    return a.code == b.code && std::ranges::equal(a.references, b.references, {},
                                                  &Reference::operand, &Reference::operand);
  }

  static size_t relocationsIn(const CodeObject &object, const Routine &routine) {
    return std::distance(object.relocations.lower_bound(routine.start),
                         object.relocations.lower_bound(
                             {routine.start.section, routine.start.offset + routine.size}));
  }

  void takeCode(size_t index) {
    const Routine &routine = original.routines[index], &twin = twinIn(edited, routine);
    Lowered lowered = codeOf(edited, editedNotes, twin);
    if (isSame(lowered, codeOf(unedited, uneditedNotes, twinIn(unedited, routine))))
      return;
    if (relocationsIn(original, routine) > ties.references[index].size() ||
        relocationsIn(edited, twin) > lowered.references.size())
      refuse(fmt::format("'{}' has a relocation that cannot be carried along", routine.name));
    auto function = std::ranges::find(text.functions, routine.name, &Function::name);
    if (function != text.functions.end())
      lowered.origins = originsIn(text, *function);
    // Symbols inside it follow the instructions that they stood at.
    for (const InstructionOrigin &instruction : lowered.origins)
      lowered.labels.try_emplace(labelFor(instruction.origin), instruction.offset);
    newCode[index] = std::move(lowered);
  }

  void takeData() {
    std::map old = dataSectionsOf(unedited), now = dataSectionsOf(edited);
    for (const auto &[name, index] : dataSectionsOf(original)) {
      std::string bytes(original.sections[index].bytes);
      std::string_view before = unedited.sections[old.at(name)].bytes,
                       after = edited.sections[now.at(name)].bytes;
      if (before == after)
        continue;
      if (before.size() != bytes.size() || after.size() != bytes.size())
        refuse(fmt::format("the text gives {} another kind", name));
      for (size_t i = 0; i < bytes.size(); ++i) {
        int changedBits = before[i] ^ after[i];
        bytes[i] = static_cast<char>((bytes[i] & ~changedBits) | (after[i] & changedBits));
      }
      newSections[index] = std::move(bytes);
    }
  }

  void takeMetadata() {
    if (editedNotes.metadata == uneditedNotes.metadata)
      return;
    if (editedNotes.metadata.size() != notes.metadata.size())
      refuse("the text has another number of .amdgpu_metadata blocks than the original");
    if (!std::ranges::equal(notes.metadata, uneditedNotes.metadata, {}, metadataAsYaml,
                            metadataAsYaml))
      throw InputError("input", "its metadata cannot be edited, since LLVM reads it back otherwise",
                       {text.source.name()});
    for (size_t i = 0; i < original.sections.size(); ++i)
      if (original.sections[i].type == llvm::ELF::SHT_NOTE)
        newSections[i] = notes.withMetadata(original.sections[i], editedNotes.metadata);
  }

  /// Reads the result back, so that relinking is not trusted.
  void checkCode(const std::string &bytes) const {
    CodeObject result(bytes, original.where);
    Notes own(result);
    for (const auto &[index, lowered] : newCode) {
      Routine routine = twinIn(result, original.routines[index]);
      routine.size = lowered.code.size(); // Its symbol may have none.
      if (!isSame(codeOf(result, own, routine), lowered))
        throw std::logic_error("the edited code does not read back as it was written");
    }
  }

  const CodeObject &original, &unedited, &edited;
  const Notes &notes;
  Notes uneditedNotes, editedNotes;
  const Ties &ties;
  const AsmFile &text;
  /// By operand.
  std::map<std::string, Reference> known;
  NewCode newCode;
  NewSections newSections;
};

} // namespace

std::string graft(const CodeObject &original, const Notes &notes, const Ties &ties,
                  const CodeObject &unedited, const CodeObject &edited, const AsmFile &text) {
  return Grafter(original, notes, ties, unedited, edited, text).run();
}

} // namespace gcnweave
