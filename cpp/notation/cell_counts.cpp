#include "notation/cell_counts.hpp"

#include <algorithm>

#include "notation/text.hpp"

namespace hopslide {

std::optional<Size> sizeStatedBy(const Row& row) {
  if (row.width() > 5) return std::nullopt;
  const std::u32string text = row.joined();
  const int number = numberIn(text);
  if (number < 0) return sizeIn(text);
  if (row.width() == 1 || row.isRun) return Size{number, number};
  return row.width() == 2 ? std::optional(Size{numberIn(row.cells[0].text), numberIn(row.cells[1].text)})
                          : std::nullopt;
}

Tally::Tally(Rows some) {
  for (const Row& row : some) add(row);
}

void Tally::add(const Written& cell) {
  ++cells;
  width = std::max(width, ++lastWidth_);
  marks += int{cell.value == 0};
  frogs += int{cell.value <= kWhiteFrog};
  tiles += int{cell.value > 0 && cell.value < kMostCells};
  letters += int{cell.value > 0 && !isDigit(cell.text[0])};
  if (cell.value <= 0 || cell.value >= kMostCells || seen_[cell.value]) return;
  seen_[cell.value] = true;
  ++distinct;
}

void Tally::add(const Row& row, bool continues) {
  if (continues && row.before) add(*row.before);
  if (!continues) lastWidth_ = 0;
  rows += int{!continues};
  for (const Written& cell : row.cells) add(cell);
  hasMargin_ |= row.after || (row.before && !row.continues &&
                              (row.before->text.size() <= 2 || meansNothing(row.before->text)));
}

bool Tally::holdsMostOf(const Row& row) const {
  const auto repeats =
      std::ranges::count_if(row.cells, [this](const Written& cell) { return has(cell.value); });
  return 2 * repeats > Tally(row).tiles;
}

int Tally::area() const {
  if (areFrogs()) return cells + int{frogs == cells && hasMargin_};
  if (isList())
    return cells + int{tiles == cells && sideOfSquare(cells + 1) > 0 && (hasMargin_ || cells > 3)};
  return cells + int{cells + 1 == rows * width};
}

int Tally::right() const {
  const int whole = area();
  if (areFrogs()) return frogs + int{whole > frogs};
  const auto below = static_cast<int>((seen_ << std::max(kMostCells - whole, 0)).count());
  // A tile that is written twice is no gap, and nor is a hole beside one.
  return below + int{cells > tiles || has(whole) || (tiles == distinct && below < whole)};
}

bool Tally::fits(Size size) const {
  if (areFrogs()) return size.columns == area() && (size.rows == 1 || size.rows == area());
  return isList() ? std::int64_t{size.rows} * size.columns == area() : size == Size{rows, width};
}

}  // namespace hopslide
