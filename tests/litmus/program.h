// Small programs of two waves and an outside agent, the ways to reorder them, and their assembly.
#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <string>
#include <vector>

namespace gcnweave::litmus {

enum class Action : uint8_t {
  Load,
  Store,
  /// From a global word to the LDS word of the same name.
  Copy,
  Invalidate,
  WaitForGlobal,
  WaitForLds,
  Barrier,
  End,
  /// Of the agent: it stops unless the word has been written.
  Await,
  Nothing
};

enum Word : uint8_t { LdsX, LdsY, GlobalX, GlobalY, WordCount };
constexpr bool isGlobal(Word word) { return word >= GlobalX; }
constexpr Word inLds(Word global) { return static_cast<Word>(global - GlobalX); }

enum class Scope : uint8_t { Plain, Workgroup, Agent };
/// A set of waves.
enum Waves : uint8_t { FirstWave = 1, SecondWave = 2, BothWaves = 3 };

struct Step {
  Action action = Action::Nothing;
  Word word = LdsX;
  Scope scope = Scope::Plain;
  Waves waves = BothWaves;
  /// Its place in the original, which names what it stores and where its result goes.
  uint8_t number = 0;

  bool isAccess() const { return action <= Action::Copy; }
};

constexpr size_t MostSteps = 8, MostAgentSteps = 2;
using Program = std::vector<Step>;

/// What a target can say. Scopes that it spells alike are listed once.
struct Dialect {
  explicit Dialect(std::string cpu);

  std::string assemblyOf(const Program &program) const;

  std::string cpu;
  std::vector<Step> steps;
};

/// All of that many steps, over two words, but for those that only rename words or waves.
void forEachProgram(const Dialect &dialect, size_t length,
                    const std::function<void(const Program &)> &visit);
Program randomProgram(const Dialect &dialect, std::mt19937 &random);

/// Each way to move one step past others of the same waves, or to drop one wait.
std::vector<Program> rewritesOf(const Program &program);
/// All programs of another kernel or the host that share words with this one.
std::vector<Program> agentsFor(const Program &program);

std::string describe(const Program &program);

} // namespace gcnweave::litmus
