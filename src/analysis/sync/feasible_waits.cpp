// Follows one load. Paths are kept apart by the load's age, and for each age the state holds the
// values that the scalar registers may have. Comparisons with small constants narrow those on the
// two ways out of a branch, and a way that leaves no value is not taken.
#include "analysis/sync/feasible_waits.h"

#include <map>

namespace gcnweave {
namespace {

/// Bit n stands for the number n, and the top two for all larger ones and all negative ones.
using Values = uint64_t;
constexpr int Large = 62, Negative = 63;
constexpr Values Any = ~Values{0};

int classOf(uint32_t value) {
  return static_cast<int32_t>(value) < 0 ? Negative
                                         : static_cast<int>(std::min<uint32_t>(value, Large));
}

/// A scalar instruction's results when its one register source has this value.
std::optional<std::vector<uint32_t>> resultsFor(const Meaning &meaning, uint32_t source) {
  std::vector<uint32_t> nodes, results;
  for (const Meaning::Node &node : meaning.nodes) {
    std::array<uint32_t, 3> in = {};
    for (size_t i = 0; i < std::min(node.inputs.size(), in.size()); ++i)
      in[i] = nodes[node.inputs[i]];
    std::optional<uint32_t> value = node.primitive == Primitive::Source ? source
                                    : node.primitive == Primitive::Constant
                                        ? node.number
                                        : evaluate(node.primitive, in[0], in[1], in[2]);
    if (!value)
      return std::nullopt;
    nodes.push_back(*value);
  }
  for (Meaning::NodeIndex result : meaning.results)
    results.push_back(nodes[result]);
  return results;
}

struct Scalars {
  struct Comparison {
    int r;
    /// The values for which SCC is set.
    Values holds;
    bool operator==(const Comparison &) const = default;
  };

  /// A register that is not listed may have any.
  std::map<int, Values> known;
  std::optional<Comparison> scc;

  Values of(int r) const { return known.contains(r) ? known.at(r) : Any; }

  bool join(const Scalars &other) {
    Scalars old = *this;
    for (auto &[r, values] : known)
      values |= other.of(r);
    std::erase_if(known, [](const auto &entry) { return entry.second == Any; });
    scc = scc == other.scc ? scc : std::nullopt;
    return known != old.known || scc != old.scc;
  }

  /// Returns false if no value is left.
  bool assumeScc(bool isSet) {
    return !scc || (known[scc->r] = of(scc->r) & (isSet ? scc->holds : ~scc->holds)) != 0;
  }

  void step(const Instruction &instruction) {
    auto isScalarResult = [](const Operand &o) { return o.writes && !o.isVector(); };
    if (instruction.kind() != Kind::Call &&
        std::ranges::none_of(instruction.operands, isScalarResult))
      return;
    std::vector<RegRange> sources, results;
    for (const Operand &operand : instruction.operands) {
      if (operand.reads)
        sources.push_back(operand.regs);
      if (isScalarResult(operand))
        results.push_back(operand.regs);
    }
    auto isWord = [](RegRange range) { return range.count == 1; };
    bool isSimple = instruction.kind() == Kind::Salu && sources.size() <= 1 && !results.empty() &&
                    std::ranges::all_of(sources, isWord) && std::ranges::all_of(results, isWord) &&
                    resultsFor(instruction.desc->meaning, 0);
    Values input = isSimple && !sources.empty() ? of(sources[0].first) : 1;
    auto isChanged = [&](int r) {
      return instruction.kind() == Kind::Call || instruction.writes({r, 1});
    };
    if (instruction.kind() == Kind::Call)
      known.clear();
    for (RegRange range : results)
      known.erase(known.lower_bound(range.first), known.lower_bound(range.end()));
    if (scc && (isChanged(reg::Scc) || isChanged(scc->r)))
      scc.reset();
    if (isSimple && results[0].first != reg::Scc)
      compute(*instruction.desc, results[0].first, input);
    else if (isSimple && !sources.empty())
      compare(*instruction.desc, sources[0].first);
  }

  void compute(const InstructionDesc &desc, int result, Values input) {
    if (input >> Large != 0)
      return;
    Values values = 0;
    for (uint32_t value = 0; value < Large; ++value)
      if ((input >> value & 1) != 0)
        values |= Values{1} << classOf(resultsFor(desc.meaning, value)->front());
    known[result] = values;
  }

  /// Against a small constant, one member of a class speaks for all.
  void compare(const InstructionDesc &desc, int r) {
    auto isSmall = [](const Argument &a) {
      return a.type == Argument::Type::Register || (a.value >= 0 && a.value < Large);
    };
    if (!desc.mnemonic.starts_with("s_cmp") || !std::ranges::all_of(desc.arguments, isSmall))
      return;
    scc = {r, 0};
    for (int value = 0; value <= Negative; ++value)
      scc->holds |=
          Values{resultsFor(desc.meaning, value == Negative ? UINT32_MAX : value)->front() & 1}
          << value;
  }
};

using State = std::map<Ages, Scalars>;

bool add(State &state, Ages age, const Scalars &scalars) {
  auto [entry, added] = state.try_emplace(age, scalars);
  return added || entry->second.join(scalars);
}

Ages ageAfter(Ages age, const InstructionDesc &desc, bool isLoad) {
  land(age, desc.kind() == Kind::Call ? FullWait : desc.waits());
  growOlder(age, desc);
  return isLoad ? agesAtIssue(desc) : age;
}

Exposure exposureAt(Ages age) {
  if (age == Complete)
    return Exposure::None;
  bool isForced = std::ranges::all_of(
      AllCounters, [&](Counter c) { return age[c] == Landed || age[c] >= NoWait[c]; });
  return isForced ? Exposure::BehindFullCounter : Exposure::Pending;
}

} // namespace

std::vector<Exposure> exposuresTo(const Cfg &cfg, int load) {
  std::vector<Exposure> exposures(cfg.code.size(), Exposure::None);
  std::vector<State> states(cfg.blocks.size());
  states[0][Complete];
  for (std::set<int> ranks{0}; !ranks.empty();) {
    int id = cfg.order[ranks.extract(ranks.begin()).value()];
    const Block &block = cfg.blocks[id];
    for (auto [ageAtStart, scalars] : State(states[id])) {
      Ages age = ageAtStart;
      for (int i = block.begin; i < block.end; ++i) {
        exposures[i] = std::max(exposures[i], exposureAt(age));
        age = ageAfter(age, *cfg.code[i].desc, i == load);
        scalars.step(cfg.code[i]);
      }
      for (int next : block.successors) {
        const BranchForm &branch = cfg.code[block.end - 1].desc->branch();
        bool isTaken = cfg.blocks[next].begin != block.end;
        Scalars onEdge = scalars;
        bool decides = branch.condition == Condition::Scc && block.successors.size() == 2;
        if ((!decides || onEdge.assumeScc(isTaken != branch.takenIfZero)) &&
            add(states[next], age, onEdge))
          ranks.insert(cfg.rank[next]);
      }
    }
  }
  return exposures;
}

} // namespace gcnweave
