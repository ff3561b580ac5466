	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	gather_gemm                     ; -- Begin function gather_gemm
	.p2align	8
	.type	gather_gemm,@function
gather_gemm:                            ; @gather_gemm
; %bb.14:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.15:
.LBB0_0:
	s_lshl_b32 s12, s16, 6
	v_and_b32_e32 v1, 0xf0, v0
	s_lshl_b32 s13, s17, 7
	v_and_b32_e32 v26, 15, v0
	s_cmp_lt_i32 s11, 1
	v_lshrrev_b32_e32 v27, 2, v1
	s_cbranch_scc1 .LBB0_12
; %bb.1:                                ; %.lr.ph
	v_lshrrev_b32_e32 v2, 3, v0
	v_or_b32_e32 v2, s12, v2
	v_lshlrev_b32_e32 v3, 3, v0
	v_mul_lo_u32 v2, s11, v2
	v_and_b32_e32 v28, 56, v3
	v_ashrrev_i32_e32 v3, 31, v2
	v_lshl_add_u32 v4, s11, 5, v2
	v_lshl_add_u64 v[20:21], v[2:3], 1, s[2:3]
	v_lshl_or_b32 v2, v26, 3, s13
	v_ashrrev_i32_e32 v3, 31, v2
	v_lshl_add_u64 v[24:25], v[2:3], 1, s[4:5]
	v_lshlrev_b32_e32 v2, 4, v0
	v_and_b32_e32 v3, 0x78, v0
	v_ashrrev_i32_e32 v5, 31, v4
	v_xor_b32_e32 v29, v2, v3
	v_lshrrev_b32_e32 v3, 1, v0
	v_and_b32_e32 v8, 14, v0
	v_bfe_i32 v10, v0, 0, 1
	v_and_b32_e32 v0, 0xc0, v0
	v_lshl_add_u64 v[22:23], v[4:5], 1, s[2:3]
	v_and_b32_e32 v3, 24, v3
	v_mul_u32_u24_e32 v4, 0x88, v26
	v_lshlrev_b32_e32 v9, 2, v8
	v_lshrrev_b32_e32 v1, 1, v1
	v_lshrrev_b32_e32 v14, 3, v0
	v_xor_b32_e32 v30, v4, v3
	v_and_b32_e32 v10, 0x440, v10
	v_xor_b32_e32 v1, v9, v1
	v_xor_b32_e32 v3, v3, v14
	v_xor_b32_e32 v1, v1, v10
	v_xor_b32_e32 v3, v3, v4
	v_lshl_or_b32 v31, v8, 10, v1
	v_lshl_or_b32 v32, v0, 5, v3
	v_xor_b32_e32 v2, 8, v29
	v_xor_b32_e32 v5, 32, v30
	v_xor_b32_e32 v6, 64, v30
	v_xor_b32_e32 v7, 0x60, v30
	v_xor_b32_e32 v1, 8, v31
	v_xor_b32_e32 v8, 16, v31
	v_xor_b32_e32 v9, 24, v31
	v_xor_b32_e32 v10, 32, v31
	v_xor_b32_e32 v11, 40, v31
	v_xor_b32_e32 v12, 48, v31
	v_xor_b32_e32 v13, 56, v31
	v_xor_b32_e32 v0, 32, v32
	v_xor_b32_e32 v3, 64, v32
	v_xor_b32_e32 v4, 0x60, v32
	s_mov_b32 s2, 0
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
	v_add_u32_e32 v33, 0, v2
	v_add_u32_e32 v34, 0, v5
	v_add_u32_e32 v35, 0, v6
	v_add_u32_e32 v36, 0, v7
	s_mov_b32 s3, 0x5040100
	s_mov_b32 s4, 0x7060302
	v_add_u32_e32 v37, 0, v1
	v_add_u32_e32 v38, 0, v8
	v_add_u32_e32 v39, 0, v9
	v_add_u32_e32 v40, 0, v10
	v_add_u32_e32 v41, 0, v11
	v_add_u32_e32 v42, 0, v12
	v_add_u32_e32 v43, 0, v13
	v_add_u32_e32 v44, 0, v0
	v_add_u32_e32 v45, 0, v3
	v_add_u32_e32 v46, 0, v4
	s_branch .LBB0_3
.LBB0_2:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b64 exec, exec, s[0:1]
	v_add_u32_e32 v12, s2, v28
	v_ashrrev_i32_e32 v13, 31, v12
	v_lshlrev_b64 v[12:13], 1, v[12:13]
	v_lshl_add_u64 v[52:53], v[20:21], 0, v[12:13]
	v_lshl_add_u64 v[54:55], v[22:23], 0, v[12:13]
	global_load_dwordx4 v[12:15], v[52:53], off
	global_load_dwordx4 v[48:51], v[54:55], off
	v_add_u32_e32 v47, 0, v29
	v_add_u32_e32 v52, 0, v30
	s_waitcnt vmcnt(2)
	v_perm_b32 v64, v8, v0, s3
	v_perm_b32 v65, v16, v4, s3
	v_add_u32_e32 v78, 0, v31
	v_perm_b32 v67, v16, v4, s4
	v_perm_b32 v66, v8, v0, s4
	v_perm_b32 v69, v17, v5, s3
	v_perm_b32 v68, v9, v1, s3
	v_perm_b32 v70, v9, v1, s4
	v_perm_b32 v71, v17, v5, s4
	v_add_u32_e32 v79, 0, v32
	v_perm_b32 v72, v10, v2, s3
	v_perm_b32 v73, v18, v6, s3
	v_perm_b32 v74, v10, v2, s4
	v_perm_b32 v75, v18, v6, s4
	v_perm_b32 v76, v11, v3, s3
	v_perm_b32 v77, v19, v7, s3
	v_perm_b32 v18, v11, v3, s4
	v_perm_b32 v19, v19, v7, s4
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_add_i32 s2, s2, 64
	s_cmp_lt_i32 s2, s11
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v47, v[12:13], v[48:49] offset1:8
	ds_write2st64_b64 v33, v[14:15], v[50:51] offset1:8
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[0:3], v52 offset1:4
	ds_read2st64_b64 v[14:17], v52 offset0:8 offset1:12
	ds_read2st64_b64 v[4:7], v34 offset1:4
	ds_read2st64_b64 v[52:55], v34 offset0:8 offset1:12
	ds_read2st64_b64 v[8:11], v35 offset1:4
	ds_read2st64_b64 v[56:59], v35 offset0:8 offset1:12
	ds_read2st64_b64 v[48:51], v36 offset1:4
	ds_read2st64_b64 v[60:63], v36 offset0:8 offset1:12
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_write_b64 v78, v[64:65]
	ds_write_b64 v37, v[66:67] offset:128
	ds_write_b64 v38, v[68:69] offset:256
	ds_write_b64 v39, v[70:71] offset:384
	ds_write_b64 v40, v[72:73] offset:512
	ds_write_b64 v41, v[74:75] offset:640
	ds_write_b64 v42, v[76:77] offset:768
	ds_write_b64 v43, v[18:19] offset:896
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[64:67], v79 offset1:16
	ds_read2st64_b64 v[68:71], v44 offset1:16
	ds_read2st64_b64 v[72:75], v45 offset1:16
	ds_read2st64_b64 v[76:79], v46 offset1:16
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_f16 a[0:3], v[64:65], v[0:1], a[0:3]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_f16 a[4:7], v[70:71], v[0:1], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[64:65], v[2:3], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[70:71], v[2:3], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[64:65], v[14:15], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[70:71], v[14:15], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[64:65], v[16:17], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[70:71], v[16:17], a[28:31]
	v_mfma_f32_16x16x16_f16 a[0:3], v[68:69], v[4:5], a[0:3]
	v_mfma_f32_16x16x16_f16 a[4:7], v[66:67], v[4:5], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[68:69], v[6:7], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[66:67], v[6:7], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[68:69], v[52:53], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[66:67], v[52:53], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[68:69], v[54:55], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[66:67], v[54:55], a[28:31]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_f16 a[0:3], v[72:73], v[8:9], a[0:3]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_f16 a[4:7], v[78:79], v[8:9], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[72:73], v[10:11], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[78:79], v[10:11], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[72:73], v[56:57], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[78:79], v[56:57], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[72:73], v[58:59], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[78:79], v[58:59], a[28:31]
	v_mfma_f32_16x16x16_f16 a[0:3], v[76:77], v[48:49], a[0:3]
	v_mfma_f32_16x16x16_f16 a[4:7], v[74:75], v[48:49], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[76:77], v[50:51], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[74:75], v[50:51], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[76:77], v[60:61], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[74:75], v[60:61], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[76:77], v[62:63], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[74:75], v[62:63], a[28:31]
	s_cbranch_scc0 .LBB0_11
.LBB0_3:                                ; =>This Inner Loop Header: Depth=1
	v_add_u32_e32 v0, s2, v27
	v_ashrrev_i32_e32 v1, 31, v0
	v_lshl_add_u64 v[0:1], v[0:1], 2, s[6:7]
	global_load_dwordx4 v[12:15], v[0:1], off
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	s_waitcnt vmcnt(0)
	v_cmp_lt_i32_e32 vcc, -1, v12
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_5
; %bb.4:                                ;   in Loop: Header=BB0_3 Depth=1
	v_mul_lo_u32 v0, v12, s10
	v_ashrrev_i32_e32 v1, 31, v0
	v_lshl_add_u64 v[0:1], v[0:1], 1, v[24:25]
	global_load_dwordx4 v[0:3], v[0:1], off
.LBB0_5:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b64 exec, exec, s[0:1]
	v_cmp_lt_i32_e32 vcc, -1, v13
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_7
; %bb.6:                                ;   in Loop: Header=BB0_3 Depth=1
	v_mul_lo_u32 v6, v13, s10
	v_ashrrev_i32_e32 v7, 31, v6
	v_lshl_add_u64 v[6:7], v[6:7], 1, v[24:25]
	global_load_dwordx4 v[8:11], v[6:7], off
.LBB0_7:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b64 exec, exec, s[0:1]
	v_cmp_lt_i32_e32 vcc, -1, v14
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_9
; %bb.8:                                ;   in Loop: Header=BB0_3 Depth=1
	v_mul_lo_u32 v4, v14, s10
	v_ashrrev_i32_e32 v5, 31, v4
	v_lshl_add_u64 v[4:5], v[4:5], 1, v[24:25]
	global_load_dwordx4 v[4:7], v[4:5], off
.LBB0_9:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b64 exec, exec, s[0:1]
	v_cmp_lt_i32_e32 vcc, -1, v15
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v19, 0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_2
; %bb.10:                               ;   in Loop: Header=BB0_3 Depth=1
	v_mul_lo_u32 v12, v15, s10
	v_ashrrev_i32_e32 v13, 31, v12
	v_lshl_add_u64 v[12:13], v[12:13], 1, v[24:25]
	global_load_dwordx4 v[16:19], v[12:13], off
	s_branch .LBB0_2
.LBB0_11:                               ; %._crit_edge.loopexit
	v_accvgpr_read_b32 v0, a0
	v_accvgpr_read_b32 v1, a1
	v_accvgpr_read_b32 v2, a2
	v_accvgpr_read_b32 v3, a3
	v_accvgpr_read_b32 v4, a4
	v_accvgpr_read_b32 v5, a5
	v_accvgpr_read_b32 v6, a6
	v_accvgpr_read_b32 v7, a7
	v_accvgpr_read_b32 v8, a8
	v_accvgpr_read_b32 v9, a9
	v_accvgpr_read_b32 v10, a10
	v_accvgpr_read_b32 v11, a11
	v_accvgpr_read_b32 v12, a12
	v_accvgpr_read_b32 v13, a13
	v_accvgpr_read_b32 v14, a14
	v_accvgpr_read_b32 v15, a15
	v_accvgpr_read_b32 v47, a16
	v_accvgpr_read_b32 v48, a17
	v_accvgpr_read_b32 v49, a18
	v_accvgpr_read_b32 v50, a19
	v_accvgpr_read_b32 v51, a20
	v_accvgpr_read_b32 v52, a21
	v_accvgpr_read_b32 v53, a22
	v_accvgpr_read_b32 v54, a23
	v_accvgpr_read_b32 v55, a24
	v_accvgpr_read_b32 v56, a25
	v_accvgpr_read_b32 v57, a26
	v_accvgpr_read_b32 v58, a27
	v_accvgpr_read_b32 v59, a28
	v_accvgpr_read_b32 v60, a29
	v_accvgpr_read_b32 v61, a30
	v_accvgpr_read_b32 v62, a31
	v_cvt_f16_f32_e32 v31, v0
	v_cvt_f16_f32_e32 v30, v1
	v_cvt_f16_f32_e32 v33, v2
	v_cvt_f16_f32_e32 v32, v3
	v_cvt_f16_f32_e32 v25, v4
	v_cvt_f16_f32_e32 v24, v5
	v_cvt_f16_f32_e32 v29, v6
	v_cvt_f16_f32_e32 v28, v7
	v_cvt_f16_f32_e32 v21, v8
	v_cvt_f16_f32_e32 v20, v9
	v_cvt_f16_f32_e32 v23, v10
	v_cvt_f16_f32_e32 v22, v11
	v_cvt_f16_f32_e32 v17, v12
	v_cvt_f16_f32_e32 v16, v13
	v_cvt_f16_f32_e32 v19, v14
	v_cvt_f16_f32_e32 v18, v15
	v_cvt_f16_f32_e32 v13, v47
	v_cvt_f16_f32_e32 v12, v48
	v_cvt_f16_f32_e32 v15, v49
	v_cvt_f16_f32_e32 v14, v50
	v_cvt_f16_f32_e32 v9, v51
	v_cvt_f16_f32_e32 v8, v52
	v_cvt_f16_f32_e32 v11, v53
	v_cvt_f16_f32_e32 v10, v54
	v_cvt_f16_f32_e32 v5, v55
	v_cvt_f16_f32_e32 v4, v56
	v_cvt_f16_f32_e32 v7, v57
	v_cvt_f16_f32_e32 v6, v58
	v_cvt_f16_f32_e32 v2, v59
	v_cvt_f16_f32_e32 v1, v60
	v_cvt_f16_f32_e32 v3, v61
	v_cvt_f16_f32_e32 v0, v62
	s_branch .LBB0_13
.LBB0_12:
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v22, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v28, 0
	v_mov_b32_e32 v29, 0
	v_mov_b32_e32 v24, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v30, 0
	v_mov_b32_e32 v31, 0
.LBB0_13:                               ; %._crit_edge
	v_or_b32_e32 v26, s12, v26
	v_mul_lo_u32 v26, s10, v26
	s_lshl_b32 s0, s10, 4
	v_add_u32_e32 v36, s0, v26
	v_add_u32_e32 v38, s0, v36
	v_or_b32_e32 v34, s13, v27
	v_add_u32_e32 v40, s0, v38
	v_ashrrev_i32_e32 v27, 31, v26
	v_ashrrev_i32_e32 v37, 31, v36
	v_ashrrev_i32_e32 v39, 31, v38
	v_ashrrev_i32_e32 v41, 31, v40
	v_ashrrev_i32_e32 v35, 31, v34
	v_lshl_add_u64 v[26:27], v[26:27], 1, s[8:9]
	v_lshl_add_u64 v[36:37], v[36:37], 1, s[8:9]
	v_lshl_add_u64 v[38:39], v[38:39], 1, s[8:9]
	v_lshl_add_u64 v[40:41], v[40:41], 1, s[8:9]
	v_lshlrev_b64 v[34:35], 1, v[34:35]
	s_mov_b32 s0, 0x5040100
	v_lshl_add_u64 v[26:27], v[26:27], 0, v[34:35]
	v_lshl_add_u64 v[36:37], v[36:37], 0, v[34:35]
	v_lshl_add_u64 v[38:39], v[38:39], 0, v[34:35]
	v_lshl_add_u64 v[34:35], v[40:41], 0, v[34:35]
	v_perm_b32 v33, v32, v33, s0
	v_perm_b32 v32, v30, v31, s0
	v_perm_b32 v29, v28, v29, s0
	v_perm_b32 v28, v24, v25, s0
	v_perm_b32 v23, v22, v23, s0
	v_perm_b32 v22, v20, v21, s0
	v_perm_b32 v19, v18, v19, s0
	v_perm_b32 v18, v16, v17, s0
	v_perm_b32 v15, v14, v15, s0
	v_perm_b32 v14, v12, v13, s0
	v_perm_b32 v11, v10, v11, s0
	v_perm_b32 v10, v8, v9, s0
	v_perm_b32 v7, v6, v7, s0
	v_perm_b32 v6, v4, v5, s0
	v_perm_b32 v3, v0, v3, s0
	v_perm_b32 v2, v1, v2, s0
	global_store_dwordx2 v[26:27], v[32:33], off
	global_store_dwordx2 v[26:27], v[28:29], off offset:128
	global_store_dwordx2 v[36:37], v[22:23], off
	global_store_dwordx2 v[36:37], v[18:19], off offset:128
	global_store_dwordx2 v[38:39], v[14:15], off
	global_store_dwordx2 v[38:39], v[10:11], off offset:128
	global_store_dwordx2 v[34:35], v[6:7], off
	global_store_dwordx2 v[34:35], v[2:3], off offset:128
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel gather_gemm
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
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 112
		.amdhsa_next_free_sgpr 18
		.amdhsa_accum_offset 80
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
	.size	gather_gemm, .Lfunc_end0-gather_gemm
                                        ; -- End function
	.set gather_gemm.num_vgpr, 80
	.set gather_gemm.num_agpr, 32
	.set gather_gemm.numbered_sgpr, 18
	.set gather_gemm.num_named_barrier, 0
	.set gather_gemm.private_seg_size, 0
	.set gather_gemm.uses_vcc, 1
	.set gather_gemm.uses_flat_scratch, 0
	.set gather_gemm.has_dyn_sized_stack, 0
	.set gather_gemm.has_recursion, 0
	.set gather_gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2680
; TotalNumSgprs: 24
; NumVgprs: 80
; NumAgprs: 32
; TotalNumVgprs: 112
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 13
; NumSGPRsForWavesPerEU: 24
; NumVGPRsForWavesPerEU: 112
; AccumOffset: 80
; Occupancy: 4
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 19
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
      - .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
      - .offset:         32
        .size:           4
        .value_kind:     by_value
      - .offset:         36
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
    .name:           gather_gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         gather_gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     112
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
