#include "upstream/commands.h"

#include "driver/optimize.h"
#include "lint/mlir_lds.h"
#include "report/views.h"
#include "support/files.h"
#include "support/json.h"
#include "support/text.h"
#include "upstream/checks.h"
#include "upstream/tune.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr int TuneBudget = 40, GuidedBudget = 12, LintBudget = 24;

Source readInput(const UpstreamInvocation &invocation) {
  return readIr(invocation.input, invocation.request.mcpu, invocation.compiler,
                invocation.compilerFlags);
}

std::unique_ptr<Policy> makePolicy(const UpstreamInvocation &invocation,
                                   const Environment &environment) {
  size_t colon = invocation.policy.find(':');
  std::string kind = invocation.policy.substr(0, colon);
  std::string where = colon == std::string::npos ? "" : invocation.policy.substr(colon + 1);
  if (isOneOf(invocation.policy, {"search", "random"}))
    return makeSearchPolicy(environment, invocation.seed, kind == "search");
  if (where.empty() || !isOneOf(kind, {"onnx", "pipe", "grpc"}))
    throw InputError("usage", "--policy is search, random, onnx:FILE, pipe:NAME or grpc:ADDRESS");
  std::unique_ptr<ModelPolicy> model =
      kind == "pipe"   ? makePipePolicy(where, invocation.pipeFormat == "json", invocation.timeout)
      : kind == "onnx" ? makeOnnxPolicy(where)
                       : makeGrpcPolicy(where, invocation.timeout);
  if (model->format().value_or(invocation.policyFormat) == 1)
    return model;
  return makeGuidedPolicy(environment, std::move(model));
}

void writeOptimized(const Source &input, const Recipe &recipe, const std::string &path,
                    Config config) {
  Ir ir(input);
  ir.setTarget(config.request.mcpu);
  recipe.optimize(ir);
  config.request.kernels.clear();
  if (!path.ends_with(".s"))
    return writeFile(path, ir.print(path.ends_with(".bc")));
  Config informed = config.withIr({path, ir.print(false)});
  Optimized woven = optimize({path, recipe.compile(ir)}, informed);
  for (const Diagnostic &diagnostic : woven.diagnostics)
    std::fputs(render(diagnostic).c_str(), stderr);
  writeFile(path, woven.assembly);
}

void lint(const UpstreamInvocation &invocation, const Config &config, Findings &findings) {
  Source source = readFile(invocation.input);
  if (source.text().starts_with(MlirBytecodeMagic))
    return checkMlirLds(printMlirBytecode(source), config.ldsQuery(), findings);
  Ir ir(source);
  checkIrLds(ir, source, config.ldsQuery(), findings);
  if (!findings.isOn("pass-order") || findings.hasErrors())
    return;
  bool searches = !invocation.llvmPasses ||
                  std::ranges::count(invocation.request.enabledChecks, "pass-order") > 0;
  Environment environment(source, config, invocation.timeout);
  checkLlvmPassOrder(environment, source.name(), invocation.llvmPasses,
                     searches ? invocation.budget.value_or(LintBudget) : 0, findings);
}

} // namespace

int runTune(const UpstreamInvocation &invocation, const Config &config) {
  if (!invocation.output.empty() && !endsWithAny(invocation.output, {".ll", ".bc", ".s"}))
    throw InputError("usage", "-o: the name must end in .ll, .bc or .s");
  Source input = readInput(invocation);
  refuseToOverwriteInputs({&invocation.output, 1});
  Environment environment(input, config, invocation.timeout);
  std::unique_ptr<Policy> policy = makePolicy(invocation, environment);
  refuseToOverwriteInputs({&invocation.output, 1});
  Tuned tuned = tune(environment, *policy,
                     invocation.budget.value_or(policy->isGuided() ? GuidedBudget : TuneBudget),
                     !invocation.quiet);
  writeFile("-", invocation.format == "json" ? tunedJson(environment, tuned)
                                             : tunedText(environment, tuned));
  if (!invocation.output.empty())
    writeOptimized(input, tuned.recipe, invocation.output, config);
  return 0;
}

int runUpstreamLint(const UpstreamInvocation &invocation, const Config &config) {
  Findings findings(config.settings);
  int status = 0;
  try {
    lint(invocation, config, findings);
  } catch (const InputError &error) {
    findings.all.push_back(error.diagnostic());
    status = 2;
  }
  writeFile("-", findingsJson(findings.all));
  return status;
}

int runApply(const UpstreamInvocation &invocation, const Config &config) {
  Recipe recipe = readSavedRecipe(readFile(invocation.savedOrder));
  writeOptimized(readInput(invocation), recipe, invocation.output, config);
  writeFile("-", join(recipe.generatorFlags(), "\n"));
  return 0;
}

int runSurvey(const UpstreamInvocation &invocation, const Config &config) {
  Environment environment(readInput(invocation), config, invocation.timeout);
  json::Array rewards;
  for (size_t choice = 0; choice < allChoices().size(); ++choice) {
    std::optional<Figures> figures =
        environment.measureCandidate(environment.recipeOf({environment.actionOf(choice)}));
    rewards.push_back(figures ? environment.reward(*figures) : 0);
  }
  writeFile("-", jsonDocument([&](json::OStream &out) {
              out.attribute("features", json::Array(environment.baseline.features));
              out.attribute("rewards", std::move(rewards));
            }));
  return 0;
}

} // namespace gcnweave
