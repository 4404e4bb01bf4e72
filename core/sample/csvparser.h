#pragma once

#include "core/base/bytes.h"

#include <QtEndian>

#include <csv.h>

#include <bit>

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
        const bool hasQuote = m_dialect.quotes && text.find('"') != BytesView::npos;
        m_sawQuote = m_sawQuote || hasQuote;
        if (!hasQuote && !m_dialect.isSpaced && isBetweenRows())
            text.remove_prefix(feedUnquoted(text));
        return csv_parse(&m_parser, text.data(), text.size(), onCell, onRowEnd, this) == text.size();
    }

    /// False if a quote was never closed.
    bool finish() { return csv_fini(&m_parser, onCell, onRowEnd, this) == 0; }

    bool isBetweenRows() const { return m_parser.pstate == 0; }
    size_t longestCell() const { return m_parser.entry_size; }
    /// The lines before the row that it is in.
    int64_t linesDone() const { return m_linesDone; }

private:
    /// With no quotes, cells lie between separators and need no copy, which is four times as fast. It takes
    /// whole rows, leaves the last few bytes to libcsv, and returns how many it took.
    size_t feedUnquoted(BytesView text)
    {
        constexpr uint64_t ones = 0x0101'0101'0101'0101U;
        constexpr uint64_t lows = ones * 0x7F;
        const size_t end =
            text.substr(0, text.size() - std::min<size_t>(text.size(), 8)).find_last_of("\r\n") + 1;
        size_t start = 0;
        for (size_t word = 0; word < end; word += 8) {
            const auto bytes = qFromLittleEndian<quint64>(text.data() + word);
            // The top bit of each byte that is not \a c.
            const auto others = [&](char c) {
                const uint64_t difference = bytes ^ (ones * uint8_t(c));
                return ((difference & lows) + lows) | difference;
            };
            for (uint64_t marks = ~((others(m_dialect.delimiter) & others('\n') & others('\r')) | lows);
                 marks != 0 && start < end; marks &= marks - 1) {
                const size_t at = word + size_t(std::countr_zero(marks) / 8);
                const bool endsRow = text[at] != m_dialect.delimiter;
                if (!endsRow || m_column > 0 || at > start)
                    m_sink.cell(m_column++, {text.data() + start, at - start});
                if (endsRow)
                    onRowEnd(text[at], this);
                start = at + 1;
            }
        }
        return end;
    }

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
