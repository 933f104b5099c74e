cmake_minimum_required(VERSION 3.22)
project(MyPlugins LANGUAGES CXX)
enable_testing()

find_package(bowline REQUIRED)
bowline_add_plugin(soundex soundex.cpp)
bowline_add_plugin(rarity rarity.cpp)
bowline_add_plugin(coverage coverage.cpp)
