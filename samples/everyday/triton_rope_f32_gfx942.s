	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	rope                            ; -- Begin function rope
	.p2align	8
	.type	rope,@function
rope:                                   ; @rope
; %bb.1:
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.p2align	8
; %bb.2:
.LBB0_0:
	s_lshr_b32 s0, s10, 31
	s_add_i32 s0, s10, s0
	s_ashr_i32 s17, s16, 31
	s_mov_b64 s[12:13], s[2:3]
	s_ashr_i32 s2, s0, 1
	s_lshl_b64 s[0:1], s[16:17], 2
	s_add_u32 s0, s6, s0
	s_addc_u32 s1, s7, s1
	s_load_dword s0, s[0:1], 0x0
	s_mul_i32 s3, s10, s16
	v_or_b32_e32 v1, 0x100, v0
	v_bfrev_b32_e32 v6, 1
	v_cmp_gt_i32_e32 vcc, s2, v0
	s_waitcnt lgkmcnt(0)
	s_bitcmp1_b32 s0, 0
	s_cselect_b32 s10, s10, 0
	v_add_lshl_u32 v2, s10, v0, 2
	v_cndmask_b32_e32 v7, v6, v2, vcc
	v_add_lshl_u32 v2, s10, v1, 2
	v_cmp_gt_i32_e64 s[0:1], s2, v1
	v_add_u32_e32 v9, s2, v0
	v_add_lshl_u32 v0, s3, v0, 2
	v_cndmask_b32_e64 v8, v6, v2, s[0:1]
	v_add_u32_e32 v10, s2, v1
	v_add_lshl_u32 v2, s10, v9, 2
	v_cndmask_b32_e32 v14, v6, v0, vcc
	v_add_lshl_u32 v0, s3, v1, 2
	s_and_b32 s5, s5, 0xffff
	s_mov_b32 s7, 0x27000
	s_mov_b32 s6, 0x7ffffffe
	v_cndmask_b32_e32 v11, v6, v2, vcc
	v_add_lshl_u32 v2, s10, v10, 2
	v_cndmask_b32_e64 v15, v6, v0, s[0:1]
	v_add_lshl_u32 v0, v9, s3, 2
	v_cndmask_b32_e64 v12, v6, v2, s[0:1]
	buffer_load_dword v2, v7, s[4:7], 0 offen
	buffer_load_dword v4, v8, s[4:7], 0 offen
	buffer_load_dword v3, v11, s[4:7], 0 offen
	buffer_load_dword v5, v12, s[4:7], 0 offen
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s14, s6
	s_mov_b32 s15, s7
	v_cndmask_b32_e32 v16, v6, v0, vcc
	v_add_lshl_u32 v0, v10, s3, 2
	v_cndmask_b32_e64 v17, v6, v0, s[0:1]
	buffer_load_dword v0, v14, s[12:15], 0 offen
	buffer_load_dword v6, v15, s[12:15], 0 offen
	buffer_load_dword v1, v16, s[12:15], 0 offen
	buffer_load_dword v7, v17, s[12:15], 0 offen
	s_mov_b32 s10, s6
	s_mov_b32 s11, s7
	s_and_b32 s9, s9, 0xffff
	s_waitcnt vmcnt(7)
	v_mov_b32_e32 v13, v2
	s_waitcnt vmcnt(5)
	v_mov_b32_e32 v12, v3
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[8:9], v[2:3], v[0:1]
	v_mov_b32_e32 v2, v5
	v_mov_b32_e32 v3, v4
	v_pk_mul_f32 v[0:1], v[12:13], v[0:1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[10:11], v[4:5], v[6:7]
	v_sub_f32_e32 v4, v8, v9
	v_pk_mul_f32 v[2:3], v[2:3], v[6:7]
	v_add_f32_e32 v0, v0, v1
	v_sub_f32_e32 v5, v10, v11
	buffer_store_dword v4, v14, s[8:11], 0 offen
	buffer_store_dword v5, v15, s[8:11], 0 offen
	v_add_f32_e32 v1, v2, v3
	buffer_store_dword v0, v16, s[8:11], 0 offen
	buffer_store_dword v1, v17, s[8:11], 0 offen
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel rope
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
		.amdhsa_next_free_vgpr 18
		.amdhsa_next_free_sgpr 18
		.amdhsa_accum_offset 20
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
	.size	rope, .Lfunc_end0-rope
                                        ; -- End function
	.set rope.num_vgpr, 18
	.set rope.num_agpr, 0
	.set rope.numbered_sgpr, 18
	.set rope.num_named_barrier, 0
	.set rope.private_seg_size, 0
	.set rope.uses_vcc, 1
	.set rope.uses_flat_scratch, 0
	.set rope.has_dyn_sized_stack, 0
	.set rope.has_recursion, 0
	.set rope.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 692
; TotalNumSgprs: 24
; NumVgprs: 18
; NumAgprs: 0
; TotalNumVgprs: 18
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 2
; NumSGPRsForWavesPerEU: 24
; NumVGPRsForWavesPerEU: 18
; AccumOffset: 20
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 4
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
    .name:           rope
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         rope.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     18
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
