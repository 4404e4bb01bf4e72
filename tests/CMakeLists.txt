set(CMAKE_AUTOMOC ON)

add_library(test_support STATIC
    support/descriptors.cpp support/questions.cpp
    support/randomdesign.cpp support/randomschema.cpp support/support.cpp)
target_link_libraries(test_support PUBLIC rowsmith_core Qt6::Test hwy::hwy external::csv)
target_compile_definitions(test_support PUBLIC ROWSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests are full of literals, and none of them is shown to a user.
target_compile_options(test_support PUBLIC -UQT_NO_CAST_FROM_ASCII)
target_precompile_headers(test_support PRIVATE <QTest> <QTemporaryDir> <random> <span> <variant> <tl/expected.hpp>)

rowsmith_unite_folders(test_support)

function(rowsmith_add_test folder name support)
    add_executable(tst_${name} ${folder}/tst_${name}.cpp)
    target_link_libraries(tst_${name} PRIVATE ${support})
    target_precompile_headers(tst_${name} REUSE_FROM ${support})
    add_test(NAME ${name} COMMAND tst_${name})
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600 
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en")
endfunction()

foreach(name advice analysis base changes ddl edits findings fuzzed generators import languages lessons manual mysql plan samplefile
        sheet spec splits templates)
    rowsmith_add_test(core ${name} test_support)
endforeach()

# An object library elsewhere, so that every build compiles and lints the entry.
if(ROWSMITH_FUZZ)
    add_executable(fuzzer fuzz/main.cpp fuzz/targets.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzzer OBJECT fuzz/main.cpp)
endif()
target_link_libraries(fuzzer PRIVATE rowsmith_core)
target_sources(tst_fuzzed PRIVATE fuzz/targets.cpp)

target_compile_definitions(tst_languages PRIVATE ROWSMITH_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

rowsmith_add_test(app cli test_support)
set_property(TEST cli APPEND PROPERTY ENVIRONMENT ROWSMITH_CLI=$<TARGET_FILE:rowsmith-cli>)
add_dependencies(tst_cli rowsmith-cli)

if(ROWSMITH_WINDOW)
    # "packaging/quickstart conformance" fetches the jars, and runs these with "ctest -C Conformance".
    find_package(Qt6 REQUIRED COMPONENTS Network)
    add_library(hbase_support STATIC hbase/changes.cpp hbase/hbase.cpp hbase/tools.cpp)
    target_link_libraries(hbase_support PUBLIC test_support Qt6::Network)
    rowsmith_unite_folders(hbase_support)
    add_custom_target(conformance)
    function(rowsmith_add_conformance name)
        add_executable(tst_${name} hbase/tst_${name}.cpp)
        target_link_libraries(tst_${name} PRIVATE hbase_support)
        add_dependencies(conformance tst_${name})
        foreach(release IN LISTS ARGN)
            add_test(NAME ${name}-${release} COMMAND tst_${name} CONFIGURATIONS Conformance)
            set_tests_properties(${name}-${release} PROPERTIES LABELS hbase TIMEOUT 1800 ENVIRONMENT
                "ROWSMITH_HBASE=${release};ROWSMITH_HBASE_JARS=${PROJECT_BINARY_DIR}/hbase;QTEST_FUNCTION_TIMEOUT=900000")
        endforeach()
    endfunction()
    rowsmith_add_conformance(conformance 2.4 2.6)
    rowsmith_add_conformance(loader 2.6)
    rowsmith_add_conformance(keycode 2.4)

    add_library(window_support STATIC support/driver.cpp)
    target_link_libraries(window_support PUBLIC test_support rowsmith_ui)
    target_precompile_headers(window_support PRIVATE <QtTest> <QtWidgets> <random> <span> <variant> <tl/expected.hpp>)
    foreach(name advising chart classroom files forms keyeditor operations outline recovery walkthrough)
        rowsmith_add_test(ui ${name} window_support)
    endforeach()

    add_executable(bench_window bench/bench_window.cpp)
    target_link_libraries(bench_window PRIVATE window_support)
    target_precompile_headers(bench_window REUSE_FROM window_support)
endif()

# With sanitizers, GCC 12 wrongly warns inside std::stop_source's own constructor.
if(ROWSMITH_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(core/tst_advice.cpp PROPERTIES COMPILE_OPTIONS -Wno-maybe-uninitialized)
endif()
