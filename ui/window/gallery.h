#pragma once

#include <QDialog>

class QListWidget;

namespace rowsmith {

/// What New offers: an empty design, or a sound one to adapt.
class Gallery : public QDialog
{
    Q_OBJECT

public:
    explicit Gallery(QWidget *parent);

    /// The name of an example, or nothing for an empty design.
    QString choice() const;

private:
    QListWidget *m_list;
};

} // namespace rowsmith
