#include "cli/invocation.h"
#include "specialize/kernel_builder.h"
#include "support/files.h"
#include "support/json.h"
#include "support/parallel.h"
#include "support/process.h"
#include "support/progress.h"
#include "support/text.h"

#include <filesystem>
#include <fmt/format.h>

namespace gcnweave {
namespace {

struct Order {
  std::string shape, path;
  Instance instance;
  std::shared_ptr<const Kernel> kernel;
  std::optional<Diagnostic> failure;
};

/// Every shape is checked before any is built.
std::vector<Order> readOrders(const Invocation &invocation, const KernelTemplate &source) {
  if (invocation.shapesFile.empty())
    return {{invocation.shape, invocation.output, source.resolve(invocation.shape)}};
  Source file = readFile(invocation.shapesFile);
  rejectBinary(file);
  std::vector<Order> orders;
  for (int line = 1; line <= file.lineCount(); ++line) {
    std::string_view text = file.lineText(line);
    std::string shape(trim(text.substr(0, text.find('#')))), stem;
    if (shape.empty())
      continue;
    Instance instance = source.resolve(shape, file.locate(file.lineSpan(line).begin));
    for (char c : shape)
      stem += c == ',' ? "-" : c == '=' || c == ' ' || c == '\t' ? "" : std::string(1, c);
    orders.push_back({shape,
                      fmt::format("{}/{}-{}.{}", invocation.output, source.kernel, stem,
                                  invocation.emit == "asm" ? "s" : "hsaco"),
                      instance});
  }
  if (orders.empty())
    throw InputError("shape", "the file has no shapes", {file.name()});
  refuseToOverwriteInputs({&invocation.output, 1});
  if (std::error_code failure;
      !std::filesystem::create_directories(invocation.output, failure) && failure)
    throw InputError("output", "cannot make the folder: " + failure.message(), {invocation.output});
  return orders;
}

std::string describeJson(const std::vector<Order> &orders) {
  return jsonDocument([&](json::OStream &out) {
    out.attribute("schema", JsonSchema);
    jsonObjects(out, "kernels", orders, [&](const Order &order) {
      out.attribute("name", order.kernel->name);
      out.attribute("file", jsonText(order.path));
      out.attribute("grid", json::Array(order.kernel->grid));
      out.attribute("block", json::Array(order.kernel->block));
      out.attribute("schedule", jsonText(order.kernel->schedule));
      out.attributeObject("shape", [&] {
        for (const auto &[name, value] : order.instance.values)
          out.attribute(name, value);
      });
    });
  });
}

std::string describeText(const std::vector<Order> &orders) {
  std::string text;
  for (const Order &order : orders) {
    const Kernel &k = *order.kernel;
    text += fmt::format("{}: kernel {}, grid {} {} {}, block {} {} {}{}\n{}", printable(order.path),
                        printable(k.name), k.grid[0], k.grid[1], k.grid[2], k.block[0], k.block[1],
                        k.block[2], k.schedule.empty() ? "" : "; " + k.schedule, k.summary);
  }
  return text;
}

} // namespace

Status runSpecialize(const Invocation &invocation, const Config &config) {
  cleanUpOnSignals();
  KernelBuilder builder(invocation.inputs[0], config, invocation.compiler,
                        invocation.compilerFlags);
  std::vector<Order> orders = readOrders(invocation, builder.source);
  auto attempt = [&](Order &order, const std::function<void()> &step) {
    try {
      step();
    } catch (const InputError &error) {
      order.failure = error.diagnostic();
      order.failure->message.insert(0, orders.size() > 1 ? order.shape + ": " : "");
    }
  };
  {
    Progress progress("shapes", orders.size(), !invocation.quiet);
    parallelFor(orders.size(), config.request.jobs, [&](size_t i) {
      attempt(orders[i], [&] { orders[i].kernel = builder.get(orders[i].instance); });
      progress.advance();
    });
  }
  // Only now are the headers of every shape known.
  std::vector<std::string> paths;
  std::ranges::transform(orders, std::back_inserter(paths), &Order::path);
  refuseToOverwriteInputs(paths);
  for (Order &order : orders)
    if (const Kernel *kernel = order.kernel.get())
      attempt(order, [&] {
        writeFile(order.path, invocation.emit == "asm" ? kernel->assembly : kernel->codeObject);
      });
  for (const Order &order : orders)
    if (order.failure)
      printDiagnostic(*order.failure);
    else
      std::fputs(order.kernel->diagnostics.c_str(), stderr);
  size_t failed =
      std::erase_if(orders, [](const Order &order) { return order.failure.has_value(); });
  if (invocation.format == "json" || !invocation.quiet)
    writeFile(namesStandardOutput(invocation.output) ? StandardError : "-",
              invocation.format == "json" ? describeJson(orders) : describeText(orders));
  return failed == 0 ? Done : BadInput;
}

} // namespace gcnweave
