#include "core/sample/textfile.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/units.h"

#include <QFile>
#include <QStringDecoder>

namespace rowsmith {

Result<TextFile> TextFile::open(const QString &path, const QString &encoding, const Job &job, int64_t limit)
{
    QFile file(path);
    RS_CHECK(openToRead(file));
    if (file.isSequential())
        return fail(Tr::tr("A sample must be an ordinary file, not a pipe or a device."));
    TextFile text;
    text.m_path = path;
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(file.peek(4));
    if (marked == QStringConverter::Utf8 || (!marked && encoding.isEmpty())) {
        text.m_markLength = marked ? 3 : 0;
        text.m_size = file.size() - text.m_markLength;
        return text;
    }

    QStringDecoder decoder = marked ? QStringDecoder(*marked) : QStringDecoder(encoding.toUtf8().constData());
    RS_CHECK(checkEncoding(encoding));
    QStringEncoder encoder(QStringConverter::Utf8);
    QByteArray converted;
    while (!file.atEnd() && file.error() == QFile::NoError && converted.size() < limit) {
        RS_CHECK(job.proceed());
        if (converted.size() > limits::sampleBytes)
            return fail(Tr::tr("A file over %1 must be in UTF-8."), formatSize(limits::sampleBytes));
        converted += QByteArray(encoder(QString(decoder(file.read(1 << 20)))));
        if (decoder.hasError()) {
            const qsizetype damaged = std::max<qsizetype>(converted.indexOf("\uFFFD"), 0);
            return failAt({converted.first(damaged).count('\n') + 1, 1}, Tr::tr("This is not %1 text."),
                          std::string_view(decoder.name()));
        }
    }
    if (file.error() != QFile::NoError)
        return fail(Tr::tr("Cannot read the file: %1."), file.errorString());
    text.m_size = converted.size();
    text.m_converted = std::move(converted);
    return text;
}

Status TextFile::read(int64_t offset, int64_t length, Buffer<char> &out) const
{
    length = std::clamp<int64_t>(m_size - offset, 0, length);
    if (length == 0)
        return {};
    out.resize(out.size() + size_t(length));
    char *target = out.data() + out.size() - length;
    if (m_converted) {
        std::copy_n(m_converted->constData() + offset, length, target);
        return {};
    }
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.seek(m_markLength + offset)
        || file.read(target, length) != length)
        return fail(Tr::tr("The file changed or went away while it was read."));
    return {};
}

Status checkEncoding(const QString &encoding)
{
    if (encoding.isEmpty() || QStringDecoder(encoding.toUtf8().constData()).isValid())
        return {};
    return fail(Tr::tr("%1 is not a known encoding. Try a name such as GB18030, Big5 or windows-1252."),
                quoted(encoding));
}

Status checkUtf8Lines(BytesView text, char newline)
{
    if (isUtf8(text))
        return {};
    int64_t line = 1;
    for (size_t end = text.find(newline); end != BytesView::npos && isUtf8(text.substr(0, end));
         end = text.find(newline)) {
        text.remove_prefix(end + 1);
        ++line;
    }
    return failAt(
        {line, 1},
        Tr::tr("This is not UTF-8 text. Save the file as UTF-8, or set the sample's encoding, such as "
               "GB18030 or windows-1252."));
}

} // namespace rowsmith
