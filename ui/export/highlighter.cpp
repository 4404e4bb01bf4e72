#include "ui/export/highlighter.h"

#include "core/base/text.h"
#include "ui/style/theme.h"

#include <QRegularExpression>

namespace rowsmith {

void Highlighter::highlightBlock(const QString &text)
{
    // One group for each colour: comments, strings, keys and commands, numbers.
    static const QRegularExpression token(
        uR"(((?<!\S)#.*)|('[^']*+'|"(?:[^"\\]|\\.)*+")|([\w.]+(?=:\s|:$| =>|\()|^(?:begin|rescue|end)\b)|(\b[0-9]+\b))"_s);
    const theme::Colors &colors = theme::colors();
    const std::array byGroup = {colors.muted, colors.good, colors.accent, colors.bad};
    for (const QRegularExpressionMatch &match : token.globalMatch(text))
        setFormat(int(match.capturedStart()), int(match.capturedLength()),
                  byGroup.at(size_t(match.lastCapturedIndex() - 1)));
}

} // namespace rowsmith
