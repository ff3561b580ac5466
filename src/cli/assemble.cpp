#include "cli/invocation.h"
#include "driver/binaries/edit_parts.h"
#include "report/repeats.h"

namespace gcnweave {

Status runDisassemble(const Invocation &invocation, const Config &config) {
  std::string text =
      disassemblePart(Contents(invocation.inputs[0]), invocation.extractedPart, config);
  invocation.protectInputs();
  writeFile(invocation.outputPath(), text);
  return Done;
}

Status runAssemble(const Invocation &invocation, const Config &config) {
  const std::string &into = invocation.original;
  Source text = readFile(invocation.inputs[0]);
  Contents original = into.empty() ? Contents("", "") : Contents(into);
  Reassembled result = into.empty()
                           ? assembleAnew(text, invocation.output.ends_with(".o"), config)
                           : assembleInto(text, original, invocation.extractedPart, config);
  std::erase_if(result.findings, [](const Diagnostic &d) { return d.severity == Severity::Note; });
  std::ranges::for_each(groupRepeats(result.findings), printDiagnostic);
  if (config.request.strict &&
      std::ranges::count(result.findings, Severity::Error, &Diagnostic::severity) > 0)
    return CheckFailed;
  invocation.protectInputs(into);
  writeFile(invocation.output, piecesOf(original.bytes(), result.patches),
            into.empty() ? Audience::Usual : audienceLike(into));
  return Done;
}

} // namespace gcnweave
