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
#include <iostream>

namespace gcnweave {
namespace {

constexpr int TuneBudget = 40, LintBudget = 16;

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
  if (kind == "pipe")
    return makePipePolicy(where, invocation.pipeFormat == "json", invocation.timeout);
  return kind == "onnx" ? makeOnnxPolicy(where) : makeGrpcPolicy(where, invocation.timeout);
}

void writeOptimized(Ir &ir, const std::string &pipeline, const std::string &path,
                    const Config &config) {
  ir.optimize(pipeline);
  if (!path.ends_with(".s"))
    return writeFile(path, ir.print(path.ends_with(".bc")));
  Config informed = config.withIr({path, ir.print(false)});
  Optimized woven = optimize({path, ir.compile()}, informed);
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
  Tuned tuned =
      tune(environment, *policy, invocation.budget.value_or(TuneBudget), !invocation.quiet);
  writeFile("-", invocation.format == "json" ? tunedJson(environment, tuned)
                                             : tunedText(environment, tuned));
  if (!invocation.output.empty())
    writeOptimized(environment.ir, tuned.pipeline, invocation.output, config);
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
  std::string pipeline = readSavedPipeline(readFile(invocation.savedOrder));
  Ir ir(readInput(invocation));
  ir.setTarget(config.request.mcpu);
  writeOptimized(ir, pipeline, invocation.output, config);
  return 0;
}

int runEnvironment(const UpstreamInvocation &invocation, const Config &config) {
  Environment environment(readInput(invocation), config, invocation.timeout);
  for (std::string line; std::getline(std::cin, line);) {
    std::optional<json::Value> request = llvm::expectedToOptional(json::parse(line));
    json::Path::Root root;
    Episode episode;
    bool measures = false;
    if (!request || !json::ObjectMapper(*request, root).map("actions", episode) ||
        !json::ObjectMapper(*request, root).map("measure", measures))
      throw InputError("usage", "not a request: " + line);
    auto reply = [&](json::OStream &out) {
      out.attribute("actions", environment.actions.size());
      out.attribute("most_actions", environment.mostActions);
      if (std::optional<std::vector<float>> embedding =
              measures ? std::nullopt : environment.observe(episode))
        out.attribute("embedding", json::Array(*embedding));
      if (std::optional<Figures> figures =
              measures ? environment.measure(environment.pipelineOf(episode)) : std::nullopt)
        out.attribute("reward", environment.reward(*figures));
    };
    writeFile("-", jsonDocument(reply, 0));
  }
  return 0;
}

} // namespace gcnweave
