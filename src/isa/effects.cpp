#include "isa/effects.h"

#include "support/text.h"

#include <cctype>
#include <charconv>

namespace gcnweave {
namespace {

int leadingNumber(std::string_view text) {
  int value = 0;
  bool hex = text.starts_with("0x");
  text.remove_prefix(hex ? 2 : 0);
  std::from_chars(text.data(), text.data() + text.size(), value, hex ? 16 : 10);
  return value;
}

class Describer {
public:
  Describer(const Encoding &encoding, Arch arch, Form &form, Operands &operands)
      : encoding(encoding), text(encoding.text + " "), arch(arch), form(form), operands(operands) {
    spelled = text.substr(0, text.find(' '));
    form.mnemonic = spelled;
    for (std::string_view suffix : {"_e32", "_e64", "_sdwa", "_dpp"})
      if (form.mnemonic.ends_with(suffix))
        form.mnemonic.resize(form.mnemonic.size() - suffix.size());
    name = form.mnemonic;
  }

  void run() {
    if (startsWithAny(name, {"v_mfma", "v_smfmac"}))
      mfma();
    else if (startsWithAny(name, {"v_interp", "image_", "exp", "ds_gws", "ds_ordered"}) ||
             has("gds") || has("tfe") || contains(text, "lds_direct"))
      form.unsupported = true;
    else if (name.starts_with("v_"))
      valu();
    else if (name.starts_with("ds_"))
      lds();
    else if (startsWithAny(name, {"buffer_", "tbuffer_", "global_", "flat_", "scratch_"}))
      vectorMemory();
    else if (name.starts_with("s_"))
      scalar();
  }

private:
  bool has(std::string_view word) const { return contains(text, " " + std::string(word) + " "); }

  /// The text after ` key:`, or nothing.
  std::string_view modifier(std::string_view key) const {
    size_t at = text.find(" " + std::string(key) + ":");
    if (at == std::string::npos)
      return {};
    at += key.size() + 2;
    return std::string_view(text).substr(at, text.find(' ', at) - at);
  }

  void addHidden(RegRange regs) {
    if (std::ranges::none_of(operands, [&](const Operand &o) {
          return o.role == Role::Hidden && o.reads && o.regs == regs;
        }))
      operands.add({.regs = regs, .reads = true, .role = Role::Hidden});
  }

  Operand *argument(size_t index) {
    if (index >= form.arguments.size() || form.arguments[index].operand < 0)
      return nullptr;
    return &operands[form.arguments[index].operand];
  }

  void setRole(size_t index, Role role) {
    if (Operand *operand = argument(index))
      operand->role = role;
  }

  void keepDestination() {
    if (operands.size() > 0 && operands[0].role == Role::Result)
      operands[0].reads = true;
  }

  void scalar() {
    if (name == "s_waitcnt") {
      form.kind = Kind::Wait;
      auto bits = static_cast<int>(encoding.immediate);
      form.waits = {(bits & 0xf) | (bits >> 10 & 0x30), bits >> 8 & 0xf};
    } else if (name == "s_nop") {
      form.kind = Kind::Nop;
      form.waitStates = static_cast<int>(encoding.immediate & 0xf) + 1;
    } else if (name == "s_barrier") {
      form.kind = Kind::Barrier;
    } else if (startsWithAny(name, {"s_branch", "s_cbranch"})) {
      branch();
    } else if (name.starts_with("s_endpgm")) {
      form.kind = Kind::End;
    } else if (startsWithAny(name, {"s_setpc", "s_rfe"})) {
      form.kind = Kind::Return;
    } else if (startsWithAny(name, {"s_swappc", "s_call", "s_trap"})) {
      form.kind = Kind::Call;
    } else if (containsAny(name, {"gpr_idx", "movrel", "setvskip"})) {
      form.unsupported = true;
      addHidden({reg::M0, 1});
    } else if (containsAny(name, {"_load_", "_store_", "_atomic_"})) {
      scalarMemory();
    } else if (startsWithAny(name, {"s_dcache", "s_mem", "s_sendmsg", "s_atc", "s_ttrace"})) {
      form.counts[Lgkmcnt] = form.unordered = !name.starts_with("s_ttrace");
      form.cacheControl = name.starts_with("s_dcache");
      if (startsWithAny(name, {"s_sendmsg", "s_ttrace"}))
        addHidden({reg::M0, 1});
    } else if (containsAny(name, {"setreg", "getreg"})) {
      size_t at = text.find("hwreg(");
      form.hardwareRegister = static_cast<int>(encoding.immediate & 0x3f);
      // With an immediate source, LLVM's first number is the value, not the register.
      if (name.starts_with("s_setreg_imm32") && at != std::string::npos)
        form.hardwareRegister = hardwareRegisterId(std::string_view(text).substr(at + 6));
    } else if (name != "s_getpc_b64" && operands.size() > 0) {
      form.kind = Kind::Salu;
      if (startsWithAny(name, {"s_cmov", "s_bitset", "s_addk", "s_mulk"}))
        keepDestination();
    }
  }

  static int hardwareRegisterId(std::string_view spelling) {
    int id = 0;
    for (std::string_view known :
         {"MODE", "STATUS", "TRAPSTS", "HW_ID", "GPR_ALLOC", "LDS_ALLOC", "IB_STS"})
      if (++id; spelling.starts_with("HW_REG_" + std::string(known)))
        return id;
    return leadingNumber(spelling);
  }

  void branch() {
    for (Condition condition : {Condition::Always, Condition::Scc, Condition::Vcc, Condition::Exec})
      for (bool takenIfZero : {false, true})
        if (Instruction known = makeBranch(condition, takenIfZero); known.form->mnemonic == name) {
          form.kind = Kind::Branch;
          form.condition = condition;
          form.takenIfZero = takenIfZero;
          operands = known.operands;
          return;
        }
    form.unsupported = true;
  }

  void mfma() {
    form.kind = Kind::Mfma;
    form.crossLane = true;
    form.sparse = name.starts_with("v_smfmac");
    size_t shapeAt = name.rfind('_', name.find('x')) + 1;
    int side = leadingNumber(name.substr(shapeAt));
    int results = operands[0].regs.count;
    int multiBlockPasses = side == 4 ? 2 : side / 2;
    if (contains(name, "f64")) {
      form.mfmaClass = MfmaClass::Dgemm;
      form.passes = side == 4 ? 4 : (arch == Arch::Gfx950 ? 16 : 8);
    } else if (name.ends_with("f32") && !name.ends_with("xf32")) {
      form.mfmaClass = MfmaClass::Sgemm;
      form.passes = multiBlockPasses;
    } else {
      form.mfmaClass = MfmaClass::Xdl;
      bool hasByteInput = name.ends_with("f8f6f4") && (leadingNumber(modifier("cbsz")) < 2 ||
                                                       leadingNumber(modifier("blgp")) < 2);
      bool oneBlock = results * 64 == side * side;
      bool quick = oneBlock && arch >= Arch::Gfx942 && !hasByteInput;
      form.passes = quick ? multiBlockPasses / 2 : multiBlockPasses;
    }
    form.earlyClobber = results > 4;
    form.onlyAgprResults = arch == Arch::Gfx908;
    if (form.sparse)
      keepDestination();
    else
      setRole(2, Role::SrcC);
    for (size_t input : {0, 1})
      if (Operand *operand = argument(input))
        operand->eitherBank = arch >= Arch::Gfx90a;
  }

  void valu() {
    if (isOneOf(name, {"v_nop", "v_clrexcp"}))
      return;
    form.kind = Kind::Valu;
    form.dpp = spelled.ends_with("_dpp");
    form.dot = name.starts_with("v_dot");
    form.modified = form.dpp || spelled.ends_with("_sdwa") ||
                    containsAny(text, {"clamp", "mul:", "div:", "op_sel", "neg", "|", "-v", "-s"});
    form.crossLane = form.dpp || contains(name, "lane");
    form.earlyClobber = contains(name, "qsad") || operands[0].regs.count > 2;
    form.valuClass = valuClass();
    form.truthTable = leadingNumber(modifier("bitop3"));
    form.dropsLowHalf = name == "v_pk_fma_f32" && modifier("op_sel") == "[0,1,0]";
    form.copy = (name == "v_mov_b32" || name.starts_with("v_accvgpr_")) && !form.modified &&
                argument(0) && argument(0)->isVector();
    if (isOneOf(name, {"v_readlane_b32", "v_writelane_b32"}))
      setRole(1, Role::LaneSelect);
    if (form.dot)
      setRole(2, Role::SrcC);
    if (name.starts_with("v_cmpx") &&
        std::ranges::none_of(operands, [](auto &o) { return o.writes && o.regs == ExecPair; }))
      operands.add({.regs = ExecPair, .writes = true, .role = Role::Hidden});
    if (contains(name, "swap"))
      for (Operand &operand : operands)
        if (operand.isVector())
          operand.reads = operand.writes = true;
    partialWrite();
  }

  ValuClass valuClass() const {
    bool isDouble = contains(name, "f64");
    if (startsWithAny(name,
                      {"v_exp_", "v_log_", "v_rcp_", "v_rsq_", "v_sqrt_", "v_sin_", "v_cos_"}))
      return isDouble ? ValuClass::Transcendental64 : ValuClass::Transcendental;
    if (name.starts_with("v_pk_") && name.ends_with("_f32"))
      return ValuClass::PackedF32;
    if (isDouble)
      return ValuClass::Float64;
    if (startsWithAny(name, {"v_mul_lo_u32", "v_mad_u64", "v_mad_i64"}) ||
        isOneOf(name, {"v_mul_hi_u32", "v_mul_hi_i32"}))
      return ValuClass::Multiply32;
    if (endsWithAny(name, {"rev_b64", "rev_i64"}))
      return ValuClass::Shift64;
    return name.starts_with("v_cvt_") && !containsAny(name, {"_pk", "_sr_", "scale"})
               ? ValuClass::Convert
               : ValuClass::Plain;
  }

  void partialWrite() {
    std::string_view select = modifier("op_sel");
    bool packed = name.starts_with("v_pk_") || (form.dot && spelled == name);
    bool mixed = contains(name, "_mix");
    bool subDword = !modifier("dst_sel").empty() && modifier("dst_sel") != "DWORD";
    bool narrowConversion = name.starts_with("v_cvt_") &&
                            !startsWithAny(name, {"v_cvt_f32", "v_cvt_pk_f32"}) &&
                            containsAny(name, {"fp8", "bf8", "fp4", "_sr_", "pkaccum"});
    // Of the 16-bit operations, only the plain VOP1 and VOP2 ones are sure to clear the top half.
    bool keepsHalf = endsWithAny(name, {"16"}) && !packed &&
                     !startsWithAny(name, {"v_cvt_pk", "v_pack_", "v_cmp"}) &&
                     (spelled == name || containsAny(name, {"mac", "mad", "fma"}));
    bool accumulates = containsAny(name, {"mac_", "c_f32_", "c_i32_", "writelane", "ashr_pk"});
    bool preserves = subDword && modifier("dst_unused") == "UNUSED_PRESERVE";
    if (operands[0].isVector() && (form.dpp || preserves || narrowConversion || keepsHalf ||
                                   accumulates || (!select.empty() && !packed && !mixed)))
      keepDestination();

    form.shiftedWrite = subDword || (!packed && !mixed && select.ends_with("1]")) ||
                        (narrowConversion && (!select.empty() || contains(name, "fp4")));
    form.maybeShiftedWrite =
        mixed ? contains(name, "mixhi") || modifier("op_sel_hi").starts_with("[1")
              : packed && !modifier("op_sel_hi").starts_with("[0");
  }

  void scalarMemory() {
    form.kind = Kind::ScalarMemory;
    form.counts[Lgkmcnt] = form.unordered = true;
    setAccess(GlobalSpace | ScratchSpace);
    form.coherent = form.coherent || has("glc");
  }

  void setAccess(uint8_t spaces) {
    bool atomic = contains(name, "atomic");
    form.loads = atomic || contains(name, "load") ? spaces : 0;
    form.stores = atomic || contains(name, "store") ? spaces : 0;
    form.coherent = atomic;
    if (atomic && startsWithAny(name, {"buffer_", "s_"}))
      keepDestination();
  }

  /// Marks the vector operands that travel to or from memory, given the ones that are addresses.
  void markData(const Operand *address) {
    int dataOperands = 0;
    Operand *data = nullptr;
    for (Operand &operand : operands) {
      if (!operand.isVector() || &operand == address)
        continue;
      if (operand.role == Role::Source)
        operand.role = Role::Data;
      ++dataOperands;
      data = &operand;
    }
    if (dataOperands == 1)
      data->eitherBank = arch >= Arch::Gfx90a;
    if (data)
      form.laneBytes = 4 * data->regs.count;
    if (containsAny(name, {"byte", "_u8", "_i8", "_b8"}) && !contains(name, "_tr_"))
      form.laneBytes = 1;
    else if (containsAny(name, {"short", "_u16", "_i16", "_b16"}) && !contains(name, "_tr_"))
      form.laneBytes = 2;
    if (contains(name, "d16"))
      keepDestination();
  }

  std::vector<Operand *> vectorSources() {
    std::vector<Operand *> sources;
    for (Operand &operand : operands)
      if (operand.isVector() && operand.role == Role::Source)
        sources.push_back(&operand);
    return sources;
  }

  void lds() {
    form.counts[Lgkmcnt] = true;
    if (name == "ds_nop" || contains(name, "src2")) {
      form.unsupported = true;
      return;
    }
    form.kind = Kind::Lds;
    bool usesM0 = containsAny(name, {"addtid", "append", "consume"});
    // LLVM lists M0 for every ds opcode, because targets before gfx9 clamp by it.
    Operands needed;
    for (const Operand &operand : operands)
      if (operand.regs.first != reg::M0)
        needed.add(operand);
    operands = needed;
    if (usesM0)
      addHidden({reg::M0, 1});
    std::vector<Operand *> sources = vectorSources();
    markData(usesM0 || sources.empty() ? nullptr : sources.front());
    bool shuffle = containsAny(name, {"permute", "swizzle"});
    form.crossLane = shuffle || contains(name, "_tr_");
    if (shuffle)
      return;
    form.loads = name.starts_with("ds_write") ? 0 : LdsSpace;
    form.stores = name.starts_with("ds_read") ? 0 : LdsSpace;
    form.coherent = form.loads != 0 && form.stores != 0;
    if (usesM0)
      return;
    if (!containsAny(name, {"read2", "write2", "xchg2"})) {
      form.offsets = {leadingNumber(modifier("offset"))};
      return;
    }
    form.laneBytes = name.ends_with("64") ? 8 : 4;
    int stride = form.laneBytes * (contains(name, "st64") ? 64 : 1);
    form.offsets = {stride * leadingNumber(modifier("offset0")),
                    stride * leadingNumber(modifier("offset1"))};
  }

  void vectorMemory() {
    form.counts[Vmcnt] = true;
    if (startsWithAny(name, {"buffer_wb", "buffer_inv"})) {
      form.cacheControl = true;
      return;
    }
    if (name == "buffer_store_lds_dword") {
      form.unsupported = true;
      return;
    }
    form.kind = Kind::VectorMemory;
    bool buffer = contains(name, "buffer_");
    if (name.starts_with("flat_")) {
      form.counts[Lgkmcnt] = form.unordered = true;
      setAccess(AnySpace);
    } else if (buffer) {
      setAccess(GlobalSpace | ScratchSpace);
    } else {
      setAccess(name.starts_with("scratch_") ? ScratchSpace : GlobalSpace);
    }
    form.coherent = form.coherent || has("glc") || has("sc0") || has("sc1") || has("scc");
    form.offsets = {leadingNumber(modifier("offset"))};
    form.earlyClobber = true;

    std::vector<Operand *> sources = vectorSources();
    // Buffer and scratch operations list their data before their address; the others after it.
    bool sendsData = form.stores != 0 && (!buffer || operands[0].role != Role::Result);
    bool hasAddress = sources.size() > (sendsData ? 1U : 0U);
    bool addressLast = buffer || name.starts_with("scratch_");
    markData(!hasAddress ? nullptr : (addressLast ? sources.back() : sources.front()));

    if (contains(name, "_lds_") || has("lds")) {
      form.directToLds = true;
      form.stores = LdsSpace;
      form.laneBytes = endsWithAny(name, {"x3", "x4"}) ? 16 : 4;
      addHidden({reg::M0, 1});
    }
  }

  const Encoding &encoding;
  std::string text;
  Arch arch;
  Form &form;
  Operands &operands;
  std::string spelled;
  std::string_view name;
};

} // namespace

void describeEffects(const Encoding &encoding, Arch arch, Form &form, Operands &operands) {
  Describer(encoding, arch, form, operands).run();
}

} // namespace gcnweave
