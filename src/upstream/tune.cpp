#include "upstream/tune.h"

#include "support/json.h"
#include "support/progress.h"
#include "support/text.h"

#include <bit>
#include <fmt/format.h>

namespace gcnweave {
namespace {

struct EpisodeBroke : std::exception {};

Episode play(Environment &environment, Policy &policy) {
  Episode episode;
  auto observe = [&] {
    std::optional<std::vector<float>> embedding = environment.observe(episode);
    if (!embedding)
      throw EpisodeBroke();
    return *embedding;
  };
  while (std::ssize(episode) < environment.mostActions) {
    int64_t action = EndEpisode;
    try {
      action = policy.next(episode, observe);
    } catch (const EpisodeBroke &) {
      break;
    }
    if (action == EndEpisode)
      break;
    int actions = environment.actionOf(allChoices().size());
    if (action < 0 || action >= actions)
      throw InputError("policy",
                       fmt::format("the policy chose action {}, which is out of range: -1 to {}",
                                   action, actions - 1));
    episode.push_back(static_cast<int>(action));
  }
  return episode;
}

std::vector<std::string> namesOf(const Environment &environment, const Episode &episode) {
  std::vector<std::string> names;
  for (int action : episode)
    names.emplace_back(environment.choiceOf(action) ? environment.choiceOf(action)->name
                                                    : environment.actions[action]);
  return names;
}

std::string change(double now, double old) {
  return fmt::format("{:+.1f}%", 100 * (now / old - 1));
}

std::string comparison(const Figures &now, const Figures &old) {
  return fmt::format("{} in size and {} in modelled time", change(now.bytes, old.bytes),
                     change(now.time, old.time));
}

} // namespace

Tuned tune(Environment &environment, Policy &policy, int budget, bool showProgress) {
  constexpr size_t Finalists = 3;
  constexpr int FirstTemperature = 8;
  Tuned tuned;
  std::map<double, Episode, std::greater<>> ranking;
  // Late leaders are much alike, and fit the quick measurement's noise, so early ones run too.
  std::set<Episode> finalists;
  auto nominate = [&] {
    size_t nominated = 0;
    for (const auto &[reward, leader] : ranking)
      if (nominated++ < Finalists)
        finalists.insert(leader);
  };
  Progress progress("compiles", budget, showProgress);
  Episode episode;
  for (; tuned.compiles < budget; ++tuned.compiles) {
    if (!policy.repeatsItself() || tuned.compiles == 0)
      episode = play(environment, policy);
    else if (episode.empty())
      break;
    else
      episode.pop_back();
    if (policy.hasEnded())
      break;
    if (policy.isGuided())
      tuned.advised.push_back(namesOf(environment, episode).back());
    if (policy.repeatsItself() && tuned.compiles == 0)
      tuned.advised = namesOf(environment, episode);
    std::optional<Figures> figures = environment.measureCandidate(environment.recipeOf(episode));
    tuned.dropped += figures ? 0 : 1;
    policy.learn(episode, figures);
    if (figures)
      ranking.emplace(environment.reward(*figures), episode);
    if (tuned.compiles >= FirstTemperature &&
        std::has_single_bit(static_cast<unsigned>(tuned.compiles)))
      nominate();
    progress.advance();
  }
  nominate();

  environment.measureThoroughly();
  tuned.figures = environment.baseline;
  auto offer = [&](const Recipe &recipe, const Episode &actions) {
    std::optional<Figures> figures = environment.measureCandidate(recipe);
    if (figures && !environment.isTooSlow(*figures) &&
        environment.reward(*figures) > environment.reward(tuned.figures)) {
      tuned.figures = *figures;
      tuned.recipe = recipe;
      tuned.actions = namesOf(environment, actions);
    }
  };
  Recipe smallest{"default<Oz>"};
  tuned.oz = environment.measure(smallest);
  offer(smallest, {});
  for (const Episode &finalist : finalists)
    offer(environment.recipeOf(finalist), finalist);
  return tuned;
}

std::string tunedText(const Environment &environment, const Tuned &tuned) {
  std::string text = "        bytes             modelled us          occupancy  spilled bytes\n";
  auto row = [&](std::string_view name, const Figures &f) {
    text += fmt::format("{:<5} {:7.0f} {:>8}  {:13.2f} {:>8}  {:9}  {:13}\n", name, f.bytes,
                        change(f.bytes, environment.baseline.bytes), f.time,
                        change(f.time, environment.baseline.time), f.occupancy, f.spilledBytes);
  };
  row("-O3", environment.baseline);
  if (tuned.oz)
    row("-Oz", *tuned.oz);
  row("best", tuned.figures);
  return text + fmt::format("{}, {} dropped\nactions: {}\npipeline: {}\n",
                            counted(tuned.compiles, "compile"), tuned.dropped,
                            tuned.actions.empty() ? "none" : join(tuned.actions, " "),
                            tuned.recipe.pipeline);
}

std::string tunedJson(const Environment &environment, const Tuned &tuned) {
  return jsonDocument([&](json::OStream &out) {
    auto figures = [&](llvm::StringRef key, const Figures &f) {
      out.attributeObject(key, [&] {
        jsonNumber(out, "size", f.bytes, 0);
        jsonNumber(out, "modelled_time", f.time, 3);
        out.attribute("occupancy", f.occupancy);
        out.attribute("spilled_bytes", f.spilledBytes);
        jsonNumber(out, "reward", environment.reward(f), 5);
      });
    };
    out.attribute("schema", JsonSchema);
    out.attribute("pipeline", jsonText(tuned.recipe.pipeline));
    out.attribute("choices", json::Array(tuned.recipe.choiceNames()));
    out.attribute("actions", json::Array(tuned.actions));
    out.attribute("advised", json::Array(tuned.advised));
    out.attribute("compiles", tuned.compiles);
    out.attribute("dropped", tuned.dropped);
    figures("best", tuned.figures);
    figures("O3", environment.baseline);
    if (tuned.oz)
      figures("Oz", *tuned.oz);
  });
}

Recipe readSavedRecipe(const Source &file) {
  std::optional<json::Value> parsed = llvm::expectedToOptional(json::parse(file.content()));
  const json::Object *saved = parsed ? parsed->getAsObject() : nullptr;
  std::optional<llvm::StringRef> pipeline = saved ? saved->getString("pipeline") : std::nullopt;
  if (!pipeline || saved->getInteger("schema") != JsonSchema)
    throw InputError("pass-order",
                     "this is not what 'gcnweave tune --format json' writes (schema 1)",
                     {file.name(), 1});
  Recipe recipe{pipeline->str()};
  const json::Array *names = saved->getArray("choices");
  for (const json::Value &name : names ? *names : json::Array()) {
    auto choice = std::ranges::find(allChoices(), std::string_view(name.getAsString().value_or("")),
                                    &Choice::name);
    if (choice == allChoices().end())
      throw InputError(
          "pass-order",
          fmt::format("this release knows no choice '{}'", name.getAsString().value_or("").str()),
          {file.name(), 1});
    recipe.choices[choice->kind] = &*choice;
  }
  return recipe;
}

void checkLlvmPassOrder(Environment &environment, const std::string &file,
                        const std::optional<std::string> &ownPipeline, int budget,
                        Findings &findings) {
  constexpr double Noise = 0.01;
  if (std::string why = ownPipeline ? environment.ir.checkPipeline(*ownPipeline) : ""; !why.empty())
    throw InputError("pass-order", "--llvm-passes: " + why, {file, 1});
  Tuned tuned = tune(environment, *makeSearchPolicy(environment, 1, true), budget, false);
  Figures current = environment.baseline;
  if (ownPipeline) {
    std::optional<Figures> own = environment.measure({*ownPipeline});
    if (!own)
      return (void)findings.add("pass-order", "the pipeline fails: " + environment.lastFailure,
                                {file, 1});
    current = *own;
    if (environment.reward(current) < -Noise)
      findings.add("pass-order",
                   "the pipeline is worse than -O3: " + comparison(current, environment.baseline),
                   {file, 1});
  }
  if (budget == 0)
    return;
  double factor = 1 - environment.settings.number("pass-order.clearly-better-percent") / 100.0;
  const Figures &best = tuned.figures;
  if (environment.reward(best) > environment.reward(current) &&
      (best.time <= factor * current.time ||
       (best.bytes <= factor * current.bytes && best.time <= current.time * (1 + Noise))))
    findings.add("pass-order",
                 fmt::format("this order gives {}: {}{}{}", comparison(best, current),
                             tuned.recipe.pipeline, tuned.recipe.choices.empty() ? "" : ", with ",
                             join(tuned.recipe.choiceNames(), " and ")),
                 {file, 1});
}

} // namespace gcnweave
