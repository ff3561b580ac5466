	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.protected	gemm                    ; -- Begin function gemm
	.globl	gemm
	.p2align	8
	.type	gemm,@function
gemm:                                   ; @gemm
; %bb.0:
	s_load_dwordx2 s[12:13], s[4:5], 0x18
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_mov_b32 s8, s7
	s_load_dwordx2 s[14:15], s[4:5], 0x10
	s_ashr_i32 s9, s7, 31
	v_mov_b32_e32 v1, s8
	s_lshl_b64 s[4:5], s[8:9], 7
	v_alignbit_b32 v1, s9, v1, 25
	v_readfirstlane_b32 s8, v1
	v_lshrrev_b32_e32 v2, 2, v0
	v_and_b32_e32 v11, 3, v0
	v_lshlrev_b32_e32 v5, 4, v11
	s_movk_i32 s18, 0x810
	v_lshlrev_b32_e32 v8, 4, v2
	s_waitcnt lgkmcnt(0)
	s_ashr_i32 s7, s13, 31
	s_mul_i32 s9, s4, s7
	s_mul_hi_u32 s10, s4, s13
	s_mul_i32 s8, s8, s13
	s_add_i32 s9, s10, s9
	s_add_i32 s9, s9, s8
	s_mul_i32 s8, s4, s13
	s_lshl_b64 s[8:9], s[8:9], 1
	s_add_u32 s0, s0, s8
	s_addc_u32 s1, s1, s9
	s_mul_hi_i32 s9, s6, s13
	s_mul_i32 s8, s6, s13
	s_lshl_b64 s[8:9], s[8:9], 8
	s_add_u32 s16, s2, s8
	v_mul_lo_u32 v1, s13, v2
	s_addc_u32 s8, s3, s9
	v_lshlrev_b32_e32 v6, 1, v1
	s_lshl_b32 s2, s13, 8
	s_mov_b32 s3, 0x20000
	s_and_b32 s1, s1, 0xffff
	s_and_b32 s17, s8, 0xffff
	v_add_u32_e32 v1, v6, v5
	v_lshl_add_u32 v7, s13, 7, v6
	s_mov_b64 s[10:11], s[2:3]
	s_mov_b64 s[8:9], s[0:1]
	v_add_u32_e32 v3, v7, v5
	buffer_load_dwordx4 v[12:15], v1, s[0:3], 0 offen
	s_mov_b32 s8, s16
	s_mov_b32 s9, s17
	s_mov_b32 s10, s2
	buffer_load_dwordx4 v[16:19], v3, s[0:3], 0 offen
	buffer_load_dwordx4 v[20:23], v1, s[8:11], 0 offen
	buffer_load_dwordx4 v[24:27], v3, s[8:11], 0 offen
	v_mad_u32_u24 v2, v11, s18, v8
	s_lshr_b32 s7, s7, 27
	v_lshrrev_b32_e32 v3, 1, v0
	s_add_i32 s7, s13, s7
	v_and_b32_e32 v4, 64, v3
	s_ashr_i32 s7, s7, 5
	s_mov_b32 s16, 1
	s_mov_b32 s17, 64
	v_bfe_u32 v1, v0, 5, 1
	v_and_or_b32 v3, v0, 31, v4
	s_cmp_lt_i32 s13, 64
	s_waitcnt vmcnt(3)
	ds_write_b128 v2, v[12:15]
	s_waitcnt vmcnt(2)
	ds_write_b128 v2, v[16:19] offset:1024
	s_waitcnt vmcnt(1)
	ds_write_b128 v2, v[20:23] offset:8256
	s_waitcnt vmcnt(0)
	ds_write_b128 v2, v[24:27] offset:9280
	v_and_b32_e32 v2, 0x5f, v0
	s_cbranch_scc1 .LBB0_3
; %bb.1:
	v_accvgpr_write_b32 a32, 0
	v_accvgpr_mov_b32 a47, a32
	v_accvgpr_mov_b32 a33, a32
	v_accvgpr_mov_b32 a34, a32
	v_accvgpr_mov_b32 a35, a32
	v_accvgpr_mov_b32 a36, a32
	v_accvgpr_mov_b32 a37, a32
	v_accvgpr_mov_b32 a38, a32
	v_accvgpr_mov_b32 a39, a32
	v_accvgpr_mov_b32 a40, a32
	v_accvgpr_mov_b32 a41, a32
	v_accvgpr_mov_b32 a42, a32
	v_accvgpr_mov_b32 a43, a32
	v_accvgpr_mov_b32 a44, a32
	v_accvgpr_mov_b32 a45, a32
	v_accvgpr_mov_b32 a46, a32
	v_accvgpr_mov_b32 a63, a47
	v_accvgpr_mov_b32 a16, a32
	v_accvgpr_mov_b32 a0, a32
	v_lshlrev_b32_e32 v0, 4, v3
	v_mul_u32_u24_e32 v9, 0x810, v1
	v_lshlrev_b32_e32 v10, 4, v2
	v_mul_u32_u24_e32 v11, 0x810, v11
	v_accvgpr_mov_b32 a62, a46
	v_accvgpr_mov_b32 a61, a45
	v_accvgpr_mov_b32 a60, a44
	v_accvgpr_mov_b32 a59, a43
	v_accvgpr_mov_b32 a58, a42
	v_accvgpr_mov_b32 a57, a41
	v_accvgpr_mov_b32 a56, a40
	v_accvgpr_mov_b32 a55, a39
	v_accvgpr_mov_b32 a54, a38
	v_accvgpr_mov_b32 a53, a37
	v_accvgpr_mov_b32 a52, a36
	v_accvgpr_mov_b32 a51, a35
	v_accvgpr_mov_b32 a50, a34
	v_accvgpr_mov_b32 a49, a33
	v_accvgpr_mov_b32 a48, a32
	v_accvgpr_mov_b32 a17, a33
	v_accvgpr_mov_b32 a18, a34
	v_accvgpr_mov_b32 a19, a35
	v_accvgpr_mov_b32 a20, a36
	v_accvgpr_mov_b32 a21, a37
	v_accvgpr_mov_b32 a22, a38
	v_accvgpr_mov_b32 a23, a39
	v_accvgpr_mov_b32 a24, a40
	v_accvgpr_mov_b32 a25, a41
	v_accvgpr_mov_b32 a26, a42
	v_accvgpr_mov_b32 a27, a43
	v_accvgpr_mov_b32 a28, a44
	v_accvgpr_mov_b32 a29, a45
	v_accvgpr_mov_b32 a30, a46
	v_accvgpr_mov_b32 a31, a47
	v_accvgpr_mov_b32 a1, a33
	v_accvgpr_mov_b32 a2, a34
	v_accvgpr_mov_b32 a3, a35
	v_accvgpr_mov_b32 a4, a36
	v_accvgpr_mov_b32 a5, a37
	v_accvgpr_mov_b32 a6, a38
	v_accvgpr_mov_b32 a7, a39
	v_accvgpr_mov_b32 a8, a40
	v_accvgpr_mov_b32 a9, a41
	v_accvgpr_mov_b32 a10, a42
	v_accvgpr_mov_b32 a11, a43
	v_accvgpr_mov_b32 a12, a44
	v_accvgpr_mov_b32 a13, a45
	v_accvgpr_mov_b32 a14, a46
	v_accvgpr_mov_b32 a15, a47
.Lweave0_0_enter:                                ; =>This Inner Loop Header: Depth=1
	s_and_b32 s13, s16, 1
	s_xor_b32 s18, s13, 1
	v_or_b32_e32 v48, s17, v5
	s_mulk_i32 s18, 0x4080
	v_add_u32_e32 v64, v48, v6
	s_mulk_i32 s13, 0x4080
	v_add_u32_e32 v65, v48, v7
	buffer_load_dwordx4 v[24:27], v64, s[0:3], 0 offen
	v_add3_u32 v61, s13, v11, v8
	buffer_load_dwordx4 v[20:23], v65, s[0:3], 0 offen
	buffer_load_dwordx4 v[16:19], v64, s[8:11], 0 offen
	buffer_load_dwordx4 v[12:15], v65, s[8:11], 0 offen
	v_add3_u32 v60, s18, v9, v0
	s_addk_i32 s18, 0x2040
	s_add_i32 s16, s16, 1
	s_add_i32 s17, s17, 64
	s_addk_i32 s13, 0x2040
	s_cmp_lg_u32 s7, s16
	s_cbranch_scc0 .Lweave0_1_exit
	s_waitcnt lgkmcnt(0)
	s_barrier 
	v_add3_u32 v62, s18, v9, v10
	v_add3_u32 v63, s13, v11, v8
	s_and_b32 s13, s16, 1
	s_xor_b32 s18, s13, 1
	ds_read_b128 v[44:47], v60
	v_or_b32_e32 v48, s17, v5
	s_mulk_i32 s18, 0x4080
	v_add_u32_e32 v64, v48, v6
	s_mulk_i32 s13, 0x4080
	v_add_u32_e32 v65, v48, v7
	ds_read_b128 v[48:51], v62
	ds_read_b128 v[52:55], v60 offset:512
	ds_read_b128 v[56:59], v62 offset:512
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[24:27]
	buffer_load_dwordx4 v[24:27], v64, s[0:3], 0 offen
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[20:23] offset:1024
	v_add3_u32 v61, s13, v11, v8
	buffer_load_dwordx4 v[20:23], v65, s[0:3], 0 offen
	s_waitcnt vmcnt(3)
	ds_write_b128 v63, v[16:19]
	buffer_load_dwordx4 v[16:19], v64, s[8:11], 0 offen
	ds_read_b128 v[28:31], v60 offset:4128
	s_waitcnt vmcnt(3)
	ds_write_b128 v63, v[12:15] offset:1024
	buffer_load_dwordx4 v[12:15], v65, s[8:11], 0 offen
	ds_read_b128 v[36:39], v62 offset:4128
	ds_read_b128 v[32:35], v60 offset:4640
	v_add3_u32 v60, s18, v9, v0
	s_addk_i32 s18, 0x2040
	s_add_i32 s16, s16, 1
	s_add_i32 s17, s17, 64
	s_addk_i32 s13, 0x2040
	s_cmp_lg_u32 s7, s16
	ds_read_b128 v[40:43], v62 offset:4640
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_32x32x8f16 a[32:47], v[44:45], v[48:49], a[32:47]
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_32x32x8f16 a[48:63], v[44:45], v[56:57], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[52:53], v[48:49], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[52:53], v[56:57], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[46:47], v[50:51], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[46:47], v[58:59], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[54:55], v[50:51], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[54:55], v[58:59], a[0:15]
	s_cbranch_scc0 .Lweave0_2_exit
.LBB0_2:
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[28:29], v[36:37], a[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier 
	v_add3_u32 v62, s18, v9, v10
	v_add3_u32 v63, s13, v11, v8
	s_and_b32 s13, s16, 1
	s_xor_b32 s18, s13, 1
	ds_read_b128 v[44:47], v60
	v_or_b32_e32 v48, s17, v5
	s_mulk_i32 s18, 0x4080
	v_add_u32_e32 v64, v48, v6
	s_mulk_i32 s13, 0x4080
	v_add_u32_e32 v65, v48, v7
	ds_read_b128 v[48:51], v62
	v_mfma_f32_32x32x8f16 a[48:63], v[28:29], v[40:41], a[48:63]
	ds_read_b128 v[52:55], v60 offset:512
	ds_read_b128 v[56:59], v62 offset:512
	v_mfma_f32_32x32x8f16 a[16:31], v[32:33], v[36:37], a[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[24:27]
	buffer_load_dwordx4 v[24:27], v64, s[0:3], 0 offen
	v_mfma_f32_32x32x8f16 a[0:15], v[32:33], v[40:41], a[0:15]
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[20:23] offset:1024
	v_add3_u32 v61, s13, v11, v8
	buffer_load_dwordx4 v[20:23], v65, s[0:3], 0 offen
	v_mfma_f32_32x32x8f16 a[32:47], v[30:31], v[38:39], a[32:47]
	s_waitcnt vmcnt(3)
	ds_write_b128 v63, v[16:19]
	buffer_load_dwordx4 v[16:19], v64, s[8:11], 0 offen
	v_mfma_f32_32x32x8f16 a[48:63], v[30:31], v[42:43], a[48:63]
	ds_read_b128 v[28:31], v60 offset:4128
	s_waitcnt vmcnt(3)
	ds_write_b128 v63, v[12:15] offset:1024
	v_mfma_f32_32x32x8f16 a[16:31], v[34:35], v[38:39], a[16:31]
	buffer_load_dwordx4 v[12:15], v65, s[8:11], 0 offen
	ds_read_b128 v[36:39], v62 offset:4128
	v_mfma_f32_32x32x8f16 a[0:15], v[34:35], v[42:43], a[0:15]
	ds_read_b128 v[32:35], v60 offset:4640
	v_add3_u32 v60, s18, v9, v0
	s_addk_i32 s18, 0x2040
	s_add_i32 s16, s16, 1
	s_add_i32 s17, s17, 64
	s_addk_i32 s13, 0x2040
	s_cmp_lg_u32 s7, s16
	ds_read_b128 v[40:43], v62 offset:4640
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_32x32x8f16 a[32:47], v[44:45], v[48:49], a[32:47]
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_32x32x8f16 a[48:63], v[44:45], v[56:57], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[52:53], v[48:49], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[52:53], v[56:57], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[46:47], v[50:51], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[46:47], v[58:59], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[54:55], v[50:51], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[54:55], v[58:59], a[0:15]
	s_cbranch_scc1 .LBB0_2
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[28:29], v[36:37], a[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier 
	v_add3_u32 v62, s18, v9, v10
	v_add3_u32 v63, s13, v11, v8
	ds_read_b128 v[44:47], v60
	ds_read_b128 v[48:51], v62
	v_mfma_f32_32x32x8f16 a[48:63], v[28:29], v[40:41], a[48:63]
	ds_read_b128 v[52:55], v60 offset:512
	ds_read_b128 v[56:59], v62 offset:512
	v_mfma_f32_32x32x8f16 a[16:31], v[32:33], v[36:37], a[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[24:27]
	v_mfma_f32_32x32x8f16 a[0:15], v[32:33], v[40:41], a[0:15]
	s_waitcnt vmcnt(2)
	ds_write_b128 v61, v[20:23] offset:1024
	v_mfma_f32_32x32x8f16 a[32:47], v[30:31], v[38:39], a[32:47]
	s_waitcnt vmcnt(1)
	ds_write_b128 v63, v[16:19]
	v_mfma_f32_32x32x8f16 a[48:63], v[30:31], v[42:43], a[48:63]
	ds_read_b128 v[28:31], v60 offset:4128
	s_waitcnt vmcnt(0)
	ds_write_b128 v63, v[12:15] offset:1024
	v_mfma_f32_32x32x8f16 a[16:31], v[34:35], v[38:39], a[16:31]
	ds_read_b128 v[36:39], v62 offset:4128
	v_mfma_f32_32x32x8f16 a[0:15], v[34:35], v[42:43], a[0:15]
	ds_read_b128 v[32:35], v60 offset:4640
	ds_read_b128 v[40:43], v62 offset:4640
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_32x32x8f16 a[32:47], v[44:45], v[48:49], a[32:47]
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_32x32x8f16 a[48:63], v[44:45], v[56:57], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[52:53], v[48:49], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[52:53], v[56:57], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[46:47], v[50:51], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[46:47], v[58:59], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[54:55], v[50:51], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[54:55], v[58:59], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[28:29], v[36:37], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[28:29], v[40:41], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[32:33], v[36:37], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[32:33], v[40:41], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[30:31], v[38:39], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[30:31], v[42:43], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[34:35], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[34:35], v[42:43], a[0:15]
	s_branch .Lweave0_3_resume
.Lweave0_1_exit:
	s_waitcnt lgkmcnt(0)
	s_barrier 
	v_add3_u32 v62, s18, v9, v10
	v_add3_u32 v63, s13, v11, v8
	ds_read_b128 v[44:47], v60
	ds_read_b128 v[48:51], v62
	ds_read_b128 v[52:55], v60 offset:512
	ds_read_b128 v[56:59], v62 offset:512
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[24:27]
	s_waitcnt vmcnt(2)
	ds_write_b128 v61, v[20:23] offset:1024
	s_waitcnt vmcnt(1)
	ds_write_b128 v63, v[16:19]
	ds_read_b128 v[28:31], v60 offset:4128
	s_waitcnt vmcnt(0)
	ds_write_b128 v63, v[12:15] offset:1024
	ds_read_b128 v[36:39], v62 offset:4128
	ds_read_b128 v[32:35], v60 offset:4640
	ds_read_b128 v[40:43], v62 offset:4640
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_32x32x8f16 a[32:47], v[44:45], v[48:49], a[32:47]
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_32x32x8f16 a[48:63], v[44:45], v[56:57], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[52:53], v[48:49], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[52:53], v[56:57], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[46:47], v[50:51], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[46:47], v[58:59], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[54:55], v[50:51], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[54:55], v[58:59], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[28:29], v[36:37], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[28:29], v[40:41], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[32:33], v[36:37], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[32:33], v[40:41], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[30:31], v[38:39], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[30:31], v[42:43], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[34:35], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[34:35], v[42:43], a[0:15]
	s_branch .Lweave0_3_resume
.Lweave0_2_exit:
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[28:29], v[36:37], a[32:47]
	s_waitcnt lgkmcnt(0)
	s_barrier 
	v_add3_u32 v62, s18, v9, v10
	v_add3_u32 v63, s13, v11, v8
	ds_read_b128 v[44:47], v60
	ds_read_b128 v[48:51], v62
	v_mfma_f32_32x32x8f16 a[48:63], v[28:29], v[40:41], a[48:63]
	ds_read_b128 v[52:55], v60 offset:512
	ds_read_b128 v[56:59], v62 offset:512
	v_mfma_f32_32x32x8f16 a[16:31], v[32:33], v[36:37], a[16:31]
	s_waitcnt vmcnt(3)
	ds_write_b128 v61, v[24:27]
	v_mfma_f32_32x32x8f16 a[0:15], v[32:33], v[40:41], a[0:15]
	s_waitcnt vmcnt(2)
	ds_write_b128 v61, v[20:23] offset:1024
	v_mfma_f32_32x32x8f16 a[32:47], v[30:31], v[38:39], a[32:47]
	s_waitcnt vmcnt(1)
	ds_write_b128 v63, v[16:19]
	v_mfma_f32_32x32x8f16 a[48:63], v[30:31], v[42:43], a[48:63]
	ds_read_b128 v[28:31], v60 offset:4128
	s_waitcnt vmcnt(0)
	ds_write_b128 v63, v[12:15] offset:1024
	v_mfma_f32_32x32x8f16 a[16:31], v[34:35], v[38:39], a[16:31]
	ds_read_b128 v[36:39], v62 offset:4128
	v_mfma_f32_32x32x8f16 a[0:15], v[34:35], v[42:43], a[0:15]
	ds_read_b128 v[32:35], v60 offset:4640
	ds_read_b128 v[40:43], v62 offset:4640
	s_waitcnt lgkmcnt(10)
	v_mfma_f32_32x32x8f16 a[32:47], v[44:45], v[48:49], a[32:47]
	s_waitcnt lgkmcnt(8)
	v_mfma_f32_32x32x8f16 a[48:63], v[44:45], v[56:57], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[52:53], v[48:49], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[52:53], v[56:57], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[46:47], v[50:51], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[46:47], v[58:59], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[54:55], v[50:51], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[54:55], v[58:59], a[0:15]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[28:29], v[36:37], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[28:29], v[40:41], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[32:33], v[36:37], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[32:33], v[40:41], a[0:15]
	v_mfma_f32_32x32x8f16 a[32:47], v[30:31], v[38:39], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[30:31], v[42:43], a[48:63]
	v_mfma_f32_32x32x8f16 a[16:31], v[34:35], v[38:39], a[16:31]
	v_mfma_f32_32x32x8f16 a[0:15], v[34:35], v[42:43], a[0:15]
.Lweave0_3_resume:
	s_branch .LBB0_4
.LBB0_3:
	v_accvgpr_write_b32 a0, 0
	v_accvgpr_mov_b32 a15, a0
	v_accvgpr_mov_b32 a1, a0
	v_accvgpr_mov_b32 a2, a0
	v_accvgpr_mov_b32 a3, a0
	v_accvgpr_mov_b32 a4, a0
	v_accvgpr_mov_b32 a5, a0
	v_accvgpr_mov_b32 a6, a0
	v_accvgpr_mov_b32 a7, a0
	v_accvgpr_mov_b32 a8, a0
	v_accvgpr_mov_b32 a9, a0
	v_accvgpr_mov_b32 a10, a0
	v_accvgpr_mov_b32 a11, a0
	v_accvgpr_mov_b32 a12, a0
	v_accvgpr_mov_b32 a13, a0
	v_accvgpr_mov_b32 a14, a0
	v_accvgpr_mov_b32 a31, a15
	v_accvgpr_mov_b32 a63, a15
	v_accvgpr_mov_b32 a47, a15
	v_accvgpr_mov_b32 a30, a14
	v_accvgpr_mov_b32 a29, a13
	v_accvgpr_mov_b32 a28, a12
	v_accvgpr_mov_b32 a27, a11
	v_accvgpr_mov_b32 a26, a10
	v_accvgpr_mov_b32 a25, a9
	v_accvgpr_mov_b32 a24, a8
	v_accvgpr_mov_b32 a23, a7
	v_accvgpr_mov_b32 a22, a6
	v_accvgpr_mov_b32 a21, a5
	v_accvgpr_mov_b32 a20, a4
	v_accvgpr_mov_b32 a19, a3
	v_accvgpr_mov_b32 a18, a2
	v_accvgpr_mov_b32 a17, a1
	v_accvgpr_mov_b32 a16, a0
	v_accvgpr_mov_b32 a62, a14
	v_accvgpr_mov_b32 a61, a13
	v_accvgpr_mov_b32 a60, a12
	v_accvgpr_mov_b32 a59, a11
	v_accvgpr_mov_b32 a58, a10
	v_accvgpr_mov_b32 a57, a9
	v_accvgpr_mov_b32 a56, a8
	v_accvgpr_mov_b32 a55, a7
	v_accvgpr_mov_b32 a54, a6
	v_accvgpr_mov_b32 a53, a5
	v_accvgpr_mov_b32 a52, a4
	v_accvgpr_mov_b32 a51, a3
	v_accvgpr_mov_b32 a50, a2
	v_accvgpr_mov_b32 a49, a1
	v_accvgpr_mov_b32 a48, a0
	v_accvgpr_mov_b32 a46, a14
	v_accvgpr_mov_b32 a45, a13
	v_accvgpr_mov_b32 a44, a12
	v_accvgpr_mov_b32 a43, a11
	v_accvgpr_mov_b32 a42, a10
	v_accvgpr_mov_b32 a41, a9
	v_accvgpr_mov_b32 a40, a8
	v_accvgpr_mov_b32 a39, a7
	v_accvgpr_mov_b32 a38, a6
	v_accvgpr_mov_b32 a37, a5
	v_accvgpr_mov_b32 a36, a4
	v_accvgpr_mov_b32 a35, a3
	v_accvgpr_mov_b32 a34, a2
	v_accvgpr_mov_b32 a33, a1
	v_accvgpr_mov_b32 a32, a0
.LBB0_4:
	s_andn2_b32 s0, 1, s7
	s_mulk_i32 s0, 0x4080
	v_lshlrev_b32_e32 v0, 4, v3
	v_mul_u32_u24_e32 v3, 0x810, v1
	v_add3_u32 v0, s0, v3, v0
	s_waitcnt lgkmcnt(0)
	s_barrier 
	s_waitcnt lgkmcnt(0)
	ds_read_b128 v[6:9], v0
	v_lshlrev_b32_e32 v5, 4, v2
	s_addk_i32 s0, 0x2040
	v_add3_u32 v3, s0, v3, v5
	ds_read_b128 v[10:13], v3
	ds_read_b128 v[14:17], v0 offset:512
	ds_read_b128 v[18:21], v3 offset:512
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[6:7], v[10:11], a[32:47]
	s_ashr_i32 s0, s12, 31
	s_mul_hi_u32 s1, s4, s12
	s_mul_i32 s0, s4, s0
	s_add_i32 s0, s1, s0
	s_mul_i32 s1, s5, s12
	s_lshl_b32 s2, s6, 7
	s_add_i32 s1, s0, s1
	s_mul_i32 s0, s4, s12
	s_ashr_i32 s3, s2, 31
	s_add_u32 s0, s0, s2
	s_addc_u32 s1, s1, s3
	s_lshl_b64 s[0:1], s[0:1], 2
	s_add_u32 s0, s14, s0
	s_addc_u32 s1, s15, s1
	s_mul_i32 s2, s12, 5
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[6:7], v[18:19], a[48:63]
	v_mfma_f32_32x32x8f16 a[32:47], v[8:9], v[12:13], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[8:9], v[20:21], a[48:63]
	ds_read_b128 v[6:9], v0 offset:4128
	ds_read_b128 v[22:25], v3 offset:4128
	ds_read_b128 v[26:29], v0 offset:4640
	ds_read_b128 v[30:33], v3 offset:4640
	v_lshl_or_b32 v0, v1, 2, v4
	v_mov_b32_e32 v1, 0
	v_or_b32_e32 v3, 32, v2
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8f16 a[32:47], v[6:7], v[22:23], a[32:47]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8f16 a[48:63], v[6:7], v[30:31], a[48:63]
	v_mul_lo_u32 v6, v0, s12
	v_add_u32_e32 v0, v6, v2
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	v_add_u32_e32 v6, s12, v6
	v_mfma_f32_32x32x8f16 a[32:47], v[8:9], v[24:25], a[32:47]
	v_mfma_f32_32x32x8f16 a[48:63], v[8:9], v[32:33], a[48:63]
	s_nop 7
	s_nop 7
	s_nop 1
	global_store_dword v[4:5], a32, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	v_mfma_f32_32x32x8f16 a[16:31], v[14:15], v[10:11], a[16:31]
	global_store_dword v[4:5], a48, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a33, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a49, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a34, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a50, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a35, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a51, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a36, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a52, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a37, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a53, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_mfma_f32_32x32x8f16 a[0:15], v[14:15], v[18:19], a[0:15]
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a38, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a54, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a39, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a55, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	v_mfma_f32_32x32x8f16 a[16:31], v[16:17], v[12:13], a[16:31]
	global_store_dword v[4:5], a40, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a56, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_mfma_f32_32x32x8f16 a[0:15], v[16:17], v[20:21], a[0:15]
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a41, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a57, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a42, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a58, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mfma_f32_32x32x8f16 a[16:31], v[26:27], v[22:23], a[16:31]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a43, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	v_mfma_f32_32x32x8f16 a[0:15], v[26:27], v[30:31], a[0:15]
	global_store_dword v[4:5], a59, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a44, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a60, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a45, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_mfma_f32_32x32x8f16 a[16:31], v[28:29], v[24:25], a[16:31]
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a61, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a46, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_mfma_f32_32x32x8f16 a[0:15], v[28:29], v[32:33], a[0:15]
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a62, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a47, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a63, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a16, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a0, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a17, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a1, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a18, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a2, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a19, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a3, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a20, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a4, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a21, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a5, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a22, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a6, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a23, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a7, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a24, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a8, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a25, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a9, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a26, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a10, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a27, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s2, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a11, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a28, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a12, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a29, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a13, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	global_store_dword v[4:5], a30, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_add_u32_e32 v6, s12, v6
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v2
	global_store_dword v[4:5], a14, off
	v_lshlrev_b64 v[4:5], 2, v[0:1]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
	v_add_u32_e32 v0, v6, v3
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_mov_b32_e32 v2, s1
	v_add_co_u32_e32 v0, vcc, s0, v0
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	global_store_dword v[4:5], a31, off
	global_store_dword v[0:1], a15, off
	s_endpgm
	.section	.rodata,#alloc
	.p2align	6
	.amdhsa_kernel gemm
		.amdhsa_group_segment_fixed_size 33024
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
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
		.amdhsa_next_free_vgpr 132
		.amdhsa_next_free_sgpr 19
		.amdhsa_accum_offset 68
		.amdhsa_reserve_flat_scratch 0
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
	.section	.AMDGPU.csdata
; Kernel info:
; codeLenInByte = 3972
; NumSgprs: 21
; NumVgprs: 66
; NumAgprs: 64
; TotalNumVgprs: 132
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 33024 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 16
; NumSGPRsForWavesPerEU: 21
; NumVGPRsForWavesPerEU: 132
; AccumOffset: 68
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 16
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.ident	"Debian clang version 15.0.6"
	.section	".note.GNU-stack"
	.addrsig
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
    .group_segment_fixed_size: 33024
    .kernarg_segment_align: 8
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 256
    .name:           gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     21
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uses_dynamic_stack: false
    .vgpr_count:     132
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 1
...

	.end_amdgpu_metadata
