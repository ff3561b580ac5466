// Operations are numbered in the order of the text. A buffer lives from its allocation to the last
// use of it or of a view of it, and to the end of any loop that uses it and does not allocate it.
#include "lint/triton_buffers.h"

#include "lint/mlir_types.h"
#include "support/text.h"

#include <llvm/Support/MathExtras.h>
#include <set>

namespace gcnweave {
namespace {

class Lifetimes {
public:
  explicit Lifetimes(const Source &source) : source(source) {}

  void visit(const MlirOperation &operation, const MlirOperation *parent) {
    int start = ++time;
    std::vector<std::string> operands = namesIn(operation.text, '%');
    Buffers used;
    for (const std::string &operand : operands)
      used.insert(viewed[operand].begin(), viewed[operand].end());
    for (size_t buffer : used)
      buffers[buffer].last = time;
    for (size_t i = 0; i < resultCount(operation); ++i)
      viewed[resultName(operation, i)].clear();
    passArguments(operation, operands);
    if (parent && operation.name.ends_with(".yield"))
      for (size_t i = 0; i < std::min(operands.size(), resultCount(*parent)); ++i)
        viewed[resultName(*parent, i)].merge(Buffers(viewed[operands[i]]));
    else if (operation.name.ends_with(".local_alloc"))
      allocate(operation);
    else if (!operation.results.empty() && operation.children.empty() && returnsView(operation))
      viewed[operation.results[0]] = used;
    for (const MlirOperation &child : operation.children)
      visit(child, &operation);
    if (isOneOf(operation.name, {"scf.for", "scf.while"}))
      for (Buffer &buffer : buffers)
        buffer.last = buffer.first < start && buffer.last >= start ? time : buffer.last;
  }

  std::vector<LdsAllocation> atPeak() const {
    std::vector<LdsAllocation> peak;
    uint64_t most = 0;
    for (const Buffer &newest : buffers) {
      std::vector<LdsAllocation> live;
      uint64_t total = 0;
      for (const Buffer &buffer : buffers)
        if (buffer.first <= newest.first && newest.first <= buffer.last)
          total = llvm::SaturatingAdd(total, live.emplace_back(buffer.allocation).bytes);
      if (total > most)
        std::tie(most, peak) = std::pair(total, live);
    }
    return peak;
  }

private:
  using Buffers = std::set<size_t>;
  struct Buffer {
    LdsAllocation allocation;
    int first, last;
  };

  static size_t resultCount(const MlirOperation &operation) {
    constexpr size_t Most = 4096;
    size_t colon =
        operation.results.size() == 1 ? operation.results[0].find(':') : std::string::npos;
    return colon == std::string::npos
               ? operation.results.size()
               : std::min<size_t>(std::strtoul(&operation.results[0][colon + 1], nullptr, 10),
                                  Most);
  }

  static std::string resultName(const MlirOperation &operation, size_t index) {
    size_t colon = operation.results[0].find(':');
    if (operation.results.size() > 1 || colon == std::string::npos)
      return operation.results[index];
    return operation.results[0].substr(0, colon) + "#" + std::to_string(index);
  }

  static bool returnsView(const MlirOperation &operation) {
    std::string_view text = operation.text;
    size_t arrow = text.rfind(" -> ");
    return containsAny(operation.name, {"memdesc", "select", ".trans"}) ||
           (arrow != std::string_view::npos && text.substr(arrow).starts_with(" -> !ttg.memdesc") &&
            !containsAny(operation.name, {"copy", "load", "store"}));
  }

  /// As in `iter_args(%carried = %first)`.
  void passArguments(const MlirOperation &operation, const std::vector<std::string> &operands) {
    for (size_t i = 0; !operation.children.empty() && i + 1 < operands.size(); ++i)
      if (contains(operation.text, operands[i] + " = " + operands[i + 1]))
        viewed[operands[i]] = viewed[operands[i + 1]];
  }

  void allocate(const MlirOperation &operation) {
    std::vector<SharedBuffer> types = sharedBuffersIn(operation.text);
    if (types.empty() || operation.results.empty())
      return;
    const std::string &type = types.back().type;
    viewed[operation.results[0]] = {buffers.size()};
    buffers.push_back({{type.substr(0, type.find(',')) + ">", types.back().bytes.value_or(0),
                        source.locate(operation.offset)},
                       time,
                       time});
  }

  const Source &source;
  std::vector<Buffer> buffers;
  /// By the name of a value.
  std::map<std::string, Buffers> viewed;
  int time = 0;
};

} // namespace

std::vector<LdsAllocation> buffersAtPeak(const MlirOperation &function, const Source &source) {
  Lifetimes lifetimes(source);
  lifetimes.visit(function, nullptr);
  return lifetimes.atPeak();
}

} // namespace gcnweave
