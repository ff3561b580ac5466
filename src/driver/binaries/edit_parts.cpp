#include "driver/binaries/edit_parts.h"

#include "driver/binaries/parts.h"
#include "driver/clang.h"
#include "formats/binary/editing/graft.h"
#include "formats/binary/editing/whole_text.h"
#include "mc/assembler.h"
#include "report/repeats.h"
#include "support/text.h"

namespace gcnweave {
namespace {

struct PartPlace {
  size_t container, part;
};

using PartFilter = std::function<bool(const CodeObject &)>;

/// `wanted` says in a message what `admits` looks for.
PartPlace choosePart(const Contents &file, std::span<const Container> containers,
                     const std::string &name, const PartFilter &admits, const std::string &wanted) {
  std::vector<PartPlace> places;
  std::vector<std::string> names, all;
  for (size_t i = 0; i < containers.size(); ++i) {
    Bundle bundle(file, containers[i]);
    for (size_t p = 0; p < bundle.parts.size(); ++p) {
      const Part &part = bundle.parts[p];
      all.push_back(part.label());
      if (part.type == Part::Type::CodeObject && (name.empty() || name == part.label()) &&
          admits(CodeObject(part.bytes, {.file = file.name, .binary = BinaryPlace{part.name}}))) {
        places.push_back({i, p});
        names.push_back(part.label());
      }
    }
    file.release();
  }
  if (places.empty())
    throw InputError("usage",
                     fmt::format("no part{} is {}; the file has {}",
                                 name.empty() ? "" : " named '" + name + "'", wanted,
                                 listOfParts(all)),
                     {file.name});
  if (places.size() > 1)
    throw InputError("usage", "choose one of these with --part: " + listOfParts(names),
                     {file.name});
  return places.front();
}

std::vector<Container> containersOfBinary(const Contents &file) {
  if (!holdsParts(file.bytes()))
    throw InputError("input", "this is no code object, bundle, library or archive", {file.name});
  return findContainers(file);
}

/// What follows a note on its line. Empty if there is no such note.
std::string_view reasonBehind(std::string_view note, std::string_view text) {
  size_t at = text.find(note);
  if (at == std::string_view::npos)
    return "";
  text.remove_prefix(at + note.size());
  return trim(text.substr(0, text.find('\n')));
}

void checkOffsets(const AsmFile &text) {
  for (const Function &function : text.functions) {
    std::string_view why = reasonBehind(KeepOffsetsNote, text.source.text(function.span));
    if (why.empty())
      continue;
    std::vector<InstructionOrigin> origins = originsIn(text, function);
    for (const InstructionOrigin &instruction : origins)
      if (instruction.isNew ? &instruction == &origins.back()
                            : instruction.offset != instruction.origin)
        throw InputError("input",
                         fmt::format("the instructions of '{}' must keep their offsets, since {}",
                                     function.name, why),
                         text.locate(*std::ranges::find(function.code, instruction.offset,
                                                        &Instruction::address)));
  }
}

std::string objectFrom(const AsmFile &text, const Config &config) {
  checkOffsets(text);
  Assembled assembled =
      assembleObject(text.source, findTargetId(text.source, config.request.mcpu), config.reading);
  if (!assembled.errors.empty())
    throw InputError(assembled.errors.front());
  return std::move(assembled.object);
}

std::string linked(const std::string &object, const Target &target) {
  TemporaryFolder folder;
  writeFile(folder / "code.o", object);
  Finished done = run({findClang(""), "--target=amdgcn-amd-amdhsa", "-mcpu=" + target.cpu,
                       "-nogpulib", folder / "code.o", "-o", folder / "code.hsaco"},
                      {.input = "/dev/null"});
  if (done.status != 0)
    throw InputError("program", "linking failed: " + std::string(trim(done.errors)));
  return std::string(Contents(folder / "code.hsaco").bytes());
}

std::vector<Diagnostic> findingsIn(const std::string &name, const std::string &text,
                                   const Config &config) {
  return inspect({name, text}, config, Depth::Lint).findings;
}

Source textFileOnly(const Source &text) {
  if (holdsParts(text.text()))
    throw InputError("input", "assemble takes plain assembly, as disassemble writes it",
                     {text.name()});
  return text;
}

} // namespace

std::string disassemblePart(const Contents &file, const std::string &name, const Config &config) {
  const Request &request = config.request;
  std::optional<Target> target = parseTarget(request.mcpu);
  auto admits = [&](const CodeObject &object) {
    return (request.mcpu.empty() || (target && target->arch == object.target.arch)) &&
           (request.kernels.empty() ||
            std::ranges::any_of(object.routines, [&](const Routine &routine) {
              return config.selectsKernel(routine.name);
            }));
  };
  std::vector<Container> containers = containersOfBinary(file);
  PartPlace place =
      choosePart(file, containers, name, admits,
                 fmt::format("a code object for {}{}", request.mcpu.empty() ? "gfx9" : request.mcpu,
                             request.kernels.empty() ? "" : " with such a kernel"));
  Bundle bundle(file, containers[place.container]);
  OpenObject open(file.name, bundle.parts[place.part].name, bundle.parts[place.part].bytes);
  return disassembleObject(open.object, open.notes, Ties(open.object, open.notes, request.jobs))
      .text;
}

Reassembled assembleInto(const Source &source, const Contents &original, const std::string &name,
                         const Config &config) {
  AsmFile text(textFileOnly(source), config.request.mcpu, config.reading);
  std::string editedBytes = objectFrom(text, config);
  CodeObject edited(editedBytes, {source.name()});
  if (edited.routines.empty())
    throw InputError("input", "it has no code", {source.name()});
  auto admits = [&](const CodeObject &object) {
    const Target &own = object.target, &wanted = edited.target;
    return own.cpu == wanted.cpu && own.xnackOn == wanted.xnackOn &&
           own.xnackOff == wanted.xnackOff &&
           (!name.empty() ||
            std::ranges::count(object.routines, edited.routines[0].name, &Routine::name) > 0);
  };
  std::vector<Container> containers = containersOfBinary(original);
  PartPlace place =
      choosePart(original, containers, name, admits,
                 fmt::format("for {} and has '{}'", edited.targetId, edited.routines[0].name));
  Bundle bundle(original, containers[place.container]);
  const Part &part = bundle.parts[place.part];
  OpenObject open(original.name, part.name, part.bytes);
  Ties ties(open.object, open.notes, config.request.jobs);
  WholeText unedited = disassembleObject(open.object, open.notes, ties);
  std::string bytes =
      graft(open.object, open.notes, ties, {unedited.assembled, open.object.where}, edited, text);
  if (bytes == part.bytes)
    return {};
  Reassembled result{placeContainers(original, containers,
                                     {{place.container, bundle.with({{place.part, bytes}})}}),
                     findingsIn(source.name(), source.text(), config)};
  dropKnown(result.findings, findingsIn(source.name(), unedited.text, config));
  return result;
}

Reassembled assembleAnew(const Source &source, bool isRelocatable, const Config &config) {
  AsmFile text(textFileOnly(source), config.request.mcpu, config.reading);
  if (std::string_view why = reasonBehind(OnlyIntoNote, source.text()); !why.empty())
    throw InputError("usage", fmt::format("give --into ORIGINAL, since {}", why), {source.name()});
  std::string object = objectFrom(text, config);
  return {{{0, 0, isRelocatable ? object : linked(object, text.target)}},
          findingsIn(source.name(), source.text(), config)};
}

} // namespace gcnweave
