#include "formats/binary/descriptor.h"

#include "formats/assembly/resources.h"
#include "support/bytes.h"
#include "target/registers.h"

#include <algorithm>
#include <fmt/format.h>

namespace gcnweave {
namespace {

constexpr int Rsrc3 = 44, Rsrc1 = 48, Rsrc2 = 52, Properties = 56;

struct Field {
  std::string_view name;
  /// The byte at which its word starts, and its bits there.
  int word, lowest, width;

  uint32_t mask() const { return static_cast<uint32_t>((uint64_t{1} << width) - 1) << lowest; }
  uint32_t in(std::string_view bytes) const {
    return (load<uint32_t>(bytes, word) & mask()) >> lowest;
  }
  void set(std::string &bytes, int64_t value) const {
    store(bytes, word,
          (load<uint32_t>(bytes, word) & ~mask()) |
              (static_cast<uint32_t>(value) << lowest & mask()));
  }
};

constexpr Field Scratch{"private_segment_fixed_size", 4, 0, 32};
constexpr Field VgprBlocks{"next_free_vgpr", Rsrc1, 0, 6},
    SgprBlocks{"next_free_sgpr", Rsrc1, 6, 4};
constexpr Field AccumOffset{"accum_offset", Rsrc3, 0, 6}, SplitGroups{"tg_split", Rsrc3, 16, 1};
constexpr Field ScratchIsOn{"enable_private_segment", Rsrc2, 0, 1};
constexpr Field FlatScratchInit{"user_sgpr_flat_scratch_init", Properties, 5, 1};

/// Those that stand in the text as they do in the bytes.
constexpr std::array PlainFields = {Field{"group_segment_fixed_size", 0, 0, 32},
                                    Scratch,
                                    Field{"kernarg_size", 8, 0, 32},
                                    Field{"float_round_mode_32", Rsrc1, 12, 2},
                                    Field{"float_round_mode_16_64", Rsrc1, 14, 2},
                                    Field{"float_denorm_mode_32", Rsrc1, 16, 2},
                                    Field{"float_denorm_mode_16_64", Rsrc1, 18, 2},
                                    Field{"dx10_clamp", Rsrc1, 21, 1},
                                    Field{"ieee_mode", Rsrc1, 23, 1},
                                    Field{"user_sgpr_count", Rsrc2, 1, 5},
                                    Field{"system_sgpr_workgroup_id_x", Rsrc2, 7, 1},
                                    Field{"system_sgpr_workgroup_id_y", Rsrc2, 8, 1},
                                    Field{"system_sgpr_workgroup_id_z", Rsrc2, 9, 1},
                                    Field{"system_sgpr_workgroup_info", Rsrc2, 10, 1},
                                    Field{"system_vgpr_workitem_id", Rsrc2, 11, 2}};

/// These are left out when they are 0, since not every target has them all.
constexpr std::array OptionalFields = {Field{"user_sgpr_private_segment_buffer", Properties, 0, 1},
                                       Field{"user_sgpr_dispatch_ptr", Properties, 1, 1},
                                       Field{"user_sgpr_queue_ptr", Properties, 2, 1},
                                       Field{"user_sgpr_kernarg_segment_ptr", Properties, 3, 1},
                                       Field{"user_sgpr_dispatch_id", Properties, 4, 1},
                                       FlatScratchInit,
                                       Field{"user_sgpr_private_segment_size", Properties, 6, 1},
                                       Field{"uses_dynamic_stack", Properties, 11, 1},
                                       Field{"user_sgpr_kernarg_preload_length", Properties, 16, 7},
                                       Field{"user_sgpr_kernarg_preload_offset", Properties, 23, 9},
                                       Field{"fp16_overflow", Rsrc1, 26, 1},
                                       Field{"exception_fp_ieee_invalid_op", Rsrc2, 24, 1},
                                       Field{"exception_fp_denorm_src", Rsrc2, 25, 1},
                                       Field{"exception_fp_ieee_div_zero", Rsrc2, 26, 1},
                                       Field{"exception_fp_ieee_overflow", Rsrc2, 27, 1},
                                       Field{"exception_fp_ieee_underflow", Rsrc2, 28, 1},
                                       Field{"exception_fp_ieee_inexact", Rsrc2, 29, 1},
                                       Field{"exception_int_div_zero", Rsrc2, 30, 1}};

/// The field counts in eights, the hardware in sixteens, and both include the reserved ones.
constexpr int SgprBlockSize = 8;
int sgprsIn(std::string_view descriptor) {
  return static_cast<int>(SgprBlocks.in(descriptor) / 2 + 1) * SgprGranule;
}

/// As the text of a descriptor has them.
int sgprsReserved(const Target &target, bool usesVcc) {
  if (target.arch >= Arch::Gfx942)
    return MostReservedSgprs;
  return usesVcc ? VccPair.count : 0;
}

std::string directive(std::string_view name, int64_t value) {
  return fmt::format("\t\t.amdhsa_{} {}\n", name, value);
}

std::string textWithoutSgprs(std::string_view bytes, const Target &target) {
  std::string text;
  auto line = [&](std::string_view name, int64_t value) { text += directive(name, value); };
  for (const Field &field : PlainFields)
    line(field.name, field.in(bytes));
  for (const Field &field : OptionalFields)
    if (field.in(bytes) != 0)
      line(field.name, field.in(bytes));
  bool hasOwnScratchBase = target.arch >= Arch::Gfx942;
  line(hasOwnScratchBase ? ScratchIsOn.name : "system_sgpr_private_segment_wavefront_offset",
       ScratchIsOn.in(bytes));
  line(VgprBlocks.name, (VgprBlocks.in(bytes) + 1) * target.facts().registerGranule);
  if (target.unifiedRegisters()) {
    line(AccumOffset.name, (AccumOffset.in(bytes) + 1) * AccumGranule);
    line(SplitGroups.name, SplitGroups.in(bytes));
  }
  return text;
}

} // namespace

std::string descriptorText(std::string_view bytes, const Target &target, bool usesVcc) {
  int sgprs = std::min(reg::SgprCount, sgprsIn(bytes) - sgprsReserved(target, usesVcc));
  std::string text = textWithoutSgprs(bytes, target) + directive(SgprBlocks.name, sgprs) +
                     directive("reserve_vcc", usesVcc ? 1 : 0);
  if (target.arch < Arch::Gfx942)
    text += directive("reserve_flat_scratch", 0) + directive("reserve_xnack_mask", 0);
  return text;
}

std::string exactDescriptorText(std::string_view bytes, const Target &target, bool usesVcc) {
  // The assembler adds VCC, the XNACK mask behind it, and flat scratch behind that.
  constexpr int WithXnackMask = 4;
  int all = static_cast<int>(SgprBlocks.in(bytes) + 1) * SgprBlockSize;
  int reserved = std::max(sgprsReserved(target, usesVcc), target.xnackOff ? 0 : WithXnackMask);
  bool hasFlatScratch =
      FlatScratchInit.in(bytes) != 0 || reg::SgprCount + reserved <= all - SgprBlockSize;
  reserved = hasFlatScratch ? MostReservedSgprs : reserved;
  std::string text = textWithoutSgprs(bytes, target) +
                     directive(SgprBlocks.name, std::min(reg::SgprCount, all - reserved)) +
                     directive("reserve_vcc", usesVcc ? 1 : 0);
  if (target.arch < Arch::Gfx942)
    text += directive("reserve_flat_scratch", hasFlatScratch ? 1 : 0);
  return text;
}

std::string withCounts(std::string_view original, const Target &target,
                       const std::function<int64_t(const std::string &)> &valueOf) {
  std::string bytes(original);
  auto blocks = [&](const Field &field, int granule) {
    field.set(bytes, (std::max<int64_t>(valueOf(std::string(field.name)), 1) - 1) / granule);
  };
  Scratch.set(bytes, valueOf(std::string(Scratch.name)));
  blocks(VgprBlocks, target.facts().registerGranule);
  if (target.unifiedRegisters())
    blocks(AccumOffset, AccumGranule);
  int64_t sgprs =
      valueOf(std::string(SgprBlocks.name)) + sgprsReserved(target, valueOf("reserve_vcc") != 0);
  if (sgprs > sgprsIn(bytes))
    SgprBlocks.set(bytes, (sgprs - 1) / SgprBlockSize);
  return bytes;
}

std::string fixedPartOf(std::string_view original, const Target &target) {
  std::string bytes = withCounts(original, target, [](const std::string &) { return 0; });
  SgprBlocks.set(bytes, 0);
  store<uint64_t>(bytes, EntryOffsetAt, 0);
  return bytes;
}

} // namespace gcnweave
