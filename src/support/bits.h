// A set of small numbers whose size is known at run time.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace gcnweave {

class Bits {
public:
  explicit Bits(int size = 0) : words((size + 63) / 64) {}

  bool has(int i) const { return (words[i / 64] >> (i % 64) & 1) != 0; }
  /// Adds [begin, end).
  void add(int begin, int end) {
    while (begin < end) {
      int count = std::min(end - begin, 64 - begin % 64);
      words[begin / 64] |= ~uint64_t{0} >> (64 - count) << (begin % 64);
      begin += count;
    }
  }
  void merge(const Bits &other) {
    for (size_t i = 0; i < words.size(); ++i)
      words[i] |= other.words[i];
  }
  void remove(const Bits &other) {
    for (size_t i = 0; i < words.size(); ++i)
      words[i] &= ~other.words[i];
  }
  int count() const {
    int sum = 0;
    for (uint64_t word : words)
      sum += std::popcount(word);
    return sum;
  }
  /// The least member that is at least `begin`, or a number past all.
  int firstFrom(int begin) const {
    for (size_t i = begin / 64; i < words.size(); ++i) {
      uint64_t word = i == size_t(begin / 64) ? words[i] >> (begin % 64) << (begin % 64) : words[i];
      if (word != 0)
        return static_cast<int>(i) * 64 + std::countr_zero(word);
    }
    return static_cast<int>(words.size()) * 64;
  }
  /// Calls `visit` with the start of each run of members and 1, and with its end and -1.
  template <class Visit> void forEachBound(Visit visit) const {
    uint64_t carry = 0;
    for (size_t i = 0; i < words.size(); carry = words[i++] >> 63)
      for (uint64_t bounds = words[i] ^ (words[i] << 1 | carry); bounds != 0;
           bounds &= bounds - 1) {
        int at = static_cast<int>(i) * 64 + std::countr_zero(bounds);
        visit(at, has(at) ? 1 : -1);
      }
  }
  /// A member of both, looking from about `begin` on.
  std::optional<int> firstShared(const Bits &other, int begin = 0) const {
    for (size_t i = begin / 64; i < words.size(); ++i)
      if (uint64_t shared = words[i] & other.words[i]; shared != 0)
        return static_cast<int>(i) * 64 + std::countr_zero(shared);
    return std::nullopt;
  }
  bool meets(const Bits &other) const { return firstShared(other).has_value(); }

private:
  std::vector<uint64_t> words;
};

} // namespace gcnweave
