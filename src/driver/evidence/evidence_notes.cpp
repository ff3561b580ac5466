#include "driver/evidence/evidence_notes.h"

#include "analysis/memory/provenance.h"
#include "driver/cache.h"
#include "support/text.h"

#include <fmt/format.h>

#include <llvm/ADT/StringExtras.h>

namespace gcnweave {
namespace {

constexpr size_t NotedDigits = 32;

std::string leadOf(std::string_view fact) {
  return fmt::format("; {}, by the LLVM IR of the original ", fact);
}

/// By digest: what follows it on its line.
std::map<std::string, std::string> notesOf(std::string_view text, std::string_view fact) {
  std::map<std::string, std::string> notes;
  std::string lead = leadOf(fact);
  for (size_t at = text.find(lead); at != std::string::npos; at = text.find(lead, at + 1)) {
    std::string_view note = text.substr(at + lead.size());
    note = note.substr(0, note.find_first_of("\r\n"));
    notes.emplace(note.substr(0, NotedDigits), note.substr(std::min(NotedDigits, note.size())));
  }
  return notes;
}

std::set<int> placesIn(llvm::StringRef list) {
  std::set<int> places;
  for (llvm::StringRef word : llvm::split(list, ' '))
    if (int place = 0; !word.getAsInteger(10, place))
      places.insert(place);
  return places;
}

/// The metadata says the same of most.
std::vector<int> argumentsThatOnlyIrMarks(const Function &kernel, const IrEvidence &ir) {
  std::vector<int> places;
  if (auto marked = ir.noAlias.find(kernel.name); marked != ir.noAlias.end())
    std::ranges::copy_if(marked->second, std::back_inserter(places), [&](int place) {
      return place < std::ssize(kernel.arguments) && !isRestricted(kernel, place);
    });
  return places;
}

std::string digestOfCode(const Function &kernel) {
  std::string code;
  for (const Instruction &instruction : kernel.code)
    code += fmt::format("{} {}\n", instruction.spell(), instruction.target);
  return digestOf({kernel.name, code}).substr(0, NotedDigits);
}

} // namespace

std::vector<TextEdit> noteEvidence(const AsmFile &file, const Function &kernel,
                                   const Assumptions &assumptions) {
  uint32_t start = file.source.lineSpan(file.source.lineOf(kernel.span.begin)).begin;
  std::vector<TextEdit> notes;
  auto note = [&](std::string_view fact, const std::string &details) {
    notes.push_back({{start, start},
                     fmt::format("{}{}{}{}", leadOf(fact), digestOfCode(kernel), details,
                                 file.source.newline())});
  };
  if (assumptions.evidenceFor(kernel) == Evidence::Ir)
    note(BarriersOnlyFact, "");
  if (std::vector<int> places = argumentsThatOnlyIrMarks(kernel, assumptions.ir); !places.empty())
    note(NoAliasFact, ": arguments " + join(places, " "));
  return notes;
}

bool hasEvidenceNotes(std::string_view text, std::string_view fact) {
  return contains(text, leadOf(fact));
}

Assumptions withNotedEvidence(Assumptions assumptions, const AsmFile &before,
                              const AsmFile &after) {
  auto barriersOnly = notesOf(after.source.text(), BarriersOnlyFact),
       noAlias = notesOf(after.source.text(), NoAliasFact);
  if (barriersOnly.empty() && noAlias.empty())
    return assumptions;
  for (const Function &kernel : before.functions) {
    std::string digest = digestOfCode(kernel);
    if (barriersOnly.contains(digest))
      assumptions.ir.barriersOnly.insert(kernel.name);
    if (noAlias.contains(digest))
      assumptions.ir.noAlias[kernel.name].merge(placesIn(noAlias.at(digest)));
  }
  return assumptions;
}

} // namespace gcnweave
