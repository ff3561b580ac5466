#include "upstream/environment.h"

#include "driver/optimize.h"
#include "search/judge.h"
#include "support/text.h"

#include <charconv>
#include <cmath>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gcnweave {
namespace {

constexpr std::string_view TooManySteps = "its loops do not end for the arguments that were tried";

template <class T> std::string pack(std::span<const T> values) {
  return {reinterpret_cast<const char *>(values.data()), values.size_bytes()};
}

template <class T> std::vector<T> unpack(const std::string &bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  std::memcpy(static_cast<void *>(values.data()), bytes.data(), bytes.size());
  return values;
}

/// How often each instruction runs, from the names of the IR blocks that LLVM puts in comments.
std::vector<double> runCounts(const AsmFile &file, const Function &function) {
  std::vector<double> counts;
  double count = 1;
  uint32_t from = function.span.begin;
  for (const Instruction &instruction : function.code) {
    std::string_view above =
        file.source.text({std::exchange(from, instruction.span.begin), instruction.span.begin});
    if (size_t at = above.rfind("; %w"); at != std::string_view::npos) {
      std::string_view name = above.substr(at + 4, above.find('\n', at) - at - 4);
      double named = 0;
      std::from_chars(name.data(), name.data() + name.size(), named);
      // A block that the back end split off, such as a preheader, has its parent's name.
      count = contains(name, ".") ? std::min(count, named) : named;
    }
    if (containsAny(above, {"; %bb.", ".LBB"}) && !contains(above, "Loop") && contains(above, ":"))
      count = std::min(count, 1.0);
    counts.push_back(count);
  }
  return counts;
}

double timeOf(const AsmFile &file, const Function &function, const KernelReport &kernel,
              const Costs &costs) {
  Cfg cfg(function.code);
  std::vector<double> counts = runCounts(file, function);
  std::vector<Loop> loops = findHotLoops(cfg);
  Scenario scenario = nominalScenario(kernel.before.occupancy, 0);
  scenario.folded = true;
  double cycles = 0;
  for (size_t i = 0; i < loops.size(); ++i) {
    double trips = 0;
    for (int index : loops[i].path)
      trips = std::max(trips, counts[index]);
    if (loops[i].innermost)
      cycles += trips * kernel.loops[i].before.profile.cycles / kernel.loops[i].speedup();
  }
  for (int id : cfg.order) {
    if (id == cfg.outside() || std::ranges::any_of(loops, [&](const Loop &loop) {
          return loop.innermost && loop.contains(id);
        }))
      continue;
    const Block &block = cfg.blocks[id];
    StepList list(costs);
    for (int i = block.begin; i < block.end; ++i)
      list.add(function.code[i], 0, false);
    cycles += counts[block.begin] * simulate(list.steps, scenario, costs);
  }
  return cycles * SimdsPerCu / scenario.waves();
}

} // namespace

Environment::Environment(const Source &source, const Config &config, int timeoutSeconds)
    : settings(config.settings), ir(source), actions(settings.keysUnder("pass-order.actions")),
      mostActions(std::clamp(settings.number("pass-order.most-actions"), 1, 100)), config(config),
      timeoutSeconds(timeoutSeconds) {
  this->config.request.effort = 0;
  ir.setTarget(config.request.mcpu);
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
  for (argument = 1024; argument > 0; argument /= 4) {
    if (std::optional<Figures> figures = measure("default<O3>")) {
      baseline = *figures;
      return;
    }
    if (!contains(lastFailure, TooManySteps))
      break;
  }
  throw InputError("compile", "it cannot be measured at -O3: " + lastFailure, {source.name()});
}

std::string Environment::pipelineOf(const Episode &episode) const {
  std::vector<std::string> parts = {settings.text("pass-order.first")};
  for (int action : episode)
    parts.push_back(settings.text("pass-order.actions." + actions.at(action)));
  parts.push_back(settings.text("pass-order.last"));
  std::erase(parts, "");
  return join(parts, ",");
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

Figures Environment::measureHere(const std::string &pipeline) {
  ir.optimize(pipeline);
  if (!nameBlocksByCount(ir.module(), argument))
    throw std::runtime_error(std::string(TooManySteps));
  Config informed = config.withIr({"candidate.ll", ir.print(false)});
  AsmFile before({"candidate.s", ir.compile()}, config.request.mcpu);
  Optimized woven = optimize(before.source, informed);
  Costs costs(before.target, settings);
  Figures figures{.occupancy = INT32_MAX};
  AsmFile after({"candidate.s", woven.assembly}, config.request.mcpu);
  for (size_t i = 0; i < before.functions.size(); ++i) {
    const KernelReport &kernel = woven.report.kernels.at(i);
    const Instruction &last = after.functions[i].code.back();
    figures.bytes += last.address + last.desc->size();
    figures.time += timeOf(before, before.functions[i], kernel, costs);
    figures.occupancy = std::min(figures.occupancy, kernel.before.occupancy.wavesPerSimd());
    figures.spilledBytes += kernel.before.resources.scratchBytes;
    figures.calls += static_cast<int>(
        std::ranges::count(before.functions[i].code, Kind::Call, &Instruction::kind));
  }
  if (figures.bytes == 0)
    throw std::runtime_error("it has no code");
  return figures;
}

std::optional<Figures> Environment::measure(const std::string &pipeline) {
  std::optional<std::string> bytes =
      isolated([&] { return pack<Figures>(std::array{measureHere(pipeline)}); });
  return bytes ? std::optional(unpack<Figures>(*bytes).at(0)) : std::nullopt;
}

std::optional<std::vector<float>> Environment::observe(const Episode &episode) {
  std::optional<std::string> bytes = isolated([&] {
    ir.optimize(pipelineOf(episode));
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
  baseline = measure("default<O3>").value_or(baseline);
}

double Environment::reward(const Figures &figures) const {
  double size = settings.number("pass-order.size-weight"),
         time = settings.number("pass-order.time-weight");
  // A callee's time is counted once, however often it runs, so more calls must never look better.
  double penalty = figures.calls > baseline.calls ? 10 : 0;
  return (size * std::log(baseline.bytes / figures.bytes) +
          time * std::log(baseline.time / figures.time)) /
             std::max(size + time, 1.0) -
         penalty;
}

} // namespace gcnweave
