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
      std::ranges::count_if(row.cells, [](const Written& cell) { return !cell.text.empty(); }));
}

/// Each line's rows as one. Columns count within a row, so only a line of one row keeps them.
std::vector<Row> wholeLines(Rows rows) {
  std::vector<Row> lines;
  for (const Row& row : rows) {
    if (lines.empty() || lines.back().line() != row.line() || (row.followsWords && !row.isFirst) ||
        (lines.back().width() == 1 && lines.back().isBesideWords && !row.continues)) {
      lines.push_back(row);
      continue;
    }
    Row& line = lines.back();
    line.append(row);
    for (Written& cell : line.cells) cell.column *= int{row.continues};
  }
  return lines;
}

/// Cuts lines down their middle. That goes by place where a line lacks a cell, since an edge may be the gap.
void addHalves(Rows lines, std::vector<Row>& rows) {
  const bool isSheet =
      std::ranges::all_of(lines, [](const Row& line) { return line.cells.back().column > 0; });
  const auto placeOf = [&](const Written& cell) { return isSheet ? cell.column : cell.x; };
  int least = INT_MAX, most = 0, widest = 0, marks = 0;
  for (const Row& line : lines) {
    least = std::min(least, placeOf(line.cells.front()));
    most = std::max(most, placeOf(line.cells.back()));
    widest = std::max(widest, filledCells(line));
    marks += Tally(line).marks - (line.width() - filledCells(line));
  }
  std::vector<Row> rights;
  Tally lefts;
  const auto endBoards = [&] {
    if (!rights.empty()) rights[0].isFirst = true;
    for (Row& right : std::exchange(rights, {})) rows.push_back(std::move(right));
    lefts = Tally();
  };
  for (const Row& line : lines) {
    const auto isLeft = [&](const Written& cell) { return 2 * placeOf(cell) <= least + most; };
    const bool isByCount = filledCells(line) == widest && widest % 2 == 0 && (!isSheet || marks > 1);
    auto middle = line.cells.begin() + (isByCount ? 0 : std::ranges::count_if(line.cells, isLeft));
    for (int left = isByCount ? widest / 2 : 0; left > 0; ++middle) left -= int{!middle->text.empty()};
    if (middle == line.cells.begin()) middle = line.cells.end();
    Row left = line, right{.cells = {middle, line.cells.end()},
                           .after = line.after,
                           .isRun = line.isRun,
                           .isBesideWords = line.isBesideWords,
                           .isTabbed = line.isTabbed};
    left.cells.resize(line.cells.size() - right.cells.size());
    left.after.reset();
    if (lefts.holdsMostOf(left)) endBoards();
    left.isFirst = lefts.rows == 0;
    lefts.add(left);
    if (left.trim()) rows.push_back(std::move(left));
    if (right.trim()) rights.push_back(std::move(right));
  }
  endBoards();
}

std::vector<Row> unzipped(Rows cut) {
  const std::vector<Row> lines = wholeLines(cut);
  // Rows of cups have no tiles to show where they part, so only a text's one such line is taken for two of
  // them.
  const auto isCups = [](const Row& line) { return Tally(line).areFrogs() && Tally(line).frogs > 1; };
  const bool hasOneRow = std::ranges::count_if(lines, isCups) == 1;
  std::vector<Row> rows;
  for (std::size_t first = 0, end = 0; first < lines.size(); first = end) {
    const int cells = filledCells(lines[first]);
    const auto isAlike = [&](const Row& line) {
      return std::abs(filledCells(line) - cells) <= (cells > 3 ? 2 : 1) && !isCups(line);
    };
    for (end = first + 1; cells > 2 && !sizeStatedBy(lines[first]) && end < lines.size() &&
                          isAlike(lines[end]) && isAlike(lines[first]);)
      ++end;
    const bool isHalved = isCups(lines[first]) ? hasOneRow && Tally(lines[first]).marks > 1
                                               : cells > 2 && !sizeStatedBy(lines[first]);
    if (isHalved) addHalves(Rows(lines).subspan(first, end - first), rows);
    const Written* next = end < lines.size() ? lines[end].cells.data() : nullptr;
    for (; !cut.empty() &&
           (next == nullptr || std::pair(cut[0].line(), cut[0].cells[0].x) < std::pair(next->line, next->x));
         cut = cut.subspan(1)) {
      if (!isHalved) rows.push_back(cut[0]);
    }
  }
  return rows;
}

void keep(Row& row, int from, int count, Restacked& result) {
  if (!result.leftOut) result.leftOut = row.cells[from > 0 ? 0 : count];
  row.cells.resize(from + count);
  row.cells.erase(row.cells.begin(), row.cells.begin() + from);
  row.before = row.after = std::nullopt;
}

/// Numbers go up by one a line, or begin again. Fewer than three lines could do that by chance.
void unnumber(Restacked& result) {
  std::vector<Row*> numbered;
  for (Row& row : result.rows) {
    const Row* last = numbered.empty() ? nullptr : numbered.back();
    const bool isHeading = last == nullptr && &row != &result.rows.back() && row.width() < (&row)[1].width();
    if (isHeading || row.isRun || row.isBesideWords || row.width() < 3 ||
        (last != nullptr && last->line() == row.line()))
      continue;
    const int number = row.cells[0].value, lastNumber = last != nullptr ? last->cells[0].value : 0;
    const bool goesOn =
        last == nullptr || number == lastNumber + 1 || number - row.line() == lastNumber - last->line();
    if (!goesOn && (number > 1 || lastNumber < 2)) return;
    numbered.push_back(&row);
  }
  if (numbered.size() < 3) return;
  for (Row* row : numbered) keep(*row, 1, row->width() - 1, result);
}

void keepSquares(int from, Restacked& result) {
  constexpr int kMostColumnsAfter = 5;
  for (Row& row : result.rows) {
    int side = 3;
    while ((side + 1) * (side + 1) <= row.width() - from) ++side;
    const int after = row.width() - from - side * side;
    if (!row.isRun && after >= 0 && after + from > 0 && after <= kMostColumnsAfter && Tally(row).frogs < 2)
      keep(row, from, side * side, result);
  }
}

}  // namespace

Restacked restacked(std::vector<Row> rows, Layout layout) {
  Restacked result{layout == Layout::SideBySide ? unzipped(rows) : std::move(rows)};
  if (layout == Layout::NumberedRows) unnumber(result);
  if (layout >= Layout::IndexFirst) keepSquares(int{layout == Layout::IndexFirst}, result);
  return result;
}

}  // namespace hopslide
