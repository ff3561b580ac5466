// Gauss-Newton on the logarithms of the figures and of the times. Rows that are far off count less,
// and a weak pull towards the starting figures keeps those of which the rows say nothing.
#include "driver/calibration/card_fit.h"

#include "driver/calibration/timed_launches.h"
#include "support/least_squares.h"
#include "support/parallel.h"
#include "support/text.h"

#include <cmath>

namespace gcnweave {
namespace {

constexpr size_t MostFittedRows = 400;
constexpr int MostSteps = 6;
/// Each is of a logarithm: how far a figure is moved to see its slope, how far it may go in one
/// step, and below what the fit has settled.
constexpr double Probe = -0.06, LongestStep = 0.5, Settled = 0.02;
/// A row that is off by this much counts half.
constexpr double UsualError = 0.15;
constexpr double PullOfStart = 0.02;

using Figures = std::vector<double>;

class CardFitter {
public:
  CardFitter(const std::deque<TimedLaunch> &launches, const Config &config)
      : launches(launches), config(config),
        start(config.settings, launches.front().kernel->target, config.launches.gpu),
        fitted(start) {
    size_t count = std::min(launches.size(), MostFittedRows);
    for (size_t i = 0; i < count; ++i)
      rows.push_back({&launches[i * launches.size() / count]});
    for (int step = 0; step < MostSteps; ++step) {
      linearize();
      Figures change = bestChange(nullptr);
      if (step + 1 == MostSteps ||
          std::ranges::all_of(change, [](double c) { return std::abs(c) < Settled; }))
        break;
      fitted = changed(fitted, change);
    }
  }

  LaunchTime time(const TimedLaunch &launch, const Card &card) const {
    const Analyses &kernel = *launch.kernel;
    LaunchModel model(config.settings, kernel.target, *launch.costs, launch.launches,
                      config.request.waves);
    model.card = card;
    return model.time({kernel, launch.run}, model.sizeOf(kernel));
  }

  /// One more step of the fit, with none of that kernel's rows.
  Card without(const Analyses *kernel) const { return changed(fitted, bestChange(kernel)); }

  const std::deque<TimedLaunch> &launches;
  const Config &config;
  Card start, fitted;

private:
  struct FittedRow {
    const TimedLaunch *launch;
    double error = 0;
    Figures slopes = {};
  };

  static Card changed(Card card, std::span<const double> change) {
    for (size_t i = 0; i < change.size(); ++i) {
      const Card::Figure &figure = Card::fittedFigures()[i];
      double moved =
          card.*figure.member * std::exp(std::clamp(change[i], -LongestStep, LongestStep));
      card.*figure.member = std::clamp<double>(std::round(moved), figure.least, figure.most);
    }
    return card;
  }

  void linearize() {
    parallelFor(rows.size(), config.request.jobs, [&](size_t i) {
      FittedRow &row = rows[i];
      double now = time(*row.launch, fitted).microseconds;
      row.error = std::log(row.launch->microseconds / now);
      row.slopes.clear();
      for (const Card::Figure &figure : Card::fittedFigures()) {
        Card probed = fitted;
        probed.*figure.member *= std::exp(Probe);
        row.slopes.push_back(std::log(time(*row.launch, probed).microseconds / now) / Probe);
      }
    });
  }

  Figures bestChange(const Analyses *leftOut) const {
    std::span<const Card::Figure> figures = Card::fittedFigures();
    LeastSquares problem(figures.size());
    for (const FittedRow &row : rows)
      if (row.launch->kernel != leftOut)
        problem.add(row.slopes, row.error, 1 / (1 + std::pow(row.error / UsualError, 2)));
    for (size_t i = 0; i < figures.size(); ++i) {
      Figures alone(figures.size());
      alone[i] = 1;
      problem.add(alone, std::log(start.*figures[i].member / fitted.*figures[i].member),
                  PullOfStart);
    }
    return problem.solve();
  }

  std::vector<FittedRow> rows;
};

struct Prediction {
  LaunchTime before, fitted, leftOut;
};

std::string errorsOf(const CardFitter &fit, std::span<const Prediction> predictions,
                     LaunchTime Prediction::*which) {
  constexpr size_t Tenths = 10;
  std::vector<double> errors;
  errors.reserve(predictions.size());
  for (size_t i = 0; i < predictions.size(); ++i)
    errors.push_back(
        100 * std::abs((predictions[i].*which).microseconds / fit.launches[i].microseconds - 1));
  std::ranges::sort(errors);
  return fmt::format("{:.1f}% and {:.1f}%", errors[errors.size() / 2],
                     errors[errors.size() * (Tenths - 1) / Tenths]);
}

} // namespace

CardFit fitCard(std::span<const Source> tables, const Config &config) {
  TimedLaunches launches(config);
  for (const Source &table : tables)
    launches.add(table);
  CardFitter fit(launches.all, config);
  std::vector<Prediction> predictions(launches.all.size());
  parallelFor(predictions.size(), config.request.jobs, [&](size_t i) {
    const TimedLaunch &launch = launches.all[i];
    predictions[i] = {fit.time(launch, fit.start), fit.time(launch, fit.fitted),
                      fit.time(launch, fit.without(launch.kernel))};
  });
  CardFit result{
      fmt::format("# Written by gcnweave calibrate.\nversion = 1\n\n[card.{}]\n", fit.start.name),
      fmt::format("{} rows on an {}: the median error and the 90th percentile go from {} to {}; "
                  "with each kernel left out of the fit, {}\n",
                  predictions.size(), fit.start.name,
                  errorsOf(fit, predictions, &Prediction::before),
                  errorsOf(fit, predictions, &Prediction::fitted),
                  errorsOf(fit, predictions, &Prediction::leftOut)),
      "line\tmeasured\tbefore\tfitted\tleft_out\tlimit\tlimited_"
      "by\trounds\tmegahertz\tfootprint\twave_cycles\n"};
  for (const Card::Figure &figure : Card::fittedFigures())
    result.rules += fmt::format("{} = {:.0f}\n", figure.key, fit.fitted.*figure.member);
  for (size_t i = 0; i < predictions.size(); ++i) {
    const auto &[before, fitted, leftOut] = predictions[i];
    result.predictions += fmt::format(
        "{}\t{}\t{:.3f}\t{:.3f}\t{:.3f}\t{:.3f}\t{}\t{:.2f}\t{:.0f}\t{:.0f}\t{:.0f}\n",
        launches.all[i].line, launches.all[i].microseconds, before.microseconds,
        fitted.microseconds, leftOut.microseconds, fitted.limitMicroseconds, fitted.limitedBy,
        fitted.rounds, fitted.megahertz, fitted.footprint, fitted.waveCycles);
  }
  return result;
}

} // namespace gcnweave
