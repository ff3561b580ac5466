// Two waves touch one byte of LDS with no barrier between them, and one writes. An access lasts
// from its issue to the wait that completes it, so one that is pending at a barrier is on both
// sides. Each wave counts its own barriers, which is all that staggered waves need.
#include "analysis/values/wave_walk.h"
#include "lint/checks.h"

#include <fmt/format.h>
#include <ranges>

namespace gcnweave {
namespace {

struct Toucher {
  const LdsTouch *touch = nullptr;
  int16_t thread = 0;
  /// Of the word.
  uint8_t bytes = 0;

  int wave() const { return thread / WaveLanes; }
};

struct Race {
  Diagnostic finding;
  /// The barriers that would part the two accesses, each with the one that is pending there.
  std::set<std::pair<int, int>> pendingAtBarrier;
};

class RaceFinder {
public:
  RaceFinder(const LintSubject &subject, const Resources &resources, Findings &findings)
      : subject(subject), resources(resources), findings(findings),
        words(subject.analyses.target.facts().ldsBytes / WordBytes),
        isSizeGuessed(
            !resources.workgroupSizeRequired &&
            (resources.workgroupSize == UnboundedWorkgroup || !resources.workgroupSizeKnown)) {}

  void run() {
    int waves = isSizeGuessed ? 2 : (resources.workgroupSize + WaveLanes - 1) / WaveLanes;
    if (waves < 2)
      return;
    for (const Detours &route : findRoutes(subject.analyses, resources))
      walkAll(waves, route, {});
    // Which of two buffers the code behind a loop reads often follows from the loop's trips.
    if (hasUnknownAddresses) {
      areArgumentsGuessed = true;
      walkAll(waves, {}, withPlausibleArguments(subject.analyses));
    }
    for (const Race &race : std::views::values(races))
      add(race);
  }

private:
  void add(const Race &race) {
    const Diagnostic &found = race.finding;
    Diagnostic *finding =
        findings.addUnsure(found.severity, "lds-race", found.message, found.at, found.notes);
    for (auto [barrier, access] : race.pendingAtBarrier)
      if (finding && subject.canInsertBefore(barrier)) {
        finding->lacksPadding = found.lacksPadding;
        findings.lackWaitsAtBarrier[barrier].insert(access);
      }
  }

  void walkAll(int waves, const Detours &route, const WalkHooks &hooks) {
    walks.clear();
    for (int wave = 0; wave < waves; ++wave)
      walks.push_back(walkWave(subject.analyses, resources, wave, route, hooks));
    hasUnknownAddresses = hasUnknownAddresses || walks.front().hasUnknownAddresses;
    compareWalks();
  }

  void compareWalks() {
    std::map<int, std::vector<std::pair<int, const LdsTouch *>>> bySection;
    for (int wave = 0; wave < std::ssize(walks); ++wave)
      for (const LdsTouch &touch : walks[wave].touches)
        for (int at = touch.issuedAfter;
             touch.lanes != 0 && at <= std::min(touch.landedAfter, touch.issuedAfter + 2); ++at)
          bySection[at].emplace_back(wave, &touch);
    for (const auto &[at, touches] : bySection) {
      section = at;
      for (bool writes : {true, false})
        for (auto [wave, touch] : touches)
          if (formOf(*touch).memory().stores != 0 ? writes : !writes && !written.empty())
            visit(wave, *touch);
      for (size_t word : std::exchange(written, {}))
        words[word].clear();
    }
  }

  const InstructionDesc &formOf(const LdsTouch &touch) const {
    return *subject.code()[touch.index].desc;
  }

  void visit(int wave, const LdsTouch &touch) {
    const MemoryDesc &memory = formOf(touch).memory();
    for (int lane = 0; lane < WaveLanes; ++lane)
      for (size_t i = 0; (touch.lanes >> lane & 1) != 0 && i < memory.offsets.size(); ++i) {
        uint64_t begin = touch.addresses[lane] + static_cast<uint32_t>(memory.offsets[i]),
                 end = begin + memory.laneBytes;
        for (uint64_t word = begin / WordBytes; word * WordBytes < end && word < words.size();
             ++word) {
          uint64_t first = std::max(begin, word * WordBytes),
                   last = std::min(end, (word + 1) * WordBytes);
          auto bytes = static_cast<uint8_t>(((1U << (last - first)) - 1) << first % WordBytes);
          touchWord(word, {&touch, static_cast<int16_t>(wave * WaveLanes + lane), bytes},
                    memory.stores != 0);
        }
      }
  }

  void touchWord(size_t word, Toucher now, bool writes) {
    std::vector<Toucher> &writers = words[word];
    // Where waves hold copies of a value, each writes it, and it is all one whose write is read.
    auto isCopy = [&](const Toucher &other) {
      return std::ranges::any_of(writers, [&](const Toucher &own) {
        return own.wave() == now.wave() && own.touch->index == other.touch->index &&
               own.touch < now.touch;
      });
    };
    bool isListed = false;
    for (const Toucher &other : writers)
      if (other.wave() == now.wave())
        isListed = isListed || (other.touch->index == now.touch->index && other.bytes == now.bytes);
      else if ((other.bytes & now.bytes) != 0 && other.touch->index != now.touch->index &&
               !isCopy(other))
        report(other, now, word);
    if (writes && writers.empty())
      written.push_back(word);
    if (writes && !isListed)
      writers.push_back(now);
  }

  void report(Toucher writer, Toucher other, size_t word) {
    const InstructionDesc &first = formOf(*writer.touch), &second = formOf(*other.touch);
    if (first.has(Atomic) && second.has(Atomic))
      return;
    // Two writes may store the same value.
    bool isSure =
        !isSizeGuessed && !areArgumentsGuessed && second.memory().stores == 0 && !first.has(Atomic);
    for (const Toucher &one : {writer, other})
      for (int at = one.touch->issuedAfter; at <= section; ++at)
        isSure = isSure && !walks[one.wave()].isGuessed[at];
    Severity severity = isSure ? Severity::Error : Severity::Warning;
    // The one that comes later is where a barrier or a wait is missing.
    auto [early, late] = std::minmax(writer, other, [](const Toucher &a, const Toucher &b) {
      return std::pair(a.touch->issuedAfter, a.touch->index) <
             std::pair(b.touch->issuedAfter, b.touch->index);
    });
    auto [race, added] = races.try_emplace(late.touch->index);
    bool isPartedByBarrier = early.touch->issuedAfter < late.touch->issuedAfter;
    if (isPartedByBarrier)
      race->second.pendingAtBarrier.emplace(
          walks[early.wave()].barriers[late.touch->issuedAfter - 1], early.touch->index);
    if (!added && race->second.finding.severity >= severity)
      return;
    auto verbOf = [&](const Toucher &one) {
      return formOf(*one.touch).memory().stores != 0 ? "write" : "read";
    };
    race->second.finding = {
        severity,
        "",
        fmt::format(
            "thread {} {}s byte {} of LDS, which thread {} {}s {}", late.thread, verbOf(late),
            word * WordBytes + std::countr_zero(unsigned{writer.bytes} & other.bytes), early.thread,
            verbOf(early),
            early.touch->issuedAfter < section ? "with no wait before the barrier between them"
                                               : "between the same barriers"),
        subject.at(late.touch->index),
        {subject.note(fmt::format("the {} of thread {}", verbOf(early), early.thread),
                      early.touch->index)}};
    race->second.finding.lacksPadding = isPartedByBarrier;
  }

  const LintSubject &subject;
  const Resources &resources;
  Findings &findings;
  /// The writers of each word of LDS between the barriers at hand.
  std::vector<std::vector<Toucher>> words;
  std::vector<size_t> written;
  bool isSizeGuessed, hasUnknownAddresses = false, areArgumentsGuessed = false;
  std::vector<WaveWalk> walks;
  int section = 0;
  std::map<int, Race> races;
};

} // namespace

void checkLdsRaces(const LintSubject &subject, Findings &findings) {
  const Function &kernel = subject.analyses.function;
  auto writesLds = [](const Instruction &i) {
    return i.desc->hasLdsAddress() && i.desc->memory().stores != 0;
  };
  if (kernel.descriptor && kernel.obstacle.empty() && findings.isOn("lds-race") &&
      std::ranges::any_of(kernel.code, writesLds))
    RaceFinder(subject, resourcesOf(kernel, subject.analyses.target), findings).run();
}

} // namespace gcnweave
