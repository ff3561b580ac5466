// What `tune` may tell the code generator, beyond an order of passes.
#pragma once

#include "upstream/ir.h"

#include <map>
#include <span>

namespace gcnweave {

struct Choice {
  /// A recipe has at most one choice of each kind.
  enum class Kind : uint8_t { Scheduler, Occupancy, MfmaForm, Unrolling, Loads };

  Kind kind;
  std::string_view name, value;
};

/// A model of format 2 numbers them in this order, so a new one needs a new format.
std::span<const Choice> allChoices();

constexpr std::string_view UsualPipeline = "default<O3>";

/// One way to compile a module.
struct Recipe {
  std::string pipeline{UsualPipeline};
  std::map<Choice::Kind, const Choice *> choices = {};

  std::vector<std::string> choiceNames() const;
  /// Whether it leaves the loops and the arithmetic as -O3 does.
  bool keepsUsualIr() const;
  /// For `-mllvm`: what the IR cannot say.
  std::vector<std::string> generatorFlags() const;

  /// Runs the pipeline, and writes the choices into the IR. Throws InputError.
  void optimize(Ir &ir) const;
  /// Of optimized IR. The flags stay set in this process. Throws InputError.
  std::string compile(Ir &ir) const;
};

} // namespace gcnweave
