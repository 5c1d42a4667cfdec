#include "notation/tally.hpp"

#include <algorithm>

#include "notation/text.hpp"

namespace hopslide {

Tally::Tally(Rows some) {
  for (const Row& row : some) add(row);
}

void Tally::add(const Row& row) {
  ++rows;
  width = std::max(width, row.width());
  cells += row.width();
  hasEmptyEnd_ = hasEmptyEnd_ || row.isEmptyBefore || row.isEmptyAfter || (row.isTabbed && rows > 1);
  for (const auto& cell : row.cells) {
    const int number = numberIn(cell);
    gaps += int{isGap(cell)};
    stars += int{isOneOf(cell[0], U"*_")};
    frogs += int{cell.size() == 1 && isFrog(cell[0])};
    if (number <= 0) continue;
    ++tiles;
    highest = std::max(highest, number);
    if (number <= kMostCells && copies_[number]++ == 0) ++distinct;
  }
}

int Tally::boards() const { return std::max(1, (2 * tiles + distinct - 1) / std::max(1, 2 * distinct)); }

bool Tally::isBoard() const {
  if (gaps > 1 || strays() > 0) return false;
  if (frogs > 0) return rows == 1 && tiles == 0 && (gaps == 1 || (hasEmptyEnd_ && frogs > 1));
  const int area = rows * width;
  const bool isFull = cells == area || (cells + 1 == area && hasEmptyEnd_ && gaps == 0);
  return isFull && area >= kMinSide * kMinSide && distinct == tiles && highest == tiles;
}

bool Tally::overlaps(const Row& row) const {
  return std::ranges::any_of(row.cells, [this](const auto& cell) { return copiesOf(numberIn(cell)) > 0; });
}

}  // namespace hopslide
