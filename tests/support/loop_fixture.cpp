#include "support/loop_fixture.h"

#include "analysis/timing/occupancy.h"
#include "support/text.h"
#include "transforms/transforms.h"

#include <sstream>

namespace gcnweave::test {

LoopFixture::LoopFixture(const std::string &text)
    : parsed(text), function(parsed.analyses, config.settings, config.assumptions),
      context(function, parsed.analyses.loops.at(0), config.rules.at(0),
              registerBudget(function.resources, {}, 0, parsed.file.target, function.costs),
              false) {}

std::vector<std::string> LoopFixture::after(std::initializer_list<Pass> passes) const {
  Body body = extractBody(context);
  EXPECT_THAT(validate(context.target(), body), IsEmpty());
  bool changed = true;
  for (Pass pass : passes) {
    std::optional<Body> next = transformOf(pass)(context, body);
    changed = next.has_value();
    body = next.value_or(body);
    EXPECT_THAT(validate(context.target(), body), IsEmpty());
  }
  std::vector<std::string> lines;
  std::istringstream printed(changed ? print(body) : "");
  for (std::string line; std::getline(printed, line);)
    lines.emplace_back(trim(line));
  return lines;
}

} // namespace gcnweave::test
