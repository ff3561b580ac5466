#include "model/steps.h"

namespace gcnweave {

int Fetch::penaltyOf(const InstructionDesc &desc, int address) {
  run = desc.kind() == Kind::Valu && desc.size() > WordBytes ? run + 1 : 0;
  bool crosses = address % FetchBytes + desc.size() > FetchBytes;
  return crosses && run >= costs.fetchRun ? costs.fetchCrossing : 0;
}

void StepList::add(const Instruction &instruction, int address, bool taken, AccessShape shape) {
  int branching = taken ? std::max(0, costs.takenBranch - IssueCycles) : 0;
  steps.push_back({costs.of(instruction, shape), instruction.desc,
                   branching + fetch.penaltyOf(*instruction.desc, address)});
}

std::vector<Step> stepsAlong(std::span<const Instruction> code, std::span<const int> path,
                             const Costs &costs, std::span<const AccessShape> shapes) {
  StepList list(costs);
  for (size_t place = 0; place < path.size(); ++place) {
    const Instruction &instruction = code[path[place]];
    bool taken = path[(place + 1) % path.size()] != path[place] + 1;
    list.add(instruction, instruction.address, taken,
             shapes.empty() ? AccessShape{} : shapes[place]);
  }
  return std::move(list.steps);
}

} // namespace gcnweave
