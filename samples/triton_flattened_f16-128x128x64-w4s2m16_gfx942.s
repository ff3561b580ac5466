	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	flattened_gemm                  ; -- Begin function flattened_gemm
	.p2align	8
	.type	flattened_gemm,@function
flattened_gemm:                         ; @flattened_gemm
; %bb.20:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.21:
.LBB0_0:
	s_ashr_i32 s0, s10, 31
	s_lshr_b32 s0, s0, 26
	s_add_i32 s0, s10, s0
	s_ashr_i32 s11, s0, 6
	s_andn2_b32 s0, s0, 63
	s_cmp_lg_u32 s10, s0
	s_cselect_b64 s[0:1], -1, 0
	s_cmp_gt_i32 s10, -1
	s_mov_b64 s[12:13], s[6:7]
	s_cselect_b64 s[6:7], -1, 0
	s_and_b64 s[0:1], s[6:7], s[0:1]
	s_cmp_lg_u64 s[0:1], 0
	v_and_b32_e32 v72, 0x80, v0
	s_addc_u32 s0, s11, 0
	v_and_b32_e32 v1, 15, v0
	v_lshrrev_b32_e32 v66, 3, v72
	s_cmp_lg_u32 s0, 0
	s_mov_b32 s26, 0
	s_cbranch_scc0 .LBB0_9
; %bb.1:
	s_ashr_i32 s1, s8, 31
	s_lshr_b32 s1, s1, 25
	s_add_i32 s1, s8, s1
	s_lshl_b32 s11, s16, 7
	s_ashr_i32 s17, s1, 7
	s_and_b32 s1, s1, 0xffffff80
	s_cmp_lg_u32 s8, s1
	s_cselect_b64 s[6:7], -1, 0
	s_cmp_gt_i32 s8, -1
	s_cselect_b64 s[14:15], -1, 0
	s_and_b64 s[6:7], s[14:15], s[6:7]
	s_cmp_lg_u64 s[6:7], 0
	s_addc_u32 s1, s17, 0
	s_max_i32 s17, s0, 1
	v_lshlrev_b32_e32 v2, 3, v0
	s_mul_i32 s14, s17, s1
	s_add_i32 s17, s17, -1
	v_and_b32_e32 v74, 56, v2
	v_lshrrev_b32_e32 v2, 3, v0
	s_cmp_gt_i32 s14, 0
	v_mul_lo_u32 v75, s10, v2
	s_cselect_b64 s[0:1], -1, 0
	s_lshl_b32 s6, s10, 5
	v_add_u32_e32 v76, v75, v74
	v_add_u32_e32 v77, s6, v75
	v_or_b32_e32 v3, 0x60, v2
	v_lshlrev_b32_e32 v2, 1, v76
	v_bfrev_b32_e32 v26, 1
	v_add_u32_e32 v78, s6, v77
	v_add_u32_e32 v80, v77, v74
	v_mul_lo_u32 v79, s10, v3
	v_add_u32_e32 v81, v78, v74
	s_and_b32 s21, s3, 0xffff
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	s_mov_b32 s20, s2
	v_cndmask_b32_e64 v10, v26, v2, s[0:1]
	v_lshlrev_b32_e32 v2, 1, v80
	v_add_u32_e32 v82, v79, v74
	v_cndmask_b32_e64 v11, v26, v2, s[0:1]
	buffer_load_dwordx4 v[2:5], v10, s[20:23], 0 offen
	buffer_load_dwordx4 v[6:9], v11, s[20:23], 0 offen
	v_lshlrev_b32_e32 v10, 1, v81
	s_mul_i32 s28, s10, s11
	v_cndmask_b32_e64 v18, v26, v10, s[0:1]
	v_lshlrev_b32_e32 v10, 1, v82
	v_cndmask_b32_e64 v19, v26, v10, s[0:1]
	buffer_load_dwordx4 v[10:13], v18, s[20:23], 0 offen
	buffer_load_dwordx4 v[14:17], v19, s[20:23], 0 offen
	v_add_lshl_u32 v18, v76, s28, 1
	s_and_b32 s5, s5, 0xffff
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
	v_cndmask_b32_e64 v27, v26, v18, s[0:1]
	v_add_lshl_u32 v18, v80, s28, 1
	v_cndmask_b32_e64 v28, v26, v18, s[0:1]
	buffer_load_dwordx4 v[18:21], v27, s[4:7], 0 offen
	buffer_load_dwordx4 v[22:25], v28, s[4:7], 0 offen
	v_add_lshl_u32 v27, v81, s28, 1
	v_cndmask_b32_e64 v34, v26, v27, s[0:1]
	v_add_lshl_u32 v27, v82, s28, 1
	v_cndmask_b32_e64 v35, v26, v27, s[0:1]
	buffer_load_dwordx4 v[26:29], v34, s[4:7], 0 offen
	buffer_load_dwordx4 v[30:33], v35, s[4:7], 0 offen
	v_lshrrev_b32_e32 v34, 2, v0
	v_lshlrev_b32_e32 v36, 4, v0
	v_and_b32_e32 v37, 0x78, v0
	v_and_b32_e32 v68, 28, v34
	v_xor_b32_e32 v34, v36, v37
	v_or_b32_e32 v35, v66, v1
	v_add_u32_e32 v99, 0, v34
	v_xor_b32_e32 v34, 8, v34
	s_add_i32 s29, s14, -1
	v_mul_lo_u32 v67, s9, v35
	v_or_b32_e32 v69, 32, v68
	v_or_b32_e32 v70, 64, v68
	v_or_b32_e32 v71, 0x60, v68
	v_add_u32_e32 v100, 0, v34
	s_cmp_lt_i32 s29, 1
	v_lshlrev_b32_e32 v73, 5, v0
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v99, v[2:3], v[6:7] offset1:8
	ds_write2st64_b64 v100, v[4:5], v[8:9] offset1:8
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v99, v[18:19], v[22:23] offset0:32 offset1:40
	ds_write2st64_b64 v100, v[20:21], v[24:25] offset0:32 offset1:40
	ds_write2st64_b64 v99, v[10:11], v[14:15] offset0:16 offset1:24
	ds_write2st64_b64 v100, v[12:13], v[16:17] offset0:16 offset1:24
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v99, v[26:27], v[30:31] offset0:48 offset1:56
	ds_write2st64_b64 v100, v[28:29], v[32:33] offset0:48 offset1:56
	s_cbranch_scc1 .LBB0_10
; %bb.2:                                ; %.lr.ph
	v_lshrrev_b32_e32 v2, 1, v0
	v_and_b32_e32 v2, 24, v2
	v_mul_u32_u24_e32 v3, 0x88, v1
	v_xor_b32_e32 v2, v3, v2
	s_movk_i32 s6, 0x800
	v_and_or_b32 v106, v73, s6, v2
	s_lshl_b32 s6, s9, 5
	v_add_u32_e32 v8, s6, v67
	v_lshl_or_b32 v105, v72, 4, v2
	v_add_u32_e32 v9, s6, v8
	v_xor_b32_e32 v3, 32, v105
	v_xor_b32_e32 v4, 64, v105
	v_xor_b32_e32 v5, 0x60, v105
	v_xor_b32_e32 v2, 32, v106
	v_xor_b32_e32 v6, 64, v106
	v_xor_b32_e32 v7, 0x60, v106
	v_add_u32_e32 v10, s6, v9
	s_mov_b32 s31, 0
	v_add_u32_e32 v109, v68, v67
	v_add_u32_e32 v111, v69, v67
	v_add_u32_e32 v112, v70, v67
	v_add_u32_e32 v114, v71, v67
	v_add_u32_e32 v115, v68, v8
	v_add_u32_e32 v116, v69, v8
	v_add_u32_e32 v117, v70, v8
	v_add_u32_e32 v118, v71, v8
	v_add_u32_e32 v119, v68, v9
	v_add_u32_e32 v120, v69, v9
	v_add_u32_e32 v121, v70, v9
	v_add_u32_e32 v122, v71, v9
	v_add_u32_e32 v123, v68, v10
	v_add_u32_e32 v124, v69, v10
	v_add_u32_e32 v125, v70, v10
	v_add_u32_e32 v126, v71, v10
	s_and_b32 s21, s13, 0xffff
	s_mov_b32 s20, s12
	v_mov_b32_e32 v173, 0
	s_mov_b32 s30, 0
	v_add_u32_e32 v130, 0, v3
	v_add_u32_e32 v131, 0, v4
	v_add_u32_e32 v132, 0, v5
	v_add_u32_e32 v134, 0, v2
	v_add_u32_e32 v136, 0, v6
	v_add_u32_e32 v138, 0, v7
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
	v_mov_b32_e32 v144, v75
	v_mov_b32_e32 v145, v77
	v_mov_b32_e32 v146, v78
	v_mov_b32_e32 v147, v79
	s_mov_b64 s[14:15], s[2:3]
	v_mov_b32_e32 v176, 0
	v_mov_b32_e32 v175, 0
	v_mov_b32_e32 v174, 0
	v_mov_b32_e32 v172, 0
	v_mov_b32_e32 v171, 0
	v_mov_b32_e32 v170, 0
	v_mov_b32_e32 v169, 0
	v_mov_b32_e32 v168, 0
	v_mov_b32_e32 v167, 0
	v_mov_b32_e32 v166, 0
	v_mov_b32_e32 v165, 0
	v_mov_b32_e32 v164, 0
	v_mov_b32_e32 v163, 0
	v_mov_b32_e32 v162, 0
	v_mov_b32_e32 v161, 0
	v_mov_b32_e32 v160, 0
	v_mov_b32_e32 v159, 0
	v_mov_b32_e32 v158, 0
	v_mov_b32_e32 v157, 0
	v_mov_b32_e32 v156, 0
	v_mov_b32_e32 v155, 0
	v_mov_b32_e32 v154, 0
	v_mov_b32_e32 v153, 0
	v_mov_b32_e32 v152, 0
	v_mov_b32_e32 v151, 0
	v_mov_b32_e32 v150, 0
	v_mov_b32_e32 v149, 0
	v_mov_b32_e32 v143, 0
	v_mov_b32_e32 v142, 0
	v_mov_b32_e32 v141, 0
	v_mov_b32_e32 v140, 0
	v_mov_b32_e32 v129, 0
	v_mov_b32_e32 v128, 0
	v_mov_b32_e32 v127, 0
	s_mov_b32 s27, 0
	s_mov_b32 s26, s31
	v_mov_b32_e32 v148, 0
	v_mov_b32_e32 v139, 0
	v_mov_b32_e32 v137, 0
	v_mov_b32_e32 v135, 0
	v_mov_b32_e32 v133, 0
	v_mov_b32_e32 v113, 0
	v_mov_b32_e32 v110, 0
	v_mov_b32_e32 v108, 0
	v_mov_b32_e32 v107, 0
	v_mov_b32_e32 v104, 0
	v_mov_b32_e32 v103, 0
	v_mov_b32_e32 v102, 0
	v_mov_b32_e32 v101, 0
	v_mov_b32_e32 v98, 0
	v_mov_b32_e32 v97, 0
	v_mov_b32_e32 v96, 0
	v_mov_b32_e32 v95, 0
	v_mov_b32_e32 v94, 0
	v_mov_b32_e32 v93, 0
	v_mov_b32_e32 v92, 0
	v_mov_b32_e32 v91, 0
	v_mov_b32_e32 v90, 0
	v_mov_b32_e32 v89, 0
	v_mov_b32_e32 v88, 0
	v_mov_b32_e32 v87, 0
	v_mov_b32_e32 v86, 0
	v_mov_b32_e32 v85, 0
	v_mov_b32_e32 v84, 0
	v_mov_b32_e32 v83, 0
.LBB0_3:                                ; =>This Inner Loop Header: Depth=1
	s_add_i32 s33, s27, 1
	s_cmp_eq_u32 s27, s17
	s_cselect_b64 s[18:19], -1, 0
	s_and_b64 s[24:25], s[18:19], exec
	s_cselect_b32 s27, 0, s33
	s_cmp_eq_u32 s27, 0
	s_cselect_b64 s[24:25], -1, 0
	s_cmp_lg_u32 s27, 0
	s_cbranch_scc1 .LBB0_5
; %bb.4:                                ;   in Loop: Header=BB0_3 Depth=1
	s_add_i32 s26, s31, 0x80
	s_mul_i32 s33, s26, s10
	v_add_u32_e32 v144, s33, v75
	v_add_u32_e32 v145, s33, v77
	v_add_u32_e32 v146, s33, v78
	v_add_u32_e32 v147, s33, v79
.LBB0_5:                                ;   in Loop: Header=BB0_3 Depth=1
	v_add_u32_e32 v2, 0, v105
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[178:181], v2 offset1:8
	ds_read2st64_b64 v[46:49], v2 offset0:16 offset1:24
	ds_read2st64_b64 v[182:185], v130 offset1:8
	ds_read2st64_b64 v[42:45], v130 offset0:16 offset1:24
	ds_read2st64_b64 v[186:189], v131 offset1:8
	ds_read2st64_b64 v[38:41], v131 offset0:16 offset1:24
	ds_read2st64_b64 v[190:193], v132 offset1:8
	ds_read2st64_b64 v[34:37], v132 offset0:16 offset1:24
	s_add_i32 s30, s30, 64
	s_and_b64 s[24:25], s[24:25], exec
	s_cselect_b32 s30, 0, s30
	v_add_u32_e32 v3, s30, v74
	s_cselect_b32 s15, s3, s15
	s_cselect_b32 s14, s2, s14
	v_add_u32_e32 v2, v3, v144
	v_add_u32_e32 v4, v3, v145
	v_add_u32_e32 v6, v3, v146
	v_add_u32_e32 v8, v3, v147
	s_setprio 1
	v_ashrrev_i32_e32 v3, 31, v2
	v_ashrrev_i32_e32 v7, 31, v6
	v_lshl_add_u64 v[2:3], v[2:3], 1, s[14:15]
	v_ashrrev_i32_e32 v5, 31, v4
	v_lshl_add_u64 v[6:7], v[6:7], 1, s[14:15]
	v_ashrrev_i32_e32 v9, 31, v8
	v_lshl_add_u64 v[4:5], v[4:5], 1, s[14:15]
	v_lshl_add_u64 v[10:11], v[8:9], 1, s[14:15]
	global_load_dwordx4 v[22:25], v[2:3], off
	global_load_dwordx4 v[30:33], v[4:5], off
	s_nop 0
	global_load_dwordx4 v[6:9], v[6:7], off
	s_nop 0
	global_load_dwordx4 v[14:17], v[10:11], off
	; sched_barrier mask(0x00000000)
	v_add_u32_e32 v2, 0, v106
	ds_read2st64_b64 v[194:197], v2 offset0:32 offset1:40
	ds_read2st64_b64 v[62:65], v2 offset0:48 offset1:56
	ds_read2st64_b64 v[198:201], v134 offset0:32 offset1:40
	ds_read2st64_b64 v[58:61], v134 offset0:48 offset1:56
	ds_read2st64_b64 v[202:205], v136 offset0:32 offset1:40
	ds_read2st64_b64 v[54:57], v136 offset0:48 offset1:56
	ds_read2st64_b64 v[206:209], v138 offset0:32 offset1:40
	ds_read2st64_b64 v[50:53], v138 offset0:48 offset1:56
	s_setprio 0
	s_add_i32 s24, s30, s28
	v_add_lshl_u32 v2, s24, v76, 1
	v_add_lshl_u32 v3, s24, v80, 1
	buffer_load_dwordx4 v[18:21], v2, s[4:7], 0 offen
	buffer_load_dwordx4 v[26:29], v3, s[4:7], 0 offen
	v_add_lshl_u32 v2, s24, v81, 1
	v_add_lshl_u32 v10, s24, v82, 1
	buffer_load_dwordx4 v[2:5], v2, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[10:13], v10, s[4:7], 0 offen
	v_accvgpr_write_b32 a0, v173
	v_accvgpr_write_b32 a1, v176
	v_accvgpr_write_b32 a2, v175
	v_accvgpr_write_b32 a3, v174
	; sched_barrier mask(0x00000001)
	s_waitcnt lgkmcnt(7)
	s_nop 0
	v_mfma_f32_16x16x16_f16 a[0:3], v[194:195], v[178:179], a[0:3]
	s_setprio 1
	v_accvgpr_write_b32 a4, v172
	v_accvgpr_write_b32 a5, v171
	v_accvgpr_write_b32 a6, v170
	v_accvgpr_write_b32 a7, v169
	v_accvgpr_write_b32 a8, v168
	v_accvgpr_write_b32 a9, v167
	v_accvgpr_write_b32 a10, v166
	v_accvgpr_write_b32 a11, v165
	v_mfma_f32_16x16x16_f16 a[4:7], v[196:197], v[178:179], a[4:7]
	v_accvgpr_write_b32 a16, v160
	v_accvgpr_write_b32 a17, v159
	v_accvgpr_write_b32 a18, v158
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_16x16x16_f16 a[8:11], v[62:63], v[178:179], a[8:11]
	v_accvgpr_write_b32 a19, v157
	v_accvgpr_write_b32 a36, v139
	v_accvgpr_write_b32 a37, v137
	v_mfma_f32_16x16x16_f16 a[16:19], v[194:195], v[180:181], a[16:19]
	v_accvgpr_write_b32 a38, v135
	v_accvgpr_write_b32 a39, v133
	v_accvgpr_write_b32 a12, v164
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_16x16x16_f16 a[0:3], v[198:199], v[182:183], a[0:3]
	v_accvgpr_write_b32 a13, v163
	v_accvgpr_write_b32 a14, v162
	v_accvgpr_write_b32 a15, v161
	v_mfma_f32_16x16x16_f16 a[4:7], v[200:201], v[182:183], a[4:7]
	v_accvgpr_write_b32 a28, v143
	v_accvgpr_write_b32 a29, v142
	v_accvgpr_write_b32 a30, v141
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_16x16x16_f16 a[8:11], v[58:59], v[182:183], a[8:11]
	v_accvgpr_write_b32 a31, v140
	v_accvgpr_write_b32 a32, v129
	v_accvgpr_write_b32 a33, v128
	v_mfma_f32_16x16x16_f16 a[16:19], v[198:199], v[184:185], a[16:19]
	v_accvgpr_write_b32 a34, v127
	v_accvgpr_write_b32 a35, v148
	v_accvgpr_write_b32 a25, v151
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_f16 a[0:3], v[202:203], v[186:187], a[0:3]
	v_accvgpr_write_b32 a26, v150
	v_accvgpr_write_b32 a27, v149
	v_accvgpr_write_b32 a24, v152
	v_mfma_f32_16x16x16_f16 a[4:7], v[204:205], v[186:187], a[4:7]
	v_accvgpr_write_b32 a20, v156
	v_accvgpr_write_b32 a21, v155
	v_accvgpr_write_b32 a22, v154
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_f16 a[8:11], v[54:55], v[186:187], a[8:11]
	v_accvgpr_write_b32 a23, v153
	v_mfma_f32_16x16x16_f16 a[16:19], v[202:203], v[188:189], a[16:19]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_f16 a[0:3], v[206:207], v[190:191], a[0:3]
	v_mfma_f32_16x16x16_f16 a[4:7], v[208:209], v[190:191], a[4:7]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_f16 a[8:11], v[50:51], v[190:191], a[8:11]
	s_nop 3
	v_accvgpr_read_b32 v127, a0
	v_accvgpr_read_b32 v128, a1
	v_accvgpr_read_b32 v129, a2
	v_mfma_f32_16x16x16_f16 a[36:39], v[196:197], v[46:47], a[36:39]
	v_accvgpr_read_b32 v133, a3
	v_accvgpr_read_b32 v135, a4
	v_accvgpr_read_b32 v137, a5
	v_mfma_f32_16x16x16_f16 a[16:19], v[206:207], v[192:193], a[16:19]
	v_accvgpr_read_b32 v139, a6
	v_accvgpr_read_b32 v140, a7
	v_accvgpr_read_b32 v141, a8
	v_mfma_f32_16x16x16_f16 a[0:3], v[200:201], v[42:43], a[36:39]
	v_accvgpr_read_b32 v142, a9
	v_accvgpr_read_b32 v143, a10
	v_accvgpr_write_b32 a4, v113
	v_accvgpr_write_b32 a5, v110
	v_accvgpr_write_b32 a6, v108
	v_accvgpr_write_b32 a7, v107
	v_accvgpr_read_b32 v107, a11
	v_accvgpr_write_b32 a8, v104
	v_accvgpr_write_b32 a9, v103
	v_accvgpr_write_b32 a10, v102
	v_accvgpr_write_b32 a11, v101
	v_mfma_f32_16x16x16_f16 a[12:15], v[64:65], v[178:179], a[12:15]
	v_accvgpr_read_b32 v149, a16
	v_accvgpr_read_b32 v150, a17
	v_accvgpr_read_b32 v151, a18
	v_mfma_f32_16x16x16_f16 a[4:7], v[62:63], v[46:47], a[4:7]
	v_accvgpr_write_b32 a16, v94
	v_accvgpr_write_b32 a17, v93
	v_accvgpr_write_b32 a18, v92
	v_mfma_f32_16x16x16_f16 a[8:11], v[64:65], v[46:47], a[8:11]
	v_mfma_f32_16x16x16_f16 a[32:35], v[194:195], v[46:47], a[32:35]
	v_accvgpr_read_b32 v46, a19
	v_accvgpr_write_b32 a19, v91
	v_mfma_f32_16x16x16_f16 a[0:3], v[204:205], v[38:39], a[0:3]
	s_nop 0
	v_mfma_f32_16x16x16_f16 a[16:19], v[196:197], v[48:49], a[16:19]
	v_mfma_f32_16x16x16_f16 a[12:15], v[60:61], v[182:183], a[12:15]
	v_mfma_f32_16x16x16_f16 a[4:7], v[58:59], v[42:43], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[60:61], v[42:43], a[8:11]
	v_mfma_f32_16x16x16_f16 a[0:3], v[208:209], v[34:35], a[0:3]
	v_mfma_f32_16x16x16_f16 a[16:19], v[200:201], v[44:45], a[16:19]
	v_mfma_f32_16x16x16_f16 a[12:15], v[56:57], v[186:187], a[12:15]
	s_nop 4
	v_accvgpr_read_b32 v92, a0
	v_accvgpr_read_b32 v93, a1
	v_accvgpr_read_b32 v94, a2
	v_mfma_f32_16x16x16_f16 a[4:7], v[54:55], v[38:39], a[4:7]
	v_accvgpr_read_b32 v177, a3
	v_mfma_f32_16x16x16_f16 a[8:11], v[56:57], v[38:39], a[8:11]
	v_mfma_f32_16x16x16_f16 a[0:3], v[204:205], v[40:41], a[16:19]
	s_nop 2
	v_accvgpr_write_b32 a16, v90
	v_accvgpr_write_b32 a17, v89
	v_accvgpr_write_b32 a18, v88
	v_accvgpr_write_b32 a19, v87
	v_mfma_f32_16x16x16_f16 a[12:15], v[52:53], v[190:191], a[12:15]
	v_mfma_f32_16x16x16_f16 a[24:27], v[62:63], v[180:181], a[24:27]
	v_mfma_f32_16x16x16_f16 a[4:7], v[50:51], v[34:35], a[4:7]
	s_nop 4
	v_accvgpr_read_b32 v108, a12
	v_accvgpr_read_b32 v110, a13
	v_accvgpr_read_b32 v113, a14
	v_mfma_f32_16x16x16_f16 a[8:11], v[52:53], v[34:35], a[8:11]
	v_accvgpr_read_b32 v148, a15
	v_accvgpr_write_b32 a12, v98
	v_accvgpr_write_b32 a13, v97
	v_mfma_f32_16x16x16_f16 a[16:19], v[62:63], v[48:49], a[16:19]
	v_accvgpr_write_b32 a14, v96
	v_accvgpr_write_b32 a15, v95
	v_accvgpr_read_b32 v178, a4
	v_mfma_f32_16x16x16_f16 a[20:23], v[196:197], v[180:181], a[20:23]
	v_accvgpr_read_b32 v179, a5
	v_accvgpr_read_b32 v62, a7
	v_accvgpr_read_b32 v63, a8
	v_mfma_f32_16x16x16_f16 a[24:27], v[58:59], v[184:185], a[24:27]
	v_accvgpr_read_b32 v87, a9
	v_accvgpr_write_b32 a8, v86
	v_accvgpr_write_b32 a9, v85
	v_mfma_f32_16x16x16_f16 a[28:31], v[64:65], v[180:181], a[28:31]
	v_accvgpr_read_b32 v180, a6
	v_mfma_f32_16x16x16_f16 a[4:7], v[58:59], v[44:45], a[16:19]
	v_accvgpr_read_b32 v58, a10
	v_accvgpr_read_b32 v59, a11
	v_accvgpr_write_b32 a10, v84
	v_accvgpr_write_b32 a11, v83
	v_mfma_f32_16x16x16_f16 a[12:15], v[194:195], v[48:49], a[12:15]
	s_nop 0
	v_mfma_f32_16x16x16_f16 a[8:11], v[64:65], v[48:49], a[8:11]
	v_mfma_f32_16x16x16_f16 a[20:23], v[200:201], v[184:185], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[54:55], v[188:189], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[60:61], v[184:185], a[28:31]
	v_mfma_f32_16x16x16_f16 a[32:35], v[198:199], v[42:43], a[32:35]
	v_mfma_f32_16x16x16_f16 a[12:15], v[198:199], v[44:45], a[12:15]
	v_mfma_f32_16x16x16_f16 a[0:3], v[208:209], v[36:37], a[0:3]
	v_mfma_f32_16x16x16_f16 a[4:7], v[54:55], v[40:41], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[60:61], v[44:45], a[8:11]
	s_nop 4
	v_accvgpr_read_b32 v49, a0
	v_accvgpr_read_b32 v44, a2
	v_accvgpr_read_b32 v45, a3
	v_mfma_f32_16x16x16_f16 a[20:23], v[204:205], v[188:189], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[50:51], v[192:193], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[56:57], v[188:189], a[28:31]
	v_mfma_f32_16x16x16_f16 a[32:35], v[202:203], v[38:39], a[32:35]
	s_nop 4
	v_accvgpr_read_b32 v102, a24
	v_accvgpr_read_b32 v38, a25
	v_accvgpr_read_b32 v39, a26
	v_mfma_f32_16x16x16_f16 a[12:15], v[202:203], v[40:41], a[12:15]
	v_mfma_f32_16x16x16_f16 a[4:7], v[50:51], v[36:37], a[4:7]
	v_accvgpr_read_b32 v50, a1
	v_mfma_f32_16x16x16_f16 a[0:3], v[56:57], v[40:41], a[8:11]
	v_mfma_f32_16x16x16_f16 a[20:23], v[208:209], v[192:193], a[20:23]
	s_nop 3
	v_accvgpr_read_b32 v51, a4
	v_accvgpr_read_b32 v40, a5
	v_accvgpr_read_b32 v41, a6
	v_mfma_f32_16x16x16_f16 a[28:31], v[52:53], v[192:193], a[28:31]
	v_accvgpr_read_b32 v56, a7
	v_mfma_f32_16x16x16_f16 a[32:35], v[206:207], v[34:35], a[32:35]
	v_accvgpr_read_b32 v47, a20
	v_accvgpr_read_b32 v101, a21
	v_accvgpr_read_b32 v42, a22
	v_mfma_f32_16x16x16_f16 a[12:15], v[206:207], v[36:37], a[12:15]
	v_accvgpr_read_b32 v43, a23
	v_accvgpr_read_b32 v34, a27
	v_accvgpr_read_b32 v35, a28
	v_mfma_f32_16x16x16_f16 a[0:3], v[52:53], v[36:37], a[0:3]
	v_accvgpr_read_b32 v95, a29
	v_accvgpr_read_b32 v96, a30
	v_accvgpr_read_b32 v97, a31
	v_accvgpr_read_b32 v98, a32
	v_accvgpr_read_b32 v103, a33
	v_accvgpr_read_b32 v104, a34
	v_accvgpr_read_b32 v91, a35
	v_accvgpr_read_b32 v88, a12
	v_accvgpr_read_b32 v54, a13
	v_accvgpr_read_b32 v55, a14
	v_accvgpr_read_b32 v48, a15
	v_accvgpr_read_b32 v36, a0
	v_accvgpr_read_b32 v37, a1
	v_accvgpr_read_b32 v52, a2
	v_accvgpr_read_b32 v53, a3
	s_setprio 0
	s_andn2_b64 vcc, exec, s[18:19]
	s_cbranch_vccnz .LBB0_7
; %bb.6:                                ;   in Loop: Header=BB0_3 Depth=1
	v_cvt_f16_f32_e32 v57, v127
	v_cvt_f16_f32_e32 v60, v128
	v_cvt_f16_f32_e32 v61, v129
	v_cvt_f16_f32_e32 v64, v133
	v_cvt_f16_f32_e32 v65, v135
	v_cvt_f16_f32_e32 v83, v137
	v_cvt_f16_f32_e32 v84, v139
	v_cvt_f16_f32_e32 v85, v140
	s_mul_i32 s24, s31, s9
	v_cvt_f16_f32_e32 v86, v141
	v_cvt_f16_f32_e32 v89, v142
	v_cvt_f16_f32_e32 v90, v143
	v_cvt_f16_f32_e32 v152, v107
	s_add_i32 s24, s24, s11
	v_cvt_f16_f32_e32 v153, v108
	v_cvt_f16_f32_e32 v154, v110
	v_cvt_f16_f32_e32 v155, v113
	v_cvt_f16_f32_e32 v156, v148
	v_cvt_f16_f32_e32 v157, v149
	v_cvt_f16_f32_e32 v158, v150
	v_cvt_f16_f32_e32 v159, v151
	v_cvt_f16_f32_e32 v160, v46
	v_pack_b32_f16 v61, v61, v64
	v_pack_b32_f16 v60, v57, v60
	v_add_lshl_u32 v57, s24, v109, 1
	v_cvt_f16_f32_e32 v161, v47
	v_cvt_f16_f32_e32 v162, v101
	v_cvt_f16_f32_e32 v163, v42
	v_cvt_f16_f32_e32 v164, v43
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v84, v85
	v_pack_b32_f16 v60, v65, v83
	v_add_lshl_u32 v57, s24, v111, 1
	v_cvt_f16_f32_e32 v165, v102
	v_cvt_f16_f32_e32 v166, v38
	v_cvt_f16_f32_e32 v167, v39
	v_cvt_f16_f32_e32 v168, v34
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v90, v152
	v_pack_b32_f16 v60, v86, v89
	v_add_lshl_u32 v57, s24, v112, 1
	v_cvt_f16_f32_e32 v169, v35
	v_cvt_f16_f32_e32 v170, v95
	v_cvt_f16_f32_e32 v171, v96
	v_cvt_f16_f32_e32 v172, v97
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v155, v156
	v_pack_b32_f16 v60, v153, v154
	v_add_lshl_u32 v57, s24, v114, 1
	v_cvt_f16_f32_e32 v173, v98
	v_cvt_f16_f32_e32 v174, v103
	v_cvt_f16_f32_e32 v175, v104
	v_cvt_f16_f32_e32 v176, v91
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v159, v160
	v_pack_b32_f16 v60, v157, v158
	v_add_lshl_u32 v57, s24, v115, 1
	v_cvt_f16_f32_e32 v181, v92
	v_cvt_f16_f32_e32 v182, v93
	v_cvt_f16_f32_e32 v183, v94
	v_cvt_f16_f32_e32 v184, v177
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v163, v164
	v_pack_b32_f16 v60, v161, v162
	v_add_lshl_u32 v57, s24, v116, 1
	v_cvt_f16_f32_e32 v185, v178
	v_cvt_f16_f32_e32 v186, v179
	v_cvt_f16_f32_e32 v187, v180
	v_cvt_f16_f32_e32 v188, v62
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v167, v168
	v_pack_b32_f16 v60, v165, v166
	v_add_lshl_u32 v57, s24, v117, 1
	v_cvt_f16_f32_e32 v189, v63
	v_cvt_f16_f32_e32 v190, v87
	v_cvt_f16_f32_e32 v191, v58
	v_cvt_f16_f32_e32 v192, v59
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v171, v172
	v_pack_b32_f16 v60, v169, v170
	v_add_lshl_u32 v57, s24, v118, 1
	v_cvt_f16_f32_e32 v193, v88
	v_cvt_f16_f32_e32 v194, v54
	v_cvt_f16_f32_e32 v195, v55
	v_cvt_f16_f32_e32 v196, v48
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v175, v176
	v_pack_b32_f16 v60, v173, v174
	v_add_lshl_u32 v57, s24, v119, 1
	v_cvt_f16_f32_e32 v197, v49
	v_cvt_f16_f32_e32 v198, v50
	v_cvt_f16_f32_e32 v199, v44
	v_cvt_f16_f32_e32 v200, v45
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v183, v184
	v_pack_b32_f16 v60, v181, v182
	v_add_lshl_u32 v57, s24, v120, 1
	v_cvt_f16_f32_e32 v201, v51
	v_cvt_f16_f32_e32 v202, v40
	v_cvt_f16_f32_e32 v203, v41
	v_cvt_f16_f32_e32 v204, v56
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v187, v188
	v_pack_b32_f16 v60, v185, v186
	v_add_lshl_u32 v57, s24, v121, 1
	v_cvt_f16_f32_e32 v205, v36
	v_cvt_f16_f32_e32 v206, v37
	v_cvt_f16_f32_e32 v207, v52
	v_cvt_f16_f32_e32 v208, v53
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v191, v192
	v_pack_b32_f16 v60, v189, v190
	v_add_lshl_u32 v57, s24, v122, 1
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v195, v196
	v_pack_b32_f16 v60, v193, v194
	v_add_lshl_u32 v57, s24, v123, 1
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v199, v200
	v_pack_b32_f16 v60, v197, v198
	v_add_lshl_u32 v57, s24, v124, 1
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v203, v204
	v_pack_b32_f16 v60, v201, v202
	v_add_lshl_u32 v57, s24, v125, 1
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
	v_pack_b32_f16 v61, v207, v208
	v_pack_b32_f16 v60, v205, v206
	v_add_lshl_u32 v57, s24, v126, 1
	buffer_store_dwordx2 v[60:61], v57, s[20:23], 0 offen
.LBB0_7:                                ;   in Loop: Header=BB0_3 Depth=1
	s_add_i32 s29, s29, -1
	v_cndmask_b32_e64 v173, v127, 0, s[18:19]
	v_cndmask_b32_e64 v176, v128, 0, s[18:19]
	v_cndmask_b32_e64 v175, v129, 0, s[18:19]
	v_cndmask_b32_e64 v174, v133, 0, s[18:19]
	v_cndmask_b32_e64 v172, v135, 0, s[18:19]
	v_cndmask_b32_e64 v171, v137, 0, s[18:19]
	v_cndmask_b32_e64 v170, v139, 0, s[18:19]
	v_cndmask_b32_e64 v169, v140, 0, s[18:19]
	v_cndmask_b32_e64 v168, v141, 0, s[18:19]
	v_cndmask_b32_e64 v167, v142, 0, s[18:19]
	v_cndmask_b32_e64 v166, v143, 0, s[18:19]
	v_cndmask_b32_e64 v165, v107, 0, s[18:19]
	v_cndmask_b32_e64 v164, v108, 0, s[18:19]
	v_cndmask_b32_e64 v163, v110, 0, s[18:19]
	v_cndmask_b32_e64 v162, v113, 0, s[18:19]
	v_cndmask_b32_e64 v161, v148, 0, s[18:19]
	v_cndmask_b32_e64 v160, v149, 0, s[18:19]
	v_cndmask_b32_e64 v159, v150, 0, s[18:19]
	v_cndmask_b32_e64 v158, v151, 0, s[18:19]
	v_cndmask_b32_e64 v157, v46, 0, s[18:19]
	v_cndmask_b32_e64 v156, v47, 0, s[18:19]
	v_cndmask_b32_e64 v155, v101, 0, s[18:19]
	v_cndmask_b32_e64 v154, v42, 0, s[18:19]
	v_cndmask_b32_e64 v153, v43, 0, s[18:19]
	v_cndmask_b32_e64 v152, v102, 0, s[18:19]
	v_cndmask_b32_e64 v151, v38, 0, s[18:19]
	v_cndmask_b32_e64 v150, v39, 0, s[18:19]
	v_cndmask_b32_e64 v149, v34, 0, s[18:19]
	v_cndmask_b32_e64 v143, v35, 0, s[18:19]
	v_cndmask_b32_e64 v142, v95, 0, s[18:19]
	v_cndmask_b32_e64 v141, v96, 0, s[18:19]
	v_cndmask_b32_e64 v140, v97, 0, s[18:19]
	v_cndmask_b32_e64 v129, v98, 0, s[18:19]
	v_cndmask_b32_e64 v128, v103, 0, s[18:19]
	v_cndmask_b32_e64 v127, v104, 0, s[18:19]
	v_cndmask_b32_e64 v148, v91, 0, s[18:19]
	v_cndmask_b32_e64 v139, v92, 0, s[18:19]
	v_cndmask_b32_e64 v137, v93, 0, s[18:19]
	v_cndmask_b32_e64 v135, v94, 0, s[18:19]
	v_cndmask_b32_e64 v133, v177, 0, s[18:19]
	v_cndmask_b32_e64 v113, v178, 0, s[18:19]
	v_cndmask_b32_e64 v110, v179, 0, s[18:19]
	v_cndmask_b32_e64 v108, v180, 0, s[18:19]
	v_cndmask_b32_e64 v107, v62, 0, s[18:19]
	v_cndmask_b32_e64 v104, v63, 0, s[18:19]
	v_cndmask_b32_e64 v103, v87, 0, s[18:19]
	v_cndmask_b32_e64 v102, v58, 0, s[18:19]
	v_cndmask_b32_e64 v101, v59, 0, s[18:19]
	v_cndmask_b32_e64 v98, v88, 0, s[18:19]
	v_cndmask_b32_e64 v97, v54, 0, s[18:19]
	v_cndmask_b32_e64 v96, v55, 0, s[18:19]
	v_cndmask_b32_e64 v95, v48, 0, s[18:19]
	v_cndmask_b32_e64 v94, v49, 0, s[18:19]
	v_cndmask_b32_e64 v93, v50, 0, s[18:19]
	v_cndmask_b32_e64 v92, v44, 0, s[18:19]
	v_cndmask_b32_e64 v91, v45, 0, s[18:19]
	v_cndmask_b32_e64 v90, v51, 0, s[18:19]
	v_cndmask_b32_e64 v89, v40, 0, s[18:19]
	v_cndmask_b32_e64 v88, v41, 0, s[18:19]
	v_cndmask_b32_e64 v87, v56, 0, s[18:19]
	v_cndmask_b32_e64 v86, v36, 0, s[18:19]
	v_cndmask_b32_e64 v85, v37, 0, s[18:19]
	v_cndmask_b32_e64 v84, v52, 0, s[18:19]
	v_cndmask_b32_e64 v83, v53, 0, s[18:19]
	s_cmp_lg_u32 s29, 0
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v99, v[22:23], v[30:31] offset1:8
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v99, v[6:7], v[14:15] offset0:16 offset1:24
	ds_write2st64_b64 v100, v[24:25], v[32:33] offset1:8
	ds_write2st64_b64 v100, v[8:9], v[16:17] offset0:16 offset1:24
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v99, v[18:19], v[26:27] offset0:32 offset1:40
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v99, v[2:3], v[10:11] offset0:48 offset1:56
	ds_write2st64_b64 v100, v[20:21], v[28:29] offset0:32 offset1:40
	ds_write2st64_b64 v100, v[4:5], v[12:13] offset0:48 offset1:56
	s_cbranch_scc0 .LBB0_11
; %bb.8:                                ;   in Loop: Header=BB0_3 Depth=1
	s_mov_b32 s31, s26
	s_branch .LBB0_3
.LBB0_9:
	s_cbranch_execnz .LBB0_16
	s_branch .LBB0_19
.LBB0_10:
	v_mov_b32_e32 v83, 0
	v_mov_b32_e32 v84, 0
	v_mov_b32_e32 v85, 0
	v_mov_b32_e32 v86, 0
	v_mov_b32_e32 v87, 0
	v_mov_b32_e32 v88, 0
	v_mov_b32_e32 v89, 0
	v_mov_b32_e32 v90, 0
	v_mov_b32_e32 v91, 0
	v_mov_b32_e32 v92, 0
	v_mov_b32_e32 v93, 0
	v_mov_b32_e32 v94, 0
	v_mov_b32_e32 v95, 0
	v_mov_b32_e32 v96, 0
	v_mov_b32_e32 v97, 0
	v_mov_b32_e32 v98, 0
	v_mov_b32_e32 v101, 0
	v_mov_b32_e32 v102, 0
	v_mov_b32_e32 v103, 0
	v_mov_b32_e32 v104, 0
	v_mov_b32_e32 v107, 0
	v_mov_b32_e32 v108, 0
	v_mov_b32_e32 v110, 0
	v_mov_b32_e32 v113, 0
	v_mov_b32_e32 v133, 0
	v_mov_b32_e32 v135, 0
	v_mov_b32_e32 v137, 0
	v_mov_b32_e32 v139, 0
	v_mov_b32_e32 v148, 0
	v_mov_b32_e32 v127, 0
	v_mov_b32_e32 v128, 0
	v_mov_b32_e32 v129, 0
	v_mov_b32_e32 v140, 0
	v_mov_b32_e32 v141, 0
	v_mov_b32_e32 v142, 0
	v_mov_b32_e32 v143, 0
	v_mov_b32_e32 v149, 0
	v_mov_b32_e32 v150, 0
	v_mov_b32_e32 v151, 0
	v_mov_b32_e32 v152, 0
	v_mov_b32_e32 v153, 0
	v_mov_b32_e32 v154, 0
	v_mov_b32_e32 v155, 0
	v_mov_b32_e32 v156, 0
	v_mov_b32_e32 v157, 0
	v_mov_b32_e32 v158, 0
	v_mov_b32_e32 v159, 0
	v_mov_b32_e32 v160, 0
	v_mov_b32_e32 v161, 0
	v_mov_b32_e32 v162, 0
	v_mov_b32_e32 v163, 0
	v_mov_b32_e32 v164, 0
	v_mov_b32_e32 v165, 0
	v_mov_b32_e32 v166, 0
	v_mov_b32_e32 v167, 0
	v_mov_b32_e32 v168, 0
	v_mov_b32_e32 v169, 0
	v_mov_b32_e32 v170, 0
	v_mov_b32_e32 v171, 0
	v_mov_b32_e32 v172, 0
	s_mov_b32 s27, 0
	v_mov_b32_e32 v174, 0
	v_mov_b32_e32 v175, 0
	v_mov_b32_e32 v176, 0
	v_mov_b32_e32 v173, 0
.LBB0_11:                               ; %._crit_edge
	v_accvgpr_write_b32 a63, v83
	v_accvgpr_write_b32 a62, v84
	v_accvgpr_write_b32 a61, v85
	v_accvgpr_write_b32 a60, v86
	v_accvgpr_write_b32 a59, v87
	v_accvgpr_write_b32 a58, v88
	v_accvgpr_write_b32 a57, v89
	v_accvgpr_write_b32 a56, v90
	v_accvgpr_write_b32 a55, v91
	v_accvgpr_write_b32 a54, v92
	v_accvgpr_write_b32 a53, v93
	v_accvgpr_write_b32 a52, v94
	v_accvgpr_write_b32 a51, v95
	v_accvgpr_write_b32 a50, v96
	v_accvgpr_write_b32 a49, v97
	v_accvgpr_write_b32 a48, v98
	v_accvgpr_write_b32 a47, v101
	v_accvgpr_write_b32 a46, v102
	v_accvgpr_write_b32 a45, v103
	v_accvgpr_write_b32 a44, v104
	v_accvgpr_write_b32 a43, v107
	v_accvgpr_write_b32 a42, v108
	v_accvgpr_write_b32 a41, v110
	v_accvgpr_write_b32 a40, v113
	v_accvgpr_write_b32 a39, v133
	v_accvgpr_write_b32 a38, v135
	v_accvgpr_write_b32 a37, v137
	v_accvgpr_write_b32 a36, v139
	v_accvgpr_write_b32 a35, v148
	v_accvgpr_write_b32 a34, v127
	v_accvgpr_write_b32 a33, v128
	v_accvgpr_write_b32 a32, v129
	v_accvgpr_write_b32 a31, v140
	v_accvgpr_write_b32 a30, v141
	v_accvgpr_write_b32 a29, v142
	v_accvgpr_write_b32 a28, v143
	v_accvgpr_write_b32 a27, v149
	v_accvgpr_write_b32 a26, v150
	v_accvgpr_write_b32 a25, v151
	v_accvgpr_write_b32 a24, v152
	v_accvgpr_write_b32 a23, v153
	v_accvgpr_write_b32 a22, v154
	v_accvgpr_write_b32 a21, v155
	v_accvgpr_write_b32 a20, v156
	v_accvgpr_write_b32 a19, v157
	v_accvgpr_write_b32 a18, v158
	v_accvgpr_write_b32 a17, v159
	v_accvgpr_write_b32 a16, v160
	v_accvgpr_write_b32 a15, v161
	v_accvgpr_write_b32 a14, v162
	v_accvgpr_write_b32 a13, v163
	v_accvgpr_write_b32 a12, v164
	v_accvgpr_write_b32 a11, v165
	v_accvgpr_write_b32 a10, v166
	v_accvgpr_write_b32 a9, v167
	v_accvgpr_write_b32 a8, v168
	v_accvgpr_write_b32 a7, v169
	v_accvgpr_write_b32 a6, v170
	v_accvgpr_write_b32 a5, v171
	v_accvgpr_write_b32 a4, v172
	v_accvgpr_write_b32 a3, v174
	v_accvgpr_write_b32 a2, v175
	v_accvgpr_write_b32 a1, v176
	v_accvgpr_write_b32 a0, v173
	s_andn2_b64 vcc, exec, s[0:1]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_vccnz .LBB0_13
; %bb.12:
	v_lshrrev_b32_e32 v3, 1, v0
	v_mul_u32_u24_e32 v2, 0x88, v1
	v_and_b32_e32 v3, 24, v3
	v_xor_b32_e32 v14, v2, v3
	s_movk_i32 s2, 0x800
	v_and_or_b32 v10, v73, s2, v14
	v_add_u32_e32 v34, 0, v10
	v_xor_b32_e32 v22, 0x60, v10
	v_xad_u32 v42, v10, 64, 0
	v_xad_u32 v38, v10, 32, 0
	ds_read2st64_b64 v[10:13], v34 offset0:32 offset1:40
	ds_read2st64_b64 v[34:37], v34 offset0:48 offset1:56
	v_lshl_or_b32 v30, v72, 4, v14
	v_add_u32_e32 v51, 0, v30
	ds_read2st64_b64 v[6:9], v38 offset0:32 offset1:40
	ds_read2st64_b64 v[18:21], v51 offset1:8
	ds_read2st64_b64 v[38:41], v38 offset0:48 offset1:56
	v_xad_u32 v50, v30, 32, 0
	ds_read2st64_b64 v[14:17], v50 offset1:8
	v_accvgpr_write_b32 a0, v173
	v_accvgpr_write_b32 a1, v176
	v_accvgpr_write_b32 a2, v175
	v_accvgpr_write_b32 a3, v174
	v_accvgpr_write_b32 a4, v172
	v_accvgpr_write_b32 a5, v171
	v_accvgpr_write_b32 a6, v170
	v_accvgpr_write_b32 a7, v169
	v_accvgpr_write_b32 a8, v168
	v_accvgpr_write_b32 a9, v167
	v_accvgpr_write_b32 a10, v166
	v_accvgpr_write_b32 a11, v165
	v_accvgpr_write_b32 a12, v164
	v_accvgpr_write_b32 a13, v163
	v_accvgpr_write_b32 a14, v162
	v_accvgpr_write_b32 a15, v161
	v_accvgpr_write_b32 a16, v160
	v_accvgpr_write_b32 a17, v159
	v_accvgpr_write_b32 a18, v158
	v_accvgpr_write_b32 a19, v157
	v_accvgpr_write_b32 a20, v156
	v_accvgpr_write_b32 a21, v155
	v_accvgpr_write_b32 a22, v154
	v_accvgpr_write_b32 a23, v153
	v_accvgpr_write_b32 a24, v152
	v_accvgpr_write_b32 a25, v151
	v_accvgpr_write_b32 a26, v150
	v_accvgpr_write_b32 a27, v149
	v_accvgpr_write_b32 a28, v143
	v_accvgpr_write_b32 a29, v142
	v_accvgpr_write_b32 a30, v141
	v_accvgpr_write_b32 a31, v140
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_f16 a[0:3], v[10:11], v[18:19], a[0:3]
	ds_read2st64_b64 v[2:5], v42 offset0:32 offset1:40
	ds_read2st64_b64 v[42:45], v42 offset0:48 offset1:56
	v_add_u32_e32 v46, 0, v22
	v_mfma_f32_16x16x16_f16 a[4:7], v[12:13], v[18:19], a[4:7]
	v_xad_u32 v52, v30, 64, 0
	ds_read2st64_b64 v[22:25], v52 offset1:8
	ds_read2st64_b64 v[26:29], v46 offset0:32 offset1:40
	v_mfma_f32_16x16x16_f16 a[8:11], v[34:35], v[18:19], a[8:11]
	ds_read2st64_b64 v[46:49], v46 offset0:48 offset1:56
	v_accvgpr_write_b32 a32, v129
	v_accvgpr_write_b32 a33, v128
	v_mfma_f32_16x16x16_f16 a[12:15], v[36:37], v[18:19], a[12:15]
	v_accvgpr_write_b32 a34, v127
	v_accvgpr_write_b32 a35, v148
	v_accvgpr_write_b32 a36, v139
	v_mfma_f32_16x16x16_f16 a[16:19], v[10:11], v[20:21], a[16:19]
	v_accvgpr_write_b32 a37, v137
	v_accvgpr_write_b32 a38, v135
	v_accvgpr_write_b32 a39, v133
	v_mfma_f32_16x16x16_f16 a[20:23], v[12:13], v[20:21], a[20:23]
	v_accvgpr_write_b32 a40, v113
	v_accvgpr_write_b32 a41, v110
	v_accvgpr_write_b32 a42, v108
	v_mfma_f32_16x16x16_f16 a[24:27], v[34:35], v[20:21], a[24:27]
	v_accvgpr_write_b32 a43, v107
	v_accvgpr_write_b32 a44, v104
	v_accvgpr_write_b32 a45, v103
	v_mfma_f32_16x16x16_f16 a[28:31], v[36:37], v[20:21], a[28:31]
	ds_read2st64_b64 v[18:21], v50 offset0:16 offset1:24
	v_accvgpr_write_b32 a46, v102
	v_accvgpr_write_b32 a47, v101
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_16x16x16_f16 a[0:3], v[6:7], v[14:15], a[0:3]
	v_accvgpr_write_b32 a48, v98
	v_accvgpr_write_b32 a49, v97
	v_accvgpr_write_b32 a50, v96
	v_mfma_f32_16x16x16_f16 a[4:7], v[8:9], v[14:15], a[4:7]
	v_accvgpr_write_b32 a51, v95
	v_accvgpr_write_b32 a52, v94
	v_accvgpr_write_b32 a53, v93
	v_mfma_f32_16x16x16_f16 a[8:11], v[38:39], v[14:15], a[8:11]
	v_accvgpr_write_b32 a54, v92
	v_accvgpr_write_b32 a55, v91
	v_accvgpr_write_b32 a56, v90
	v_mfma_f32_16x16x16_f16 a[12:15], v[40:41], v[14:15], a[12:15]
	v_accvgpr_write_b32 a57, v89
	v_accvgpr_write_b32 a58, v88
	v_accvgpr_write_b32 a59, v87
	v_mfma_f32_16x16x16_f16 a[16:19], v[6:7], v[16:17], a[16:19]
	v_accvgpr_write_b32 a60, v86
	v_accvgpr_write_b32 a61, v85
	v_accvgpr_write_b32 a62, v84
	v_mfma_f32_16x16x16_f16 a[20:23], v[8:9], v[16:17], a[20:23]
	v_accvgpr_write_b32 a63, v83
	v_xor_b32_e32 v30, 0x60, v30
	v_add_u32_e32 v53, 0, v30
	v_mfma_f32_16x16x16_f16 a[24:27], v[38:39], v[16:17], a[24:27]
	ds_read2st64_b64 v[30:33], v53 offset1:8
	v_mfma_f32_16x16x16_f16 a[28:31], v[40:41], v[16:17], a[28:31]
	ds_read2st64_b64 v[14:17], v51 offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_f16 a[32:35], v[10:11], v[14:15], a[32:35]
	v_mfma_f32_16x16x16_f16 a[36:39], v[12:13], v[14:15], a[36:39]
	v_mfma_f32_16x16x16_f16 a[40:43], v[34:35], v[14:15], a[40:43]
	v_mfma_f32_16x16x16_f16 a[44:47], v[36:37], v[14:15], a[44:47]
	v_mfma_f32_16x16x16_f16 a[48:51], v[10:11], v[16:17], a[48:51]
	v_mfma_f32_16x16x16_f16 a[52:55], v[12:13], v[16:17], a[52:55]
	v_mfma_f32_16x16x16_f16 a[56:59], v[34:35], v[16:17], a[56:59]
	v_mfma_f32_16x16x16_f16 a[60:63], v[36:37], v[16:17], a[60:63]
	v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[22:23], a[0:3]
	v_mfma_f32_16x16x16_f16 a[4:7], v[4:5], v[22:23], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[42:43], v[22:23], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[44:45], v[22:23], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[2:3], v[24:25], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[4:5], v[24:25], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[42:43], v[24:25], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[44:45], v[24:25], a[28:31]
	ds_read2st64_b64 v[22:25], v52 offset0:16 offset1:24
	v_mfma_f32_16x16x16_f16 a[32:35], v[6:7], v[18:19], a[32:35]
	v_mfma_f32_16x16x16_f16 a[36:39], v[8:9], v[18:19], a[36:39]
	v_mfma_f32_16x16x16_f16 a[40:43], v[38:39], v[18:19], a[40:43]
	v_mfma_f32_16x16x16_f16 a[44:47], v[40:41], v[18:19], a[44:47]
	v_mfma_f32_16x16x16_f16 a[48:51], v[6:7], v[20:21], a[48:51]
	v_mfma_f32_16x16x16_f16 a[52:55], v[8:9], v[20:21], a[52:55]
	v_mfma_f32_16x16x16_f16 a[56:59], v[38:39], v[20:21], a[56:59]
	v_mfma_f32_16x16x16_f16 a[60:63], v[40:41], v[20:21], a[60:63]
	v_mfma_f32_16x16x16_f16 a[0:3], v[26:27], v[30:31], a[0:3]
	v_mfma_f32_16x16x16_f16 a[4:7], v[28:29], v[30:31], a[4:7]
	v_mfma_f32_16x16x16_f16 a[8:11], v[46:47], v[30:31], a[8:11]
	v_mfma_f32_16x16x16_f16 a[12:15], v[48:49], v[30:31], a[12:15]
	v_mfma_f32_16x16x16_f16 a[16:19], v[26:27], v[32:33], a[16:19]
	v_mfma_f32_16x16x16_f16 a[20:23], v[28:29], v[32:33], a[20:23]
	v_mfma_f32_16x16x16_f16 a[24:27], v[46:47], v[32:33], a[24:27]
	v_mfma_f32_16x16x16_f16 a[28:31], v[48:49], v[32:33], a[28:31]
	ds_read2st64_b64 v[30:33], v53 offset0:16 offset1:24
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_f16 a[32:35], v[2:3], v[22:23], a[32:35]
	v_mfma_f32_16x16x16_f16 a[36:39], v[4:5], v[22:23], a[36:39]
	v_mfma_f32_16x16x16_f16 a[40:43], v[42:43], v[22:23], a[40:43]
	v_mfma_f32_16x16x16_f16 a[44:47], v[44:45], v[22:23], a[44:47]
	v_mfma_f32_16x16x16_f16 a[48:51], v[2:3], v[24:25], a[48:51]
	v_mfma_f32_16x16x16_f16 a[52:55], v[4:5], v[24:25], a[52:55]
	v_mfma_f32_16x16x16_f16 a[56:59], v[42:43], v[24:25], a[56:59]
	v_mfma_f32_16x16x16_f16 a[60:63], v[44:45], v[24:25], a[60:63]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_f16 a[32:35], v[26:27], v[30:31], a[32:35]
	v_mfma_f32_16x16x16_f16 a[36:39], v[28:29], v[30:31], a[36:39]
	v_mfma_f32_16x16x16_f16 a[40:43], v[46:47], v[30:31], a[40:43]
	v_mfma_f32_16x16x16_f16 a[44:47], v[48:49], v[30:31], a[44:47]
	v_mfma_f32_16x16x16_f16 a[48:51], v[26:27], v[32:33], a[48:51]
	v_mfma_f32_16x16x16_f16 a[52:55], v[28:29], v[32:33], a[52:55]
	v_mfma_f32_16x16x16_f16 a[56:59], v[46:47], v[32:33], a[56:59]
	v_mfma_f32_16x16x16_f16 a[60:63], v[48:49], v[32:33], a[60:63]
.LBB0_13:
	s_cmp_lg_u32 s27, s17
	s_cselect_b64 s[2:3], -1, 0
	s_xor_b64 s[0:1], s[0:1], -1
	s_or_b64 s[0:1], s[0:1], s[2:3]
	s_and_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .LBB0_15
; %bb.14:
	v_accvgpr_read_b32 v62, a3
	v_accvgpr_read_b32 v63, a2
	v_accvgpr_read_b32 v64, a1
	v_accvgpr_read_b32 v65, a0
	v_accvgpr_read_b32 v58, a7
	v_accvgpr_read_b32 v59, a6
	v_accvgpr_read_b32 v60, a5
	v_accvgpr_read_b32 v61, a4
	v_cvt_f16_f32_e32 v65, v65
	v_cvt_f16_f32_e32 v64, v64
	v_cvt_f16_f32_e32 v63, v63
	v_cvt_f16_f32_e32 v62, v62
	v_accvgpr_read_b32 v54, a11
	v_accvgpr_read_b32 v55, a10
	v_accvgpr_read_b32 v56, a9
	v_accvgpr_read_b32 v57, a8
	s_mul_i32 s0, s26, s9
	s_lshl_b32 s1, s9, 5
	v_cvt_f16_f32_e32 v61, v61
	v_cvt_f16_f32_e32 v60, v60
	v_cvt_f16_f32_e32 v59, v59
	v_cvt_f16_f32_e32 v58, v58
	v_accvgpr_read_b32 v50, a15
	v_accvgpr_read_b32 v51, a14
	v_accvgpr_read_b32 v52, a13
	v_accvgpr_read_b32 v53, a12
	v_add_u32_e32 v72, s1, v67
	s_add_i32 s0, s0, s11
	v_cvt_f16_f32_e32 v57, v57
	v_cvt_f16_f32_e32 v56, v56
	v_cvt_f16_f32_e32 v55, v55
	v_cvt_f16_f32_e32 v54, v54
	v_accvgpr_read_b32 v2, a63
	v_accvgpr_read_b32 v3, a62
	v_accvgpr_read_b32 v46, a19
	v_accvgpr_read_b32 v47, a18
	v_accvgpr_read_b32 v48, a17
	v_accvgpr_read_b32 v49, a16
	v_add_u32_e32 v73, s1, v72
	v_add_u32_e32 v68, s0, v68
	v_cvt_f16_f32_e32 v53, v53
	v_cvt_f16_f32_e32 v52, v52
	v_cvt_f16_f32_e32 v51, v51
	v_cvt_f16_f32_e32 v50, v50
	v_accvgpr_read_b32 v42, a23
	v_accvgpr_read_b32 v43, a22
	v_accvgpr_read_b32 v44, a21
	v_accvgpr_read_b32 v45, a20
	v_add_u32_e32 v74, s1, v73
	v_add_u32_e32 v69, s0, v69
	v_add_u32_e32 v70, s0, v70
	v_add_u32_e32 v71, s0, v71
	v_cvt_f16_f32_e32 v49, v49
	v_cvt_f16_f32_e32 v48, v48
	v_cvt_f16_f32_e32 v47, v47
	v_cvt_f16_f32_e32 v46, v46
	v_cvt_f16_f32_e32 v75, v3
	v_cvt_f16_f32_e32 v76, v2
	s_and_b32 s1, s13, 0xffff
	s_mov_b32 s3, 0x27000
	s_mov_b32 s2, 0x7ffffffe
	s_mov_b32 s0, s12
	v_pack_b32_f16 v3, v63, v62
	v_pack_b32_f16 v2, v65, v64
	v_add_lshl_u32 v62, v68, v67, 1
	v_accvgpr_read_b32 v38, a27
	v_accvgpr_read_b32 v39, a26
	v_accvgpr_read_b32 v40, a25
	v_accvgpr_read_b32 v41, a24
	v_cvt_f16_f32_e32 v45, v45
	v_cvt_f16_f32_e32 v44, v44
	v_cvt_f16_f32_e32 v43, v43
	v_cvt_f16_f32_e32 v42, v42
	buffer_store_dwordx2 v[2:3], v62, s[0:3], 0 offen
	v_pack_b32_f16 v3, v59, v58
	v_pack_b32_f16 v2, v61, v60
	v_add_lshl_u32 v58, v69, v67, 1
	v_accvgpr_read_b32 v34, a31
	v_accvgpr_read_b32 v35, a30
	v_accvgpr_read_b32 v36, a29
	v_accvgpr_read_b32 v37, a28
	v_cvt_f16_f32_e32 v41, v41
	v_cvt_f16_f32_e32 v40, v40
	v_cvt_f16_f32_e32 v39, v39
	v_cvt_f16_f32_e32 v38, v38
	buffer_store_dwordx2 v[2:3], v58, s[0:3], 0 offen
	v_pack_b32_f16 v3, v55, v54
	v_pack_b32_f16 v2, v57, v56
	v_add_lshl_u32 v54, v70, v67, 1
	v_accvgpr_read_b32 v30, a35
	v_accvgpr_read_b32 v31, a34
	v_accvgpr_read_b32 v32, a33
	v_accvgpr_read_b32 v33, a32
	v_cvt_f16_f32_e32 v37, v37
	v_cvt_f16_f32_e32 v36, v36
	v_cvt_f16_f32_e32 v35, v35
	v_cvt_f16_f32_e32 v34, v34
	buffer_store_dwordx2 v[2:3], v54, s[0:3], 0 offen
	v_pack_b32_f16 v3, v51, v50
	v_pack_b32_f16 v2, v53, v52
	v_add_lshl_u32 v50, v71, v67, 1
	v_accvgpr_read_b32 v26, a39
	v_accvgpr_read_b32 v27, a38
	v_accvgpr_read_b32 v28, a37
	v_accvgpr_read_b32 v29, a36
	v_cvt_f16_f32_e32 v33, v33
	v_cvt_f16_f32_e32 v32, v32
	v_cvt_f16_f32_e32 v31, v31
	v_cvt_f16_f32_e32 v30, v30
	buffer_store_dwordx2 v[2:3], v50, s[0:3], 0 offen
	v_pack_b32_f16 v3, v47, v46
	v_pack_b32_f16 v2, v49, v48
	v_add_lshl_u32 v46, v68, v72, 1
	v_accvgpr_read_b32 v22, a43
	v_accvgpr_read_b32 v23, a42
	v_accvgpr_read_b32 v24, a41
	v_accvgpr_read_b32 v25, a40
	v_cvt_f16_f32_e32 v29, v29
	v_cvt_f16_f32_e32 v28, v28
	v_cvt_f16_f32_e32 v27, v27
	v_cvt_f16_f32_e32 v26, v26
	buffer_store_dwordx2 v[2:3], v46, s[0:3], 0 offen
	v_pack_b32_f16 v3, v43, v42
	v_pack_b32_f16 v2, v45, v44
	v_add_lshl_u32 v42, v69, v72, 1
	v_accvgpr_read_b32 v18, a47
	v_accvgpr_read_b32 v19, a46
	v_accvgpr_read_b32 v20, a45
	v_accvgpr_read_b32 v21, a44
	v_cvt_f16_f32_e32 v25, v25
	v_cvt_f16_f32_e32 v24, v24
	v_cvt_f16_f32_e32 v23, v23
	v_cvt_f16_f32_e32 v22, v22
	buffer_store_dwordx2 v[2:3], v42, s[0:3], 0 offen
	v_pack_b32_f16 v3, v39, v38
	v_pack_b32_f16 v2, v41, v40
	v_add_lshl_u32 v38, v70, v72, 1
	v_accvgpr_read_b32 v14, a51
	v_accvgpr_read_b32 v15, a50
	v_accvgpr_read_b32 v16, a49
	v_accvgpr_read_b32 v17, a48
	v_cvt_f16_f32_e32 v21, v21
	v_cvt_f16_f32_e32 v20, v20
	v_cvt_f16_f32_e32 v19, v19
	v_cvt_f16_f32_e32 v18, v18
	buffer_store_dwordx2 v[2:3], v38, s[0:3], 0 offen
	v_pack_b32_f16 v3, v35, v34
	v_pack_b32_f16 v2, v37, v36
	v_add_lshl_u32 v34, v71, v72, 1
	v_accvgpr_read_b32 v10, a55
	v_accvgpr_read_b32 v11, a54
	v_accvgpr_read_b32 v12, a53
	v_accvgpr_read_b32 v13, a52
	v_cvt_f16_f32_e32 v17, v17
	v_cvt_f16_f32_e32 v16, v16
	v_cvt_f16_f32_e32 v15, v15
	v_cvt_f16_f32_e32 v14, v14
	buffer_store_dwordx2 v[2:3], v34, s[0:3], 0 offen
	v_pack_b32_f16 v3, v31, v30
	v_pack_b32_f16 v2, v33, v32
	v_add_lshl_u32 v30, v68, v73, 1
	v_accvgpr_read_b32 v6, a59
	v_accvgpr_read_b32 v7, a58
	v_accvgpr_read_b32 v8, a57
	v_accvgpr_read_b32 v9, a56
	v_cvt_f16_f32_e32 v13, v13
	v_cvt_f16_f32_e32 v12, v12
	v_cvt_f16_f32_e32 v11, v11
	v_cvt_f16_f32_e32 v10, v10
	buffer_store_dwordx2 v[2:3], v30, s[0:3], 0 offen
	v_pack_b32_f16 v3, v27, v26
	v_pack_b32_f16 v2, v29, v28
	v_add_lshl_u32 v26, v69, v73, 1
	v_accvgpr_read_b32 v4, a61
	v_accvgpr_read_b32 v5, a60
	v_cvt_f16_f32_e32 v9, v9
	v_cvt_f16_f32_e32 v8, v8
	v_cvt_f16_f32_e32 v7, v7
	v_cvt_f16_f32_e32 v6, v6
	buffer_store_dwordx2 v[2:3], v26, s[0:3], 0 offen
	v_pack_b32_f16 v3, v23, v22
	v_pack_b32_f16 v2, v25, v24
	v_add_lshl_u32 v22, v70, v73, 1
	v_cvt_f16_f32_e32 v5, v5
	v_cvt_f16_f32_e32 v4, v4
	buffer_store_dwordx2 v[2:3], v22, s[0:3], 0 offen
	v_pack_b32_f16 v3, v19, v18
	v_pack_b32_f16 v2, v21, v20
	v_add_lshl_u32 v18, v71, v73, 1
	buffer_store_dwordx2 v[2:3], v18, s[0:3], 0 offen
	v_pack_b32_f16 v3, v15, v14
	v_pack_b32_f16 v2, v17, v16
	v_add_lshl_u32 v14, v68, v74, 1
	buffer_store_dwordx2 v[2:3], v14, s[0:3], 0 offen
	v_pack_b32_f16 v3, v11, v10
	v_pack_b32_f16 v2, v13, v12
	v_add_lshl_u32 v10, v69, v74, 1
	buffer_store_dwordx2 v[2:3], v10, s[0:3], 0 offen
	v_pack_b32_f16 v3, v7, v6
	v_pack_b32_f16 v2, v9, v8
	v_add_lshl_u32 v6, v70, v74, 1
	buffer_store_dwordx2 v[2:3], v6, s[0:3], 0 offen
	v_pack_b32_f16 v3, v75, v76
	v_pack_b32_f16 v2, v5, v4
	v_add_lshl_u32 v4, v71, v74, 1
	buffer_store_dwordx2 v[2:3], v4, s[0:3], 0 offen
.LBB0_15:                               ; %Flow
	s_branch .LBB0_19
.LBB0_16:                               ; %.preheader
	s_cmp_lt_i32 s8, 1
	s_cbranch_scc1 .LBB0_19
; %bb.17:                               ; %.lr.ph39
	v_add_u32_e32 v4, v66, v1
	v_add_u32_e32 v1, 0x60, v4
	v_or_b32_e32 v2, 64, v4
	v_add_u32_e32 v3, 32, v4
	v_mul_lo_u32 v1, s9, v1
	s_lshl_b32 s0, s16, 8
	v_mul_lo_u32 v2, s9, v2
	v_mul_lo_u32 v3, s9, v3
	v_mul_lo_u32 v4, s9, v4
	v_lshl_add_u32 v1, v1, 1, s0
	v_lshl_add_u32 v2, v2, 1, s0
	v_lshl_add_u32 v3, v3, 1, s0
	v_lshl_add_u32 v4, v4, 1, s0
	s_mov_b32 s0, 0
	v_lshrrev_b32_e32 v0, 1, v0
	s_mov_b32 s1, s0
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	s_and_b32 s13, s13, 0xffff
	v_and_b32_e32 v0, 56, v0
	s_lshl_b32 s2, s9, 8
	v_mov_b64_e32 v[6:7], s[0:1]
.LBB0_18:                               ; =>This Inner Loop Header: Depth=1
	s_addk_i32 s0, 0x80
	v_add_u32_e32 v5, v0, v4
	v_add_u32_e32 v8, v0, v3
	v_add_u32_e32 v9, v0, v2
	v_add_u32_e32 v10, v0, v1
	v_add_u32_e32 v1, s2, v1
	v_add_u32_e32 v2, s2, v2
	v_add_u32_e32 v3, s2, v3
	v_add_u32_e32 v4, s2, v4
	s_cmp_ge_i32 s0, s8
	buffer_store_dwordx2 v[6:7], v5, s[12:15], 0 offen
	buffer_store_dwordx2 v[6:7], v5, s[12:15], 0 offen offset:64
	buffer_store_dwordx2 v[6:7], v5, s[12:15], 0 offen offset:128
	buffer_store_dwordx2 v[6:7], v5, s[12:15], 0 offen offset:192
	buffer_store_dwordx2 v[6:7], v8, s[12:15], 0 offen
	buffer_store_dwordx2 v[6:7], v8, s[12:15], 0 offen offset:64
	buffer_store_dwordx2 v[6:7], v8, s[12:15], 0 offen offset:128
	buffer_store_dwordx2 v[6:7], v8, s[12:15], 0 offen offset:192
	buffer_store_dwordx2 v[6:7], v9, s[12:15], 0 offen
	buffer_store_dwordx2 v[6:7], v9, s[12:15], 0 offen offset:64
	buffer_store_dwordx2 v[6:7], v9, s[12:15], 0 offen offset:128
	buffer_store_dwordx2 v[6:7], v9, s[12:15], 0 offen offset:192
	buffer_store_dwordx2 v[6:7], v10, s[12:15], 0 offen
	buffer_store_dwordx2 v[6:7], v10, s[12:15], 0 offen offset:64
	buffer_store_dwordx2 v[6:7], v10, s[12:15], 0 offen offset:128
	buffer_store_dwordx2 v[6:7], v10, s[12:15], 0 offen offset:192
	s_cbranch_scc0 .LBB0_18
.LBB0_19:                               ; %.loopexit
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel flattened_gemm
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
		.amdhsa_next_free_vgpr 276
		.amdhsa_next_free_sgpr 34
		.amdhsa_accum_offset 212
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
	.size	flattened_gemm, .Lfunc_end0-flattened_gemm
                                        ; -- End function
	.set flattened_gemm.num_vgpr, 210
	.set flattened_gemm.num_agpr, 64
	.set flattened_gemm.numbered_sgpr, 34
	.set flattened_gemm.num_named_barrier, 0
	.set flattened_gemm.private_seg_size, 0
	.set flattened_gemm.uses_vcc, 1
	.set flattened_gemm.uses_flat_scratch, 0
	.set flattened_gemm.has_dyn_sized_stack, 0
	.set flattened_gemm.has_recursion, 0
	.set flattened_gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 8552
; TotalNumSgprs: 40
; NumVgprs: 210
; NumAgprs: 64
; TotalNumVgprs: 276
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 34
; NumSGPRsForWavesPerEU: 40
; NumVGPRsForWavesPerEU: 276
; AccumOffset: 212
; Occupancy: 1
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 52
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
    .name:           flattened_gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     40
    .sgpr_spill_count: 0
    .symbol:         flattened_gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     276
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
