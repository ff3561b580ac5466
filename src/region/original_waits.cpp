#include "region/original_waits.h"

#include <algorithm>

namespace gcnweave {

Completion delayed(Completion completion, PathTime by) {
  for (PathTime &time : completion)
    time += std::abs(time) == Never ? 0 : by;
  return completion;
}

OriginalWaits::OriginalWaits(std::span<const Instruction> code, std::span<const int> path)
    : length(static_cast<int>(path.size())) {
  auto formAt = [&](int place) { return code[path[place]].desc; };
  for (Counter counter : AllCounters) {
    issued[counter] = {0};
    for (int place = 0; place < length; ++place) {
      const InstructionDesc &desc = *formAt(place);
      issued[counter].push_back(issued[counter].back() + (retiresInOrder(desc, counter) ? 1 : 0));
      if (desc.waits()[counter] != NoWait[counter])
        waits[counter].emplace_back(place, desc.waits()[counter]);
    }
  }
  completions.assign(length, NotCounted);
  for (int place = 0; place < length; ++place)
    for (Counter counter : AllCounters) {
      if (!formAt(place)->memory().counts[counter])
        continue;
      PathTime time = firstWaitCovering(counter, place, agesAtIssue(*formAt(place))[counter]);
      completions[place][counter] = time;
      longest = time == Never ? longest : std::max(longest, time / length);
    }
}

int OriginalWaits::issuedBefore(Counter counter, PathTime time) const {
  return time / length * issued[counter].back() + issued[counter][time % length];
}

int OriginalWaits::issuedBetween(Counter counter, PathTime from, PathTime to) const {
  return issuedBefore(counter, to) - issuedBefore(counter, from + 1);
}

PathTime OriginalWaits::firstWaitCovering(Counter counter, PathTime after, int age) const {
  for (int iteration = 0; iteration <= NoWait[counter] + 1; ++iteration)
    for (auto [place, count] : waits[counter]) {
      PathTime time = place + iteration * length;
      if (time > after &&
          waitCovers(counter, count,
                     age == Ageless ? age : age + issuedBetween(counter, after, time)))
        return time;
    }
  return Never;
}

Completion OriginalWaits::completion(const InFlight &fromOutside) const {
  Completion times = NotCounted;
  for (Counter counter : AllCounters)
    if (fromOutside.age[counter] != Landed)
      times[counter] = firstWaitCovering(
          counter, -1, fromOutside.age[counter] == Ageless ? Ageless : fromOutside.oldest[counter]);
  return times;
}

} // namespace gcnweave
