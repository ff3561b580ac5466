#include "support/text.h"
#include "report/launch_text.h"
#include "report/paint.h"
#include "report/views.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr size_t StallsShown = 5, KernelsShown = 4, TableRows = 12;
constexpr int LoopsShown = 6;
constexpr double SmallGain = 1.01;
/// An unrolled atomic add leaves dozens of small loops.
constexpr int LikeLoopsShown = 3;

std::vector<std::string> titlesOf(const Report &report, bool colour) {
  std::vector<std::string> titles = report.shortNames();
  for (size_t i = 0; i < titles.size(); ++i) {
    const std::string &part = report.kernels[i].part;
    titles[i] = paint(printable(titles[i]), Paint::Bold, colour) +
                (part.empty() ? "" : " (" + printable(part) + ")");
  }
  return titles;
}

std::string usageText(const Usage &usage) {
  const Resources &resources = usage.resources;
  std::string text = fmt::format(
      "  {} VGPRs, {} AGPRs, {} SGPRs, {}{} bytes of LDS, {} of scratch\n"
      "  occupancy: {}{} per SIMD ({} of {} threads), limited by {}\n",
      resources.used.vgprs, resources.used.agprs, resources.sgprsUsed,
      usage.ldsIsLowerLimit ? "at least " : "", usage.ldsBytes, resources.scratchBytes,
      usage.ldsIsLowerLimit ? "at most " : "", counted(usage.occupancy.wavesPerSimd(), "wave"),
      counted(usage.occupancy.groups, "workgroup"), usage.workgroupSize,
      join(usage.occupancy.limits, " and "));
  if (usage.ldsIsLowerLimit)
    text += "  its LDS is set at launch, and is assumed to be what its addresses reach; see "
            "--dynamic-lds\n";
  if (usage.workgroupSize != resources.workgroupSize)
    text += fmt::format("  it allows {} threads, and is modelled with {}; see --workgroup-size\n",
                        resources.workgroupSize, usage.workgroupSize);
  return text;
}

std::string placeText(const ListedInstruction &listed) {
  return listed.at.text() + (listed.source.empty() ? "" : ", " + printable(listed.source));
}

std::string awaitedText(const LoopTiming &timing, int access, int across) {
  const ListedInstruction &listed = timing.listing[access];
  return fmt::format(
      "{} at {}{}", printable(listed.text.substr(0, listed.text.find_first_of(" \t"))),
      placeText(listed), across == 0 ? "" : ", from " + counted(across, "iteration") + " earlier");
}

std::string accountText(const LoopTiming &timing) {
  std::vector<std::string> parts;
  for (auto [cause, cycles] : timing.profile.byCause) {
    double onSpills = cause == stallName(Stall::MemoryWait) ? timing.spillWaitCycles() : 0;
    if (std::lround(cycles) > 0)
      parts.push_back(fmt::format("{} {:.0f}", cause, cycles) +
                      (onSpills > 0 ? fmt::format(" ({:.0f} on spills)", onSpills) : ""));
  }
  return "    by cause: " + join(parts, ", ") + "\n";
}

std::string chainText(const LoopTiming &timing) {
  std::vector<ChainLink> links = timing.profile.chain;
  int total = 0;
  for (const ChainLink &link : links)
    total += link.cycles;
  if (links.empty())
    return "";
  std::string text =
      fmt::format("    no unit sets its time, but a chain of {} that takes {} cycles{}\n",
                  counted(std::ssize(links), "wait"), total,
                  links.size() > StallsShown ? "; the longest, in order:" : ":");
  std::ranges::stable_sort(links, std::greater{}, &ChainLink::cycles);
  links.resize(std::min(links.size(), StallsShown));
  std::ranges::sort(links, {}, &ChainLink::wait);
  for (const ChainLink &link : links)
    text += fmt::format("    {:6}  {} -> {}\n", link.cycles, awaitedText(timing, link.access, 0),
                        timing.listing[link.wait].at.text());
  return text;
}

std::string adviceText(const LoopReport &loop, bool colour) {
  if (loop.advice.empty())
    return "";
  std::string text = fmt::format("    advice, by the {}'s modelled gain:\n",
                                 loop.advice[0].launchSpeedup ? "launch" : "loop");
  for (const Advice &item : loop.advice)
    text += fmt::format("    {}  {}{}\n",
                        paint(item.speedup > 1 ? fmt::format("{:5.2f}x", item.rank()) : "      ",
                              Paint::Green, colour),
                        item.message,
                        item.place < 0 ? ""
                                       : " (" + placeText(loop.latest().listing[item.place]) + ")");
  return text;
}

std::string measuredText(const LoopTiming &timing) {
  double measured = *timing.measuredCycles;
  std::string text = fmt::format("    {:.0f} measured cycles; the model is off by {:+.1f}%\n"
                                 "    measured  modelled\n",
                                 measured, 100 * (timing.profile.cycles / measured - 1));
  for (size_t place = 0; place < timing.listing.size(); ++place) {
    const ListedInstruction &listed = timing.listing[place];
    text +=
        fmt::format("    {:8.1f}  {:8.1f}  {:<10} {}\n", listed.measuredCycles,
                    timing.profile.steps[place].cycles, listed.at.text(), printable(listed.text));
  }
  return text;
}

std::string timingText(const LoopReport &loop, const LoopTiming &timing, const TextStyle &style) {
  const Profile &profile = timing.profile;
  std::string text = fmt::format(
      "    {} modelled cycles at {} per SIMD; bound {:.0f} ({}); ",
      paint(fmt::format("{:.0f}", profile.cycles), Paint::Bold, style.colour),
      counted(timing.wavesPerSimd, "wave"), profile.bound.cycles, profile.bound.resource);
  text += loop.mfmas > 0
              ? fmt::format("MFMA utilization {:.0f}%\n", 100 * profile.mfmaUtilization())
              : fmt::format("{:.0f} bytes in flight per wave\n", profile.bytesInFlight);
  text += accountText(timing);
  for (int place : timing.worstStalls(StallsShown)) {
    const StepProfile &step = profile.steps[place];
    text += fmt::format(
        "    {:6.0f}  {}  {:<10} {}{}\n", step.stallCycles,
        paint(fmt::format("{:<12}", stallName(step.stall)), Paint::Yellow, style.colour),
        timing.listing[place].at.text(), printable(timing.listing[place].text),
        step.waitedFor < 0 ? ""
                           : ", for " + awaitedText(timing, step.waitedFor, step.waitedAcross));
  }
  text += chainText(timing);
  text += timing.measuredCycles ? measuredText(timing) : "";
  return style.timeline ? text + timelineText(timing, style) : text;
}

std::string outcomeText(const LoopReport &loop, bool colour) {
  const Profile &old = loop.before.profile;
  if (!loop.after)
    return fmt::format("left alone at {:.0f} modelled cycles: {}", old.cycles,
                       printable(loop.reason));
  const Profile &now = loop.after->profile;
  std::string gain = paint(fmt::format("{:.2f}x", loop.speedup()), Paint::Green, colour);
  if (loop.after->workgroups != loop.before.workgroups)
    gain += fmt::format(" for the same work, at {} per SIMD where there were {}",
                        counted(loop.after->wavesPerSimd, "wave"), loop.before.wavesPerSimd);
  // The line's figures are all for one of the original's iterations.
  if (loop.copies > 1)
    gain += fmt::format("; unrolled {} times", loop.copies);
  // Otherwise it would seem to have been rewritten for nothing.
  if (loop.speedup() < SmallGain && loop.bestSpeedup >= SmallGain)
    gain += fmt::format("; {:.2f}x with {}", loop.bestSpeedup, loop.bestCase);
  if (loop.overrulesPriorities)
    gain += "; its s_setprio hints are overruled";
  if (loop.paysFrom > 1)
    gain += fmt::format("; pays from {} trips", loop.paysFrom);
  return fmt::format("{:.0f} -> {:.0f} modelled cycles ({}), bound {:.0f}, {}, proved", old.cycles,
                     now.cycles / loop.copies, gain, now.bound.cycles / loop.copies,
                     loop.mfmas > 0
                         ? fmt::format("MFMA {:.0f}% -> {:.0f}%", 100 * old.mfmaUtilization(),
                                       100 * now.mfmaUtilization())
                         : fmt::format("one wave {:.0f} -> {:.0f}", loop.before.alone.cycles,
                                       loop.after->alone.cycles / loop.copies));
}

std::string kernelText(const Report &report, const KernelReport &kernel, const std::string &title,
                       const TextStyle &style) {
  std::string text = fmt::format(
      "\n{} {}\n", kernel.type == Function::Type::Kernel ? "kernel" : "function", title);
  if (kernel.launch)
    text += launchText(*kernel.launch, style);
  if (kernel.launchAfter)
    text += fmt::format("  rewritten: {}\n", launchOutcomeText(kernel, style.colour));
  text += usageText(kernel.before) + (kernel.loops.empty() ? "  no loops\n" : "");
  if (report.rewriting && !kernel.loops.empty()) {
    constexpr std::array Evidences = {"the text alone", "its LLVM IR, which shows barriers-only",
                                      "the promise barriers-only"};
    text += fmt::format("  memory order by {}\n", Evidences[static_cast<size_t>(kernel.evidence)]);
  }
  for (const LoopReport &loop : kernel.loops) {
    if (!style.showsAll && &loop - kernel.loops.data() == LoopsShown)
      return text + fmt::format("  and {}; -v shows them\n",
                                counted(std::ssize(kernel.loops) - LoopsShown, "cooler loop"));
    text += fmt::format(
        "  loop {} at {}: {}, {}, {}\n", paint(printable(loop.label), Paint::Cyan, style.colour),
        loop.at.text(), counted(loop.blocks, "block"),
        counted(std::ssize(loop.before.listing), "instruction"), counted(loop.mfmas, "MFMA"));
    text += loop.holdsLoops ? "    each loop inside it counts as one trip\n" : "";
    text += loop.before.staggered ? "    staggered: half of its waves run a barrier behind\n" : "";
    text += timingText(loop, loop.before, style);
    if (report.rewriting)
      text += "    " + outcomeText(loop, style.colour) + "\n";
    if (loop.after)
      text += timingText(loop, *loop.after, style);
    text += adviceText(loop, style.colour);
  }
  return text;
}

/// Each with the index of its kernel.
std::vector<std::pair<size_t, const LoopReport *>> hottestFirst(const Report &report) {
  std::vector<std::pair<size_t, const LoopReport *>> loops;
  for (size_t i = 0; i < report.kernels.size(); ++i)
    for (const LoopReport &loop : report.kernels[i].loops)
      loops.emplace_back(i, &loop);
  std::ranges::stable_sort(
      loops, [](const auto &a, const auto &b) { return a.second->isHotterThan(*b.second); });
  return loops;
}

} // namespace

std::string analysisText(const Report &report, const TextStyle &style) {
  std::string text = fmt::format("{}: {}\n", printable(report.file), printable(report.target));
  std::vector<std::string> titles = titlesOf(report, style.colour);
  std::vector loops = hottestFirst(report);
  if (loops.size() > KernelsShown) {
    text +=
        fmt::format("\nthe hottest of {} in {}\nmodelled cycles   bound  MFMAs  waves  loop\n",
                    counted(std::ssize(loops), "loop"), counted(std::ssize(titles), "function"));
    for (auto [kernel, loop] : std::span(loops).first(std::min(loops.size(), TableRows))) {
      const LoopTiming &timing = loop->latest();
      text += fmt::format("{:15.0f} {:7.0f} {:6} {:6}  {} {}\n", timing.profile.cycles,
                          timing.profile.bound.cycles, loop->mfmas, timing.wavesPerSimd,
                          titles[kernel], printable(loop->label));
    }
  }
  std::vector<size_t> order;
  std::vector<bool> isListed(titles.size());
  auto list = [&](size_t kernel) {
    if (!isListed[kernel])
      order.push_back(kernel);
    isListed[kernel] = true;
  };
  for (auto [kernel, loop] : titles.size() > KernelsShown ? loops : decltype(loops){})
    list(kernel);
  for (size_t kernel = 0; kernel < titles.size(); ++kernel)
    list(kernel);
  size_t shown = style.showsAll ? order.size() : std::min(order.size(), KernelsShown);
  for (size_t kernel : std::span(order).first(shown))
    text += kernelText(report, report.kernels[kernel], titles[kernel], style);
  if (shown < order.size())
    text += fmt::format("\nand {}; --kernel PATTERN chooses others, and -v shows all\n",
                        counted(std::ssize(order) - shown, "cooler function"));
  return text;
}

std::string summaryText(const Report &report, bool colour) {
  std::string text;
  std::vector<std::string> titles = titlesOf(report, colour);
  for (const KernelReport &kernel : report.kernels) {
    const std::string &name = titles[&kernel - report.kernels.data()];
    // A library has thousands of kernels with nothing to say of them.
    if (kernel.launchAfter || (kernel.launch && titles.size() <= KernelsShown))
      text += fmt::format("{}: {}\n", name, launchOutcomeText(kernel, colour));
    if (kernel.after && kernel.after->occupancy.groups > kernel.before.occupancy.groups)
      text += fmt::format("{}: fewer VGPRs fit {} workgroups on a compute unit, from {}, proved\n",
                          name, kernel.after->occupancy.groups, kernel.before.occupancy.groups);
    if (kernel.stretches > 0)
      text += fmt::format("{}: {} outside loops rescheduled, proved\n", name,
                          counted(kernel.stretches, "block"));
    std::map<std::string, int> repeats;
    for (const LoopReport &loop : kernel.loops)
      if (loop.after || loop.mfmas > 0 || ++repeats[loop.reason] <= LikeLoopsShown)
        text += fmt::format("{} {}: {}\n", name, printable(loop.label), outcomeText(loop, colour));
    for (const LoopReport &loop : kernel.loops)
      for (const Advice &advice : loop.advice)
        if (isOneOf(advice.id, {"barriers-only", "distinct-arguments"}))
          text += fmt::format("{} {}: a modelled {:.2f}x more: {}\n", name, printable(loop.label),
                              advice.speedup, advice.message);
    for (const auto &[reason, count] : repeats)
      if (count > LikeLoopsShown)
        text += fmt::format("{}: {} left alone: {}\n", name,
                            counted(count - LikeLoopsShown, "more loop"), printable(reason));
  }
  if (std::ranges::all_of(report.kernels,
                          [](auto &kernel) { return kernel.loops.empty() && !kernel.after; }))
    text += "no loops to rewrite\n";
  if (auto warnings = std::ranges::count(report.findings, Severity::Warning, &Diagnostic::severity))
    text += fmt::format("the input has {}; see gcnweave lint\n", counted(warnings, "warning"));
  if (auto shown = std::ranges::count(report.kernels, Evidence::Ir, &KernelReport::evidence))
    text += fmt::format("the LLVM IR shows barriers-only for {} of {}\n", shown,
                        counted(std::ssize(report.kernels), "function"));
  for (const std::string &assumption : report.assumptions)
    text += fmt::format("assuming {}, as {}\n", assumption,
                        contains(assumption, "=") ? "--defsym says" : "the rules say");
  return text;
}

} // namespace gcnweave
