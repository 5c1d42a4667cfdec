#include "notation/rows.hpp"

#include <algorithm>

#include "notation/tally.hpp"
#include "notation/text.hpp"

namespace hopslide {
namespace {

/// NumPy prints whole numbers as "[1. 2. 3.]".
void dropPoints(Row& row) {
  for (const auto& cell : row.cells) {
    if (row.width() == 1 || !cell.ends_with('.') || cell.find('.') + 1 < cell.size()) return;
    if (!isOneCell({cell.data(), cell.size() - 1}) || !isDigit(cell[0])) return;
  }
  for (auto& cell : row.cells) cell.pop_back();
}

/// Whether each piece of `row` is a run of cells, as in "123 456 78.", and not one cell.
bool holdsRuns(const Row& row, const Row& spelled) {
  int runs = 0, pairs = 0;
  for (const auto& cell : row.cells) {
    runs += int{!isOneCell(cell)};
    pairs += int{cell.size() == 2 && cell != U"-1"};
  }
  if (2 * runs >= row.width() || (runs > 0 && Tally({&spelled, 1}).frogs > runs)) return true;
  // Two digits are one tile, unless they stand alone or spell a board, as in "12 30".
  if (pairs < row.width() || row.isEmptyBefore || row.isEmptyAfter) return false;
  return pairs == 1 || Tally({&spelled, 1}).isBoard();
}

/// Whether runs are the parts of one row: "WW * BB", or "1234 5678" with a space where the gap was.
bool isOneRun(const Row& spelled) {
  constexpr int kContestTiles = 8;
  const Tally tally({&spelled, 1});
  return tally.frogs > 0 ? tally.gaps <= 1 : tally.gaps == 0 && tally.cells == kContestTiles;
}

/// Adds the rows in the tokens between two row ends.
void addRows(Tokens tokens, int line, bool followsBracket, std::vector<Row>& rows) {
  Row row{.line = line};
  for (; !tokens.empty() && tokens.front().text.empty(); row.isEmptyBefore = true) tokens = tokens.subspan(1);
  for (; !tokens.empty() && tokens.back().text.empty(); row.isEmptyAfter = true)
    tokens = tokens.first(tokens.size() - 1);
  if (tokens.empty()) return;
  row.column = tokens[0].column;
  for (const Token& token : tokens) row.cells.push_back(token.text);
  if (followsBracket) dropPoints(row);

  const Row spelled = spelledOut(row.joined(), line);
  if (!holdsRuns(row, spelled)) return rows.push_back(row);
  if (isOneRun(spelled) && tokens.back().column == row.column) return rows.push_back(spelled);
  for (const auto& run : row.cells) {
    const Row part = spelledOut(run, line);
    if (!run.empty()) rows.push_back(part);
  }
}

}  // namespace

std::u32string Row::joined() const {
  std::u32string text;
  for (const auto& cell : cells) text += cell;
  return text;
}

std::optional<Size> sizeIn(std::u32string_view text) {
  const std::size_t by = text.find_first_of(U"xX*");
  if (by == std::u32string_view::npos) return std::nullopt;
  const Size size{numberIn(text.substr(0, by)), numberIn(text.substr(by + 1))};
  return size.rows >= 0 && size.columns >= 0 ? std::optional(size) : std::nullopt;
}

Row spelledOut(std::u32string_view text, int line) {
  Row row{.line = line, .isRunTogether = true};
  for (char32_t c : text) row.cells.push_back({c});
  return row;
}

std::vector<Row> rowsIn(Tokens tokens, int line) {
  std::vector<Row> rows;
  std::size_t from = 0;
  for (std::size_t at = 0; at <= tokens.size(); ++at) {
    if (at < tokens.size() && !tokens[at].endsRow()) continue;
    addRows(tokens.subspan(from, at - from), line, from > 0, rows);
    from = at + 1;
  }
  return rows;
}

}  // namespace hopslide
