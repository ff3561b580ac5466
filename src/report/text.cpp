#include "support/text.h"
#include "report/paint.h"
#include "report/views.h"

#include <fmt/core.h>

namespace gcnweave {
namespace {

constexpr size_t StallsShown = 5;
constexpr double SmallGain = 1.01;
/// An unrolled atomic add leaves dozens of small loops.
constexpr int RepeatsShown = 3;

std::string titleOf(const KernelReport &kernel, bool colour) {
  return paint(printable(kernel.name), Paint::Bold, colour) +
         (kernel.part.empty() ? "" : " (" + printable(kernel.part) + ")");
}

std::string usageText(const Usage &usage) {
  const Resources &resources = usage.resources;
  std::string limit = usage.workgroupSize == resources.workgroupSize
                          ? ""
                          : fmt::format("  it allows {} threads, and is modelled with {}; see "
                                        "--workgroup-size\n",
                                        resources.workgroupSize, usage.workgroupSize);
  return fmt::format("  {} VGPRs, {} AGPRs, {} SGPRs, {} bytes of LDS, {} of scratch\n"
                     "  occupancy: {} per SIMD ({} of {} threads), limited by {}\n",
                     resources.used.vgprs, resources.used.agprs, resources.sgprsUsed,
                     usage.ldsBytes, resources.scratchBytes,
                     counted(usage.occupancy.wavesPerSimd(), "wave"),
                     counted(usage.occupancy.groups, "workgroup"), usage.workgroupSize,
                     usage.occupancy.limitedBy) +
         limit;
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
  for (int place : timing.worstStalls(StallsShown))
    text += fmt::format("    {:6.0f}  {}  {:<10} {}\n", profile.steps[place].stallCycles,
                        paint(fmt::format("{:<12}", stallName(profile.steps[place].stall)),
                              Paint::Yellow, style.colour),
                        timing.listing[place].at.text(), printable(timing.listing[place].text));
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
  // Otherwise it would seem to have been rewritten for nothing.
  if (loop.speedup() < SmallGain && loop.bestSpeedup >= SmallGain)
    gain += fmt::format("; {:.2f}x with {}", loop.bestSpeedup, loop.bestCase);
  if (loop.overrulesPriorities)
    gain += "; its s_setprio hints are overruled";
  if (loop.paysFrom > 1)
    gain += fmt::format("; pays from {} trips", loop.paysFrom);
  return fmt::format("{:.0f} -> {:.0f} modelled cycles ({}), bound {:.0f}, {}, proved", old.cycles,
                     now.cycles, gain, now.bound.cycles,
                     loop.mfmas > 0
                         ? fmt::format("MFMA {:.0f}% -> {:.0f}%", 100 * old.mfmaUtilization(),
                                       100 * now.mfmaUtilization())
                         : fmt::format("one wave {:.0f} -> {:.0f}", loop.before.alone.cycles,
                                       loop.after->alone.cycles));
}

} // namespace

std::string analysisText(const Report &report, const TextStyle &style) {
  std::string text = fmt::format("{}: {}\n", printable(report.file), printable(report.target));
  for (const KernelReport &kernel : report.kernels) {
    text += fmt::format("\n{} {}\n", kernel.type == Function::Type::Kernel ? "kernel" : "function",
                        titleOf(kernel, style.colour));
    text += usageText(kernel.before) + (kernel.loops.empty() ? "  no loops\n" : "");
    for (const LoopReport &loop : kernel.loops) {
      text += fmt::format(
          "  loop {} at {}: {}, {}, {}\n", paint(printable(loop.label), Paint::Cyan, style.colour),
          loop.at.text(), counted(loop.blocks, "block"),
          counted(std::ssize(loop.before.listing), "instruction"), counted(loop.mfmas, "MFMA"));
      text += loop.holdsLoops ? "    each loop inside it counts as one trip\n" : "";
      text +=
          loop.before.staggered ? "    staggered: half of its waves run a barrier behind\n" : "";
      text += timingText(loop, loop.before, style);
      if (report.rewriting)
        text += "    " + outcomeText(loop, style.colour) + "\n";
      if (loop.after)
        text += timingText(loop, *loop.after, style);
    }
  }
  return text;
}

std::string summaryText(const Report &report, bool colour) {
  std::string text;
  for (const KernelReport &kernel : report.kernels) {
    std::string name = titleOf(kernel, colour);
    std::map<std::string, int> repeats;
    for (const LoopReport &loop : kernel.loops)
      if (loop.after || loop.mfmas > 0 || ++repeats[loop.reason] <= RepeatsShown)
        text += fmt::format("{} {}: {}\n", name, printable(loop.label), outcomeText(loop, colour));
    for (const auto &[reason, count] : repeats)
      if (count > RepeatsShown)
        text += fmt::format("{}: {} left alone: {}\n", name,
                            counted(count - RepeatsShown, "more loop"), printable(reason));
  }
  if (text.empty())
    text = "no loops to rewrite\n";
  if (auto warnings = std::ranges::count(report.findings, Severity::Warning, &Diagnostic::severity))
    text += fmt::format("the input has {}; see gcnweave lint\n", counted(warnings, "warning"));
  for (const std::string &assumption : report.assumptions)
    text += fmt::format("assuming {}, as {}\n", assumption,
                        contains(assumption, "=") ? "--defsym says" : "the rules say");
  return text;
}

} // namespace gcnweave
