#include "tests/fuzz/targets.h"

// libFuzzer's entry. ROWSMITH_FUZZ names the target.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const auto target = rowsmith::test::fuzzTargets().at(qEnvironmentVariable("ROWSMITH_FUZZ"));
    target(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    return 0;
}
