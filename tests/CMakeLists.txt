find_package(GTest REQUIRED)
file(GLOB test_sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER test_sources EXCLUDE REGEX "/fuzz/")
add_executable(gcnweave_tests ${test_sources})
target_include_directories(gcnweave_tests PRIVATE .)
target_compile_definitions(gcnweave_tests PRIVATE GCNWEAVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(gcnweave_tests PRIVATE -Wno-dangling-else)
target_link_libraries(gcnweave_tests PRIVATE gcnweave gcnweave_static GTest::gmock GTest::gtest_main)

# The tests themselves are mostly set-up; only the emulator, its workloads and the litmus
# machine are worth the optimizer's time.
target_compile_options(gcnweave_tests PRIVATE -O0)
target_precompile_headers(gcnweave_tests PRIVATE ${common_headers} <gmock/gmock.h> <gtest/gtest.h>)
list(FILTER test_sources INCLUDE REGEX "/emulator/|workload|/litmus/(program|machine)")
set_source_files_properties(${test_sources} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

if(GCNWEAVE_FUZZ)
  add_executable(gcnweave_fuzz fuzz/text_fuzzer.cpp)
  target_link_libraries(gcnweave_fuzz PRIVATE gcnweave_static)
  target_link_options(gcnweave_fuzz PRIVATE -fsanitize=fuzzer)
endif()
