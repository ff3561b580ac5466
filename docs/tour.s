; The kernel of the tour in docs/development.md. Each MFMA waits for its own read.
	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.text
	.globl tour
	.p2align 8
	.type tour,@function
tour:
	s_load_dwordx4 s[4:7], s[0:1], 0
	v_lshlrev_b32 v1, 4, v0
	v_mov_b32 v2, v1
	v_mov_b64 v[8:9], 0
	v_mov_b64 v[10:11], 0
	s_waitcnt lgkmcnt(0)
.Lloop:
	ds_read_b128 v[4:7], v1
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_f16 v[8:11], v[4:5], v[6:7], v[8:11]
	ds_read_b128 v[4:7], v1 offset:4096
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_f16 v[8:11], v[4:5], v[6:7], v[8:11]
	v_xor_b32 v1, 0x2000, v1
	s_add_i32 s6, s6, -1
	s_cmp_gt_i32 s6, 0
	s_cbranch_scc1 .Lloop
	s_nop 7
	global_store_dwordx4 v2, v[8:11], s[4:5]
	s_endpgm
.Lend:
	.size tour, .Lend-tour
	.rodata
	.p2align 6
	.amdhsa_kernel tour
		.amdhsa_group_segment_fixed_size 65536
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_next_free_vgpr 12
		.amdhsa_next_free_sgpr 8
		.amdhsa_accum_offset 12
	.end_amdhsa_kernel
