#include "upstream/environment.h"

#include "support/text.h"

#include <cmath>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fmt/format.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gcnweave {
namespace {

template <class T> std::string pack(std::span<const T> values) {
  return {reinterpret_cast<const char *>(values.data()), values.size_bytes()};
}

template <class T> std::vector<T> unpack(const std::string &bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  std::memcpy(static_cast<void *>(values.data()), bytes.data(), bytes.size());
  return values;
}

} // namespace

Environment::Environment(const Source &source, const Config &config, int timeoutSeconds)
    : settings(config.settings), ir(source), actions(settings.keysUnder("pass-order.actions")),
      mostActions(std::clamp(settings.number("pass-order.most-actions"), 1, 100)), config(config),
      timeoutSeconds(timeoutSeconds) {
  this->config.request.effort = 0;
  ir.setTarget(config.request.mcpu);
  dropOtherKernels(source.name());
  std::erase_if(actions,
                [&](auto &name) { return settings.text("pass-order.actions." + name).empty(); });
  if (actions.empty())
    throw InputError("rules", "the rules leave no action to choose");
  std::vector<std::string> keys = {"pass-order.first", "pass-order.last"};
  for (const std::string &name : actions)
    keys.push_back("pass-order.actions." + name);
  for (const std::string &key : keys)
    if (std::string why = ir.checkPipeline("verify," + settings.text(key));
        !why.empty() && !settings.text(key).empty())
      throw InputError("rules", why, settings.origin(key));
  std::optional<Figures> usual = measure({});
  if (!usual)
    throw InputError("compile", "it cannot be measured at -O3: " + lastFailure, {source.name()});
  baseline = *usual;
}

void Environment::dropOtherKernels(const std::string &file) {
  std::vector<std::string> names;
  std::set<llvm::Constant *> others;
  for (const auto &[name, positions] : integerArgumentsOf(ir.module())) {
    names.push_back(name);
    if (!config.selectsKernel(name))
      others.insert(ir.module().getFunction(name));
  }
  Config selection = config;
  selection.launches = {};
  selection.checkSelection(file, names, {});
  llvm::removeFromUsedLists(ir.module(), [&](llvm::Constant *value) {
    return others.contains(value->stripPointerCasts());
  });
  for (llvm::Constant *kernel : others)
    llvm::cast<llvm::Function>(kernel)->deleteBody();
}

const Choice *Environment::choiceOf(int action) const {
  return action < std::ssize(actions) ? nullptr : &allChoices()[action - actions.size()];
}

Recipe Environment::recipeOf(const Episode &episode) const {
  Recipe recipe;
  std::vector<std::string> parts = {settings.text("pass-order.first")};
  for (int action : episode)
    if (const Choice *choice = choiceOf(action))
      recipe.choices[choice->kind] = choice;
    else
      parts.push_back(settings.text("pass-order.actions." + actions.at(action)));
  if (parts.size() == 1 && !recipe.choices.empty())
    return recipe;
  parts.push_back(settings.text("pass-order.last"));
  std::erase(parts, "");
  recipe.pipeline = join(parts, ",");
  return recipe;
}

std::optional<std::string> Environment::isolated(const std::function<std::string()> &work) {
  std::array<int, 2> ends{};
  pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0)
    throw std::runtime_error("cannot start a process");
  if (child == 0) {
    constexpr rlimit NoCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &NoCoreFile);
    for (int stream : {STDOUT_FILENO, STDERR_FILENO})
      dup2(open("/dev/null", O_WRONLY), stream);
    alarm(timeoutSeconds);
    int status = 0;
    std::string result;
    try {
      result = work();
    } catch (const std::exception &error) {
      result = error.what();
      status = 1;
    }
    _exit(write(ends[1], result.data(), result.size()) == std::ssize(result) ? status : 1);
  }
  close(ends[1]);
  std::string result;
  std::array<char, 4096> chunk{};
  for (ssize_t got = 0; (got = read(ends[0], chunk.data(), chunk.size())) > 0;)
    result.append(chunk.data(), got);
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  if (status == 0)
    return result;
  lastFailure = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM
                    ? fmt::format("LLVM took more than {} s", timeoutSeconds)
                : result.empty() ? "LLVM crashed"
                                 : std::string(trim(result));
  return std::nullopt;
}

Figures Environment::measureHere(const Recipe &recipe) {
  recipe.optimize(ir);
  Rounding rounding = roundingOf(ir.module(), UsualArgument);
  IntegerArguments kernels = integerArgumentsOf(ir.module());
  Config informed = config.withIr({"candidate.ll", ir.print(false)});
  std::string assembly = recipe.compile(ir);
  size_t digest = std::hash<std::string>{}(assembly);
  Figures figures = known.contains(digest)
                        ? known.at(digest)
                        : figuresOf({"candidate.s", assembly}, kernels, informed);
  figures.rounding = rounding;
  figures.digest = digest;
  return figures;
}

std::optional<Figures> Environment::measure(const Recipe &recipe) {
  std::optional<std::string> bytes =
      isolated([&] { return pack<Figures>(std::array{measureHere(recipe)}); });
  if (!bytes)
    return std::nullopt;
  Figures figures = unpack<Figures>(*bytes).at(0);
  known.emplace(figures.digest, figures);
  return figures;
}

std::optional<Figures> Environment::measureCandidate(const Recipe &recipe) {
  std::optional<Figures> figures = measure(recipe);
  if (!figures || figures->digest == baseline.digest)
    return figures;
  bool isComparable = recipe.keepsUsualIr() || !(baseline.assumesTrips || figures->assumesTrips);
  return isComparable && roundsAlike(baseline.rounding, figures->rounding, recipe) ? figures
                                                                                   : std::nullopt;
}

bool Environment::isTooSlow(const Figures &figures) const {
  return figures.time > baseline.time &&
         settings.number("pass-order.time-weight") > settings.number("pass-order.size-weight");
}

std::optional<std::vector<float>> Environment::observe(const Episode &episode) {
  std::optional<std::string> bytes = isolated([&] {
    recipeOf(episode).optimize(ir);
    return pack<float>(featuresOf(ir.module()));
  });
  if (!bytes)
    return std::nullopt;
  // An action may change nothing, so a policy also has to know what it has done.
  std::vector<float> embedding = unpack<float>(*bytes);
  for (int action = 0; action < std::ssize(actions); ++action)
    embedding.push_back(static_cast<float>(std::ranges::count(episode, action)) / 2);
  embedding.push_back(static_cast<float>(episode.size()) / 8);
  return embedding;
}

void Environment::measureThoroughly() {
  config.request.effort = Options().effort;
  known.clear();
  baseline = measure({}).value_or(baseline);
}

double Environment::reward(const Figures &figures) const {
  double size = settings.number("pass-order.size-weight"),
         time = settings.number("pass-order.time-weight");
  // A callee's time is not counted, so more calls must never look better.
  double penalty = figures.calls > baseline.calls ? 10 : 0;
  return (size * std::log(baseline.bytes / figures.bytes) +
          time * std::log(baseline.time / figures.time)) /
             std::max(size + time, 1.0) -
         penalty;
}

} // namespace gcnweave
