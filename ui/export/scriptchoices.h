#pragma once

#include "core/import/comparison.h"
#include "ui/document/document.h"

namespace rowsmith {

/// What the user has chosen for the scripts. None of it is part of the design, and a new design starts
/// afresh.
class ScriptChoices : public QObject
{
    Q_OBJECT

public:
    ScriptChoices(Document &document, QObject *parent);

    /// With no days while the design has no rollover.
    ScriptOptions options() const;
    void setOptions(const ScriptOptions &options);

    /// What the design is compared with. Null until something is chosen.
    const std::shared_ptr<const Import> &baseline() const { return m_baseline; }
    const QString &baselineTitle() const { return m_baselineTitle; }
    void setBaseline(std::shared_ptr<const Import> baseline, const QString &title);

Q_SIGNALS:
    void changed();

private:
    Document &m_document;
    ScriptOptions m_options;
    std::shared_ptr<const Import> m_baseline;
    QString m_baselineTitle;
};

} // namespace rowsmith
