#include "support/json.h"
#include "report/views.h"
#include "support/names.h"
#include "support/version.h"

namespace gcnweave {
namespace {

constexpr size_t StallsListed = 10;

void writeLocation(json::OStream &out, const Diagnostic &diagnostic) {
  out.attribute("file", jsonText(diagnostic.at.file));
  const std::optional<BinaryPlace> &binary = diagnostic.at.binary;
  out.attribute("line", binary ? 0 : diagnostic.at.line);
  if (binary) {
    out.attribute("part", jsonText(binary->part));
    out.attribute("kernel", jsonText(binary->function));
    out.attribute("address", binary->address);
  }
  out.attribute("column", diagnostic.at.column);
  out.attribute("message", jsonText(diagnostic.message));
  out.attribute("line_text", jsonText(diagnostic.at.lineText));
}

void writePosition(json::OStream &out, const Position &at) {
  out.attribute("line", at.line);
  if (at.address)
    out.attribute("address", *at.address);
}

void writeInstruction(json::OStream &out, const ListedInstruction &listed) {
  writePosition(out, listed.at);
  out.attribute("instruction", jsonText(listed.text));
  if (!listed.source.empty())
    out.attribute("source", jsonText(listed.source));
}

void writeFindings(json::OStream &out, std::span<const Diagnostic> findings) {
  jsonObjects(out, "findings", findings, [&](const Diagnostic &finding) {
    out.attribute("check", finding.check);
    out.attribute("severity", jsonText(severityName(finding.severity)));
    if (!finding.rule.empty())
      out.attribute("rule", finding.rule);
    writeLocation(out, finding);
    for (const auto &[name, figure] : finding.figures)
      out.attribute(name, figure);
    jsonObjects(out, "notes", finding.notes,
                [&](const Diagnostic &note) { writeLocation(out, note); });
  });
}

void writeUsage(json::OStream &out, const Usage &usage) {
  out.attribute("vgprs", usage.resources.used.vgprs);
  out.attribute("agprs", usage.resources.used.agprs);
  out.attribute("sgprs", usage.resources.sgprsUsed);
  out.attribute("lds_bytes", usage.ldsBytes);
  out.attribute("scratch_bytes", usage.resources.scratchBytes);
  out.attribute("workgroup_size", usage.workgroupSize);
  out.attribute("workgroups", usage.occupancy.groups);
  out.attribute("occupancy", usage.occupancy.wavesPerSimd());
  out.attribute("lds_is_lower_limit", usage.ldsIsLowerLimit);
  out.attribute("limited_by", jsonText(usage.occupancy.limits.front()));
  out.attribute("limits", json::Array(std::vector<std::string>(usage.occupancy.limits.begin(),
                                                               usage.occupancy.limits.end())));
}

/// Rows, not objects: a long loop has thousands. The page's script names the columns.
void writeListing(json::OStream &out, const LoopTiming &timing) {
  out.attributeArray("listing", [&] {
    for (size_t i = 0; i < timing.listing.size(); ++i) {
      const ListedInstruction &line = timing.listing[i];
      const StepProfile &step = timing.profile.steps[i];
      json::Array renamed;
      for (const auto &[at, length, oldName] : line.renamed)
        renamed.push_back(json::Array{at, length, oldName});
      out.value(json::Array{
          line.at.address ? json::Value(line.at.text()) : json::Value(line.at.line),
          jsonText(line.text), jsonText(line.source), static_cast<int>(line.cost.unit),
          step.reached, step.started, std::max(line.cost.busy, line.cost.issue), step.finished,
          std::lround(step.stallCycles), jsonText(stallName(step.stall)), step.waitedFor,
          step.waitedAcross, line.origin, std::move(renamed), line.stage});
    }
  });
}

void writeMeasured(json::OStream &out, const LoopTiming &timing) {
  jsonNumber(out, "measured_cycles", *timing.measuredCycles);
  size_t place = 0;
  jsonObjects(out, "measured", timing.listing, [&](const ListedInstruction &listed) {
    writeInstruction(out, listed);
    jsonNumber(out, "measured_cycles", listed.measuredCycles);
    jsonNumber(out, "cycles", timing.profile.steps[place++].cycles);
  });
}

void writeTiming(json::OStream &out, const LoopTiming &timing, bool listings) {
  const Profile &profile = timing.profile;
  out.attribute("instructions", timing.listing.size());
  out.attribute("waves", timing.wavesPerSimd);
  out.attribute("staggered", timing.staggered);
  jsonNumber(out, "cycles", profile.cycles);
  jsonNumber(out, "bound", profile.bound.cycles);
  out.attribute("bound_by", jsonText(profile.bound.resource));
  jsonNumber(out, "mfma_utilization", profile.mfmaUtilization(), 3);
  jsonNumber(out, "bytes_in_flight", profile.bytesInFlight, 0);
  out.attributeObject("one_wave", [&] {
    jsonNumber(out, "cycles", timing.alone.cycles);
    jsonNumber(out, "bound", timing.alone.bound.cycles);
    jsonNumber(out, "bytes_in_flight", timing.alone.bytesInFlight, 0);
  });
  jsonObjects(out, "stalls", timing.worstStalls(StallsListed), [&](int place) {
    writeInstruction(out, timing.listing[place]);
    out.attribute("cause", jsonText(stallName(profile.steps[place].stall)));
    jsonNumber(out, "cycles", profile.steps[place].stallCycles);
    if (const StepProfile &step = profile.steps[place]; step.waitedFor >= 0)
      out.attributeObject("waits_for", [&] {
        writeInstruction(out, timing.listing[step.waitedFor]);
        out.attribute("iterations_earlier", step.waitedAcross);
      });
  });
  out.attributeObject("stalls_by_cause", [&] {
    for (auto [cause, cycles] : profile.byCause)
      jsonNumber(out, cause, cycles);
  });
  jsonNumber(out, "spill_wait_cycles", timing.spillWaitCycles());
  jsonObjects(out, "chain", profile.chain, [&](const ChainLink &link) {
    out.attributeObject("access", [&] { writeInstruction(out, timing.listing[link.access]); });
    out.attributeObject("wait", [&] { writeInstruction(out, timing.listing[link.wait]); });
    out.attribute("cycles", link.cycles);
  });
  if (timing.measuredCycles)
    writeMeasured(out, timing);
  if (listings)
    writeListing(out, timing);
}

void writeLaunch(json::OStream &out, const LaunchReport &launch, bool listings) {
  const LaunchTime &time = launch.time;
  out.attributeObject("launch", [&] {
    jsonNumber(out, "microseconds", time.microseconds, 3);
    jsonNumber(out, "wave_cycles", time.waveCycles, 0);
    jsonNumber(out, "limit_microseconds", time.limitMicroseconds, 3);
    out.attribute("limited_by", jsonText(time.limitedBy));
    out.attribute("bound_by_hbm", time.isHeldByHbm);
    out.attribute("gpu", jsonText(launch.card));
    out.attribute("workgroups", time.workgroups);
    jsonNumber(out, "rounds", time.rounds, 2);
    jsonNumber(out, "megahertz", time.megahertz, 0);
    jsonNumber(out, "footprint_bytes", time.footprint, 0);
    jsonNumber(out, "start_microseconds", time.startMicroseconds, 3);
    jsonNumber(out, "last_round_microseconds", time.lastRoundMicroseconds, 3);
    out.attributeObject("roofline", [&] {
      out.attribute("unit", time.roofline.isOfMatrixUnits ? "matrix" : "vector");
      jsonNumber(out, "operations", time.roofline.operations, 0);
      jsonNumber(out, "peak_operations_per_second", time.roofline.peakOperationsPerSecond, 0);
      jsonNumber(out, "peak_bytes_per_second", time.roofline.peakBytesPerSecond, 0);
    });
    out.attributeArray("assumed", [&] {
      for (const std::string &assumption : launch.assumed)
        out.value(jsonText(assumption));
    });
    jsonObjects(out, "regions", launch.regions, [&](const RegionReport &region) {
      out.attribute("kind", jsonText(region.kind));
      writePosition(out, region.at);
      if (!region.label.empty())
        out.attribute("label", jsonText(region.label));
      jsonNumber(out, "runs", region.runs, 0);
      jsonNumber(out, "share", region.share, 4);
      if (listings && region.timing)
        out.attributeObject("timing", [&] { writeTiming(out, *region.timing, listings); });
    });
  });
}

void writeLoop(json::OStream &out, const LoopReport &loop, bool rewriting, bool listings) {
  out.attribute("label", jsonText(loop.label));
  writePosition(out, loop.at);
  out.attribute("blocks", loop.blocks);
  out.attribute("mfmas", loop.mfmas);
  out.attribute("innermost", !loop.holdsLoops);
  writeTiming(out, loop.before, listings);
  jsonObjects(out, "advice", loop.advice, [&](const Advice &item) {
    out.attribute("id", item.id);
    out.attribute("message", jsonText(item.message));
    jsonNumber(out, "speedup", item.speedup, 3);
    if (item.launchSpeedup)
      jsonNumber(out, "launch_speedup", *item.launchSpeedup, 3);
    if (item.place >= 0)
      writeInstruction(out, loop.latest().listing[item.place]);
  });
  if (listings)
    jsonNumber(out, "heat", loop.hotness);
  if (rewriting)
    out.attribute("rewritten", loop.after.has_value());
  if (rewriting && !loop.after)
    out.attribute("reason", jsonText(loop.reason));
  if (!loop.after)
    return;
  out.attribute("proved", true);
  out.attribute("rule", loop.rule);
  out.attribute("transforms", json::Array(loop.transforms));
  out.attribute("stages", loop.stages);
  out.attribute("unrolled", loop.copies);
  out.attribute("priorities_overruled", loop.overrulesPriorities);
  out.attribute("pays_from_trips", loop.paysFrom);
  jsonNumber(out, "speedup", loop.speedup(), 3);
  out.attributeObject("best_case", [&] {
    out.attribute("with", loop.bestCase);
    jsonNumber(out, "speedup", loop.bestSpeedup, 3);
  });
  out.attributeObject("after", [&] {
    out.attribute("label", jsonText(loop.newLabel));
    out.attribute("mfmas", loop.mfmas * loop.copies);
    writeTiming(out, *loop.after, listings);
  });
}

} // namespace

std::string reportJson(const Report &report, bool listings) {
  std::vector<std::string> names = report.shortNames();
  auto write = [&](json::OStream &out) {
    out.attribute("schema", JsonSchema);
    out.attribute("version", jsonText(versionText()));
    out.attribute("file", jsonText(report.file));
    out.attribute("target", jsonText(report.target));
    if (listings && report.rewriting)
      out.attribute("output", jsonText(report.output));
    out.attribute("modelled", true);
    out.attribute("assumptions", json::Array(report.assumptions));
    jsonObjects(out, "kernels", report.kernels, [&](const KernelReport &kernel) {
      constexpr std::array Types = {"kernel", "function", "fragment"};
      out.attribute("name", jsonText(kernel.name));
      out.attribute("short_name", jsonText(names[&kernel - report.kernels.data()]));
      out.attribute("demangled_name", jsonText(demangled(kernel.name)));
      out.attribute("type", Types[static_cast<size_t>(kernel.type)]);
      constexpr std::array Evidences = {"text", "ir", "promise"};
      out.attribute("evidence", Evidences[static_cast<size_t>(kernel.evidence)]);
      if (!kernel.target.empty()) {
        out.attribute("part", jsonText(kernel.part));
        out.attribute("target", jsonText(kernel.target));
      }
      if (kernel.address)
        out.attribute("address", *kernel.address);
      writeUsage(out, kernel.before);
      if (kernel.launch)
        writeLaunch(out, *kernel.launch, listings);
      if (kernel.launch && report.rewriting)
        jsonNumber(out, "speedup", kernel.speedup(), 3);
      if (kernel.after)
        out.attributeObject("after", [&] {
          writeUsage(out, *kernel.after);
          out.attribute("stretches", kernel.stretches);
          if (kernel.launchAfter)
            writeLaunch(out, *kernel.launchAfter, listings);
        });
      jsonObjects(out, "loops", kernel.loops, [&](const LoopReport &loop) {
        writeLoop(out, loop, report.rewriting, listings);
      });
    });
    writeFindings(out, report.findings);
  };
  return jsonDocument(write, listings ? 0 : 2);
}

std::string findingsJson(std::span<const Diagnostic> findings) {
  return jsonDocument([&](json::OStream &out) {
    out.attribute("schema", JsonSchema);
    writeFindings(out, findings);
  });
}

} // namespace gcnweave
