#include "notation/strict.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

namespace hopslide {
namespace {

/// Removes and returns the text before the next separator, and removes that separator too.
std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

/// Returns the piece that a cell names, or `kWildcard` if it names none.
Piece tileOf(std::string_view cell) {
  if (cell == "." || cell == "0") return kGap;
  const bool isTile =
      !cell.empty() && cell.size() <= 2 && cell[0] != '0' && std::ranges::all_of(cell, isDigit);
  if (!isTile) return kWildcard;
  return static_cast<Piece>(cell.size() == 1 ? cell[0] - '0' : 10 * (cell[0] - '0') + cell[1] - '0');
}

bool holdsEachTileOnce(const Position& position) {
  std::bitset<kWildcard + 1> seen;
  for (const Piece piece : position) seen[piece] = piece < position.size();
  return seen.count() == position.size();
}

std::optional<ParsedBoard> parseFrogs(std::string_view text) {
  if (text.size() < 2 || text.size() > kMaxCups || std::ranges::count(text, '*') != 1) return std::nullopt;
  ParsedBoard row{.kind = PuzzleKind::Frogs, .shape = {1, static_cast<int>(text.size())}};
  for (const char cup : text) {
    if (cup != '*' && cup != 'W' && cup != 'B') return std::nullopt;
    row.position.push_back(cup == '*' ? kGap : cup == 'W' ? kWhite : kBlack);
  }
  return row;
}

std::optional<ParsedBoard> parseThreeByThree(std::string_view text) {
  if (text.size() != 9) return std::nullopt;
  ParsedBoard grid{.kind = PuzzleKind::Tiles, .shape = {3, 3}};
  for (const char& cell : text) grid.position.push_back(tileOf({&cell, 1}));
  return holdsEachTileOnce(grid.position) ? std::optional(std::move(grid)) : std::nullopt;
}

std::optional<ParsedBoard> parseGrid(std::string_view text) {
  ParsedBoard grid{.kind = PuzzleKind::Tiles, .shape = {0, 0}};
  auto& [rows, columns, reach] = grid.shape;
  while (!text.empty()) {
    for (std::string_view row = takeUntil(text, '/'); !row.empty() && grid.position.size() <= kMaxCells;)
      grid.position.push_back(tileOf(takeUntil(row, ' ')));
    if (++rows == 1) columns = static_cast<int>(grid.position.size());
    if (std::ssize(grid.position) != grid.shape.cells() || rows > kMaxSide) return std::nullopt;
  }
  const bool isValid = gridShapeOf({rows, columns}) && holdsEachTileOnce(grid.position);
  return isValid ? std::optional(std::move(grid)) : std::nullopt;
}

/// Adds the boards on one line. Returns false if the line is not canonical.
bool addBoards(std::string_view line, int number, std::vector<ParsedBoard>& boards) {
  const bool isGrid = line.contains('/');
  for (int count = 0; !line.empty(); ++count) {
    const std::string_view text = isGrid ? std::exchange(line, {}) : takeUntil(line, ' ');
    std::optional<ParsedBoard> board = isGrid               ? parseGrid(text)
                                       : text.contains('*') ? parseFrogs(text)
                                                            : parseThreeByThree(text);
    if (!board || count == 2 || (!boards.empty() && board->shape != boards[0].shape)) return false;
    board->line = number;
    boards.push_back(std::move(*board));
  }
  return true;
}

}  // namespace

std::optional<Result<ParsedBoards>> parseStrictly(std::string_view text, const BoardOptions& options) {
  // If the start writes its gap in some other way, so must the goal.
  if (options.conventions.gap && !options.conventions.gap->empty()) return std::nullopt;
  ParsedBoards boards{.conventions = {U"", false, U""}};
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = takeUntil(text, '\n');
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (!addBoards(line, number, boards.entries)) return std::nullopt;
    if (boards.entries.size() > options.maxBoards) return fail(tooManyPuzzlesError());
  }
  if (boards.entries.empty()) return std::nullopt;
  const Shape& shape = boards.entries[0].shape;
  if (options.size && *options.size != Size{shape.rows, shape.columns}) return std::nullopt;
  return boards;
}

}  // namespace hopslide
