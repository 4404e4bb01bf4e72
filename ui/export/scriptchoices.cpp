#include "ui/export/scriptchoices.h"

namespace rowsmith {

ScriptChoices::ScriptChoices(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::wasReset, this, [this] {
        m_options = {};
        setBaseline({}, {});
    });
}

ScriptOptions ScriptChoices::options() const
{
    ScriptOptions options = m_options;
    if (!m_document.design().hasRollover())
        options.days = {};
    return options;
}

void ScriptChoices::setOptions(const ScriptOptions &options)
{
    m_options = options;
    Q_EMIT changed();
}

void ScriptChoices::setBaseline(std::shared_ptr<const Import> baseline, const QString &title)
{
    m_baseline = std::move(baseline);
    m_baselineTitle = title;
    // Leave to lose data is given for the losses that were on show.
    m_options.allowsDataLoss = false;
    Q_EMIT changed();
}

} // namespace rowsmith
