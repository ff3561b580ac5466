#include "emulator/program.h"

#include <sstream>

namespace emulator {
namespace {

bool strip(std::string &text, const std::string &prefix, const std::string &suffix = "") {
  if (text.size() <= prefix.size() + suffix.size() || !text.starts_with(prefix) ||
      !text.ends_with(suffix))
    return false;
  text = text.substr(prefix.size(), text.size() - prefix.size() - suffix.size());
  return true;
}

bool startsWithDigit(const std::string &text, size_t at) {
  return at < text.size() && std::isdigit(static_cast<unsigned char>(text[at])) != 0;
}

Operand parseOperand(std::string text) {
  static const std::map<std::string, std::pair<int, int>> named = {
      {"vcc", {Vcc, 2}},   {"vcc_lo", {Vcc, 1}},   {"vcc_hi", {Vcc + 1, 1}},  {"m0", {M0, 1}},
      {"exec", {Exec, 2}}, {"exec_lo", {Exec, 1}}, {"exec_hi", {Exec + 1, 1}}};
  Operand operand;
  if (startsWithDigit(text, text.starts_with('-') ? 1 : 0)) {
    bool real = text.find('.') != std::string::npos;
    operand.type = real ? Operand::Type::Real : Operand::Type::Integer;
    operand.real = std::stod(text);
    operand.integer = std::stoll(text, nullptr, 0);
    return operand;
  }
  operand.negate = strip(text, "-");
  operand.absolute = strip(text, "|", "|");
  operand.signExtend = strip(text, "sext(", ")");
  if (auto found = named.find(text); found != named.end()) {
    operand.type = Operand::Type::Scalar;
    std::tie(operand.index, operand.count) = found->second;
  } else if (text.find_first_of("vas") == 0 && (startsWithDigit(text, 1) || text[1] == '[')) {
    operand.type = text[0] == 's' ? Operand::Type::Scalar : Operand::Type::Vector;
    operand.index = std::stoi(text.substr(text[1] == '[' ? 2 : 1));
    if (size_t colon = text.find(':'); colon != std::string::npos)
      operand.count = std::stoi(text.substr(colon + 1)) - operand.index + 1;
    operand.index += text[0] == 'a' ? FirstAgpr : 0;
  } else {
    operand.word = text;
  }
  return operand;
}

Instruction parseInstruction(const std::string &line) {
  std::istringstream words(line);
  Instruction instruction{.text = line};
  words >> instruction.name;
  for (const char *suffix : {"_e32", "_e64", "_sdwa", "_dpp"})
    if (strip(instruction.name, "", suffix))
      instruction.modifiers[suffix] = "";
  bool isOperand = instruction.name != "s_waitcnt";
  for (std::string word; words >> word;) {
    if (isOperand) {
      isOperand = strip(word, "", ",");
      instruction.operands.push_back(parseOperand(word));
      continue;
    }
    size_t end = std::min(word.find_first_of(":("), word.size());
    instruction.modifiers[word.substr(0, end)] = word.substr(std::min(end + 1, word.size()));
  }
  return instruction;
}

/// Every symbol has one address, and an instruction's address is its index. So the usual three
/// instructions give that of the symbol only while they stand together.
Instruction located(Instruction instruction, int64_t index) {
  constexpr int64_t SymbolAddress = 0x1234'5678'9000;
  if (instruction.name == "s_getpc_b64") {
    instruction.name = "s_mov_b64";
    instruction.operands.push_back(parseOperand(std::to_string(index + 1)));
  }
  for (Operand &operand : instruction.operands)
    if (operand.word.ends_with("@rel32@lo+4"))
      operand = parseOperand(std::to_string((SymbolAddress - index) & UINT32_MAX));
    else if (operand.word.ends_with("@rel32@hi+12"))
      operand = parseOperand(std::to_string((SymbolAddress - index) >> 32));
  return instruction;
}

} // namespace

int Instruction::number(const std::string &modifier, int otherwise) const {
  auto found = modifiers.find(modifier);
  return found == modifiers.end() ? otherwise : std::stoi(found->second, nullptr, 0);
}

int Instruction::element(const std::string &modifier, size_t index, int otherwise) const {
  auto found = modifiers.find(modifier);
  return found == modifiers.end() || 2 * index + 2 >= found->second.size()
             ? otherwise
             : found->second[2 * index + 1] - '0';
}

Program::Program(const std::string &text) {
  std::istringstream lines(text);
  std::string kernel;
  for (std::string line; std::getline(lines, line);) {
    line = line.substr(0, line.find(';'));
    std::string first, second;
    std::istringstream(line) >> first >> second;
    if (first == ".amdgpu_metadata")
      break;
    if (first == ".amdgcn_target")
      target = second.substr(second.find("gfx"), 6);
    else if (first == ".amdhsa_kernel")
      kernel = second;
    else if (strip(first, ".amdhsa_") && startsWithDigit(second, 0))
      descriptors[kernel][first] = std::stoi(second, nullptr, 0);
    else if (strip(first, "", ":"))
      labels[first] = code.size();
    else if (!first.empty() && line[line.find_first_not_of(" \t")] != '.')
      code.push_back(located(parseInstruction(line), std::ssize(code)));
  }
}

} // namespace emulator
