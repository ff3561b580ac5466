# Script mode: writes OUTPUT, a C++ source that holds a digest of the sources below ROOT.
# The cache is keyed by it, so that a changed program never gets another one's results.
file(GLOB_RECURSE sources "${ROOT}/src/*.cpp" "${ROOT}/src/*.h" "${ROOT}/rules/*" "${ROOT}/templates/*")
set(digest "")
foreach(path IN LISTS sources)
  file(SHA256 "${path}" part)
  string(SHA256 digest "${digest}${part}")
endforeach()
file(WRITE "${OUTPUT}" "extern const char *const gcnweaveSourceDigest = \"${digest}\";\n")
