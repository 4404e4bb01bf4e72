#pragma once

#include "core/base/job.h"

#include <optional>

// MySQL's tables, as far as an HBase design has a use for them.
namespace rowsmith::mysql {

struct ColumnDefinition
{
    QString name;
    /// In lower case, such as "varchar".
    QString type = {};
    /// What stands in its brackets: a length, a precision and scale, or the values of an enum.
    QStringList arguments = {};
    QString comment = {};
    bool isAutoIncrement = false;
};

struct IndexDefinition
{
    QString name;
    QStringList columns = {};
    bool isUnique = false;
    QString comment = {};
};

struct TableDefinition
{
    QString database;
    QString name;
    Place place;
    std::vector<ColumnDefinition> columns = {};
    QStringList primaryKey = {};
    std::vector<IndexDefinition> indexes = {};
    std::vector<IndexDefinition> foreignKeys = {};
    QString comment = {};
    int64_t nextId = 1;
};

struct Schema
{
    std::vector<TableDefinition> tables;
    std::vector<Error> leftOut;
    std::vector<Error> notes;
};

/// Whether the text has a CREATE TABLE.
bool looksLikeSql(const QString &text);

/// From a dump, a script, or the output of SHOW CREATE TABLE.
Result<Schema> readSchema(const QString &text, const Job &job);

} // namespace rowsmith::mysql
