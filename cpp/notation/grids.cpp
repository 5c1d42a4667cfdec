#include "notation/grids.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <span>
#include <tuple>
#include <utility>

#include "notation/text.hpp"
#include "notation/tokens.hpp"

namespace hopslide {
namespace {

using Rows = std::span<const Row>;

struct Census {
  int cells = 0, tiles = 0, highest = 0;
  bool hasFrogs = false;
  std::bitset<128> kinds;

  explicit Census(Rows rows) {
    for (const Row& row : rows) {
      for (const auto& cell : row.cells) {
        const int number = numberIn(cell);
        cells += int{!cell.empty()};
        hasFrogs = hasFrogs || isFrog(cell[0]);
        if (number <= 0) continue;
        ++tiles;
        highest = std::max(highest, number);
        kinds.set(number % kinds.size());
      }
    }
  }

  /// A board holds each tile once, so the boards are as many as the copies of a typical tile.
  [[nodiscard]] int boards() const {
    const int distinct = static_cast<int>(kinds.count());
    return distinct < 3 ? 1 : (2 * tiles + distinct - 1) / (2 * distinct);
  }
};

std::u32string joined(const Row& row) {
  std::u32string text;
  for (const auto& cell : row.cells) text += cell;
  return text;
}

/// A list with one cell a line, as a spreadsheet's column is pasted, becomes one row.
void joinColumn(std::vector<Row>& rows) {
  const auto isOne = [](const Row& row) {
    return row.cells.size() == 1 || (row.isRunTogether && isOneCell(joined(row)));
  };
  const auto singles = std::ranges::count_if(rows, [](const Row& row) { return row.cells.size() == 1; });
  if (singles < 4 || !std::ranges::all_of(rows, isOne)) return;
  Row list{.line = rows[0].line};
  for (const Row& row : rows) list.cells.push_back(joined(row));
  rows = {list};
}

/// The size that the first row states: "3", "2 3" or "2x3", where it cannot be a row of the board.
std::optional<Size> sizeLine(Rows rows) {
  if (rows.size() < 2 || rows[0].line == rows[1].line) return std::nullopt;
  Row first = rows[0];
  std::erase(first.cells, U"");
  if (first.cells.size() > 5) return std::nullopt;
  const int side = numberIn(joined(first));
  const bool isOneNumber = first.cells.size() == 1 || (first.isRunTogether && first.cells.size() == 2);
  if (isOneNumber && side >= 0 && rows[1].cells.size() > first.cells.size()) return Size{side, side};

  std::optional<Size> size = sizeIn(joined(first));
  if (first.cells.size() == 2 && !first.isRunTogether && side >= 0) {
    size = Size{numberIn(first.cells[0]), numberIn(first.cells[1])};
  }
  if (!size || size->rows > 99 || size->columns > 99) return std::nullopt;
  if (rows[1].cells.size() != first.cells.size() || rows[1].isRunTogether != first.isRunTogether) {
    // In "1 2 / 3 4 5 / 6 7 ." the first row is short, and states no size.
    if (size->rows >= 2 && size->columns >= 2) return size;
  }
  const Census rest(rows.subspan(1));
  const int cells = size->rows * size->columns;
  const bool fits = cells >= 4 && rest.highest <= cells && rest.cells >= cells - 1 &&
                    rows.size() > static_cast<std::size_t>(size->rows);
  return fits && std::cmp_equal(rows[1].cells.size(), size->columns) ? size : std::nullopt;
}

/// Where the first of `boards` boards ends: at a break in the text near its share of the cells,
/// else at the end of the row nearest to that share.
std::size_t firstBoardEnd(Rows rows, int boards) {
  const int share = Census(rows).cells / boards;
  std::size_t best = 1;
  int bestMiss = INT32_MAX, cells = 0;
  for (std::size_t end = 1; end < rows.size(); ++end) {
    cells += Census(rows.subspan(end - 1, 1)).cells;
    const bool isBreak = rows[end].followsBreak && !rows[end - 1].followsBreak;
    const int miss = std::abs(cells - share) * (isBreak ? 1 : 4) + int{!rows[end].followsBreak};
    if (miss < bestMiss) std::tie(best, bestMiss) = std::pair{end, miss};
    if (cells > 2 * share) break;
  }
  return best;
}

void addTileGrids(Rows rows, std::optional<Size> size, std::vector<Grid>& grids) {
  int boards = Census(rows).boards();
  if (rows.size() == 1 && boards == 2 && rows[0].cells.size() % 2 == 0 && rows[0].cells.size() >= 18) {
    const auto middle = rows[0].cells.begin() + static_cast<std::ptrdiff_t>(rows[0].cells.size() / 2);
    grids.push_back({{{{rows[0].cells.begin(), middle}, rows[0].line}}, size});
    grids.push_back({{{{middle, rows[0].cells.end()}, rows[0].line}}, size});
    return;
  }
  // Two boards of different sizes share few tiles, but one break parts them.
  const bool hasOneBreak = std::ranges::count(rows.subspan(1), true, &Row::followsBreak) == 1;
  const auto isWhole = [](const Row& row) { return row.cells.size() >= 9; };
  const bool areTwoLists = rows.size() == 2 && std::ranges::any_of(rows, isWhole) &&
                           Census(rows).highest < std::ssize(rows[0].cells) + std::ssize(rows[1].cells) - 3;
  if (boards == 1 && ((hasOneBreak && Census(rows).tiles >= std::ssize(rows) + 3 &&
                       Census(rows).tiles >= static_cast<int>(Census(rows).kinds.count()) + 3) ||
                      areTwoLists))
    boards = 2;

  for (; boards > 1 && rows.size() > 1; --boards) {
    const std::size_t end = firstBoardEnd(rows, boards);
    if (Census(rows.first(end)).cells < 3) break;
    grids.push_back({{rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(end)}, size});
    rows = rows.subspan(end);
  }
  grids.push_back({{rows.begin(), rows.end()}, size});
}

void addGrids(Rows rows, std::optional<Size> size, std::vector<Grid>& grids) {
  const Census census(rows);
  if (!census.hasFrogs && census.tiles > 0) return addTileGrids(rows, size, grids);
  // A row of cups is a whole board.
  for (const Row& row : rows) grids.push_back({{row}, size});
}

}  // namespace

std::optional<Size> sizeIn(std::u32string_view text) {
  const std::size_t by = text.find_first_of(U"xX*");
  if (by == std::u32string_view::npos) return std::nullopt;
  const Size size{numberIn(text.substr(0, by)), numberIn(text.substr(by + 1))};
  return size.rows >= 0 && size.columns >= 0 ? std::optional(size) : std::nullopt;
}

Result<std::vector<Grid>> gridsOf(std::string_view bytes) {
  auto read = rowsOf(bytes);
  if (!read) return refuse(read.error());
  joinColumn(*read);

  // A size line opens the text, and may come again before the goal.
  std::vector<Grid> grids;
  for (Rows rows = *read; !rows.empty();) {
    const std::optional<Size> size = sizeLine(rows);
    const Row first = rows[0];
    if (size) rows = rows.subspan(1);
    std::size_t end = 1;
    while (end < rows.size() && !(size && end + 1 < rows.size() && joined(rows[end]) == joined(first) &&
                                  first.cells.size() != rows[0].cells.size()))
      ++end;
    const std::size_t gridsBefore = grids.size();
    addGrids(rows.first(end), size, grids);
    grids[gridsBefore].rows[0].isLabelledGoal = first.isLabelledGoal;
    rows = rows.subspan(end);
  }
  return grids;
}

}  // namespace hopslide
