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
	s_add_i32 s14, s9, 0x7f
	s_ashr_i32 s15, s14, 31
	s_lshr_b32 s17, s15, 25
	s_add_i32 s18, s14, s17
	s_ashr_i32 s19, s18, 7
	s_lshl_b32 s24, s19, 2
	s_abs_i32 s25, s24
	v_cvt_f32_u32_e32 v1, s25
	v_rcp_iflag_f32_e32 v1, v1
	s_sub_i32 s26, 0, s25
	s_abs_i32 s27, s16
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v2, v1
	s_xor_b32 s22, s16, s19
	s_ashr_i32 s28, s22, 31
	v_readfirstlane_b32 s29, v2
	s_mul_i32 s30, s26, s29
	s_mul_hi_u32 s31, s29, s30
	s_add_i32 s32, s29, s31
	s_mul_hi_u32 s33, s27, s32
	s_mul_i32 s34, s33, s25
	s_sub_i32 s35, s27, s34
	s_add_i32 s36, s33, 1
	s_sub_i32 s37, s35, s25
	s_cmp_ge_u32 s35, s25
	s_cselect_b32 s38, s36, s33
	s_cselect_b32 s39, s37, s35
	s_add_i32 s40, s38, 1
	s_cmp_ge_u32 s39, s25
	s_cselect_b32 s41, s40, s38
	s_add_i32 s44, s8, 0xff
	s_ashr_i32 s45, s44, 31
	s_xor_b32 s42, s41, s28
	s_lshr_b32 s46, s45, 24
	s_sub_i32 s43, s42, s28
	s_add_i32 s47, s44, s46
	s_ashr_i32 s48, s47, 8
	s_lshl_b32 s49, s43, 2
	s_sub_i32 s50, s48, s49
	s_min_i32 s51, s50, 4
	s_abs_i32 s52, s51
	v_cvt_f32_u32_e32 v4, s52
	v_rcp_iflag_f32_e32 v5, v4
	s_sub_i32 s53, 0, s52
	s_mul_i32 s54, s43, s24
	v_mul_f32_e32 v6, 0x4f7ffffe, v5
	v_cvt_u32_f32_e32 v7, v6
	s_sub_i32 s55, s16, s54
	s_abs_i32 s56, s55
	v_readfirstlane_b32 s59, v7
	s_mul_i32 s60, s53, s59
	s_mul_hi_u32 s61, s59, s60
	s_add_i32 s62, s59, s61
	s_mul_hi_u32 s63, s56, s62
	s_mul_i32 s64, s63, s52
	s_xor_b32 s57, s55, s51
	s_sub_i32 s65, s56, s64
	s_ashr_i32 s58, s57, 31
	s_add_i32 s66, s63, 1
	s_sub_i32 s67, s65, s52
	s_cmp_ge_u32 s65, s52
	s_cselect_b32 s11, s66, s63
	s_cselect_b32 s68, s67, s65
	s_add_i32 s69, s11, 1
	s_cmp_ge_u32 s68, s52
	s_cselect_b32 s70, s69, s11
	s_abs_i32 s75, s8
	v_cvt_f32_u32_e32 v9, s75
	v_rcp_iflag_f32_e32 v10, v9
	s_xor_b32 s71, s70, s58
	s_sub_i32 s72, s71, s58
	s_mul_i32 s73, s72, s51
	v_mul_f32_e32 v12, 0x4f7ffffe, v10
	s_sub_i32 s74, s55, s73
	v_lshrrev_b32_e32 v8, 2, v0
	s_add_i32 s76, s74, s49
	v_cvt_u32_f32_e32 v13, v12
	s_lshl_b32 s14, s76, 8
	s_sub_i32 s77, 0, s75
	v_or_b32_e32 v11, s14, v8
	v_mul_lo_u32 v14, s77, v13
	s_bfe_i32 s78, s76, 0x10017
	v_add_u32_e32 v17, s78, v11
	v_mul_hi_u32 v15, v13, v14
	v_xor_b32_e32 v18, s78, v17
	v_add_u32_e32 v19, v13, v15
	v_mul_hi_u32 v20, v18, v19
	v_mul_lo_u32 v21, v20, s75
	v_sub_u32_e32 v23, v18, v21
	v_cmp_le_u32_e64 s[0:1], s75, v23
	v_subrev_u32_e32 v25, s75, v23
	v_lshlrev_b32_e32 v38, 4, v0
	v_cndmask_b32_e64 v28, v23, v25, s[0:1]
	v_cmp_le_u32_e64 s[88:89], s75, v28
	v_subrev_u32_e32 v29, s75, v28
	s_lshl_b32 s15, s72, 7
	v_cndmask_b32_e64 v3, v28, v29, s[88:89]
	v_xor_b32_e32 v3, s78, v3
	v_and_b32_e32 v32, 48, v38
	v_or_b32_e32 v33, s15, v8
	v_subrev_u32_e32 v3, s78, v3
	s_add_i32 s11, s10, 63
	s_mov_b64 s[20:21], s[2:3]
	s_cmp_gt_i32 s11, 63
	v_mad_u64_u32 v[2:3], s[80:81], v3, s10, v[32:33]
	v_bfrev_b32_e32 v41, 1
	s_cselect_b64 s[2:3], -1, 0
	v_cndmask_b32_e64 v42, v41, v2, s[2:3]
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	s_and_b32 s21, s21, 0xffff
	buffer_load_dwordx4 v[52:55], v42, s[20:23], 0 offen
	v_add_u32_e32 v22, 0x80, v17
	v_xor_b32_e32 v24, s78, v22
	v_mul_hi_u32 v26, v24, v19
	v_mul_lo_u32 v27, v26, s75
	v_sub_u32_e32 v30, v24, v27
	v_cmp_le_u32_e64 s[90:91], s75, v30
	v_subrev_u32_e32 v31, s75, v30
	s_abs_i32 s79, s9
	v_cndmask_b32_e64 v34, v30, v31, s[90:91]
	v_cmp_le_u32_e64 s[92:93], s75, v34
	v_subrev_u32_e32 v35, s75, v34
	v_cvt_f32_u32_e32 v40, s79
	v_cndmask_b32_e64 v36, v34, v35, s[92:93]
	v_xor_b32_e32 v37, s78, v36
	v_subrev_u32_e32 v39, s78, v37
	v_mad_u64_u32 v[4:5], s[82:83], v39, s10, v[32:33]
	v_cndmask_b32_e64 v44, v41, v4, s[2:3]
	buffer_load_dwordx4 v[56:59], v44, s[20:23], 0 offen
	v_rcp_iflag_f32_e32 v43, v40
	s_bfe_i32 s84, s72, 0x10018
	s_sub_i32 s85, 0, s79
	v_mul_f32_e32 v45, 0x4f7ffffe, v43
	v_cvt_u32_f32_e32 v46, v45
	v_add_u32_e32 v47, s84, v33
	v_mul_lo_u32 v49, s85, v46
	v_mul_hi_u32 v33, v46, v49
	v_xor_b32_e32 v48, s84, v47
	v_add_u32_e32 v50, v46, v33
	v_mul_hi_u32 v51, v48, v50
	v_mul_lo_u32 v60, v51, s79
	v_sub_u32_e32 v61, v48, v60
	v_cmp_le_u32_e64 s[94:95], s79, v61
	v_subrev_u32_e32 v62, s79, v61
	s_mov_b64 s[12:13], s[6:7]
	v_cndmask_b32_e64 v63, v61, v62, s[94:95]
	v_cmp_le_u32_e32 vcc, s79, v63
	v_subrev_u32_e32 v64, s79, v63
	s_and_b32 s5, s5, 0xffff
	v_cndmask_b32_e32 v65, v63, v64, vcc
	v_xor_b32_e32 v66, s84, v65
	v_subrev_u32_e32 v67, s84, v66
	v_mad_u64_u32 v[6:7], s[86:87], v67, s10, v[32:33]
	v_cndmask_b32_e64 v68, v41, v6, s[2:3]
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
	buffer_load_dwordx4 v[90:93], v68, s[4:7], 0 offen
	s_cmpk_gt_i32 s11, 0x7f
	v_add_u32_e32 v16, 64, v2
	s_cselect_b64 s[0:1], -1, 0
	v_cndmask_b32_e64 v70, v41, v16, s[0:1]
	buffer_load_dwordx4 v[94:97], v70, s[20:23], 0 offen
	v_add_u32_e32 v69, 64, v4
	v_cndmask_b32_e64 v71, v41, v69, s[0:1]
	v_add_u32_e32 v82, 64, v6
	v_cndmask_b32_e64 v83, v41, v82, s[0:1]
	buffer_load_dwordx4 v[98:101], v71, s[20:23], 0 offen
	v_and_b32_e32 v3, 56, v0
	v_xor_b32_e32 v84, v38, v3
	v_xor_b32_e32 v85, 8, v84
	s_cmpk_gt_i32 s11, 0xbf
	v_add_u32_e32 v88, 0x80, v2
	s_cbranch_scc0 .Lweave0w_0_exit
	v_add_u32_e32 v87, 0x80, v4
	v_and_b32_e32 v74, 32, v0
	v_and_b32_e32 v72, 31, v0
	v_and_b32_e32 v73, 0x180, v0
	v_and_b32_e32 v75, 64, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_and_b32_e32 v5, 56, v0
	v_lshrrev_b32_e32 v1, 2, v74
	v_lshl_or_b32 v8, v72, 6, v5
	v_xor_b32_e32 v9, v8, v1
	buffer_load_dwordx4 v[102:105], v83, s[4:7], 0 offen
	s_lshr_b32 s24, s11, 6
	s_mov_b32 s19, 1
	v_lshl_or_b32 v79, v73, 4, v9
	s_add_i32 s25, 0, 0x4000
	s_add_i32 s26, 0, 0x8000
	s_add_i32 s27, 0, 0xa000
	s_add_i32 s18, s24, -2
                                ; =>This Inner Loop Header: Depth=1
	s_add_i32 s28, s19, 1
	s_cmp_lt_i32 s28, 2
	v_lshl_or_b32 v81, v75, 5, v9
	v_xor_b32_e32 v78, 16, v79
	v_xor_b32_e32 v77, 32, v79
	v_xor_b32_e32 v76, 48, v79
	s_cselect_b32 s92, s28, 0
	s_mov_b32 s16, 0
	s_lshl_b32 s90, s92, 13
	v_xor_b32_e32 v80, 16, v81
	v_add_u32_e32 v86, 0x80, v6
	v_xor_b32_e32 v83, 32, v81
	v_xor_b32_e32 v82, 48, v81
	buffer_load_dwordx4 v[68:71], v88, s[20:23], 0 offen
	v_add_u32_e32 v178, s16, v77
	v_add_u32_e32 v184, s16, v79
	s_lshl_b32 s91, s92, 14
	v_add_u32_e32 v187, s16, v78
	v_add_u32_e32 v183, s16, v76
	s_add_i32 s94, s90, 0
	s_add_i32 s93, s18, -1
	s_add_i32 s10, s94, 0x8000
	s_add_i32 s11, s91, 0
	s_mov_b32 s6, s22
	v_mov_b64_e32 v[32:33], 0
	v_mov_b64_e32 v[34:35], 0
	v_mov_b64_e32 v[36:37], 0
	v_mov_b64_e32 v[38:39], 0
	v_mov_b64_e32 v[40:41], 0
	v_mov_b64_e32 v[42:43], 0
	v_mov_b64_e32 v[44:45], 0
	v_mov_b64_e32 v[46:47], 0
	v_mov_b64_e32 v[48:49], 0
	v_mov_b64_e32 v[50:51], 0
	v_mov_b64_e32 v[60:61], 0
	v_mov_b64_e32 v[62:63], 0
	v_mov_b64_e32 v[16:17], 0
	v_mov_b64_e32 v[18:19], 0
	v_mov_b64_e32 v[20:21], 0
	v_mov_b64_e32 v[22:23], 0
	v_mov_b64_e32 v[24:25], 0
	v_mov_b64_e32 v[26:27], 0
	v_mov_b64_e32 v[28:29], 0
	v_mov_b64_e32 v[30:31], 0
	v_mov_b64_e32 v[0:1], 0
	v_mov_b64_e32 v[2:3], 0
	v_mov_b64_e32 v[4:5], 0
	v_mov_b64_e32 v[6:7], 0
	v_mov_b64_e32 v[8:9], 0
	v_mov_b64_e32 v[10:11], 0
	v_mov_b64_e32 v[12:13], 0
	v_mov_b64_e32 v[14:15], 0
	v_add_u32_e32 v186, 64, v87
	v_add_u32_e32 v172, s26, v83
	v_add_u32_e32 v177, s26, v81
	v_add_u32_e32 v190, 64, v88
	v_add_u32_e32 v173, s26, v82
	s_mov_b32 s16, s25
	v_add_u32_e32 v180, s26, v80
	s_mov_b32 s17, s27
	v_add_u32_e32 v152, 64, v86
	s_cmp_lg_u32 s93, 0
	s_waitcnt vmcnt(5)
	ds_write2st64_b64 v84, v[52:53], v[56:57] offset1:16
	ds_write2st64_b64 v85, v[54:55], v[58:59] offset1:16
	v_mov_b64_e32 v[52:53], 0
	v_mov_b64_e32 v[54:55], 0
	v_mov_b64_e32 v[56:57], 0
	v_mov_b64_e32 v[58:59], 0
	s_waitcnt vmcnt(4)
	ds_write_b64 v84, v[90:91] offset:32768
	ds_write_b64 v85, v[92:93] offset:32768
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v84, v[94:95], v[98:99] offset0:32 offset1:48
	ds_write2st64_b64 v85, v[96:97], v[100:101] offset0:32 offset1:48
	buffer_load_dwordx4 v[94:97], v87, s[20:23], 0 offen
	s_waitcnt vmcnt(2)
	ds_write_b64 v84, v[102:103] offset:40960
	ds_write_b64 v85, v[104:105] offset:40960
	s_branch .Lweave0w_5_resume
.Lweave0w_0_exit:
	v_and_b32_e32 v74, 32, v0
	v_and_b32_e32 v72, 31, v0
	v_and_b32_e32 v73, 0x180, v0
	v_and_b32_e32 v75, 64, v0
	v_lshlrev_b32_e32 v0, 2, v0
	v_lshrrev_b32_e32 v1, 2, v74
	buffer_load_dwordx4 v[102:105], v83, s[4:7], 0 offen
	s_mov_b32 s16, 0
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v84, v[52:53], v[56:57] offset1:16
	ds_write2st64_b64 v85, v[54:55], v[58:59] offset1:16
	s_waitcnt vmcnt(3)
	ds_write_b64 v84, v[90:91] offset:32768
	ds_write_b64 v85, v[92:93] offset:32768
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v84, v[94:95], v[98:99] offset0:32 offset1:48
	ds_write2st64_b64 v85, v[96:97], v[100:101] offset0:32 offset1:48
	s_waitcnt vmcnt(0)
	ds_write_b64 v84, v[102:103] offset:40960
	ds_write_b64 v85, v[104:105] offset:40960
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
	v_add_u32_e32 v88, 0x80, v2
	buffer_load_dwordx4 v[68:71], v88, s[20:23], 0 offen
	v_add_u32_e32 v87, 0x80, v4
	buffer_load_dwordx4 v[94:97], v87, s[20:23], 0 offen
	v_and_b32_e32 v0, 56, v0
	v_lshl_or_b32 v0, v72, 6, v0
	v_xor_b32_e32 v0, v0, v1
	s_lshr_b32 s24, s11, 6
	s_add_i32 s18, s24, -2
	s_mov_b32 s19, 1
	v_lshl_or_b32 v79, v73, 4, v0
	s_add_i32 s25, 0, 0x4000
	s_add_i32 s26, 0, 0x8000
	s_add_i32 s27, 0, 0xa000
                                ; =>This Inner Loop Header: Depth=1
	s_add_i32 s24, s19, 1
	s_cmp_lt_i32 s24, 2
	v_lshl_or_b32 v81, v75, 5, v0
	v_xor_b32_e32 v78, 16, v79
	v_xor_b32_e32 v77, 32, v79
	v_xor_b32_e32 v76, 48, v79
	s_cselect_b32 s92, s24, 0
	s_lshl_b32 s90, s92, 13
	v_mov_b32_e32 v32, 0
	v_xor_b32_e32 v80, 16, v81
	v_add_u32_e32 v86, 0x80, v6
	v_xor_b32_e32 v83, 32, v81
	v_xor_b32_e32 v82, 48, v81
	v_add_u32_e32 v178, s16, v77
	v_add_u32_e32 v184, s16, v79
	s_lshl_b32 s91, s92, 14
	v_add_u32_e32 v187, s16, v78
	v_add_u32_e32 v183, s16, v76
	s_add_i32 s94, s90, 0
	s_add_i32 s93, s18, -1
	s_add_i32 s10, s94, 0x8000
	s_add_i32 s11, s91, 0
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
.Lweave0_0_enter:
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
	v_add_u32_e32 v186, 64, v87
	v_add_u32_e32 v172, s26, v83
	v_add_u32_e32 v177, s26, v81
	v_add_u32_e32 v190, 64, v88
	v_add_u32_e32 v173, s26, v82
	s_mov_b32 s16, s25
	v_add_u32_e32 v180, s26, v80
	s_mov_b32 s17, s27
	v_add_u32_e32 v152, 64, v86
	s_cmp_lg_u32 s93, 0
	s_nop 1
.Lweave0w_5_resume:
	s_cbranch_scc0 .Lweave0_1_exit
	buffer_load_dwordx4 v[118:121], v86, s[4:7], 0 offen
	s_add_i32 s24, s92, 1
	s_cmp_lt_i32 s24, 2
	v_add_u32_e32 v181, s16, v79
	v_add_u32_e32 v179, s17, v80
	v_add_u32_e32 v175, s16, v77
	v_add_u32_e32 v182, s16, v78
	s_cselect_b32 s19, s24, 0
	v_add_u32_e32 v170, s17, v83
	v_add_u32_e32 v89, s17, v82
	v_add_u32_e32 v185, s17, v81
	v_add_u32_e32 v176, s16, v76
	v_add_u32_e32 v171, s11, v85
	v_add_u32_e32 v174, s11, v84
	s_lshl_b32 s26, s19, 13
	buffer_load_dwordx4 v[90:93], v190, s[20:23], 0 offen
	s_lshl_b32 s25, s19, 14
	s_mov_b32 s16, s11
	s_add_i32 s95, s26, 0
	s_mov_b32 s17, s10
	s_add_i32 s18, s93, -1
	s_add_i32 s11, s25, 0
	s_add_i32 s10, s95, 0x8000
	s_cmp_lg_u32 s18, 0
	s_cbranch_scc0 .Lweave0_2_exit
	s_nop 0
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v184 offset1:16
	ds_read2st64_b64 v[134:137], v187 offset1:16
	ds_read2st64_b64 v[138:141], v178 offset1:16
	buffer_load_dwordx4 v[142:145], v186, s[20:23], 0 offen
	v_add_u32_e32 v106, s94, v84
	v_add_u32_e32 v87, s94, v85
	v_add_u32_e32 v88, 64, v190
	v_add_u32_e32 v192, 64, v186
	buffer_load_dwordx4 v[146:149], v152, s[4:7], 0 offen
	s_add_i32 s27, s19, 1
	s_cmp_lt_i32 s27, 2
	ds_read2st64_b64 v[64:67], v183 offset1:16
	s_cselect_b32 s28, s27, 0
	s_add_i32 s29, s18, -1
	s_lshl_b32 s90, s28, 13
	v_add_u32_e32 v178, s16, v77
	v_add_u32_e32 v184, s16, v79
	s_lshl_b32 s91, s28, 14
	v_add_u32_e32 v187, s16, v78
	v_add_u32_e32 v183, s16, v76
	v_add_u32_e32 v189, s11, v84
	v_add_u32_e32 v191, s11, v85
	ds_read2st64_b64 v[194:197], v177 offset1:8
	v_add_u32_e32 v177, s17, v81
	s_add_i32 s94, s90, 0
	s_mov_b32 s16, s11
	v_add_u32_e32 v86, 64, v152
	v_add_u32_e32 v188, s95, v85
	v_add_u32_e32 v193, 64, v88
	v_add_u32_e32 v152, 64, v86
	v_add_u32_e32 v186, 64, v192
	ds_read2st64_b64 v[154:157], v180 offset1:8
	v_add_u32_e32 v180, s17, v80
	ds_read2st64_b64 v[158:161], v172 offset1:8
	v_add_u32_e32 v172, s17, v83
	ds_read2st64_b64 v[162:165], v173 offset1:8
	v_add_u32_e32 v173, s17, v82
	s_mov_b32 s17, s10
	s_add_i32 s10, s94, 0x8000
	s_add_i32 s11, s91, 0
	s_cmp_lg_u32 s29, 0
	s_cbranch_scc0 .Lweave0w_1_exit
	s_add_i32 s24, s28, 1
	s_cmp_lt_i32 s24, 2
	s_cselect_b32 s19, s24, 0
	s_lshl_b32 s92, s19, 14
	s_add_i32 s18, s29, -1
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[194:195], v[130:131], v[32:47]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[154:155], v[134:135], v[32:47]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[158:159], v[138:139], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[196:197], v[132:133], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[196:197], v[130:131], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[156:157], v[136:137], v[0:15]
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	v_add_u32_e32 v174, s11, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[160:161], v[140:141], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[194:195], v[132:133], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[164:165], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[156:157], v[134:135], v[48:63]
	s_waitcnt vmcnt(3)
	ds_write_b64 v106, v[118:119] offset:32768
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	ds_write_b64 v87, v[120:121] offset:32768
	buffer_load_dwordx4 v[68:71], v88, s[20:23], 0 offen
	buffer_load_dwordx4 v[94:97], v192, s[20:23], 0 offen
	v_add_u32_e32 v87, s95, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[162:163], v[64:65], v[32:47]
	v_add_u32_e32 v171, s11, v85
	v_add_u32_e32 v88, 64, v193
	buffer_load_dwordx4 v[118:121], v86, s[4:7], 0 offen
	v_add_u32_e32 v86, 64, v152
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[160:161], v[138:139], v[48:63]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[110:113], v181 offset1:16
	ds_read2st64_b64 v[102:105], v182 offset1:16
	ds_read2st64_b64 v[166:169], v185 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[154:155], v[136:137], v[16:31]
	v_add_u32_e32 v181, s16, v79
	v_add_u32_e32 v182, s16, v78
	v_add_u32_e32 v185, s17, v81
	ds_read2st64_b64 v[122:125], v179 offset1:8
	v_add_u32_e32 v179, s17, v80
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[158:159], v[140:141], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	v_add_u32_e32 v175, s16, v77
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[162:163], v[66:67], v[16:31]
	ds_read2st64_b64 v[98:101], v176 offset1:16
	v_add_u32_e32 v176, s16, v76
	s_mov_b32 s16, s11
	s_add_i32 s11, s92, 0
	s_lshl_b32 s25, s19, 13
	s_add_i32 s95, s25, 0
	ds_read2st64_b64 v[126:129], v170 offset1:8
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[110:111], v[32:47]
	v_add_u32_e32 v170, s17, v83
	ds_read2st64_b64 v[106:109], v89 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[112:113], v[16:31]
	v_add_u32_e32 v89, s17, v82
	s_mov_b32 s17, s10
	s_add_i32 s10, s95, 0x8000
	s_cmp_lg_u32 s18, 0
	s_cbranch_scc0 .Lweave0w_2_exit
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[112:113], v[0:15]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v189, v[90:91], v[142:143] offset1:16
	s_waitcnt vmcnt(3)
	ds_write_b64 v87, v[146:147] offset:32768
	ds_write_b64 v188, v[148:149] offset:32768
	ds_write2st64_b64 v191, v[92:93], v[144:145] offset1:16
	buffer_load_dwordx4 v[90:93], v193, s[20:23], 0 offen
	s_nop 1
	s_branch .LBB0_5
.Lweave0w_1_exit:
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[194:195], v[130:131], v[32:47]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[154:155], v[134:135], v[32:47]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[158:159], v[138:139], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[196:197], v[132:133], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[196:197], v[130:131], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[156:157], v[136:137], v[0:15]
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[160:161], v[140:141], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[194:195], v[132:133], v[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b64 v106, v[118:119] offset:32768
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	ds_write_b64 v87, v[120:121] offset:32768
	buffer_load_dwordx4 v[68:71], v88, s[20:23], 0 offen
	buffer_load_dwordx4 v[94:97], v192, s[20:23], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[110:113], v181 offset1:16
	ds_read2st64_b64 v[102:105], v182 offset1:16
	ds_read2st64_b64 v[166:169], v185 offset1:8
	ds_read2st64_b64 v[122:125], v179 offset1:8
	ds_read2st64_b64 v[114:117], v175 offset1:16
	s_nop 0
	s_branch .Lweave0_3_exit
.Lweave0w_2_exit:
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[112:113], v[0:15]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v189, v[90:91], v[142:143] offset1:16
	s_waitcnt vmcnt(3)
	ds_write_b64 v87, v[146:147] offset:32768
	ds_write_b64 v188, v[148:149] offset:32768
	ds_write2st64_b64 v191, v[92:93], v[144:145] offset1:16
	buffer_load_dwordx4 v[90:93], v193, s[20:23], 0 offen
	s_nop 1
	s_branch .Lweave0_4_exit
.LBB0_5:
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[122:123], v[104:105], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[126:127], v[116:117], v[16:31]
	s_add_i32 s92, s19, 1
	s_cmp_lt_i32 s92, 2
	s_cselect_b32 s92, s92, 0
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v184 offset1:16
	ds_read2st64_b64 v[134:137], v187 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[122:123], v[102:103], v[32:47]
	ds_read2st64_b64 v[138:141], v178 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[64:65], v[48:63]
	s_add_i32 s93, s18, -1
	buffer_load_dwordx4 v[142:145], v186, s[20:23], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[124:125], v[104:105], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[110:111], v[48:63]
	buffer_load_dwordx4 v[146:149], v152, s[4:7], 0 offen
	v_add_u32_e32 v87, 64, v186
	v_add_u32_e32 v178, s16, v77
	ds_read2st64_b64 v[64:67], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[126:127], v[114:115], v[32:47]
	ds_read2st64_b64 v[150:153], v177 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[124:125], v[102:103], v[48:63]
	ds_read2st64_b64 v[154:157], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[128:129], v[114:115], v[48:63]
	ds_read2st64_b64 v[158:161], v172 offset1:8
	v_add_u32_e32 v184, s16, v79
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[128:129], v[116:117], v[0:15]
	ds_read2st64_b64 v[162:165], v173 offset1:8
	v_add_u32_e32 v186, 64, v87
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[98:99], v[32:47]
	v_add_u32_e32 v188, s95, v85
	s_lshl_b32 s90, s92, 13
	s_lshl_b32 s91, s92, 14
	v_add_u32_e32 v172, s17, v83
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[150:151], v[130:131], v[32:47]
	v_add_u32_e32 v102, s94, v85
	v_add_u32_e32 v103, s94, v84
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_add_u32_e32 v189, s11, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[154:155], v[134:135], v[32:47]
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[98:99], v[48:63]
	s_waitcnt vmcnt(3)
	ds_write_b64 v103, v[118:119] offset:32768
	v_add_u32_e32 v177, s17, v81
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[100:101], v[0:15]
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	buffer_load_dwordx4 v[68:71], v88, s[20:23], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[158:159], v[138:139], v[32:47]
	ds_write_b64 v102, v[120:121] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[100:101], v[16:31]
	v_add_u32_e32 v190, 64, v88
	v_add_u32_e32 v187, s16, v78
	v_add_u32_e32 v183, s16, v76
	v_add_u32_e32 v173, s17, v82
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[152:153], v[132:133], v[0:15]
	v_add_u32_e32 v191, s11, v85
	s_mov_b32 s16, s11
	v_add_u32_e32 v180, s17, v80
	s_mov_b32 s17, s10
	s_add_i32 s94, s90, 0
	s_add_i32 s10, s94, 0x8000
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[110:113], v181 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[152:153], v[130:131], v[48:63]
	ds_read2st64_b64 v[102:105], v182 offset1:16
	v_add_u32_e32 v152, 64, v86
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[156:157], v[136:137], v[0:15]
	ds_read2st64_b64 v[166:169], v185 offset1:8
	ds_read2st64_b64 v[122:125], v179 offset1:8
	buffer_load_dwordx4 v[94:97], v87, s[20:23], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[160:161], v[140:141], v[0:15]
	s_add_i32 s11, s91, 0
	s_cmp_lg_u32 s93, 0
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[150:151], v[132:133], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	s_cbranch_scc0 .Lweave0_5_exit
	s_add_i32 s92, s92, 1
	s_cmp_lt_i32 s92, 2
	v_add_u32_e32 v171, s11, v85
	v_add_u32_e32 v174, s11, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[164:165], v[66:67], v[0:15]
	v_add_u32_e32 v181, s16, v79
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[156:157], v[134:135], v[48:63]
	ds_read2st64_b64 v[98:101], v176 offset1:16
	v_add_u32_e32 v179, s17, v80
	v_add_u32_e32 v175, s16, v77
	v_add_u32_e32 v182, s16, v78
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[162:163], v[64:65], v[32:47]
	s_cselect_b32 s19, s92, 0
	s_add_i32 s18, s93, -1
	s_lshl_b32 s92, s19, 14
	ds_read2st64_b64 v[126:129], v170 offset1:8
	v_add_u32_e32 v87, s95, v84
	v_add_u32_e32 v88, 64, v190
	v_add_u32_e32 v170, s17, v83
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[160:161], v[138:139], v[48:63]
	ds_read2st64_b64 v[106:109], v89 offset1:8
	v_add_u32_e32 v89, s17, v82
	v_add_u32_e32 v185, s17, v81
	v_add_u32_e32 v176, s16, v76
	buffer_load_dwordx4 v[118:121], v86, s[4:7], 0 offen
	s_mov_b32 s16, s11
	s_add_i32 s11, s92, 0
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[154:155], v[136:137], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[158:159], v[140:141], v[16:31]
	s_lshl_b32 s95, s19, 13
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[162:163], v[66:67], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v189, v[90:91], v[142:143] offset1:16
	s_add_i32 s95, s95, 0
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[110:111], v[32:47]
	s_waitcnt vmcnt(3)
	ds_write_b64 v87, v[146:147] offset:32768
	ds_write_b64 v188, v[148:149] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[112:113], v[16:31]
	v_add_u32_e32 v86, 64, v152
	ds_write2st64_b64 v191, v[92:93], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[112:113], v[0:15]
	buffer_load_dwordx4 v[90:93], v190, s[20:23], 0 offen
	s_mov_b32 s17, s10
	s_add_i32 s10, s95, 0x8000
	s_cmp_lg_u32 s18, 0
	s_cbranch_scc1 .LBB0_5
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[122:123], v[104:105], v[16:31]
	buffer_load_dwordx4 v[142:145], v186, s[20:23], 0 offen
	buffer_load_dwordx4 v[146:149], v152, s[4:7], 0 offen
	v_add_u32_e32 v67, s94, v84
	v_add_u32_e32 v66, s94, v85
	v_add_u32_e32 v189, s11, v84
	v_add_u32_e32 v87, s95, v84
	v_add_u32_e32 v188, s95, v85
	v_add_u32_e32 v191, s11, v85
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[126:127], v[116:117], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v184 offset1:16
	ds_read2st64_b64 v[134:137], v187 offset1:16
	ds_read2st64_b64 v[138:141], v178 offset1:16
	s_andn2_b64 vcc, exec, s[2:3]
	s_cbranch_vccnz .Lweave0w_3_exit
	v_add_u32_e32 v88, s16, v78
	s_andn2_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .Lweave0w_4_exit
	v_add_u32_e32 v84, s11, v78
	v_add_u32_e32 v85, s10, v83
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[122:123], v[102:103], v[32:47]
	v_add_u32_e32 v86, s11, v77
	ds_read2st64_b64 v[192:195], v183 offset1:16
	s_mul_i32 s18, s14, s9
	s_add_i32 s3, s18, s15
	s_and_b32 s13, s13, 0xffff
	s_lshl_b32 s2, s9, 7
	s_add_i32 s4, s3, s2
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[64:65], v[48:63]
	v_add_u32_e32 v65, s17, v81
	ds_read2st64_b64 v[196:199], v177 offset1:8
	v_lshrrev_b32_e32 v64, 3, v74
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[124:125], v[104:105], v[0:15]
	v_add_u32_e32 v104, s16, v76
	ds_read2st64_b64 v[154:157], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[110:111], v[48:63]
	ds_read2st64_b64 v[158:161], v172 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[126:127], v[114:115], v[32:47]
	ds_read2st64_b64 v[200:203], v173 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[124:125], v[102:103], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[128:129], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[128:129], v[116:117], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[98:99], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[196:197], v[130:131], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[154:155], v[134:135], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[98:99], v[48:63]
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[100:101], v[0:15]
	s_waitcnt vmcnt(3)
	ds_write_b64 v67, v[118:119] offset:32768
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	v_add_u32_e32 v67, s17, v80
	v_add_u32_e32 v69, s17, v83
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[158:159], v[138:139], v[32:47]
	ds_write_b64 v66, v[120:121] offset:32768
	v_add_u32_e32 v66, s16, v79
	v_add_u32_e32 v96, s16, v77
	v_add_u32_e32 v70, s10, v81
	v_add_u32_e32 v68, s11, v79
	v_add_u32_e32 v71, s10, v80
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[100:101], v[16:31]
	v_add_u32_e32 v100, s17, v82
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[198:199], v[132:133], v[0:15]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[204:207], v181 offset1:16
	ds_read2st64_b64 v[208:211], v182 offset1:16
	ds_read2st64_b64 v[212:215], v185 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[198:199], v[130:131], v[48:63]
	ds_read2st64_b64 v[216:219], v179 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[156:157], v[136:137], v[0:15]
	ds_read2st64_b64 v[220:223], v175 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[160:161], v[140:141], v[0:15]
	ds_read2st64_b64 v[224:227], v176 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[196:197], v[132:133], v[16:31]
	ds_read2st64_b64 v[228:231], v170 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[202:203], v[194:195], v[0:15]
	ds_read2st64_b64 v[162:165], v89 offset1:8
	v_lshrrev_b32_e32 v89, 2, v73
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[156:157], v[134:135], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[200:201], v[192:193], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[160:161], v[138:139], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[154:155], v[136:137], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v189, v[90:91], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[158:159], v[140:141], v[16:31]
	s_waitcnt vmcnt(0)
	ds_write_b64 v87, v[146:147] offset:32768
	ds_write_b64 v188, v[148:149] offset:32768
	ds_write2st64_b64 v191, v[92:93], v[144:145] offset1:16
	v_add_u32_e32 v87, s10, v82
	v_lshrrev_b32_e32 v90, 1, v75
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[200:201], v[194:195], v[16:31]
	v_or_b32_e32 v91, v89, v72
	v_or_b32_e32 v64, v64, v90
	v_mul_lo_u32 v82, s9, v91
	v_or_b32_e32 v92, s14, v91
	v_cmp_gt_i32_e64 s[16:17], s8, v92
	s_mov_b32 s14, 0x7ffffffe
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[212:213], v[204:205], v[32:47]
	v_or_b32_e32 v77, 8, v64
	v_or_b32_e32 v81, 0x80, v92
	v_cmp_gt_i32_e64 s[26:27], s8, v81
	v_or_b32_e32 v75, 0x48, v64
	v_or_b32_e32 v74, 0x58, v64
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[212:213], v[206:207], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[108:111], v65 offset1:8
	ds_read2st64_b64 v[112:115], v66 offset1:16
	ds_read2st64_b64 v[116:119], v67 offset1:8
	v_or_b32_e32 v65, 0x50, v64
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[214:215], v[206:207], v[0:15]
	v_or_b32_e32 v67, 64, v64
	v_or_b32_e32 v80, s15, v65
	v_or_b32_e32 v94, s15, v67
	v_cmp_gt_i32_e64 s[0:1], s9, v80
	v_add_u32_e32 v66, s4, v82
	ds_read2st64_b64 v[120:123], v88 offset1:16
	v_add_u32_e32 v88, s11, v76
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[216:217], v[210:211], v[16:31]
	v_or_b32_e32 v76, 24, v64
	v_cmp_gt_i32_e64 s[10:11], s9, v94
	ds_read2st64_b64 v[124:127], v69 offset1:8
	v_or_b32_e32 v69, 16, v64
	v_or_b32_e32 v78, s15, v69
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[228:229], v[222:223], v[16:31]
	v_cmp_gt_i32_e64 s[22:23], s9, v78
	s_and_b64 s[24:25], s[16:17], s[22:23]
	s_and_b64 s[4:5], s[26:27], s[22:23]
	ds_read2st64_b64 v[128:131], v96 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[216:217], v[208:209], v[32:47]
	ds_read2st64_b64 v[132:135], v100 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[202:203], v[192:193], v[48:63]
	ds_read2st64_b64 v[104:107], v104 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[218:219], v[210:211], v[0:15]
	ds_read2st64_b64 v[136:139], v70 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[214:215], v[204:205], v[48:63]
	ds_read2st64_b64 v[140:143], v68 offset1:16
	v_add_u32_e32 v68, s3, v82
	v_add_lshl_u32 v83, v68, v64, 1
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[228:229], v[220:221], v[32:47]
	v_add_lshl_u32 v73, v68, v69, 1
	v_add_lshl_u32 v82, v68, v67, 1
	s_and_b64 s[2:3], s[16:17], s[10:11]
	ds_read2st64_b64 v[144:147], v71 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[218:219], v[208:209], v[48:63]
	ds_read2st64_b64 v[148:151], v84 offset1:16
	v_or_b32_e32 v84, s15, v64
	v_cmp_gt_i32_e64 s[20:21], s9, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[230:231], v[220:221], v[48:63]
	s_and_b64 s[6:7], s[16:17], s[20:21]
	s_mov_b32 s15, 0x27000
	v_add_lshl_u32 v84, v68, v76, 1
	s_and_b64 s[8:9], s[16:17], s[0:1]
	ds_read2st64_b64 v[152:155], v85 offset1:8
	v_bfrev_b32_e32 v85, 1
	v_cndmask_b32_e64 v72, v85, v83, s[6:7]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[230:231], v[222:223], v[0:15]
	v_cndmask_b32_e64 v78, v85, v73, s[24:25]
	ds_read2st64_b64 v[156:159], v86 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[162:163], v[224:225], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[224:225], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[164:165], v[226:227], v[0:15]
	ds_read2st64_b64 v[164:167], v88 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[162:163], v[226:227], v[16:31]
	ds_read2st64_b64 v[160:163], v87 offset1:8
	s_waitcnt lgkmcnt(14)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[108:109], v[112:113], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[110:111], v[112:113], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[108:109], v[114:115], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[110:111], v[114:115], v[0:15]
	s_waitcnt lgkmcnt(12)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[116:117], v[120:121], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[118:119], v[120:121], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[116:117], v[122:123], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[118:119], v[122:123], v[0:15]
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[124:125], v[128:129], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[126:127], v[128:129], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[124:125], v[130:131], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[126:127], v[130:131], v[0:15]
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[132:133], v[104:105], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[134:135], v[104:105], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[132:133], v[106:107], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[134:135], v[106:107], v[0:15]
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[136:137], v[140:141], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[138:139], v[140:141], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[136:137], v[142:143], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[138:139], v[142:143], v[0:15]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[144:145], v[148:149], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[146:147], v[148:149], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[144:145], v[150:151], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[146:147], v[150:151], v[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[152:153], v[156:157], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[154:155], v[156:157], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[152:153], v[158:159], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[154:155], v[158:159], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[160:161], v[164:165], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[162:163], v[164:165], v[48:63]
	s_nop 9
	v_cvt_f16_f32_e32 v79, v32
	v_cvt_f16_f32_e32 v93, v33
	v_cvt_f16_f32_e32 v34, v34
	v_cvt_f16_f32_e32 v35, v35
	v_pack_b32_f16 v86, v79, v93
	v_pack_b32_f16 v87, v34, v35
	buffer_store_dwordx2 v[86:87], v72, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v36, v36
	v_cvt_f16_f32_e32 v37, v37
	v_cvt_f16_f32_e32 v38, v38
	v_cvt_f16_f32_e32 v39, v39
	v_add_lshl_u32 v32, v68, v77, 1
	v_pack_b32_f16 v89, v38, v39
	v_pack_b32_f16 v88, v36, v37
	v_cndmask_b32_e64 v33, v85, v32, s[6:7]
	buffer_store_dwordx2 v[88:89], v33, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v40, v40
	v_cvt_f16_f32_e32 v41, v41
	v_cvt_f16_f32_e32 v42, v42
	v_cvt_f16_f32_e32 v43, v43
	v_pack_b32_f16 v81, v42, v43
	v_pack_b32_f16 v80, v40, v41
	buffer_store_dwordx2 v[80:81], v78, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v44, v44
	v_cvt_f16_f32_e32 v45, v45
	v_cvt_f16_f32_e32 v46, v46
	v_cvt_f16_f32_e32 v47, v47
	v_pack_b32_f16 v91, v46, v47
	v_pack_b32_f16 v90, v44, v45
	v_cndmask_b32_e64 v79, v85, v84, s[24:25]
	v_cvt_f16_f32_e32 v48, v48
	buffer_store_dwordx2 v[90:91], v79, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v49, v49
	v_cvt_f16_f32_e32 v50, v50
	v_cvt_f16_f32_e32 v51, v51
	v_pack_b32_f16 v93, v50, v51
	v_pack_b32_f16 v92, v48, v49
	v_cndmask_b32_e64 v34, v85, v82, s[2:3]
	v_cvt_f16_f32_e32 v52, v52
	v_cvt_f16_f32_e32 v53, v53
	v_cvt_f16_f32_e32 v54, v54
	v_cvt_f16_f32_e32 v55, v55
	v_add_lshl_u32 v35, v68, v75, 1
	v_pack_b32_f16 v39, v54, v55
	v_pack_b32_f16 v38, v52, v53
	v_cndmask_b32_e64 v36, v85, v35, s[2:3]
	v_cvt_f16_f32_e32 v56, v56
	buffer_store_dwordx2 v[92:93], v34, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v57, v57
	v_cvt_f16_f32_e32 v58, v58
	v_cvt_f16_f32_e32 v59, v59
	v_add_lshl_u32 v32, v68, v65, 1
	v_pack_b32_f16 v43, v58, v59
	v_pack_b32_f16 v42, v56, v57
	v_cndmask_b32_e64 v37, v85, v32, s[8:9]
	v_cvt_f16_f32_e32 v60, v60
	v_cvt_f16_f32_e32 v61, v61
	v_cvt_f16_f32_e32 v62, v62
	v_cvt_f16_f32_e32 v63, v63
	v_add_lshl_u32 v40, v68, v74, 1
	v_pack_b32_f16 v47, v62, v63
	v_pack_b32_f16 v46, v60, v61
	v_cndmask_b32_e64 v41, v85, v40, s[8:9]
	buffer_store_dwordx2 v[38:39], v36, s[12:15], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[160:161], v[166:167], v[16:31]
	v_add_lshl_u32 v72, v66, v64, 1
	s_and_b64 s[6:7], s[26:27], s[20:21]
	v_cndmask_b32_e64 v48, v85, v72, s[6:7]
	v_add_lshl_u32 v34, v66, v77, 1
	v_cndmask_b32_e64 v49, v85, v34, s[6:7]
	v_add_lshl_u32 v52, v66, v76, 1
	v_cndmask_b32_e64 v32, v85, v52, s[4:5]
	s_and_b64 s[2:3], s[26:27], s[10:11]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[162:163], v[166:167], v[0:15]
	s_and_b64 vcc, s[26:27], s[0:1]
	s_nop 0
	v_cvt_f16_f32_e32 v33, v16
	v_cvt_f16_f32_e32 v17, v17
	v_cvt_f16_f32_e32 v18, v18
	buffer_store_dwordx2 v[42:43], v37, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v19, v19
	v_pack_b32_f16 v44, v33, v17
	v_pack_b32_f16 v45, v18, v19
	v_cvt_f16_f32_e32 v20, v20
	v_cvt_f16_f32_e32 v21, v21
	v_cvt_f16_f32_e32 v22, v22
	v_cvt_f16_f32_e32 v23, v23
	v_pack_b32_f16 v51, v22, v23
	v_pack_b32_f16 v50, v20, v21
	v_cvt_f16_f32_e32 v24, v24
	v_cvt_f16_f32_e32 v25, v25
	v_cvt_f16_f32_e32 v26, v26
	v_cvt_f16_f32_e32 v27, v27
	v_add_lshl_u32 v16, v66, v69, 1
	v_pack_b32_f16 v39, v26, v27
	buffer_store_dwordx2 v[46:47], v41, s[12:15], 0 offen
	v_pack_b32_f16 v38, v24, v25
	v_cndmask_b32_e64 v36, v85, v16, s[4:5]
	v_cvt_f16_f32_e32 v28, v28
	v_cvt_f16_f32_e32 v29, v29
	v_cvt_f16_f32_e32 v30, v30
	v_cvt_f16_f32_e32 v31, v31
	v_pack_b32_f16 v43, v30, v31
	v_pack_b32_f16 v42, v28, v29
	v_cvt_f16_f32_e32 v70, v0
	v_cvt_f16_f32_e32 v71, v1
	v_cvt_f16_f32_e32 v35, v2
	v_cvt_f16_f32_e32 v3, v3
	v_add_lshl_u32 v37, v66, v67, 1
	v_pack_b32_f16 v55, v35, v3
	v_pack_b32_f16 v54, v70, v71
	buffer_store_dwordx2 v[44:45], v48, s[12:15], 0 offen
	v_cndmask_b32_e64 v17, v85, v37, s[2:3]
	v_cvt_f16_f32_e32 v4, v4
	v_cvt_f16_f32_e32 v5, v5
	v_cvt_f16_f32_e32 v6, v6
	v_cvt_f16_f32_e32 v7, v7
	v_add_lshl_u32 v33, v66, v75, 1
	v_pack_b32_f16 v19, v6, v7
	v_pack_b32_f16 v18, v4, v5
	v_cndmask_b32_e64 v40, v85, v33, s[2:3]
	v_cvt_f16_f32_e32 v8, v8
	v_cvt_f16_f32_e32 v9, v9
	v_cvt_f16_f32_e32 v10, v10
	v_cvt_f16_f32_e32 v11, v11
	v_add_lshl_u32 v22, v66, v65, 1
	v_pack_b32_f16 v21, v10, v11
	buffer_store_dwordx2 v[50:51], v49, s[12:15], 0 offen
	v_pack_b32_f16 v20, v8, v9
	v_cndmask_b32_e32 v23, v85, v22, vcc
	v_cvt_f16_f32_e32 v12, v12
	v_cvt_f16_f32_e32 v13, v13
	v_cvt_f16_f32_e32 v14, v14
	v_cvt_f16_f32_e32 v15, v15
	v_add_lshl_u32 v2, v66, v74, 1
	v_pack_b32_f16 v1, v14, v15
	v_pack_b32_f16 v0, v12, v13
	v_cndmask_b32_e32 v2, v85, v2, vcc
	buffer_store_dwordx2 v[38:39], v36, s[12:15], 0 offen
	buffer_store_dwordx2 v[42:43], v32, s[12:15], 0 offen
	buffer_store_dwordx2 v[54:55], v17, s[12:15], 0 offen
	buffer_store_dwordx2 v[18:19], v40, s[12:15], 0 offen
	buffer_store_dwordx2 v[20:21], v23, s[12:15], 0 offen
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen
	s_branch .Lweave0w_6_resume
.Lweave0w_3_exit:
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[122:123], v[102:103], v[32:47]
	ds_read2st64_b64 v[192:195], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[64:65], v[48:63]
	ds_read2st64_b64 v[196:199], v177 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[124:125], v[104:105], v[0:15]
	ds_read2st64_b64 v[154:157], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[110:111], v[48:63]
	ds_read2st64_b64 v[158:161], v172 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[126:127], v[114:115], v[32:47]
	ds_read2st64_b64 v[200:203], v173 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[124:125], v[102:103], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[128:129], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[128:129], v[116:117], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[98:99], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[196:197], v[130:131], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[154:155], v[134:135], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[98:99], v[48:63]
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[100:101], v[0:15]
	s_waitcnt vmcnt(3)
	ds_write_b64 v67, v[118:119] offset:32768
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[158:159], v[138:139], v[32:47]
	ds_write_b64 v66, v[120:121] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[100:101], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[198:199], v[132:133], v[0:15]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[204:207], v181 offset1:16
	ds_read2st64_b64 v[208:211], v182 offset1:16
	ds_read2st64_b64 v[212:215], v185 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[198:199], v[130:131], v[48:63]
	ds_read2st64_b64 v[216:219], v179 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[156:157], v[136:137], v[0:15]
	ds_read2st64_b64 v[220:223], v175 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[160:161], v[140:141], v[0:15]
	ds_read2st64_b64 v[224:227], v176 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[196:197], v[132:133], v[16:31]
	ds_read2st64_b64 v[228:231], v170 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[202:203], v[194:195], v[0:15]
	ds_read2st64_b64 v[162:165], v89 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[156:157], v[134:135], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[200:201], v[192:193], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[160:161], v[138:139], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[154:155], v[136:137], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v189, v[90:91], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[158:159], v[140:141], v[16:31]
	s_waitcnt vmcnt(0)
	ds_write_b64 v87, v[146:147] offset:32768
	ds_write_b64 v188, v[148:149] offset:32768
	ds_write2st64_b64 v191, v[92:93], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[200:201], v[194:195], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[212:213], v[204:205], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[212:213], v[206:207], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[214:215], v[206:207], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[216:217], v[210:211], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[228:229], v[222:223], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[216:217], v[208:209], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[202:203], v[192:193], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[218:219], v[210:211], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[214:215], v[204:205], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[228:229], v[220:221], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[218:219], v[208:209], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[230:231], v[220:221], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[230:231], v[222:223], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[162:163], v[224:225], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[224:225], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[164:165], v[226:227], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[162:163], v[226:227], v[16:31]
	s_nop 11
	s_branch .LBB0_8
.Lweave0w_4_exit:
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[122:123], v[102:103], v[32:47]
	ds_read2st64_b64 v[192:195], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[64:65], v[48:63]
	v_add_u32_e32 v65, s17, v81
	ds_read2st64_b64 v[196:199], v177 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[124:125], v[104:105], v[0:15]
	v_add_u32_e32 v104, s16, v76
	ds_read2st64_b64 v[154:157], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[110:111], v[48:63]
	ds_read2st64_b64 v[158:161], v172 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[126:127], v[114:115], v[32:47]
	ds_read2st64_b64 v[200:203], v173 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[124:125], v[102:103], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[128:129], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[128:129], v[116:117], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[98:99], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[196:197], v[130:131], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[154:155], v[134:135], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[98:99], v[48:63]
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[100:101], v[0:15]
	s_waitcnt vmcnt(3)
	ds_write_b64 v67, v[118:119] offset:32768
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	v_add_u32_e32 v67, s17, v80
	v_add_u32_e32 v69, s17, v83
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[158:159], v[138:139], v[32:47]
	ds_write_b64 v66, v[120:121] offset:32768
	v_add_u32_e32 v66, s16, v79
	v_add_u32_e32 v96, s16, v77
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[100:101], v[16:31]
	v_add_u32_e32 v100, s17, v82
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[198:199], v[132:133], v[0:15]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[204:207], v181 offset1:16
	ds_read2st64_b64 v[208:211], v182 offset1:16
	ds_read2st64_b64 v[212:215], v185 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[198:199], v[130:131], v[48:63]
	ds_read2st64_b64 v[216:219], v179 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[156:157], v[136:137], v[0:15]
	ds_read2st64_b64 v[220:223], v175 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[160:161], v[140:141], v[0:15]
	ds_read2st64_b64 v[224:227], v176 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[196:197], v[132:133], v[16:31]
	ds_read2st64_b64 v[228:231], v170 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[202:203], v[194:195], v[0:15]
	ds_read2st64_b64 v[162:165], v89 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[156:157], v[134:135], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[200:201], v[192:193], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[160:161], v[138:139], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[154:155], v[136:137], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v189, v[90:91], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[158:159], v[140:141], v[16:31]
	s_waitcnt vmcnt(0)
	ds_write_b64 v87, v[146:147] offset:32768
	ds_write_b64 v188, v[148:149] offset:32768
	ds_write2st64_b64 v191, v[92:93], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[200:201], v[194:195], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[212:213], v[204:205], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[212:213], v[206:207], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[108:111], v65 offset1:8
	ds_read2st64_b64 v[112:115], v66 offset1:16
	ds_read2st64_b64 v[116:119], v67 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[214:215], v[206:207], v[0:15]
	ds_read2st64_b64 v[120:123], v88 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[216:217], v[210:211], v[16:31]
	ds_read2st64_b64 v[124:127], v69 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[228:229], v[222:223], v[16:31]
	ds_read2st64_b64 v[128:131], v96 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[216:217], v[208:209], v[32:47]
	ds_read2st64_b64 v[132:135], v100 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[202:203], v[192:193], v[48:63]
	ds_read2st64_b64 v[104:107], v104 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[218:219], v[210:211], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[214:215], v[204:205], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[228:229], v[220:221], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[218:219], v[208:209], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[230:231], v[220:221], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[230:231], v[222:223], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[162:163], v[224:225], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[224:225], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[164:165], v[226:227], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[162:163], v[226:227], v[16:31]
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[108:109], v[112:113], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[110:111], v[112:113], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[108:109], v[114:115], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[110:111], v[114:115], v[0:15]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[116:117], v[120:121], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[118:119], v[120:121], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[116:117], v[122:123], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[118:119], v[122:123], v[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[124:125], v[128:129], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[126:127], v[128:129], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[124:125], v[130:131], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[126:127], v[130:131], v[0:15]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[132:133], v[104:105], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[134:135], v[104:105], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[132:133], v[106:107], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[134:135], v[106:107], v[0:15]
	s_nop 11
	s_branch .LBB0_10
.Lweave0_1_exit:
	buffer_load_dwordx4 v[118:121], v86, s[4:7], 0 offen
	v_add_u32_e32 v174, s11, v84
	v_add_u32_e32 v103, s94, v84
	v_add_u32_e32 v171, s11, v85
	v_add_u32_e32 v102, s94, v85
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v184 offset1:16
	ds_read2st64_b64 v[134:137], v187 offset1:16
	ds_read2st64_b64 v[138:141], v178 offset1:16
	ds_read2st64_b64 v[64:67], v183 offset1:16
	ds_read2st64_b64 v[150:153], v177 offset1:8
	ds_read2st64_b64 v[154:157], v180 offset1:8
	ds_read2st64_b64 v[158:161], v172 offset1:8
	ds_read2st64_b64 v[162:165], v173 offset1:8
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[150:151], v[130:131], v[32:47]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[154:155], v[134:135], v[32:47]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[158:159], v[138:139], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[152:153], v[132:133], v[0:15]
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[152:153], v[130:131], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[156:157], v[136:137], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[160:161], v[140:141], v[0:15]
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[150:151], v[132:133], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[164:165], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[156:157], v[134:135], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[162:163], v[64:65], v[32:47]
	s_waitcnt vmcnt(0)
	ds_write_b64 v103, v[118:119] offset:32768
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	ds_write_b64 v102, v[120:121] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[160:161], v[138:139], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[154:155], v[136:137], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[158:159], v[140:141], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[162:163], v[66:67], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[64:65], v[48:63]
	s_waitcnt lgkmcnt(1)
	s_branch .LBB0_6
.Lweave0_2_exit:
	buffer_load_dwordx4 v[142:145], v186, s[20:23], 0 offen
	buffer_load_dwordx4 v[146:149], v152, s[4:7], 0 offen
	v_add_u32_e32 v103, s94, v84
	v_add_u32_e32 v102, s94, v85
	v_add_u32_e32 v189, s11, v84
	v_add_u32_e32 v87, s95, v84
	v_add_u32_e32 v188, s95, v85
	v_add_u32_e32 v191, s11, v85
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v184 offset1:16
	ds_read2st64_b64 v[134:137], v187 offset1:16
	ds_read2st64_b64 v[138:141], v178 offset1:16
	ds_read2st64_b64 v[64:67], v183 offset1:16
	ds_read2st64_b64 v[192:195], v177 offset1:8
	ds_read2st64_b64 v[154:157], v180 offset1:8
	ds_read2st64_b64 v[158:161], v172 offset1:8
	ds_read2st64_b64 v[162:165], v173 offset1:8
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[192:193], v[130:131], 0
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[154:155], v[134:135], v[32:47]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[158:159], v[138:139], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[194:195], v[132:133], 0
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[194:195], v[130:131], 0
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[156:157], v[136:137], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[160:161], v[140:141], v[0:15]
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[192:193], v[132:133], 0
	s_waitcnt vmcnt(3)
	ds_write_b64 v103, v[118:119] offset:32768
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[164:165], v[66:67], v[0:15]
	ds_write_b64 v102, v[120:121] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[156:157], v[134:135], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[162:163], v[64:65], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[110:113], v181 offset1:16
	ds_read2st64_b64 v[196:199], v182 offset1:16
	ds_read2st64_b64 v[166:169], v185 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[160:161], v[138:139], v[48:63]
	ds_read2st64_b64 v[122:125], v179 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[154:155], v[136:137], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[158:159], v[140:141], v[16:31]
	ds_read2st64_b64 v[98:101], v176 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[162:163], v[66:67], v[16:31]
	ds_read2st64_b64 v[126:129], v170 offset1:8
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[110:111], v[32:47]
	ds_read2st64_b64 v[106:109], v89 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[112:113], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[112:113], v[0:15]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[122:123], v[198:199], v[16:31]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[126:127], v[116:117], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v189, v[90:91], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[122:123], v[196:197], v[32:47]
	s_waitcnt vmcnt(0)
	ds_write_b64 v87, v[146:147] offset:32768
	ds_write_b64 v188, v[148:149] offset:32768
	ds_write2st64_b64 v191, v[92:93], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[64:65], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[124:125], v[198:199], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[110:111], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[126:127], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[124:125], v[196:197], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[128:129], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[128:129], v[116:117], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[98:99], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[98:99], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[100:101], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[100:101], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_nop 4
	s_branch .LBB0_6
.Lweave0_3_exit:
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[164:165], v[66:67], v[0:15]
	ds_read2st64_b64 v[98:101], v176 offset1:16
	ds_read2st64_b64 v[126:129], v170 offset1:8
	ds_read2st64_b64 v[106:109], v89 offset1:8
	buffer_load_dwordx4 v[118:121], v86, s[4:7], 0 offen
	v_add_u32_e32 v87, s95, v84
	v_add_u32_e32 v174, s11, v84
	v_add_u32_e32 v171, s11, v85
	v_add_u32_e32 v88, s94, v85
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[156:157], v[134:135], v[48:63]
	v_add_u32_e32 v134, s94, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[162:163], v[64:65], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[160:161], v[138:139], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[154:155], v[136:137], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[158:159], v[140:141], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[162:163], v[66:67], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[110:111], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[112:113], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[112:113], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[122:123], v[104:105], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[126:127], v[116:117], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[122:123], v[102:103], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[64:65], v[48:63]
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v189, v[90:91], v[142:143] offset1:16
	s_waitcnt vmcnt(3)
	ds_write_b64 v87, v[146:147] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[124:125], v[104:105], v[0:15]
	ds_write_b64 v188, v[148:149] offset:32768
	ds_write2st64_b64 v191, v[92:93], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[110:111], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[126:127], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[124:125], v[102:103], v[48:63]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v184 offset1:16
	ds_read2st64_b64 v[192:195], v187 offset1:16
	ds_read2st64_b64 v[196:199], v178 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[128:129], v[114:115], v[48:63]
	ds_read2st64_b64 v[200:203], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[128:129], v[116:117], v[0:15]
	ds_read2st64_b64 v[150:153], v177 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[98:99], v[32:47]
	ds_read2st64_b64 v[204:207], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[98:99], v[48:63]
	ds_read2st64_b64 v[208:211], v172 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[100:101], v[0:15]
	ds_read2st64_b64 v[212:215], v173 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[100:101], v[16:31]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[150:151], v[130:131], v[32:47]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[204:205], v[192:193], v[32:47]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[208:209], v[196:197], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	s_waitcnt vmcnt(0)
	ds_write_b64 v134, v[118:119] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[152:153], v[132:133], v[0:15]
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[152:153], v[130:131], v[48:63]
	ds_write_b64 v88, v[120:121] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[206:207], v[194:195], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[210:211], v[198:199], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[150:151], v[132:133], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[214:215], v[202:203], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[206:207], v[192:193], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[212:213], v[200:201], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[210:211], v[196:197], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[204:205], v[194:195], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[208:209], v[198:199], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[212:213], v[202:203], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[214:215], v[200:201], v[48:63]
	s_waitcnt lgkmcnt(1)
	s_nop 10
	s_branch .LBB0_6
.Lweave0_4_exit:
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[122:123], v[104:105], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[126:127], v[116:117], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v184 offset1:16
	ds_read2st64_b64 v[134:137], v187 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[122:123], v[102:103], v[32:47]
	ds_read2st64_b64 v[138:141], v178 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[64:65], v[48:63]
	buffer_load_dwordx4 v[142:145], v186, s[20:23], 0 offen
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[124:125], v[104:105], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[110:111], v[48:63]
	buffer_load_dwordx4 v[146:149], v152, s[4:7], 0 offen
	v_add_u32_e32 v87, 64, v186
	ds_read2st64_b64 v[64:67], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[126:127], v[114:115], v[32:47]
	ds_read2st64_b64 v[150:153], v177 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[124:125], v[102:103], v[48:63]
	ds_read2st64_b64 v[154:157], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[128:129], v[114:115], v[48:63]
	ds_read2st64_b64 v[158:161], v172 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[128:129], v[116:117], v[0:15]
	ds_read2st64_b64 v[162:165], v173 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[98:99], v[32:47]
	v_add_u32_e32 v188, s95, v85
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[150:151], v[130:131], v[32:47]
	v_add_u32_e32 v102, s94, v85
	v_add_u32_e32 v103, s94, v84
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_add_u32_e32 v189, s11, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[154:155], v[134:135], v[32:47]
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[98:99], v[48:63]
	s_waitcnt vmcnt(3)
	ds_write_b64 v103, v[118:119] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[100:101], v[0:15]
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[158:159], v[138:139], v[32:47]
	ds_write_b64 v102, v[120:121] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[100:101], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[152:153], v[132:133], v[0:15]
	v_add_u32_e32 v191, s11, v85
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[110:113], v181 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[152:153], v[130:131], v[48:63]
	ds_read2st64_b64 v[102:105], v182 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[156:157], v[136:137], v[0:15]
	ds_read2st64_b64 v[166:169], v185 offset1:8
	ds_read2st64_b64 v[122:125], v179 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[160:161], v[140:141], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[150:151], v[132:133], v[16:31]
	ds_read2st64_b64 v[114:117], v175 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[164:165], v[66:67], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[156:157], v[134:135], v[48:63]
	ds_read2st64_b64 v[98:101], v176 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[162:163], v[64:65], v[32:47]
	ds_read2st64_b64 v[126:129], v170 offset1:8
	v_add_u32_e32 v87, s95, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[160:161], v[138:139], v[48:63]
	ds_read2st64_b64 v[106:109], v89 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[154:155], v[136:137], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[158:159], v[140:141], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[162:163], v[66:67], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v189, v[90:91], v[142:143] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[110:111], v[32:47]
	s_waitcnt vmcnt(0)
	ds_write_b64 v87, v[146:147] offset:32768
	ds_write_b64 v188, v[148:149] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[112:113], v[16:31]
	ds_write2st64_b64 v191, v[92:93], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[112:113], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[122:123], v[104:105], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[126:127], v[116:117], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[122:123], v[102:103], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[64:65], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[124:125], v[104:105], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[110:111], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[126:127], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[124:125], v[102:103], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[128:129], v[114:115], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[128:129], v[116:117], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[98:99], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[98:99], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[100:101], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[100:101], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_6
.Lweave0_5_exit:
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[164:165], v[66:67], v[0:15]
	ds_read2st64_b64 v[98:101], v176 offset1:16
	ds_read2st64_b64 v[126:129], v170 offset1:8
	ds_read2st64_b64 v[106:109], v89 offset1:8
	buffer_load_dwordx4 v[118:121], v86, s[4:7], 0 offen
	v_add_u32_e32 v87, s95, v84
	v_add_u32_e32 v174, s11, v84
	v_add_u32_e32 v171, s11, v85
	v_add_u32_e32 v88, s94, v85
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[156:157], v[134:135], v[48:63]
	v_add_u32_e32 v134, s94, v84
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[162:163], v[64:65], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[160:161], v[138:139], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[154:155], v[136:137], v[16:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[158:159], v[140:141], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[162:163], v[66:67], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[166:167], v[110:111], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[166:167], v[112:113], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[168:169], v[112:113], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[122:123], v[104:105], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[126:127], v[116:117], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[122:123], v[102:103], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[164:165], v[64:65], v[48:63]
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v189, v[90:91], v[142:143] offset1:16
	s_waitcnt vmcnt(3)
	ds_write_b64 v87, v[146:147] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[124:125], v[104:105], v[0:15]
	ds_write_b64 v188, v[148:149] offset:32768
	ds_write2st64_b64 v191, v[92:93], v[144:145] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[168:169], v[110:111], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[126:127], v[114:115], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[124:125], v[102:103], v[48:63]
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[130:133], v184 offset1:16
	ds_read2st64_b64 v[192:195], v187 offset1:16
	ds_read2st64_b64 v[196:199], v178 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[128:129], v[114:115], v[48:63]
	ds_read2st64_b64 v[200:203], v183 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[128:129], v[116:117], v[0:15]
	ds_read2st64_b64 v[150:153], v177 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[106:107], v[98:99], v[32:47]
	ds_read2st64_b64 v[204:207], v180 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[108:109], v[98:99], v[48:63]
	ds_read2st64_b64 v[208:211], v172 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[108:109], v[100:101], v[0:15]
	ds_read2st64_b64 v[212:215], v173 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[106:107], v[100:101], v[16:31]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[150:151], v[130:131], v[32:47]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[204:205], v[192:193], v[32:47]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[208:209], v[196:197], v[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v174, v[68:69], v[94:95] offset1:16
	s_waitcnt vmcnt(0)
	ds_write_b64 v134, v[118:119] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[152:153], v[132:133], v[0:15]
	ds_write2st64_b64 v171, v[70:71], v[96:97] offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[152:153], v[130:131], v[48:63]
	ds_write_b64 v88, v[120:121] offset:32768
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[206:207], v[194:195], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[210:211], v[198:199], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[150:151], v[132:133], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[214:215], v[202:203], v[0:15]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[206:207], v[192:193], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[212:213], v[200:201], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[210:211], v[196:197], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[204:205], v[194:195], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[208:209], v[198:199], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[212:213], v[202:203], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[214:215], v[200:201], v[48:63]
	s_waitcnt lgkmcnt(1)
	s_nop 10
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
	v_add_u32_e32 v92, s17, v83
	v_add_u32_e32 v96, s16, v77
	v_add_u32_e32 v100, s17, v82
	ds_read2st64_b64 v[88:91], v88 offset1:16
	v_add_u32_e32 v104, s16, v76
	ds_read2st64_b64 v[92:95], v92 offset1:8
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[64:65], v[68:69], v[32:47]
	ds_read2st64_b64 v[96:99], v96 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[66:67], v[68:69], v[48:63]
	ds_read2st64_b64 v[100:103], v100 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[64:65], v[70:71], v[16:31]
	ds_read2st64_b64 v[104:107], v104 offset1:16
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
	v_add_u32_e32 v108, s10, v80
	ds_read2st64_b64 v[84:87], v108 offset1:8
	v_add_u32_e32 v78, s11, v78
	v_add_u32_e32 v83, s10, v83
	v_add_u32_e32 v109, s11, v77
	v_add_u32_e32 v110, s10, v82
	ds_read2st64_b64 v[104:107], v78 offset1:16
	v_add_u32_e32 v76, s11, v76
	ds_read2st64_b64 v[88:91], v83 offset1:8
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[64:65], v[68:69], v[32:47]
	ds_read2st64_b64 v[92:95], v109 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[66:67], v[68:69], v[48:63]
	ds_read2st64_b64 v[96:99], v110 offset1:8
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[64:65], v[70:71], v[16:31]
	ds_read2st64_b64 v[100:103], v76 offset1:16
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[66:67], v[70:71], v[0:15]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x16_fp8_fp8 v[32:47], v[84:85], v[104:105], v[32:47]
	v_mfma_f32_32x32x16_fp8_fp8 v[48:63], v[86:87], v[104:105], v[48:63]
	v_mfma_f32_32x32x16_fp8_fp8 v[16:31], v[84:85], v[106:107], v[16:31]
	v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[86:87], v[106:107], v[0:15]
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
	s_nop 1
.LBB0_10:
	v_lshrrev_b32_e32 v76, 2, v73
	v_lshrrev_b32_e32 v64, 3, v74
	v_lshrrev_b32_e32 v79, 1, v75
	v_or_b32_e32 v72, v76, v72
	v_or_b32_e32 v64, v64, v79
	s_mul_i32 s16, s14, s9
	v_mul_lo_u32 v87, s9, v72
	v_or_b32_e32 v80, s14, v72
	v_or_b32_e32 v86, s15, v64
	s_add_i32 s3, s16, s15
	v_add_u32_e32 v68, s3, v87
	v_or_b32_e32 v65, 0x50, v64
	v_or_b32_e32 v67, 64, v64
	v_or_b32_e32 v69, 16, v64
	v_cmp_gt_i32_e64 s[10:11], s8, v80
	v_cmp_gt_i32_e64 s[18:19], s9, v86
	v_cvt_f16_f32_e32 v81, v32
	v_cvt_f16_f32_e32 v82, v33
	v_cvt_f16_f32_e32 v34, v34
	v_cvt_f16_f32_e32 v35, v35
	v_add_lshl_u32 v90, v68, v64, 1
	v_bfrev_b32_e32 v91, 1
	v_or_b32_e32 v83, s15, v65
	v_or_b32_e32 v84, s15, v67
	v_or_b32_e32 v85, s15, v69
	s_and_b64 s[6:7], s[10:11], s[18:19]
	v_pack_b32_f16 v88, v81, v82
	v_pack_b32_f16 v89, v34, v35
	v_cndmask_b32_e64 v73, v91, v90, s[6:7]
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	buffer_store_dwordx2 v[88:89], v73, s[12:15], 0 offen
	v_or_b32_e32 v78, 0x80, v80
	v_or_b32_e32 v77, 8, v64
	v_cmp_gt_i32_e64 s[26:27], s8, v78
	v_cvt_f16_f32_e32 v36, v36
	v_cvt_f16_f32_e32 v37, v37
	v_cvt_f16_f32_e32 v38, v38
	v_cvt_f16_f32_e32 v39, v39
	v_add_lshl_u32 v32, v68, v77, 1
	v_pack_b32_f16 v79, v38, v39
	v_pack_b32_f16 v78, v36, v37
	v_cndmask_b32_e64 v33, v91, v32, s[6:7]
	buffer_store_dwordx2 v[78:79], v33, s[12:15], 0 offen
	v_cmp_gt_i32_e64 s[20:21], s9, v85
	v_cmp_gt_i32_e64 s[22:23], s9, v84
	v_cvt_f16_f32_e32 v40, v40
	v_cvt_f16_f32_e32 v41, v41
	v_cvt_f16_f32_e32 v42, v42
	v_cvt_f16_f32_e32 v43, v43
	v_add_lshl_u32 v80, v68, v69, 1
	s_and_b64 s[24:25], s[10:11], s[20:21]
	v_pack_b32_f16 v85, v42, v43
	v_pack_b32_f16 v84, v40, v41
	v_cndmask_b32_e64 v72, v91, v80, s[24:25]
	buffer_store_dwordx2 v[84:85], v72, s[12:15], 0 offen
	v_cmp_gt_i32_e64 s[0:1], s9, v83
	s_lshl_b32 s2, s9, 7
	v_or_b32_e32 v76, 24, v64
	s_add_i32 s4, s3, s2
	v_add_u32_e32 v66, s4, v87
	v_cvt_f16_f32_e32 v44, v44
	v_cvt_f16_f32_e32 v45, v45
	v_cvt_f16_f32_e32 v46, v46
	v_cvt_f16_f32_e32 v47, v47
	v_add_lshl_u32 v83, v68, v76, 1
	v_pack_b32_f16 v87, v46, v47
	v_pack_b32_f16 v86, v44, v45
	v_cndmask_b32_e64 v81, v91, v83, s[24:25]
	buffer_store_dwordx2 v[86:87], v81, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v48, v48
	v_cvt_f16_f32_e32 v49, v49
	v_cvt_f16_f32_e32 v50, v50
	v_cvt_f16_f32_e32 v51, v51
	v_add_lshl_u32 v82, v68, v67, 1
	s_and_b64 s[2:3], s[10:11], s[22:23]
	v_pack_b32_f16 v93, v50, v51
	v_pack_b32_f16 v92, v48, v49
	v_cndmask_b32_e64 v34, v91, v82, s[2:3]
	buffer_store_dwordx2 v[92:93], v34, s[12:15], 0 offen
	v_or_b32_e32 v75, 0x48, v64
	v_cvt_f16_f32_e32 v52, v52
	v_cvt_f16_f32_e32 v53, v53
	v_cvt_f16_f32_e32 v54, v54
	v_cvt_f16_f32_e32 v55, v55
	v_add_lshl_u32 v35, v68, v75, 1
	v_pack_b32_f16 v39, v54, v55
	v_pack_b32_f16 v38, v52, v53
	v_cndmask_b32_e64 v36, v91, v35, s[2:3]
	buffer_store_dwordx2 v[38:39], v36, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v56, v56
	v_cvt_f16_f32_e32 v57, v57
	v_cvt_f16_f32_e32 v58, v58
	v_cvt_f16_f32_e32 v59, v59
	v_add_lshl_u32 v32, v68, v65, 1
	s_and_b64 s[8:9], s[10:11], s[0:1]
	v_pack_b32_f16 v43, v58, v59
	v_pack_b32_f16 v42, v56, v57
	v_cndmask_b32_e64 v37, v91, v32, s[8:9]
	v_or_b32_e32 v74, 0x58, v64
	v_cvt_f16_f32_e32 v60, v60
	v_cvt_f16_f32_e32 v61, v61
	v_cvt_f16_f32_e32 v62, v62
	v_cvt_f16_f32_e32 v63, v63
	v_add_lshl_u32 v40, v68, v74, 1
	buffer_store_dwordx2 v[42:43], v37, s[12:15], 0 offen
	v_pack_b32_f16 v47, v62, v63
	v_pack_b32_f16 v46, v60, v61
	v_cndmask_b32_e64 v41, v91, v40, s[8:9]
	v_cvt_f16_f32_e32 v33, v16
	v_cvt_f16_f32_e32 v17, v17
	v_cvt_f16_f32_e32 v18, v18
	v_cvt_f16_f32_e32 v19, v19
	v_add_lshl_u32 v72, v66, v64, 1
	s_and_b64 s[6:7], s[26:27], s[18:19]
	v_pack_b32_f16 v44, v33, v17
	v_pack_b32_f16 v45, v18, v19
	v_cndmask_b32_e64 v48, v91, v72, s[6:7]
	v_cvt_f16_f32_e32 v20, v20
	v_cvt_f16_f32_e32 v21, v21
	v_cvt_f16_f32_e32 v22, v22
	buffer_store_dwordx2 v[46:47], v41, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v23, v23
	v_add_lshl_u32 v34, v66, v77, 1
	v_pack_b32_f16 v51, v22, v23
	v_pack_b32_f16 v50, v20, v21
	v_cndmask_b32_e64 v49, v91, v34, s[6:7]
	v_cvt_f16_f32_e32 v24, v24
	v_cvt_f16_f32_e32 v25, v25
	v_cvt_f16_f32_e32 v26, v26
	v_cvt_f16_f32_e32 v27, v27
	v_add_lshl_u32 v16, v66, v69, 1
	s_and_b64 s[4:5], s[26:27], s[20:21]
	v_pack_b32_f16 v39, v26, v27
	v_pack_b32_f16 v38, v24, v25
	v_cndmask_b32_e64 v36, v91, v16, s[4:5]
	v_cvt_f16_f32_e32 v28, v28
	v_cvt_f16_f32_e32 v29, v29
	buffer_store_dwordx2 v[44:45], v48, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v30, v30
	v_cvt_f16_f32_e32 v31, v31
	v_add_lshl_u32 v52, v66, v76, 1
	v_pack_b32_f16 v43, v30, v31
	v_pack_b32_f16 v42, v28, v29
	v_cndmask_b32_e64 v32, v91, v52, s[4:5]
	v_cvt_f16_f32_e32 v70, v0
	v_cvt_f16_f32_e32 v71, v1
	v_cvt_f16_f32_e32 v35, v2
	v_cvt_f16_f32_e32 v3, v3
	v_add_lshl_u32 v37, v66, v67, 1
	s_and_b64 s[2:3], s[26:27], s[22:23]
	v_pack_b32_f16 v55, v35, v3
	v_pack_b32_f16 v54, v70, v71
	v_cndmask_b32_e64 v17, v91, v37, s[2:3]
	buffer_store_dwordx2 v[50:51], v49, s[12:15], 0 offen
	v_cvt_f16_f32_e32 v4, v4
	v_cvt_f16_f32_e32 v5, v5
	v_cvt_f16_f32_e32 v6, v6
	v_cvt_f16_f32_e32 v7, v7
	v_add_lshl_u32 v33, v66, v75, 1
	v_pack_b32_f16 v19, v6, v7
	v_pack_b32_f16 v18, v4, v5
	v_cndmask_b32_e64 v40, v91, v33, s[2:3]
	v_cvt_f16_f32_e32 v8, v8
	v_cvt_f16_f32_e32 v9, v9
	v_cvt_f16_f32_e32 v10, v10
	v_cvt_f16_f32_e32 v11, v11
	v_add_lshl_u32 v22, v66, v65, 1
	s_and_b64 vcc, s[26:27], s[0:1]
	v_pack_b32_f16 v21, v10, v11
	v_pack_b32_f16 v20, v8, v9
	buffer_store_dwordx2 v[38:39], v36, s[12:15], 0 offen
	v_cndmask_b32_e32 v23, v91, v22, vcc
	v_cvt_f16_f32_e32 v12, v12
	v_cvt_f16_f32_e32 v13, v13
	v_cvt_f16_f32_e32 v14, v14
	v_cvt_f16_f32_e32 v15, v15
	v_add_lshl_u32 v2, v66, v74, 1
	v_pack_b32_f16 v1, v14, v15
	v_pack_b32_f16 v0, v12, v13
	v_cndmask_b32_e32 v2, v91, v2, vcc
	buffer_store_dwordx2 v[42:43], v32, s[12:15], 0 offen
	buffer_store_dwordx2 v[54:55], v17, s[12:15], 0 offen
	buffer_store_dwordx2 v[18:19], v40, s[12:15], 0 offen
	buffer_store_dwordx2 v[20:21], v23, s[12:15], 0 offen
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen
.Lweave0w_6_resume:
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
		.amdhsa_next_free_vgpr 232
		.amdhsa_next_free_sgpr 96
		.amdhsa_accum_offset 232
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
	.set gemm.num_vgpr, 232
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
; NumVgprs: 232
; NumAgprs: 0
; TotalNumVgprs: 232
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 28
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 232
; AccumOffset: 232
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 57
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
    .vgpr_count:     232
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
