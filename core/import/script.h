#pragma once

#include "core/import/catalog.h"
#include "core/ruby/evaluator.h"

namespace rowsmith {

/// The commands that make or change a table or a namespace.
const QStringList &schemaCommands();
/// Whether the shell has this command, and what it does is no part of a design.
bool isHarmlessCommand(QStringView word);

/// Does to a catalog what the shell would do with one file's Ruby. The rest it reports.
class Script
{
public:
    explicit Script(Catalog &catalog);

    struct Doubts
    {
        /// The shell's own complaint about the last command, where a transcript shows one.
        QString failure = {};
        /// Lines that a shell script changes before the HBase shell sees them.
        QSet<int64_t> linesWithVariables = {};
        /// The commands were given at once, so the failure may be that of any.
        bool isPiped = false;
    };

    /// Variables last from one part of a transcript to the next.
    Status read(QStringView code, int64_t firstLine, const Doubts &doubts);
    /// Notes, once, the commands that were passed over.
    void finish();

private:
    void readStatements(ruby::Tokens tokens, const Doubts &doubts, int depth);
    Status readStatement(ruby::Tokens statement);
    Status runCommand(const ruby::Node &node);
    bool passesOver(ruby::Tokens statement);
    void giveUp(ruby::Tokens statement, Error why);

    Catalog &m_catalog;
    ruby::Evaluator m_evaluator;
    QSet<QString> m_disabled;
    QStringList m_passedOver;
    Place m_firstPassedOver;
    bool m_hasExited = false;
};

} // namespace rowsmith
