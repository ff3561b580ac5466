	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	gemm                            ; -- Begin function gemm
	.p2align	8
	.type	gemm,@function
gemm:                                   ; @gemm
; %bb.11:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.12:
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
	v_lshrrev_b32_e32 v2, 2, v0
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	v_lshlrev_b32_e32 v32, 4, v0
	v_and_b32_e32 v6, 48, v32
	s_mov_b32 s23, 0x27000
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
	s_add_i32 s2, s8, 0xff
	s_ashr_i32 s3, s2, 31
	s_lshr_b32 s3, s3, 24
	s_add_i32 s2, s2, s3
	s_ashr_i32 s2, s2, 8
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
	s_mov_b32 s22, 0x7ffffffe
	v_and_b32_e32 v74, 32, v0
	s_mov_b32 s16, 0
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
	s_sub_i32 s6, s6, s1
	s_mul_i32 s1, s6, s2
	s_sub_i32 s0, s0, s1
	s_abs_i32 s1, s8
	v_cvt_f32_u32_e32 v1, s1
	s_add_i32 s0, s0, s3
	s_lshl_b32 s14, s0, 8
	s_sub_i32 s2, 0, s1
	v_rcp_iflag_f32_e32 v1, v1
	v_or_b32_e32 v3, s14, v2
	s_lshl_b32 s15, s6, 7
	s_bfe_i32 s0, s0, 0x10017
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	v_or_b32_e32 v7, s15, v2
	v_add_u32_e32 v2, s0, v3
	v_xor_b32_e32 v3, s0, v2
	v_mul_lo_u32 v4, s2, v1
	v_mul_hi_u32 v4, v1, v4
	v_add_u32_e32 v1, v1, v4
	v_mul_hi_u32 v4, v3, v1
	v_mul_lo_u32 v4, v4, s1
	v_add_u32_e32 v2, 0x80, v2
	v_sub_u32_e32 v3, v3, v4
	v_xor_b32_e32 v2, s0, v2
	v_subrev_u32_e32 v4, s1, v3
	v_cmp_le_u32_e32 vcc, s1, v3
	v_mul_hi_u32 v1, v2, v1
	v_mul_lo_u32 v1, v1, s1
	v_cndmask_b32_e32 v3, v3, v4, vcc
	v_subrev_u32_e32 v4, s1, v3
	v_cmp_le_u32_e32 vcc, s1, v3
	v_sub_u32_e32 v1, v2, v1
	v_subrev_u32_e32 v2, s1, v1
	v_cndmask_b32_e32 v3, v3, v4, vcc
	v_cmp_le_u32_e32 vcc, s1, v1
	v_xor_b32_e32 v3, s0, v3
	v_subrev_u32_e32 v3, s0, v3
	v_cndmask_b32_e32 v1, v1, v2, vcc
	v_subrev_u32_e32 v2, s1, v1
	v_cmp_le_u32_e32 vcc, s1, v1
	s_add_i32 s11, s10, 63
	s_cmp_gt_i32 s11, 63
	v_cndmask_b32_e32 v1, v1, v2, vcc
	v_xor_b32_e32 v1, s0, v1
	v_subrev_u32_e32 v1, s0, v1
	v_mad_u64_u32 v[2:3], s[0:1], v3, s10, v[6:7]
	v_mad_u64_u32 v[4:5], s[0:1], v1, s10, v[6:7]
	s_cselect_b64 s[2:3], -1, 0
	s_abs_i32 s0, s9
	v_cvt_f32_u32_e32 v3, s0
	v_bfrev_b32_e32 v1, 1
	s_and_b32 s21, s21, 0xffff
	v_cndmask_b32_e64 v5, v1, v2, s[2:3]
	v_rcp_iflag_f32_e32 v3, v3
	s_bfe_i32 s1, s6, 0x10018
	s_sub_i32 s6, 0, s0
	v_cndmask_b32_e64 v16, v1, v4, s[2:3]
	v_mul_f32_e32 v3, 0x4f7ffffe, v3
	v_cvt_u32_f32_e32 v3, v3
	buffer_load_dwordx4 v[8:11], v5, s[20:23], 0 offen
	buffer_load_dwordx4 v[12:15], v16, s[20:23], 0 offen
	v_add_u32_e32 v5, s1, v7
	v_xor_b32_e32 v5, s1, v5
	v_mul_lo_u32 v7, s6, v3
	v_mul_hi_u32 v7, v3, v7
	v_add_u32_e32 v3, v3, v7
	v_mul_hi_u32 v3, v5, v3
	v_mul_lo_u32 v3, v3, s0
	v_sub_u32_e32 v3, v5, v3
	v_subrev_u32_e32 v5, s0, v3
	v_cmp_le_u32_e32 vcc, s0, v3
	s_and_b32 s5, s5, 0xffff
	s_mov_b32 s6, s22
	v_cndmask_b32_e32 v3, v3, v5, vcc
	v_subrev_u32_e32 v5, s0, v3
	v_cmp_le_u32_e32 vcc, s0, v3
	s_mov_b32 s7, s23
	s_cmpk_gt_i32 s11, 0x7f
	v_cndmask_b32_e32 v3, v3, v5, vcc
	v_xor_b32_e32 v3, s1, v3
	v_subrev_u32_e32 v3, s1, v3
	v_mad_u64_u32 v[6:7], s[0:1], v3, s10, v[6:7]
	v_cndmask_b32_e64 v3, v1, v6, s[2:3]
	buffer_load_dwordx4 v[16:19], v3, s[4:7], 0 offen
	v_add_u32_e32 v3, 64, v2
	s_cselect_b64 s[0:1], -1, 0
	v_add_u32_e32 v5, 64, v4
	v_cndmask_b32_e64 v3, v1, v3, s[0:1]
	v_cndmask_b32_e64 v5, v1, v5, s[0:1]
	buffer_load_dwordx4 v[20:23], v3, s[20:23], 0 offen
	buffer_load_dwordx4 v[24:27], v5, s[20:23], 0 offen
	v_add_u32_e32 v3, 64, v6
	v_cndmask_b32_e64 v1, v1, v3, s[0:1]
	buffer_load_dwordx4 v[28:31], v1, s[4:7], 0 offen
	v_and_b32_e32 v1, 56, v0
	v_xor_b32_e32 v84, v32, v1
	v_add_u32_e32 v1, 0, v84
	v_xor_b32_e32 v85, 8, v84
	v_and_b32_e32 v72, 31, v0
	v_and_b32_e32 v73, 0x180, v0
	v_and_b32_e32 v75, 64, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_add_u32_e32 v3, 0, v85
	s_cmpk_gt_i32 s11, 0xbf
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v1, v[8:9], v[12:13] offset1:16
	ds_write2st64_b64 v3, v[10:11], v[14:15] offset1:16
	s_waitcnt vmcnt(3)
	ds_write_b64 v1, v[16:17] offset:32768
	ds_write_b64 v3, v[18:19] offset:32768
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v1, v[20:21], v[24:25] offset0:32 offset1:48
	ds_write2st64_b64 v3, v[22:23], v[26:27] offset0:32 offset1:48
	s_waitcnt vmcnt(0)
	ds_write_b64 v1, v[28:29] offset:40960
	ds_write_b64 v3, v[30:31] offset:40960
	v_lshrrev_b32_e32 v1, 2, v74
	s_cbranch_scc1 .LBB0_3
; %bb.1:                                ; %.._crit_edge_crit_edge
	v_and_b32_e32 v3, 56, v0
	v_lshl_or_b32 v3, v72, 6, v3
	v_xor_b32_e32 v3, v3, v1
	v_lshl_or_b32 v79, v73, 4, v3
	v_lshl_or_b32 v81, v75, 5, v3
	v_xor_b32_e32 v78, 16, v79
	v_xor_b32_e32 v77, 32, v79
	v_xor_b32_e32 v76, 48, v79
	v_xor_b32_e32 v80, 16, v81
	v_xor_b32_e32 v83, 32, v81
	v_xor_b32_e32 v82, 48, v81
	s_cbranch_execz .LBB0_4
; %bb.2:
	v_mov_b32_e32 v15, 0
	s_add_i32 s11, 0, 0x4000
	s_add_i32 s17, 0, 0x8000
	s_add_i32 s10, 0, 0xa000
	v_mov_b32_e32 v14, v15
	v_mov_b32_e32 v13, v15
	v_mov_b32_e32 v12, v15
	v_mov_b32_e32 v11, v15
	v_mov_b32_e32 v10, v15
	v_mov_b32_e32 v9, v15
	v_mov_b32_e32 v8, v15
	v_mov_b32_e32 v7, v15
	v_mov_b32_e32 v6, v15
	v_mov_b32_e32 v5, v15
	v_mov_b32_e32 v4, v15
	v_mov_b32_e32 v3, v15
	v_mov_b32_e32 v2, v15
	v_mov_b32_e32 v1, v15
	v_mov_b32_e32 v0, v15
	v_mov_b32_e32 v31, v15
	v_mov_b32_e32 v30, v15
	v_mov_b32_e32 v29, v15
	v_mov_b32_e32 v28, v15
	v_mov_b32_e32 v27, v15
	v_mov_b32_e32 v26, v15
	v_mov_b32_e32 v25, v15
	v_mov_b32_e32 v24, v15
	v_mov_b32_e32 v23, v15
	v_mov_b32_e32 v22, v15
	v_mov_b32_e32 v21, v15
	v_mov_b32_e32 v20, v15
	v_mov_b32_e32 v19, v15
	v_mov_b32_e32 v18, v15
	v_mov_b32_e32 v17, v15
	v_mov_b32_e32 v16, v15
	v_mov_b32_e32 v63, v15
	v_mov_b32_e32 v62, v15
	v_mov_b32_e32 v61, v15
	v_mov_b32_e32 v60, v15
	v_mov_b32_e32 v59, v15
	v_mov_b32_e32 v58, v15
	v_mov_b32_e32 v57, v15
	v_mov_b32_e32 v56, v15
	v_mov_b32_e32 v55, v15
	v_mov_b32_e32 v54, v15
	v_mov_b32_e32 v53, v15
	v_mov_b32_e32 v52, v15
	v_mov_b32_e32 v51, v15
	v_mov_b32_e32 v50, v15
	v_mov_b32_e32 v49, v15
	v_mov_b32_e32 v48, v15
	v_mov_b32_e32 v47, v15
	v_mov_b32_e32 v46, v15
	v_mov_b32_e32 v45, v15
	v_mov_b32_e32 v44, v15
	v_mov_b32_e32 v43, v15
	v_mov_b32_e32 v42, v15
	v_mov_b32_e32 v41, v15
	v_mov_b32_e32 v40, v15
	v_mov_b32_e32 v39, v15
	v_mov_b32_e32 v38, v15
	v_mov_b32_e32 v37, v15
	v_mov_b32_e32 v36, v15
	v_mov_b32_e32 v35, v15
	v_mov_b32_e32 v34, v15
	v_mov_b32_e32 v33, v15
	v_mov_b32_e32 v32, v15
	s_branch .LBB0_6
.LBB0_3:
                                        ; implicit-def: $vgpr79
                                        ; implicit-def: $vgpr78
                                        ; implicit-def: $vgpr77
                                        ; implicit-def: $vgpr76
                                        ; implicit-def: $vgpr81
                                        ; implicit-def: $vgpr80
                                        ; implicit-def: $vgpr83
                                        ; implicit-def: $vgpr82
.LBB0_4:                                ; %.lr.ph
	v_and_b32_e32 v0, 56, v0
	v_lshl_or_b32 v0, v72, 6, v0
	v_xor_b32_e32 v0, v0, v1
	s_lshr_b32 s6, s11, 6
	v_lshl_or_b32 v79, v73, 4, v0
	v_lshl_or_b32 v81, v75, 5, v0
	v_mov_b32_e32 v32, 0
	v_xor_b32_e32 v78, 16, v79
	v_xor_b32_e32 v77, 32, v79
	v_xor_b32_e32 v76, 48, v79
	v_xor_b32_e32 v80, 16, v81
	v_add_u32_e32 v86, 0x80, v6
	v_add_u32_e32 v87, 0x80, v4
	v_add_u32_e32 v88, 0x80, v2
	s_add_i32 s11, 0, 0x4000
	s_add_i32 s17, 0, 0x8000
	s_add_i32 s10, 0, 0xa000
	s_add_i32 s18, s6, -2
	s_mov_b32 s19, 1
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
	v_mov_b32_e32 v33, v32
	v_mov_b32_e32 v34, v32
	v_mov_b32_e32 v35, v32
	v_mov_b32_e32 v36, v32
	v_mov_b32_e32 v37, v32
	v_mov_b32_e32 v38, v32
	v_mov_b32_e32 v39, v32
	v_mov_b32_e32 v40, v32
	v_mov_b32_e32 v41, v32
	v_mov_b32_e32 v42, v32
	v_mov_b32_e32 v43, v32
	v_mov_b32_e32 v44, v32
	v_mov_b32_e32 v45, v32
	v_mov_b32_e32 v46, v32
	v_mov_b32_e32 v47, v32
	v_mov_b32_e32 v48, v32
	v_mov_b32_e32 v49, v32
	v_mov_b32_e32 v50, v32
	v_mov_b32_e32 v51, v32
	v_mov_b32_e32 v52, v32
	v_mov_b32_e32 v53, v32
	v_mov_b32_e32 v54, v32
	v_mov_b32_e32 v55, v32
	v_mov_b32_e32 v56, v32
	v_mov_b32_e32 v57, v32
	v_mov_b32_e32 v58, v32
	v_mov_b32_e32 v59, v32
	v_mov_b32_e32 v60, v32
	v_mov_b32_e32 v61, v32
	v_mov_b32_e32 v62, v32
	v_mov_b32_e32 v63, v32
	v_mov_b32_e32 v16, v32
	v_mov_b32_e32 v17, v32
	v_mov_b32_e32 v18, v32
	v_mov_b32_e32 v19, v32
	v_mov_b32_e32 v20, v32
	v_mov_b32_e32 v21, v32
	v_mov_b32_e32 v22, v32
	v_mov_b32_e32 v23, v32
	v_mov_b32_e32 v24, v32
	v_mov_b32_e32 v25, v32
	v_mov_b32_e32 v26, v32
	v_mov_b32_e32 v27, v32
	v_mov_b32_e32 v28, v32
	v_mov_b32_e32 v29, v32
	v_mov_b32_e32 v30, v32
	v_mov_b32_e32 v31, v32
	v_mov_b32_e32 v0, v32
	v_mov_b32_e32 v1, v32
	v_mov_b32_e32 v2, v32
	v_mov_b32_e32 v3, v32
	v_mov_b32_e32 v4, v32
	v_mov_b32_e32 v5, v32
	v_mov_b32_e32 v6, v32
	v_mov_b32_e32 v7, v32
	v_mov_b32_e32 v8, v32
	v_mov_b32_e32 v9, v32
	v_mov_b32_e32 v10, v32
	v_mov_b32_e32 v11, v32
	v_mov_b32_e32 v12, v32
	v_mov_b32_e32 v13, v32
	v_mov_b32_e32 v14, v32
	v_mov_b32_e32 v15, v32
	v_xor_b32_e32 v83, 32, v81
	v_xor_b32_e32 v82, 48, v81
.Lweave0_0_enter:                                ; =>This Inner Loop Header: Depth=1
	s_add_i32 s95, s19, 1
	s_cmp_lt_i32 s95, 2
	v_add_u32_e32 v193, s17, v81
	s_cselect_b32 s94, s95, 0
	v_add_u32_e32 v195, 64, v88
	v_add_u32_e32 v188, 64, v87
	v_add_u32_e32 v178, s16, v79
	v_add_u32_e32 v177, s16, v78
	v_add_u32_e32 v173, s16, v76
	v_add_u32_e32 v174, s16, v77
	s_mov_b32 s16, s11
	s_lshl_b32 s95, s94, 14
	v_add_u32_e32 v182, s17, v80
	s_add_i32 s11, s95, 0
	v_add_u32_e32 v172, s17, v83
	v_add_u32_e32 v170, s17, v82
	s_mov_b32 s17, s10
	s_lshl_b32 s95, s94, 13
	s_add_i32 s95, s95, 0
	s_add_i32 s10, s95, 0x8000
	s_add_i32 s92, s18, -1
	v_add_u32_e32 v189, 64, v86
	s_cmp_lg_u32 s92, 0
	s_cbranch_scc0 .Lweave0_1_exit
	v_add_u32_e32 v171, s11, v84
	buffer_load_dwordx4 v[90:93], v88, s[20:23], 0 offen
	s_add_i32 s94, s94, 1
	v_add_u32_e32 v89, s11, v85
	s_cmp_lt_i32 s94, 2
	s_cselect_b32 s19, s94, 0
	s_lshl_b32 s94, s19, 13
	buffer_load_dwordx4 v[102:105], v87, s[20:23], 0 offen
	v_add_u32_e32 v186, s17, v81
	v_add_u32_e32 v184, s17, v80
	s_lshl_b32 s93, s19, 14
	v_add_u32_e32 v183, s16, v79
	s_add_i32 s18, s92, -1
	s_add_i32 s94, s94, 0
	v_add_u32_e32 v176, s17, v82
	v_add_u32_e32 v181, s16, v78
	v_add_u32_e32 v180, s17, v83
	s_mov_b32 s17, s10
	v_add_u32_e32 v179, s16, v77
	s_add_i32 s10, s94, 0x8000
	v_add_u32_e32 v175, s16, v76
	v_add_u32_e32 v185, s95, v85
	buffer_load_dwordx4 v[122:125], v86, s[4:7], 0 offen
	s_mov_b32 s16, s11
	s_add_i32 s11, s93, 0
	v_add_u32_e32 v187, s95, v84
	v_add_u32_e32 v88, 64, v195
	v_add_u32_e32 v87, 64, v188
	buffer_load_dwordx4 v[94:97], v195, s[20:23], 0 offen
	v_add_u32_e32 v86, 64, v189
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[98:101], v193 offset1:8
	s_cmp_lg_u32 s18, 0
	s_cbranch_scc0 .Lweave0_2_exit
	s_add_i32 s95, s19, 1
	s_cmp_lt_i32 s95, 2
	buffer_load_dwordx4 v[142:145], v188, s[20:23], 0 offen
	v_add_u32_e32 v190, s94, v84
	v_add_u32_e32 v191, s11, v84
	v_add_u32_e32 v192, s94, v85
	v_add_u32_e32 v193, s17, v81
	v_add_u32_e32 v194, s11, v85
	ds_read2st64_b64 v[146:149], v182 offset1:8
	ds_read2st64_b64 v[150:153], v178 offset1:16
	s_cselect_b32 s94, s95, 0
	buffer_load_dwordx4 v[154:157], v189, s[4:7], 0 offen
	ds_read2st64_b64 v[158:161], v177 offset1:16
	v_add_u32_e32 v195, 64, v88
	v_add_u32_e32 v188, 64, v87
	v_add_u32_e32 v178, s16, v79
	ds_read2st64_b64 v[162:165], v174 offset1:16
	v_add_u32_e32 v177, s16, v78
	ds_read2st64_b64 v[64:67], v173 offset1:16
	v_add_u32_e32 v173, s16, v76
	v_add_u32_e32 v174, s16, v77
	s_mov_b32 s16, s11
	s_lshl_b32 s95, s94, 14
	v_add_u32_e32 v182, s17, v80
	ds_read2st64_b64 v[166:169], v172 offset1:8
	s_add_i32 s11, s95, 0
	v_add_u32_e32 v172, s17, v83
	ds_read2st64_b64 v[68:71], v170 offset1:8
	v_add_u32_e32 v170, s17, v82
	s_mov_b32 s17, s10
	s_lshl_b32 s95, s94, 13
	s_add_i32 s95, s95, 0
	s_add_i32 s10, s95, 0x8000
	s_add_i32 s92, s18, -1
	v_add_u32_e32 v189, 64, v86
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v171, v[90:91], v[102:103] offset1:16
	s_waitcnt vmcnt(3)
	ds_write_b64 v187, v[122:123] offset:32768
	s_cmp_lg_u32 s92, 0
	ds_write_b64 v185, v[124:125] offset:32768
	ds_write2st64_b64 v89, v[92:93], v[104:105] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[98:99], v[150:151], v[32:47]
	s_cbranch_scc0 .Lweave0_3_exit
	v_add_u32_e32 v171, s11, v84
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v186 offset1:8
	ds_read2st64_b64 v[118:121], v184 offset1:8
	buffer_load_dwordx4 v[90:93], v88, s[20:23], 0 offen
	s_add_i32 s94, s94, 1
	v_add_u32_e32 v89, s11, v85
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[100:101], v[150:151], v[48:63]
	ds_read2st64_b64 v[138:141], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[146:147], v[158:159], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[148:149], v[158:159], v[48:63]
	s_cmp_lt_i32 s94, 2
	s_cselect_b32 s19, s94, 0
	s_lshl_b32 s94, s19, 13
	buffer_load_dwordx4 v[102:105], v87, s[20:23], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[100:101], v[152:153], v[0:15]
	ds_read2st64_b64 v[134:137], v181 offset1:16
	v_add_u32_e32 v186, s17, v81
	v_add_u32_e32 v184, s17, v80
	ds_read2st64_b64 v[110:113], v180 offset1:8
	s_lshl_b32 s93, s19, 14
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[162:163], v[48:63]
	v_add_u32_e32 v183, s16, v79
	s_add_i32 s18, s92, -1
	s_add_i32 s94, s94, 0
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[98:99], v[152:153], v[16:31]
	ds_read2st64_b64 v[126:129], v179 offset1:16
	ds_read2st64_b64 v[106:109], v176 offset1:8
	v_add_u32_e32 v176, s17, v82
	v_add_u32_e32 v181, s16, v78
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[146:147], v[160:161], v[16:31]
	v_add_u32_e32 v180, s17, v83
	s_mov_b32 s17, s10
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[164:165], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	v_add_u32_e32 v179, s16, v77
	s_add_i32 s10, s94, 0x8000
	v_add_u32_e32 v175, s16, v76
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[162:163], v[32:47]
	v_add_u32_e32 v185, s95, v85
	buffer_load_dwordx4 v[122:125], v86, s[4:7], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[68:69], v[66:67], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v191, v[94:95], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[130:131], v[140:141], v[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b64 v190, v[154:155] offset:32768
	s_mov_b32 s16, s11
	s_add_i32 s11, s93, 0
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[148:149], v[160:161], v[0:15]
	ds_write_b64 v192, v[156:157] offset:32768
	v_add_u32_e32 v187, s95, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[70:71], v[64:65], v[48:63]
	v_add_u32_e32 v88, 64, v195
	v_add_u32_e32 v87, 64, v188
	ds_write2st64_b64 v194, v[96:97], v[144:145] offset1:16
	buffer_load_dwordx4 v[94:97], v195, s[20:23], 0 offen
	v_add_u32_e32 v86, 64, v189
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[164:165], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[132:133], v[138:139], v[48:63]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[98:101], v193 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[70:71], v[66:67], v[0:15]
	s_cmp_lg_u32 s18, 0
	s_cbranch_scc0 .Lweave0_4_exit
	s_nop 0
.LBB0_5:
	s_add_i32 s95, s19, 1
	s_cmp_lt_i32 s95, 2
	buffer_load_dwordx4 v[142:145], v188, s[20:23], 0 offen
	v_add_u32_e32 v190, s94, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[130:131], v[138:139], v[32:47]
	v_add_u32_e32 v191, s11, v84
	v_add_u32_e32 v192, s94, v85
	v_add_u32_e32 v193, s17, v81
	v_add_u32_e32 v194, s11, v85
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[118:119], v[134:135], v[32:47]
	ds_read2st64_b64 v[146:149], v182 offset1:8
	ds_read2st64_b64 v[150:153], v178 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[118:119], v[136:137], v[16:31]
	s_cselect_b32 s94, s95, 0
	buffer_load_dwordx4 v[154:157], v189, s[4:7], 0 offen
	ds_read2st64_b64 v[158:161], v177 offset1:16
	v_add_u32_e32 v195, 64, v88
	v_add_u32_e32 v188, 64, v87
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[120:121], v[134:135], v[48:63]
	v_add_u32_e32 v178, s16, v79
	ds_read2st64_b64 v[162:165], v174 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[132:133], v[140:141], v[0:15]
	v_add_u32_e32 v177, s16, v78
	ds_read2st64_b64 v[64:67], v173 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[120:121], v[136:137], v[0:15]
	v_add_u32_e32 v173, s16, v76
	v_add_u32_e32 v174, s16, v77
	s_mov_b32 s16, s11
	s_lshl_b32 s95, s94, 14
	v_add_u32_e32 v182, s17, v80
	ds_read2st64_b64 v[166:169], v172 offset1:8
	s_add_i32 s11, s95, 0
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[112:113], v[126:127], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[110:111], v[126:127], v[32:47]
	v_add_u32_e32 v172, s17, v83
	ds_read2st64_b64 v[68:71], v170 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[114:115], v[48:63]
	v_add_u32_e32 v170, s17, v82
	s_mov_b32 s17, s10
	s_lshl_b32 s95, s94, 13
	s_add_i32 s95, s95, 0
	s_add_i32 s10, s95, 0x8000
	s_add_i32 s92, s18, -1
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[112:113], v[128:129], v[0:15]
	v_add_u32_e32 v189, 64, v86
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v171, v[90:91], v[102:103] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[110:111], v[128:129], v[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b64 v187, v[122:123] offset:32768
	s_cmp_lg_u32 s92, 0
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[116:117], v[0:15]
	ds_write_b64 v185, v[124:125] offset:32768
	ds_write2st64_b64 v89, v[92:93], v[104:105] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[98:99], v[150:151], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[116:117], v[16:31]
	s_cbranch_scc0 .Lweave0_5_exit
	v_add_u32_e32 v171, s11, v84
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v186 offset1:8
	ds_read2st64_b64 v[118:121], v184 offset1:8
	buffer_load_dwordx4 v[90:93], v88, s[20:23], 0 offen
	s_add_i32 s94, s94, 1
	v_add_u32_e32 v89, s11, v85
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[100:101], v[150:151], v[48:63]
	ds_read2st64_b64 v[138:141], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[146:147], v[158:159], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[148:149], v[158:159], v[48:63]
	s_cmp_lt_i32 s94, 2
	s_cselect_b32 s19, s94, 0
	s_lshl_b32 s94, s19, 13
	buffer_load_dwordx4 v[102:105], v87, s[20:23], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[100:101], v[152:153], v[0:15]
	ds_read2st64_b64 v[134:137], v181 offset1:16
	v_add_u32_e32 v186, s17, v81
	v_add_u32_e32 v184, s17, v80
	ds_read2st64_b64 v[110:113], v180 offset1:8
	s_lshl_b32 s93, s19, 14
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[162:163], v[48:63]
	v_add_u32_e32 v183, s16, v79
	s_add_i32 s18, s92, -1
	s_add_i32 s94, s94, 0
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[98:99], v[152:153], v[16:31]
	ds_read2st64_b64 v[126:129], v179 offset1:16
	ds_read2st64_b64 v[106:109], v176 offset1:8
	v_add_u32_e32 v176, s17, v82
	v_add_u32_e32 v181, s16, v78
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[146:147], v[160:161], v[16:31]
	v_add_u32_e32 v180, s17, v83
	s_mov_b32 s17, s10
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[164:165], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	v_add_u32_e32 v179, s16, v77
	s_add_i32 s10, s94, 0x8000
	v_add_u32_e32 v175, s16, v76
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[162:163], v[32:47]
	v_add_u32_e32 v185, s95, v85
	buffer_load_dwordx4 v[122:125], v86, s[4:7], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[68:69], v[66:67], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v191, v[94:95], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[130:131], v[140:141], v[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b64 v190, v[154:155] offset:32768
	s_mov_b32 s16, s11
	s_add_i32 s11, s93, 0
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[148:149], v[160:161], v[0:15]
	ds_write_b64 v192, v[156:157] offset:32768
	v_add_u32_e32 v187, s95, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[70:71], v[64:65], v[48:63]
	v_add_u32_e32 v88, 64, v195
	v_add_u32_e32 v87, 64, v188
	ds_write2st64_b64 v194, v[96:97], v[144:145] offset1:16
	buffer_load_dwordx4 v[94:97], v195, s[20:23], 0 offen
	v_add_u32_e32 v86, 64, v189
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[164:165], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[132:133], v[138:139], v[48:63]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[98:101], v193 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[70:71], v[66:67], v[0:15]
	s_cmp_lg_u32 s18, 0
	s_cbranch_scc1 .LBB0_5
	buffer_load_dwordx4 v[142:145], v188, s[20:23], 0 offen
	v_add_u32_e32 v190, s94, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[130:131], v[138:139], v[32:47]
	v_add_u32_e32 v191, s11, v84
	v_add_u32_e32 v192, s94, v85
	v_add_u32_e32 v194, s11, v85
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[118:119], v[134:135], v[32:47]
	ds_read2st64_b64 v[146:149], v182 offset1:8
	ds_read2st64_b64 v[150:153], v178 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[118:119], v[136:137], v[16:31]
	buffer_load_dwordx4 v[154:157], v189, s[4:7], 0 offen
	ds_read2st64_b64 v[158:161], v177 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[120:121], v[134:135], v[48:63]
	ds_read2st64_b64 v[162:165], v174 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[132:133], v[140:141], v[0:15]
	ds_read2st64_b64 v[64:67], v173 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[120:121], v[136:137], v[0:15]
	ds_read2st64_b64 v[166:169], v172 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[112:113], v[126:127], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[110:111], v[126:127], v[32:47]
	ds_read2st64_b64 v[68:71], v170 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[112:113], v[128:129], v[0:15]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v171, v[90:91], v[102:103] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[110:111], v[128:129], v[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b64 v187, v[122:123] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[116:117], v[0:15]
	ds_write_b64 v185, v[124:125] offset:32768
	ds_write2st64_b64 v89, v[92:93], v[104:105] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[98:99], v[150:151], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[116:117], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v186 offset1:8
	ds_read2st64_b64 v[118:121], v184 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[100:101], v[150:151], v[48:63]
	ds_read2st64_b64 v[138:141], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[146:147], v[158:159], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[148:149], v[158:159], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[100:101], v[152:153], v[0:15]
	ds_read2st64_b64 v[134:137], v181 offset1:16
	ds_read2st64_b64 v[110:113], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[162:163], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[98:99], v[152:153], v[16:31]
	ds_read2st64_b64 v[126:129], v179 offset1:16
	ds_read2st64_b64 v[106:109], v176 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[146:147], v[160:161], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[164:165], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[162:163], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[68:69], v[66:67], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v191, v[94:95], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[130:131], v[140:141], v[16:31]
	s_waitcnt vmcnt(0)
	ds_write_b64 v190, v[154:155] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[148:149], v[160:161], v[0:15]
	ds_write_b64 v192, v[156:157] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[70:71], v[64:65], v[48:63]
	ds_write2st64_b64 v194, v[96:97], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[164:165], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[132:133], v[138:139], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[70:71], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[130:131], v[138:139], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[118:119], v[134:135], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[118:119], v[136:137], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[120:121], v[134:135], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[132:133], v[140:141], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[120:121], v[136:137], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[112:113], v[126:127], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[110:111], v[126:127], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[112:113], v[128:129], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[110:111], v[128:129], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[116:117], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[116:117], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_6
.Lweave0_1_exit:
	v_add_u32_e32 v171, s11, v84
	buffer_load_dwordx4 v[90:93], v88, s[20:23], 0 offen
	v_add_u32_e32 v89, s11, v85
	buffer_load_dwordx4 v[102:105], v87, s[20:23], 0 offen
	v_add_u32_e32 v185, s95, v85
	buffer_load_dwordx4 v[122:125], v86, s[4:7], 0 offen
	v_add_u32_e32 v187, s95, v84
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[98:101], v193 offset1:8
	ds_read2st64_b64 v[146:149], v182 offset1:8
	ds_read2st64_b64 v[150:153], v178 offset1:16
	ds_read2st64_b64 v[158:161], v177 offset1:16
	ds_read2st64_b64 v[162:165], v174 offset1:16
	ds_read2st64_b64 v[64:67], v173 offset1:16
	ds_read2st64_b64 v[166:169], v172 offset1:8
	ds_read2st64_b64 v[68:71], v170 offset1:8
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v171, v[90:91], v[102:103] offset1:16
	s_waitcnt vmcnt(0)
	ds_write_b64 v187, v[122:123] offset:32768
	ds_write_b64 v185, v[124:125] offset:32768
	ds_write2st64_b64 v89, v[92:93], v[104:105] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[98:99], v[150:151], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[100:101], v[150:151], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[146:147], v[158:159], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[148:149], v[158:159], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[100:101], v[152:153], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[162:163], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[98:99], v[152:153], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[146:147], v[160:161], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[164:165], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[162:163], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[68:69], v[66:67], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[148:149], v[160:161], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[70:71], v[64:65], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[164:165], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[70:71], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_6
.Lweave0_2_exit:
	buffer_load_dwordx4 v[142:145], v188, s[20:23], 0 offen
	v_add_u32_e32 v190, s94, v84
	v_add_u32_e32 v191, s11, v84
	v_add_u32_e32 v192, s94, v85
	v_add_u32_e32 v194, s11, v85
	ds_read2st64_b64 v[146:149], v182 offset1:8
	ds_read2st64_b64 v[150:153], v178 offset1:16
	buffer_load_dwordx4 v[154:157], v189, s[4:7], 0 offen
	ds_read2st64_b64 v[158:161], v177 offset1:16
	ds_read2st64_b64 v[162:165], v174 offset1:16
	ds_read2st64_b64 v[64:67], v173 offset1:16
	ds_read2st64_b64 v[166:169], v172 offset1:8
	ds_read2st64_b64 v[68:71], v170 offset1:8
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v171, v[90:91], v[102:103] offset1:16
	s_waitcnt vmcnt(3)
	ds_write_b64 v187, v[122:123] offset:32768
	ds_write_b64 v185, v[124:125] offset:32768
	ds_write2st64_b64 v89, v[92:93], v[104:105] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[98:99], v[150:151], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v186 offset1:8
	ds_read2st64_b64 v[118:121], v184 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[100:101], v[150:151], v[48:63]
	ds_read2st64_b64 v[138:141], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[146:147], v[158:159], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[148:149], v[158:159], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[100:101], v[152:153], v[0:15]
	ds_read2st64_b64 v[134:137], v181 offset1:16
	ds_read2st64_b64 v[110:113], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[162:163], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[98:99], v[152:153], v[16:31]
	ds_read2st64_b64 v[126:129], v179 offset1:16
	ds_read2st64_b64 v[106:109], v176 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[146:147], v[160:161], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[164:165], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[162:163], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[68:69], v[66:67], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v191, v[94:95], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[130:131], v[140:141], v[16:31]
	s_waitcnt vmcnt(0)
	ds_write_b64 v190, v[154:155] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[148:149], v[160:161], v[0:15]
	ds_write_b64 v192, v[156:157] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[70:71], v[64:65], v[48:63]
	ds_write2st64_b64 v194, v[96:97], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[164:165], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[132:133], v[138:139], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[70:71], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[130:131], v[138:139], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[118:119], v[134:135], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[118:119], v[136:137], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[120:121], v[134:135], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[132:133], v[140:141], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[120:121], v[136:137], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[112:113], v[126:127], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[110:111], v[126:127], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[112:113], v[128:129], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[110:111], v[128:129], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[116:117], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[116:117], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_6
.Lweave0_3_exit:
	v_add_u32_e32 v171, s11, v84
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v186 offset1:8
	ds_read2st64_b64 v[118:121], v184 offset1:8
	buffer_load_dwordx4 v[90:93], v88, s[20:23], 0 offen
	v_add_u32_e32 v89, s11, v85
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[100:101], v[150:151], v[48:63]
	ds_read2st64_b64 v[138:141], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[146:147], v[158:159], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[148:149], v[158:159], v[48:63]
	buffer_load_dwordx4 v[102:105], v87, s[20:23], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[100:101], v[152:153], v[0:15]
	ds_read2st64_b64 v[134:137], v181 offset1:16
	ds_read2st64_b64 v[110:113], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[162:163], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[98:99], v[152:153], v[16:31]
	ds_read2st64_b64 v[126:129], v179 offset1:16
	ds_read2st64_b64 v[106:109], v176 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[146:147], v[160:161], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[164:165], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[162:163], v[32:47]
	v_add_u32_e32 v185, s95, v85
	buffer_load_dwordx4 v[122:125], v86, s[4:7], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[68:69], v[66:67], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v191, v[94:95], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[130:131], v[140:141], v[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b64 v190, v[154:155] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[148:149], v[160:161], v[0:15]
	ds_write_b64 v192, v[156:157] offset:32768
	v_add_u32_e32 v187, s95, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[70:71], v[64:65], v[48:63]
	ds_write2st64_b64 v194, v[96:97], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[164:165], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[132:133], v[138:139], v[48:63]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[98:101], v193 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[70:71], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[130:131], v[138:139], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[118:119], v[134:135], v[32:47]
	ds_read2st64_b64 v[146:149], v182 offset1:8
	ds_read2st64_b64 v[150:153], v178 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[118:119], v[136:137], v[16:31]
	ds_read2st64_b64 v[158:161], v177 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[120:121], v[134:135], v[48:63]
	ds_read2st64_b64 v[162:165], v174 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[132:133], v[140:141], v[0:15]
	ds_read2st64_b64 v[64:67], v173 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[120:121], v[136:137], v[0:15]
	ds_read2st64_b64 v[166:169], v172 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[112:113], v[126:127], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[110:111], v[126:127], v[32:47]
	ds_read2st64_b64 v[68:71], v170 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[112:113], v[128:129], v[0:15]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v171, v[90:91], v[102:103] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[110:111], v[128:129], v[16:31]
	s_waitcnt vmcnt(0)
	ds_write_b64 v187, v[122:123] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[116:117], v[0:15]
	ds_write_b64 v185, v[124:125] offset:32768
	ds_write2st64_b64 v89, v[92:93], v[104:105] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[98:99], v[150:151], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[116:117], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[100:101], v[150:151], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[146:147], v[158:159], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[148:149], v[158:159], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[100:101], v[152:153], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[162:163], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[98:99], v[152:153], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[146:147], v[160:161], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[164:165], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[162:163], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[68:69], v[66:67], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[148:149], v[160:161], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[70:71], v[64:65], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[164:165], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[70:71], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_6
.Lweave0_4_exit:
	buffer_load_dwordx4 v[142:145], v188, s[20:23], 0 offen
	v_add_u32_e32 v190, s94, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[130:131], v[138:139], v[32:47]
	v_add_u32_e32 v191, s11, v84
	v_add_u32_e32 v192, s94, v85
	v_add_u32_e32 v194, s11, v85
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[118:119], v[134:135], v[32:47]
	ds_read2st64_b64 v[146:149], v182 offset1:8
	ds_read2st64_b64 v[150:153], v178 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[118:119], v[136:137], v[16:31]
	buffer_load_dwordx4 v[154:157], v189, s[4:7], 0 offen
	ds_read2st64_b64 v[158:161], v177 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[120:121], v[134:135], v[48:63]
	ds_read2st64_b64 v[162:165], v174 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[132:133], v[140:141], v[0:15]
	ds_read2st64_b64 v[64:67], v173 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[120:121], v[136:137], v[0:15]
	ds_read2st64_b64 v[166:169], v172 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[112:113], v[126:127], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[110:111], v[126:127], v[32:47]
	ds_read2st64_b64 v[68:71], v170 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[112:113], v[128:129], v[0:15]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v171, v[90:91], v[102:103] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[110:111], v[128:129], v[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b64 v187, v[122:123] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[116:117], v[0:15]
	ds_write_b64 v185, v[124:125] offset:32768
	ds_write2st64_b64 v89, v[92:93], v[104:105] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[98:99], v[150:151], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[116:117], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v186 offset1:8
	ds_read2st64_b64 v[118:121], v184 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[100:101], v[150:151], v[48:63]
	ds_read2st64_b64 v[138:141], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[146:147], v[158:159], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[148:149], v[158:159], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[100:101], v[152:153], v[0:15]
	ds_read2st64_b64 v[134:137], v181 offset1:16
	ds_read2st64_b64 v[110:113], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[162:163], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[98:99], v[152:153], v[16:31]
	ds_read2st64_b64 v[126:129], v179 offset1:16
	ds_read2st64_b64 v[106:109], v176 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[146:147], v[160:161], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[164:165], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[162:163], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[68:69], v[66:67], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v191, v[94:95], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[130:131], v[140:141], v[16:31]
	s_waitcnt vmcnt(0)
	ds_write_b64 v190, v[154:155] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[148:149], v[160:161], v[0:15]
	ds_write_b64 v192, v[156:157] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[70:71], v[64:65], v[48:63]
	ds_write2st64_b64 v194, v[96:97], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[164:165], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[132:133], v[138:139], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[70:71], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[130:131], v[138:139], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[118:119], v[134:135], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[118:119], v[136:137], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[120:121], v[134:135], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[132:133], v[140:141], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[120:121], v[136:137], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[112:113], v[126:127], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[110:111], v[126:127], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[112:113], v[128:129], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[110:111], v[128:129], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[116:117], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[116:117], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_6
.Lweave0_5_exit:
	v_add_u32_e32 v171, s11, v84
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v186 offset1:8
	ds_read2st64_b64 v[118:121], v184 offset1:8
	buffer_load_dwordx4 v[90:93], v88, s[20:23], 0 offen
	v_add_u32_e32 v89, s11, v85
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[100:101], v[150:151], v[48:63]
	ds_read2st64_b64 v[138:141], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[146:147], v[158:159], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[148:149], v[158:159], v[48:63]
	buffer_load_dwordx4 v[102:105], v87, s[20:23], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[100:101], v[152:153], v[0:15]
	ds_read2st64_b64 v[134:137], v181 offset1:16
	ds_read2st64_b64 v[110:113], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[162:163], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[98:99], v[152:153], v[16:31]
	ds_read2st64_b64 v[126:129], v179 offset1:16
	ds_read2st64_b64 v[106:109], v176 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[146:147], v[160:161], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[164:165], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[162:163], v[32:47]
	v_add_u32_e32 v185, s95, v85
	buffer_load_dwordx4 v[122:125], v86, s[4:7], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[68:69], v[66:67], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v191, v[94:95], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[130:131], v[140:141], v[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b64 v190, v[154:155] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[148:149], v[160:161], v[0:15]
	ds_write_b64 v192, v[156:157] offset:32768
	v_add_u32_e32 v187, s95, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[70:71], v[64:65], v[48:63]
	ds_write2st64_b64 v194, v[96:97], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[164:165], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[132:133], v[138:139], v[48:63]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[98:101], v193 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[70:71], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[130:131], v[138:139], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[118:119], v[134:135], v[32:47]
	ds_read2st64_b64 v[146:149], v182 offset1:8
	ds_read2st64_b64 v[150:153], v178 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[118:119], v[136:137], v[16:31]
	ds_read2st64_b64 v[158:161], v177 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[120:121], v[134:135], v[48:63]
	ds_read2st64_b64 v[162:165], v174 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[132:133], v[140:141], v[0:15]
	ds_read2st64_b64 v[64:67], v173 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[120:121], v[136:137], v[0:15]
	ds_read2st64_b64 v[166:169], v172 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[112:113], v[126:127], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[110:111], v[126:127], v[32:47]
	ds_read2st64_b64 v[68:71], v170 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[112:113], v[128:129], v[0:15]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v171, v[90:91], v[102:103] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[110:111], v[128:129], v[16:31]
	s_waitcnt vmcnt(0)
	ds_write_b64 v187, v[122:123] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[116:117], v[0:15]
	ds_write_b64 v185, v[124:125] offset:32768
	ds_write2st64_b64 v89, v[92:93], v[104:105] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[98:99], v[150:151], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[116:117], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[100:101], v[150:151], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[146:147], v[158:159], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[148:149], v[158:159], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[100:101], v[152:153], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[162:163], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[98:99], v[152:153], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[146:147], v[160:161], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[164:165], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[162:163], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[68:69], v[66:67], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[148:149], v[160:161], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[70:71], v[64:65], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[164:165], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[70:71], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[68:69], v[64:65], v[32:47]
	s_waitcnt lgkmcnt(0)
.LBB0_6:                                ; %._crit_edge
	s_andn2_b64 vcc, exec, s[2:3]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_vccnz .LBB0_8
; %bb.7:
	v_add_u32_e32 v64, s17, v81
	ds_read2st64_b64 v[64:67], v64 offset1:8
	v_add_u32_e32 v68, s16, v79
	ds_read2st64_b64 v[68:71], v68 offset1:16
	v_add_u32_e32 v84, s17, v80
	ds_read2st64_b64 v[84:87], v84 offset1:8
	v_add_u32_e32 v88, s16, v78
	ds_read2st64_b64 v[88:91], v88 offset1:16
	v_add_u32_e32 v92, s17, v83
	ds_read2st64_b64 v[92:95], v92 offset1:8
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[64:65], v[68:69], v[32:47]
	v_add_u32_e32 v96, s16, v77
	ds_read2st64_b64 v[96:99], v96 offset1:16
	v_add_u32_e32 v100, s17, v82
	ds_read2st64_b64 v[100:103], v100 offset1:8
	v_add_u32_e32 v104, s16, v76
	ds_read2st64_b64 v[104:107], v104 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[66:67], v[68:69], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[64:65], v[70:71], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[66:67], v[70:71], v[0:15]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[84:85], v[88:89], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[86:87], v[88:89], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[84:85], v[90:91], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[86:87], v[90:91], v[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[92:93], v[96:97], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[94:95], v[96:97], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[92:93], v[98:99], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[94:95], v[98:99], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[100:101], v[104:105], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[102:103], v[104:105], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[100:101], v[106:107], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[102:103], v[106:107], v[0:15]
.LBB0_8:                                ; %._crit_edge._crit_edge
	s_andn2_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .LBB0_10
; %bb.9:
	v_add_u32_e32 v64, s10, v81
	ds_read2st64_b64 v[64:67], v64 offset1:8
	v_add_u32_e32 v68, s11, v79
	ds_read2st64_b64 v[68:71], v68 offset1:16
	v_add_u32_e32 v79, s10, v80
	ds_read2st64_b64 v[84:87], v79 offset1:8
	v_add_u32_e32 v78, s11, v78
	ds_read2st64_b64 v[78:81], v78 offset1:16
	v_add_u32_e32 v83, s10, v83
	ds_read2st64_b64 v[88:91], v83 offset1:8
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[64:65], v[68:69], v[32:47]
	v_add_u32_e32 v77, s11, v77
	ds_read2st64_b64 v[92:95], v77 offset1:16
	v_add_u32_e32 v77, s10, v82
	ds_read2st64_b64 v[96:99], v77 offset1:8
	v_add_u32_e32 v76, s11, v76
	ds_read2st64_b64 v[100:103], v76 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[66:67], v[68:69], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[64:65], v[70:71], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[66:67], v[70:71], v[0:15]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[84:85], v[78:79], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[86:87], v[78:79], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[84:85], v[80:81], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[86:87], v[80:81], v[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[88:89], v[92:93], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[90:91], v[92:93], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[88:89], v[94:95], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[90:91], v[94:95], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[96:97], v[100:101], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[98:99], v[100:101], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[96:97], v[102:103], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[98:99], v[102:103], v[0:15]
.LBB0_10:
	v_lshrrev_b32_e32 v73, 2, v73
	v_lshrrev_b32_e32 v64, 3, v74
	v_lshrrev_b32_e32 v65, 1, v75
	v_or_b32_e32 v72, v73, v72
	v_or_b32_e32 v64, v64, v65
	v_or_b32_e32 v73, s14, v72
	v_or_b32_e32 v65, 0x50, v64
	v_or_b32_e32 v67, 64, v64
	v_or_b32_e32 v69, 16, v64
	v_or_b32_e32 v78, 0x80, v73
	v_cvt_f16_f32_e32 v32, v32
	v_cvt_f16_f32_e32 v33, v33
	v_or_b32_e32 v66, s15, v65
	v_or_b32_e32 v68, s15, v67
	v_or_b32_e32 v70, s15, v69
	v_or_b32_e32 v71, s15, v64
	v_cmp_gt_i32_e64 s[10:11], s8, v73
	v_cmp_gt_i32_e32 vcc, s8, v78
	s_mul_i32 s8, s14, s9
	v_cvt_f16_f32_e32 v34, v34
	v_cvt_f16_f32_e32 v35, v35
	v_cmp_gt_i32_e64 s[6:7], s9, v71
	v_cmp_gt_i32_e64 s[4:5], s9, v70
	v_cmp_gt_i32_e64 s[2:3], s9, v68
	v_cmp_gt_i32_e64 s[0:1], s9, v66
	v_mul_lo_u32 v66, s9, v72
	s_lshl_b32 s9, s9, 7
	s_add_i32 s8, s8, s15
	v_add_u32_e32 v68, s8, v66
	s_add_i32 s8, s8, s9
	v_cvt_f16_f32_e32 v36, v36
	v_cvt_f16_f32_e32 v37, v37
	v_cvt_f16_f32_e32 v38, v38
	v_cvt_f16_f32_e32 v39, v39
	v_add_u32_e32 v66, s8, v66
	v_cvt_f16_f32_e32 v70, v0
	v_pack_b32_f16 v0, v32, v33
	v_add_lshl_u32 v32, v68, v64, 1
	v_bfrev_b32_e32 v33, 1
	s_and_b64 s[8:9], s[10:11], s[6:7]
	v_or_b32_e32 v77, 8, v64
	v_cvt_f16_f32_e32 v40, v40
	v_cvt_f16_f32_e32 v41, v41
	v_cvt_f16_f32_e32 v42, v42
	v_cvt_f16_f32_e32 v43, v43
	v_cvt_f16_f32_e32 v71, v1
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	v_pack_b32_f16 v1, v34, v35
	v_cndmask_b32_e64 v32, v33, v32, s[8:9]
	buffer_store_dwordx2 v[0:1], v32, s[12:15], 0 offen
	v_add_lshl_u32 v32, v68, v77, 1
	v_cvt_f16_f32_e32 v44, v44
	v_cvt_f16_f32_e32 v45, v45
	v_cvt_f16_f32_e32 v46, v46
	v_cvt_f16_f32_e32 v47, v47
	v_pack_b32_f16 v1, v38, v39
	v_pack_b32_f16 v0, v36, v37
	v_cndmask_b32_e64 v32, v33, v32, s[8:9]
	buffer_store_dwordx2 v[0:1], v32, s[12:15], 0 offen
	v_add_lshl_u32 v32, v68, v69, 1
	s_and_b64 s[8:9], s[10:11], s[4:5]
	v_or_b32_e32 v76, 24, v64
	v_cvt_f16_f32_e32 v48, v48
	v_cvt_f16_f32_e32 v49, v49
	v_cvt_f16_f32_e32 v50, v50
	v_cvt_f16_f32_e32 v51, v51
	v_pack_b32_f16 v1, v42, v43
	v_pack_b32_f16 v0, v40, v41
	v_cndmask_b32_e64 v32, v33, v32, s[8:9]
	buffer_store_dwordx2 v[0:1], v32, s[12:15], 0 offen
	v_add_lshl_u32 v32, v68, v76, 1
	v_cvt_f16_f32_e32 v52, v52
	v_cvt_f16_f32_e32 v53, v53
	v_cvt_f16_f32_e32 v54, v54
	v_cvt_f16_f32_e32 v55, v55
	v_pack_b32_f16 v1, v46, v47
	v_pack_b32_f16 v0, v44, v45
	v_cndmask_b32_e64 v32, v33, v32, s[8:9]
	buffer_store_dwordx2 v[0:1], v32, s[12:15], 0 offen
	v_add_lshl_u32 v32, v68, v67, 1
	s_and_b64 s[8:9], s[10:11], s[2:3]
	v_or_b32_e32 v75, 0x48, v64
	v_cvt_f16_f32_e32 v56, v56
	v_cvt_f16_f32_e32 v57, v57
	v_cvt_f16_f32_e32 v58, v58
	v_cvt_f16_f32_e32 v59, v59
	v_pack_b32_f16 v1, v50, v51
	v_pack_b32_f16 v0, v48, v49
	v_cndmask_b32_e64 v32, v33, v32, s[8:9]
	buffer_store_dwordx2 v[0:1], v32, s[12:15], 0 offen
	v_add_lshl_u32 v32, v68, v75, 1
	v_cvt_f16_f32_e32 v60, v60
	v_cvt_f16_f32_e32 v61, v61
	v_cvt_f16_f32_e32 v62, v62
	v_cvt_f16_f32_e32 v63, v63
	v_pack_b32_f16 v1, v54, v55
	v_pack_b32_f16 v0, v52, v53
	v_cndmask_b32_e64 v32, v33, v32, s[8:9]
	v_cvt_f16_f32_e32 v16, v16
	v_cvt_f16_f32_e32 v17, v17
	buffer_store_dwordx2 v[0:1], v32, s[12:15], 0 offen
	v_add_lshl_u32 v32, v68, v65, 1
	s_and_b64 s[8:9], s[10:11], s[0:1]
	v_or_b32_e32 v74, 0x58, v64
	v_cvt_f16_f32_e32 v18, v18
	v_cvt_f16_f32_e32 v19, v19
	v_pack_b32_f16 v1, v58, v59
	v_pack_b32_f16 v0, v56, v57
	v_cndmask_b32_e64 v32, v33, v32, s[8:9]
	buffer_store_dwordx2 v[0:1], v32, s[12:15], 0 offen
	v_add_lshl_u32 v32, v68, v74, 1
	v_cvt_f16_f32_e32 v20, v20
	v_cvt_f16_f32_e32 v21, v21
	v_cvt_f16_f32_e32 v22, v22
	v_cvt_f16_f32_e32 v23, v23
	v_pack_b32_f16 v1, v62, v63
	v_pack_b32_f16 v0, v60, v61
	v_cndmask_b32_e64 v32, v33, v32, s[8:9]
	buffer_store_dwordx2 v[0:1], v32, s[12:15], 0 offen
	v_pack_b32_f16 v0, v16, v17
	v_add_lshl_u32 v16, v66, v64, 1
	s_and_b64 s[6:7], vcc, s[6:7]
	v_cvt_f16_f32_e32 v24, v24
	v_cvt_f16_f32_e32 v25, v25
	v_cvt_f16_f32_e32 v26, v26
	v_cvt_f16_f32_e32 v27, v27
	v_pack_b32_f16 v1, v18, v19
	v_cndmask_b32_e64 v16, v33, v16, s[6:7]
	buffer_store_dwordx2 v[0:1], v16, s[12:15], 0 offen
	v_add_lshl_u32 v16, v66, v77, 1
	v_cvt_f16_f32_e32 v28, v28
	v_cvt_f16_f32_e32 v29, v29
	v_cvt_f16_f32_e32 v30, v30
	v_cvt_f16_f32_e32 v31, v31
	v_pack_b32_f16 v1, v22, v23
	v_pack_b32_f16 v0, v20, v21
	v_cndmask_b32_e64 v16, v33, v16, s[6:7]
	v_cvt_f16_f32_e32 v2, v2
	v_cvt_f16_f32_e32 v3, v3
	buffer_store_dwordx2 v[0:1], v16, s[12:15], 0 offen
	v_add_lshl_u32 v16, v66, v69, 1
	s_and_b64 s[4:5], vcc, s[4:5]
	v_pack_b32_f16 v1, v26, v27
	v_pack_b32_f16 v0, v24, v25
	v_cndmask_b32_e64 v16, v33, v16, s[4:5]
	buffer_store_dwordx2 v[0:1], v16, s[12:15], 0 offen
	v_add_lshl_u32 v16, v66, v76, 1
	v_cvt_f16_f32_e32 v4, v4
	v_cvt_f16_f32_e32 v5, v5
	v_cvt_f16_f32_e32 v6, v6
	v_cvt_f16_f32_e32 v7, v7
	v_pack_b32_f16 v1, v30, v31
	v_pack_b32_f16 v0, v28, v29
	v_cndmask_b32_e64 v16, v33, v16, s[4:5]
	buffer_store_dwordx2 v[0:1], v16, s[12:15], 0 offen
	v_pack_b32_f16 v1, v2, v3
	v_add_lshl_u32 v2, v66, v67, 1
	s_and_b64 s[2:3], vcc, s[2:3]
	v_cvt_f16_f32_e32 v8, v8
	v_cvt_f16_f32_e32 v9, v9
	v_cvt_f16_f32_e32 v10, v10
	v_cvt_f16_f32_e32 v11, v11
	v_pack_b32_f16 v0, v70, v71
	v_cndmask_b32_e64 v2, v33, v2, s[2:3]
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen
	v_add_lshl_u32 v2, v66, v75, 1
	v_cvt_f16_f32_e32 v12, v12
	v_cvt_f16_f32_e32 v13, v13
	v_cvt_f16_f32_e32 v14, v14
	v_cvt_f16_f32_e32 v15, v15
	v_pack_b32_f16 v1, v6, v7
	v_pack_b32_f16 v0, v4, v5
	v_cndmask_b32_e64 v2, v33, v2, s[2:3]
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen
	v_add_lshl_u32 v2, v66, v65, 1
	s_and_b64 vcc, vcc, s[0:1]
	v_pack_b32_f16 v1, v10, v11
	v_pack_b32_f16 v0, v8, v9
	v_cndmask_b32_e32 v2, v33, v2, vcc
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen
	v_add_lshl_u32 v2, v66, v74, 1
	v_pack_b32_f16 v1, v14, v15
	v_pack_b32_f16 v0, v12, v13
	v_cndmask_b32_e32 v2, v33, v2, vcc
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
		.amdhsa_next_free_vgpr 196
		.amdhsa_next_free_sgpr 96
		.amdhsa_accum_offset 196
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
	.set gemm.num_vgpr, 196
	.set gemm.num_agpr, 0
	.set gemm.numbered_sgpr, 96
	.set gemm.num_named_barrier, 0
	.set gemm.private_seg_size, 0
	.set gemm.uses_vcc, 1
	.set gemm.uses_flat_scratch, 0
	.set gemm.has_dyn_sized_stack, 0
	.set gemm.has_recursion, 0
	.set gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 3976
; TotalNumSgprs: 102
; NumVgprs: 196
; NumAgprs: 0
; TotalNumVgprs: 196
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 24
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 196
; AccumOffset: 196
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 48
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
  - .agpr_count:     0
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
    .max_flat_workgroup_size: 512
    .name:           gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     102
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     196
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
