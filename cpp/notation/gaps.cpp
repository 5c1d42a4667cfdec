#include "notation/gaps.hpp"

#include <algorithm>
#include <cstdlib>

#include "notation/cell_counts.hpp"
#include "notation/text.hpp"

namespace hopslide {
namespace {

/// Stands for an index when the gap's place cannot be determined.
constexpr int kUnclear = -1;

/// Where the gap belongs in its row, and what was written there.
struct GapLocation {
  int at = kUnclear;
  std::optional<WrittenCell> mark;  ///< Empty if nothing was written there.
};

bool isEmpty(const std::optional<WrittenCell>& end) { return end && end->text.empty(); }
bool isSpreadsheet(const Row& row) { return row.cells.back().column > row.cells[0].column; }

/// In a spreadsheet, a word that shares its cell with a tile is that tile's label.
bool isWord(const std::optional<WrittenCell>& end, const WrittenCell& beside, bool isInSpreadsheet) {
  return end && !end->text.empty() && (!isInSpreadsheet || end->column != beside.column);
}

bool isBlank(const std::optional<WrittenCell>& end) { return end && isBlankWord(end->text); }

int spacesBefore(const Row& row, int at) {
  return row.cells[at].x - row.cells[at - 1].x - static_cast<int>(row.cells[at - 1].text.size());
}

/// Returns the index of the only cell with more than `normalSpaces` spaces before it. Returns the row's
/// width if there is none, and `kUnclear` if there are several.
int wideSpaceIn(const Row& row, int normalSpaces) {
  int place = row.width();
  for (int at = 1; at < row.width(); ++at) {
    if (spacesBefore(row, at) > normalSpaces) place = place == row.width() ? at : kUnclear;
  }
  return place;
}

/// `padding` is 1 if short numbers may be padded to the width of long ones.
GapLocation gapInList(const Row& list, bool areFrogs, int padding) {
  const GapLocation first{0, list.before}, last{list.width(), list.after};
  if (isBlank(list.before) != isBlank(list.after)) return isBlank(list.before) ? first : last;
  if (isEmpty(list.before) != isEmpty(list.after)) return isEmpty(list.before) ? first : last;
  if (isEmpty(list.before) || (areFrogs && list.isUnspaced) || list.width() < 3) return {};
  // A long word before a list is its label.
  const bool isWordLast = isWord(list.after, list.cells.back(), isSpreadsheet(list));
  if (list.before && list.before->text.size() <= 2 && isWord(list.before, list.cells[0], isSpreadsheet(list)))
    return isWordLast ? GapLocation{} : first;
  if (isWordLast) return last;
  const int at = wideSpaceIn(list, std::min(spacesBefore(list, 1), spacesBefore(list, 2)) + padding);
  return {areFrogs || isSpreadsheet(list) || at == list.width() ? kUnclear : at};
}

/// `full` is a neighbouring row that is one cell longer. Anything at an end of `row` is outside the board,
/// unless `full` has a cell in that place.
GapLocation gapInRow(const Row& row, const Row& full, bool isLastRow, int padding) {
  const GapLocation first{0, row.before}, last{row.width(), row.after};
  const WrittenCell &left = full.cells[0], &right = full.cells.back();
  const auto belongsToRow = [&](const std::optional<WrittenCell>& end, const WrittenCell& beside,
                                const std::optional<WrittenCell>& others) {
    return isWord(end, beside, isSpreadsheet(full)) && end->column >= left.column &&
           end->column <= right.column && !(others && others->text == end->text);
  };
  const bool isWordFirst = belongsToRow(row.before, row.cells[0], full.before),
             isWordLast = belongsToRow(row.after, row.cells.back(), full.after);
  if (isWordFirst && isWordLast) return isBlank(row.before) ? first : last;
  const bool isIndented = row.cells[0].column > left.column && (isEmpty(row.before) || !row.isBesideWords);
  if (isWordFirst || isIndented) return first;
  if (isWordLast || isEmpty(row.after)) return last;
  // Editors strip a tab from the end of a line. Pasted text may also lose the tab that it began with.
  const bool isStripped = full.isTabbed && row.line() > full.line();
  if (isSpreadsheet(full) || row.line() == full.line())
    return {isLastRow || isStripped ? row.width() : kUnclear};

  int normalSpaces = 0;
  for (int at = 1; at < full.width(); ++at) normalSpaces = std::max(normalSpaces, spacesBefore(full, at));
  const int inside = wideSpaceIn(row, normalSpaces + padding), x = row.cells[0].x;
  if (inside < row.width() || x <= left.x + padding) return {inside};
  return {std::abs(x - full.cells[1].x) <= (row.isBesideWords ? padding : 2) ? 0 : kUnclear};
}

}  // namespace

std::optional<WrittenCell> restoreGap(std::vector<Row>& rows, std::optional<Size> size) {
  const CellCounts counts(rows);
  const bool isWhole = size && counts.cells == std::int64_t{size->rows} * size->columns;
  const bool isShort = rows.size() > 1 ? !counts.isList() && counts.area() > counts.cells
                                       : counts.areFrogs() || (!isWhole && sideOfSquare(counts.cells) <= 0);
  const bool hasGap = counts.cells > std::max(counts.tiles, counts.frogs);
  if (!isShort || (hasGap && rows.size() == 1)) return std::nullopt;

  const auto row = std::ranges::min_element(rows, {}, &Row::width);
  const int padding = int{counts.has(10)};
  const bool isFirstRow = row == rows.begin();
  const auto [at, mark] = rows.size() == 1
                              ? gapInList(*row, counts.areFrogs(), padding)
                              : gapInRow(*row, row[isFirstRow ? 1 : -1], row + 1 == rows.end(), padding);
  // If the board already has a gap, still insert a word that is in a cell's place, so that the error can
  // name it.
  if (at == kUnclear || (hasGap && (!mark || isEmpty(mark)))) return std::nullopt;
  const WrittenCell hole{{}, 0, row->line(), 0, 0};
  row->cells.insert(row->cells.begin() + at, mark.value_or(hole));
  return mark ? std::nullopt : std::optional(hole);
}

}  // namespace hopslide
