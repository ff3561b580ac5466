	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	gemm                            ; -- Begin function gemm
	.p2align	8
	.type	gemm,@function
gemm:                                   ; @gemm
; %bb.6:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.7:
.LBB0_0:
	s_add_i32 s0, s9, 0x7f
	s_ashr_i32 s1, s0, 31
	s_lshr_b32 s1, s1, 25
	s_add_i32 s0, s0, s1
	s_ashr_i32 s0, s0, 7
	s_lshl_b32 s1, s0, 2
	s_mov_b64 s[20:21], s[2:3]
	s_abs_i32 s2, s1
	v_cvt_f32_u32_e32 v1, s2
	s_mov_b64 s[12:13], s[6:7]
	s_sub_i32 s6, 0, s2
	s_abs_i32 s3, s16
	v_rcp_iflag_f32_e32 v1, v1
	s_xor_b32 s0, s16, s0
	s_ashr_i32 s0, s0, 31
	v_lshrrev_b32_e32 v2, 4, v0
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	v_or_b32_e32 v3, 16, v2
	v_or_b32_e32 v4, 32, v2
	v_or_b32_e32 v5, 48, v2
	v_readfirstlane_b32 s7, v1
	s_mul_i32 s6, s6, s7
	s_mul_hi_u32 s6, s7, s6
	s_add_i32 s7, s7, s6
	s_mul_hi_u32 s6, s3, s7
	s_mul_i32 s7, s6, s2
	s_sub_i32 s3, s3, s7
	s_add_i32 s7, s6, 1
	s_sub_i32 s11, s3, s2
	s_cmp_ge_u32 s3, s2
	s_cselect_b32 s6, s7, s6
	s_cselect_b32 s3, s11, s3
	s_add_i32 s7, s6, 1
	s_cmp_ge_u32 s3, s2
	s_cselect_b32 s2, s7, s6
	s_xor_b32 s2, s2, s0
	s_sub_i32 s0, s2, s0
	s_add_i32 s2, s8, 63
	s_ashr_i32 s3, s2, 31
	s_lshr_b32 s3, s3, 26
	s_add_i32 s2, s2, s3
	s_ashr_i32 s2, s2, 6
	s_lshl_b32 s3, s0, 2
	s_sub_i32 s2, s2, s3
	s_min_i32 s2, s2, 4
	s_abs_i32 s6, s2
	v_cvt_f32_u32_e32 v1, s6
	s_sub_i32 s11, 0, s6
	s_mul_i32 s0, s0, s1
	s_sub_i32 s0, s16, s0
	v_rcp_iflag_f32_e32 v1, v1
	s_abs_i32 s7, s0
	s_xor_b32 s1, s0, s2
	s_ashr_i32 s1, s1, 31
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	v_accvgpr_write_b32 a0, 0
	v_readfirstlane_b32 s14, v1
	s_mul_i32 s11, s11, s14
	s_mul_hi_u32 s11, s14, s11
	s_add_i32 s14, s14, s11
	s_mul_hi_u32 s11, s7, s14
	s_mul_i32 s14, s11, s6
	s_sub_i32 s7, s7, s14
	s_add_i32 s14, s11, 1
	s_sub_i32 s15, s7, s6
	s_cmp_ge_u32 s7, s6
	s_cselect_b32 s11, s14, s11
	s_cselect_b32 s7, s15, s7
	s_add_i32 s14, s11, 1
	s_cmp_ge_u32 s7, s6
	s_cselect_b32 s6, s14, s11
	s_xor_b32 s6, s6, s1
	s_sub_i32 s1, s6, s1
	s_mul_i32 s2, s1, s2
	s_sub_i32 s0, s0, s2
	s_abs_i32 s2, s8
	v_cvt_f32_u32_e32 v10, s2
	s_add_i32 s0, s0, s3
	s_lshl_b32 s14, s0, 6
	s_sub_i32 s3, 0, s2
	v_rcp_iflag_f32_e32 v10, v10
	v_or_b32_e32 v6, s14, v2
	s_bfe_i32 s0, s0, 0x10019
	v_add_u32_e32 v6, s0, v6
	v_mul_f32_e32 v10, 0x4f7ffffe, v10
	v_cvt_u32_f32_e32 v10, v10
	v_xor_b32_e32 v6, s0, v6
	v_or_b32_e32 v7, s14, v3
	v_add_u32_e32 v7, s0, v7
	v_mul_lo_u32 v11, s3, v10
	v_mul_hi_u32 v11, v10, v11
	v_add_u32_e32 v10, v10, v11
	v_mul_hi_u32 v11, v6, v10
	v_mul_lo_u32 v11, v11, s2
	v_sub_u32_e32 v6, v6, v11
	v_subrev_u32_e32 v11, s2, v6
	v_cmp_le_u32_e32 vcc, s2, v6
	v_xor_b32_e32 v7, s0, v7
	v_or_b32_e32 v8, s14, v4
	v_cndmask_b32_e32 v6, v6, v11, vcc
	v_subrev_u32_e32 v11, s2, v6
	v_cmp_le_u32_e32 vcc, s2, v6
	v_add_u32_e32 v8, s0, v8
	v_xor_b32_e32 v8, s0, v8
	v_cndmask_b32_e32 v6, v6, v11, vcc
	v_mul_hi_u32 v11, v7, v10
	v_mul_lo_u32 v11, v11, s2
	v_sub_u32_e32 v7, v7, v11
	v_subrev_u32_e32 v11, s2, v7
	v_cmp_le_u32_e32 vcc, s2, v7
	v_or_b32_e32 v9, s14, v5
	v_add_u32_e32 v9, s0, v9
	v_cndmask_b32_e32 v7, v7, v11, vcc
	v_subrev_u32_e32 v11, s2, v7
	v_cmp_le_u32_e32 vcc, s2, v7
	v_xor_b32_e32 v9, s0, v9
	v_xor_b32_e32 v6, s0, v6
	v_cndmask_b32_e32 v7, v7, v11, vcc
	v_mul_hi_u32 v11, v8, v10
	v_mul_lo_u32 v11, v11, s2
	v_sub_u32_e32 v8, v8, v11
	v_subrev_u32_e32 v11, s2, v8
	v_cmp_le_u32_e32 vcc, s2, v8
	v_mul_hi_u32 v10, v9, v10
	v_mul_lo_u32 v10, v10, s2
	v_cndmask_b32_e32 v8, v8, v11, vcc
	v_subrev_u32_e32 v11, s2, v8
	v_cmp_le_u32_e32 vcc, s2, v8
	v_sub_u32_e32 v9, v9, v10
	v_subrev_u32_e32 v10, s2, v9
	v_cndmask_b32_e32 v8, v8, v11, vcc
	v_cmp_le_u32_e32 vcc, s2, v9
	v_xor_b32_e32 v7, s0, v7
	v_and_b32_e32 v1, 15, v0
	v_cndmask_b32_e32 v9, v9, v10, vcc
	s_lshl_b32 s15, s1, 7
	v_subrev_u32_e32 v6, s0, v6
	v_subrev_u32_e32 v7, s0, v7
	v_xor_b32_e32 v8, s0, v8
	v_subrev_u32_e32 v10, s2, v9
	v_cmp_le_u32_e32 vcc, s2, v9
	s_add_i32 s2, s10, 0x7f
	v_subrev_u32_e32 v8, s0, v8
	v_lshlrev_b32_e32 v60, 3, v1
	v_mul_lo_u32 v19, v6, s10
	v_mul_lo_u32 v18, v7, s10
	s_cmpk_gt_i32 s2, 0x7f
	v_cndmask_b32_e32 v9, v9, v10, vcc
	v_mul_lo_u32 v17, v8, s10
	v_add_lshl_u32 v6, v19, v60, 1
	v_bfrev_b32_e32 v7, 1
	s_cselect_b64 vcc, -1, 0
	v_add_lshl_u32 v8, v18, v60, 1
	s_and_b32 s21, s21, 0xffff
	v_cndmask_b32_e32 v6, v7, v6, vcc
	v_cndmask_b32_e32 v8, v7, v8, vcc
	s_abs_i32 s3, s9
	buffer_load_dwordx4 v[20:23], v6, s[20:23], 0 offen
	buffer_load_dwordx4 v[24:27], v8, s[20:23], 0 offen
	v_cvt_f32_u32_e32 v8, s3
	v_xor_b32_e32 v9, s0, v9
	v_subrev_u32_e32 v9, s0, v9
	v_mul_lo_u32 v16, v9, s10
	v_rcp_iflag_f32_e32 v8, v8
	v_add_lshl_u32 v6, v17, v60, 1
	v_cndmask_b32_e32 v6, v7, v6, vcc
	v_add_lshl_u32 v9, v16, v60, 1
	v_cndmask_b32_e32 v9, v7, v9, vcc
	buffer_load_dwordx4 v[28:31], v6, s[20:23], 0 offen
	buffer_load_dwordx4 v[32:35], v9, s[20:23], 0 offen
	v_mul_f32_e32 v6, 0x4f7ffffe, v8
	v_cvt_u32_f32_e32 v6, v6
	s_sub_i32 s0, 0, s3
	v_or_b32_e32 v2, s15, v2
	s_bfe_i32 s6, s1, 0x10018
	v_mul_lo_u32 v9, s0, v6
	v_add_u32_e32 v2, s6, v2
	v_mul_hi_u32 v9, v6, v9
	v_xor_b32_e32 v8, s6, v2
	v_add_u32_e32 v6, v6, v9
	v_mul_hi_u32 v9, v8, v6
	v_mul_lo_u32 v9, v9, s3
	v_sub_u32_e32 v8, v8, v9
	v_or_b32_e32 v3, s15, v3
	v_subrev_u32_e32 v9, s3, v8
	v_cmp_le_u32_e64 s[0:1], s3, v8
	v_add_u32_e32 v3, s6, v3
	v_xor_b32_e32 v3, s6, v3
	v_cndmask_b32_e64 v8, v8, v9, s[0:1]
	v_subrev_u32_e32 v9, s3, v8
	v_cmp_le_u32_e64 s[0:1], s3, v8
	v_or_b32_e32 v4, s15, v4
	v_add_u32_e32 v4, s6, v4
	v_cndmask_b32_e64 v8, v8, v9, s[0:1]
	v_mul_hi_u32 v9, v3, v6
	v_mul_lo_u32 v9, v9, s3
	v_sub_u32_e32 v3, v3, v9
	v_subrev_u32_e32 v9, s3, v3
	v_cmp_le_u32_e64 s[0:1], s3, v3
	v_xor_b32_e32 v4, s6, v4
	v_or_b32_e32 v5, s15, v5
	v_cndmask_b32_e64 v3, v3, v9, s[0:1]
	v_subrev_u32_e32 v9, s3, v3
	v_cmp_le_u32_e64 s[0:1], s3, v3
	v_add_u32_e32 v5, s6, v5
	v_xor_b32_e32 v5, s6, v5
	v_cndmask_b32_e64 v3, v3, v9, s[0:1]
	v_mul_hi_u32 v9, v4, v6
	v_mul_lo_u32 v9, v9, s3
	v_sub_u32_e32 v4, v4, v9
	v_subrev_u32_e32 v9, s3, v4
	v_cmp_le_u32_e64 s[0:1], s3, v4
	v_xor_b32_e32 v8, s6, v8
	v_subrev_u32_e32 v8, s6, v8
	v_cndmask_b32_e64 v4, v4, v9, s[0:1]
	v_subrev_u32_e32 v9, s3, v4
	v_cmp_le_u32_e64 s[0:1], s3, v4
	v_xor_b32_e32 v3, s6, v3
	v_subrev_u32_e32 v3, s6, v3
	v_cndmask_b32_e64 v4, v4, v9, s[0:1]
	v_mul_hi_u32 v9, v5, v6
	v_mul_lo_u32 v9, v9, s3
	v_sub_u32_e32 v5, v5, v9
	v_subrev_u32_e32 v9, s3, v5
	v_cmp_le_u32_e64 s[0:1], s3, v5
	v_xor_b32_e32 v4, s6, v4
	v_mul_lo_u32 v15, v8, s10
	v_cndmask_b32_e64 v5, v5, v9, s[0:1]
	v_subrev_u32_e32 v9, s3, v5
	v_cmp_le_u32_e64 s[0:1], s3, v5
	v_subrev_u32_e32 v4, s6, v4
	v_mul_lo_u32 v14, v3, s10
	v_cndmask_b32_e64 v5, v5, v9, s[0:1]
	v_add_u32_e32 v9, 64, v2
	v_xor_b32_e32 v9, s6, v9
	v_mul_hi_u32 v10, v9, v6
	v_mul_lo_u32 v10, v10, s3
	v_sub_u32_e32 v9, v9, v10
	v_subrev_u32_e32 v10, s3, v9
	v_cmp_le_u32_e64 s[0:1], s3, v9
	v_xor_b32_e32 v5, s6, v5
	v_subrev_u32_e32 v5, s6, v5
	v_cndmask_b32_e64 v9, v9, v10, s[0:1]
	v_subrev_u32_e32 v10, s3, v9
	v_cmp_le_u32_e64 s[0:1], s3, v9
	v_mul_lo_u32 v13, v4, s10
	s_and_b32 s5, s5, 0xffff
	v_cndmask_b32_e64 v9, v9, v10, s[0:1]
	v_add_u32_e32 v10, 0x50, v2
	v_xor_b32_e32 v10, s6, v10
	v_mul_hi_u32 v11, v10, v6
	v_mul_lo_u32 v11, v11, s3
	v_sub_u32_e32 v10, v10, v11
	v_subrev_u32_e32 v11, s3, v10
	v_cmp_le_u32_e64 s[0:1], s3, v10
	v_xor_b32_e32 v9, s6, v9
	v_subrev_u32_e32 v9, s6, v9
	v_cndmask_b32_e64 v10, v10, v11, s[0:1]
	v_subrev_u32_e32 v11, s3, v10
	v_cmp_le_u32_e64 s[0:1], s3, v10
	s_mov_b32 s7, s23
	v_add_lshl_u32 v3, v14, v60, 1
	v_cndmask_b32_e64 v10, v10, v11, s[0:1]
	v_add_u32_e32 v11, 0x60, v2
	v_xor_b32_e32 v11, s6, v11
	v_mul_hi_u32 v12, v11, v6
	v_mul_lo_u32 v12, v12, s3
	v_add_u32_e32 v2, 0x70, v2
	v_sub_u32_e32 v11, v11, v12
	v_xor_b32_e32 v2, s6, v2
	v_subrev_u32_e32 v12, s3, v11
	v_cmp_le_u32_e64 s[0:1], s3, v11
	v_mul_hi_u32 v6, v2, v6
	v_mul_lo_u32 v6, v6, s3
	v_cndmask_b32_e64 v11, v11, v12, s[0:1]
	v_subrev_u32_e32 v12, s3, v11
	v_cmp_le_u32_e64 s[0:1], s3, v11
	v_sub_u32_e32 v2, v2, v6
	v_subrev_u32_e32 v6, s3, v2
	v_cndmask_b32_e64 v11, v11, v12, s[0:1]
	v_cmp_le_u32_e64 s[0:1], s3, v2
	v_xor_b32_e32 v10, s6, v10
	v_xor_b32_e32 v11, s6, v11
	v_cndmask_b32_e64 v2, v2, v6, s[0:1]
	v_subrev_u32_e32 v6, s3, v2
	v_cmp_le_u32_e64 s[0:1], s3, v2
	v_subrev_u32_e32 v10, s6, v10
	v_subrev_u32_e32 v36, s6, v11
	v_cndmask_b32_e64 v2, v2, v6, s[0:1]
	v_xor_b32_e32 v2, s6, v2
	v_subrev_u32_e32 v2, s6, v2
	v_mul_lo_u32 v8, v2, s10
	v_add_lshl_u32 v2, v15, v60, 1
	s_mov_b32 s6, s22
	v_cndmask_b32_e32 v2, v7, v2, vcc
	v_mul_lo_u32 v12, v5, s10
	v_mul_lo_u32 v11, v9, s10
	v_mul_lo_u32 v9, v36, s10
	v_cndmask_b32_e32 v3, v7, v3, vcc
	buffer_load_dwordx4 v[36:39], v2, s[4:7], 0 offen
	buffer_load_dwordx4 v[40:43], v3, s[4:7], 0 offen
	v_add_lshl_u32 v2, v13, v60, 1
	v_cndmask_b32_e32 v2, v7, v2, vcc
	v_add_lshl_u32 v3, v12, v60, 1
	v_mul_lo_u32 v10, v10, s10
	v_cndmask_b32_e32 v3, v7, v3, vcc
	buffer_load_dwordx4 v[44:47], v2, s[4:7], 0 offen
	buffer_load_dwordx4 v[48:51], v3, s[4:7], 0 offen
	v_add_lshl_u32 v2, v11, v60, 1
	v_cndmask_b32_e32 v2, v7, v2, vcc
	v_add_lshl_u32 v3, v10, v60, 1
	v_cndmask_b32_e32 v3, v7, v3, vcc
	buffer_load_dwordx4 v[52:55], v2, s[4:7], 0 offen
	buffer_load_dwordx4 v[56:59], v3, s[4:7], 0 offen
	v_add_lshl_u32 v2, v9, v60, 1
	v_cndmask_b32_e32 v2, v7, v2, vcc
	v_add_lshl_u32 v3, v8, v60, 1
	v_cndmask_b32_e32 v3, v7, v3, vcc
	buffer_load_dwordx4 v[60:63], v2, s[4:7], 0 offen
	buffer_load_dwordx4 v[64:67], v3, s[4:7], 0 offen
	v_and_b32_e32 v2, 0xf0, v0
	v_lshlrev_b32_e32 v3, 4, v0
	v_xor_b32_e32 v3, v3, v2
	v_add_u32_e32 v4, 0, v3
	v_accvgpr_write_b32 a1, 0
	v_accvgpr_write_b32 a2, 0
	v_accvgpr_write_b32 a3, 0
	v_accvgpr_write_b32 a4, 0
	v_accvgpr_write_b32 a5, 0
	v_accvgpr_write_b32 a6, 0
	v_accvgpr_write_b32 a7, 0
	v_accvgpr_write_b32 a8, 0
	v_accvgpr_write_b32 a9, 0
	v_accvgpr_write_b32 a10, 0
	v_accvgpr_write_b32 a11, 0
	v_accvgpr_write_b32 a12, 0
	v_accvgpr_write_b32 a13, 0
	v_accvgpr_write_b32 a14, 0
	v_accvgpr_write_b32 a15, 0
	v_accvgpr_write_b32 a16, 0
	v_accvgpr_write_b32 a17, 0
	v_accvgpr_write_b32 a18, 0
	v_accvgpr_write_b32 a19, 0
	v_accvgpr_write_b32 a20, 0
	v_accvgpr_write_b32 a21, 0
	v_accvgpr_write_b32 a22, 0
	v_accvgpr_write_b32 a23, 0
	v_accvgpr_write_b32 a24, 0
	v_accvgpr_write_b32 a25, 0
	v_accvgpr_write_b32 a26, 0
	v_accvgpr_write_b32 a27, 0
	v_accvgpr_write_b32 a28, 0
	v_accvgpr_write_b32 a29, 0
	v_accvgpr_write_b32 a30, 0
	v_accvgpr_write_b32 a31, 0
	s_cmpk_lt_i32 s2, 0x100
	v_and_b32_e32 v3, 48, v0
	v_lshlrev_b32_e32 v0, 6, v0
	s_waitcnt vmcnt(11)
	ds_write_b128 v4, v[20:23] offset:32768
	s_waitcnt vmcnt(10)
	ds_write_b128 v4, v[24:27] offset:36864
	s_waitcnt vmcnt(9)
	ds_write_b128 v4, v[28:31] offset:40960
	s_waitcnt vmcnt(8)
	ds_write_b128 v4, v[32:35] offset:45056
	s_waitcnt vmcnt(7)
	ds_write_b128 v4, v[36:39]
	s_waitcnt vmcnt(6)
	ds_write_b128 v4, v[40:43] offset:4096
	s_waitcnt vmcnt(5)
	ds_write_b128 v4, v[44:47] offset:8192
	s_waitcnt vmcnt(4)
	ds_write_b128 v4, v[48:51] offset:12288
	s_waitcnt vmcnt(3)
	ds_write_b128 v4, v[52:55] offset:16384
	s_waitcnt vmcnt(2)
	ds_write_b128 v4, v[56:59] offset:20480
	s_waitcnt vmcnt(1)
	ds_write_b128 v4, v[60:63] offset:24576
	s_waitcnt vmcnt(0)
	ds_write_b128 v4, v[64:67] offset:28672
	s_cbranch_scc1 .LBB0_3
; %bb.1:                                ; %.lr.ph
	v_mul_u32_u24_e32 v5, 0x110, v1
	v_xor_b32_e32 v5, v5, v3
	s_movk_i32 s1, 0x3000
	v_and_or_b32 v6, v0, s1, v5
	s_lshr_b32 s0, s2, 7
	v_xor_b32_e32 v20, 64, v5
	v_xor_b32_e32 v21, 0x80, v5
	v_xor_b32_e32 v22, 0xc0, v5
	v_xor_b32_e32 v23, 64, v6
	v_xor_b32_e32 v24, 0x80, v6
	v_xor_b32_e32 v25, 0xc0, v6
	v_mov_b32_e32 v26, 0x100
	v_lshlrev_b32_e32 v7, 4, v1
	v_lshl_add_u32 v8, v8, 1, v26
	v_lshl_add_u32 v9, v9, 1, v26
	v_lshl_add_u32 v10, v10, 1, v26
	v_lshl_add_u32 v11, v11, 1, v26
	v_lshl_add_u32 v12, v12, 1, v26
	v_lshl_add_u32 v13, v13, 1, v26
	v_lshl_add_u32 v14, v14, 1, v26
	v_lshl_add_u32 v15, v15, 1, v26
	v_lshl_add_u32 v16, v16, 1, v26
	v_lshl_add_u32 v17, v17, 1, v26
	v_lshl_add_u32 v18, v18, 1, v26
	v_lshl_add_u32 v19, v19, 1, v26
	s_add_i32 s0, s0, -1
	v_accvgpr_write_b32 a31, 0
	v_accvgpr_write_b32 a30, 0
	v_accvgpr_write_b32 a29, 0
	v_accvgpr_write_b32 a28, 0
	v_accvgpr_write_b32 a27, 0
	v_accvgpr_write_b32 a26, 0
	v_accvgpr_write_b32 a25, 0
	v_accvgpr_write_b32 a24, 0
	v_accvgpr_write_b32 a23, 0
	v_accvgpr_write_b32 a22, 0
	v_accvgpr_write_b32 a21, 0
	v_accvgpr_write_b32 a20, 0
	v_accvgpr_write_b32 a19, 0
	v_accvgpr_write_b32 a18, 0
	v_accvgpr_write_b32 a17, 0
	v_accvgpr_write_b32 a16, 0
	v_accvgpr_write_b32 a15, 0
	v_accvgpr_write_b32 a14, 0
	v_accvgpr_write_b32 a13, 0
	v_accvgpr_write_b32 a12, 0
	v_accvgpr_write_b32 a11, 0
	v_accvgpr_write_b32 a10, 0
	v_accvgpr_write_b32 a9, 0
	v_accvgpr_write_b32 a8, 0
	v_accvgpr_write_b32 a7, 0
	v_accvgpr_write_b32 a6, 0
	v_accvgpr_write_b32 a5, 0
	v_accvgpr_write_b32 a4, 0
	v_accvgpr_write_b32 a3, 0
	v_accvgpr_write_b32 a2, 0
	v_accvgpr_write_b32 a1, 0
	v_accvgpr_write_b32 a0, 0
	v_add_u32_e32 v20, 0, v20
	v_add_u32_e32 v21, 0, v21
	v_add_u32_e32 v22, 0, v22
	v_add_u32_e32 v23, 0, v23
	v_add_u32_e32 v24, 0, v24
	v_add_u32_e32 v25, 0, v25
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	v_add_u32_e32 v26, 0, v5
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read_b128 v[74:77], v26 offset:32768
	ds_read_b128 v[78:81], v26 offset:36864
	ds_read_b128 v[82:85], v26 offset:40960
	ds_read_b128 v[86:89], v26 offset:45056
	ds_read_b128 v[90:93], v20 offset:32768
	ds_read_b128 v[94:97], v20 offset:36864
	ds_read_b128 v[98:101], v20 offset:40960
	ds_read_b128 v[102:105], v20 offset:45056
	ds_read_b128 v[106:109], v21 offset:32768
	ds_read_b128 v[110:113], v21 offset:36864
	ds_read_b128 v[114:117], v21 offset:40960
	ds_read_b128 v[118:121], v21 offset:45056
	ds_read_b128 v[122:125], v22 offset:32768
	ds_read_b128 v[126:129], v22 offset:36864
	ds_read_b128 v[130:133], v22 offset:40960
	ds_read_b128 v[134:137], v22 offset:45056
	s_setprio 1
	v_add_u32_e32 v26, v7, v19
	v_add_u32_e32 v30, v7, v18
	v_add_u32_e32 v34, v7, v17
	v_add_u32_e32 v38, v7, v16
	buffer_load_dwordx4 v[26:29], v26, s[20:23], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[30:33], v30, s[20:23], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[34:37], v34, s[20:23], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[38:41], v38, s[20:23], 0 offen
	; sched_barrier mask(0x00000000)
	v_add_u32_e32 v42, 0, v6
	ds_read_b128 v[138:141], v42
	ds_read_b128 v[142:145], v42 offset:16384
	ds_read_b128 v[146:149], v23
	ds_read_b128 v[150:153], v23 offset:16384
	ds_read_b128 v[154:157], v24
	ds_read_b128 v[158:161], v24 offset:16384
	ds_read_b128 v[162:165], v25
	ds_read_b128 v[166:169], v25 offset:16384
	s_setprio 0
	v_add_u32_e32 v42, v7, v15
	v_add_u32_e32 v46, v7, v14
	v_add_u32_e32 v50, v7, v13
	v_add_u32_e32 v54, v7, v12
	v_add_u32_e32 v58, v7, v11
	v_add_u32_e32 v62, v7, v10
	v_add_u32_e32 v66, v7, v9
	v_add_u32_e32 v70, v7, v8
	buffer_load_dwordx4 v[42:45], v42, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[46:49], v46, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[50:53], v50, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[54:57], v54, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[58:61], v58, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[62:65], v62, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[66:69], v66, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[70:73], v70, s[4:7], 0 offen
	s_waitcnt lgkmcnt(7)
	v_mfma_f32_16x16x16_f16 a[0:3], v[138:139], v[74:75], a[0:3]
	; sched_barrier mask(0x00000001)
	s_setprio 1
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_16x16x16_f16 a[4:7], v[142:143], v[74:75], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[138:139], v[78:79], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[142:143], v[78:79], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[138:139], v[82:83], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[142:143], v[82:83], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[138:139], v[86:87], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[142:143], v[86:87], a[28:31]
	v_mfma_f32_16x16x16_f16 a[0:3], v[140:141], v[76:77], a[0:3]
	v_mfma_f32_16x16x16_f16 a[4:7], v[144:145], v[76:77], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[140:141], v[80:81], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[144:145], v[80:81], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[140:141], v[84:85], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[144:145], v[84:85], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[140:141], v[88:89], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[144:145], v[88:89], a[28:31]
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_16x16x16_f16 a[0:3], v[146:147], v[90:91], a[0:3]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_16x16x16_f16 a[4:7], v[150:151], v[90:91], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[146:147], v[94:95], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[150:151], v[94:95], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[146:147], v[98:99], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[150:151], v[98:99], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[146:147], v[102:103], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[150:151], v[102:103], a[28:31]
	v_mfma_f32_16x16x16_f16 a[0:3], v[148:149], v[92:93], a[0:3]
	v_mfma_f32_16x16x16_f16 a[4:7], v[152:153], v[92:93], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[148:149], v[96:97], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[152:153], v[96:97], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[148:149], v[100:101], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[152:153], v[100:101], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[148:149], v[104:105], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[152:153], v[104:105], a[28:31]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_f16 a[0:3], v[154:155], v[106:107], a[0:3]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_f16 a[4:7], v[158:159], v[106:107], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[154:155], v[110:111], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[158:159], v[110:111], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[154:155], v[114:115], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[158:159], v[114:115], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[154:155], v[118:119], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[158:159], v[118:119], a[28:31]
	v_mfma_f32_16x16x16_f16 a[0:3], v[156:157], v[108:109], a[0:3]
	v_mfma_f32_16x16x16_f16 a[4:7], v[160:161], v[108:109], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[156:157], v[112:113], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[160:161], v[112:113], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[156:157], v[116:117], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[160:161], v[116:117], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[156:157], v[120:121], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[160:161], v[120:121], a[28:31]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_f16 a[0:3], v[162:163], v[122:123], a[0:3]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_f16 a[4:7], v[166:167], v[122:123], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[162:163], v[126:127], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[166:167], v[126:127], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[162:163], v[130:131], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[166:167], v[130:131], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[162:163], v[134:135], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[166:167], v[134:135], a[28:31]
	v_mfma_f32_16x16x16_f16 a[0:3], v[164:165], v[124:125], a[0:3]
	v_mfma_f32_16x16x16_f16 a[4:7], v[168:169], v[124:125], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[164:165], v[128:129], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[168:169], v[128:129], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[164:165], v[132:133], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[168:169], v[132:133], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[164:165], v[136:137], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[168:169], v[136:137], a[28:31]
	s_setprio 0
	s_add_i32 s0, s0, -1
	v_add_u32_e32 v8, 0x100, v8
	v_add_u32_e32 v9, 0x100, v9
	v_add_u32_e32 v10, 0x100, v10
	v_add_u32_e32 v11, 0x100, v11
	v_add_u32_e32 v12, 0x100, v12
	v_add_u32_e32 v13, 0x100, v13
	v_add_u32_e32 v14, 0x100, v14
	v_add_u32_e32 v15, 0x100, v15
	v_add_u32_e32 v16, 0x100, v16
	v_add_u32_e32 v17, 0x100, v17
	v_add_u32_e32 v18, 0x100, v18
	s_cmp_lg_u32 s0, 0
	v_add_u32_e32 v19, 0x100, v19
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(11)
	ds_write_b128 v4, v[26:29] offset:32768
	s_waitcnt vmcnt(10)
	ds_write_b128 v4, v[30:33] offset:36864
	s_waitcnt vmcnt(9)
	ds_write_b128 v4, v[34:37] offset:40960
	s_waitcnt vmcnt(8)
	ds_write_b128 v4, v[38:41] offset:45056
	s_waitcnt vmcnt(7)
	ds_write_b128 v4, v[42:45]
	s_waitcnt vmcnt(6)
	ds_write_b128 v4, v[46:49] offset:4096
	s_waitcnt vmcnt(5)
	ds_write_b128 v4, v[50:53] offset:8192
	s_waitcnt vmcnt(4)
	ds_write_b128 v4, v[54:57] offset:12288
	s_waitcnt vmcnt(3)
	ds_write_b128 v4, v[58:61] offset:16384
	s_waitcnt vmcnt(2)
	ds_write_b128 v4, v[62:65] offset:20480
	s_waitcnt vmcnt(1)
	ds_write_b128 v4, v[66:69] offset:24576
	s_waitcnt vmcnt(0)
	ds_write_b128 v4, v[70:73] offset:28672
	s_cbranch_scc1 .LBB0_2
.LBB0_3:                                ; %._crit_edge
	s_andn2_b64 vcc, exec, vcc
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_vccnz .LBB0_5
; %bb.4:
	v_mul_u32_u24_e32 v36, 0x110, v1
	v_xor_b32_e32 v3, v36, v3
	s_movk_i32 s0, 0x3000
	v_accvgpr_read_b32 v32, a0
	v_and_or_b32 v0, v0, s0, v3
	v_accvgpr_read_b32 v33, a1
	v_accvgpr_read_b32 v34, a2
	v_accvgpr_read_b32 v35, a3
	v_add_u32_e32 v36, 0, v0
	v_accvgpr_write_b32 a0, v32
	ds_read_b128 v[38:41], v36
	v_accvgpr_write_b32 a1, v33
	v_accvgpr_write_b32 a2, v34
	v_accvgpr_write_b32 a3, v35
	ds_read_b128 v[32:35], v36 offset:16384
	v_add_u32_e32 v37, 0, v3
	ds_read_b128 v[42:45], v37 offset:32768
	v_accvgpr_read_b32 v28, a4
	v_accvgpr_read_b32 v29, a5
	v_accvgpr_read_b32 v30, a6
	v_accvgpr_read_b32 v31, a7
	v_accvgpr_read_b32 v20, a12
	v_accvgpr_write_b32 a4, v28
	v_accvgpr_read_b32 v21, a13
	v_accvgpr_read_b32 v22, a14
	v_accvgpr_read_b32 v23, a15
	v_accvgpr_write_b32 a5, v29
	v_accvgpr_write_b32 a6, v30
	v_accvgpr_write_b32 a7, v31
	v_xad_u32 v28, v0, 64, 0
	v_accvgpr_write_b32 a12, v20
	ds_read_b128 v[46:49], v28
	ds_read_b128 v[66:69], v28 offset:16384
	v_accvgpr_write_b32 a13, v21
	v_accvgpr_write_b32 a14, v22
	v_accvgpr_write_b32 a15, v23
	ds_read_b128 v[20:23], v37 offset:40960
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_f16 a[0:3], v[38:39], v[42:43], a[0:3]
	v_xad_u32 v29, v3, 64, 0
	v_accvgpr_read_b32 v24, a8
	v_accvgpr_read_b32 v25, a9
	v_mfma_f32_16x16x16_f16 a[4:7], v[32:33], v[42:43], a[4:7]
	v_accvgpr_read_b32 v26, a10
	v_accvgpr_read_b32 v27, a11
	v_accvgpr_write_b32 a8, v24
	v_mfma_f32_16x16x16_f16 a[0:3], v[40:41], v[44:45], a[0:3]
	v_accvgpr_write_b32 a9, v25
	v_accvgpr_write_b32 a10, v26
	v_accvgpr_write_b32 a11, v27
	v_mfma_f32_16x16x16_f16 a[4:7], v[34:35], v[44:45], a[4:7]
	ds_read_b128 v[42:45], v29 offset:32768
	ds_read_b128 v[24:27], v29 offset:36864
	v_xor_b32_e32 v30, 0x80, v0
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_f16 a[0:3], v[46:47], v[42:43], a[0:3]
	v_add_u32_e32 v30, 0, v30
	ds_read_b128 v[50:53], v30
	v_xor_b32_e32 v31, 0x80, v3
	v_mfma_f32_16x16x16_f16 a[4:7], v[66:67], v[42:43], a[4:7]
	v_add_u32_e32 v31, 0, v31
	ds_read_b128 v[54:57], v31 offset:32768
	ds_read_b128 v[70:73], v31 offset:36864
	v_mfma_f32_16x16x16_f16 a[0:3], v[48:49], v[44:45], a[0:3]
	v_xor_b32_e32 v0, 0xc0, v0
	v_add_u32_e32 v0, 0, v0
	ds_read_b128 v[58:61], v0
	v_mfma_f32_16x16x16_f16 a[4:7], v[68:69], v[44:45], a[4:7]
	ds_read_b128 v[42:45], v30 offset:16384
	v_xor_b32_e32 v3, 0xc0, v3
	v_add_u32_e32 v3, 0, v3
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_f16 a[0:3], v[50:51], v[54:55], a[0:3]
	ds_read_b128 v[62:65], v3 offset:32768
	ds_read_b128 v[74:77], v3 offset:36864
	v_accvgpr_read_b32 v15, a23
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_f16 a[4:7], v[42:43], v[54:55], a[4:7]
	v_accvgpr_read_b32 v12, a20
	v_accvgpr_read_b32 v13, a21
	v_accvgpr_read_b32 v14, a22
	v_mfma_f32_16x16x16_f16 a[0:3], v[52:53], v[56:57], a[0:3]
	v_accvgpr_write_b32 a23, v15
	v_accvgpr_write_b32 a22, v14
	v_accvgpr_write_b32 a21, v13
	v_mfma_f32_16x16x16_f16 a[4:7], v[44:45], v[56:57], a[4:7]
	ds_read_b128 v[54:57], v0 offset:16384
	v_accvgpr_write_b32 a20, v12
	ds_read_b128 v[12:15], v37 offset:45056
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_f16 a[0:3], v[58:59], v[62:63], a[0:3]
	v_accvgpr_read_b32 v16, a16
	v_accvgpr_read_b32 v17, a17
	v_accvgpr_read_b32 v18, a18
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_f16 a[4:7], v[54:55], v[62:63], a[4:7]
	v_accvgpr_read_b32 v19, a19
	v_accvgpr_read_b32 v11, a27
	v_accvgpr_read_b32 v7, a31
	v_mfma_f32_16x16x16_f16 a[0:3], v[60:61], v[64:65], a[0:3]
	v_accvgpr_write_b32 a16, v16
	v_accvgpr_read_b32 v8, a24
	v_accvgpr_read_b32 v9, a25
	v_mfma_f32_16x16x16_f16 a[4:7], v[56:57], v[64:65], a[4:7]
	ds_read_b128 v[62:65], v37 offset:36864
	v_accvgpr_read_b32 v10, a26
	v_accvgpr_read_b32 v4, a28
	v_accvgpr_read_b32 v5, a29
	v_accvgpr_read_b32 v6, a30
	v_accvgpr_write_b32 a17, v17
	v_accvgpr_write_b32 a18, v18
	v_accvgpr_write_b32 a19, v19
	v_accvgpr_write_b32 a27, v11
	v_accvgpr_write_b32 a31, v7
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_f16 a[8:11], v[38:39], v[62:63], a[8:11]
	v_accvgpr_write_b32 a26, v10
	v_accvgpr_write_b32 a25, v9
	v_accvgpr_write_b32 a24, v8
	v_mfma_f32_16x16x16_f16 a[12:15], v[32:33], v[62:63], a[12:15]
	v_accvgpr_write_b32 a30, v6
	v_accvgpr_write_b32 a29, v5
	v_accvgpr_write_b32 a28, v4
	v_mfma_f32_16x16x16_f16 a[16:19], v[38:39], v[20:21], a[16:19]
	ds_read_b128 v[16:19], v29 offset:40960
	ds_read_b128 v[8:11], v29 offset:45056
	v_mfma_f32_16x16x16_f16 a[20:23], v[32:33], v[20:21], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[38:39], v[12:13], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[32:33], v[12:13], a[28:31]
	v_mfma_f32_16x16x16_f16 a[8:11], v[40:41], v[64:65], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[34:35], v[64:65], a[12:15]
	ds_read_b128 v[62:65], v3 offset:40960
	v_mfma_f32_16x16x16_f16 a[16:19], v[40:41], v[22:23], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[34:35], v[22:23], a[20:23]
	ds_read_b128 v[20:23], v3 offset:45056
	v_mfma_f32_16x16x16_f16 a[24:27], v[40:41], v[14:15], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[34:35], v[14:15], a[28:31]
	v_mfma_f32_16x16x16_f16 a[8:11], v[46:47], v[24:25], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[66:67], v[24:25], a[12:15]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_f16 a[16:19], v[46:47], v[16:17], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[66:67], v[16:17], a[20:23]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_f16 a[24:27], v[46:47], v[8:9], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[66:67], v[8:9], a[28:31]
	v_mfma_f32_16x16x16_f16 a[8:11], v[48:49], v[26:27], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[68:69], v[26:27], a[12:15]
	ds_read_b128 v[24:27], v31 offset:40960
	v_mfma_f32_16x16x16_f16 a[16:19], v[48:49], v[18:19], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[68:69], v[18:19], a[20:23]
	ds_read_b128 v[16:19], v31 offset:45056
	v_mfma_f32_16x16x16_f16 a[24:27], v[48:49], v[10:11], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[68:69], v[10:11], a[28:31]
	v_mfma_f32_16x16x16_f16 a[8:11], v[50:51], v[70:71], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[42:43], v[70:71], a[12:15]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_f16 a[16:19], v[50:51], v[24:25], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[42:43], v[24:25], a[20:23]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_f16 a[24:27], v[50:51], v[16:17], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[42:43], v[16:17], a[28:31]
	v_mfma_f32_16x16x16_f16 a[8:11], v[52:53], v[72:73], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[44:45], v[72:73], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[52:53], v[26:27], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[44:45], v[26:27], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[52:53], v[18:19], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[44:45], v[18:19], a[28:31]
	v_mfma_f32_16x16x16_f16 a[8:11], v[58:59], v[74:75], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[54:55], v[74:75], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[58:59], v[62:63], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[54:55], v[62:63], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[58:59], v[20:21], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[54:55], v[20:21], a[28:31]
	v_mfma_f32_16x16x16_f16 a[8:11], v[60:61], v[76:77], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[56:57], v[76:77], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[60:61], v[64:65], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[56:57], v[64:65], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[60:61], v[22:23], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[56:57], v[22:23], a[28:31]
.LBB0_5:                                ; %._crit_edge._crit_edge
	v_lshrrev_b32_e32 v2, 2, v2
	v_or_b32_e32 v34, 64, v2
	v_accvgpr_read_b32 v0, a0
	v_accvgpr_read_b32 v3, a1
	v_accvgpr_read_b32 v4, a2
	v_accvgpr_read_b32 v5, a3
	v_or_b32_e32 v35, s15, v34
	v_or_b32_e32 v37, s14, v1
	v_or_b32_e32 v36, s15, v2
	v_or_b32_e32 v38, 48, v37
	v_or_b32_e32 v39, 32, v37
	v_or_b32_e32 v40, 16, v37
	v_cmp_gt_i32_e64 s[0:1], s9, v35
	v_mul_lo_u32 v35, s9, v1
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f16_f32_e32 v3, v3
	v_cvt_f16_f32_e32 v1, v4
	v_cvt_f16_f32_e32 v4, v5
	v_cmp_gt_i32_e64 s[6:7], s8, v37
	v_cmp_gt_i32_e64 s[10:11], s8, v40
	v_cmp_gt_i32_e64 s[4:5], s8, v39
	v_cmp_gt_i32_e32 vcc, s8, v38
	v_cmp_gt_i32_e64 s[2:3], s9, v36
	s_mul_i32 s8, s14, s9
	s_lshl_b32 s9, s9, 4
	v_accvgpr_read_b32 v6, a4
	v_accvgpr_read_b32 v7, a5
	v_accvgpr_read_b32 v8, a6
	v_accvgpr_read_b32 v9, a7
	v_add_u32_e32 v36, s9, v35
	s_add_i32 s8, s8, s15
	v_add_u32_e32 v37, s9, v36
	v_or_b32_e32 v2, s8, v2
	v_cvt_f16_f32_e32 v5, v6
	v_cvt_f16_f32_e32 v6, v7
	v_cvt_f16_f32_e32 v7, v8
	v_cvt_f16_f32_e32 v8, v9
	v_accvgpr_read_b32 v10, a8
	v_accvgpr_read_b32 v11, a9
	v_accvgpr_read_b32 v12, a10
	v_accvgpr_read_b32 v13, a11
	v_add_u32_e32 v38, s9, v37
	v_add_u32_e32 v34, s8, v34
	v_pack_b32_f16 v1, v1, v4
	v_pack_b32_f16 v0, v0, v3
	v_add_lshl_u32 v3, v2, v35, 1
	v_bfrev_b32_e32 v4, 1
	s_and_b64 s[8:9], s[6:7], s[2:3]
	v_cvt_f16_f32_e32 v9, v10
	v_cvt_f16_f32_e32 v10, v11
	v_cvt_f16_f32_e32 v11, v12
	v_cvt_f16_f32_e32 v12, v13
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	v_cndmask_b32_e64 v3, v4, v3, s[8:9]
	v_accvgpr_read_b32 v14, a12
	v_accvgpr_read_b32 v15, a13
	v_accvgpr_read_b32 v16, a14
	v_accvgpr_read_b32 v17, a15
	buffer_store_dwordx2 v[0:1], v3, s[12:15], 0 offen
	v_add_lshl_u32 v3, v34, v35, 1
	s_and_b64 s[6:7], s[6:7], s[0:1]
	v_cvt_f16_f32_e32 v13, v14
	v_cvt_f16_f32_e32 v14, v15
	v_cvt_f16_f32_e32 v15, v16
	v_cvt_f16_f32_e32 v16, v17
	v_pack_b32_f16 v1, v7, v8
	v_pack_b32_f16 v0, v5, v6
	v_cndmask_b32_e64 v3, v4, v3, s[6:7]
	v_accvgpr_read_b32 v18, a16
	v_accvgpr_read_b32 v19, a17
	v_accvgpr_read_b32 v20, a18
	v_accvgpr_read_b32 v21, a19
	buffer_store_dwordx2 v[0:1], v3, s[12:15], 0 offen
	v_add_lshl_u32 v3, v2, v36, 1
	s_and_b64 s[6:7], s[10:11], s[2:3]
	v_cvt_f16_f32_e32 v17, v18
	v_cvt_f16_f32_e32 v18, v19
	v_cvt_f16_f32_e32 v19, v20
	v_cvt_f16_f32_e32 v20, v21
	v_pack_b32_f16 v1, v11, v12
	v_pack_b32_f16 v0, v9, v10
	v_cndmask_b32_e64 v3, v4, v3, s[6:7]
	v_accvgpr_read_b32 v22, a20
	v_accvgpr_read_b32 v23, a21
	v_accvgpr_read_b32 v24, a22
	v_accvgpr_read_b32 v25, a23
	buffer_store_dwordx2 v[0:1], v3, s[12:15], 0 offen
	v_add_lshl_u32 v3, v34, v36, 1
	s_and_b64 s[6:7], s[10:11], s[0:1]
	v_accvgpr_read_b32 v26, a24
	v_accvgpr_read_b32 v27, a25
	v_accvgpr_read_b32 v28, a26
	v_accvgpr_read_b32 v29, a27
	v_cvt_f16_f32_e32 v21, v22
	v_cvt_f16_f32_e32 v22, v23
	v_cvt_f16_f32_e32 v23, v24
	v_cvt_f16_f32_e32 v24, v25
	v_pack_b32_f16 v1, v15, v16
	v_pack_b32_f16 v0, v13, v14
	v_cndmask_b32_e64 v3, v4, v3, s[6:7]
	v_cvt_f16_f32_e32 v25, v26
	v_cvt_f16_f32_e32 v26, v27
	v_cvt_f16_f32_e32 v27, v28
	v_cvt_f16_f32_e32 v28, v29
	buffer_store_dwordx2 v[0:1], v3, s[12:15], 0 offen
	v_add_lshl_u32 v3, v2, v37, 1
	s_and_b64 s[6:7], s[4:5], s[2:3]
	v_accvgpr_read_b32 v30, a28
	v_accvgpr_read_b32 v31, a29
	v_accvgpr_read_b32 v32, a30
	v_accvgpr_read_b32 v33, a31
	v_pack_b32_f16 v1, v19, v20
	v_pack_b32_f16 v0, v17, v18
	v_cndmask_b32_e64 v3, v4, v3, s[6:7]
	v_cvt_f16_f32_e32 v29, v30
	v_cvt_f16_f32_e32 v30, v31
	v_cvt_f16_f32_e32 v31, v32
	v_cvt_f16_f32_e32 v32, v33
	buffer_store_dwordx2 v[0:1], v3, s[12:15], 0 offen
	v_add_lshl_u32 v3, v34, v37, 1
	s_and_b64 s[4:5], s[4:5], s[0:1]
	v_pack_b32_f16 v1, v23, v24
	v_pack_b32_f16 v0, v21, v22
	v_cndmask_b32_e64 v3, v4, v3, s[4:5]
	v_add_lshl_u32 v2, v2, v38, 1
	s_and_b64 s[2:3], vcc, s[2:3]
	buffer_store_dwordx2 v[0:1], v3, s[12:15], 0 offen
	v_pack_b32_f16 v1, v27, v28
	v_pack_b32_f16 v0, v25, v26
	v_cndmask_b32_e64 v2, v4, v2, s[2:3]
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen
	v_add_lshl_u32 v2, v34, v38, 1
	s_and_b64 vcc, vcc, s[0:1]
	v_pack_b32_f16 v1, v31, v32
	v_pack_b32_f16 v0, v29, v30
	v_cndmask_b32_e32 v2, v4, v2, vcc
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel gemm
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 56
		.amdhsa_user_sgpr_count 16
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 14
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 204
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 172
		.amdhsa_reserve_vcc 1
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
	.set gemm.num_vgpr, 170
	.set gemm.num_agpr, 32
	.set gemm.numbered_sgpr, 24
	.set gemm.num_named_barrier, 0
	.set gemm.private_seg_size, 0
	.set gemm.uses_vcc, 1
	.set gemm.uses_flat_scratch, 0
	.set gemm.has_dyn_sized_stack, 0
	.set gemm.has_recursion, 0
	.set gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 6360
; TotalNumSgprs: 30
; NumVgprs: 170
; NumAgprs: 32
; TotalNumVgprs: 204
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 3
; VGPRBlocks: 25
; NumSGPRsForWavesPerEU: 30
; NumVGPRsForWavesPerEU: 204
; AccumOffset: 172
; Occupancy: 2
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 42
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.text
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     32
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
      - .offset:         32
        .size:           4
        .value_kind:     by_value
      - .address_space:  global
        .offset:         40
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         48
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 56
    .max_flat_workgroup_size: 256
    .name:           gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     30
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     204
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
