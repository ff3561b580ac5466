#include "support/source.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gcnweave {

Source::Source(std::string name, std::string text, std::optional<Origin> origin)
    : fileName(std::move(name)), bytes(std::move(text)), liftedFrom(std::move(origin)) {
  constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";
  lineStarts = {static_cast<uint32_t>(bytes.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0)};
  for (size_t i = 0; i + 1 < bytes.size(); ++i)
    if (bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n'))
      lineStarts.push_back(static_cast<uint32_t>(i + 1));
}

int Source::lineOf(uint32_t offset) const {
  offset = std::max(offset, contentBegin());
  return static_cast<int>(std::ranges::upper_bound(lineStarts, offset) - lineStarts.begin());
}

Span Source::lineSpan(int line) const {
  return {lineStarts[line - 1],
          line < lineCount() ? lineStarts[line] : static_cast<uint32_t>(bytes.size())};
}

std::string_view Source::lineText(int line) const {
  std::string_view whole = text(lineSpan(line));
  return whole.substr(0, whole.find_first_of("\r\n"));
}

Location Source::locate(uint32_t offset) const {
  offset = std::clamp(offset, contentBegin(), static_cast<uint32_t>(text().size()));
  int line = lineOf(offset);
  Location at{fileName, line, static_cast<int>(offset - lineStarts[line - 1]) + 1,
              std::string(lineText(line))};
  if (liftedFrom) {
    at.binary = liftedFrom->start;
    if (std::cmp_less_equal(line, liftedFrom->offsets.size()))
      at.binary->address += liftedFrom->offsets[line - 1];
  }
  return at;
}

std::string_view Source::newline() const {
  std::string_view ending = text(lineSpan(1)).substr(lineText(1).size());
  return ending.empty() ? "\n" : ending;
}

void rejectBinary(const Source &source) {
  const std::string &text = source.text();
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw InputError("input", "this is UTF-16 text; save it as UTF-8", {source.name(), 1});
  if (size_t zero = text.find('\0'); zero != std::string::npos)
    throw InputError("input", "this is a binary file, not text",
                     {source.name(), source.lineOf(zero)});
}

static void sortEdits(std::vector<TextEdit> &edits) {
  std::ranges::stable_sort(edits, {},
                           [](const TextEdit &e) { return std::tuple(e.span.begin, e.span.end); });
}

std::string applyEdits(std::string_view text, std::vector<TextEdit> edits) {
  sortEdits(edits);
  std::string result;
  size_t copied = 0;
  for (const TextEdit &edit : edits) {
    if (edit.span.begin < copied)
      throw std::logic_error("two edits overlap");
    result += text.substr(copied, edit.span.begin - copied);
    result += edit.replacement;
    copied = edit.span.end;
  }
  result += text.substr(copied);
  return result;
}

/// Each run of edits that touch each other in `between` becomes one.
std::vector<TextEdit> composeEdits(std::vector<TextEdit> first, std::string_view between,
                                   std::vector<TextEdit> second) {
  sortEdits(first);
  sortEdits(second);
  auto earlier = first.begin(), later = second.begin();
  // How much further on a place is in `between`, modulo 2^32.
  uint32_t shift = 0;
  auto nextEarlier = [&] {
    return earlier == first.end() ? UINT32_MAX : earlier->span.begin + shift;
  };
  auto nextLater = [&] { return later == second.end() ? UINT32_MAX : later->span.begin; };
  std::vector<TextEdit> composed;
  while (earlier != first.end() || later != second.end()) {
    uint32_t begin = std::min(nextEarlier(), nextLater()), end = begin, oldBegin = begin - shift;
    std::vector<TextEdit> within;
    while (std::min(nextEarlier(), nextLater()) <= end)
      if (nextEarlier() <= end) {
        auto length = static_cast<uint32_t>(earlier->replacement.size());
        end = std::max(end, nextEarlier() + length);
        shift += length - (earlier->span.end - earlier->span.begin);
        ++earlier;
      } else {
        end = std::max(end, later->span.end);
        within.push_back(
            {{later->span.begin - begin, later->span.end - begin}, std::move(later->replacement)});
        ++later;
      }
    composed.push_back({{oldBegin, end - shift},
                        applyEdits(between.substr(begin, end - begin), std::move(within))});
  }
  return composed;
}

} // namespace gcnweave
