#pragma once

#include "ui/keyeditor/chiprow.h"
#include "ui/keyeditor/keymodel.h"

namespace rowsmith {

/// The Row key page: the palette, the cards, the selected card's steps, and the text.
class KeyEditor : public QWidget
{
    Q_OBJECT

public:
    KeyEditor(Document &document, Simulation &simulation, QWidget *parent = nullptr);

    void selectPart(size_t part) { m_model->select(part); }

private:
    std::vector<Offer> fieldOffers();
    std::vector<Offer> recipeOffers();

    KeyModel *m_model;
};

} // namespace rowsmith
