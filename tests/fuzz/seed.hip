// Compiled into each kind of binary, for the fuzzer to start from.
typedef float float4 __attribute__((ext_vector_type(4)));
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
__attribute__((device)) float weights[8];

extern "C" __attribute__((global, amdgpu_flat_work_group_size(64, 64))) void
weigh(const float *__restrict__ in, float4 *out, int count) {
#ifdef __HIP_DEVICE_COMPILE__
  unsigned thread = __builtin_amdgcn_workitem_id_x();
  float4 sum = {};
#pragma nounroll
  for (int i = 0; i < count; ++i)
    sum = __builtin_amdgcn_mfma_f32_16x16x4f32(in[i * 64 + thread], weights[i & 7], sum, 0, 0, 0);
  out[thread] = sum;
#endif
}
