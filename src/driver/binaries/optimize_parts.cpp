// Each function of a code object is lifted, rewritten as text, and lowered. The object that comes
// of that is then lifted and proved from scratch, so that lowering and relinking are not trusted.
#include "driver/binaries/optimize_parts.h"

#include "driver/binaries/verify_parts.h"
#include "formats/binary/relink.h"
#include "support/parallel.h"
#include "support/progress.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

void withdraw(Optimized &piece, const std::string &reason) {
  for (KernelReport &kernel : piece.report.kernels)
    kernel.withdrawRewrites(reason);
  for (Diagnostic &diagnostic : piece.diagnostics)
    if (diagnostic.check == "fix")
      diagnostic = {Severity::Warning, "fix", "no repair was made: " + reason, diagnostic.at};
}

/// One part's new bytes, with what became of each of its pieces.
struct PartOutcome {
  std::optional<std::string> bytes;
  std::vector<Optimized> pieces;
  std::vector<Diagnostic> warnings;

  void withdraw(const std::string &reason) {
    bytes.reset();
    warnings.clear();
    for (Optimized &piece : pieces)
      gcnweave::withdraw(piece, reason);
  }
};

class PartsOptimizer {
public:
  PartsOptimizer(const Contents &file, const Config &config)
      : file(file), config(config), whole(file, config, "copied unchanged") {}

  OptimizedParts run() {
    std::vector<Container> containers = findContainers(file);
    Progress progress("bundles", containers.size(), config.request.showProgress);
    NewContainers contents;
    for (size_t i = 0; i < containers.size(); ++i) {
      if (std::optional<std::string> bytes = optimizeContainer(containers[i]))
        contents[i] = std::move(*bytes);
      file.release();
      progress.advance();
    }
    result.patches = placeContainers(file, containers, contents);
    result.report = whole.finish();
    result.report.rewriting = true;
    result.diagnostics.insert(result.diagnostics.begin(), whole.warnings.begin(),
                              whole.warnings.end());
    return std::move(result);
  }

private:
  std::optional<std::string> optimizeContainer(const Container &container) {
    Bundle bundle(file, container);
    std::map<size_t, std::string> replacements;
    std::optional<std::string> packed;
    for (size_t i = 0; i < bundle.parts.size(); ++i) {
      const Part &part = bundle.parts[i];
      if (!whole.admits(part))
        continue;
      PartOutcome outcome =
          part.type == Part::Type::Assembly ? optimizeText(bundle, part) : optimizeObject(part);
      if (outcome.bytes) {
        replacements[i] = std::move(*outcome.bytes);
        try {
          packed = bundle.with(replacements);
        } catch (const InputError &error) {
          replacements.erase(i);
          noteMisfit(part, error.diagnostic().message, outcome);
        }
      }
      record(part, std::move(outcome));
    }
    if (packed)
      checkPacking(container, bundle, replacements, *packed);
    return packed;
  }

  /// Reads the new container back, as a runtime would.
  void checkPacking(Container container, const Bundle &old,
                    const std::map<size_t, std::string> &replacements,
                    const std::string &packed) const {
    Contents contents(file.name, packed);
    container.offset = 0;
    container.size = packed.size();
    Bundle now(contents, container);
    bool isSame = now.frame() == old.frame() && now.parts.size() == old.parts.size();
    for (size_t i = 0; isSame && i < old.parts.size(); ++i)
      isSame = now.parts[i].bytes ==
               (replacements.contains(i) ? replacements.at(i) : old.parts[i].bytes);
    if (!isSame)
      throw std::logic_error("a bundle does not read back as it was written");
  }

  void noteMisfit(const Part &part, const std::string &why, PartOutcome &outcome) const {
    outcome.withdraw(why + "; see --extract");
    outcome.warnings.push_back(
        {Severity::Warning,
         "no-room",
         fmt::format("{}; --extract '{}' -o FILE writes the part by itself", why, part.label()),
         {.file = file.name, .binary = BinaryPlace{part.name}}});
  }

  void record(const Part &part, PartOutcome outcome) {
    for (Optimized &piece : outcome.pieces) {
      std::ranges::move(piece.diagnostics, std::back_inserter(result.diagnostics));
      result.printed += piece.printed;
      result.proofFailed = result.proofFailed || piece.proofFailed;
      whole.add(part, std::move(piece.report));
    }
    std::ranges::move(outcome.warnings, std::back_inserter(result.diagnostics));
  }

  /// With `--max-loops`, the pieces take their turns.
  Optimized optimizePiece(Source text, Config piece) {
    std::optional<int> &most = piece.request.maxLoops;
    if (most)
      most = std::max(0, *most - result.loopsTried);
    Optimized optimized = optimize(std::move(text), piece);
    if (most)
      result.loopsTried += optimized.loopsTried;
    return optimized;
  }

  PartOutcome optimizeText(const Bundle &bundle, const Part &part) {
    Config piece = config;
    piece.isForPiece = true;
    PartOutcome outcome;
    const Optimized &optimized =
        outcome.pieces.emplace_back(optimizePiece(textOf(file, bundle, part), piece));
    if (std::string text = optimized.assembly.substr(bundle.linesBefore(part)); text != part.bytes)
      outcome.bytes = std::move(text);
    return outcome;
  }

  std::optional<Lowered> optimizeRoutine(const OpenObject &open, const Ties &ties, size_t index,
                                         Lifted lifted, Optimized &optimized) {
    const CodeObject &object = open.object;
    lifted.fix(ties.whyFixed[index]);
    optimized = optimizePiece(open.textOf(lifted), config.forPiece());
    std::string text = std::exchange(optimized.assembly, "");
    if (text == lifted.text)
      return std::nullopt;
    Lowered lowered = lower({file.name, text, lifted.origin}, lifted.references);
    std::string objection;
    if (!isSameCode(object, object.routines[index], lifted,
                    lower(open.textOf(lifted), lifted.references)))
      objection = "its disassembly does not assemble to the same bytes";
    else if (ties.anchor && !fitsInPlace(object, index, lowered))
      objection = fmt::format(
          "its longer code would move '{}', which computes with addresses in an unknown way",
          ties.anchor->name);
    if (objection.empty())
      return lowered;
    withdraw(optimized, objection);
    return std::nullopt;
  }

  PartOutcome optimizeObject(const Part &part) {
    OpenObject open(file.name, part.name, part.bytes);
    const CodeObject &object = open.object;
    const Request &request = config.request;
    whole.addNames(object);
    Ties ties(object, open.notes, request.jobs);
    PartOutcome outcome{.pieces = std::vector<Optimized>(object.routines.size())};
    std::vector<std::optional<Lowered>> lowered(object.routines.size());
    parallelFor(lowered.size(), request.maxLoops ? 1 : request.jobs, [&](size_t i) {
      if (config.selectsKernel(object.routines[i].name))
        open.withText(i, [&](Lifted lifted) {
          lowered[i] = optimizeRoutine(open, ties, i, std::move(lifted), outcome.pieces[i]);
        });
    });
    NewCode newCode;
    for (size_t i = 0; i < lowered.size(); ++i)
      if (lowered[i])
        newCode[i] = std::move(*lowered[i]);
    if (newCode.empty())
      return outcome;
    try {
      outcome.bytes = relink(object, open.notes, ties, newCode);
    } catch (const InputError &error) {
      if (error.diagnostic().check != "debug-information")
        throw;
      outcome.withdraw("its debug information could not be kept");
      outcome.warnings.emplace_back(error.diagnostic()).severity = Severity::Warning;
      return outcome;
    }
    prove(open, part, outcome);
    return outcome;
  }

  void prove(const OpenObject &open, const Part &part, PartOutcome &outcome) {
    std::vector<Diagnostic> failures;
    try {
      failures =
          verifyObjects(open, {file.name + " (rewritten)", part.name, *outcome.bytes}, config);
    } catch (const InputError &error) {
      failures = {error.diagnostic()};
    }
    if (failures.empty())
      return;
    outcome.withdraw("its rewrite was not proved");
    result.proofFailed = true;
    failures.front().severity = Severity::Note;
    outcome.warnings.push_back(
        {config.request.strict ? Severity::Error : Severity::Warning,
         "not-proved",
         "the new machine code was not proved, so the original stays; please report this",
         open.object.where,
         {failures.front()}});
  }

  const Contents &file;
  const Config &config;
  PartsReport whole;
  OptimizedParts result;
};

} // namespace

OptimizedParts optimizeParts(const Contents &file, const Config &config) {
  return PartsOptimizer(file, config).run();
}

Contents extractPart(const Contents &file, const std::string &name) {
  std::vector<std::string> names;
  for (const Container &container :
       holdsParts(file.bytes()) ? findContainers(file) : std::vector<Container>{}) {
    Bundle bundle(file, container);
    for (const Part &part : bundle.parts) {
      names.push_back(part.label());
      if (names.back() == name)
        return {fmt::format("{}({})", file.name, name), std::string(part.bytes)};
    }
  }
  throw InputError(
      "usage",
      fmt::format("--extract: there is no part '{}'; the file has {}", name, listOfParts(names)),
      {file.name});
}

} // namespace gcnweave
