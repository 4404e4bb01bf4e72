#pragma once

#include "ui/document/document.h"

class QAction;
class QWidget;

// The forms of the window: which keys of the spec stand on which page.
namespace rowsmith::pages {

QWidget *fields(Document &document);
QWidget *families(Document &document);
QWidget *queries(Document &document);
/// What sizing takes for granted.
QWidget *assumptions(Document &document);
QWidget *workload(Document &document, QAction *chooseSampleFile);
QWidget *options(Document &document);
QWidget *design(Document &document);
QWidget *nameSpace(Document &document);

} // namespace rowsmith::pages
