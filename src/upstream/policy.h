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
  /// The reward is empty if LLVM failed.
  virtual void learn(const Episode &, std::optional<double>) {}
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

private:
  virtual int64_t advise(std::vector<float> embedding) = 0;
};

/// With `climbs`, each episode is a small change to one of the best so far; without, it is random.
std::unique_ptr<Policy> makeSearchPolicy(const Environment &environment, uint32_t seed,
                                         bool climbs);
/// These throw InputError, also if their part was not built.
std::unique_ptr<Policy> makeOnnxPolicy(const std::string &modelPath);
std::unique_ptr<Policy> makePipePolicy(const std::string &name, bool asJson, int timeoutSeconds);
std::unique_ptr<Policy> makeGrpcPolicy(const std::string &address, int timeoutSeconds);

} // namespace gcnweave
