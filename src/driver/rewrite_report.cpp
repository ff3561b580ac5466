#include "driver/rewrite_report.h"

#include "lint/checks.h"
#include "support/text.h"

namespace gcnweave {
namespace {

/// In the order of the text, which is the same in each encoding, and in the halves of a packed one.
std::vector<Operand> registersInText(const Instruction &instruction) {
  std::vector<Operand> operands;
  std::ranges::copy_if(instruction.operands, std::back_inserter(operands),
                       [](const Operand &operand) { return operand.tokenLength > 0; });
  std::ranges::stable_sort(operands, {}, &Operand::tokenAt);
  operands.erase(std::ranges::unique(operands, {}, &Operand::tokenAt).begin(), operands.end());
  return operands;
}

std::vector<Renaming> renamingsOf(const Instruction &was, const Instruction &is) {
  std::vector<Operand> old = registersInText(was), now = registersInText(is);
  std::vector<Renaming> renamings;
  for (size_t i = 0; old.size() == now.size() && i < now.size(); ++i)
    if (!old[i].regs.contains(now[i].regs.first) || now[i].regs.end() > old[i].regs.end())
      renamings.push_back({now[i].tokenAt, now[i].tokenLength, registerName(old[i].regs)});
  return renamings;
}

void link(LoopTiming &timing, const Analyses &old, const Analyses &now, const Loop &newLoop,
          const WovenLoop &woven) {
  std::map<int, int> places;
  for (int place = 0; place < std::ssize(woven.loop->path); ++place)
    places[woven.loop->path[place]] = place;
  for (size_t i = 0; i < std::min(woven.origins.size(), timing.listing.size()); ++i)
    if (std::optional<int> origin = woven.origins[i]) {
      timing.listing[i].origin = places.at(*origin);
      timing.listing[i].stage = woven.stages[i];
      timing.listing[i].renamed =
          renamingsOf(old.function.code[*origin], now.function.code[newLoop.path[i]]);
    }
}

const Loop &loopLabelled(const Analyses &analyses, const std::string &name) {
  auto label = std::ranges::find(analyses.function.labels, name, &Label::name);
  for (const Loop &loop : analyses.loops)
    if (label != analyses.function.labels.end() && loop.path.front() == label->index)
      return loop;
  throw std::logic_error("the rewritten loop " + name + " cannot be found");
}

/// Those of the checks that a rewrite can satisfy.
bool canBeMended(std::string_view check) {
  return isOneOf(check, {"miscounted-wait", "unconfirmed-hazard", "spill-in-loop",
                         "accumulator-copies", "early-wait"});
}

} // namespace

bool liesIn(const Diagnostic &finding, const AsmFile &file, const Analyses &analyses,
            const Loop &loop) {
  return std::ranges::any_of(loop.blocks, [&](int id) {
    const Block &block = analyses.cfg.blocks[id];
    return finding.at.line >= file.lineOf(analyses.function.code[block.begin]) &&
           finding.at.line <= file.lineOf(analyses.function.code[block.end - 1]);
  });
}

void describeRewrites(const RewrittenFunction &function, KernelReport &kernel,
                      std::span<Diagnostic> findings) {
  const auto &[analyzed, index, after, surveyor, decisions, verdict] = function;
  const Analyses &old = *analyzed.analyses[index];
  Analyses now(after.functions[index], after.target);
  kernel.after = surveyor.usageOf(now);
  if (verdict) {
    kernel.launch = analyzed.surveyor.launchOf(old, verdict->before, verdict->assumed);
    kernel.launchAfter = surveyor.launchOf(now, verdict->after, verdict->assumed);
  }
  Findings remaining(analyzed.config.settings);
  if (std::ranges::any_of(findings, canBeMended, &Diagnostic::check))
    for (auto check : {checkWaits, checkHazards, checkPerformance})
      check({after, now, analyzed.costs}, remaining);
  for (size_t i = 0; i < kernel.loops.size(); ++i) {
    const LoopDecision &decision = decisions[i];
    if (!decision.woven)
      continue;
    const Loop &loop = loopLabelled(now, decision.woven->label);
    LoopReport &report = kernel.loops[i];
    link(report.after.emplace(surveyor.timingOf(now, loop)), old, now, loop, *decision.woven);
    report.rule = decision.rule->name;
    report.stages = decision.woven->code.depth + 1;
    report.copies = decision.copies;
    report.paysFrom = decision.paysFrom;
    report.overrulesPriorities = decision.overrulesPriorities;
    report.bestCase = decision.bestCase;
    report.bestSpeedup = decision.bestSpeedup;
    report.newLabel = now.function.labelAt(loop.path.front());
    report.transforms = split(decision.transforms.with(Pass::Interleave).text(), ",");
    analyzed.advise(now, loop, kernel, report);
    for (Diagnostic &finding : findings) {
      auto remains = [&](const Diagnostic &other) {
        return other.check == finding.check && other.rule == finding.rule &&
               liesIn(other, function.after, now, loop);
      };
      if (canBeMended(finding.check) && liesIn(finding, analyzed.file, old, old.loops[i]) &&
          std::ranges::none_of(remaining.all, remains))
        finding.figures.emplace_back("fixed_by_rewrite", 1);
    }
  }
}

} // namespace gcnweave
