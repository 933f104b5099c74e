cmake_minimum_required(VERSION 3.22)
project(Kites LANGUAGES CXX)

if(BOWLINE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(bowline GIT_REPOSITORY ${BOWLINE_GIT_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(bowline)
else()
  find_package(bowline REQUIRED)
endif()

add_executable(kites main.cpp)
target_link_libraries(kites PRIVATE bowline::bowline)
