cmake_minimum_required(VERSION 3.25)
project(Rowsmith VERSION 0.3.0 DESCRIPTION "Schema designer for Apache HBase" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(ROWSMITH_WINDOW "Build the window; without it only QtCore is needed" ON)
option(ROWSMITH_WERROR "Treat compiler warnings as errors" OFF)
option(ROWSMITH_UNITY "Compile each folder as one unit" OFF)
option(ROWSMITH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ROWSMITH_FUZZ "Build the fuzzer; see the preset" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(packaging/Dependencies.cmake)

# What every target of ours is compiled with.
add_library(rowsmith_options INTERFACE)
target_include_directories(rowsmith_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(rowsmith_options INTERFACE
    ROWSMITH_VERSION="${PROJECT_VERSION}"
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_compile_options(rowsmith_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    # Fused multiply-adds round differently, and a sample must be the same on every machine.
    -ffp-contract=off
    $<$<BOOL:${ROWSMITH_WERROR}>:-Werror>)
if(ROWSMITH_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_options(rowsmith_options INTERFACE ${sanitizers})
    target_compile_definitions(rowsmith_options INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(rowsmith_options INTERFACE ${sanitizers})
endif()

# In a unity build, each folder of a library is one unit. Lint and the sanitizers use that to parse Qt once a folder.
function(rowsmith_unite_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ROWSMITH_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        if(source MATCHES "^([a-z]+)/.*[.]cpp$")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

add_subdirectory(core)
if(ROWSMITH_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
