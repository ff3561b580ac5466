#include "region/obstacles.h"

#include "analysis/cfg/liveness.h"
#include "formats/assembly/coverage.h"
#include "formats/assembly/layout.h"
#include "support/text.h"

namespace gcnweave {
namespace {

std::string obstacleIn(const Instruction &instruction) {
  const InstructionDesc &desc = *instruction.desc;
  if (instruction.expanded && desc.kind() == Kind::Branch)
    return "one of its branches comes out of a macro";
  if (desc.is(Opcode::FarJump))
    return "it has a far jump";
  if (desc.kind() == Kind::Call)
    return "it has a call";
  if (desc.has(CacheControl))
    return "it uses " + desc.mnemonic;
  if (desc.kind() == Kind::Branch && instruction.asmBlock != 0)
    return "it has a branch in inline assembly";
  return "";
}

} // namespace

std::string findTextObstacle(const AsmFile &file, const Analyses &analyses, int begin, int end) {
  const std::vector<Instruction> &code = analyses.function.code;
  // A macro call is replaced as a whole, so all that it expands to must be in the block.
  for (const Statement &s :
       file.statementsIn({code[begin].span.begin, code[end - 1].span.begin + 1})) {
    bool movable = s.type == Statement::Type::Label || isOneOf(s.name, {".loc", ".file"});
    if (s.type != Statement::Type::Instruction && s.expanded)
      return "one of its macros has a label or a directive";
    if (s.type != Statement::Type::Instruction && !movable)
      return "it has a directive among its instructions";
  }
  for (int i = begin; i < end; ++i) {
    Span line = file.source.lineSpan(file.source.lineOf(code[i].span.end));
    std::string_view rest = trim(file.source.text({code[i].span.end, line.end}));
    size_t opened = rest.rfind("/*");
    if ((i + 1 < end && code[i + 1].span.begin < line.end &&
         code[i + 1].span.begin != code[i].span.begin) ||
        (!startsWithAny(rest, {";", "//"}) && opened != std::string_view::npos &&
         !contains(rest.substr(opened), "*/")))
      return "one of its instructions shares a line with what follows it";
  }
  return "";
}

std::string findObstacle(const Analyses &analyses) {
  const Function &function = analyses.function;
  if (!function.whyFixed.empty())
    return "its function must stay as it is: " + function.whyFixed;
  if (!function.obstacle.empty())
    return "its function cannot be followed: " + function.obstacle;
  if (std::string leak = findLeakedAddress(function, analyses.cfg, analyses.fullExec);
      !leak.empty())
    return "its function must stay as it is: " + leak;
  if (std::ranges::count(findShortfalls(function, analyses.target), false, &Shortfall::inMetadata) >
      0)
    return "its descriptor does not cover the registers that it names";
  return "";
}

std::string findObstacle(const AsmFile &file, const Analyses &analyses, const Loop &loop) {
  const Function &function = analyses.function;
  if (std::string why = findObstacle(analyses); !why.empty())
    return why;
  if (hasPreloadEntry(function) && function.code[loop.path.front()].address < PreloadEntry)
    return "it lies ahead of the entry for preloaded arguments";
  for (int id : loop.blocks) {
    const Block &block = analyses.cfg.blocks[id];
    for (int i = block.begin; i < block.end; ++i)
      if (std::string why = obstacleIn(function.code[i]); !why.empty())
        return why;
    if (std::string why = findTextObstacle(file, analyses, block.begin, block.end); !why.empty())
      return why;
  }
  if (std::ranges::none_of(loop.path,
                           [&](int i) { return function.code[i].desc->isConditionalBranch(); }))
    return "it never ends";
  for (int from : analyses.cfg.blocks[loop.header].predecessors) {
    const Instruction &last = function.code[analyses.cfg.blocks[from].end - 1];
    if (last.desc->is(Opcode::FarJump))
      return "it is entered by a far jump";
    if (last.expanded && last.kind() == Kind::Branch)
      return "it is entered from a macro";
  }
  return "";
}

} // namespace gcnweave
