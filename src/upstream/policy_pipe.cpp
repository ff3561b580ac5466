// A model behind two FIFOs, as ML-Compiler-Bridge has them. We read NAME.in and write NAME.out.
// Every message is an 8-byte little-endian length and a payload. Nothing here blocks past the
// limit.
#include "support/json.h"
#include "upstream/policy.h"

#include <chrono>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fmt/format.h>
#include <llvm/Support/Endian.h>
#include <poll.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace gcnweave {
namespace {

using Clock = std::chrono::steady_clock;
constexpr uint64_t LongestReply = 1 << 16;

class Fifo {
public:
  Fifo() = default;
  Fifo(const Fifo &) = delete;
  Fifo &operator=(const Fifo &) = delete;
  ~Fifo() {
    if (descriptor >= 0)
      close(descriptor);
  }

  int descriptor = -1;
};

class PipePolicy final : public ModelPolicy {
public:
  PipePolicy(std::string name, bool asJson, int seconds)
      : name(std::move(name)), asJson(asJson), seconds(seconds) {
    std::signal(SIGPIPE, SIG_IGN);
    startClock();
    connect(replies, ".in", O_RDONLY);
    connect(requests, ".out", O_WRONLY);
  }

private:
  InputError failure(const std::string &what) const {
    return {"policy", fmt::format("the peer at pipe '{}' {}", name, what)};
  }
  void startClock() { deadline = Clock::now() + std::chrono::seconds(seconds); }

  void connect(Fifo &fifo, const char *suffix, int mode) {
    while ((fifo.descriptor = open((name + suffix).c_str(), mode | O_NONBLOCK | O_CLOEXEC)) < 0) {
      if ((errno != ENOENT && errno != ENXIO) || Clock::now() > deadline)
        throw failure(
            fmt::format("is not there: {}{} did not open within {} s", name, suffix, seconds));
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    if (struct stat status{}; fstat(fifo.descriptor, &status) != 0 || !S_ISFIFO(status.st_mode))
      throw failure(fmt::format("is not there: {}{} is not a FIFO", name, suffix));
  }

  void transfer(const Fifo &fifo, std::span<char> bytes) {
    bool reading = &fifo == &replies;
    while (!bytes.empty()) {
      pollfd waiting{fifo.descriptor, static_cast<short>(reading ? POLLIN : POLLOUT), 0};
      if (Clock::now() > deadline)
        throw failure(fmt::format("did not answer within {} s", seconds));
      if (poll(&waiting, 1, 50) <= 0)
        continue;
      ssize_t moved = reading ? read(fifo.descriptor, bytes.data(), bytes.size())
                              : write(fifo.descriptor, bytes.data(), bytes.size());
      if (moved == 0 || (moved < 0 && errno != EAGAIN))
        throw failure("has gone away");
      bytes = bytes.subspan(std::max<ssize_t>(moved, 0));
    }
  }

  std::string encode(const std::vector<float> &embedding) const {
    if (asJson) {
      std::string text = jsonDocument(
          [&](json::OStream &out) { out.attribute("embedding", json::Array(embedding)); }, 0);
      text.pop_back();
      return text;
    }
    return fmt::format(
               R"({{"features":[{{"name":"embedding","type":"float","port":0,"shape":[{}]}}]}})",
               embedding.size()) +
           "\n" +
           std::string(reinterpret_cast<const char *>(embedding.data()),
                       embedding.size() * sizeof(float)) +
           "\n";
  }

  int64_t decode(const std::string &reply) const {
    if (!asJson && reply.size() == sizeof(int32_t))
      return static_cast<int32_t>(llvm::support::endian::read32le(reply.data()));
    std::optional<json::Value> parsed = llvm::expectedToOptional(json::parse(reply));
    if (asJson && parsed && parsed->getAsObject())
      if (std::optional<int64_t> action = parsed->getAsObject()->getInteger("out"))
        return *action;
    throw failure(asJson ? R"(did not answer {"out":n})" : "did not answer with a 32-bit number");
  }

  int64_t advise(std::vector<float> embedding) override {
    startClock();
    std::string message = encode(embedding);
    std::array<char, sizeof(uint64_t)> length{};
    llvm::support::endian::write64le(length.data(), message.size());
    message.insert(0, length.data(), length.size());
    transfer(requests, message);
    transfer(replies, length);
    uint64_t size = llvm::support::endian::read64le(length.data());
    if (size > LongestReply)
      throw failure(fmt::format("announced a reply of {} bytes", size));
    message.resize(size);
    transfer(replies, message);
    return decode(message);
  }

  std::string name;
  bool asJson;
  int seconds;
  Clock::time_point deadline;
  Fifo replies, requests;
};

} // namespace

std::unique_ptr<ModelPolicy> makePipePolicy(const std::string &name, bool asJson,
                                            int timeoutSeconds) {
  return std::make_unique<PipePolicy>(name, asJson, timeoutSeconds);
}

} // namespace gcnweave
