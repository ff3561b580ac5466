# LLVM's own CMake package wants every LLVM library and tool installed at a fixed place.
# llvm-config needs neither, so it also works from packages unpacked in a user's home.
function(gcnweave_is_llvm_22 verdict program)
  execute_process(COMMAND "${program}" --version OUTPUT_VARIABLE version ERROR_QUIET)
  if(NOT version MATCHES "^22\\.")
    set(${verdict} FALSE PARENT_SCOPE)
  endif()
endfunction()
# By folder, so that a toolchain on CMAKE_PREFIX_PATH comes before the system's LLVM.
find_program(GCNWEAVE_LLVM_CONFIG NAMES llvm-config-22 llvm-config NAMES_PER_DIR
             VALIDATOR gcnweave_is_llvm_22 REQUIRED)

function(gcnweave_llvm_query result)
  execute_process(COMMAND "${GCNWEAVE_LLVM_CONFIG}" ${ARGN} OUTPUT_VARIABLE text
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The paths of the static libraries of these components.
function(gcnweave_llvm_archives result)
  gcnweave_llvm_query(directory --libdir)
  gcnweave_llvm_query(names --link-static --libnames ${ARGN})
  separate_arguments(names)
  list(TRANSFORM names PREPEND "${directory}/")
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

gcnweave_llvm_query(GCNWEAVE_LLVM_INCLUDE --includedir)
gcnweave_llvm_query(GCNWEAVE_LLVM_LIBDIR --libdir)
if(GCNWEAVE_PORTABLE)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()
find_library(GCNWEAVE_ZLIB z HINTS "${GCNWEAVE_LLVM_LIBDIR}" REQUIRED)
find_library(GCNWEAVE_ZSTD zstd HINTS "${GCNWEAVE_LLVM_LIBDIR}" REQUIRED)
