#include "notation/grids.hpp"

#include <algorithm>
#include <utility>

#include "notation/tally.hpp"
#include "notation/text.hpp"

namespace hopslide {
namespace {

/// A list with one cell a line, as a spreadsheet's column is pasted, becomes one row.
void joinColumn(std::vector<Row>& rows) {
  Row list{.line = rows[0].line};
  int singles = 0;
  for (const Row& row : rows) {
    if (row.width() > 1 && !(row.isRunTogether && isOneCell(row.joined()))) return;
    singles += int{row.width() == 1};
    list.cells.push_back(row.joined());
  }
  if (singles < kMinSide * kMinSide) return;
  rows.clear();
  rows.push_back(list);
}

/// "20 13" spells a 2×2 board, but among other tiles of two digits it is a row of two of them.
void joinPairs(std::vector<Row>& rows) {
  if (Tally(rows).highest < 10) return;
  const auto isPair = [](const Row& row) { return row.isRunTogether && row.width() == 2; };
  std::vector<Row> joined;
  for (const Row& row : rows) {
    if (joined.empty() || joined.back().line != row.line || !isPair(joined.back()) || !isPair(row)) {
      joined.push_back(row);
      continue;
    }
    Row& last = joined.back();
    last.cells[0] += last.cells[1];
    last.cells[1] = row.joined();
    last.isRunTogether = false;
  }
  rows.swap(joined);
}

/// The first or the last half of a row's cells. An odd one in the middle is in neither.
Row halfOf(const Row& row, bool isLast) {
  Row half{.line = row.line};
  const int width = row.width() / 2;
  for (int at = 0; at < width; ++at) half.cells.push_back(row.cells[isLast ? row.width() - width + at : at]);
  return half;
}

/// Two boards that stand side by side, or in one flat list, are put one after the other.
void unzip(std::vector<Row>& rows) {
  std::vector<Row> left, right;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const Row& row = rows[at];
    const bool isPair = at + 1 < rows.size() && rows[at + 1].line == row.line;
    if (!left.empty() && left.back().line == row.line) return;
    if (!isPair && row.width() % 2 != 0 && !row.cells[row.width() / 2].empty()) return;
    const Row first = halfOf(row, false), last = halfOf(row, true);
    left.push_back(isPair ? row : first);
    right.push_back(isPair ? rows[++at] : last);
  }
  // One after the other, the first half of the lines would hold each tile once.
  const Tally top(Rows(rows).first(std::max<std::size_t>(rows.size() / 2, 1)));
  const Tally first(left), second(right);
  if (top.isBoard() || !first.isBoard() || !second.isBoard() || first.gaps + second.gaps == 0) return;
  rows.swap(left);
  for (const Row& row : right) rows.push_back(row);
}

/// The size that a row would state: "3", "2 3" or "2x3".
std::optional<Size> sizeStatedBy(const Row& row) {
  const std::u32string text = row.joined();
  const int number = numberIn(text);
  if (number < 0) return sizeIn(text);
  if (row.width() > 2) return std::nullopt;
  if (row.width() == 1 || row.isRunTogether) return Size{number, number};
  return Size{numberIn(row.cells[0]), numberIn(row.cells[1])};
}

/// The size in the first of `rows`, if that is no row of the board: it is much shorter than the next, or
/// run together as the next is not, or its numbers are spare: the text has more of them than of tile 1.
std::optional<Size> sizeLine(Rows rows, const Tally& all, const Tally& sizeLines) {
  if (rows.size() < 2 || rows[0].line == rows[1].line) return std::nullopt;
  const std::optional<Size> size = sizeStatedBy(rows[0]);
  if (!size || std::max(size->rows, size->columns) > kMostCells) return std::nullopt;
  const auto copies = [&](int number) { return all.copiesOf(number) - sizeLines.copiesOf(number); };
  const auto isSpare = [&](int number) { return copies(number) > copies(1); };
  const bool isShort = rows[0].width() + 1 < rows[1].width() || all.frogs > 0;
  const bool isSeparate = rows[0].isRunTogether && !rows[1].isRunTogether && size->rows >= kMinSide &&
                          size->columns >= kMinSide && std::max(size->rows, size->columns) <= kMaxSide;
  return isShort || isSeparate || (isSpare(size->rows) && isSpare(size->columns)) ? size : std::nullopt;
}

/// Whether `next` begins another board, after `board` whose last row is `last`.
bool beginsBoard(const Tally& board, const Row& last, const Row& next, const Tally& all) {
  const Tally alone({&next, 1});
  if (all.tiles == 0 || board.frogs > board.tiles || alone.frogs > alone.tiles) return true;
  if (!board.overlaps(next)) return false;
  const bool isApart = next.label != Label::None || next.line > last.line + 1;
  if (board.isBoard() && (all.boards() > 1 || isApart || alone.isBoard())) return true;
  // A board with a mistake in it ends where it has its share of the cells, or most of it before a break.
  const int share = all.cells / all.boards();
  return all.boards() > 1 &&
         (2 * board.cells + next.width() > 2 * share || (isApart && 2 * board.cells > share));
}

}  // namespace

Result<std::vector<Grid>> gridsOf(std::string_view bytes, Doubts doubts) {
  Result<Body> body = bodyOf(bytes, doubts);
  if (!body) return refuse(body.error());
  joinColumn(body->rows);
  joinPairs(body->rows);
  unzip(body->rows);

  const Tally all(body->rows);
  Tally sizeLines;
  std::vector<Grid> grids;
  for (Rows rows = body->rows; !rows.empty();) {
    const Label label = rows[0].label;
    Grid grid{.size = sizeLine(rows, all, sizeLines), .sizeInTitle = body->sizeInTitle};
    if (grid.size) {
      sizeLines.add(rows[0]);
      rows = rows.subspan(1);
    }
    Tally board;
    do {
      board.add(rows[0]);
      grid.rows.push_back(rows[0]);
      rows = rows.subspan(1);
    } while (!rows.empty() && !beginsBoard(board, grid.rows.back(), rows[0], all));
    grid.rows[0].label = std::max(label, grid.rows[0].label);
    grids.push_back(std::move(grid));
  }
  return grids;
}

}  // namespace hopslide
