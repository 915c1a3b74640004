cmake_minimum_required(VERSION 3.16)
project(solve C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(TEMPTER REQUIRED IMPORTED_TARGET tempter)

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE PkgConfig::TEMPTER)
