#include "wrapper/fallbacks.h"

#include "support/files.h"

#include <filesystem>
#include <sysexits.h>

namespace gcnweave {
namespace {

/// A folder in which the copies leave these files for each other.
constexpr const char *MailboxVariable = "GCNWEAVE_MAILBOX", *FellBack = "/fell-back",
                     *Built = "/built";

} // namespace

int runCache(const Command &cached) {
  TemporaryFolder mailbox;
  setenv(MailboxVariable, mailbox.path().c_str(), /*replace=*/1);
  int status = run(cached, {.captureOutput = false, .captureErrors = false}).status;
  return status == EX_TEMPFAIL && std::filesystem::exists(mailbox.path() + Built) ? 0 : status;
}

bool isBelowCache() { return !environmentValue(MailboxVariable).empty(); }

void noteFallback() {
  if (isBelowCache())
    writeFile(environmentValue(MailboxVariable) + FellBack, "");
}

int statusForCache(int status) {
  std::string mailbox = environmentValue(MailboxVariable);
  if (status != 0 || !isBelowCache() || !std::filesystem::exists(mailbox + FellBack))
    return status;
  writeFile(mailbox + Built, "");
  return EX_TEMPFAIL;
}

} // namespace gcnweave
