#include "report/build_summary.h"

#include "support/json.h"
#include "support/text.h"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>
#include <map>
#include <set>

namespace gcnweave {
namespace {

struct Row {
  std::string file, target, name, shortName, loop;
  int64_t mfmas = 0;
  /// Set if it was rewritten.
  std::optional<double> speedup = {};
  std::string reason = {}, origin = {};
};

std::string textAt(const json::Object &object, llvm::StringRef key) {
  return object.getString(key).value_or("").str();
}

std::vector<const json::Object *> objectsAt(const json::Object &object, llvm::StringRef key) {
  std::vector<const json::Object *> objects;
  if (const json::Array *array = object.getArray(key))
    for (const json::Value &item : *array)
      if (item.getAsObject())
        objects.push_back(item.getAsObject());
  return objects;
}

/// A kernel stands for its hottest loop that was rewritten, or else for its launch if other
/// code was, or else for its hottest loop.
json::Object recordOf(const json::Object &report, const std::string &origin) {
  json::Array kernels;
  for (const json::Object *kernel : objectsAt(report, "kernels")) {
    std::vector<const json::Object *> loops = objectsAt(*kernel, "loops");
    auto rewritten =
        std::ranges::find_if(loops, [](const json::Object *loop) { return loop->get("speedup"); });
    json::Object row{{"reason", "it has no loop"}};
    auto take = [&](const json::Object &from, Words keys) {
      for (std::string_view key : keys)
        if (const json::Value *value = from.get(key))
          row[std::string(key)] = *value;
    };
    take(report, {"target"});
    take(*kernel, {"name", "short_name", "target"});
    if (!loops.empty())
      take(rewritten == loops.end() ? *loops[0] : **rewritten,
           {"label", "mfmas", "speedup", "reason"});
    if (!row.get("speedup") && kernel->get("after"))
      take(*kernel, {"speedup"});
    if (row.get("speedup"))
      row.erase("reason");
    kernels.push_back(std::move(row));
  }
  return json::Object{{"schema", JsonSchema},
                      {"file", textAt(report, "file")},
                      {"origin", jsonText(origin)},
                      {"kernels", std::move(kernels)}};
}

/// Keys are written in the order of the alphabet.
constexpr std::string_view RecordStart = "{\"file\":";

std::vector<Row> rowsOf(const Source &records, std::vector<Diagnostic> &warnings) {
  std::map<std::array<std::string, 4>, Row> latest;
  for (int line = 1; line <= records.lineCount(); ++line) {
    std::string_view text = trim(records.lineText(line));
    if (text.empty())
      continue;
    std::optional<json::Value> parsed = llvm::expectedToOptional(json::parse(text));
    size_t lastStart = text.rfind(RecordStart);
    if (!parsed &&
        (lastStart != std::string_view::npos || RecordStart.starts_with(text) || !latest.empty())) {
      warnings.push_back({Severity::Warning,
                          "input",
                          "a record here is cut short, and is left out",
                          {records.name(), line}});
      // The next compile has put its record right behind the stump.
      parsed = llvm::expectedToOptional(json::parse(text.substr(std::min(lastStart, text.size()))));
      if (!parsed)
        continue;
    }
    const json::Object *record = parsed ? parsed->getAsObject() : nullptr;
    if (!record || record->getInteger("schema") != JsonSchema)
      throw InputError("input", "this is not a line that opt --summary wrote",
                       {records.name(), line});
    for (const json::Object *kernel : objectsAt(*record, "kernels")) {
      Row row{textAt(*record, "file"),      textAt(*kernel, "target"),
              textAt(*kernel, "name"),      textAt(*kernel, "short_name"),
              textAt(*kernel, "label"),     kernel->getInteger("mfmas").value_or(0),
              kernel->getNumber("speedup"), textAt(*kernel, "reason"),
              textAt(*record, "origin")};
      latest[{row.origin, row.file, row.target, row.name}] = row;
    }
  }
  std::vector<Row> rows;
  for (const auto &[key, row] : latest)
    rows.push_back(row);
  std::ranges::stable_sort(rows, std::greater{},
                           [](const Row &row) { return std::pair(row.speedup, row.mfmas); });
  return rows;
}

std::string textOf(const std::vector<Row> &rows) {
  constexpr size_t NamesForEachReason = 5;
  std::map<std::string, std::set<std::string>> originsOf;
  for (const Row &row : rows)
    originsOf[row.file].insert(row.origin);
  auto titleOf = [&](const Row &row) {
    bool isAmbiguous = originsOf[row.file].size() > 1 && !row.origin.empty();
    return printable(
        fmt::format("{} ({}, {})", row.shortName, isAmbiguous ? row.origin : row.file, row.target));
  };
  std::string text;
  std::map<std::string, std::vector<std::string>> left;
  double logarithms = 0;
  int rewritten = 0;
  for (const Row &row : rows) {
    if (!row.speedup) {
      left[row.reason].push_back(titleOf(row));
      continue;
    }
    text += fmt::format("  {:.2f}x  {}\n", *row.speedup, titleOf(row));
    logarithms += std::log(*row.speedup);
    ++rewritten;
  }
  text =
      fmt::format("{} of {} rewritten{}\n", rewritten, counted(std::ssize(rows), "function"),
                  rewritten == 0
                      ? ""
                      : fmt::format("; their loops gain a modelled {:.2f}x, as the geometric mean",
                                    std::exp(logarithms / rewritten))) +
      text;
  for (auto &[reason, titles] : left) {
    text += fmt::format("{} left alone: {}\n", titles.size(), printable(reason));
    if (titles.size() > NamesForEachReason) {
      titles.resize(NamesForEachReason);
      titles.emplace_back("and more, which --format json lists");
    }
    text += "  " + join(titles, "\n  ") + "\n";
  }
  return text;
}

std::string jsonOf(const std::vector<Row> &rows) {
  return jsonDocument([&](json::OStream &out) {
    out.attribute("schema", JsonSchema);
    out.attribute("modelled", true);
    jsonObjects(out, "kernels", rows, [&](const Row &row) {
      for (const auto &[key, value] : {std::pair{"file", row.file},
                                       {"origin", row.origin},
                                       {"target", row.target},
                                       {"name", row.name},
                                       {"loop", row.loop}})
        out.attribute(key, value);
      out.attribute("rewritten", row.speedup.has_value());
      if (row.speedup)
        jsonNumber(out, "speedup", *row.speedup, 3);
      else
        out.attribute("reason", row.reason);
    });
  });
}

} // namespace

void addToBuildSummary(const std::string &path, std::string_view reportJson,
                       const std::string &origin) {
  std::error_code failure;
  llvm::raw_fd_ostream out(path, failure, llvm::sys::fs::OF_Append);
  if (!failure) {
    std::optional<llvm::sys::fs::FileLocker> lock = llvm::expectedToOptional(out.lock());
    out << json::Value(recordOf(*llvm::cantFail(json::parse(reportJson)).getAsObject(), origin))
        << "\n";
    out.flush();
    failure = out.error();
    out.clear_error();
  }
  if (failure)
    throw InputError("output", "cannot write: " + failure.message(), {path});
}

BuildSummary readBuildSummary(const Source &records, bool asJson) {
  BuildSummary summary;
  std::vector<Row> rows = rowsOf(records, summary.warnings);
  summary.text = asJson ? jsonOf(rows) : textOf(rows);
  return summary;
}

} // namespace gcnweave
