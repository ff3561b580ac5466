// Reading and writing whole files. The path "-" is stdin or stdout.
#pragma once

#include "support/source.h"

#include <cstdint>
#include <memory>
#include <span>

namespace gcnweave {

constexpr size_t LargestInputBytes = size_t{256} << 20;

/// A path to write to.
constexpr const char *StandardError = "/dev/stderr";

/// Throws InputError if the file cannot be read or is too large.
Source readFile(const std::string &path);

/// A file's bytes. A large one is mapped into memory, not read.
class Contents {
public:
  /// Throws InputError.
  explicit Contents(const std::string &path);
  Contents(std::string name, std::string bytes);

  std::string_view bytes() const { return mapping ? std::string_view(mapping.get(), size) : held; }
  /// Lets the system have back the pages that were read so far.
  void release() const;
  /// Throws InputError if it is too large for a text.
  Source asText() const;

  std::string name;

private:
  std::string held;
  std::shared_ptr<char> mapping;
  size_t size = 0;
};

/// From now on every file that is read is recorded. For programs: a library's host may run for
/// ever.
void startRecordingReads();
/// For a file that LLVM or another program reads for us.
void recordRead(const std::string &path);
/// Throws InputError if an output is a file that was read, under any name. Reading `renewed` does
/// not count, since the outputs are meant as its new version.
void refuseToOverwriteInputs(std::span<const std::string> outputs, const std::string &renewed = "");

/// Through any links, and also if the file is yet to be made.
bool isSameFile(const std::string &first, const std::string &second);
/// Whether it is "-", or a name such as /dev/stdout.
bool namesStandardOutput(const std::string &path);

/// Who may use a file that is written.
enum class Audience : uint8_t {
  /// Those who could before, or for a new file those whom the umask allows.
  Usual,
  /// The same, and who may read it may run it.
  Program,
  OwnerAlone
};

/// Program if the file is a regular one that its owner may run.
Audience audienceLike(const std::string &path);

/// Replaces the file in one step, so that a failure leaves the old one, and keeps its owner, its
/// permissions and its access control list. Throws InputError.
void writeFile(const std::string &path, std::string_view text, Audience audience = Audience::Usual);
void writeFile(const std::string &path, std::span<const std::string_view> pieces,
               Audience audience = Audience::Usual);

} // namespace gcnweave
