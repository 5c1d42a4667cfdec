#include "notation/gaps.hpp"

#include <algorithm>
#include <cstdlib>

#include "notation/cell_counts.hpp"
#include "notation/text.hpp"

namespace hopslide {
namespace {

constexpr int kUnclear = -1;

/// Where in its row the gap goes, and what stands there.
struct Gap {
  int at = kUnclear;
  std::optional<Written> mark;  ///< None for a hole.
};

bool isEmpty(const std::optional<Written>& end) { return end && end->text.empty(); }
bool isSheet(const Row& row) { return row.cells.back().column > row.cells[0].column; }

/// In a spreadsheet, a word that shares its cell with a tile is that tile's label.
bool isWord(const std::optional<Written>& end, const Written& beside, bool isInSheet) {
  return end && !end->text.empty() && (!isInSheet || end->column != beside.column);
}

bool namesNothing(const std::optional<Written>& end) { return end && meansNothing(end->text); }

int spacesBefore(const Row& row, int at) {
  return row.cells[at].x - row.cells[at - 1].x - static_cast<int>(row.cells[at - 1].text.size());
}

/// The one cell that has more than `usual` spaces before it, or the row's width if none has.
int wideSpaceIn(const Row& row, int usual) {
  int place = row.width();
  for (int at = 1; at < row.width(); ++at) {
    if (spacesBefore(row, at) > usual) place = place == row.width() ? at : kUnclear;
  }
  return place;
}

/// `padding` is 1 where short numbers may be padded to the width of long ones.
Gap gapInList(const Row& list, bool areFrogs, int padding) {
  const Gap first{0, list.before}, last{list.width(), list.after};
  if (namesNothing(list.before) != namesNothing(list.after)) return namesNothing(list.before) ? first : last;
  if (isEmpty(list.before) != isEmpty(list.after)) return isEmpty(list.before) ? first : last;
  if (isEmpty(list.before) || (areFrogs && list.isRun) || list.width() < 3) return {};
  // A long word before a list is its label.
  const bool isWordLast = isWord(list.after, list.cells.back(), isSheet(list));
  if (list.before && list.before->text.size() <= 2 && isWord(list.before, list.cells[0], isSheet(list)))
    return isWordLast ? Gap{} : first;
  if (isWordLast) return last;
  const int at = wideSpaceIn(list, std::min(spacesBefore(list, 1), spacesBefore(list, 2)) + padding);
  return {areFrogs || isSheet(list) || at == list.width() ? kUnclear : at};
}

/// What stands at an end of `row` is a margin, unless `full`, which is one cell longer, has a cell there.
Gap gapInRow(const Row& row, const Row& full, bool isLastRow, int padding) {
  const Gap first{0, row.before}, last{row.width(), row.after};
  const Written &left = full.cells[0], &right = full.cells.back();
  const auto isOwn = [&](const std::optional<Written>& end, const Written& beside,
                         const std::optional<Written>& others) {
    return isWord(end, beside, isSheet(full)) && end->column >= left.column && end->column <= right.column &&
           !(others && others->text == end->text);
  };
  const bool isWordFirst = isOwn(row.before, row.cells[0], full.before),
             isWordLast = isOwn(row.after, row.cells.back(), full.after);
  if (isWordFirst && isWordLast) return namesNothing(row.before) ? first : last;
  const bool isIndented = row.cells[0].column > left.column && (isEmpty(row.before) || !row.isBesideWords);
  if (isWordFirst || isIndented) return first;
  if (isWordLast || isEmpty(row.after)) return last;
  // Editors strip the tab from the end of a line. A paste may also lose the one that it began with.
  const bool isStripped = full.isTabbed && row.line() > full.line();
  if (isSheet(full) || row.line() == full.line()) return {isLastRow || isStripped ? row.width() : kUnclear};

  int usual = 0;
  for (int at = 1; at < full.width(); ++at) usual = std::max(usual, spacesBefore(full, at));
  const int inside = wideSpaceIn(row, usual + padding), x = row.cells[0].x;
  if (inside < row.width() || x <= left.x + padding) return {inside};
  return {std::abs(x - full.cells[1].x) <= (row.isBesideWords ? padding : 2) ? 0 : kUnclear};
}

}  // namespace

std::optional<Written> restoreGap(std::vector<Row>& rows, std::optional<Size> size) {
  const Tally tally(rows);
  const bool isWhole = size && tally.cells == std::int64_t{size->rows} * size->columns;
  const bool isShort = rows.size() > 1 ? !tally.isList() && tally.area() > tally.cells
                                       : tally.areFrogs() || (!isWhole && sideOfSquare(tally.cells) <= 0);
  const bool hasGap = tally.cells > std::max(tally.tiles, tally.frogs);
  if (!isShort || (hasGap && rows.size() == 1)) return std::nullopt;

  const auto row = std::ranges::min_element(rows, {}, &Row::width);
  const int padding = int{tally.has(10)};
  const bool isFirstRow = row == rows.begin();
  const auto [at, mark] = rows.size() == 1
                              ? gapInList(*row, tally.areFrogs(), padding)
                              : gapInRow(*row, row[isFirstRow ? 1 : -1], row + 1 == rows.end(), padding);
  // Beside a gap, a word in the place of a cell is put there so that the error names it.
  if (at == kUnclear || (hasGap && (!mark || isEmpty(mark)))) return std::nullopt;
  const Written hole{{}, 0, row->line(), 0, 0};
  row->cells.insert(row->cells.begin() + at, mark.value_or(hole));
  return mark ? std::nullopt : std::optional(hole);
}

}  // namespace hopslide
