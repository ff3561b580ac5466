	.amdgcn_target "amdgcn-amd-amdhsa--gfx908"
	.amdhsa_code_object_version 5
	.text
	.globl	conv                            ; -- Begin function conv
	.p2align	8
	.type	conv,@function
conv:                                   ; @conv
; %bb.0:
	s_load_dwordx4 s[44:47], s[4:5], 0x2c
	s_load_dwordx8 s[20:27], s[4:5], 0x0
	s_lshl_b32 s33, s6, 7
	v_lshrrev_b32_e32 v49, 2, v0
	s_load_dwordx2 s[34:35], s[4:5], 0x20
	v_or_b32_e32 v11, s33, v49
	s_bfe_i32 s9, s6, 0x10018
	v_or_b32_e32 v21, 64, v11
	v_add_u32_e32 v3, s9, v11
	v_add_u32_e32 v6, s9, v21
	v_xor_b32_e32 v4, s9, v3
	v_xor_b32_e32 v12, s9, v6
	v_bfrev_b32_e32 v22, 1
	s_mul_i32 s6, s7, 0x240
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
	s_waitcnt lgkmcnt(0)
	s_abs_i32 s10, s45
	v_cvt_f32_u32_e32 v1, s10
	v_rcp_iflag_f32_e32 v1, v1
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v5, v1
	s_sub_i32 s0, 0, s10
	v_mul_lo_u32 v2, s0, v5
	s_abs_i32 s28, s44
	v_cvt_f32_u32_e32 v7, s28
	v_mul_hi_u32 v13, v5, v2
	v_rcp_iflag_f32_e32 v7, v7
	v_add_u32_e32 v14, v5, v13
	v_mul_hi_u32 v15, v4, v14
	v_mul_hi_u32 v16, v12, v14
	v_mul_f32_e32 v7, 0x4f7ffffe, v7
	v_cvt_u32_f32_e32 v17, v7
	s_sub_i32 s3, 0, s28
	v_mul_lo_u32 v18, v15, s10
	v_mul_lo_u32 v26, v16, s10
	v_mul_lo_u32 v29, s3, v17
	v_sub_u32_e32 v20, v4, v18
	v_sub_u32_e32 v30, v12, v26
	v_add_u32_e32 v19, 1, v15
	v_cmp_le_u32_e32 vcc, s10, v20
	v_subrev_u32_e32 v23, s10, v20
	v_add_u32_e32 v31, 1, v16
	v_cmp_le_u32_e64 s[2:3], s10, v30
	v_subrev_u32_e32 v33, s10, v30
	v_cndmask_b32_e32 v24, v20, v23, vcc
	v_cndmask_b32_e32 v25, v15, v19, vcc
	v_cndmask_b32_e64 v32, v16, v31, s[2:3]
	v_cndmask_b32_e64 v34, v30, v33, s[2:3]
	s_ashr_i32 s11, s45, 31
	v_cmp_le_u32_e32 vcc, s10, v24
	v_add_u32_e32 v27, 1, v25
	v_add_u32_e32 v41, 1, v32
	v_cmp_le_u32_e64 s[2:3], s10, v34
	s_xor_b32 s1, s9, s11
	v_cndmask_b32_e32 v28, v25, v27, vcc
	v_mul_hi_u32 v35, v17, v29
	v_cndmask_b32_e64 v42, v32, v41, s[2:3]
	v_xor_b32_e32 v36, s1, v28
	v_xor_b32_e32 v44, s1, v42
	v_subrev_u32_e32 v37, s1, v36
	v_subrev_u32_e32 v45, s1, v44
	v_sub_u32_e32 v9, 0, v37
	v_sub_u32_e32 v10, 0, v45
	v_max_i32_e32 v38, v37, v9
	v_add_u32_e32 v39, v17, v35
	v_max_i32_e32 v10, v45, v10
	v_mul_hi_u32 v40, v38, v39
	v_mul_hi_u32 v48, v10, v39
	v_mul_lo_u32 v43, v40, s28
	v_mul_lo_u32 v55, v48, s28
	v_sub_u32_e32 v46, v38, v43
	v_sub_u32_e32 v57, v10, v55
	v_add_u32_e32 v47, 1, v40
	v_cmp_le_u32_e32 vcc, s28, v46
	v_subrev_u32_e32 v51, s28, v46
	v_add_u32_e32 v56, 1, v48
	v_cmp_le_u32_e64 s[0:1], s28, v57
	v_subrev_u32_e32 v60, s28, v57
	v_cndmask_b32_e32 v50, v40, v47, vcc
	v_cndmask_b32_e32 v52, v46, v51, vcc
	v_cndmask_b32_e64 v59, v48, v56, s[0:1]
	v_cndmask_b32_e64 v62, v57, v60, s[0:1]
	v_add_u32_e32 v53, 1, v50
	v_cmp_le_u32_e64 s[2:3], s28, v52
	v_ashrrev_i32_e32 v8, 31, v37
	s_ashr_i32 s29, s44, 31
	v_ashrrev_i32_e32 v3, 31, v45
	v_add_u32_e32 v1, 1, v59
	v_cmp_le_u32_e32 vcc, s28, v62
	v_cndmask_b32_e64 v54, v50, v53, s[2:3]
	v_xor_b32_e32 v58, s29, v8
	v_xor_b32_e32 v3, s29, v3
	v_cndmask_b32_e32 v6, v59, v1, vcc
	v_xor_b32_e32 v61, v54, v58
	v_xor_b32_e32 v6, v6, v3
	v_sub_u32_e32 v63, v61, v58
	v_sub_u32_e32 v6, v6, v3
	v_mul_lo_u32 v13, v63, s44
	v_mul_lo_u32 v5, v6, s44
	v_mul_lo_u32 v27, v37, s45
	v_sub_u32_e32 v14, v37, v13
	v_sub_u32_e32 v18, v45, v5
	v_sub_u32_e32 v2, v11, v27
	v_mul_lo_u32 v20, v14, s46
	v_mul_lo_u32 v23, v2, s46
	v_mul_lo_u32 v24, v18, s46
	v_subrev_u32_e32 v1, s47, v20
	v_subrev_u32_e32 v2, s47, v24
	v_mad_u64_u32 v[30:31], s[18:19], v63, s27, v[1:2]
	v_lshlrev_b32_e32 v4, 3, v0
	v_and_b32_e32 v3, 24, v4
	v_mul_lo_u32 v4, v30, s34
	v_subrev_u32_e32 v15, s47, v23
	s_cmp_gt_i32 s35, 31
	v_add_u32_e32 v33, v4, v15
	v_cmp_gt_i32_e64 s[36:37], s27, v1
	v_or_b32_e32 v26, v15, v1
	v_cmp_gt_i32_e64 s[38:39], s34, v15
	s_cselect_b64 vcc, -1, 0
	v_mad_u64_u32 v[41:42], s[64:65], v33, s35, v[3:4]
	v_cmp_lt_i32_e64 s[40:41], -1, v26
	s_and_b64 s[50:51], s[38:39], s[36:37]
	v_cmp_gt_i32_e64 s[0:1], s26, v11
	s_and_b64 s[54:55], s[50:51], s[40:41]
	s_and_b64 s[62:63], s[0:1], s[54:55]
	v_lshlrev_b32_e32 v38, 1, v41
	s_and_b64 s[66:67], vcc, s[62:63]
	s_mov_b64 s[28:29], s[22:23]
	s_and_b32 s21, s21, 0xffff
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	v_cndmask_b32_e64 v32, v22, v38, s[66:67]
	buffer_load_dwordx4 v[50:53], v32, s[20:23], 0 offen
	v_mul_lo_u32 v28, v45, s45
	v_mad_u64_u32 v[35:36], s[60:61], v6, s27, v[2:3]
	v_sub_u32_e32 v7, v21, v28
	v_mul_lo_u32 v7, v7, s46
	v_mul_lo_u32 v5, v35, s34
	v_subrev_u32_e32 v16, s47, v7
	v_add_u32_e32 v9, v5, v16
	v_cmp_gt_i32_e64 s[48:49], s27, v2
	v_or_b32_e32 v12, v16, v2
	v_cmp_gt_i32_e64 s[42:43], s34, v16
	v_mad_u64_u32 v[43:44], s[16:17], v9, s35, v[3:4]
	v_cmp_lt_i32_e64 s[52:53], -1, v12
	s_and_b64 s[56:57], s[42:43], s[48:49]
	v_cmp_gt_i32_e64 s[2:3], s26, v21
	s_and_b64 s[58:59], s[56:57], s[52:53]
	s_and_b64 s[14:15], s[2:3], s[58:59]
	v_lshlrev_b32_e32 v39, 1, v43
	s_and_b64 s[12:13], vcc, s[14:15]
	v_cndmask_b32_e64 v40, v22, v39, s[12:13]
	buffer_load_dwordx4 v[54:57], v40, s[20:23], 0 offen
	v_mul_u32_u24_e32 v19, 9, v49
	v_mul_lo_u32 v17, v19, s35
	s_mul_i32 s31, s35, s6
	v_add_u32_e32 v29, v17, v3
	v_add_lshl_u32 v25, v29, s31, 1
	v_cndmask_b32_e32 v34, v22, v25, vcc
	s_and_b32 s29, s29, 0xffff
	s_mov_b32 s30, s22
	s_mov_b32 s31, s23
	buffer_load_dwordx4 v[58:61], v34, s[28:31], 0 offen
	s_cmp_lt_i32 s35, 32
	s_cbranch_scc1 .Lweave0w_0_exit
	s_ashr_i32 s32, s35, 31
	s_lshr_b32 s68, s32, 27
	s_add_i32 s69, s35, s68
	s_ashr_i32 s40, s69, 5
	s_mul_i32 s18, s40, 9
	s_max_u32 s42, s18, 2
	s_and_b32 s70, s35, 0x7fffffe0
	s_cmp_eq_u32 s70, 32
	s_cselect_b64 s[72:73], -1, 0
	v_addc_co_u32_e64 v47, s[74:75], 0, v15, s[72:73]
	s_and_b64 s[76:77], s[72:73], exec
	v_or_b32_e32 v8, v47, v1
	v_cmp_lt_i32_e64 s[80:81], -1, v8
	v_cmp_gt_i32_e64 s[82:83], s34, v47
	s_cselect_b32 s71, 0, 32
	s_cselect_b32 s88, s35, 0
	s_and_b64 s[90:91], s[80:81], s[82:83]
	s_and_b64 s[92:93], s[90:91], s[36:37]
	s_add_i32 s89, s88, s71
	v_add_lshl_u32 v45, s89, v41, 1
	s_and_b64 s[8:9], s[0:1], s[92:93]
	v_cndmask_b32_e64 v37, v22, v45, s[8:9]
	buffer_load_dwordx4 v[30:33], v37, s[20:23], 0 offen
	v_lshlrev_b32_e32 v7, 4, v0
	v_and_b32_e32 v10, 56, v0
	v_xor_b32_e32 v11, v7, v10
	v_add_u32_e32 v18, 0, v11
	v_xor_b32_e32 v14, 8, v11
	v_addc_co_u32_e64 v46, s[78:79], 0, v16, s[72:73]
	v_add_u32_e32 v19, 0, v14
	v_or_b32_e32 v62, v46, v2
	v_cmp_lt_i32_e64 s[84:85], -1, v62
	v_cmp_gt_i32_e64 s[86:87], s34, v46
	s_and_b64 s[94:95], s[84:85], s[86:87]
	s_and_b64 s[10:11], s[94:95], s[48:49]
	v_add_lshl_u32 v20, s89, v43, 1
	s_and_b64 s[44:45], s[2:3], s[10:11]
	v_cndmask_b32_e64 v63, v22, v20, s[44:45]
	v_cndmask_b32_e64 v48, 0, 1, s[72:73]
	v_or_b32_e32 v36, s6, v48
	v_mul_lo_u32 v35, v36, s35
	v_add_u32_e32 v34, s71, v35
	s_mov_b32 s31, s23
	s_mov_b32 s30, s22
	v_and_b32_e32 v7, 31, v0
	v_lshlrev_b32_e32 v13, 2, v0
	v_and_b32_e32 v10, 32, v0
	v_and_b32_e32 v11, 64, v0
	v_and_b32_e32 v9, 0x80, v0
	v_lshlrev_b32_e32 v0, 6, v7
	v_and_b32_e32 v26, 56, v13
	v_lshrrev_b32_e32 v12, 2, v10
	v_or_b32_e32 v23, v0, v26
	v_lshlrev_b32_e32 v14, 5, v11
	v_xor_b32_e32 v21, v26, v12
	v_xor_b32_e32 v23, v23, v12
	v_or3_b32 v21, v21, v14, v0
	v_lshl_or_b32 v26, v9, 4, v23
	v_xor_b32_e32 v24, 32, v21
	v_xor_b32_e32 v25, 48, v21
	v_add_u32_e32 v6, 0, v21
	v_xor_b32_e32 v23, 16, v21
	v_add_u32_e32 v20, 0, v24
	v_add_u32_e32 v21, 0, v25
	v_add_u32_e32 v8, 0, v23
	v_add_u32_e32 v23, 0, v26
	s_cmp_eq_u32 s42, 2
	s_cbranch_scc1 .Lweave0w_1_exit
	s_sub_i32 s50, 0, s40
	s_mov_b32 s19, 0
	s_mov_b32 s57, 2
	s_lshl_b32 s41, s40, 5
	s_add_i32 s38, s34, -3
	s_add_i32 s8, s42, -2
	v_or_b32_e32 v3, 64, v3
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v18, v[50:51], v[54:55] offset1:8
	ds_write2st64_b64 v19, v[52:53], v[56:57] offset1:8
	buffer_load_dwordx4 v[50:53], v63, s[20:23], 0 offen
	v_add_lshl_u32 v54, v34, v29, 1
	s_waitcnt vmcnt(2)
	ds_write_b64 v18, v[58:59] offset:8192
	ds_write_b64 v19, v[60:61] offset:8192
	v_cvt_f32_u32_e32 v59, s40
	v_rcp_iflag_f32_e32 v37, v59
	v_mul_f32_e32 v63, 0x4f7ffffe, v37
	v_cvt_u32_f32_e32 v22, v63
	v_readfirstlane_b32 s51, v22
	s_mul_i32 s43, s50, s51
	s_mul_hi_u32 s56, s51, s43
	s_add_i32 s18, s51, s56
	s_lshl_b64 s[54:55], s[18:19], 1
                                ; =>This Inner Loop Header: Depth=1
	s_not_b32 s39, s55
	s_mul_i32 s64, s40, s55
	s_mul_i32 s65, s40, s39
	s_add_i32 s58, s55, 1
	s_sub_i32 s59, s57, s64
	s_add_i32 s62, s57, s65
	s_cmp_ge_u32 s59, s40
	v_add_u32_e32 v60, s33, v49
	s_cselect_b32 s63, s58, s55
	s_cselect_b32 s16, s62, s59
	v_sub_u32_e32 v61, v60, v28
	s_add_i32 s17, s63, 1
	v_sub_u32_e32 v62, v60, v27
	s_cmp_ge_u32 s16, s40
	s_cselect_b32 s66, s17, s63
	s_mul_hi_u32 s67, s66, 0xaaaaaaab
	s_lshr_b32 s14, s67, 1
	s_mul_i32 s68, s38, s14
	s_add_i32 s69, s68, s66
	s_mul_i32 s15, s14, 3
	s_sub_i32 s13, s66, s15
	v_add_u32_e32 v29, s13, v15
	v_cmp_gt_i32_e64 s[78:79], s34, v29
	s_mul_i32 s70, s41, s66
	v_bfrev_b32_e32 v22, 1
	v_add_u32_e32 v34, s14, v2
	v_add_u32_e32 v48, s13, v16
	v_cmp_gt_i32_e64 s[74:75], s27, v34
	v_cmp_gt_i32_e64 s[76:77], s34, v48
	s_and_b64 s[82:83], s[74:75], s[76:77]
	s_add_i32 s12, s66, s6
	s_mul_i32 s32, s12, s35
	s_sub_i32 s88, s32, s70
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_barrier
	buffer_load_dwordx4 v[55:58], v54, s[28:31], 0 offen
	ds_read_b64 v[24:25], v6 offset:8192
	ds_read2st64_b64 v[38:41], v23 offset1:8
	ds_read_b64 v[42:43], v8 offset:8192
	ds_read_b64 v[44:45], v20 offset:8192
	ds_read_b64 v[46:47], v21 offset:8192
	v_or_b32_e32 v54, v48, v34
	v_cmp_lt_i32_e64 s[80:81], -1, v54
	s_and_b64 s[86:87], s[82:83], s[80:81]
	s_and_b64 s[94:95], s[2:3], s[86:87]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8f16 a[16:31], v[24:25], v[38:39], a[0:15]
	v_mfma_f32_32x32x8f16 a[0:15], v[24:25], v[40:41], a[0:15]
	v_xor_b32_e32 v24, 16, v26
	v_add_u32_e32 v24, 0, v24
	ds_read2st64_b64 v[38:41], v24 offset1:8
	v_xor_b32_e32 v25, 32, v26
	v_add_u32_e32 v25, 0, v25
	v_xor_b32_e32 v26, 48, v26
	v_add_u32_e32 v26, 0, v26
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[42:43], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[42:43], v[40:41], a[0:15]
	ds_read2st64_b64 v[38:41], v25 offset1:8
	v_add_u32_e32 v42, 64, v61
	v_mad_u64_u32 v[35:36], s[52:53], s46, v42, v[5:6]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[44:45], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[44:45], v[40:41], a[0:15]
	ds_read2st64_b64 v[38:41], v26 offset1:8
	v_mad_u64_u32 v[43:44], s[60:61], s46, v62, v[4:5]
	v_subrev_u32_e32 v5, s47, v43
	v_add_u32_e32 v45, s14, v1
	v_cmp_gt_i32_e64 s[72:73], s27, v45
	s_and_b64 s[90:91], s[72:73], s[78:79]
	v_subrev_u32_e32 v4, s47, v35
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[46:47], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[46:47], v[40:41], a[0:15]
	s_waitcnt vmcnt(0)
	s_barrier
	ds_write2st64_b64 v18, v[30:31], v[50:51] offset1:8
	ds_write2st64_b64 v19, v[32:33], v[52:53] offset1:8
	v_add_u32_e32 v50, s69, v5
	v_mul_lo_u32 v53, s35, v50
	ds_write_b64 v18, v[55:56] offset:8192
	v_or_b32_e32 v51, v29, v45
	v_cmp_lt_i32_e64 s[84:85], -1, v51
	s_and_b64 s[48:49], s[90:91], s[84:85]
	v_subrev_u32_e32 v56, s70, v53
	s_and_b64 s[92:93], s[0:1], s[48:49]
	v_add_lshl_u32 v40, v3, v56, 1
	v_cndmask_b32_e64 v41, v22, v40, s[92:93]
	buffer_load_dwordx4 v[27:30], v41, s[20:23], 0 offen
	v_add_u32_e32 v52, s69, v4
	v_mul_lo_u32 v55, s35, v52
	ds_write_b64 v19, v[57:58] offset:8192
	v_subrev_u32_e32 v39, s70, v55
	v_add_lshl_u32 v58, v3, v39, 1
	v_cndmask_b32_e64 v46, v22, v58, s[94:95]
	buffer_load_dwordx4 v[35:38], v46, s[20:23], 0 offen
	v_add_u32_e32 v57, v17, v3
	v_add_lshl_u32 v57, v57, s88, 1
	s_add_u32 s36, s54, s18
	s_addc_u32 s37, s55, 0
	s_add_i32 s39, s57, 1
	s_add_i32 s19, s8, -1
	s_cmp_lg_u32 s19, 0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_barrier
	buffer_load_dwordx4 v[31:34], v57, s[28:31], 0 offen
	s_branch .Lweave0w_3_resume
.Lweave0w_0_exit:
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
	v_lshlrev_b32_e32 v7, 4, v0
	v_and_b32_e32 v10, 56, v0
	v_xor_b32_e32 v11, v7, v10
	v_add_u32_e32 v18, 0, v11
	v_xor_b32_e32 v14, 8, v11
	v_add_u32_e32 v19, 0, v14
	v_and_b32_e32 v7, 31, v0
	v_lshlrev_b32_e32 v13, 2, v0
	v_and_b32_e32 v10, 32, v0
	v_and_b32_e32 v11, 64, v0
	v_and_b32_e32 v9, 0x80, v0
	v_lshlrev_b32_e32 v0, 6, v7
	v_lshrrev_b32_e32 v12, 2, v10
	v_lshlrev_b32_e32 v14, 5, v11
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v18, v[50:51], v[54:55] offset1:8
	ds_write2st64_b64 v19, v[52:53], v[56:57] offset1:8
	s_waitcnt vmcnt(0)
	ds_write_b64 v18, v[58:59] offset:8192
	ds_write_b64 v19, v[60:61] offset:8192
	s_branch .LBB0_4
.Lweave0w_1_exit:
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v18, v[50:51], v[54:55] offset1:8
	ds_write2st64_b64 v19, v[52:53], v[56:57] offset1:8
	buffer_load_dwordx4 v[50:53], v63, s[20:23], 0 offen
	v_add_lshl_u32 v54, v34, v29, 1
	s_waitcnt vmcnt(2)
	ds_write_b64 v18, v[58:59] offset:8192
	ds_write_b64 v19, v[60:61] offset:8192
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_barrier
	buffer_load_dwordx4 v[55:58], v54, s[28:31], 0 offen
	ds_read_b64 v[24:25], v6 offset:8192
	ds_read2st64_b64 v[38:41], v23 offset1:8
	ds_read_b64 v[42:43], v8 offset:8192
	ds_read_b64 v[44:45], v20 offset:8192
	ds_read_b64 v[46:47], v21 offset:8192
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8f16 a[16:31], v[24:25], v[38:39], a[0:15]
	v_mfma_f32_32x32x8f16 a[0:15], v[24:25], v[40:41], a[0:15]
	v_xor_b32_e32 v24, 16, v26
	v_add_u32_e32 v24, 0, v24
	ds_read2st64_b64 v[38:41], v24 offset1:8
	v_xor_b32_e32 v25, 32, v26
	v_add_u32_e32 v25, 0, v25
	v_xor_b32_e32 v26, 48, v26
	v_add_u32_e32 v26, 0, v26
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[42:43], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[42:43], v[40:41], a[0:15]
	ds_read2st64_b64 v[38:41], v25 offset1:8
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[44:45], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[44:45], v[40:41], a[0:15]
	ds_read2st64_b64 v[38:41], v26 offset1:8
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[46:47], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[46:47], v[40:41], a[0:15]
	s_waitcnt vmcnt(0)
	s_barrier
	ds_write2st64_b64 v18, v[30:31], v[50:51] offset1:8
	ds_write2st64_b64 v19, v[32:33], v[52:53] offset1:8
	ds_write_b64 v18, v[55:56] offset:8192
	ds_write_b64 v19, v[57:58] offset:8192
	s_nop 5
	s_branch .LBB0_4
; %bb.1:                                ; %.lr.ph
; %bb.2:                                ; %.peel.next
.Lweave0_0_enter:                                ; =>This Inner Loop Header: Depth=1
.Lweave0w_3_resume:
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
	ds_read_b64 v[15:16], v6 offset:8192
	ds_read2st64_b64 v[57:60], v23 offset1:8
	ds_read_b64 v[53:54], v8 offset:8192
	ds_read2st64_b64 v[43:46], v24 offset1:8
	ds_read2st64_b64 v[47:50], v25 offset1:8
	ds_read2st64_b64 v[39:42], v26 offset1:8
	v_and_b32_e32 v17, 56, v13
	s_andn2_b64 vcc, exec, vcc
	v_xor_b32_e32 v2, v17, v12
	s_cbranch_vccnz .Lweave0w_2_exit
	v_or3_b32 v63, v2, v14, v0
	v_or_b32_e32 v3, v0, v17
	v_xor_b32_e32 v1, v3, v12
	v_lshl_or_b32 v8, v9, 4, v1
	v_xad_u32 v6, v63, 16, 0
	v_xad_u32 v26, v8, 16, 0
	s_lshl_b32 s3, s7, 6
	s_mov_b32 s27, 0x27000
	ds_read_b64 v[55:56], v20 offset:8192
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_32x32x8f16 a[16:31], v[15:16], v[57:58], a[16:31]
	ds_read_b64 v[51:52], v21 offset:8192
	v_mfma_f32_32x32x8f16 a[0:15], v[15:16], v[59:60], a[0:15]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x8f16 a[16:31], v[53:54], v[43:44], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[53:54], v[45:46], a[0:15]
	v_xad_u32 v53, v63, 32, 0
	v_xad_u32 v54, v8, 32, 0
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8f16 a[16:31], v[55:56], v[47:48], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[55:56], v[49:50], a[0:15]
	v_xad_u32 v55, v63, 48, 0
	v_xad_u32 v56, v8, 48, 0
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[51:52], v[39:40], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[51:52], v[41:42], a[0:15]
	v_lshrrev_b32_e32 v41, 2, v9
	v_or_b32_e32 v42, v41, v7
	v_or_b32_e32 v51, s33, v42
	v_cmp_gt_i32_e32 vcc, s26, v51
	v_bfrev_b32_e32 v41, 1
	s_waitcnt vmcnt(0)
	s_barrier
	s_load_dword s0, s[4:5], 0x28
	ds_write2st64_b64 v18, v[27:28], v[35:36] offset1:8
	ds_write2st64_b64 v19, v[29:30], v[37:38] offset1:8
	ds_write_b64 v18, v[31:32] offset:8192
	ds_write_b64 v19, v[33:34] offset:8192
	v_lshrrev_b32_e32 v19, 3, v10
	v_lshrrev_b32_e32 v27, 1, v11
	v_or_b32_e32 v32, v19, v27
	v_or_b32_e32 v38, 64, v51
	v_cmp_gt_i32_e64 s[10:11], s26, v38
	s_mov_b32 s26, 0x7ffffffe
	v_or_b32_e32 v37, 8, v32
	v_or_b32_e32 v36, 16, v32
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read_b64 v[61:62], v63 offset:8192
	ds_read2st64_b64 v[22:25], v8 offset1:8
	ds_read_b64 v[4:5], v6 offset:8192
	ds_read2st64_b64 v[57:60], v26 offset1:8
	ds_read2st64_b64 v[43:46], v54 offset1:8
	ds_read2st64_b64 v[47:50], v56 offset1:8
	v_mul_lo_u32 v52, s0, v42
	s_mul_i32 s2, s0, s33
	s_add_i32 s6, s2, s3
	s_lshl_b32 s8, s0, 6
	v_add_u32_e32 v39, s6, v52
	s_add_i32 s4, s6, s8
	v_add_lshl_u32 v40, v39, v32, 1
	s_and_b32 s25, s25, 0xffff
	v_cndmask_b32_e32 v7, v41, v40, vcc
	v_add_lshl_u32 v2, v39, v37, 1
	v_cndmask_b32_e32 v51, v41, v2, vcc
	v_or_b32_e32 v54, 24, v32
	ds_read_b64 v[15:16], v53 offset:8192
	v_add_u32_e32 v53, s4, v52
	v_add_lshl_u32 v63, v53, v32, 1
	v_add_lshl_u32 v2, v53, v37, 1
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_32x32x8f16 a[16:31], v[61:62], v[22:23], a[16:31]
	ds_read_b64 v[20:21], v55 offset:8192
	v_mfma_f32_32x32x8f16 a[0:15], v[61:62], v[24:25], a[0:15]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x8f16 a[16:31], v[4:5], v[57:58], a[16:31]
	v_add_lshl_u32 v58, v39, v36, 1
	v_cndmask_b32_e32 v38, v41, v58, vcc
	v_mfma_f32_32x32x8f16 a[0:15], v[4:5], v[59:60], a[0:15]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8f16 a[16:31], v[15:16], v[43:44], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[15:16], v[45:46], a[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[20:21], v[47:48], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[20:21], v[49:50], a[0:15]
	s_nop 15
	s_nop 0
	v_accvgpr_read_b32 v28, a16
	v_accvgpr_read_b32 v29, a17
	v_accvgpr_read_b32 v30, a18
	v_accvgpr_read_b32 v31, a19
	v_cvt_f16_f32_e32 v0, v28
	v_cvt_f16_f32_e32 v33, v29
	v_cvt_f16_f32_e32 v1, v30
	v_cvt_f16_f32_e32 v34, v31
	v_pack_b32_f16 v11, v1, v34
	v_pack_b32_f16 v10, v0, v33
	buffer_store_dwordx2 v[10:11], v7, s[24:27], 0 offen
	v_accvgpr_read_b32 v26, a20
	v_accvgpr_read_b32 v24, a21
	v_accvgpr_read_b32 v25, a22
	v_accvgpr_read_b32 v35, a23
	v_cvt_f16_f32_e32 v3, v26
	v_cvt_f16_f32_e32 v55, v24
	v_cvt_f16_f32_e32 v5, v25
	v_cvt_f16_f32_e32 v6, v35
	v_pack_b32_f16 v57, v5, v6
	v_pack_b32_f16 v56, v3, v55
	buffer_store_dwordx2 v[56:57], v51, s[24:27], 0 offen
	v_accvgpr_read_b32 v4, a24
	v_accvgpr_read_b32 v43, a25
	v_accvgpr_read_b32 v44, a26
	v_accvgpr_read_b32 v9, a27
	v_cvt_f16_f32_e32 v8, v4
	v_cvt_f16_f32_e32 v12, v43
	v_cvt_f16_f32_e32 v13, v44
	v_cvt_f16_f32_e32 v14, v9
	v_pack_b32_f16 v44, v13, v14
	v_pack_b32_f16 v43, v8, v12
	buffer_store_dwordx2 v[43:44], v38, s[24:27], 0 offen
	v_accvgpr_read_b32 v42, a28
	v_accvgpr_read_b32 v45, a29
	v_accvgpr_read_b32 v46, a30
	v_accvgpr_read_b32 v47, a31
	v_cvt_f16_f32_e32 v15, v42
	v_cvt_f16_f32_e32 v16, v45
	v_cvt_f16_f32_e32 v17, v46
	v_cvt_f16_f32_e32 v18, v47
	v_add_lshl_u32 v4, v39, v54, 1
	v_pack_b32_f16 v35, v17, v18
	v_pack_b32_f16 v34, v15, v16
	v_cndmask_b32_e32 v11, v41, v4, vcc
	buffer_store_dwordx2 v[34:35], v11, s[24:27], 0 offen
	v_accvgpr_read_b32 v48, a0
	v_accvgpr_read_b32 v49, a1
	v_accvgpr_read_b32 v50, a2
	v_accvgpr_read_b32 v52, a3
	v_cvt_f16_f32_e32 v19, v48
	v_cvt_f16_f32_e32 v20, v49
	v_cvt_f16_f32_e32 v21, v50
	v_cvt_f16_f32_e32 v22, v52
	v_pack_b32_f16 v46, v21, v22
	v_pack_b32_f16 v45, v19, v20
	v_cndmask_b32_e64 v42, v41, v63, s[10:11]
	buffer_store_dwordx2 v[45:46], v42, s[24:27], 0 offen
	v_accvgpr_read_b32 v59, a4
	v_accvgpr_read_b32 v60, a5
	v_accvgpr_read_b32 v61, a6
	v_accvgpr_read_b32 v62, a7
	v_cvt_f16_f32_e32 v23, v59
	v_cvt_f16_f32_e32 v24, v60
	v_cvt_f16_f32_e32 v25, v61
	v_cvt_f16_f32_e32 v26, v62
	v_pack_b32_f16 v50, v25, v26
	v_pack_b32_f16 v49, v23, v24
	v_cndmask_b32_e64 v51, v41, v2, s[10:11]
	buffer_store_dwordx2 v[49:50], v51, s[24:27], 0 offen
	v_accvgpr_read_b32 v9, a8
	v_accvgpr_read_b32 v40, a9
	v_accvgpr_read_b32 v7, a10
	v_accvgpr_read_b32 v10, a11
	v_cvt_f16_f32_e32 v27, v9
	v_cvt_f16_f32_e32 v28, v40
	v_cvt_f16_f32_e32 v29, v7
	v_cvt_f16_f32_e32 v30, v10
	v_add_lshl_u32 v52, v53, v36, 1
	v_pack_b32_f16 v56, v29, v30
	v_pack_b32_f16 v55, v27, v28
	v_cndmask_b32_e64 v8, v41, v52, s[10:11]
	buffer_store_dwordx2 v[55:56], v8, s[24:27], 0 offen
	v_accvgpr_read_b32 v47, a12
	v_accvgpr_read_b32 v5, a13
	v_accvgpr_read_b32 v6, a14
	v_accvgpr_read_b32 v3, a15
	v_cvt_f16_f32_e32 v31, v47
	v_cvt_f16_f32_e32 v32, v5
	v_cvt_f16_f32_e32 v33, v6
	v_cvt_f16_f32_e32 v48, v3
	v_add_lshl_u32 v12, v53, v54, 1
	v_pack_b32_f16 v1, v33, v48
	v_pack_b32_f16 v0, v31, v32
	v_cndmask_b32_e64 v13, v41, v12, s[10:11]
	buffer_store_dwordx2 v[0:1], v13, s[24:27], 0 offen
	s_branch .Lweave0w_4_resume
.Lweave0w_2_exit:
	ds_read_b64 v[55:56], v20 offset:8192
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_32x32x8f16 a[16:31], v[15:16], v[57:58], a[16:31]
	ds_read_b64 v[51:52], v21 offset:8192
	v_mfma_f32_32x32x8f16 a[0:15], v[15:16], v[59:60], a[0:15]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x8f16 a[16:31], v[53:54], v[43:44], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[53:54], v[45:46], a[0:15]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8f16 a[16:31], v[55:56], v[47:48], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[55:56], v[49:50], a[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[16:31], v[51:52], v[39:40], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[51:52], v[41:42], a[0:15]
	s_waitcnt vmcnt(0)
	s_barrier
	s_load_dword s0, s[4:5], 0x28
	ds_write2st64_b64 v18, v[27:28], v[35:36] offset1:8
	ds_write2st64_b64 v19, v[29:30], v[37:38] offset1:8
	ds_write_b64 v18, v[31:32] offset:8192
	ds_write_b64 v19, v[33:34] offset:8192
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_nop 3
	s_branch .LBB0_6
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
	ds_read_b64 v[4:5], v6 offset:8192
	v_or_b32_e32 v0, v0, v1
	v_xor_b32_e32 v0, v0, v12
	v_lshl_or_b32 v8, v9, 4, v0
	ds_read2st64_b64 v[0:3], v8 offset1:8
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
	v_lshrrev_b32_e32 v16, 2, v9
	v_or_b32_e32 v17, v16, v7
	v_mul_lo_u32 v20, s0, v17
	s_nop 13
	v_accvgpr_read_b32 v0, a16
	v_accvgpr_read_b32 v25, a17
	v_accvgpr_read_b32 v26, a18
	v_accvgpr_read_b32 v27, a19
	s_lshl_b32 s3, s7, 6
	s_mul_i32 s2, s0, s33
	v_cvt_f16_f32_e32 v0, v0
	v_cvt_f16_f32_e32 v30, v25
	v_cvt_f16_f32_e32 v1, v26
	v_cvt_f16_f32_e32 v29, v27
	v_or_b32_e32 v24, s33, v17
	s_add_i32 s4, s2, s3
	v_lshrrev_b32_e32 v10, 3, v10
	v_lshrrev_b32_e32 v19, 1, v11
	s_lshl_b32 s5, s0, 6
	v_add_u32_e32 v39, s4, v20
	v_or_b32_e32 v28, v10, v19
	v_or_b32_e32 v38, 64, v24
	s_add_i32 s6, s4, s5
	v_add_lshl_u32 v40, v39, v28, 1
	v_cmp_gt_i32_e32 vcc, s26, v24
	v_bfrev_b32_e32 v41, 1
	v_cmp_gt_i32_e64 s[8:9], s26, v38
	s_and_b32 s25, s25, 0xffff
	s_mov_b32 s27, 0x27000
	s_mov_b32 s26, 0x7ffffffe
	v_pack_b32_f16 v48, v1, v29
	v_pack_b32_f16 v47, v0, v30
	v_cndmask_b32_e32 v7, v41, v40, vcc
	buffer_store_dwordx2 v[47:48], v7, s[24:27], 0 offen
	v_accvgpr_read_b32 v31, a20
	v_accvgpr_read_b32 v32, a21
	v_accvgpr_read_b32 v33, a22
	v_accvgpr_read_b32 v34, a23
	v_cvt_f16_f32_e32 v3, v31
	v_cvt_f16_f32_e32 v4, v32
	v_cvt_f16_f32_e32 v5, v33
	v_cvt_f16_f32_e32 v6, v34
	v_or_b32_e32 v37, 8, v28
	v_add_lshl_u32 v2, v39, v37, 1
	v_pack_b32_f16 v56, v5, v6
	v_pack_b32_f16 v55, v3, v4
	v_cndmask_b32_e32 v57, v41, v2, vcc
	buffer_store_dwordx2 v[55:56], v57, s[24:27], 0 offen
	v_accvgpr_read_b32 v35, a24
	v_accvgpr_read_b32 v45, a25
	v_accvgpr_read_b32 v46, a26
	v_accvgpr_read_b32 v9, a27
	v_cvt_f16_f32_e32 v8, v35
	v_cvt_f16_f32_e32 v12, v45
	v_cvt_f16_f32_e32 v13, v46
	v_cvt_f16_f32_e32 v14, v9
	v_or_b32_e32 v36, 16, v28
	v_add_lshl_u32 v58, v39, v36, 1
	v_pack_b32_f16 v46, v13, v14
	v_pack_b32_f16 v45, v8, v12
	v_cndmask_b32_e32 v38, v41, v58, vcc
	buffer_store_dwordx2 v[45:46], v38, s[24:27], 0 offen
	v_accvgpr_read_b32 v11, a28
	v_accvgpr_read_b32 v49, a29
	v_accvgpr_read_b32 v50, a30
	v_accvgpr_read_b32 v10, a31
	v_cvt_f16_f32_e32 v15, v11
	v_cvt_f16_f32_e32 v16, v49
	v_cvt_f16_f32_e32 v17, v50
	v_cvt_f16_f32_e32 v18, v10
	v_or_b32_e32 v43, 24, v28
	v_add_lshl_u32 v9, v39, v43, 1
	v_pack_b32_f16 v35, v17, v18
	v_pack_b32_f16 v34, v15, v16
	v_cndmask_b32_e32 v48, v41, v9, vcc
	buffer_store_dwordx2 v[34:35], v48, s[24:27], 0 offen
	v_add_u32_e32 v42, s6, v20
	v_accvgpr_read_b32 v51, a0
	v_accvgpr_read_b32 v52, a1
	v_accvgpr_read_b32 v53, a2
	v_accvgpr_read_b32 v54, a3
	v_cvt_f16_f32_e32 v19, v51
	v_cvt_f16_f32_e32 v20, v52
	v_cvt_f16_f32_e32 v21, v53
	v_cvt_f16_f32_e32 v22, v54
	v_add_lshl_u32 v44, v42, v28, 1
	v_pack_b32_f16 v11, v21, v22
	v_pack_b32_f16 v10, v19, v20
	v_cndmask_b32_e64 v49, v41, v44, s[8:9]
	buffer_store_dwordx2 v[10:11], v49, s[24:27], 0 offen
	v_accvgpr_read_b32 v59, a4
	v_accvgpr_read_b32 v60, a5
	v_accvgpr_read_b32 v61, a6
	v_accvgpr_read_b32 v62, a7
	v_cvt_f16_f32_e32 v23, v59
	v_cvt_f16_f32_e32 v24, v60
	v_cvt_f16_f32_e32 v25, v61
	v_cvt_f16_f32_e32 v26, v62
	v_add_lshl_u32 v2, v42, v37, 1
	v_pack_b32_f16 v52, v25, v26
	v_pack_b32_f16 v51, v23, v24
	v_cndmask_b32_e64 v53, v41, v2, s[8:9]
	buffer_store_dwordx2 v[51:52], v53, s[24:27], 0 offen
	v_accvgpr_read_b32 v63, a8
	v_accvgpr_read_b32 v40, a9
	v_accvgpr_read_b32 v7, a10
	v_accvgpr_read_b32 v47, a11
	v_cvt_f16_f32_e32 v27, v63
	v_cvt_f16_f32_e32 v28, v40
	v_cvt_f16_f32_e32 v29, v7
	v_cvt_f16_f32_e32 v30, v47
	v_add_lshl_u32 v54, v42, v36, 1
	v_pack_b32_f16 v56, v29, v30
	v_pack_b32_f16 v55, v27, v28
	v_cndmask_b32_e64 v8, v41, v54, s[8:9]
	buffer_store_dwordx2 v[55:56], v8, s[24:27], 0 offen
	v_accvgpr_read_b32 v50, a12
	v_accvgpr_read_b32 v5, a13
	v_accvgpr_read_b32 v6, a14
	v_accvgpr_read_b32 v3, a15
	v_cvt_f16_f32_e32 v31, v50
	v_cvt_f16_f32_e32 v32, v5
	v_cvt_f16_f32_e32 v33, v6
	v_cvt_f16_f32_e32 v4, v3
	v_add_lshl_u32 v12, v42, v43, 1
	v_pack_b32_f16 v1, v33, v4
	v_pack_b32_f16 v0, v31, v32
	v_cndmask_b32_e64 v13, v41, v12, s[8:9]
	buffer_store_dwordx2 v[0:1], v13, s[24:27], 0 offen
.Lweave0w_4_resume:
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
