#include "notation/cell_counts.hpp"

#include <algorithm>

#include "notation/text.hpp"

namespace hopslide {

std::optional<Size> parseSizeLine(const Row& row) {
  if (row.width() > 5) return std::nullopt;
  const std::u32string text = row.joined();
  const int number = parseNumber(text);
  if (number < 0) return parseSize(text);
  if (row.width() == 1 || row.isUnspaced) return Size{number, number};
  return row.width() == 2
             ? std::optional(Size{parseNumber(row.cells[0].text), parseNumber(row.cells[1].text)})
             : std::nullopt;
}

CellCounts::CellCounts(Rows some) {
  for (const Row& row : some) add(row);
}

void CellCounts::add(const WrittenCell& cell) {
  ++cells;
  width = std::max(width, ++lastWidth_);
  gapMarks += int{cell.value == 0};
  frogs += int{cell.value <= kWhiteFrog};
  tiles += int{cell.value > 0 && cell.value < kCountLimit};
  letters += int{cell.value > 0 && !isDigit(cell.text[0])};
  if (cell.value <= 0 || cell.value >= kCountLimit || seen_[cell.value]) return;
  seen_[cell.value] = true;
  ++distinct;
}

void CellCounts::add(const Row& row, bool continues) {
  if (continues && row.before) add(*row.before);
  if (!continues) lastWidth_ = 0;
  rows += int{!continues};
  for (const WrittenCell& cell : row.cells) add(cell);
  hasMargin_ |= row.after || (row.before && !row.continues &&
                              (row.before->text.size() <= 2 || isBlankWord(row.before->text)));
}

bool CellCounts::holdsMostOf(const Row& row) const {
  const auto repeats =
      std::ranges::count_if(row.cells, [this](const WrittenCell& cell) { return has(cell.value); });
  return 2 * repeats > CellCounts(row).tiles;
}

int CellCounts::area() const {
  if (areFrogs()) return cells + int{frogs == cells && hasMargin_};
  if (isList())
    return cells + int{tiles == cells && sideOfSquare(cells + 1) > 0 && (hasMargin_ || cells > 3)};
  return cells + int{cells + 1 == rows * width};
}

int CellCounts::correctCells() const {
  const int boardCells = area();
  if (areFrogs()) return frogs + int{boardCells > frogs};
  const auto tilesInRange = static_cast<int>((seen_ << std::max(kCountLimit - boardCells, 0)).count());
  // A repeated tile does not count as the gap, and neither does a missing cell when a tile is repeated.
  return tilesInRange +
         int{cells > tiles || has(boardCells) || (tiles == distinct && tilesInRange < boardCells)};
}

bool CellCounts::fits(Size size) const {
  if (areFrogs()) return size.columns == area() && (size.rows == 1 || size.rows == area());
  return isList() ? std::int64_t{size.rows} * size.columns == area() : size == Size{rows, width};
}

}  // namespace hopslide
