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

  void learn(const Episode &episode, const std::optional<Figures> &figures) override {
    // Of equals the first stays, so that an answer names no choice that does nothing.
    if (figures)
      ranking.emplace(environment.reward(*figures), episode);
  }

private:
  int pick(size_t count) { return static_cast<int>(random() % count); }

  Episode with(Episode episode, size_t choice) const {
    std::erase_if(episode, [&](int action) {
      return environment.choiceOf(action) &&
             environment.choiceOf(action)->kind == allChoices()[choice].kind;
    });
    episode.insert(episode.begin(), environment.actionOf(choice));
    return episode;
  }

  Episode randomChoices() {
    constexpr int MostDrawn = 4;
    Episode episode;
    for (int left = 1 + pick(MostDrawn); left > 0; --left)
      episode = with(episode, pick(allChoices().size()));
    return episode;
  }

  Episode changed(Episode episode) {
    constexpr int Ways = 6;
    int way = pick(Ways);
    auto at = episode.begin() + pick(episode.size() + 1);
    if (way == 0 && at != episode.end() && episode.size() > 1)
      episode.erase(at);
    else if (way == 1 && std::ranges::any_of(
                             episode, [&](int action) { return !environment.choiceOf(action); }))
      episode.insert(at, pick(environment.actions.size()));
    else
      episode = with(episode, pick(allChoices().size()));
    return episode;
  }

  /// First each choice on top of the best so far, then the orders to start from, then small
  /// changes.
  Episode propose() {
    constexpr size_t Leaders = 4;
    if (!climbs)
      return randomChoices();
    size_t step = proposals++, choices = allChoices().size();
    Episode best =
        ranking.empty() || ranking.begin()->first <= 0 ? Episode{} : ranking.begin()->second;
    if (step < choices)
      return with(best, step);
    if (step < choices + starts.size()) {
      std::erase_if(best, [&](int action) { return !environment.choiceOf(action); });
      best.insert(best.end(), starts[step - choices].begin(), starts[step - choices].end());
      return best;
    }
    if (ranking.empty())
      return randomChoices();
    Episode episode =
        std::next(ranking.begin(), pick(2) == 0 ? 0 : pick(std::min(ranking.size(), Leaders)))
            ->second;
    return pick(2) == 0 ? changed(episode) : changed(changed(episode));
  }

  const Environment &environment;
  std::mt19937 random;
  bool climbs;
  std::vector<Episode> starts;
  size_t proposals = 0;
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
