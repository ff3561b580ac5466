.set base, 8
.macro step n
v_add_u32 v\n, v\n, v1
.endm
.file 1 "a.c"
start:	step 3
	s_mov_b64 exec, -1
1:	ds_read_b128 v[base:base+3], v0 ; a comment
	.loc 1 2 0
	s_waitcnt lgkmcnt(0) // another
.Ltmp0:
	v_mfma_f32_16x16x16_f16 a[0:3], v[8:9], v[10:11], a[0:3]
	/* over
	   two lines */
	s_cbranch_scc1 skip
	global_load_dwordx4 v[8:11], v2, s[0:1]
	s_waitcnt vmcnt(0)
skip:	;;#ASMSTART
	s_barrier
	;;#ASMEND
	v_mfma_f32_16x16x16_f16 a[4:7], v[8:9], v[10:11], a[4:7]
	; sched_barrier mask(0)
	s_add_i32 s2, s2, -1
	s_cmp_lg_u32 s2, 0
	s_cbranch_scc1 1b
	v_mov_b32 v31, 0
	s_endpgm
