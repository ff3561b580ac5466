// A value for each register. A dataflow analysis keeps one file for each block, and most blocks
// change few registers, so copies share their pages until one is written.
#pragma once

#include "target/registers.h"

#include <array>
#include <memory>

namespace gcnweave {

template <class Value> class RegisterFile {
public:
  RegisterFile() { pages.fill(std::make_shared<Page>()); }

  const Value &operator[](int r) const { return (*pages[r / PageSize])[r % PageSize]; }

  void set(int r, Value value) {
    std::shared_ptr<Page> &page = pages[r / PageSize];
    if (page.use_count() > 1)
      page = std::make_shared<Page>(*page);
    (*page)[r % PageSize] = std::move(value);
  }

  /// If so, the two have the same value there.
  bool sharesWith(const RegisterFile &other, int r) const {
    return pages[r / PageSize] == other.pages[r / PageSize];
  }

private:
  static constexpr int PageSize = 16;
  using Page = std::array<Value, PageSize>;

  std::array<std::shared_ptr<Page>, (reg::Count + PageSize - 1) / PageSize> pages;
};

} // namespace gcnweave
