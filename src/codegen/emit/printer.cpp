#include "codegen/emit/printer.h"

#include "codegen/emit/lines.h"
#include "support/text.h"

#include <fmt/format.h>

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

class LoopPrinter {
public:
  LoopPrinter(const AsmFile &file, const Analyses &analyses, BlockRun blocks, Labels &labels)
      : file(file), code(analyses.function.code), blocks(blocks), woven(*blocks.front().woven),
        header(analyses.cfg.blocks[woven.loop->header]), source(file, analyses, *woven.loop),
        labels(labels), newline(file.source.newline()),
        indent(source.lines.at(header.begin).indent),
        location(source.lines.at(header.begin).location), asmBlock(code[header.begin].asmBlock),
        nextLabelsAt(header.begin) {
    indent = indent.empty() ? "\t" : indent;
    for (const Segment *segment : {&woven.code.prologue, &woven.code.steadyState})
      for (const Item &item : segment->items)
        written.insert(item.op.origin);
  }

  void print(const std::string &fileDirectives, std::vector<TextEdit> &edits) {
    std::string own = labels.usable(header.begin), entrance = labels.of(blocks.front());
    if (entrance != own && woven.label == own)
      edits.push_back({source.headerLabel, entrance + ":"});
    else if (entrance != own)
      edits.push_back({{source.headerLabel.end, source.headerLabel.end}, newline + entrance + ":"});
    if (source.block.begin > 0 && file.source.text()[source.block.begin - 1] != '\n')
      text = newline;
    text += fileDirectives;
    woven.origins.clear();
    woven.stages.clear();
    for (const LaidBlock &block : blocks) {
      if (block.role == LaidBlock::Role::Epilogue)
        writeLabelsUpTo(header.end - 1);
      if (labels.ofNewBlocks.contains(&block) && labels.of(block) != entrance)
        text += labels.of(block) + ":" + newline;
      for (const LaidInstruction &laid : block.code)
        write(laid, block.role == LaidBlock::Role::SteadyState);
      setAsmBlock(0);
    }
    writeLabelsUpTo(header.end - 1);
    setLocation(source.lines.at(header.end - 1).location);
    setAsmBlock(code[header.end - 1].asmBlock);
    edits.push_back({source.block, text});
  }

private:
  void setLocation(const std::string &wanted) {
    if (wanted != location && !wanted.empty())
      text += location = wanted;
  }

  void setAsmBlock(int wanted) {
    if (wanted != asmBlock && asmBlock != 0)
      text += indent + ";;#ASMEND" + newline;
    if (wanted != asmBlock && wanted != 0)
      text += indent + ";;#ASMSTART" + newline;
    asmBlock = wanted;
  }

  /// Labels mark ranges for debuggers, so they keep their order, and each stands once.
  void writeLabelsUpTo(int index) {
    for (; nextLabelsAt <= index && index < header.end; ++nextLabelsAt) {
      const SourceLine &line = source.lines.at(nextLabelsAt);
      for (const std::string &label : line.labels)
        text += label + newline;
      if (!written.contains(nextLabelsAt))
        text += line.comments + (trim(line.trailer).empty()
                                     ? ""
                                     : line.indent + std::string(trim(line.trailer)) + newline);
    }
  }

  void write(const LaidInstruction &laid, bool isSteadyState) {
    const Instruction &instruction = laid.instruction;
    if (instruction.asmBlock != asmBlock)
      setAsmBlock(0);
    std::string target = laid.target ? " " + labels.of(*laid.target) : "";
    if (isSteadyState) {
      woven.origins.push_back(laid.origin);
      woven.stages.push_back(laid.stage);
    }
    if (!laid.origin) {
      text += indent + instruction.spell() + target + newline;
      return;
    }
    if (isSteadyState && laid.stage == 0)
      writeLabelsUpTo(*laid.origin);
    const SourceLine &line = source.lines.at(*laid.origin);
    text += line.comments;
    setLocation(line.location);
    setAsmBlock(instruction.asmBlock);
    text += (line.indent.empty() ? indent : line.indent) +
            respell(file, code[*laid.origin], instruction) + target + line.trailer + newline;
  }

  const AsmFile &file;
  const std::vector<Instruction> &code;
  BlockRun blocks;
  WovenLoop &woven;
  const Block &header;
  LoopText source;
  Labels &labels;
  std::string newline, indent, location, text;
  int asmBlock, nextLabelsAt;
  std::set<std::optional<int>> written;
};

/// A `.file` must precede each `.loc` that names it, and stand only once. So those among the loops'
/// instructions move to the start of the first loop. Returns their lines.
std::string gatherFileDirectives(const AsmFile &file, const Analyses &analyses,
                                 std::span<WovenLoop *const> loops, int firstHeader,
                                 std::vector<TextEdit> &edits) {
  const std::vector<Instruction> &code = analyses.function.code;
  int last = 0;
  for (const WovenLoop *loop : loops)
    last = std::max(last, std::ranges::max(loop->loop->path));
  auto isReplaced = [&](uint32_t offset) {
    return std::ranges::any_of(loops, [&](const WovenLoop *loop) {
      const Block &header = analyses.cfg.blocks[loop->loop->header];
      return code[header.begin].span.begin < offset && offset < code[header.end - 1].span.begin;
    });
  };
  std::string lines;
  for (const Statement &statement : file.statementsIn(
           {code[analyses.cfg.blocks[firstHeader].begin].span.begin, code[last].span.begin})) {
    if (statement.name != ".file" || statement.expanded)
      continue;
    Span line = file.source.lineSpan(file.source.lineOf(statement.span.begin));
    line.begin = statement.span.begin;
    lines += "\t" + std::string(file.source.text(line));
    if (!isReplaced(line.begin))
      edits.push_back({line, std::string(file.source.newline())});
  }
  return lines;
}

/// The runs of new blocks: one for each loop, and one for each place that has trampolines.
std::vector<BlockRun> newCodeOf(const Layout &layout) {
  std::vector<BlockRun> runs;
  for (auto block = layout.blocks.begin(); block != layout.blocks.end();) {
    auto begin = std::find_if_not(block, layout.blocks.end(), std::mem_fn(&LaidBlock::isOriginal));
    block = std::find_if(begin, layout.blocks.end(), std::mem_fn(&LaidBlock::isOriginal));
    if (begin != block)
      runs.emplace_back(begin, block);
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
  auto name = [&](const LaidBlock *target) {
    if (target && !target->isOriginal() && !labels.ofNewBlocks.contains(target))
      labels.ofNewBlocks[target] =
          labels.fresh(target->role == LaidBlock::Role::Epilogue     ? "exit"
                       : target->role == LaidBlock::Role::Trampoline ? "far"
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
  std::vector<WovenLoop *> loops;
  for (BlockRun run : runs)
    if (run.front().woven) {
      nameLoop(run, analyses.function, labels);
      loops.push_back(run.front().woven);
    }
  nameOtherTargets(layout, labels);
  std::string fileDirectives =
      gatherFileDirectives(file, analyses, loops, loops.front()->loop->header, edits);
  for (BlockRun run : runs)
    if (run.front().woven)
      LoopPrinter(file, analyses, run, labels).print(std::exchange(fileDirectives, ""), edits);
    else
      edits.push_back(
          printTrampolines(file.source, analyses.function.code[run.front().begin], run, labels));
  for (const LaidBlock &block : layout.blocks)
    printOriginal(file, analyses.function.code, block, labels, edits);
  return edits;
}

} // namespace gcnweave
