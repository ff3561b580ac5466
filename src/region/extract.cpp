// The ops of a loop's path, with its guards flattened and its skips enclosed.
#include "mc/builder.h"
#include "region/body.h"

namespace gcnweave {
namespace {

class Extractor {
public:
  explicit Extractor(const LoopContext &context)
      : context(context), liveness(context.function.liveness), path(context.loop.path),
        hasDrainedBarrier(context.function.hasDrainedBarrier(path)) {}

  Body run() {
    body.period = static_cast<PathTime>(path.size());
    int place = 0;
    auto addOpsUpTo = [&](int end) {
      for (; place < end; ++place)
        addOp(context.code()[path[place]], place);
    };
    std::vector<Guard> pieces;
    std::ranges::merge(context.guards, context.skips, std::back_inserter(pieces), {}, &Guard::open,
                       &Guard::open);
    for (const Guard &guard : pieces) {
      addOpsUpTo(guard.open);
      for (const GuardPart &part : guard.parts)
        addOp(part.instruction, part.place, part.bundle);
      place = guard.close + 1;
    }
    addOpsUpTo(body.period);
    if (!body.ops.back().exit)
      body.ops.push_back(
          {{.instruction = makeBranch(Condition::Always, false), .issued = body.period - 1}});
    giveValues(context.function, path.front(), body);
    return std::move(body);
  }

private:
  bool isRecomputed(const Instruction &instruction) const {
    const PassSet &passes = context.rule.passes;
    return instruction.asmBlock == 0 &&
           ((instruction.kind() == Kind::Wait && passes.has(Pass::Waits)) ||
            (instruction.kind() == Kind::Nop && passes.has(Pass::Nops)));
  }

  void addOp(const Instruction &instruction, int place, int bundle = 0) {
    int index = path[place];
    const InstructionDesc &desc = *instruction.desc;
    bool jumps = desc.kind() == Kind::Branch && !desc.isConditionalBranch();
    bool swapsWithItself =
        desc.is(Opcode::Swap) && instruction.operands[0].regs == instruction.operands[1].regs;
    if (isRecomputed(instruction) || jumps || swapsWithItself)
      return;
    SsaOp &op =
        body.ops.emplace_back(SsaOp{context.function.opFor(instruction, index, hasDrainedBarrier)});
    op.issued = place;
    op.bundle = bundle;
    if (desc.isEvent()) {
      op.shape = context.shapes[place];
      op.completed = context.originalWaits.completion(place);
    }
    if (instruction.writes(ExecPair) && bundle == 0) {
      body.reserved.merge(liveness.before(index));
      body.reserved.merge(liveness.before(index + 1));
    }
    if (!op.steersLoop())
      return;
    op.exit = body.exits.size();
    body.exits.push_back({context.function.exitAt(index, path[(place + 1) % path.size()])});
  }

  const LoopContext &context;
  const Liveness &liveness;
  const std::vector<int> &path;
  bool hasDrainedBarrier;
  Body body;
};

} // namespace

Body extractBody(const LoopContext &context) { return Extractor(context).run(); }

} // namespace gcnweave
