# The companion links the shared LLVM, and optionally MLIR and gRPC. ONNX Runtime is loaded on demand.
find_library(GCNWEAVE_LLVM_SHARED LLVM HINTS "${GCNWEAVE_LLVM_LIBDIR}" REQUIRED)
find_library(GCNWEAVE_MLIR_SHARED MLIR PATHS "${GCNWEAVE_LLVM_LIBDIR}" NO_DEFAULT_PATH)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(gcnweave-upstream ${sources})
gcnweave_compile_by_folder(gcnweave-upstream ${sources})
target_link_libraries(gcnweave-upstream PRIVATE gcnweave_core "${GCNWEAVE_LLVM_SHARED}" "${GCNWEAVE_ZSTD}")
set_target_properties(gcnweave-upstream PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

if(GCNWEAVE_MLIR_SHARED)
  target_link_libraries(gcnweave-upstream PRIVATE "${GCNWEAVE_MLIR_SHARED}")
  set_property(SOURCE mlir_bytecode.cpp PROPERTY COMPILE_DEFINITIONS GCNWEAVE_MLIR)
endif()

if(GCNWEAVE_ONNX_ROOT)
  find_library(GCNWEAVE_ONNX_LIBRARY onnxruntime HINTS "${GCNWEAVE_ONNX_ROOT}/lib" REQUIRED)
  find_path(GCNWEAVE_ONNX_INCLUDE onnxruntime_cxx_api.h HINTS "${GCNWEAVE_ONNX_ROOT}/include"
            PATH_SUFFIXES onnxruntime onnxruntime/core/session REQUIRED)
  target_include_directories(gcnweave-upstream SYSTEM PRIVATE "${GCNWEAVE_ONNX_INCLUDE}")
  set_property(SOURCE policy_onnx.cpp PROPERTY COMPILE_DEFINITIONS "GCNWEAVE_ONNX_RUNTIME=\"${GCNWEAVE_ONNX_LIBRARY}\"")
endif()

if(GCNWEAVE_GRPC)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(grpc REQUIRED IMPORTED_TARGET grpc++ protobuf)
  find_program(GCNWEAVE_PROTOC protoc REQUIRED)
  find_program(GCNWEAVE_GRPC_PLUGIN grpc_cpp_plugin REQUIRED)
  add_custom_command(
    OUTPUT advice.pb.cc advice.grpc.pb.cc DEPENDS advice.proto
    COMMAND "${GCNWEAVE_PROTOC}" -I "${CMAKE_CURRENT_SOURCE_DIR}" --cpp_out=. --grpc_out=.
            "--plugin=protoc-gen-grpc=${GCNWEAVE_GRPC_PLUGIN}" advice.proto
    VERBATIM)
  add_library(gcnweave_advice OBJECT advice.pb.cc advice.grpc.pb.cc)
  target_compile_options(gcnweave_advice PRIVATE -w -O0)
  target_include_directories(gcnweave_advice SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(gcnweave_advice PUBLIC PkgConfig::grpc)
  target_link_libraries(gcnweave-upstream PRIVATE gcnweave_advice)
  set_property(SOURCE policy_grpc.cpp PROPERTY COMPILE_DEFINITIONS GCNWEAVE_GRPC)
endif()
