	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	rms_norm                        ; -- Begin function rms_norm
	.p2align	8
	.type	rms_norm,@function
rms_norm:                               ; @rms_norm
; %bb.7:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.8:
.LBB0_0:
	s_mov_b32 s12, s10
	v_lshlrev_b32_e32 v5, 2, v0
	s_mul_i32 s13, s10, s16
	v_or_b32_e32 v8, 1, v5
	v_add_lshl_u32 v1, s13, v5, 2
	v_bfrev_b32_e32 v2, 1
	v_cmp_gt_i32_e32 vcc, s12, v5
	v_or_b32_e32 v7, 2, v5
	v_cmp_gt_i32_e64 s[0:1], s12, v8
	v_cndmask_b32_e32 v9, v2, v1, vcc
	v_add_lshl_u32 v1, s13, v8, 2
	s_mov_b64 s[20:21], s[2:3]
	v_or_b32_e32 v6, 3, v5
	v_cndmask_b32_e64 v10, v2, v1, s[0:1]
	v_add_lshl_u32 v1, s13, v7, 2
	v_cmp_gt_i32_e64 s[2:3], s12, v7
	s_and_b32 s21, s21, 0xffff
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	v_cndmask_b32_e64 v11, v2, v1, s[2:3]
	v_add_lshl_u32 v1, s13, v6, 2
	v_cmp_gt_i32_e64 s[10:11], s12, v6
	s_nop 1
	v_cndmask_b32_e64 v12, v2, v1, s[10:11]
	buffer_load_dword v1, v9, s[20:23], 0 offen
	buffer_load_dword v2, v10, s[20:23], 0 offen
	buffer_load_dword v3, v11, s[20:23], 0 offen
	buffer_load_dword v4, v12, s[20:23], 0 offen
	v_and_b32_e32 v9, 63, v0
	v_cmp_eq_u32_e64 s[6:7], 0, v9
	s_waitcnt vmcnt(3)
	v_mul_f32_e32 v10, v1, v1
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v10, v2, v2
	s_waitcnt vmcnt(1)
	v_fmac_f32_e32 v10, v3, v3
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v4, v4
	s_nop 1
	v_add_f32_dpp v10, v10, v10 row_shr:8 row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_nop 1
	v_add_f32_dpp v10, v10, v10 row_shr:4 row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_nop 1
	v_add_f32_dpp v10, v10, v10 row_shr:2 row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_nop 1
	v_add_f32_dpp v10, v10, v10 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
	v_mov_b32_e32 v11, v10
	s_nop 1
	v_mov_b32_dpp v11, v11 row_bcast:15 row_mask:0xa bank_mask:0xf bound_ctrl:1
	v_add_f32_e32 v10, v11, v10
	s_nop 1
	v_add_f32_dpp v10, v10, v10 row_bcast:31 row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_nop 0
	v_readlane_b32 s16, v10, 63
	s_and_saveexec_b64 s[14:15], s[6:7]
; %bb.1:
	v_lshrrev_b32_e32 v9, 4, v0
	v_add_u32_e32 v9, 0, v9
	v_mov_b32_e32 v10, s16
	ds_write_b32 v9, v10
; %bb.2:
	s_or_b64 exec, exec, s[14:15]
	v_cmp_gt_u32_e64 s[6:7], 4, v0
	v_lshl_add_u32 v9, v0, 2, 0
	v_mov_b32_e32 v10, 0
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_and_saveexec_b64 s[14:15], s[6:7]
; %bb.3:
	ds_read_b32 v10, v9
; %bb.4:
	s_or_b64 exec, exec, s[14:15]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v11, v10
	v_and_b32_e32 v12, 3, v0
	v_cmp_eq_u32_e64 s[14:15], 0, v12
	v_mov_b32_dpp v11, v11 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf
	v_add_f32_e32 v10, v10, v11
	v_mov_b32_e32 v11, v10
	s_and_b64 s[14:15], s[6:7], s[14:15]
	s_nop 0
	v_mov_b32_dpp v11, v11 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf
	s_and_saveexec_b64 s[6:7], s[14:15]
; %bb.5:
	v_add_f32_e32 v10, v10, v11
	ds_write_b32 v9, v10
; %bb.6:
	s_or_b64 exec, exec, s[6:7]
	v_lshlrev_b32_e32 v9, 4, v0
	v_bfrev_b32_e32 v10, 1
	s_and_b32 s5, s5, 0xffff
	s_mov_b32 s7, 0x27000
	s_mov_b32 s6, 0x7ffffffe
	v_cndmask_b32_e32 v11, v10, v9, vcc
	v_lshlrev_b32_e32 v8, 2, v8
	v_lshlrev_b32_e32 v7, 2, v7
	v_lshlrev_b32_e32 v6, 2, v6
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_cndmask_b32_e64 v8, v10, v8, s[0:1]
	v_cndmask_b32_e64 v7, v10, v7, s[2:3]
	v_cndmask_b32_e64 v6, v10, v6, s[10:11]
	buffer_load_dword v12, v11, s[4:7], 0 offen
	buffer_load_dword v13, v8, s[4:7], 0 offen
	buffer_load_dword v14, v7, s[4:7], 0 offen
	buffer_load_dword v15, v6, s[4:7], 0 offen
	v_mov_b32_e32 v11, 0
	ds_read_b32 v11, v11
	v_lshlrev_b32_e32 v17, 1, v0
	v_lshlrev_b32_e32 v18, 6, v0
	v_and_b32_e32 v19, 60, v0
	v_lshlrev_b32_e32 v20, 11, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v11, 0x358637bd, v11
	v_rsq_f32_e32 v11, v11
	v_bfe_i32 v21, v0, 1, 1
	v_lshrrev_b32_e32 v22, 1, v0
	s_movk_i32 s1, 0x240
	v_and_b32_e32 v5, 60, v5
	v_and_b32_e32 v17, 0x1c0, v17
	v_and_b32_e32 v18, 0x400, v18
	v_and_b32_e32 v20, 0x800, v20
	v_and_b32_e32 v22, 64, v22
	v_and_or_b32 v19, v21, s1, v19
	v_mul_f32_e32 v1, v1, v11
	s_movk_i32 s0, 0x7fff
	v_and_b32_e32 v9, 0x400, v9
	v_or3_b32 v5, v5, v17, v18
	v_xor_b32_e32 v17, v19, v22
	v_add_u32_e32 v18, 0, v20
	v_mul_f32_e32 v2, v2, v11
	v_mul_f32_e32 v3, v3, v11
	v_mul_f32_e32 v4, v4, v11
	v_bfe_u32 v11, v1, 16, 1
	v_add3_u32 v9, v18, v9, v17
	v_bfe_u32 v17, v2, 16, 1
	v_add3_u32 v11, v1, v11, s0
	v_mov_b32_e32 v16, 0x7fff0000
	v_bfe_u32 v18, v3, 16, 1
	v_add3_u32 v17, v2, v17, s0
	v_and_b32_e32 v11, 0xffff0000, v11
	v_cmp_o_f32_e32 vcc, v1, v1
	v_bfe_u32 v20, v4, 16, 1
	v_add3_u32 v18, v3, v18, s0
	v_and_b32_e32 v17, 0xffff0000, v17
	v_cndmask_b32_e32 v1, v16, v11, vcc
	v_cmp_o_f32_e32 vcc, v2, v2
	v_add3_u32 v20, v4, v20, s0
	v_and_b32_e32 v18, 0xffff0000, v18
	v_cndmask_b32_e32 v2, v16, v17, vcc
	v_cmp_o_f32_e32 vcc, v3, v3
	v_and_b32_e32 v20, 0xffff0000, v20
	v_add_u32_e32 v19, 0, v5
	v_cndmask_b32_e32 v3, v16, v18, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	v_xad_u32 v5, v5, 64, 0
	s_waitcnt lgkmcnt(0)
	v_cndmask_b32_e32 v4, v16, v20, vcc
	s_barrier
	v_cmp_gt_i32_e32 vcc, s12, v0
	v_or_b32_e32 v6, 0x300, v0
	v_or_b32_e32 v7, 0x200, v0
	v_or_b32_e32 v8, 0x100, v0
	s_and_b32 s9, s9, 0xffff
	s_mov_b32 s10, s6
	s_mov_b32 s11, s7
	s_waitcnt vmcnt(3)
	v_mul_f32_e32 v1, v12, v1
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v2, v13, v2
	s_waitcnt vmcnt(1)
	v_mul_f32_e32 v3, v14, v3
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v4, v15, v4
	ds_write2st64_b32 v19, v1, v2 offset1:8
	ds_write2st64_b32 v5, v3, v4 offset0:2 offset1:10
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2_b32 v[2:3], v9 offset1:32
	ds_read2_b32 v[4:5], v9 offset0:64 offset1:96
	v_add_lshl_u32 v1, s13, v0, 2
	v_cndmask_b32_e32 v0, v10, v1, vcc
	v_cmp_gt_i32_e32 vcc, s12, v8
	s_waitcnt lgkmcnt(1)
	buffer_store_dword v2, v0, s[8:11], 0 offen
	v_add_lshl_u32 v0, s13, v8, 2
	v_cndmask_b32_e32 v0, v10, v0, vcc
	buffer_store_dword v3, v0, s[8:11], 0 offen
	v_add_lshl_u32 v0, s13, v7, 2
	v_cmp_gt_i32_e32 vcc, s12, v7
	s_nop 1
	v_cndmask_b32_e32 v0, v10, v0, vcc
	s_waitcnt lgkmcnt(0)
	buffer_store_dword v4, v0, s[8:11], 0 offen
	v_add_lshl_u32 v0, s13, v6, 2
	v_cmp_gt_i32_e32 vcc, s12, v6
	s_nop 1
	v_cndmask_b32_e32 v0, v10, v0, vcc
	buffer_store_dword v5, v0, s[8:11], 0 offen
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel rms_norm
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
		.amdhsa_next_free_vgpr 23
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 24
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
	.size	rms_norm, .Lfunc_end0-rms_norm
                                        ; -- End function
	.set rms_norm.num_vgpr, 23
	.set rms_norm.num_agpr, 0
	.set rms_norm.numbered_sgpr, 24
	.set rms_norm.num_named_barrier, 0
	.set rms_norm.private_seg_size, 0
	.set rms_norm.uses_vcc, 1
	.set rms_norm.uses_flat_scratch, 0
	.set rms_norm.has_dyn_sized_stack, 0
	.set rms_norm.has_recursion, 0
	.set rms_norm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 1364
; TotalNumSgprs: 30
; NumVgprs: 23
; NumAgprs: 0
; TotalNumVgprs: 23
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 3
; VGPRBlocks: 2
; NumSGPRsForWavesPerEU: 30
; NumVGPRsForWavesPerEU: 23
; AccumOffset: 24
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 5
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
    .name:           rms_norm
    .private_segment_fixed_size: 0
    .sgpr_count:     30
    .sgpr_spill_count: 0
    .symbol:         rms_norm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     23
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
