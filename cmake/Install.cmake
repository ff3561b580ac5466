# `cmake --install`, the CMake package, the .debs and the wheel.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/gcnweave")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)

# A wheel's modules go to the top, and all else goes to the prefix of the Python that installs it.
if(SKBUILD)
  install(DIRECTORY python/ DESTINATION . PATTERN __pycache__ EXCLUDE)
  install(TARGETS gcnweave_cli gcnweave-hipcc DESTINATION "${SKBUILD_SCRIPTS_DIR}")
  install(PROGRAMS scripts/compare_builds.py DESTINATION "${SKBUILD_SCRIPTS_DIR}" RENAME gcnweave-compare)
  # A wheel cannot hold links, so the library has both its names as files.
  foreach(name libgcnweave.so libgcnweave.so.0)
    install(PROGRAMS $<TARGET_FILE:gcnweave> DESTINATION "${SKBUILD_DATA_DIR}/lib" RENAME ${name})
  endforeach()
  install(DIRECTORY include DESTINATION "${SKBUILD_DATA_DIR}")
  return()
endif()

install(TARGETS gcnweave gcnweave_cli gcnweave-hipcc EXPORT gcnweave)
if(GCNWEAVE_UPSTREAM)
  install(TARGETS gcnweave-upstream COMPONENT upstream)
endif()
install(EXPORT gcnweave NAMESPACE gcnweave:: FILE gcnweaveTargets.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(gcnweaveConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/gcnweaveConfig.cmake cmake/GcnweaveEnable.cmake
              "${PROJECT_BINARY_DIR}/gcnweaveConfigVersion.cmake" DESTINATION "${package_dir}")
install(DIRECTORY include/ TYPE INCLUDE)
install(DIRECTORY python models rules templates DESTINATION "${CMAKE_INSTALL_DATADIR}/gcnweave" PATTERN __pycache__ EXCLUDE)
install(PROGRAMS scripts/compare_builds.py TYPE BIN RENAME gcnweave-compare)
install(FILES docs/gcnweave.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN "*.1" EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gcnweave project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The companion has a package of its own, since it needs the shared LLVM and MLIR.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_MAIN_PACKAGE_NAME gcnweave)
set(CPACK_DEBIAN_MAIN_PACKAGE_SUGGESTS "gcnweave-upstream, clang-22, lld-22, hipcc")
set(CPACK_DEBIAN_UPSTREAM_PACKAGE_DEPENDS "gcnweave (= ${PROJECT_VERSION})")
include(CPack)
