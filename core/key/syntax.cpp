#include "core/key/syntax.h"

#include "core/base/units.h"
#include "core/key/steps.h"

namespace rowsmith {
namespace {

class Parser
{
public:
    explicit Parser(QString text)
        : m_text(std::move(text))
    { }

    Result<Template> wholeTemplate()
    {
        Template parsed;
        while (!atEnd()) {
            const qsizetype start = m_at;
            RS_TRY(Part part, peek() == u'{' ? bracedPart() : literalPart());
            part.span = TextSpan{start, m_at};
            parsed.parts.push_back(std::move(part));
        }
        return parsed;
    }

    Result<Step> wholeStep()
    {
        RS_TRY(Step parsed, step());
        if (!atEnd())
            return failAt(here(), Tr::tr("Unexpected %1 after the step."), quoted(peek()));
        return parsed;
    }

private:
    bool atEnd() const { return m_at >= m_text.size(); }
    QChar peek() const { return atEnd() ? QChar() : m_text[m_at]; }
    Place here() const { return columnAt(m_at); }
    bool atStepEnd() const { return atEnd() || peek() == u'|' || peek() == u'}'; }

    void skipBlanks()
    {
        while (peek().isSpace())
            ++m_at;
    }

    bool take(QChar expected)
    {
        skipBlanks();
        if (atEnd() || peek() != expected)
            return false;
        ++m_at;
        return true;
    }

    QString word()
    {
        const qsizetype start = m_at;
        while (!atStepEnd() && !peek().isSpace() && peek() != u'{' && peek() != u'"')
            ++m_at;
        return m_text.mid(start, m_at - start);
    }

    Result<Part> literalPart()
    {
        Part part;
        while (!atEnd() && peek() != u'{') {
            if (peek() == u'}')
                return failAt(here(), Tr::tr("This } closes nothing. Write \\} for the character."));
            RS_CHECK(readEscaped(m_text, m_at, u"{}", part.literal));
        }
        return part;
    }

    Result<Part> bracedPart()
    {
        const Place opening = here();
        ++m_at;
        RS_TRY(Part part, source());
        while (take(u'|')) {
            RS_TRY(Step next, step());
            part.steps.push_back(std::move(next));
        }
        if (take(u'}'))
            return part;
        if (atEnd() || peek() == u'{')
            return failAt(opening, Tr::tr("This { is never closed. Write \\{ for the character."));
        return failAt(here(), Tr::tr("Expected | before a step, or } to end the part."));
    }

    Result<Part> source()
    {
        skipBlanks();
        const Place start = here();
        const QString name = word();
        if (sameWord(name, u"@rest"))
            return Part{.source = Source::Rest};
        if (sameWord(name, u"@random")) {
            skipBlanks();
            const Place argument = here();
            const int64_t bound = parseInteger(word()).value_or(0);
            if (bound < 1)
                return failAt(argument, Tr::tr("@random needs a number of values, as in @random 10."));
            return Part{.source = Source::Random, .bound = bound};
        }
        if (name.isEmpty())
            return failAt(start, Tr::tr("A part starts with a field, @random N or @rest."));
        if (!isFieldName(name))
            return failAt(start, Tr::tr("%1 is not a field name, @random N or @rest."), quoted(name));
        return Part::ofField(name);
    }

    Result<Step> step()
    {
        skipBlanks();
        const qsizetype start = m_at;
        const QString name = word();
        if (name.isEmpty())
            return failAt(here(), Tr::tr("Expected a step, such as md5 or pad 4."));
        const StepType *type = findStep(name);
        if (!type) {
            return failAt(columnAt(start), Tr::tr("There is no step %1.%2"), quoted(name),
                          didYouMean(name, stepNames()));
        }
        Step parsed{.name = type->name, .span = TextSpan{start, m_at}};
        for (const Parameter &parameter : type->parameters) {
            skipBlanks();
            if (atStepEnd() && parameter.optional)
                break;
            if (atStepEnd())
                return failAt(here(), Tr::tr("%1 is written like this: %2"), type->name, type->example);
            RS_CHECK(argument(parameter, parsed));
            parsed.span.end = m_at;
        }
        skipBlanks();
        if (!atStepEnd() && peek() != u'{') {
            return failAt(here(), Tr::tr("Expected | or } here. %1 is written like this: %2"), type->name,
                          type->example);
        }
        return parsed;
    }

    Status argument(const Parameter &parameter, Step &step)
    {
        const Place start = here();
        const auto located = [&](Error error) {
            error.place = start;
            return error;
        };
        if (parameter.kind == Parameter::Text) {
            RS_TRY(step.text, quotedText());
            return parameter.checkText(step.text).map_error(located);
        }
        const QString text = word();
        const auto parse = parameter.kind == Parameter::Duration ? parseDuration : parseInteger;
        RS_TRY(const int64_t number, parse(text).map_error(located));
        if (number < parameter.least || number > parameter.most) {
            if (parameter.most == largestInt)
                return failAt(start, Tr::tr("%1 needs at least %2."), step.name, parameter.least);
            return failAt(start, Tr::tr("%1 takes %2 to %3."), step.name, parameter.least, parameter.most);
        }
        step.numbers.push_back(number);
        return {};
    }

    Result<Bytes> quotedText()
    {
        const Place opening = here();
        if (!take(u'"'))
            return failAt(opening, Tr::tr("This argument goes in double quotes."));
        Bytes text;
        while (peek() != u'"') {
            if (atEnd())
                return failAt(opening, Tr::tr("This quote is never closed."));
            RS_CHECK(readEscaped(m_text, m_at, u"\"{}", text));
        }
        ++m_at;
        return text;
    }

    QString m_text;
    qsizetype m_at = 0;
};

} // namespace

Status checkTemplateLength(const QString &text)
{
    constexpr qsizetype longest = 10'000;
    if (text.size() > longest)
        return fail(Tr::tr("A template can have at most %1 characters."), grouped(longest));
    return {};
}

Result<Template> parseTemplate(const QString &text)
{
    RS_CHECK(checkTemplateLength(text));
    return Parser(text).wholeTemplate();
}

Result<Step> parseStep(const QString &text)
{
    return Parser(text).wholeStep();
}

QString printTemplate(const Template &pattern)
{
    QString text;
    for (const Part &part : pattern.parts)
        text += printPart(part);
    return text;
}

QString printPart(const Part &part)
{
    if (part.isLiteral())
        return printSource(part);
    QString text = u'{' + printSource(part);
    for (const Step &step : part.steps)
        text += u" | "_s + printStep(step);
    return text + u'}';
}

QString printSource(const Part &part)
{
    switch (part.source) {
    case Source::Literal:
        return escapeBytes(part.literal, "{}");
    case Source::Random:
        return u"@random "_s + toText(part.bound);
    case Source::Rest:
        return u"@rest"_s;
    case Source::Field:
        break;
    }
    return part.field;
}

QString printStep(const Step &step)
{
    const QString arguments = printArguments(step);
    return arguments.isEmpty() ? step.name : step.name + u' ' + arguments;
}

QString printArguments(const Step &step)
{
    QStringList words;
    for (size_t i = 0; i < step.numbers.size(); ++i) {
        const int64_t number = step.numbers[i];
        const Parameter::Kind kind = typeOf(step).parameters.at(i).kind;
        if (kind == Parameter::Mask)
            words << u"0x"_s + QString::number(qulonglong(number), 16).toUpper();
        else
            words << (kind == Parameter::Duration ? formatDuration(number) : toText(number));
    }
    if (!step.text.empty())
        words << u'"' + escapeBytes(step.text, "\"") + u'"';
    return words.join(u' ');
}

} // namespace rowsmith
