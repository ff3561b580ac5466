// What chooses the next action of an episode.
#pragma once

#include "upstream/environment.h"

namespace gcnweave {

constexpr int EndEpisode = -1;

class Policy {
public:
  virtual ~Policy() = default;

  /// An action's number, or `EndEpisode`. `observe` gives the embedding of the episode so far, at
  /// the cost of running its passes. Throws InputError if a peer fails.
  virtual int64_t next(const Episode &soFar,
                       const std::function<std::vector<float>()> &observe) = 0;
  /// The figures are empty if it was dropped.
  virtual void learn(const Episode &, const std::optional<Figures> &) {}
  /// Each of its episodes ends in the choice that a model has just advised.
  virtual bool isGuided() const { return false; }
  /// Its last episode was no proposal, and there will be none.
  virtual bool hasEnded() const { return false; }
  /// A model's episodes are all alike, so it gets one, and every beginning of that is tried.
  virtual bool repeatsItself() const { return false; }
};

/// A trained model, wherever it runs.
class ModelPolicy : public Policy {
public:
  int64_t next(const Episode &, const std::function<std::vector<float>()> &observe) override {
    return advise(observe());
  }
  bool repeatsItself() const override { return true; }

  virtual int64_t advise(std::vector<float> embedding) = 0;
  /// Empty if the model does not say.
  virtual std::optional<int> format() const { return std::nullopt; }
};

/// For a model of format 2. It sees the best kernel so far, and names the next choice to try on it.
std::unique_ptr<Policy> makeGuidedPolicy(const Environment &environment,
                                         std::unique_ptr<ModelPolicy> model);

/// With `climbs`, each episode is a small change to one of the best so far. Without, it is a random
/// set of choices.
std::unique_ptr<Policy> makeSearchPolicy(const Environment &environment, uint32_t seed,
                                         bool climbs);
/// These throw InputError, also if their part was not built.
std::unique_ptr<ModelPolicy> makeOnnxPolicy(const std::string &modelPath);
std::unique_ptr<ModelPolicy> makePipePolicy(const std::string &name, bool asJson,
                                            int timeoutSeconds);
std::unique_ptr<ModelPolicy> makeGrpcPolicy(const std::string &address, int timeoutSeconds);

} // namespace gcnweave
