include("${CMAKE_CURRENT_LIST_DIR}/gcnweaveTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GcnweaveEnable.cmake")
