#include "notation/layouts.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <utility>

#include "notation/cell_counts.hpp"

namespace hopslide {
namespace {

int filledCells(const Row& row) {
  return static_cast<int>(
      std::ranges::count_if(row.cells, [](const WrittenCell& cell) { return !cell.text.empty(); }));
}

/// Merges the rows of each line into one. Spreadsheet columns are counted within a row, so they are kept
/// only for a line that has a single row.
std::vector<Row> wholeLines(Rows rows) {
  std::vector<Row> lines;
  for (const Row& row : rows) {
    if (lines.empty() || lines.back().line() != row.line() || (row.followsWords && !row.startsBoard) ||
        (lines.back().width() == 1 && lines.back().isBesideWords && !row.continues)) {
      lines.push_back(row);
      continue;
    }
    Row& line = lines.back();
    line.append(row);
    for (WrittenCell& cell : line.cells) cell.column *= int{row.continues};
  }
  return lines;
}

/// Splits lines down the middle. A line that lacks a cell is split by where its cells are and not by their
/// count, because the missing cell may be a gap at an edge.
void addHalves(Rows lines, std::vector<Row>& rows) {
  const bool isSpreadsheet =
      std::ranges::all_of(lines, [](const Row& line) { return line.cells.back().column > 0; });
  const auto placeOf = [&](const WrittenCell& cell) { return isSpreadsheet ? cell.column : cell.x; };
  int minPlace = INT_MAX, maxPlace = 0, widest = 0, gapMarks = 0;
  for (const Row& line : lines) {
    minPlace = std::min(minPlace, placeOf(line.cells.front()));
    maxPlace = std::max(maxPlace, placeOf(line.cells.back()));
    widest = std::max(widest, filledCells(line));
    gapMarks += CellCounts(line).gapMarks - (line.width() - filledCells(line));
  }
  std::vector<Row> rightRows;
  CellCounts leftCounts;
  const auto endBoards = [&] {
    if (!rightRows.empty()) rightRows[0].startsBoard = true;
    for (Row& right : std::exchange(rightRows, {})) rows.push_back(std::move(right));
    leftCounts = CellCounts();
  };
  for (const Row& line : lines) {
    const auto isLeft = [&](const WrittenCell& cell) { return 2 * placeOf(cell) <= minPlace + maxPlace; };
    const bool isByCount = filledCells(line) == widest && widest % 2 == 0 && (!isSpreadsheet || gapMarks > 1);
    auto middle = line.cells.begin() + (isByCount ? 0 : std::ranges::count_if(line.cells, isLeft));
    for (int left = isByCount ? widest / 2 : 0; left > 0; ++middle) left -= int{!middle->text.empty()};
    if (middle == line.cells.begin()) middle = line.cells.end();
    Row left = line, right{.cells = {middle, line.cells.end()},
                           .after = line.after,
                           .isUnspaced = line.isUnspaced,
                           .isBesideWords = line.isBesideWords,
                           .isTabbed = line.isTabbed};
    left.cells.resize(line.cells.size() - right.cells.size());
    left.after.reset();
    if (leftCounts.holdsMostOf(left)) endBoards();
    left.startsBoard = leftCounts.rows == 0;
    leftCounts.add(left);
    if (left.trim()) rows.push_back(std::move(left));
    if (right.trim()) rightRows.push_back(std::move(right));
  }
  endBoards();
}

/// The point in "WW*BB." is a full stop or a typo, and not the empty cup of a second row. So is the X in
/// "WW*BXB": two rows with nothing between them must at least mark their empty cups alike.
bool holdsTwoRowsOfCups(const Row& line) {
  const bool hasFullStop =
      line.cells.back().text == U"." && (line.isBesideWords || std::ranges::count(line.joined(), '.') == 1);
  const bool isOneWord = line.cells.back().x - line.cells.front().x + 1 == line.width();
  const auto gap = std::ranges::find(line.cells, 0, &WrittenCell::value);
  const int gapMarks = CellCounts(line).gapMarks;
  return gapMarks > 1 && !hasFullStop &&
         (!isOneWord || std::ranges::count(line.cells, gap->text, &WrittenCell::text) >= gapMarks);
}

std::vector<Row> splitSideBySide(Rows source) {
  const std::vector<Row> lines = wholeLines(source);
  // A row of frogs has no tile numbers to show where one board ends. So a line of frogs is split in two
  // only if it is the only such line in the text.
  const auto isCups = [](const Row& line) {
    return CellCounts(line).areFrogs() && CellCounts(line).frogs > 1;
  };
  const bool hasOneRow = std::ranges::count_if(lines, isCups) == 1;
  std::vector<Row> rows;
  for (std::size_t first = 0, end = 0; first < lines.size(); first = end) {
    const int cells = filledCells(lines[first]);
    const auto isAlike = [&](const Row& line) {
      return std::abs(filledCells(line) - cells) <= (cells > 3 ? 2 : 1) && !isCups(line);
    };
    for (end = first + 1; cells > 2 && !parseSizeLine(lines[first]) && end < lines.size() &&
                          isAlike(lines[end]) && isAlike(lines[first]);)
      ++end;
    const bool isHalved = isCups(lines[first]) ? hasOneRow && holdsTwoRowsOfCups(lines[first])
                                               : cells > 2 && !parseSizeLine(lines[first]);
    if (isHalved) addHalves(Rows(lines).subspan(first, end - first), rows);
    const WrittenCell* next = end < lines.size() ? lines[end].cells.data() : nullptr;
    for (; !source.empty() && (next == nullptr || std::pair(source[0].line(), source[0].cells[0].x) <
                                                      std::pair(next->line, next->x));
         source = source.subspan(1)) {
      if (!isHalved) rows.push_back(source[0]);
    }
  }
  return rows;
}

void keepCells(Row& row, int from, int count, RestackedRows& result) {
  if (!result.ignoredNumber) result.ignoredNumber = row.cells[from > 0 ? 0 : count];
  row.cells.resize(from + count);
  row.cells.erase(row.cells.begin(), row.cells.begin() + from);
  row.before = row.after = std::nullopt;
}

/// Line numbers must go up by one on each line, or start again. At least three lines are needed, because
/// fewer could do that by chance.
void dropLineNumbers(RestackedRows& result) {
  std::vector<Row*> numbered;
  for (Row& row : result.rows) {
    const Row* last = numbered.empty() ? nullptr : numbered.back();
    const bool isHeading = last == nullptr && &row != &result.rows.back() && row.width() < (&row)[1].width();
    if (isHeading || row.isUnspaced || row.isBesideWords || row.width() < 3 ||
        (last != nullptr && last->line() == row.line()))
      continue;
    const int number = row.cells[0].value, lastNumber = last != nullptr ? last->cells[0].value : 0;
    const bool continuesCount =
        last == nullptr || number == lastNumber + 1 || number - row.line() == lastNumber - last->line();
    if (!continuesCount && (number > 1 || lastNumber < 2)) return;
    numbered.push_back(&row);
  }
  if (numbered.size() < 3) return;
  for (Row* row : numbered) keepCells(*row, 1, row->width() - 1, result);
}

void keepSquares(int from, RestackedRows& result) {
  constexpr int kMaxColumnsAfter = 5;
  for (Row& row : result.rows) {
    int side = 3;
    while ((side + 1) * (side + 1) <= row.width() - from) ++side;
    const int after = row.width() - from - side * side;
    if (!row.isUnspaced && after >= 0 && after + from > 0 && after <= kMaxColumnsAfter &&
        CellCounts(row).frogs < 2)
      keepCells(row, from, side * side, result);
  }
}

}  // namespace

bool holdsManyBoardsAcross(Rows rows) {
  std::vector<int> copies;
  int widest = 0;
  bool hasRepeats = false;
  for (const Row& line : wholeLines(rows)) {
    if (line.isBesideWords || line.width() < 5) continue;
    widest = std::max(widest, line.width());
    const CellCounts counts(line);
    hasRepeats = hasRepeats || counts.tiles > counts.distinct;
    for (const WrittenCell& cell : line.cells) {
      if (cell.value > kMaxCells) return false;
      if (cell.value > std::ssize(copies)) copies.resize(cell.value);
      if (cell.value > 0) ++copies[cell.value - 1];
    }
  }
  return hasRepeats && widest >= 6 && copies.size() >= 3 && copies[0] >= 3 &&
         std::ranges::count(copies, copies[0]) == std::ssize(copies);
}

RestackedRows restack(std::vector<Row> rows, TextLayout layout) {
  RestackedRows result{layout == TextLayout::SideBySide ? splitSideBySide(rows) : std::move(rows)};
  if (layout == TextLayout::NumberedRows) dropLineNumbers(result);
  if (layout >= TextLayout::IndexFirst) keepSquares(int{layout == TextLayout::IndexFirst}, result);
  return result;
}

}  // namespace hopslide
