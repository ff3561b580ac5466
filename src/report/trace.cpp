// Timelines in the Trace Event format, which Perfetto opens. One microsecond stands for one cycle.
#include "report/views.h"
#include "support/json.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr std::array Tracks = {"matrix unit", "VALU",    "scalar", "LDS",
                               "memory",      "control", "stalls"};

void writeTimeline(json::OStream &out, int process, const std::string &title,
                   const LoopTiming &timing) {
  auto name = [&](const char *what, size_t track, std::string_view text) {
    out.value(json::Object{{"ph", "M"},
                           {"name", what},
                           {"pid", process},
                           {"tid", track + 1},
                           {"args", json::Object{{"name", jsonText(text)}}}});
  };
  name("process_name", 0, title);
  for (size_t track = 0; track < Tracks.size(); ++track)
    name("thread_name", track, Tracks[track]);
  // Slices of one track may not overlap, so a queued access is drawn when its turn comes.
  std::array<int, Tracks.size()> freeFrom{};
  for (size_t i = 0; i < timing.listing.size(); ++i) {
    const ListedInstruction &line = timing.listing[i];
    const StepProfile &step = timing.profile.steps[i];
    auto slice = [&](size_t track, std::string_view text, int from, int length) {
      from = std::max(from, freeFrom[track]);
      freeFrom[track] = from + length;
      out.value(json::Object{{"ph", "X"},
                             {"name", jsonText(text)},
                             {"pid", process},
                             {"tid", track + 1},
                             {"ts", from},
                             {"dur", length},
                             {"args", json::Object{{"line", line.at.line},
                                                   {"text", jsonText(line.text)},
                                                   {"issued", step.started},
                                                   {"done", step.finished}}}});
    };
    if (step.started > step.reached)
      slice(Tracks.size() - 1, stallName(step.stall), step.reached, step.started - step.reached);
    slice(static_cast<size_t>(line.cost.unit), line.text.substr(0, line.text.find_first_of(" \t")),
          step.started, line.cost.unit == Unit::None ? line.cost.issue : line.cost.busy);
  }
}

} // namespace

std::string traceJson(const Report &report) {
  auto write = [&](json::OStream &out) {
    out.attribute("schema", JsonSchema);
    out.attribute("otherData", json::Object{{"unit", "1 us is 1 modelled cycle"}});
    out.attributeArray("traceEvents", [&] {
      int process = 0;
      for (const KernelReport &kernel : report.kernels)
        for (const LoopReport &loop : kernel.loops) {
          std::string title = fmt::format("{} {}", kernel.name, loop.label);
          writeTimeline(out, ++process, title + (loop.after ? " before" : "") + " (modelled)",
                        loop.before);
          if (loop.after)
            writeTimeline(out, ++process, title + " after (modelled)", *loop.after);
        }
    });
  };
  return jsonDocument(write, 0);
}

} // namespace gcnweave
