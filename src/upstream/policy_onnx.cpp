// A model in this process. It takes `embedding`, floats of shape [1, n], and gives `action`, one
// int64. The runtime is loaded only when it is asked for, since it is large and slow to start.
#include "upstream/policy.h"

#ifdef GCNWEAVE_ONNX_RUNTIME
#include "support/files.h"

#include <dlfcn.h>
#define ORT_API_MANUAL_INIT
#include <onnxruntime_cxx_api.h>

namespace gcnweave {
namespace {

constexpr int NewestFormat = 2;

void loadRuntime() {
  // In a namespace of its own: it may bring a newer C++ library, and another protobuf.
  void *library = dlmopen(LM_ID_NEWLM, GCNWEAVE_ONNX_RUNTIME, RTLD_NOW);
  if (!library)
    throw InputError("policy", std::string("cannot load ONNX Runtime: ") + dlerror());
  Ort::InitApi(
      reinterpret_cast<decltype(&OrtGetApiBase)>(dlsym(library, "OrtGetApiBase"))()->GetApi(
          ORT_API_VERSION));
}

class OnnxPolicy final : public ModelPolicy {
public:
  explicit OnnxPolicy(const Source &model) : path(model.name()) {
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(1);
    session = Ort::Session(environment, model.text().data(), model.text().size(), options);
    // ONNX Runtime gives the largest number for a model that states no version.
    version = session.GetModelMetadata().GetVersion();
    if (version > NewestFormat && version != INT64_MAX)
      throw InputError("policy", "this release reads models of versions 1 and 2", {path});
  }

  std::optional<int> format() const override { return version == NewestFormat ? NewestFormat : 1; }

private:
  int64_t advise(std::vector<float> embedding) override {
    try {
      std::array<int64_t, 2> shape = {1, std::ssize(embedding)};
      Ort::Value input =
          Ort::Value::CreateTensor(Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault),
                                   embedding.data(), embedding.size(), shape.data(), shape.size());
      const char *in = "embedding", *out = "action";
      Ort::Value action =
          std::move(session.Run(Ort::RunOptions(), &in, &input, 1, &out, 1).front());
      Ort::TensorTypeAndShapeInfo type = action.GetTensorTypeAndShapeInfo();
      if (type.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64 ||
          type.GetElementCount() != 1)
        throw InputError("policy", "the model's 'action' is not one int64", {path});
      return *action.GetTensorData<int64_t>();
    } catch (const Ort::Exception &error) {
      throw InputError("policy", std::string("the model does not fit: ") + error.what(), {path});
    }
  }

  std::string path;
  int64_t version = 0;
  Ort::Env environment{ORT_LOGGING_LEVEL_FATAL};
  Ort::Session session{nullptr};
};

} // namespace

std::unique_ptr<ModelPolicy> makeOnnxPolicy(const std::string &modelPath) {
  Source model = readFile(modelPath);
  loadRuntime();
  try {
    return std::make_unique<OnnxPolicy>(model);
  } catch (const Ort::Exception &error) {
    throw InputError("policy", std::string("cannot load the model: ") + error.what(), {modelPath});
  }
}

} // namespace gcnweave
#else
std::unique_ptr<gcnweave::ModelPolicy> gcnweave::makeOnnxPolicy(const std::string &) {
  throw InputError("policy", "this build has no ONNX Runtime; see docs/tune.md");
}
#endif
