cmake_minimum_required(VERSION 3.25)
project(gcnweave VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Reschedules the hot loops of AMD gfx9 GPU assembly, and proves the result")

option(GCNWEAVE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -Wno-deprecated-declarations)

include(cmake/FindLlvm22.cmake)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_path(GCNWEAVE_TOML_INCLUDE toml++/toml.h REQUIRED)
find_path(GCNWEAVE_CLI11_INCLUDE CLI/CLI.hpp REQUIRED)

file(GLOB embedded RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
     rules/*.toml src/report/page/* templates/*)
list(JOIN embedded "," embedded_list)
add_custom_command(
  OUTPUT embedded.cpp DEPENDS ${embedded} cmake/Embed.cmake
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded_list}"
          -DOUTPUT=embedded.cpp -P "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
  VERBATIM)

file(GLOB_RECURSE digested CONFIGURE_DEPENDS src/*.cpp src/*.h)
add_custom_command(
  OUTPUT digest.cpp DEPENDS ${digested} ${embedded} cmake/Digest.cmake
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -DOUTPUT=digest.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/Digest.cmake"
  VERBATIM)

# What every source of ours needs, and no user of the library does.
add_library(gcnweave_internal INTERFACE)
target_include_directories(gcnweave_internal INTERFACE src include)
target_include_directories(gcnweave_internal SYSTEM INTERFACE
  "${GCNWEAVE_LLVM_INCLUDE}" "${GCNWEAVE_TOML_INCLUDE}" "${GCNWEAVE_CLI11_INCLUDE}")
target_link_libraries(gcnweave_internal INTERFACE fmt::fmt Threads::Threads)

set(layers support isa assembly analysis model verify rewrite lint report driver)
list(TRANSFORM layers REPLACE ".+" "src/\\0/*.cpp")
file(GLOB core_sources CONFIGURE_DEPENDS ${layers})
gcnweave_llvm_archives(llvm_mc amdgpuasmparser amdgpudesc amdgpuinfo mcparser)
add_library(gcnweave_core OBJECT ${core_sources} embedded.cpp digest.cpp)
set_target_properties(gcnweave_core PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_definitions(gcnweave_core PRIVATE GCNWEAVE_VERSION="${PROJECT_VERSION}")
target_link_libraries(gcnweave_core PUBLIC gcnweave_internal ${llvm_mc} "${GCNWEAVE_ZLIB}"
                      "${GCNWEAVE_ZSTD}" ${CMAKE_DL_LIBS})
target_link_options(gcnweave_core PUBLIC LINKER:--gc-sections)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(gcnweave_cli ${cli_sources})
set_target_properties(gcnweave_cli PROPERTIES OUTPUT_NAME gcnweave)
target_link_libraries(gcnweave_cli PRIVATE gcnweave_core)

if(GCNWEAVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
