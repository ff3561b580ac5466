// Every 32-bit register has one number, so that a tuple is a range and a set is a few words.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <ranges>
#include <string>

namespace gcnweave {

constexpr int WaveLanes = 64;
/// Of a register in one lane, of a scratch slot, and of the shortest instruction.
constexpr int WordBytes = 4;

namespace reg {
constexpr int BankSize = 256;
constexpr int Vgpr0 = 0;
constexpr int Agpr0 = 256;
/// Scalar registers follow their hardware encoding from here.
constexpr int Sgpr0 = 512;
constexpr int SgprCount = 102;
constexpr int FlatScratch = Sgpr0 + 102;
constexpr int Vcc = Sgpr0 + 106;
constexpr int Ttmp0 = Sgpr0 + 108;
constexpr int M0 = Sgpr0 + 124;
constexpr int Exec = Sgpr0 + 126;
constexpr int Scc = Sgpr0 + 128;
constexpr int Mode = Scc + 1;
constexpr int Count = Mode + 1;
/// Vector registers that the rewriter has yet to place.
constexpr int Virtual0 = 704;

constexpr bool isVgpr(int r) { return r < Agpr0; }
constexpr bool isAgpr(int r) { return r >= Agpr0 && r < Sgpr0; }
/// FLAT_SCRATCH, XNACK_MASK and the trap handler's registers.
constexpr bool isReserved(int r) { return (r >= FlatScratch && r < Vcc) || (r >= Ttmp0 && r < M0); }
constexpr bool isVirtual(int r) { return r >= Virtual0; }
constexpr bool isVector(int r) { return r < Sgpr0 || isVirtual(r); }
} // namespace reg

struct RegRange {
  int first = 0;
  int count = 1;

  int end() const { return first + count; }
  auto numbers() const { return std::views::iota(first, end()); }
  bool contains(int r) const { return r >= first && r < end(); }
  bool overlaps(RegRange other) const { return first < other.end() && other.first < end(); }
  bool operator==(const RegRange &) const = default;
};

constexpr RegRange AllSgprs{reg::Sgpr0, reg::SgprCount};
constexpr RegRange ExecPair{reg::Exec, 2};
constexpr RegRange VccPair{reg::Vcc, 2};

/// As the assembler writes it: `v3`, `a[0:15]`, `vcc`. Virtual registers are `%3`.
std::string registerName(RegRange range);

/// A set of physical registers.
class RegSet {
public:
  static RegSet of(RegRange range) {
    RegSet set;
    set.add(range);
    return set;
  }
  static RegSet all() { return of({0, reg::Count}); }

  bool has(int r) const { return (words[r / 64] >> (r % 64) & 1) != 0; }
  bool hasAny(RegRange range) const {
    for (int r = range.first; r < range.end(); ++r)
      if (has(r))
        return true;
    return false;
  }
  void add(RegRange range) {
    for (int r = range.first; r < range.end(); ++r)
      words[r / 64] |= uint64_t{1} << (r % 64);
  }
  void remove(RegRange range) {
    for (int r = range.first; r < range.end(); ++r)
      words[r / 64] &= ~(uint64_t{1} << (r % 64));
  }
  /// Returns whether this set grew.
  bool merge(const RegSet &other) {
    RegSet old = *this;
    for (size_t i = 0; i < words.size(); ++i)
      words[i] |= other.words[i];
    return old != *this;
  }
  /// Returns whether this set shrank.
  bool intersect(const RegSet &other) {
    RegSet old = *this;
    for (size_t i = 0; i < words.size(); ++i)
      words[i] &= other.words[i];
    return old != *this;
  }
  bool operator==(const RegSet &) const = default;

private:
  std::array<uint64_t, reg::Virtual0 / 64> words{};
};

} // namespace gcnweave
