#include "driver/options.h"

#include "search/search.h"

#include <cmath>
#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr int ForAll = ForOpt | ForAnalyze | ForVerify | ForLint | ForSpecialize | ForAssemble;
constexpr int ForModel = ForOpt | ForAnalyze, ForChecks = ForOpt | ForLint;
constexpr int ForText = ForAll & ~ForSpecialize;
constexpr int ForSearch = ForOpt | ForSpecialize;
constexpr int MostPercent = 1'000'000, MostWaves = 10, MostJobs = 1024;

template <class Type> OptionInfo::Field<Type> field(Type Options::*member) { return member; }

const std::vector<OptionInfo> Table = {
    {"--mcpu", "CPU", "Target, for input that names none or holds several",
     ForAll | ForCalibrate | ForDisassemble, field(&Request::mcpu)},
    // What counts of these two is their text, which `Config` adds.
    {"--rules", "FILE", "Overrides for the built-in rules", ForAll | ForCalibrate,
     field(&Request::rules), 0, false, false},
    {"--ir", "FILE", "The input's LLVM IR, which can show that only barriers synchronize",
     ForModel | ForVerify, &Request::irFile, 0, false, false},
    {"-j,--jobs", "N", "Threads; the default is one for each core", ForAll, field(&Request::jobs),
     MostJobs, false, false},
    {"--dynamic-lds", "[PATTERN=]BYTES", "LDS that is added at launch; a proof holds for any",
     ForText, &Request::dynamicLdsEntries},
    // The library's form of it.
    {"--dynamic-lds", "", "", 0, field(&Request::dynamicLds), MostLdsBytes},
    {"--defsym", "NAME=VALUE", "Define a symbol, as the assembler does", ForText,
     &Request::symbols},
    {"-I", "DIR", "A folder in which .include looks", ForText, &Request::includeFolders},
    {"--workgroup-size", "X[,Y,Z]", "The launch, where the metadata gives only a limit",
     ForModel | ForLint, &Request::workgroupSize},
    {"--gpu", "NAME", "The card to model, such as mi300x; each target has a default",
     ForModel | ForSpecialize | ForCalibrate, &Request::gpu},
    {"--grid", "X[,Y,Z]", "The launch, in workgroups", ForModel, &Request::grid},
    {"--arg", "N=VALUE", "An integer argument, by its position, its name, or as @OFFSET", ForModel,
     &Request::arguments},
    {"--trips", "[LABEL=]N", "A loop's trips, where the arguments do not give them", ForModel,
     &Request::trips},
    {"--footprint", "BYTES", "The distinct bytes that the launch reads and writes", ForModel,
     &Request::footprint},
    {"--kernel", "PATTERN", "Only the functions whose name matches", ForModel | ForLint,
     &Request::kernels},
    {"--waves", "N", "Waves per SIMD to model, in place of the occupancy", ForModel | ForCalibrate,
     field(&Request::waves), MostWaves},
    {"--loop", "LABEL", "Only the loop with this label", ForModel, &Request::loops},
    {"--max-loops", "N", "Rewrite only the first N loops, to bisect", ForOpt, &Request::maxLoops,
     INT32_MAX},
    {"--print-after", "PASS", "Show each loop after this pass", ForOpt, &Request::printAfter},
    {"--effort", "N", "How long to search, from 0 to 5; the default is 2", ForSearch,
     field(&Request::effort), HighestEffort},
    {"--min-occupancy", "N", "Let registers grow until this many waves per SIMD are left",
     ForSearch, field(&Request::minOccupancy), MostWaves},
    {"--min-gain", "PERCENT",
     "A smaller modelled gain is not worth a rewrite; the default is 3, and 5 for binaries",
     ForSearch, &Request::minGain, MostPercent},
    {"--ignore-pins", "", "Also rewrite loops that their author scheduled", ForSearch,
     field(&Request::ignorePins)},
    {"--strict", "", "Fail on a lint error (1) or a failed proof (3)", ForSearch | ForAssemble,
     &Request::strict},
    {"--no-cache", "", "Neither read nor write the cache", ForSearch, field(&Request::cache), 0,
     false, false},
    {"--lds-limit", "BYTES", "The most LDS; the default is the target's", ForChecks,
     field(&Request::ldsLimit), INT64_MAX},
    {"--check", "CHECK", "Turn a check on", ForChecks, &Request::enabledChecks, 0, true},
    {"--disable", "CHECK", "Turn a check or a hazard rule off", ForChecks | ForAssemble,
     &Request::disabledChecks, 0, true},
    {"--error", "CHECK", "Make a check an error", ForChecks, &Request::errorChecks, 0, true},
    {"--fix", "", "Add missing waits and nops, and raise low register counts", ForChecks,
     &Request::fixes},
    {"--passes", "A,B,C", "The set of passes; they run in the order of docs/rewriting.md",
     ForChecks, &Request::passes}};

template <class Number>
  requires std::is_arithmetic_v<Number>
std::string describe(Number number) {
  return fmt::format("{}", number);
}
/// With its length, so that no two lists look alike.
std::string describe(const std::string &text) { return fmt::format("{}:{}", text.size(), text); }
std::string describe(const Request::List &list) {
  std::string text = "[";
  for (const std::string &item : list)
    text += describe(item);
  return text + "]";
}
template <class Type> std::string describe(const std::optional<Type> &value) {
  return value ? describe(*value) : "none";
}

} // namespace

std::span<const OptionInfo> allOptions() { return Table; }

void checkRanges(const Request &request) {
  for (const OptionInfo &option : Table)
    std::visit(
        [&]<class Type>(Type Request::*member) {
          if constexpr (std::is_convertible_v<Type, std::optional<double>> &&
                        !std::is_same_v<Type, bool>)
            if (std::optional<double> value = request.*member;
                value &&
                (std::isnan(*value) || value < 0 || value > static_cast<double>(option.most)))
              throw InputError("usage", fmt::format("{} must be from 0 to {}",
                                                    option.flag.substr(0, option.flag.find(',')),
                                                    option.most));
        },
        option.field);
}

std::string describeOptions(const Request &request) {
  std::string text;
  for (const OptionInfo &option : Table)
    if (option.changesResult)
      text +=
          std::visit([&](auto member) { return describe(request.*member); }, option.field) + "\n";
  return text;
}

} // namespace gcnweave
