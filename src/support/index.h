// Indices that say what they count, so that one kind cannot be passed for another.
#pragma once

#include <compare>
#include <ranges>
#include <vector>

namespace gcnweave {

/// `Id` is an `enum class` over `int` with no enumerators.
template <class Id> constexpr int indexOf(Id id) { return static_cast<int>(id); }

template <class Id> auto idsBelow(size_t count) {
  return std::views::iota(0, static_cast<int>(count)) |
         std::views::transform([](int index) { return Id{index}; });
}

template <class Id, class Item> class IndexedVector {
public:
  IndexedVector() = default;
  explicit IndexedVector(size_t size, const Item &item = {}) : items(size, item) {}

  decltype(auto) operator[](Id id) { return items[indexOf(id)]; }
  decltype(auto) operator[](Id id) const { return items[indexOf(id)]; }
  Id add(Item item) {
    items.push_back(std::move(item));
    return last();
  }
  void fill(const Item &item) { items.assign(items.size(), item); }

  size_t size() const { return items.size(); }
  Id last() const { return Id{static_cast<int>(items.size()) - 1}; }
  auto ids() const { return idsBelow<Id>(items.size()); }
  auto begin() { return items.begin(); }
  auto end() { return items.end(); }
  auto begin() const { return items.begin(); }
  auto end() const { return items.end(); }
  bool operator==(const IndexedVector &) const = default;

private:
  std::vector<Item> items;
};

} // namespace gcnweave
