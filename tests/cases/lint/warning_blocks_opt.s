; The first MFMA has no wait for v8, but 16 later LDS reads overfill lgkmcnt, so lint only warns.
; opt rewrites the loop all the same. Launch: one workgroup of 64 threads.
	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl k
	.p2align 8
	.type k,@function
k:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	s_load_dword s8, s[0:1], 0x10
	v_lshlrev_b32_e32 v1, 2, v0
	v_lshlrev_b32_e32 v2, 4, v0
	v_mov_b32_e32 v3, v1
	v_accvgpr_write_b32 a0, 0
	v_accvgpr_write_b32 a1, 0
	v_accvgpr_write_b32 a2, 0
	v_accvgpr_write_b32 a3, 0
	ds_write_b32 v1, v0 offset:0
	ds_write_b32 v1, v0 offset:256
	ds_write_b32 v1, v0 offset:512
	ds_write_b32 v1, v0 offset:768
	ds_write_b32 v1, v0 offset:1024
	ds_write_b32 v1, v0 offset:1280
	ds_write_b32 v1, v0 offset:1536
	ds_write_b32 v1, v0 offset:1792
	ds_write_b32 v1, v0 offset:2048
	ds_write_b32 v1, v0 offset:2304
	ds_write_b32 v1, v0 offset:2560
	ds_write_b32 v1, v0 offset:2816
	ds_write_b32 v1, v0 offset:3072
	ds_write_b32 v1, v0 offset:3328
	ds_write_b32 v1, v0 offset:3584
	ds_write_b32 v1, v0 offset:3840
	ds_write_b32 v1, v0 offset:4096
	s_waitcnt lgkmcnt(0)
.Lloop:
	global_load_dword v4, v3, s[4:5]
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v3, 0x100, v3
	ds_read_b32 v8, v1 offset:0
	ds_read_b32 v9, v1 offset:256
	ds_read_b32 v10, v1 offset:512
	ds_read_b32 v11, v1 offset:768
	ds_read_b32 v12, v1 offset:1024
	ds_read_b32 v13, v1 offset:1280
	ds_read_b32 v14, v1 offset:1536
	ds_read_b32 v15, v1 offset:1792
	ds_read_b32 v16, v1 offset:2048
	ds_read_b32 v17, v1 offset:2304
	ds_read_b32 v18, v1 offset:2560
	ds_read_b32 v19, v1 offset:2816
	ds_read_b32 v20, v1 offset:3072
	ds_read_b32 v21, v1 offset:3328
	ds_read_b32 v22, v1 offset:3584
	ds_read_b32 v23, v1 offset:3840
	ds_read_b32 v24, v1 offset:4096
	v_mfma_f32_16x16x4_f32 a[0:3], v8, v4, a[0:3]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x4_f32 a[0:3], v9, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v10, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v11, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v12, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v13, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v14, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v15, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v16, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v17, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v18, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v19, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v20, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v21, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v22, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v23, v4, a[0:3]
	v_mfma_f32_16x16x4_f32 a[0:3], v24, v4, a[0:3]
	s_sub_u32 s8, s8, 1
	s_cmp_lg_u32 s8, 0
	s_cbranch_scc1 .Lloop
	s_nop 15
	global_store_dwordx4 v2, a[0:3], s[6:7]
	s_endpgm
.Lend:
	.size k, .Lend-k
	.section .rodata,"a",@progbits
	.p2align 6
	.amdhsa_kernel k
		.amdhsa_group_segment_fixed_size 32768
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_next_free_vgpr 32
		.amdhsa_next_free_sgpr 9
		.amdhsa_accum_offset 28
	.end_amdhsa_kernel
	.amdgpu_metadata
---
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .kernarg_segment_size: 24
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 32768
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 64
    .reqd_workgroup_size: [ 64, 1, 1 ]
    .wavefront_size: 64
    .sgpr_count: 15
    .vgpr_count: 32
    .agpr_count: 4
amdhsa.target: 'amdgcn-amd-amdhsa--gfx942'
amdhsa.version: [ 1, 2 ]
...
	.end_amdgpu_metadata
