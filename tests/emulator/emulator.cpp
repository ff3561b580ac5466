#include "emulator/numbers.h"
#include "emulator/wave.h"

#include <algorithm>
#include <ranges>

namespace emulator {
namespace {

constexpr int MostStepsBetweenBarriers = 400'000;
constexpr int MostBarriers = 5000;

void drain(std::deque<std::function<void()>> &queue, size_t left) {
  for (; queue.size() > left; queue.pop_front())
    queue.front()();
}

void wait(Wave &wave, int vmcnt, int lgkmcnt) {
  drain(wave.ldsQueue, lgkmcnt == 15 ? SIZE_MAX : lgkmcnt);
  drain(wave.scalarQueue, lgkmcnt == 0 ? 0 : SIZE_MAX);
  drain(wave.memoryQueue, vmcnt == 63 ? SIZE_MAX : vmcnt);
}

bool isTaken(const Wave &wave, const Instruction &branch) {
  const std::string &name = branch.name;
  if (name == "s_branch")
    return true;
  bool set = has(name, "scc") ? wave.scc : wave.pair(has(name, "vcc") ? Vcc : Exec) != 0;
  return set == (name.ends_with("1") || name.ends_with("nz"));
}

void runToBarrier(Wave &wave) {
  for (int steps = 0; !wave.ended; ++steps) {
    if (steps > MostStepsBetweenBarriers || wave.pc >= wave.program.code.size())
      throw Fault("the wave does not end");
    const Instruction &instruction = wave.program.code[wave.pc++];
    const std::string &name = instruction.name;
    if (name == "s_barrier")
      return;
    if (name == "s_endpgm") {
      wait(wave, 0, 0);
      wave.ended = true;
    } else if (name == "s_waitcnt") {
      wait(wave, instruction.number("vmcnt", 63), instruction.number("lgkmcnt", 15));
    } else if (has(name, "branch")) {
      wave.pc = isTaken(wave, instruction) ? wave.program.labels.at(instruction.operands[0].word)
                                           : wave.pc;
    } else if (name.starts_with("v_mfma")) {
      runMatrix(wave, instruction);
    } else if (name.starts_with("v_")) {
      runVector(wave, instruction);
    } else if (!name.starts_with("s_") || name.starts_with("s_load")) {
      runMemory(wave, instruction);
    } else if (name != "s_nop" && name != "s_setprio") {
      runScalar(wave, instruction);
    }
  }
}

void runGroup(const Program &program, const Launch &launch, Memory &memory, Timing timing,
              uint64_t arguments, std::array<int, 3> group) {
  std::map<std::string, int> fields = program.descriptors.at(launch.kernel);
  std::vector<std::byte> lds(fields["group_segment_fixed_size"] + launch.dynamicLds,
                             std::byte{0x5a});
  bool unified = program.target > "gfx908";
  int granule = unified ? 8 : 4,
      total = (fields["next_free_vgpr"] + granule - 1) / granule * granule;
  int vgprs = unified ? std::min(fields["accum_offset"], total) : total;
  int threads = launch.threads[0] * launch.threads[1];

  std::deque<Wave> waves;
  for (int first = 0; first < threads; first += Lanes) {
    Wave &wave = waves.emplace_back(
        Wave{program, memory, lds, timing, vgprs, unified ? total - vgprs : total});
    wave.pc = program.labels.at(launch.kernel);
    // Each register starts with its own rubbish, so that reading the wrong one shows.
    for (uint32_t r = 0; r < wave.vectors.size(); ++r)
      wave.vectors[r].fill(0x3c010203 + r * 0x10101);
    for (int lane = 0; lane < Lanes; ++lane) {
      uint32_t x = (first + lane) % launch.threads[0], y = (first + lane) / launch.threads[0];
      wave.vectors[0][lane] = unified ? x | y << 10 : x;
      if (!unified && fields["system_vgpr_workitem_id"] > 0)
        wave.vectors[1][lane] = y;
    }
    auto setPair = [&](int index, uint64_t value) {
      wave.write({Operand::Type::Scalar, index, 2}, value);
    };
    setPair(Exec, ~uint64_t{0} >> std::max(0, first + Lanes - threads));
    int pointer = 4 * fields["user_sgpr_private_segment_buffer"] +
                  2 * fields["user_sgpr_dispatch_ptr"] + 2 * fields["user_sgpr_queue_ptr"];
    setPair(pointer, arguments);
    int next = std::max(fields["user_sgpr_count"], pointer + 2);
    for (int axis = 0; axis < 3; ++axis)
      if (axis == 0 || fields[std::string("system_sgpr_workgroup_id_") + "xyz"[axis]] != 0)
        wave.scalars[next++] = group[axis];
  }
  for (int barriers = 0; !std::ranges::all_of(waves, &Wave::ended); ++barriers) {
    if (barriers > MostBarriers)
      throw Fault("the workgroup does not end");
    for (size_t i = 0; i < waves.size(); ++i)
      runToBarrier(waves[timing.lastWaveFirst ? waves.size() - 1 - i : i]);
  }
}

} // namespace

std::byte *Memory::at(uint64_t address, size_t bytes) {
  uint64_t buffer = (address >> 32) - 1, offset = (address & 0xffffffff) - Offset;
  if (buffer >= buffers.size() || offset > buffers[buffer].size() ||
      bytes > buffers[buffer].size() - offset)
    throw Fault("an access outside every buffer");
  return buffers[buffer].data() + offset;
}

PerLane<uint32_t> &Wave::vector(int index) {
  if (index < FirstAgpr ? index >= vgprs : index - FirstAgpr >= agprs)
    throw Fault("a register that the descriptor does not allocate");
  return vectors[index];
}

uint64_t Wave::read(const Operand &operand, int lane) {
  switch (operand.type) {
  case Operand::Type::Vector:
    return vector(operand.index)[lane] |
           (operand.count > 1 ? uint64_t{vector(operand.index + 1)[lane]} << 32 : 0);
  case Operand::Type::Scalar:
    return operand.count > 1 ? pair(operand.index) : scalars[operand.index];
  case Operand::Type::Real:
    return fromFloat(static_cast<float>(operand.real));
  default:
    if (operand.type == Operand::Type::Word && operand.word != "off")
      throw Unsupported("the emulator does not know the operand " + operand.word);
    return operand.integer;
  }
}

void Wave::write(const Operand &operand, uint64_t value, int lane) {
  for (int i = 0; i < operand.count; ++i, value >>= 32)
    (operand.type == Operand::Type::Vector ? vector(operand.index + i)[lane]
                                           : scalars[operand.index + i]) =
        static_cast<uint32_t>(value);
}

Memory run(const Program &program, const Launch &launch, Memory memory, Timing timing) {
  std::vector<uint32_t> arguments = launch.arguments;
  arguments.resize(arguments.size() + 128); // Compilers load past the last argument.
  uint64_t address = memory.add(arguments);
  for (int z = 0; z < launch.grid[2]; ++z)
    for (int y = 0; y < launch.grid[1]; ++y)
      for (int x = 0; x < launch.grid[0]; ++x)
        runGroup(program, launch, memory, timing, address, {x, y, z});
  return memory;
}

} // namespace emulator
