#pragma once

#include "ui/keyeditor/keymodel.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QToolButton;

namespace rowsmith {

/// The selected part's source and steps, each with its arguments to edit and its output for the example row.
class StepBar : public QWidget
{
    Q_OBJECT

public:
    explicit StepBar(KeyModel &model, QWidget *parent = nullptr);

    /// Puts the keyboard on the first thing there is to edit.
    void beginEditing();

private:
    /// The source is link 0, and step n is link n + 1.
    struct Link
    {
        QWidget *whole;
        QToolButton *button;
        QLineEdit *argument;
        QLabel *output;
    };

    void addLink();
    void refresh();
    void showLink(const Link &link, const QString &name, const std::optional<QString> &argument,
                  const QString &output);
    void commitArgument(size_t link);
    void populateSourceMenu(QMenu &menu);
    void populateStepMenu(QMenu &menu, size_t step);
    /// The steps that fit at \a at, to insert there or to replace the one there.
    void offerSteps(QMenu &menu, size_t at, bool replace);

    KeyModel &m_model;
    QHBoxLayout *m_row;
    /// Reused, so that the one being edited keeps the keyboard.
    std::vector<Link> m_links;
    QToolButton *m_add;
};

} // namespace rowsmith
