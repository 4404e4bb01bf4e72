#pragma once

#include "core/base/bytes.h"

#include <csv.h>

namespace rowsmith {

struct CsvDialect
{
    char delimiter = ',';
    char newline = '\n';
    /// Off for tab-separated dumps, in which a quote is a character like any other.
    bool quotes = true;
    /// The file was typed with a space after each separator, so spaces around cells are not data.
    bool isSpaced = false;
};

/// libcsv, with line numbers. It calls Sink::cell(column, bytes) for each cell, then Sink::endRow(line).
template<typename Sink>
class CsvParser
{
public:
    /// A parser that is not \a strict takes a misplaced quote as text, and may swallow rows after it.
    CsvParser(const CsvDialect &dialect, bool strict, Sink &sink)
        : m_sink(sink)
        , m_dialect(dialect)
    {
        csv_init(&m_parser, CSV_REPALL_NL | (strict ? CSV_STRICT | CSV_STRICT_FINI : 0));
        csv_set_delim(&m_parser, uint8_t(dialect.delimiter));
        constexpr uint8_t neverInUtf8 = 0xFF;
        csv_set_quote(&m_parser, dialect.quotes ? '"' : neverInUtf8);
        csv_set_blk_size(&m_parser, 1 << 16);
        // By default it trims spaces, which would change keys.
        if (!dialect.isSpaced)
            csv_set_space_func(&m_parser, [](unsigned char) { return 0; });
    }
    ~CsvParser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(CsvParser)

    /// False at a misplaced quote.
    bool feed(BytesView text)
    {
        m_sawQuote = m_sawQuote || (m_dialect.quotes && text.find('"') != BytesView::npos);
        return csv_parse(&m_parser, text.data(), text.size(), onCell, onRowEnd, this) == text.size();
    }

    /// False if a quote was never closed.
    bool finish() { return csv_fini(&m_parser, onCell, onRowEnd, this) == 0; }

    bool isBetweenRows() const { return m_parser.pstate == 0; }
    size_t longestCell() const { return m_parser.entry_size; }
    /// The lines before the row that it is in.
    int64_t linesDone() const { return m_linesDone; }

private:
    static void onCell(void *data, size_t length, void *context)
    {
        auto &self = *static_cast<CsvParser *>(context);
        const BytesView cell(static_cast<const char *>(data), length);
        if (self.m_sawQuote)
            self.m_linesInRow += std::ranges::count(cell, self.m_dialect.newline);
        self.m_sink.cell(self.m_column++, cell);
    }

    static void onRowEnd(int terminator, void *context)
    {
        auto &self = *static_cast<CsvParser *>(context);
        if (std::exchange(self.m_column, 0) > 0)
            self.m_sink.endRow(self.m_linesDone + 1);
        self.m_linesDone +=
            std::exchange(self.m_linesInRow, 0) + (terminator == self.m_dialect.newline ? 1 : 0);
    }

    csv_parser m_parser{};
    Sink &m_sink;
    CsvDialect m_dialect;
    size_t m_column = 0;
    int64_t m_linesDone = 0;
    int64_t m_linesInRow = 0;
    bool m_sawQuote = false;
};

} // namespace rowsmith
