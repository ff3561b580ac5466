#include "codegen/emit/printer.h"

#include "codegen/emit/line_writer.h"
#include "support/text.h"

#include <fmt/format.h>
#include <numeric>

namespace gcnweave {
namespace {

using BlockRun = std::ranges::subrange<Layout::Blocks::const_iterator>;

/// Names for places in the original code. Adds a label where there is none.
class Labels {
public:
  Labels(const AsmFile &file, const Analyses &analyses, std::vector<TextEdit> &edits)
      : file(file), analyses(analyses), edits(edits) {
    stem = fmt::format(".Lweave{}", &analyses.function - file.functions.data());
    while (contains(file.source.text(analyses.function.span), stem + "_"))
      stem += "w";
  }

  std::string fresh(std::string_view purpose) {
    return fmt::format("{}_{}_{}", stem, count++, purpose);
  }

  std::string at(int index) {
    std::string &name = names[index];
    if (name.empty())
      name = usable(index);
    if (!name.empty())
      return name;
    name = fresh("resume");
    const Source &source = file.source;
    Span line = source.lineSpan(source.lineOf(analyses.function.code[index - 1].span.end));
    std::string_view newline = source.newline();
    edits.push_back(
        {{line.end, line.end},
         fmt::format("{}{}:{}", source.text(line).ends_with('\n') ? "" : newline, name, newline)});
    return name;
  }

  /// The label there, unless it is a numbered one such as `1:`, which has no name of its own.
  std::string usable(int index) const {
    for (const Label &label : analyses.function.labels)
      if (label.index == index && label.name == analyses.function.labelAt(index) &&
          file.source.text().compare(label.span.begin, label.name.size(), label.name) == 0)
        return label.name;
    return "";
  }

  std::string of(const LaidBlock &block) {
    return block.isOriginal() ? at(block.begin) : ofNewBlocks.at(&block);
  }

  std::map<const LaidBlock *, std::string> ofNewBlocks;

private:
  std::map<int, std::string> names;
  const AsmFile &file;
  const Analyses &analyses;
  std::vector<TextEdit> &edits;
  std::string stem;
  int count = 0;
};

void printLoop(const AsmFile &file, const Analyses &analyses, BlockRun blocks,
               const std::string &fileDirectives, Labels &labels, std::vector<TextEdit> &edits) {
  WovenLoop &woven = *blocks.front().woven;
  const Block &header = analyses.cfg.blocks[woven.loop->header];
  std::string newline(file.source.newline());
  std::string own = labels.usable(header.begin), entrance = labels.of(blocks.front());
  Span label = labelOf(file, analyses, *woven.loop);
  if (entrance != own && woven.label == own)
    edits.push_back({label, entrance + ":"});
  else if (entrance != own)
    edits.push_back({{label.end, label.end}, newline + entrance + ":"});
  std::set<std::optional<int>> written;
  for (const Segment *segment : {&woven.code.prologue, &woven.code.steadyState})
    for (const Item &item : segment->items)
      written.insert(item.op.origin);
  LineWriter writer(file, analyses, woven.loop->path, header.begin, header.end, std::move(written));
  writer.append(fileDirectives);
  woven.origins.clear();
  woven.stages.clear();
  for (const LaidBlock &block : blocks) {
    if (block.role == LaidBlock::Role::Epilogue)
      writer.writeLabelsUpTo(header.end - 1);
    if (labels.ofNewBlocks.contains(&block) && labels.of(block) != entrance)
      writer.append(labels.of(block) + ":" + newline);
    for (const LaidInstruction &laid : block.code) {
      if (block.role == LaidBlock::Role::SteadyState) {
        woven.origins.push_back(laid.origin);
        woven.stages.push_back(laid.stage);
        if (laid.origin && *laid.origin < header.end && laid.stage == 0)
          writer.writeLabelsUpTo(*laid.origin);
      }
      writer.write(laid, laid.target ? " " + labels.of(*laid.target) : "");
    }
    writer.setAsmBlock(0);
  }
  edits.push_back(writer.finish());
}

/// The trace, and the compensation code behind it.
TextEdit printStretch(const AsmFile &file, const Analyses &analyses, BlockRun blocks,
                      const std::string &fileDirectives, Labels &labels) {
  const LaidBlock &trace = blocks.front();
  std::set<std::optional<int>> written;
  for (const LaidBlock &block : blocks)
    for (const LaidInstruction &laid : block.code)
      written.insert(laid.origin);
  LineWriter writer(file, analyses, trace.stretch->bounds.path, trace.begin, trace.end,
                    std::move(written));
  writer.append(fileDirectives);
  // A label keeps its place in the count, since a load that goes far ahead would take all along.
  int next = trace.begin;
  for (const LaidBlock &block : blocks) {
    if (&block != &trace)
      writer.append(fmt::format("{}:{}", labels.of(block), file.source.newline()));
    for (const LaidInstruction &laid : block.code) {
      if (laid.origin)
        writer.writeLabelsUpTo(next++);
      writer.write(laid, laid.target ? " " + labels.of(*laid.target) : "");
    }
  }
  return writer.finish();
}

/// A `.file` must precede each `.loc` that names it, and stand only once. So those among the moved
/// instructions go to the start of the first new code. Returns their lines.
std::string gatherFileDirectives(const AsmFile &file, const Layout &layout,
                                 std::vector<TextEdit> &edits) {
  const std::vector<Instruction> &code = layout.analyses.function.code;
  std::vector<Span> replaced;
  uint32_t last = 0;
  for (const LaidBlock &block : layout.blocks)
    if (block.role == LaidBlock::Role::Reordered ||
        (block.role == LaidBlock::Role::Removed && block.woven)) {
      replaced.push_back({code[block.begin].span.begin, code[block.end - 1].span.begin});
      int lastMoved =
          std::ranges::max(block.woven ? block.woven->loop->path : block.stretch->bounds.path);
      last = std::max(last, code[lastMoved].span.begin);
    }
  std::string lines;
  for (const Statement &statement : file.statementsIn({replaced.front().begin, last})) {
    if (statement.name != ".file" || statement.expanded)
      continue;
    Span line = file.source.lineSpan(file.source.lineOf(statement.span.begin));
    line.begin = statement.span.begin;
    lines += "\t" + std::string(file.source.text(line));
    if (std::ranges::none_of(
            replaced, [&](Span span) { return span.begin < line.begin && line.begin < span.end; }))
      edits.push_back({line, std::string(file.source.newline())});
  }
  return lines;
}

/// The runs of new code: one for each loop, each stretch, and each place that has trampolines.
std::vector<BlockRun> newCodeOf(const Layout &layout) {
  using enum LaidBlock::Role;
  std::vector<BlockRun> runs;
  for (auto begin = layout.blocks.begin(), end = begin; begin != layout.blocks.end(); begin = end) {
    end = std::next(begin);
    if (begin->role == Kept || begin->role == Removed)
      continue;
    end = std::find_if(end, layout.blocks.end(), [&](const LaidBlock &block) {
      return begin->role == Reordered ? block.role != Compensation : block.isOriginal();
    });
    runs.emplace_back(begin, end);
  }
  return runs;
}

/// Where there is a prologue, the way in gets a new label and the old one moves to the steady
/// state.
void nameLoop(BlockRun loop, const Function &function, Labels &labels) {
  const LaidBlock &prologue = loop.front();
  const LaidBlock &top = *std::ranges::find(loop, LaidBlock::Role::SteadyState, &LaidBlock::role);
  std::string own = labels.usable(prologue.begin);
  bool hasEntrance = !prologue.code.empty() || own.empty();
  labels.ofNewBlocks[&prologue] = hasEntrance ? labels.fresh("enter") : own;
  bool needsOwnLabel = hasEntrance && (own.empty() || own == function.name);
  prologue.woven->label = labels.ofNewBlocks[&top] = needsOwnLabel ? labels.fresh("loop") : own;
}

void nameOtherTargets(const Layout &layout, Labels &labels) {
  using enum LaidBlock::Role;
  auto name = [&](const LaidBlock *target) {
    if (target && !target->isOriginal() && !labels.ofNewBlocks.contains(target))
      labels.ofNewBlocks[target] =
          labels.fresh(target->role == Epilogue || target->role == Compensation ? "exit"
                       : target->role == Trampoline                             ? "far"
                                                                                : "skip");
  };
  for (const LaidBlock &block : layout.blocks) {
    name(block.target);
    for (const LaidInstruction &laid : block.code)
      name(laid.target);
  }
}

TextEdit printTrampolines(const Source &source, const Instruction &next, BlockRun blocks,
                          Labels &labels) {
  std::string text;
  for (const LaidBlock &block : blocks) {
    if (labels.ofNewBlocks.contains(&block))
      text += fmt::format("{}:{}", labels.of(block), source.newline());
    for (const LaidInstruction &laid : block.code)
      text += fmt::format("\t{}{}{}", laid.instruction.spell(),
                          laid.target ? " " + labels.of(*laid.target) : "", source.newline());
  }
  uint32_t at = source.lineSpan(source.lineOf(next.span.begin)).begin;
  return {{at, at}, text};
}

void printOriginal(const AsmFile &file, std::span<const Instruction> code, const LaidBlock &block,
                   Labels &labels, std::vector<TextEdit> &edits) {
  // A removed header's lines are replaced by its loop's.
  if (block.role == LaidBlock::Role::Removed && !block.woven)
    for (int i = block.begin; i < block.end; ++i)
      if (i == block.begin || code[i].span.begin != code[i - 1].span.begin)
        edits.push_back({removalOf(file.source, code[i]), ""});
  if (!block.isRedirected)
    return;
  const Instruction &branch = code[block.end - 1];
  if (std::string label = labels.of(*block.target); label != labels.usable(branch.target))
    edits.push_back({branch.span, branch.desc->mnemonic + " " + label});
}

} // namespace

std::vector<TextEdit> printLayout(const AsmFile &file, const Layout &layout) {
  const Analyses &analyses = layout.analyses;
  std::vector<TextEdit> edits;
  Labels labels(file, analyses, edits);
  std::vector<BlockRun> runs = newCodeOf(layout);
  for (BlockRun run : runs)
    if (run.front().woven)
      nameLoop(run, analyses.function, labels);
  nameOtherTargets(layout, labels);
  std::string fileDirectives = gatherFileDirectives(file, layout, edits);
  for (const LaidBlock &block : layout.blocks)
    if (block.isOriginal())
      printOriginal(file, analyses.function.code, block, labels, edits);
  for (BlockRun run : runs)
    if (run.front().stretch)
      edits.push_back(printStretch(file, analyses, run, std::exchange(fileDirectives, ""), labels));
    else if (run.front().woven)
      printLoop(file, analyses, run, std::exchange(fileDirectives, ""), labels, edits);
    else
      edits.push_back(
          printTrampolines(file.source, analyses.function.code[run.front().begin], run, labels));
  return edits;
}

} // namespace gcnweave
