#include "mc/raw_words.h"

#include "mc/disassembler.h"

#include <llvm/MC/MCInst.h>

namespace gcnweave {
namespace {

using Type = Statement::Type;

bool isWords(const Statement &statement) {
  return statement.type == Type::Data && !statement.text.empty();
}

class WordDecoder {
public:
  WordDecoder(Listing &listing, Decoder &decoder, const Target &target, bool keepsMachineCode)
      : listing(listing), decoder(decoder), disassembler(target),
        keepsMachineCode(keepsMachineCode), input(std::exchange(listing.statements, {})),
        entrances(listing.entrySymbols) {
    for (const Descriptor &descriptor : listing.descriptors)
      entrances.insert(descriptor.kernel);
    for (const Statement &statement : input)
      if (statement.type == Type::Instruction)
        entrances.insert(statement.text);
  }

  void run() {
    for (size_t next = 0; next < input.size();) {
      Statement &statement = input[next];
      bool &isCode = runsHere.try_emplace(statement.codeSection, true).first->second;
      if (isWords(statement) && isCode) {
        next = decodeFrom(next);
        continue;
      }
      if (statement.type == Type::Label)
        isCode = isCode || entrances.contains(statement.name);
      if (statement.type == Type::Instruction)
        isCode = listing.instructions[statement.number].desc->fallsThrough();
      listing.statements.push_back(std::move(statement));
      ++next;
    }
  }

private:
  /// An instruction may lie across lines. Returns the first statement after the words.
  size_t decodeFrom(size_t first) {
    std::string bytes;
    size_t end = first;
    for (; end < input.size() && input[end].codeSection == input[first].codeSection &&
           (isWords(input[end]) || input[end].type == Type::Directive);
         ++end)
      bytes += isWords(input[end]) ? input[end].text : "";
    size_t done = 0, seen = 0;
    for (size_t i = first; i < end; ++i) {
      if (!isWords(input[i]))
        listing.statements.push_back(input[i]);
      for (seen += isWords(input[i]) ? input[i].text.size() : 0; done < seen;)
        done += decodeOne(std::string_view(bytes).substr(done), input[i]);
    }
    return end;
  }

  /// Returns how many bytes it took. A word that is no instruction stays data.
  size_t decodeOne(std::string_view bytes, const Statement &line) {
    Statement &statement = listing.statements.emplace_back(
        Statement{Type::Data, "", "", line.span, true, line.codeSection});
    llvm::MCInst inst;
    std::optional<Disassembler::Line> decoded = disassembler.read(bytes, inst);
    // A literal that could have been an inline constant makes the bytes longer than their text.
    std::optional<Instruction> instruction;
    if (decoded)
      instruction = decoder.decode(inst, {});
    if (!instruction || instruction->desc->size() != decoded->size) {
      statement.text =
          bytes.substr(0, decoded ? decoded->size : Disassembler::sizeOfUnknown(bytes));
      return statement.text.size();
    }
    instruction->span = line.span;
    instruction->expanded = true;
    statement.type = Type::Instruction;
    statement.number = static_cast<int>(listing.instructions.size());
    listing.instructions.push_back(*instruction);
    if (keepsMachineCode)
      listing.machineCode.emplace_back(bytes.substr(0, decoded->size));
    return decoded->size;
  }

  Listing &listing;
  Decoder &decoder;
  Disassembler disassembler;
  bool keepsMachineCode;
  std::vector<Statement> input;
  /// The labels at which code starts.
  std::set<std::string> entrances;
  /// By section: whether what comes next may be run.
  std::map<int, bool> runsHere;
};

} // namespace

void decodeRawWords(Listing &listing, Decoder &decoder, const Target &target,
                    bool keepsMachineCode) {
  if (std::ranges::any_of(listing.statements, isWords))
    WordDecoder(listing, decoder, target, keepsMachineCode).run();
}

} // namespace gcnweave
