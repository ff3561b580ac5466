# Compiles the sources of each folder as one. They share most of their headers and templates, so
# that takes half the time. Their file-local names must therefore differ.
function(gcnweave_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GCNWEAVE_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_property(SOURCE "${source}" PROPERTY UNITY_GROUP "${group}")
  endforeach()
endfunction()
