#pragma once

#include "ui/samplekeys/keysmodel.h"

#include <QTableView>

namespace rowsmith {

/// The sample's keys, each part in its card's colour.
class KeysView : public QTableView
{
    Q_OBJECT

public:
    explicit KeysView(KeysModel &model, QWidget *parent = nullptr);
};

} // namespace rowsmith
