#include "litmus/program.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <fmt/format.h>

namespace gcnweave::litmus {
namespace {

/// A direct-to-LDS load fills this many bytes.
constexpr int WordDistance = 256;

std::string modifierOf(const Step &step, bool marksScopes) {
  if (step.scope == Scope::Plain)
    return "";
  return !marksScopes ? " glc" : step.scope == Scope::Agent ? " sc1" : " sc0";
}

std::string instructionOf(const Step &step, bool marksScopes) {
  std::string data = fmt::format("v{}", 10 + step.number);
  std::string place = fmt::format("offset:{}", step.word % 2 * WordDistance);
  if (isGlobal(step.word))
    place = "s[8:9] " + place + modifierOf(step, marksScopes);
  switch (step.action) {
  case Action::Load:
    return isGlobal(step.word) ? fmt::format("global_load_dword {}, v1, {}", data, place)
                               : fmt::format("ds_read_b32 {}, v1 {}", data, place);
  case Action::Store:
    return isGlobal(step.word) ? fmt::format("global_store_dword v1, {}, {}", data, place)
                               : fmt::format("ds_write_b32 v1, {} {}", data, place);
  case Action::Copy:
    return "global_load_lds_dword v1, " + place;
  case Action::Invalidate:
    return marksScopes ? "buffer_inv sc1" : "buffer_wbinvl1_vol";
  case Action::WaitForGlobal:
    return "s_waitcnt vmcnt(0)";
  case Action::WaitForLds:
    return "s_waitcnt lgkmcnt(0)";
  case Action::Barrier:
    return "s_barrier";
  case Action::End:
    return "s_endpgm";
  default:
    return "s_nop 0";
  }
}

using Words = std::bitset<WordCount>;

struct Use {
  Words touched, written;
};

Use useOf(const Program &program) {
  Use use;
  for (const Step &step : program) {
    if (!step.isAccess())
      continue;
    use.touched.set(step.word);
    Word target = step.action == Action::Copy ? inLds(step.word) : step.word;
    if (step.action != Action::Load)
      use.written.set(target);
    use.touched.set(target);
  }
  return use;
}

/// In a space, x comes before y, and the first wave that runs alone is the first.
bool isCanonical(const Program &program) {
  Words seen;
  bool sawFirstWave = false;
  for (const Step &step : program) {
    if (step.waves == SecondWave && !sawFirstWave)
      return false;
    sawFirstWave = sawFirstWave || step.waves == FirstWave;
    if (!step.isAccess())
      continue;
    if (step.word % 2 == 1 && !seen[step.word - 1])
      return false;
    seen.set(step.word);
  }
  return seen.count() <= 2;
}

/// Nothing can be seen of an LDS word that no one writes, or of code after an end.
bool isWorthRunning(const Program &program) {
  Use use = useOf(program);
  int ended = 0;
  for (const Step &step : program) {
    if ((step.waves & ~ended) == 0)
      return false;
    ended |= step.action == Action::End ? step.waves : 0;
  }
  return use.touched.any() && use.touched[LdsX] == use.written[LdsX] &&
         use.touched[LdsY] == use.written[LdsY];
}

void extend(const Dialect &dialect, size_t length, Program &program,
            const std::function<void(const Program &)> &visit) {
  if (program.size() == length) {
    if (isWorthRunning(program))
      visit(program);
    return;
  }
  for (Step step : dialect.steps)
    for (Waves waves : {FirstWave, SecondWave, BothWaves}) {
      step.waves = waves;
      step.number = static_cast<uint8_t>(program.size());
      program.push_back(step);
      if (isCanonical(program))
        extend(dialect, length, program, visit);
      program.pop_back();
    }
}

/// To swap these is only to rename their results.
bool areTwins(const Step &a, const Step &b) {
  return a.action == b.action && a.word == b.word && a.scope == b.scope &&
         a.action != Action::Store;
}

} // namespace

Dialect::Dialect(std::string name) : cpu(std::move(name)) {
  bool marksScopes = cpu >= "gfx942";
  for (Action action : {Action::Load, Action::Store})
    for (Word word : {LdsX, LdsY, GlobalX, GlobalY}) {
      steps.push_back({action, word});
      if (isGlobal(word) && marksScopes)
        steps.push_back({action, word, Scope::Workgroup});
      if (isGlobal(word) && (marksScopes || action == Action::Load))
        steps.push_back({action, word, Scope::Agent});
    }
  if (marksScopes)
    steps.insert(steps.end(), {{Action::Copy, GlobalX}, {Action::Copy, GlobalY}});
  for (Action action : {Action::Invalidate, Action::WaitForGlobal, Action::WaitForLds,
                        Action::Barrier, Action::End})
    steps.push_back({action});
}

std::string Dialect::assemblyOf(const Program &program) const {
  std::string body;
  for (size_t i = 0; i < program.size(); ++i) {
    Waves waves = program[i].waves;
    if (waves != BothWaves && (i == 0 || program[i - 1].waves != waves))
      body += fmt::format("s_cmp_lt_u32 s12, 64\ns_cbranch_scc{} {}f\n",
                          waves == SecondWave ? 1 : 0, int{waves});
    body += instructionOf(program[i], cpu >= "gfx942") + "\ns_nop 0\n";
    if (waves != BothWaves && (i + 1 == program.size() || program[i + 1].waves != waves))
      body += fmt::format("{}:\n", int{waves});
  }
  return fmt::format(R"(.amdgcn_target "amdgcn-amd-amdhsa--{}"
k:
s_load_dwordx2 s[8:9], s[0:1], 0
v_readfirstlane_b32 s12, v0
v_mov_b32 v1, 0
s_mov_b32 m0, 0
s_waitcnt lgkmcnt(0)
s_nop 4
{}s_endpgm
.section .rodata
.amdhsa_kernel k
.amdhsa_group_segment_fixed_size 512
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_next_free_vgpr 24
.amdhsa_next_free_sgpr 16
{}
.end_amdhsa_kernel
.amdgpu_metadata
---
amdhsa.kernels:
  - .symbol: k.kd
    .max_flat_workgroup_size: 128
...
.end_amdgpu_metadata
)",
                     cpu, body, cpu.starts_with("gfx908") ? "" : ".amdhsa_accum_offset 24");
}

void forEachProgram(const Dialect &dialect, size_t length,
                    const std::function<void(const Program &)> &visit) {
  Program program;
  extend(dialect, length, program, visit);
}

/// Steps come in runs of the same waves, since only those can change places.
Program randomProgram(const Dialect &dialect, std::mt19937 &random) {
  constexpr size_t LeastSteps = 4, ChangeOfWavesOneIn = 3;
  while (true) {
    Words words;
    while (words.count() < 2)
      words.set(random() % WordCount);
    Program program;
    auto waves = static_cast<Waves>(1 + random() % BothWaves);
    for (size_t length = LeastSteps + random() % (MostSteps - LeastSteps);
         program.size() < length;) {
      Step step = dialect.steps[random() % dialect.steps.size()];
      // Most steps that have a scope or that end a wave would only hold the others in place.
      bool isRare = step.scope != Scope::Plain || step.action == Action::End ||
                    step.action == Action::Invalidate;
      if ((step.isAccess() && !words[step.word]) || (isRare && random() % 4 != 0))
        continue;
      if (random() % ChangeOfWavesOneIn == 0)
        waves = static_cast<Waves>(1 + random() % BothWaves);
      step.waves = waves;
      step.number = static_cast<uint8_t>(program.size());
      program.push_back(step);
    }
    if (isWorthRunning(program))
      return program;
  }
}

std::vector<Program> rewritesOf(const Program &program) {
  std::vector<Program> rewrites;
  for (size_t from = 0; from < program.size(); ++from) {
    const Step &moved = program[from];
    if (moved.action == Action::WaitForGlobal || moved.action == Action::WaitForLds)
      rewrites.emplace_back(program)[from].action = Action::Nothing;
    for (int direction : {-1, 1}) {
      Program rewrite = program;
      for (size_t at = from; at + direction < program.size(); at += direction) {
        Step &passed = rewrite[at + direction];
        if (passed.waves != moved.waves || areTwins(passed, moved))
          break;
        std::swap(rewrite[at], passed);
        // One place up is the same as the other step's one place down.
        if (direction == 1 || at != from)
          rewrites.push_back(rewrite);
      }
    }
  }
  return rewrites;
}

std::vector<Program> agentsFor(const Program &program) {
  Use use = useOf(program);
  std::vector<Step> steps;
  for (Word word : {GlobalX, GlobalY}) {
    if (use.touched[word])
      steps.push_back({Action::Store, word});
    if (use.written[word])
      steps.insert(steps.end(), {{Action::Load, word}, {Action::Await, word}});
  }
  std::vector<Program> agents = {{}};
  for (const Step &first : steps) {
    if (first.action == Action::Store)
      agents.push_back({first});
    for (const Step &second : steps)
      if (second.action != Action::Await)
        agents.push_back({first, second});
  }
  return agents;
}

std::string describe(const Program &program) {
  constexpr std::array Actions = {
      "load",         "store",   "copy", "invalidate", "wait for global",
      "wait for LDS", "barrier", "end",  "await",      "nothing"};
  constexpr std::array Names = {" lds.x", " lds.y", " x", " y"};
  constexpr std::array Scopes = {"", " (workgroup)", " (agent)"};
  constexpr std::array Who = {"", "wave 0: ", "wave 1: ", ""};
  std::string text;
  for (const Step &step : program)
    text += fmt::format("{}{}{}{}; ", Who[step.waves], Actions[static_cast<size_t>(step.action)],
                        step.isAccess() || step.action == Action::Await ? Names[step.word] : "",
                        Scopes[static_cast<size_t>(step.scope)]);
  return text;
}

} // namespace gcnweave::litmus
