# packaging/quickstart installs these on Debian, and names them for other systems.
set(qt_modules Core LinguistTools)
if(ROWSMITH_WINDOW)
    list(APPEND qt_modules Widgets Charts Svg)
endif()
if(BUILD_TESTING)
    list(APPEND qt_modules Test)
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS ${qt_modules})
find_package(hwy REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)

# yaml-cpp's target got its namespace in 0.8.
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# For libraries that come with no CMake package.
function(rowsmith_find_library name header)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    add_library(external::${name} UNKNOWN IMPORTED)
    set_target_properties(external::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

rowsmith_find_library(cctz cctz/time_zone.h)
rowsmith_find_library(csv csv.h)
rowsmith_find_library(murmurhash murmurhash.h)
