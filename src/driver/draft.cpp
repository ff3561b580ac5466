#include "driver/draft.h"

#include "codegen/emit/variable_locations.h"
#include "driver/evidence/evidence_notes.h"
#include "verify/frame.h"

namespace gcnweave {
namespace {

/// `later` leads to the code that `earlier` leads on from.
Origins composeOrigins(const Origins *earlier, Origins later) {
  if (!earlier)
    return later;
  Origins composed;
  for (auto [index, between] : later)
    if (auto origin = earlier->find(between); origin != earlier->end())
      composed[index] = origin->second;
  return composed;
}

} // namespace

std::vector<TextEdit> Draft::editsOf(const Changes &changes) const {
  std::vector<TextEdit> all;
  std::set<size_t> firstChanged;
  for (size_t i = 0; i < changes.size(); ++i) {
    if (!changes[i])
      continue;
    if (!hasChanged(i)) {
      firstChanged.insert(i);
      std::ranges::move(noteEvidence(file(), file().functions[i], original->config.assumptions),
                        std::back_inserter(all));
    }
    std::ranges::copy(changes[i]->edits, std::back_inserter(all));
  }
  std::ranges::move(forgetVariableLocations(file(), firstChanged), std::back_inserter(all));
  return all;
}

void Draft::read(std::string text) {
  const AsmFile &source = original->file;
  try {
    parsed = std::make_shared<AsmFile>(
        Source(source.source.name() + " (rewritten)", std::move(text), source.source.origin()),
        original->config.request.mcpu, original->config.reading);
    faults = compareFrames(source, *parsed);
    if (parsed->functions.size() != source.functions.size())
      throw InputError("file-changed", "the rewritten file has other functions");
  } catch (const InputError &error) {
    faults = {error.diagnostic()};
  }
}

Draft Draft::with(const Changes &changes) const {
  std::vector<TextEdit> added = editsOf(changes);
  Draft next = *this;
  if (added.empty())
    return next;
  const std::string &text = file().source.text();
  next.read(applyEdits(text, added));
  next.edits = composeEdits(edits, text, std::move(added));
  for (size_t i = 0; i < changes.size(); ++i)
    if (changes[i])
      next.origins[i] =
          next.faults.empty()
              ? composeOrigins(originsOf(i), changes[i]->originsIn(next.file().functions[i]))
              : Origins{};
  return next;
}

} // namespace gcnweave
