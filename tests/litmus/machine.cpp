#include "litmus/machine.h"

#include <algorithm>
#include <string_view>
#include <unordered_set>

namespace gcnweave::litmus {
namespace {

constexpr int WaveCount = 2;
constexpr size_t AgentResults = WaveCount * MostSteps, Memory = AgentResults + MostAgentSteps;
/// Global words start as 1 and 2, so that a copy shows. The waves' stores follow, then the agent's.
constexpr uint8_t FirstStored = 3, FirstOfAgent = FirstStored + WaveCount * MostSteps;
constexpr uint8_t Ended = UINT8_MAX;

constexpr uint8_t initialValueOf(Word word) { return isGlobal(word) ? 1 + inLds(word) : 0; }

bool usesCache(const Step &step) {
  return isGlobal(step.word) && step.scope != Scope::Agent &&
         (step.action == Action::Load || step.action == Action::Copy);
}

struct Pending {
  uint8_t wave, place;
  /// Of a copy: what it has read and has yet to write.
  uint8_t carried;
};

struct State {
  Outcome outcome;
  std::array<uint8_t, WordCount> cache;
  std::array<uint8_t, WaveCount> next;
  uint8_t agentNext, pendingCount;
  /// In the order of issue.
  std::array<Pending, WaveCount * MostSteps> pending;

  uint8_t &memory(Word word) { return outcome[Memory + word]; }
  std::string_view bytes() const { return {reinterpret_cast<const char *>(this), sizeof *this}; }
  bool operator==(const State &other) const { return bytes() == other.bytes(); }
};

struct HashOfState {
  size_t operator()(const State &state) const {
    return std::hash<std::string_view>{}(state.bytes());
  }
};

class Explorer {
public:
  Explorer(const Program &program, const Program &agent) : program(program), agent(agent) {}

  Behaviour run() {
    State start{};
    for (Word word : {GlobalX, GlobalY})
      start.memory(word) = start.cache[word] = initialValueOf(word);
    visit(start);
    return std::move(behaviour);
  }

private:
  const Step &stepOf(const Pending &access) const { return program[access.place]; }
  static bool isOnVmcnt(const Step &step) {
    return step.action == Action::Invalidate || isGlobal(step.word);
  }

  /// Null once the wave is past its last step.
  const Step *nextOf(const State &state, int wave) const {
    return state.next[wave] < program.size() ? &program[state.next[wave]] : nullptr;
  }

  template <class Matches> static bool anyPending(const State &state, size_t end, Matches matches) {
    return std::any_of(state.pending.begin(), state.pending.begin() + end, matches);
  }

  void issue(State &state, int wave) const {
    state.pending[state.pendingCount++] = {static_cast<uint8_t>(wave), state.next[wave]++, 0};
  }

  /// Takes a step that the other wave and the agent cannot tell from a later one.
  bool takeOwnStep(State &state, int wave) const {
    if (state.next[wave] == Ended)
      return false;
    const Step *step = nextOf(state, wave);
    bool isOwn = step && (step->waves >> wave & 1) != 0;
    Action action = !step ? Action::End : isOwn ? step->action : Action::Nothing;
    bool isBlocked = anyPending(state, state.pendingCount, [&](const Pending &access) {
      Action wait = isOnVmcnt(stepOf(access)) ? Action::WaitForGlobal : Action::WaitForLds;
      return access.wave == wave && (action == wait || action == Action::End);
    });
    if (isBlocked || action == Action::Barrier || (isOwn && isOnVmcnt(*step)))
      return false;
    if (isOwn && step->isAccess())
      issue(state, wave);
    else
      state.next[wave] = action == Action::End ? Ended : state.next[wave] + 1;
    return true;
  }

  bool passBarrier(State &state) const {
    auto waits = [&](int wave) {
      const Step *step = nextOf(state, wave);
      return step && step->action == Action::Barrier;
    };
    auto holdsBack = [&](int wave) { return !waits(wave) && state.next[wave] != Ended; };
    if (holdsBack(0) || holdsBack(1) || (!waits(0) && !waits(1)))
      return false;
    for (int wave = 0; wave < WaveCount; ++wave)
      state.next[wave] += waits(wave) ? 1 : 0;
    return true;
  }

  bool mustFollow(const Pending &later, const Pending &earlier) const {
    const Step &a = stepOf(earlier), &b = stepOf(later);
    if (later.carried != 0)
      return earlier.wave == later.wave && a.action == Action::Copy;
    if (!isOnVmcnt(a) || !isOnVmcnt(b))
      return !isOnVmcnt(a) && !isOnVmcnt(b) && earlier.wave == later.wave;
    return earlier.carried == 0 &&
           (a.word == b.word || a.action == Action::Invalidate || b.action == Action::Invalidate);
  }

  /// `hits`: a load finds its word in the cache.
  void perform(State state, size_t index, bool hits) {
    Pending &access = state.pending[index];
    const Step &step = stepOf(access);
    auto slot = static_cast<uint8_t>(access.wave * MostSteps + step.number);
    if (step.action == Action::Invalidate) {
      for (Word word : {GlobalX, GlobalY})
        state.cache[word] = state.memory(word);
    } else if (access.carried != 0) {
      state.memory(inLds(step.word)) = access.carried;
    } else {
      if (step.action == Action::Store)
        state.memory(step.word) = FirstStored + slot;
      if (!hits && isGlobal(step.word))
        state.cache[step.word] = state.memory(step.word);
      uint8_t value = hits ? state.cache[step.word] : state.memory(step.word);
      if (step.action != Action::Store)
        state.outcome[slot] = value;
      if (step.action == Action::Copy) {
        access.carried = value;
        return visit(state);
      }
    }
    std::shift_left(&access, state.pending.data() + state.pendingCount, 1);
    state.pending[--state.pendingCount] = {};
    visit(state);
  }

  void stepAgent(State state) {
    uint8_t number = state.agentNext++;
    const Step &step = agent[number];
    if (step.action == Action::Store) {
      state.memory(step.word) = FirstOfAgent + number;
      if (anyPending(state, state.pendingCount, [&](const Pending &access) {
            return usesCache(stepOf(access)) && stepOf(access).word == step.word &&
                   access.carried == 0;
          }))
        behaviour.racesWithAgent = true;
    } else {
      state.outcome[AgentResults + number] = state.memory(step.word);
      if (step.action == Action::Await && state.memory(step.word) == initialValueOf(step.word))
        state.agentNext = Ended;
    }
    visit(state);
  }

  void visit(State state) {
    while (takeOwnStep(state, 0) || takeOwnStep(state, 1) || passBarrier(state))
      continue;
    if (!seen.insert(state).second)
      return;
    bool isOver = state.agentNext >= agent.size();
    if (!isOver)
      stepAgent(state);
    for (int wave = 0; wave < WaveCount; ++wave) {
      isOver = isOver && state.next[wave] == Ended;
      if (const Step *step = nextOf(state, wave); step && isOnVmcnt(*step)) {
        State issued = state;
        issue(issued, wave);
        visit(issued);
      }
    }
    for (size_t i = 0; i < state.pendingCount; ++i) {
      const Pending &access = state.pending[i];
      if (anyPending(state, i, [&](const Pending &earlier) { return mustFollow(access, earlier); }))
        continue;
      perform(state, i, false);
      if (usesCache(stepOf(access)) && access.carried == 0)
        perform(state, i, true);
    }
    if (isOver)
      behaviour.outcomes.insert(state.outcome);
  }

  const Program &program, &agent;
  std::unordered_set<State, HashOfState> seen;
  Behaviour behaviour;
};

} // namespace

Behaviour behaviourOf(const Program &program, const Program &agent) {
  return Explorer(program, agent).run();
}

std::optional<Outcome> addedOutcome(const Program &original, const Behaviour &before,
                                    const Behaviour &after) {
  auto hasRacingRead = [&](const Outcome &outcome) {
    return std::ranges::any_of(original, [&](const Step &step) {
      return usesCache(step) &&
             std::max(outcome[step.number], outcome[MostSteps + step.number]) >= FirstOfAgent;
    });
  };
  for (const Outcome &outcome : after.outcomes)
    if (!before.outcomes.contains(outcome) && !(before.racesWithAgent && hasRacingRead(outcome)))
      return outcome;
  return std::nullopt;
}

} // namespace gcnweave::litmus
