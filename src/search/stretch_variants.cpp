#include "search/stretch_variants.h"

#include "mc/builder.h"
#include "model/simulator.h"
#include "support/log.h"
#include "transforms/transforms.h"

#include <numeric>

namespace gcnweave {
namespace {

/// A stretch must gain both: so many cycles, and this factor.
constexpr double LeastCycles = 32, LeastFactor = 1.01;

/// One workgroup runs a stretch once, with what it inherits issued just before.
class StretchTimer {
public:
  StretchTimer(const Stretch &stretch, std::span<const AccessShape> shapes)
      : list(stretch.function.costs), costs(stretch.function.costs),
        address(stretch.cfg().code[stretch.bounds.path.front()].address) {
    std::vector<const Instruction *> earlier;
    for (const Inherited &access : stretch.inherited)
      earlier.push_back(access.instruction);
    std::ranges::sort(earlier);
    for (const Instruction *access : earlier)
      list.add(*access, 0, false, shapes[stretch.function.analyses.indexOf(access)]);
  }

  void add(const Instruction &instruction, bool isTaken = false, AccessShape shape = {}) {
    list.add(instruction, address, isTaken, shape);
    address += instruction.desc->size();
  }

  void add(const Padding &padding) {
    for (const Instruction &instruction : instructionsOf(padding))
      add(instruction);
  }

  double cycles(int waves) {
    add(makeWait(FullWait));
    return simulateOnce(list.steps, {.wavesPerGroup = waves, .isCardBusy = true, .folded = true},
                        costs);
  }

private:
  StepList list;
  const Costs &costs;
  int address;
};

class Variants {
public:
  Variants(const Stretch &stretch, const StretchFreedom &freedom,
           std::span<const AccessShape> shapes)
      : stretch(stretch), freedom(freedom), shapes(shapes) {}

  /// Each change that follows must earn its place.
  std::optional<WovenStretch> run() {
    double old = cyclesOfOriginal();
    least = std::min(old - LeastCycles, old / LeastFactor);
    logStep("stretch of {} instructions from {}: {:.0f} cycles", stretch.bounds.path.size(),
            stretch.bounds.path.front(), old);
    if (!has(Pass::Rename)) {
      tryBothOrders(stretch.body);
      return best;
    }
    LoweredBody body = has(Pass::Simplify) ? withoutRedundantMoves(stretch) : stretch.body;
    std::vector<Body> steps = transformInSteps(body);
    while (steps.size() > 1 && !takeRegisters(steps.back(), body))
      steps.pop_back();
    tryBothOrders(body);
    // Packed work does not hide behind an MFMA, so it may lose.
    if (std::optional<Body> packed =
            has(Pass::Pack) ? pack(stretch.target(), steps.back()) : std::nullopt;
        packed && takeRegisters(*packed, body)) {
      pairItsMoves(body);
      tryScheduled(body);
    }
    return best;
  }

private:
  bool has(Pass pass) const { return freedom.passes.has(pass); }

  /// The first result is the body as it is. A later one may need more registers, so it may not fit
  /// where an earlier one does.
  std::vector<Body> transformInSteps(const LoweredBody &lowered) const {
    using Step = std::vector<std::pair<Pass, BodyTransform>>;
    static const std::array<Step, 3> Steps = {
        Step{{Pass::Decide, decide},
             {Pass::Simplify, propagate},
             {Pass::Fuse, fuseStretch},
             {Pass::Halves, halves}},
        Step{{Pass::Unshift, unshiftStretch}},
        Step{{Pass::Unspill, forwardSpills}, {Pass::Rebank, rebank}, {Pass::Coalesce, coalesce}}};
    Body body = ssaFormOf(stretch, lowered);
    std::vector<Body> results = {body};
    for (const Step &step : Steps) {
      size_t before = body.ops.size();
      bool hasChanged = false;
      for (auto [pass, transform] : step)
        if (std::optional<Body> next =
                has(pass) ? transform(stretch.target(), body) : std::nullopt) {
          logStep("  {} leaves {} of {}", PassSet{}.with(pass).text(), next->ops.size(), before);
          body = std::move(*next);
          hasChanged = true;
        }
      if (hasChanged)
        results.push_back(body);
    }
    return results;
  }

  bool takeRegisters(const Body &body, LoweredBody &into) const {
    std::optional<LoweredBody> placed = withRegisters(stretch, body, freedom.budget);
    if (placed)
      into = std::move(*placed);
    else
      logStep("  its registers do not fit");
    return placed.has_value();
  }

  void tryBothOrders(LoweredBody body) {
    pairItsMoves(body);
    tryAsWritten(body);
    tryScheduled(std::move(body));
  }

  void pairItsMoves(LoweredBody &body) const {
    if (has(Pass::Simplify))
      pairMoves(stretch.target(), body);
  }

  void tryAsWritten(const LoweredBody &body) {
    std::vector<int> order(body.ops.size() - 1);
    std::iota(order.begin(), order.end(), 0);
    consider(emitStretch(stretch, body, order), "as written");
  }

  void tryScheduled(LoweredBody body) {
    if (has(Pass::Rename))
      spreadRegisters(stretch, freedom.budget, body);
    consider(emitStretch(stretch, body, scheduleStretch(stretch, body, freedom.wavesPerGroup)),
             "scheduled");
  }

  void consider(WovenStretch woven, std::string_view name) {
    double cycles = cyclesOf(woven);
    logStep("  {}: {:.0f} cycles", name, cycles);
    if (cycles < least) {
      least = cycles - IssueCycles;
      best = std::move(woven);
    }
  }

  double cyclesOfOriginal() const {
    StretchTimer timer(stretch, shapes);
    const std::vector<int> &path = stretch.bounds.path;
    for (size_t place = 0; place < path.size(); ++place)
      timer.add(stretch.cfg().code[path[place]],
                place + 1 < path.size() && path[place + 1] != path[place] + 1, shapes[path[place]]);
    return timer.cycles(freedom.wavesPerGroup);
  }

  double cyclesOf(const WovenStretch &woven) const {
    StretchTimer timer(stretch, shapes);
    for (const Item &item : woven.trace.items) {
      timer.add(item.padding);
      timer.add(item.op.instruction, false, item.op.shape);
    }
    timer.add(woven.trace.atEnd);
    if (stretch.bounds.next != stretch.bounds.replacedEnd)
      timer.add(makeBranch(Condition::Always, false), true);
    return timer.cycles(freedom.wavesPerGroup);
  }

  const Stretch &stretch;
  const StretchFreedom &freedom;
  std::span<const AccessShape> shapes;
  std::optional<WovenStretch> best;
  /// What the next variant has to beat.
  double least = 0;
};

} // namespace

std::optional<WovenStretch> fastestVariant(const Stretch &stretch, const StretchFreedom &freedom,
                                           std::span<const AccessShape> shapes) {
  return Variants(stretch, freedom, shapes).run();
}

} // namespace gcnweave
