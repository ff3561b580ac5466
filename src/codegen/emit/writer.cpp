#include "codegen/emit/writer.h"

#include "mc/builder.h"
#include "codegen/emit/lines.h"
#include "support/text.h"

#include <fmt/format.h>

namespace gcnweave {
namespace {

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

  std::map<int, std::string> names;

private:
  const AsmFile &file;
  const Analyses &analyses;
  std::vector<TextEdit> &edits;
  std::string stem;
  int count = 0;
};

class LoopWriter {
public:
  LoopWriter(const AsmFile &file, const Analyses &analyses, WovenLoop &woven, Labels &labels)
      : file(file), cfg(analyses.cfg), code(analyses.function.code),
        header(analyses.cfg.blocks[woven.loop->header]), source(file, analyses, *woven.loop),
        woven(woven), labels(labels), newline(file.source.newline()),
        indent(source.lines.at(header.begin).indent),
        location(source.lines.at(header.begin).location), asmBlock(code[header.begin].asmBlock),
        nextLabelsAt(header.begin) {
    indent = indent.empty() ? "\t" : indent;
  }

  const LoopText &loopText() const { return source; }

  /// `top` is the steady state's label; it is written only if `definesTop`.
  std::string write(const std::string &top, bool definesTop, const std::string &fileDirectives) {
    if (source.block.begin > 0 && file.source.text()[source.block.begin - 1] != '\n')
      text = newline;
    text += fileDirectives;
    nameEpilogues();
    writeSegment(woven.code.prologue, top);
    fillTo(bytes + woven.code.filler);
    if (definesTop)
      text += top + ":" + newline;
    writeSegment(woven.code.steadyState, top);
    writeLabelsUpTo(header.end - 1);
    writeEpilogues();
    return text;
  }

private:
  void nameEpilogues() {
    std::optional<size_t> fallsInto = woven.code.steadyState.items.back().epilogue;
    for (size_t i = 0; i < woven.code.epilogues.size(); ++i) {
      const Segment &epilogue = woven.code.epilogues[i];
      bool empty = epilogue.items.empty() && epilogue.atEnd == Padding{};
      if (i == fallsInto)
        epilogueOrder.insert(epilogueOrder.begin(), i);
      else if (!empty)
        epilogueOrder.push_back(i);
      epilogueLabels.push_back(i == fallsInto ? ""
                               : empty        ? labels.at(destinationOf(i))
                                              : labels.fresh("exit"));
    }
  }

  int destinationOf(size_t epilogue) const { return woven.code.epilogues[epilogue].destination; }

  void writeEpilogues() {
    for (size_t epilogue : epilogueOrder) {
      if (!epilogueLabels[epilogue].empty())
        text += epilogueLabels[epilogue] + ":" + newline;
      writeSegment(woven.code.epilogues[epilogue], "");
      if (epilogue != epilogueOrder.back() || destinationOf(epilogue) != header.end)
        writeMade(makeBranch(Condition::Always, false), " " + labels.at(destinationOf(epilogue)));
    }
    const Instruction &last = code[header.end - 1];
    int oldBytes = cfg.bytesOf(woven.loop->header);
    for (int id : woven.deadBlocks)
      oldBytes += cfg.bytesOf(id);
    if (woven.keepsAlignment)
      fillTo(bytes + ((oldBytes - bytes) & (FetchBytes - 1)));
    setLocation(source.lines.at(header.end - 1).location);
    setAsmBlock(last.asmBlock);
  }

  void fillTo(int offset) {
    while (bytes < offset)
      writeMade(makeNop(1), "");
  }

  void writeMade(const Instruction &instruction, const std::string &rest) {
    text += indent + instruction.spell() + rest + newline;
    bytes += instruction.desc->size();
  }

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
      if (isDropped(nextLabelsAt))
        text += line.comments + (trim(line.trailer).empty()
                                     ? ""
                                     : line.indent + std::string(trim(line.trailer)) + newline);
    }
  }

  bool isDropped(int index) {
    if (written.empty())
      for (const Segment *segment : {&woven.code.prologue, &woven.code.steadyState})
        for (const Item &item : segment->items)
          written.insert(item.op.origin);
    return !written.contains(index);
  }

  void writeSegment(const Segment &segment, const std::string &top) {
    bool isSteadyState = &segment == &woven.code.steadyState;
    auto pad = [&](const Padding &padding) {
      for (const Instruction &instruction : instructionsOf(padding)) {
        writeMade(instruction, "");
        if (isSteadyState)
          woven.origins.emplace_back();
      }
    };
    std::string pastSkip;
    for (const Item &item : segment.items) {
      const Instruction &instruction = item.op.instruction;
      if (instruction.asmBlock != asmBlock)
        setAsmBlock(0);
      pad(item.padding);
      std::string rest;
      if (item.op.skips()) {
        pastSkip = labels.fresh("skip");
        rest = " " + pastSkip;
      } else if (instruction.kind() == Kind::Branch) {
        rest = " " + (isSteadyState && &item == &segment.items.back()
                          ? top
                          : epilogueLabels[*item.epilogue]);
      }
      if (isSteadyState) {
        woven.origins.push_back(item.op.origin);
        woven.stages.resize(woven.origins.size());
        woven.stages.back() = -item.iteration;
        if (item.iteration == 0 && item.op.origin)
          writeLabelsUpTo(*item.op.origin);
      }
      if (!item.op.origin)
        writeMade(instruction, rest);
      else
        writeMoved(item.op, rest);
      if (item.endsSkip)
        text += pastSkip + ":" + newline;
    }
    setAsmBlock(0);
    pad(segment.atEnd);
  }

  void writeMoved(const Op &op, const std::string &rest) {
    const SourceLine &line = source.lines.at(*op.origin);
    const Instruction &instruction = op.instruction;
    text += line.comments;
    setLocation(line.location);
    setAsmBlock(instruction.asmBlock);
    text += (line.indent.empty() ? indent : line.indent) +
            respell(file, code[*op.origin], instruction) + rest + line.trailer + newline;
    bytes += instruction.desc->size();
  }

  const AsmFile &file;
  const Cfg &cfg;
  const std::vector<Instruction> &code;
  const Block &header;
  LoopText source;
  WovenLoop &woven;
  Labels &labels;
  std::string newline, indent, location, text;
  int asmBlock, nextLabelsAt, bytes = 0;
  std::vector<size_t> epilogueOrder;
  std::vector<std::string> epilogueLabels;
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

} // namespace

std::vector<TextEdit> writeLoops(const AsmFile &file, const Analyses &analyses,
                                 std::span<WovenLoop *const> loops) {
  std::vector<TextEdit> edits;
  Labels labels(file, analyses, edits);
  const std::vector<Instruction> &code = analyses.function.code;
  std::set<int> replaced;
  // Where there is a prologue, the way in gets a new label and the old one moves to the steady
  // state.
  for (const WovenLoop *loop : loops) {
    const WovenLoop &woven = *loop;
    int top = woven.loop->path.front();
    replaced.insert(woven.loop->header);
    replaced.insert(woven.deadBlocks.begin(), woven.deadBlocks.end());
    for (int id : woven.deadBlocks)
      for (int i = analyses.cfg.blocks[id].begin; i < analyses.cfg.blocks[id].end; ++i)
        if (i == analyses.cfg.blocks[id].begin || code[i].span.begin != code[i - 1].span.begin)
          edits.push_back({removalOf(file.source, code[i]), ""});
    if (bytesOf(woven.code.prologue) + woven.code.filler > 0 ||
        !woven.code.prologue.items.empty() || labels.usable(top).empty())
      labels.names[top] = labels.fresh("enter");
  }
  std::map<int, std::string> entrances = labels.names;

  int firstHeader =
      std::ranges::min(loops, {}, [](auto *l) { return l->loop->header; })->loop->header;
  std::string fileDirectives = gatherFileDirectives(file, analyses, loops, firstHeader, edits);
  for (WovenLoop *loop : loops) {
    WovenLoop &woven = *loop;
    woven.origins.clear();
    woven.stages.clear();
    int top = woven.loop->path.front();
    LoopWriter writer(file, analyses, woven, labels);
    const LoopText &text = writer.loopText();
    std::string name = labels.usable(top);
    bool hasEntrance = entrances.contains(top);
    bool labelMoves = hasEntrance && !name.empty() && name != analyses.function.name;
    if (labelMoves)
      edits.push_back({text.headerLabel, entrances[top] + ":"});
    else if (hasEntrance)
      edits.push_back({{text.headerLabel.end, text.headerLabel.end},
                       fmt::format("{}{}:", file.source.newline(), entrances[top])});
    woven.label = hasEntrance && !labelMoves ? labels.fresh("loop") : name;
    edits.push_back(
        {text.block, writer.write(woven.label, hasEntrance,
                                  woven.loop->header == firstHeader ? fileDirectives : "")});
  }
  for (int i = 0; i < std::ssize(code); ++i)
    if (entrances.contains(code[i].target) && !replaced.contains(analyses.cfg.blockOf[i]))
      edits.push_back({code[i].span, code[i].desc->mnemonic + " " + entrances[code[i].target]});
  return edits;
}

} // namespace gcnweave
