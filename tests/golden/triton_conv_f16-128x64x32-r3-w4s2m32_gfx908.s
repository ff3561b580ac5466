	.amdgcn_target "amdgcn-amd-amdhsa--gfx908"
	.amdhsa_code_object_version 5
	.text
	.globl	conv                            ; -- Begin function conv
	.p2align	8
	.type	conv,@function
conv:                                   ; @conv
; %bb.0:
	s_load_dwordx4 s[36:39], s[4:5], 0x2c
	s_load_dwordx2 s[34:35], s[4:5], 0x20
	s_lshl_b32 s33, s6, 7
	v_lshrrev_b32_e32 v22, 2, v0
	s_bfe_i32 s1, s6, 0x10018
	s_waitcnt lgkmcnt(0)
	s_abs_i32 s0, s37
	v_cvt_f32_u32_e32 v1, s0
	s_sub_i32 s2, 0, s0
	v_or_b32_e32 v4, s33, v22
	v_add_u32_e32 v3, s1, v4
	v_rcp_iflag_f32_e32 v1, v1
	v_xor_b32_e32 v3, s1, v3
	v_or_b32_e32 v5, 64, v4
	v_add_u32_e32 v6, s1, v5
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	v_xor_b32_e32 v6, s1, v6
	s_ashr_i32 s3, s37, 31
	s_xor_b32 s1, s1, s3
	v_mul_lo_u32 v2, s2, v1
	s_abs_i32 s2, s36
	v_cvt_f32_u32_e32 v7, s2
	s_sub_i32 s3, 0, s2
	v_mul_hi_u32 v2, v1, v2
	s_load_dwordx8 s[20:27], s[4:5], 0x0
	v_rcp_iflag_f32_e32 v7, v7
	s_mul_i32 s6, s7, 0x240
	v_add_u32_e32 v1, v1, v2
	v_mul_hi_u32 v2, v3, v1
	v_mul_hi_u32 v1, v6, v1
	v_mul_f32_e32 v7, 0x4f7ffffe, v7
	v_cvt_u32_f32_e32 v7, v7
	v_mul_lo_u32 v8, v2, s0
	v_add_u32_e32 v9, 1, v2
	s_mul_i32 s8, s35, s6
	v_bfrev_b32_e32 v20, 1
	v_sub_u32_e32 v3, v3, v8
	v_cmp_le_u32_e32 vcc, s0, v3
	v_subrev_u32_e32 v8, s0, v3
	v_cndmask_b32_e32 v3, v3, v8, vcc
	v_cndmask_b32_e32 v2, v2, v9, vcc
	v_cmp_le_u32_e32 vcc, s0, v3
	v_mul_lo_u32 v3, v1, s0
	v_add_u32_e32 v8, 1, v2
	v_cndmask_b32_e32 v2, v2, v8, vcc
	v_mul_lo_u32 v8, s3, v7
	v_sub_u32_e32 v3, v6, v3
	v_add_u32_e32 v6, 1, v1
	v_cmp_le_u32_e32 vcc, s0, v3
	v_cndmask_b32_e32 v1, v1, v6, vcc
	v_subrev_u32_e32 v6, s0, v3
	v_cndmask_b32_e32 v3, v3, v6, vcc
	v_mul_hi_u32 v6, v7, v8
	v_xor_b32_e32 v2, s1, v2
	v_subrev_u32_e32 v2, s1, v2
	v_sub_u32_e32 v9, 0, v2
	v_max_i32_e32 v9, v2, v9
	v_add_u32_e32 v6, v7, v6
	v_mul_hi_u32 v7, v9, v6
	v_add_u32_e32 v8, 1, v1
	v_cmp_le_u32_e32 vcc, s0, v3
	v_cndmask_b32_e32 v1, v1, v8, vcc
	v_mul_lo_u32 v3, v7, s2
	v_xor_b32_e32 v1, s1, v1
	v_subrev_u32_e32 v1, s1, v1
	v_sub_u32_e32 v10, 0, v1
	v_sub_u32_e32 v3, v9, v3
	v_max_i32_e32 v10, v1, v10
	v_add_u32_e32 v9, 1, v7
	v_cmp_le_u32_e32 vcc, s2, v3
	v_mul_hi_u32 v6, v10, v6
	v_cndmask_b32_e32 v7, v7, v9, vcc
	v_subrev_u32_e32 v9, s2, v3
	v_cndmask_b32_e32 v3, v3, v9, vcc
	v_add_u32_e32 v9, 1, v7
	v_cmp_le_u32_e32 vcc, s2, v3
	v_cndmask_b32_e32 v3, v7, v9, vcc
	v_mul_lo_u32 v7, v6, s2
	v_ashrrev_i32_e32 v8, 31, v2
	s_ashr_i32 s0, s36, 31
	v_add_u32_e32 v9, 1, v6
	v_sub_u32_e32 v7, v10, v7
	v_cmp_le_u32_e32 vcc, s2, v7
	v_xor_b32_e32 v8, s0, v8
	v_cndmask_b32_e32 v6, v6, v9, vcc
	v_subrev_u32_e32 v9, s2, v7
	v_xor_b32_e32 v3, v3, v8
	v_cndmask_b32_e32 v7, v7, v9, vcc
	v_sub_u32_e32 v8, v3, v8
	v_ashrrev_i32_e32 v3, 31, v1
	v_add_u32_e32 v9, 1, v6
	v_cmp_le_u32_e32 vcc, s2, v7
	v_xor_b32_e32 v3, s0, v3
	v_cndmask_b32_e32 v6, v6, v9, vcc
	v_xor_b32_e32 v6, v6, v3
	v_sub_u32_e32 v6, v6, v3
	v_mul_lo_u32 v3, v8, s36
	v_mul_lo_u32 v7, v6, s36
	v_mul_lo_u32 v27, v2, s37
	v_mul_lo_u32 v28, v1, s37
	v_sub_u32_e32 v3, v2, v3
	v_sub_u32_e32 v7, v1, v7
	v_mul_lo_u32 v1, v3, s38
	v_sub_u32_e32 v3, v4, v27
	v_mul_lo_u32 v3, v3, s38
	s_waitcnt lgkmcnt(0)
	v_cmp_gt_i32_e64 s[0:1], s26, v4
	v_mul_u32_u24_e32 v4, 9, v22
	v_mul_lo_u32 v2, v7, s38
	v_sub_u32_e32 v7, v5, v28
	v_mul_lo_u32 v17, v4, s35
	v_mul_lo_u32 v7, v7, s38
	v_subrev_u32_e32 v15, s39, v3
	v_lshlrev_b32_e32 v3, 3, v0
	v_and_b32_e32 v3, 24, v3
	v_subrev_u32_e32 v1, s39, v1
	v_add_u32_e32 v29, v17, v3
	v_subrev_u32_e32 v2, s39, v2
	v_subrev_u32_e32 v16, s39, v7
	s_cmp_gt_i32 s35, 31
	v_add_lshl_u32 v7, v29, s8, 1
	v_cmp_gt_i32_e64 s[8:9], s27, v1
	v_or_b32_e32 v4, v15, v1
	v_cmp_gt_i32_e64 s[16:17], s34, v15
	s_cselect_b64 vcc, -1, 0
	v_cmp_gt_i32_e64 s[10:11], s27, v2
	v_cmp_lt_i32_e64 s[12:13], -1, v4
	v_or_b32_e32 v4, v16, v2
	v_cmp_gt_i32_e64 s[18:19], s34, v16
	s_and_b64 s[16:17], s[16:17], s[8:9]
	v_cmp_gt_i32_e64 s[2:3], s26, v5
	v_cmp_lt_i32_e64 s[14:15], -1, v4
	s_and_b64 s[12:13], s[16:17], s[12:13]
	s_and_b64 s[16:17], s[18:19], s[10:11]
	v_mad_u64_u32 v[4:5], s[18:19], v8, s27, v[1:2]
	s_and_b64 s[14:15], s[16:17], s[14:15]
	v_mad_u64_u32 v[5:6], s[16:17], v6, s27, v[2:3]
	v_mul_lo_u32 v4, v4, s34
	v_cndmask_b32_e32 v13, v20, v7, vcc
	v_mul_lo_u32 v5, v5, s34
	s_and_b64 s[12:13], s[0:1], s[12:13]
	v_add_u32_e32 v6, v4, v15
	v_mad_u64_u32 v[8:9], s[16:17], v6, s35, v[3:4]
	v_add_u32_e32 v6, v5, v16
	v_mad_u64_u32 v[6:7], s[16:17], v6, s35, v[3:4]
	s_and_b64 s[14:15], s[2:3], s[14:15]
	v_lshlrev_b32_e32 v7, 1, v8
	s_and_b64 s[12:13], vcc, s[12:13]
	s_mov_b64 s[28:29], s[22:23]
	s_and_b32 s21, s21, 0xffff
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	v_cndmask_b32_e64 v7, v20, v7, s[12:13]
	v_lshlrev_b32_e32 v9, 1, v6
	s_and_b64 s[12:13], vcc, s[14:15]
	v_cndmask_b32_e64 v14, v20, v9, s[12:13]
	buffer_load_dwordx4 v[9:12], v7, s[20:23], 0 offen
	buffer_load_dwordx4 v[23:26], v14, s[20:23], 0 offen
	s_and_b32 s29, s29, 0xffff
	s_mov_b32 s30, s22
	s_mov_b32 s31, s23
	buffer_load_dwordx4 v[30:33], v13, s[28:31], 0 offen
	v_lshlrev_b32_e32 v7, 4, v0
	v_and_b32_e32 v13, 56, v0
	v_xor_b32_e32 v7, v7, v13
	v_add_u32_e32 v18, 0, v7
	v_xor_b32_e32 v7, 8, v7
	v_add_u32_e32 v19, 0, v7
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
	v_and_b32_e32 v7, 31, v0
	s_cmp_lt_i32 s35, 32
	v_lshlrev_b32_e32 v13, 2, v0
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v18, v[9:10], v[23:24] offset1:8
	ds_write2st64_b64 v19, v[11:12], v[25:26] offset1:8
	s_waitcnt vmcnt(0)
	ds_write_b64 v18, v[30:31] offset:8192
	ds_write_b64 v19, v[32:33] offset:8192
	v_and_b32_e32 v10, 32, v0
	v_and_b32_e32 v11, 64, v0
	v_and_b32_e32 v9, 0x80, v0
	v_lshlrev_b32_e32 v0, 6, v7
	v_lshrrev_b32_e32 v12, 2, v10
	v_lshlrev_b32_e32 v14, 5, v11
	s_cbranch_scc1 .LBB0_4
; %bb.1:                                ; %.lr.ph
	s_ashr_i32 s12, s35, 31
	s_lshr_b32 s12, s12, 27
	s_add_i32 s12, s35, s12
	s_ashr_i32 s40, s12, 5
	s_mul_i32 s12, s40, 9
	s_max_u32 s42, s12, 2
	s_and_b32 s12, s35, 0x7fffffe0
	s_cmp_eq_u32 s12, 32
	s_cselect_b64 s[12:13], -1, 0
	v_addc_co_u32_e64 v30, s[14:15], 0, v15, s[12:13]
	v_cndmask_b32_e64 v48, 0, 1, s[12:13]
	s_and_b64 s[14:15], s[12:13], exec
	v_addc_co_u32_e64 v31, s[12:13], 0, v16, s[12:13]
	v_or_b32_e32 v32, v30, v1
	v_cmp_lt_i32_e64 s[12:13], -1, v32
	v_cmp_gt_i32_e64 s[16:17], s34, v30
	s_cselect_b32 s30, 0, 32
	s_cselect_b32 s31, s35, 0
	v_or_b32_e32 v51, v31, v2
	s_and_b64 s[12:13], s[12:13], s[16:17]
	v_cmp_lt_i32_e64 s[14:15], -1, v51
	v_cmp_gt_i32_e64 s[18:19], s34, v31
	s_and_b64 s[8:9], s[12:13], s[8:9]
	s_add_i32 s31, s31, s30
	s_and_b64 s[12:13], s[14:15], s[18:19]
	v_add_lshl_u32 v8, s31, v8, 1
	s_and_b64 s[8:9], s[0:1], s[8:9]
	s_and_b64 s[10:11], s[12:13], s[10:11]
	v_cndmask_b32_e64 v49, v20, v8, s[8:9]
	v_add_lshl_u32 v6, s31, v6, 1
	s_and_b64 s[8:9], s[2:3], s[10:11]
	v_cndmask_b32_e64 v58, v20, v6, s[8:9]
	buffer_load_dwordx4 v[54:57], v49, s[20:23], 0 offen
	buffer_load_dwordx4 v[34:37], v58, s[20:23], 0 offen
	v_and_b32_e32 v21, 56, v13
	v_or_b32_e32 v23, v0, v21
	v_xor_b32_e32 v50, v21, v12
	v_or3_b32 v52, v50, v14, v0
	v_xor_b32_e32 v53, v23, v12
	v_xor_b32_e32 v23, 16, v52
	v_lshl_or_b32 v26, v9, 4, v53
	v_add_u32_e32 v8, 0, v23
	v_add_u32_e32 v6, 0, v52
	v_add_u32_e32 v23, 0, v26
	v_xor_b32_e32 v24, 32, v52
	v_accvgpr_write_b32 a0, 0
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
	v_add_u32_e32 v20, 0, v24
	v_xor_b32_e32 v24, 16, v26
	v_add_u32_e32 v24, 0, v24
	v_xor_b32_e32 v25, 48, v52
	v_add_u32_e32 v21, 0, v25
	v_xor_b32_e32 v25, 32, v26
	v_add_u32_e32 v25, 0, v25
	v_or_b32_e32 v59, s6, v48
	v_mul_lo_u32 v62, v59, s35
	v_add_u32_e32 v63, s30, v62
	s_mov_b32 s31, s23
	v_add_lshl_u32 v29, v63, v29, 1
	s_mov_b32 s30, s22
	v_xor_b32_e32 v26, 48, v26
	v_add_u32_e32 v26, 0, v26
	s_cmp_eq_u32 s42, 2
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_barrier
	ds_read_b64 v[60:61], v6 offset:8192
	ds_read2st64_b64 v[38:41], v23 offset1:8
	ds_read_b64 v[42:43], v8 offset:8192
	ds_read_b64 v[44:45], v20 offset:8192
	ds_read_b64 v[46:47], v21 offset:8192
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8f16 a[16:31], v[60:61], v[38:39], a[0:15]
	v_mfma_f32_32x32x8f16 a[0:15], v[60:61], v[40:41], a[0:15]
	ds_read2st64_b64 v[38:41], v24 offset1:8
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[42:43], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[42:43], v[40:41], a[0:15]
	ds_read2st64_b64 v[38:41], v25 offset1:8
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[44:45], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[44:45], v[40:41], a[0:15]
	buffer_load_dwordx4 v[42:45], v29, s[28:31], 0 offen
	ds_read2st64_b64 v[38:41], v26 offset1:8
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[46:47], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[46:47], v[40:41], a[0:15]
	s_waitcnt vmcnt(0)
	s_barrier
	ds_write2st64_b64 v18, v[54:55], v[34:35] offset1:8
	ds_write_b64 v18, v[42:43] offset:8192
	ds_write2st64_b64 v19, v[56:57], v[36:37] offset1:8
	ds_write_b64 v19, v[44:45] offset:8192
	s_waitcnt lgkmcnt(1)
	s_nop 2
	s_cbranch_scc1 .LBB0_4
; %bb.2:                                ; %.peel.next
	v_cvt_f32_u32_e32 v29, s40
	v_add_u32_e32 v22, s33, v22
	v_sub_u32_e32 v28, v22, v28
	v_sub_u32_e32 v22, v22, v27
	v_rcp_iflag_f32_e32 v29, v29
	s_sub_i32 s10, 0, s40
	s_mov_b32 s19, 0
	s_lshl_b32 s41, s40, 5
	v_mul_f32_e32 v27, 0x4f7ffffe, v29
	v_cvt_u32_f32_e32 v29, v27
	v_add_u32_e32 v27, 64, v28
	v_mad_u64_u32 v[27:28], s[8:9], s38, v27, v[5:6]
	v_readfirstlane_b32 s8, v29
	s_mul_i32 s10, s10, s8
	s_mul_hi_u32 s9, s8, s10
	s_add_i32 s18, s8, s9
	v_mad_u64_u32 v[28:29], s[8:9], s38, v22, v[4:5]
	v_or_b32_e32 v3, 64, v3
	v_subrev_u32_e32 v4, s39, v27
	s_add_i32 s38, s34, -3
	v_subrev_u32_e32 v5, s39, v28
	s_lshl_b64 s[36:37], s[18:19], 1
	s_add_i32 s19, s42, -2
	s_mov_b32 s39, 2
	v_bfrev_b32_e32 v22, 1
.Lweave0_0_enter:                                ; =>This Inner Loop Header: Depth=1
	s_not_b32 s32, s37
	s_mul_i32 s94, s40, s37
	s_mul_i32 s32, s40, s32
	s_add_i32 s95, s37, 1
	s_sub_i32 s94, s39, s94
	s_add_i32 s32, s39, s32
	s_cmp_ge_u32 s94, s40
	s_cselect_b32 s95, s95, s37
	s_cselect_b32 s32, s32, s94
	s_add_i32 s94, s95, 1
	s_cmp_ge_u32 s32, s40
	s_cselect_b32 s32, s94, s95
	s_mul_hi_u32 s94, s32, 0xaaaaaaab
	s_lshr_b32 s94, s94, 1
	s_mul_i32 s95, s94, 3
	s_sub_i32 s95, s32, s95
	s_mul_i32 s92, s38, s94
	v_add_u32_e32 v47, s94, v2
	v_add_u32_e32 v48, s95, v16
	s_add_i32 s92, s92, s32
	v_add_u32_e32 v49, s94, v1
	v_add_u32_e32 v50, s95, v15
	v_cmp_gt_i32_e64 s[8:9], s27, v47
	v_or_b32_e32 v47, v48, v47
	v_cmp_gt_i32_e64 s[10:11], s34, v48
	v_add_u32_e32 v39, s92, v5
	v_cmp_gt_i32_e64 s[12:13], s27, v49
	v_or_b32_e32 v40, v50, v49
	v_cmp_gt_i32_e64 s[14:15], s34, v50
	v_cmp_lt_i32_e64 s[16:17], -1, v47
	v_add_u32_e32 v57, s92, v4
	v_mul_lo_u32 v39, s35, v39
	s_and_b64 s[8:9], s[8:9], s[10:11]
	s_mul_i32 s94, s41, s32
	s_and_b64 s[10:11], s[12:13], s[14:15]
	v_cmp_lt_i32_e64 s[12:13], -1, v40
	v_mul_lo_u32 v40, s35, v57
	s_and_b64 s[8:9], s[8:9], s[16:17]
	s_and_b64 s[10:11], s[10:11], s[12:13]
	v_subrev_u32_e32 v39, s94, v39
	s_and_b64 s[8:9], s[2:3], s[8:9]
	v_subrev_u32_e32 v40, s94, v40
	s_and_b64 s[10:11], s[0:1], s[10:11]
	v_add_lshl_u32 v57, v3, v39, 1
	v_add_lshl_u32 v58, v3, v40, 1
	s_add_i32 s32, s32, s6
	v_cndmask_b32_e64 v43, v22, v57, s[10:11]
	v_cndmask_b32_e64 v44, v22, v58, s[8:9]
	s_mul_i32 s32, s32, s35
	s_sub_i32 s32, s32, s94
	v_add_u32_e32 v57, v17, v3
	s_mov_b32 s30, s22
	s_mov_b32 s31, s23
	v_add_lshl_u32 v57, v57, s32, 1
	s_add_u32 s36, s36, s18
	s_addc_u32 s37, s37, 0
	s_add_i32 s39, s39, 1
	s_add_i32 s19, s19, -1
	s_cmp_lg_u32 s19, 0
	buffer_load_dwordx4 v[27:30], v43, s[20:23], 0 offen
	buffer_load_dwordx4 v[35:38], v44, s[20:23], 0 offen
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_barrier
	buffer_load_dwordx4 v[31:34], v57, s[28:31], 0 offen
	s_cbranch_scc0 .Lweave0_1_exit
.LBB0_3:
	ds_read_b64 v[51:52], v6 offset:8192
	s_not_b32 s32, s37
	s_mul_i32 s94, s40, s37
	s_mul_i32 s32, s40, s32
	ds_read2st64_b64 v[39:42], v23 offset1:8
	s_add_i32 s95, s37, 1
	s_sub_i32 s94, s39, s94
	s_add_i32 s32, s39, s32
	s_cmp_ge_u32 s94, s40
	s_cselect_b32 s95, s95, s37
	s_cselect_b32 s32, s32, s94
	s_add_i32 s94, s95, 1
	ds_read_b64 v[53:54], v8 offset:8192
	s_cmp_ge_u32 s32, s40
	s_cselect_b32 s32, s94, s95
	s_mul_hi_u32 s94, s32, 0xaaaaaaab
	ds_read2st64_b64 v[43:46], v24 offset1:8
	s_lshr_b32 s94, s94, 1
	s_mul_i32 s95, s94, 3
	s_sub_i32 s95, s32, s95
	s_mul_i32 s92, s38, s94
	v_add_u32_e32 v47, s94, v2
	v_add_u32_e32 v48, s95, v16
	s_add_i32 s92, s92, s32
	v_add_u32_e32 v49, s94, v1
	v_add_u32_e32 v50, s95, v15
	v_cmp_gt_i32_e64 s[8:9], s27, v47
	v_or_b32_e32 v47, v48, v47
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[16:31], v[51:52], v[39:40], a[16:31]
	ds_read_b64 v[55:56], v20 offset:8192
	v_cmp_gt_i32_e64 s[10:11], s34, v48
	v_add_u32_e32 v39, s92, v5
	v_cmp_gt_i32_e64 s[12:13], s27, v49
	v_or_b32_e32 v40, v50, v49
	v_cmp_gt_i32_e64 s[14:15], s34, v50
	v_cmp_lt_i32_e64 s[16:17], -1, v47
	v_add_u32_e32 v57, s92, v4
	v_mul_lo_u32 v39, s35, v39
	s_and_b64 s[8:9], s[8:9], s[10:11]
	ds_read2st64_b64 v[47:50], v25 offset1:8
	s_mul_i32 s94, s41, s32
	v_mfma_f32_32x32x8f16 a[0:15], v[51:52], v[41:42], a[0:15]
	s_and_b64 s[10:11], s[12:13], s[14:15]
	v_cmp_lt_i32_e64 s[12:13], -1, v40
	v_add_u32_e32 v3, 32, v3
	v_mul_lo_u32 v40, s35, v57
	ds_read_b64 v[51:52], v21 offset:8192
	s_and_b64 s[8:9], s[8:9], s[16:17]
	s_and_b64 s[10:11], s[10:11], s[12:13]
	v_subrev_u32_e32 v39, s94, v39
	s_and_b64 s[8:9], s[2:3], s[8:9]
	v_subrev_u32_e32 v40, s94, v40
	s_and_b64 s[10:11], s[0:1], s[10:11]
	v_add_lshl_u32 v57, v3, v39, 1
	v_add_lshl_u32 v58, v3, v40, 1
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8f16 a[16:31], v[53:54], v[43:44], a[16:31]
	s_add_i32 s32, s32, s6
	ds_read2st64_b64 v[39:42], v26 offset1:8
	v_cndmask_b32_e64 v43, v22, v57, s[10:11]
	v_cndmask_b32_e64 v44, v22, v58, s[8:9]
	s_mul_i32 s32, s32, s35
	s_sub_i32 s32, s32, s94
	v_add_u32_e32 v57, v17, v3
	s_mov_b32 s30, s22
	s_mov_b32 s31, s23
	v_add_lshl_u32 v57, v57, s32, 1
	s_add_u32 s36, s36, s18
	s_addc_u32 s37, s37, 0
	s_add_i32 s39, s39, 1
	s_add_i32 s19, s19, -1
	s_cmp_lg_u32 s19, 0
	v_mfma_f32_32x32x8f16 a[0:15], v[53:54], v[45:46], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[16:31], v[55:56], v[47:48], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[55:56], v[49:50], a[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[51:52], v[39:40], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[51:52], v[41:42], a[0:15]
	s_waitcnt vmcnt(0)
	s_barrier
	ds_write2st64_b64 v18, v[27:28], v[35:36] offset1:8
	ds_write2st64_b64 v19, v[29:30], v[37:38] offset1:8
	buffer_load_dwordx4 v[27:30], v43, s[20:23], 0 offen
	ds_write_b64 v18, v[31:32] offset:8192
	ds_write_b64 v19, v[33:34] offset:8192
	buffer_load_dwordx4 v[35:38], v44, s[20:23], 0 offen
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_barrier
	buffer_load_dwordx4 v[31:34], v57, s[28:31], 0 offen
	s_cbranch_scc1 .LBB0_3
	ds_read_b64 v[51:52], v6 offset:8192
	ds_read2st64_b64 v[39:42], v23 offset1:8
	ds_read_b64 v[53:54], v8 offset:8192
	ds_read2st64_b64 v[43:46], v24 offset1:8
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[16:31], v[51:52], v[39:40], a[16:31]
	ds_read_b64 v[55:56], v20 offset:8192
	ds_read2st64_b64 v[47:50], v25 offset1:8
	v_mfma_f32_32x32x8f16 a[0:15], v[51:52], v[41:42], a[0:15]
	v_add_u32_e32 v3, 32, v3
	ds_read_b64 v[51:52], v21 offset:8192
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8f16 a[16:31], v[53:54], v[43:44], a[16:31]
	ds_read2st64_b64 v[39:42], v26 offset1:8
	v_mfma_f32_32x32x8f16 a[0:15], v[53:54], v[45:46], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[16:31], v[55:56], v[47:48], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[55:56], v[49:50], a[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[51:52], v[39:40], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[51:52], v[41:42], a[0:15]
	s_waitcnt vmcnt(0)
	s_barrier
	ds_write2st64_b64 v18, v[27:28], v[35:36] offset1:8
	ds_write2st64_b64 v19, v[29:30], v[37:38] offset1:8
	ds_write_b64 v18, v[31:32] offset:8192
	ds_write_b64 v19, v[33:34] offset:8192
	s_nop 0
	s_branch .LBB0_4
.Lweave0_1_exit:
	ds_read_b64 v[51:52], v6 offset:8192
	ds_read2st64_b64 v[39:42], v23 offset1:8
	ds_read_b64 v[53:54], v8 offset:8192
	ds_read2st64_b64 v[43:46], v24 offset1:8
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[16:31], v[51:52], v[39:40], a[16:31]
	ds_read_b64 v[55:56], v20 offset:8192
	ds_read2st64_b64 v[47:50], v25 offset1:8
	v_mfma_f32_32x32x8f16 a[0:15], v[51:52], v[41:42], a[0:15]
	v_add_u32_e32 v3, 32, v3
	ds_read_b64 v[51:52], v21 offset:8192
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8f16 a[16:31], v[53:54], v[43:44], a[16:31]
	ds_read2st64_b64 v[39:42], v26 offset1:8
	v_mfma_f32_32x32x8f16 a[0:15], v[53:54], v[45:46], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[16:31], v[55:56], v[47:48], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[55:56], v[49:50], a[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[51:52], v[39:40], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[51:52], v[41:42], a[0:15]
	s_waitcnt vmcnt(0)
	s_barrier
	ds_write2st64_b64 v18, v[27:28], v[35:36] offset1:8
	ds_write2st64_b64 v19, v[29:30], v[37:38] offset1:8
	ds_write_b64 v18, v[31:32] offset:8192
	ds_write_b64 v19, v[33:34] offset:8192
	s_nop 0
.LBB0_4:                                ; %._crit_edge
	s_load_dword s0, s[4:5], 0x28
	s_andn2_b64 vcc, exec, vcc
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_vccnz .LBB0_6
; %bb.5:
	v_and_b32_e32 v1, 56, v13
	v_xor_b32_e32 v2, v1, v12
	v_or3_b32 v6, v2, v14, v0
	v_add_u32_e32 v2, 0, v6
	ds_read_b64 v[4:5], v2 offset:8192
	v_or_b32_e32 v0, v0, v1
	v_xor_b32_e32 v0, v0, v12
	v_lshl_or_b32 v8, v9, 4, v0
	s_nop 3
	v_accvgpr_read_b32 v15, a0
	v_accvgpr_read_b32 v31, a16
	v_add_u32_e32 v0, 0, v8
	v_accvgpr_read_b32 v30, a15
	v_accvgpr_read_b32 v29, a14
	v_accvgpr_read_b32 v28, a13
	v_accvgpr_read_b32 v27, a12
	v_accvgpr_read_b32 v26, a11
	v_accvgpr_read_b32 v25, a10
	v_accvgpr_read_b32 v24, a9
	v_accvgpr_read_b32 v23, a8
	v_accvgpr_read_b32 v22, a7
	v_accvgpr_read_b32 v21, a6
	v_accvgpr_read_b32 v20, a5
	v_accvgpr_read_b32 v19, a4
	v_accvgpr_read_b32 v18, a3
	v_accvgpr_read_b32 v17, a2
	v_accvgpr_read_b32 v16, a1
	v_accvgpr_read_b32 v46, a31
	v_accvgpr_read_b32 v45, a30
	v_accvgpr_read_b32 v44, a29
	v_accvgpr_read_b32 v43, a28
	v_accvgpr_read_b32 v42, a27
	v_accvgpr_read_b32 v41, a26
	v_accvgpr_read_b32 v40, a25
	v_accvgpr_read_b32 v39, a24
	v_accvgpr_read_b32 v38, a23
	v_accvgpr_read_b32 v37, a22
	v_accvgpr_read_b32 v36, a21
	v_accvgpr_read_b32 v35, a20
	v_accvgpr_read_b32 v34, a19
	v_accvgpr_read_b32 v33, a18
	v_accvgpr_read_b32 v32, a17
	ds_read2st64_b64 v[0:3], v0 offset1:8
	v_accvgpr_write_b32 a16, v31
	v_accvgpr_write_b32 a0, v15
	v_accvgpr_write_b32 a17, v32
	v_accvgpr_write_b32 a18, v33
	v_accvgpr_write_b32 a19, v34
	v_accvgpr_write_b32 a20, v35
	v_accvgpr_write_b32 a21, v36
	v_accvgpr_write_b32 a22, v37
	v_accvgpr_write_b32 a23, v38
	v_accvgpr_write_b32 a24, v39
	v_accvgpr_write_b32 a25, v40
	v_accvgpr_write_b32 a26, v41
	v_accvgpr_write_b32 a27, v42
	v_accvgpr_write_b32 a28, v43
	v_accvgpr_write_b32 a29, v44
	v_accvgpr_write_b32 a30, v45
	v_accvgpr_write_b32 a31, v46
	v_accvgpr_write_b32 a1, v16
	v_accvgpr_write_b32 a2, v17
	v_accvgpr_write_b32 a3, v18
	v_accvgpr_write_b32 a4, v19
	v_accvgpr_write_b32 a5, v20
	v_accvgpr_write_b32 a6, v21
	v_accvgpr_write_b32 a7, v22
	v_accvgpr_write_b32 a8, v23
	v_accvgpr_write_b32 a9, v24
	v_accvgpr_write_b32 a10, v25
	v_accvgpr_write_b32 a11, v26
	v_accvgpr_write_b32 a12, v27
	v_accvgpr_write_b32 a13, v28
	v_accvgpr_write_b32 a14, v29
	v_accvgpr_write_b32 a15, v30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[4:5], v[0:1], a[16:31]
	v_xad_u32 v0, v6, 16, 0
	ds_read_b64 v[0:1], v0 offset:8192
	v_xad_u32 v12, v8, 16, 0
	ds_read2st64_b64 v[31:34], v12 offset1:8
	v_xad_u32 v12, v6, 32, 0
	ds_read_b64 v[12:13], v12 offset:8192
	v_xad_u32 v14, v8, 32, 0
	ds_read2st64_b64 v[35:38], v14 offset1:8
	v_xad_u32 v6, v6, 48, 0
	v_mfma_f32_32x32x8f16 a[0:15], v[4:5], v[2:3], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[16:31], v[0:1], v[31:32], a[16:31]
	ds_read_b64 v[31:32], v6 offset:8192
	v_xad_u32 v6, v8, 48, 0
	ds_read2st64_b64 v[39:42], v6 offset1:8
	v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[33:34], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[16:31], v[12:13], v[35:36], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[12:13], v[37:38], a[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[31:32], v[39:40], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[31:32], v[41:42], a[0:15]
.LBB0_6:                                ; %._crit_edge._crit_edge
	v_lshrrev_b32_e32 v9, 2, v9
	v_or_b32_e32 v7, v9, v7
	v_or_b32_e32 v9, s33, v7
	s_lshl_b32 s1, s7, 6
	s_mul_i32 s2, s0, s33
	v_mul_lo_u32 v7, s0, v7
	s_add_i32 s1, s2, s1
	s_lshl_b32 s0, s0, 6
	v_add_u32_e32 v39, s1, v7
	v_lshrrev_b32_e32 v10, 3, v10
	v_lshrrev_b32_e32 v11, 1, v11
	s_add_i32 s1, s1, s0
	v_or_b32_e32 v10, v10, v11
	v_add_u32_e32 v7, s1, v7
	v_or_b32_e32 v38, 64, v9
	v_cmp_gt_i32_e32 vcc, s26, v9
	s_nop 0
	v_accvgpr_read_b32 v1, a17
	v_or_b32_e32 v11, 24, v10
	v_or_b32_e32 v36, 16, v10
	v_or_b32_e32 v37, 8, v10
	v_add_lshl_u32 v40, v39, v10, 1
	v_add_lshl_u32 v9, v7, v10, 1
	v_accvgpr_read_b32 v2, a18
	v_cvt_f16_f32_e32 v10, v1
	v_accvgpr_read_b32 v3, a19
	v_cvt_f16_f32_e32 v1, v2
	v_cvt_f16_f32_e32 v2, v3
	v_accvgpr_read_b32 v4, a20
	v_accvgpr_read_b32 v5, a21
	v_cvt_f16_f32_e32 v3, v4
	v_accvgpr_read_b32 v6, a22
	v_cvt_f16_f32_e32 v4, v5
	v_accvgpr_read_b32 v8, a23
	v_cvt_f16_f32_e32 v5, v6
	v_cvt_f16_f32_e32 v6, v8
	v_accvgpr_read_b32 v12, a24
	v_accvgpr_read_b32 v13, a25
	v_cvt_f16_f32_e32 v8, v12
	v_accvgpr_read_b32 v14, a26
	v_cvt_f16_f32_e32 v12, v13
	v_accvgpr_read_b32 v0, a16
	v_accvgpr_read_b32 v15, a27
	v_cvt_f16_f32_e32 v13, v14
	v_cvt_f16_f32_e32 v0, v0
	v_bfrev_b32_e32 v41, 1
	v_cmp_gt_i32_e64 s[0:1], s26, v38
	v_cvt_f16_f32_e32 v14, v15
	v_pack_b32_f16 v1, v1, v2
	v_accvgpr_read_b32 v16, a28
	s_and_b32 s25, s25, 0xffff
	s_mov_b32 s27, 0x27000
	s_mov_b32 s26, 0x7ffffffe
	v_pack_b32_f16 v0, v0, v10
	v_cndmask_b32_e32 v2, v41, v40, vcc
	v_accvgpr_read_b32 v17, a29
	v_cvt_f16_f32_e32 v15, v16
	v_accvgpr_read_b32 v18, a30
	buffer_store_dwordx2 v[0:1], v2, s[24:27], 0 offen
	v_cvt_f16_f32_e32 v16, v17
	v_accvgpr_read_b32 v19, a31
	v_add_lshl_u32 v2, v39, v37, 1
	v_cvt_f16_f32_e32 v17, v18
	v_accvgpr_read_b32 v20, a0
	v_cvt_f16_f32_e32 v18, v19
	v_pack_b32_f16 v1, v5, v6
	v_pack_b32_f16 v0, v3, v4
	v_cndmask_b32_e32 v2, v41, v2, vcc
	v_accvgpr_read_b32 v21, a1
	v_cvt_f16_f32_e32 v19, v20
	buffer_store_dwordx2 v[0:1], v2, s[24:27], 0 offen
	v_accvgpr_read_b32 v22, a2
	v_cvt_f16_f32_e32 v20, v21
	v_add_lshl_u32 v2, v39, v36, 1
	v_accvgpr_read_b32 v23, a3
	v_cvt_f16_f32_e32 v21, v22
	v_pack_b32_f16 v1, v13, v14
	v_pack_b32_f16 v0, v8, v12
	v_cndmask_b32_e32 v2, v41, v2, vcc
	v_cvt_f16_f32_e32 v22, v23
	v_accvgpr_read_b32 v24, a4
	buffer_store_dwordx2 v[0:1], v2, s[24:27], 0 offen
	v_accvgpr_read_b32 v25, a5
	v_cvt_f16_f32_e32 v23, v24
	v_add_lshl_u32 v2, v39, v11, 1
	v_accvgpr_read_b32 v26, a6
	v_cvt_f16_f32_e32 v24, v25
	v_pack_b32_f16 v1, v17, v18
	v_pack_b32_f16 v0, v15, v16
	v_cndmask_b32_e32 v2, v41, v2, vcc
	v_accvgpr_read_b32 v27, a7
	v_cvt_f16_f32_e32 v25, v26
	buffer_store_dwordx2 v[0:1], v2, s[24:27], 0 offen
	v_cvt_f16_f32_e32 v26, v27
	v_accvgpr_read_b32 v28, a8
	v_pack_b32_f16 v1, v21, v22
	v_pack_b32_f16 v0, v19, v20
	v_cndmask_b32_e64 v2, v41, v9, s[0:1]
	v_accvgpr_read_b32 v29, a9
	v_cvt_f16_f32_e32 v27, v28
	buffer_store_dwordx2 v[0:1], v2, s[24:27], 0 offen
	v_accvgpr_read_b32 v30, a10
	v_cvt_f16_f32_e32 v28, v29
	v_add_lshl_u32 v2, v7, v37, 1
	v_accvgpr_read_b32 v31, a11
	v_cvt_f16_f32_e32 v29, v30
	v_pack_b32_f16 v1, v25, v26
	v_pack_b32_f16 v0, v23, v24
	v_cndmask_b32_e64 v2, v41, v2, s[0:1]
	v_cvt_f16_f32_e32 v30, v31
	v_accvgpr_read_b32 v32, a12
	buffer_store_dwordx2 v[0:1], v2, s[24:27], 0 offen
	v_accvgpr_read_b32 v33, a13
	v_cvt_f16_f32_e32 v31, v32
	v_add_lshl_u32 v2, v7, v36, 1
	v_accvgpr_read_b32 v34, a14
	v_cvt_f16_f32_e32 v32, v33
	v_pack_b32_f16 v1, v29, v30
	v_pack_b32_f16 v0, v27, v28
	v_cndmask_b32_e64 v2, v41, v2, s[0:1]
	v_accvgpr_read_b32 v35, a15
	v_cvt_f16_f32_e32 v33, v34
	buffer_store_dwordx2 v[0:1], v2, s[24:27], 0 offen
	v_cvt_f16_f32_e32 v34, v35
	v_add_lshl_u32 v2, v7, v11, 1
	v_pack_b32_f16 v1, v33, v34
	v_pack_b32_f16 v0, v31, v32
	v_cndmask_b32_e64 v2, v41, v2, s[0:1]
	buffer_store_dwordx2 v[0:1], v2, s[24:27], 0 offen
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel conv
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 80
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
		.amdhsa_next_free_vgpr 64
		.amdhsa_next_free_sgpr 98
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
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
	.size	conv, .Lfunc_end0-conv
                                        ; -- End function
	.set conv.num_vgpr, 64
	.set conv.num_agpr, 32
	.set conv.numbered_sgpr, 96
	.set conv.num_named_barrier, 0
	.set conv.private_seg_size, 0
	.set conv.uses_vcc, 1
	.set conv.uses_flat_scratch, 0
	.set conv.has_dyn_sized_stack, 0
	.set conv.has_recursion, 0
	.set conv.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4076
; TotalNumSgprs: 102
; NumVgprs: 64
; NumAgprs: 32
; TotalNumVgprs: 64
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 15
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 64
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.section	.AMDGPU.csdata,"",@progbits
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
      - .offset:         36
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     by_value
      - .offset:         44
        .size:           4
        .value_kind:     by_value
      - .offset:         48
        .size:           4
        .value_kind:     by_value
      - .offset:         52
        .size:           4
        .value_kind:     by_value
      - .offset:         56
        .size:           4
        .value_kind:     by_value
      - .address_space:  global
        .offset:         64
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         72
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 80
    .max_flat_workgroup_size: 256
    .name:           conv
    .private_segment_fixed_size: 0
    .sgpr_count:     102
    .sgpr_spill_count: 0
    .symbol:         conv.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     64
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx908
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
