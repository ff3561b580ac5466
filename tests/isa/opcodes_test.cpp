// Every opcode that LLVM's disassembler knows for a target, held against LLVM's own descriptors.
#include "mc/builder.h"
#include "mc/decoder.h"
#include "mc/machine.h"
#include "referee/mir.h"
#include "support/testing.h"
#include "support/text.h"

#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCInst.h>
#include <llvm/Support/raw_ostream.h>

extern "C" void LLVMInitializeAMDGPUDisassembler();

namespace gcnweave::test {
namespace {

const std::vector<std::string> Processors = {"gfx900", "gfx904", "gfx906", "gfx908",
                                             "gfx90a", "gfx942", "gfx950"};

using Words4 = std::array<uint32_t, 4>;

/// Each value of each format's opcode field, with a few choices of the other fields.
std::vector<Words4> allEncodings() {
  constexpr uint32_t V0 = 0x100, V32 = 0x120, V64 = 0x140, Sdwa = 0xf9, Dpp = 0xfa;
  constexpr uint32_t ThreeVectors = V0 | V32 << 9 | V64 << 18, NoBase = 0x7f0000;
  std::vector<Words4> all;
  auto sweep = [&](uint32_t format, int shift, uint32_t count, const std::vector<uint32_t> &firsts,
                   const std::vector<uint32_t> &seconds) {
    for (uint32_t opcode = 0; opcode < count; ++opcode)
      for (uint32_t first : firsts)
        for (uint32_t second : seconds)
          all.push_back({format | opcode << shift | first, second});
  };
  sweep(0x80000000, 23, 128, {0}, {0});
  sweep(0xbe800000, 8, 256, {0}, {0});
  sweep(0xbf000000, 16, 256, {0}, {0});
  sweep(0xc0000000, 18, 256, {0, 1 << 16}, {0});
  sweep(0, 25, 62, {V0, Sdwa, Dpp}, {0x06060600, 0x00060600});
  sweep(0x7e000000, 9, 256, {0, V0, Sdwa, Dpp}, {0x00060600});
  sweep(0x7c000000, 17, 256, {V0, Sdwa, Dpp}, {0x06060000});
  sweep(0xd0000000, 16, 1024, {96, 96 | 1 << 14, 1 << 15},
        {0, V0, V0 | V32 << 9, ThreeVectors, 3U << 27 | V0, 3U << 27 | V0 | V32 << 9,
         3U << 27 | ThreeVectors});
  sweep(0xd4000000, 16, 4, {0}, {0});
  sweep(0xd8000000, 17, 256, {0, 1 << 16}, {0});
  sweep(0xdc000000, 18, 128, {0, 1 << 14, 2 << 14, 1 << 16, 2 << 14 | 1 << 16}, {0, NoBase});
  sweep(0xe0000000, 18, 128, {0, 1 << 12, 1 << 14, 1 << 16}, {0});
  sweep(0xe8000000, 15, 16, {0}, {0});
  all.push_back({0xd3ac4000, 3U << 27 | V0 | V32 << 9});
  for (uint32_t mfma : {0xd3ad0860, 0xd3ae0860})
    all.push_back({0xd3ac0000, V0 | V32 << 9, mfma, ThreeVectors});
  return all;
}

struct Decoded {
  Instruction instruction;
  const llvm::MCInstrDesc *ofLlvm;
};

class Opcodes {
public:
  explicit Opcodes(const std::string &cpu) : target(*parseTarget(cpu)), machine(target) {
    LLVMInitializeAMDGPUDisassembler();
    llvm::MCContext context(machine.triple, machine.syntax.get(), machine.registers.get(),
                            machine.subtarget.get());
    std::unique_ptr<llvm::MCDisassembler> disassembler(
        machine.backend->createMCDisassembler(*machine.subtarget, context));
    Decoder decoder(machine, context, target, forms);
    std::set<unsigned> seen;
    for (const Words4 &words : allEncodings()) {
      llvm::MCInst inst;
      uint64_t size = 0;
      llvm::ArrayRef bytes(reinterpret_cast<const uint8_t *>(words.data()), sizeof(words));
      if (disassembler->getInstruction(inst, size, bytes, 0, llvm::nulls()) ==
              llvm::MCDisassembler::Success &&
          hasValidOperands(inst) && seen.insert(inst.getOpcode()).second)
        all.push_back({decoder.decode(inst, {}), &machine.instructions->get(referee::pseudoOpcodeOf(
                                                     *machine.instructions, inst.getOpcode()))});
    }
  }

  /// LLVM's header for its flags is not installed, so each is found from opcodes that have it.
  uint64_t flagOf(Words with, Words without) const {
    uint64_t flag = ~uint64_t{0};
    for (const auto &[instruction, ofLlvm] : all) {
      flag &= isOneOf(instruction.desc->mnemonic, with) ? ofLlvm->TSFlags : flag;
      flag &= isOneOf(instruction.desc->mnemonic, without) ? ~ofLlvm->TSFlags : flag;
    }
    EXPECT_EQ(std::popcount(flag), 1) << *with.begin();
    return flag;
  }

  Target target;
  Machine machine;
  std::deque<InstructionDesc> forms;
  std::vector<Decoded> all;

private:
  bool hasValidOperands(const llvm::MCInst &inst) const {
    const llvm::MCInstrDesc &ofLlvm = machine.instructions->get(inst.getOpcode());
    unsigned mode = machine.subtarget->getHwMode(llvm::MCSubtargetInfo::HwMode_RegInfo);
    for (unsigned i = 0; i < std::min(inst.getNumOperands(), ofLlvm.getNumOperands()); ++i) {
      const llvm::MCOperand &operand = inst.getOperand(i);
      if (!operand.isValid())
        return false;
      if (!operand.isReg() || ofLlvm.operands()[i].RegClass < 0)
        continue;
      int id = machine.instructions->getOpRegClassID(ofLlvm.operands()[i], mode);
      if (id >= 0 && !machine.registers->getRegClass(id).contains(operand.getReg()))
        return false;
    }
    return true;
  }
};

TEST(Opcodes, AreAllListedAndAllReal) {
  std::set<std::string> known;
  for (const std::string &cpu : Processors)
    for (Opcodes opcodes(cpu); const Decoded &decoded : opcodes.all)
      known.insert(decoded.instruction.desc->mnemonic);
  std::vector<std::string> listed = listedMnemonics(), differences;
  std::ranges::sort(listed);
  std::ranges::set_symmetric_difference(known, listed, std::back_inserter(differences));
  EXPECT_THAT(differences, IsEmpty());
}

TEST(Opcodes, AgreeWithLlvmsFlags) {
  Opcodes newest("gfx950");
  uint64_t valu =
      newest.flagOf({"v_add_f32", "v_fma_f32", "v_pk_add_f16"}, {"s_add_u32", "ds_read_b32"});
  uint64_t vmcnt =
      newest.flagOf({"global_load_dword", "buffer_load_dword"}, {"ds_read_b32", "v_mov_b32"});
  uint64_t lgkmcnt = newest.flagOf({"ds_read_b32", "s_load_dword"}, {"v_mov_b32"});
  uint64_t transcendental = newest.flagOf({"v_exp_f32"}, {"v_fract_f32"});
  uint64_t dot = newest.flagOf({"v_dot2_f32_f16"}, {"v_pk_add_f16", "v_fma_mix_f32"});
  for (const std::string &cpu : Processors)
    for (Opcodes opcodes(cpu); const auto &[instruction, ofLlvm] : opcodes.all) {
      const InstructionDesc &desc = *instruction.desc;
      SCOPED_TRACE(cpu + " " + instruction.spell());
      auto flagged = [&](uint64_t flag) { return (ofLlvm->TSFlags & flag) != 0; };
      if (desc.has(Unsupported))
        continue;
      if (flagged(vmcnt) || flagged(lgkmcnt))
        EXPECT_TRUE(desc.memory().isCounted());
      if (desc.kind() == Kind::Fence)
        continue;
      if (desc.isAlu()) {
        EXPECT_EQ(desc.isVectorAlu(), flagged(valu));
        EXPECT_FALSE(ofLlvm->mayLoad() || ofLlvm->mayStore());
        if (desc.encoding.format != Format::Dpp) // LLVM leaves the flag off those.
          EXPECT_EQ(desc.has(Dot), flagged(dot));
        EXPECT_EQ(desc.info.pipeline == Pipeline::Transcendental ||
                      desc.info.pipeline == Pipeline::Transcendental64,
                  flagged(transcendental));
        EXPECT_TRUE(desc.has(Decides) || !ofLlvm->isCompare());
      }
      if (desc.isMemory()) {
        EXPECT_EQ(desc.memory().loads != 0, ofLlvm->mayLoad() && (desc.memory().spaces() != 0));
        EXPECT_EQ(desc.memory().stores != 0, ofLlvm->mayStore());
        EXPECT_EQ(desc.memory().counts[Vmcnt], flagged(vmcnt));
        // LLVM 22 has direct-to-LDS loads on lgkmcnt too, which its PR 179305 corrects.
        EXPECT_EQ(desc.memory().counts[Lgkmcnt], flagged(lgkmcnt) && !desc.memory().directToLds);
      }
      if (ofLlvm->isBranch() || ofLlvm->isReturn() || ofLlvm->isCall())
        EXPECT_TRUE(desc.endsBlock() || desc.kind() == Kind::Call);
    }
}

TEST(Opcodes, HaveAtLeastTheOperandsAndConstraintsThatLlvmKnows) {
  for (const std::string &cpu : Processors)
    for (Opcodes opcodes(cpu); const auto &[instruction, ofLlvm] : opcodes.all) {
      const InstructionDesc &desc = *instruction.desc;
      SCOPED_TRACE(cpu + " " + instruction.spell());
      if (!desc.isAlu() && !desc.isMemory())
        continue;
      size_t written = std::ranges::count_if(instruction.operands, &Operand::writes);
      EXPECT_GE(written, ofLlvm->getNumDefs() + ofLlvm->implicit_defs().size());
      for (unsigned i = 0; i < ofLlvm->getNumOperands(); ++i) {
        if (int tiedTo = ofLlvm->getOperandConstraint(i, llvm::MCOI::TIED_TO); tiedTo >= 0)
          EXPECT_TRUE(instruction.operands[tiedTo].reads);
        if (ofLlvm->getOperandConstraint(i, llvm::MCOI::EARLY_CLOBBER) >= 0)
          EXPECT_TRUE(desc.has(EarlyClobber));
      }
      if (desc.isAlu() && endsWithAny(desc.mnemonic, {"f16", "i16", "u16", "_b16"}))
        EXPECT_TRUE(desc.has(NarrowSource) || desc.kind() == Kind::Salu);
    }
}

TEST(Opcodes, AreSpelledSoThatTheyAssembleToThemselves) {
  for (const char *cpu : {"gfx908", "gfx950"}) {
    Opcodes opcodes(cpu);
    std::string text;
    std::vector<const Instruction *> wanted;
    for (const Decoded &decoded : opcodes.all)
      if (const InstructionDesc &desc = *decoded.instruction.desc;
          desc.isMemory() || desc.kind() == Kind::Salu) {
        text += decoded.instruction.spell() + "\n";
        wanted.push_back(&decoded.instruction);
      }
    Listing listing = readListing({"all.s", text}, opcodes.target);
    ASSERT_EQ(listing.instructions.size(), wanted.size());
    for (size_t i = 0; i < wanted.size(); ++i)
      EXPECT_EQ(listing.instructions[i].spell(), wanted[i]->spell());
  }
}

TEST(Opcodes, ThatAreNotListedAreFences) {
  for (const char *text : {"exp mrt0 v0, v0, v0, v0", "image_load v0, v[0:1], s[0:7] dmask:1"}) {
    Parsed parsed(lines(text), "gfx908");
    EXPECT_EQ(findOpcode(parsed.analyses.function.code[0].desc->mnemonic), nullptr);
    EXPECT_EQ(parsed.analyses.function.code[0].kind(), Kind::Fence);
    EXPECT_THAT(parsed.analyses.function.obstacle, HasSubstr("it uses"));
  }
}

TEST(Builder, MakesWhatTheAssemblerAcceptsAndNothingElse) {
  Target gfx942 = *parseTarget("gfx942"), gfx908 = *parseTarget("gfx908");
  constexpr int Virtual = reg::Virtual0 + 6;
  Instruction read = InstructionBuilder(gfx942, Opcode::ScratchLoad)
                         .add({Virtual, 1})
                         .add({3, 1})
                         .addOff()
                         .addField("offset", 24)
                         .build()
                         .value();
  EXPECT_EQ(read.spell(), "scratch_load_dword %6, v3, off offset:24");
  EXPECT_THAT(read.desc->memory().offsets, ElementsAre(24));

  auto multiply = [&](RegRange second) {
    return InstructionBuilder(gfx942, Opcode::MulF32)
        .add({1, 1})
        .add({reg::Sgpr0, 1}, true)
        .add(second)
        .build();
  };
  EXPECT_EQ(multiply({2, 1}).value().spell(), "v_mul_f32_e64 v1, -s0, v2");
  EXPECT_FALSE(multiply({reg::Sgpr0 + 1, 1})) << "two SGPRs exceed the constant bus";
  EXPECT_FALSE(InstructionBuilder(gfx908, Opcode::AgprMove)
                   .add({reg::Agpr0, 1})
                   .add({reg::Agpr0 + 1, 1})
                   .build());
}

} // namespace
} // namespace gcnweave::test
