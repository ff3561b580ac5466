#include "driver/binaries/verify_parts.h"

#include "driver/analyzed_file.h"
#include "driver/evidence/evidence_notes.h"
#include "formats/binary/frame.h"
#include "formats/binary/ties.h"
#include "support/bytes.h"
#include "support/parallel.h"
#include "verify/verify.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

using Failures = std::vector<Diagnostic>;

Failures differIn(const std::string &what, const Location &where) {
  return {{Severity::Error, "file-changed",
           "not proved: the files differ outside their instructions, in " + what, where}};
}

Failures verifyTexts(Source before, Source after, const Config &config) {
  if (before.text() == after.text() && foreignTarget(before, config, ""))
    return {};
  const Request &request = config.request;
  AsmFile old(std::move(before), request.mcpu, config.reading);
  AsmFile now(std::move(after), request.mcpu, config.reading);
  return verifyFiles(old, now, withNotedEvidence(config.assumptions, old, now), request.jobs);
}

/// A distance that is not understood stays right only if all that it might span stays in place.
bool hasSameLayout(const CodeObject &before, const CodeObject &after) {
  auto distances = [](const CodeObject &object) {
    std::vector<uint64_t> all;
    uint64_t first = object.addressOf(object.routines.front().start);
    for (const Routine &routine : object.routines)
      all.push_back(object.addressOf(routine.start) - first);
    for (const Section &section : object.sections)
      if (object.isLinked && section.isLoaded() && section.name != ".note")
        all.push_back(section.address - first);
    return all;
  };
  return distances(before) == distances(after);
}

Failures verifyBundles(const Contents &before, const Bundle &old, const Contents &after,
                       const Bundle &now, const Config &config) {
  auto sameKind = [](const Part &a, const Part &b) { return a.name == b.name && a.type == b.type; };
  if (old.frame() != now.frame() || !std::ranges::equal(old.parts, now.parts, sameKind))
    return differIn("the parts of a bundle", {after.name});
  Failures failures;
  for (size_t i = 0; i < old.parts.size(); ++i) {
    const Part &a = old.parts[i], &b = now.parts[i];
    Failures found;
    if (a.type == Part::Type::CodeObject && a.bytes != b.bytes)
      found = verifyObjects({before.name, a.name, a.bytes}, {after.name, b.name, b.bytes}, config);
    else if (a.type == Part::Type::Assembly && a.bytes != b.bytes)
      found = verifyTexts(textOf(before, old, a), textOf(after, now, b), config);
    else if (a.bytes != b.bytes)
      found = differIn("their code for " + b.target, {after.name});
    std::ranges::move(found, std::back_inserter(failures));
  }
  return failures;
}

std::vector<std::string_view> bytesAround(const Contents &file,
                                          std::span<const Container> containers) {
  std::vector<Patch> removals;
  for (const Container &container : containers)
    removals.push_back({container.offset, container.room.value_or(container.size), ""});
  std::vector<std::string_view> pieces = piecesOf(file.bytes(), removals);
  std::erase(pieces, "");
  return pieces;
}

/// Whether `after` is just what putting its containers into `before` gives.
bool isRebuiltFrom(const Contents &before, std::span<const Container> old, const Contents &after,
                   std::span<const Container> now) {
  NewContainers contents;
  for (size_t i = 0; i < old.size(); ++i) {
    std::string_view bytes = after.bytes().substr(now[i].offset, now[i].size);
    if (!old[i].hasRoomFor(bytes.size()) && !old[i].canMove)
      return false;
    if (bytes != before.bytes().substr(old[i].offset, old[i].size))
      contents[i] = bytes;
  }
  std::vector<Patch> patches = placeContainers(before, old, contents);
  std::string_view rest = after.bytes();
  for (std::string_view piece : piecesOf(before.bytes(), patches)) {
    if (!rest.starts_with(piece))
      return false;
    rest.remove_prefix(piece.size());
  }
  return rest.empty();
}

} // namespace

Failures verifyObjects(const OpenObject &before, const OpenObject &after, const Config &config) {
  auto old = frameOf(before.object, before.notes), now = frameOf(after.object, after.notes);
  if (auto [a, b] = std::ranges::mismatch(old, now); a != old.end() || b != now.end())
    return differIn(b == now.end() ? a->first : b->first, after.object.where);
  Ties ties(before.object, before.notes, config.request.jobs),
      newTies(after.object, after.notes, config.request.jobs);
  if (ties.anchor && !hasSameLayout(before.object, after.object))
    return differIn(fmt::format("where things lie, on which '{}' may depend", ties.anchor->name),
                    after.object.where);
  Config piece = config.forPiece();
  piece.request.mcpu = "";
  std::vector<Failures> byRoutine(before.object.routines.size());
  parallelFor(byRoutine.size(), config.request.jobs, [&](size_t i) {
    before.withText(i, [&](Lifted original) {
      after.withText(i, [&](Lifted rewritten) {
        original.fix(ties.whyFixed[i]);
        rewritten.fix(newTies.whyFixed[i]);
        if (original.text != rewritten.text)
          byRoutine[i] = verifyTexts(before.textOf(original), after.textOf(rewritten), piece);
      });
    });
  });
  Failures failures;
  for (Failures &found : byRoutine)
    std::ranges::move(found, std::back_inserter(failures));
  return failures;
}

Failures verifyContents(const Contents &before, const Contents &after, const Config &config) {
  if (holdsParts(before.bytes()) != holdsParts(after.bytes()))
    throw InputError("usage", "one file is plain assembly and the other is not; give two of a kind",
                     {after.name});
  if (!holdsParts(before.bytes()))
    return verifyTexts(before.asText(), after.asText(), config);
  std::vector<Container> old = findContainers(before), now = findContainers(after);
  if (old.size() != now.size() || (bytesAround(before, old) != bytesAround(after, now) &&
                                   !isRebuiltFrom(before, old, after, now)))
    return differIn("what lies around their GPU code", {after.name});
  Failures failures;
  for (size_t i = 0; i < old.size(); ++i) {
    std::ranges::move(
        verifyBundles(before, Bundle(before, old[i]), after, Bundle(after, now[i]), config),
        std::back_inserter(failures));
    before.release();
    after.release();
  }
  return failures;
}

} // namespace gcnweave
