	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	scaled_gemm                     ; -- Begin function scaled_gemm
	.p2align	8
	.type	scaled_gemm,@function
scaled_gemm:                            ; @scaled_gemm
; %bb.5:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx2 s[12:13], s[0:1], 0x28
	s_load_dword s14, s[0:1], 0x30
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.6:
.LBB0_0:
	s_mov_b64 s[24:25], s[2:3]
	s_lshl_b32 s2, s15, 7
	s_lshl_b32 s3, s16, 7
	v_mov_b32_e32 v5, 0
	v_and_b32_e32 v1, 32, v0
	s_mov_b64 s[20:21], s[10:11]
	s_cmp_lt_i32 s14, 64
	v_mov_b32_e32 v4, v5
	v_mov_b32_e32 v3, v5
	v_mov_b32_e32 v2, v5
	v_mov_b32_e32 v21, v5
	v_mov_b32_e32 v20, v5
	v_mov_b32_e32 v19, v5
	v_mov_b32_e32 v18, v5
	v_mov_b32_e32 v25, v5
	v_mov_b32_e32 v24, v5
	v_mov_b32_e32 v23, v5
	v_mov_b32_e32 v22, v5
	v_mov_b32_e32 v29, v5
	v_mov_b32_e32 v28, v5
	v_mov_b32_e32 v27, v5
	v_mov_b32_e32 v26, v5
	v_mov_b32_e32 v33, v5
	v_mov_b32_e32 v32, v5
	v_mov_b32_e32 v31, v5
	v_mov_b32_e32 v30, v5
	v_mov_b32_e32 v37, v5
	v_mov_b32_e32 v36, v5
	v_mov_b32_e32 v35, v5
	v_mov_b32_e32 v34, v5
	v_mov_b32_e32 v41, v5
	v_mov_b32_e32 v40, v5
	v_mov_b32_e32 v39, v5
	v_mov_b32_e32 v38, v5
	v_mov_b32_e32 v161, v5
	v_mov_b32_e32 v160, v5
	v_mov_b32_e32 v159, v5
	v_mov_b32_e32 v158, v5
	v_mov_b32_e32 v165, v5
	v_mov_b32_e32 v164, v5
	v_mov_b32_e32 v163, v5
	v_mov_b32_e32 v162, v5
	v_mov_b32_e32 v169, v5
	v_mov_b32_e32 v168, v5
	v_mov_b32_e32 v167, v5
	v_mov_b32_e32 v166, v5
	v_mov_b32_e32 v45, v5
	v_mov_b32_e32 v44, v5
	v_mov_b32_e32 v43, v5
	v_mov_b32_e32 v42, v5
	v_mov_b32_e32 v49, v5
	v_mov_b32_e32 v48, v5
	v_mov_b32_e32 v47, v5
	v_mov_b32_e32 v46, v5
	v_mov_b32_e32 v53, v5
	v_mov_b32_e32 v52, v5
	v_mov_b32_e32 v51, v5
	v_mov_b32_e32 v50, v5
	v_mov_b32_e32 v57, v5
	v_mov_b32_e32 v56, v5
	v_mov_b32_e32 v55, v5
	v_mov_b32_e32 v54, v5
	v_mov_b32_e32 v61, v5
	v_mov_b32_e32 v60, v5
	v_mov_b32_e32 v59, v5
	v_mov_b32_e32 v58, v5
	v_mov_b32_e32 v65, v5
	v_mov_b32_e32 v64, v5
	v_mov_b32_e32 v63, v5
	v_mov_b32_e32 v62, v5
	v_mov_b32_e32 v69, v5
	v_mov_b32_e32 v68, v5
	v_mov_b32_e32 v67, v5
	v_mov_b32_e32 v66, v5
	v_mov_b32_e32 v73, v5
	v_mov_b32_e32 v72, v5
	v_mov_b32_e32 v71, v5
	v_mov_b32_e32 v70, v5
	v_mov_b32_e32 v77, v5
	v_mov_b32_e32 v76, v5
	v_mov_b32_e32 v75, v5
	v_mov_b32_e32 v74, v5
	v_mov_b32_e32 v81, v5
	v_mov_b32_e32 v80, v5
	v_mov_b32_e32 v79, v5
	v_mov_b32_e32 v78, v5
	v_mov_b32_e32 v85, v5
	v_mov_b32_e32 v84, v5
	v_mov_b32_e32 v83, v5
	v_mov_b32_e32 v82, v5
	v_mov_b32_e32 v89, v5
	v_mov_b32_e32 v88, v5
	v_mov_b32_e32 v87, v5
	v_mov_b32_e32 v86, v5
	v_mov_b32_e32 v93, v5
	v_mov_b32_e32 v92, v5
	v_mov_b32_e32 v91, v5
	v_mov_b32_e32 v90, v5
	v_mov_b32_e32 v101, v5
	v_mov_b32_e32 v100, v5
	v_mov_b32_e32 v99, v5
	v_mov_b32_e32 v98, v5
	v_mov_b32_e32 v105, v5
	v_mov_b32_e32 v104, v5
	v_mov_b32_e32 v103, v5
	v_mov_b32_e32 v102, v5
	v_mov_b32_e32 v109, v5
	v_mov_b32_e32 v108, v5
	v_mov_b32_e32 v107, v5
	v_mov_b32_e32 v106, v5
	v_mov_b32_e32 v113, v5
	v_mov_b32_e32 v112, v5
	v_mov_b32_e32 v111, v5
	v_mov_b32_e32 v110, v5
	v_mov_b32_e32 v117, v5
	v_mov_b32_e32 v116, v5
	v_mov_b32_e32 v115, v5
	v_mov_b32_e32 v114, v5
	v_mov_b32_e32 v121, v5
	v_mov_b32_e32 v120, v5
	v_mov_b32_e32 v119, v5
	v_mov_b32_e32 v118, v5
	v_mov_b32_e32 v125, v5
	v_mov_b32_e32 v124, v5
	v_mov_b32_e32 v123, v5
	v_mov_b32_e32 v122, v5
	v_mov_b32_e32 v129, v5
	v_mov_b32_e32 v128, v5
	v_mov_b32_e32 v127, v5
	v_mov_b32_e32 v126, v5
	v_mov_b32_e32 v97, v5
	v_mov_b32_e32 v96, v5
	v_mov_b32_e32 v95, v5
	v_mov_b32_e32 v94, v5
	v_and_b32_e32 v130, 31, v0
	v_lshrrev_b32_e32 v131, 3, v1
	v_and_b32_e32 v132, 64, v0
	s_cbranch_scc1 .LBB0_4
; %bb.1:                                ; %.lr.ph
	v_and_b32_e32 v3, 0x78, v0
	v_lshlrev_b32_e32 v5, 4, v0
	v_lshlrev_b32_e32 v23, 2, v0
	v_xor_b32_e32 v3, v5, v3
	v_and_b32_e32 v23, 0x18c, v23
	v_lshlrev_b32_e32 v24, 1, v0
	v_and_b32_e32 v5, 64, v5
	v_lshrrev_b32_e32 v4, 3, v0
	v_and_b32_e32 v25, 48, v24
	v_add3_u32 v5, 0, v23, v5
	v_and_b32_e32 v23, 0xc0, v24
	v_and_b32_e32 v24, 7, v0
	v_lshlrev_b32_e32 v205, 4, v24
	v_add_u32_e32 v24, s3, v4
	v_add_u32_e32 v26, 0x70, v24
	v_mul_lo_u32 v26, s14, v26
	v_lshlrev_b32_e32 v170, 1, v26
	v_add_u32_e32 v26, 0x60, v24
	v_lshlrev_b32_e32 v2, 3, v0
	v_mul_lo_u32 v26, s14, v26
	v_and_b32_e32 v2, 0x78, v2
	v_lshlrev_b32_e32 v171, 1, v26
	v_add_u32_e32 v26, 0x50, v24
	v_lshrrev_b32_e32 v1, 2, v1
	v_lshl_or_b32 v2, v130, 7, v2
	v_mul_lo_u32 v26, s14, v26
	v_xor_b32_e32 v1, v2, v1
	v_lshlrev_b32_e32 v172, 1, v26
	v_add_u32_e32 v26, 64, v24
	v_xor_b32_e32 v2, 16, v1
	v_xor_b32_e32 v7, 32, v1
	v_xor_b32_e32 v8, 48, v1
	v_xor_b32_e32 v9, 64, v1
	v_xor_b32_e32 v10, 0x50, v1
	v_xor_b32_e32 v11, 0x60, v1
	v_xor_b32_e32 v12, 0x70, v1
	v_lshl_or_b32 v13, v132, 6, v1
	v_mul_lo_u32 v26, s14, v26
	v_add_u32_e32 v1, 0, v1
	v_lshlrev_b32_e32 v173, 1, v26
	v_add_u32_e32 v26, 48, v24
	v_accvgpr_write_b32 a164, v1
	v_add_u32_e32 v1, 0, v2
	v_mul_lo_u32 v26, s14, v26
	v_accvgpr_write_b32 a165, v1
	v_add_u32_e32 v1, 0, v7
	v_lshlrev_b32_e32 v174, 1, v26
	v_add_u32_e32 v26, 32, v24
	v_accvgpr_write_b32 a166, v1
	v_add_u32_e32 v1, 0, v8
	v_mul_lo_u32 v26, s14, v26
	v_accvgpr_write_b32 a167, v1
	v_add_u32_e32 v1, 0, v9
	v_lshlrev_b32_e32 v175, 1, v26
	v_add_u32_e32 v26, 16, v24
	v_mul_lo_u32 v24, s14, v24
	v_add_u32_e32 v4, s2, v4
	v_accvgpr_write_b32 a168, v1
	v_add_u32_e32 v1, 0, v10
	v_lshlrev_b32_e32 v177, 1, v24
	v_add_u32_e32 v24, 0x70, v4
	v_accvgpr_write_b32 a169, v1
	v_add_u32_e32 v1, 0, v11
	v_mul_lo_u32 v24, s14, v24
	v_accvgpr_write_b32 a170, v1
	v_add_u32_e32 v1, 0, v12
	v_xor_b32_e32 v14, 16, v13
	v_lshlrev_b32_e32 v178, 1, v24
	v_add_u32_e32 v24, 0x60, v4
	v_accvgpr_write_b32 a171, v1
	v_add_u32_e32 v1, 0, v13
	v_xor_b32_e32 v15, 32, v13
	v_mul_lo_u32 v24, s14, v24
	v_accvgpr_write_b32 a172, v1
	v_add_u32_e32 v1, 0, v14
	v_xor_b32_e32 v16, 48, v13
	v_lshlrev_b32_e32 v179, 1, v24
	v_add_u32_e32 v24, 0x50, v4
	v_accvgpr_write_b32 a173, v1
	v_add_u32_e32 v1, 0, v15
	v_xor_b32_e32 v17, 64, v13
	v_mul_lo_u32 v24, s14, v24
	v_accvgpr_write_b32 a174, v1
	v_add_u32_e32 v1, 0, v16
	v_xor_b32_e32 v18, 0x50, v13
	v_lshlrev_b32_e32 v180, 1, v24
	v_add_u32_e32 v24, 64, v4
	v_accvgpr_write_b32 a175, v1
	v_add_u32_e32 v1, 0, v17
	v_xor_b32_e32 v19, 0x60, v13
	v_mul_lo_u32 v24, s14, v24
	v_accvgpr_write_b32 a176, v1
	v_add_u32_e32 v1, 0, v18
	v_xor_b32_e32 v20, 0x70, v13
	v_lshlrev_b32_e32 v22, 2, v132
	v_lshlrev_b32_e32 v181, 1, v24
	v_add_u32_e32 v24, 48, v4
	v_accvgpr_write_b32 a177, v1
	v_add_u32_e32 v1, 0, v19
	v_lshlrev_b32_e32 v21, 3, v130
	v_add3_u32 v22, 0, v131, v22
	v_mul_lo_u32 v24, s14, v24
	v_accvgpr_write_b32 a178, v1
	v_add_u32_e32 v1, 0, v20
	v_lshlrev_b32_e32 v182, 1, v24
	v_add_u32_e32 v24, 32, v4
	v_accvgpr_write_b32 a179, v1
	v_add_u32_e32 v1, v22, v21
	s_mov_b64 s[0:1], s[6:7]
	s_ashr_i32 s6, s14, 31
	v_mul_lo_u32 v24, s14, v24
	v_accvgpr_write_b32 a180, v1
	v_add_u32_e32 v1, 0, v21
	s_lshr_b32 s6, s6, 26
	v_lshlrev_b32_e32 v183, 1, v24
	v_add_u32_e32 v24, 16, v4
	v_accvgpr_write_b32 a181, v1
	v_add_u32_e32 v1, v5, v25
	s_add_i32 s6, s14, s6
	s_mov_b32 s27, 0x27000
	s_mov_b32 s26, 0x7ffffffe
	v_xor_b32_e32 v6, 8, v3
	v_mul_lo_u32 v26, s14, v26
	v_mul_lo_u32 v24, s14, v24
	v_mul_lo_u32 v4, s14, v4
	v_mov_b32_e32 v94, 0
	v_add_u32_e32 v3, 0, v3
	v_accvgpr_write_b32 a182, v1
	v_add_u32_e32 v1, 0, v23
	s_ashr_i32 s10, s6, 6
	s_and_b32 s25, s25, 0xffff
	s_and_b32 s5, s5, 0xffff
	v_accvgpr_write_b32 a144, v130
	v_accvgpr_write_b32 a146, v132
	v_accvgpr_write_b32 a145, v131
	v_lshlrev_b32_e32 v176, 1, v26
	v_lshlrev_b32_e32 v184, 1, v24
	v_lshlrev_b32_e32 v185, 1, v4
	s_mov_b32 s6, s26
	s_mov_b32 s7, s27
	v_accvgpr_write_b32 a163, v3
	v_add_u32_e32 v204, 0, v6
	v_accvgpr_write_b32 a183, v1
	v_mov_b32_e32 v95, v94
	v_mov_b32_e32 v96, v94
	v_mov_b32_e32 v97, v94
	v_mov_b32_e32 v126, v94
	v_mov_b32_e32 v127, v94
	v_mov_b32_e32 v128, v94
	v_mov_b32_e32 v129, v94
	v_mov_b32_e32 v122, v94
	v_mov_b32_e32 v123, v94
	v_mov_b32_e32 v124, v94
	v_mov_b32_e32 v125, v94
	v_mov_b32_e32 v118, v94
	v_mov_b32_e32 v119, v94
	v_mov_b32_e32 v120, v94
	v_mov_b32_e32 v121, v94
	v_mov_b32_e32 v114, v94
	v_mov_b32_e32 v115, v94
	v_mov_b32_e32 v116, v94
	v_mov_b32_e32 v117, v94
	v_mov_b32_e32 v110, v94
	v_mov_b32_e32 v111, v94
	v_mov_b32_e32 v112, v94
	v_mov_b32_e32 v113, v94
	v_mov_b32_e32 v106, v94
	v_mov_b32_e32 v107, v94
	v_mov_b32_e32 v108, v94
	v_mov_b32_e32 v109, v94
	v_mov_b32_e32 v102, v94
	v_mov_b32_e32 v103, v94
	v_mov_b32_e32 v104, v94
	v_mov_b32_e32 v105, v94
	v_mov_b32_e32 v98, v94
	v_mov_b32_e32 v99, v94
	v_mov_b32_e32 v100, v94
	v_mov_b32_e32 v101, v94
	v_mov_b32_e32 v90, v94
	v_mov_b32_e32 v91, v94
	v_mov_b32_e32 v92, v94
	v_mov_b32_e32 v93, v94
	v_mov_b32_e32 v86, v94
	v_mov_b32_e32 v87, v94
	v_mov_b32_e32 v88, v94
	v_mov_b32_e32 v89, v94
	v_mov_b32_e32 v82, v94
	v_mov_b32_e32 v83, v94
	v_mov_b32_e32 v84, v94
	v_mov_b32_e32 v85, v94
	v_mov_b32_e32 v78, v94
	v_mov_b32_e32 v79, v94
	v_mov_b32_e32 v80, v94
	v_mov_b32_e32 v81, v94
	v_mov_b32_e32 v74, v94
	v_mov_b32_e32 v75, v94
	v_mov_b32_e32 v76, v94
	v_mov_b32_e32 v77, v94
	v_mov_b32_e32 v70, v94
	v_mov_b32_e32 v71, v94
	v_mov_b32_e32 v72, v94
	v_mov_b32_e32 v73, v94
	v_mov_b32_e32 v66, v94
	v_mov_b32_e32 v67, v94
	v_mov_b32_e32 v68, v94
	v_mov_b32_e32 v69, v94
	v_mov_b32_e32 v62, v94
	v_mov_b32_e32 v63, v94
	v_mov_b32_e32 v64, v94
	v_mov_b32_e32 v65, v94
	v_mov_b32_e32 v58, v94
	v_mov_b32_e32 v59, v94
	v_mov_b32_e32 v60, v94
	v_mov_b32_e32 v61, v94
	v_mov_b32_e32 v54, v94
	v_mov_b32_e32 v55, v94
	v_mov_b32_e32 v56, v94
	v_mov_b32_e32 v57, v94
	v_mov_b32_e32 v50, v94
	v_mov_b32_e32 v51, v94
	v_mov_b32_e32 v52, v94
	v_mov_b32_e32 v53, v94
	v_mov_b32_e32 v46, v94
	v_mov_b32_e32 v47, v94
	v_mov_b32_e32 v48, v94
	v_mov_b32_e32 v49, v94
	v_mov_b32_e32 v42, v94
	v_mov_b32_e32 v43, v94
	v_mov_b32_e32 v44, v94
	v_mov_b32_e32 v45, v94
	v_mov_b32_e32 v166, v94
	v_mov_b32_e32 v167, v94
	v_mov_b32_e32 v168, v94
	v_mov_b32_e32 v169, v94
	v_mov_b32_e32 v162, v94
	v_mov_b32_e32 v163, v94
	v_mov_b32_e32 v164, v94
	v_mov_b32_e32 v165, v94
	v_mov_b32_e32 v158, v94
	v_mov_b32_e32 v159, v94
	v_mov_b32_e32 v160, v94
	v_mov_b32_e32 v161, v94
	v_mov_b32_e32 v38, v94
	v_mov_b32_e32 v39, v94
	v_mov_b32_e32 v40, v94
	v_mov_b32_e32 v41, v94
	v_mov_b32_e32 v34, v94
	v_mov_b32_e32 v35, v94
	v_mov_b32_e32 v36, v94
	v_mov_b32_e32 v37, v94
	v_mov_b32_e32 v30, v94
	v_mov_b32_e32 v31, v94
	v_mov_b32_e32 v32, v94
	v_mov_b32_e32 v33, v94
	v_mov_b32_e32 v26, v94
	v_mov_b32_e32 v27, v94
	v_mov_b32_e32 v28, v94
	v_mov_b32_e32 v29, v94
	v_mov_b32_e32 v22, v94
	v_mov_b32_e32 v23, v94
	v_mov_b32_e32 v24, v94
	v_mov_b32_e32 v25, v94
	v_mov_b32_e32 v18, v94
	v_mov_b32_e32 v19, v94
	v_mov_b32_e32 v20, v94
	v_mov_b32_e32 v21, v94
	v_mov_b32_e32 v2, v94
	v_mov_b32_e32 v3, v94
	v_mov_b32_e32 v4, v94
	v_mov_b32_e32 v5, v94
	v_add_u32_e32 v190, s3, v0
	v_add_u32_e32 v0, s2, v0
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	v_add_u32_e32 v1, v205, v185
	v_add_u32_e32 v6, v205, v184
	v_add_u32_e32 v7, v205, v183
	v_add_u32_e32 v8, v205, v182
	v_add_u32_e32 v9, v205, v181
	v_add_u32_e32 v10, v205, v180
	v_add_u32_e32 v11, v205, v179
	buffer_load_dwordx4 v[130:133], v1, s[24:27], 0 offen
	buffer_load_dwordx4 v[134:137], v6, s[24:27], 0 offen
	buffer_load_dwordx4 v[138:141], v7, s[24:27], 0 offen
	buffer_load_dwordx4 v[142:145], v8, s[24:27], 0 offen
	buffer_load_dwordx4 v[146:149], v9, s[24:27], 0 offen
	buffer_load_dwordx4 v[150:153], v10, s[24:27], 0 offen
	buffer_load_dwordx4 v[154:157], v11, s[24:27], 0 offen
	v_add_u32_e32 v12, v205, v178
	v_accvgpr_write_b32 a131, v21
	v_accvgpr_write_b32 a132, v158
	v_add_u32_e32 v13, v205, v177
	v_add_u32_e32 v14, v205, v176
	v_add_u32_e32 v15, v205, v175
	v_add_u32_e32 v16, v205, v174
	v_add_u32_e32 v17, v205, v173
	v_accvgpr_write_b32 a130, v20
	v_accvgpr_write_b32 a129, v19
	v_accvgpr_write_b32 a128, v18
	v_add_u32_e32 v18, v205, v172
	v_add_u32_e32 v19, v205, v171
	v_add_u32_e32 v20, v205, v170
	v_accvgpr_write_b32 a133, v159
	v_accvgpr_write_b32 a134, v160
	v_accvgpr_write_b32 a135, v161
	buffer_load_dwordx4 v[158:161], v12, s[24:27], 0 offen
	buffer_load_dwordx4 v[192:195], v13, s[4:7], 0 offen
	buffer_load_dwordx4 v[196:199], v14, s[4:7], 0 offen
	buffer_load_dwordx4 v[244:247], v15, s[4:7], 0 offen
	buffer_load_dwordx4 v[248:251], v16, s[4:7], 0 offen
	buffer_load_dwordx4 v[252:255], v17, s[4:7], 0 offen
	buffer_load_dwordx4 v[200:203], v18, s[4:7], 0 offen
	buffer_load_dwordx4 v[232:235], v19, s[4:7], 0 offen
	buffer_load_dwordx4 v[236:239], v20, s[4:7], 0 offen
	v_accvgpr_read_b32 v1, a163
	v_accvgpr_read_b32 v6, a164
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_accvgpr_write_b32 a159, v182
	v_accvgpr_write_b32 a160, v183
	v_accvgpr_write_b32 a161, v184
	v_accvgpr_write_b32 a162, v185
	v_accvgpr_write_b32 a155, v178
	v_accvgpr_write_b32 a156, v179
	v_accvgpr_write_b32 a157, v180
	v_accvgpr_write_b32 a158, v181
	v_accvgpr_write_b32 a151, v174
	v_accvgpr_write_b32 a152, v175
	v_accvgpr_write_b32 a153, v176
	v_accvgpr_write_b32 a154, v177
	v_accvgpr_write_b32 a147, v170
	v_accvgpr_write_b32 a148, v171
	v_accvgpr_write_b32 a149, v172
	v_accvgpr_write_b32 a150, v173
	v_accvgpr_write_b32 a140, v166
	v_accvgpr_write_b32 a136, v162
	v_accvgpr_write_b32 a141, v167
	v_accvgpr_write_b32 a142, v168
	v_accvgpr_write_b32 a143, v169
	v_accvgpr_write_b32 a137, v163
	v_accvgpr_write_b32 a138, v164
	v_accvgpr_write_b32 a139, v165
	v_ashrrev_i32_e32 v191, 31, v190
	s_add_i32 s10, s10, -1
	s_cmp_lg_u32 s10, 0
	s_waitcnt vmcnt(14)
	ds_write2st64_b64 v1, v[130:131], v[134:135] offset1:4
	s_waitcnt vmcnt(12)
	ds_write2st64_b64 v1, v[138:139], v[142:143] offset0:8 offset1:12
	s_waitcnt vmcnt(10)
	ds_write2st64_b64 v1, v[146:147], v[150:151] offset0:16 offset1:20
	s_waitcnt vmcnt(8)
	ds_write2st64_b64 v1, v[154:155], v[158:159] offset0:24 offset1:28
	ds_write2st64_b64 v204, v[132:133], v[136:137] offset1:4
	ds_write2st64_b64 v204, v[140:141], v[144:145] offset0:8 offset1:12
	ds_write2st64_b64 v204, v[148:149], v[152:153] offset0:16 offset1:20
	ds_write2st64_b64 v204, v[156:157], v[160:161] offset0:24 offset1:28
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[224:227], v6 offset1:8
	ds_read2st64_b64 v[186:189], v6 offset0:16 offset1:24
	v_accvgpr_read_b32 v6, a165
	ds_read2st64_b64 v[182:185], v6 offset1:8
	ds_read2st64_b64 v[178:181], v6 offset0:16 offset1:24
	v_accvgpr_read_b32 v6, a166
	ds_read2st64_b64 v[174:177], v6 offset1:8
	ds_read2st64_b64 v[170:173], v6 offset0:16 offset1:24
	v_accvgpr_read_b32 v6, a167
	ds_read2st64_b64 v[166:169], v6 offset1:8
	ds_read2st64_b64 v[162:165], v6 offset0:16 offset1:24
	v_accvgpr_read_b32 v6, a168
	ds_read2st64_b64 v[158:161], v6 offset1:8
	ds_read2st64_b64 v[154:157], v6 offset0:16 offset1:24
	v_accvgpr_read_b32 v6, a169
	ds_read2st64_b64 v[150:153], v6 offset1:8
	ds_read2st64_b64 v[146:149], v6 offset0:16 offset1:24
	v_accvgpr_read_b32 v6, a170
	ds_read2st64_b64 v[142:145], v6 offset1:8
	ds_read2st64_b64 v[138:141], v6 offset0:16 offset1:24
	v_accvgpr_read_b32 v6, a171
	ds_read2st64_b64 v[134:137], v6 offset1:8
	ds_read2st64_b64 v[130:133], v6 offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v1, v[192:193], v[196:197] offset1:4
	ds_write2st64_b64 v204, v[194:195], v[198:199] offset1:4
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v1, v[244:245], v[248:249] offset0:8 offset1:12
	ds_write2st64_b64 v204, v[246:247], v[250:251] offset0:8 offset1:12
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v1, v[252:253], v[200:201] offset0:16 offset1:20
	ds_write2st64_b64 v204, v[254:255], v[202:203] offset0:16 offset1:20
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v1, v[232:233], v[236:237] offset0:24 offset1:28
	ds_write2st64_b64 v204, v[234:235], v[238:239] offset0:24 offset1:28
	v_accvgpr_read_b32 v1, a172
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[192:195], v1 offset1:16
	v_accvgpr_read_b32 v1, a173
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[64:79], v[192:193], v[186:187], 0
	v_accvgpr_read_b32 v6, a180
	v_mfma_f32_32x32x8_f16 a[80:95], v[194:195], v[186:187], 0
	v_mfma_f32_32x32x8_f16 a[96:111], v[192:193], v[188:189], 0
	v_mfma_f32_32x32x8_f16 a[112:127], v[194:195], v[188:189], 0
	ds_read2st64_b64 v[186:189], v1 offset1:16
	v_accvgpr_read_b32 v1, a174
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[64:79], v[186:187], v[178:179], a[64:79]
	v_mfma_f32_32x32x8_f16 a[80:95], v[188:189], v[178:179], a[80:95]
	v_mfma_f32_32x32x8_f16 a[96:111], v[186:187], v[180:181], a[96:111]
	v_mfma_f32_32x32x8_f16 a[112:127], v[188:189], v[180:181], a[112:127]
	ds_read2st64_b64 v[178:181], v1 offset1:16
	v_accvgpr_read_b32 v1, a175
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[64:79], v[178:179], v[170:171], a[64:79]
	v_mfma_f32_32x32x8_f16 a[80:95], v[180:181], v[170:171], a[80:95]
	v_mfma_f32_32x32x8_f16 a[96:111], v[178:179], v[172:173], a[96:111]
	v_mfma_f32_32x32x8_f16 a[112:127], v[180:181], v[172:173], a[112:127]
	ds_read2st64_b64 v[170:173], v1 offset1:16
	v_accvgpr_read_b32 v1, a176
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[64:79], v[170:171], v[162:163], a[64:79]
	v_mfma_f32_32x32x8_f16 a[80:95], v[172:173], v[162:163], a[80:95]
	v_mfma_f32_32x32x8_f16 a[96:111], v[170:171], v[164:165], a[96:111]
	v_mfma_f32_32x32x8_f16 a[112:127], v[172:173], v[164:165], a[112:127]
	ds_read2st64_b64 v[162:165], v1 offset1:16
	v_accvgpr_read_b32 v1, a177
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[64:79], v[162:163], v[154:155], a[64:79]
	v_mfma_f32_32x32x8_f16 a[80:95], v[164:165], v[154:155], a[80:95]
	v_mfma_f32_32x32x8_f16 a[96:111], v[162:163], v[156:157], a[96:111]
	v_mfma_f32_32x32x8_f16 a[112:127], v[164:165], v[156:157], a[112:127]
	ds_read2st64_b64 v[154:157], v1 offset1:16
	v_accvgpr_read_b32 v1, a178
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[64:79], v[154:155], v[146:147], a[64:79]
	v_mfma_f32_32x32x8_f16 a[80:95], v[156:157], v[146:147], a[80:95]
	v_mfma_f32_32x32x8_f16 a[96:111], v[154:155], v[148:149], a[96:111]
	v_mfma_f32_32x32x8_f16 a[112:127], v[156:157], v[148:149], a[112:127]
	ds_read2st64_b64 v[146:149], v1 offset1:16
	v_accvgpr_read_b32 v1, a179
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[64:79], v[146:147], v[138:139], a[64:79]
	v_mfma_f32_32x32x8_f16 a[80:95], v[148:149], v[138:139], a[80:95]
	v_mfma_f32_32x32x8_f16 a[96:111], v[146:147], v[140:141], a[96:111]
	v_mfma_f32_32x32x8_f16 a[112:127], v[148:149], v[140:141], a[112:127]
	ds_read2st64_b64 v[138:141], v1 offset1:16
	v_ashrrev_i32_e32 v1, 31, v0
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_f16 a[64:79], v[138:139], v[130:131], a[64:79]
	v_mfma_f32_32x32x8_f16 a[80:95], v[140:141], v[130:131], a[80:95]
	v_lshl_add_u64 v[130:131], v[0:1], 2, s[0:1]
	global_load_dword v1, v[130:131], off
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_nop 5
	v_accvgpr_read_b32 v197, a75
	v_accvgpr_read_b32 v196, a74
	v_accvgpr_read_b32 v199, a73
	v_mfma_f32_32x32x8_f16 a[32:47], v[192:193], v[224:225], 0
	v_accvgpr_read_b32 v198, a72
	v_accvgpr_read_b32 v201, a71
	v_accvgpr_read_b32 v200, a70
	v_accvgpr_read_b32 v235, a91
	v_accvgpr_read_b32 v234, a90
	v_accvgpr_read_b32 v247, a83
	v_accvgpr_read_b32 v246, a82
	v_mfma_f32_32x32x8_f16 a[16:31], v[194:195], v[224:225], 0
	v_accvgpr_read_b32 v233, a93
	v_accvgpr_read_b32 v232, a92
	v_accvgpr_read_b32 v245, a85
	v_accvgpr_read_b32 v244, a84
	v_accvgpr_read_b32 v203, a69
	v_accvgpr_read_b32 v202, a68
	v_accvgpr_read_b32 v225, a67
	v_mfma_f32_32x32x8_f16 a[0:15], v[192:193], v[226:227], 0
	v_accvgpr_read_b32 v193, a79
	v_accvgpr_read_b32 v192, a78
	v_accvgpr_read_b32 v224, a66
	v_accvgpr_read_b32 v237, a89
	v_accvgpr_read_b32 v236, a88
	v_accvgpr_read_b32 v239, a87
	v_accvgpr_read_b32 v238, a86
	v_mfma_f32_32x32x8_f16 a[48:63], v[194:195], v[226:227], 0
	v_accvgpr_read_b32 v195, a77
	v_accvgpr_read_b32 v194, a76
	v_accvgpr_read_b32 v227, a95
	v_accvgpr_read_b32 v226, a94
	v_add_u32_e32 v0, s12, v0
	s_waitcnt vmcnt(0)
	ds_write_b32 v6, v1
	v_mfma_f32_32x32x8_f16 a[32:47], v[186:187], v[182:183], a[32:47]
	v_accvgpr_read_b32 v1, a181
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_32x32x8_f16 a[16:31], v[188:189], v[182:183], a[16:31]
	v_mfma_f32_32x32x8_f16 a[0:15], v[186:187], v[184:185], a[0:15]
	v_mfma_f32_32x32x8_f16 a[48:63], v[188:189], v[184:185], a[48:63]
	v_mfma_f32_32x32x8_f16 a[32:47], v[178:179], v[174:175], a[32:47]
	v_mfma_f32_32x32x8_f16 a[16:31], v[180:181], v[174:175], a[16:31]
	v_mfma_f32_32x32x8_f16 a[0:15], v[178:179], v[176:177], a[0:15]
	v_mfma_f32_32x32x8_f16 a[48:63], v[180:181], v[176:177], a[48:63]
	v_mfma_f32_32x32x8_f16 a[32:47], v[170:171], v[166:167], a[32:47]
	v_mfma_f32_32x32x8_f16 a[16:31], v[172:173], v[166:167], a[16:31]
	v_mfma_f32_32x32x8_f16 a[0:15], v[170:171], v[168:169], a[0:15]
	v_mfma_f32_32x32x8_f16 a[48:63], v[172:173], v[168:169], a[48:63]
	v_mfma_f32_32x32x8_f16 a[32:47], v[162:163], v[158:159], a[32:47]
	v_mfma_f32_32x32x8_f16 a[16:31], v[164:165], v[158:159], a[16:31]
	v_mfma_f32_32x32x8_f16 a[0:15], v[162:163], v[160:161], a[0:15]
	v_mfma_f32_32x32x8_f16 a[48:63], v[164:165], v[160:161], a[48:63]
	v_mfma_f32_32x32x8_f16 a[32:47], v[154:155], v[150:151], a[32:47]
	v_mfma_f32_32x32x8_f16 a[16:31], v[156:157], v[150:151], a[16:31]
	v_mfma_f32_32x32x8_f16 a[0:15], v[154:155], v[152:153], a[0:15]
	v_mfma_f32_32x32x8_f16 a[48:63], v[156:157], v[152:153], a[48:63]
	v_mfma_f32_32x32x8_f16 a[32:47], v[146:147], v[142:143], a[32:47]
	v_mfma_f32_32x32x8_f16 a[16:31], v[148:149], v[142:143], a[16:31]
	v_mfma_f32_32x32x8_f16 a[0:15], v[146:147], v[144:145], a[0:15]
	v_mfma_f32_32x32x8_f16 a[48:63], v[148:149], v[144:145], a[48:63]
	v_mfma_f32_32x32x8_f16 a[32:47], v[138:139], v[134:135], a[32:47]
	v_mfma_f32_32x32x8_f16 a[16:31], v[140:141], v[134:135], a[16:31]
	s_nop 9
	v_accvgpr_read_b32 v135, a47
	v_accvgpr_read_b32 v134, a46
	v_accvgpr_read_b32 v221, a33
	v_accvgpr_read_b32 v143, a39
	v_mfma_f32_32x32x8_f16 a[0:15], v[138:139], v[136:137], a[0:15]
	v_accvgpr_read_b32 v142, a38
	v_accvgpr_read_b32 v145, a37
	v_accvgpr_read_b32 v144, a36
	v_accvgpr_read_b32 v147, a35
	v_accvgpr_read_b32 v146, a34
	v_accvgpr_read_b32 v149, a31
	v_accvgpr_read_b32 v148, a30
	v_mfma_f32_32x32x8_f16 a[48:63], v[140:141], v[136:137], a[48:63]
	v_accvgpr_read_b32 v137, a45
	v_accvgpr_read_b32 v136, a44
	v_accvgpr_read_b32 v151, a29
	v_accvgpr_read_b32 v21, a1
	v_accvgpr_read_b32 v150, a28
	v_accvgpr_read_b32 v153, a27
	v_accvgpr_read_b32 v152, a26
	v_mfma_f32_32x32x8_f16 a[96:111], v[138:139], v[132:133], a[96:111]
	v_accvgpr_read_b32 v139, a43
	v_accvgpr_read_b32 v138, a42
	v_accvgpr_read_b32 v155, a25
	v_accvgpr_read_b32 v154, a24
	v_accvgpr_read_b32 v157, a23
	v_accvgpr_read_b32 v156, a22
	v_accvgpr_read_b32 v159, a21
	v_mfma_f32_32x32x8_f16 a[112:127], v[140:141], v[132:133], a[112:127]
	ds_read2_b64 v[130:133], v1 offset1:32
	v_accvgpr_read_b32 v141, a41
	v_accvgpr_read_b32 v140, a40
	v_accvgpr_read_b32 v158, a20
	v_accvgpr_read_b32 v161, a19
	s_waitcnt lgkmcnt(0)
	v_pk_mul_f32 v[8:9], v[134:135], v[130:131] op_sel_hi:[1,0]
	v_accvgpr_read_b32 v135, a17
	v_accvgpr_read_b32 v134, a16
	v_pk_mul_f32 v[10:11], v[134:135], v[130:131] op_sel_hi:[1,0]
	v_accvgpr_read_b32 v135, a49
	v_accvgpr_read_b32 v160, a18
	v_accvgpr_read_b32 v163, a15
	v_accvgpr_read_b32 v162, a14
	v_accvgpr_read_b32 v165, a13
	v_accvgpr_read_b32 v164, a12
	v_accvgpr_read_b32 v167, a11
	v_accvgpr_read_b32 v166, a10
	v_accvgpr_read_b32 v169, a9
	v_accvgpr_read_b32 v168, a8
	v_accvgpr_read_b32 v171, a7
	v_accvgpr_read_b32 v170, a6
	v_accvgpr_read_b32 v173, a5
	v_accvgpr_read_b32 v172, a4
	v_accvgpr_read_b32 v175, a3
	v_accvgpr_read_b32 v174, a2
	v_accvgpr_read_b32 v177, a63
	v_accvgpr_read_b32 v176, a62
	v_accvgpr_read_b32 v179, a61
	v_accvgpr_read_b32 v178, a60
	v_accvgpr_read_b32 v181, a59
	v_accvgpr_read_b32 v180, a58
	v_accvgpr_read_b32 v183, a57
	v_accvgpr_read_b32 v182, a56
	v_accvgpr_read_b32 v185, a55
	v_accvgpr_read_b32 v184, a54
	v_accvgpr_read_b32 v187, a53
	v_accvgpr_read_b32 v186, a52
	v_accvgpr_read_b32 v189, a51
	v_accvgpr_read_b32 v188, a50
	v_accvgpr_read_b32 v220, a32
	v_accvgpr_read_b32 v20, a0
	v_accvgpr_read_b32 v134, a48
	v_accvgpr_write_b32 a0, v22
	v_pk_mul_f32 v[220:221], v[220:221], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[146:147], v[146:147], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[144:145], v[144:145], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[142:143], v[142:143], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[222:223], v[140:141], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[242:243], v[138:139], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[136:137], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[12:13], v[160:161], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[158:159], v[158:159], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[156:157], v[156:157], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[160:161], v[154:155], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[14:15], v[152:153], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[16:17], v[150:151], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[18:19], v[148:149], v[130:131] op_sel_hi:[1,0]
	v_pk_mul_f32 v[20:21], v[20:21], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[174:175], v[174:175], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[172:173], v[172:173], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[170:171], v[170:171], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[168:169], v[168:169], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[166:167], v[166:167], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[164:165], v[164:165], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[162:163], v[162:163], v[130:131] op_sel:[0,1]
	v_accvgpr_write_b32 a1, v23
	v_accvgpr_write_b32 a2, v24
	v_accvgpr_write_b32 a3, v25
	v_pk_mul_f32 v[22:23], v[134:135], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[24:25], v[188:189], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[186:187], v[186:187], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[184:185], v[184:185], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[182:183], v[182:183], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[180:181], v[180:181], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[178:179], v[178:179], v[130:131] op_sel:[0,1]
	v_pk_mul_f32 v[176:177], v[176:177], v[130:131] op_sel:[0,1]
	v_accvgpr_read_b32 v131, a65
	v_accvgpr_read_b32 v130, a64
	v_pk_mul_f32 v[188:189], v[130:131], v[132:133] op_sel_hi:[1,0]
	v_accvgpr_read_b32 v131, a81
	v_accvgpr_write_b32 a12, v34
	v_accvgpr_read_b32 v130, a80
	v_accvgpr_write_b32 a13, v35
	v_accvgpr_write_b32 a14, v36
	v_accvgpr_write_b32 a15, v37
	v_pk_mul_f32 v[36:37], v[194:195], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[194:195], v[130:131], v[132:133] op_sel_hi:[1,0]
	v_accvgpr_read_b32 v131, a97
	v_accvgpr_write_b32 a16, v38
	v_accvgpr_read_b32 v130, a96
	v_accvgpr_write_b32 a17, v39
	v_accvgpr_write_b32 a18, v40
	v_accvgpr_write_b32 a19, v41
	v_pk_mul_f32 v[38:39], v[246:247], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[246:247], v[234:235], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[234:235], v[130:131], v[132:133] op_sel:[0,1]
	v_accvgpr_read_b32 v131, a113
	v_accvgpr_read_b32 v241, a103
	v_accvgpr_read_b32 v240, a102
	v_accvgpr_read_b32 v229, a101
	v_accvgpr_read_b32 v228, a100
	v_accvgpr_read_b32 v231, a99
	v_accvgpr_read_b32 v230, a98
	v_accvgpr_read_b32 v130, a112
	v_pk_mul_f32 v[40:41], v[244:245], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[244:245], v[232:233], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[232:233], v[230:231], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[230:231], v[228:229], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[228:229], v[240:241], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[240:241], v[130:131], v[132:133] op_sel:[0,1]
	v_lshl_add_u64 v[130:131], v[190:191], 2, s[8:9]
	global_load_dword v1, v[130:131], off
	v_accvgpr_read_b32 v130, a182
	v_accvgpr_read_b32 v249, a111
	v_accvgpr_read_b32 v248, a110
	v_accvgpr_read_b32 v251, a109
	v_accvgpr_read_b32 v250, a108
	v_accvgpr_read_b32 v253, a107
	v_accvgpr_read_b32 v252, a106
	v_accvgpr_read_b32 v255, a105
	v_accvgpr_read_b32 v254, a104
	v_accvgpr_read_b32 v207, a127
	v_accvgpr_read_b32 v206, a126
	v_accvgpr_read_b32 v209, a125
	v_accvgpr_read_b32 v208, a124
	v_accvgpr_read_b32 v211, a123
	v_accvgpr_read_b32 v210, a122
	v_accvgpr_read_b32 v213, a121
	v_accvgpr_read_b32 v212, a120
	v_accvgpr_read_b32 v215, a119
	v_accvgpr_read_b32 v214, a118
	v_accvgpr_read_b32 v217, a117
	v_accvgpr_read_b32 v216, a116
	v_accvgpr_read_b32 v219, a115
	v_accvgpr_read_b32 v218, a114
	v_accvgpr_write_b32 a4, v26
	v_accvgpr_write_b32 a8, v30
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_accvgpr_write_b32 a5, v27
	v_accvgpr_write_b32 a6, v28
	v_accvgpr_write_b32 a7, v29
	v_pk_mul_f32 v[26:27], v[224:225], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[28:29], v[202:203], v[132:133] op_sel_hi:[1,0]
	v_accvgpr_write_b32 a9, v31
	v_accvgpr_write_b32 a10, v32
	v_accvgpr_write_b32 a11, v33
	v_pk_mul_f32 v[30:31], v[200:201], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[32:33], v[198:199], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[34:35], v[196:197], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[192:193], v[192:193], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[202:203], v[238:239], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[236:237], v[236:237], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[238:239], v[226:227], v[132:133] op_sel_hi:[1,0]
	v_pk_mul_f32 v[254:255], v[254:255], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[252:253], v[252:253], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[250:251], v[250:251], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[248:249], v[248:249], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[218:219], v[218:219], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[216:217], v[216:217], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[214:215], v[214:215], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[212:213], v[212:213], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[196:197], v[210:211], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[198:199], v[208:209], v[132:133] op_sel:[0,1]
	v_pk_mul_f32 v[200:201], v[206:207], v[132:133] op_sel:[0,1]
	v_add_u32_e32 v190, s13, v190
	s_waitcnt vmcnt(0)
	ds_write_b32 v130, v1
	v_accvgpr_read_b32 v1, a183
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read_b128 v[130:133], v1
	ds_read_b128 v[134:137], v1 offset:16
	ds_read_b128 v[150:153], v1 offset:272
	ds_read_b128 v[138:141], v1 offset:32
	ds_read_b128 v[224:227], v1 offset:304
	s_waitcnt lgkmcnt(4)
	v_pk_fma_f32 v[96:97], v[146:147], v[132:133], v[96:97]
	ds_read_b128 v[146:149], v1 offset:256
	s_waitcnt lgkmcnt(4)
	v_pk_fma_f32 v[126:127], v[144:145], v[134:135], v[126:127]
	v_pk_fma_f32 v[128:129], v[142:143], v[136:137], v[128:129]
	ds_read_b128 v[142:145], v1 offset:48
	s_waitcnt lgkmcnt(4)
	v_pk_fma_f32 v[112:113], v[156:157], v[152:153], v[112:113]
	ds_read_b128 v[154:157], v1 offset:288
	v_pk_fma_f32 v[110:111], v[158:159], v[150:151], v[110:111]
	s_waitcnt lgkmcnt(3)
	v_pk_fma_f32 v[104:105], v[18:19], v[226:227], v[104:105]
	v_pk_fma_f32 v[98:99], v[20:21], v[130:131], v[98:99]
	v_accvgpr_read_b32 v18, a128
	s_waitcnt lgkmcnt(0)
	v_pk_fma_f32 v[106:107], v[160:161], v[154:155], v[106:107]
	v_accvgpr_read_b32 v161, a135
	v_pk_fma_f32 v[86:87], v[168:169], v[138:139], v[86:87]
	v_pk_fma_f32 v[88:89], v[166:167], v[140:141], v[88:89]
	v_accvgpr_read_b32 v169, a143
	v_pk_fma_f32 v[82:83], v[164:165], v[142:143], v[82:83]
	v_pk_fma_f32 v[84:85], v[162:163], v[144:145], v[84:85]
	v_accvgpr_read_b32 v165, a139
	v_pk_fma_f32 v[78:79], v[22:23], v[146:147], v[78:79]
	v_pk_fma_f32 v[80:81], v[24:25], v[148:149], v[80:81]
	v_accvgpr_read_b32 v25, a3
	v_pk_fma_f32 v[64:65], v[26:27], v[132:133], v[64:65]
	v_pk_fma_f32 v[58:59], v[28:29], v[134:135], v[58:59]
	v_accvgpr_read_b32 v29, a7
	v_pk_fma_f32 v[60:61], v[30:31], v[136:137], v[60:61]
	v_pk_fma_f32 v[54:55], v[32:33], v[138:139], v[54:55]
	v_accvgpr_read_b32 v33, a11
	v_pk_fma_f32 v[56:57], v[34:35], v[140:141], v[56:57]
	v_pk_fma_f32 v[50:51], v[36:37], v[142:143], v[50:51]
	v_accvgpr_read_b32 v37, a15
	v_pk_fma_f32 v[48:49], v[38:39], v[148:149], v[48:49]
	v_pk_fma_f32 v[42:43], v[40:41], v[150:151], v[42:43]
	v_accvgpr_read_b32 v41, a19
	v_accvgpr_read_b32 v160, a134
	v_accvgpr_read_b32 v159, a133
	v_accvgpr_read_b32 v158, a132
	v_accvgpr_read_b32 v19, a129
	v_accvgpr_read_b32 v20, a130
	v_accvgpr_read_b32 v21, a131
	v_pk_fma_f32 v[100:101], v[174:175], v[132:133], v[100:101]
	v_accvgpr_read_b32 v175, a152
	v_accvgpr_read_b32 v174, a151
	v_pk_fma_f32 v[90:91], v[172:173], v[134:135], v[90:91]
	v_accvgpr_read_b32 v173, a150
	v_accvgpr_read_b32 v172, a149
	v_pk_fma_f32 v[92:93], v[170:171], v[136:137], v[92:93]
	v_accvgpr_read_b32 v171, a148
	v_accvgpr_read_b32 v170, a147
	v_accvgpr_read_b32 v168, a142
	v_accvgpr_read_b32 v167, a141
	v_accvgpr_read_b32 v166, a140
	v_accvgpr_read_b32 v164, a138
	v_accvgpr_read_b32 v163, a137
	v_accvgpr_read_b32 v162, a136
	v_accvgpr_read_b32 v24, a2
	v_accvgpr_read_b32 v23, a1
	v_accvgpr_read_b32 v22, a0
	v_pk_fma_f32 v[76:77], v[184:185], v[152:153], v[76:77]
	v_accvgpr_read_b32 v185, a162
	v_accvgpr_read_b32 v184, a161
	v_pk_fma_f32 v[70:71], v[182:183], v[154:155], v[70:71]
	v_accvgpr_read_b32 v183, a160
	v_accvgpr_read_b32 v182, a159
	v_pk_fma_f32 v[72:73], v[180:181], v[156:157], v[72:73]
	v_accvgpr_read_b32 v181, a158
	v_accvgpr_read_b32 v180, a157
	v_pk_fma_f32 v[66:67], v[178:179], v[224:225], v[66:67]
	v_accvgpr_read_b32 v179, a156
	v_accvgpr_read_b32 v178, a155
	v_pk_fma_f32 v[68:69], v[176:177], v[226:227], v[68:69]
	v_accvgpr_read_b32 v177, a154
	v_accvgpr_read_b32 v176, a153
	v_accvgpr_read_b32 v28, a6
	v_accvgpr_read_b32 v27, a5
	v_accvgpr_read_b32 v26, a4
	v_accvgpr_read_b32 v32, a10
	v_accvgpr_read_b32 v31, a9
	v_accvgpr_read_b32 v30, a8
	v_accvgpr_read_b32 v36, a14
	v_accvgpr_read_b32 v35, a13
	v_accvgpr_read_b32 v34, a12
	v_accvgpr_read_b32 v40, a18
	v_accvgpr_read_b32 v39, a17
	v_accvgpr_read_b32 v38, a16
	v_pk_fma_f32 v[94:95], v[220:221], v[130:131], v[94:95]
	v_pk_fma_f32 v[122:123], v[222:223], v[138:139], v[122:123]
	v_pk_fma_f32 v[124:125], v[242:243], v[140:141], v[124:125]
	v_pk_fma_f32 v[118:119], v[6:7], v[142:143], v[118:119]
	v_pk_fma_f32 v[120:121], v[8:9], v[144:145], v[120:121]
	v_pk_fma_f32 v[114:115], v[10:11], v[146:147], v[114:115]
	v_pk_fma_f32 v[116:117], v[12:13], v[148:149], v[116:117]
	v_pk_fma_f32 v[108:109], v[14:15], v[156:157], v[108:109]
	v_pk_fma_f32 v[102:103], v[16:17], v[224:225], v[102:103]
	v_pk_fma_f32 v[74:75], v[186:187], v[150:151], v[74:75]
	v_pk_fma_f32 v[62:63], v[188:189], v[130:131], v[62:63]
	v_pk_fma_f32 v[52:53], v[192:193], v[144:145], v[52:53]
	v_pk_fma_f32 v[46:47], v[194:195], v[146:147], v[46:47]
	v_add_u32_e32 v170, 0x80, v170
	v_add_u32_e32 v171, 0x80, v171
	v_add_u32_e32 v172, 0x80, v172
	v_add_u32_e32 v173, 0x80, v173
	v_add_u32_e32 v174, 0x80, v174
	v_add_u32_e32 v175, 0x80, v175
	v_add_u32_e32 v176, 0x80, v176
	v_add_u32_e32 v177, 0x80, v177
	v_add_u32_e32 v178, 0x80, v178
	v_add_u32_e32 v179, 0x80, v179
	v_add_u32_e32 v180, 0x80, v180
	v_add_u32_e32 v181, 0x80, v181
	v_add_u32_e32 v182, 0x80, v182
	v_add_u32_e32 v183, 0x80, v183
	v_add_u32_e32 v184, 0x80, v184
	v_add_u32_e32 v185, 0x80, v185
	v_pk_fma_f32 v[44:45], v[202:203], v[152:153], v[44:45]
	v_pk_fma_f32 v[166:167], v[236:237], v[154:155], v[166:167]
	v_pk_fma_f32 v[168:169], v[246:247], v[156:157], v[168:169]
	v_pk_fma_f32 v[162:163], v[244:245], v[224:225], v[162:163]
	v_pk_fma_f32 v[164:165], v[238:239], v[226:227], v[164:165]
	v_pk_fma_f32 v[158:159], v[234:235], v[130:131], v[158:159]
	v_pk_fma_f32 v[160:161], v[232:233], v[132:133], v[160:161]
	v_pk_fma_f32 v[38:39], v[230:231], v[134:135], v[38:39]
	v_pk_fma_f32 v[40:41], v[228:229], v[136:137], v[40:41]
	v_pk_fma_f32 v[34:35], v[254:255], v[138:139], v[34:35]
	v_pk_fma_f32 v[36:37], v[252:253], v[140:141], v[36:37]
	v_pk_fma_f32 v[30:31], v[250:251], v[142:143], v[30:31]
	v_pk_fma_f32 v[32:33], v[248:249], v[144:145], v[32:33]
	v_pk_fma_f32 v[26:27], v[240:241], v[146:147], v[26:27]
	v_pk_fma_f32 v[28:29], v[218:219], v[148:149], v[28:29]
	v_pk_fma_f32 v[22:23], v[216:217], v[150:151], v[22:23]
	v_pk_fma_f32 v[24:25], v[214:215], v[152:153], v[24:25]
	v_pk_fma_f32 v[18:19], v[212:213], v[154:155], v[18:19]
	v_pk_fma_f32 v[20:21], v[196:197], v[156:157], v[20:21]
	v_pk_fma_f32 v[2:3], v[198:199], v[224:225], v[2:3]
	v_pk_fma_f32 v[4:5], v[200:201], v[226:227], v[4:5]
	s_cbranch_scc1 .LBB0_2
; %bb.3:                                ; %Flow
	v_accvgpr_read_b32 v130, a144
	v_accvgpr_read_b32 v131, a145
	v_accvgpr_read_b32 v132, a146
.LBB0_4:                                ; %._crit_edge
	s_mul_i32 s0, s13, s2
	v_lshrrev_b32_e32 v0, 1, v132
	v_mul_lo_u32 v12, s13, v130
	s_add_i32 s0, s0, s3
	v_or_b32_e32 v0, v131, v0
	v_add_u32_e32 v12, s0, v12
	v_or_b32_e32 v11, 8, v0
	s_and_b32 s21, s21, 0xffff
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	v_add_lshl_u32 v16, v12, v0, 2
	v_or_b32_e32 v10, 16, v0
	buffer_store_dwordx4 v[94:97], v16, s[20:23], 0 offen
	v_add_lshl_u32 v16, v12, v11, 2
	v_or_b32_e32 v9, 24, v0
	buffer_store_dwordx4 v[126:129], v16, s[20:23], 0 offen
	v_add_lshl_u32 v16, v12, v10, 2
	v_or_b32_e32 v8, 64, v0
	buffer_store_dwordx4 v[122:125], v16, s[20:23], 0 offen
	v_add_lshl_u32 v16, v12, v9, 2
	v_or_b32_e32 v7, 0x48, v0
	buffer_store_dwordx4 v[118:121], v16, s[20:23], 0 offen
	v_add_lshl_u32 v16, v12, v8, 2
	v_or_b32_e32 v1, 0x58, v0
	v_or_b32_e32 v6, 0x50, v0
	s_lshl_b32 s1, s13, 5
	buffer_store_dwordx4 v[114:117], v16, s[20:23], 0 offen
	v_add_lshl_u32 v16, v12, v7, 2
	v_add_u32_e32 v13, s1, v12
	buffer_store_dwordx4 v[110:113], v16, s[20:23], 0 offen
	v_add_lshl_u32 v16, v12, v6, 2
	v_add_lshl_u32 v12, v12, v1, 2
	buffer_store_dwordx4 v[106:109], v16, s[20:23], 0 offen
	buffer_store_dwordx4 v[102:105], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v13, v0, 2
	buffer_store_dwordx4 v[98:101], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v13, v11, 2
	buffer_store_dwordx4 v[90:93], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v13, v10, 2
	buffer_store_dwordx4 v[86:89], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v13, v9, 2
	buffer_store_dwordx4 v[82:85], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v13, v8, 2
	buffer_store_dwordx4 v[78:81], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v13, v7, 2
	buffer_store_dwordx4 v[74:77], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v13, v6, 2
	v_add_u32_e32 v14, s1, v13
	buffer_store_dwordx4 v[70:73], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v13, v1, 2
	buffer_store_dwordx4 v[66:69], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v14, v0, 2
	buffer_store_dwordx4 v[62:65], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v14, v11, 2
	buffer_store_dwordx4 v[58:61], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v14, v10, 2
	buffer_store_dwordx4 v[54:57], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v14, v9, 2
	buffer_store_dwordx4 v[50:53], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v14, v8, 2
	buffer_store_dwordx4 v[46:49], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v14, v7, 2
	v_add_u32_e32 v15, s1, v14
	buffer_store_dwordx4 v[42:45], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v14, v6, 2
	buffer_store_dwordx4 v[166:169], v12, s[20:23], 0 offen
	v_add_lshl_u32 v12, v14, v1, 2
	v_add_lshl_u32 v0, v15, v0, 2
	buffer_store_dwordx4 v[162:165], v12, s[20:23], 0 offen
	buffer_store_dwordx4 v[158:161], v0, s[20:23], 0 offen
	v_add_lshl_u32 v0, v15, v11, 2
	buffer_store_dwordx4 v[38:41], v0, s[20:23], 0 offen
	v_add_lshl_u32 v0, v15, v10, 2
	buffer_store_dwordx4 v[34:37], v0, s[20:23], 0 offen
	v_add_lshl_u32 v0, v15, v9, 2
	buffer_store_dwordx4 v[30:33], v0, s[20:23], 0 offen
	v_add_lshl_u32 v0, v15, v8, 2
	buffer_store_dwordx4 v[26:29], v0, s[20:23], 0 offen
	v_add_lshl_u32 v0, v15, v7, 2
	buffer_store_dwordx4 v[22:25], v0, s[20:23], 0 offen
	v_add_lshl_u32 v0, v15, v6, 2
	buffer_store_dwordx4 v[18:21], v0, s[20:23], 0 offen
	v_add_lshl_u32 v0, v15, v1, 2
	buffer_store_dwordx4 v[2:5], v0, s[20:23], 0 offen
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel scaled_gemm
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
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
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 440
		.amdhsa_next_free_sgpr 28
		.amdhsa_accum_offset 256
		.amdhsa_reserve_vcc 0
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
	.set scaled_gemm.num_vgpr, 256
	.set scaled_gemm.num_agpr, 184
	.set scaled_gemm.numbered_sgpr, 28
	.set scaled_gemm.num_named_barrier, 0
	.set scaled_gemm.private_seg_size, 0
	.set scaled_gemm.uses_vcc, 0
	.set scaled_gemm.uses_flat_scratch, 0
	.set scaled_gemm.has_dyn_sized_stack, 0
	.set scaled_gemm.has_recursion, 0
	.set scaled_gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 7316
; TotalNumSgprs: 34
; NumVgprs: 256
; NumAgprs: 184
; TotalNumVgprs: 440
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 54
; NumSGPRsForWavesPerEU: 34
; NumVGPRsForWavesPerEU: 440
; AccumOffset: 256
; Occupancy: 1
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 15
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 63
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
  - .agpr_count:     184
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
    .max_flat_workgroup_size: 128
    .name:           scaled_gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     34
    .sgpr_spill_count: 0
    .symbol:         scaled_gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     440
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
