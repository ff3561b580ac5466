#include "formats/assembly/metadata.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/YAMLParser.h>

namespace gcnweave {
namespace {

constexpr int DeepestNesting = 32;

struct Walker {
  const Source &source;
  const char *base;
  uint32_t baseOffset;
  decltype(Metadata::scalars) &scalars;

  uint32_t offsetOf(llvm::SMLoc location) const {
    return baseOffset + static_cast<uint32_t>(location.getPointer() - base);
  }

  void walk(llvm::yaml::Node *node, const std::string &path, int depth) const {
    if (depth > DeepestNesting)
      throw InputError("syntax", "the metadata is nested too deeply", source.locate(baseOffset));
    llvm::SmallString<64> storage;
    if (auto *scalar = llvm::dyn_cast_or_null<llvm::yaml::ScalarNode>(node)) {
      uint32_t begin = offsetOf(scalar->getSourceRange().Start);
      auto length = static_cast<uint32_t>(scalar->getRawValue().rtrim().size());
      scalars[path] = {scalar->getValue(storage).str(), {begin, begin + length}};
    } else if (auto *list = llvm::dyn_cast_or_null<llvm::yaml::SequenceNode>(node)) {
      int index = 0;
      for (llvm::yaml::Node &item : *list)
        walk(&item, path + "." + std::to_string(index++), depth + 1);
    } else if (auto *map = llvm::dyn_cast_or_null<llvm::yaml::MappingNode>(node)) {
      for (llvm::yaml::KeyValueNode &entry : *map)
        if (auto *key = llvm::dyn_cast_or_null<llvm::yaml::ScalarNode>(entry.getKey()))
          walk(entry.getValue(), path + "/" + key->getValue(storage).str(), depth + 1);
    }
  }
};

/// The assembler drops its own comments before it reads the YAML.
std::string withoutComments(std::string_view block) {
  std::string text(block);
  char quote = 0;
  bool inComment = false;
  for (size_t i = 0; i < text.size(); ++i) {
    char &c = text[i];
    if (c == '\n' || c == '\r') {
      quote = 0;
      inComment = false;
    } else if (inComment || (quote == 0 && (c == ';' || text.compare(i, 2, "//") == 0))) {
      inComment = true;
      c = ' ';
    } else if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
      quote = c == quote ? '\0' : c;
    }
  }
  text.erase(text.find_last_not_of(" \t") + 1);
  return text;
}

} // namespace

Metadata::Metadata(const Source &source, std::span<const Span> blocks) {
  int number = 0;
  for (Span block : blocks) {
    std::string text = withoutComments(source.text(block));
    Walker walker{source, text.data(), block.begin, scalars};
    llvm::SourceMgr sources;
    std::optional<llvm::SMDiagnostic> failure;
    sources.setDiagHandler(
        [](const llvm::SMDiagnostic &message, void *first) {
          if (auto &slot = *static_cast<decltype(failure) *>(first); !slot)
            slot = message;
        },
        &failure);
    llvm::yaml::Stream stream(text, sources);
    walker.walk(stream.begin()->getRoot(), std::to_string(number++), 0);
    if (failure)
      throw InputError("syntax", "bad metadata: " + failure->getMessage().str(),
                       source.locate(walker.offsetOf(failure->getLoc())));
  }
  for (const auto &[path, scalar] : scalars) {
    llvm::StringRef entry = path, symbol = scalar.first;
    if (!entry.contains("/amdhsa.kernels.") || !entry.consume_back(".symbol"))
      continue;
    symbol.consume_back(".kd");
    arguments[symbol.str()] = readArguments(entry.str());
    KernelMetadata &kernel = kernels[symbol.str()];
    for (auto it = scalars.lower_bound(entry.str());
         it != scalars.end() && it->first.starts_with(entry); ++it)
      if (int64_t value = 0; !llvm::StringRef(it->second.first).getAsInteger(0, value))
        kernel[it->first.substr(entry.size())] = {value, it->second.second};
  }
}

std::vector<KernelArgument> Metadata::readArguments(const std::string &entry) const {
  std::vector<KernelArgument> found;
  while (true) {
    auto field = [&](const char *key) {
      auto scalar = scalars.find(entry + ".args." + std::to_string(found.size()) + "/" + key);
      return scalar == scalars.end() ? "" : scalar->second.first;
    };
    KernelArgument next{field(".name"), field(".value_kind"), field(".actual_access")};
    if (llvm::StringRef(field(".offset")).getAsInteger(0, next.offset) ||
        llvm::StringRef(field(".size")).getAsInteger(0, next.size))
      return found;
    found.push_back(std::move(next));
  }
}

std::span<const KernelArgument> Metadata::argumentsOf(const std::string &kernel) const {
  auto found = arguments.find(kernel);
  return found == arguments.end() ? std::span<const KernelArgument>() : found->second;
}

const KernelMetadata *Metadata::find(const std::string &kernel) const {
  auto found = kernels.find(kernel);
  return found == kernels.end() ? nullptr : &found->second;
}

} // namespace gcnweave
