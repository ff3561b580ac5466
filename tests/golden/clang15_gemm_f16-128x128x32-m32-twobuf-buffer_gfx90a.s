	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.protected	gemm                    ; -- Begin function gemm
	.globl	gemm
	.p2align	8
	.type	gemm,@function
gemm:                                   ; @gemm
; %bb.0:
	s_load_dwordx2 s[12:13], s[4:5], 0x18
	s_load_dwordx4 s[20:23], s[4:5], 0x0
	s_mov_b32 s24, s7
	s_load_dwordx2 s[14:15], s[4:5], 0x10
	s_ashr_i32 s25, s7, 31
	v_mov_b32_e32 v1, s24
	s_lshl_b64 s[4:5], s[24:25], 7
	v_alignbit_b32 v1, s25, v1, 25
	v_readfirstlane_b32 s37, v1
	v_lshrrev_b32_e32 v28, 2, v0
	v_and_b32_e32 v29, 3, v0
	v_lshlrev_b32_e32 v5, 4, v29
	s_mov_b32 s3, 0x20000
	s_movk_i32 s18, 0x810
	v_lshlrev_b32_e32 v8, 4, v28
	v_mad_u32_u24 v31, v29, s18, v8
	s_mov_b32 s34, 64
	v_or_b32_e32 v40, s34, v5
	v_lshrrev_b32_e32 v30, 1, v0
	s_mov_b32 s25, 1
	v_and_b32_e32 v4, 64, v30
	v_bfe_u32 v1, v0, 5, 1
	v_and_or_b32 v3, v0, 31, v4
	v_and_b32_e32 v2, 0x5f, v0
	v_lshlrev_b32_e32 v0, 4, v3
	v_accvgpr_write_b32 a32, 0
	v_accvgpr_mov_b32 a47, a32
	v_accvgpr_mov_b32 a33, a32
	v_accvgpr_mov_b32 a34, a32
	v_accvgpr_mov_b32 a35, a32
	v_accvgpr_mov_b32 a36, a32
	v_accvgpr_mov_b32 a37, a32
	v_accvgpr_mov_b32 a38, a32
	v_accvgpr_mov_b32 a39, a32
	v_accvgpr_mov_b32 a40, a32
	v_accvgpr_mov_b32 a41, a32
	v_accvgpr_mov_b32 a42, a32
	v_accvgpr_mov_b32 a43, a32
	v_accvgpr_mov_b32 a44, a32
	v_accvgpr_mov_b32 a45, a32
	v_accvgpr_mov_b32 a46, a32
	v_accvgpr_mov_b32 a63, a32
	v_accvgpr_mov_b32 a16, a32
	v_accvgpr_mov_b32 a0, a32
	v_accvgpr_mov_b32 a62, a32
	v_accvgpr_mov_b32 a61, a32
	v_accvgpr_mov_b32 a60, a32
	v_accvgpr_mov_b32 a59, a32
	v_accvgpr_mov_b32 a58, a32
	s_waitcnt lgkmcnt(0)
	s_ashr_i32 s36, s13, 31
	s_mul_i32 s38, s4, s36
	s_mul_hi_u32 s39, s4, s13
	s_mul_i32 s40, s37, s13
	s_add_i32 s41, s39, s38
	s_add_i32 s27, s41, s40
	s_mul_i32 s26, s4, s13
	s_lshl_b64 s[28:29], s[26:27], 1
	s_add_u32 s0, s20, s28
	s_addc_u32 s42, s21, s29
	s_mul_hi_i32 s31, s6, s13
	s_mul_i32 s30, s6, s13
	s_lshl_b64 s[32:33], s[30:31], 8
	s_add_u32 s19, s22, s32
	v_mul_lo_u32 v9, s13, v28
	s_addc_u32 s43, s23, s33
	v_lshlrev_b32_e32 v6, 1, v9
	s_lshl_b32 s2, s13, 8
	s_and_b32 s1, s42, 0xffff
	v_add_u32_e32 v10, v6, v5
	buffer_load_dwordx4 v[12:15], v10, s[0:3], 0 offen
	v_lshl_add_u32 v7, s13, 7, v6
	v_add_u32_e32 v11, v7, v5
	buffer_load_dwordx4 v[16:19], v11, s[0:3], 0 offen
	s_and_b32 s17, s43, 0xffff
	s_mov_b64 s[10:11], s[2:3]
	s_mov_b32 s8, s19
	s_mov_b32 s9, s17
	buffer_load_dwordx4 v[20:23], v10, s[8:11], 0 offen
	buffer_load_dwordx4 v[24:27], v11, s[8:11], 0 offen
	s_lshr_b32 s44, s36, 27
	s_add_i32 s24, s13, s44
	s_ashr_i32 s7, s24, 5
	s_cmp_lt_i32 s13, 64
	s_cbranch_scc1 .Lweave0w_0_exit
	v_add_u32_e32 v41, v40, v6
	v_add_u32_e32 v42, v40, v7
                                ; =>This Inner Loop Header: Depth=1
	s_and_b32 s13, s25, 1
	s_xor_b32 s18, s13, 1
	v_mul_u32_u24_e32 v9, 0x810, v1
	v_mul_u32_u24_e32 v11, 0x810, v29
	s_mulk_i32 s18, 0x4080
	s_mulk_i32 s13, 0x4080
	v_add3_u32 v61, s13, v11, v8
	v_add3_u32 v60, s18, v9, v0
	s_addk_i32 s18, 0x2040
	s_add_i32 s19, s25, 1
	s_add_i32 s35, s34, 64
	s_addk_i32 s13, 0x2040
	s_cmp_lg_u32 s7, s19
	s_cbranch_scc0 .Lweave0w_1_exit
	v_lshlrev_b32_e32 v10, 4, v2
	v_add3_u32 v62, s18, v9, v10
	v_or_b32_e32 v66, s35, v5
	v_add_u32_e32 v64, v66, v6
	v_add_u32_e32 v65, v66, v7
	v_add3_u32 v63, s13, v11, v8
	v_accvgpr_mov_b32 a57, a32
	v_accvgpr_mov_b32 a56, a32
	v_accvgpr_mov_b32 a55, a32
	v_accvgpr_mov_b32 a54, a32
	v_accvgpr_mov_b32 a53, a32
	v_accvgpr_mov_b32 a52, a32
	v_accvgpr_mov_b32 a51, a32
	v_accvgpr_mov_b32 a50, a32
	v_accvgpr_mov_b32 a49, a32
	v_accvgpr_mov_b32 a48, a32
	v_accvgpr_mov_b32 a17, a32
	v_accvgpr_mov_b32 a18, a32
	v_accvgpr_mov_b32 a19, a32
	v_accvgpr_mov_b32 a20, a32
	v_accvgpr_mov_b32 a21, a32
	v_accvgpr_mov_b32 a22, a32
	v_accvgpr_mov_b32 a23, a32
	v_accvgpr_mov_b32 a24, a32
	v_accvgpr_mov_b32 a25, a32
	v_accvgpr_mov_b32 a26, a32
	v_accvgpr_mov_b32 a27, a32
	v_accvgpr_mov_b32 a28, a32
	v_accvgpr_mov_b32 a29, a32
	v_accvgpr_mov_b32 a30, a32
	v_accvgpr_mov_b32 a31, a32
	v_accvgpr_mov_b32 a1, a32
	v_accvgpr_mov_b32 a2, a32
	v_accvgpr_mov_b32 a3, a32
	v_accvgpr_mov_b32 a4, a32
	v_accvgpr_mov_b32 a5, a32
	v_accvgpr_mov_b32 a6, a32
	v_accvgpr_mov_b32 a7, a32
	v_accvgpr_mov_b32 a8, a32
	v_accvgpr_mov_b32 a9, a32
	v_accvgpr_mov_b32 a10, a32
	v_accvgpr_mov_b32 a11, a32
	v_accvgpr_mov_b32 a12, a32
	v_accvgpr_mov_b32 a13, a32
	v_accvgpr_mov_b32 a14, a32
	v_accvgpr_mov_b32 a15, a32
	s_and_b32 s13, s19, 1
	s_xor_b32 s18, s13, 1
	s_mulk_i32 s18, 0x4080
	s_mulk_i32 s13, 0x4080
	s_add_i32 s16, s19, 1
	s_add_i32 s17, s35, 64
	s_waitcnt vmcnt(3)
	ds_write_b128 v31, v[12:15]
	s_waitcnt vmcnt(2)
	ds_write_b128 v31, v[16:19] offset:1024
	s_waitcnt vmcnt(1)
	ds_write_b128 v31, v[20:23] offset:8256
	s_waitcnt vmcnt(0)
	ds_write_b128 v31, v[24:27] offset:9280
	buffer_load_dwordx4 v[24:27], v41, s[0:3], 0 offen
	buffer_load_dwordx4 v[20:23], v42, s[0:3], 0 offen
	buffer_load_dwordx4 v[16:19], v41, s[8:11], 0 offen
	buffer_load_dwordx4 v[12:15], v42, s[8:11], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier 
	ds_read_b128 v[44:47], v60
	ds_read_b128 v[48:51], v62
	ds_read_b128 v[52:55], v60 offset:512
	ds_read_b128 v[56:59], v62 offset:512
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[44:45], v[48:49], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[44:45], v[56:57], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[52:53], v[48:49], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[52:53], v[56:57], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[46:47], v[50:51], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[46:47], v[58:59], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[54:55], v[50:51], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[54:55], v[58:59], a[0:15]
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[24:27]
	buffer_load_dwordx4 v[24:27], v64, s[0:3], 0 offen
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[20:23] offset:1024
	buffer_load_dwordx4 v[20:23], v65, s[0:3], 0 offen
	v_add3_u32 v61, s13, v11, v8
	s_addk_i32 s13, 0x2040
	s_waitcnt vmcnt(3)
	ds_write_b128 v63, v[16:19]
	buffer_load_dwordx4 v[16:19], v64, s[8:11], 0 offen
	ds_read_b128 v[28:31], v60 offset:4128
	s_waitcnt vmcnt(3)
	ds_write_b128 v63, v[12:15] offset:1024
	buffer_load_dwordx4 v[12:15], v65, s[8:11], 0 offen
	ds_read_b128 v[36:39], v62 offset:4128
	ds_read_b128 v[32:35], v60 offset:4640
	ds_read_b128 v[40:43], v62 offset:4640
	v_add3_u32 v60, s18, v9, v0
	s_addk_i32 s18, 0x2040
	s_cmp_lg_u32 s7, s16
	s_nop 0
	s_branch .Lweave0w_2_resume
.Lweave0w_0_exit:
	s_waitcnt vmcnt(3)
	ds_write_b128 v31, v[12:15]
	s_waitcnt vmcnt(2)
	ds_write_b128 v31, v[16:19] offset:1024
	s_waitcnt vmcnt(1)
	ds_write_b128 v31, v[20:23] offset:8256
	s_waitcnt vmcnt(0)
	ds_write_b128 v31, v[24:27] offset:9280
	s_branch .LBB0_3
.Lweave0w_1_exit:
	v_lshlrev_b32_e32 v10, 4, v2
	v_accvgpr_mov_b32 a57, a32
	v_accvgpr_mov_b32 a56, a32
	v_accvgpr_mov_b32 a55, a32
	v_accvgpr_mov_b32 a54, a32
	v_accvgpr_mov_b32 a53, a32
	v_accvgpr_mov_b32 a52, a32
	v_accvgpr_mov_b32 a51, a32
	v_accvgpr_mov_b32 a50, a32
	v_accvgpr_mov_b32 a49, a32
	v_accvgpr_mov_b32 a48, a32
	v_accvgpr_mov_b32 a17, a32
	v_accvgpr_mov_b32 a18, a32
	v_accvgpr_mov_b32 a19, a32
	v_accvgpr_mov_b32 a20, a32
	v_accvgpr_mov_b32 a21, a32
	v_accvgpr_mov_b32 a22, a32
	v_accvgpr_mov_b32 a23, a32
	v_accvgpr_mov_b32 a24, a32
	v_accvgpr_mov_b32 a25, a32
	v_accvgpr_mov_b32 a26, a32
	v_accvgpr_mov_b32 a27, a32
	v_accvgpr_mov_b32 a28, a32
	v_accvgpr_mov_b32 a29, a32
	v_accvgpr_mov_b32 a30, a32
	v_accvgpr_mov_b32 a31, a32
	v_accvgpr_mov_b32 a1, a32
	v_accvgpr_mov_b32 a2, a32
	v_accvgpr_mov_b32 a3, a32
	v_accvgpr_mov_b32 a4, a32
	v_accvgpr_mov_b32 a5, a32
	v_accvgpr_mov_b32 a6, a32
	v_accvgpr_mov_b32 a7, a32
	v_accvgpr_mov_b32 a8, a32
	v_accvgpr_mov_b32 a9, a32
	v_accvgpr_mov_b32 a10, a32
	v_accvgpr_mov_b32 a11, a32
	v_accvgpr_mov_b32 a12, a32
	v_accvgpr_mov_b32 a13, a32
	v_accvgpr_mov_b32 a14, a32
	v_accvgpr_mov_b32 a15, a32
	s_waitcnt vmcnt(3)
	ds_write_b128 v31, v[12:15]
	s_waitcnt vmcnt(2)
	ds_write_b128 v31, v[16:19] offset:1024
	s_waitcnt vmcnt(1)
	ds_write_b128 v31, v[20:23] offset:8256
	s_waitcnt vmcnt(0)
	ds_write_b128 v31, v[24:27] offset:9280
	buffer_load_dwordx4 v[24:27], v41, s[0:3], 0 offen
	buffer_load_dwordx4 v[20:23], v42, s[0:3], 0 offen
	buffer_load_dwordx4 v[16:19], v41, s[8:11], 0 offen
	buffer_load_dwordx4 v[12:15], v42, s[8:11], 0 offen
	s_nop 1
	s_branch .Lweave0_1_exit
; %bb.1:
.Lweave0_0_enter:                                ; =>This Inner Loop Header: Depth=1
.Lweave0w_2_resume:
	s_cbranch_scc0 .Lweave0_2_exit
.LBB0_2:
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[28:29], v[36:37], a[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier 
	v_add3_u32 v62, s18, v9, v10
	v_add3_u32 v63, s13, v11, v8
	s_and_b32 s13, s16, 1
	s_xor_b32 s18, s13, 1
	ds_read_b128 v[44:47], v60
	v_or_b32_e32 v48, s17, v5
	s_mulk_i32 s18, 0x4080
	v_add_u32_e32 v64, v48, v6
	s_mulk_i32 s13, 0x4080
	v_add_u32_e32 v65, v48, v7
	ds_read_b128 v[48:51], v62
	v_mfma_f32_32x32x8f16 a[48:63], v[28:29], v[40:41], a[48:63]
	ds_read_b128 v[52:55], v60 offset:512
	ds_read_b128 v[56:59], v62 offset:512
	v_mfma_f32_32x32x8f16 a[16:31], v[32:33], v[36:37], a[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[24:27]
	buffer_load_dwordx4 v[24:27], v64, s[0:3], 0 offen
	v_mfma_f32_32x32x8f16 a[0:15], v[32:33], v[40:41], a[0:15]
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[20:23] offset:1024
	v_add3_u32 v61, s13, v11, v8
	buffer_load_dwordx4 v[20:23], v65, s[0:3], 0 offen
	v_mfma_f32_32x32x8f16 a[32:47], v[30:31], v[38:39], a[32:47]
	s_waitcnt vmcnt(3)
	ds_write_b128 v63, v[16:19]
	buffer_load_dwordx4 v[16:19], v64, s[8:11], 0 offen
	v_mfma_f32_32x32x8f16 a[48:63], v[30:31], v[42:43], a[48:63]
	ds_read_b128 v[28:31], v60 offset:4128
	s_waitcnt vmcnt(3)
	ds_write_b128 v63, v[12:15] offset:1024
	v_mfma_f32_32x32x8f16 a[16:31], v[34:35], v[38:39], a[16:31]
	buffer_load_dwordx4 v[12:15], v65, s[8:11], 0 offen
	ds_read_b128 v[36:39], v62 offset:4128
	v_mfma_f32_32x32x8f16 a[0:15], v[34:35], v[42:43], a[0:15]
	ds_read_b128 v[32:35], v60 offset:4640
	v_add3_u32 v60, s18, v9, v0
	s_addk_i32 s18, 0x2040
	s_add_i32 s16, s16, 1
	s_add_i32 s17, s17, 64
	s_addk_i32 s13, 0x2040
	s_cmp_lg_u32 s7, s16
	ds_read_b128 v[40:43], v62 offset:4640
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_32x32x8f16 a[32:47], v[44:45], v[48:49], a[32:47]
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_32x32x8f16 a[48:63], v[44:45], v[56:57], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[52:53], v[48:49], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[52:53], v[56:57], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[46:47], v[50:51], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[46:47], v[58:59], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[54:55], v[50:51], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[54:55], v[58:59], a[0:15]
	s_cbranch_scc1 .LBB0_2
	v_add3_u32 v62, s18, v9, v10
	v_add3_u32 v63, s13, v11, v8
	s_andn2_b32 s8, 1, s7
	s_mulk_i32 s8, 0x4080
	v_lshlrev_b32_e32 v0, 4, v3
	v_mul_u32_u24_e32 v7, 0x810, v1
	v_add3_u32 v96, s8, v7, v0
	v_lshlrev_b32_e32 v97, 4, v2
	s_addk_i32 s8, 0x2040
	v_add3_u32 v98, s8, v7, v97
	s_ashr_i32 s9, s12, 31
	s_mul_hi_u32 s10, s4, s12
	s_mul_i32 s11, s4, s9
	s_add_i32 s13, s10, s11
	s_mul_i32 s16, s5, s12
	s_lshl_b32 s17, s6, 7
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[28:29], v[36:37], a[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier 
	ds_read_b128 v[44:47], v60
	ds_read_b128 v[48:51], v62
	ds_read_b128 v[52:55], v60 offset:512
	ds_read_b128 v[56:59], v62 offset:512
	s_add_i32 s18, s13, s16
	s_mul_i32 s19, s4, s12
	s_ashr_i32 s3, s17, 31
	s_add_u32 s20, s19, s17
	s_addc_u32 s21, s18, s3
	s_lshl_b64 s[22:23], s[20:21], 2
	s_add_u32 s0, s14, s22
	s_addc_u32 s1, s15, s23
	v_mov_b32_e32 v3, s1
	v_mov_b32_e32 v7, s1
	v_mfma_f32_32x32x8f16 a[48:63], v[28:29], v[40:41], a[48:63]
	s_mul_i32 s2, s12, 5
	v_mfma_f32_32x32x8f16 a[16:31], v[32:33], v[36:37], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[32:33], v[40:41], a[0:15]
	v_mov_b32_e32 v40, s1
	v_mov_b32_e32 v41, s1
	v_mfma_f32_32x32x8f16 a[32:47], v[30:31], v[38:39], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[30:31], v[42:43], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[34:35], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[34:35], v[42:43], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[44:45], v[48:49], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[44:45], v[56:57], a[48:63]
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[24:27]
	s_waitcnt vmcnt(2)
	ds_write_b128 v61, v[20:23] offset:1024
	v_mfma_f32_32x32x8f16 a[16:31], v[52:53], v[48:49], a[16:31]
	s_waitcnt vmcnt(1)
	ds_write_b128 v63, v[16:19]
	ds_read_b128 v[64:67], v60 offset:4128
	s_waitcnt vmcnt(0)
	ds_write_b128 v63, v[12:15] offset:1024
	v_lshl_or_b32 v12, v1, 2, v4
	v_mul_lo_u32 v16, v12, s12
	v_mov_b32_e32 v15, 0
	v_add_u32_e32 v14, v16, v2
	v_mfma_f32_32x32x8f16 a[0:15], v[52:53], v[56:57], a[0:15]
	v_lshlrev_b64 v[18:19], 2, v[14:15]
	v_add_co_u32_e64 v20, s[24:25], s0, v18
	v_addc_co_u32_e64 v21, s[26:27], v3, v19, s[24:25]
	v_or_b32_e32 v13, 32, v2
	v_add_u32_e32 v14, v16, v13
	v_lshlrev_b64 v[34:35], 2, v[14:15]
	v_add_co_u32_e64 v36, s[28:29], s0, v34
	v_addc_co_u32_e64 v37, s[30:31], v7, v35, s[28:29]
	v_add_u32_e32 v17, s12, v16
	v_add_u32_e32 v14, v17, v2
	v_lshlrev_b64 v[38:39], 2, v[14:15]
	v_add_co_u32_e64 v42, s[4:5], s0, v38
	v_addc_co_u32_e64 v43, s[6:7], v40, v39, s[4:5]
	ds_read_b128 v[68:71], v62 offset:4128
	v_mfma_f32_32x32x8f16 a[32:47], v[46:47], v[50:51], a[32:47]
	v_add_u32_e32 v14, v17, v13
	v_lshlrev_b64 v[44:45], 2, v[14:15]
	v_add_u32_e32 v48, s12, v17
	v_add_u32_e32 v14, v48, v2
	ds_read_b128 v[72:75], v60 offset:4640
	v_mov_b32_e32 v49, s1
	v_mov_b32_e32 v1, s1
	v_add_u32_e32 v12, s12, v48
	v_mov_b32_e32 v3, s1
	v_mov_b32_e32 v16, s1
	ds_read_b128 v[76:79], v62 offset:4640
	v_mfma_f32_32x32x8f16 a[48:63], v[46:47], v[58:59], a[48:63]
	v_add_co_u32_e64 v46, s[8:9], s0, v44
	v_addc_co_u32_e64 v47, s[10:11], v41, v45, s[8:9]
	v_add_u32_e32 v34, s2, v12
	v_mov_b32_e32 v7, s1
	v_mov_b32_e32 v35, s1
	v_add_u32_e32 v40, s12, v34
	v_mov_b32_e32 v17, s1
	v_mov_b32_e32 v41, s1
	v_mfma_f32_32x32x8f16 a[16:31], v[54:55], v[50:51], a[16:31]
	v_lshlrev_b64 v[50:51], 2, v[14:15]
	v_add_co_u32_e64 v52, s[14:15], s0, v50
	v_addc_co_u32_e64 v53, s[16:17], v49, v51, s[14:15]
	v_add_u32_e32 v14, v48, v13
	v_lshlrev_b64 v[4:5], 2, v[14:15]
	v_add_u32_e32 v14, v12, v2
	v_add_u32_e32 v49, s12, v40
	v_mfma_f32_32x32x8f16 a[0:15], v[54:55], v[58:59], a[0:15]
	v_lshlrev_b64 v[54:55], 2, v[14:15]
	v_add_co_u32_e64 v18, s[22:23], s0, v54
	v_addc_co_u32_e64 v19, s[24:25], v3, v55, s[22:23]
	v_add_u32_e32 v14, v12, v13
	v_mov_b32_e32 v3, s1
	v_add_u32_e32 v12, s12, v49
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[64:65], v[68:69], a[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier 
	ds_read_b128 v[80:83], v96
	ds_read_b128 v[84:87], v98
	ds_read_b128 v[88:91], v96 offset:512
	ds_read_b128 v[92:95], v98 offset:512
	ds_read_b128 v[8:11], v96 offset:4128
	ds_read_b128 v[22:25], v98 offset:4128
	v_mfma_f32_32x32x8f16 a[48:63], v[64:65], v[76:77], a[48:63]
	ds_read_b128 v[26:29], v96 offset:4640
	ds_read_b128 v[30:33], v98 offset:4640
	v_mfma_f32_32x32x8f16 a[16:31], v[72:73], v[68:69], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[72:73], v[76:77], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[66:67], v[70:71], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[66:67], v[78:79], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[74:75], v[70:71], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[74:75], v[78:79], a[0:15]
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x8f16 a[32:47], v[80:81], v[84:85], a[32:47]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x8f16 a[48:63], v[80:81], v[92:93], a[48:63]
	v_mfma_f32_32x32x8f16 a[32:47], v[82:83], v[86:87], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[82:83], v[94:95], a[48:63]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[8:9], v[22:23], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[8:9], v[30:31], a[48:63]
	v_add_co_u32_e64 v8, s[18:19], s0, v4
	v_addc_co_u32_e64 v9, s[20:21], v1, v5, s[18:19]
	v_mov_b32_e32 v1, s1
	v_mfma_f32_32x32x8f16 a[32:47], v[10:11], v[24:25], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[10:11], v[32:33], a[48:63]
	v_lshlrev_b64 v[10:11], 2, v[14:15]
	v_add_u32_e32 v14, v34, v2
	s_nop 15
	global_store_dword v[20:21], a32, off
	v_add_co_u32_e64 v20, s[26:27], s0, v10
	v_addc_co_u32_e64 v21, s[28:29], v16, v11, s[26:27]
	v_mov_b32_e32 v16, s1
	v_mfma_f32_32x32x8f16 a[16:31], v[88:89], v[84:85], a[16:31]
	global_store_dword v[36:37], a48, off
	global_store_dword v[42:43], a33, off
	global_store_dword v[46:47], a49, off
	global_store_dword v[52:53], a34, off
	global_store_dword v[8:9], a50, off
	v_lshlrev_b64 v[36:37], 2, v[14:15]
	v_add_co_u32_e64 v56, s[30:31], s0, v36
	v_addc_co_u32_e64 v57, s[32:33], v7, v37, s[30:31]
	global_store_dword v[18:19], a35, off
	v_add_u32_e32 v14, v34, v13
	global_store_dword v[20:21], a51, off
	v_lshlrev_b64 v[38:39], 2, v[14:15]
	global_store_dword v[56:57], a36, off
	v_add_co_u32_e64 v42, s[4:5], s0, v38
	v_addc_co_u32_e64 v43, s[6:7], v35, v39, s[4:5]
	global_store_dword v[42:43], a52, off
	v_add_u32_e32 v14, v40, v2
	v_lshlrev_b64 v[44:45], 2, v[14:15]
	v_add_co_u32_e64 v46, s[8:9], s0, v44
	v_addc_co_u32_e64 v47, s[10:11], v17, v45, s[8:9]
	global_store_dword v[46:47], a37, off
	v_add_u32_e32 v14, v40, v13
	v_lshlrev_b64 v[50:51], 2, v[14:15]
	v_add_co_u32_e64 v52, s[14:15], s0, v50
	v_addc_co_u32_e64 v53, s[16:17], v41, v51, s[14:15]
	global_store_dword v[52:53], a53, off
	v_add_u32_e32 v14, v49, v2
	v_lshlrev_b64 v[4:5], 2, v[14:15]
	v_add_co_u32_e64 v8, s[18:19], s0, v4
	v_addc_co_u32_e64 v9, s[20:21], v1, v5, s[18:19]
	global_store_dword v[8:9], a38, off
	v_add_u32_e32 v14, v49, v13
	v_lshlrev_b64 v[18:19], 2, v[14:15]
	v_add_co_u32_e64 v10, s[22:23], s0, v18
	v_addc_co_u32_e64 v11, s[24:25], v3, v19, s[22:23]
	global_store_dword v[10:11], a54, off
	v_add_u32_e32 v14, v12, v2
	v_lshlrev_b64 v[20:21], 2, v[14:15]
	v_add_co_u32_e64 v36, s[26:27], s0, v20
	v_addc_co_u32_e64 v37, s[28:29], v16, v21, s[26:27]
	global_store_dword v[36:37], a39, off
	v_add_u32_e32 v14, v12, v13
	v_lshlrev_b64 v[54:55], 2, v[14:15]
	v_mov_b32_e32 v7, s1
	v_add_co_u32_e64 v38, s[30:31], s0, v54
	v_addc_co_u32_e64 v39, s[4:5], v7, v55, s[30:31]
	global_store_dword v[38:39], a55, off
	v_add_u32_e32 v34, s2, v12
	v_add_u32_e32 v14, v34, v2
	v_lshlrev_b64 v[42:43], 2, v[14:15]
	v_mov_b32_e32 v35, s1
	v_add_co_u32_e64 v44, s[6:7], s0, v42
	v_addc_co_u32_e64 v45, s[8:9], v35, v43, s[6:7]
	global_store_dword v[44:45], a40, off
	v_add_u32_e32 v14, v34, v13
	v_lshlrev_b64 v[46:47], 2, v[14:15]
	v_mov_b32_e32 v17, s1
	v_add_co_u32_e64 v40, s[10:11], s0, v46
	v_addc_co_u32_e64 v41, s[14:15], v17, v47, s[10:11]
	global_store_dword v[40:41], a56, off
	v_add_u32_e32 v48, s12, v34
	v_add_u32_e32 v14, v48, v2
	v_lshlrev_b64 v[50:51], 2, v[14:15]
	v_mov_b32_e32 v52, s1
	v_add_co_u32_e64 v56, s[16:17], s0, v50
	v_addc_co_u32_e64 v57, s[18:19], v52, v51, s[16:17]
	global_store_dword v[56:57], a41, off
	v_add_u32_e32 v14, v48, v13
	v_lshlrev_b64 v[4:5], 2, v[14:15]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e64 v8, s[20:21], s0, v4
	v_addc_co_u32_e64 v9, s[22:23], v1, v5, s[20:21]
	global_store_dword v[8:9], a57, off
	v_add_u32_e32 v3, s12, v48
	v_add_u32_e32 v14, v3, v2
	v_lshlrev_b64 v[10:11], 2, v[14:15]
	v_mov_b32_e32 v18, s1
	v_add_co_u32_e64 v20, s[24:25], s0, v10
	v_addc_co_u32_e64 v21, s[26:27], v18, v11, s[24:25]
	global_store_dword v[20:21], a42, off
	v_add_u32_e32 v14, v3, v13
	v_lshlrev_b64 v[36:37], 2, v[14:15]
	v_mov_b32_e32 v16, s1
	v_add_co_u32_e64 v54, s[28:29], s0, v36
	v_addc_co_u32_e64 v55, s[4:5], v16, v37, s[28:29]
	global_store_dword v[54:55], a58, off
	v_add_u32_e32 v7, s12, v3
	v_add_u32_e32 v14, v7, v2
	v_lshlrev_b64 v[38:39], 2, v[14:15]
	v_mov_b32_e32 v12, s1
	v_add_co_u32_e64 v42, s[6:7], s0, v38
	v_addc_co_u32_e64 v43, s[8:9], v12, v39, s[6:7]
	global_store_dword v[42:43], a43, off
	v_add_u32_e32 v14, v7, v13
	v_lshlrev_b64 v[44:45], 2, v[14:15]
	v_mov_b32_e32 v19, s1
	v_add_co_u32_e64 v34, s[30:31], s0, v44
	v_addc_co_u32_e64 v35, s[10:11], v19, v45, s[30:31]
	global_store_dword v[34:35], a59, off
	v_add_u32_e32 v17, s2, v7
	v_add_u32_e32 v14, v17, v2
	v_lshlrev_b64 v[40:41], 2, v[14:15]
	v_mov_b32_e32 v46, s1
	v_add_co_u32_e64 v50, s[14:15], s0, v40
	v_addc_co_u32_e64 v51, s[16:17], v46, v41, s[14:15]
	global_store_dword v[50:51], a44, off
	v_add_u32_e32 v14, v17, v13
	v_lshlrev_b64 v[52:53], 2, v[14:15]
	v_mov_b32_e32 v47, s1
	v_add_co_u32_e64 v48, s[18:19], s0, v52
	v_addc_co_u32_e64 v49, s[20:21], v47, v53, s[18:19]
	global_store_dword v[48:49], a60, off
	v_add_u32_e32 v1, s12, v17
	v_add_u32_e32 v14, v1, v2
	v_lshlrev_b64 v[4:5], 2, v[14:15]
	v_mov_b32_e32 v8, s1
	v_add_co_u32_e64 v10, s[22:23], s0, v4
	v_addc_co_u32_e64 v11, s[24:25], v8, v5, s[22:23]
	global_store_dword v[10:11], a45, off
	v_mfma_f32_32x32x8f16 a[0:15], v[88:89], v[92:93], a[0:15]
	v_add_u32_e32 v14, v1, v13
	v_lshlrev_b64 v[20:21], 2, v[14:15]
	v_mov_b32_e32 v9, s1
	v_add_co_u32_e64 v36, s[26:27], s0, v20
	v_addc_co_u32_e64 v37, s[4:5], v9, v21, s[26:27]
	global_store_dword v[36:37], a61, off
	v_add_u32_e32 v3, s12, v1
	v_add_u32_e32 v14, v3, v2
	v_mov_b32_e32 v16, s1
	v_mov_b32_e32 v12, s1
	v_add_u32_e32 v7, s12, v3
	v_add_u32_e32 v17, s2, v7
	v_mov_b32_e32 v48, s1
	v_mfma_f32_32x32x8f16 a[16:31], v[90:91], v[86:87], a[16:31]
	v_mov_b32_e32 v8, s1
	v_add_u32_e32 v1, s12, v17
	v_mov_b32_e32 v9, s1
	v_mfma_f32_32x32x8f16 a[0:15], v[90:91], v[94:95], a[0:15]
	v_mfma_f32_32x32x8f16 a[16:31], v[26:27], v[22:23], a[16:31]
	v_lshlrev_b64 v[22:23], 2, v[14:15]
	v_add_co_u32_e64 v38, s[6:7], s0, v22
	v_addc_co_u32_e64 v39, s[8:9], v16, v23, s[6:7]
	global_store_dword v[38:39], a46, off
	v_add_u32_e32 v14, v3, v13
	v_lshlrev_b64 v[42:43], 2, v[14:15]
	v_add_co_u32_e64 v18, s[28:29], s0, v42
	v_addc_co_u32_e64 v19, s[10:11], v12, v43, s[28:29]
	global_store_dword v[18:19], a62, off
	v_add_u32_e32 v14, v7, v2
	v_mov_b32_e32 v16, s1
	v_mfma_f32_32x32x8f16 a[0:15], v[26:27], v[30:31], a[0:15]
	v_lshlrev_b64 v[26:27], 2, v[14:15]
	v_mov_b32_e32 v30, s1
	v_add_co_u32_e64 v34, s[14:15], s0, v26
	v_addc_co_u32_e64 v35, s[16:17], v30, v27, s[14:15]
	global_store_dword v[34:35], a47, off
	v_add_u32_e32 v14, v7, v13
	v_lshlrev_b64 v[40:41], 2, v[14:15]
	v_mov_b32_e32 v31, s1
	v_add_co_u32_e64 v44, s[30:31], s0, v40
	v_addc_co_u32_e64 v45, s[18:19], v31, v41, s[30:31]
	global_store_dword v[44:45], a63, off
	v_mfma_f32_32x32x8f16 a[16:31], v[28:29], v[24:25], a[16:31]
	v_add_u32_e32 v14, v17, v2
	v_lshlrev_b64 v[46:47], 2, v[14:15]
	v_add_co_u32_e64 v50, s[20:21], s0, v46
	v_addc_co_u32_e64 v51, s[22:23], v48, v47, s[20:21]
	v_add_u32_e32 v14, v17, v13
	v_lshlrev_b64 v[4:5], 2, v[14:15]
	v_add_co_u32_e64 v10, s[24:25], s0, v4
	v_addc_co_u32_e64 v11, s[4:5], v8, v5, s[24:25]
	v_add_u32_e32 v14, v1, v2
	v_lshlrev_b64 v[20:21], 2, v[14:15]
	v_add_co_u32_e64 v22, s[26:27], s0, v20
	v_addc_co_u32_e64 v23, s[6:7], v9, v21, s[26:27]
	v_add_u32_e32 v14, v1, v13
	v_lshlrev_b64 v[24:25], 2, v[14:15]
	v_add_co_u32_e64 v36, s[8:9], s0, v24
	v_mfma_f32_32x32x8f16 a[0:15], v[28:29], v[32:33], a[0:15]
	v_addc_co_u32_e64 v37, s[32:33], v16, v25, s[8:9]
	v_add_u32_e32 v28, s12, v1
	v_add_u32_e32 v14, v28, v2
	global_store_dword v[50:51], a16, off
	v_lshlrev_b64 v[18:19], 2, v[14:15]
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e64 v32, s[10:11], s0, v18
	v_addc_co_u32_e64 v33, s[28:29], v3, v19, s[10:11]
	v_add_u32_e32 v14, v28, v13
	v_lshlrev_b64 v[26:27], 2, v[14:15]
	v_mov_b32_e32 v12, s1
	v_add_co_u32_e64 v34, s[14:15], s0, v26
	v_addc_co_u32_e64 v35, s[16:17], v12, v27, s[14:15]
	v_add_u32_e32 v29, s12, v28
	v_add_u32_e32 v14, v29, v2
	v_lshlrev_b64 v[30:31], 2, v[14:15]
	v_mov_b32_e32 v7, s1
	s_nop 1
	global_store_dword v[10:11], a0, off
	global_store_dword v[22:23], a17, off
	global_store_dword v[36:37], a1, off
	global_store_dword v[32:33], a18, off
	global_store_dword v[34:35], a2, off
	v_add_co_u32_e64 v38, s[18:19], s0, v30
	v_addc_co_u32_e64 v39, s[30:31], v7, v31, s[18:19]
	v_add_u32_e32 v14, v29, v13
	global_store_dword v[38:39], a19, off
	v_lshlrev_b64 v[40:41], 2, v[14:15]
	v_mov_b32_e32 v42, s1
	v_add_co_u32_e64 v44, s[20:21], s0, v40
	v_addc_co_u32_e64 v45, s[22:23], v42, v41, s[20:21]
	global_store_dword v[44:45], a3, off
	v_add_u32_e32 v43, s2, v29
	v_add_u32_e32 v14, v43, v2
	v_lshlrev_b64 v[4:5], 2, v[14:15]
	v_mov_b32_e32 v8, s1
	v_add_co_u32_e64 v10, s[4:5], s0, v4
	v_addc_co_u32_e64 v11, s[24:25], v8, v5, s[4:5]
	global_store_dword v[10:11], a20, off
	v_add_u32_e32 v14, v43, v13
	v_lshlrev_b64 v[20:21], 2, v[14:15]
	v_mov_b32_e32 v9, s1
	v_add_co_u32_e64 v22, s[6:7], s0, v20
	v_addc_co_u32_e64 v23, s[26:27], v9, v21, s[6:7]
	global_store_dword v[22:23], a4, off
	v_add_u32_e32 v17, s12, v43
	v_add_u32_e32 v14, v17, v2
	v_lshlrev_b64 v[24:25], 2, v[14:15]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e64 v36, s[8:9], s0, v24
	v_addc_co_u32_e64 v37, s[32:33], v1, v25, s[8:9]
	global_store_dword v[36:37], a21, off
	v_add_u32_e32 v14, v17, v13
	v_lshlrev_b64 v[18:19], 2, v[14:15]
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e64 v32, s[10:11], s0, v18
	v_addc_co_u32_e64 v33, s[28:29], v3, v19, s[10:11]
	global_store_dword v[32:33], a5, off
	v_add_u32_e32 v16, s12, v17
	v_add_u32_e32 v14, v16, v2
	v_lshlrev_b64 v[26:27], 2, v[14:15]
	v_mov_b32_e32 v12, s1
	v_add_co_u32_e64 v34, s[14:15], s0, v26
	v_addc_co_u32_e64 v35, s[16:17], v12, v27, s[14:15]
	global_store_dword v[34:35], a22, off
	v_add_u32_e32 v14, v16, v13
	v_lshlrev_b64 v[30:31], 2, v[14:15]
	v_mov_b32_e32 v7, s1
	v_add_co_u32_e64 v28, s[18:19], s0, v30
	v_addc_co_u32_e64 v29, s[30:31], v7, v31, s[18:19]
	global_store_dword v[28:29], a6, off
	v_add_u32_e32 v38, s12, v16
	v_add_u32_e32 v14, v38, v2
	v_lshlrev_b64 v[40:41], 2, v[14:15]
	v_mov_b32_e32 v39, s1
	v_add_co_u32_e64 v44, s[20:21], s0, v40
	v_addc_co_u32_e64 v45, s[22:23], v39, v41, s[20:21]
	global_store_dword v[44:45], a23, off
	v_add_u32_e32 v14, v38, v13
	v_lshlrev_b64 v[4:5], 2, v[14:15]
	v_mov_b32_e32 v8, s1
	v_add_co_u32_e64 v10, s[4:5], s0, v4
	v_addc_co_u32_e64 v11, s[24:25], v8, v5, s[4:5]
	global_store_dword v[10:11], a7, off
	v_add_u32_e32 v20, s2, v38
	v_add_u32_e32 v14, v20, v2
	v_lshlrev_b64 v[22:23], 2, v[14:15]
	v_mov_b32_e32 v9, s1
	v_add_co_u32_e64 v42, s[6:7], s0, v22
	v_addc_co_u32_e64 v43, s[26:27], v9, v23, s[6:7]
	global_store_dword v[42:43], a24, off
	v_add_u32_e32 v14, v20, v13
	v_lshlrev_b64 v[24:25], 2, v[14:15]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e64 v36, s[8:9], s0, v24
	v_addc_co_u32_e64 v37, s[32:33], v1, v25, s[8:9]
	global_store_dword v[36:37], a8, off
	v_add_u32_e32 v18, s12, v20
	v_add_u32_e32 v14, v18, v2
	v_lshlrev_b64 v[32:33], 2, v[14:15]
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e64 v46, s[10:11], s0, v32
	v_addc_co_u32_e64 v47, s[28:29], v3, v33, s[10:11]
	global_store_dword v[46:47], a25, off
	v_add_u32_e32 v14, v18, v13
	v_lshlrev_b64 v[26:27], 2, v[14:15]
	v_mov_b32_e32 v12, s1
	v_add_co_u32_e64 v34, s[14:15], s0, v26
	v_addc_co_u32_e64 v35, s[16:17], v12, v27, s[14:15]
	global_store_dword v[34:35], a9, off
	v_add_u32_e32 v17, s12, v18
	v_add_u32_e32 v14, v17, v2
	v_lshlrev_b64 v[28:29], 2, v[14:15]
	v_mov_b32_e32 v7, s1
	v_add_co_u32_e64 v30, s[18:19], s0, v28
	v_addc_co_u32_e64 v31, s[30:31], v7, v29, s[18:19]
	global_store_dword v[30:31], a26, off
	v_add_u32_e32 v14, v17, v13
	v_lshlrev_b64 v[40:41], 2, v[14:15]
	v_mov_b32_e32 v16, s1
	v_add_co_u32_e64 v44, s[20:21], s0, v40
	v_addc_co_u32_e64 v45, s[22:23], v16, v41, s[20:21]
	global_store_dword v[44:45], a10, off
	v_add_u32_e32 v19, s12, v17
	v_add_u32_e32 v14, v19, v2
	v_lshlrev_b64 v[4:5], 2, v[14:15]
	v_mov_b32_e32 v8, s1
	v_add_co_u32_e64 v10, s[4:5], s0, v4
	v_addc_co_u32_e64 v11, s[24:25], v8, v5, s[4:5]
	global_store_dword v[10:11], a27, off
	v_add_u32_e32 v14, v19, v13
	v_lshlrev_b64 v[22:23], 2, v[14:15]
	v_mov_b32_e32 v9, s1
	v_add_co_u32_e64 v38, s[6:7], s0, v22
	v_addc_co_u32_e64 v39, s[26:27], v9, v23, s[6:7]
	global_store_dword v[38:39], a11, off
	v_add_u32_e32 v21, s2, v19
	v_add_u32_e32 v14, v21, v2
	v_lshlrev_b64 v[24:25], 2, v[14:15]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e64 v36, s[8:9], s0, v24
	v_addc_co_u32_e64 v37, s[32:33], v1, v25, s[8:9]
	global_store_dword v[36:37], a28, off
	v_add_u32_e32 v14, v21, v13
	v_lshlrev_b64 v[32:33], 2, v[14:15]
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e64 v42, s[10:11], s0, v32
	v_addc_co_u32_e64 v43, s[28:29], v3, v33, s[10:11]
	global_store_dword v[42:43], a12, off
	v_add_u32_e32 v20, s12, v21
	v_add_u32_e32 v14, v20, v2
	v_lshlrev_b64 v[26:27], 2, v[14:15]
	v_mov_b32_e32 v12, s1
	v_add_co_u32_e64 v34, s[14:15], s0, v26
	v_addc_co_u32_e64 v35, s[16:17], v12, v27, s[14:15]
	global_store_dword v[34:35], a29, off
	v_add_u32_e32 v14, v20, v13
	v_lshlrev_b64 v[28:29], 2, v[14:15]
	v_mov_b32_e32 v7, s1
	v_add_co_u32_e64 v30, s[18:19], s0, v28
	v_addc_co_u32_e64 v31, s[30:31], v7, v29, s[18:19]
	global_store_dword v[30:31], a13, off
	v_add_u32_e32 v18, s12, v20
	v_add_u32_e32 v14, v18, v2
	v_lshlrev_b64 v[16:17], 2, v[14:15]
	v_mov_b32_e32 v40, s1
	v_add_co_u32_e64 v44, s[20:21], s0, v16
	v_addc_co_u32_e64 v45, s[22:23], v40, v17, s[20:21]
	global_store_dword v[44:45], a30, off
	v_add_u32_e32 v14, v18, v13
	v_lshlrev_b64 v[4:5], 2, v[14:15]
	v_mov_b32_e32 v8, s1
	v_add_co_u32_e64 v10, s[4:5], s0, v4
	v_addc_co_u32_e64 v11, s[2:3], v8, v5, s[4:5]
	global_store_dword v[10:11], a14, off
	v_add_u32_e32 v6, s12, v18
	v_add_u32_e32 v14, v6, v2
	v_lshlrev_b64 v[22:23], 2, v[14:15]
	v_mov_b32_e32 v9, s1
	v_add_co_u32_e64 v38, s[6:7], s0, v22
	v_addc_co_u32_e64 v39, s[24:25], v9, v23, s[6:7]
	global_store_dword v[38:39], a31, off
	v_add_u32_e32 v14, v6, v13
	v_lshlrev_b64 v[0:1], 2, v[14:15]
	v_mov_b32_e32 v19, s1
	v_add_co_u32_e64 v0, s[8:9], s0, v0
	v_addc_co_u32_e64 v1, vcc, v19, v1, s[8:9]
	global_store_dword v[0:1], a15, off
	s_branch .Lweave0w_3_resume
.Lweave0_1_exit:
	v_add3_u32 v62, s18, v9, v10
	v_add3_u32 v63, s13, v11, v8
	s_waitcnt lgkmcnt(0)
	s_barrier 
	ds_read_b128 v[44:47], v60
	ds_read_b128 v[48:51], v62
	ds_read_b128 v[52:55], v60 offset:512
	ds_read_b128 v[56:59], v62 offset:512
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[44:45], v[48:49], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[44:45], v[56:57], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[52:53], v[48:49], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[52:53], v[56:57], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[46:47], v[50:51], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[46:47], v[58:59], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[54:55], v[50:51], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[54:55], v[58:59], a[0:15]
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[24:27]
	s_waitcnt vmcnt(2)
	ds_write_b128 v61, v[20:23] offset:1024
	s_waitcnt vmcnt(1)
	ds_write_b128 v63, v[16:19]
	ds_read_b128 v[28:31], v60 offset:4128
	s_waitcnt vmcnt(0)
	ds_write_b128 v63, v[12:15] offset:1024
	ds_read_b128 v[36:39], v62 offset:4128
	ds_read_b128 v[32:35], v60 offset:4640
	ds_read_b128 v[40:43], v62 offset:4640
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[28:29], v[36:37], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[28:29], v[40:41], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[32:33], v[36:37], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[32:33], v[40:41], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[30:31], v[38:39], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[30:31], v[42:43], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[34:35], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[34:35], v[42:43], a[0:15]
	s_branch .Lweave0_3_resume
.Lweave0_2_exit:
	v_add3_u32 v62, s18, v9, v10
	v_add3_u32 v63, s13, v11, v8
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[28:29], v[36:37], a[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier 
	ds_read_b128 v[44:47], v60
	ds_read_b128 v[48:51], v62
	ds_read_b128 v[52:55], v60 offset:512
	ds_read_b128 v[56:59], v62 offset:512
	v_mfma_f32_32x32x8f16 a[48:63], v[28:29], v[40:41], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[32:33], v[36:37], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[32:33], v[40:41], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[30:31], v[38:39], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[30:31], v[42:43], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[34:35], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[34:35], v[42:43], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[44:45], v[48:49], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[44:45], v[56:57], a[48:63]
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[24:27]
	s_waitcnt vmcnt(2)
	ds_write_b128 v61, v[20:23] offset:1024
	v_mfma_f32_32x32x8f16 a[16:31], v[52:53], v[48:49], a[16:31]
	s_waitcnt vmcnt(1)
	ds_write_b128 v63, v[16:19]
	ds_read_b128 v[64:67], v60 offset:4128
	s_waitcnt vmcnt(0)
	ds_write_b128 v63, v[12:15] offset:1024
	v_mfma_f32_32x32x8f16 a[0:15], v[52:53], v[56:57], a[0:15]
	ds_read_b128 v[68:71], v62 offset:4128
	v_mfma_f32_32x32x8f16 a[32:47], v[46:47], v[50:51], a[32:47]
	ds_read_b128 v[72:75], v60 offset:4640
	ds_read_b128 v[76:79], v62 offset:4640
	v_mfma_f32_32x32x8f16 a[48:63], v[46:47], v[58:59], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[54:55], v[50:51], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[54:55], v[58:59], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[64:65], v[68:69], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[64:65], v[76:77], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[72:73], v[68:69], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[72:73], v[76:77], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[66:67], v[70:71], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[66:67], v[78:79], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[74:75], v[70:71], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[74:75], v[78:79], a[0:15]
	s_nop 15
	s_nop 3
.Lweave0_3_resume:
	s_branch .LBB0_4
.LBB0_3:
	v_accvgpr_write_b32 a0, 0
	v_accvgpr_mov_b32 a15, a0
	v_accvgpr_mov_b32 a1, a0
	v_accvgpr_mov_b32 a2, a0
	v_accvgpr_mov_b32 a3, a0
	v_accvgpr_mov_b32 a4, a0
	v_accvgpr_mov_b32 a5, a0
	v_accvgpr_mov_b32 a6, a0
	v_accvgpr_mov_b32 a7, a0
	v_accvgpr_mov_b32 a8, a0
	v_accvgpr_mov_b32 a9, a0
	v_accvgpr_mov_b32 a10, a0
	v_accvgpr_mov_b32 a11, a0
	v_accvgpr_mov_b32 a12, a0
	v_accvgpr_mov_b32 a13, a0
	v_accvgpr_mov_b32 a14, a0
	v_accvgpr_mov_b32 a31, a15
	v_accvgpr_mov_b32 a63, a15
	v_accvgpr_mov_b32 a47, a15
	v_accvgpr_mov_b32 a30, a14
	v_accvgpr_mov_b32 a29, a13
	v_accvgpr_mov_b32 a28, a12
	v_accvgpr_mov_b32 a27, a11
	v_accvgpr_mov_b32 a26, a10
	v_accvgpr_mov_b32 a25, a9
	v_accvgpr_mov_b32 a24, a8
	v_accvgpr_mov_b32 a23, a7
	v_accvgpr_mov_b32 a22, a6
	v_accvgpr_mov_b32 a21, a5
	v_accvgpr_mov_b32 a20, a4
	v_accvgpr_mov_b32 a19, a3
	v_accvgpr_mov_b32 a18, a2
	v_accvgpr_mov_b32 a17, a1
	v_accvgpr_mov_b32 a16, a0
	v_accvgpr_mov_b32 a62, a14
	v_accvgpr_mov_b32 a61, a13
	v_accvgpr_mov_b32 a60, a12
	v_accvgpr_mov_b32 a59, a11
	v_accvgpr_mov_b32 a58, a10
	v_accvgpr_mov_b32 a57, a9
	v_accvgpr_mov_b32 a56, a8
	v_accvgpr_mov_b32 a55, a7
	v_accvgpr_mov_b32 a54, a6
	v_accvgpr_mov_b32 a53, a5
	v_accvgpr_mov_b32 a52, a4
	v_accvgpr_mov_b32 a51, a3
	v_accvgpr_mov_b32 a50, a2
	v_accvgpr_mov_b32 a49, a1
	v_accvgpr_mov_b32 a48, a0
	v_accvgpr_mov_b32 a46, a14
	v_accvgpr_mov_b32 a45, a13
	v_accvgpr_mov_b32 a44, a12
	v_accvgpr_mov_b32 a43, a11
	v_accvgpr_mov_b32 a42, a10
	v_accvgpr_mov_b32 a41, a9
	v_accvgpr_mov_b32 a40, a8
	v_accvgpr_mov_b32 a39, a7
	v_accvgpr_mov_b32 a38, a6
	v_accvgpr_mov_b32 a37, a5
	v_accvgpr_mov_b32 a36, a4
	v_accvgpr_mov_b32 a35, a3
	v_accvgpr_mov_b32 a34, a2
	v_accvgpr_mov_b32 a33, a1
	v_accvgpr_mov_b32 a32, a0
.LBB0_4:
	s_andn2_b32 s0, 1, s7
	s_mulk_i32 s0, 0x4080
	v_lshlrev_b32_e32 v0, 4, v3
	v_mul_u32_u24_e32 v3, 0x810, v1
	v_add3_u32 v0, s0, v3, v0
	s_waitcnt lgkmcnt(0)
	s_barrier 
	s_waitcnt lgkmcnt(0)
	ds_read_b128 v[6:9], v0
	v_lshlrev_b32_e32 v5, 4, v2
	s_addk_i32 s0, 0x2040
	v_add3_u32 v3, s0, v3, v5
	ds_read_b128 v[10:13], v3
	ds_read_b128 v[14:17], v0 offset:512
	ds_read_b128 v[18:21], v3 offset:512
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[6:7], v[10:11], a[32:47]
	s_ashr_i32 s0, s12, 31
	s_mul_hi_u32 s1, s4, s12
	s_mul_i32 s0, s4, s0
	s_add_i32 s0, s1, s0
	s_mul_i32 s1, s5, s12
	s_lshl_b32 s2, s6, 7
	s_add_i32 s1, s0, s1
	s_mul_i32 s0, s4, s12
	s_ashr_i32 s3, s2, 31
	s_add_u32 s0, s0, s2
	s_addc_u32 s1, s1, s3
	s_lshl_b64 s[0:1], s[0:1], 2
	s_add_u32 s0, s14, s0
	s_addc_u32 s1, s15, s1
	s_mul_i32 s2, s12, 5
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[6:7], v[18:19], a[48:63]
	v_mfma_f32_32x32x8f16 a[32:47], v[8:9], v[12:13], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[8:9], v[20:21], a[48:63]
	ds_read_b128 v[6:9], v0 offset:4128
	ds_read_b128 v[22:25], v3 offset:4128
	ds_read_b128 v[26:29], v0 offset:4640
	ds_read_b128 v[30:33], v3 offset:4640
	v_lshl_or_b32 v0, v1, 2, v4
	v_mov_b32_e32 v1, 0
	v_or_b32_e32 v3, 32, v2
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[6:7], v[22:23], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[6:7], v[30:31], a[48:63]
	v_mul_lo_u32 v6, v0, s12
	v_add_u32_e32 v0, v6, v2
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	v_add_u32_e32 v6, s12, v6
	v_mfma_f32_32x32x8f16 a[32:47], v[8:9], v[24:25], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[8:9], v[32:33], a[48:63]
	s_nop 7
	s_nop 7
	s_nop 1
	global_store_dword v[4:5], a32, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	v_mfma_f32_32x32x8f16 a[16:31], v[14:15], v[10:11], a[16:31]
	global_store_dword v[4:5], a48, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a33, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a49, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a34, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a50, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a35, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a51, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a36, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a52, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a37, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a53, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_mfma_f32_32x32x8f16 a[0:15], v[14:15], v[18:19], a[0:15]
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a38, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a54, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a39, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a55, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	v_mfma_f32_32x32x8f16 a[16:31], v[16:17], v[12:13], a[16:31]
	global_store_dword v[4:5], a40, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a56, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_mfma_f32_32x32x8f16 a[0:15], v[16:17], v[20:21], a[0:15]
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a41, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a57, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a42, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a58, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mfma_f32_32x32x8f16 a[16:31], v[26:27], v[22:23], a[16:31]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a43, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	v_mfma_f32_32x32x8f16 a[0:15], v[26:27], v[30:31], a[0:15]
	global_store_dword v[4:5], a59, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a44, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a60, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a45, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_mfma_f32_32x32x8f16 a[16:31], v[28:29], v[24:25], a[16:31]
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a61, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a46, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_mfma_f32_32x32x8f16 a[0:15], v[28:29], v[32:33], a[0:15]
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a62, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a47, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a63, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a16, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a0, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a17, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a1, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a18, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a2, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a19, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a3, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a20, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a4, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a21, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a5, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a22, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a6, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a23, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a7, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a24, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a8, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a25, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a9, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a26, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a10, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a27, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a11, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a28, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a12, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a29, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a13, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a30, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a14, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_mov_b32_e32 v2, s1
	v_add_co_u32_e32 v0, vcc, s0, v0
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	global_store_dword v[4:5], a31, off
	global_store_dword v[0:1], a15, off
.Lweave0w_3_resume:
	s_endpgm
	.section	.rodata,#alloc
	.p2align	6
	.amdhsa_kernel gemm
		.amdhsa_group_segment_fixed_size 33024
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 164
		.amdhsa_next_free_sgpr 47
		.amdhsa_accum_offset 100
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	gemm, .Lfunc_end0-gemm
                                        ; -- End function
	.section	.AMDGPU.csdata
; Kernel info:
; codeLenInByte = 3972
; NumSgprs: 51
; NumVgprs: 99
; NumAgprs: 64
; TotalNumVgprs: 164
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 33024 bytes/workgroup (compile time only)
; SGPRBlocks: 6
; VGPRBlocks: 20
; NumSGPRsForWavesPerEU: 51
; NumVGPRsForWavesPerEU: 164
; AccumOffset: 100
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 24
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.ident	"Debian clang version 15.0.6"
	.section	".note.GNU-stack"
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     64
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         28
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 33024
    .kernarg_segment_align: 8
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 256
    .name:           gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     51
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uses_dynamic_stack: false
    .vgpr_count:     164
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 1
...

	.end_amdgpu_metadata
