# One static library for each folder of bowline/, from all the sources in it.
function(bowline_area name)
  cmake_parse_arguments(PARSE_ARGV 1 area "" "" "ABOVE;USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS bowline/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(bowline_${name} STATIC ${sources})
  add_library(bowline::${name} ALIAS bowline_${name})
  set_target_properties(bowline_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  list(TRANSFORM area_ABOVE PREPEND bowline_)
  target_link_libraries(bowline_${name} PUBLIC ${area_ABOVE} PRIVATE fmt::fmt ${area_USES})
  target_precompile_headers(bowline_${name} PRIVATE ${common_headers})
endfunction()

bowline_area(core
  USES Boost::headers bowline_external::hwy ICU::uc simdjson::simdjson TBB::tbb bowline_external::xxhash)
bowline_area(io ABOVE core
  USES Boost::filesystem Boost::iostreams ICU::uc LibArchive::LibArchive simdjson::simdjson
       bowline_external::xxhash ${CMAKE_DL_LIBS})
bowline_area(embed ABOVE io USES bowline_external::hwy)
bowline_area(search ABOVE embed USES Boost::headers bowline_external::hwy)
bowline_area(learn ABOVE embed USES bowline_external::hwy bowline_external::linear)
bowline_area(evaluate ABOVE search learn USES Boost::headers)
bowline_area(report ABOVE evaluate USES ICU::uc)
bowline_area(cli ABOVE report USES Boost::program_options)

target_compile_options(bowline_core PRIVATE $<$<CONFIG:Release>:-O3>)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  # Otherwise a prefetch for writing only reads, and the write still waits for the other cores.
  target_compile_options(bowline_embed PRIVATE -mprfchw)
endif()
target_compile_features(bowline_core PUBLIC cxx_std_20)
target_include_directories(bowline_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_definitions(bowline_cli PRIVATE BOWLINE_VERSION="${PROJECT_VERSION}")

# All that a program needs: the whole library and the built-in plugins.
add_library(bowline INTERFACE)
add_library(bowline::bowline ALIAS bowline)
target_link_libraries(bowline INTERFACE bowline_report bowline_plugins)

add_executable(bowline_tool bowline/cli/main.cpp)
set_target_properties(bowline_tool PROPERTIES OUTPUT_NAME bowline EXPORT_NAME tool)
target_link_libraries(bowline_tool PRIVATE bowline_cli bowline_plugins)
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(bowline_cli bowline_tool PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
