cmake_minimum_required(VERSION 3.25)
project(gcnweave VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Reschedules the hot loops of AMD gfx9 GPU assembly, and proves the result")

option(GCNWEAVE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GCNWEAVE_UPSTREAM "Build the companion, for tune and for lint of LLVM IR" ${PROJECT_IS_TOP_LEVEL})
option(GCNWEAVE_UNITY "Compile each folder as one file; turn it off for quick rebuilds" ON)
option(GCNWEAVE_PORTABLE "Link all but the C library statically" OFF)
option(GCNWEAVE_GRPC "Let tune reach a policy over gRPC" OFF)
option(GCNWEAVE_FUZZ "Build the libFuzzer target; needs clang" OFF)
set(GCNWEAVE_ONNX_ROOT "" CACHE PATH "Where ONNX Runtime is installed, for tune to run a model")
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
include(cmake/Unity.cmake)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_path(GCNWEAVE_SPDLOG_INCLUDE spdlog/spdlog.h REQUIRED)
find_path(GCNWEAVE_TOML_INCLUDE toml++/toml.h REQUIRED)
find_path(GCNWEAVE_CLI11_INCLUDE CLI/CLI.hpp REQUIRED)
find_path(GCNWEAVE_BOOST_INCLUDE boost/tokenizer.hpp REQUIRED)

file(GLOB embedded RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
     rules/*.toml docs/lint.md src/report/page/* templates/*)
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
  "${GCNWEAVE_LLVM_INCLUDE}" "${GCNWEAVE_TOML_INCLUDE}" "${GCNWEAVE_CLI11_INCLUDE}" "${GCNWEAVE_SPDLOG_INCLUDE}"
  "${GCNWEAVE_BOOST_INCLUDE}")
target_compile_definitions(gcnweave_internal INTERFACE SPDLOG_FMT_EXTERNAL)
target_link_libraries(gcnweave_internal INTERFACE Threads::Threads)
if(GCNWEAVE_PORTABLE)
  set(CMAKE_SKIP_RPATH ON)
  target_link_libraries(gcnweave_internal INTERFACE fmt::fmt-header-only)
  # The library shares its caller's unwinder, or what it throws could not be caught.
  add_link_options(-static-libstdc++ LINKER:--as-needed -s
                   "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-static-libgcc>")
else()
  target_link_libraries(gcnweave_internal INTERFACE fmt::fmt)
endif()
# Parsing these is a third of the time that most files take.
set(common_headers <algorithm> <array> <deque> <functional> <map> <memory> <optional> <ranges> <set>
                   <span> <string> <unordered_map> <variant> <vector> <fmt/format.h> <fmt/ranges.h>)

set(layers support target ir mc formats analysis model verify rules region transforms codegen search
           lint report advice driver specialize)
list(TRANSFORM layers REPLACE ".+" "src/\\0/*.cpp")
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${layers})
add_library(gcnweave_core OBJECT ${core_sources} embedded.cpp digest.cpp)
set_target_properties(gcnweave_core PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
set_property(SOURCE src/support/version.cpp PROPERTY COMPILE_DEFINITIONS GCNWEAVE_VERSION="${PROJECT_VERSION}")
set_property(SOURCE src/driver/clang.cpp PROPERTY COMPILE_DEFINITIONS
             GCNWEAVE_MULTIARCH="${CMAKE_SYSTEM_PROCESSOR}-linux-gnu")
gcnweave_compile_by_folder(gcnweave_core ${core_sources})
target_precompile_headers(gcnweave_core PRIVATE ${common_headers})
set_property(SOURCE src/support/version.cpp src/driver/clang.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(gcnweave_core PUBLIC gcnweave_internal ${CMAKE_DL_LIBS})

# The rewriter carries the little of LLVM that it needs, and so starts in a few milliseconds.
gcnweave_llvm_archives(llvm_mc amdgpuasmparser amdgpudesc amdgpudisassembler amdgpuinfo mcparser object
                       debuginfodwarf)
add_library(gcnweave_static STATIC)
target_link_libraries(gcnweave_static PRIVATE gcnweave_core
                      PUBLIC gcnweave_internal ${llvm_mc} "${GCNWEAVE_ZLIB}" "${GCNWEAVE_ZSTD}")
target_link_options(gcnweave_static PUBLIC LINKER:--gc-sections)

add_library(gcnweave SHARED src/api/api.cpp)
target_link_libraries(gcnweave PRIVATE gcnweave_static)
target_link_options(gcnweave PRIVATE LINKER:--exclude-libs,ALL)
target_compile_features(gcnweave INTERFACE cxx_std_17)
target_include_directories(gcnweave INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                           $<INSTALL_INTERFACE:include>)
set_target_properties(gcnweave PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(gcnweave_cli ${cli_sources})
gcnweave_compile_by_folder(gcnweave_cli ${cli_sources})
set_target_properties(gcnweave_cli PROPERTIES OUTPUT_NAME gcnweave EXPORT_NAME cli)
target_link_libraries(gcnweave_cli PRIVATE gcnweave_static)

file(GLOB wrapper_sources CONFIGURE_DEPENDS src/wrapper/*.cpp)
add_executable(gcnweave-hipcc ${wrapper_sources})
set_target_properties(gcnweave-hipcc PROPERTIES EXPORT_NAME hipcc)
target_link_libraries(gcnweave-hipcc PRIVATE gcnweave_static)
add_dependencies(gcnweave-hipcc gcnweave_cli)

# The names that find_package gives, for those who use FetchContent.
add_library(gcnweave::gcnweave ALIAS gcnweave)
add_executable(gcnweave::cli ALIAS gcnweave_cli)
add_executable(gcnweave::hipcc ALIAS gcnweave-hipcc)
include(cmake/GcnweaveEnable.cmake)

if(GCNWEAVE_UPSTREAM)
  add_subdirectory(src/upstream)
endif()
if(GCNWEAVE_TESTS)
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
