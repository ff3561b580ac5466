// Assembly as other tools print it, made readable for LLVM 22's parser. Every offset is kept, so
// that messages and edits fit the user's own text.
#pragma once

#include "mc/listing.h"

namespace gcnweave {

class Dialect {
public:
  explicit Dialect(const Source &source);

  /// Puts back the names that `text` has stand-ins for, and marks the labels that start functions.
  void restore(Listing &listing) const;

  std::string text;

private:
  void blank(Span span);
  void readListingLine(Span span);
  void replaceDemangledNames(const std::set<std::string> &names);
  void dropDefaultSelections();

  /// By stand-in.
  std::map<std::string, std::string> demangledNames;
  /// The symbols of an `llvm-objdump` listing, which does not say which are functions.
  std::set<std::string> listedSymbols;
};

} // namespace gcnweave
