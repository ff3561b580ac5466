	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 5
	.text
	.globl	decayed_gemm                    ; -- Begin function decayed_gemm
	.p2align	8
	.type	decayed_gemm,@function
decayed_gemm:                           ; @decayed_gemm
; %bb.6:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.7:
.LBB0_0:
	s_mov_b64 s[12:13], s[2:3]
	s_lshl_b32 s3, s16, 6
	s_lshl_b32 s2, s17, 7
	s_mov_b64 s[0:1], s[6:7]
	v_and_b32_e32 v1, 15, v0
	v_mov_b32_e32 v13, 0
	s_cmp_lt_i32 s9, 64
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v24, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v22, 0
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v31, 0
	v_mov_b32_e32 v30, 0
	v_mov_b32_e32 v29, 0
	v_mov_b32_e32 v28, 0
	v_mov_b32_e32 v27, 0
	v_mov_b32_e32 v26, 0
	s_cbranch_scc1 .LBB0_5
; %bb.1:                                ; %.lr.ph
	v_lshlrev_b32_e32 v3, 3, v0
	v_lshlrev_b32_e32 v5, 7, v1
	v_and_b32_e32 v6, 0x70, v3
	v_and_b32_e32 v7, 48, v0
	s_abs_i32 s10, s10
	v_bitop3_b32 v34, v5, v7, v6 bitop3:0x36
	v_cvt_f32_u32_e32 v6, s10
	s_ashr_i32 s6, s9, 31
	s_lshr_b32 s6, s6, 26
	s_add_i32 s6, s9, s6
	v_rcp_iflag_f32_e32 v6, v6
	s_ashr_i32 s11, s6, 6
	v_lshlrev_b32_e32 v4, 4, v0
	s_movk_i32 s6, 0x70
	v_mul_f32_e32 v6, 0x4f7ffffe, v6
	v_cvt_u32_f32_e32 v6, v6
	v_bitop3_b32 v4, v4, v0, s6 bitop3:0x78
	v_lshlrev_b32_e32 v9, 5, v0
	v_bitop3_b32 v3, v3, v7, s6 bitop3:0x6c
	s_movk_i32 s6, 0x1800
	v_lshrrev_b32_e32 v2, 3, v0
	v_and_or_b32 v3, v9, s6, v3
	v_or_b32_e32 v7, v3, v5
	v_bitop3_b32 v3, v3, 64, v5 bitop3:0x36
	v_add_u32_e32 v5, s2, v2
	v_readfirstlane_b32 s7, v6
	v_add_u32_e32 v6, 0x60, v5
	v_and_b32_e32 v9, 7, v0
	v_mul_lo_u32 v6, s9, v6
	v_lshlrev_b32_e32 v9, 4, v9
	v_lshl_add_u32 v35, v6, 1, v9
	v_add_u32_e32 v6, 64, v5
	v_mul_lo_u32 v6, s9, v6
	s_sub_i32 s6, 0, s10
	v_lshl_add_u32 v36, v6, 1, v9
	v_add_u32_e32 v6, 32, v5
	v_mul_lo_u32 v5, s9, v5
	v_add_u32_e32 v2, s3, v2
	s_mul_i32 s6, s6, s7
	v_lshl_add_u32 v38, v5, 1, v9
	v_add_u32_e32 v5, 32, v2
	v_mov_b32_e32 v26, 0
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	v_xor_b32_e32 v8, 64, v34
	s_mul_hi_u32 s6, s7, s6
	v_mul_lo_u32 v6, s9, v6
	v_mul_lo_u32 v5, s9, v5
	v_mul_lo_u32 v2, s9, v2
	v_mov_b32_e32 v27, v26
	s_and_b32 s13, s13, 0xffff
	s_and_b32 s5, s5, 0xffff
	s_mov_b32 s16, 0
	s_add_i32 s17, s7, s6
	v_lshl_add_u32 v37, v6, 1, v9
	v_lshl_add_u32 v39, v5, 1, v9
	v_lshl_add_u32 v40, v2, 1, v9
	s_mov_b32 s6, s14
	s_mov_b32 s7, s15
	v_add_u32_e32 v41, 0, v4
	v_add_u32_e32 v42, 0, v8
	v_add_u32_e32 v43, 0, v7
	v_add_u32_e32 v44, 0, v3
	v_mov_b64_e32 v[28:29], v[26:27]
	v_mov_b64_e32 v[30:31], v[26:27]
	v_mov_b64_e32 v[32:33], v[26:27]
	v_mov_b64_e32 v[22:23], v[26:27]
	v_mov_b64_e32 v[24:25], v[26:27]
	v_mov_b64_e32 v[18:19], v[26:27]
	v_mov_b64_e32 v[20:21], v[26:27]
	v_mov_b64_e32 v[14:15], v[26:27]
	v_mov_b64_e32 v[16:17], v[26:27]
	v_mov_b64_e32 v[6:7], v[26:27]
	v_mov_b64_e32 v[8:9], v[26:27]
	v_mov_b64_e32 v[2:3], v[26:27]
	v_mov_b64_e32 v[4:5], v[26:27]
	v_mov_b64_e32 v[10:11], v[26:27]
	v_mov_b64_e32 v[12:13], v[26:27]
	s_branch .LBB0_3
.LBB0_2:                                ;   in Loop: Header=BB0_3 Depth=1
	buffer_load_dwordx4 v[46:49], v40, s[12:15], 0 offen
	buffer_load_dwordx4 v[50:53], v39, s[12:15], 0 offen
	buffer_load_dwordx4 v[54:57], v38, s[4:7], 0 offen
	buffer_load_dwordx4 v[58:61], v37, s[4:7], 0 offen
	buffer_load_dwordx4 v[62:65], v36, s[4:7], 0 offen
	buffer_load_dwordx4 v[66:69], v35, s[4:7], 0 offen
	v_add_u32_e32 v45, 0, v34
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_add_i32 s16, s16, 1
	v_add_u32_e32 v35, 0x80, v35
	v_add_u32_e32 v36, 0x80, v36
	v_add_u32_e32 v37, 0x80, v37
	v_add_u32_e32 v38, 0x80, v38
	v_add_u32_e32 v39, 0x80, v39
	s_cmp_lg_u32 s11, s16
	v_add_u32_e32 v40, 0x80, v40
	s_waitcnt vmcnt(5)
	ds_write_b128 v41, v[46:49]
	s_waitcnt vmcnt(4)
	ds_write_b128 v41, v[50:53] offset:4096
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read_b128 v[46:49], v45
	ds_read_b128 v[50:53], v45 offset:2048
	ds_read_b128 v[70:73], v45 offset:4096
	ds_read_b128 v[74:77], v45 offset:6144
	ds_read_b128 v[78:81], v42
	ds_read_b128 v[82:85], v42 offset:2048
	ds_read_b128 v[86:89], v42 offset:4096
	ds_read_b128 v[90:93], v42 offset:6144
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(3)
	ds_write_b128 v41, v[54:57]
	s_waitcnt vmcnt(2)
	ds_write_b128 v41, v[58:61] offset:4096
	s_waitcnt vmcnt(1)
	ds_write_b128 v41, v[62:65] offset:8192
	s_waitcnt vmcnt(0)
	ds_write_b128 v41, v[66:69] offset:12288
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read_b128 v[54:57], v43
	ds_read_b128 v[58:61], v43 offset:8192
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_f16 v[26:29], v[54:57], v[46:49], v[26:29]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 v[30:33], v[58:61], v[46:49], v[30:33]
	ds_read_b128 v[46:49], v44
	v_mfma_f32_16x16x32_f16 v[22:25], v[54:57], v[50:53], v[22:25]
	v_mfma_f32_16x16x32_f16 v[18:21], v[58:61], v[50:53], v[18:21]
	ds_read_b128 v[50:53], v44 offset:8192
	v_mfma_f32_16x16x32_f16 v[14:17], v[54:57], v[70:73], v[14:17]
	v_mfma_f32_16x16x32_f16 v[6:9], v[58:61], v[70:73], v[6:9]
	v_mfma_f32_16x16x32_f16 v[2:5], v[54:57], v[74:77], v[2:5]
	v_mfma_f32_16x16x32_f16 v[10:13], v[58:61], v[74:77], v[10:13]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_f16 v[26:29], v[46:49], v[78:81], v[26:29]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_f16 v[30:33], v[50:53], v[78:81], v[30:33]
	v_mfma_f32_16x16x32_f16 v[22:25], v[46:49], v[82:85], v[22:25]
	v_mfma_f32_16x16x32_f16 v[18:21], v[50:53], v[82:85], v[18:21]
	v_mfma_f32_16x16x32_f16 v[14:17], v[46:49], v[86:89], v[14:17]
	v_mfma_f32_16x16x32_f16 v[6:9], v[50:53], v[86:89], v[6:9]
	v_mfma_f32_16x16x32_f16 v[2:5], v[46:49], v[90:93], v[2:5]
	v_mfma_f32_16x16x32_f16 v[10:13], v[50:53], v[90:93], v[10:13]
	s_cbranch_scc0 .LBB0_5
.LBB0_3:                                ; =>This Inner Loop Header: Depth=1
	s_mul_hi_u32 s9, s16, s17
	s_mul_i32 s9, s9, s10
	s_sub_i32 s9, s16, s9
	s_sub_i32 s18, s9, s10
	s_cmp_ge_u32 s9, s10
	s_cselect_b32 s9, s18, s9
	s_sub_i32 s18, s9, s10
	s_cmp_ge_u32 s9, s10
	s_cselect_b32 s9, s18, s9
	s_cmp_lg_u32 s9, 0
	s_cbranch_scc1 .LBB0_2
; %bb.4:                                ;   in Loop: Header=BB0_3 Depth=1
	v_pk_mul_f32 v[26:27], v[26:27], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[28:29], v[28:29], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[30:31], v[30:31], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[32:33], v[32:33], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[22:23], v[22:23], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[24:25], v[24:25], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[18:19], v[18:19], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[20:21], v[20:21], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[14:15], v[14:15], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[16:17], v[16:17], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[6:7], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[8:9], v[8:9], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[2:3], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[4:5], v[4:5], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[10:11], v[10:11], 0.5 op_sel_hi:[1,0]
	v_pk_mul_f32 v[12:13], v[12:13], 0.5 op_sel_hi:[1,0]
	s_branch .LBB0_2
.LBB0_5:                                ; %._crit_edge
	v_lshrrev_b32_e32 v0, 2, v0
	s_mul_i32 s3, s8, s3
	v_and_b32_e32 v0, 60, v0
	s_add_i32 s3, s3, s2
	v_mul_lo_u32 v1, s8, v1
	s_lshl_b32 s4, s8, 4
	v_or_b32_e32 v37, s3, v0
	v_add3_u32 v0, s3, v0, 64
	v_add_u32_e32 v34, s4, v1
	s_and_b32 s1, s1, 0xffff
	s_mov_b32 s3, 0x27000
	s_mov_b32 s2, 0x7ffffffe
	v_add_lshl_u32 v38, v37, v1, 2
	v_add_lshl_u32 v1, v0, v1, 2
	buffer_store_dwordx4 v[26:29], v38, s[0:3], 0 offen
	buffer_store_dwordx4 v[30:33], v1, s[0:3], 0 offen
	v_add_lshl_u32 v1, v37, v34, 2
	v_add_u32_e32 v35, s4, v34
	buffer_store_dwordx4 v[22:25], v1, s[0:3], 0 offen
	v_add_lshl_u32 v1, v0, v34, 2
	buffer_store_dwordx4 v[18:21], v1, s[0:3], 0 offen
	v_add_lshl_u32 v1, v37, v35, 2
	v_add_u32_e32 v36, s4, v35
	buffer_store_dwordx4 v[14:17], v1, s[0:3], 0 offen
	v_add_lshl_u32 v1, v0, v35, 2
	buffer_store_dwordx4 v[6:9], v1, s[0:3], 0 offen
	v_add_lshl_u32 v1, v37, v36, 2
	v_add_lshl_u32 v0, v0, v36, 2
	buffer_store_dwordx4 v[2:5], v1, s[0:3], 0 offen
	buffer_store_dwordx4 v[10:13], v0, s[0:3], 0 offen
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel decayed_gemm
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
		.amdhsa_next_free_vgpr 169
		.amdhsa_next_free_sgpr 96
		.amdhsa_accum_offset 96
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
	.size	decayed_gemm, .Lfunc_end0-decayed_gemm
                                        ; -- End function
	.set decayed_gemm.num_vgpr, 94
	.set decayed_gemm.num_agpr, 0
	.set decayed_gemm.numbered_sgpr, 19
	.set decayed_gemm.num_named_barrier, 0
	.set decayed_gemm.private_seg_size, 0
	.set decayed_gemm.uses_vcc, 0
	.set decayed_gemm.uses_flat_scratch, 0
	.set decayed_gemm.has_dyn_sized_stack, 0
	.set decayed_gemm.has_recursion, 0
	.set decayed_gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 1664
; TotalNumSgprs: 25
; NumVgprs: 94
; NumAgprs: 0
; TotalNumVgprs: 94
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 21
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 169
; AccumOffset: 96
; Occupancy: 2
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 23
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
    .max_flat_workgroup_size: 256
    .name:           decayed_gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     25
    .sgpr_spill_count: 0
    .symbol:         decayed_gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     94
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
