# Script mode: writes OUTPUT, a C++ source that holds FILES (separated by commas, below ROOT).
string(REPLACE "," ";" FILES "${FILES}")
set(entries "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" text)
  string(APPEND entries "    {\"${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"support/embedded.h\"
std::span<const gcnweave::EmbeddedFile> gcnweave::embeddedFiles() {
  static const EmbeddedFile files[] = {
${entries}  };
  return files;
}
")
