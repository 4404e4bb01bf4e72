#pragma once

#include "core/schema/design.h"

namespace rowsmith {

const QStringList &versionNames();
QString versionName(HBaseVersion version);

struct Versions
{
    HBaseVersion since = HBaseVersion::V14;
    HBaseVersion until = HBaseVersion::V30;

    /// Why \a what cannot be used on \a target, or nothing if it can.
    QString lack(const QString &what, HBaseVersion target) const;
};

/// One attribute of a family or table. The forms, the spec, the DDL and the checks all read it from here.
struct Setting
{
    enum Type : uint8_t { Bool, Integer, Size, Ttl, Word, Text };

    struct Choice
    {
        QString word;
        Versions versions = {};
    };

    /// The shell's name, in lower case.
    QString name;
    QString label;
    Type type;
    /// What HBase does when it is not set, in the spec's spelling.
    QString fallback;
    QString help;
    std::vector<Choice> choices = {};
    /// What HBase accepts of a number.
    int64_t least = INT32_MIN;
    int64_t most = INT32_MAX;
    Versions versions = {};
    bool common = false;
    /// HBase writes its default into every family, so there is no difference between that and unset.
    bool isAlwaysStored = false;

    QString shellName() const { return name.toUpper(); }
    bool isNumber() const { return type == Integer || type == Size || type == Ttl; }
    /// The versions that have both the setting and \a value.
    Versions versionsFor(const QString &value) const;

    /// From the spec's spelling to what HBase stores, and back.
    Result<QString> parse(const QString &text) const;
    QString display(const QString &stored) const;
    /// Whether a stored value, or none, has the effect of the default.
    bool isDefault(const QString &stored) const { return stored.isEmpty() || stored == storedDefault(); }
    QString storedDefault() const;
    /// Why HBase would refuse a stored value as out of range, or nothing.
    QString objection(const QString &stored) const;
};

const std::vector<Setting> &familySettings();
const std::vector<Setting> &tableSettings();

} // namespace rowsmith
