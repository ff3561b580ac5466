// Code that the other checks could not see. Silence about it would pass for a clean result.
#include "lint/checks.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {

void checkAllIsRead(const AsmFile &file, Findings &findings) {
  for (const Label &label : file.unread)
    findings.add("not-checked",
                 fmt::format("'{}' holds no instruction that can be read", label.name),
                 file.source.locate(label.span.begin));
  if (file.functions.empty() && file.unread.empty())
    findings.add("not-checked", "the file holds no instructions", {file.source.name()});
}

void checkAllIsFollowed(const LintSubject &subject, Findings &findings) {
  const Function &function = subject.analyses.function;
  const Cfg &cfg = subject.analyses.cfg;
  auto warn = [&](std::string_view how, const std::string &why, Location at) {
    findings.add("not-checked",
                 fmt::format("checks of '{}' may be {}: {}", function.name, how, why),
                 std::move(at));
  };
  if (!function.obstacle.empty())
    return warn("incomplete", function.obstacle, subject.atFunction());
  if (const auto *line = subject.file.conditionalText.dependenceOf(function);
      line && line->preprocessor)
    return warn("wrong", function.whyFixed, subject.atFunction());
  std::vector<int> unreached;
  for (int i = 0; i < std::ssize(function.code); ++i)
    if (const InstructionDesc &desc = *function.code[i].desc;
        cfg.rank[cfg.blockOf[i]] < 0 && (desc.isAlu() || desc.isMemory()))
      unreached.push_back(i);
  if (!unreached.empty())
    warn("incomplete",
         "no branch from its entry leads to " + counted(std::ssize(unreached), "instruction"),
         subject.at(unreached.front()));
}

} // namespace gcnweave
