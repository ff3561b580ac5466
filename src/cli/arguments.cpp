#include "cli/invocation.h"
#include "support/text.h"
#include "support/version.h"

#include <CLI/CLI.hpp>
#include <llvm/ADT/StringRef.h>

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
    addCalibrate();
    addVerify();
    addLint();
    addDisassemble();
    addAssemble();
    addSpecialize();
    addSummary();
    app.add_subcommand("tune",
                       "Find a better way for LLVM to compile a kernel (see gcnweave tune --help)");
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
    if (result.command == "analyze" && app.get_subcommands()[0]->count("--format") == 0)
      takeFormatFromOutput({"html", "json"});
    if (result.command == "lint" && app.get_subcommands()[0]->count("--format") == 0 &&
        !request.fixes)
      takeFormatFromOutput({"json", "sarif"});
    request.showProgress = !result.quiet;
    request.listsRegions =
        result.format == "html" || std::ranges::any_of(result.reports, [](const std::string &path) {
          return path.ends_with(".html");
        });
    return std::move(result);
  }

private:
  void takeFormatFromOutput(Words formats) {
    std::string name = llvm::StringRef(result.output).lower();
    for (std::string_view format : formats)
      if (name.ends_with(fmt::format(".{}", format)) ||
          name.ends_with(fmt::format(".{}.json", format)))
        result.format = format;
  }

  /// May be given many times, and takes one value each time.
  static CLI::Option *repeated(CLI::App &command, const std::string &name,
                               std::vector<std::string> &values, const std::string &help) {
    return command.add_option(name, values, help)
        ->allow_extra_args(false)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }

  template <class Type> static void bind(CLI::App &command, const OptionInfo &info, Type &field) {
    std::string flag(info.flag), help(info.help);
    CLI::Option *option = nullptr;
    if constexpr (std::is_same_v<Type, bool>)
      option = command.add_flag_callback(
          flag, [&field, on = !flag.starts_with("--no-")] { field = on; }, help);
    else if constexpr (std::is_same_v<Type, Request::List>)
      option = repeated(command, flag, field, help)->delimiter(info.commaSeparated ? ',' : '\0');
    else if constexpr (std::is_same_v<Type, std::optional<Request::List>>)
      option = command.add_option_function<std::string>(
          flag, [&field](const std::string &list) { field = splitAtCommas(list); }, help);
    else
      option = command.add_option(flag, field, help);
    option->type_name(std::string(info.valueName));
  }

  static Request::List splitAtCommas(const std::string &list) {
    Request::List names = list.empty() ? Request::List{} : CLI::detail::split(list, ',');
    for (std::string &name : names)
      name = std::string(trim(name));
    return names;
  }

  CLI::App &addCommand(const std::string &name, const std::string &help, const std::string &files,
                       int most, Commands which) {
    CLI::App &command = *app.add_subcommand(name, help);
    command.add_option("files", result.inputs, files)
        ->required()
        ->expected(name == "verify" ? 2 : 1, most)
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    for (const OptionInfo &option : allOptions())
      if ((option.commands & which) != 0)
        std::visit([&](auto member) { bind(command, option, request.*member); }, option.field);
    command.add_flag("-q,--quiet", result.quiet, "Print only warnings and errors");
    // Releases of CLI11 differ in whether they count a flag that is bound to a number.
    command.add_flag("-v,--verbose")
        ->description("Print more; twice, also what the search tries")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->each([this](const std::string &) { ++result.verbosity; });
    return command;
  }

  void addOpt() {
    CLI::App &command = addCommand("opt", "Rewrite the hot loops of assembly or machine code",
                                   "Assembly or binaries, or - for stdin", -1, ForOpt);
    auto *output =
        command.add_option("-o,--output", result.output, "Where to write; the default is stdout")
            ->type_name("FILE");
    command.add_flag("-i,--in-place", result.inPlace, "Replace each input")->excludes(output);
    repeated(command, "--report", result.reports,
             "Write a report: .html, .json, .trace.json or .txt")
        ->type_name("FILE");
    command
        .add_option("--extract", result.extractedPart,
                    "Write only this part of a bundle or a host file")
        ->type_name("PART")
        ->needs(output);
    command
        .add_option("--summary", result.summary,
                    "Add the outcome to this file, for gcnweave summary")
        ->type_name("FILE");
    command
        .add_option("--summary-origin", result.summaryOrigin,
                    "What tells this input from others of its name there; by default its path")
        ->type_name("TEXT");
    command.add_option("--stdin-name", result.inputName, "What messages call the input from stdin")
        ->type_name("NAME");
  }

  void addAnalyze() {
    CLI::App &command =
        addCommand("analyze", "Show loops, their modelled cycles and their stalls",
                   "Assembly, a binary or a thread trace, or - for stdin", 1, ForAnalyze);
    command.add_option("--format", result.format, "By default, what the output's name ends in")
        ->check(CLI::IsMember({"text", "json", "html"}));
    command.add_option("-o,--output", result.output, "Where to write; the default is stdout")
        ->type_name("FILE");
    command.add_flag("--timeline", result.timeline, "Draw one iteration of each loop");
    command.add_option("--trace", result.trace, "A thread trace of it, from rocprofv3 --att")
        ->type_name("CSV");
  }

  void addCalibrate() {
    CLI::App &command =
        addCommand("calibrate", "Fit the model to thread traces or to timed launches",
                   "Statistics from rocprofv3 --att, or tables of launches", -1, ForCalibrate);
    command
        .add_option("--report", result.reports, "Write each launch's measured and modelled time")
        ->type_name("TSV")
        ->allow_extra_args(false);
    command.add_option("-o,--output", result.output, "The rules to write; the default is stdout")
        ->type_name("FILE");
  }

  void addVerify() {
    addCommand("verify", "Prove that AFTER may replace BEFORE", "BEFORE AFTER", 2, ForVerify);
  }

  void addLint() {
    CLI::App &command = addCommand("lint", "Find mistakes that the assembler accepts",
                                   "Assembly, binaries, or LLVM IR or MLIR", -1, ForLint);
    command.add_option("--format", result.format, "By default, what the output's name ends in")
        ->check(CLI::IsMember({"text", "json", "sarif"}));
    command
        .add_option("-o,--output", result.output,
                    "Where to write JSON or SARIF, or with --fix the mended file")
        ->type_name("FILE");
    command
        .add_option("--baseline", result.baseline,
                    "Report only what this earlier JSON result lacks")
        ->type_name("FILE");
    for (auto [name, help] : {std::pair{"--llvm-passes", "An LLVM pipeline to check against -O3"},
                              std::pair{"--budget", "Compiles for the pass-order check"}})
      command.add_option_function<std::string>(
          name,
          [this, name = std::string(name)](const std::string &value) {
            result.forwarded.push_back(name + "=" + value);
          },
          help);
  }

  void addDisassemble() {
    CLI::App &command = addCommand("disassemble", "Write a code object as text that can be edited",
                                   "A binary, or - for stdin", 1, ForDisassemble);
    command.add_option("-o,--output", result.output, "Where to write; the default is stdout")
        ->type_name("FILE");
    command.add_option("--part", result.extractedPart, "Which part of a bundle or a host file")
        ->type_name("PART");
    repeated(command, "--kernel", request.kernels, "Take the part that has this kernel")
        ->type_name("PATTERN");
  }

  void addAssemble() {
    CLI::App &command = addCommand("assemble", "Lint a text, and make a code object of it",
                                   "Assembly, or - for stdin", 1, ForAssemble);
    command
        .add_option("-o,--output", result.output,
                    "Where to write; a new file is linked unless it ends in .o")
        ->type_name("FILE")
        ->required();
    auto *into =
        command
            .add_option("--into", result.original, "Write a copy of this binary, with the edits")
            ->type_name("ORIGINAL");
    command.add_option("--part", result.extractedPart, "Which of its parts, if several match")
        ->type_name("PART")
        ->needs(into);
  }

  void addSummary() {
    CLI::App &command =
        *app.add_subcommand("summary", "Show what became of the kernels of a whole build");
    command
        .add_option("file", result.inputs, "What opt --summary or GCNWEAVE_SUMMARY has gathered")
        ->required()
        ->expected(1);
    command.add_option("--format", result.format)->check(CLI::IsMember({"text", "json"}));
  }

  void addSpecialize() {
    CLI::App &command = addCommand("specialize", "Build a kernel for one shape",
                                   "A HIP template, or gemm or decode-gemv", 1, ForSpecialize);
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
