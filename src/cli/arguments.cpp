#include "cli/invocation.h"
#include "support/text.h"
#include "support/version.h"

#include <CLI/CLI.hpp>

namespace gcnweave {
namespace {

class Parser {
public:
  Parser() : request(result.request) {
    app.require_subcommand(1);
    app.set_version_flag("--version", "gcnweave " + std::string(versionText()));
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.footer(
        "Exit status: 0 done, 1 a check found an error, 2 bad usage or input, 3 internal error.");
    addOpt();
    addAnalyze();
    addVerify();
    addLint();
    addSpecialize();
    app.add_subcommand("tune", "Find a better LLVM pass order (see gcnweave tune --help)");
    app.add_subcommand("cache", "Show or empty the cache of results")
        ->add_option("action", result.inputs, "stats or clear")
        ->required()
        ->expected(1)
        ->check(CLI::IsMember({"stats", "clear"}));
  }

  std::variant<Invocation, Status> parse(int count, char **arguments) {
    try {
      app.parse(count, arguments);
    } catch (const CLI::Success &done) {
      app.exit(done);
      return Done;
    } catch (const CLI::ParseError &error) {
      std::string what = error.what();
      if (app.get_subcommands().empty() && count > 1)
        what = "unknown command '" + std::string(arguments[1]) + "'";
      throw InputError(
          "usage",
          what + "; see gcnweave " +
              (app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ") +
              "--help");
    }
    result.command = app.get_subcommands()[0]->get_name();
    request.showProgress = !result.quiet;
    return std::move(result);
  }

private:
  /// May be given many times, and takes one value each time.
  static CLI::Option *repeated(CLI::App &command, const std::string &name,
                               std::vector<std::string> &values, const std::string &help) {
    return command.add_option(name, values, help)
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }

  CLI::App &addCommand(const std::string &name, const std::string &help, const std::string &files,
                       int most) {
    CLI::App &command = *app.add_subcommand(name, help);
    command.add_option("files", result.inputs, files)
        ->required()
        ->expected(name == "verify" ? 2 : 1, most)
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    command.add_option("--mcpu", request.mcpu, "Target, for input that names none")
        ->type_name("CPU");
    repeated(command, "--rules", request.rules, "Overrides for the built-in rules")
        ->type_name("FILE");
    command.add_option("-j,--jobs", request.jobs, "Threads; the default is one for each core");
    command.add_flag("-q,--quiet", result.quiet, "Print only warnings and errors");
    command.add_flag("-v,--verbose", result.verbose, "Print more");
    return command;
  }

  void addLaunch(CLI::App &command) {
    command.add_option("--dynamic-lds", request.dynamicLds, "LDS that is added at launch")
        ->type_name("BYTES");
    repeated(command, "--kernel", request.kernels, "Only this function")->type_name("NAME");
  }

  void addChecks(CLI::App &command) {
    command
        .add_option("--lds-limit", request.ldsLimit, "The most LDS; the default is the target's")
        ->type_name("BYTES");
    repeated(command, "--check", request.enabledChecks, "Turn a check on")
        ->delimiter(',')
        ->type_name("CHECK");
    repeated(command, "--disable", request.disabledChecks, "Turn a check off")
        ->delimiter(',')
        ->type_name("CHECK");
    repeated(command, "--error", request.errorChecks, "Make a check an error")
        ->delimiter(',')
        ->type_name("CHECK");
    command
        .add_option_function<std::string>(
            "--passes",
            [this](const std::string &list) {
              request.passes =
                  list.empty() ? std::vector<std::string>{} : CLI::detail::split(list, ',');
              for (std::string &name : *request.passes)
                name = std::string(trim(name));
            },
            "The pipeline: rename, coalesce, hoist, pipeline, interleave, waits, nops, align")
        ->type_name("A,B,C");
  }

  void addModel(CLI::App &command) {
    command.add_option("--waves", request.waves,
                       "Waves per SIMD to model, in place of the occupancy");
    repeated(command, "--loop", request.loops, "Only the loop with this label")->type_name("LABEL");
  }

  void addSearch(CLI::App &command) {
    command.add_option("--effort", request.effort, "How long to search, from 0 to 5")
        ->capture_default_str();
    command.add_option("--min-occupancy", request.minOccupancy,
                       "Let registers grow until this many waves per SIMD are left");
    command.add_flag("--ignore-pins", request.ignorePins,
                     "Also rewrite loops that their author scheduled");
    command.add_flag("--strict", request.strict, "Fail on a lint error (1) or a failed proof (3)");
    command.add_flag_callback(
        "--no-cache", [this] { request.cache = false; }, "Neither read nor write the cache");
  }

  void addOpt() {
    CLI::App &command = addCommand("opt", "Rewrite the hot loops of assembly files",
                                   "Assembly, or - for stdin", -1);
    auto *output =
        command.add_option("-o,--output", result.output, "Where to write; the default is stdout")
            ->type_name("FILE");
    command.add_flag("-i,--in-place", result.inPlace, "Replace each input")->excludes(output);
    repeated(command, "--report", result.reports,
             "Write a report: .html, .json, .trace.json or .txt")
        ->type_name("FILE");
    command
        .add_option("--max-loops", request.maxLoops, "Rewrite only the first N loops, to bisect")
        ->type_name("N");
    command.add_option("--print-after", request.printAfter, "Show each loop after this pass")
        ->type_name("PASS");
    command.add_option("--stdin-name", result.inputName, "What messages call the input from stdin")
        ->type_name("NAME");
    addLaunch(command);
    addModel(command);
    addSearch(command);
    addChecks(command);
  }

  void addAnalyze() {
    CLI::App &command = addCommand("analyze", "Show loops, their modelled cycles and their stalls",
                                   "Assembly, or - for stdin", 1);
    command.add_option("--format", result.format)->check(CLI::IsMember({"text", "json", "html"}));
    command.add_option("-o,--output", result.output, "Where to write; the default is stdout")
        ->type_name("FILE");
    command.add_flag("--timeline", result.timeline, "Draw one iteration of each loop");
    addLaunch(command);
    addModel(command);
  }

  void addVerify() {
    CLI::App &command =
        addCommand("verify", "Prove that AFTER may replace BEFORE", "BEFORE.s AFTER.s", 2);
    command
        .add_option("--dynamic-lds", request.dynamicLds,
                    "Accepted as for opt; the proof holds for any")
        ->type_name("BYTES");
  }

  void addLint() {
    CLI::App &command = addCommand("lint", "Find mistakes that the assembler accepts",
                                   ".s, .ll, .bc or .mlir files", -1);
    command.add_option("--format", result.format)->check(CLI::IsMember({"text", "json", "sarif"}));
    command.add_option("-o,--output", result.output, "Where to write JSON or SARIF")
        ->type_name("FILE");
    for (auto [name, help] : {std::pair{"--llvm-passes", "An LLVM pipeline to check against -O3"},
                              std::pair{"--budget", "Compiles for the pass-order check"}})
      command.add_option_function<std::string>(
          name,
          [this, name = std::string(name)](const std::string &value) {
            result.forwarded.push_back(name + "=" + value);
          },
          help);
    addLaunch(command);
    addChecks(command);
  }

  void addSpecialize() {
    CLI::App &command = addCommand("specialize", "Build a kernel for one shape",
                                   "A HIP template, or gemm or decode-gemv", 1);
    command.get_option("--mcpu")->required();
    auto *one = command.add_option("--shape", result.shape, "The dimensions")->type_name("N=1,K=2");
    command.add_option("--shapes", result.shapesFile, "A file with one shape on each line")
        ->type_name("FILE")
        ->excludes(one);
    command
        .add_option("-o,--output", result.output, "The file to write, or with --shapes the folder")
        ->required();
    command.add_option("--emit", result.emit)->check(CLI::IsMember({"object", "asm"}));
    command.add_option("--format", result.format, "Of the launch geometry")
        ->check(CLI::IsMember({"text", "json"}));
    command.add_option("--compiler", result.compiler, "The clang to run");
    repeated(command, "-X,--flag", result.compilerFlags,
             "A flag for the compiler, as in --flag=-Idir");
    addSearch(command);
  }

  CLI::App app{"Reschedules the hot loops of AMD gfx9 GPU assembly, and proves the result.",
               "gcnweave"};
  Invocation result;
  Request &request;
};

} // namespace

std::variant<Invocation, Status> parseArguments(int count, char **arguments) {
  return Parser().parse(count, arguments);
}

} // namespace gcnweave
