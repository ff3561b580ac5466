#include "formats/assembly/resources.h"

#include "support/text.h"

#include <charconv>
#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr int AssumedWorkgroupSize = 256;

/// What a kernel may ask for and its size, in the order in which the hardware fills the SGPRs.
constexpr std::array<std::pair<std::string_view, int>, 7> UserSgprs = {
    {{"private_segment_buffer", 4},
     {"dispatch_ptr", 2},
     {"queue_ptr", 2},
     {"kernarg_segment_ptr", 2},
     {"dispatch_id", 2},
     {"flat_scratch_init", 2},
     {"private_segment_size", 1}}};

int clamped(std::optional<int64_t> value, int otherwise) {
  return static_cast<int>(std::clamp<int64_t>(value.value_or(otherwise), 0, 1 << 30));
}

int sgprsAskedFor(const Function &kernel, const std::string &key, int otherwise = 0) {
  return std::min(clamped(kernel.descriptorValue(key), otherwise), reg::SgprCount);
}

std::array<int, 3> workgroupIdsOf(const Function &kernel) {
  return {sgprsAskedFor(kernel, "system_sgpr_workgroup_id_x", 1),
          sgprsAskedFor(kernel, "system_sgpr_workgroup_id_y"),
          sgprsAskedFor(kernel, "system_sgpr_workgroup_id_z")};
}

int firstSystemSgpr(const Function &kernel) {
  return std::max(preloadedSgprs(kernel).end(),
                  reg::Sgpr0 + sgprsAskedFor(kernel, "user_sgpr_count"));
}

void findWorkgroupSize(const Function &function, Resources &resources) {
  std::optional<int64_t> size = metadataValue(function, ".max_flat_workgroup_size");
  if (metadataValue(function, ".reqd_workgroup_size.0")) {
    resources.workgroupSizeRequired = true;
    size = 1;
    for (size_t axis = 0; axis < resources.workgroupShape.size(); ++axis) {
      std::optional<int64_t> threads =
          metadataValue(function, ".reqd_workgroup_size." + std::to_string(axis));
      *size *= resources.workgroupShape[axis] = std::clamp(clamped(threads, 1), 1, 1024);
    }
  }
  resources.workgroupSizeKnown = size.has_value();
  resources.workgroupSize = std::clamp(clamped(size, AssumedWorkgroupSize), 1, 1024);
}

int reservedSgprs(const Function &function, const Target &target) {
  if (target.arch >= Arch::Gfx942 || function.descriptorValue("reserve_flat_scratch") != 0)
    return MostReservedSgprs;
  if (!target.xnackOff && function.descriptorValue("reserve_xnack_mask") != 0)
    return 4;
  return function.descriptorValue("reserve_vcc") != 0 ? 2 : 0;
}

class CountEditor {
public:
  CountEditor(const AsmFile &file, const Function &kernel) : file(file), kernel(kernel) {}

  void field(const std::map<std::string, NumberField> *fields, const std::string &key, int value) {
    if (!fields || !fields->contains(key))
      return;
    const NumberField &field = fields->at(key);
    if (field.value < value || (mayLower && field.value != value))
      edits.push_back({field.span, std::to_string(value)});
  }

  void linkCount(const char *key, int value) {
    auto record = file.listing.linkRecords.find(kernel.name);
    if (record == file.listing.linkRecords.end() || value == 0)
      return;
    uint32_t end = record->second.end;
    if (record->second.counts.contains(key))
      field(&record->second.counts, key, value);
    else
      edits.push_back({{end, end}, fmt::format("\t{} {}{}\t", key, value, file.source.newline())});
  }

  /// The number that follows `lead` in the kernel's part of the file.
  void numberAfter(const std::string &lead, int value) {
    std::string_view text = file.source.text(kernel.span);
    size_t at = text.find(lead);
    if (at == std::string_view::npos)
      return;
    at = std::min(text.find_first_not_of(" \t", at + lead.size()), text.size());
    int old = 0;
    auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), old);
    if (error == std::errc() && (old < value || mayLower))
      edits.push_back({{kernel.span.begin + static_cast<uint32_t>(at),
                        kernel.span.begin + static_cast<uint32_t>(end - text.data())},
                       std::to_string(value)});
  }

  void vectorRegisters(RegisterCounts needed, int accumOffset, int leastDeclared) {
    const Target &target = file.target;
    int total = target.unifiedRegisters() && needed.agprs > 0 ? accumOffset + needed.agprs
                                                              : needed.demand(target);
    int declared = std::max(total, leastDeclared), granule = target.facts().registerGranule;
    field(&kernel.descriptor->fields, "next_free_vgpr", total);
    field(&kernel.descriptor->fields, "accum_offset", accumOffset);
    field(kernel.metadata, ".vgpr_count", total);
    field(kernel.metadata, ".agpr_count", needed.agprs);
    linkCount(LinkRecord::Vgprs, needed.vgprs);
    linkCount(LinkRecord::Agprs, needed.agprs);
    numberAfter(kernel.name + ".num_vgpr,", needed.vgprs);
    numberAfter(kernel.name + ".num_agpr,", needed.agprs);
    numberAfter("; NumVgprs:", needed.vgprs);
    numberAfter("; NumAgprs:", needed.agprs);
    numberAfter("; TotalNumVgprs:", total);
    numberAfter("; NumVGPRsForWavesPerEU:", declared);
    numberAfter("; VGPRBlocks:", roundUp(declared, granule) / granule - 1);
    numberAfter("; AccumOffset:", accumOffset);
    numberAfter("; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET:", accumOffset / 4 - 1);
  }

  /// Otherwise a count that is large enough stays.
  bool mayLower = false;
  std::vector<TextEdit> edits;

private:
  const AsmFile &file;
  const Function &kernel;
};

} // namespace

std::optional<int64_t> metadataValue(const Function &kernel, const std::string &key) {
  if (!kernel.metadata || !kernel.metadata->contains(key))
    return std::nullopt;
  return kernel.metadata->at(key).value;
}

int sgprsNamedBy(const Instruction &instruction) {
  int count = 0;
  for (const Operand &operand : instruction.operands)
    if (AllSgprs.contains(operand.regs.first))
      count = std::max(count, operand.regs.end() - reg::Sgpr0);
  return count;
}

void RegisterCounts::cover(const Instruction &instruction) {
  for (const Operand &operand : instruction.operands) {
    if (reg::isVgpr(operand.regs.first))
      vgprs = std::max(vgprs, operand.regs.end() - reg::Vgpr0);
    else if (reg::isAgpr(operand.regs.first))
      agprs = std::max(agprs, operand.regs.end() - reg::Agpr0);
  }
}

int RegisterCounts::demand(const Target &target) const {
  if (!target.unifiedRegisters())
    return std::max(vgprs, agprs);
  return agprs == 0 ? vgprs : roundUp(vgprs, 4) + agprs;
}

Resources resourcesOf(const Function &function, const Target &target) {
  Resources resources{.runsOtherCode = function.hasCalls() || function.leavesItself};
  for (const Instruction &instruction : function.code) {
    resources.used.cover(instruction);
    resources.sgprsUsed = std::max(resources.sgprsUsed, sgprsNamedBy(instruction));
  }
  std::optional<int64_t> declared = function.descriptorValue("next_free_vgpr");
  std::optional<int64_t> accumOffset = function.descriptorValue("accum_offset");
  resources.declared = clamped(declared, resources.used.demand(target));
  resources.allocated = resources.used;
  if (declared && !target.unifiedRegisters()) {
    int each = roundUp(std::max(resources.declared, 1), target.facts().registerGranule);
    resources.allocated = {each, target.facts().hasAgprs ? each : 0};
  } else if (declared && accumOffset) {
    int total = roundUp(std::max(resources.declared, 1), target.facts().registerGranule);
    int vgprs = std::min(clamped(accumOffset, 0), total);
    resources.allocated = {vgprs, total - vgprs};
  }
  resources.sgprsDeclared =
      clamped(function.descriptorValue("next_free_sgpr"), resources.sgprsUsed) +
      reservedSgprs(function, target);
  resources.staticLds = clamped(function.descriptorValue("group_segment_fixed_size"), 0);
  resources.scratchBytes = clamped(function.descriptorValue("private_segment_fixed_size"), 0);
  findWorkgroupSize(function, resources);
  resources.canGrow = declared && (accumOffset || !target.unifiedRegisters()) &&
                      !resources.runsOtherCode &&
                      !function.descriptor->fields.at("next_free_vgpr").expanded;
  resources.canGrowSgprs = resources.canGrow && function.descriptorValue("next_free_sgpr") &&
                           !function.descriptor->fields.at("next_free_sgpr").expanded;
  return resources;
}

bool usesScratch(const Function &kernel) {
  return kernel.descriptorValue("enable_private_segment") == 1 ||
         kernel.descriptorValue("system_sgpr_private_segment_wavefront_offset") == 1;
}

bool isSingleWave(const Function &kernel) {
  Resources resources;
  findWorkgroupSize(kernel, resources);
  return resources.workgroupSizeKnown && resources.workgroupSize <= WaveLanes;
}

std::optional<RegRange> userSgprs(const Function &kernel, std::string_view name) {
  int first = reg::Sgpr0;
  for (auto [field, count] : UserSgprs) {
    if (kernel.descriptorValue(std::string("user_sgpr_").append(field)) != 1)
      continue;
    if (field == name)
      return RegRange{first, count};
    first += count;
  }
  return std::nullopt;
}

std::optional<int> scratchOffsetSgpr(const Function &kernel) {
  if (kernel.descriptorValue("system_sgpr_private_segment_wavefront_offset") != 1)
    return std::nullopt;
  return perWaveSgprs(kernel).end() - 1;
}

RegRange preloadedSgprs(const Function &kernel) {
  int first = reg::Sgpr0;
  for (auto [field, count] : UserSgprs)
    first += count * sgprsAskedFor(kernel, std::string("user_sgpr_").append(field));
  return {first, sgprsAskedFor(kernel, "user_sgpr_kernarg_preload_length")};
}

std::array<std::optional<int>, 3> workgroupIdSgprs(const Function &kernel) {
  std::array<std::optional<int>, 3> sgprs;
  int next = firstSystemSgpr(kernel);
  for (size_t axis = 0; axis < sgprs.size(); ++axis)
    if (workgroupIdsOf(kernel)[axis] > 0 && AllSgprs.contains(next))
      sgprs[axis] = next++;
  return sgprs;
}

RegRange perWaveSgprs(const Function &kernel) {
  auto [x, y, z] = workgroupIdsOf(kernel);
  int count = sgprsAskedFor(kernel, "system_sgpr_workgroup_info") +
              sgprsAskedFor(kernel, "system_sgpr_private_segment_wavefront_offset");
  return {std::min(firstSystemSgpr(kernel) + x + y + z, AllSgprs.end()), std::min(count, 2)};
}

std::vector<TextEdit> declareRegisters(const AsmFile &file, const Function &kernel,
                                       RegisterCounts needed) {
  const Target &target = file.target;
  Resources old = resourcesOf(kernel, target);
  if (!old.canGrow || needed == old.used)
    return {};
  // accum_offset never moves down, so AGPRs may start above the last VGPR in use.
  int accumOffset =
      std::max(roundUp(needed.vgprs, 4), clamped(kernel.descriptorValue("accum_offset"), 0));
  CountEditor edit(file, kernel);
  edit.vectorRegisters(needed, accumOffset, old.declared);
  return edit.edits;
}

std::vector<TextEdit> declareFewerRegisters(const AsmFile &file, const Function &kernel,
                                            RegisterCounts needed, int waves) {
  CountEditor edit(file, kernel);
  edit.mayLower = true;
  edit.vectorRegisters(needed, roundUp(needed.vgprs, 4), 0);
  edit.numberAfter("; Occupancy:", waves);
  return edit.edits;
}

std::vector<TextEdit> declareScalars(const AsmFile &file, const Function &kernel, int needed) {
  constexpr int BlockSize = 8;
  if (needed <= resourcesOf(kernel, file.target).sgprsUsed)
    return {};
  // A descriptor that came from a binary does not tell which SGPRs were reserved.
  int total = needed + MostReservedSgprs;
  CountEditor edit(file, kernel);
  edit.field(&kernel.descriptor->fields, "next_free_sgpr",
             total - reservedSgprs(kernel, file.target));
  edit.field(kernel.metadata, ".sgpr_count", total);
  edit.linkCount(LinkRecord::Sgprs, needed);
  edit.numberAfter(kernel.name + ".numbered_sgpr,", needed);
  for (const char *comment : {"; NumSgprs:", "; TotalNumSgprs:", "; NumSGPRsForWavesPerEU:"})
    edit.numberAfter(comment, total);
  edit.numberAfter("; SGPRBlocks:", roundUp(total, BlockSize) / BlockSize - 1);
  return edit.edits;
}

std::vector<TextEdit> declareScratch(const AsmFile &file, const Function &kernel, int bytes) {
  CountEditor edit(file, kernel);
  edit.field(&kernel.descriptor->fields, "private_segment_fixed_size", bytes);
  edit.field(kernel.metadata, ".private_segment_fixed_size", bytes);
  edit.linkCount(LinkRecord::Scratch, bytes);
  edit.numberAfter(kernel.name + ".private_seg_size,", bytes);
  edit.numberAfter("; ScratchSize:", bytes);
  return edit.edits;
}

} // namespace gcnweave
