#include "rewrite/original_waits.h"

#include <algorithm>

namespace gcnweave {

OriginalWaits::OriginalWaits(const Site &site) : length(static_cast<int>(site.loop.path.size())) {
  auto formAt = [&](int place) { return site.code()[site.loop.path[place]].form; };
  for (Counter counter : AllCounters) {
    issued[counter] = {0};
    for (int place = 0; place < length; ++place) {
      const Form &form = *formAt(place);
      issued[counter].push_back(issued[counter].back() + (retiresInOrder(form, counter) ? 1 : 0));
      if (form.waits()[counter] != NoWait[counter])
        waits[counter].emplace_back(place, form.waits()[counter]);
    }
  }
  completions.assign(length, {-Never, -Never});
  for (int place = 0; place < length; ++place)
    for (Counter counter : AllCounters) {
      if (!formAt(place)->memory().counts[counter])
        continue;
      int time = firstWaitCovering(counter, place, agesAtIssue(*formAt(place))[counter]);
      completions[place][counter] = time;
      longest = time == Never ? longest : std::max(longest, time / length);
    }
}

int OriginalWaits::issuedBefore(Counter counter, int time) const {
  return time / length * issued[counter].back() + issued[counter][time % length];
}

int OriginalWaits::issuedBetween(Counter counter, int from, int to) const {
  return issuedBefore(counter, to) - issuedBefore(counter, from + 1);
}

int OriginalWaits::firstWaitCovering(Counter counter, int after, int age) const {
  for (int iteration = 0; iteration <= NoWait[counter] + 1; ++iteration)
    for (auto [place, count] : waits[counter]) {
      int time = timeOf(place, iteration);
      if (time > after &&
          waitCovers(counter, count,
                     age == Ageless ? age : age + issuedBetween(counter, after, time)))
        return time;
    }
  return Never;
}

OriginalWaits::Times OriginalWaits::completion(int place, int iteration) const {
  Times times = completions[place];
  for (int &time : times)
    time += std::abs(time) == Never ? 0 : iteration * length;
  return times;
}

OriginalWaits::Times OriginalWaits::completion(const InFlight &fromOutside) const {
  Times times = {-Never, -Never};
  for (Counter counter : AllCounters)
    if (fromOutside.age[counter] != Landed)
      times[counter] = firstWaitCovering(
          counter, -1, fromOutside.age[counter] == Ageless ? Ageless : fromOutside.oldest[counter]);
  return times;
}

} // namespace gcnweave
