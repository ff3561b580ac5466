	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	attention                       ; -- Begin function attention
	.p2align	8
	.type	attention,@function
attention:                              ; @attention
; %bb.5:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.6:
.LBB0_0:
	s_mov_b64 s[24:25], s[6:7]
	s_mul_i32 s6, s10, s17
	s_mov_b64 s[0:1], s[2:3]
	s_lshl_b32 s22, s6, 7
	v_and_b32_e32 v53, 15, v0
	s_lshl_b32 s2, s16, 13
	v_lshlrev_b32_e32 v1, 3, v53
	v_lshlrev_b32_e32 v2, 3, v0
	s_add_i32 s22, s22, s2
	s_movk_i32 s2, 0x780
	v_and_or_b32 v3, v2, s2, v1
	s_and_b32 s1, s1, 0xffff
	s_mov_b32 s3, 0x27000
	s_mov_b32 s2, 0x7ffffffe
	v_add_lshl_u32 v11, s22, v2, 1
	v_add_u32_e32 v10, s22, v3
	v_add_u32_e32 v12, 0x1000, v11
	buffer_load_dwordx4 v[2:5], v11, s[0:3], 0 offen
	buffer_load_dwordx4 v[6:9], v12, s[0:3], 0 offen
	v_add_u32_e32 v18, 0x2000, v11
	v_mov_b32_e32 v11, 0x3000
	v_lshl_add_u32 v19, v10, 1, v11
	buffer_load_dwordx4 v[10:13], v18, s[0:3], 0 offen
	buffer_load_dwordx4 v[14:17], v19, s[0:3], 0 offen
	v_and_b32_e32 v18, 0xf0, v0
	v_lshlrev_b32_e32 v69, 4, v0
	v_lshrrev_b32_e32 v18, 1, v18
	v_xor_b32_e32 v19, v69, v18
	v_add_u32_e32 v70, 0, v19
	v_xor_b32_e32 v19, 8, v19
	s_mov_b32 s11, 0
	s_movk_i32 s0, 0x3000
	v_and_b32_e32 v66, 0xc0, v0
	v_and_b32_e32 v67, 48, v0
	s_cmp_lt_i32 s10, 1
	v_add_u32_e32 v71, 0, v19
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v70, v[2:3], v[6:7] offset1:8
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v70, v[10:11], v[14:15] offset0:16 offset1:24
	ds_write2st64_b64 v71, v[4:5], v[8:9] offset1:8
	ds_write2st64_b64 v71, v[12:13], v[16:17] offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_scc1 .LBB0_3
; %bb.1:                                ; %.lr.ph
	v_lshrrev_b32_e32 v20, 1, v67
	v_lshl_or_b32 v2, v66, 6, v1
	v_lshlrev_b32_e32 v19, 8, v53
	v_xor_b32_e32 v2, v2, v20
	v_or_b32_e32 v14, v2, v19
	v_lshlrev_b32_e32 v22, 2, v0
	v_add_u32_e32 v2, 0, v14
	v_xad_u32 v6, v14, 32, 0
	v_xad_u32 v10, v14, 64, 0
	v_xor_b32_e32 v14, 0x60, v14
	v_xor_b32_e32 v73, 0x80, v22
	v_and_b32_e32 v22, 14, v0
	v_add_u32_e32 v14, 0, v14
	v_lshlrev_b32_e32 v23, 2, v22
	v_bfe_i32 v24, v0, 0, 1
	s_movk_i32 s1, 0x440
	ds_read2_b64 v[2:5], v2 offset1:16
	ds_read2_b64 v[6:9], v6 offset1:16
	ds_read2_b64 v[10:13], v10 offset1:16
	ds_read2_b64 v[14:17], v14 offset1:16
	v_and_or_b32 v23, v24, s1, v23
	v_or_b32_e32 v1, v19, v1
	v_xor_b32_e32 v18, v23, v18
	v_mul_u32_u24_e32 v28, 0x88, v53
	v_xor_b32_e32 v72, v1, v20
	v_lshl_or_b32 v74, v22, 10, v18
	v_xor_b32_e32 v75, v28, v20
	v_lshrrev_b32_e32 v0, 4, v0
	v_lshlrev_b32_e32 v42, 4, v53
	v_xor_b32_e32 v1, 32, v72
	v_xor_b32_e32 v19, 64, v72
	v_xor_b32_e32 v21, 0x60, v72
	v_xor_b32_e32 v18, 8, v74
	v_xor_b32_e32 v22, 16, v74
	v_xor_b32_e32 v23, 24, v74
	v_xor_b32_e32 v24, 32, v74
	v_xor_b32_e32 v25, 40, v74
	v_xor_b32_e32 v26, 48, v74
	v_xor_b32_e32 v27, 56, v74
	v_xor_b32_e32 v20, 32, v75
	v_xor_b32_e32 v28, 64, v75
	v_xor_b32_e32 v29, 0x60, v75
	v_xor_b32_e32 v30, 8, v75
	v_xor_b32_e32 v31, 40, v75
	v_xor_b32_e32 v32, 0x48, v75
	v_xor_b32_e32 v33, 0x68, v75
	v_xor_b32_e32 v34, 16, v75
	v_xor_b32_e32 v35, 48, v75
	v_xor_b32_e32 v36, 0x50, v75
	v_xor_b32_e32 v37, 0x70, v75
	v_xor_b32_e32 v38, 24, v75
	v_xor_b32_e32 v39, 56, v75
	v_xor_b32_e32 v40, 0x58, v75
	v_xor_b32_e32 v41, 0x78, v75
	v_lshl_or_b32 v76, v0, 10, v42
	v_lshlrev_b32_e32 v0, 8, v0
	s_and_b32 s5, s5, 0xffff
	s_and_b32 s25, s25, 0xffff
	s_lshl_b32 s23, s6, 8
	v_or3_b32 v77, v0, v42, s0
	v_mov_b32_e32 v104, 0xff800000
	v_mov_b32_e32 v68, 0
	v_accvgpr_write_b32 a3, 0
	v_accvgpr_write_b32 a2, 0
	v_accvgpr_write_b32 a1, 0
	v_accvgpr_write_b32 a0, 0
	v_accvgpr_write_b32 a7, 0
	v_accvgpr_write_b32 a6, 0
	v_accvgpr_write_b32 a5, 0
	v_accvgpr_write_b32 a4, 0
	v_accvgpr_write_b32 a11, 0
	v_accvgpr_write_b32 a10, 0
	v_accvgpr_write_b32 a9, 0
	v_accvgpr_write_b32 a8, 0
	v_accvgpr_write_b32 a15, 0
	v_accvgpr_write_b32 a14, 0
	v_accvgpr_write_b32 a13, 0
	v_accvgpr_write_b32 a12, 0
	v_accvgpr_write_b32 a19, 0
	v_accvgpr_write_b32 a18, 0
	v_accvgpr_write_b32 a17, 0
	v_accvgpr_write_b32 a16, 0
	v_accvgpr_write_b32 a23, 0
	v_accvgpr_write_b32 a22, 0
	v_accvgpr_write_b32 a21, 0
	v_accvgpr_write_b32 a20, 0
	v_accvgpr_write_b32 a27, 0
	v_accvgpr_write_b32 a26, 0
	v_accvgpr_write_b32 a25, 0
	v_accvgpr_write_b32 a24, 0
	v_accvgpr_write_b32 a31, 0
	v_accvgpr_write_b32 a30, 0
	v_accvgpr_write_b32 a29, 0
	v_accvgpr_write_b32 a28, 0
	s_mov_b32 s6, s2
	s_mov_b32 s7, s3
	v_add_u32_e32 v78, 0, v1
	v_add_u32_e32 v79, 0, v19
	v_add_u32_e32 v80, 0, v21
	s_mov_b32 s28, 0x3e0293ee
	s_mov_b32 s26, s2
	s_mov_b32 s27, s3
	s_mov_b32 s29, 0x5040100
	s_mov_b32 s30, 0x7060302
	v_add_u32_e32 v81, 0, v18
	v_add_u32_e32 v82, 0, v22
	v_add_u32_e32 v83, 0, v23
	v_add_u32_e32 v84, 0, v24
	v_add_u32_e32 v85, 0, v25
	v_add_u32_e32 v86, 0, v26
	v_add_u32_e32 v87, 0, v27
	v_add_u32_e32 v88, 0, v20
	v_add_u32_e32 v89, 0, v28
	v_add_u32_e32 v90, 0, v29
	v_add_u32_e32 v91, 0, v30
	v_add_u32_e32 v92, 0, v31
	v_add_u32_e32 v93, 0, v32
	v_add_u32_e32 v94, 0, v33
	v_add_u32_e32 v95, 0, v34
	v_add_u32_e32 v96, 0, v35
	v_add_u32_e32 v97, 0, v36
	v_add_u32_e32 v98, 0, v37
	v_add_u32_e32 v99, 0, v38
	v_add_u32_e32 v100, 0, v39
	v_add_u32_e32 v101, 0, v40
	v_add_u32_e32 v102, 0, v41
	s_movk_i32 s31, 0x7fff
	v_mov_b32_e32 v103, 0x7fff
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	v_add_u32_e32 v0, s23, v69
	v_add_u32_e32 v1, s23, v77
	v_add_u32_e32 v35, 0x1000, v0
	v_add_u32_e32 v36, 0x2000, v0
	buffer_load_dwordx4 v[18:21], v0, s[4:7], 0 offen
	buffer_load_dwordx4 v[22:25], v35, s[4:7], 0 offen
	buffer_load_dwordx4 v[26:29], v36, s[4:7], 0 offen
	buffer_load_dwordx4 v[30:33], v1, s[4:7], 0 offen
	v_add_u32_e32 v34, 0, v72
	v_add_u32_e32 v37, 0x1000, v34
	v_add_u32_e32 v39, 0x2000, v34
	v_add_u32_e32 v40, 0x3000, v34
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_add_u32_e32 v38, 0x1000, v78
	v_add_u32_e32 v42, 0x2000, v78
	v_add_u32_e32 v46, 0x3000, v78
	v_add_u32_e32 v47, 0x1000, v79
	v_add_u32_e32 v48, 0x2000, v79
	v_add_u32_e32 v49, 0x3000, v79
	v_add_u32_e32 v50, 0x1000, v80
	v_add_u32_e32 v51, 0x2000, v80
	v_add_u32_e32 v52, 0x3000, v80
	v_accvgpr_read_b32 v65, a3
	v_accvgpr_read_b32 v64, a2
	v_accvgpr_read_b32 v63, a1
	v_accvgpr_read_b32 v62, a0
	v_accvgpr_read_b32 v61, a7
	v_accvgpr_read_b32 v60, a6
	v_accvgpr_read_b32 v59, a5
	v_accvgpr_read_b32 v58, a4
	v_accvgpr_read_b32 v57, a11
	v_accvgpr_read_b32 v56, a10
	v_accvgpr_read_b32 v55, a9
	v_accvgpr_read_b32 v54, a8
	v_accvgpr_read_b32 v1, a29
	v_accvgpr_read_b32 v0, a28
	s_add_i32 s11, s11, 64
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v70, v[18:19], v[22:23] offset1:8
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v70, v[26:27], v[30:31] offset0:16 offset1:24
	ds_write2st64_b64 v71, v[20:21], v[24:25] offset1:8
	ds_write2st64_b64 v71, v[28:29], v[32:33] offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2_b64 v[18:21], v34 offset1:16
	ds_read2_b64 v[22:25], v37 offset1:16
	ds_read2_b64 v[26:29], v39 offset1:16
	ds_read2_b64 v[30:33], v40 offset1:16
	ds_read2_b64 v[34:37], v78 offset1:16
	ds_read2_b64 v[38:41], v38 offset1:16
	ds_read2_b64 v[42:45], v42 offset1:16
	ds_read2_b64 v[106:109], v46 offset1:16
	ds_read2_b64 v[110:113], v79 offset1:16
	ds_read2_b64 v[114:117], v47 offset1:16
	ds_read2_b64 v[118:121], v48 offset1:16
	ds_read2_b64 v[122:125], v49 offset1:16
	s_waitcnt lgkmcnt(11)
	v_mfma_f32_16x16x16_bf16 a[32:35], v[18:19], v[2:3], 0
	ds_read2_b64 v[126:129], v80 offset1:16
	ds_read2_b64 v[130:133], v50 offset1:16
	ds_read2_b64 v[134:137], v51 offset1:16
	s_waitcnt lgkmcnt(13)
	v_mfma_f32_16x16x16_bf16 a[36:39], v[22:23], v[2:3], 0
	ds_read2_b64 v[138:141], v52 offset1:16
	v_accvgpr_read_b32 v51, a15
	v_accvgpr_read_b32 v50, a14
	s_waitcnt lgkmcnt(13)
	v_mfma_f32_16x16x16_bf16 a[40:43], v[26:27], v[2:3], 0
	v_accvgpr_read_b32 v49, a13
	v_accvgpr_read_b32 v48, a12
	v_accvgpr_read_b32 v47, a19
	s_waitcnt lgkmcnt(12)
	v_mfma_f32_16x16x16_bf16 a[44:47], v[30:31], v[2:3], 0
	v_add_u32_e32 v30, s23, v76
	v_accvgpr_read_b32 v46, a18
	s_addk_i32 s23, 0x4000
	s_waitcnt lgkmcnt(11)
	v_mfma_f32_16x16x16_bf16 a[32:35], v[34:35], v[6:7], a[32:35]
	v_accvgpr_read_b32 v35, a31
	v_accvgpr_read_b32 v34, a30
	s_cmp_lt_i32 s11, s10
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_16x16x16_bf16 a[36:39], v[38:39], v[6:7], a[36:39]
	v_accvgpr_read_b32 v39, a27
	v_accvgpr_read_b32 v38, a26
	s_waitcnt lgkmcnt(9)
	v_mfma_f32_16x16x16_bf16 a[40:43], v[42:43], v[6:7], a[40:43]
	v_accvgpr_read_b32 v43, a23
	v_accvgpr_read_b32 v42, a22
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_16x16x16_bf16 a[44:47], v[106:107], v[6:7], a[44:47]
	s_waitcnt lgkmcnt(7)
	v_mfma_f32_16x16x16_bf16 a[32:35], v[110:111], v[10:11], a[32:35]
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_16x16x16_bf16 a[36:39], v[114:115], v[10:11], a[36:39]
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_16x16x16_bf16 a[40:43], v[118:119], v[10:11], a[40:43]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_16x16x16_bf16 a[44:47], v[122:123], v[10:11], a[44:47]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_bf16 a[32:35], v[126:127], v[14:15], a[32:35]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_bf16 a[36:39], v[130:131], v[14:15], a[36:39]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_bf16 a[40:43], v[134:135], v[14:15], a[40:43]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_bf16 a[44:47], v[138:139], v[14:15], a[44:47]
	v_mfma_f32_16x16x16_bf16 a[32:35], v[20:21], v[4:5], a[32:35]
	v_mfma_f32_16x16x16_bf16 a[36:39], v[24:25], v[4:5], a[36:39]
	v_mfma_f32_16x16x16_bf16 a[40:43], v[28:29], v[4:5], a[40:43]
	buffer_load_dwordx4 v[18:21], v30, s[24:27], 0 offen
	buffer_load_dwordx4 v[22:25], v30, s[24:27], 0 offen offset:256
	buffer_load_dwordx4 v[26:29], v30, s[24:27], 0 offen offset:512
	v_mfma_f32_16x16x16_bf16 a[0:3], v[32:33], v[4:5], a[44:47]
	buffer_load_dwordx4 v[30:33], v30, s[24:27], 0 offen offset:768
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_16x16x16_bf16 a[4:7], v[36:37], v[8:9], a[32:35]
	v_accvgpr_read_b32 v37, a25
	v_accvgpr_read_b32 v36, a24
	v_mfma_f32_16x16x16_bf16 a[32:35], v[40:41], v[8:9], a[36:39]
	v_accvgpr_read_b32 v41, a21
	v_accvgpr_read_b32 v40, a20
	v_mfma_f32_16x16x16_bf16 a[8:11], v[44:45], v[8:9], a[40:43]
	v_accvgpr_read_b32 v45, a17
	v_accvgpr_read_b32 v44, a16
	v_mfma_f32_16x16x16_bf16 a[4:7], v[112:113], v[12:13], a[4:7]
	v_mfma_f32_16x16x16_bf16 a[0:3], v[108:109], v[8:9], a[0:3]
	v_add_u32_e32 v108, 0, v74
	v_add_u32_e32 v109, 0, v75
	v_mfma_f32_16x16x16_bf16 a[12:15], v[116:117], v[12:13], a[32:35]
	v_mfma_f32_16x16x16_bf16 a[8:11], v[120:121], v[12:13], a[8:11]
	v_mfma_f32_16x16x16_bf16 a[4:7], v[128:129], v[16:17], a[4:7]
	v_mfma_f32_16x16x16_bf16 a[0:3], v[124:125], v[12:13], a[0:3]
	v_mfma_f32_16x16x16_bf16 a[12:15], v[132:133], v[16:17], a[12:15]
	s_nop 4
	v_accvgpr_read_b32 v52, a4
	v_accvgpr_read_b32 v105, a5
	v_accvgpr_read_b32 v106, a6
	v_mfma_f32_16x16x16_bf16 a[8:11], v[136:137], v[16:17], a[8:11]
	v_accvgpr_read_b32 v107, a7
	v_mul_f32_e32 v122, 0x3e0293ee, v52
	v_mul_f32_e32 v123, 0x3e0293ee, v105
	v_mfma_f32_16x16x16_bf16 a[0:3], v[140:141], v[16:17], a[0:3]
	v_accvgpr_read_b32 v110, a12
	v_accvgpr_read_b32 v111, a13
	v_mul_f32_e32 v124, 0x3e0293ee, v106
	v_mul_f32_e32 v125, 0x3e0293ee, v107
	v_max_f32_e32 v122, v122, v123
	v_accvgpr_read_b32 v112, a14
	v_accvgpr_read_b32 v113, a15
	v_mul_f32_e32 v126, 0x3e0293ee, v110
	v_mul_f32_e32 v127, 0x3e0293ee, v111
	v_max3_f32 v122, v122, v124, v125
	v_accvgpr_read_b32 v114, a8
	v_accvgpr_read_b32 v115, a9
	v_mul_f32_e32 v128, 0x3e0293ee, v112
	v_mul_f32_e32 v129, 0x3e0293ee, v113
	v_max3_f32 v122, v122, v126, v127
	v_accvgpr_read_b32 v116, a10
	v_accvgpr_read_b32 v117, a11
	v_mul_f32_e32 v130, 0x3e0293ee, v114
	v_mul_f32_e32 v131, 0x3e0293ee, v115
	v_max3_f32 v122, v122, v128, v129
	v_accvgpr_read_b32 v118, a0
	v_accvgpr_read_b32 v119, a1
	v_mul_f32_e32 v132, 0x3e0293ee, v116
	v_mul_f32_e32 v133, 0x3e0293ee, v117
	v_max3_f32 v122, v122, v130, v131
	v_accvgpr_read_b32 v120, a2
	v_accvgpr_read_b32 v121, a3
	v_mul_f32_e32 v134, 0x3e0293ee, v118
	v_mul_f32_e32 v135, 0x3e0293ee, v119
	v_max3_f32 v122, v122, v132, v133
	v_mul_f32_e32 v136, 0x3e0293ee, v120
	v_mul_f32_e32 v137, 0x3e0293ee, v121
	v_max3_f32 v122, v122, v134, v135
	v_max3_f32 v122, v122, v136, v137
	ds_bpermute_b32 v123, v73, v122
	s_waitcnt lgkmcnt(0)
	v_max_f32_e32 v123, v123, v123
	v_max_f32_e32 v122, v122, v123
	ds_swizzle_b32 v123, v122 offset:swizzle(SWAP,16)
	s_waitcnt lgkmcnt(0)
	v_max3_f32 v122, v104, v122, v123
	v_fma_f32 v106, v106, s28, -v122
	v_fma_f32 v107, v107, s28, -v122
	v_fma_f32 v52, v52, s28, -v122
	v_fma_f32 v105, v105, s28, -v122
	v_fma_f32 v112, v112, s28, -v122
	v_fma_f32 v113, v113, s28, -v122
	v_sub_f32_e32 v104, v104, v122
	v_exp_f32_e32 v125, v106
	v_exp_f32_e32 v126, v107
	v_fma_f32 v110, v110, s28, -v122
	v_exp_f32_e32 v123, v52
	v_exp_f32_e32 v124, v105
	v_exp_f32_e32 v112, v112
	v_exp_f32_e32 v113, v113
	v_exp_f32_e32 v52, v104
	v_exp_f32_e32 v110, v110
	v_bfe_u32 v128, v125, 16, 1
	v_bfe_u32 v129, v126, 16, 1
	v_bfe_u32 v130, v123, 16, 1
	v_bfe_u32 v131, v124, 16, 1
	v_bfe_u32 v132, v112, 16, 1
	v_bfe_u32 v133, v113, 16, 1
	v_pk_mul_f32 v[36:37], v[36:37], v[52:53] op_sel_hi:[1,0]
	v_pk_mul_f32 v[106:107], v[34:35], v[52:53] op_sel_hi:[1,0]
	v_add3_u32 v34, v126, v129, s31
	v_add3_u32 v35, v125, v128, s31
	v_bfe_u32 v134, v110, 16, 1
	v_pk_mul_f32 v[48:49], v[48:49], v[52:53] op_sel_hi:[1,0]
	v_pk_mul_f32 v[38:39], v[38:39], v[52:53] op_sel_hi:[1,0]
	v_pk_mul_f32 v[104:105], v[0:1], v[52:53] op_sel_hi:[1,0]
	v_add3_u32 v0, v124, v131, s31
	v_add3_u32 v1, v123, v130, s31
	v_add3_u32 v130, v113, v133, s31
	v_add3_u32 v131, v112, v132, s31
	v_accvgpr_write_b32 a24, v36
	v_lshrrev_b32_e32 v35, 16, v35
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e32 vcc, v126, v126
	v_cmp_o_f32_e64 s[20:21], v125, v125
	v_pk_mul_f32 v[50:51], v[50:51], v[52:53] op_sel_hi:[1,0]
	v_add3_u32 v129, v110, v134, s31
	v_accvgpr_write_b32 a12, v48
	v_accvgpr_write_b32 a25, v37
	v_accvgpr_write_b32 a26, v38
	v_accvgpr_write_b32 a27, v39
	v_lshrrev_b32_e32 v1, 16, v1
	v_lshrrev_b32_e32 v0, 16, v0
	v_cmp_o_f32_e64 s[0:1], v123, v123
	v_cmp_o_f32_e64 s[2:3], v124, v124
	v_lshrrev_b32_e32 v36, 16, v131
	v_lshrrev_b32_e32 v37, 16, v130
	v_cmp_o_f32_e64 s[12:13], v112, v112
	v_cmp_o_f32_e64 s[14:15], v113, v113
	v_cndmask_b32_e64 v35, v103, v35, s[20:21]
	v_cndmask_b32_e32 v34, v103, v34, vcc
	v_accvgpr_write_b32 a13, v49
	v_accvgpr_write_b32 a14, v50
	v_accvgpr_write_b32 a15, v51
	v_lshrrev_b32_e32 v38, 16, v129
	v_cmp_o_f32_e64 s[16:17], v110, v110
	v_cndmask_b32_e64 v39, v103, v1, s[0:1]
	v_cndmask_b32_e64 v0, v103, v0, s[2:3]
	v_cndmask_b32_e64 v49, v103, v36, s[12:13]
	v_cndmask_b32_e64 v50, v103, v37, s[14:15]
	v_perm_b32 v1, v34, v35, s29
	s_waitcnt vmcnt(2)
	v_perm_b32 v34, v22, v18, s29
	s_waitcnt vmcnt(0)
	v_perm_b32 v35, v30, v26, s29
	v_perm_b32 v37, v30, v26, s30
	v_perm_b32 v36, v22, v18, s30
	v_cndmask_b32_e64 v51, v103, v38, s[16:17]
	v_perm_b32 v0, v0, v39, s29
	v_perm_b32 v39, v31, v27, s29
	v_perm_b32 v38, v23, v19, s29
	v_perm_b32 v18, v23, v19, s30
	v_perm_b32 v19, v31, v27, s30
	v_perm_b32 v22, v24, v20, s29
	v_perm_b32 v23, v32, v28, s29
	v_perm_b32 v26, v24, v20, s30
	v_perm_b32 v27, v32, v28, s30
	v_perm_b32 v30, v25, v21, s29
	v_perm_b32 v31, v33, v29, s29
	v_perm_b32 v20, v25, v21, s30
	v_perm_b32 v21, v33, v29, s30
	ds_write_b64 v108, v[34:35]
	ds_write_b64 v81, v[36:37] offset:128
	ds_write_b64 v82, v[38:39] offset:256
	ds_write_b64 v83, v[18:19] offset:384
	ds_write_b64 v84, v[22:23] offset:512
	ds_write_b64 v85, v[26:27] offset:640
	ds_write_b64 v86, v[30:31] offset:768
	ds_write_b64 v87, v[20:21] offset:896
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[34:37], v88 offset1:16
	v_pk_mul_f32 v[44:45], v[44:45], v[52:53] op_sel_hi:[1,0]
	v_pk_mul_f32 v[46:47], v[46:47], v[52:53] op_sel_hi:[1,0]
	v_pk_mul_f32 v[40:41], v[40:41], v[52:53] op_sel_hi:[1,0]
	v_accvgpr_write_b32 a16, v44
	v_accvgpr_write_b32 a17, v45
	v_accvgpr_write_b32 a18, v46
	v_accvgpr_write_b32 a19, v47
	v_pk_mul_f32 v[42:43], v[42:43], v[52:53] op_sel_hi:[1,0]
	ds_read2st64_b64 v[18:21], v109 offset1:16
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_bf16 a[16:19], v[36:37], v[0:1], a[16:19]
	ds_read2st64_b64 v[36:39], v92 offset0:4 offset1:20
	v_accvgpr_write_b32 a20, v40
	v_accvgpr_write_b32 a21, v41
	v_accvgpr_write_b32 a22, v42
	v_accvgpr_write_b32 a23, v43
	ds_read2st64_b64 v[22:25], v91 offset0:4 offset1:20
	ds_read2st64_b64 v[26:29], v95 offset0:8 offset1:24
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_bf16 a[20:23], v[38:39], v[0:1], a[20:23]
	ds_read2st64_b64 v[38:41], v96 offset0:8 offset1:24
	ds_read2st64_b64 v[30:33], v99 offset0:12 offset1:28
	v_fma_f32 v111, v111, s28, -v122
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_bf16 a[24:27], v[40:41], v[0:1], a[24:27]
	ds_read2st64_b64 v[40:43], v100 offset0:12 offset1:28
	v_exp_f32_e32 v111, v111
	v_pk_mul_f32 v[62:63], v[62:63], v[52:53] op_sel_hi:[1,0]
	v_pk_mul_f32 v[58:59], v[58:59], v[52:53] op_sel_hi:[1,0]
	v_pk_mul_f32 v[64:65], v[64:65], v[52:53] op_sel_hi:[1,0]
	v_pk_mul_f32 v[60:61], v[60:61], v[52:53] op_sel_hi:[1,0]
	v_accvgpr_write_b32 a0, v62
	v_accvgpr_write_b32 a4, v58
	v_bfe_u32 v135, v111, 16, 1
	v_pk_mul_f32 v[54:55], v[54:55], v[52:53] op_sel_hi:[1,0]
	v_accvgpr_write_b32 a1, v63
	v_accvgpr_write_b32 a2, v64
	v_accvgpr_write_b32 a3, v65
	v_accvgpr_write_b32 a5, v59
	v_accvgpr_write_b32 a6, v60
	v_accvgpr_write_b32 a7, v61
	v_pk_mul_f32 v[56:57], v[56:57], v[52:53] op_sel_hi:[1,0]
	v_add3_u32 v128, v111, v135, s31
	v_accvgpr_write_b32 a8, v54
	v_accvgpr_write_b32 a28, v104
	v_mfma_f32_16x16x16_bf16 a[0:3], v[18:19], v[0:1], a[0:3]
	v_accvgpr_write_b32 a9, v55
	v_accvgpr_write_b32 a10, v56
	v_accvgpr_write_b32 a11, v57
	v_mfma_f32_16x16x16_bf16 a[4:7], v[22:23], v[0:1], a[4:7]
	v_accvgpr_write_b32 a29, v105
	v_accvgpr_write_b32 a30, v106
	v_accvgpr_write_b32 a31, v107
	v_lshrrev_b32_e32 v44, 16, v128
	v_cmp_o_f32_e64 s[18:19], v111, v111
	v_mfma_f32_16x16x16_bf16 a[8:11], v[26:27], v[0:1], a[8:11]
	v_fma_f32 v114, v114, s28, -v122
	v_fma_f32 v115, v115, s28, -v122
	v_fma_f32 v116, v116, s28, -v122
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_bf16 a[12:15], v[30:31], v[0:1], a[12:15]
	v_fma_f32 v117, v117, s28, -v122
	v_exp_f32_e32 v114, v114
	v_exp_f32_e32 v115, v115
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_bf16 a[28:31], v[42:43], v[0:1], a[28:31]
	v_cndmask_b32_e64 v0, v103, v44, s[18:19]
	v_perm_b32 v1, v50, v49, s29
	v_perm_b32 v0, v0, v51, s29
	v_exp_f32_e32 v116, v116
	v_exp_f32_e32 v117, v117
	v_mfma_f32_16x16x16_bf16 a[0:3], v[34:35], v[0:1], a[0:3]
	v_fma_f32 v120, v120, s28, -v122
	v_fma_f32 v121, v121, s28, -v122
	v_exp_f32_e32 v120, v120
	v_mfma_f32_16x16x16_bf16 a[4:7], v[36:37], v[0:1], a[4:7]
	ds_read2st64_b64 v[34:37], v90 offset1:16
	v_exp_f32_e32 v121, v121
	v_bfe_u32 v136, v116, 16, 1
	v_bfe_u32 v137, v117, 16, 1
	v_bfe_u32 v138, v114, 16, 1
	v_bfe_u32 v139, v115, 16, 1
	v_add3_u32 v132, v115, v139, s31
	v_add3_u32 v133, v114, v138, s31
	v_add3_u32 v134, v117, v137, s31
	v_add3_u32 v135, v116, v136, s31
	v_mfma_f32_16x16x16_bf16 a[16:19], v[20:21], v[0:1], a[16:19]
	v_bfe_u32 v140, v120, 16, 1
	v_bfe_u32 v141, v121, 16, 1
	v_lshrrev_b32_e32 v45, 16, v135
	v_lshrrev_b32_e32 v46, 16, v134
	v_lshrrev_b32_e32 v47, 16, v133
	v_lshrrev_b32_e32 v48, 16, v132
	v_cmp_o_f32_e32 vcc, v116, v116
	v_cmp_o_f32_e64 s[0:1], v117, v117
	v_cmp_o_f32_e64 s[2:3], v114, v114
	v_cmp_o_f32_e64 s[12:13], v115, v115
	v_add3_u32 v138, v121, v141, s31
	v_add3_u32 v139, v120, v140, s31
	v_cndmask_b32_e32 v20, v103, v45, vcc
	v_cndmask_b32_e64 v21, v103, v46, s[0:1]
	v_cndmask_b32_e64 v23, v103, v47, s[2:3]
	v_mfma_f32_16x16x16_bf16 a[20:23], v[24:25], v[0:1], a[20:23]
	v_cndmask_b32_e64 v24, v103, v48, s[12:13]
	v_lshrrev_b32_e32 v18, 16, v139
	v_lshrrev_b32_e32 v19, 16, v138
	v_cmp_o_f32_e64 s[14:15], v120, v120
	v_cmp_o_f32_e64 s[16:17], v121, v121
	v_perm_b32 v45, v21, v20, s29
	v_perm_b32 v44, v24, v23, s29
	v_mfma_f32_16x16x16_bf16 a[8:11], v[38:39], v[0:1], a[8:11]
	v_cndmask_b32_e64 v46, v103, v18, s[14:15]
	v_cndmask_b32_e64 v47, v103, v19, s[16:17]
	ds_read2st64_b64 v[18:21], v89 offset1:16
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_bf16 a[16:19], v[36:37], v[44:45], a[16:19]
	ds_read2st64_b64 v[36:39], v94 offset0:4 offset1:20
	v_add_f32_e32 v127, v123, v124
	v_add_f32_e32 v127, v125, v127
	v_mfma_f32_16x16x16_bf16 a[12:15], v[40:41], v[0:1], a[12:15]
	v_fma_f32 v118, v118, s28, -v122
	v_exp_f32_e32 v118, v118
	v_fma_f32 v119, v119, s28, -v122
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_bf16 a[0:3], v[18:19], v[44:45], a[0:3]
	v_add_f32_e32 v18, v126, v127
	v_add_f32_e32 v18, v110, v18
	v_add_f32_e32 v18, v111, v18
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_bf16 a[20:23], v[38:39], v[44:45], a[20:23]
	ds_read2st64_b64 v[38:41], v98 offset0:8 offset1:24
	v_add_f32_e32 v18, v112, v18
	v_add_f32_e32 v18, v113, v18
	v_mfma_f32_16x16x16_bf16 a[24:27], v[28:29], v[0:1], a[24:27]
	v_add_f32_e32 v18, v114, v18
	v_exp_f32_e32 v119, v119
	v_bfe_u32 v142, v118, 16, 1
	v_add_f32_e32 v18, v115, v18
	v_add3_u32 v137, v118, v142, s31
	v_add_f32_e32 v18, v116, v18
	v_lshrrev_b32_e32 v22, 16, v137
	v_cmp_o_f32_e64 s[18:19], v118, v118
	v_add_f32_e32 v18, v117, v18
	v_mfma_f32_16x16x16_bf16 a[28:31], v[32:33], v[0:1], a[28:31]
	v_cndmask_b32_e64 v48, v103, v22, s[18:19]
	ds_read2st64_b64 v[22:25], v93 offset0:4 offset1:20
	ds_read2st64_b64 v[26:29], v97 offset0:8 offset1:24
	ds_read2st64_b64 v[30:33], v101 offset0:12 offset1:28
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_bf16 a[24:27], v[40:41], v[44:45], a[24:27]
	ds_read2st64_b64 v[40:43], v102 offset0:12 offset1:28
	v_add_f32_e32 v18, v118, v18
	v_add_f32_e32 v18, v119, v18
	v_add_f32_e32 v18, v120, v18
	v_add_f32_e32 v18, v121, v18
	ds_bpermute_b32 v19, v73, v18
	v_bfe_u32 v143, v119, 16, 1
	v_add3_u32 v136, v119, v143, s31
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_16x16x16_bf16 a[4:7], v[22:23], v[44:45], a[4:7]
	v_lshrrev_b32_e32 v49, 16, v136
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v18, v18, v19
	v_cmp_o_f32_e64 s[20:21], v119, v119
	v_mfma_f32_16x16x16_bf16 a[8:11], v[26:27], v[44:45], a[8:11]
	ds_swizzle_b32 v19, v18 offset:swizzle(SWAP,16)
	v_cndmask_b32_e64 v0, v103, v49, s[20:21]
	v_perm_b32 v1, v47, v46, s29
	v_mfma_f32_16x16x16_bf16 a[12:15], v[30:31], v[44:45], a[12:15]
	v_perm_b32 v0, v0, v48, s29
	v_mov_b32_e32 v104, v122
	v_mfma_f32_16x16x16_bf16 a[28:31], v[42:43], v[44:45], a[28:31]
	v_mfma_f32_16x16x16_bf16 a[0:3], v[34:35], v[0:1], a[0:3]
	v_mfma_f32_16x16x16_bf16 a[4:7], v[36:37], v[0:1], a[4:7]
	v_mfma_f32_16x16x16_bf16 a[8:11], v[38:39], v[0:1], a[8:11]
	v_mfma_f32_16x16x16_bf16 a[12:15], v[40:41], v[0:1], a[12:15]
	v_mfma_f32_16x16x16_bf16 a[16:19], v[20:21], v[0:1], a[16:19]
	v_mov_b32_e32 v20, v68
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v68, v18, v19
	v_fmac_f32_e32 v68, v20, v52
	v_mfma_f32_16x16x16_bf16 a[20:23], v[24:25], v[0:1], a[20:23]
	v_mfma_f32_16x16x16_bf16 a[24:27], v[28:29], v[0:1], a[24:27]
	v_mfma_f32_16x16x16_bf16 a[28:31], v[32:33], v[0:1], a[28:31]
	s_cbranch_scc1 .LBB0_2
	s_branch .LBB0_4
.LBB0_3:
	v_mov_b32_e32 v68, 0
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
.LBB0_4:                                ; %._crit_edge
	v_div_scale_f32 v33, s[0:1], v68, v68, 1.0
	v_rcp_f32_e32 v34, v33
	v_lshrrev_b32_e32 v35, 2, v66
	v_lshrrev_b32_e32 v32, 2, v67
	v_or_b32_e32 v35, v35, v53
	v_lshl_or_b32 v35, v35, 7, v32
	v_fma_f32 v32, -v33, v34, 1.0
	v_fmac_f32_e32 v34, v32, v34
	v_div_scale_f32 v32, vcc, 1.0, v68, 1.0
	v_mul_f32_e32 v36, v32, v34
	v_fma_f32 v37, -v33, v36, v32
	v_fmac_f32_e32 v36, v37, v34
	v_fma_f32 v32, -v33, v36, v32
	v_div_fmas_f32 v32, v32, v34, v36
	v_accvgpr_read_b32 v2, a2
	v_accvgpr_read_b32 v3, a3
	v_div_fixup_f32 v32, v32, v68, 1.0
	v_accvgpr_read_b32 v0, a0
	v_accvgpr_read_b32 v1, a1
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
	v_accvgpr_read_b32 v16, a16
	v_accvgpr_read_b32 v17, a17
	v_accvgpr_read_b32 v18, a18
	v_accvgpr_read_b32 v19, a19
	v_accvgpr_read_b32 v20, a20
	v_accvgpr_read_b32 v21, a21
	v_accvgpr_read_b32 v22, a22
	v_accvgpr_read_b32 v23, a23
	v_accvgpr_read_b32 v24, a24
	v_accvgpr_read_b32 v25, a25
	v_accvgpr_read_b32 v26, a26
	v_accvgpr_read_b32 v27, a27
	v_accvgpr_read_b32 v28, a28
	v_accvgpr_read_b32 v29, a29
	v_accvgpr_read_b32 v30, a30
	v_accvgpr_read_b32 v31, a31
	v_pk_mul_f32 v[2:3], v[2:3], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[4:5], v[4:5], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[6:7], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[8:9], v[8:9], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[10:11], v[10:11], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[12:13], v[12:13], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[14:15], v[14:15], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[16:17], v[16:17], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[18:19], v[18:19], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[20:21], v[20:21], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[22:23], v[22:23], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[24:25], v[24:25], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[26:27], v[26:27], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[28:29], v[28:29], v[32:33] op_sel_hi:[1,0]
	v_pk_mul_f32 v[30:31], v[30:31], v[32:33] op_sel_hi:[1,0]
	v_bfe_u32 v32, v2, 16, 1
	s_movk_i32 s0, 0x7fff
	v_bfe_u32 v33, v3, 16, 1
	v_add3_u32 v32, v2, v32, s0
	v_bfe_u32 v34, v0, 16, 1
	v_add3_u32 v33, v3, v33, s0
	v_lshrrev_b32_e32 v32, 16, v32
	v_mov_b32_e32 v37, 0x7fff
	v_cmp_o_f32_e32 vcc, v2, v2
	v_bfe_u32 v36, v1, 16, 1
	v_add3_u32 v34, v0, v34, s0
	v_lshrrev_b32_e32 v33, 16, v33
	v_cndmask_b32_e32 v2, v37, v32, vcc
	v_cmp_o_f32_e32 vcc, v3, v3
	v_add3_u32 v36, v1, v36, s0
	v_lshrrev_b32_e32 v34, 16, v34
	v_cndmask_b32_e32 v3, v37, v33, vcc
	v_cmp_o_f32_e32 vcc, v0, v0
	v_lshrrev_b32_e32 v36, 16, v36
	s_mov_b32 s1, 0x5040100
	v_cndmask_b32_e32 v0, v37, v34, vcc
	v_cmp_o_f32_e32 vcc, v1, v1
	v_perm_b32 v3, v3, v2, s1
	s_and_b32 s9, s9, 0xffff
	v_cndmask_b32_e32 v1, v37, v36, vcc
	v_perm_b32 v2, v1, v0, s1
	v_bfe_u32 v0, v6, 16, 1
	s_mov_b32 s11, 0x27000
	s_mov_b32 s10, 0x7ffffffe
	v_add_lshl_u32 v32, v35, s22, 1
	v_bfe_u32 v1, v7, 16, 1
	v_add3_u32 v0, v6, v0, s0
	buffer_store_dwordx2 v[2:3], v32, s[8:11], 0 offen
	v_bfe_u32 v2, v4, 16, 1
	v_add3_u32 v1, v7, v1, s0
	v_lshrrev_b32_e32 v0, 16, v0
	v_cmp_o_f32_e32 vcc, v6, v6
	v_bfe_u32 v3, v5, 16, 1
	v_add3_u32 v2, v4, v2, s0
	v_lshrrev_b32_e32 v1, 16, v1
	v_cndmask_b32_e32 v0, v37, v0, vcc
	v_cmp_o_f32_e32 vcc, v7, v7
	v_add3_u32 v3, v5, v3, s0
	v_lshrrev_b32_e32 v2, 16, v2
	v_cndmask_b32_e32 v1, v37, v1, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	v_lshrrev_b32_e32 v3, 16, v3
	v_perm_b32 v1, v1, v0, s1
	v_cndmask_b32_e32 v0, v37, v2, vcc
	v_cmp_o_f32_e32 vcc, v5, v5
	s_nop 1
	v_cndmask_b32_e32 v2, v37, v3, vcc
	v_perm_b32 v0, v2, v0, s1
	buffer_store_dwordx2 v[0:1], v32, s[8:11], 0 offen offset:32
	v_bfe_u32 v0, v10, 16, 1
	v_bfe_u32 v1, v11, 16, 1
	v_add3_u32 v0, v10, v0, s0
	v_bfe_u32 v2, v8, 16, 1
	v_add3_u32 v1, v11, v1, s0
	v_lshrrev_b32_e32 v0, 16, v0
	v_cmp_o_f32_e32 vcc, v10, v10
	v_bfe_u32 v3, v9, 16, 1
	v_add3_u32 v2, v8, v2, s0
	v_lshrrev_b32_e32 v1, 16, v1
	v_cndmask_b32_e32 v0, v37, v0, vcc
	v_cmp_o_f32_e32 vcc, v11, v11
	v_add3_u32 v3, v9, v3, s0
	v_lshrrev_b32_e32 v2, 16, v2
	v_cndmask_b32_e32 v1, v37, v1, vcc
	v_cmp_o_f32_e32 vcc, v8, v8
	v_lshrrev_b32_e32 v3, 16, v3
	v_perm_b32 v1, v1, v0, s1
	v_cndmask_b32_e32 v0, v37, v2, vcc
	v_cmp_o_f32_e32 vcc, v9, v9
	s_nop 1
	v_cndmask_b32_e32 v2, v37, v3, vcc
	v_perm_b32 v0, v2, v0, s1
	buffer_store_dwordx2 v[0:1], v32, s[8:11], 0 offen offset:64
	v_bfe_u32 v0, v14, 16, 1
	v_bfe_u32 v1, v15, 16, 1
	v_add3_u32 v0, v14, v0, s0
	v_bfe_u32 v2, v12, 16, 1
	v_add3_u32 v1, v15, v1, s0
	v_lshrrev_b32_e32 v0, 16, v0
	v_cmp_o_f32_e32 vcc, v14, v14
	v_bfe_u32 v3, v13, 16, 1
	v_add3_u32 v2, v12, v2, s0
	v_lshrrev_b32_e32 v1, 16, v1
	v_cndmask_b32_e32 v0, v37, v0, vcc
	v_cmp_o_f32_e32 vcc, v15, v15
	v_add3_u32 v3, v13, v3, s0
	v_lshrrev_b32_e32 v2, 16, v2
	v_cndmask_b32_e32 v1, v37, v1, vcc
	v_cmp_o_f32_e32 vcc, v12, v12
	v_lshrrev_b32_e32 v3, 16, v3
	v_perm_b32 v1, v1, v0, s1
	v_cndmask_b32_e32 v0, v37, v2, vcc
	v_cmp_o_f32_e32 vcc, v13, v13
	s_nop 1
	v_cndmask_b32_e32 v2, v37, v3, vcc
	v_perm_b32 v0, v2, v0, s1
	buffer_store_dwordx2 v[0:1], v32, s[8:11], 0 offen offset:96
	v_bfe_u32 v0, v18, 16, 1
	v_bfe_u32 v1, v19, 16, 1
	v_add3_u32 v0, v18, v0, s0
	v_bfe_u32 v2, v16, 16, 1
	v_add3_u32 v1, v19, v1, s0
	v_lshrrev_b32_e32 v0, 16, v0
	v_cmp_o_f32_e32 vcc, v18, v18
	v_bfe_u32 v3, v17, 16, 1
	v_add3_u32 v2, v16, v2, s0
	v_lshrrev_b32_e32 v1, 16, v1
	v_cndmask_b32_e32 v0, v37, v0, vcc
	v_cmp_o_f32_e32 vcc, v19, v19
	v_add3_u32 v3, v17, v3, s0
	v_lshrrev_b32_e32 v2, 16, v2
	v_cndmask_b32_e32 v1, v37, v1, vcc
	v_cmp_o_f32_e32 vcc, v16, v16
	v_lshrrev_b32_e32 v3, 16, v3
	v_perm_b32 v1, v1, v0, s1
	v_cndmask_b32_e32 v0, v37, v2, vcc
	v_cmp_o_f32_e32 vcc, v17, v17
	s_nop 1
	v_cndmask_b32_e32 v2, v37, v3, vcc
	v_perm_b32 v0, v2, v0, s1
	buffer_store_dwordx2 v[0:1], v32, s[8:11], 0 offen offset:128
	v_bfe_u32 v0, v22, 16, 1
	v_bfe_u32 v1, v23, 16, 1
	v_add3_u32 v0, v22, v0, s0
	v_bfe_u32 v2, v20, 16, 1
	v_add3_u32 v1, v23, v1, s0
	v_lshrrev_b32_e32 v0, 16, v0
	v_cmp_o_f32_e32 vcc, v22, v22
	v_bfe_u32 v3, v21, 16, 1
	v_add3_u32 v2, v20, v2, s0
	v_lshrrev_b32_e32 v1, 16, v1
	v_cndmask_b32_e32 v0, v37, v0, vcc
	v_cmp_o_f32_e32 vcc, v23, v23
	v_add3_u32 v3, v21, v3, s0
	v_lshrrev_b32_e32 v2, 16, v2
	v_cndmask_b32_e32 v1, v37, v1, vcc
	v_cmp_o_f32_e32 vcc, v20, v20
	v_lshrrev_b32_e32 v3, 16, v3
	v_perm_b32 v1, v1, v0, s1
	v_cndmask_b32_e32 v0, v37, v2, vcc
	v_cmp_o_f32_e32 vcc, v21, v21
	s_nop 1
	v_cndmask_b32_e32 v2, v37, v3, vcc
	v_perm_b32 v0, v2, v0, s1
	buffer_store_dwordx2 v[0:1], v32, s[8:11], 0 offen offset:160
	v_bfe_u32 v0, v26, 16, 1
	v_bfe_u32 v1, v27, 16, 1
	v_add3_u32 v0, v26, v0, s0
	v_bfe_u32 v2, v24, 16, 1
	v_add3_u32 v1, v27, v1, s0
	v_lshrrev_b32_e32 v0, 16, v0
	v_cmp_o_f32_e32 vcc, v26, v26
	v_bfe_u32 v3, v25, 16, 1
	v_add3_u32 v2, v24, v2, s0
	v_lshrrev_b32_e32 v1, 16, v1
	v_cndmask_b32_e32 v0, v37, v0, vcc
	v_cmp_o_f32_e32 vcc, v27, v27
	v_add3_u32 v3, v25, v3, s0
	v_lshrrev_b32_e32 v2, 16, v2
	v_cndmask_b32_e32 v1, v37, v1, vcc
	v_cmp_o_f32_e32 vcc, v24, v24
	v_lshrrev_b32_e32 v3, 16, v3
	v_perm_b32 v1, v1, v0, s1
	v_cndmask_b32_e32 v0, v37, v2, vcc
	v_cmp_o_f32_e32 vcc, v25, v25
	s_nop 1
	v_cndmask_b32_e32 v2, v37, v3, vcc
	v_perm_b32 v0, v2, v0, s1
	buffer_store_dwordx2 v[0:1], v32, s[8:11], 0 offen offset:192
	v_bfe_u32 v0, v30, 16, 1
	v_bfe_u32 v1, v31, 16, 1
	v_add3_u32 v0, v30, v0, s0
	v_cmp_o_f32_e32 vcc, v30, v30
	v_bfe_u32 v2, v28, 16, 1
	v_add3_u32 v1, v31, v1, s0
	v_cndmask_b32_sdwa v0, v37, v0, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_cmp_o_f32_e32 vcc, v31, v31
	v_bfe_u32 v3, v29, 16, 1
	v_add3_u32 v2, v28, v2, s0
	v_cndmask_b32_sdwa v1, v37, v1, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_cmp_o_f32_e32 vcc, v28, v28
	v_add3_u32 v3, v29, v3, s0
	v_perm_b32 v1, v1, v0, s1
	v_cndmask_b32_sdwa v0, v37, v2, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_cmp_o_f32_e32 vcc, v29, v29
	s_nop 1
	v_cndmask_b32_sdwa v2, v37, v3, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_perm_b32 v0, v2, v0, s1
	buffer_store_dwordx2 v[0:1], v32, s[8:11], 0 offen offset:224
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel attention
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
		.amdhsa_next_free_vgpr 257
		.amdhsa_next_free_sgpr 96
		.amdhsa_accum_offset 144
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
	.size	attention, .Lfunc_end0-attention
                                        ; -- End function
	.set attention.num_vgpr, 144
	.set attention.num_agpr, 48
	.set attention.numbered_sgpr, 32
	.set attention.num_named_barrier, 0
	.set attention.private_seg_size, 0
	.set attention.uses_vcc, 1
	.set attention.uses_flat_scratch, 0
	.set attention.has_dyn_sized_stack, 0
	.set attention.has_recursion, 0
	.set attention.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 6472
; TotalNumSgprs: 38
; NumVgprs: 144
; NumAgprs: 48
; TotalNumVgprs: 192
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 32
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 257
; AccumOffset: 144
; Occupancy: 1
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 35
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
  - .agpr_count:     48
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
    .name:           attention
    .private_segment_fixed_size: 0
    .sgpr_count:     38
    .sgpr_spill_count: 0
    .symbol:         attention.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     192
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
