#include "driver/launch_options.h"

#include "support/text.h"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

namespace gcnweave {
namespace {

constexpr int64_t MostThreads = 1024, MostWorkgroups = int64_t{1} << 48;
constexpr double MostTrips = 1e12;

/// `X[,Y,Z]`, or with `x` between them. Empty if it is malformed, or its product is above `most`.
std::optional<GridPlace> readSizes(const std::string &text, int64_t most) {
  llvm::SmallVector<llvm::StringRef> parts;
  llvm::StringRef(text).split(parts, contains(text, ",") ? ',' : 'x');
  GridPlace sizes = {1, 1, 1};
  for (size_t axis = 0; axis < parts.size(); ++axis) {
    if (axis == sizes.size() || parts[axis].trim().getAsInteger(10, sizes[axis]) ||
        sizes[axis] < 1 || sizes[axis] > std::min<int64_t>(most, UINT32_MAX))
      return std::nullopt;
    most /= sizes[axis];
  }
  return sizes;
}

void readShapes(const Request &request, Launches &launches) {
  if (!request.workgroupSize.empty()) {
    std::optional<GridPlace> threads = readSizes(request.workgroupSize, MostThreads);
    if (!threads)
      throw InputError("usage", fmt::format("--workgroup-size takes X[,Y,Z], with 1 to {} threads "
                                            "in all",
                                            MostThreads));
    std::array<int, 3> &shape = launches.dispatch.workgroupShape.emplace();
    std::ranges::copy(*threads, shape.begin());
    launches.workgroupSize = shape[0] * shape[1] * shape[2];
  }
  if (request.grid.empty())
    return;
  launches.dispatch.grid = readSizes(request.grid, MostWorkgroups);
  if (!launches.dispatch.grid)
    throw InputError("usage", fmt::format("--grid takes X[,Y,Z], each from 1 to {}, not '{}'",
                                          UINT32_MAX, request.grid));
}

void readWork(const Request &request, Dispatch &dispatch) {
  for (const std::string &entry : request.arguments) {
    auto [key, value] = readAssignment(entry);
    if (trim(key).empty() || !value)
      throw InputError("usage", fmt::format("--arg takes N=INTEGER, NAME=INTEGER or "
                                            "@OFFSET=INTEGER, not '{}'",
                                            entry));
    dispatch.arguments[std::string(trim(key))] = *value;
  }
  for (llvm::StringRef entry : request.trips) {
    auto [label, number] =
        entry.contains('=') ? entry.rsplit('=') : std::pair(llvm::StringRef(), entry);
    double trips = 0;
    bool isInRange = !number.trim().getAsDouble(trips) && trips > 0 && trips <= MostTrips;
    if (!isInRange)
      throw InputError("usage", fmt::format("--trips takes [LABEL=]N, with N above 0 and at most "
                                            "{}, not '{}'",
                                            MostTrips, entry.str()));
    dispatch.trips[label.trim().str()] = trips;
  }
  if (request.footprint.empty())
    return;
  auto [name, bytes] = readAssignment(request.footprint);
  if (!name.empty() || !bytes || bytes < 0)
    throw InputError("usage", fmt::format("--footprint takes a whole number of bytes, not '{}'",
                                          request.footprint));
  dispatch.footprint = bytes;
}

} // namespace

std::pair<std::string, std::optional<int64_t>> readAssignment(const std::string &text) {
  size_t sign = text.rfind('=');
  bool hasName = sign != std::string::npos;
  int64_t number = 0;
  bool isBad = llvm::StringRef(text).substr(hasName ? sign + 1 : 0).trim().getAsInteger(0, number);
  return {text.substr(0, hasName ? sign : 0), isBad ? std::nullopt : std::optional(number)};
}

Launches launchesOf(const Request &request) {
  Launches launches{.dynamicLds = request.dynamicLds, .gpu = llvm::StringRef(request.gpu).lower()};
  readShapes(request, launches);
  readWork(request, launches.dispatch);
  for (const std::string &entry : request.dynamicLdsEntries) {
    auto [pattern, bytes] = readAssignment(entry);
    if (!bytes || bytes < 0 || bytes > MostLdsBytes)
      throw InputError(
          "usage",
          fmt::format("--dynamic-lds must be from 0 to {}, after any PATTERN=", MostLdsBytes));
    if (pattern.empty())
      launches.dynamicLds = *bytes;
    else
      launches.dynamicLdsByPattern.emplace_back(pattern, *bytes);
  }
  return launches;
}

} // namespace gcnweave
