#include "wrapper/bitcode.h"

#include "support/files.h"

#include <filesystem>
#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Bitstream/BitstreamReader.h>
#include <llvm/Object/Archive.h>
#include <set>

namespace gcnweave {
namespace {

enum class Member : uint8_t { Other, FullModule, ThinModule };

/// LLVM's own test is the same, but would bring the whole IR library into the program.
Member classify(llvm::StringRef bytes) {
  constexpr llvm::StringRef Magic = "BC\xC0\xDE";
  if (!bytes.consume_front(Magic))
    return Member::Other;
  llvm::BitstreamCursor cursor(bytes);
  while (std::optional entry = llvm::expectedToOptional(cursor.advance())) {
    if (entry->Kind == llvm::BitstreamEntry::EndBlock)
      return Member::FullModule;
    if (entry->Kind == llvm::BitstreamEntry::Error)
      break;
    if (entry->Kind == llvm::BitstreamEntry::SubBlock &&
        entry->ID == llvm::bitc::GLOBALVAL_SUMMARY_BLOCK_ID)
      return Member::ThinModule;
    if (llvm::errorToBool(
            entry->Kind == llvm::BitstreamEntry::Record ? cursor.skipRecord(entry->ID).takeError()
            : entry->ID == llvm::bitc::MODULE_BLOCK_ID  ? cursor.EnterSubBlock(entry->ID)
                                                        : cursor.SkipBlock()))
      break;
  }
  return Member::Other;
}

std::set<Member> membersOf(const std::string &path) {
  if (std::error_code absent; !std::filesystem::is_regular_file(path, absent))
    return {};
  Contents file(path);
  auto archive = llvm::expectedToOptional(llvm::object::Archive::create({file.bytes(), path}));
  if (!archive)
    return {classify(file.bytes())};
  std::set<Member> members;
  llvm::Error failure = llvm::Error::success();
  for (const llvm::object::Archive::Child &child : (*archive)->children(failure))
    members.insert(classify(llvm::expectedToOptional(child.getBuffer()).value_or("")));
  if (llvm::errorToBool(std::move(failure)))
    members.insert(Member::Other);
  return members;
}

} // namespace

bool isMergedByLinker(const std::string &path) {
  return membersOf(path) == std::set{Member::FullModule};
}

bool holdsThinModule(const std::string &path) {
  return membersOf(path).contains(Member::ThinModule);
}

} // namespace gcnweave
