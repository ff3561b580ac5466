// Damages rewritten samples. Whatever `verify` still accepts must pass the other two judges.
#include "referee/referee.h"
#include "support/testing.h"
#include "support/text.h"
#include "support/workload.h"
#include "verify/verify.h"

#include <regex>
#include <sstream>

namespace gcnweave::test {
namespace {

class Mutator {
public:
  Mutator(const std::string &text, const std::string &hotLabel, uint32_t seed) : random(seed) {
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
      if (line.starts_with(hotLabel + ":"))
        hotFrom = instructions.size();
      if (startsWithAny(trim(line), {"s_", "v_", "ds_", "buffer_", "global_", "scratch_"}))
        instructions.push_back(original.size());
      original.push_back(line);
    }
  }

  std::string next() {
    do {
      text = original;
      mutate();
    } while (text == original);
    return join(text, "\n") + "\n";
  }

  std::string kind;

private:
  size_t pick(size_t count) { return random() % count; }

  /// An instruction that holds `part`: in or near the hot loop, two times out of three.
  size_t choose(std::string_view part) {
    for (int attempt = 0; attempt < 300; ++attempt) {
      size_t at =
          pick(3) == 0 ? pick(instructions.size()) : (hotFrom + pick(250)) % instructions.size();
      if (contains(text[instructions[at]], part))
        return at;
    }
    return 0;
  }

  /// Adds to one of the numbers that follow `lead`, and to the end of its range if it starts one.
  void shift(std::string &line, const std::string &lead, int by) {
    std::regex pattern("(" + lead + ")(\\d+)(:\\d+)?");
    std::vector<std::smatch> matches(std::sregex_iterator(line.begin(), line.end(), pattern), {});
    if (matches.empty())
      return;
    const std::smatch &match = matches[pick(matches.size())];
    auto moved = [&](const std::string &number) {
      return std::to_string(std::max(0, std::stoi(number) + by));
    };
    line = line.substr(0, match.position()) + match.str(1) + moved(match.str(2)) +
           (match[3].matched ? ":" + moved(match.str(3).substr(1)) : "") +
           line.substr(match.position() + match.length());
  }

  void moveOverBarrier() {
    size_t barrier = choose("s_barrier"), direction = pick(2) == 0 ? 1 : -1, at = barrier;
    while (at < instructions.size() && !contains(text[instructions[at]], "ds_"))
      at += direction;
    if (at >= instructions.size())
      return;
    std::string access = std::exchange(text[instructions[at]], ""),
                &line = text[instructions[barrier]];
    line = direction == 1 ? access + "\n" + line : line + "\n" + access;
  }

  void mutate() {
    constexpr std::array Kinds = {"drop",     "swap",   "wait",    "nop",
                                  "register", "offset", "barrier", "count"};
    kind = Kinds[pick(Kinds.size())];
    if (kind == "drop") {
      text[instructions[choose("")]].clear();
    } else if (kind == "swap") {
      size_t at = choose("");
      std::swap(text[instructions[at]],
                text[instructions[(at + 1 + pick(2)) % instructions.size()]]);
    } else if (kind == "wait") {
      shift(text[instructions[choose("s_waitcnt")]], "cnt\\(", 1 + static_cast<int>(pick(2)));
    } else if (kind == "nop") {
      std::string &line = text[instructions[choose("s_nop")]];
      line = trim(line) == "s_nop 0" ? "" : line;
      shift(line, "s_nop ", -1);
    } else if (kind == "register") {
      shift(text[instructions[choose("")]], "\\b[vas]\\[?", pick(2) == 0 ? 4 : -2);
    } else if (kind == "offset") {
      shift(text[instructions[choose("offset")]], "offset[01]?:", 16);
    } else if (kind == "barrier") {
      moveOverBarrier();
    } else {
      for (std::string &line : text)
        if (contains(line, ".amdhsa_") && pick(2) == 0)
          shift(line, "(?:next_free_vgpr|accum_offset) ", -4 * static_cast<int>(1 + pick(3)));
    }
  }

  std::mt19937 random;
  std::vector<std::string> original, text;
  std::vector<size_t> instructions;
  size_t hotFrom = 0;
};

class Mutants : public ::testing::TestWithParam<Sample> {};

TEST_P(Mutants, ThatAreProvedAreRight) {
  const Sample &sample = GetParam();
  Request request = sample.request();
  // One sample is miscompiled, and is right only once its loop is rewritten.
  request.effort = 1;
  std::string rewritten = optimizeText(sample.text(), request).assembly;
  AsmFile before({"before.s", sample.text()}, "");
  referee::Requests excused = referee::requestsFor(sample.text());
  std::vector<Workload> workloads = workloadsFor(sample, sample.row.at("family") == "attn" ? 2 : 5);
  Mutator mutator(rewritten, sample.row.at("hot_loop"), countFromEnvironment("GCNWEAVE_SEED", 1));

  int wanted = countFromEnvironment("GCNWEAVE_MUTANTS", 128), accepted = 0;
  for (int made = 0; made < wanted;) {
    std::string mutant = mutator.next();
    try {
      bool proved = verifyFiles(before, AsmFile({"after.s", mutant}, ""), {}, 1).empty();
      ++made;
      if (!proved)
        continue;
    } catch (const InputError &) {
      continue; // It does not assemble, so it does not count.
    }
    ++accepted;
    SCOPED_TRACE(mutator.kind + " at byte " +
                 std::to_string(std::ranges::mismatch(mutant, rewritten).in1 - mutant.begin()));
    EXPECT_THAT(referee::objections(excused, mutant), IsEmpty());
    emulator::Program program(mutant);
    for (const Workload &work : workloads)
      EXPECT_EQ(work.mismatch(
                    run(program, work.launch, work.memory, emulator::AllTimings[1 + accepted % 3])),
                "");
  }
  RecordProperty("accepted", accepted);
  EXPECT_LT(accepted, wanted / 2);
}

INSTANTIATE_TEST_SUITE_P(All, Mutants, ::testing::ValuesIn(allSamples()),
                         [](const auto &info) { return info.param.identifier(); });

} // namespace
} // namespace gcnweave::test
