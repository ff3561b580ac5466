	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	scaled_gemm                     ; -- Begin function scaled_gemm
	.p2align	8
	.type	scaled_gemm,@function
scaled_gemm:                            ; @scaled_gemm
; %bb.23:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx2 s[12:13], s[0:1], 0x28
	s_load_dword s14, s[0:1], 0x30
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.24:
.LBB0_0:
	s_ashr_i32 s0, s14, 31
	s_lshr_b32 s0, s0, 25
	v_lshrrev_b32_e32 v1, 3, v0
	v_lshlrev_b32_e32 v36, 4, v0
	s_add_i32 s0, s14, s0
	s_lshl_b32 s15, s15, 7
	v_or_b32_e32 v3, 0x60, v1
	v_and_b32_e32 v2, 0x70, v36
	s_lshl_b32 s16, s16, 7
	s_ashr_i32 s17, s0, 7
	s_cmpk_gt_i32 s14, 0x7f
	v_mad_u64_u32 v[20:21], s[0:1], s14, v1, v[2:3]
	s_mov_b64 s[24:25], s[2:3]
	s_cselect_b64 s[0:1], -1, 0
	s_lshl_b32 s2, s14, 5
	v_add_u32_e32 v21, s2, v20
	s_mov_b64 s[20:21], s[10:11]
	s_mov_b64 s[10:11], s[6:7]
	s_mul_i32 s6, s14, s15
	s_mul_i32 s7, s14, s16
	v_add_u32_e32 v24, s2, v21
	v_mad_u64_u32 v[22:23], s[2:3], s14, v3, v[2:3]
	v_add_u32_e32 v4, s6, v20
	v_bfrev_b32_e32 v28, 1
	v_add_u32_e32 v5, s6, v21
	v_add_u32_e32 v12, s6, v24
	v_add_u32_e32 v13, s6, v22
	s_mov_b32 s27, 0x27000
	s_mov_b32 s26, 0x7ffffffe
	v_add_u32_e32 v20, s7, v20
	v_add_u32_e32 v21, s7, v21
	v_add_u32_e32 v29, s7, v24
	s_and_b32 s25, s25, 0xffff
	v_cndmask_b32_e64 v14, v28, v4, s[0:1]
	v_cndmask_b32_e64 v15, v28, v5, s[0:1]
	v_cndmask_b32_e64 v23, v28, v12, s[0:1]
	v_cndmask_b32_e64 v25, v28, v13, s[0:1]
	v_add_u32_e32 v30, s7, v22
	s_and_b32 s5, s5, 0xffff
	s_mov_b32 s6, s26
	s_mov_b32 s7, s27
	v_cndmask_b32_e64 v31, v28, v20, s[0:1]
	v_cndmask_b32_e64 v32, v28, v21, s[0:1]
	v_cndmask_b32_e64 v37, v28, v29, s[0:1]
	buffer_load_dwordx4 v[4:7], v14, s[24:27], 0 offen
	buffer_load_dwordx4 v[8:11], v15, s[24:27], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[12:15], v23, s[24:27], 0 offen
	buffer_load_dwordx4 v[16:19], v25, s[24:27], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[20:23], v31, s[4:7], 0 offen
	buffer_load_dwordx4 v[24:27], v32, s[4:7], 0 offen
	v_cndmask_b32_e64 v38, v28, v30, s[0:1]
	buffer_load_dwordx4 v[28:31], v37, s[4:7], 0 offen
	buffer_load_dwordx4 v[32:35], v38, s[4:7], 0 offen
	v_and_b32_e32 v38, 0x78, v0
	v_and_b32_e32 v133, 15, v0
	v_and_b32_e32 v65, 0x80, v0
	v_lshrrev_b32_e32 v37, 2, v0
	v_lshrrev_b32_e32 v67, 1, v0
	v_lshlrev_b32_e32 v66, 5, v0
	v_xor_b32_e32 v0, v36, v38
	v_mov_b32_e32 v97, 0
	v_add_u32_e32 v165, 0, v0
	v_xor_b32_e32 v0, 8, v0
	v_mov_b32_e32 v41, v97
	v_mov_b32_e32 v40, v97
	v_add_u32_e32 v101, 0, v0
	s_add_i32 s17, s17, -1
	s_movk_i32 s6, 0x80
	s_mov_b32 s2, 0
	v_mov_b32_e32 v96, v97
	v_mov_b64_e32 v[120:121], v[40:41]
	v_mov_b32_e32 v113, v97
	v_lshrrev_b32_e32 v164, 3, v65
	v_and_b32_e32 v132, 28, v37
	s_cmpk_lt_i32 s14, 0x100
	v_mov_b32_e32 v112, v97
	v_mov_b32_e32 v117, v97
	v_mov_b32_e32 v116, v97
	v_mov_b32_e32 v119, v97
	v_mov_b32_e32 v118, v97
	v_mov_b32_e32 v127, v97
	v_mov_b32_e32 v126, v97
	v_mov_b32_e32 v141, v97
	v_mov_b32_e32 v140, v97
	v_mov_b32_e32 v111, v97
	v_mov_b32_e32 v110, v97
	v_mov_b32_e32 v153, v97
	v_mov_b32_e32 v152, v97
	v_mov_b32_e32 v135, v97
	v_mov_b32_e32 v134, v97
	v_mov_b32_e32 v123, v97
	v_mov_b32_e32 v122, v97
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v165, v[4:5], v[8:9] offset1:8
	ds_write2st64_b64 v101, v[6:7], v[10:11] offset1:8
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v165, v[20:21], v[24:25] offset0:32 offset1:40
	ds_write2st64_b64 v101, v[22:23], v[26:27] offset0:32 offset1:40
	ds_write2st64_b64 v165, v[12:13], v[16:17] offset0:16 offset1:24
	ds_write2st64_b64 v101, v[14:15], v[18:19] offset0:16 offset1:24
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v165, v[28:29], v[32:33] offset0:48 offset1:56
	ds_write2st64_b64 v101, v[30:31], v[34:35] offset0:48 offset1:56
	v_mov_b32_e32 v5, v97
	v_mov_b32_e32 v4, v97
	v_mov_b64_e32 v[130:131], v[4:5]
	v_mov_b32_e32 v115, v97
	v_mov_b32_e32 v114, v97
	v_mov_b32_e32 v137, v97
	v_mov_b32_e32 v136, v97
	v_mov_b32_e32 v143, v97
	v_mov_b32_e32 v142, v97
	v_mov_b32_e32 v139, v97
	v_mov_b32_e32 v138, v97
	v_mov_b32_e32 v147, v97
	v_mov_b32_e32 v146, v97
	v_mov_b32_e32 v145, v97
	v_mov_b32_e32 v144, v97
	v_mov_b32_e32 v151, v97
	v_mov_b32_e32 v150, v97
	v_mov_b32_e32 v149, v97
	v_mov_b32_e32 v148, v97
	v_mov_b32_e32 v157, v97
	v_mov_b32_e32 v156, v97
	v_mov_b32_e32 v155, v97
	v_mov_b32_e32 v154, v97
	v_mov_b32_e32 v167, v97
	v_mov_b32_e32 v166, v97
	v_mov_b32_e32 v159, v97
	v_mov_b32_e32 v158, v97
	v_mov_b32_e32 v99, v97
	v_mov_b32_e32 v98, v97
	v_mov_b32_e32 v95, v97
	v_mov_b32_e32 v94, v97
	v_mov_b32_e32 v109, v97
	v_mov_b32_e32 v108, v97
	v_mov_b32_e32 v105, v97
	v_mov_b32_e32 v104, v97
	v_mov_b32_e32 v81, v97
	v_mov_b32_e32 v80, v97
	v_mov_b32_e32 v125, v97
	v_mov_b32_e32 v124, v97
	scratch_store_dwordx2 off, v[4:5], off offset:8 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[4:5], off  ; 8-byte Folded Spill
	s_cbranch_scc1 .LBB0_4
; %bb.1:                                ; %.lr.ph
	v_add_u32_e32 v9, s16, v132
	v_add_u32_e32 v160, 0x60, v9
	v_add_u32_e32 v9, s16, v3
	v_mul_lo_u32 v9, s14, v9
	v_add_u32_e32 v3, s15, v3
	v_add3_u32 v9, v9, v2, s6
	v_mul_lo_u32 v3, s14, v3
	scratch_store_dword off, v9, off offset:96 ; 4-byte Folded Spill
	v_add_u32_e32 v9, s16, v1
	v_add3_u32 v3, v3, v2, s6
	v_add_u32_e32 v1, s15, v1
	scratch_store_dword off, v3, off offset:112 ; 4-byte Folded Spill
	v_add_u32_e32 v3, 64, v1
	v_and_b32_e32 v0, 24, v67
	v_mul_u32_u24_e32 v4, 0x88, v133
	v_mul_lo_u32 v3, s14, v3
	v_xor_b32_e32 v0, v4, v0
	s_movk_i32 s3, 0x800
	v_add3_u32 v3, v3, v2, s6
	v_lshl_or_b32 v6, v65, 4, v0
	v_and_or_b32 v8, v66, s3, v0
	scratch_store_dword off, v3, off offset:116 ; 4-byte Folded Spill
	v_add_u32_e32 v3, 32, v1
	v_mul_lo_u32 v1, s14, v1
	v_xor_b32_e32 v4, 32, v6
	v_xor_b32_e32 v0, 32, v8
	v_add_u32_e32 v10, 64, v9
	v_add3_u32 v1, v1, v2, s6
	v_xor_b32_e32 v5, 64, v6
	v_xor_b32_e32 v7, 64, v8
	v_mul_lo_u32 v10, s14, v10
	scratch_store_dword off, v1, off offset:124 ; 4-byte Folded Spill
	v_add_u32_e32 v1, 0, v4
	v_add_u32_e32 v0, 0, v0
	scratch_store_dword off, v6, off offset:88 ; 4-byte Folded Spill
	v_xor_b32_e32 v6, 0x60, v6
	scratch_store_dword off, v8, off offset:92 ; 4-byte Folded Spill
	v_xor_b32_e32 v8, 0x60, v8
	v_add3_u32 v10, v10, v2, s6
	scratch_store_dword off, v1, off offset:128 ; 4-byte Folded Spill
	v_add_u32_e32 v1, 0, v5
	scratch_store_dword off, v0, off offset:140 ; 4-byte Folded Spill
	v_add_u32_e32 v0, 0, v7
	scratch_store_dword off, v10, off offset:100 ; 4-byte Folded Spill
	v_add_u32_e32 v10, 32, v9
	v_mov_b32_e32 v124, 0
	scratch_store_dword off, v1, off offset:132 ; 4-byte Folded Spill
	v_add_u32_e32 v1, 0, v6
	scratch_store_dword off, v0, off offset:144 ; 4-byte Folded Spill
	v_add_u32_e32 v0, 0, v8
	s_max_i32 s3, s17, 1
	v_mul_lo_u32 v10, s14, v10
	v_mul_lo_u32 v9, s14, v9
	v_mul_lo_u32 v3, s14, v3
	scratch_store_dword off, v1, off offset:136 ; 4-byte Folded Spill
	scratch_store_dword off, v0, off offset:148 ; 4-byte Folded Spill
	v_mov_b32_e32 v0, v124
	v_mov_b32_e32 v1, v124
	v_add3_u32 v162, s15, v164, v133
	s_lshl_b32 s3, s3, 7
	v_add3_u32 v10, v10, v2, s6
	v_add3_u32 v9, v9, v2, s6
	v_add3_u32 v3, v3, v2, s6
	s_mov_b32 s6, s26
	s_mov_b32 s7, s27
	v_mov_b32_e32 v125, v124
	v_mov_b32_e32 v80, v124
	v_mov_b32_e32 v81, v124
	v_mov_b32_e32 v104, v124
	v_mov_b32_e32 v105, v124
	v_mov_b32_e32 v108, v124
	v_mov_b32_e32 v109, v124
	v_mov_b32_e32 v94, v124
	v_mov_b32_e32 v95, v124
	v_mov_b32_e32 v98, v124
	v_mov_b32_e32 v99, v124
	v_mov_b32_e32 v158, v124
	v_mov_b32_e32 v159, v124
	v_mov_b32_e32 v166, v124
	v_mov_b32_e32 v167, v124
	v_mov_b32_e32 v154, v124
	v_mov_b32_e32 v155, v124
	v_mov_b32_e32 v156, v124
	v_mov_b32_e32 v157, v124
	v_mov_b32_e32 v148, v124
	v_mov_b32_e32 v149, v124
	v_mov_b32_e32 v150, v124
	v_mov_b32_e32 v151, v124
	v_mov_b32_e32 v144, v124
	v_mov_b32_e32 v145, v124
	v_mov_b32_e32 v146, v124
	v_mov_b32_e32 v147, v124
	v_mov_b32_e32 v138, v124
	v_mov_b32_e32 v139, v124
	v_mov_b32_e32 v142, v124
	v_mov_b32_e32 v143, v124
	v_mov_b32_e32 v136, v124
	v_mov_b32_e32 v137, v124
	v_mov_b32_e32 v114, v124
	v_mov_b32_e32 v115, v124
	v_mov_b32_e32 v122, v124
	v_mov_b32_e32 v123, v124
	v_mov_b32_e32 v134, v124
	v_mov_b32_e32 v135, v124
	v_mov_b32_e32 v152, v124
	v_mov_b32_e32 v153, v124
	v_mov_b32_e32 v110, v124
	v_mov_b32_e32 v111, v124
	v_mov_b32_e32 v140, v124
	v_mov_b32_e32 v141, v124
	v_mov_b32_e32 v126, v124
	v_mov_b32_e32 v127, v124
	v_mov_b32_e32 v118, v124
	v_mov_b32_e32 v119, v124
	v_mov_b64_e32 v[130:131], v[0:1]
	v_mov_b32_e32 v116, v124
	v_mov_b32_e32 v117, v124
	v_mov_b32_e32 v112, v124
	v_mov_b32_e32 v113, v124
	v_mov_b32_e32 v120, v124
	v_mov_b32_e32 v121, v124
	v_mov_b32_e32 v96, v124
	v_mov_b32_e32 v97, v124
	scratch_store_dword off, v67, off offset:168 ; 4-byte Folded Spill
	scratch_store_dword off, v65, off offset:160 ; 4-byte Folded Spill
	scratch_store_dword off, v66, off offset:164 ; 4-byte Folded Spill
	scratch_store_dword off, v132, off offset:152 ; 4-byte Folded Spill
	scratch_store_dword off, v133, off offset:156 ; 4-byte Folded Spill
	scratch_store_dword off, v10, off offset:104 ; 4-byte Folded Spill
	scratch_store_dword off, v9, off offset:108 ; 4-byte Folded Spill
	scratch_store_dword off, v3, off offset:120 ; 4-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off  ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[0:1], off offset:8 ; 8-byte Folded Spill
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	scratch_store_dwordx2 off, v[80:81], off offset:16 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[96:97], off offset:80 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[122:123], off offset:72 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[98:99], off offset:64 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[138:139], off offset:56 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[166:167], off offset:48 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[158:159], off offset:40 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[154:155], off offset:32 ; 8-byte Folded Spill
	scratch_store_dwordx2 off, v[148:149], off offset:24 ; 8-byte Folded Spill
	scratch_load_dword v0, off, off offset:124 ; 4-byte Folded Reload
	scratch_load_dword v3, off, off offset:112 ; 4-byte Folded Reload
	scratch_load_dword v2, off, off offset:116 ; 4-byte Folded Reload
	scratch_load_dword v1, off, off offset:120 ; 4-byte Folded Reload
	v_mov_b64_e32 v[158:159], v[146:147]
	v_mov_b64_e32 v[146:147], v[110:111]
	v_mov_b64_e32 v[148:149], v[112:113]
	v_mov_b64_e32 v[96:97], v[120:121]
	v_mov_b64_e32 v[98:99], v[118:119]
	v_mov_b64_e32 v[122:123], v[108:109]
	v_mov_b64_e32 v[132:133], v[94:95]
	v_mov_b64_e32 v[128:129], v[124:125]
	v_mov_b64_e32 v[124:125], v[104:105]
	v_mov_b64_e32 v[154:155], v[114:115]
	v_mov_b64_e32 v[138:139], v[130:131]
	v_mov_b64_e32 v[130:131], v[116:117]
	v_ashrrev_i32_e32 v163, 31, v162
	v_ashrrev_i32_e32 v161, 31, v160
	s_waitcnt vmcnt(3)
	v_add_u32_e32 v0, s2, v0
	s_waitcnt vmcnt(2)
	v_add_u32_e32 v4, s2, v3
	scratch_load_dword v3, off, off offset:88 ; 4-byte Folded Reload
	s_waitcnt vmcnt(2)
	v_add_u32_e32 v2, s2, v2
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v56, 0, v3
	scratch_load_dword v3, off, off offset:92 ; 4-byte Folded Reload
	v_add_u32_e32 v1, s2, v1
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v32, 0, v3
	buffer_load_dwordx4 v[8:11], v0, s[24:27], 0 offen
	buffer_load_dwordx4 v[12:15], v1, s[24:27], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[0:3], v2, s[24:27], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[4:7], v4, s[24:27], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[16:19], v32 offset0:32 offset1:40
	ds_read2st64_b64 v[20:23], v56 offset1:8
	scratch_load_dword v88, off, off offset:140 ; 4-byte Folded Reload
	scratch_load_dword v92, off, off offset:128 ; 4-byte Folded Reload
	scratch_load_dword v100, off, off offset:136 ; 4-byte Folded Reload
	ds_read2st64_b64 v[32:35], v32 offset0:48 offset1:56
	ds_read2st64_b64 v[56:59], v56 offset0:16 offset1:24
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x32_fp8_fp8 v[24:27], v[16:17], v[20:21], 0
	s_waitcnt vmcnt(1)
	ds_read2st64_b64 v[84:87], v92 offset1:8
	v_mfma_f32_16x16x32_fp8_fp8 v[28:31], v[18:19], v[20:21], 0
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x32_fp8_fp8 v[36:39], v[32:33], v[20:21], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[40:43], v[34:35], v[20:21], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[44:47], v[16:17], v[22:23], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[48:51], v[18:19], v[22:23], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[52:55], v[32:33], v[22:23], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[20:23], v[34:35], v[22:23], 0
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_fp8_fp8 v[60:63], v[16:17], v[56:57], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[64:67], v[18:19], v[56:57], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[68:71], v[32:33], v[56:57], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[72:75], v[16:17], v[58:59], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[18:19], v[58:59], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[76:79], v[34:35], v[56:57], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[80:83], v[32:33], v[58:59], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[32:35], v[34:35], v[58:59], 0
	ds_read2st64_b64 v[56:59], v88 offset0:32 offset1:40
	ds_read2st64_b64 v[88:91], v88 offset0:48 offset1:56
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_fp8_fp8 v[24:27], v[56:57], v[84:85], v[24:27]
	v_mfma_f32_16x16x32_fp8_fp8 v[28:31], v[58:59], v[84:85], v[28:31]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_fp8_fp8 v[36:39], v[88:89], v[84:85], v[36:39]
	v_mfma_f32_16x16x32_fp8_fp8 v[40:43], v[90:91], v[84:85], v[40:43]
	v_mfma_f32_16x16x32_fp8_fp8 v[44:47], v[56:57], v[86:87], v[44:47]
	v_mfma_f32_16x16x32_fp8_fp8 v[48:51], v[58:59], v[86:87], v[48:51]
	v_mfma_f32_16x16x32_fp8_fp8 v[52:55], v[88:89], v[86:87], v[52:55]
	v_mfma_f32_16x16x32_fp8_fp8 v[20:23], v[90:91], v[86:87], v[20:23]
	ds_read2st64_b64 v[84:87], v92 offset0:16 offset1:24
	scratch_load_dword v92, off, off offset:132 ; 4-byte Folded Reload
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_fp8_fp8 v[60:63], v[56:57], v[84:85], v[60:63]
	v_mfma_f32_16x16x32_fp8_fp8 v[64:67], v[58:59], v[84:85], v[64:67]
	v_mfma_f32_16x16x32_fp8_fp8 v[72:75], v[56:57], v[86:87], v[72:75]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[58:59], v[86:87], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[56:59], v[88:89], v[84:85], v[68:71]
	v_mfma_f32_16x16x32_fp8_fp8 v[68:71], v[90:91], v[84:85], v[76:79]
	v_mfma_f32_16x16x32_fp8_fp8 v[76:79], v[88:89], v[86:87], v[80:83]
	scratch_load_dword v88, off, off offset:144 ; 4-byte Folded Reload
	v_mfma_f32_16x16x32_fp8_fp8 v[32:35], v[90:91], v[86:87], v[32:35]
	s_waitcnt vmcnt(1)
	ds_read2st64_b64 v[84:87], v92 offset1:8
	s_waitcnt vmcnt(0)
	ds_read2st64_b64 v[80:83], v88 offset0:32 offset1:40
	ds_read2st64_b64 v[88:91], v88 offset0:48 offset1:56
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_fp8_fp8 v[24:27], v[80:81], v[84:85], v[24:27]
	v_mfma_f32_16x16x32_fp8_fp8 v[28:31], v[82:83], v[84:85], v[28:31]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_fp8_fp8 v[36:39], v[88:89], v[84:85], v[36:39]
	v_mfma_f32_16x16x32_fp8_fp8 v[40:43], v[90:91], v[84:85], v[40:43]
	v_mfma_f32_16x16x32_fp8_fp8 v[44:47], v[80:81], v[86:87], v[44:47]
	v_mfma_f32_16x16x32_fp8_fp8 v[48:51], v[82:83], v[86:87], v[48:51]
	v_mfma_f32_16x16x32_fp8_fp8 v[52:55], v[88:89], v[86:87], v[52:55]
	v_mfma_f32_16x16x32_fp8_fp8 v[20:23], v[90:91], v[86:87], v[20:23]
	ds_read2st64_b64 v[84:87], v92 offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_fp8_fp8 v[110:113], v[90:91], v[84:85], v[68:71]
	s_nop 2
	scratch_load_dword v68, off, off offset:148 ; 4-byte Folded Reload
	v_mfma_f32_16x16x32_fp8_fp8 v[118:121], v[90:91], v[86:87], v[32:35]
	v_mfma_f32_16x16x32_fp8_fp8 v[106:109], v[88:89], v[84:85], v[56:59]
	s_waitcnt vmcnt(0)
	s_nop 0
	ds_read2st64_b64 v[32:35], v68 offset0:32 offset1:40
	ds_read2st64_b64 v[56:59], v100 offset1:8
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_fp8_fp8 v[92:95], v[32:33], v[56:57], v[24:27]
	s_nop 2
	ds_read2st64_b64 v[24:27], v68 offset0:48 offset1:56
	v_mfma_f32_16x16x32_fp8_fp8 v[60:63], v[80:81], v[84:85], v[60:63]
	v_mfma_f32_16x16x32_fp8_fp8 v[64:67], v[82:83], v[84:85], v[64:67]
	v_mfma_f32_16x16x32_fp8_fp8 v[102:105], v[80:81], v[86:87], v[72:75]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[82:83], v[86:87], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[114:117], v[88:89], v[86:87], v[76:79]
	v_mfma_f32_16x16x32_fp8_fp8 v[84:87], v[34:35], v[56:57], v[28:31]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_fp8_fp8 v[88:91], v[24:25], v[56:57], v[36:39]
	v_mfma_f32_16x16x32_fp8_fp8 v[80:83], v[26:27], v[56:57], v[40:43]
	v_mfma_f32_16x16x32_fp8_fp8 v[76:79], v[32:33], v[58:59], v[44:47]
	v_mfma_f32_16x16x32_fp8_fp8 v[72:75], v[34:35], v[58:59], v[48:51]
	v_mfma_f32_16x16x32_fp8_fp8 v[68:71], v[24:25], v[58:59], v[52:55]
	v_mfma_f32_16x16x32_fp8_fp8 v[56:59], v[26:27], v[58:59], v[20:23]
	s_nop 2
	ds_read2st64_b64 v[20:23], v100 offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_fp8_fp8 v[60:63], v[32:33], v[20:21], v[60:63]
	v_mfma_f32_16x16x32_fp8_fp8 v[48:51], v[34:35], v[20:21], v[64:67]
	v_mfma_f32_16x16x32_fp8_fp8 v[40:43], v[32:33], v[22:23], v[102:105]
	v_mfma_f32_16x16x32_fp8_fp8 v[32:35], v[34:35], v[22:23], v[16:19]
	s_nop 1
	v_lshl_add_u64 v[102:103], v[160:161], 2, s[8:9]
	v_mfma_f32_16x16x32_fp8_fp8 v[64:67], v[24:25], v[20:21], v[106:109]
	v_add_u32_e32 v16, 32, v162
	v_ashrrev_i32_e32 v17, 31, v16
	v_add_u32_e32 v18, 64, v162
	v_mfma_f32_16x16x32_fp8_fp8 v[44:47], v[24:25], v[22:23], v[114:117]
	v_subrev_u32_e32 v24, 64, v160
	v_ashrrev_i32_e32 v25, 31, v24
	v_ashrrev_i32_e32 v19, 31, v18
	v_mfma_f32_16x16x32_fp8_fp8 v[52:55], v[26:27], v[20:21], v[110:113]
	v_add_u32_e32 v20, 0x60, v162
	v_ashrrev_i32_e32 v21, 31, v20
	v_lshl_add_u64 v[16:17], v[16:17], 2, s[10:11]
	v_lshl_add_u64 v[28:29], v[24:25], 2, s[8:9]
	v_lshl_add_u64 v[24:25], v[162:163], 2, s[10:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[36:39], v[26:27], v[22:23], v[118:121]
	v_lshl_add_u64 v[18:19], v[18:19], 2, s[10:11]
	v_lshl_add_u64 v[20:21], v[20:21], 2, s[10:11]
	v_add_u32_e32 v22, 0xffffffa0, v160
	v_mov_b64_e32 v[118:119], v[98:99]
	scratch_load_dwordx2 v[120:121], off, off ; 8-byte Folded Reload
	global_load_dword v100, v[24:25], off
	global_load_dword v98, v[16:17], off
	global_load_dword v166, v[18:19], off
	global_load_dword v164, v[20:21], off
	s_nop 0
	scratch_load_dword v16, off, off offset:108 ; 4-byte Folded Reload
	v_subrev_u32_e32 v26, 32, v160
	v_ashrrev_i32_e32 v23, 31, v22
	v_ashrrev_i32_e32 v27, 31, v26
	v_lshl_add_u64 v[22:23], v[22:23], 2, s[8:9]
	v_lshl_add_u64 v[30:31], v[26:27], 2, s[8:9]
	v_add_u32_e32 v160, s13, v160
	v_add_u32_e32 v162, s12, v162
	s_waitcnt vmcnt(3)
	v_pk_mul_f32 v[76:77], v[76:77], v[98:99] op_sel_hi:[1,0]
	v_pk_mul_f32 v[78:79], v[78:79], v[98:99] op_sel_hi:[1,0]
	v_pk_mul_f32 v[72:73], v[72:73], v[98:99] op_sel_hi:[1,0]
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v104, s2, v16
	scratch_load_dword v16, off, off offset:104 ; 4-byte Folded Reload
	v_pk_mul_f32 v[74:75], v[74:75], v[98:99] op_sel_hi:[1,0]
	v_pk_mul_f32 v[68:69], v[68:69], v[98:99] op_sel_hi:[1,0]
	v_pk_mul_f32 v[70:71], v[70:71], v[98:99] op_sel_hi:[1,0]
	v_pk_mul_f32 v[56:57], v[56:57], v[98:99] op_sel_hi:[1,0]
	v_pk_mul_f32 v[58:59], v[58:59], v[98:99] op_sel_hi:[1,0]
	v_pk_mul_f32 v[60:61], v[60:61], v[166:167] op_sel_hi:[1,0]
	v_pk_mul_f32 v[62:63], v[62:63], v[166:167] op_sel_hi:[1,0]
	v_pk_mul_f32 v[48:49], v[48:49], v[166:167] op_sel_hi:[1,0]
	v_pk_mul_f32 v[50:51], v[50:51], v[166:167] op_sel_hi:[1,0]
	v_pk_mul_f32 v[64:65], v[64:65], v[166:167] op_sel_hi:[1,0]
	v_pk_mul_f32 v[66:67], v[66:67], v[166:167] op_sel_hi:[1,0]
	v_pk_mul_f32 v[52:53], v[52:53], v[166:167] op_sel_hi:[1,0]
	v_pk_mul_f32 v[54:55], v[54:55], v[166:167] op_sel_hi:[1,0]
	v_pk_mul_f32 v[34:35], v[34:35], v[164:165] op_sel_hi:[1,0]
	v_pk_mul_f32 v[40:41], v[40:41], v[164:165] op_sel_hi:[1,0]
	v_pk_mul_f32 v[42:43], v[42:43], v[164:165] op_sel_hi:[1,0]
	v_pk_mul_f32 v[32:33], v[32:33], v[164:165] op_sel_hi:[1,0]
	v_pk_mul_f32 v[44:45], v[44:45], v[164:165] op_sel_hi:[1,0]
	v_pk_mul_f32 v[46:47], v[46:47], v[164:165] op_sel_hi:[1,0]
	v_pk_mul_f32 v[36:37], v[36:37], v[164:165] op_sel_hi:[1,0]
	v_pk_mul_f32 v[38:39], v[38:39], v[164:165] op_sel_hi:[1,0]
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v106, s2, v16
	scratch_load_dword v16, off, off offset:100 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v110, s2, v16
	scratch_load_dword v16, off, off offset:96 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v114, s2, v16
	global_load_dwordx4 v[24:27], v[22:23], off
	s_nop 0
	global_load_dwordx4 v[20:23], v[28:29], off
	global_load_dwordx4 v[16:19], v[30:31], off
	s_nop 0
	global_load_dwordx4 v[28:31], v[102:103], off
	s_nop 0
	buffer_load_dwordx4 v[102:105], v104, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[106:109], v106, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[110:113], v110, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[114:117], v114, s[4:7], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_write2st64_b64 v165, v[8:9], v[12:13] offset1:8
	ds_write2st64_b64 v101, v[10:11], v[14:15] offset1:8
	ds_write2st64_b64 v165, v[0:1], v[4:5] offset0:16 offset1:24
	ds_write2st64_b64 v101, v[2:3], v[6:7] offset0:16 offset1:24
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v165, v[102:103], v[106:107] offset0:32 offset1:40
	ds_write2st64_b64 v101, v[104:105], v[108:109] offset0:32 offset1:40
	scratch_load_dwordx2 v[106:107], off, off offset:8 ; 8-byte Folded Reload
	s_waitcnt vmcnt(1)
	ds_write2st64_b64 v165, v[110:111], v[114:115] offset0:48 offset1:56
	v_mov_b64_e32 v[102:103], v[96:97]
	v_mov_b64_e32 v[110:111], v[146:147]
	v_mov_b64_e32 v[114:115], v[154:155]
	v_mov_b64_e32 v[146:147], v[158:159]
	scratch_load_dwordx2 v[154:155], off, off offset:32 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[96:97], off, off offset:80 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[158:159], off, off offset:40 ; 8-byte Folded Reload
	ds_write2st64_b64 v101, v[112:113], v[116:117] offset0:48 offset1:56
	v_mov_b64_e32 v[108:109], v[122:123]
	v_mov_b64_e32 v[104:105], v[124:125]
	v_mov_b64_e32 v[124:125], v[128:129]
	v_mov_b64_e32 v[128:129], v[138:139]
	v_mov_b64_e32 v[112:113], v[148:149]
	scratch_load_dwordx2 v[122:123], off, off offset:72 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[138:139], off, off offset:56 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[148:149], off, off offset:24 ; 8-byte Folded Reload
	v_pk_mul_f32 v[12:13], v[80:81], v[100:101] op_sel_hi:[1,0]
	scratch_load_dwordx2 v[80:81], off, off offset:16 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[98:99], off, off offset:64 ; 8-byte Folded Reload
	scratch_load_dwordx2 v[166:167], off, off offset:48 ; 8-byte Folded Reload
	v_mov_b64_e32 v[116:117], v[130:131]
	v_pk_mul_f32 v[0:1], v[92:93], v[100:101] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[94:95], v[100:101] op_sel_hi:[1,0]
	v_mov_b64_e32 v[94:95], v[132:133]
	v_pk_mul_f32 v[4:5], v[84:85], v[100:101] op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[86:87], v[100:101] op_sel_hi:[1,0]
	v_pk_mul_f32 v[8:9], v[88:89], v[100:101] op_sel_hi:[1,0]
	v_pk_mul_f32 v[10:11], v[90:91], v[100:101] op_sel_hi:[1,0]
	v_pk_mul_f32 v[14:15], v[82:83], v[100:101] op_sel_hi:[1,0]
	s_addk_i32 s2, 0x80
	v_pk_fma_f32 v[120:121], v[34:35], v[22:23], v[120:121]
	v_pk_fma_f32 v[124:125], v[0:1], v[24:25], v[124:125]
	s_cmp_lg_u32 s3, s2
	v_pk_fma_f32 v[104:105], v[4:5], v[20:21], v[104:105]
	v_pk_fma_f32 v[108:109], v[6:7], v[22:23], v[108:109]
	v_pk_fma_f32 v[94:95], v[8:9], v[16:17], v[94:95]
	v_pk_fma_f32 v[156:157], v[78:79], v[26:27], v[156:157]
	v_pk_fma_f32 v[150:151], v[74:75], v[22:23], v[150:151]
	v_pk_fma_f32 v[144:145], v[68:69], v[16:17], v[144:145]
	v_pk_fma_f32 v[146:147], v[70:71], v[18:19], v[146:147]
	v_pk_fma_f32 v[142:143], v[58:59], v[30:31], v[142:143]
	v_pk_fma_f32 v[136:137], v[60:61], v[24:25], v[136:137]
	v_pk_fma_f32 v[114:115], v[62:63], v[26:27], v[114:115]
	v_pk_fma_f32 v[134:135], v[50:51], v[22:23], v[134:135]
	v_pk_fma_f32 v[152:153], v[64:65], v[16:17], v[152:153]
	v_pk_fma_f32 v[110:111], v[66:67], v[18:19], v[110:111]
	v_pk_fma_f32 v[140:141], v[52:53], v[28:29], v[140:141]
	v_pk_fma_f32 v[126:127], v[54:55], v[30:31], v[126:127]
	v_pk_fma_f32 v[118:119], v[40:41], v[24:25], v[118:119]
	v_pk_fma_f32 v[130:131], v[42:43], v[26:27], v[128:129]
	v_pk_fma_f32 v[116:117], v[32:33], v[20:21], v[116:117]
	scratch_store_dwordx2 off, v[120:121], off ; 8-byte Folded Spill
	v_pk_fma_f32 v[112:113], v[46:47], v[18:19], v[112:113]
	v_pk_fma_f32 v[120:121], v[36:37], v[28:29], v[102:103]
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[106:107], v[44:45], v[16:17], v[106:107]
	scratch_store_dwordx2 off, v[106:107], off offset:8 ; 8-byte Folded Spill
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[154:155], v[76:77], v[24:25], v[154:155]
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[96:97], v[38:39], v[30:31], v[96:97]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[158:159], v[12:13], v[28:29], v[158:159]
	s_waitcnt vmcnt(7)
	v_pk_fma_f32 v[122:123], v[48:49], v[20:21], v[122:123]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[138:139], v[56:57], v[28:29], v[138:139]
	s_waitcnt vmcnt(5)
	v_pk_fma_f32 v[148:149], v[72:73], v[20:21], v[148:149]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[80:81], v[2:3], v[26:27], v[80:81]
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[98:99], v[10:11], v[18:19], v[98:99]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[166:167], v[14:15], v[30:31], v[166:167]
	s_cbranch_scc1 .LBB0_2
; %bb.3:                                ; %Flow
	scratch_load_dword v132, off, off offset:152 ; 4-byte Folded Reload
	scratch_load_dword v133, off, off offset:156 ; 4-byte Folded Reload
	scratch_load_dword v65, off, off offset:160 ; 4-byte Folded Reload
	scratch_load_dword v66, off, off offset:164 ; 4-byte Folded Reload
	scratch_load_dword v67, off, off offset:168 ; 4-byte Folded Reload
	s_waitcnt vmcnt(2)
	v_lshrrev_b32_e32 v164, 3, v65
.LBB0_4:                                ; %Flow563
	v_cndmask_b32_e64 v0, 0, 1, s[0:1]
	scratch_store_dwordx2 off, v[80:81], off offset:16 ; 8-byte Folded Spill
	v_mov_b32_e32 v80, 0
	v_cmp_ne_u32_e64 s[2:3], 1, v0
	s_andn2_b64 vcc, exec, s[0:1]
	v_mov_b32_e32 v60, 0
	v_mov_b32_e32 v61, 0
	v_mov_b32_e32 v62, 0
	v_mov_b32_e32 v63, 0
	v_mov_b32_e32 v56, 0
	v_mov_b32_e32 v57, 0
	v_mov_b32_e32 v58, 0
	v_mov_b32_e32 v59, 0
	v_mov_b32_e32 v52, 0
	v_mov_b32_e32 v53, 0
	v_mov_b32_e32 v54, 0
	v_mov_b32_e32 v55, 0
	v_mov_b32_e32 v48, 0
	v_mov_b32_e32 v49, 0
	v_mov_b32_e32 v50, 0
	v_mov_b32_e32 v51, 0
	v_mov_b32_e32 v44, 0
	v_mov_b32_e32 v45, 0
	v_mov_b32_e32 v46, 0
	v_mov_b32_e32 v47, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v41, 0
	v_mov_b32_e32 v42, 0
	v_mov_b32_e32 v43, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v37, 0
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v35, 0
	v_mov_b32_e32 v28, 0
	v_mov_b32_e32 v29, 0
	v_mov_b32_e32 v30, 0
	v_mov_b32_e32 v31, 0
	v_mov_b32_e32 v24, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v26, 0
	v_mov_b32_e32 v27, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v22, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_vccnz .LBB0_6
; %bb.5:
	v_mul_u32_u24_e32 v0, 0x88, v133
	s_waitcnt vmcnt(1)
	v_and_b32_e32 v1, 24, v67
	v_xor_b32_e32 v8, v0, v1
	s_movk_i32 s4, 0x800
	v_and_or_b32 v12, v66, s4, v8
	v_lshl_or_b32 v24, v65, 4, v8
	v_add_u32_e32 v29, 0, v12
	v_add_u32_e32 v30, 0, v24
	v_xad_u32 v28, v12, 32, 0
	ds_read2st64_b64 v[0:3], v29 offset0:32 offset1:40
	ds_read2st64_b64 v[4:7], v28 offset0:32 offset1:40
	ds_read2st64_b64 v[8:11], v30 offset1:8
	v_xad_u32 v31, v12, 64, 0
	v_xad_u32 v81, v24, 32, 0
	v_xor_b32_e32 v20, 0x60, v12
	ds_read2st64_b64 v[64:67], v31 offset0:32 offset1:40
	ds_read2st64_b64 v[12:15], v81 offset1:8
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[0:1], v[8:9], 0
	v_add_u32_e32 v32, 0, v20
	v_mov_b64_e32 v[160:161], v[94:95]
	v_xad_u32 v94, v24, 64, 0
	ds_read2st64_b64 v[20:23], v94 offset1:8
	ds_read2st64_b64 v[68:71], v32 offset0:32 offset1:40
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[4:5], v[12:13], v[16:19]
	v_xor_b32_e32 v24, 0x60, v24
	v_add_u32_e32 v95, 0, v24
	ds_read2st64_b64 v[24:27], v95 offset1:8
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[64:65], v[20:21], v[16:19]
	ds_read2st64_b64 v[72:75], v29 offset0:48 offset1:56
	ds_read2st64_b64 v[76:79], v28 offset0:48 offset1:56
	ds_read2st64_b64 v[82:85], v31 offset0:48 offset1:56
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x32_fp8_fp8 v[60:63], v[68:69], v[24:25], v[16:19]
	ds_read2st64_b64 v[86:89], v32 offset0:48 offset1:56
	ds_read2st64_b64 v[90:93], v30 offset0:16 offset1:24
	v_mov_b64_e32 v[128:129], v[104:105]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[2:3], v[8:9], 0
	ds_read2st64_b64 v[102:105], v94 offset0:16 offset1:24
	v_mov_b64_e32 v[162:163], v[124:125]
	v_mov_b64_e32 v[124:125], v[108:109]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[6:7], v[12:13], v[16:19]
	ds_read2st64_b64 v[106:109], v95 offset0:16 offset1:24
	v_mov_b64_e32 v[94:95], v[160:161]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[66:67], v[20:21], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[56:59], v[70:71], v[24:25], v[16:19]
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[72:73], v[8:9], 0
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[76:77], v[12:13], v[16:19]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[82:83], v[20:21], v[16:19]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x32_fp8_fp8 v[52:55], v[86:87], v[24:25], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[74:75], v[8:9], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[78:79], v[12:13], v[16:19]
	v_mov_b64_e32 v[12:13], v[98:99]
	ds_read2st64_b64 v[98:101], v81 offset0:16 offset1:24
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[84:85], v[20:21], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[48:51], v[88:89], v[24:25], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[0:1], v[10:11], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[4:5], v[14:15], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[64:65], v[22:23], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[44:47], v[68:69], v[26:27], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[2:3], v[10:11], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[6:7], v[14:15], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[66:67], v[22:23], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[40:43], v[70:71], v[26:27], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[72:73], v[10:11], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[74:75], v[10:11], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[78:79], v[14:15], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[84:85], v[22:23], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[32:35], v[88:89], v[26:27], v[8:11]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[0:1], v[90:91], 0
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[4:5], v[98:99], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[64:65], v[102:103], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[28:31], v[68:69], v[106:107], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[2:3], v[90:91], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[76:77], v[14:15], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[6:7], v[98:99], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[82:83], v[22:23], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[66:67], v[102:103], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[36:39], v[86:87], v[26:27], v[16:19]
	v_mfma_f32_16x16x32_fp8_fp8 v[24:27], v[70:71], v[106:107], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[72:73], v[90:91], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[76:77], v[98:99], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[82:83], v[102:103], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[20:23], v[86:87], v[106:107], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[74:75], v[90:91], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[78:79], v[98:99], v[8:11]
	v_mov_b64_e32 v[98:99], v[12:13]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[84:85], v[102:103], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[16:19], v[88:89], v[106:107], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[0:1], v[92:93], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[2:3], v[92:93], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[4:5], v[100:101], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[6:7], v[100:101], v[0:3]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[64:65], v[104:105], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[66:67], v[104:105], v[0:3]
	v_mfma_f32_16x16x32_fp8_fp8 v[12:15], v[68:69], v[108:109], v[8:11]
	v_mfma_f32_16x16x32_fp8_fp8 v[8:11], v[70:71], v[108:109], v[0:3]
	v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[72:73], v[92:93], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[76:77], v[100:101], v[0:3]
	v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[82:83], v[104:105], v[0:3]
	v_mfma_f32_16x16x32_fp8_fp8 v[4:7], v[86:87], v[108:109], v[0:3]
	v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[74:75], v[92:93], 0
	v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[78:79], v[100:101], v[0:3]
	v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[84:85], v[104:105], v[0:3]
	v_mov_b64_e32 v[104:105], v[128:129]
	v_mfma_f32_16x16x32_fp8_fp8 v[0:3], v[88:89], v[108:109], v[0:3]
	v_mov_b64_e32 v[108:109], v[124:125]
	v_mov_b64_e32 v[124:125], v[162:163]
.LBB0_6:
	s_max_i32 s4, s17, 0
	v_or_b32_e32 v81, v164, v133
	s_mul_i32 s5, s4, s12
	s_and_b64 vcc, exec, s[2:3]
	v_or_b32_e32 v65, s15, v81
	s_cbranch_vccz .LBB0_20
; %bb.7:
	v_mov_b32_e32 v84, 0
	s_and_b64 vcc, exec, s[2:3]
	v_mov_b32_e32 v86, 0
	s_cbranch_vccz .LBB0_21
.LBB0_8:
	s_and_b64 vcc, exec, s[2:3]
	s_cbranch_vccz .LBB0_22
.LBB0_9:
	v_mov_b32_e32 v64, 0
	s_and_b64 vcc, exec, s[2:3]
	v_mov_b32_e32 v82, 0
	s_cbranch_vccnz .LBB0_11
.LBB0_10:
	v_or_b32_e32 v65, 0x60, v65
	s_waitcnt vmcnt(2)
	v_add_u32_e32 v66, s5, v65
	s_waitcnt vmcnt(1)
	v_ashrrev_i32_e32 v67, 31, v66
	v_lshl_add_u64 v[66:67], v[66:67], 2, s[10:11]
	global_load_dword v82, v[66:67], off
.LBB0_11:
	s_mul_i32 s4, s4, s13
	s_and_b64 vcc, exec, s[2:3]
	v_mov_b32_e32 v65, 0
	s_waitcnt vmcnt(2)
	v_mov_b32_e32 v66, 0
	s_waitcnt vmcnt(1)
	v_mov_b32_e32 v67, 0
	s_cbranch_vccnz .LBB0_13
; %bb.12:
	v_or_b32_e32 v64, s16, v132
	v_add_u32_e32 v64, s4, v64
	v_ashrrev_i32_e32 v65, 31, v64
	v_lshl_add_u64 v[64:65], v[64:65], 2, s[8:9]
	global_load_dwordx4 v[64:67], v[64:65], off
.LBB0_13:
	v_or_b32_e32 v83, 32, v132
	v_mov_b32_e32 v68, 0
	s_and_b64 vcc, exec, s[2:3]
	v_mov_b32_e32 v72, 0
	v_mov_b32_e32 v73, 0
	v_mov_b32_e32 v74, 0
	v_mov_b32_e32 v75, 0
	s_cbranch_vccnz .LBB0_15
; %bb.14:
	v_or_b32_e32 v69, s16, v83
	v_add_u32_e32 v70, s4, v69
	v_ashrrev_i32_e32 v71, 31, v70
	v_lshl_add_u64 v[70:71], v[70:71], 2, s[8:9]
	global_load_dwordx4 v[72:75], v[70:71], off
.LBB0_15:
	v_or_b32_e32 v85, 64, v132
	s_and_b64 vcc, exec, s[2:3]
	v_mov_b32_e32 v69, 0
	v_mov_b32_e32 v70, 0
	v_mov_b32_e32 v71, 0
	s_cbranch_vccnz .LBB0_17
; %bb.16:
	v_or_b32_e32 v68, s16, v85
	v_add_u32_e32 v68, s4, v68
	v_ashrrev_i32_e32 v69, 31, v68
	v_lshl_add_u64 v[68:69], v[68:69], 2, s[8:9]
	global_load_dwordx4 v[68:71], v[68:69], off
.LBB0_17:
	v_or_b32_e32 v88, 0x60, v132
	v_mov_b32_e32 v76, 0
	s_and_b64 vcc, exec, s[2:3]
	v_mov_b32_e32 v77, 0
	v_mov_b32_e32 v78, 0
	v_mov_b32_e32 v79, 0
	s_cbranch_vccnz .LBB0_19
; %bb.18:
	v_or_b32_e32 v76, s16, v88
	v_add_u32_e32 v76, s4, v76
	v_ashrrev_i32_e32 v77, 31, v76
	v_lshl_add_u64 v[76:77], v[76:77], 2, s[8:9]
	global_load_dwordx4 v[76:79], v[76:77], off
.LBB0_19:
	s_nop 0
	scratch_load_dwordx2 v[164:165], off, off offset:16 ; 8-byte Folded Reload
	s_mul_i32 s2, s13, s15
	v_mul_lo_u32 v89, s13, v81
	s_lshl_b32 s3, s13, 5
	v_add_u32_e32 v90, s3, v89
	s_add_i32 s2, s2, s16
	v_add_u32_e32 v91, s3, v90
	v_or_b32_e32 v85, s2, v85
	v_add_u32_e32 v81, s3, v91
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[24:25], v[24:25], v[84:85] op_sel_hi:[1,0]
	v_pk_mul_f32 v[60:61], v[60:61], v[80:81] op_sel_hi:[1,0]
	v_pk_fma_f32 v[24:25], v[24:25], v[72:73], v[122:123]
	v_pk_fma_f32 v[60:61], v[60:61], v[64:65], v[124:125]
	v_cndmask_b32_e64 v25, v123, v25, s[0:1]
	v_cndmask_b32_e64 v24, v122, v24, s[0:1]
	scratch_load_dwordx2 v[122:123], off, off ; 8-byte Folded Reload
	v_cndmask_b32_e64 v61, v125, v61, s[0:1]
	v_cndmask_b32_e64 v60, v124, v60, s[0:1]
	scratch_load_dwordx2 v[124:125], off, off offset:8 ; 8-byte Folded Reload
	v_pk_mul_f32 v[62:63], v[62:63], v[80:81] op_sel_hi:[1,0]
	v_or_b32_e32 v92, s2, v132
	v_pk_mul_f32 v[58:59], v[58:59], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[56:57], v[56:57], v[80:81] op_sel_hi:[1,0]
	v_or_b32_e32 v87, s2, v83
	v_or_b32_e32 v83, s2, v88
	s_and_b32 s21, s21, 0xffff
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	v_add_lshl_u32 v88, v92, v89, 2
	v_pk_fma_f32 v[56:57], v[56:57], v[72:73], v[104:105]
	v_pk_fma_f32 v[58:59], v[58:59], v[74:75], v[108:109]
	v_pk_mul_f32 v[54:55], v[54:55], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[52:53], v[52:53], v[80:81] op_sel_hi:[1,0]
	v_cndmask_b32_e64 v59, v109, v59, s[0:1]
	v_cndmask_b32_e64 v58, v108, v58, s[0:1]
	v_cndmask_b32_e64 v57, v105, v57, s[0:1]
	v_cndmask_b32_e64 v56, v104, v56, s[0:1]
	v_pk_fma_f32 v[52:53], v[52:53], v[68:69], v[94:95]
	v_pk_fma_f32 v[54:55], v[54:55], v[70:71], v[98:99]
	v_pk_mul_f32 v[50:51], v[50:51], v[80:81] op_sel_hi:[1,0]
	v_pk_mul_f32 v[48:49], v[48:49], v[80:81] op_sel_hi:[1,0]
	v_cndmask_b32_e64 v55, v99, v55, s[0:1]
	v_cndmask_b32_e64 v54, v98, v54, s[0:1]
	v_cndmask_b32_e64 v53, v95, v53, s[0:1]
	v_cndmask_b32_e64 v52, v94, v52, s[0:1]
	v_pk_fma_f32 v[48:49], v[48:49], v[76:77], v[158:159]
	v_pk_fma_f32 v[50:51], v[50:51], v[78:79], v[166:167]
	v_pk_mul_f32 v[46:47], v[46:47], v[86:87] op_sel_hi:[1,0]
	v_pk_mul_f32 v[44:45], v[44:45], v[86:87] op_sel_hi:[1,0]
	v_cndmask_b32_e64 v51, v167, v51, s[0:1]
	v_cndmask_b32_e64 v50, v166, v50, s[0:1]
	v_cndmask_b32_e64 v49, v159, v49, s[0:1]
	v_cndmask_b32_e64 v48, v158, v48, s[0:1]
	v_pk_fma_f32 v[44:45], v[44:45], v[64:65], v[154:155]
	v_pk_fma_f32 v[46:47], v[46:47], v[66:67], v[156:157]
	v_pk_mul_f32 v[42:43], v[42:43], v[86:87] op_sel_hi:[1,0]
	v_pk_mul_f32 v[40:41], v[40:41], v[86:87] op_sel_hi:[1,0]
	v_cndmask_b32_e64 v47, v157, v47, s[0:1]
	v_cndmask_b32_e64 v46, v156, v46, s[0:1]
	v_cndmask_b32_e64 v45, v155, v45, s[0:1]
	v_cndmask_b32_e64 v44, v154, v44, s[0:1]
	v_pk_fma_f32 v[40:41], v[40:41], v[72:73], v[148:149]
	v_pk_fma_f32 v[42:43], v[42:43], v[74:75], v[150:151]
	v_pk_mul_f32 v[38:39], v[38:39], v[86:87] op_sel_hi:[1,0]
	v_pk_mul_f32 v[36:37], v[36:37], v[86:87] op_sel_hi:[1,0]
	v_cndmask_b32_e64 v43, v151, v43, s[0:1]
	v_cndmask_b32_e64 v42, v150, v42, s[0:1]
	v_cndmask_b32_e64 v41, v149, v41, s[0:1]
	v_cndmask_b32_e64 v40, v148, v40, s[0:1]
	v_pk_fma_f32 v[36:37], v[36:37], v[68:69], v[144:145]
	v_pk_fma_f32 v[38:39], v[38:39], v[70:71], v[146:147]
	v_pk_mul_f32 v[34:35], v[34:35], v[86:87] op_sel_hi:[1,0]
	v_pk_mul_f32 v[32:33], v[32:33], v[86:87] op_sel_hi:[1,0]
	v_cndmask_b32_e64 v39, v147, v39, s[0:1]
	v_cndmask_b32_e64 v38, v146, v38, s[0:1]
	v_cndmask_b32_e64 v37, v145, v37, s[0:1]
	v_cndmask_b32_e64 v36, v144, v36, s[0:1]
	v_pk_fma_f32 v[32:33], v[32:33], v[76:77], v[138:139]
	v_pk_fma_f32 v[34:35], v[34:35], v[78:79], v[142:143]
	v_pk_mul_f32 v[30:31], v[30:31], v[84:85] op_sel_hi:[1,0]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[62:63], v[62:63], v[66:67], v[164:165]
	v_pk_mul_f32 v[28:29], v[28:29], v[84:85] op_sel_hi:[1,0]
	v_cndmask_b32_e64 v63, v165, v63, s[0:1]
	v_cndmask_b32_e64 v62, v164, v62, s[0:1]
	buffer_store_dwordx4 v[60:63], v88, s[20:23], 0 offen
	v_cndmask_b32_e64 v35, v143, v35, s[0:1]
	v_cndmask_b32_e64 v34, v142, v34, s[0:1]
	v_add_lshl_u32 v60, v87, v89, 2
	buffer_store_dwordx4 v[56:59], v60, s[20:23], 0 offen
	v_cndmask_b32_e64 v33, v139, v33, s[0:1]
	v_cndmask_b32_e64 v32, v138, v32, s[0:1]
	v_add_lshl_u32 v56, v85, v89, 2
	buffer_store_dwordx4 v[52:55], v56, s[20:23], 0 offen
	v_pk_fma_f32 v[28:29], v[28:29], v[64:65], v[136:137]
	v_pk_fma_f32 v[30:31], v[30:31], v[66:67], v[114:115]
	v_add_lshl_u32 v52, v83, v89, 2
	buffer_store_dwordx4 v[48:51], v52, s[20:23], 0 offen
	v_pk_mul_f32 v[26:27], v[26:27], v[84:85] op_sel_hi:[1,0]
	v_cndmask_b32_e64 v31, v115, v31, s[0:1]
	v_add_lshl_u32 v48, v92, v90, 2
	buffer_store_dwordx4 v[44:47], v48, s[20:23], 0 offen
	v_cndmask_b32_e64 v30, v114, v30, s[0:1]
	v_cndmask_b32_e64 v29, v137, v29, s[0:1]
	v_add_lshl_u32 v44, v87, v90, 2
	buffer_store_dwordx4 v[40:43], v44, s[20:23], 0 offen
	v_cndmask_b32_e64 v28, v136, v28, s[0:1]
	v_pk_fma_f32 v[26:27], v[26:27], v[74:75], v[134:135]
	v_add_lshl_u32 v40, v85, v90, 2
	buffer_store_dwordx4 v[36:39], v40, s[20:23], 0 offen
	v_pk_mul_f32 v[22:23], v[22:23], v[84:85] op_sel_hi:[1,0]
	v_pk_mul_f32 v[20:21], v[20:21], v[84:85] op_sel_hi:[1,0]
	v_add_lshl_u32 v36, v83, v90, 2
	buffer_store_dwordx4 v[32:35], v36, s[20:23], 0 offen
	v_cndmask_b32_e64 v27, v135, v27, s[0:1]
	v_cndmask_b32_e64 v26, v134, v26, s[0:1]
	v_add_lshl_u32 v32, v92, v91, 2
	buffer_store_dwordx4 v[28:31], v32, s[20:23], 0 offen
	v_pk_fma_f32 v[20:21], v[20:21], v[68:69], v[152:153]
	v_pk_fma_f32 v[22:23], v[22:23], v[70:71], v[110:111]
	v_add_lshl_u32 v28, v87, v91, 2
	v_pk_mul_f32 v[18:19], v[18:19], v[84:85] op_sel_hi:[1,0]
	v_pk_mul_f32 v[16:17], v[16:17], v[84:85] op_sel_hi:[1,0]
	buffer_store_dwordx4 v[24:27], v28, s[20:23], 0 offen
	v_cndmask_b32_e64 v23, v111, v23, s[0:1]
	v_cndmask_b32_e64 v22, v110, v22, s[0:1]
	v_cndmask_b32_e64 v21, v153, v21, s[0:1]
	v_cndmask_b32_e64 v20, v152, v20, s[0:1]
	v_add_lshl_u32 v24, v85, v91, 2
	v_pk_fma_f32 v[16:17], v[16:17], v[76:77], v[140:141]
	v_pk_fma_f32 v[18:19], v[18:19], v[78:79], v[126:127]
	v_pk_mul_f32 v[14:15], v[14:15], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[12:13], v[12:13], v[82:83] op_sel_hi:[1,0]
	buffer_store_dwordx4 v[20:23], v24, s[20:23], 0 offen
	v_cndmask_b32_e64 v19, v127, v19, s[0:1]
	v_cndmask_b32_e64 v18, v126, v18, s[0:1]
	v_cndmask_b32_e64 v17, v141, v17, s[0:1]
	v_cndmask_b32_e64 v16, v140, v16, s[0:1]
	v_add_lshl_u32 v20, v83, v91, 2
	v_pk_fma_f32 v[12:13], v[12:13], v[64:65], v[118:119]
	v_pk_fma_f32 v[14:15], v[14:15], v[66:67], v[130:131]
	v_pk_mul_f32 v[10:11], v[10:11], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[8:9], v[8:9], v[82:83] op_sel_hi:[1,0]
	buffer_store_dwordx4 v[16:19], v20, s[20:23], 0 offen
	v_cndmask_b32_e64 v15, v131, v15, s[0:1]
	v_cndmask_b32_e64 v14, v130, v14, s[0:1]
	v_cndmask_b32_e64 v13, v119, v13, s[0:1]
	v_cndmask_b32_e64 v12, v118, v12, s[0:1]
	v_add_lshl_u32 v16, v92, v81, 2
	v_pk_fma_f32 v[8:9], v[8:9], v[72:73], v[116:117]
	s_waitcnt vmcnt(13)
	v_pk_fma_f32 v[10:11], v[10:11], v[74:75], v[122:123]
	v_pk_mul_f32 v[6:7], v[6:7], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[4:5], v[4:5], v[82:83] op_sel_hi:[1,0]
	buffer_store_dwordx4 v[12:15], v16, s[20:23], 0 offen
	v_cndmask_b32_e64 v11, v123, v11, s[0:1]
	v_cndmask_b32_e64 v10, v122, v10, s[0:1]
	v_cndmask_b32_e64 v9, v117, v9, s[0:1]
	v_cndmask_b32_e64 v8, v116, v8, s[0:1]
	v_add_lshl_u32 v12, v87, v81, 2
	s_waitcnt vmcnt(13)
	v_pk_fma_f32 v[4:5], v[4:5], v[68:69], v[124:125]
	v_pk_fma_f32 v[6:7], v[6:7], v[70:71], v[112:113]
	v_pk_mul_f32 v[2:3], v[2:3], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], v[82:83] op_sel_hi:[1,0]
	buffer_store_dwordx4 v[8:11], v12, s[20:23], 0 offen
	v_cndmask_b32_e64 v7, v113, v7, s[0:1]
	v_cndmask_b32_e64 v6, v112, v6, s[0:1]
	v_cndmask_b32_e64 v5, v125, v5, s[0:1]
	v_cndmask_b32_e64 v4, v124, v4, s[0:1]
	v_add_lshl_u32 v8, v85, v81, 2
	v_pk_fma_f32 v[0:1], v[0:1], v[76:77], v[120:121]
	v_pk_fma_f32 v[2:3], v[2:3], v[78:79], v[96:97]
	buffer_store_dwordx4 v[4:7], v8, s[20:23], 0 offen
	v_cndmask_b32_e64 v3, v97, v3, s[0:1]
	v_cndmask_b32_e64 v2, v96, v2, s[0:1]
	v_cndmask_b32_e64 v1, v121, v1, s[0:1]
	v_cndmask_b32_e64 v0, v120, v0, s[0:1]
	v_add_lshl_u32 v4, v83, v81, 2
	buffer_store_dwordx4 v[0:3], v4, s[20:23], 0 offen
	s_endpgm
.LBB0_20:
	s_waitcnt vmcnt(2)
	v_add_u32_e32 v66, s5, v65
	s_waitcnt vmcnt(1)
	v_ashrrev_i32_e32 v67, 31, v66
	v_lshl_add_u64 v[66:67], v[66:67], 2, s[10:11]
	global_load_dword v80, v[66:67], off
	v_mov_b32_e32 v84, 0
	s_and_b64 vcc, exec, s[2:3]
	v_mov_b32_e32 v86, 0
	s_cbranch_vccnz .LBB0_8
.LBB0_21:
	v_or3_b32 v64, v81, s15, 32
	s_waitcnt vmcnt(2)
	v_add_u32_e32 v66, s5, v64
	s_waitcnt vmcnt(1)
	v_ashrrev_i32_e32 v67, 31, v66
	v_lshl_add_u64 v[66:67], v[66:67], 2, s[10:11]
	global_load_dword v86, v[66:67], off
	s_and_b64 vcc, exec, s[2:3]
	s_cbranch_vccnz .LBB0_9
.LBB0_22:
	v_or3_b32 v64, v81, s15, 64
	s_waitcnt vmcnt(2)
	v_add_u32_e32 v66, s5, v64
	s_waitcnt vmcnt(1)
	v_ashrrev_i32_e32 v67, 31, v66
	v_lshl_add_u64 v[66:67], v[66:67], 2, s[10:11]
	global_load_dword v84, v[66:67], off
	v_mov_b32_e32 v64, 0
	s_and_b64 vcc, exec, s[2:3]
	v_mov_b32_e32 v82, 0
	s_cbranch_vccz .LBB0_10
	s_branch .LBB0_11
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel scaled_gemm
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 176
		.amdhsa_kernarg_size 72
		.amdhsa_user_sgpr_count 15
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 13
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 168
		.amdhsa_next_free_sgpr 96
		.amdhsa_accum_offset 168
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
	.size	scaled_gemm, .Lfunc_end0-scaled_gemm
                                        ; -- End function
	.set scaled_gemm.num_vgpr, 168
	.set scaled_gemm.num_agpr, 0
	.set scaled_gemm.numbered_sgpr, 28
	.set scaled_gemm.num_named_barrier, 0
	.set scaled_gemm.private_seg_size, 176
	.set scaled_gemm.uses_vcc, 1
	.set scaled_gemm.uses_flat_scratch, 0
	.set scaled_gemm.has_dyn_sized_stack, 0
	.set scaled_gemm.has_recursion, 0
	.set scaled_gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 6924
; TotalNumSgprs: 34
; NumVgprs: 168
; NumAgprs: 0
; TotalNumVgprs: 168
; ScratchSize: 176
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 20
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 168
; AccumOffset: 168
; Occupancy: 3
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 15
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 41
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
      - .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         32
        .size:           8
        .value_kind:     global_buffer
      - .offset:         40
        .size:           4
        .value_kind:     by_value
      - .offset:         44
        .size:           4
        .value_kind:     by_value
      - .offset:         48
        .size:           4
        .value_kind:     by_value
      - .address_space:  global
        .offset:         56
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         64
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 72
    .max_flat_workgroup_size: 256
    .name:           scaled_gemm
    .private_segment_fixed_size: 176
    .sgpr_count:     34
    .sgpr_spill_count: 0
    .symbol:         scaled_gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     168
    .vgpr_spill_count: 53
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
