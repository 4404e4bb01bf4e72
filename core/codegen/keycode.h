#pragma once

#include "core/analysis/analyzer.h"
#include "core/base/folder.h"
#include "core/codegen/vectors.h"

namespace rowsmith {

/// The exported code of a whole design, before it is laid out as files of one language.
struct KeyCode
{
    struct Unit
    {
        TableCode code;
        std::vector<VectorTest> tests;
        /// Its place in the design.
        size_t table;
        std::shared_ptr<const RowSource> source;
    };

    QString title;
    Code package;
    /// For file names.
    QString artifact;
    /// An expression for the design's time zone.
    Code zone;
    /// One for each table that has a row key.
    std::vector<Unit> units = {};

    static Result<KeyCode> of(const Design &design, Analyzer &analyzer, const Job &job,
                              const std::function<Examples(const Domains &)> &examplesOf = Examples::usual);

    /// The values of the gaps that every resource may have.
    Files gaps(QString Code::*language) const;
};

/// The first line of each file of source.
inline const QString generatedNotice =
    u"Made with Rowsmith. Change the design and export again, instead of editing."_s;

/// A Maven project. \a gaps are those of its pom.xml.
Files javaProject(const KeyCode &code, const Files &gaps = {{u"DEPENDENCIES"_s, {}}, {u"PLUGINS"_s, {}}});
Files pythonProject(const KeyCode &code);

/// The path and the text of a class. \a imports are by identifier, beside those that the library knows.
std::pair<QString, QString> javaFile(const KeyCode &code, const QString &name, const QString &body,
                                     Files imports = {});
/// The same of a class that every export has whole, by its path in resources/code.
std::pair<QString, QString> javaResource(const KeyCode &code, const QString &path, const Files &gaps);

} // namespace rowsmith
