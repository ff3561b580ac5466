// Loads and stores. An access takes its addresses and data when it is issued, and touches memory
// and its destination when it lands.
#include "emulator/wave.h"

#include <algorithm>

namespace emulator {
namespace {

/// For each lane, where each of its pieces lies; null for a piece that is out of bounds.
struct Access {
  uint64_t lanes = 0;
  int pieceBytes = 4;
  PerLane<std::vector<std::byte *>> places;
};

int bytesOf(const std::string &name) {
  if (has(name, "dword"))
    return std::isdigit(name.back()) != 0 ? 4 * std::stoi(name.substr(name.rfind('x') + 1)) : 4;
  if (has(name, "short") || has(name, "byte"))
    return has(name, "short") ? 2 : 1;
  return std::stoi(name.substr(name.find('_', 3) + 2)) / 8;
}

void issue(std::deque<std::function<void()>> &queue, bool late, std::function<void()> effect) {
  if (!late)
    std::exchange(effect, [] {})();
  queue.push_back(std::move(effect));
}

template <class Locate> Access accessOf(const Wave &wave, int bytes, int repeats, Locate locate) {
  Access access{wave.pair(Exec), std::min(bytes, 4)};
  for (int lane = 0; lane < Lanes; ++lane)
    for (int n = 0; wave.isOn(lane) && n < repeats; ++n)
      for (int at = 0; at < bytes; at += 4)
        access.places[lane].push_back(locate(lane, n, at, access.pieceBytes));
  return access;
}

std::byte *inLds(Wave &wave, uint32_t address, int bytes) {
  return uint64_t{address} + bytes <= wave.lds.size() ? &wave.lds[address] : nullptr;
}

uint32_t fetch(const std::byte *place, int bytes) {
  uint32_t value = 0;
  if (place)
    std::memcpy(&value, place, bytes);
  return value;
}

std::function<void()> load(Wave &wave, const Instruction &in, Access access) {
  bool isSigned = has(in.name, "_sbyte") || has(in.name, "_sshort") || has(in.name, "read_i");
  return [&wave, &in, isSigned, access = std::move(access)] {
    for (int lane = 0; lane < Lanes; ++lane)
      for (int n = 0; n < std::ssize(access.places[lane]); ++n) {
        uint32_t value = fetch(access.places[lane][n], access.pieceBytes);
        int unused = isSigned ? 32 - 8 * access.pieceBytes : 0;
        uint32_t &target = wave.vector(in.operands[0].index + n)[lane];
        if (has(in.name, "d16"))
          target = in.name.ends_with("hi") ? (target & 0xffff) | value << 16
                                           : (target & 0xffff0000) | value;
        else
          target = static_cast<int32_t>(value << unused) >> unused;
      }
  };
}

/// Each 16 lanes read a 4 x 16 matrix of halves, a quarter row each, and get a column each.
std::function<void()> loadTransposed(Wave &wave, const Instruction &in, Access access) {
  if (in.name != "ds_read_b64_tr_b16" || ~access.lanes != 0)
    unsupported(in);
  return [&wave, &in, access = std::move(access)] {
    for (int lane = 0; lane < Lanes; ++lane) {
      uint64_t column = 0;
      for (int row = 0; row < 4; ++row) {
        uint32_t pair =
            fetch(access.places[lane / 16 * 16 + row * 4 + lane % 16 / 4][lane % 4 / 2], 4);
        column |= uint64_t{pair >> (lane % 2 * 16) & 0xffff} << (16 * row);
      }
      wave.write(in.operands[0], column, lane);
    }
  };
}

std::function<void()> store(Wave &wave, const Instruction &in, std::span<const Operand> sources,
                            Access access) {
  std::vector<PerLane<uint32_t>> data;
  for (const Operand &source : sources)
    for (int n = 0; n < source.count; ++n)
      data.push_back(wave.vector(source.index + n));
  int shift = in.name.ends_with("d16_hi") ? 16 : 0;
  return [shift, data = std::move(data), access = std::move(access)] {
    for (int lane = 0; lane < Lanes; ++lane)
      for (size_t n = 0; n < access.places[lane].size(); ++n)
        if (uint32_t value = data[n][lane] >> shift; access.places[lane][n])
          std::memcpy(access.places[lane][n], &value, access.pieceBytes);
  };
}

/// The lane whose data a permute or a swizzle brings to `lane`.
int sourceLane(Wave &wave, const Instruction &in, int lane) {
  if (in.name == "ds_bpermute_b32")
    return static_cast<int>((wave.read(in.operands[1], lane) + in.number("offset")) / 4 % Lanes);
  // Neighbouring groups of that many lanes change places.
  constexpr std::string_view Swap = "swizzle(SWAP,";
  if (!in.has("offset") || !in.modifiers.at("offset").starts_with(Swap))
    unsupported(in);
  return lane ^ std::stoi(in.modifiers.at("offset").substr(Swap.size()));
}

std::function<void()> permute(Wave &wave, const Instruction &in) {
  PerLane<uint32_t> values{};
  for (int lane = 0; lane < Lanes; ++lane) {
    int from = sourceLane(wave, in, lane);
    values[lane] = wave.isOn(from) ? wave.vector(in.operands.back().index)[from] : 0;
  }
  return [&wave, &in, values, lanes = wave.pair(Exec)] {
    for (int lane = 0; lane < Lanes; ++lane)
      if ((lanes >> lane & 1) != 0)
        wave.write(in.operands[0], values[lane], lane);
  };
}

std::function<void()> ldsAccess(Wave &wave, const Instruction &in) {
  bool reads = in.name.starts_with("ds_read"),
       twice = has(in.name, "read2") || has(in.name, "write2");
  if (in.name == "ds_bpermute_b32" || in.name == "ds_swizzle_b32")
    return permute(wave, in);
  if (!reads && !in.name.starts_with("ds_write"))
    unsupported(in);
  int bytes = bytesOf(in.name), stride = bytes * (has(in.name, "st64") ? 64 : 1);
  std::array offsets = {twice ? in.number("offset0") * stride : in.number("offset"),
                        in.number("offset1") * stride};
  Access access = accessOf(wave, bytes, twice ? 2 : 1, [&](int lane, int n, int at, int size) {
    return inLds(wave, wave.read(in.operands[reads ? 1 : 0], lane) + offsets[n] + at, size);
  });
  if (!reads)
    return store(wave, in, std::span(in.operands).subspan(1), std::move(access));
  return has(in.name, "_tr_") ? loadTransposed(wave, in, std::move(access))
                              : load(wave, in, std::move(access));
}

std::function<void()> vectorAccess(Wave &wave, const Instruction &in) {
  bool stores = has(in.name, "_store_"), direct = has(in.name, "_lds_") || in.has("lds");
  bool buffer = in.name.starts_with("buffer_"), scratch = in.name.starts_with("scratch_");
  if ((!stores && !has(in.name, "_load_")) || in.has("idxen") || in.name.starts_with("tbuffer_"))
    unsupported(in);
  size_t addressAt = direct || (stores && !buffer) ? 0 : 1;
  const Operand &address = in.operands[addressAt],
                &base = buffer ? in.operands[addressAt + 1] : in.operands.back();
  int bytes = bytesOf(in.name), immediate = in.number("offset");
  Access access = accessOf(wave, bytes, 1, [&](int lane, int, int at, int size) -> std::byte * {
    uint64_t offset = wave.read(address, lane) + immediate + at;
    if (scratch) {
      constexpr size_t ScratchBytes = 4096;
      wave.scratch[lane].resize(ScratchBytes);
      if (offset += wave.read(base); offset > ScratchBytes - size)
        throw Fault("an access outside scratch");
      return &wave.scratch[lane][offset];
    }
    if (!buffer)
      return wave.memory.at((in.name.starts_with("flat_") ? 0 : wave.read(base)) + offset, size);
    if (offset + size > wave.scalars[base.index + 2])
      return nullptr;
    return wave.memory.at(
        (wave.read(base) & 0xffffffffffff) + offset + wave.read(in.operands.back()), size);
  });
  if (stores)
    return store(wave, in, std::span(in.operands).subspan(buffer ? 0 : 1, 1), std::move(access));
  if (!direct)
    return load(wave, in, std::move(access));
  return [&wave, bytes, first = wave.scalars[M0] + immediate, access = std::move(access)] {
    for (int lane = 0; lane < Lanes; ++lane)
      for (int n = 0; n < std::ssize(access.places[lane]); ++n)
        if (std::byte *place = inLds(wave, first + lane * (bytes > 4 ? 16 : 4) + 4 * n, 4)) {
          uint32_t value = fetch(access.places[lane][n], access.pieceBytes);
          std::memcpy(place, &value, 4);
        }
  };
}

} // namespace

void runMemory(Wave &wave, const Instruction &in) {
  if (in.name.starts_with("ds_")) {
    issue(wave.ldsQueue, wave.timing.lateLds, ldsAccess(wave, in));
  } else if (in.name.starts_with("s_")) {
    size_t bytes = bytesOf(in.name);
    const std::byte *place = wave.memory.at(
        wave.read(in.operands[1]) + wave.read(in.operands[2]) + in.number("offset"), bytes);
    issue(wave.scalarQueue, wave.timing.lateMemory, [&wave, &in, place, bytes] {
      std::memcpy(&wave.scalars[in.operands[0].index], place, bytes);
    });
  } else {
    bool prompt = wave.timing.promptLoads && has(in.name, "_load");
    if (prompt)
      for (std::function<void()> &earlier : wave.memoryQueue)
        std::exchange(earlier, [] {})();
    issue(wave.memoryQueue, wave.timing.lateMemory && !prompt, vectorAccess(wave, in));
  }
}

} // namespace emulator
