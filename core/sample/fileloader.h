#pragma once

#include "core/sample/samplefile.h"

namespace rowsmith {

/// Reads a CSV or TSV file across threads. Errors have the file's name and line.
Result<std::shared_ptr<const SampleFile>> loadSampleFile(const FileRequest &request, const Job &job);

} // namespace rowsmith
