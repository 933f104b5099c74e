# find_package(bowline) gives the target bowline::bowline and the function bowline_add_plugin().
include("${CMAKE_CURRENT_LIST_DIR}/BowlineDependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BowlineTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BowlinePlugin.cmake")
