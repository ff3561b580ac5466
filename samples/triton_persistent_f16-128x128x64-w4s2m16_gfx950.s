	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 5
	.text
	.globl	persistent_gemm                 ; -- Begin function persistent_gemm
	.p2align	8
	.type	persistent_gemm,@function
persistent_gemm:                        ; @persistent_gemm
; %bb.10:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.11:
.LBB0_0:
	s_cmp_lt_i32 s8, 1
	s_cbranch_scc1 .LBB0_9
; %bb.1:                                ; %.lr.ph5
	v_and_b32_e32 v11, 0x80, v0
	s_lshl_b32 s11, s16, 7
	v_lshlrev_b32_e32 v10, 3, v0
	v_lshrrev_b32_e32 v1, 3, v11
	v_and_b32_e32 v12, 15, v0
	v_lshrrev_b32_e32 v35, 3, v0
	v_and_b32_e32 v5, 56, v10
	v_or_b32_e32 v14, v1, v12
	v_and_b32_e32 v1, 0x70, v0
	s_cmp_gt_i32 s10, 0
	v_mul_lo_u32 v36, s10, v35
	s_mov_b64 s[12:13], s[6:7]
	s_mov_b64 s[20:21], s[2:3]
	v_lshrrev_b32_e32 v26, 2, v1
	v_or_b32_e32 v30, 0x60, v35
	v_add_u32_e32 v1, v36, v5
	s_cselect_b64 s[0:1], -1, 0
	s_lshl_b32 s7, s10, 5
	v_mul_lo_u32 v33, s10, v30
	v_add_u32_e32 v3, s7, v1
	s_and_b32 s21, s21, 0xffff
	s_and_b32 s5, s5, 0xffff
	s_sub_i32 s19, s10, 64
	s_mul_i32 s2, s10, s11
	s_movk_i32 s3, 0x70
	v_add_u32_e32 v4, s7, v3
	v_add_u32_e32 v5, v33, v5
	v_lshlrev_b32_e32 v13, 4, v0
	s_cmp_gt_i32 s19, 0
	v_add_lshl_u32 v6, v1, s2, 1
	v_add_lshl_u32 v7, v3, s2, 1
	v_add_lshl_u32 v8, v4, s2, 1
	v_add_lshl_u32 v9, v5, s2, 1
	v_bitop3_b32 v37, v13, v0, s3 bitop3:0x78
	s_cselect_b64 s[2:3], -1, 0
	s_add_i32 s7, s10, 63
	s_cmp_gt_i32 s7, 63
	s_cselect_b64 s[16:17], -1, 0
	v_mul_lo_u32 v17, s9, v14
	s_lshl_b32 s7, s9, 5
	v_lshlrev_b32_e32 v12, 7, v12
	v_and_b32_e32 v10, 0x70, v10
	v_and_b32_e32 v13, 48, v0
	v_add_u32_e32 v21, s7, v17
	v_or_b32_e32 v30, s11, v30
	v_lshlrev_b32_e32 v11, 4, v11
	v_or_b32_e32 v15, v12, v10
	v_bitop3_b32 v16, v12, v13, v10 bitop3:0x36
	v_lshlrev_b32_e32 v12, 5, v0
	v_add_u32_e32 v25, s7, v21
	v_mul_lo_u32 v30, s10, v30
	v_and_b32_e32 v0, 7, v0
	s_movk_i32 s6, 0x80
	v_or_b32_e32 v29, 0x60, v26
	v_or_b32_e32 v28, 64, v26
	v_or_b32_e32 v27, 32, v26
	v_bitop3_b32 v10, v15, v11, v13 bitop3:0xde
	v_and_b32_e32 v13, 0x800, v12
	v_add_u32_e32 v31, s7, v25
	v_lshlrev_b32_e32 v30, 1, v30
	v_lshlrev_b32_e32 v38, 4, v0
	v_or_b32_e32 v32, s11, v35
	v_bitop3_b32 v11, v16, 64, v11 bitop3:0x36
	v_or_b32_e32 v12, v16, v13
	v_bitop3_b32 v13, v16, 64, v13 bitop3:0x36
	v_add_u32_e32 v14, v26, v17
	v_add_u32_e32 v15, v27, v17
	v_add_u32_e32 v16, v28, v17
	v_add_u32_e32 v17, v29, v17
	v_add_u32_e32 v18, v26, v21
	v_add_u32_e32 v19, v27, v21
	v_add_u32_e32 v20, v28, v21
	v_add_u32_e32 v21, v29, v21
	v_add_u32_e32 v22, v26, v25
	v_add_u32_e32 v23, v27, v25
	v_add_u32_e32 v24, v28, v25
	v_add_u32_e32 v25, v29, v25
	v_add_u32_e32 v26, v26, v31
	v_add_u32_e32 v27, v27, v31
	v_add_u32_e32 v28, v28, v31
	v_add_u32_e32 v29, v29, v31
	v_add3_u32 v0, v30, v38, s6
	v_or_b32_e32 v30, 64, v32
	v_or_b32_e32 v31, 32, v32
	v_or_b32_e32 v34, 64, v35
	v_or_b32_e32 v35, 32, v35
	v_mul_lo_u32 v30, s10, v30
	v_mul_lo_u32 v31, s10, v31
	v_mul_lo_u32 v32, s10, v32
	v_mul_lo_u32 v34, s10, v34
	v_mul_lo_u32 v35, s10, v35
	v_bfrev_b32_e32 v2, 1
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	v_lshlrev_b32_e32 v30, 1, v30
	v_lshlrev_b32_e32 v31, 1, v31
	v_lshlrev_b32_e32 v32, 1, v32
	v_lshlrev_b32_e32 v33, 1, v33
	v_lshlrev_b32_e32 v34, 1, v34
	v_lshlrev_b32_e32 v35, 1, v35
	v_lshlrev_b32_e32 v36, 1, v36
	s_mov_b32 s18, 0
	v_cndmask_b32_e64 v6, v2, v6, s[0:1]
	v_cndmask_b32_e64 v7, v2, v7, s[0:1]
	v_cndmask_b32_e64 v8, v2, v8, s[0:1]
	v_cndmask_b32_e64 v9, v2, v9, s[0:1]
	s_and_b32 s13, s13, 0xffff
	v_add3_u32 v30, v30, v38, s6
	v_add3_u32 v31, v31, v38, s6
	v_add3_u32 v32, v32, v38, s6
	v_add3_u32 v33, v33, v38, s6
	s_lshl_b32 s24, s10, 8
	v_add3_u32 v34, v34, v38, s6
	v_add3_u32 v35, v35, v38, s6
	v_add3_u32 v36, v36, v38, s6
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
	v_add_u32_e32 v37, 0, v37
	s_mov_b32 s14, s22
	s_mov_b32 s15, s23
	s_branch .LBB0_3
.LBB0_2:                                ; %._crit_edge._crit_edge
                                        ;   in Loop: Header=BB0_3 Depth=1
	s_mul_i32 s25, s18, s9
	v_accvgpr_read_b32 v39, a47
	v_accvgpr_read_b32 v40, a46
	v_accvgpr_read_b32 v38, a44
	s_add_i32 s25, s25, s11
	v_cvt_pk_f16_f32 v39, v40, v39
	v_accvgpr_read_b32 v40, a45
	v_cvt_pk_f16_f32 v38, v38, v40
	v_add_lshl_u32 v40, s25, v14, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a43
	v_accvgpr_read_b32 v39, a42
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a41
	v_accvgpr_read_b32 v40, a40
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v15, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a51
	v_accvgpr_read_b32 v39, a50
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a49
	v_accvgpr_read_b32 v40, a48
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v16, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a39
	v_accvgpr_read_b32 v39, a38
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a37
	v_accvgpr_read_b32 v40, a36
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v17, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a35
	v_accvgpr_read_b32 v39, a34
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a33
	v_accvgpr_read_b32 v40, a32
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v18, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a31
	v_accvgpr_read_b32 v39, a30
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a29
	v_accvgpr_read_b32 v40, a28
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v19, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a27
	v_accvgpr_read_b32 v39, a26
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a25
	v_accvgpr_read_b32 v40, a24
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v20, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a23
	v_accvgpr_read_b32 v39, a22
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a21
	v_accvgpr_read_b32 v40, a20
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v21, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a55
	v_accvgpr_read_b32 v39, a54
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a53
	v_accvgpr_read_b32 v40, a52
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v22, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a19
	v_accvgpr_read_b32 v39, a18
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a17
	v_accvgpr_read_b32 v40, a16
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v23, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a15
	v_accvgpr_read_b32 v39, a14
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a13
	v_accvgpr_read_b32 v40, a12
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v24, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a11
	v_accvgpr_read_b32 v39, a10
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a9
	v_accvgpr_read_b32 v40, a8
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v25, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a7
	v_accvgpr_read_b32 v39, a6
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a5
	v_accvgpr_read_b32 v40, a4
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v26, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a3
	v_accvgpr_read_b32 v39, a2
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a1
	v_accvgpr_read_b32 v40, a0
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v27, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a59
	v_accvgpr_read_b32 v39, a58
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a57
	v_accvgpr_read_b32 v40, a56
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v28, 1
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	v_accvgpr_read_b32 v38, a63
	v_accvgpr_read_b32 v39, a62
	v_cvt_pk_f16_f32 v39, v39, v38
	v_accvgpr_read_b32 v38, a61
	v_accvgpr_read_b32 v40, a60
	s_addk_i32 s18, 0x80
	v_cvt_pk_f16_f32 v38, v40, v38
	v_add_lshl_u32 v40, s25, v29, 1
	v_add_u32_e32 v33, s24, v33
	v_add_u32_e32 v34, s24, v34
	v_add_u32_e32 v35, s24, v35
	s_cmp_lt_i32 s18, s8
	v_add_u32_e32 v36, s24, v36
	buffer_store_dwordx2 v[38:39], v40, s[12:15], 0 offen
	s_cbranch_scc0 .LBB0_9
.LBB0_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB0_5 Depth 2
	s_mul_i32 s25, s18, s10
	v_add_lshl_u32 v38, s25, v1, 1
	v_cndmask_b32_e64 v46, v2, v38, s[0:1]
	v_add_lshl_u32 v38, s25, v3, 1
	v_cndmask_b32_e64 v47, v2, v38, s[0:1]
	buffer_load_dwordx4 v[38:41], v46, s[20:23], 0 offen
	buffer_load_dwordx4 v[42:45], v47, s[20:23], 0 offen
	v_add_lshl_u32 v46, s25, v4, 1
	v_cndmask_b32_e64 v70, v2, v46, s[0:1]
	v_add_lshl_u32 v58, s25, v5, 1
	buffer_load_dwordx4 v[46:49], v6, s[4:7], 0 offen
	buffer_load_dwordx4 v[50:53], v7, s[4:7], 0 offen
	buffer_load_dwordx4 v[54:57], v8, s[4:7], 0 offen
	v_cndmask_b32_e64 v71, v2, v58, s[0:1]
	buffer_load_dwordx4 v[58:61], v70, s[20:23], 0 offen
	buffer_load_dwordx4 v[62:65], v71, s[20:23], 0 offen
	buffer_load_dwordx4 v[66:69], v9, s[4:7], 0 offen
	s_andn2_b64 vcc, exec, s[2:3]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(5)
	ds_write_b128 v37, v[46:49] offset:16384
	s_waitcnt vmcnt(4)
	ds_write_b128 v37, v[50:53] offset:20480
	s_waitcnt vmcnt(3)
	ds_write_b128 v37, v[54:57] offset:24576
	ds_write_b128 v37, v[38:41]
	ds_write_b128 v37, v[42:45] offset:4096
	s_waitcnt vmcnt(2)
	ds_write_b128 v37, v[58:61] offset:8192
	s_waitcnt vmcnt(1)
	ds_write_b128 v37, v[62:65] offset:12288
	s_waitcnt vmcnt(0)
	ds_write_b128 v37, v[66:69] offset:28672
	s_cbranch_vccnz .LBB0_6
; %bb.4:                                ; %.lr.ph.preheader
                                        ;   in Loop: Header=BB0_3 Depth=1
	v_accvgpr_write_b32 a63, 0
	v_accvgpr_write_b32 a62, 0
	v_accvgpr_write_b32 a61, 0
	v_accvgpr_write_b32 a60, 0
	v_accvgpr_write_b32 a59, 0
	v_accvgpr_write_b32 a58, 0
	v_accvgpr_write_b32 a57, 0
	v_accvgpr_write_b32 a56, 0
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
	v_accvgpr_write_b32 a55, 0
	v_accvgpr_write_b32 a54, 0
	v_accvgpr_write_b32 a53, 0
	v_accvgpr_write_b32 a52, 0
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
	v_accvgpr_write_b32 a35, 0
	v_accvgpr_write_b32 a34, 0
	v_accvgpr_write_b32 a33, 0
	v_accvgpr_write_b32 a32, 0
	v_accvgpr_write_b32 a39, 0
	v_accvgpr_write_b32 a38, 0
	v_accvgpr_write_b32 a37, 0
	v_accvgpr_write_b32 a36, 0
	v_accvgpr_write_b32 a51, 0
	v_accvgpr_write_b32 a50, 0
	v_accvgpr_write_b32 a49, 0
	v_accvgpr_write_b32 a48, 0
	v_accvgpr_write_b32 a43, 0
	v_accvgpr_write_b32 a42, 0
	v_accvgpr_write_b32 a41, 0
	v_accvgpr_write_b32 a40, 0
	v_accvgpr_write_b32 a47, 0
	v_accvgpr_write_b32 a46, 0
	v_accvgpr_write_b32 a45, 0
	v_accvgpr_write_b32 a44, 0
	s_mov_b32 s25, 0
	s_mov_b32 s26, 0
.LBB0_5:                                ; %.lr.ph
                                        ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	v_add_u32_e32 v54, s25, v36
	v_add_u32_e32 v55, s25, v35
	v_add_u32_e32 v56, s25, v34
	v_add_u32_e32 v57, s25, v33
	v_add_u32_e32 v74, 0, v12
	v_add_u32_e32 v78, 0, v10
	buffer_load_dwordx4 v[38:41], v54, s[20:23], 0 offen
	buffer_load_dwordx4 v[42:45], v55, s[20:23], 0 offen
	buffer_load_dwordx4 v[46:49], v56, s[20:23], 0 offen
	buffer_load_dwordx4 v[50:53], v57, s[20:23], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read_b128 v[54:57], v74 offset:16384
	ds_read_b128 v[58:61], v74 offset:20480
	ds_read_b128 v[62:65], v78
	ds_read_b128 v[66:69], v78 offset:4096
	ds_read_b128 v[70:73], v74 offset:24576
	ds_read_b128 v[74:77], v74 offset:28672
	v_accvgpr_read_b32 v131, a39
	v_accvgpr_read_b32 v130, a38
	v_accvgpr_read_b32 v137, a41
	v_accvgpr_read_b32 v136, a40
	v_accvgpr_mov_b32 a38, a44
	v_accvgpr_read_b32 v139, a43
	v_accvgpr_read_b32 v138, a42
	v_accvgpr_mov_b32 a39, a45
	v_accvgpr_mov_b32 a40, a46
	v_accvgpr_mov_b32 a41, a47
	v_accvgpr_write_b32 a42, v136
	v_accvgpr_read_b32 v132, a48
	v_accvgpr_write_b32 a43, v137
	v_accvgpr_write_b32 a44, v138
	v_accvgpr_write_b32 a45, v139
	v_accvgpr_read_b32 v128, a36
	v_accvgpr_read_b32 v124, a32
	v_accvgpr_read_b32 v120, a28
	v_accvgpr_read_b32 v116, a24
	v_accvgpr_read_b32 v112, a20
	v_accvgpr_read_b32 v107, a19
	v_accvgpr_read_b32 v106, a18
	v_accvgpr_read_b32 v115, a23
	v_accvgpr_read_b32 v114, a22
	v_accvgpr_read_b32 v119, a27
	v_accvgpr_read_b32 v118, a26
	v_accvgpr_read_b32 v123, a31
	v_accvgpr_read_b32 v122, a30
	v_accvgpr_read_b32 v127, a35
	v_accvgpr_read_b32 v126, a34
	v_accvgpr_read_b32 v135, a51
	v_accvgpr_read_b32 v134, a50
	v_accvgpr_read_b32 v133, a49
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x32_f16 a[48:51], v[58:61], v[62:65], a[42:45]
	v_accvgpr_read_b32 v129, a37
	v_accvgpr_write_b32 a34, v128
	v_accvgpr_read_b32 v125, a33
	v_accvgpr_write_b32 a42, v132
	v_accvgpr_write_b32 a30, v124
	v_accvgpr_read_b32 v121, a29
	v_accvgpr_write_b32 a26, v120
	v_accvgpr_read_b32 v117, a25
	v_accvgpr_write_b32 a22, v116
	v_accvgpr_read_b32 v113, a21
	v_accvgpr_write_b32 a18, v112
	v_accvgpr_write_b32 a43, v133
	v_accvgpr_write_b32 a44, v134
	v_accvgpr_write_b32 a45, v135
	v_accvgpr_write_b32 a35, v129
	v_accvgpr_write_b32 a36, v130
	v_accvgpr_write_b32 a37, v131
	v_accvgpr_write_b32 a31, v125
	v_accvgpr_write_b32 a32, v126
	v_accvgpr_write_b32 a33, v127
	v_accvgpr_write_b32 a27, v121
	v_accvgpr_write_b32 a28, v122
	v_accvgpr_write_b32 a29, v123
	v_accvgpr_write_b32 a23, v117
	v_accvgpr_write_b32 a24, v118
	v_accvgpr_write_b32 a25, v119
	v_accvgpr_write_b32 a19, v113
	v_accvgpr_write_b32 a20, v114
	v_accvgpr_write_b32 a21, v115
	v_accvgpr_read_b32 v111, a55
	v_accvgpr_read_b32 v110, a54
	v_accvgpr_read_b32 v109, a53
	v_accvgpr_read_b32 v108, a52
	v_mfma_f32_16x16x32_f16 a[38:41], v[54:57], v[62:65], a[38:41]
	v_accvgpr_read_b32 v88, a0
	v_accvgpr_read_b32 v87, a59
	v_accvgpr_read_b32 v86, a58
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_f16 a[52:55], v[70:73], v[62:65], a[42:45]
	v_accvgpr_read_b32 v85, a57
	v_accvgpr_read_b32 v84, a56
	v_accvgpr_read_b32 v91, a3
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 a[34:37], v[74:77], v[62:65], a[34:37]
	v_accvgpr_write_b32 a42, v108
	v_accvgpr_write_b32 a43, v109
	v_accvgpr_write_b32 a44, v110
	v_mfma_f32_16x16x32_f16 a[30:33], v[54:57], v[66:69], a[30:33]
	v_accvgpr_write_b32 a45, v111
	v_accvgpr_read_b32 v90, a2
	v_accvgpr_read_b32 v89, a1
	v_mfma_f32_16x16x32_f16 a[26:29], v[58:61], v[66:69], a[26:29]
	v_accvgpr_read_b32 v83, a63
	v_accvgpr_read_b32 v82, a62
	v_accvgpr_read_b32 v81, a61
	v_mfma_f32_16x16x32_f16 a[22:25], v[70:73], v[66:69], a[22:25]
	v_accvgpr_read_b32 v80, a60
	v_accvgpr_read_b32 v104, a16
	v_accvgpr_read_b32 v100, a12
	v_mfma_f32_16x16x32_f16 a[18:21], v[74:77], v[66:69], a[18:21]
	ds_read_b128 v[62:65], v78 offset:8192
	ds_read_b128 v[66:69], v78 offset:12288
	v_accvgpr_read_b32 v96, a8
	v_accvgpr_read_b32 v92, a4
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_f16 a[56:59], v[54:57], v[62:65], a[42:45]
	v_accvgpr_read_b32 v95, a7
	v_accvgpr_read_b32 v94, a6
	s_nop 0
	v_accvgpr_write_b32 a42, v88
	v_accvgpr_write_b32 a43, v89
	v_accvgpr_write_b32 a44, v90
	v_accvgpr_write_b32 a45, v91
	v_accvgpr_read_b32 v99, a11
	v_accvgpr_read_b32 v98, a10
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 a[60:63], v[58:61], v[66:69], a[42:45]
	v_accvgpr_read_b32 v103, a15
	v_accvgpr_read_b32 v102, a14
	v_accvgpr_read_b32 v105, a17
	v_accvgpr_write_b32 a42, v84
	v_accvgpr_write_b32 a43, v85
	v_accvgpr_write_b32 a44, v86
	v_accvgpr_write_b32 a45, v87
	v_accvgpr_write_b32 a14, v104
	v_accvgpr_read_b32 v101, a13
	v_accvgpr_write_b32 a10, v100
	v_accvgpr_read_b32 v97, a9
	v_accvgpr_write_b32 a6, v96
	v_accvgpr_read_b32 v93, a5
	v_accvgpr_write_b32 a2, v92
	v_mfma_f32_16x16x32_f16 a[64:67], v[70:73], v[66:69], a[42:45]
	v_accvgpr_write_b32 a15, v105
	v_accvgpr_write_b32 a16, v106
	v_accvgpr_write_b32 a17, v107
	v_accvgpr_write_b32 a42, v80
	v_accvgpr_write_b32 a11, v101
	v_accvgpr_write_b32 a12, v102
	v_accvgpr_write_b32 a13, v103
	v_accvgpr_write_b32 a7, v97
	v_accvgpr_write_b32 a8, v98
	v_accvgpr_write_b32 a9, v99
	v_accvgpr_write_b32 a3, v93
	v_accvgpr_write_b32 a4, v94
	v_accvgpr_write_b32 a5, v95
	v_add_u32_e32 v78, 0, v11
	v_add_u32_e32 v79, 0, v13
	v_accvgpr_write_b32 a43, v81
	v_accvgpr_write_b32 a44, v82
	v_accvgpr_write_b32 a45, v83
	v_mfma_f32_16x16x32_f16 a[14:17], v[58:61], v[62:65], a[14:17]
	v_add_u32_e32 v82, s25, v0
	s_add_i32 s26, s26, 64
	v_mfma_f32_16x16x32_f16 a[10:13], v[70:73], v[62:65], a[10:13]
	v_mfma_f32_16x16x32_f16 a[6:9], v[74:77], v[62:65], a[6:9]
	v_mfma_f32_16x16x32_f16 a[2:5], v[54:57], v[66:69], a[2:5]
	ds_read_b128 v[54:57], v79 offset:16384
	ds_read_b128 v[58:61], v79 offset:20480
	v_mfma_f32_16x16x32_f16 a[68:71], v[74:77], v[66:69], a[42:45]
	ds_read_b128 v[62:65], v78
	ds_read_b128 v[66:69], v78 offset:4096
	ds_read_b128 v[70:73], v79 offset:24576
	ds_read_b128 v[74:77], v79 offset:28672
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x32_f16 a[44:47], v[54:57], v[62:65], a[38:41]
	v_add_u32_e32 v79, s25, v30
	v_mfma_f32_16x16x32_f16 a[40:43], v[58:61], v[62:65], a[48:51]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_f16 a[48:51], v[70:73], v[62:65], a[52:55]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 a[36:39], v[74:77], v[62:65], a[34:37]
	v_mfma_f32_16x16x32_f16 a[32:35], v[54:57], v[66:69], a[30:33]
	v_mfma_f32_16x16x32_f16 a[28:31], v[58:61], v[66:69], a[26:29]
	v_mfma_f32_16x16x32_f16 a[24:27], v[70:73], v[66:69], a[22:25]
	v_mfma_f32_16x16x32_f16 a[20:23], v[74:77], v[66:69], a[18:21]
	ds_read_b128 v[62:65], v78 offset:8192
	ds_read_b128 v[66:69], v78 offset:12288
	v_add_u32_e32 v78, s25, v32
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_f16 a[52:55], v[54:57], v[62:65], a[56:59]
	v_mfma_f32_16x16x32_f16 a[16:19], v[58:61], v[62:65], a[14:17]
	v_mfma_f32_16x16x32_f16 a[12:15], v[70:73], v[62:65], a[10:13]
	v_mfma_f32_16x16x32_f16 a[8:11], v[74:77], v[62:65], a[6:9]
	v_add_u32_e32 v62, s25, v31
	s_addk_i32 s25, 0x80
	s_cmp_lt_i32 s26, s19
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 a[4:7], v[54:57], v[66:69], a[2:5]
	buffer_load_dwordx4 v[54:57], v78, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[62:65], v62, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[78:81], v79, s[4:7], 0 offen
	v_mfma_f32_16x16x32_f16 a[0:3], v[58:61], v[66:69], a[60:63]
	buffer_load_dwordx4 v[58:61], v82, s[4:7], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mfma_f32_16x16x32_f16 a[56:59], v[70:73], v[66:69], a[64:67]
	s_waitcnt vmcnt(7)
	ds_write_b128 v37, v[38:41]
	s_waitcnt vmcnt(6)
	ds_write_b128 v37, v[42:45] offset:4096
	s_waitcnt vmcnt(5)
	ds_write_b128 v37, v[46:49] offset:8192
	s_waitcnt vmcnt(4)
	ds_write_b128 v37, v[50:53] offset:12288
	s_waitcnt vmcnt(3)
	ds_write_b128 v37, v[54:57] offset:16384
	s_waitcnt vmcnt(2)
	ds_write_b128 v37, v[62:65] offset:20480
	s_waitcnt vmcnt(1)
	ds_write_b128 v37, v[78:81] offset:24576
	s_waitcnt vmcnt(0)
	ds_write_b128 v37, v[58:61] offset:28672
	v_mfma_f32_16x16x32_f16 a[60:63], v[74:77], v[66:69], a[68:71]
	s_cbranch_scc1 .LBB0_5
	s_branch .LBB0_7
.LBB0_6:                                ;   in Loop: Header=BB0_3 Depth=1
	v_accvgpr_write_b32 a44, 0
	v_accvgpr_write_b32 a45, 0
	v_accvgpr_write_b32 a46, 0
	v_accvgpr_write_b32 a47, 0
	v_accvgpr_write_b32 a40, 0
	v_accvgpr_write_b32 a41, 0
	v_accvgpr_write_b32 a42, 0
	v_accvgpr_write_b32 a43, 0
	v_accvgpr_write_b32 a48, 0
	v_accvgpr_write_b32 a49, 0
	v_accvgpr_write_b32 a50, 0
	v_accvgpr_write_b32 a51, 0
	v_accvgpr_write_b32 a36, 0
	v_accvgpr_write_b32 a37, 0
	v_accvgpr_write_b32 a38, 0
	v_accvgpr_write_b32 a39, 0
	v_accvgpr_write_b32 a32, 0
	v_accvgpr_write_b32 a33, 0
	v_accvgpr_write_b32 a34, 0
	v_accvgpr_write_b32 a35, 0
	v_accvgpr_write_b32 a28, 0
	v_accvgpr_write_b32 a29, 0
	v_accvgpr_write_b32 a30, 0
	v_accvgpr_write_b32 a31, 0
	v_accvgpr_write_b32 a24, 0
	v_accvgpr_write_b32 a25, 0
	v_accvgpr_write_b32 a26, 0
	v_accvgpr_write_b32 a27, 0
	v_accvgpr_write_b32 a20, 0
	v_accvgpr_write_b32 a21, 0
	v_accvgpr_write_b32 a22, 0
	v_accvgpr_write_b32 a23, 0
	v_accvgpr_write_b32 a52, 0
	v_accvgpr_write_b32 a53, 0
	v_accvgpr_write_b32 a54, 0
	v_accvgpr_write_b32 a55, 0
	v_accvgpr_write_b32 a16, 0
	v_accvgpr_write_b32 a17, 0
	v_accvgpr_write_b32 a18, 0
	v_accvgpr_write_b32 a19, 0
	v_accvgpr_write_b32 a12, 0
	v_accvgpr_write_b32 a13, 0
	v_accvgpr_write_b32 a14, 0
	v_accvgpr_write_b32 a15, 0
	v_accvgpr_write_b32 a8, 0
	v_accvgpr_write_b32 a9, 0
	v_accvgpr_write_b32 a10, 0
	v_accvgpr_write_b32 a11, 0
	v_accvgpr_write_b32 a4, 0
	v_accvgpr_write_b32 a5, 0
	v_accvgpr_write_b32 a6, 0
	v_accvgpr_write_b32 a7, 0
	v_accvgpr_write_b32 a0, 0
	v_accvgpr_write_b32 a1, 0
	v_accvgpr_write_b32 a2, 0
	v_accvgpr_write_b32 a3, 0
	v_accvgpr_write_b32 a56, 0
	v_accvgpr_write_b32 a57, 0
	v_accvgpr_write_b32 a58, 0
	v_accvgpr_write_b32 a59, 0
	v_accvgpr_write_b32 a60, 0
	v_accvgpr_write_b32 a61, 0
	v_accvgpr_write_b32 a62, 0
	v_accvgpr_write_b32 a63, 0
.LBB0_7:                                ; %._crit_edge
                                        ;   in Loop: Header=BB0_3 Depth=1
	s_andn2_b64 vcc, exec, s[16:17]
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_vccnz .LBB0_2
; %bb.8:                                ;   in Loop: Header=BB0_3 Depth=1
	v_accvgpr_read_b32 v98, a44
	v_accvgpr_read_b32 v99, a45
	v_accvgpr_read_b32 v100, a46
	v_accvgpr_read_b32 v101, a47
	v_accvgpr_read_b32 v46, a0
	v_accvgpr_read_b32 v47, a1
	v_accvgpr_read_b32 v48, a2
	v_accvgpr_read_b32 v49, a3
	v_add_u32_e32 v122, 0, v12
	v_add_u32_e32 v126, 0, v10
	v_add_u32_e32 v127, 0, v13
	v_accvgpr_write_b32 a0, v98
	ds_read_b128 v[102:105], v122 offset:16384
	ds_read_b128 v[106:109], v122 offset:20480
	ds_read_b128 v[110:113], v126
	ds_read_b128 v[118:121], v122 offset:24576
	v_accvgpr_write_b32 a1, v99
	v_accvgpr_write_b32 a2, v100
	v_accvgpr_write_b32 a3, v101
	ds_read_b128 v[98:101], v127 offset:16384
	ds_read_b128 v[122:125], v122 offset:28672
	v_accvgpr_read_b32 v94, a40
	v_accvgpr_read_b32 v95, a41
	v_accvgpr_read_b32 v96, a42
	v_accvgpr_read_b32 v97, a43
	v_accvgpr_read_b32 v50, a4
	v_accvgpr_read_b32 v51, a5
	v_accvgpr_read_b32 v52, a6
	v_accvgpr_read_b32 v53, a7
	v_add_u32_e32 v128, 0, v11
	v_accvgpr_write_b32 a4, v94
	v_accvgpr_write_b32 a5, v95
	v_accvgpr_write_b32 a6, v96
	v_accvgpr_write_b32 a7, v97
	ds_read_b128 v[94:97], v128
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_16x16x32_f16 a[0:3], v[102:105], v[110:113], a[0:3]
	v_accvgpr_read_b32 v90, a48
	v_accvgpr_read_b32 v91, a49
	v_accvgpr_read_b32 v92, a50
	v_accvgpr_read_b32 v93, a51
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 a[44:47], v[98:101], v[94:97], a[0:3]
	ds_read_b128 v[114:117], v127 offset:20480
	v_accvgpr_read_b32 v86, a36
	v_accvgpr_read_b32 v87, a37
	v_accvgpr_write_b32 a0, v90
	v_accvgpr_write_b32 a1, v91
	v_accvgpr_write_b32 a2, v92
	v_accvgpr_write_b32 a3, v93
	ds_read_b128 v[90:93], v127 offset:24576
	v_accvgpr_read_b32 v88, a38
	v_mfma_f32_16x16x32_f16 a[0:3], v[118:121], v[110:113], a[0:3]
	v_accvgpr_read_b32 v89, a39
	v_accvgpr_read_b32 v82, a32
	v_accvgpr_read_b32 v83, a33
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 a[48:51], v[90:93], v[94:97], a[0:3]
	v_accvgpr_read_b32 v84, a34
	s_nop 1
	v_accvgpr_write_b32 a0, v86
	v_accvgpr_write_b32 a1, v87
	v_accvgpr_write_b32 a2, v88
	v_accvgpr_write_b32 a3, v89
	ds_read_b128 v[86:89], v127 offset:28672
	v_mfma_f32_16x16x32_f16 a[4:7], v[106:109], v[110:113], a[4:7]
	v_accvgpr_read_b32 v85, a35
	v_accvgpr_read_b32 v78, a28
	v_accvgpr_read_b32 v79, a29
	v_mfma_f32_16x16x32_f16 a[0:3], v[122:125], v[110:113], a[0:3]
	v_accvgpr_read_b32 v80, a30
	v_accvgpr_read_b32 v81, a31
	v_accvgpr_read_b32 v74, a24
	v_mfma_f32_16x16x32_f16 a[40:43], v[114:117], v[94:97], a[4:7]
	v_accvgpr_read_b32 v75, a25
	v_accvgpr_read_b32 v76, a26
	v_accvgpr_read_b32 v77, a27
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 a[36:39], v[86:89], v[94:97], a[0:3]
	ds_read_b128 v[94:97], v126 offset:4096
	v_accvgpr_read_b32 v70, a20
	v_accvgpr_read_b32 v71, a21
	v_accvgpr_write_b32 a0, v82
	v_accvgpr_write_b32 a1, v83
	v_accvgpr_write_b32 a2, v84
	v_accvgpr_write_b32 a3, v85
	ds_read_b128 v[82:85], v128 offset:4096
	v_accvgpr_read_b32 v72, a22
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_f16 a[0:3], v[102:105], v[94:97], a[0:3]
	v_accvgpr_read_b32 v73, a23
	v_accvgpr_read_b32 v66, a52
	v_accvgpr_read_b32 v67, a53
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 a[32:35], v[98:101], v[82:85], a[0:3]
	v_accvgpr_read_b32 v68, a54
	v_accvgpr_read_b32 v69, a55
	v_accvgpr_read_b32 v62, a16
	v_accvgpr_read_b32 v63, a17
	v_accvgpr_write_b32 a0, v78
	v_accvgpr_write_b32 a1, v79
	v_accvgpr_write_b32 a2, v80
	v_accvgpr_write_b32 a3, v81
	v_accvgpr_read_b32 v64, a18
	v_accvgpr_read_b32 v65, a19
	v_mfma_f32_16x16x32_f16 a[0:3], v[106:109], v[94:97], a[0:3]
	v_accvgpr_read_b32 v58, a12
	v_accvgpr_read_b32 v59, a13
	v_accvgpr_read_b32 v60, a14
	v_mfma_f32_16x16x32_f16 a[28:31], v[114:117], v[82:85], a[0:3]
	v_accvgpr_read_b32 v61, a15
	v_accvgpr_read_b32 v54, a8
	v_accvgpr_read_b32 v55, a9
	v_accvgpr_read_b32 v56, a10
	v_accvgpr_write_b32 a0, v74
	v_accvgpr_write_b32 a1, v75
	v_accvgpr_write_b32 a2, v76
	v_accvgpr_write_b32 a3, v77
	v_accvgpr_read_b32 v57, a11
	v_accvgpr_read_b32 v45, a59
	v_mfma_f32_16x16x32_f16 a[0:3], v[118:121], v[94:97], a[0:3]
	v_accvgpr_read_b32 v41, a63
	v_accvgpr_read_b32 v42, a56
	v_accvgpr_read_b32 v43, a57
	v_mfma_f32_16x16x32_f16 a[24:27], v[90:93], v[82:85], a[0:3]
	v_accvgpr_read_b32 v44, a58
	v_accvgpr_read_b32 v38, a60
	v_accvgpr_read_b32 v39, a61
	v_accvgpr_read_b32 v40, a62
	v_accvgpr_write_b32 a0, v70
	v_accvgpr_write_b32 a1, v71
	v_accvgpr_write_b32 a2, v72
	v_accvgpr_write_b32 a3, v73
	ds_read_b128 v[70:73], v126 offset:8192
	v_accvgpr_write_b32 a59, v45
	v_mfma_f32_16x16x32_f16 a[0:3], v[122:125], v[94:97], a[0:3]
	v_accvgpr_write_b32 a63, v41
	v_accvgpr_write_b32 a58, v44
	v_accvgpr_write_b32 a57, v43
	v_mfma_f32_16x16x32_f16 a[20:23], v[86:89], v[82:85], a[0:3]
	v_accvgpr_write_b32 a56, v42
	v_accvgpr_write_b32 a62, v40
	v_accvgpr_write_b32 a61, v39
	v_accvgpr_write_b32 a60, v38
	v_accvgpr_write_b32 a0, v66
	v_accvgpr_write_b32 a1, v67
	v_accvgpr_write_b32 a2, v68
	v_accvgpr_write_b32 a3, v69
	ds_read_b128 v[66:69], v128 offset:8192
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_f16 a[0:3], v[102:105], v[70:73], a[0:3]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 a[52:55], v[98:101], v[66:69], a[0:3]
	s_nop 5
	v_accvgpr_write_b32 a0, v62
	v_accvgpr_write_b32 a1, v63
	v_accvgpr_write_b32 a2, v64
	v_accvgpr_write_b32 a3, v65
	s_nop 1
	v_mfma_f32_16x16x32_f16 a[0:3], v[106:109], v[70:73], a[0:3]
	v_mfma_f32_16x16x32_f16 a[16:19], v[114:117], v[66:69], a[0:3]
	s_nop 6
	v_accvgpr_write_b32 a0, v58
	v_accvgpr_write_b32 a1, v59
	v_accvgpr_write_b32 a2, v60
	v_accvgpr_write_b32 a3, v61
	s_nop 1
	v_mfma_f32_16x16x32_f16 a[0:3], v[118:121], v[70:73], a[0:3]
	v_mfma_f32_16x16x32_f16 a[12:15], v[90:93], v[66:69], a[0:3]
	s_nop 6
	v_accvgpr_write_b32 a0, v54
	v_accvgpr_write_b32 a1, v55
	v_accvgpr_write_b32 a2, v56
	v_accvgpr_write_b32 a3, v57
	ds_read_b128 v[54:57], v126 offset:12288
	s_nop 0
	v_mfma_f32_16x16x32_f16 a[0:3], v[122:125], v[70:73], a[0:3]
	v_mfma_f32_16x16x32_f16 a[8:11], v[86:89], v[66:69], a[0:3]
	s_nop 6
	v_accvgpr_write_b32 a0, v50
	v_accvgpr_write_b32 a1, v51
	v_accvgpr_write_b32 a2, v52
	v_accvgpr_write_b32 a3, v53
	ds_read_b128 v[50:53], v128 offset:12288
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_f16 a[56:59], v[118:121], v[54:57], a[56:59]
	v_mfma_f32_16x16x32_f16 a[0:3], v[102:105], v[54:57], a[0:3]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 a[4:7], v[98:101], v[50:53], a[0:3]
	v_mfma_f32_16x16x32_f16 a[60:63], v[122:125], v[54:57], a[60:63]
	s_nop 4
	v_accvgpr_write_b32 a0, v46
	v_accvgpr_write_b32 a1, v47
	v_accvgpr_write_b32 a2, v48
	v_accvgpr_write_b32 a3, v49
	v_mfma_f32_16x16x32_f16 a[56:59], v[90:93], v[50:53], a[56:59]
	s_nop 0
	v_mfma_f32_16x16x32_f16 a[0:3], v[106:109], v[54:57], a[0:3]
	v_mfma_f32_16x16x32_f16 a[0:3], v[114:117], v[50:53], a[0:3]
	v_mfma_f32_16x16x32_f16 a[60:63], v[86:89], v[50:53], a[60:63]
	s_branch .LBB0_2
.LBB0_9:                                ; %._crit_edge6
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel persistent_gemm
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
		.amdhsa_next_free_vgpr 212
		.amdhsa_next_free_sgpr 27
		.amdhsa_accum_offset 140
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
	.size	persistent_gemm, .Lfunc_end0-persistent_gemm
                                        ; -- End function
	.set persistent_gemm.num_vgpr, 140
	.set persistent_gemm.num_agpr, 72
	.set persistent_gemm.numbered_sgpr, 27
	.set persistent_gemm.num_named_barrier, 0
	.set persistent_gemm.private_seg_size, 0
	.set persistent_gemm.uses_vcc, 1
	.set persistent_gemm.uses_flat_scratch, 0
	.set persistent_gemm.has_dyn_sized_stack, 0
	.set persistent_gemm.has_recursion, 0
	.set persistent_gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 6424
; TotalNumSgprs: 33
; NumVgprs: 140
; NumAgprs: 72
; TotalNumVgprs: 212
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 26
; NumSGPRsForWavesPerEU: 33
; NumVGPRsForWavesPerEU: 212
; AccumOffset: 140
; Occupancy: 2
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 34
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
  - .agpr_count:     72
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
    .name:           persistent_gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     33
    .sgpr_spill_count: 0
    .symbol:         persistent_gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     212
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
