#include "upstream/figures.h"

#include "driver/optimize.h"
#include "support/text.h"

#include <cmath>
#include <llvm/IR/Module.h>

namespace gcnweave {
namespace {

/// In workgroups. The model's own assumption depends on the occupancy, which differs by recipe.
constexpr int UsualGrid = 2048;

int bytesOf(const Function &function) {
  return function.code.back().address + function.code.back().desc->size();
}

KernelFeatures featuresOf(const KernelReport &kernel) {
  constexpr double RegisterFile = 512, MostWaves = 8, LargestLogarithm = 8;
  const LaunchTime &time = kernel.latestLaunch()->time;
  const Usage &usage = kernel.before;
  auto hottest = std::ranges::max_element(
      kernel.loops, {}, [&](const LoopReport &loop) { return kernel.shareOf(loop); });
  LoopReport loop = hottest == kernel.loops.end() ? LoopReport{} : *hottest;
  const Profile &profile = loop.latest().profile;
  auto partOf = [&](Stall cause) {
    auto found = std::ranges::find(profile.byCause, stallName(cause),
                                   [](const auto &entry) { return entry.first; });
    return found == profile.byCause.end() ? 0 : found->second / profile.cycles;
  };
  auto flag = [](bool value) { return value ? 1.0 : 0.0; };
  auto isLimitedBy = [&](std::string_view limit) {
    return flag(std::ranges::count(usage.occupancy.limits, limit) > 0);
  };
  int used = usage.resources.used.vgprs + usage.resources.used.agprs;
  std::array<double, KernelFeatures{}.size()> values = {
      used / RegisterFile, usage.occupancy.wavesPerSimd() / MostWaves,
      // Few registers for the waves that it has mean that a hint holds it back.
      used * usage.occupancy.wavesPerSimd() / RegisterFile, isLimitedBy("lds"),
      isLimitedBy("vgprs"), flag(usage.resources.scratchBytes > 0),
      flag(usage.resources.used.agprs > 0), flag(time.roofline.isOfMatrixUnits),
      flag(time.isHeldByHbm), time.limitMicroseconds / time.microseconds,
      1 / std::max(time.rounds, 1.0), hottest == kernel.loops.end() ? 0 : kernel.shareOf(loop),
      std::log1p(loop.before.listing.size()) / LargestLogarithm, flag(loop.after.has_value()),
      partOf(Stall::MemoryWait), partOf(Stall::LdsWait), partOf(Stall::Barrier),
      partOf(Stall::Valu)};
  // Rounded, so that every way of sending them to a model gives it the same numbers.
  constexpr double Steps = 256;
  KernelFeatures features{};
  std::ranges::transform(values, features.begin(),
                         [](double value) { return std::round(value * Steps) / Steps; });
  return features;
}

/// One for all kernels if the user names arguments, and else one for each.
std::vector<Config> configsFor(const IntegerArguments &kernels, Config config) {
  if (!config.launches.dispatch.grid)
    config.launches.dispatch.grid = {UsualGrid, 1, 1};
  if (!config.request.arguments.empty())
    return {config};
  std::vector<Config> configs;
  for (const auto &[name, positions] : kernels) {
    Config &own = configs.emplace_back(config.forPiece());
    own.request.kernels = {name};
    for (unsigned position : positions)
      own.launches.dispatch.arguments[std::to_string(position)] = UsualArgument;
  }
  return configs;
}

} // namespace

IntegerArguments integerArgumentsOf(const llvm::Module &module) {
  IntegerArguments kernels;
  for (const llvm::Function &function : module) {
    if (function.isDeclaration() || function.getCallingConv() != llvm::CallingConv::AMDGPU_KERNEL)
      continue;
    std::vector<unsigned> &positions = kernels[function.getName().str()];
    for (const llvm::Argument &argument : function.args())
      if (argument.getType()->isIntegerTy() && !argument.getType()->isIntegerTy(1))
        positions.push_back(argument.getArgNo());
  }
  return kernels;
}

Figures figuresOf(const Source &assembly, const IntegerArguments &kernels, const Config &config) {
  AsmFile before(assembly, config.request.mcpu);
  Figures figures{.occupancy = INT32_MAX};
  for (const Function &function : before.functions) {
    figures.bytes += bytesOf(function);
    figures.calls +=
        static_cast<int>(std::ranges::count(function.code, Kind::Call, &Instruction::kind));
  }
  double longest = 0;
  for (const Config &own : configsFor(kernels, config)) {
    Optimized woven = optimize(assembly, own);
    AsmFile after({assembly.name(), woven.assembly}, config.request.mcpu);
    for (size_t i = 0; i < before.functions.size(); ++i)
      figures.bytes += bytesOf(after.functions[i]) - bytesOf(before.functions[i]);
    for (const KernelReport &kernel : woven.report.kernels) {
      const LaunchReport *launch = kernel.latestLaunch();
      if (!launch)
        continue;
      figures.time += launch->time.microseconds;
      figures.occupancy = std::min(figures.occupancy, kernel.before.occupancy.wavesPerSimd());
      figures.spilledBytes += kernel.before.resources.scratchBytes;
      figures.assumesTrips = figures.assumesTrips || launch->time.assumesTrips;
      if (launch->time.microseconds > longest) {
        longest = launch->time.microseconds;
        figures.features = featuresOf(kernel);
      }
    }
  }
  if (figures.time == 0)
    throw InputError("compile", "it has no kernel to time");
  return figures;
}

} // namespace gcnweave
