// Adds what LLVM's descriptors leave out, from the table of opcodes and the machine code: the
// memory that an instruction touches, the destinations that it keeps part of, the roles of its
// operands.
#pragma once

#include "ir/instruction.h"
#include "target/target.h"

namespace gcnweave {

constexpr std::array<std::pair<Opcode, BranchForm>, 7> BranchOpcodes = {
    {{Opcode::Branch, {Condition::Always, false}},
     {Opcode::BranchIfScc, {Condition::Scc, false}},
     {Opcode::BranchIfSccZero, {Condition::Scc, true}},
     {Opcode::BranchIfVcc, {Condition::Vcc, false}},
     {Opcode::BranchIfVccZero, {Condition::Vcc, true}},
     {Opcode::BranchIfExec, {Condition::Exec, false}},
     {Opcode::BranchIfExecZero, {Condition::Exec, true}}}};

Operands branchOperands(Condition condition);

/// Completes a description and its operands, which arrive with LLVM's reads and writes.
void describeEffects(const Target &target, InstructionDesc &desc, Operands &operands);

} // namespace gcnweave
