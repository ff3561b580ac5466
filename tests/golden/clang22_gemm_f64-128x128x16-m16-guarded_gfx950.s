	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 6
	.text
	.protected	gemm                    ; -- Begin function gemm
	.globl	gemm
	.p2align	8
	.type	gemm,@function
gemm:                                   ; @gemm
; %bb.0:
	s_load_dwordx8 s[4:11], s[0:1], 0x0
	s_mov_b32 s12, s3
	s_ashr_i32 s13, s3, 31
	s_lshl_b64 s[0:1], s[12:13], 7
	s_lshr_b64 s[12:13], s[12:13], 25
	s_waitcnt lgkmcnt(0)
	s_ashr_i32 s3, s11, 31
	s_mul_i32 s14, s0, s3
	s_mul_hi_u32 s15, s0, s11
	s_add_i32 s14, s15, s14
	s_mul_i32 s12, s12, s11
	s_add_i32 s13, s14, s12
	s_mul_i32 s12, s0, s11
	s_lshl_b64 s[12:13], s[12:13], 3
	s_add_u32 s4, s4, s12
	s_addc_u32 s5, s5, s13
	s_mul_hi_i32 s13, s2, s11
	s_mul_i32 s12, s2, s11
	v_lshrrev_b32_e32 v4, 3, v0
	v_and_b32_e32 v16, 7, v0
	s_lshl_b64 s[12:13], s[12:13], 10
	s_add_u32 s6, s6, s12
	v_lshlrev_b32_e32 v5, 4, v16
	v_mul_lo_u32 v1, s11, v4
	s_addc_u32 s7, s7, s13
	v_lshl_add_u32 v2, v1, 3, v5
	s_lshl_b32 s12, s11, 8
	v_ashrrev_i32_e32 v3, 31, v2
	v_add_u32_e32 v8, s12, v2
	v_lshl_add_u64 v[6:7], s[4:5], 0, v[2:3]
	v_ashrrev_i32_e32 v9, 31, v8
	v_lshl_add_u64 v[10:11], s[4:5], 0, v[8:9]
	global_load_dwordx4 v[144:147], v[6:7], off
	global_load_dwordx4 v[148:151], v[10:11], off
	v_add_u32_e32 v6, s12, v8
	v_ashrrev_i32_e32 v7, 31, v6
	v_add_u32_e32 v12, s12, v6
	v_lshl_add_u64 v[10:11], s[4:5], 0, v[6:7]
	v_ashrrev_i32_e32 v13, 31, v12
	v_lshl_add_u64 v[8:9], s[6:7], 0, v[8:9]
	v_lshl_add_u64 v[6:7], s[6:7], 0, v[6:7]
	v_lshl_add_u64 v[14:15], s[4:5], 0, v[12:13]
	global_load_dwordx4 v[152:155], v[10:11], off
	global_load_dwordx4 v[156:159], v[14:15], off
	v_lshl_add_u64 v[10:11], s[6:7], 0, v[2:3]
	global_load_dwordx4 v[164:167], v[8:9], off
	global_load_dwordx4 v[168:171], v[6:7], off
	v_lshl_add_u64 v[6:7], s[6:7], 0, v[12:13]
	global_load_dwordx4 v[160:163], v[10:11], off
	global_load_dwordx4 v[172:175], v[6:7], off
	v_lshrrev_b32_e32 v3, 1, v0
	v_and_b32_e32 v138, 64, v3
	v_mul_u32_u24_e32 v3, 0x810, v16
	v_bfe_u32 v1, v0, 4, 2
	v_lshl_add_u32 v139, v4, 4, v3
	s_cmp_lt_i32 s11, 16
	s_waitcnt vmcnt(7)
	ds_write_b128 v139, v[144:147]
	s_waitcnt vmcnt(1)
	ds_write_b128 v139, v[160:163] offset:16512
	ds_write_b128 v139, v[148:151] offset:512
	ds_write_b128 v139, v[164:167] offset:17024
	ds_write_b128 v139, v[152:155] offset:1024
	ds_write_b128 v139, v[168:171] offset:17536
	ds_write_b128 v139, v[156:159] offset:1536
	s_waitcnt vmcnt(0)
	ds_write_b128 v139, v[172:175] offset:18048
	s_cbranch_scc1 .LBB0_7
; %bb.1:
	v_add_u32_e32 v130, 0x80, v2
	v_lshlrev_b32_e32 v2, 3, v4
	v_or_b32_e32 v3, 0x100, v2
	s_movk_i32 s12, 0x80
	v_mul_lo_u32 v3, s11, v3
	s_lshr_b32 s3, s3, 28
	v_add3_u32 v132, v3, v5, s12
	v_or_b32_e32 v3, 0x200, v2
	v_or_b32_e32 v2, 0x300, v2
	v_and_b32_e32 v131, 15, v0
	v_and_b32_e32 v133, 64, v0
	s_add_i32 s3, s11, s3
	v_mul_lo_u32 v3, s11, v3
	v_mul_lo_u32 v2, s11, v2
	s_ashr_i32 s3, s3, 4
	v_mul_u32_u24_e32 v140, 0x810, v1
	v_add3_u32 v134, v3, v5, s12
	v_add3_u32 v136, v2, v5, s12
	s_mov_b32 s14, 0
	v_mov_b64_e32 v[122:123], 0
	v_mov_b64_e32 v[124:125], 0
	v_mov_b64_e32 v[126:127], 0
	v_mov_b64_e32 v[128:129], 0
	v_mov_b64_e32 v[114:115], 0
	v_mov_b64_e32 v[116:117], 0
	v_mov_b64_e32 v[118:119], 0
	v_mov_b64_e32 v[120:121], 0
	v_mov_b64_e32 v[106:107], 0
	v_mov_b64_e32 v[108:109], 0
	v_mov_b64_e32 v[110:111], 0
	v_mov_b64_e32 v[112:113], 0
	v_mov_b64_e32 v[98:99], 0
	v_mov_b64_e32 v[100:101], 0
	v_mov_b64_e32 v[102:103], 0
	v_mov_b64_e32 v[104:105], 0
	v_mov_b64_e32 v[90:91], 0
	v_mov_b64_e32 v[92:93], 0
	v_mov_b64_e32 v[94:95], 0
	v_mov_b64_e32 v[96:97], 0
	v_mov_b64_e32 v[82:83], 0
	v_mov_b64_e32 v[84:85], 0
	v_mov_b64_e32 v[86:87], 0
	v_mov_b64_e32 v[88:89], 0
	v_mov_b64_e32 v[74:75], 0
	v_mov_b64_e32 v[76:77], 0
	v_mov_b64_e32 v[78:79], 0
	v_mov_b64_e32 v[80:81], 0
	v_mov_b64_e32 v[66:67], 0
	v_mov_b64_e32 v[68:69], 0
	v_mov_b64_e32 v[70:71], 0
	v_mov_b64_e32 v[72:73], 0
	v_mov_b64_e32 v[58:59], 0
	v_mov_b64_e32 v[60:61], 0
	v_mov_b64_e32 v[62:63], 0
	v_mov_b64_e32 v[64:65], 0
	v_mov_b64_e32 v[50:51], 0
	v_mov_b64_e32 v[52:53], 0
	v_mov_b64_e32 v[54:55], 0
	v_mov_b64_e32 v[56:57], 0
	v_mov_b64_e32 v[42:43], 0
	v_mov_b64_e32 v[44:45], 0
	v_mov_b64_e32 v[46:47], 0
	v_mov_b64_e32 v[48:49], 0
	v_mov_b64_e32 v[34:35], 0
	v_mov_b64_e32 v[36:37], 0
	v_mov_b64_e32 v[38:39], 0
	v_mov_b64_e32 v[40:41], 0
	v_mov_b64_e32 v[26:27], 0
	v_mov_b64_e32 v[28:29], 0
	v_mov_b64_e32 v[30:31], 0
	v_mov_b64_e32 v[32:33], 0
	v_mov_b64_e32 v[18:19], 0
	v_mov_b64_e32 v[20:21], 0
	v_mov_b64_e32 v[22:23], 0
	v_mov_b64_e32 v[24:25], 0
	v_mov_b64_e32 v[10:11], 0
	v_mov_b64_e32 v[12:13], 0
	v_mov_b64_e32 v[14:15], 0
	v_mov_b64_e32 v[16:17], 0
	v_mov_b64_e32 v[2:3], 0
	v_mov_b64_e32 v[4:5], 0
	v_mov_b64_e32 v[6:7], 0
	v_mov_b64_e32 v[8:9], 0
	v_lshlrev_b32_e32 v141, 4, v131
	v_lshlrev_b32_e32 v142, 4, v133
	v_lshlrev_b32_e32 v143, 4, v138
	s_branch .Lweave0_0_enter
.LBB0_2:                                ;   in Loop: Header=BB0_3 Depth=1
	v_add_u32_e32 v130, 0x80, v130
	v_add_u32_e32 v132, 0x80, v132
	v_add_u32_e32 v134, 0x80, v134
	v_add_u32_e32 v136, 0x80, v136
	s_cmp_lg_u32 s3, s11
	s_mov_b32 s14, s11
	s_cbranch_scc0 .LBB0_8
.Lweave0_0_enter:                                ; =>This Inner Loop Header: Depth=1
	s_waitcnt vmcnt(0)
	s_nop 0
	s_nop 0
	s_nop 0
	s_nop 0
	s_nop 0
.LBB0_3:
	s_add_i32 s11, s14, 1
	s_cmp_lt_i32 s11, s3
	s_cselect_b64 s[12:13], -1, 0
	s_cmp_ge_i32 s11, s3
	s_cbranch_scc1 .Lweave0_1_exit
	s_and_b32 s14, s14, 1
	s_mul_i32 s15, s14, 0x8100
	v_ashrrev_i32_e32 v131, 31, v130
	v_lshl_add_u64 v[148:149], s[4:5], 0, v[130:131]
	v_ashrrev_i32_e32 v133, 31, v132
	v_lshl_add_u64 v[152:153], s[4:5], 0, v[132:133]
	v_ashrrev_i32_e32 v135, 31, v134
	v_lshl_add_u64 v[156:157], s[4:5], 0, v[134:135]
	v_ashrrev_i32_e64 v137, 31, v136
	v_lshl_add_u64 v[160:161], s[4:5], 0, v[136:137]
	v_lshl_add_u64 v[164:165], s[6:7], 0, v[130:131]
	v_lshl_add_u64 v[168:169], s[6:7], 0, v[132:133]
	v_lshl_add_u64 v[172:173], s[6:7], 0, v[134:135]
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_add_u32_e32 v131, s15, v140
	v_add3_u32 v133, v131, v143, v141
	v_add3_u32 v131, v131, v142, v141
	v_lshl_add_u64 v[236:237], s[6:7], 0, v[136:137]
	s_andn2_b64 vcc, exec, s[12:13]
	s_cbranch_vccnz .Lweave0_2_exit
	ds_read_b128 v[176:179], v131 offset:16512
	global_load_dwordx4 v[144:147], v[148:149], off
	s_xor_b32 s12, s14, 1
	s_mul_i32 s12, s12, 0x8100
	s_cmp_lg_u32 s3, s11
	s_mov_b32 s14, s11
	ds_read_b128 v[180:183], v133 offset:256
	ds_read_b128 v[184:187], v131 offset:16768
	global_load_dwordx4 v[148:151], v[152:153], off
	ds_read_b128 v[188:191], v131 offset:17024
	s_waitcnt lgkmcnt(2)
	v_mfma_f64_16x16x4_f64 v[90:97], v[180:181], v[176:177], v[90:97]
	ds_read_b128 v[192:195], v133
	global_load_dwordx4 v[152:155], v[156:157], off
	ds_read_b128 v[196:199], v131 offset:17280
	s_waitcnt lgkmcnt(3)
	v_mfma_f64_16x16x4_f64 v[82:89], v[180:181], v[184:185], v[82:89]
	ds_read_b128 v[200:203], v133 offset:512
	global_load_dwordx4 v[156:159], v[160:161], off
	ds_read_b128 v[204:207], v133 offset:768
	s_waitcnt lgkmcnt(4)
	v_mfma_f64_16x16x4_f64 v[74:81], v[180:181], v[188:189], v[74:81]
	ds_read_b128 v[208:211], v133 offset:8256
	global_load_dwordx4 v[160:163], v[164:165], off
	ds_read_b128 v[212:215], v131 offset:24768
	s_waitcnt lgkmcnt(5)
	v_mfma_f64_16x16x4_f64 v[122:129], v[192:193], v[176:177], v[122:129]
	ds_read_b128 v[216:219], v131 offset:25024
	global_load_dwordx4 v[164:167], v[168:169], off
	ds_read_b128 v[220:223], v133 offset:8512
	v_mfma_f64_16x16x4_f64 v[114:121], v[192:193], v[184:185], v[114:121]
	ds_read_b128 v[224:227], v131 offset:25280
	global_load_dwordx4 v[168:171], v[172:173], off
	ds_read_b128 v[228:231], v131 offset:25536
	v_mfma_f64_16x16x4_f64 v[106:113], v[192:193], v[188:189], v[106:113]
	ds_read_b128 v[232:235], v133 offset:8768
	global_load_dwordx4 v[172:175], v[236:237], off
	ds_read_b128 v[236:239], v133 offset:9024
	s_waitcnt lgkmcnt(10)
	v_mfma_f64_16x16x4_f64 v[98:105], v[192:193], v[196:197], v[98:105]
	v_mfma_f64_16x16x4_f64 v[66:73], v[180:181], v[196:197], v[66:73]
	s_waitcnt lgkmcnt(9)
	v_mfma_f64_16x16x4_f64 v[58:65], v[200:201], v[176:177], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[200:201], v[184:185], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[200:201], v[188:189], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[200:201], v[196:197], v[34:41]
	v_mfma_f64_16x16x4_f64 v[90:97], v[182:183], v[178:179], v[90:97]
	v_mfma_f64_16x16x4_f64 v[82:89], v[182:183], v[186:187], v[82:89]
	v_mfma_f64_16x16x4_f64 v[74:81], v[182:183], v[190:191], v[74:81]
	v_mfma_f64_16x16x4_f64 v[122:129], v[194:195], v[178:179], v[122:129]
	v_mfma_f64_16x16x4_f64 v[114:121], v[194:195], v[186:187], v[114:121]
	v_mfma_f64_16x16x4_f64 v[106:113], v[194:195], v[190:191], v[106:113]
	v_mfma_f64_16x16x4_f64 v[98:105], v[194:195], v[198:199], v[98:105]
	s_waitcnt lgkmcnt(8)
	v_mfma_f64_16x16x4_f64 v[26:33], v[204:205], v[176:177], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[204:205], v[184:185], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[204:205], v[188:189], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[204:205], v[196:197], v[2:9]
	v_mfma_f64_16x16x4_f64 v[66:73], v[182:183], v[198:199], v[66:73]
	v_mfma_f64_16x16x4_f64 v[58:65], v[202:203], v[178:179], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[202:203], v[186:187], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[202:203], v[190:191], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[202:203], v[198:199], v[34:41]
	v_mfma_f64_16x16x4_f64 v[26:33], v[206:207], v[178:179], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[206:207], v[186:187], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[206:207], v[190:191], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[206:207], v[198:199], v[2:9]
	s_waitcnt lgkmcnt(6)
	v_mfma_f64_16x16x4_f64 v[122:129], v[208:209], v[212:213], v[122:129]
	s_waitcnt lgkmcnt(5)
	v_mfma_f64_16x16x4_f64 v[114:121], v[208:209], v[216:217], v[114:121]
	s_waitcnt lgkmcnt(4)
	v_mfma_f64_16x16x4_f64 v[90:97], v[220:221], v[212:213], v[90:97]
	s_waitcnt lgkmcnt(3)
	v_mfma_f64_16x16x4_f64 v[106:113], v[208:209], v[224:225], v[106:113]
	s_waitcnt lgkmcnt(2)
	v_mfma_f64_16x16x4_f64 v[98:105], v[208:209], v[228:229], v[98:105]
	v_mfma_f64_16x16x4_f64 v[82:89], v[220:221], v[216:217], v[82:89]
	v_mfma_f64_16x16x4_f64 v[74:81], v[220:221], v[224:225], v[74:81]
	v_mfma_f64_16x16x4_f64 v[66:73], v[220:221], v[228:229], v[66:73]
	s_waitcnt lgkmcnt(1)
	v_mfma_f64_16x16x4_f64 v[58:65], v[232:233], v[212:213], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[232:233], v[216:217], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[232:233], v[224:225], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[232:233], v[228:229], v[34:41]
	s_waitcnt lgkmcnt(0)
	v_mfma_f64_16x16x4_f64 v[26:33], v[236:237], v[212:213], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[236:237], v[216:217], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[236:237], v[224:225], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[236:237], v[228:229], v[2:9]
	v_mfma_f64_16x16x4_f64 v[122:129], v[210:211], v[214:215], v[122:129]
	v_mfma_f64_16x16x4_f64 v[114:121], v[210:211], v[218:219], v[114:121]
	v_mfma_f64_16x16x4_f64 v[90:97], v[222:223], v[214:215], v[90:97]
	v_mfma_f64_16x16x4_f64 v[106:113], v[210:211], v[226:227], v[106:113]
	v_mfma_f64_16x16x4_f64 v[98:105], v[210:211], v[230:231], v[98:105]
	v_mfma_f64_16x16x4_f64 v[82:89], v[222:223], v[218:219], v[82:89]
	v_mfma_f64_16x16x4_f64 v[74:81], v[222:223], v[226:227], v[74:81]
	v_mfma_f64_16x16x4_f64 v[66:73], v[222:223], v[230:231], v[66:73]
	v_mfma_f64_16x16x4_f64 v[58:65], v[234:235], v[214:215], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[234:235], v[218:219], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[234:235], v[226:227], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[234:235], v[230:231], v[34:41]
	v_mfma_f64_16x16x4_f64 v[26:33], v[238:239], v[214:215], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[238:239], v[218:219], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[238:239], v[226:227], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[238:239], v[230:231], v[2:9]
	v_add_u32_e64 v131, s12, v139
	v_add_u32_e32 v130, 0x80, v130
	v_add_u32_e32 v132, 0x80, v132
	v_add_u32_e32 v134, 0x80, v134
	v_add_u32_e32 v136, 0x80, v136
	s_waitcnt vmcnt(7)
	ds_write_b128 v131, v[144:147]
	s_waitcnt vmcnt(6)
	ds_write_b128 v131, v[148:151] offset:512
	s_waitcnt vmcnt(5)
	ds_write_b128 v131, v[152:155] offset:1024
	s_waitcnt vmcnt(4)
	ds_write_b128 v131, v[156:159] offset:1536
	s_waitcnt vmcnt(3)
	ds_write_b128 v131, v[160:163] offset:16512
	s_waitcnt vmcnt(2)
	ds_write_b128 v131, v[164:167] offset:17024
	s_waitcnt vmcnt(1)
	ds_write_b128 v131, v[168:171] offset:17536
	s_waitcnt vmcnt(0)
	ds_write_b128 v131, v[172:175] offset:18048
	s_cbranch_scc1 .LBB0_3
	s_branch .LBB0_8
.Lweave0_1_exit:
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_branch .LBB0_5
.Lweave0_2_exit:
	ds_read_b128 v[176:179], v131 offset:16512
	global_load_dwordx4 v[144:147], v[148:149], off
	ds_read_b128 v[180:183], v133 offset:256
	ds_read_b128 v[184:187], v131 offset:16768
	global_load_dwordx4 v[148:151], v[152:153], off
	ds_read_b128 v[188:191], v131 offset:17024
	s_waitcnt lgkmcnt(2)
	v_mfma_f64_16x16x4_f64 v[90:97], v[180:181], v[176:177], v[90:97]
	ds_read_b128 v[192:195], v133
	global_load_dwordx4 v[152:155], v[156:157], off
	ds_read_b128 v[196:199], v131 offset:17280
	s_waitcnt lgkmcnt(3)
	v_mfma_f64_16x16x4_f64 v[82:89], v[180:181], v[184:185], v[82:89]
	ds_read_b128 v[200:203], v133 offset:512
	global_load_dwordx4 v[156:159], v[160:161], off
	ds_read_b128 v[204:207], v133 offset:768
	s_waitcnt lgkmcnt(4)
	v_mfma_f64_16x16x4_f64 v[74:81], v[180:181], v[188:189], v[74:81]
	ds_read_b128 v[208:211], v133 offset:8256
	global_load_dwordx4 v[160:163], v[164:165], off
	ds_read_b128 v[212:215], v131 offset:24768
	s_waitcnt lgkmcnt(5)
	v_mfma_f64_16x16x4_f64 v[122:129], v[192:193], v[176:177], v[122:129]
	ds_read_b128 v[216:219], v131 offset:25024
	global_load_dwordx4 v[164:167], v[168:169], off
	ds_read_b128 v[220:223], v133 offset:8512
	v_mfma_f64_16x16x4_f64 v[114:121], v[192:193], v[184:185], v[114:121]
	ds_read_b128 v[224:227], v131 offset:25280
	global_load_dwordx4 v[168:171], v[172:173], off
	ds_read_b128 v[228:231], v131 offset:25536
	v_mfma_f64_16x16x4_f64 v[106:113], v[192:193], v[188:189], v[106:113]
	ds_read_b128 v[232:235], v133 offset:8768
	global_load_dwordx4 v[172:175], v[236:237], off
	ds_read_b128 v[236:239], v133 offset:9024
	s_waitcnt lgkmcnt(10)
	v_mfma_f64_16x16x4_f64 v[98:105], v[192:193], v[196:197], v[98:105]
	v_mfma_f64_16x16x4_f64 v[66:73], v[180:181], v[196:197], v[66:73]
	s_waitcnt lgkmcnt(9)
	v_mfma_f64_16x16x4_f64 v[58:65], v[200:201], v[176:177], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[200:201], v[184:185], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[200:201], v[188:189], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[200:201], v[196:197], v[34:41]
	v_mfma_f64_16x16x4_f64 v[90:97], v[182:183], v[178:179], v[90:97]
	v_mfma_f64_16x16x4_f64 v[82:89], v[182:183], v[186:187], v[82:89]
	v_mfma_f64_16x16x4_f64 v[74:81], v[182:183], v[190:191], v[74:81]
	v_mfma_f64_16x16x4_f64 v[122:129], v[194:195], v[178:179], v[122:129]
	v_mfma_f64_16x16x4_f64 v[114:121], v[194:195], v[186:187], v[114:121]
	v_mfma_f64_16x16x4_f64 v[106:113], v[194:195], v[190:191], v[106:113]
	v_mfma_f64_16x16x4_f64 v[98:105], v[194:195], v[198:199], v[98:105]
	s_waitcnt lgkmcnt(8)
	v_mfma_f64_16x16x4_f64 v[26:33], v[204:205], v[176:177], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[204:205], v[184:185], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[204:205], v[188:189], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[204:205], v[196:197], v[2:9]
	v_mfma_f64_16x16x4_f64 v[66:73], v[182:183], v[198:199], v[66:73]
	v_mfma_f64_16x16x4_f64 v[58:65], v[202:203], v[178:179], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[202:203], v[186:187], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[202:203], v[190:191], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[202:203], v[198:199], v[34:41]
	v_mfma_f64_16x16x4_f64 v[26:33], v[206:207], v[178:179], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[206:207], v[186:187], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[206:207], v[190:191], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[206:207], v[198:199], v[2:9]
	s_waitcnt lgkmcnt(6)
	v_mfma_f64_16x16x4_f64 v[122:129], v[208:209], v[212:213], v[122:129]
	s_waitcnt lgkmcnt(5)
	v_mfma_f64_16x16x4_f64 v[114:121], v[208:209], v[216:217], v[114:121]
	s_waitcnt lgkmcnt(4)
	v_mfma_f64_16x16x4_f64 v[90:97], v[220:221], v[212:213], v[90:97]
	s_waitcnt lgkmcnt(3)
	v_mfma_f64_16x16x4_f64 v[106:113], v[208:209], v[224:225], v[106:113]
	s_waitcnt lgkmcnt(2)
	v_mfma_f64_16x16x4_f64 v[98:105], v[208:209], v[228:229], v[98:105]
	v_mfma_f64_16x16x4_f64 v[82:89], v[220:221], v[216:217], v[82:89]
	v_mfma_f64_16x16x4_f64 v[74:81], v[220:221], v[224:225], v[74:81]
	v_mfma_f64_16x16x4_f64 v[66:73], v[220:221], v[228:229], v[66:73]
	s_waitcnt lgkmcnt(1)
	v_mfma_f64_16x16x4_f64 v[58:65], v[232:233], v[212:213], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[232:233], v[216:217], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[232:233], v[224:225], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[232:233], v[228:229], v[34:41]
	s_waitcnt lgkmcnt(0)
	v_mfma_f64_16x16x4_f64 v[26:33], v[236:237], v[212:213], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[236:237], v[216:217], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[236:237], v[224:225], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[236:237], v[228:229], v[2:9]
	v_mfma_f64_16x16x4_f64 v[122:129], v[210:211], v[214:215], v[122:129]
	v_mfma_f64_16x16x4_f64 v[114:121], v[210:211], v[218:219], v[114:121]
	v_mfma_f64_16x16x4_f64 v[90:97], v[222:223], v[214:215], v[90:97]
	v_mfma_f64_16x16x4_f64 v[106:113], v[210:211], v[226:227], v[106:113]
	v_mfma_f64_16x16x4_f64 v[98:105], v[210:211], v[230:231], v[98:105]
	v_mfma_f64_16x16x4_f64 v[82:89], v[222:223], v[218:219], v[82:89]
	v_mfma_f64_16x16x4_f64 v[74:81], v[222:223], v[226:227], v[74:81]
	v_mfma_f64_16x16x4_f64 v[66:73], v[222:223], v[230:231], v[66:73]
	v_mfma_f64_16x16x4_f64 v[58:65], v[234:235], v[214:215], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[234:235], v[218:219], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[234:235], v[226:227], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[234:235], v[230:231], v[34:41]
	v_mfma_f64_16x16x4_f64 v[26:33], v[238:239], v[214:215], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[238:239], v[218:219], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[238:239], v[226:227], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[238:239], v[230:231], v[2:9]
	s_nop 11
	s_branch .LBB0_2
; %bb.4:                                ;   in Loop: Header=BB0_3 Depth=1
.LBB0_5:                                ;   in Loop: Header=BB0_3 Depth=1
	s_and_b32 s14, s14, 1
	s_mul_i32 s15, s14, 0x8100
	v_add_u32_e32 v131, s15, v140
	v_add3_u32 v133, v131, v143, v141
	ds_read_b128 v[176:179], v133
	ds_read_b128 v[200:203], v133 offset:512
	v_add3_u32 v131, v131, v142, v141
	ds_read_b128 v[180:183], v131 offset:16512
	ds_read_b128 v[184:187], v131 offset:16768
	ds_read_b128 v[188:191], v133 offset:256
	ds_read_b128 v[192:195], v131 offset:17024
	ds_read_b128 v[196:199], v131 offset:17280
	ds_read_b128 v[204:207], v133 offset:768
	s_andn2_b64 vcc, exec, s[12:13]
	s_waitcnt lgkmcnt(3)
	v_mfma_f64_16x16x4_f64 v[90:97], v[188:189], v[180:181], v[90:97]
	v_mfma_f64_16x16x4_f64 v[82:89], v[188:189], v[184:185], v[82:89]
	s_waitcnt lgkmcnt(2)
	v_mfma_f64_16x16x4_f64 v[74:81], v[188:189], v[192:193], v[74:81]
	v_mfma_f64_16x16x4_f64 v[122:129], v[176:177], v[180:181], v[122:129]
	v_mfma_f64_16x16x4_f64 v[114:121], v[176:177], v[184:185], v[114:121]
	v_mfma_f64_16x16x4_f64 v[106:113], v[176:177], v[192:193], v[106:113]
	s_waitcnt lgkmcnt(1)
	v_mfma_f64_16x16x4_f64 v[98:105], v[176:177], v[196:197], v[98:105]
	v_mfma_f64_16x16x4_f64 v[66:73], v[188:189], v[196:197], v[66:73]
	v_mfma_f64_16x16x4_f64 v[58:65], v[200:201], v[180:181], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[200:201], v[184:185], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[200:201], v[192:193], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[200:201], v[196:197], v[34:41]
	v_mfma_f64_16x16x4_f64 v[90:97], v[190:191], v[182:183], v[90:97]
	v_mfma_f64_16x16x4_f64 v[82:89], v[190:191], v[186:187], v[82:89]
	v_mfma_f64_16x16x4_f64 v[74:81], v[190:191], v[194:195], v[74:81]
	v_mfma_f64_16x16x4_f64 v[122:129], v[178:179], v[182:183], v[122:129]
	v_mfma_f64_16x16x4_f64 v[114:121], v[178:179], v[186:187], v[114:121]
	v_mfma_f64_16x16x4_f64 v[106:113], v[178:179], v[194:195], v[106:113]
	v_mfma_f64_16x16x4_f64 v[98:105], v[178:179], v[198:199], v[98:105]
	ds_read_b128 v[176:179], v133 offset:8256
	s_waitcnt lgkmcnt(1)
	v_mfma_f64_16x16x4_f64 v[26:33], v[204:205], v[180:181], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[204:205], v[184:185], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[204:205], v[192:193], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[204:205], v[196:197], v[2:9]
	v_mfma_f64_16x16x4_f64 v[66:73], v[190:191], v[198:199], v[66:73]
	v_mfma_f64_16x16x4_f64 v[58:65], v[202:203], v[182:183], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[202:203], v[186:187], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[202:203], v[194:195], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[202:203], v[198:199], v[34:41]
	ds_read_b128 v[200:203], v133 offset:8768
	v_mfma_f64_16x16x4_f64 v[26:33], v[206:207], v[182:183], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[206:207], v[186:187], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[206:207], v[194:195], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[206:207], v[198:199], v[2:9]
	ds_read_b128 v[204:207], v133 offset:9024
	ds_read_b128 v[180:183], v131 offset:24768
	ds_read_b128 v[184:187], v131 offset:25024
	ds_read_b128 v[188:191], v133 offset:8512
	ds_read_b128 v[192:195], v131 offset:25280
	ds_read_b128 v[196:199], v131 offset:25536
	s_waitcnt lgkmcnt(4)
	v_mfma_f64_16x16x4_f64 v[122:129], v[176:177], v[180:181], v[122:129]
	s_waitcnt lgkmcnt(3)
	v_mfma_f64_16x16x4_f64 v[114:121], v[176:177], v[184:185], v[114:121]
	s_waitcnt lgkmcnt(2)
	v_mfma_f64_16x16x4_f64 v[90:97], v[188:189], v[180:181], v[90:97]
	s_waitcnt lgkmcnt(1)
	v_mfma_f64_16x16x4_f64 v[106:113], v[176:177], v[192:193], v[106:113]
	s_waitcnt lgkmcnt(0)
	v_mfma_f64_16x16x4_f64 v[98:105], v[176:177], v[196:197], v[98:105]
	v_mfma_f64_16x16x4_f64 v[82:89], v[188:189], v[184:185], v[82:89]
	v_mfma_f64_16x16x4_f64 v[74:81], v[188:189], v[192:193], v[74:81]
	v_mfma_f64_16x16x4_f64 v[66:73], v[188:189], v[196:197], v[66:73]
	v_mfma_f64_16x16x4_f64 v[58:65], v[200:201], v[180:181], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[200:201], v[184:185], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[200:201], v[192:193], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[200:201], v[196:197], v[34:41]
	v_mfma_f64_16x16x4_f64 v[26:33], v[204:205], v[180:181], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[204:205], v[184:185], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[204:205], v[192:193], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[204:205], v[196:197], v[2:9]
	v_mfma_f64_16x16x4_f64 v[122:129], v[178:179], v[182:183], v[122:129]
	v_mfma_f64_16x16x4_f64 v[114:121], v[178:179], v[186:187], v[114:121]
	v_mfma_f64_16x16x4_f64 v[90:97], v[190:191], v[182:183], v[90:97]
	v_mfma_f64_16x16x4_f64 v[106:113], v[178:179], v[194:195], v[106:113]
	v_mfma_f64_16x16x4_f64 v[98:105], v[178:179], v[198:199], v[98:105]
	v_mfma_f64_16x16x4_f64 v[82:89], v[190:191], v[186:187], v[82:89]
	v_mfma_f64_16x16x4_f64 v[74:81], v[190:191], v[194:195], v[74:81]
	v_mfma_f64_16x16x4_f64 v[66:73], v[190:191], v[198:199], v[66:73]
	v_mfma_f64_16x16x4_f64 v[58:65], v[202:203], v[182:183], v[58:65]
	v_mfma_f64_16x16x4_f64 v[50:57], v[202:203], v[186:187], v[50:57]
	v_mfma_f64_16x16x4_f64 v[42:49], v[202:203], v[194:195], v[42:49]
	v_mfma_f64_16x16x4_f64 v[34:41], v[202:203], v[198:199], v[34:41]
	v_mfma_f64_16x16x4_f64 v[26:33], v[206:207], v[182:183], v[26:33]
	v_mfma_f64_16x16x4_f64 v[18:25], v[206:207], v[186:187], v[18:25]
	v_mfma_f64_16x16x4_f64 v[10:17], v[206:207], v[194:195], v[10:17]
	v_mfma_f64_16x16x4_f64 v[2:9], v[206:207], v[198:199], v[2:9]
	s_cbranch_vccnz .LBB0_2
; %bb.6:                                ;   in Loop: Header=BB0_3 Depth=1
	s_xor_b32 s12, s14, 1
	s_mul_i32 s12, s12, 0x8100
	v_add_u32_e32 v131, s12, v139
	s_waitcnt vmcnt(7)
	ds_write_b128 v131, v[144:147]
	s_waitcnt vmcnt(6)
	ds_write_b128 v131, v[148:151] offset:512
	s_waitcnt vmcnt(5)
	ds_write_b128 v131, v[152:155] offset:1024
	s_waitcnt vmcnt(4)
	ds_write_b128 v131, v[156:159] offset:1536
	s_waitcnt vmcnt(3)
	ds_write_b128 v131, v[160:163] offset:16512
	s_waitcnt vmcnt(2)
	ds_write_b128 v131, v[164:167] offset:17024
	s_waitcnt vmcnt(1)
	ds_write_b128 v131, v[168:171] offset:17536
	s_waitcnt vmcnt(0)
	ds_write_b128 v131, v[172:175] offset:18048
	s_branch .LBB0_2
.LBB0_7:
	v_mov_b64_e32 v[8:9], 0
	v_mov_b64_e32 v[6:7], 0
	v_mov_b64_e32 v[4:5], 0
	v_mov_b64_e32 v[2:3], 0
	v_mov_b64_e32 v[16:17], 0
	v_mov_b64_e32 v[14:15], 0
	v_mov_b64_e32 v[12:13], 0
	v_mov_b64_e32 v[10:11], 0
	v_mov_b64_e32 v[24:25], 0
	v_mov_b64_e32 v[22:23], 0
	v_mov_b64_e32 v[20:21], 0
	v_mov_b64_e32 v[18:19], 0
	v_mov_b64_e32 v[32:33], 0
	v_mov_b64_e32 v[30:31], 0
	v_mov_b64_e32 v[28:29], 0
	v_mov_b64_e32 v[26:27], 0
	v_mov_b64_e32 v[40:41], 0
	v_mov_b64_e32 v[38:39], 0
	v_mov_b64_e32 v[36:37], 0
	v_mov_b64_e32 v[34:35], 0
	v_mov_b64_e32 v[48:49], 0
	v_mov_b64_e32 v[46:47], 0
	v_mov_b64_e32 v[44:45], 0
	v_mov_b64_e32 v[42:43], 0
	v_mov_b64_e32 v[56:57], 0
	v_mov_b64_e32 v[54:55], 0
	v_mov_b64_e32 v[52:53], 0
	v_mov_b64_e32 v[50:51], 0
	v_mov_b64_e32 v[64:65], 0
	v_mov_b64_e32 v[62:63], 0
	v_mov_b64_e32 v[60:61], 0
	v_mov_b64_e32 v[58:59], 0
	v_mov_b64_e32 v[72:73], 0
	v_mov_b64_e32 v[70:71], 0
	v_mov_b64_e32 v[68:69], 0
	v_mov_b64_e32 v[66:67], 0
	v_mov_b64_e32 v[80:81], 0
	v_mov_b64_e32 v[78:79], 0
	v_mov_b64_e32 v[76:77], 0
	v_mov_b64_e32 v[74:75], 0
	v_mov_b64_e32 v[88:89], 0
	v_mov_b64_e32 v[86:87], 0
	v_mov_b64_e32 v[84:85], 0
	v_mov_b64_e32 v[82:83], 0
	v_mov_b64_e32 v[96:97], 0
	v_mov_b64_e32 v[94:95], 0
	v_mov_b64_e32 v[92:93], 0
	v_mov_b64_e32 v[90:91], 0
	v_mov_b64_e32 v[104:105], 0
	v_mov_b64_e32 v[102:103], 0
	v_mov_b64_e32 v[100:101], 0
	v_mov_b64_e32 v[98:99], 0
	v_mov_b64_e32 v[112:113], 0
	v_mov_b64_e32 v[110:111], 0
	v_mov_b64_e32 v[108:109], 0
	v_mov_b64_e32 v[106:107], 0
	v_mov_b64_e32 v[120:121], 0
	v_mov_b64_e32 v[118:119], 0
	v_mov_b64_e32 v[116:117], 0
	v_mov_b64_e32 v[114:115], 0
	v_mov_b64_e32 v[128:129], 0
	v_mov_b64_e32 v[126:127], 0
	v_mov_b64_e32 v[124:125], 0
	v_mov_b64_e32 v[122:123], 0
.LBB0_8:
	s_ashr_i32 s3, s10, 31
	s_mul_hi_u32 s4, s0, s10
	s_mul_i32 s3, s0, s3
	s_add_i32 s3, s4, s3
	s_mul_i32 s1, s1, s10
	s_add_i32 s1, s3, s1
	s_mul_i32 s0, s0, s10
	s_lshl_b32 s2, s2, 7
	s_ashr_i32 s3, s2, 31
	s_lshl_b64 s[0:1], s[0:1], 3
	s_add_u32 s4, s8, s0
	s_addc_u32 s5, s9, s1
	s_lshl_b64 s[0:1], s[2:3], 3
	v_or_b32_e32 v1, v1, v138
	v_and_b32_e32 v0, 0x4f, v0
	s_add_u32 s0, s4, s0
	v_mad_u64_u32 v[0:1], s[2:3], v1, s10, v[0:1]
	s_addc_u32 s1, s5, s1
	v_mov_b32_e32 v1, 0
	v_lshl_add_u64 v[130:131], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[130:131], v[122:123], off
	v_add_u32_e32 v122, 16, v0
	v_mov_b32_e32 v123, v1
	v_lshl_add_u64 v[122:123], v[122:123], 3, s[0:1]
	global_store_dwordx2 v[122:123], v[114:115], off
	v_add_u32_e32 v114, 32, v0
	v_mov_b32_e32 v115, v1
	v_lshl_add_u64 v[114:115], v[114:115], 3, s[0:1]
	global_store_dwordx2 v[114:115], v[106:107], off
	v_add_u32_e32 v106, 48, v0
	v_mov_b32_e32 v107, v1
	s_lshl_b32 s2, s10, 2
	v_lshl_add_u64 v[106:107], v[106:107], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[106:107], v[98:99], off
	v_lshl_add_u64 v[98:99], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[98:99], v[124:125], off
	v_add_u32_e32 v98, 16, v0
	v_mov_b32_e32 v99, v1
	v_lshl_add_u64 v[98:99], v[98:99], 3, s[0:1]
	global_store_dwordx2 v[98:99], v[116:117], off
	v_add_u32_e32 v98, 32, v0
	v_mov_b32_e32 v99, v1
	v_lshl_add_u64 v[98:99], v[98:99], 3, s[0:1]
	global_store_dwordx2 v[98:99], v[108:109], off
	v_add_u32_e32 v98, 48, v0
	v_mov_b32_e32 v99, v1
	v_lshl_add_u64 v[98:99], v[98:99], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[98:99], v[100:101], off
	v_lshl_add_u64 v[98:99], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[98:99], v[126:127], off
	v_add_u32_e32 v98, 16, v0
	v_mov_b32_e32 v99, v1
	v_lshl_add_u64 v[98:99], v[98:99], 3, s[0:1]
	global_store_dwordx2 v[98:99], v[118:119], off
	v_add_u32_e32 v98, 32, v0
	v_mov_b32_e32 v99, v1
	v_lshl_add_u64 v[98:99], v[98:99], 3, s[0:1]
	global_store_dwordx2 v[98:99], v[110:111], off
	v_add_u32_e32 v98, 48, v0
	v_mov_b32_e32 v99, v1
	v_lshl_add_u64 v[98:99], v[98:99], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[98:99], v[102:103], off
	v_lshl_add_u64 v[98:99], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[98:99], v[128:129], off
	v_add_u32_e32 v98, 16, v0
	v_mov_b32_e32 v99, v1
	v_lshl_add_u64 v[98:99], v[98:99], 3, s[0:1]
	global_store_dwordx2 v[98:99], v[120:121], off
	v_add_u32_e32 v98, 32, v0
	v_mov_b32_e32 v99, v1
	v_lshl_add_u64 v[98:99], v[98:99], 3, s[0:1]
	global_store_dwordx2 v[98:99], v[112:113], off
	v_add_u32_e32 v98, 48, v0
	v_mov_b32_e32 v99, v1
	v_lshl_add_u64 v[98:99], v[98:99], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[98:99], v[104:105], off
	v_lshl_add_u64 v[98:99], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[98:99], v[90:91], off
	v_add_u32_e32 v90, 16, v0
	v_mov_b32_e32 v91, v1
	v_lshl_add_u64 v[90:91], v[90:91], 3, s[0:1]
	global_store_dwordx2 v[90:91], v[82:83], off
	v_add_u32_e32 v82, 32, v0
	v_mov_b32_e32 v83, v1
	v_lshl_add_u64 v[82:83], v[82:83], 3, s[0:1]
	global_store_dwordx2 v[82:83], v[74:75], off
	v_add_u32_e32 v74, 48, v0
	v_mov_b32_e32 v75, v1
	v_lshl_add_u64 v[74:75], v[74:75], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[74:75], v[66:67], off
	v_lshl_add_u64 v[66:67], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[66:67], v[92:93], off
	v_add_u32_e32 v66, 16, v0
	v_mov_b32_e32 v67, v1
	v_lshl_add_u64 v[66:67], v[66:67], 3, s[0:1]
	global_store_dwordx2 v[66:67], v[84:85], off
	v_add_u32_e32 v66, 32, v0
	v_mov_b32_e32 v67, v1
	v_lshl_add_u64 v[66:67], v[66:67], 3, s[0:1]
	global_store_dwordx2 v[66:67], v[76:77], off
	v_add_u32_e32 v66, 48, v0
	v_mov_b32_e32 v67, v1
	v_lshl_add_u64 v[66:67], v[66:67], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[66:67], v[68:69], off
	v_lshl_add_u64 v[66:67], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[66:67], v[94:95], off
	v_add_u32_e32 v66, 16, v0
	v_mov_b32_e32 v67, v1
	v_lshl_add_u64 v[66:67], v[66:67], 3, s[0:1]
	global_store_dwordx2 v[66:67], v[86:87], off
	v_add_u32_e32 v66, 32, v0
	v_mov_b32_e32 v67, v1
	v_lshl_add_u64 v[66:67], v[66:67], 3, s[0:1]
	global_store_dwordx2 v[66:67], v[78:79], off
	v_add_u32_e32 v66, 48, v0
	v_mov_b32_e32 v67, v1
	v_lshl_add_u64 v[66:67], v[66:67], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[66:67], v[70:71], off
	v_lshl_add_u64 v[66:67], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[66:67], v[96:97], off
	v_add_u32_e32 v66, 16, v0
	v_mov_b32_e32 v67, v1
	v_lshl_add_u64 v[66:67], v[66:67], 3, s[0:1]
	global_store_dwordx2 v[66:67], v[88:89], off
	v_add_u32_e32 v66, 32, v0
	v_mov_b32_e32 v67, v1
	v_lshl_add_u64 v[66:67], v[66:67], 3, s[0:1]
	global_store_dwordx2 v[66:67], v[80:81], off
	v_add_u32_e32 v66, 48, v0
	v_mov_b32_e32 v67, v1
	v_lshl_add_u64 v[66:67], v[66:67], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[66:67], v[72:73], off
	v_lshl_add_u64 v[66:67], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[66:67], v[58:59], off
	v_add_u32_e32 v58, 16, v0
	v_mov_b32_e32 v59, v1
	v_lshl_add_u64 v[58:59], v[58:59], 3, s[0:1]
	global_store_dwordx2 v[58:59], v[50:51], off
	v_add_u32_e32 v50, 32, v0
	v_mov_b32_e32 v51, v1
	v_lshl_add_u64 v[50:51], v[50:51], 3, s[0:1]
	global_store_dwordx2 v[50:51], v[42:43], off
	v_add_u32_e32 v42, 48, v0
	v_mov_b32_e32 v43, v1
	v_lshl_add_u64 v[42:43], v[42:43], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[42:43], v[34:35], off
	v_lshl_add_u64 v[34:35], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[34:35], v[60:61], off
	v_add_u32_e32 v34, 16, v0
	v_mov_b32_e32 v35, v1
	v_lshl_add_u64 v[34:35], v[34:35], 3, s[0:1]
	global_store_dwordx2 v[34:35], v[52:53], off
	v_add_u32_e32 v34, 32, v0
	v_mov_b32_e32 v35, v1
	v_lshl_add_u64 v[34:35], v[34:35], 3, s[0:1]
	global_store_dwordx2 v[34:35], v[44:45], off
	v_add_u32_e32 v34, 48, v0
	v_mov_b32_e32 v35, v1
	v_lshl_add_u64 v[34:35], v[34:35], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[34:35], v[36:37], off
	v_lshl_add_u64 v[34:35], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[34:35], v[62:63], off
	v_add_u32_e32 v34, 16, v0
	v_mov_b32_e32 v35, v1
	v_lshl_add_u64 v[34:35], v[34:35], 3, s[0:1]
	global_store_dwordx2 v[34:35], v[54:55], off
	v_add_u32_e32 v34, 32, v0
	v_mov_b32_e32 v35, v1
	v_lshl_add_u64 v[34:35], v[34:35], 3, s[0:1]
	global_store_dwordx2 v[34:35], v[46:47], off
	v_add_u32_e32 v34, 48, v0
	v_mov_b32_e32 v35, v1
	v_lshl_add_u64 v[34:35], v[34:35], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[34:35], v[38:39], off
	v_lshl_add_u64 v[34:35], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[34:35], v[64:65], off
	v_add_u32_e32 v34, 16, v0
	v_mov_b32_e32 v35, v1
	v_lshl_add_u64 v[34:35], v[34:35], 3, s[0:1]
	global_store_dwordx2 v[34:35], v[56:57], off
	v_add_u32_e32 v34, 32, v0
	v_mov_b32_e32 v35, v1
	v_lshl_add_u64 v[34:35], v[34:35], 3, s[0:1]
	global_store_dwordx2 v[34:35], v[48:49], off
	v_add_u32_e32 v34, 48, v0
	v_mov_b32_e32 v35, v1
	v_lshl_add_u64 v[34:35], v[34:35], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[34:35], v[40:41], off
	v_lshl_add_u64 v[34:35], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[34:35], v[26:27], off
	v_add_u32_e32 v26, 16, v0
	v_mov_b32_e32 v27, v1
	v_lshl_add_u64 v[26:27], v[26:27], 3, s[0:1]
	global_store_dwordx2 v[26:27], v[18:19], off
	v_add_u32_e32 v18, 32, v0
	v_mov_b32_e32 v19, v1
	v_lshl_add_u64 v[18:19], v[18:19], 3, s[0:1]
	global_store_dwordx2 v[18:19], v[10:11], off
	v_add_u32_e32 v10, 48, v0
	v_mov_b32_e32 v11, v1
	v_lshl_add_u64 v[10:11], v[10:11], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[10:11], v[2:3], off
	v_lshl_add_u64 v[2:3], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[2:3], v[28:29], off
	v_add_u32_e32 v2, 16, v0
	v_mov_b32_e32 v3, v1
	v_lshl_add_u64 v[2:3], v[2:3], 3, s[0:1]
	global_store_dwordx2 v[2:3], v[20:21], off
	v_add_u32_e32 v2, 32, v0
	v_mov_b32_e32 v3, v1
	v_lshl_add_u64 v[2:3], v[2:3], 3, s[0:1]
	global_store_dwordx2 v[2:3], v[12:13], off
	v_add_u32_e32 v2, 48, v0
	v_mov_b32_e32 v3, v1
	v_lshl_add_u64 v[2:3], v[2:3], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[2:3], v[4:5], off
	v_lshl_add_u64 v[2:3], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[2:3], v[30:31], off
	v_add_u32_e32 v2, 16, v0
	v_mov_b32_e32 v3, v1
	v_lshl_add_u64 v[2:3], v[2:3], 3, s[0:1]
	global_store_dwordx2 v[2:3], v[22:23], off
	v_add_u32_e32 v2, 32, v0
	v_mov_b32_e32 v3, v1
	v_lshl_add_u64 v[2:3], v[2:3], 3, s[0:1]
	global_store_dwordx2 v[2:3], v[14:15], off
	v_add_u32_e32 v2, 48, v0
	v_mov_b32_e32 v3, v1
	v_lshl_add_u64 v[2:3], v[2:3], 3, s[0:1]
	v_add_u32_e32 v0, s2, v0
	global_store_dwordx2 v[2:3], v[6:7], off
	v_lshl_add_u64 v[2:3], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[2:3], v[32:33], off
	v_add_u32_e32 v2, 16, v0
	v_mov_b32_e32 v3, v1
	v_lshl_add_u64 v[2:3], v[2:3], 3, s[0:1]
	global_store_dwordx2 v[2:3], v[24:25], off
	v_add_u32_e32 v2, 32, v0
	v_mov_b32_e32 v3, v1
	v_add_u32_e32 v0, 48, v0
	v_lshl_add_u64 v[2:3], v[2:3], 3, s[0:1]
	v_lshl_add_u64 v[0:1], v[0:1], 3, s[0:1]
	global_store_dwordx2 v[2:3], v[16:17], off
	global_store_dwordx2 v[0:1], v[8:9], off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel gemm
		.amdhsa_group_segment_fixed_size 66048
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 240
		.amdhsa_next_free_sgpr 96
		.amdhsa_accum_offset 240
		.amdhsa_reserve_vcc 1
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
	.set gemm.num_vgpr, 240
	.set gemm.num_agpr, 0
	.set gemm.numbered_sgpr, 16
	.set gemm.num_named_barrier, 0
	.set gemm.private_seg_size, 0
	.set gemm.uses_vcc, 1
	.set gemm.uses_flat_scratch, 0
	.set gemm.has_dyn_sized_stack, 0
	.set gemm.has_recursion, 0
	.set gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 3704
; TotalNumSgprs: 22
; NumVgprs: 240
; NumAgprs: 0
; TotalNumVgprs: 240
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 66048 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 29
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 240
; AccumOffset: 240
; Occupancy: 2
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 59
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.type	__hip_cuid_,@object             ; @__hip_cuid_
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0                               ; 0x0
	.size	__hip_cuid_, 1

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym __hip_cuid_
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
    .group_segment_fixed_size: 66048
    .kernarg_segment_align: 8
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 256
    .name:           gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     22
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     240
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
