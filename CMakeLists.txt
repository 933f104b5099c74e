cmake_minimum_required(VERSION 3.22)
project(Bowline VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Turns text into vectors")

option(BOWLINE_CHAPTERS "Build the chapters and offer the book" ${PROJECT_IS_TOP_LEVEL})
option(BOWLINE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(BOWLINE_FUZZERS "Build the fuzz targets, which need Clang" OFF)
set(BOWLINE_WORDNET "/usr/share/wordnet" CACHE PATH "The folder of WordNet's data files")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
# -O3 takes longer to build, and pays only in the core, which asks for it.
if(PROJECT_IS_TOP_LEVEL)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# Fused multiply-adds would make weights differ in their last bit between processors.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# Clang blames us for a deprecated call inside libstdc++ 12's own std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
if(BOWLINE_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# Parsing these once for each target, and not for each file, shortens the build.
set(common_headers <algorithm> <filesystem> <functional> <map> <memory> <optional> <span> <string>
                   <vector> <fmt/format.h>)

include(lib/cmake/BowlineDependencies.cmake)
include(lib/cmake/BowlinePlugin.cmake)
add_subdirectory(lib)
add_subdirectory(plugins)

if(BOWLINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BOWLINE_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(BOWLINE_CHAPTERS)
  add_subdirectory(chapters)
  add_subdirectory(docs)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bench)
  include(lib/cmake/BowlineInstall.cmake)
endif()
