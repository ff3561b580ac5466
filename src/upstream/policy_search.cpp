#include "upstream/policy.h"

#include <random>

namespace gcnweave {
namespace {

class SearchPolicy final : public Policy {
public:
  SearchPolicy(const Environment &environment, uint32_t seed, bool climbs)
      : environment(environment), random(seed), climbs(climbs) {
    for (const Settings::List &names :
         std::vector<Settings::List>{{"all-o3"},
                                     {"all-oz"},
                                     {"inline", "rotate", "unroll-full", "unroll-full", "combine",
                                      "redundancy", "hoist", "combine"}}) {
      Episode &episode = starts.emplace_back();
      for (const std::string &name : names)
        if (auto found = std::ranges::find(environment.actions, name);
            found != environment.actions.end())
          episode.push_back(static_cast<int>(found - environment.actions.begin()));
    }
  }

  int64_t next(const Episode &soFar, const std::function<std::vector<float>()> &) override {
    constexpr int Attempts = 50;
    for (int attempt = 0; soFar.empty() && attempt < Attempts; ++attempt)
      if (plan = propose(); tried.insert(plan).second)
        break;
    return soFar.size() < plan.size() ? plan[soFar.size()] : EndEpisode;
  }

  void learn(const Episode &episode, std::optional<double> reward) override {
    if (reward)
      ranking.insert_or_assign(*reward,
                               episode); // Of equals the latest stays, so the search drifts.
  }

private:
  int pick(size_t count) { return static_cast<int>(random() % count); }

  Episode propose() {
    if (climbs && tried.size() < starts.size() && !tried.contains(starts[tried.size()]))
      return starts[tried.size()];
    Episode episode;
    if (!climbs || ranking.empty() || pick(6) == 0) {
      episode.resize(1 + pick(environment.mostActions));
      std::ranges::generate(episode, [&] { return pick(environment.actions.size()); });
      return episode;
    }
    episode =
        std::next(ranking.begin(), pick(2) == 0 ? 0 : pick(std::min<size_t>(ranking.size(), 4)))
            ->second;
    for (int changes = 1 + pick(3); changes > 0; --changes) {
      int kind = pick(4);
      auto at = episode.begin() + pick(episode.size() + 1);
      if (kind < 2 && at != episode.end())
        at = episode.erase(at);
      if (kind > 0 && std::ssize(episode) < environment.mostActions)
        episode.insert(at, pick(environment.actions.size()));
    }
    return episode;
  }

  const Environment &environment;
  std::mt19937 random;
  bool climbs;
  std::vector<Episode> starts;
  Episode plan;
  std::set<Episode> tried;
  std::map<double, Episode, std::greater<>> ranking;
};

} // namespace

std::unique_ptr<Policy> makeSearchPolicy(const Environment &environment, uint32_t seed,
                                         bool climbs) {
  return std::make_unique<SearchPolicy>(environment, seed, climbs);
}

} // namespace gcnweave
