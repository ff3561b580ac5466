#include "support/testing.h"

#include "driver/analyzed_file.h"
#include "support/files.h"
#include "verify/verify.h"

#include <fmt/format.h>

namespace gcnweave::test {

std::string sourcePath(const std::string &relativePath) {
  return GCNWEAVE_SOURCE_DIR "/" + relativePath;
}
std::string readText(const std::string &relativePath) {
  return readFile(sourcePath(relativePath)).text();
}

int countFromEnvironment(const char *name, int usual) {
  const char *given = std::getenv(name);
  return given ? std::stoi(given) : usual;
}

std::string lines(std::string text) {
  std::ranges::replace(text, '|', '\n');
  return text + "\n";
}

std::string repeat(const std::string &text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i)
    all += text;
  return all;
}

std::string replaced(std::string text, const std::string &from, const std::string &to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string kernel(const std::string &body, const KernelShape &shape) {
  bool unified = shape.cpu.substr(0, 6) > "gfx908";
  int total = unified ? shape.vgprs + shape.agprs : std::max(shape.vgprs, shape.agprs);
  return lines(fmt::format(
      ".amdgcn_target \"amdgcn-amd-amdhsa--{}\"|.text|.globl k|.p2align 8|.type k,@function|k:|{}|"
      ".Lend:|.size k, .Lend-k|.section .rodata|.p2align 6|.amdhsa_kernel k|"
      ".amdhsa_group_segment_fixed_size {}|.amdhsa_user_sgpr_kernarg_segment_ptr 1|"
      ".amdhsa_next_free_vgpr {}|.amdhsa_next_free_sgpr 40|{}|{}|.end_amdhsa_kernel|"
      ".amdgpu_metadata|---|amdhsa.kernels:|  - .name: k|    .symbol: k.kd|    .vgpr_count: {}|"
      "    .max_flat_workgroup_size: {}|...|.end_amdgpu_metadata",
      shape.cpu, body, shape.lds, total,
      unified ? fmt::format(".amdhsa_accum_offset {}", shape.vgprs) : "", shape.extra, total,
      shape.threads));
}

std::string withPointers(const std::string &kernel, const std::string &first,
                         const std::string &second) {
  auto pointer = [](int offset, const std::string &access) {
    return fmt::format("      - {{.offset: {}, .size: 8, .value_kind: global_buffer{}}}\n", offset,
                       access.empty() ? "" : ", .actual_access: " + access);
  };
  return replaced(
      kernel, "    .symbol",
      "    .args:\n" + pointer(0, first) + pointer(8, second) +
          "      - {.name: n, .offset: 16, .size: 4, .value_kind: by_value}\n    .symbol");
}

Parsed::Parsed(const std::string &text, const std::string &mcpu)
    : file({"test.s", text}, mcpu), analyses(file.functions.at(0), file.target) {}

Optimized optimizeText(const std::string &text, Request request) {
  return optimize({"test.s", text}, Config(std::move(request)));
}

std::vector<std::string> proofFailures(const std::string &before, const std::string &after,
                                       const std::string &mcpu, const Assumptions &assumptions) {
  std::vector<std::string> rules;
  for (const Diagnostic &failure : verifyFiles(AsmFile({"before.s", before}, mcpu),
                                               AsmFile({"after.s", after}, mcpu), assumptions, 1))
    rules.push_back(failure.check);
  return rules;
}

std::vector<std::string> lintText(const std::string &text, Request request, bool notes) {
  Config config(std::move(request));
  std::vector<std::string> found;
  for (const Diagnostic &finding : AnalyzedFile({"test.s", text}, config).findings())
    if (notes || finding.severity != Severity::Note)
      found.push_back(fmt::format("{} {}", severityName(finding.severity), finding.check));
  return found;
}

} // namespace gcnweave::test
