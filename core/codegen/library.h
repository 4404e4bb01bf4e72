#pragma once

#include "core/base/folder.h"

#include <QSet>

namespace rowsmith {

/// A file of resources/code, with each @NAME@ replaced by its value in \a values.
QString codeResource(const QString &path, const Files &values = {});

/// The identifiers of \a source, apart from those in strings and comments or behind a dot.
QSet<QString> identifiersOf(const QString &source);

/// The helpers that exported code may call, in one language. An export holds only those that it does.
class Library
{
public:
    struct Member
    {
        QString name;
        QString text;
    };

    struct Module
    {
        QString name;
        /// By the identifier that each brings in.
        Files imports = {};
        QString head = {};
        std::vector<Member> members = {};
        QString tail = {};
    };

    static const Library &java();
    static const Library &python();

    bool offers(const QString &identifier) const { return m_owners.contains(identifier); }
    /// The name of the module that holds a helper, or nothing.
    QString ownerOf(const QString &identifier) const { return m_owners.value(identifier); }
    /// What generated files may import from elsewhere, by identifier.
    const Files &imports() const { return m_imports; }

    /// The modules, cut down to the members that \a used leads to. \a values fill their gaps.
    std::vector<Module> reachedBy(QSet<QString> used, const Files &values) const;

private:
    Library(std::vector<Module> modules, Files imports);

    std::vector<Module> m_modules;
    Files m_imports;
    QHash<QString, QString> m_owners;
};

} // namespace rowsmith
