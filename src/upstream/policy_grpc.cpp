// A model behind a gRPC server.
#include "upstream/policy.h"

#ifdef GCNWEAVE_GRPC
#include "advice.grpc.pb.h"

#include <fmt/format.h>
#include <grpcpp/create_channel.h>

namespace gcnweave {
namespace {

class GrpcPolicy final : public ModelPolicy {
public:
  GrpcPolicy(std::string address, int seconds) : address(std::move(address)), seconds(seconds) {
    grpc::ChannelArguments arguments;
    arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
    stub = posetRLgRPC::PosetRLService::NewStub(
        grpc::CreateCustomChannel(this->address, grpc::InsecureChannelCredentials(), arguments));
  }

private:
  int64_t advise(std::vector<float> embedding) override {
    grpc::ClientContext context;
    context.set_deadline(std::chrono::system_clock::now() + std::chrono::seconds(seconds));
    context.set_wait_for_ready(!answered); // The server may still be starting.
    posetRLgRPC::EmbeddingResponse request;
    request.mutable_embedding()->Add(embedding.begin(), embedding.end());
    posetRLgRPC::ActionRequest reply;
    grpc::Status status = stub->getAdvice(&context, request, &reply);
    if (status.error_code() == grpc::StatusCode::DEADLINE_EXCEEDED)
      throw InputError("policy",
                       fmt::format("the peer at {} did not answer within {} s", address, seconds));
    if (!status.ok())
      throw InputError("policy",
                       fmt::format("the peer at {} failed: {}", address, status.error_message()));
    answered = true;
    return reply.action();
  }

  std::string address;
  int seconds;
  bool answered = false;
  std::unique_ptr<posetRLgRPC::PosetRLService::Stub> stub;
};

} // namespace

std::unique_ptr<ModelPolicy> makeGrpcPolicy(const std::string &address, int timeoutSeconds) {
  bool onlyPort = address.find_first_not_of("0123456789") == std::string::npos;
  return std::make_unique<GrpcPolicy>(onlyPort ? "127.0.0.1:" + address : address, timeoutSeconds);
}

} // namespace gcnweave
#else
std::unique_ptr<gcnweave::ModelPolicy> gcnweave::makeGrpcPolicy(const std::string &, int) {
  throw InputError("policy", "this build has no gRPC; see docs/tune.md");
}
#endif
