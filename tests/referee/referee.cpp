#include "referee/referee.h"

#include "referee/mir.h"
#include "support/files.h"
#include "support/process.h"
#include "support/text.h"

#include <array>
#include <sstream>
#include <utility>

namespace referee {
namespace {

using gcnweave::contains;

std::array<int, 2> countsOf(const std::string &wait) {
  int bits = std::stoi(wait.substr(wait.find("S_WAITCNT") + 9));
  return {(bits & 0xf) | (bits >> 10 & 0x30), bits >> 8 & 0xf};
}

void collect(const Mir &mir, const std::string &pass, Requests &requests) {
  gcnweave::TemporaryFolder folder;
  gcnweave::writeFile(folder / "in.mir", mir.text);
  gcnweave::Finished llc =
      gcnweave::run({"llc-22", "-mtriple=amdgcn-amd-amdhsa", "-mcpu=" + mir.cpu,
                     mir.xnackOff ? "-mattr=-xnack" : "-mattr=+xnack", "-run-pass=" + pass,
                     folder / "in.mir", "-o", "-"});
  if (llc.status != 0)
    throw std::logic_error(
        "llc failed: " +
        llc.errors.substr(contains(llc.errors, "*** Bad") ? llc.errors.find("*** Bad") : 0, 500));
  std::istringstream lines(llc.output);
  std::vector<std::string> wanted;
  constexpr std::array<int, 2> NoWait = {63, 15};
  // Since the last instruction. LLVM may ask just ahead of a label whose own wait grants it.
  std::array<int, 2> granted = NoWait, asked = NoWait;
  for (std::string line; std::getline(lines, line);) {
    size_t at = line.find("debug-instr-number ");
    size_t number = at == std::string::npos ? 0 : std::stoul(line.substr(at + 19));
    if (contains(line, "S_WAITCNT")) {
      // LLVM merges a run of waits into its first.
      for (size_t i = number - 1; number > 0 && mir.instructions[i].starts_with("S_WAITCNT"); ++i)
        for (int counter : {0, 1})
          granted[counter] = std::min(granted[counter], countsOf(mir.instructions[i])[counter]);
      for (int counter : {0, 1})
        asked[counter] = std::min(asked[counter], countsOf(line)[counter]);
    } else if (number == 0 && contains(line, "S_NOP")) {
      wanted.push_back(std::string(gcnweave::trim(line)));
    } else if (number > 0 && !contains(line, "S_NOP")) {
      for (int counter : {0, 1})
        if (asked[counter] < granted[counter])
          wanted.emplace_back(counter == 0 ? "vmcnt" : "lgkmcnt");
      for (const std::string &what : std::exchange(wanted, {}))
        requests.insert(what + " before " + mir.instructions[number - 1]);
      granted = asked = NoWait;
    }
  }
}

} // namespace

Requests requestsFor(const std::string &assembly) {
  Mir mir = toMir(assembly);
  Requests requests;
  collect(mir, "post-RA-hazard-rec", requests);
  collect(mir, "si-insert-waitcnts", requests);
  return requests;
}

std::vector<std::string> objections(const Requests &original, const std::string &after) {
  std::vector<std::string> added;
  for (const std::string &request : requestsFor(after))
    if (!original.contains(request))
      added.push_back(request);
  return added;
}

} // namespace referee
