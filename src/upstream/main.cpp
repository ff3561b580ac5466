// gcnweave-upstream: the companion that reads LLVM IR and MLIR, so that gcnweave need not link
// them.
#include "support/files.h"
#include "support/progress.h"
#include "upstream/commands.h"

#include <CLI/CLI.hpp>
#include <unistd.h>

namespace gcnweave {
namespace {

void addOptions(CLI::App &app, const std::string &command, UpstreamInvocation &into) {
  Request &request = into.request;
  auto repeated = [&](const std::string &name, std::vector<std::string> &values,
                      const std::string &help) {
    app.add_option(name, values, help)->allow_extra_args(false);
  };
  if (command == "apply")
    app.add_option("order", into.savedOrder)->required();
  app.add_option("input", into.input, ".ll, .bc or HIP source")->required();
  app.add_option("--mcpu", request.mcpu, "Target, for input that names none");
  app.add_option("-o,--output", into.output,
                 "Write the optimized IR (.ll, .bc) or the rewritten assembly (.s)");
  app.add_option("--budget", into.budget, "Compiles to try, beyond -O3 and -Oz; the default is 40")
      ->check(CLI::Range(0, 1'000'000));
  app.add_option("--format", into.format, "JSON is what the wrapper's --pass-order reads")
      ->check(CLI::IsMember({"text", "json"}));
  app.add_option("--size-weight", into.sizeWeight,
                 "What size counts in the reward; the default is 0.02")
      ->check(CLI::Range(0.0, 1000.0));
  app.add_option("--time-weight", into.timeWeight, "What modelled time counts; the default is 1")
      ->check(CLI::Range(0.0, 1000.0));
  app.add_option("--seed", into.seed, "Of the search");
  app.add_option("--policy", into.policy, "search, random, onnx:FILE, pipe:NAME or grpc:ADDRESS");
  app.add_option("--policy-format", into.policyFormat, "Of a model behind a pipe or gRPC")
      ->check(CLI::Range(1, 2))
      ->capture_default_str();
  app.add_option("--pipe-format", into.pipeFormat)->check(CLI::IsMember({"json", "bytes"}));
  app.add_option("--timeout", into.timeout, "Seconds for one compile, or one answer of a policy")
      ->check(CLI::Range(1, 86'400))
      ->capture_default_str();
  repeated("--kernel", request.kernels, "Time only the kernels whose name matches");
  app.add_option("--gpu", request.gpu, "The card to model");
  app.add_option("--grid", request.grid, "The launch, in workgroups; the default is 2048");
  repeated("--arg", request.arguments,
           "An integer argument, as N=VALUE; without any, all are 1024");
  app.add_option("--workgroup-size", request.workgroupSize, "Where the source gives only a limit");
  app.add_option("--footprint", request.footprint, "The distinct bytes of the launch");
  repeated("--dynamic-lds", request.dynamicLdsEntries, "LDS that is added at launch");
  app.add_option("--compiler", into.compiler, "The clang for HIP source");
  repeated("-X,--flag", into.compilerFlags, "A flag for the compiler, as in --flag=-DTYPE=f16");
  repeated("--rules", request.rules, "Overrides for the built-in rules");
  app.add_flag("-q,--quiet", into.quiet, "Show no progress");
  if (command != "lint")
    return;
  app.add_option("--lds-limit", request.ldsLimit);
  app.add_option("--llvm-passes", into.llvmPasses);
  repeated("--check", request.enabledChecks, "");
  repeated("--disable", request.disabledChecks, "");
  repeated("--error", request.errorChecks, "");
}

int run(int count, char **arguments) {
  static const std::map<std::string, int (*)(const UpstreamInvocation &, const Config &)> commands =
      {{"tune", runTune}, {"lint", runUpstreamLint}, {"apply", runApply}, {"survey", runSurvey}};
  std::string command = count > 1 ? arguments[1] : "";
  if (!commands.contains(command))
    throw InputError("usage", "this program serves 'gcnweave tune' and 'gcnweave lint'; run those");
  UpstreamInvocation invocation;
  CLI::App app("Finds the passes and the choices of code generation that give the fastest launch.",
               "gcnweave " + command);
  addOptions(app, command, invocation);
  try {
    app.parse(count - 1, arguments + 1);
  } catch (const CLI::Success &done) {
    return app.exit(done);
  } catch (const CLI::ParseError &error) {
    throw InputError("usage", error.what() + ("; see gcnweave " + command + " --help"));
  }
  Request request = invocation.request;
  request.jobs = 1;
  if (invocation.llvmPasses)
    request.enabledChecks.emplace_back("pass-order");
  startRecordingReads();
  Config config(request);
  for (auto [key, weight] : {std::pair{"pass-order.size-weight", invocation.sizeWeight},
                             {"pass-order.time-weight", invocation.timeWeight}})
    if (weight)
      config.settings.set(key, static_cast<int>(std::lround(100 * *weight)));
  return commands.at(command)(invocation, config);
}

} // namespace
} // namespace gcnweave

int main(int count, char **arguments) {
  using namespace gcnweave;
  try {
    return run(count, arguments);
  } catch (const InputError &error) {
    std::fputs(render(error.diagnostic(), wantsColour(STDERR_FILENO)).c_str(), stderr);
    return 2;
  } catch (const std::exception &error) {
    std::fputs(render({Severity::Error, "internal", error.what()}).c_str(), stderr);
    return 3;
  }
}
