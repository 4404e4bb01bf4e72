#pragma once

#include "core/ruby/object.h"
#include "core/schema/settings.h"

namespace rowsmith {

/// The settings of a family or a table, changed as HBase's descriptors are.
class Attributes
{
public:
    explicit Attributes(Family &family)
        : m_settings(family.settings)
        , m_isFamily(true)
    { }
    explicit Attributes(Layout &table)
        : m_settings(table.options)
        , m_isFamily(false)
    { }

    const std::vector<Setting> &known() const { return m_isFamily ? familySettings() : tableSettings(); }
    /// Null if \a key is not the shell's name for one.
    const Setting *findSetting(const QString &key) const;
    bool has(const QString &key) const;

    /// An entry of METADATA or CONFIGURATION. An empty value removes the key. Where the map is the one that
    /// holds the settings, a key named like one sets it.
    Status store(bool isConfiguration, const QString &key, const QString &value);

private:
    Settings &m_settings;
    bool m_isFamily;
};

/// What the shell stores when it is given \a value for \a setting.
Result<QString> shellValue(const Setting &setting, const ruby::Object &value, HBaseVersion target);

/// The same for the text that describe shows, such as "86400 SECONDS (1 DAY)".
QString describedValue(const Setting &setting, const QString &text);

} // namespace rowsmith
