#include "formats/binary/notes.h"

#include "formats/binary/message_pack.h"
#include "support/bytes.h"

#include <fmt/format.h>
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Support/Alignment.h>

namespace gcnweave {
namespace {

namespace msgpack = llvm::msgpack;
using llvm::ELF::Elf64_Nhdr;

constexpr uint64_t NoteAlignment = 4;

struct Note {
  Elf64_Nhdr header;
  /// The first with its padding, and the second without.
  std::string_view name, contents;

  bool isMetadata() const {
    return header.n_type == llvm::ELF::NT_AMDGPU_METADATA && name.starts_with("AMDGPU");
  }

  std::string with(std::string_view others) const {
    std::string bytes;
    append(bytes, Elf64_Nhdr{header.n_namesz, static_cast<uint32_t>(others.size()), header.n_type});
    bytes.append(name).append(others);
    bytes.resize(llvm::alignTo(bytes.size(), NoteAlignment));
    return bytes;
  }
};

std::vector<Note> notesIn(const CodeObject &object, const Section &section) {
  std::vector<Note> notes;
  for (uint64_t at = 0; at + sizeof(Elf64_Nhdr) <= section.bytes.size();) {
    auto header = load<Elf64_Nhdr>(section.bytes, at);
    uint64_t name = at + sizeof(Elf64_Nhdr);
    uint64_t contents = name + llvm::alignTo(header.n_namesz, NoteAlignment);
    if (!liesWithin(contents, header.n_descsz, section.bytes.size()))
      object.fail("a note runs past the end of its section");
    notes.push_back({header, section.bytes.substr(name, contents - name),
                     section.bytes.substr(contents, header.n_descsz)});
    at = contents + llvm::alignTo(header.n_descsz, NoteAlignment);
  }
  return notes;
}

/// Reads the note into the document, and gives each kernel's entry with its descriptor's symbol.
std::vector<std::pair<std::string, msgpack::MapDocNode>>
kernelsIn(const CodeObject &object, const Note &note, msgpack::Document &document) {
  if (!readMap(note.contents, document))
    object.fail("its metadata is not a MessagePack map");
  std::vector<std::pair<std::string, msgpack::MapDocNode>> kernels;
  msgpack::MapDocNode root = document.getRoot().getMap();
  auto list = root.find("amdhsa.kernels");
  if (list == root.end() || !list->second.isArray())
    return kernels;
  for (msgpack::DocNode &entry : list->second.getArray())
    if (entry.isMap())
      if (auto symbol = entry.getMap().find(".symbol");
          symbol != entry.getMap().end() && symbol->second.isString())
        kernels.emplace_back(symbol->second.getString(), entry.getMap());
  return kernels;
}

/// A word with any other character is left out, since it would have to be quoted.
std::string argumentsOf(msgpack::ArrayDocNode arguments) {
  auto isInName = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) || c == '_'; };
  std::string text = "    .args:\n";
  for (msgpack::DocNode &argument : arguments) {
    if (!argument.isMap())
      break;
    msgpack::MapDocNode fields = argument.getMap();
    text +=
        fmt::format("      - .offset: {}\n        .size: {}\n",
                    numberIn(fields[".offset"]).value_or(0), numberIn(fields[".size"]).value_or(0));
    for (const char *key : {".name", ".value_kind", ".actual_access"})
      if (const msgpack::DocNode &word = fields[key];
          !word.isEmpty() && word.isString() && std::ranges::all_of(word.getString(), isInName))
        text += fmt::format("        {}: '{}'\n", key, word.getString().str());
  }
  return text;
}

std::string numbersOf(msgpack::MapDocNode kernel) {
  std::string text;
  for (auto &[key, value] : kernel) {
    std::string_view name = key.getString();
    if (name.find_first_not_of("._abcdefghijklmnopqrstuvwxyz") != std::string_view::npos ||
        !name.starts_with('.'))
      continue;
    if (std::optional<int64_t> number = numberIn(value))
      text += fmt::format("    {}: {}\n", name, *number);
    if (name == ".args" && value.isArray())
      text += argumentsOf(value.getArray());
    if (name != ".reqd_workgroup_size" || !value.isArray())
      continue;
    text += fmt::format("    {}:\n", name);
    for (const msgpack::DocNode &size : value.getArray())
      text += fmt::format("      - {}\n", numberIn(size).value_or(1));
  }
  return text;
}

} // namespace

Notes::Notes(const CodeObject &object) : object(object) {
  for (const Section &section : object.sections)
    for (const Note &note :
         section.type == llvm::ELF::SHT_NOTE ? notesIn(object, section) : std::vector<Note>{}) {
      msgpack::Document document;
      if (!note.isMetadata())
        continue;
      metadata.push_back(note.contents);
      for (const auto &[symbol, kernel] : kernelsIn(object, note, document))
        entries[symbol] = numbersOf(kernel);
    }
}

std::string_view Notes::entryOf(const Routine &kernel) const {
  auto found = entries.find(kernel.descriptorSymbol);
  return found == entries.end() ? std::string_view() : found->second;
}

std::string Notes::withCounts(const Section &section, const Counts &counts) const {
  std::string bytes;
  bool changed = false;
  for (const Note &note : notesIn(object, section)) {
    std::string contents(note.contents);
    if (note.isMetadata()) {
      msgpack::Document document;
      for (auto &[symbol, kernel] : kernelsIn(object, note, document))
        for (const char *key :
             {".vgpr_count", ".agpr_count", ".sgpr_count", ".private_segment_fixed_size"})
          if (std::optional<int64_t> count = counts(symbol, key);
              count && kernel.find(key) != kernel.end() && numberIn(kernel[key]) != count) {
            kernel[key] = static_cast<uint64_t>(*count);
            changed = true;
          }
      document.writeToBlob(contents);
    }
    bytes += note.with(contents);
  }
  return changed ? bytes : std::string(section.bytes);
}

std::string Notes::withMetadata(const Section &section,
                                std::span<const std::string_view> replacements) const {
  std::string bytes;
  for (const Note &note : notesIn(object, section)) {
    auto own = std::ranges::find(metadata, note.contents.data(), &std::string_view::data);
    bytes +=
        note.with(own == metadata.end() ? note.contents : replacements[own - metadata.begin()]);
  }
  return bytes;
}

std::string metadataAsYaml(std::string_view metadata) {
  msgpack::Document document;
  std::string text;
  llvm::raw_string_ostream out(text);
  if (readMap(metadata, document))
    document.toYAML(out);
  return text;
}

std::string_view buildIdIn(const CodeObject &object, const Section &section) {
  if (section.type == llvm::ELF::SHT_NOTE)
    for (const Note &note : notesIn(object, section))
      if (note.header.n_type == llvm::ELF::NT_GNU_BUILD_ID && note.name.starts_with("GNU"))
        return note.contents;
  return {};
}

} // namespace gcnweave
