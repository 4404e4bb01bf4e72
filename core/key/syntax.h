#pragma once

#include "core/key/template.h"

// The text of a template. Errors give their column in the text that was handed in.
namespace rowsmith {

/// Fails if \a text is too long to be read as a template.
Status checkTemplateLength(const QString &text);

/// Checks the syntax, and each step's name and arguments. Fields and types are KeyProgram's to check.
Result<Template> parseTemplate(const QString &text);

/// One step with its arguments, such as "mod 16".
Result<Step> parseStep(const QString &text);

/// The text that parses back to the same structure.
QString printTemplate(const Template &pattern);
QString printPart(const Part &part);
QString printSource(const Part &part);
QString printStep(const Step &step);
QString printArguments(const Step &step);

} // namespace rowsmith
