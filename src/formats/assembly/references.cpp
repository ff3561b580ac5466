#include "formats/assembly/references.h"

#include "support/text.h"

#include <llvm/ADT/StringExtras.h>

namespace gcnweave {
namespace {

bool isInSymbol(char c) { return llvm::isAlnum(c) || c == '_' || c == '.' || c == '$'; }

/// Takes a quoted name, or one without quotes, off the front.
std::string takeSymbol(llvm::StringRef &text) {
  if (!text.consume_front("\"")) {
    llvm::StringRef name = text.take_while(isInSymbol);
    text = text.drop_front(name.size());
    return name.str();
  }
  auto [name, rest] = text.split('"');
  text = rest;
  return name.str();
}

/// The addends of the usual address sequence make up for the distance to its `s_getpc_b64`.
void skipRelocation(llvm::StringRef &text) {
  for (const char *relative : {"@rel32", "@gotpcrel32"})
    for (const char *half : {"@lo+4", "@hi+12", "@hi+4"})
      if (text.consume_front(std::string(relative) + half))
        return;
  while (text.consume_front("@"))
    text = text.drop_while(isInSymbol);
}

} // namespace

SymbolReferences referencesIn(std::string_view expression) {
  SymbolReferences found;
  bool followsSymbol = false, hasNumber = false, hasOperator = false;
  auto endItem = [&] {
    found.isDisplaced = found.isDisplaced || (followsSymbol && hasNumber && hasOperator);
    followsSymbol = hasNumber = hasOperator = false;
  };
  for (llvm::StringRef text = expression; !text.empty();) {
    if (llvm::isDigit(text.front())) {
      hasNumber = true;
      text = text.drop_while(isInSymbol);
    } else if (isInSymbol(text.front()) || text.front() == '"') {
      found.symbols.push_back(takeSymbol(text));
      followsSymbol = true;
      hasOperator = hasOperator || text.starts_with("@");
      skipRelocation(text);
    } else {
      hasOperator = hasOperator || text.front() == '+' || text.front() == '-';
      if (text.front() == ',')
        endItem();
      text = text.drop_front();
    }
  }
  endItem();
  return found;
}

SymbolReferences referencesIn(const Instruction &instruction) {
  std::vector<std::string> expressions;
  if (instruction.desc->symbolUse != SymbolUse::None)
    for (const Argument &argument : instruction.desc->arguments)
      expressions.push_back(argument.name);
  return referencesIn(join(expressions, ","));
}

} // namespace gcnweave
