# The libraries that Bowline links. Its own build and its installed package both read this file.
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem iostreams program_options)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
find_package(simdjson REQUIRED)
find_package(TBB REQUIRED)

# For a library that comes with no CMake package.
function(bowline_find_library name header)
  find_library(BOWLINE_${name}_LIBRARY ${name} REQUIRED)
  find_path(BOWLINE_${name}_INCLUDE ${header} REQUIRED)
  if(NOT TARGET bowline_external::${name})
    add_library(bowline_external::${name} UNKNOWN IMPORTED)
    set_target_properties(bowline_external::${name} PROPERTIES
      IMPORTED_LOCATION "${BOWLINE_${name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${BOWLINE_${name}_INCLUDE}")
  endif()
endfunction()

bowline_find_library(linear linear.h)
bowline_find_library(stemmer libstemmer.h)
bowline_find_library(xxhash xxhash.h)

# Highway's headers without its library; core/simd.hpp says why.
find_path(BOWLINE_hwy_INCLUDE hwy/highway.h REQUIRED)
if(NOT TARGET bowline_external::hwy)
  add_library(bowline_external::hwy INTERFACE IMPORTED)
  target_include_directories(bowline_external::hwy INTERFACE "${BOWLINE_hwy_INCLUDE}")
endif()
