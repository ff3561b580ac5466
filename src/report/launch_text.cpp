#include "report/launch_text.h"

#include "report/paint.h"
#include "support/text.h"

namespace gcnweave {
namespace {

constexpr size_t RegionsShown = 8;
constexpr std::string_view HeldByHbm = "it is bound by HBM, so nothing in the code can help";

/// With three digits that count, or with all before the point.
std::string timeText(double microseconds) {
  constexpr double Ten = 10, Hundred = 100;
  return fmt::format("{:.{}f}", microseconds,
                     microseconds < Ten       ? 2
                     : microseconds < Hundred ? 1
                                              : 0);
}

std::string regionsText(std::vector<RegionReport> regions, bool showsAll) {
  std::vector<double> shares;
  std::ranges::transform(regions, std::back_inserter(shares), &RegionReport::share);
  std::ranges::sort(shares, std::greater{});
  if (!showsAll && shares.size() > RegionsShown)
    std::erase_if(regions,
                  [&](const RegionReport &region) { return region.share <= shares[RegionsShown]; });
  std::string text;
  for (const RegionReport &region : regions)
    text +=
        fmt::format("    {:5.0f}%  {}{}{} at {}{}\n", 100 * region.share, region.kind,
                    region.label.empty() ? "" : " ", printable(region.label), region.at.text(),
                    region.label.empty() ? "" : ", " + counted(std::llround(region.runs), "trip"));
  if (regions.size() < shares.size())
    text += fmt::format("    and {}; -v shows them\n",
                        counted(std::ssize(shares) - std::ssize(regions), "smaller region"));
  return text;
}

} // namespace

std::string launchText(const LaunchReport &launch, const TextStyle &style) {
  const LaunchTime &time = launch.time;
  std::string text = fmt::format(
      "  launch: {} modelled on an {}; its limit is {} us ({})\n"
      "    {} in {} at {:.0f} MHz; one wave takes {:.0f} cycles\n",
      paint(timeText(time.microseconds) + " us", Paint::Bold, style.colour), launch.card,
      timeText(time.limitMicroseconds), time.limitedBy, counted(time.workgroups, "workgroup"),
      counted(std::llround(std::ceil(time.rounds)), "round"), time.megahertz, time.waveCycles);
  if (time.isHeldByHbm)
    text += fmt::format("    {}; only fewer bytes would\n", HeldByHbm);
  text += regionsText(launch.regions, style.showsAll);
  for (const std::string &assumption : launch.assumed)
    text += fmt::format("    assumed: {}\n", printable(assumption));
  return text;
}

std::string launchOutcomeText(const KernelReport &kernel, bool colour) {
  const LaunchReport &latest = kernel.launchAfter ? *kernel.launchAfter : *kernel.launch;
  std::string times = timeText(kernel.launch->time.microseconds);
  if (kernel.launchAfter)
    times += " -> " + timeText(latest.time.microseconds);
  return fmt::format("launch {} modelled us ({}), limit {} ({}), for {} on an {}{}", times,
                     kernel.launchAfter
                         ? paint(fmt::format("{:.2f}x", kernel.speedup()), Paint::Green, colour)
                         : "unchanged",
                     timeText(latest.time.limitMicroseconds), latest.time.limitedBy,
                     counted(latest.time.workgroups, "workgroup"), latest.card,
                     latest.time.isHeldByHbm ? fmt::format("; {}", HeldByHbm) : "");
}

} // namespace gcnweave
