// The table of opcodes. In a row, spaces separate mnemonics, and braces list alternatives as a
// shell's do. tests/isa/opcodes_test.cpp holds every row against LLVM's own descriptors.
//
// In a formula, a, b and c are the sources: those in the text, then the hidden ones, then the old
// destination. What follows a semicolon is the flag that the instruction sets.
#include "target/opcodes.h"

#include <map>
#include <stdexcept>
#include <unordered_map>

namespace gcnweave {
namespace {

struct Row {
  std::string_view mnemonics;
  uint32_t traits = 0;
  std::string_view formula = {};
  Opcode opcode = Opcode::Other;
  int side = 0;
};

struct Group {
  Kind kind;
  Pipeline pipeline;
  std::vector<Row> rows;
};

// clang-format off
std::vector<Group> controlGroups() {
  using enum Opcode;
  return {
    {Kind::Wait, {}, {{"s_waitcnt", 0, "", Wait}}},
    {Kind::Nop, {}, {{"s_nop", 0, "", Nop}}},
    {Kind::Barrier, {}, {{"s_barrier"}}},
    {Kind::End, {}, {{"s_endpgm{,_saved,_ordered_ps_done}"}}},
    {Kind::Call, {}, {{"s_{swappc_b64,call_b64,trap}"}}},
    {Kind::Return, {}, {{"s_setpc_b64"}, {"s_rfe{,_restore}_b64", 0, "", ReturnFromTrap}}},
    {Kind::Branch, {}, {
      {"s_branch", 0, "", Branch},
      {"s_cbranch_scc0", Decides, "", BranchIfSccZero},
      {"s_cbranch_scc1", Decides, "", BranchIfScc},
      {"s_cbranch_vccz", Decides, "", BranchIfVccZero},
      {"s_cbranch_vccnz", Decides, "", BranchIfVcc},
      {"s_cbranch_execz", Decides, "", BranchIfExecZero},
      {"s_cbranch_execnz", Decides, "", BranchIfExec}}},
    {Kind::Fence, {}, {
      {"s_getpc_b64", 0, "", GetPc},
      {"s_getreg_b32", 0, "", GetRegister},
      {"s_setreg{,_imm32}_b32", 0, "", SetRegister},
      {"s_setprio", 0, "", SetPriority},
      {"s_{sleep,wakeup,sethalt,setkill,icache_inv,incperflevel,decperflevel} v_{nop,clrexcp}"},
      {"s_{memtime,memrealtime,atc_probe,atc_probe_buffer}", Message},
      {"s_sendmsg{,halt}", Message | ReadsM0},
      {"s_ttracedata", ReadsM0},
      {"s_dcache_{inv,inv_vol,wb,wb_vol,discard,discard_x2}", Message | CacheControl},
      {"buffer_{inv,invl2,wbl2,wbinvl1,wbinvl1_vol}", CacheControl},
      {"s_set_gpr_idx_{on,off,idx,mode}", Unsupported | ReadsM0, "", IndexRegisters},
      {"s_movrel{s,d}_b{32,64}", Unsupported | ReadsM0},
      {"s_setvskip", Unsupported, "", SetVskip},
      {"s_cbranch_{cdbgsys,cdbguser,cdbgsys_and_user,cdbgsys_or_user,g_fork,i_fork,join} "
       "v_interp_{mov_f32,p1_f32,p2_f32,p1ll_f16,p1lv_f16,p2_f16,p2_legacy_f16} "
       "s_scratch_{load,store}_dword{,x2,x4} "
       "v_mfma_ld_scale_b32 buffer_store_lds_dword ds_{nop,ordered_count} "
       "ds_gws_{barrier,init,sema_br,sema_p,sema_v,sema_release_all} "
       "ds_{add,sub,rsub,inc,dec}_src2_u{32,64} ds_{and,or,xor,write}_src2_b{32,64} "
       "ds_{min,max}_src2_{i,u,f}{32,64} ds_add_src2_f32", Unsupported}}}};
}

Group scalarGroup() {
  using enum Opcode;
  return {Kind::Salu, {}, {
    {"s_mov_b32", 0, "a", Move32},
    {"s_mov_b64", Wordwise, "a", Move64},
    {"s_movk_i32", 0, "a"},
    {"s_add_u32", 0, "add(a,b);carry(a,b,0)", AddLow},
    {"s_addc_u32", 0, "add(add(a,b),c);carry(a,b,c)", AddHigh},
    {"s_add_i32", 0, "add(a,b)"},
    {"s_addk_i32", KeepsDestination, "add(b,a)"},
    {"s_sub_{i,u}32", 0, "sub(a,b)"},
    {"s_mul_i32", 0, "mul(a,b)"},
    {"s_mulk_i32", KeepsDestination, "mul(b,a)"},
    {"s_lshl_b32", 0, "shl(a,b)"},
    {"s_lshr_b32", 0, "lshr(a,b)"},
    {"s_ashr_i32", 0, "ashr(a,b)"},
    {"s_bfe_u32", 0, "field(a,b,and(lshr(b,16),127))"},
    {"s_not_b{32,64}", Wordwise, "not(a)"},
    {"s_and_b{32,64}", Wordwise, "and(a,b)"},
    {"s_or_b32", Wordwise, "or(a,b)"},
    {"s_or_b64", Wordwise, "or(a,b)", Or64},
    {"s_xor_b{32,64}", Wordwise, "xor(a,b)"},
    {"s_andn2_b{32,64}", Wordwise, "and(a,not(b))"},
    {"s_orn2_b{32,64}", Wordwise, "or(a,not(b))"},
    {"s_nand_b{32,64}", Wordwise, "not(and(a,b))"},
    {"s_nor_b{32,64}", Wordwise, "not(or(a,b))"},
    {"s_xnor_b{32,64}", Wordwise, "not(xor(a,b))"},
    {"s_and_saveexec_b64", Wordwise | SavesExec, "and(a,b)", AndSaveExec},
    {"s_or_saveexec_b64", Wordwise | SavesExec, "or(a,b)", OrSaveExec},
    {"s_xor_saveexec_b64", Wordwise | SavesExec, "xor(a,b)"},
    {"s_andn1_saveexec_b64", Wordwise | SavesExec, "and(not(a),b)"},
    {"s_andn2_saveexec_b64", Wordwise | SavesExec, "and(a,not(b))"},
    {"s_orn1_saveexec_b64", Wordwise | SavesExec, "or(not(a),b)"},
    {"s_orn2_saveexec_b64", Wordwise | SavesExec, "or(a,not(b))"},
    {"s_nand_saveexec_b64", Wordwise | SavesExec, "not(and(a,b))"},
    {"s_nor_saveexec_b64", Wordwise | SavesExec, "not(or(a,b))"},
    {"s_xnor_saveexec_b64", Wordwise | SavesExec, "not(xor(a,b))"},
    {"s_cselect_b{32,64}", Wordwise | Decides, "select(c,a,b)"},
    {"s_cmov_b{32,64} s_cmovk_i32", KeepsDestination | Decides},
    {"s_cmp_eq_{i,u}32 s_cmpk_eq_i32", Decides, "eq(a,b)"},
    {"s_cmp_lg_{i,u}32 s_cmpk_lg_i32", Decides, "xor(eq(a,b),1)"},
    {"s_cmp{,k}_lt_i32", Decides, "lti(a,b)"},
    {"s_cmp{,k}_gt_i32", Decides, "lti(b,a)"},
    {"s_cmp{,k}_le_i32", Decides, "xor(lti(b,a),1)"},
    {"s_cmp{,k}_ge_i32", Decides, "xor(lti(a,b),1)"},
    {"s_cmp_lt_u32", Decides, "ltu(a,b)"},
    {"s_cmp_gt_u32", Decides, "ltu(b,a)"},
    {"s_cmp_le_u32", Decides, "xor(ltu(b,a),1)"},
    {"s_cmp_ge_u32", Decides, "xor(ltu(a,b),1)"},
    {"s_cmpk_eq_u32", Decides | UnsignedImmediate, "eq(a,b)"},
    {"s_cmpk_lg_u32", Decides | UnsignedImmediate, "xor(eq(a,b),1)"},
    {"s_cmpk_lt_u32", Decides | UnsignedImmediate, "ltu(a,b)"},
    {"s_cmpk_gt_u32", Decides | UnsignedImmediate, "ltu(b,a)"},
    {"s_cmpk_le_u32", Decides | UnsignedImmediate, "xor(ltu(b,a),1)"},
    {"s_cmpk_ge_u32", Decides | UnsignedImmediate, "xor(ltu(a,b),1)"},
    {"s_cmp_{eq,lg}_u64 s_bitcmp{0,1}_b{32,64}", Decides},
    {"s_bitset{0,1}_b{32,64}", KeepsDestination},
    {"s_{abs,absdiff}_i32 s_subb_u32 s_{min,max,mul_hi}_{i,u}32 s_andn{1,2}_wrexec_b64 "
     "s_{lshl,lshr}_b64 s_ashr_i64 s_lshl{1,2,3,4}_add_u32 s_bfe_{i32,i64,u64} "
     "s_{bfm,brev,quadmask,wqm}_b{32,64} s_{bcnt0,bcnt1,ff0,ff1,flbit}_i32_b{32,64} "
     "s_flbit_i32{,_i64} s_bitreplicate_b64_b32 s_pack_{ll,lh,hh}_b32_b16 s_sext_i32_i{8,16}"}}};
}

Group plainVectorGroup() {
  using enum Opcode;
  constexpr uint32_t KeepsHalf = NarrowSource | KeepsDestination;
  return {Kind::Valu, Pipeline::Plain, {
    {"v_mov_b32", 0, "a", VectorMove},
    {"v_mov_b64", Wordwise, "a", VectorMove64},
    {"v_pk_mov_b32", Packed, "", PackedMove},
    {"v_accvgpr_read_b32", 0, "a", AgprRead},
    {"v_accvgpr_write_b32", 0, "a", AgprWrite},
    {"v_accvgpr_mov_b32", 0, "a", AgprMove},
    {"v_swap_b32", Exchanges, "", Swap},
    {"v_readlane_b32", CrossesLanes, "readlane(a,b)", ReadLane},
    {"v_writelane_b32", CrossesLanes | KeepsDestination, "writelane(c,b,a)", WriteLane},
    {"v_readfirstlane_b32", CrossesLanes, "", ReadFirstLane},
    {"v_permlane{16,32}_swap_b32", CrossesLanes | Exchanges, "", PermuteLanes},
    {"v_mbcnt_{lo,hi}_u32_b32", DependsOnLane},
    // Integers of 32 bits.
    {"v_add_u32", 0, "add(a,b)"},
    {"v_sub_u32", 0, "sub(a,b)"},
    {"v_subrev_u32", 0, "sub(b,a)"},
    {"v_add3_u32", 0, "add(add(a,b),c)"},
    {"v_add_co_u32", 0, "add(a,b);carry(a,b,0)"},
    {"v_addc_co_u32", 0, "add(add(a,b),lane(c));carry(a,b,lane(c))"},
    {"v_sub_co_u32", 0, "sub(a,b)"},
    {"v_subrev_co_u32", 0, "sub(b,a)"},
    {"v_lshl_add_u64", 0, "", ShiftAdd64},
    {"v_not_b32", 0, "not(a)"},
    {"v_and_b32", 0, "and(a,b)"},
    {"v_or_b32", 0, "or(a,b)"},
    {"v_xor_b32", 0, "xor(a,b)"},
    {"v_xnor_b32", 0, "not(xor(a,b))"},
    {"v_or3_b32", 0, "or(or(a,b),c)"},
    {"v_and_or_b32", 0, "or(and(a,b),c)"},
    {"v_xad_u32", 0, "add(xor(a,b),c)"},
    {"v_bfi_b32", 0, "or(and(a,b),and(not(a),c))"},
    {"v_perm_b32", 0, "perm(a,b,c)"},
    {"v_bitop3_b32", 0, "", BitOp3},
    {"v_lshlrev_b32", 0, "shl(b,a)"},
    {"v_lshrrev_b32", 0, "lshr(b,a)"},
    {"v_ashrrev_i32", 0, "ashr(b,a)"},
    {"v_lshl_add_u32", 0, "add(shl(a,b),c)"},
    {"v_lshl_or_b32", 0, "or(shl(a,b),c)"},
    {"v_add_lshl_u32", 0, "shl(add(a,b),c)"},
    {"v_bfe_u32", 0, "field(a,b,and(c,31))"},
    {"v_bfe_i32", 0, "sfield(a,b,and(c,31))"},
    {"v_mul_u32_u24", 0, "mul(field(a,0,24),field(b,0,24))"},
    {"v_mad_u32_u24", 0, "add(mul(field(a,0,24),field(b,0,24)),c)"},
    {"v_mul_i32_i24", 0, "mul(sfield(a,0,24),sfield(b,0,24))"},
    {"v_mad_i32_i24", 0, "add(mul(sfield(a,0,24),sfield(b,0,24)),c)"},
    {"v_{add,sub}_i32 v_{subb,subbrev}_co_u32 v_mul_hi_{i32_i24,u32_u24} "
     "v_{min,max,min3,max3,med3}_{i,u}32 v_{alignbit,alignbyte,bfm,bfrev,ffbl,prng}_b32 "
     "v_ffbh_{i,u}32 v_bcnt_u32_b32 v_{lerp,msad,sad,sad_hi}_u8 v_sad_u32 "
     "v_screen_partition_4se_b32 v_cvt_pk_{i16_i32,u16_u32}"},
    {"v_{qsad,mqsad}_pk_u16_u8 v_mqsad_u32_u8", EarlyClobber},
    {"v_ashr_pk_{i,u}8_i32", KeepsDestination},
    // Comparisons.
    {"v_cndmask_b32", Decides, "select(bit(c),b,a)", VectorSelect},
    {"v_cmp_{f,lt,eq,le,gt,ne,ge,t}_{i,u}{32,64} "
     "v_cmp_{class,f,lt,eq,le,gt,lg,ge,o,u,nge,nlg,ngt,nle,neq,nlt,tru}_f32", Decides},
    {"v_cmp_{f,lt,eq,le,gt,ne,ge,t}_{i,u}16 "
     "v_cmp_{class,f,lt,eq,le,gt,lg,ge,o,u,nge,nlg,ngt,nle,neq,nlt,tru}_f16",
     Decides | NarrowSource},
    {"v_cmpx_{f,lt,eq,le,gt,ne,ge,t}_{i,u}{32,64} "
     "v_cmpx_{class,f,lt,eq,le,gt,lg,ge,o,u,nge,nlg,ngt,nle,neq,nlt,tru}_f32",
     Decides | WritesExec},
    {"v_cmpx_{f,lt,eq,le,gt,ne,ge,t}_{i,u}16 "
     "v_cmpx_{class,f,lt,eq,le,gt,lg,ge,o,u,nge,nlg,ngt,nle,neq,nlt,tru}_f16",
     Decides | WritesExec | NarrowSource},
    // Floats of 32 bits.
    {"v_add_f32", 0, "", AddF32},
    {"v_mul_f32", 0, "", MulF32},
    {"v_fma_f32", 0, "", FmaF32},
    {"v_{fmaak,fmamk}_f32", 0, "", FmaF32Short},
    {"v_fmac_f32", KeepsDestination, "", FmaF32Short},
    {"v_mac_f32", KeepsDestination},
    {"v_div_fmas_f32", 0, "", DivFmas},
    {"v_{sub,subrev,mul_legacy,mad,mad_legacy,madak,madmk,min,max,min3,max3,med3,minimum3,maximum3,"
     "ceil,floor,fract,rndne,trunc,ldexp,frexp_mant,frexp_exp_i32,div_scale,div_fixup,cubeid,"
     "cubema,cubesc,cubetc}_f32"},
    // Of the 16-bit operations, only the plain VOP1 and VOP2 ones are sure to clear the top half.
    {"v_{add,sub,subrev,mul,min,max,ldexp,ceil,floor,fract,rndne,trunc,frexp_mant,frexp_exp_i16}"
     "_f16 v_{add,sub,subrev,mul_lo}_u16 v_{min,max}_{i,u}16 v_{lshlrev,lshrrev}_b16 "
     "v_ashrrev_i16 v_sat_pk_u8_i16 v_pack_b32_f16 v_cvt_pknorm_{i,u}16_f16", NarrowSource},
    {"v_{mac,madak,madmk}_f16 v_{fma,div_fixup}{,_legacy}_f16 v_mad{,_legacy}_{f,i,u}16 "
     "v_{min3,max3,med3}_{f,i,u}16 v_{add,sub}_i16 v_mad_{i32_i16,u32_u16} v_sad_u16", KeepsHalf},
    {"v_bitop3_b16", KeepsHalf, "", BitOp3},
    {"v_{fma,mad}_mix_f32", NarrowSource | Packed},
    {"v_{fma,mad}_mixlo_f16", KeepsHalf | Packed},
    {"v_{fma,mad}_mixhi_f16", KeepsHalf | Packed, "", MixHigh},
    {"v_pk_{add,mul,fma,min,max,minimum3,maximum3}_f16 v_pk_{add,sub,mad,min,max}_{i,u}16 "
     "v_pk_{lshlrev_b16,lshrrev_b16,ashrrev_i16,mul_lo_u16}", NarrowSource | Packed},
    {"v_pk_fmac_f16", KeepsHalf | Packed},
    {"v_dot{2_f32_f16,2_f32_bf16,2_i32_i16,2_u32_u16,4_i32_i8,4_u32_u8,8_i32_i4,8_u32_u4}",
     Dot | NarrowSource | Packed},
    {"v_dot{2c_f32_f16,2c_f32_bf16,2c_i32_i16,4c_i32_i8,8c_i32_i4}", Dot | KeepsHalf},
    // Conversions that pack, unpack or scale.
    {"v_cvt_{pk_f16,pk_bf16,pkrtz_f16,pknorm_i16,pknorm_u16,pk_u8}_f32 v_cvt_pk_f32_{fp,bf}8 "
     "v_cvt_scalef32_f32_{fp,bf}8 v_cvt_scalef32_pk_{f32,f16,bf16}_{fp8,bf8,fp4} "
     "v_cvt_scalef32_pk32_{f32,f16,bf16}_{fp,bf}6 v_cvt_scalef32_2xpk16_{fp,bf}6_f32 "
     "v_cvt_scalef32_pk32_{fp,bf}6_{f16,bf16} v_cvt_scalef32_sr_pk32_{fp,bf}6_{f32,f16,bf16}",
     NarrowSource},
    {"v_cvt_pkaccum_u8_f32 v_cvt_sr_{f16,bf16}_f32 v_cvt_scalef32_f16_{fp,bf}8", KeepsHalf},
    {"v_cvt_{pk,sr}_{fp,bf}8_f32 v_cvt_scalef32_{pk,sr}_{fp,bf}8_{f32,f16,bf16}",
     KeepsHalf | IntoByte},
    {"v_cvt_scalef32_pk_fp4_{f32,f16,bf16}", KeepsHalf | IntoFp4},
    {"v_cvt_scalef32_sr_pk_fp4_{f32,f16,bf16}", KeepsHalf | IntoFp4 | EarlyClobber}}};
}

std::vector<Group> slowVectorGroups() {
  using enum Opcode;
  return {
    {Kind::Valu, Pipeline::Transcendental, {
      {"v_{exp,log,rcp,rsq,sqrt,sin,cos,rcp_iflag,exp_legacy,log_legacy}_f32"},
      {"v_{exp,log,rcp,rsq,sqrt,sin,cos}_f16", NarrowSource}}},
    {Kind::Valu, Pipeline::Transcendental64, {{"v_{rcp,rsq,sqrt}_f64"}}},
    {Kind::Valu, Pipeline::Multiply32, {
      {"v_mul_lo_u32", 0, "mul(a,b)"},
      {"v_mad_i64_i32", 0, "", SignedMultiplyAdd64},
      {"v_mul_hi_{i,u}32 v_mad_u64_u32"}}},
    {Kind::Valu, Pipeline::Shift64, {{"v_{lshlrev,lshrrev}_b64 v_ashrrev_i64"}}},
    {Kind::Valu, Pipeline::Convert, {
      {"v_cvt_{f16,i32,u32,flr_i32,rpi_i32}_f32 v_cvt_f32_{i32,u32,fp8,bf8} "
       "v_cvt_f32_ubyte{0,1,2,3} v_cvt_off_f32_i4"},
      {"v_cvt_f32_{f16,bf16} v_cvt_f16_{i,u}16 v_cvt_{,norm_}{i,u}16_f16", NarrowSource}}},
    {Kind::Valu, Pipeline::PackedF32, {
      {"v_pk_add_f32", Packed, "", PackedAddF32},
      {"v_pk_mul_f32", Packed, "", PackedMulF32},
      {"v_pk_fma_f32", Packed, "", PackedFmaF32}}},
    {Kind::Valu, Pipeline::Float64, {
      {"v_fma_f64", 0, "", FmaF64},
      {"v_fmac_f64", KeepsDestination, "", FmaF64},
      {"v_div_fmas_f64", 0, "", DivFmas},
      {"v_{add,mul,min,max,ldexp,ceil,floor,fract,rndne,trunc,frexp_mant,frexp_exp_i32,div_scale,"
       "div_fixup,trig_preop}_f64 v_cvt_{f32,i32,u32}_f64 v_cvt_f64_{f32,i32,u32}"},
      {"v_cmp_{class,f,lt,eq,le,gt,lg,ge,o,u,nge,nlg,ngt,nle,neq,nlt,tru}_f64", Decides},
      {"v_cmpx_{class,f,lt,eq,le,gt,lg,ge,o,u,nge,nlg,ngt,nle,neq,nlt,tru}_f64",
       Decides | WritesExec}}}};
}

std::vector<Group> matrixGroups() {
  auto mfma = [](int side, std::string_view mnemonics, uint32_t traits = 0) {
    return Row{mnemonics, traits | CrossesLanes | NarrowSource, "", Opcode::Other, side};
  };
  return {
    {Kind::Mfma, Pipeline::Sgemm, {
      mfma(4, "v_mfma_f32_4x4x1{,_16b_}f32"),
      mfma(16, "v_mfma_f32_16x16x{1,1_4b_,4,4_}f32"),
      mfma(32, "v_mfma_f32_32x32x{1,1_2b_,2,2_}f32")}},
    {Kind::Mfma, Pipeline::Dgemm, {
      mfma(4, "v_mfma_f64_4x4x4{,_4b_}f64"),
      mfma(16, "v_mfma_f64_16x16x4{,_}f64")}},
    {Kind::Mfma, Pipeline::Xdl, {
      mfma(4, "v_mfma_f32_4x4x{2bf16,4f16,4bf16_1k,4_16b_f16,4_16b_bf16} "
              "v_mfma_i32_4x4x4{,_16b_}i8"),
      mfma(16, "v_mfma_f32_16x16x{2,8}bf16 v_mfma_f32_16x16x{4,16}{f16,bf16_1k} "
               "v_mfma_f32_16x16x{4_4b,16,32}_{f16,bf16} v_mfma_f32_16x16x8_xf32 "
               "v_mfma_f32_16x16x32_{fp8,bf8}_{fp8,bf8} v_mfma_i32_16x16x{4,16,4_4b_,32_,64_}i8"),
      mfma(32, "v_mfma_f32_32x32x{2,4}bf16 v_mfma_f32_32x32x{4,8}{f16,bf16_1k} "
               "v_mfma_f32_32x32x{4_2b,8,16}_{f16,bf16} v_mfma_f32_32x32x4_xf32 "
               "v_mfma_f32_32x32x16_{fp8,bf8}_{fp8,bf8} v_mfma_i32_32x32x{4,8,4_2b_,16_,32_}i8"),
      mfma(16, "v_mfma{,_scale}_f32_16x16x128_f8f6f4", MixedFormats),
      mfma(32, "v_mfma{,_scale}_f32_32x32x64_f8f6f4", MixedFormats),
      mfma(16, "v_smfmac_f32_16x16x{32,64}_{f16,bf16} v_smfmac_i32_16x16x{64,128}_i8 "
               "v_smfmac_f32_16x16x{64,128}_{fp8,bf8}_{fp8,bf8}", Sparse | KeepsDestination),
      mfma(32, "v_smfmac_f32_32x32x{16,32}_{f16,bf16} v_smfmac_i32_32x32x{32,64}_i8 "
               "v_smfmac_f32_32x32x{32,64}_{fp8,bf8}_{fp8,bf8}", Sparse | KeepsDestination)}}};
}

std::vector<Group> memoryGroups() {
  using enum Opcode;
  constexpr uint32_t LoadsHalf = Loads | KeepsDestination;
  return {
    {Kind::Lds, {}, {
      {"ds_read_b{32,64,96,128}", Loads},
      {"ds_read2_b{32,64}", Loads | TwoAddresses},
      {"ds_read2st64_b{32,64}", Loads | TwoAddresses | Stride64},
      {"ds_read_{i,u}8", Loads | OneByte},
      {"ds_read_{i,u}16", Loads | TwoBytes},
      {"ds_read_{i,u}8_d16{,_hi}", LoadsHalf | OneByte},
      {"ds_read_u16_d16{,_hi}", LoadsHalf | TwoBytes},
      {"ds_read_b64_tr_b{4,8,16} ds_read_b96_tr_b6", Loads | Converts | CrossesLanes},
      {"ds_read_addtid_b32", Loads | ReadsM0 | DependsOnLane},
      {"ds_write_b{32,64,96,128}", Stores},
      {"ds_write2_b{32,64}", Stores | TwoAddresses},
      {"ds_write2st64_b{32,64}", Stores | TwoAddresses | Stride64},
      {"ds_write_b8{,_d16_hi}", Stores | OneByte},
      {"ds_write_b16{,_d16_hi}", Stores | TwoBytes},
      {"ds_write_addtid_b32", Stores | ReadsM0 | DependsOnLane},
      {"ds_{permute,bpermute,swizzle}_b32", CrossesLanes},
      {"ds_{append,consume}", Atomic | ReadsM0},
      {"ds_{add,sub,rsub,inc,dec}{,_rtn}_u{32,64} ds_{min,max}{,_rtn}_{i,u,f}{32,64} "
       "ds_{and,or,xor,mskor,cmpst}{,_rtn}_b{32,64} ds_{add,cmpst}{,_rtn}_f{32,64} "
       "ds_pk_add{,_rtn}_{f16,bf16} ds_wrxchg_rtn_b{32,64} ds_wrap_rtn_b32 ds_condxchg32_rtn_b64",
       Atomic},
      {"ds_wrxchg2_rtn_b{32,64}", Atomic | TwoAddresses},
      {"ds_wrxchg2st64_rtn_b{32,64}", Atomic | TwoAddresses | Stride64}}},
    {Kind::VectorMemory, {}, {
      {"scratch_load_dword", Loads, "", ScratchLoad},
      {"scratch_store_dword", Stores, "", ScratchStore},
      {"{buffer,global,flat}_load_dword {buffer,global,flat,scratch}_load_dwordx2", Loads},
      {"{buffer,global,flat,scratch}_load_dwordx{3,4}", Loads | Wide},
      {"{buffer,global,flat,scratch}_load_{s,u}byte", Loads | OneByte},
      {"{buffer,global,flat,scratch}_load_{s,u}short", Loads | TwoBytes},
      {"{buffer,global,flat,scratch}_load_{s,u}byte_d16{,_hi}", LoadsHalf | OneByte},
      {"{buffer,global,flat,scratch}_load_short_d16{,_hi}", LoadsHalf | TwoBytes},
      {"{,t}buffer_load_format_{x,xy,xyz,xyzw}", Loads | Converts},
      {"{,t}buffer_load_format_d16_{x,xy,xyz,xyzw} buffer_load_format_d16_hi_x",
       LoadsHalf | Converts},
      {"{global,scratch}_load_lds_{dword,sbyte,ubyte,sshort,ushort}", Loads | ToLds},
      {"global_load_lds_dwordx{3,4}", Loads | ToLds | Wide},
      {"{buffer,global,flat}_store_dword {buffer,global,flat,scratch}_store_dwordx{2,3,4}", Stores},
      {"{buffer,global,flat,scratch}_store_byte{,_d16_hi}", Stores | OneByte},
      {"{buffer,global,flat,scratch}_store_short{,_d16_hi}", Stores | TwoBytes},
      {"{,t}buffer_store_format{,_d16}_{x,xy,xyz,xyzw} buffer_store_format_d16_hi_x",
       Stores | Converts},
      {"{global,flat}_atomic_{swap,cmpswap,add,sub,smin,umin,smax,umax,and,or,xor,inc,dec}{,_x2} "
       "{global,flat}_atomic_{add_f32,add_f64,min_f64,max_f64,pk_add_f16,pk_add_bf16}", Atomic},
      {"buffer_atomic_{swap,cmpswap,add,sub,smin,umin,smax,umax,and,or,xor,inc,dec}{,_x2} "
       "buffer_atomic_{add_f32,add_f64,min_f64,max_f64,pk_add_f16,pk_add_bf16}",
       Atomic | KeepsDestination}}},
    {Kind::ScalarMemory, {}, {
      {"s_{,buffer_}load_dword{,x2,x4,x8,x16}", Loads},
      {"s_{,buffer_}store_dword{,x2,x4}", Stores},
      {"s_{,buffer_}atomic_{swap,cmpswap,add,sub,smin,umin,smax,umax,and,or,xor,inc,dec}{,_x2}",
       Atomic | KeepsDestination}}}};
}
// clang-format on

/// Calls `visit` with each mnemonic that a pattern without spaces stands for.
template <class Visit>
void expandBraces(const std::string &prefix, std::string_view pattern, const Visit &visit) {
  size_t open = pattern.find('{');
  if (open == std::string_view::npos)
    return visit(prefix + std::string(pattern));
  size_t close = pattern.find('}');
  std::string stem = prefix + std::string(pattern.substr(0, open));
  for (size_t begin = open + 1; begin <= close;) {
    size_t end = std::min(pattern.find(',', begin), close);
    expandBraces(stem + std::string(pattern.substr(begin, end - begin)), pattern.substr(close + 1),
                 visit);
    begin = end + 1;
  }
}

struct Table {
  Table() {
    for (const std::vector<Group> &groups :
         {controlGroups(), std::vector{scalarGroup(), plainVectorGroup()}, slowVectorGroups(),
          matrixGroups(), memoryGroups()})
      for (const Group &group : groups)
        for (const Row &row : group.rows)
          add(group, row);
  }

  void add(const Group &group, const Row &row) {
    OpcodeInfo info{group.kind, row.traits, group.pipeline, row.opcode, row.formula, row.side};
    for (std::string_view rest = row.mnemonics; !rest.empty();) {
      std::string_view pattern = rest.substr(0, rest.find(' '));
      rest.remove_prefix(std::min(pattern.size() + 1, rest.size()));
      expandBraces("", pattern, [&](const std::string &mnemonic) {
        if (!byMnemonic.emplace(mnemonic, info).second)
          throw std::logic_error("the opcode table lists " + mnemonic + " twice");
        mnemonics.try_emplace(row.opcode, mnemonic);
      });
    }
  }

  std::unordered_map<std::string, OpcodeInfo> byMnemonic;
  std::map<Opcode, std::string> mnemonics;
};

const Table &table() {
  static const Table built;
  return built;
}

} // namespace

const OpcodeInfo *findOpcode(std::string_view mnemonic) {
  auto found = table().byMnemonic.find(std::string(mnemonic));
  return found == table().byMnemonic.end() ? nullptr : &found->second;
}

std::string_view mnemonicOf(Opcode opcode) { return table().mnemonics.at(opcode); }

std::vector<std::string> listedMnemonics() {
  std::vector<std::string> all;
  for (const auto &[mnemonic, info] : table().byMnemonic)
    all.push_back(mnemonic);
  return all;
}

} // namespace gcnweave
