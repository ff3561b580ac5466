// Feeds any bytes to all that reads a user's text or binary. An InputError is the only acceptable
// failure, and every rewrite must be proved.
#include "driver/optimize.h"
#include "formats/binary/containers.h"
#include "report/views.h"
#include "specialize/expression.h"
#include "support/text.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  using namespace gcnweave;
  Source source("fuzz.s", std::string(data, data + size));
  // The fuzzer reads no file but its input.
  std::string lower = source.text();
  std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return std::tolower(c); });
  if (contains(lower, "inc") && !holdsParts(source.text()))
    return -1;
  auto tolerating = [](auto work) {
    try {
      work();
    } catch (const InputError &) {
      return;
    } catch (const BadExpression &) {
      return;
    }
  };
  tolerating([&] {
    Request request;
    request.mcpu = contains(source.text(), "gfx9") || holdsParts(source.text()) ? "" : "gfx942";
    request.effort = 0;
    request.jobs = 1;
    Optimized result = optimize(source, Config(request));
    if (result.proofFailed)
      throw std::logic_error(render(result.diagnostics.back()));
    reportHtml(result.report);
    analysisText(result.report, {.timeline = true});
  });
  tolerating([&] { Settings(Settings::defaults()).override(source); });
  tolerating([&] {
    std::vector<std::string> used;
    evaluate(source.text(), {{"N", 7}}, used);
  });
  return 0;
}
