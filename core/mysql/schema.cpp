#include "core/mysql/schema.h"

#include "core/base/limits.h"
#include "core/mysql/tokens.h"

#include <QRegularExpression>

namespace rowsmith::mysql {
namespace {

/// What stands between two commas: a column, an index, or one change of an ALTER TABLE.
class Clause
{
public:
    explicit Clause(std::vector<Token> tokens)
        : m_tokens(std::move(tokens))
    { }

    const Token &peek() const
    {
        static const Token end;
        return m_at < m_tokens.size() ? m_tokens[m_at] : end;
    }
    Token take() { return m_at < m_tokens.size() ? m_tokens[m_at++] : Token(); }
    bool skip(QStringView spacedKeywords)
    {
        return peek().isAny(spacedKeywords) && take().kind != Token::End;
    }

    /// The first token of each item of the list in brackets that comes next, if one does.
    std::vector<Token> takeList()
    {
        std::vector<Token> items;
        bool startsItem = true;
        for (int depth = skip(u"(") ? 1 : 0; depth > 0 && peek().kind != Token::End;) {
            const Token token = take();
            if (std::exchange(startsItem, depth == 1 && token.is(u",")))
                items.push_back(token);
            depth += int(token.is(u"(")) - int(token.is(u")"));
        }
        return items;
    }

private:
    std::vector<Token> m_tokens;
    size_t m_at = 0;
};

class Parser
{
public:
    explicit Parser(const QString &text)
        : m_tokens(text)
    { }

    Result<Schema> read(const Job &job)
    {
        for (Token before; m_tokens.peek().kind != Token::End;) {
            const Token token = m_tokens.take();
            if (token.is(u"CREATE") && !before.is(u"SHOW"))
                readCreate(token.place);
            else if (token.is(u"ALTER") && m_tokens.skip(u"TABLE"))
                readAlter(token.place);
            else if (token.isAny(u"INSERT REPLACE") && m_tokens.peek().isAny(u"INTO IGNORE")
                     && !std::exchange(m_sawRows, true))
                m_schema.notes.push_back({Tr::tr("Rows are not imported. To simulate them, export them as "
                                                 "CSV and use that as the sample file."),
                                          token.place});
            else if (token.is(u"DROP") && m_tokens.skip(u"TABLE"))
                readDrop(token.place);
            else if (token.isAny(u"RENAME DROP") && m_tokens.peek().isAny(u"TABLE INDEX"))
                leaveOut(token.place,
                         Tr::tr("This change is left out. Import the table's SHOW CREATE TABLE instead."));
            else if (token.is(u"USE") && !m_tokens.peek().isAny(u"INDEX KEY"))
                m_database = m_tokens.take().text;
            else if (token.is(u"DELIMITER") && (!m_tokens.skip(u";") || m_tokens.peek().is(u";")))
                skipRoutines(token.place);
            before = token;
            if (std::ssize(m_schema.leftOut) > limits::importRemarks)
                return Failure(m_schema.leftOut.front());
            if (token.is(u";"))
                RS_CHECK(job.proceed());
        }
        if (const std::optional<Place> &place = m_tokens.unclosed())
            leaveOut(*place, Tr::tr("This quote or comment is never closed, so the rest is left out."));
        return std::move(m_schema);
    }

private:
    template<typename... Args>
    void leaveOut(Place place, const QString &pattern, const Args &...args)
    {
        m_schema.leftOut.push_back({fill(pattern, args...), place});
    }

    TableDefinition takeTableName(Place place)
    {
        TableDefinition table{m_database, m_tokens.take().text, place};
        if (m_tokens.skip(u"."))
            table.database = std::exchange(table.name, m_tokens.take().text);
        return table;
    }

    TableDefinition *find(const TableDefinition &named)
    {
        const auto isSame = [&](const TableDefinition &table) {
            return sameWord(table.name, named.name)
                && (table.database == named.database || named.database.isEmpty() || table.database.isEmpty());
        };
        const auto found = std::ranges::find_if(m_schema.tables.rbegin(), m_schema.tables.rend(), isSame);
        return found == m_schema.tables.rend() ? nullptr : &*found;
    }

    /// Up to a comma or a closing bracket of its own level, or the statement's end.
    Clause takeClause()
    {
        std::vector<Token> tokens;
        for (int depth = 0; m_tokens.peek().kind != Token::End && !m_tokens.peek().is(u";");) {
            if (depth == 0 && (m_tokens.peek().is(u",") || m_tokens.peek().is(u")")))
                break;
            const Token &token = tokens.emplace_back(m_tokens.take());
            depth += int(token.is(u"(")) - int(token.is(u")"));
        }
        return Clause(std::move(tokens));
    }

    /// Another delimiter is set only to define them, and what they create is not made now.
    void skipRoutines(Place place)
    {
        m_schema.notes.push_back(
            {Tr::tr("Views, triggers and routines have no place in an HBase design, and are skipped."),
             place});
        while (m_tokens.peek().kind != Token::End && !m_tokens.peek().is(u"DELIMITER"))
            m_tokens.take();
    }

    void readDrop(Place place)
    {
        while (m_tokens.peek().isAny(u"IF EXISTS"))
            m_tokens.take();
        for (bool goesOn = true; goesOn; goesOn = m_tokens.skip(u",")) {
            if (const TableDefinition *table = find(takeTableName(place)))
                m_schema.tables.erase(m_schema.tables.begin() + (table - m_schema.tables.data()));
        }
    }

    void readCreate(Place place)
    {
        m_tokens.skip(u"TEMPORARY");
        if (m_tokens.peek().isAny(u"INDEX UNIQUE FULLTEXT SPATIAL")) {
            readCreateIndex(place);
        } else if (m_tokens.peek().isAny(u"VIEW TRIGGER PROCEDURE FUNCTION EVENT DEFINER ALGORITHM OR")) {
            m_schema.notes.push_back(
                {Tr::tr("Views, triggers and routines have no place in an HBase design, and are skipped."),
                 place});
        } else if (m_tokens.skip(u"TABLE") && !m_tokens.peek().is(u":") && !m_tokens.peek().is(u"|")) {
            // "Create Table" is also a heading of the client's output.
            readCreateTable(place);
        }
    }

    void readCreateTable(Place place)
    {
        const bool keepsFirst = m_tokens.peek().is(u"IF");
        while (m_tokens.peek().isAny(u"IF NOT EXISTS"))
            m_tokens.take();
        TableDefinition table = takeTableName(place);
        // The heading of batch output, above the table's name and its statement.
        if (m_tokens.peek().is(u"CREATE"))
            return;
        if (!m_tokens.skip(u"(") || m_tokens.peek().isAny(u"LIKE SELECT")) {
            leaveOut(place,
                     Tr::tr("%1 is made from another table or a query, and is left out. Import its SHOW "
                            "CREATE TABLE."),
                     quoted(table.name));
            return;
        }
        for (bool goesOn = true; goesOn; goesOn = m_tokens.skip(u",")) {
            Clause clause = takeClause();
            readDefinition(clause, table);
        }
        if (!m_tokens.skip(u")")) {
            leaveOut(
                place,
                Tr::tr("The brackets of %1 are never closed, so it is left out. Was the text cut short?"),
                quoted(table.name));
            return;
        }
        while (m_tokens.peek().kind != Token::End
               && !m_tokens.peek().isAny(u"; CREATE ALTER SHOW PARTITION")) {
            const Token option = m_tokens.take();
            m_tokens.skip(u"=");
            if (option.is(u"COMMENT"))
                table.comment = m_tokens.take().text;
            else if (option.is(u"AUTO_INCREMENT"))
                table.nextId = std::max<int64_t>(m_tokens.take().text.toLongLong(), 1);
        }
        if (!keepsFirst || !find(table))
            m_schema.tables.push_back(std::move(table));
    }

    void readCreateIndex(Place place)
    {
        std::vector<Token> tokens;
        while (m_tokens.peek().kind != Token::End && !m_tokens.peek().isAny(u"ON ;"))
            tokens.push_back(m_tokens.take());
        m_tokens.skip(u"ON");
        const TableDefinition named = takeTableName(place);
        for (Clause rest = takeClause(); rest.peek().kind != Token::End;)
            tokens.push_back(rest.take());
        Clause clause(std::move(tokens));
        if (TableDefinition *table = find(named))
            readDefinition(clause, *table);
        else
            leaveOut(place, Tr::tr("There is no table %1 before this, so it is left out."),
                     quoted(named.name));
    }

    void readAlter(Place place)
    {
        const TableDefinition named = takeTableName(place);
        TableDefinition *table = find(named);
        if (!table) {
            leaveOut(place, Tr::tr("There is no table %1 before this, so it is left out."),
                     quoted(named.name));
            return;
        }
        for (bool goesOn = true; goesOn; goesOn = m_tokens.skip(u",")) {
            Clause clause = takeClause();
            const Token verb = clause.take();
            clause.skip(u"COLUMN =");
            while (clause.skip(u"IF NOT EXISTS")) { }
            if (verb.isAny(u"ADD MODIFY") && !clause.peek().is(u"PARTITION"))
                readDefinition(clause, *table);
            else if (verb.is(u"AUTO_INCREMENT"))
                table->nextId = std::max<int64_t>(clause.take().text.toLongLong(), 1);
            else if (verb.is(u"COMMENT"))
                table->comment = clause.take().text;
            else if (!verb.isAny(u"ADD DISABLE ENABLE ENGINE ALGORITHM LOCK CONVERT DEFAULT ROW_FORMAT"))
                leaveOut(verb.place,
                         Tr::tr("This change to %1 is left out. Import its SHOW CREATE TABLE instead."),
                         quoted(table->name));
        }
    }

    void readDefinition(Clause &clause, TableDefinition &table)
    {
        const Place place = clause.peek().place;
        QString name;
        if (clause.skip(u"CONSTRAINT") && !clause.peek().isAny(u"PRIMARY UNIQUE FOREIGN CHECK"))
            name = clause.take().text;
        if (clause.peek().isAny(u"FULLTEXT SPATIAL"))
            m_schema.notes.push_back(
                {Tr::tr("No row key can serve a full-text or spatial index, so it becomes no query."),
                 place});
        else if (clause.peek().isAny(u"PRIMARY UNIQUE KEY INDEX FOREIGN"))
            readIndex(clause, table, name);
        else if (clause.peek().kind == Token::Symbol)
            leaveOut(place, Tr::tr("This is no column or index, and is left out."));
        else if (clause.peek().kind != Token::End && !clause.peek().is(u"CHECK"))
            readColumn(clause, table);
    }

    void readIndex(Clause &clause, TableDefinition &table, const QString &name)
    {
        const Token kind = clause.take();
        IndexDefinition index{name, {}, kind.is(u"UNIQUE")};
        clause.skip(u"KEY INDEX");
        if (!clause.peek().isAny(u"( USING"))
            index.name = clause.take().text;
        if (clause.skip(u"USING"))
            clause.take();
        for (const Token &column : clause.takeList()) {
            if (column.kind == Token::Symbol) {
                leaveOut(kind.place,
                         Tr::tr("An index on an expression becomes no query. Add a derived field, and a "
                                "query on that."));
                return;
            }
            index.columns << column.text;
        }
        while (clause.peek().kind != Token::End) {
            if (clause.take().is(u"COMMENT"))
                index.comment = clause.take().text;
        }
        if (kind.is(u"PRIMARY"))
            table.primaryKey = index.columns;
        else
            (kind.is(u"FOREIGN") ? table.foreignKeys : table.indexes).push_back(std::move(index));
    }

    void readColumn(Clause &clause, TableDefinition &table)
    {
        ColumnDefinition column{clause.take().text};
        clause.skip(u"NATIONAL");
        column.type = clause.take().text.toLower();
        clause.skip(u"VARYING PRECISION");
        for (const Token &argument : clause.takeList())
            column.arguments << argument.text;
        column.isAutoIncrement = column.type == u"serial";
        while (clause.peek().kind != Token::End) {
            // Defaults, checks and generated values hold words of their own.
            clause.takeList();
            const Token word = clause.take();
            column.isAutoIncrement = column.isAutoIncrement || word.is(u"AUTO_INCREMENT");
            if (word.is(u"COMMENT")) {
                column.comment = clause.take().text;
            } else if (word.isAny(u"PRIMARY KEY")) {
                table.primaryKey = {column.name};
            } else if (word.is(u"UNIQUE")) {
                clause.skip(u"KEY");
                table.indexes.push_back({column.name, {column.name}, true});
            } else if (word.isAny(u"int bigint tinyint varchar char text decimal date datetime timestamp")) {
                leaveOut(word.place,
                         Tr::tr("A comma is missing after the column %1, so the next is left out."),
                         quoted(column.name));
                break;
            }
        }
        // Such a table is refused for its width, and each search would cost more than the last.
        if (std::ssize(table.columns) > limits::fields)
            return;
        const auto known = std::ranges::find_if(
            table.columns, [&](const ColumnDefinition &other) { return sameWord(other.name, column.name); });
        (known == table.columns.end() ? table.columns.emplace_back() : *known) = std::move(column);
    }

    Tokens m_tokens;
    Schema m_schema;
    QString m_database;
    bool m_sawRows = false;
};

} // namespace

bool looksLikeSql(const QString &text)
{
    // Not in a comment of a Ruby script, whose authors also write "# create table t (the big one)".
    static const QRegularExpression create(
        uR"(^[^#\n]*?\bCREATE\s+(TEMPORARY\s+)?TABLE\s+(IF\s+NOT\s+EXISTS\s+)?(`[^`]+`|[\w$."])+\s*\()"_s,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption
            | QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(create);
}

Result<Schema> readSchema(const QString &text, const Job &job)
{
    return Parser(text).read(job);
}

} // namespace rowsmith::mysql
