#include "upstream/policy.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

/// The kernel's features, and then a 1 for each choice that has been tried.
std::vector<float> guidedEmbedding(const Figures &figures, const std::set<size_t> &tried) {
  std::vector<float> embedding(figures.features.begin(), figures.features.end());
  for (size_t choice = 0; choice < allChoices().size(); ++choice)
    embedding.push_back(tried.contains(choice) ? 1 : 0);
  return embedding;
}

class GuidedPolicy final : public Policy {
public:
  GuidedPolicy(const Environment &environment, std::unique_ptr<ModelPolicy> model)
      : environment(environment), model(std::move(model)), bestFigures(environment.baseline) {}

  int64_t next(const Episode &soFar, const std::function<std::vector<float>()> &) override {
    if (soFar.empty())
      makePlan();
    return soFar.size() < plan.size() ? plan[soFar.size()] : EndEpisode;
  }

  void learn(const Episode &episode, const std::optional<Figures> &figures) override {
    if (!figures || environment.reward(*figures) <= environment.reward(bestFigures))
      return;
    best = episode;
    bestFigures = *figures;
  }

  bool isGuided() const override { return true; }
  bool hasEnded() const override { return plan.empty(); }

private:
  void makePlan() {
    plan.clear();
    int64_t choice = model->advise(guidedEmbedding(bestFigures, tried));
    if (choice < EndEpisode || choice >= std::ssize(allChoices()))
      throw InputError("policy",
                       fmt::format("the policy made choice {}, which is out of range: -1 to {}",
                                   choice, allChoices().size() - 1));
    if (choice == EndEpisode || !tried.insert(choice).second)
      return;
    std::ranges::copy_if(best, std::back_inserter(plan), [&](int action) {
      return environment.choiceOf(action)->kind != allChoices()[choice].kind;
    });
    plan.push_back(environment.actionOf(choice));
  }

  const Environment &environment;
  std::unique_ptr<ModelPolicy> model;
  Episode best, plan;
  Figures bestFigures;
  std::set<size_t> tried;
};

} // namespace

std::unique_ptr<Policy> makeGuidedPolicy(const Environment &environment,
                                         std::unique_ptr<ModelPolicy> model) {
  return std::make_unique<GuidedPolicy>(environment, std::move(model));
}

} // namespace gcnweave
