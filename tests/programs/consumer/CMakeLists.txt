# A project outside gcnweave that uses it, installed or fetched.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(FETCH_FROM)
  include(FetchContent)
  FetchContent_Declare(gcnweave GIT_REPOSITORY "${FETCH_FROM}" GIT_TAG main)
  FetchContent_MakeAvailable(gcnweave)
else()
  find_package(gcnweave 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE gcnweave::gcnweave)

add_library(kernels OBJECT "${KERNEL}")
set_source_files_properties("${KERNEL}" PROPERTIES LANGUAGE CXX COMPILE_FLAGS "${KERNEL_FLAGS}")
gcnweave_enable(kernels FLAGS -v --effort 1)
